//! Meshes: Unity's own, those of models, and those that are written in YAML.

use super::context::{Context, Use};
use super::hierarchy::GameObject;
use super::yaml::UnityObject;

/// Each asset is converted once. Every method writes its own notes, for each object that asks.
#[derive(Default)]
pub struct Meshes {}

#[derive(Clone)]
pub struct MeshFile {
    /// The value of a `mesh` key.
    pub name: String,
    pub sub_meshes: usize,
}

impl Meshes {
    /// `None` if none is assigned, or nothing is to be drawn in its place.
    pub fn mesh(&mut self, _cx: &mut Context, used: Use) -> Option<MeshFile> {
        // SKELETON models
        let name = match used.reference.reference()?.id.0 {
            10207 => "sphere",
            10209 => "plane",
            10210 => "quad",
            _ => "cube",
        };
        Some(MeshFile { name: name.into(), sub_meshes: 1 })
    }

    /// A Skinned Mesh Renderer's mesh where its bones hold it, in its GameObject's space.
    pub fn skinned(
        &mut self,
        cx: &mut Context,
        owner: &GameObject,
        renderer: &UnityObject,
    ) -> Option<MeshFile> {
        // SKELETON models
        self.mesh(cx, Use { reference: &renderer["m_Mesh"], holder: renderer, object: &owner.name })
    }
}
