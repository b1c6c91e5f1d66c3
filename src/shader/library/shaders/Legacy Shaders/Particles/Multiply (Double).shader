Shader "Legacy Shaders/Particles/Multiply (Double)"
{
    Properties
    {
        _MainTex ("Base", 2D) = "white" {}
    }
    SubShader
    {
        Tags { "Queue" = "Transparent" "RenderType" = "Transparent" }

        Pass
        {
            Blend DstColor SrcColor
            ColorMask RGB
            Cull Off
            ZWrite Off

            CGPROGRAM
            #pragma vertex UnlitVertex
            #pragma fragment DoubleMultiply
            #pragma multi_compile_fog
            #include "WhypixelParticles.cginc"
            ENDCG
        }
    }
}
