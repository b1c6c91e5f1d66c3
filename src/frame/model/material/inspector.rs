//! What Unity's material inspector works out from a material's properties, and saves beside them.

use crate::shader::library::LoadedShader;
use crate::shader::shaderlab::{Property, URP_SHADERS};

/// What the inspector works out from a Rendering Mode or a Surface Type.
pub const DERIVED_STATE: [&str; 5] =
    ["_SrcBlend", "_DstBlend", "_SrcBlendAlpha", "_DstBlendAlpha", "_ZWrite"];

/// A material's properties.
#[derive(Clone, Copy)]
pub struct Inspected<'a> {
    /// Whether the material has a value of its own.
    pub is_given: &'a dyn Fn(&str) -> bool,
    /// Its own value, or else the shader's default.
    pub number: &'a dyn Fn(&str) -> Option<f32>,
}

#[derive(Default)]
pub struct Derived {
    pub keywords: Vec<String>,
    /// With the property that decides it.
    pub queue: Option<(i32, &'static str)>,
    /// Those of [`DERIVED_STATE`] that are not given, and that the mode sets.
    pub state: Vec<(&'static str, f32)>,
    pub disables_caster: bool,
}

impl Inspected<'_> {
    pub fn number_or_zero(&self, name: &str) -> f32 {
        (self.number)(name).unwrap_or_default()
    }
}

/// The keyword that a property's drawer switches on.
fn toggled_keyword(property: &Property, value: f32) -> Option<String> {
    let derived =
        |suffix: &str| format!("{}_{suffix}", property.name.value).to_uppercase().replace(' ', "_");
    property.attributes.iter().find_map(|attribute| {
        let named_or =
            |suffix| attribute.arguments.first().cloned().unwrap_or_else(|| derived(suffix));
        match attribute.name.as_str() {
            "Toggle" | "MaterialToggle" if value != 0.0 => Some(named_or("ON")),
            "ToggleOff" if value == 0.0 => Some(named_or("OFF")),
            "KeywordEnum" => attribute.arguments.get(value as usize).map(|option| derived(option)),
            _ => None,
        }
    })
}

impl Derived {
    /// Only Standard and URP's own shaders have an inspector that does more than the drawers do.
    pub fn of(shader: &LoadedShader, values: Inspected) -> Self {
        let is_ours = shader.passes.iter().all(|pass| pass.written.span.source.built_in);
        let mut derived = match &shader.name {
            name if is_ours && name.starts_with("Standard") => super::standard::derived(values),
            name if is_ours && name.starts_with(URP_SHADERS) => {
                super::universal::derived(shader, values)
            }
            _ => Self::default(),
        };
        let toggled = (shader.properties.iter()).filter_map(|property| {
            toggled_keyword(property, (values.number)(&property.name.value)?)
        });
        derived.keywords.splice(..0, toggled);
        derived.state.retain(|(name, _)| !(values.is_given)(name));
        derived
    }
}
