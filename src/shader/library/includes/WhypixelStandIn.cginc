// What runs in place of a program that whypixel cannot run. Not one of Unity's includes.
// It ignores the lights, and is striped so that nobody takes it for the real thing.

#pragma once

#include "UnityCG.cginc"
#include "UnityUI.cginc"
#include "WhypixelStandInPaint.hlsl"

float4 _ClipRect;

StandInFragment vert(StandInVertex v)
{
    StandInFragment output = {
        UnityObjectToClipPos(v.vertex), v.color, v.uv,
        UnityObjectToWorldNormal(v.normal), mul(unity_ObjectToWorld, v.vertex).xyz
    };
#if defined(UNITY_PASS_SHADOWCASTER)
    TRANSFER_SHADOW_CASTER_NORMALOFFSET(output)
#endif
    return output;
}

float4 frag(StandInFragment input) : SV_Target
{
    float4 paint = StandInPaint(input);
#if defined(UNITY_UI_CLIP_RECT)
    float2 onCanvas = mul(unity_WorldToObject, float4(input.positionWS, 1)).xy;
    clip(UnityGet2DClipping(onCanvas, _ClipRect) - 0.5);
#endif
#if defined(STAND_IN_NORMALS)
    return float4(normalize(input.normalWS), 0);
#elif defined(UNITY_PASS_FORWARDADD)
    return float4(0, 0, 0, paint.a);
#else
    // A sprite or a graphic may have no normal, and min turns the NaN into 1.
    float facing = min(abs(dot(normalize(input.normalWS), normalize(UnityWorldSpaceViewDir(input.positionWS)))), 1);
    // Diagonal stripes, 8 pixels along each side.
    float stripe = frac((floor(input.pos.x) + floor(input.pos.y)) / 16) < 0.5 ? 1 : 0.75;
    return float4(paint.rgb * (0.5 + facing / 2) * stripe, paint.a);
#endif
}
