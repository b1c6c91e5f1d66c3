// The material gives the state and the keyword of its mode. Colour modes, flipbooks, fading and distortion are left out.
Shader "Particles/Standard Surface"
{
    Properties
    {
        _MainTex ("Albedo", 2D) = "white" {}
        _Color ("Color", Color) = (1, 1, 1, 1)
        _Cutoff ("Alpha Cutoff", Range(0, 1)) = 0.5
        [Gamma] _Metallic ("Metallic", Range(0, 1)) = 0
        _Glossiness ("Smoothness", Range(0, 1)) = 0.5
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
        BlendOp [_BlendOp]
        Blend [_SrcBlend] [_DstBlend]
        ZWrite [_ZWrite]
        Cull [_Cull]

        CGPROGRAM
        #pragma surface surf Standard noforwardadd keepalpha
        #pragma shader_feature_local _ _ALPHATEST_ON _ALPHABLEND_ON _ALPHAPREMULTIPLY_ON _ALPHAMODULATE_ON
        #pragma shader_feature _EMISSION
        #include "WhypixelStandardParticles.cginc"

        float _Metallic;
        float _Glossiness;

        struct Input
        {
            float2 uv_MainTex;
            float4 color : COLOR;
        };

        void surf(Input i, inout SurfaceOutputStandard o)
        {
            float4 albedo = ParticleAlbedo(i.uv_MainTex, i.color);
            o.Albedo = albedo.rgb;
            o.Alpha = albedo.a;
            o.Emission = ParticleEmission(i.uv_MainTex);
            o.Metallic = _Metallic;
            o.Smoothness = _Glossiness;
        }
        ENDCG

        UsePass "Particles/Standard Unlit/SHADOWCASTER"
    }
}
