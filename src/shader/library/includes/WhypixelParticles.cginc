// The fragment functions of the particle shaders. Not one of Unity's includes. Each fades into fog
// toward the colour that its blend mode leaves out. Soft particles are off.

#ifndef WHYPIXEL_PARTICLES_INCLUDED
#define WHYPIXEL_PARTICLES_INCLUDED

#include "WhypixelUnlit.cginc"

float4 _TintColor;

// The tint is doubled, so that mid grey changes nothing.
float4 ParticleColor(UnlitVaryings i)
{
    float4 color = tex2D(_MainTex, i.uv) * i.color;
#if defined(TINTED)
    color *= 2 * _TintColor;
#endif
    return float4(color.rgb, saturate(color.a));
}

float4 FoggedToward(float4 fogColor, UnlitVaryings i, float4 color)
{
    UNITY_APPLY_FOG_COLOR(i.fogCoord, color, fogColor);
    return color;
}

float4 AlphaBlended(UnlitVaryings i) : SV_Target
{
    return Fogged(i, ParticleColor(i));
}

float4 Additive(UnlitVaryings i) : SV_Target
{
    return FoggedToward(0, i, ParticleColor(i));
}

float4 SoftAdditive(UnlitVaryings i) : SV_Target
{
    float4 color = ParticleColor(i);
    return FoggedToward(0, i, float4(color.rgb * color.a, color.a));
}

// The texture is premultiplied already, and the particle's own alpha is not.
float4 Premultiplied(UnlitVaryings i) : SV_Target
{
    return ParticleColor(i) * i.color.a;
}

float4 Multiply(UnlitVaryings i) : SV_Target
{
    float4 color = ParticleColor(i);
    return FoggedToward(1, i, lerp(1, color, color.a));
}

// The blend counts the colour twice, so mid grey changes nothing.
float4 DoubleMultiply(UnlitVaryings i) : SV_Target
{
    float4 color = ParticleColor(i) * float4(2, 2, 2, 1);
    return FoggedToward(0.5, i, lerp(0.5, color, color.a));
}

// It adds its colour, and darkens what is behind it where the texture is clear.
float4 AdditiveMultiply(UnlitVaryings i) : SV_Target
{
    float4 texel = tex2D(_MainTex, i.uv);
    return FoggedToward(0, i, float4(texel.rgb, 1 - texel.a) * i.color * 2 * _TintColor);
}

#endif
