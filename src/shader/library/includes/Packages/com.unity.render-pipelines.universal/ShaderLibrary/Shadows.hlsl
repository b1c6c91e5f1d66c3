// Casting and reading shadows. A "shadow value" is 1 in full light, and 1 - strength in full shadow.
// Unity keeps all additional lights in one atlas. Here each has a map of its own.

#pragma once

#include "Packages/com.unity.render-pipelines.universal/ShaderLibrary/Core.hlsl"
#include "Packages/com.unity.render-pipelines.core/ShaderLibrary/CommonMaterial.hlsl"
#include "Packages/com.unity.render-pipelines.core/ShaderLibrary/Shadow/ShadowSamplingTent.hlsl"
#include "Packages/com.unity.render-pipelines.core/ShaderLibrary/WhypixelShadowCompare.hlsl"
#include "Packages/com.unity.render-pipelines.universal/ShaderLibrary/Shadows.deprecated.hlsl"

#define UNIVERSAL_SHADOWS_INCLUDED

#if !defined(_RECEIVE_SHADOWS_OFF)
    #if defined(_MAIN_LIGHT_SHADOWS) || defined(_MAIN_LIGHT_SHADOWS_CASCADE)
        #define MAIN_LIGHT_CALCULATE_SHADOWS
    #endif
    // With cascades, the fragments of one triangle may need different matrices.
    #if defined(_MAIN_LIGHT_SHADOWS)
        #define REQUIRES_VERTEX_SHADOW_COORD_INTERPOLATOR
    #endif
    #if defined(_ADDITIONAL_LIGHT_SHADOWS)
        #define ADDITIONAL_LIGHT_CALCULATE_SHADOWS
    #endif
#endif
#define REQUIRES_WORLD_SPACE_POS_INTERPOLATOR
#define MAX_SHADOW_CASCADES 4
#define BEYOND_SHADOW_FAR(coord) ((coord).z <= 0 || (coord).z >= 1)
// Nothing is baked.
#define SAMPLE_SHADOWMASK(uv) half4(1, 1, 1, 1);

// ---- Casting ----

// Minus the depth bias and minus the normal bias, in world units, then the kind of light.
float4 _ShadowBias;

half IsSpotLight() { return _ShadowBias.z == 0; }
half IsDirectionalLight() { return _ShadowBias.z == 1; }
half IsPointLight() { return _ShadowBias.z == 2; }

// Moves a caster away from the light, and shrinks it most where the light grazes it.
float3 ApplyShadowBias(float3 positionWS, float3 normalWS, float3 toLight)
{
    float grazing = 1 - saturate(dot(toLight, normalWS));
    return positionWS + toLight * _ShadowBias.x + normalWS * grazing * _ShadowBias.y;
}

// Whatever lies before a directional light's near plane is flattened onto it, so that it still
// casts. Under perspective that would bend a triangle that passes behind the light.
float4 ApplyShadowClamping(float4 positionCS)
{
#if UNITY_REVERSED_Z
    float flattened = min(positionCS.z, positionCS.w);
#else
    float flattened = max(positionCS.z, 0);
#endif
    positionCS.z = IsDirectionalLight() ? flattened : positionCS.z;
    return positionCS;
}

// ---- Reading a map ----

SAMPLER_CMP(sampler_LinearClampCompare);

// The filter is 3, 5 or 7 texels wide.
#define SOFT_SHADOW_QUALITY_OFF half(0)
#define SOFT_SHADOW_QUALITY_LOW half(1)
#define SOFT_SHADOW_QUALITY_MEDIUM half(2)
#define SOFT_SHADOW_QUALITY_HIGH half(3)

struct ShadowSamplingData
{
    half4 shadowOffset0;  // four uv offsets, each half a texel along a diagonal
    half4 shadowOffset1;
    float4 shadowmapSize;  // (1 / width, 1 / height, width, height)
    half softShadowQuality;
};

ShadowSamplingData WhypixelSamplingData(float4 size, half quality)
{
    ShadowSamplingData data = {
        size.xyxy * float4(-0.5, -0.5, 0.5, -0.5), size.xyxy * float4(-0.5, 0.5, 0.5, 0.5), size, quality
    };
    return data;
}

// What Unity's 4 × 4 blended comparisons add up to: each of 8 × 8 texels under its share of the tent.
float WhypixelTentShadow(Texture2D map, float3 coord, float4 size, float width)
{
    float2 peak = coord.xy * size.zw;
    float2 first = floor(peak + 0.5) - 4;
    float2 offset = first - peak;
    float4 leftU = (first.x + float4(0.5, 1.5, 2.5, 3.5)) * size.x;
    float4 rightU = (first.x + float4(4.5, 5.5, 6.5, 7.5)) * size.x;
    float4 left = WhypixelTentWeights(offset.x, width);
    float4 right = WhypixelTentWeights(offset.x + 4, width);
    float lit = 0;
    float y = 0;
    do
    {
        float4 v = (first.y + y + 0.5) * size.y;
        float row = dot(left, WhypixelCompareFour(map, leftU, v, coord.z));
        row += dot(right, WhypixelCompareFour(map, rightU, v, coord.z));
        lit += row * WhypixelTentWeights(offset.y + y, width).x;
    } while (++y < 8);
    return lit;
}

float SampleShadowmapFilteredLowQuality(Texture2D map, SamplerState state, float4 coord, ShadowSamplingData data)
{
    float2 offsets[4] = { data.shadowOffset0.xy, data.shadowOffset0.zw, data.shadowOffset1.xy, data.shadowOffset1.zw };
    float lit = 0;
    for (int tap = 0; tap < 4; tap++)
        lit += WhypixelCompare(map, float3(coord.xy + offsets[tap], coord.z));
    return lit / 4;
}

float SampleShadowmapFilteredMediumQuality(Texture2D map, SamplerState state, float4 coord, ShadowSamplingData data)
{
    return WhypixelTentShadow(map, coord.xyz, data.shadowmapSize, 5);
}

float SampleShadowmapFilteredHighQuality(Texture2D map, SamplerState state, float4 coord, ShadowSamplingData data)
{
    return WhypixelTentShadow(map, coord.xyz, data.shadowmapSize, 7);
}

float SampleShadowmapFiltered(Texture2D map, SamplerState state, float4 coord, ShadowSamplingData data)
{
    if (data.softShadowQuality == SOFT_SHADOW_QUALITY_LOW)
        return SampleShadowmapFilteredLowQuality(map, state, coord, data);
    float width = data.softShadowQuality == SOFT_SHADOW_QUALITY_MEDIUM ? 5 : 7;
    return WhypixelTentShadow(map, coord.xyz, data.shadowmapSize, width);
}

// `parameters` begins with the strength and the soft quality. All that is outside the map is lit.
float SampleShadowmap(Texture2D map, SamplerState state, float4 coord, ShadowSamplingData data, half4 parameters, bool perspective = true)
{
    coord.xyz /= perspective ? coord.w : 1;
    if (BEYOND_SHADOW_FAR(coord) || any(coord.xy < 0) || any(coord.xy > 1))
        return 1;
#if defined(_SHADOWS_SOFT)
    if (parameters.y > SOFT_SHADOW_QUALITY_OFF)
        return LerpWhiteTo(SampleShadowmapFiltered(map, state, coord, data), parameters.x);
#endif
    return LerpWhiteTo(WhypixelCompare(map, coord.xyz), parameters.x);
}

// The order of arguments before URP 7.
float SampleShadowmap(float4 coord, Texture2D map, SamplerState state, ShadowSamplingData data, half strength, bool perspective = true)
{
    return SampleShadowmap(map, state, coord, data, half4(strength, 1, 0, 0), perspective);
}

// 0 near the camera, and 1 from the shadow distance on. It is a ramp in the squared distance.
half WhypixelShadowFade(float3 positionWS, float2 scaleAndOffset)
{
    float3 fromCamera = positionWS - _WorldSpaceCameraPos;
    return saturate(dot(fromCamera, fromCamera) * scaleAndOffset.x + scaleAndOffset.y);
}

half MixRealtimeAndBakedShadows(half realtime, half baked, half fade) { return lerp(realtime, baked, fade); }

half BakedShadow(half4 shadowMask, half4 channels, half4 parameters)
{
    return LerpWhiteTo(1 - dot(1 - shadowMask, channels), parameters.x);
}

half BakedShadow(half4 shadowMask, half4 channels) { return 1; }

// ---- The main light ----

TEXTURE2D_SHADOW(_MainLightShadowmapTexture);
float4x4 _MainLightWorldToShadow[MAX_SHADOW_CASCADES + 1];  // the last is zero: no cascade
float4 _MainLightShadowParams;  // (strength, soft quality, the fade's scale and offset)
float4 _MainLightShadowmapSize;
float4 _MainLightShadowOffset0, _MainLightShadowOffset1;
// The cascades' centres, nearest first, and their squared radii.
float4 _CascadeShadowSplitSpheres0, _CascadeShadowSplitSpheres1;
float4 _CascadeShadowSplitSpheres2, _CascadeShadowSplitSpheres3;
float4 _CascadeShadowSplitSphereRadii;
#define _MainLightShadowData _MainLightShadowParams

half4 GetMainLightShadowParams() { return _MainLightShadowParams; }
half GetMainLightShadowStrength() { return _MainLightShadowParams.x; }

ShadowSamplingData GetMainLightShadowSamplingData()
{
    ShadowSamplingData data = {
        _MainLightShadowOffset0, _MainLightShadowOffset1, _MainLightShadowmapSize, _MainLightShadowParams.y
    };
    return data;
}

half GetMainLightShadowFade(float3 positionWS) { return WhypixelShadowFade(positionWS, _MainLightShadowParams.zw); }
float GetShadowFade(float3 positionWS) { return Sq(GetMainLightShadowFade(positionWS)); }
float ApplyShadowFade(float shadow, float3 positionWS) { return lerp(shadow, 1, Sq(GetShadowFade(positionWS))); }

// The first cascade whose sphere holds the point, or 4.
half ComputeCascadeIndex(float3 positionWS)
{
    bool4 inside = float4(
        Length2(positionWS - _CascadeShadowSplitSpheres0.xyz), Length2(positionWS - _CascadeShadowSplitSpheres1.xyz),
        Length2(positionWS - _CascadeShadowSplitSpheres2.xyz), Length2(positionWS - _CascadeShadowSplitSpheres3.xyz)
    ) < _CascadeShadowSplitSphereRadii;
    return inside.x ? 0 : inside.y ? 1 : inside.z ? 2 : inside.w ? 3 : 4;
}

float4 TransformWorldToShadowCoord(float3 positionWS)
{
#if defined(_MAIN_LIGHT_SHADOWS_CASCADE)
    int cascade = ComputeCascadeIndex(positionWS);
#else
    int cascade = 0;
#endif
    return float4(mul(_MainLightWorldToShadow[cascade], float4(positionWS, 1)).xyz, 0);
}

float4 GetShadowCoord(VertexPositionInputs vertex) { return TransformWorldToShadowCoord(vertex.positionWS); }

half MainLightRealtimeShadow(float4 coord, half4 parameters, ShadowSamplingData data)
{
#if defined(MAIN_LIGHT_CALCULATE_SHADOWS)
    return SampleShadowmap(_MainLightShadowmapTexture, sampler_LinearClampCompare, coord, data, parameters, false);
#else
    return 1;
#endif
}

half MainLightRealtimeShadow(float4 coord)
{
#if defined(MAIN_LIGHT_CALCULATE_SHADOWS)
    return MainLightRealtimeShadow(coord, GetMainLightShadowParams(), GetMainLightShadowSamplingData());
#else
    return 1;
#endif
}

half MainLightShadow(float4 coord, float3 positionWS, half4 shadowMask, half4 channels)
{
    return lerp(MainLightRealtimeShadow(coord), 1, GetMainLightShadowFade(positionWS));
}

// ---- Point and spot lights: the first four of an object that have shadows ----

float4 _AdditionalShadowFadeParams;

#if defined(ADDITIONAL_LIGHT_CALCULATE_SHADOWS)
    // (strength, soft quality, 1 for a point light, its first matrix or -1 if it has no shadow)
    float4 _AdditionalShadowParams[MAX_VISIBLE_LIGHTS];
    // Six for each map: a point light's +X, -X, +Y, -Y, +Z and -Z, or a spot light's one view.
    float4x4 _AdditionalLightsWorldToShadow[24];
    Texture2D whypixel_AdditionalShadowMap0, whypixel_AdditionalShadowMap1;
    Texture2D whypixel_AdditionalShadowMap2, whypixel_AdditionalShadowMap3;
    float4 whypixel_AdditionalShadowSizes[4];
#endif

half4 GetAdditionalLightShadowParams(int index)
{
#if defined(ADDITIONAL_LIGHT_CALCULATE_SHADOWS)
    return _AdditionalShadowParams[index];
#else
    return half4(0, 0, 0, -1);
#endif
}

// Unity spells it so.
half GetAdditionalLightShadowStrenth(int index)
{
#if defined(ADDITIONAL_LIGHT_CALCULATE_SHADOWS)
    return _AdditionalShadowParams[index].x;
#else
    return 1;
#endif
}

ShadowSamplingData GetAdditionalLightShadowSamplingData(int index)
{
#if defined(ADDITIONAL_LIGHT_CALCULATE_SHADOWS)
    half4 parameters = _AdditionalShadowParams[index];
    return WhypixelSamplingData(whypixel_AdditionalShadowSizes[(int)max(parameters.w, 0) / 6], parameters.y);
#else
    return (ShadowSamplingData)0;
#endif
}

half GetAdditionalLightShadowFade(float3 positionWS)
{
#if defined(ADDITIONAL_LIGHT_CALCULATE_SHADOWS)
    return WhypixelShadowFade(positionWS, _AdditionalShadowFadeParams.xy);
#else
    return 1;
#endif
}

half AdditionalLightRealtimeShadow(int index, float3 positionWS, half3 toLight, half4 parameters, ShadowSamplingData data)
{
#if defined(ADDITIONAL_LIGHT_CALCULATE_SHADOWS)
    int first = parameters.w;
    if (first < 0 || parameters.x == 0)
        return 1;

    float3 size = abs(toLight);
    int axis = size.x >= max(size.y, size.z) ? 0 : (size.y >= size.z ? 1 : 2);
    int face = parameters.z == 0 ? 0 : 2 * axis + (toLight[axis] > 0 ? 1 : 0);
    float4 coord = mul(_AdditionalLightsWorldToShadow[first + face], float4(positionWS, 1));
    if (first == 0)
        return SampleShadowmap(whypixel_AdditionalShadowMap0, sampler_LinearClampCompare, coord, data, parameters);
    if (first == 6)
        return SampleShadowmap(whypixel_AdditionalShadowMap1, sampler_LinearClampCompare, coord, data, parameters);
    if (first == 12)
        return SampleShadowmap(whypixel_AdditionalShadowMap2, sampler_LinearClampCompare, coord, data, parameters);
    return SampleShadowmap(whypixel_AdditionalShadowMap3, sampler_LinearClampCompare, coord, data, parameters);
#else
    return 1;
#endif
}

half AdditionalLightRealtimeShadow(int index, float3 positionWS, half3 toLight)
{
    ShadowSamplingData data = GetAdditionalLightShadowSamplingData(index);
    return AdditionalLightRealtimeShadow(index, positionWS, toLight, GetAdditionalLightShadowParams(index), data);
}

// This form is from before point lights had shadows. As in Unity, it reads only their -X face.
half AdditionalLightRealtimeShadow(int index, float3 positionWS)
{
    return AdditionalLightRealtimeShadow(index, positionWS, half3(1, 0, 0));
}

half AdditionalLightShadow(int index, float3 positionWS, half3 toLight, half4 shadowMask, half4 channels)
{
    return lerp(AdditionalLightRealtimeShadow(index, positionWS, toLight), 1, GetAdditionalLightShadowFade(positionWS));
}
