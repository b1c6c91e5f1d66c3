//! The project's settings that other parts of an import depend on.

use super::hierarchy::Hierarchy;
use super::output::Output;
use super::project::Project;
use super::yaml::UnityObject;
use crate::shader::shaderlab::Pipeline;

pub struct ProjectSettings {
    /// `None` if nothing tells. The scene's shaders then choose.
    pub pipeline: Option<Pipeline>,
    pub is_linear: bool,
}

impl ProjectSettings {
    pub fn read(_project: &Project, _hierarchy: &Hierarchy, _output: &mut Output) -> Self {
        // SKELETON settings
        Self { pipeline: None, is_linear: true }
    }

    pub fn layer_name(&self, layer: u8) -> String {
        // SKELETON settings
        if layer == 0 { "Default".into() } else { format!("Layer {layer}") }
    }

    /// The sorting layer of a renderer, a Sorting Group or a canvas.
    pub fn sorting_layer_of(&self, _component: &UnityObject) -> String {
        // SKELETON settings
        "Default".into()
    }
}
