// Its pass is a Vertex pass, so URP draws it magenta. There are no lightmaps.
Shader "Mobile/Unlit (Supports Lightmap)"
{
    Properties
    {
        _MainTex ("Base", 2D) = "white" {}
    }
    SubShader
    {
        Tags { "RenderType" = "Opaque" }

        Pass
        {
            Tags { "LightMode" = "Vertex" }

            CGPROGRAM
            #pragma vertex UnlitVertex
            #pragma fragment frag
            #pragma multi_compile_fog
            #include "WhypixelUnlit.cginc"

            float4 frag(UnlitVaryings i) : SV_Target
            {
                return Fogged(i, float4(tex2D(_MainTex, i.uv).rgb, 1));
            }
            ENDCG
        }
    }
}
