// Shows a camera's picture in its Viewport Rect. The import writes it, and Unity has no such draw.
Shader "Whypixel/Viewport Rect"
{
    Properties
    {
        _MainTex ("Picture", 2D) = "black" {}
        _DstBlend ("Share of what lies beneath", Float) = 0
    }
    SubShader
    {
        Tags { "Queue" = "Overlay" }
        Pass
        {
            ZTest Always
            ZWrite Off
            Cull Off
            Blend One [_DstBlend]

            CGPROGRAM
            #pragma vertex vert_img
            #pragma fragment frag
            #include "UnityCG.cginc"

            sampler2D _MainTex;

            float4 frag(v2f_img input) : SV_Target
            {
                return tex2D(_MainTex, input.uv);
            }
            ENDCG
        }
    }
}
