// The material gives the state and the keyword of its mode. Colour modes, flipbooks, fading and distortion are left out.
Shader "Particles/Standard Unlit"
{
    Properties
    {
        _MainTex ("Albedo", 2D) = "white" {}
        _Color ("Color", Color) = (1, 1, 1, 1)
        _Cutoff ("Alpha Cutoff", Range(0, 1)) = 0.5
        _EmissionColor ("Emission", Color) = (0, 0, 0, 1)
        _EmissionMap ("Emission Map", 2D) = "white" {}
        [HideInInspector] _BlendOp ("Operation", Float) = 0
        [HideInInspector] _SrcBlend ("Source", Float) = 1
        [HideInInspector] _DstBlend ("Destination", Float) = 0
        [HideInInspector] _ZWrite ("ZWrite", Float) = 1
        [HideInInspector] _Cull ("Cull", Float) = 2
    }
    SubShader
    {
        Tags { "RenderType" = "Opaque" }

        Pass
        {
            BlendOp [_BlendOp]
            Blend [_SrcBlend] [_DstBlend]
            ZWrite [_ZWrite]
            Cull [_Cull]
            ColorMask RGB

            CGPROGRAM
            #pragma vertex UnlitVertex
            #pragma fragment frag
            #pragma shader_feature_local _ _ALPHATEST_ON _ALPHABLEND_ON _ALPHAPREMULTIPLY_ON _ALPHAMODULATE_ON
            #pragma shader_feature _EMISSION
            #pragma multi_compile_fog
            #include "WhypixelUnlit.cginc"
            #include "WhypixelStandardParticles.cginc"

            float _DstBlend;

            // Fog fades it toward the colour that its blend leaves out.
            float4 frag(UnlitVaryings i) : SV_Target
            {
                float4 color = ParticleAlbedo(i.uv, i.color) + float4(ParticleEmission(i.uv), 0);
            #if defined(_ALPHAMODULATE_ON)
                float4 fog = 1;
            #else
                float4 fog = _DstBlend == 1 ? 0 : unity_FogColor;
            #endif
                UNITY_APPLY_FOG_COLOR(i.fogCoord, color, fog);
                return color;
            }
            ENDCG
        }

        Pass
        {
            Name "ShadowCaster"
            Tags { "LightMode" = "ShadowCaster" }
            Cull Off

            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #pragma shader_feature_local _ _ALPHATEST_ON _ALPHABLEND_ON _ALPHAPREMULTIPLY_ON _ALPHAMODULATE_ON
            #pragma multi_compile_shadowcaster
            #include "WhypixelUnlit.cginc"
            #include "WhypixelStandardParticles.cginc"

            struct v2f
            {
                V2F_SHADOW_CASTER;
                float2 uv : TEXCOORD1;
                float4 color : COLOR;
            };

            v2f vert(appdata_full v)
            {
                v2f o;
                TRANSFER_SHADOW_CASTER_NORMALOFFSET(o)
                o.uv = TRANSFORM_TEX(v.texcoord, _MainTex);
                o.color = v.color;
                return o;
            }

            // Unity dithers the shadow of a blended particle. This one is cut at half.
            float4 frag(v2f i) : SV_Target
            {
                clip(ParticleAlbedo(i.uv, i.color).a - 0.5);
                SHADOW_CASTER_FRAGMENT(i)
            }
            ENDCG
        }
    }
}
