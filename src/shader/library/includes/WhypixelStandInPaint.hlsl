// The colour of a stand-in's surface. Not one of Unity's includes. The macros name the properties
// that the replaced shader has. STAND_IN_PAINT names a function that takes their place.

#pragma once

#if defined(STAND_IN_COLOR)
float4 STAND_IN_COLOR;
#endif
#if defined(STAND_IN_CUTOFF)
float STAND_IN_CUTOFF;
#endif
#if defined(STAND_IN_TEXTURE)
sampler2D STAND_IN_TEXTURE;
float4 STAND_IN_TILING;
#endif

struct StandInVertex
{
    float4 vertex : POSITION;
    float3 normal : NORMAL;
    float4 color : COLOR;
    float2 uv : TEXCOORD0;
};

struct StandInFragment
{
    float4 pos : SV_POSITION;
    float4 color : COLOR;
    float2 uv : TEXCOORD0;
    float3 normalWS : TEXCOORD1;
    float3 positionWS : TEXCOORD2;
};

float4 StandInPaint(StandInFragment input)
{
#if defined(STAND_IN_PAINT)
    float4 paint = STAND_IN_PAINT(input.uv, input.color);
#else
    float4 paint = input.color;
#endif
#if defined(STAND_IN_COLOR)
    paint *= STAND_IN_COLOR;
#endif
#if defined(STAND_IN_TEXTURE)
    paint *= tex2D(STAND_IN_TEXTURE, input.uv * STAND_IN_TILING.xy + STAND_IN_TILING.zw);
#endif
#if defined(STAND_IN_CUTOFF)
    clip(paint.a - STAND_IN_CUTOFF);
#endif
    return paint;
}
