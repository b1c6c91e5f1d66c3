// Tent filters for soft shadows. A texel's weight is the share of the tent that lies over it. One
// blended comparison covers two texels each way, so a tent 7 texels wide takes 4 × 4 of them.

#pragma once

// The share of a tent that lies before `offset`, which is measured from its peak in texels.
float4 WhypixelTentBefore(float4 offset, float width)
{
    float4 along = clamp(offset * (2 / width), -1, 1);
    return 0.5 + along - along * abs(along) / 2;
}

float2 WhypixelTentBefore(float2 offset, float width) { return WhypixelTentBefore(offset.xyxy, width).xy; }

// The weights of four texels in a line, the first of which begins at `offset`.
float4 WhypixelTentWeights(float offset, float width)
{
    float4 starts = offset + float4(0, 1, 2, 3);
    return WhypixelTentBefore(starts + 1, width) - WhypixelTentBefore(starts, width);
}

// Comparison number `tap` of a tent: its uv in xy, and its weight in z.
// `size` is (1 / width, 1 / height, width, height) of the map.
float3 WhypixelTentTap(float4 size, float2 uv, int width, int tap)
{
    int across = (width + 1) / 2;
    float2 peak = uv * size.zw;
    float2 edge = floor(peak + 0.5) - across + 2 * float2(tap % across, tap / across);
    float2 start = WhypixelTentBefore(edge - peak, width);
    float2 middle = WhypixelTentBefore(edge + 1 - peak, width);
    float2 end = WhypixelTentBefore(edge + 2 - peak, width);
    float2 weight = end - start;
    return float3((edge + 0.5 + (end - middle) / weight) * size.xy, weight.x * weight.y);
}

#define WHYPIXEL_TENT_TAPS(width, count, size, uv, weights, places) \
    for (int whypixel_tap = 0; whypixel_tap < count; whypixel_tap++) \
    { \
        float3 whypixel_found = WhypixelTentTap(size, (uv).xy, width, whypixel_tap); \
        places[whypixel_tap] = whypixel_found.xy; \
        weights[whypixel_tap] = whypixel_found.z; \
    }

#define SampleShadow_ComputeSamples_Tent_Filter_5x5(type, size, uv, weights, places) \
    WHYPIXEL_TENT_TAPS(5, 9, size, uv, weights, places)
#define SampleShadow_ComputeSamples_Tent_Filter_7x7(type, size, uv, weights, places) \
    WHYPIXEL_TENT_TAPS(7, 16, size, uv, weights, places)

void SampleShadow_ComputeSamples_Tent_3x3(float4 size, float2 uv, out float weights[4], out float2 places[4])
{
    WHYPIXEL_TENT_TAPS(3, 4, size, uv, weights, places)
}

void SampleShadow_ComputeSamples_Tent_5x5(float4 size, float2 uv, out float weights[9], out float2 places[9])
{
    WHYPIXEL_TENT_TAPS(5, 9, size, uv, weights, places)
}

void SampleShadow_ComputeSamples_Tent_7x7(float4 size, float2 uv, out float weights[16], out float2 places[16])
{
    WHYPIXEL_TENT_TAPS(7, 16, size, uv, weights, places)
}
