//! What Unity's material inspector sets on a material of one of URP's own shaders, as in
//! `BaseShaderGUI.cs`.

use super::inspector::{DERIVED_STATE, Derived, Inspected};
use crate::shader::library::LoadedShader;
use crate::shader::shaderlab::BlendFactor::{
    self, DstColor, One, OneMinusSrcAlpha, SrcAlpha, Zero,
};

/// The keyword that giving a property switches on.
const FEATURES: [(&str, &str); 5] = [
    ("_ParallaxMap", "_PARALLAXMAP"),
    ("_BumpMap", "_NORMALMAP"),
    ("_EmissionColor", "_EMISSION"),
    ("_MetallicGlossMap", "_METALLICSPECGLOSSMAP"),
    ("_OcclusionMap", "_OCCLUSIONMAP"),
];

/// The keyword that a property switches on when it is 0.
const WHEN_ZERO: [(&str, &str); 2] =
    [("_ReceiveShadows", "_RECEIVE_SHADOWS_OFF"), ("_WorkflowMode", "_SPECULAR_SETUP")];

/// The values of `_Blend`.
#[derive(Clone, Copy, PartialEq)]
enum BlendMode {
    Alpha,
    Premultiply,
    Additive,
    Multiply,
}

impl BlendMode {
    /// Source and destination for the colour, and then for alpha.
    fn factors(self) -> [BlendFactor; 4] {
        match self {
            Self::Alpha => [SrcAlpha, OneMinusSrcAlpha, One, OneMinusSrcAlpha],
            Self::Premultiply => [One, OneMinusSrcAlpha, One, OneMinusSrcAlpha],
            Self::Additive => [SrcAlpha, One, One, One],
            Self::Multiply => [DstColor, Zero, Zero, One],
        }
    }
}

pub fn derived(shader: &LoadedShader, values: Inspected) -> Derived {
    let mut derived = Derived::default();
    let Some(surface) = (values.number)("_Surface") else { return derived };
    let features = FEATURES.into_iter().filter(|(name, _)| (values.is_given)(name));
    let when_zero = WHEN_ZERO.into_iter().filter(|(name, _)| (values.number)(name) == Some(0.0));
    derived.keywords.extend(features.chain(when_zero).map(|(_, keyword)| keyword.into()));

    let clips = values.number_or_zero("_AlphaClip") >= 0.5;
    let is_transparent = surface >= 1.0;
    derived.keywords.extend(clips.then(|| "_ALPHATEST_ON".into()));
    if is_transparent {
        make_transparent(&mut derived, values);
    }
    let (queue, cause) = match (is_transparent, clips) {
        (true, _) => (3000, "_Surface"),
        (false, true) => (2450, "_AlphaClip"),
        (false, false) => (super::queue_of(shader), "_QueueOffset"),
    };
    let offset = (values.number_or_zero("_QueueOffset") as i32).clamp(-50, 50);
    Derived { queue: Some((queue + offset, cause)), ..derived }
}

fn make_transparent(derived: &mut Derived, values: Inspected) {
    let mode = match values.number_or_zero("_Blend") as i32 {
        1 => BlendMode::Premultiply,
        2 => BlendMode::Additive,
        3 => BlendMode::Multiply,
        _ => BlendMode::Alpha,
    };
    let mut factors = mode.factors();
    derived.keywords.push("_SURFACE_TYPE_TRANSPARENT".into());
    if mode == BlendMode::Multiply {
        derived.keywords.push("_ALPHAMODULATE_ON".into());
    }
    // The shader then multiplies the diffuse part by alpha, and the highlight stays whole.
    if factors[0] == SrcAlpha
        && values.number_or_zero("_BlendModePreserveSpecular") > 0.0
        && !(values.is_given)("_SrcBlend")
    {
        factors[0] = One;
        derived.keywords.push("_ALPHAPREMULTIPLY_ON".into());
    }
    let numbers = factors.map(|factor| f32::from(factor as u8)).into_iter().chain([0.0]);
    derived.state = DERIVED_STATE.into_iter().zip(numbers).collect();
    // A material whose whole state is given is one that a script made, and keeps its passes.
    derived.disables_caster =
        !["_SrcBlend", "_DstBlend", "_ZWrite"].into_iter().all(values.is_given);
}
