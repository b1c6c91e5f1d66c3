// Works out a directional light's shadow once for each pixel of the screen. It knows only the
// surface in the camera's depth texture, so that is whose shadow the mask holds.
Shader "Hidden/ScreenSpaceShadows"
{
    SubShader
    {
        Pass
        {
            Cull Off
            ZWrite Off
            ZTest Always

            CGPROGRAM
            #pragma vertex CoverScreen
            #pragma fragment frag
            #include "UnityShadowLibrary.cginc"
            #include "WhypixelScreen.cginc"

            sampler2D _CameraDepthTexture;
            sampler2D _ShadowMapTexture;
            // Each cascade's centre and squared radius, nearest first. Unused ones are zero.
            float4 unity_ShadowSplitSpheres[4];

            // The point's place in a cascade, if that holds it.
            float3 PlaceInCascade(float3 worldPos, float4 sphere, float4x4 worldToShadow, float3 otherwise)
            {
                float3 offset = worldPos - sphere.xyz;
                return dot(offset, offset) < sphere.w ? mul(worldToShadow, float4(worldPos, 1)).xyz : otherwise;
            }

            float4 frag(float4 pixel : SV_POSITION) : SV_Target
            {
                float2 uv = ScreenUV(pixel);
                float depth = tex2Dlod(_CameraDepthTexture, float4(uv, 0, 0)).r;
                if (depth == FAR_PLANE_DEPTH)
                    return 1;

                // The nearest cascade that holds the point has the last word.
                float3 worldPos = WorldPosition(uv, depth);
                float3 coord = -1;  // outside the map
                coord = PlaceInCascade(worldPos, unity_ShadowSplitSpheres[3], unity_WorldToShadow[3], coord);
                coord = PlaceInCascade(worldPos, unity_ShadowSplitSpheres[2], unity_WorldToShadow[2], coord);
                coord = PlaceInCascade(worldPos, unity_ShadowSplitSpheres[1], unity_WorldToShadow[1], coord);
                coord = PlaceInCascade(worldPos, unity_ShadowSplitSpheres[0], unity_WorldToShadow[0], coord);
                return WhypixelShadowMapValue(_ShadowMapTexture, coord);
            }
            ENDCG
        }
    }
}
