//! What each pipeline writes for a name of the other's, and what Unity 6 writes for an older URP's.

/// A name of the Built-in Render Pipeline's, and URP's name for the same thing.
const BOTH_WAYS: [(&str, &str); 19] = [
    ("UnityObjectToClipPos", "TransformObjectToHClip"),
    ("UnityWorldToClipPos", "TransformWorldToHClip"),
    ("UnityViewToClipPos", "TransformWViewToHClip"),
    ("UnityWorldToViewPos", "TransformWorldToView"),
    ("UnityObjectToWorldNormal", "TransformObjectToWorldNormal"),
    ("UnityObjectToWorldDir", "TransformObjectToWorldDir"),
    ("UnityWorldToObjectDir", "TransformWorldToObjectDir"),
    ("UnityWorldSpaceViewDir", "GetWorldSpaceViewDir"),
    ("_LightColor0", "_MainLightColor"),
    ("_WorldSpaceLightPos0", "_MainLightPosition"),
    ("UnpackScaleNormal", "UnpackNormalScale"),
    ("UnpackNormalWithScale", "UnpackNormalScale"),
    ("BlendNormals", "BlendNormal"),
    ("GammaToLinearSpace", "SRGBToLinear"),
    ("LinearToGammaSpace", "LinearToSRGB"),
    ("DecodeHDR", "DecodeHDREnvironment"),
    ("UNITY_PI", "PI"),
    ("UNITY_TWO_PI", "TWO_PI"),
    ("UNITY_INITIALIZE_OUTPUT", "ZERO_INITIALIZE"),
];

/// Names of the Built-in Render Pipeline's, and the code that does their work in URP.
const TO_UNIVERSAL: [(&[&str], &str); 23] = [
    (&["fixed"], "half"),
    (&["fixed2"], "half2"),
    (&["fixed3"], "half3"),
    (&["fixed4"], "half4"),
    (&["fixed3x3"], "half3x3"),
    (&["fixed4x4"], "half4x4"),
    (&["sampler2D_float", "UNITY_DECLARE_TEX2D"], "TEXTURE2D(name); SAMPLER(sampler_name);"),
    (&["UNITY_SAMPLE_TEX2D"], "SAMPLE_TEXTURE2D(name, sampler_name, uv)"),
    (&["UNITY_SAMPLE_TEXCUBE"], "SAMPLE_TEXTURECUBE(name, sampler_name, direction)"),
    (&["UnityObjectToViewPos"], "TransformWorldToView(TransformObjectToWorld(positionOS))"),
    (&["WorldSpaceViewDir"], "GetWorldSpaceViewDir(TransformObjectToWorld(positionOS))"),
    (&["ObjSpaceViewDir"], "GetObjectSpaceNormalizeViewDir(positionOS)"),
    (&["UnityWorldSpaceLightDir", "WorldSpaceLightDir"], "GetMainLight().direction"),
    (&["ShadeSH9"], "SampleSH(normalWS)"),
    (
        &["SHADOW_COORDS", "UNITY_SHADOW_COORDS", "LIGHTING_COORDS"],
        "float3 positionWS : TEXCOORD2;",
    ),
    (
        &["TRANSFER_SHADOW", "UNITY_TRANSFER_SHADOW", "TRANSFER_VERTEX_TO_FRAGMENT"],
        "output.positionWS = TransformObjectToWorld(positionOS)",
    ),
    (
        &["SHADOW_ATTENUATION", "LIGHT_ATTENUATION", "UNITY_LIGHT_ATTENUATION"],
        "GetMainLight(TransformWorldToShadowCoord(positionWS)).shadowAttenuation",
    ),
    (
        &["TRANSFER_SHADOW_CASTER", "TRANSFER_SHADOW_CASTER_NORMALOFFSET"],
        "TransformWorldToHClip(ApplyShadowBias(positionWS, normalWS, _LightDirection))",
    ),
    (&["UNITY_FOG_COORDS"], "float fogFactor : TEXCOORD1;"),
    (&["UNITY_TRANSFER_FOG"], "output.fogFactor = ComputeFogFactor(positionCS.z)"),
    (&["UNITY_APPLY_FOG"], "color.rgb = MixFog(color.rgb, fogFactor)"),
    (&["SAMPLE_DEPTH_TEXTURE_PROJ"], "SampleSceneDepth(screenPos.xy / screenPos.w)"),
    (&["ComputeGrabScreenPos"], "ComputeScreenPos"),
];

/// Names of URP's, and the code that does their work in the Built-in Render Pipeline.
const TO_BUILT_IN: [(&[&str], &str); 13] = [
    (&["TransformObjectToWorld"], "mul(unity_ObjectToWorld, vertex).xyz"),
    (&["TransformWorldToObject"], "mul(unity_WorldToObject, float4(worldPos, 1)).xyz"),
    (&["GetVertexPositionInputs"], "UnityObjectToClipPos(vertex)"),
    (&["GetWorldSpaceNormalizeViewDir"], "normalize(UnityWorldSpaceViewDir(worldPos))"),
    (&["GetCameraPositionWS"], "_WorldSpaceCameraPos"),
    (&["TEXTURE2D", "SAMPLER"], "sampler2D name;"),
    (&["SAMPLE_TEXTURE2D"], "tex2D(name, uv)"),
    (&["SAMPLE_TEXTURE2D_LOD"], "tex2Dlod(name, float4(uv, 0, level))"),
    (&["GetMainLight"], "_WorldSpaceLightPos0.xyz, _LightColor0.rgb"),
    (&["SampleSH"], "ShadeSH9(float4(worldNormal, 1))"),
    (&["SampleSceneDepth"], "SAMPLE_DEPTH_TEXTURE(_CameraDepthTexture, uv)"),
    (&["ComputeFogFactor"], "UNITY_TRANSFER_FOG(o, o.pos)"),
    (&["MixFog"], "UNITY_APPLY_FOG(i.fogCoord, color)"),
];

/// Names and files that URP once had, and Unity 6's for them.
const RENAMED: [(&str, &str); 8] = [
    ("Fullscreen.hlsl", "Packages/com.unity.render-pipelines.core/Runtime/Utilities/Blit.hlsl"),
    ("kDieletricSpec", "kDielectricSpec"),
    ("GetMeshRenderingLightLayer", "GetMeshRenderingLayer"),
    ("GetShadowFade", "GetMainLightShadowFade"),
    ("FullscreenVert", "Vert"),
    ("LightweightFragmentPBR", "UniversalFragmentPBR"),
    ("LightweightFragmentBlinnPhong", "UniversalFragmentBlinnPhong"),
    ("UnpackNormalmapRGorAG", "UnpackNormalMapRGorAG"),
];

/// Functions and macros whose parameters URP has changed, and how Unity 6 calls them.
const CHANGED: [(&[&str], &str); 6] = [
    (&["DirectBDRF"], "DirectBRDF(brdfData, normalWS, lightDirectionWS, viewDirectionWS)"),
    (&["UniversalFragmentBlinnPhong"], "UniversalFragmentBlinnPhong(inputData, surfaceData)"),
    (&["OutputAlpha"], "OutputAlpha(alpha, isTransparent)"),
    (&["SETUP_DEBUG_TEXTURE_DATA"], "SETUP_DEBUG_TEXTURE_DATA(inputData, uv)"),
    (
        &["OUTPUT_SH4"],
        "OUTPUT_SH4(positionWS, normalWS, viewDirWS, output.vertexSH, output.probeOcclusion)",
    ),
    (
        &["GlossyEnvironmentReflection"],
        "GlossyEnvironmentReflection(reflectVector, positionWS, perceptualRoughness, occlusion, screenUV)",
    ),
];

fn listed(table: &[(&[&str], &'static str)], name: &str) -> Option<&'static str> {
    table.iter().find(|(names, _)| names.contains(&name)).map(|(_, code)| *code)
}

pub fn in_universal(built_in: &str) -> Option<&'static str> {
    let pair = BOTH_WAYS.iter().find(|(name, _)| *name == built_in);
    pair.map(|(_, universal)| *universal).or(listed(&TO_UNIVERSAL, built_in))
}

pub fn in_built_in(universal: &str) -> Option<&'static str> {
    let pair = BOTH_WAYS.iter().find(|(_, name)| *name == universal);
    pair.map(|(built_in, _)| *built_in).or(listed(&TO_BUILT_IN, universal))
}

pub fn renamed(old: &str) -> Option<&'static str> {
    RENAMED.iter().find(|(name, _)| *name == old).map(|(_, new)| *new)
}

/// Whether URP has renamed it, or changed its parameters.
pub fn is_of_older_urp(name: &str) -> bool {
    renamed(name).or(changed(name)).is_some()
}

pub fn changed(name: &str) -> Option<&'static str> {
    listed(&CHANGED, name)
}
