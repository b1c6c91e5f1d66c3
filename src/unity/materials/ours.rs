//! Fits a material of one of Unity's own shaders to our version of that shader.

use super::saved::Saved;
use crate::shader::shaderlab::URP_SHADERS;

/// What a feature of Unity's shader is switched on by, where ours lacks it: a part of the shader's
/// name, the keyword, and the inspector's word for it.
const LACKING: [(&str, &str, &str); 16] = [
    ("Standard", "_GLOSSYREFLECTIONS_OFF", "Reflections: off"),
    ("Standard", "_SMOOTHNESS_TEXTURE_ALBEDO_CHANNEL_A", "Source: Albedo Alpha"),
    ("Pipeline/Lit", "_DETAIL_MULX2", "Detail Inputs"),
    ("Pipeline/Lit", "_DETAIL_SCALED", "Detail Inputs"),
    ("Complex Lit", "_DETAIL_MULX2", "Detail Inputs"),
    ("Complex Lit", "_DETAIL_SCALED", "Detail Inputs"),
    ("Complex Lit", "_CLEARCOATMAP", "Clear Coat Mask"),
    ("Simple Lit", "_SPECGLOSSMAP", "Specular Map"),
    ("Pipeline/Particles", "_DISTORTION_ON", "Distortion"),
    ("Particles/Standard", "EFFECT_BUMP", "Distortion"),
    ("Particles/Standard", "_FADING_ON", "Soft Particles, Camera Fading"),
    ("Particles/Standard Surface", "_NORMALMAP", "Normal Map"),
    ("Particles/", "_COLOROVERLAY_ON", "Color Mode"),
    ("Particles/", "_COLORCOLOR_ON", "Color Mode"),
    ("Particles/", "_COLORADDSUBDIFF_ON", "Color Mode"),
    ("Skybox/Panoramic", "_MAPPING_6_FRAMES_LAYOUT", "Mapping: 6 Frames Layout"),
];

/// The features that a material uses, and that our version of its shader lacks.
pub fn lacking(shader: &str, saved: &Saved) -> Vec<&'static str> {
    let used = LACKING
        .iter()
        .filter(|(part, keyword, _)| shader.contains(part) && saved.has_keyword(keyword));
    let is_half = shader == "Skybox/Panoramic" && saved.number("_ImageType") == Some(1.0);
    used.map(|(.., feature)| *feature).chain(is_half.then_some("Image Type: 180 Degrees")).collect()
}

/// Whether it has the property names of the first Lightweight shaders, or of a model's material.
pub fn predates_base_map(saved: &Saved) -> bool {
    saved.colors.contains_key("_Color") && !saved.colors.contains_key("_BaseColor")
}

/// Our URP shaders are Unity 6's, so a material of an older URP is upgraded as Unity 6 would.
pub fn upgrade(shader: &str, saved: &mut Saved) {
    if !shader.starts_with(URP_SHADERS) {
        return;
    }
    if predates_base_map(saved) {
        saved.colors.insert("_BaseColor".into(), saved.colors["_Color"].clone());
        if let Some(main) = saved.textures.get("_MainTex").cloned() {
            saved.textures.entry("_BaseMap".into()).or_insert(main);
        }
        if let Some(smoothness) = saved.numbers.get("_Glossiness").cloned() {
            saved.numbers.entry("_Smoothness".into()).or_insert(smoothness);
        }
    }
    if saved.number("_Surface").is_none_or(|surface| surface < 1.0) {
        return;
    }
    // Before URP 12 every surface kept its alpha, with no keyword.
    saved.keywords.value.push("_SURFACE_TYPE_TRANSPARENT".into());
    if saved.number("_BlendModePreserveSpecular").is_none() {
        // What was called Premultiply is now Alpha with Preserve Specular Lighting.
        let preserves = saved.has_keyword("_ALPHAPREMULTIPLY_ON");
        saved.set_number("_BlendModePreserveSpecular", preserves.into());
        if preserves && saved.number("_Blend") == Some(1.0) {
            saved.set_number("_Blend", 0.0);
        }
    }
}
