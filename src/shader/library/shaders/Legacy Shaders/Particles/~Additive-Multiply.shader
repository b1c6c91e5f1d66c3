Shader "Legacy Shaders/Particles/~Additive-Multiply"
{
    Properties
    {
        _MainTex ("Base", 2D) = "white" {}
        _TintColor ("Tint Color", Color) = (0.5, 0.5, 0.5, 0.5)
    }
    SubShader
    {
        Tags { "Queue" = "Transparent" "RenderType" = "Transparent" }

        Pass
        {
            Blend One OneMinusSrcAlpha
            ColorMask RGB
            Cull Off
            ZWrite Off

            CGPROGRAM
            #pragma vertex UnlitVertex
            #pragma fragment AdditiveMultiply
            #pragma multi_compile_fog
            #include "WhypixelParticles.cginc"
            ENDCG
        }
    }
}
