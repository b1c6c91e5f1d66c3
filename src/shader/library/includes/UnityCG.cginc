// The everyday helpers: vertex inputs, changes of space, depth, fog and shadow casting.
// The names and results are those of Unity's file; the code is whypixel's own.

#ifndef UNITY_CG_INCLUDED
#define UNITY_CG_INCLUDED

#include "UnityShaderVariables.cginc"
#include "UnityShaderUtilities.cginc"
#include "UnityInstancing.cginc"

#define UNITY_PI 3.14159265359
#define UNITY_TWO_PI (2 * UNITY_PI)
#define UNITY_FOUR_PI (4 * UNITY_PI)
#define UNITY_HALF_PI (UNITY_PI / 2)
#define UNITY_INV_PI (1 / UNITY_PI)
#define UNITY_INV_TWO_PI (1 / UNITY_TWO_PI)
#define UNITY_INV_FOUR_PI (1 / UNITY_FOUR_PI)
#define UNITY_INV_HALF_PI (2 / UNITY_PI)

// ---- Ready-made vertex inputs ----
// What a mesh does not supply comes from (0, 0, 0, 1), so vertex.w is 1.

struct appdata_base
{
    float4 vertex : POSITION;
    float3 normal : NORMAL;
    float4 texcoord : TEXCOORD0;
};

struct appdata_tan
{
    float4 vertex : POSITION;
    float4 tangent : TANGENT;
    float3 normal : NORMAL;
    float4 texcoord : TEXCOORD0;
};

struct appdata_full
{
    float4 vertex : POSITION;
    float4 tangent : TANGENT;
    float3 normal : NORMAL;
    float4 texcoord : TEXCOORD0;
    float4 texcoord1 : TEXCOORD1;
    float4 texcoord2 : TEXCOORD2;
    float4 texcoord3 : TEXCOORD3;
    float4 color : COLOR;
};

struct appdata_img
{
    float4 vertex : POSITION;
    float2 texcoord : TEXCOORD0;
};

struct v2f_img
{
    float4 pos : SV_POSITION;
    float2 uv : TEXCOORD0;
};

v2f_img vert_img(appdata_img v)
{
    v2f_img o;
    o.pos = UnityObjectToClipPos(v.vertex);
    o.uv = v.texcoord;
    return o;
}

// The material's tiling and offset. The shader itself must declare the float4, such as _MainTex_ST.
#define TRANSFORM_TEX(uv, name) ((uv).xy * name##_ST.xy + name##_ST.zw)

#define TRANSFORM_UV(set) v.texcoord.xy
#define SCALED_NORMAL v.normal

float2 MultiplyUV(float4x4 transform, float2 uv)
{
    return mul(transform, float4(uv, 0, 0)).xy;
}

// ---- Changing space ----

float3 UnityWorldToViewPos(float3 worldPos)
{
    return mul(UNITY_MATRIX_V, float4(worldPos, 1)).xyz;
}

float3 UnityObjectToViewPos(float3 objectPos)
{
    return UnityWorldToViewPos(mul(unity_ObjectToWorld, float4(objectPos, 1)).xyz);
}

float4 UnityWorldToClipPos(float3 worldPos)
{
    return mul(UNITY_MATRIX_VP, float4(worldPos, 1));
}

float4 UnityViewToClipPos(float3 viewPos)
{
    return mul(UNITY_MATRIX_P, float4(viewPos, 1));
}

// A view-space offset, as an offset in clip space.
float2 TransformViewToProjection(float2 viewOffset)
{
    return mul((float2x2)UNITY_MATRIX_P, viewOffset);
}

float3 TransformViewToProjection(float3 viewOffset)
{
    return mul((float3x3)UNITY_MATRIX_P, viewOffset);
}

// A direction has no position, so it takes only the 3x3 part of the matrix: no translation.
float3 UnityObjectToWorldDir(float3 objectDir)
{
    return normalize(mul((float3x3)unity_ObjectToWorld, objectDir));
}

float3 UnityWorldToObjectDir(float3 worldDir)
{
    return normalize(mul((float3x3)unity_WorldToObject, worldDir));
}

// Under uneven scale, only the inverse transpose keeps a normal at right angles to its surface.
// Putting the vector on the left of mul does the transposing.
float3 UnityObjectToWorldNormal(float3 objectNormal)
{
    return normalize(mul(objectNormal, (float3x3)unity_WorldToObject));
}

// Declares `binormal`, and `rotation`, which takes a direction from object to tangent space.
// The vertex input must be called `v`.
#define TANGENT_SPACE_ROTATION \
    float3 binormal = cross(normalize(v.normal), normalize(v.tangent.xyz)) * v.tangent.w; \
    float3x3 rotation = float3x3(v.tangent.xyz, binormal, v.normal)

// ---- Toward the light and toward the camera. None of these is normalised. ----

// A directional light is the same from everywhere. Without a keyword, w tells which kind it is.
#if defined(USING_DIRECTIONAL_LIGHT)
    #define WHYPIXEL_LIGHT_HAS_POSITION 0
#elif defined(POINT) || defined(SPOT) || defined(POINT_COOKIE)
    #define WHYPIXEL_LIGHT_HAS_POSITION 1
#else
    #define WHYPIXEL_LIGHT_HAS_POSITION _WorldSpaceLightPos0.w
#endif

float3 UnityWorldSpaceLightDir(float3 worldPos)
{
    return _WorldSpaceLightPos0.xyz - worldPos * WHYPIXEL_LIGHT_HAS_POSITION;
}

float3 WorldSpaceLightDir(float4 objectPos)
{
    return UnityWorldSpaceLightDir(mul(unity_ObjectToWorld, objectPos).xyz);
}

float3 ObjSpaceLightDir(float4 objectPos)
{
    float3 objectLight = mul(unity_WorldToObject, _WorldSpaceLightPos0).xyz;
    return objectLight - objectPos.xyz * WHYPIXEL_LIGHT_HAS_POSITION;
}

float3 UnityWorldSpaceViewDir(float3 worldPos)
{
    return _WorldSpaceCameraPos - worldPos;
}

float3 WorldSpaceViewDir(float4 objectPos)
{
    return UnityWorldSpaceViewDir(mul(unity_ObjectToWorld, objectPos).xyz);
}

float3 ObjSpaceViewDir(float4 objectPos)
{
    return mul(unity_WorldToObject, float4(_WorldSpaceCameraPos, 1)).xyz - objectPos.xyz;
}

// ---- Colour ----

#if defined(UNITY_COLORSPACE_GAMMA)
    #define IsGammaSpace() true
    #define unity_ColorSpaceGrey float4(0.5, 0.5, 0.5, 0.5)
    #define unity_ColorSpaceDouble float4(2, 2, 2, 2)
    #define unity_ColorSpaceDielectricSpec float4(0.2209163, 0.2209163, 0.2209163, 0.7790837)
    #define unity_ColorSpaceLuminance float4(0.22, 0.707, 0.071, 0)
#else
    // The same shades, decoded: sRGB 0.5 is 0.214, and 2 to the power 2.2 is 4.595.
    #define IsGammaSpace() false
    #define unity_ColorSpaceGrey float4(0.2140411, 0.2140411, 0.2140411, 0.5)
    #define unity_ColorSpaceDouble float4(4.594793, 4.594793, 4.594793, 2)
    #define unity_ColorSpaceDielectricSpec float4(0.04, 0.04, 0.04, 0.96)
    // These weights add up to only about a half. So do Unity's.
    #define unity_ColorSpaceLuminance float4(0.03968, 0.45802, 0.00610, 1)
#endif

half Luminance(half3 color)
{
    return dot(color, unity_ColorSpaceLuminance.rgb);
}

// Cheap stand-ins for the sRGB curve: a cubic one way, and the other way no straight part near 0.
half3 GammaToLinearSpace(half3 c)
{
    return 0.305306 * c * c * c + 0.682171 * c * c + 0.012523 * c;
}

half3 LinearToGammaSpace(half3 c)
{
    return max(1.055 * pow(max(c, 0), 1 / 2.4) - 0.055, 0);
}

// The sRGB curve itself.
float GammaToLinearSpaceExact(float c)
{
    return c <= 0.04045 ? c / 12.92 : (c < 1 ? pow((c + 0.055) / 1.055, 2.4) : pow(c, 2.2));
}

float LinearToGammaSpaceExact(float c)
{
    c = max(c, 0);
    return c <= 0.0031308 ? c * 12.92 : (c < 1 ? 1.055 * pow(c, 1 / 2.4) - 0.055 : pow(c, 1 / 2.2));
}

// The weights of the sRGB primaries.
half LinearRgbToLuminance(half3 color)
{
    return dot(color, half3(0.2126729, 0.7151522, 0.0721750));
}

// ---- Packed values ----

// A texture of light that may be brighter than 1. `how` is its _HDR vector:
// (multiplier, power of alpha, unused, 1 if alpha scales the colour).
half3 DecodeHDR(half4 texel, half4 how)
{
    return texel.rgb * how.x * pow(max(lerp(1, texel.a, how.w), 1e-6), how.y);
}

// Nothing is baked in whypixel, so LIGHTMAP_ON is never set, and these only have to compile.
half3 DecodeLightmap(fixed4 texel)
{
    return texel.rgb;
}

half3 DecodeLightmap(fixed4 texel, half4 how)
{
    return texel.rgb;
}

half3 DecodeRealtimeLightmap(fixed4 texel)
{
    return texel.rgb;
}

half3 DecodeDirectionalLightmap(half3 color, fixed4 direction, half3 worldNormal)
{
    return color * (0.5 + dot(worldNormal, direction.xyz - 0.5)) / max(direction.w, 1e-4);
}

// A normal map keeps x in red or in alpha, with 1 in the other, and y in green. As the normal has
// length 1, z follows from them.
half3 UnpackNormalWithScale(half4 texel, half scale)
{
    float2 tilt = (float2(texel.r * texel.a, texel.g) * 2 - 1) * scale;
    return float3(tilt, sqrt(1 - saturate(dot(tilt, tilt))));
}

half3 UnpackNormal(half4 texel)
{
    return UnpackNormalWithScale(texel, 1);
}

half3 UnpackNormalmapRGorAG(half4 texel)
{
    return UnpackNormal(texel);
}

half3 UnpackNormalDXT5nm(half4 texel)
{
    return UnpackNormal(half4(1, texel.gba));
}

// How far to slide a UV so that a flat surface seems to have heights. A height of 0.5 stays put.
// The 0.42 keeps the slide from growing without bound at grazing angles.
float2 ParallaxOffset(half texel, half height, half3 tangentViewDir)
{
    float3 V = normalize(tangentViewDir);
    return (texel - 0.5) * height * V.xy / (V.z + 0.42);
}

// A number from 0 up to, but not including, 1, as digits in base 255: one in each 8-bit channel.
float4 EncodeFloatRGBA(float value)
{
    float4 digits = frac(value * float4(1, 255, 255 * 255, 255 * 255 * 255));
    return digits - digits.yzww / 255;
}

float DecodeFloatRGBA(float4 digits)
{
    return dot(digits, 1 / float4(1, 255, 255 * 255, 255 * 255 * 255));
}

float2 EncodeFloatRG(float value)
{
    float2 digits = frac(value * float2(1, 255));
    return float2(digits.x - digits.y / 255, digits.y);
}

float DecodeFloatRG(float2 digits)
{
    return digits.x + digits.y / 255;
}

// A view-space normal in two numbers, by stereographic projection. The scale leaves room for
// normals that lean a little away from the camera, as visible ones can under perspective.
#define WHYPIXEL_STEREOGRAPHIC_SCALE 1.7777

float2 EncodeViewNormalStereo(float3 viewNormal)
{
    return viewNormal.xy / (viewNormal.z + 1) / WHYPIXEL_STEREOGRAPHIC_SCALE / 2 + 0.5;
}

float3 DecodeViewNormalStereo(float4 texel)
{
    float2 projected = (texel.xy * 2 - 1) * WHYPIXEL_STEREOGRAPHIC_SCALE;
    float zPlusOne = 2 / (dot(projected, projected) + 1);
    return float3(projected * zPlusOne, zPlusOne - 1);
}

// A texel of _CameraDepthNormalsTexture. Its depth is a fraction of the far plane's distance.
float4 EncodeDepthNormal(float depth01, float3 viewNormal)
{
    return float4(EncodeViewNormalStereo(viewNormal), EncodeFloatRG(depth01));
}

void DecodeDepthNormal(float4 texel, out float depth01, out float3 viewNormal)
{
    depth01 = DecodeFloatRG(texel.zw);
    viewNormal = DecodeViewNormalStereo(texel);
}

// ---- The screen and its depth ----

// xy / w of the result runs from 0 to 1 across the screen. Divide in the fragment function, as
// tex2Dproj does: a division done per vertex would not interpolate correctly.
float4 ComputeScreenPos(float4 clipPos)
{
    float2 upright = float2(clipPos.x, clipPos.y * _ProjectionParams.x);
    return float4((upright + clipPos.w) / 2, clipPos.zw);
}

#define ComputeNonStereoScreenPos ComputeScreenPos

// The same for a GrabPass, whose first row is the top of clip space.
float4 ComputeGrabScreenPos(float4 clipPos)
{
    return float4((float2(clipPos.x, -clipPos.y) + clipPos.w) / 2, clipPos.zw);
}

// Moves a vertex to the nearest corner of a pixel.
float4 UnityPixelSnap(float4 clipPos)
{
    float2 halfScreen = _ScreenParams.xy / 2;
    clipPos.xy = round(clipPos.xy / clipPos.w * halfScreen) / halfScreen * clipPos.w;
    return clipPos;
}

// Under perspective, raw depth is a straight-line function of 1 / distance. These undo that:
// to a fraction of the far plane's distance, and to world units along the view direction.
float Linear01Depth(float rawDepth)
{
    return 1 / (_ZBufferParams.x * rawDepth + _ZBufferParams.y);
}

float LinearEyeDepth(float rawDepth)
{
    return 1 / (_ZBufferParams.z * rawDepth + _ZBufferParams.w);
}

#define DECODE_EYEDEPTH(rawDepth) LinearEyeDepth(rawDepth)
// These three read the vertex input, which must be called `v`.
#define COMPUTE_EYEDEPTH(result) result = -UnityObjectToViewPos(v.vertex).z
#define COMPUTE_DEPTH_01 (-UnityObjectToViewPos(v.vertex).z * _ProjectionParams.w)
#define COMPUTE_VIEW_NORMAL normalize(mul((float3x3)UNITY_MATRIX_IT_MV, v.normal))

// From the time when a shader had to write depth as a colour.
#define UNITY_TRANSFER_DEPTH(depth)
#define UNITY_OUTPUT_DEPTH(depth) return 0

// There are no LOD groups, so nothing ever fades from one level to the next.
#define UNITY_APPLY_DITHER_CROSSFADE(pixel)
#define UnityApplyDitherCrossFade(pixel)

// ---- Lights that get no pass of their own ----

#if defined(LIGHTPROBE_SH) && !defined(UNITY_PASS_FORWARDADD) && !defined(UNITY_PASS_SHADOWCASTER)
    #define UNITY_SHOULD_SAMPLE_SH 1
#else
    #define UNITY_SHOULD_SAMPLE_SH 0
#endif

// Spherical harmonics: the light from all around, as a polynomial in the world normal, whose w
// must be 1. First its constant and linear terms, then its quadratic ones.
float3 SHEvalLinearL0L1(float4 normal)
{
    return float3(dot(unity_SHAr, normal), dot(unity_SHAg, normal), dot(unity_SHAb, normal));
}

float3 SHEvalLinearL2(float4 n)
{
    float4 products = float4(n.x * n.y, n.y * n.z, n.z * n.z, n.z * n.x);
    return float3(dot(unity_SHBr, products), dot(unity_SHBg, products), dot(unity_SHBb, products))
        + unity_SHC.rgb * (n.x * n.x - n.y * n.y);
}

half3 ShadeSH9(half4 normal)
{
    float3 light = SHEvalLinearL0L1(normal) + SHEvalLinearL2(normal);
#if defined(UNITY_COLORSPACE_GAMMA)
    light = LinearToGammaSpace(light);
#endif
    return light;
}

#define ShadeSH12Order SHEvalLinearL0L1
#define ShadeSH3Order SHEvalLinearL2
// With no probe volumes, the harmonics are the same at every point of an object.
#define SHEvalLinearL0L1_SampleProbeVolume(normal, worldPos) SHEvalLinearL0L1(normal)

// Diffuse light from four point lights. Each float4 has one light in each component.
float3 Shade4PointLights(
    float4 lightX, float4 lightY, float4 lightZ,
    float3 color0, float3 color1, float3 color2, float3 color3,
    float4 falloff, float3 worldPos, float3 worldNormal)
{
    float4 x = lightX - worldPos.x;
    float4 y = lightY - worldPos.y;
    float4 z = lightZ - worldPos.z;
    // The floor keeps a light that sits on the vertex from dividing by zero.
    float4 squaredDistance = max(x * x + y * y + z * z, 1e-6);
    float4 NoL = (x * worldNormal.x + y * worldNormal.y + z * worldNormal.z) / sqrt(squaredDistance);
    float4 amount = max(NoL, 0) / (1 + falloff * squaredDistance);
    return mul(amount, float4x3(color0, color1, color2, color3));
}

// Ambient and diffuse light in a Vertex pass, where the lights are given in view space.
float3 ShadeVertexLightsFull(float4 objectPos, float3 objectNormal, int count, bool spots)
{
    float3 viewPos = UnityObjectToViewPos(objectPos);
    float3 viewNormal = normalize(mul((float3x3)UNITY_MATRIX_IT_MV, objectNormal));
    float3 total = UNITY_LIGHTMODEL_AMBIENT.rgb;
    for (int i = 0; i < count; i++)
    {
        float3 toLight = unity_LightPosition[i].xyz - viewPos * unity_LightPosition[i].w;
        float squaredDistance = max(dot(toLight, toLight), 1e-6);
        float3 L = toLight / sqrt(squaredDistance);
        float4 shape = unity_LightAtten[i];
        float amount = max(dot(viewNormal, L), 0) / (1 + shape.z * squaredDistance);
        if (spots)
            amount *= saturate((max(dot(L, unity_SpotDirection[i].xyz), 0) - shape.x) * shape.y);
        total += unity_LightColor[i].rgb * amount;
    }
    return total;
}

float3 ShadeVertexLights(float4 objectPos, float3 objectNormal)
{
    return ShadeVertexLightsFull(objectPos, objectNormal, 4, false);
}

// ---- Fog ----
// Without #pragma multi_compile_fog there is no fog keyword, and the macros do nothing.

// Clip z as a distance: 0 on the near plane, and the far plane's distance on the far plane.
#if defined(UNITY_REVERSED_Z)
    #define UNITY_Z_0_FAR_FROM_CLIPSPACE(clipZ) \
        max((1 - (clipZ) / _ProjectionParams.y) * _ProjectionParams.z, 0)
#else
    #define UNITY_Z_0_FAR_FROM_CLIPSPACE(clipZ) (clipZ)
#endif

// How much of the surface's own colour is left at a distance. The ln 2 in unity_FogParams makes
// these powers of 2 into powers of e.
#if defined(FOG_LINEAR)
    #define WHYPIXEL_FOG_LEFT(d) ((d) * unity_FogParams.z + unity_FogParams.w)
#elif defined(FOG_EXP)
    #define WHYPIXEL_FOG_LEFT(d) exp2(-unity_FogParams.y * (d))
#elif defined(FOG_EXP2)
    #define WHYPIXEL_FOG_LEFT(d) exp2(-unity_FogParams.x * unity_FogParams.x * (d) * (d))
#else
    #define WHYPIXEL_FOG_LEFT(d) 0
#endif

#define UNITY_CALC_FOG_FACTOR_RAW(d) float unityFogFactor = WHYPIXEL_FOG_LEFT(d)
#define UNITY_CALC_FOG_FACTOR(clipZ) UNITY_CALC_FOG_FACTOR_RAW(UNITY_Z_0_FAR_FROM_CLIPSPACE(clipZ))
#define UNITY_FOG_LERP_COLOR(color, fogColor, left) \
    color.rgb = lerp((fogColor).rgb, (color).rgb, saturate(left))

#if defined(FOG_LINEAR) || defined(FOG_EXP) || defined(FOG_EXP2)
    #define UNITY_FOG_COORDS(index) float fogCoord : TEXCOORD##index;
    #define UNITY_TRANSFER_FOG(o, clipPos) o.fogCoord = (clipPos).z
    #define UNITY_APPLY_FOG_COLOR(coord, color, fogColor) \
        UNITY_CALC_FOG_FACTOR((coord).x); UNITY_FOG_LERP_COLOR(color, fogColor, unityFogFactor)
#else
    #define UNITY_FOG_COORDS(index)
    #define UNITY_TRANSFER_FOG(o, clipPos)
    #define UNITY_APPLY_FOG_COLOR(coord, color, fogColor)
#endif

#if defined(FOG_LINEAR) || defined(FOG_EXP) || defined(FOG_EXP2)
    #define UNITY_FOG_COORDS_PACKED(index, type) type fogCoord : TEXCOORD##index;
    #define UNITY_EXTRACT_FOG(i) float _unity_fogCoord = i.fogCoord
#else
    #define UNITY_FOG_COORDS_PACKED(index, type)
    #define UNITY_EXTRACT_FOG(i)
#endif

// The base pass has added the fog's colour already, so each further light only fades to black.
#if defined(UNITY_PASS_FORWARDADD)
    #define UNITY_APPLY_FOG(coord, color) UNITY_APPLY_FOG_COLOR(coord, color, float4(0, 0, 0, 0))
#else
    #define UNITY_APPLY_FOG(coord, color) UNITY_APPLY_FOG_COLOR(coord, color, unity_FogColor)
#endif

#define UNITY_OPAQUE_ALPHA(alpha) alpha = 1

// ---- Casting shadows ----
// A ShadowCaster pass only has to leave depth behind. It also draws the camera's depth texture,
// with both biases at zero. Neither bias is tested with an `if`: lavapipe compiles a small program
// again for every draw if it branches on a uniform.

// Normal bias: shrinks the caster, most where the light grazes it, which is where acne is worst.
float4 UnityClipSpaceShadowCasterPos(float3 objectPos, float3 objectNormal)
{
    float4 worldPos = mul(unity_ObjectToWorld, float4(objectPos, 1));
    float3 N = UnityObjectToWorldNormal(objectNormal);
    float NoL = dot(N, normalize(UnityWorldSpaceLightDir(worldPos.xyz)));
    // Rounding can take NoL just past 1, and the root of a negative number is NaN.
    float3 inset = N * unity_LightShadowBias.z * sqrt(saturate(1 - NoL * NoL));
    // With no bias, a mesh needs no sound normals.
    worldPos.xyz -= unity_LightShadowBias.z != 0 ? inset : 0;
    return mul(UNITY_MATRIX_VP, worldPos);
}

// Depth bias: pushes the caster away from the light. Then, for a directional light, whatever lies
// before the near plane is flattened onto it, so that it still casts.
float4 UnityApplyLinearShadowBias(float4 clipPos)
{
    float push = clamp(unity_LightShadowBias.x / clipPos.w, -1, 1);
    // The test keeps 0 / 0 away from a vertex that is level with the camera.
    clipPos.z += unity_LightShadowBias.x != 0 ? push : 0;
#if defined(UNITY_REVERSED_Z)
    float flattened = min(clipPos.z, clipPos.w);
#else
    float flattened = max(clipPos.z, 0);
#endif
    clipPos.z = lerp(clipPos.z, flattened, unity_LightShadowBias.y);
    return clipPos;
}

// The TRANSFER macros read the vertex input, which must be called `v`.
#define V2F_SHADOW_CASTER_NOPOS
#define V2F_SHADOW_CASTER UNITY_POSITION(pos)
#define TRANSFER_SHADOW_CASTER_NOPOS(o, clipPos) \
    clipPos = UnityApplyLinearShadowBias(UnityClipSpaceShadowCasterPos(v.vertex, v.normal));
#define TRANSFER_SHADOW_CASTER_NORMALOFFSET(o) TRANSFER_SHADOW_CASTER_NOPOS(o, o.pos)
#define TRANSFER_SHADOW_CASTER_NOPOS_LEGACY(o, clipPos) \
    clipPos = UnityApplyLinearShadowBias(UnityObjectToClipPos(v.vertex));
#define TRANSFER_SHADOW_CASTER(o) TRANSFER_SHADOW_CASTER_NOPOS_LEGACY(o, o.pos)

// Every kind of light stores plain depth here, so the colour is never used.
#define SHADOW_CASTER_FRAGMENT(i) return 0;

// For hand-written casters of point lights: their colour, too, is never used.
float4 UnityEncodeCubeShadowDepth(float distanceOverRange)
{
    return distanceOverRange;
}

float UnityDecodeCubeShadowDepth(float4 texel)
{
    return texel.r;
}

// There is one eye, which has the whole screen.
#define UnityStereoTransformScreenSpaceTex(uv) (uv)
#define TransformStereoScreenSpaceTex(uv, w) (uv)
#define UnityStereoScreenSpaceUVAdjust(uv, ST) ((uv).xy * (ST).xy + (ST).zw)
#define UnityStereoClamp(uv, ST) (uv)

#endif
