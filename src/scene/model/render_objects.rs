//! URP's Render Objects feature, which draws some of the scene's objects at a chosen point of the
//! frame, with their material or their state replaced.

use std::sync::Arc;

use glam::Vec3;
use strum::{EnumString, IntoStaticStr, VariantNames};

use super::{LayerMask, MaterialInputs, MaterialOptions, ShaderName, Values};
use crate::base::diagnostic::{Span, Spanned};
use crate::shader::shaderlab::{Compare, LightMode, Setting, Stencil};

/// Unity's `DrawingSettings.maxShaderPasses`.
pub const MOST_LIGHT_MODES: usize = 16;

#[derive(Clone, Debug)]
pub struct RenderObjects {
    pub name: String,
    /// Its table's heading.
    pub span: Span,
    pub enabled: Setting<bool>,
    pub event: Setting<RenderEvent>,
    pub queue: Setting<QueueRange>,
    pub layer_mask: LayerMask,
    /// As written. [`Self::tags`] has what an empty list stands for.
    pub light_modes: Setting<Vec<String>>,
    pub replacement: Option<Replacement>,
    /// Which pass of the replacement is drawn.
    pub pass: Setting<u32>,
    pub depth: Option<DepthOverride>,
    /// It takes the place of a pass's whole `Stencil` block, masks included.
    pub stencil: Option<Stencil>,
    pub camera: Option<CameraOverride>,
}

/// The values of Unity's `RenderPassEvent` that the feature's inspector offers, in their order.
/// `Debug` gives Unity's name.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, EnumString, IntoStaticStr, VariantNames,
)]
pub enum RenderEvent {
    #[strum(to_string = "before-prepasses", serialize = "before-pre-passes")]
    BeforeRenderingPrePasses,
    #[strum(to_string = "after-prepasses", serialize = "after-pre-passes")]
    AfterRenderingPrePasses,
    #[strum(to_string = "before-gbuffer")]
    BeforeRenderingGbuffer,
    #[strum(to_string = "after-gbuffer")]
    AfterRenderingGbuffer,
    #[strum(to_string = "before-deferred-lights")]
    BeforeRenderingDeferredLights,
    #[strum(to_string = "after-deferred-lights")]
    AfterRenderingDeferredLights,
    #[strum(to_string = "before-opaques")]
    BeforeRenderingOpaques,
    #[strum(to_string = "after-opaques")]
    AfterRenderingOpaques,
    #[strum(to_string = "before-skybox")]
    BeforeRenderingSkybox,
    #[strum(to_string = "after-skybox")]
    AfterRenderingSkybox,
    #[strum(to_string = "before-transparents")]
    BeforeRenderingTransparents,
    #[strum(to_string = "after-transparents")]
    AfterRenderingTransparents,
    #[strum(to_string = "before-post-processing")]
    BeforeRenderingPostProcessing,
    #[strum(to_string = "after-post-processing")]
    AfterRenderingPostProcessing,
    #[strum(to_string = "after-rendering")]
    AfterRendering,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum QueueRange {
    /// Up to 2500.
    Opaque,
    Transparent,
}

/// What is drawn in place of each object's own pass.
#[derive(Clone, Debug)]
pub enum Replacement {
    Material(OverrideMaterial),
    /// It is given each object's own properties and keywords.
    Shader(Spanned<ShaderName>),
}

#[derive(Clone, Debug)]
pub struct OverrideMaterial {
    pub name: Spanned<String>,
    /// Its place among the `[[material]]` entries.
    pub index: usize,
    pub shader: Spanned<ShaderName>,
    pub keywords: Arc<[String]>,
    pub properties: Arc<Values>,
    pub options: Arc<MaterialOptions>,
}

/// Unity has one switch for both. The one that is not written has the line of the one that is.
#[derive(Clone, Debug)]
pub struct DepthOverride {
    pub test: Setting<Compare>,
    pub write: Setting<bool>,
}

/// A perspective lens in place of the camera's.
#[derive(Clone, Copy, Debug)]
pub struct CameraOverride {
    pub fov: f32,
    /// It is added to positions in view space, which looks down −Z.
    pub offset: Vec3,
}

impl RenderObjects {
    /// The LightMode tags whose passes it draws, in that order.
    pub fn tags(&self) -> Vec<String> {
        match self.light_modes.value.is_empty() {
            true => LightMode::URP_COLOR.map(|mode| mode.to_string()).into(),
            false => self.light_modes.value.clone(),
        }
    }

    pub fn override_material(&self) -> Option<&OverrideMaterial> {
        match self.replacement.as_ref()? {
            Replacement::Material(material) => Some(material),
            Replacement::Shader(_) => None,
        }
    }

    /// The shader of its replacement.
    pub fn shader(&self) -> Option<&Spanned<ShaderName>> {
        Some(match self.replacement.as_ref()? {
            Replacement::Material(material) => &material.shader,
            Replacement::Shader(shader) => shader,
        })
    }
}

impl OverrideMaterial {
    /// It has no queue, since each object is filtered and sorted by its own.
    pub fn material_inputs(&self) -> MaterialInputs<'_> {
        let Self { shader, keywords, properties, options, .. } = self;
        MaterialInputs { shader, queue: None, keywords, properties, options }
    }
}
