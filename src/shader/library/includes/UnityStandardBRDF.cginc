// The Standard shader's reflection model. As in Unity, the result is multiplied by pi, so that a
// white light on a white surface gives white.
//
// N, L, V and H are unit vectors: the normal, toward the light, toward the eye, and halfway
// between those two. NoL is dot(N, L), and so on.

#ifndef UNITY_STANDARD_BRDF_INCLUDED
#define UNITY_STANDARD_BRDF_INCLUDED

#include "UnityCG.cginc"
#include "UnityStandardConfig.cginc"
#include "UnityLightingCommon.cginc"
#include "UnityDeprecated.cginc"

half Pow4(half x) { return x * x * x * x; }
float2 Pow4(float2 x) { return x * x * x * x; }
half3 Pow4(half3 x) { return x * x * x * x; }
half4 Pow4(half4 x) { return x * x * x * x; }
half Pow5(half x) { return x * x * x * x * x; }
half2 Pow5(half2 x) { return x * x * x * x * x; }
half3 Pow5(half3 x) { return x * x * x * x * x; }
half4 Pow5(half4 x) { return x * x * x * x * x; }

// A zero vector stays zero.
float3 Unity_SafeNormalize(float3 v)
{
    return v * rsqrt(max(dot(v, v), 0.001));
}

// A slider sets perceptual roughness, or 1 minus it. The formulas take its square.
float SmoothnessToPerceptualRoughness(float smoothness) { return 1 - smoothness; }
float PerceptualRoughnessToRoughness(float perceptual) { return perceptual * perceptual; }
half RoughnessToPerceptualRoughness(half roughness) { return sqrt(roughness); }
half SmoothnessToRoughness(half smoothness) { return (1 - smoothness) * (1 - smoothness); }

// Schlick 1994: from f0 head-on to f90 at a grazing angle.
half3 FresnelLerp(half3 f0, half3 f90, half cosine)
{
    return lerp(f0, f90, Pow5(1 - cosine));
}

half3 FresnelLerpFast(half3 f0, half3 f90, half cosine)
{
    return lerp(f0, f90, Pow4(1 - cosine));
}

half3 FresnelTerm(half3 f0, half cosine)
{
    return f0 + (1 - f0) * Pow5(1 - cosine);
}

// Burley 2012, "Physically-Based Shading at Disney".
half DisneyDiffuse(half NoV, half NoL, half LoH, half perceptualRoughness)
{
    half grazing = 2 * LoH * LoH * perceptualRoughness - 0.5;
    return (1 + grazing * Pow5(1 - NoL)) * (1 + grazing * Pow5(1 - NoV));
}

// Walter et al. 2007, "Microfacet Models for Refraction through Rough Surfaces".
float GGXTerm(float NoH, float roughness)
{
    float a2 = roughness * roughness;
    float d = NoH * NoH * (a2 - 1) + 1;
    return a2 / (UNITY_PI * (d * d + 1e-7));  // the epsilon keeps a mirror's peak finite
}

// The height-correlated Smith term (Heitz 2014), without its square roots (Hammon 2017).
// Here and below, the epsilon keeps a silhouette from dividing by zero.
float SmithJointGGXVisibilityTerm(float NoL, float NoV, float roughness)
{
    return 0.5 / (lerp(2 * NoL * NoV, NoL + NoV, roughness) + 1e-5);
}

// Schlick's form of the Smith term.
half SmithVisibilityTerm(half NoL, half NoV, half k)
{
    return 1 / (lerp(NoL, 1, k) * lerp(NoV, 1, k) + 1e-5);
}

half SmithBeckmannVisibilityTerm(half NoL, half NoV, half roughness)
{
    return SmithVisibilityTerm(NoL, NoV, roughness * sqrt(2 / UNITY_PI)) / 4;
}

// The Blinn-Phong exponent whose highlight is as wide as that of a roughness.
half PerceptualRoughnessToSpecPower(half perceptualRoughness)
{
    return max(2 / max(Pow4(perceptualRoughness), 1e-4) - 2, 1e-4);
}

half NDFBlinnPhongNormalizedTerm(half NoH, half power)
{
    return pow(NoH, power) * (power + 2) / UNITY_TWO_PI;
}

// What goes to the eye, of one light and of the surroundings.
half4 BRDF1_Unity_PBS(
    half3 diffuse, half3 specular, half oneMinusReflectivity, half smoothness,
    float3 N, float3 V, UnityLight light, UnityIndirect around)
{
    float3 H = Unity_SafeNormalize(light.dir + V);
    float NoV = saturate(abs(dot(N, V)));
    float NoL = saturate(dot(N, light.dir));
    float LoH = saturate(dot(light.dir, H));
    float perceptualRoughness = 1 - smoothness;
    float roughness = max(perceptualRoughness * perceptualRoughness, 0.002);

    float highlight = SmithJointGGXVisibilityTerm(NoL, NoV, roughness)
        * GGXTerm(saturate(dot(N, H)), roughness) * UNITY_PI;
    // A rough surface mirrors less of its surroundings.
#if defined(UNITY_COLORSPACE_GAMMA)
    highlight = sqrt(max(highlight, 1e-4));  // roughly gamma-encodes it
    float mirrored = 1 - 0.28 * roughness * perceptualRoughness;
#else
    float mirrored = 1 / (1 + roughness * roughness);
#endif
#if defined(_SPECULARHIGHLIGHTS_OFF)
    highlight = 0;
#endif
    // A black specular colour means no highlight at all, even at grazing angles.
    highlight *= any(specular > 0);

    float3 direct = diffuse * DisneyDiffuse(NoV, NoL, LoH, perceptualRoughness)
        + highlight * FresnelTerm(specular, LoH);
    float grazing = saturate(smoothness + 1 - oneMinusReflectivity);
    float3 indirect = diffuse * around.diffuse
        + mirrored * around.specular * FresnelLerp(specular, grazing, NoV);
    return half4(direct * light.color * NoL + indirect, 1);
}

// Unity's two cheaper models for phones. Here they are the full one.
#define BRDF2_Unity_PBS BRDF1_Unity_PBS
#define BRDF3_Unity_PBS BRDF1_Unity_PBS

#endif
