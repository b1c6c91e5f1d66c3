// What the two Standard particle shaders share. Not one of Unity's includes.

#pragma once

#if !defined(WHYPIXEL_UNLIT_INCLUDED)
sampler2D _MainTex;
float4 _Color;
float _Cutoff;
#endif
sampler2D _EmissionMap;
float4 _EmissionColor;

// Its alpha is 1 unless the mode blends by it.
float4 ParticleAlbedo(float2 uv, float4 vertexColor)
{
    float4 albedo = tex2D(_MainTex, uv) * _Color * vertexColor;
#if defined(_ALPHATEST_ON)
    clip(albedo.a - _Cutoff);
#elif defined(_ALPHAMODULATE_ON)
    albedo.rgb = lerp(1, albedo.rgb, albedo.a);
#endif
#if !defined(_ALPHABLEND_ON) && !defined(_ALPHAPREMULTIPLY_ON)
    albedo.a = 1;
#endif
    return albedo;
}

float3 ParticleEmission(float2 uv)
{
#if defined(_EMISSION)
    return tex2D(_EmissionMap, uv).rgb * _EmissionColor.rgb;
#else
    return 0;
#endif
}
