Shader "FX/Flare"
{
    Properties
    {
        _MainTex ("Base", 2D) = "black" {}
    }
    SubShader
    {
        Tags { "Queue" = "Transparent" "RenderType" = "Transparent" }

        Pass
        {
            Blend One One
            Cull Off
            ZWrite Off
            ZTest Always

            CGPROGRAM
            #pragma vertex UnlitVertex
            #pragma fragment Additive
            #pragma multi_compile_fog
            #include "WhypixelParticles.cginc"
            ENDCG
        }
    }
}
