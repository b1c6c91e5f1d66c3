//! The skybox, and where ambient light comes from.

use std::sync::Arc;

use super::{MaterialInputs, MaterialOptions, ShaderName, Values};
use crate::base::diagnostic::{Span, Spanned};

/// The built-in shader of a plain sky in three colours.
pub const GRADIENT_SKY: &str = "Whypixel/Gradient Sky";

/// The `[[material]]` that is drawn as the sky.
#[derive(Clone, Debug)]
pub struct Skybox {
    pub named_at: Span,
    pub shader: Spanned<ShaderName>,
    pub keywords: Arc<[String]>,
    pub properties: Arc<Values>,
    pub options: Arc<MaterialOptions>,
}

impl Skybox {
    /// A skybox has its own place in the frame, so it has no queue.
    pub fn material_inputs(&self) -> MaterialInputs<'_> {
        let Self { shader, keywords, properties, options, .. } = self;
        MaterialInputs { shader, queue: None, keywords, properties, options }
    }
}

/// Environment Lighting's Source, in Unity's Lighting window.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AmbientSource {
    Sky,
    Color,
}
