//! What Unity's material inspector sets on a material of the Standard shader.

use super::inspector::{Derived, Inspected};
use crate::shader::shaderlab::BlendFactor::{One, OneMinusSrcAlpha, SrcAlpha};

/// The keyword that giving a property switches on.
const FEATURES: [(&str, &str); 7] = [
    ("_BumpMap", "_NORMALMAP"),
    ("_DetailNormalMap", "_NORMALMAP"),
    ("_MetallicGlossMap", "_METALLICGLOSSMAP"),
    ("_SpecGlossMap", "_SPECGLOSSMAP"),
    ("_ParallaxMap", "_PARALLAXMAP"),
    ("_EmissionColor", "_EMISSION"),
    ("_DetailAlbedoMap", "_DETAIL_MULX2"),
];

pub fn derived(values: Inspected) -> Derived {
    let features = FEATURES.into_iter().filter(|(name, _)| (values.is_given)(name));
    let mut keywords: Vec<String> = features.map(|(_, keyword)| keyword.into()).collect();
    let (keyword, queue, source) = match values.number_or_zero("_Mode") as i32 {
        1 => ("_ALPHATEST_ON", 2450, None),
        2 => ("_ALPHABLEND_ON", 3000, Some(SrcAlpha)),
        3 => ("_ALPHAPREMULTIPLY_ON", 3000, Some(One)),
        _ => return Derived { keywords, ..Derived::default() },
    };
    keywords.push(keyword.into());
    let state = source.into_iter().flat_map(|source| {
        [("_SrcBlend", source as u8), ("_DstBlend", OneMinusSrcAlpha as u8), ("_ZWrite", 0)]
    });
    let state = state.map(|(name, number)| (name, number.into())).collect();
    Derived { keywords, queue: Some((queue, "_Mode")), state, disables_caster: false }
}
