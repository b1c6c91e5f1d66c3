// What a comparison sampler does, written out. Not one of Unity's includes.

#pragma once

#define TEXTURE2D_SHADOW(name) Texture2D name
#define SAMPLER_CMP(name) SamplerState name
#define TEXTURE2D_SHADOW_PARAM(map, state) Texture2D map, SamplerState state
#define TEXTURE2D_SHADOW_ARGS(map, state) map, state
#define SAMPLE_TEXTURE2D_SHADOW(map, state, coord) WhypixelCompare(map, (coord).xyz)

SamplerState whypixel_PointClamp;

// Compares a depth with the four texels at these u and v. An answer is 1 where nothing in the map
// is nearer to the light.
float4 WhypixelCompareFour(Texture2D map, float4 u, float4 v, float depth)
{
    float4 stored = float4(
        map.SampleLevel(whypixel_PointClamp, float2(u.x, v.x), 0).r,
        map.SampleLevel(whypixel_PointClamp, float2(u.y, v.y), 0).r,
        map.SampleLevel(whypixel_PointClamp, float2(u.z, v.z), 0).r,
        map.SampleLevel(whypixel_PointClamp, float2(u.w, v.w), 0).r);
#if UNITY_REVERSED_Z
    return step(stored, depth);
#else
    return step(depth, stored);
#endif
}

// Compares the depth in z with the four texels around the uv in xy, and blends the four answers.
float WhypixelCompare(Texture2D map, float3 coord)
{
    float2 size;
    map.GetDimensions(size.x, size.y);
    float2 place = coord.xy * size - 0.5;
    float4 corners = (floor(place).xyxy + float4(0.5, 0.5, 1.5, 1.5)) / size.xyxy;
    float4 lit = WhypixelCompareFour(map, corners.xzxz, corners.yyww, coord.z);
    float2 share = frac(place);
    float2 rows = lerp(lit.xz, lit.yw, share.x);
    return lerp(rows.x, rows.y, share.y);
}
