// Reading a shadow map. A "shadow value" is 1 in full light, and 1 - strength in full shadow.
//
// Unity compares with a hardware sampler. Here each texel is read and compared in the open,
// so that the inspector can show the same two numbers.

#ifndef UNITY_SHADOW_LIBRARY_INCLUDED
#define UNITY_SHADOW_LIBRARY_INCLUDED

// AutoLight.cginc declares a directional light's.
#if (defined(SHADOWS_DEPTH) && defined(SPOT)) || defined(SHADOWS_CUBE)
sampler2D _ShadowMapTexture;
#endif

// (1 / width, 1 / height, width, height) of the map.
float4 whypixel_ShadowMapSize;
// How many texels across the filter is: 1 for hard shadows.
float whypixel_ShadowFilterWidth;

// The width of this kind of light's soft filter, which is known while compiling.
#if defined(SHADOWS_CUBE)
    #define WHYPIXEL_SOFT_WIDTH 2
#elif defined(SHADOWS_DEPTH) && defined(SPOT)
    #define WHYPIXEL_SOFT_WIDTH 3
#else
    #define WHYPIXEL_SOFT_WIDTH 7
#endif

// 1 if nothing in the texel at `uv` is nearer to the light than `depth`, else 0.
float WhypixelShadowTexelLit(sampler2D map, float2 uv, float depth)
{
    float stored = tex2Dlod(map, float4(uv, 0, 0)).r;
#if defined(UNITY_REVERSED_Z)
    return depth >= stored;
#else
    return depth <= stored;
#endif
}

// The weights of texels that are so far from the tent's peak. They are never quite 0.
float4 WhypixelShadowTent(float4 offsets)
{
    return max(WHYPIXEL_SOFT_WIDTH / 2.0 - abs(offsets), 0.0001);
}

// The share of the texels around `place` that are lit, from texel `first` on. Soft shadows average
// the comparisons, not the depths. A row is written out, since a loop costs more than a sample.
float WhypixelShadowFilter(sampler2D map, float2 place, float2 first, float depth)
{
    float2 texelSize = whypixel_ShadowMapSize.xy;
    float2 offset = first + 0.5 - place;
    float4 left = WhypixelShadowTent(offset.x + float4(0, 1, 2, 3));
    float4 right = WhypixelShadowTent(offset.x + float4(4, 5, 6, 7));
    float4 leftU = (first.x + float4(0.5, 1.5, 2.5, 3.5)) * texelSize.x;
    float4 rightU = (first.x + float4(4.5, 5.5, 6.5, 7.5)) * texelSize.x;
    float rowWeight = dot(left, float4(0, 1, 2, 3) < WHYPIXEL_SOFT_WIDTH);
    rowWeight += dot(right, float4(4, 5, 6, 7) < WHYPIXEL_SOFT_WIDTH);
    float lit = 0;
    float total = 0;
    float y = 0;
    do
    {
        float v = (first.y + y + 0.5) * texelSize.y;
        #define WHYPIXEL_TAP(u, weight) row += weight * WhypixelShadowTexelLit(map, float2(u, v), depth);

        float row = 0;
        WHYPIXEL_TAP(leftU.x, left.x)
        WHYPIXEL_TAP(leftU.y, left.y)
    #if WHYPIXEL_SOFT_WIDTH > 2
        WHYPIXEL_TAP(leftU.z, left.z)
    #endif
    #if WHYPIXEL_SOFT_WIDTH > 3
        WHYPIXEL_TAP(leftU.w, left.w)
        WHYPIXEL_TAP(rightU.x, right.x)
        WHYPIXEL_TAP(rightU.y, right.y)
        WHYPIXEL_TAP(rightU.z, right.z)
    #endif
        float weight = WhypixelShadowTent(offset.y + y).x;
        lit += weight * row;
        total += weight * rowWeight;
    } while (++y < WHYPIXEL_SOFT_WIDTH);
    // Full light must be exactly 1, however the two sums were rounded.
    return lit > 0.999999 * total ? 1 : lit / total;
}

// The share of the light that reaches a place in the map: uv in xy, depth from the light in z.
float WhypixelShadowShareLit(sampler2D map, float3 coord)
{
    float2 place = coord.xy * whypixel_ShadowMapSize.zw;
    float2 first = floor(place - whypixel_ShadowFilterWidth / 2 + 0.5);
    if (whypixel_ShadowFilterWidth <= 1)
        return WhypixelShadowTexelLit(map, (first + 0.5) * whypixel_ShadowMapSize.xy, coord.z);

#if WHYPIXEL_SOFT_WIDTH == 7
    // Away from a shadow's edge all the comparisons agree, and one look-up can tell that.
    float2 range = whypixel_DepthRange(map, first);
    if (coord.z < range.x || coord.z > range.y)
    {
    #if defined(UNITY_REVERSED_Z)
        return coord.z > range.y;
    #else
        return coord.z < range.x;
    #endif
    }
#endif
    return WhypixelShadowFilter(map, place, first, coord.z);
}

// The shadow value at such a place. All that is outside the map is lit.
float WhypixelShadowMapValue(sampler2D map, float3 coord)
{
    if (any(coord < 0) || any(coord > 1))
        return 1;
    return lerp(_LightShadowData.x, 1, WhypixelShadowShareLit(map, coord));
}

// 0 near the camera, rising to 1 over the last fifth of the shadow distance.
float UnityComputeShadowFade(float distanceToCamera)
{
    return saturate(distanceToCamera * _LightShadowData.z + _LightShadowData.w);
}

float UnityComputeShadowFadeDistance(float3 worldPos, float eyeDepth)
{
    return distance(worldPos, _WorldSpaceCameraPos);
}

// Nothing is baked, so the baked shadow value is 1 everywhere.
#define UnitySampleBakedOcclusion(lightmapUV, worldPos) 1.0
#define UnityGetRawBakedOcclusions(lightmapUV, worldPos) float4(1, 1, 1, 1)

half UnityMixRealtimeAndBakedShadows(half realtime, half baked, half fade)
{
    return lerp(realtime, baked, fade);
}

float WhypixelFadeShadow(float shadow, float3 worldPos)
{
    return lerp(shadow, 1, UnityComputeShadowFade(distance(worldPos, _WorldSpaceCameraPos)));
}

#if defined(SHADOWS_CUBE)

// A point light's six views share one texture. Each matrix takes a vector from the light
// to that view's tile: +X, -X, +Y, -Y, +Z, -Z.
float4x4 whypixel_ShadowFaces[6];
// A point light's bias is applied here, in world units, and not to its casters.
float whypixel_PointShadowBias;

float UnitySampleShadowmap(float3 fromLight)
{
    float3 size = abs(fromLight);
    int face = fromLight.z < 0 ? 5 : 4;
    if (size.x >= size.y && size.x >= size.z)
        face = fromLight.x < 0 ? 1 : 0;
    else if (size.y >= size.z)
        face = fromLight.y < 0 ? 3 : 2;

    float3 nearer = fromLight * saturate(1 - whypixel_PointShadowBias / length(fromLight));
    float4 coord = mul(whypixel_ShadowFaces[face], float4(nearer, 1));
    return WhypixelShadowMapValue(_ShadowMapTexture, coord.xyz / coord.w);
}

#elif defined(SHADOWS_DEPTH) && defined(SPOT)

float UnitySampleShadowmap(float4 coord)
{
    return WhypixelShadowMapValue(_ShadowMapTexture, coord.xyz / coord.w);
}

#endif

#endif
