//! What a model file holds, whatever its format, in Unity's space and units.

use std::rc::Rc;

use ahash::HashMap;
use glam::{Affine3A, Quat, Vec3};

use super::geometry::Geometry;
use crate::unity::text::files::Unread;

pub const MOST_NODES: usize = 20_000;
/// In characters. A name is copied for each object that is made of its node.
const LONGEST_NAME: usize = 256;

#[derive(Default)]
pub struct Contents {
    /// Each comes after its parent.
    pub nodes: Vec<ModelNode>,
    pub meshes: Vec<Rc<ModelMesh>>,
    pub surfaces: Vec<Surface>,
    /// Whether the first node is itself the prefab's root. If not, a root is put above all.
    pub starts_with_root: bool,
    /// Whether the file's meshes have been joined, so that any id means the one mesh.
    pub is_one_mesh: bool,
}

pub struct ModelNode {
    pub name: String,
    pub parent: Option<usize>,
    pub position: Vec3,
    pub rotation: Quat,
    pub scale: Vec3,
    pub is_visible: bool,
    pub role: Role,
    pub renderer: Option<Renderer>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::EnumString)]
pub enum Role {
    #[default]
    Plain,
    #[strum(serialize = "LimbNode", serialize = "Limb", serialize = "Root")]
    Bone,
    Camera,
    Light,
    /// Each of its children is one level of detail.
    LodGroup,
}

/// Each number is a place in a list of the [`Contents`].
pub struct Renderer {
    pub mesh: usize,
    /// One for each sub-mesh. `None` is Unity's default material.
    pub surfaces: Vec<Option<usize>>,
    /// The bones of a Skinned Mesh Renderer, which has none if it is only there for blend shapes.
    pub bones: Option<Vec<Option<usize>>>,
}

pub struct ModelMesh {
    pub name: String,
    /// A scene often uses few of a model's meshes, so each is unpacked when it is wanted.
    pub read: Box<dyn Fn() -> Result<Rc<Geometry>, Unread>>,
}

/// A material as the model describes it.
#[derive(Clone)]
pub struct Surface {
    pub name: String,
    pub color: Vec3,
    pub opacity: f32,
    pub emission: Vec3,
    /// The diffuse texture's path as the file has it, which is often one on the artist's computer.
    pub texture: Option<String>,
}

impl Surface {
    /// The grey that FBX and OBJ both give a material with no colour.
    pub fn plain(name: &str) -> Self {
        let color = Vec3::splat(0.8);
        Self { name: unity_name(name), color, opacity: 1.0, emission: Vec3::ZERO, texture: None }
    }
}

impl ModelNode {
    pub fn new(name: &str, renderer: Option<Renderer>) -> Self {
        Self {
            name: unity_name(name),
            parent: None,
            position: Vec3::ZERO,
            rotation: Quat::IDENTITY,
            scale: Vec3::ONE,
            is_visible: true,
            role: Role::Plain,
            renderer,
        }
    }

    pub fn to_parent(&self) -> Affine3A {
        Affine3A::from_scale_rotation_translation(self.scale, self.rotation, self.position)
    }
}

impl Contents {
    /// As in a scene, a node counts once for each of its materials.
    pub fn object_count(&self) -> usize {
        let count = |node: &ModelNode| node.renderer.as_ref().map_or(1, |it| it.surfaces.len());
        self.nodes.iter().map(count).sum()
    }

    /// Unity tells siblings of one name apart by a number, as in `Wheel 1`.
    pub fn number_namesakes(&mut self) {
        let mut seen = HashMap::<_, usize>::default();
        for node in &mut self.nodes {
            let earlier = seen.entry((node.parent, node.name.clone())).or_default();
            if *earlier > 0 {
                node.name = format!("{} {earlier}", node.name);
            }
            *earlier += 1;
        }
    }
}

/// Unity replaces what cannot be in the path of a transform.
pub fn unity_name(written: &str) -> String {
    let safe = |letter: char| if letter.is_control() || letter == '/' { '_' } else { letter };
    written.chars().take(LONGEST_NAME).map(safe).collect()
}
