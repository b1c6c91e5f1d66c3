//! A shader together with an object's values for its properties.

mod inspector;
mod standard;
mod universal;

use std::rc::Rc;

use ahash::HashMap;
use glam::{UVec2, Vec4};
pub use inspector::{DERIVED_STATE, Derived, Inspected};

use super::{Binding, Uniforms, decode_srgb, shader_color};
use crate::base::diagnostic::{Diagnostic, Distinct, Span, Spanned};
use crate::frame::text::frame::MaterialProblem;
use crate::scene::{
    ColorSpace, Image, MaterialInputs, MaterialOptions, STENCIL_PROPERTIES, Settings, ShortList,
    Value,
};
use crate::shader::library::{Internal, LoadedPass, LoadedShader};
use crate::shader::shaderlab::drawers::attribute;
use crate::shader::shaderlab::{DefaultTexture, LightMode, Pipeline, Property, PropertyDefault};

/// Up to this queue Unity calls an object opaque, whatever its shader does.
pub const LAST_OPAQUE_QUEUE: i32 = 2500;
const GEOMETRY_QUEUE: i32 = 2000;
/// The most "did you mean" hints in a frame. Each compares a name with every property of the shader.
pub const MOST_SUGGESTIONS: usize = 20;

#[derive(Clone)]
pub struct Material {
    pub shader: Rc<LoadedShader>,
    pub queue: i32,
    /// The scene's `queue` or the shader's tag; `None` for the default.
    pub queue_set_at: Option<Span>,
    pub keywords: Vec<String>,
    pub values: Uniforms,
    /// The property that makes URP's inspector disable the ShadowCaster pass.
    pub caster_disabled_at: Option<Span>,
    /// What `disabled_passes` has taken out of `shader`.
    pub disabled: Option<Spanned<Vec<Rc<LoadedPass>>>>,
}

impl Material {
    /// With the shader's defaults.
    pub fn plain(shader: Rc<LoadedShader>, settings: &Settings) -> Self {
        let mut material = Self {
            queue: queue_of(&shader),
            queue_set_at: shader.queue.as_ref().map(|queue| queue.span.clone()),
            keywords: Vec::new(),
            values: Uniforms::default(),
            caster_disabled_at: None,
            disabled: None,
            shader: shader.clone(),
        };
        for property in &shader.properties {
            match property.default.value {
                PropertyDefault::Number { value, .. } => {
                    material.set(property, &Value::Number(value), settings)
                }
                PropertyDefault::Color(value) | PropertyDefault::Vector(value) => {
                    material.set(property, &Value::Vector(Vec4::from(value).into()), settings);
                }
                PropertyDefault::Texture(color) => {
                    let srgb =
                        settings.color_space == ColorSpace::Linear && !is_normal_map(property);
                    let binding = Binding::Solid { color, srgb };
                    material.values.sized_texture(&property.name.value, binding, UVec2::splat(4));
                }
            }
        }
        material
    }

    pub fn new(
        shader: Rc<LoadedShader>,
        inputs: MaterialInputs,
        settings: &Settings,
        diagnostics: &mut Distinct,
        suggestions_left: &mut usize,
    ) -> Self {
        let mut material = Self::plain(shader.clone(), settings);
        if let Some(queue) = inputs.queue {
            (material.queue, material.queue_set_at) = (queue.value, Some(queue.span.clone()));
        }
        // Reversed, so that the first of two with one name counts.
        let by_name: HashMap<_, _> = shader
            .properties
            .iter()
            .rev()
            .map(|property| (property.name.value.as_str(), property))
            .collect();
        let declared = |name: &str| by_name.get(name).copied();
        for (name, given) in inputs.properties {
            let Some(property) = declared(name) else {
                material.values.set(name, &given.value, settings.color_space);
                if name.strip_suffix("_ST").and_then(declared).is_none() {
                    let problem = MaterialProblem::Undeclared {
                        name: name.clone(),
                        shader: shader.name.clone(),
                    };
                    let mut warning = Diagnostic::warning(problem, given.span.clone());
                    if let Some(left) = suggestions_left.checked_sub(1) {
                        *suggestions_left = left;
                        warning = warning.suggesting(name, by_name.keys().copied());
                    }
                    diagnostics.push(warning);
                }
                continue;
            };
            match mismatch(property, &given.value) {
                Some(problem) => diagnostics.push(Diagnostic::error(problem, given.span.clone())),
                None => material.set(property, &given.value, settings),
            }
        }
        material.keywords = inputs.keywords.to_vec();
        if inputs.options.has_inspector {
            material.inspect(inputs);
        }
        material
    }

    /// Whatever the scene gives outright, such as `_ZWrite` or a queue, stays as it is given.
    fn inspect(&mut self, inputs: MaterialInputs) {
        let line_of = |name: &str| inputs.properties.get(name).map(|given| given.span.clone());
        let is_given = &|name: &str| inputs.properties.contains_key(name);
        let number = &|name: &str| self.values.get(name).map(|value| value.x);
        let derived = Derived::of(&self.shader, Inspected { is_given, number });
        self.keywords.splice(..0, derived.keywords);
        for (name, number) in derived.state {
            self.values.number(name, number);
        }
        if let Some((queue, cause)) = derived.queue.filter(|_| inputs.queue.is_none()) {
            self.queue = queue;
            self.queue_set_at = line_of(cause).or(self.queue_set_at.take());
        }
        self.caster_disabled_at = line_of("_Surface").filter(|_| derived.disables_caster);
    }

    /// Takes the disabled passes out of its shader, and gives that the material's `RenderType`.
    pub fn adapt_shader(&mut self, options: &MaterialOptions, pipeline: Pipeline) {
        if options.disabled_passes.is_none() && options.render_type.is_none() {
            return;
        }
        let is_disabled = |pass: &LoadedPass| {
            let mut names = options.disabled_passes.iter().flat_map(|names| &names.value);
            pass.mode_tag(pipeline).is_some_and(|tag| names.any(|it| it.eq_ignore_ascii_case(&tag)))
        };
        self.disabled = options.disabled_passes.as_ref().map(|names| {
            let passes = self.shader.passes_and_fallbacks().filter(|pass| is_disabled(pass));
            Spanned { value: passes.cloned().collect(), span: names.span.clone() }
        });
        let mut shader = self.shader.without(&is_disabled);
        shader.render_type = options.render_type.clone().or(shader.render_type);
        self.shader = Rc::new(shader);
    }

    /// The first of these LightModes whose pass it disables.
    pub fn disables(&self, modes: &[LightMode]) -> Option<LightMode> {
        let passes = self.disabled.iter().flat_map(|passes| &passes.value);
        passes.map(|pass| pass.urp_mode()).find(|mode| modes.contains(mode))
    }

    fn set(&mut self, property: &Property, value: &Value, settings: &Settings) {
        let is_color = matches!(property.default.value, PropertyDefault::Color(_))
            && attribute(property, "HDR").is_none();
        let decode = settings.color_space == ColorSpace::Linear
            && (is_color || attribute(property, "Gamma").is_some());
        let value = match value {
            Value::Number(number) if decode => &Value::Number(decode_srgb(*number)),
            Value::Vector(list) if decode => {
                &Value::Vector(ShortList { vector: shader_color(list.vector, settings), ..*list })
            }
            Value::Texture(image) if image.srgb.is_none() && is_normal_map(property) => {
                &Value::Texture(Image { srgb: Some(false), ..image.clone() })
            }
            _ => value,
        };
        self.values.set(&property.name.value, value, settings.color_space);
    }

    /// The pass that draws its shadow.
    pub fn caster(&self) -> Option<&Rc<LoadedPass>> {
        self.shader.caster().filter(|_| self.caster_disabled_at.is_none())
    }

    /// Whether a shader along the Fallback chain declares a property.
    pub fn fallback_declares(&self, name: &str) -> bool {
        std::iter::successors(self.shader.fallback.as_ref(), |shader| shader.fallback.as_ref())
            .any(|shader| shader.properties.iter().any(|property| property.name.value == name))
    }

    /// The properties that it would need for a Mask to give it any value.
    pub fn lacks_for_mask(&self) -> impl Iterator<Item = &'static str> {
        let declares = |name: &&str| self.shader.properties.iter().any(|it| it.name.value == *name);
        STENCIL_PROPERTIES.into_iter().filter(move |name| !declares(name))
    }

    /// Whether it stands in for a shader that has an error.
    pub fn is_error(&self) -> bool {
        self.shader.name == <&str>::from(Internal::Error)
    }

    pub fn color(&self, name: &str) -> Vec4 {
        self.values.get(name).unwrap_or_default()
    }
}

/// The queue of a material that does not override it.
pub fn queue_of(shader: &LoadedShader) -> i32 {
    shader.queue.as_ref().map_or(GEOMETRY_QUEUE, |queue| queue.value)
}

/// Its image is taken to be imported as a normal map, and so is not sRGB unless the scene says so.
fn is_normal_map(property: &Property) -> bool {
    attribute(property, "Normal").is_some()
        || property.default.value == PropertyDefault::Texture(DefaultTexture::Bump)
}

fn mismatch(property: &Property, value: &Value) -> Option<MaterialProblem> {
    let name = property.name.value.clone();
    match (&property.default.value, value) {
        (PropertyDefault::Number { .. }, Value::Number(_))
        | (PropertyDefault::Color(_) | PropertyDefault::Vector(_), Value::Vector(_))
        | (PropertyDefault::Texture(_), Value::Texture(_) | Value::RenderTexture(_)) => None,
        (PropertyDefault::Number { .. }, _) => Some(MaterialProblem::WantsNumber { name }),
        (PropertyDefault::Color(_) | PropertyDefault::Vector(_), _) => {
            Some(MaterialProblem::WantsVector { name })
        }
        (PropertyDefault::Texture(_), _) => Some(MaterialProblem::WantsTexture { name }),
    }
}
