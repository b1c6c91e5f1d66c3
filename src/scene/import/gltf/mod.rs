//! glTF and GLB: the meshes of one scene, each where its node or its skin puts it.

mod accessors;
mod container;
mod primitive;
mod schema;

use std::collections::{HashMap, HashSet};

use accessors::Accessors;
use container::Container;
pub use container::buffer_files;
use glam::{Mat4, Quat, Vec3, Vec4};
use primitive::Part;
use schema::{Node, Root, Whole};

use super::builder::{Builder, SubMeshes};
use super::{Fault, Read};
use crate::base::files::FilePath;
use crate::scene::Mesh;
use crate::scene::text::{Damage, Unread};

pub fn import(path: &FilePath, read: &mut Read) -> Result<Mesh, Fault> {
    let bytes = read(path)?;
    let file = Container::parse(&bytes)?;
    let root = &file.root;
    let changes_geometry =
        |name: &&String| name.ends_with("_compression") || name.ends_with("_instancing");
    if let Some(name) = root.extensions_required.iter().find(changes_geometry) {
        return Err(Unread::Feature { name: name.clone() }.into());
    }
    // Only the first buffer may be the binary chunk.
    let buffers = root.buffers.iter().enumerate().map(|(index, buffer)| match buffer.uri {
        None if index > 0 => Err(broken("buffers")),
        _ => file.load(buffer, path, read),
    });
    let mut document = Document {
        root,
        accessors: Accessors::new(root, buffers.collect()),
        placements: if root.skins.is_empty() { HashMap::new() } else { place_all(root)? },
        builder: Builder::default(),
        sub_meshes: SubMeshes::default(),
    };
    document.add_scene()?;
    document.builder.finish(document.sub_meshes)
}

fn broken(part: &'static str) -> Fault {
    Damage::Gltf { part }.into()
}

struct Document<'a> {
    root: &'a Root,
    accessors: Accessors<'a>,
    /// Where each node is, for the joints of skins.
    placements: HashMap<usize, Mat4>,
    builder: Builder,
    sub_meshes: SubMeshes<SubMesh>,
}

/// What the primitives of one sub-mesh have in common.
#[derive(PartialEq, Eq, Hash)]
enum SubMesh {
    Material(u64),
    /// A primitive without a material is a sub-mesh by itself, however many nodes show it.
    Primitive {
        mesh: usize,
        primitive: usize,
    },
}

impl Document<'_> {
    /// Takes the default scene, or else the first that has nodes, or else every mesh as it is.
    fn add_scene(&mut self) -> Result<(), Fault> {
        let root = self.root;
        let default = root.scene.and_then(|index| root.scenes.get(index.0));
        let Some(scene) = default.or(root.scenes.iter().find(|scene| !scene.nodes.is_empty()))
        else {
            let alone = |index| Node { mesh: Some(Whole(index)), ..Node::default() };
            return (0..root.meshes.len())
                .try_for_each(|mesh| self.add(&alone(mesh), Mat4::IDENTITY));
        };
        let placed = place(root, scene.nodes.iter().map(|node| node.0))?;
        placed.into_iter().try_for_each(|(node, placement)| self.add(&root.nodes[node], placement))
    }

    fn add(&mut self, node: &Node, placement: Mat4) -> Result<(), Fault> {
        let Some(Whole(mesh_index)) = node.mesh else { return Ok(()) };
        let mesh = self.root.meshes.get(mesh_index).ok_or(broken("meshes"))?;
        let joints = node.skin.map(|skin| self.joint_matrices(skin)).transpose()?;
        for (index, primitive) in mesh.primitives.iter().enumerate() {
            self.accessors.spend(1 + primitive.attributes.len() + primitive.targets.len())?;
            let Some(mut part) = Part::read(primitive, &self.accessors)? else { continue };
            part.morph(node.weights.as_ref().unwrap_or(&mesh.weights))?;
            // The specification has a skinned mesh follow its joints alone, and ignore its node.
            let placement = match joints.as_ref().filter(|_| part.has_joints()) {
                Some(joints) => part.skin(joints).map(|()| Mat4::IDENTITY)?,
                None => placement,
            };
            self.builder.add(part.vertices, part.further_uvs, &part.triangles, placement)?;
            let sub_mesh = match primitive.material.as_f64() {
                Some(material) => SubMesh::Material(material as u64),
                None => SubMesh::Primitive { mesh: mesh_index, primitive: index },
            };
            self.sub_meshes.assign_up_to(self.builder.triangle_count(), sub_mesh);
        }
        Ok(())
    }

    /// For each joint, what takes a vertex from the mesh's space to the scene's.
    fn joint_matrices(&self, skin: Whole) -> Result<Vec<Mat4>, Fault> {
        let skin = self.root.skins.get(skin.0).ok_or(broken("skins"))?;
        self.accessors.spend(16 * skin.joints.len())?;
        let inverse_binds = match skin.inverse_bind_matrices {
            Some(accessor) => self.accessors.matrices(accessor)?,
            None => vec![Mat4::IDENTITY; skin.joints.len()],
        };
        let matrices = skin.joints.iter().enumerate().map(|(number, node)| {
            Some(*self.placements.get(&node.0)? * *inverse_binds.get(number)?)
        });
        matrices.collect::<Option<_>>().ok_or(broken("skins"))
    }
}

/// These nodes and all below them, parents first, each with its transform in the scene.
fn place(
    root: &Root,
    tops: impl DoubleEndedIterator<Item = usize>,
) -> Result<Vec<(usize, Mat4)>, Fault> {
    let mut waiting: Vec<_> = tops.rev().map(|node| (node, Mat4::IDENTITY)).collect();
    let mut seen = HashSet::new();
    let mut placed = Vec::new();
    while let Some((index, parent)) = waiting.pop() {
        // Nodes form a tree, so one that is met twice may be a cycle.
        let node = root.nodes.get(index).filter(|_| seen.insert(index)).ok_or(broken("nodes"))?;
        let placement = parent * local_transform(node);
        placed.push((index, placement));
        waiting.extend(node.children.iter().rev().map(|child| (child.0, placement)));
    }
    Ok(placed)
}

fn place_all(root: &Root) -> Result<HashMap<usize, Mat4>, Fault> {
    let children: HashSet<_> =
        root.nodes.iter().flat_map(|node| &node.children).map(|child| child.0).collect();
    let tops = (0..root.nodes.len()).filter(|node| !children.contains(node));
    Ok(place(root, tops)?.into_iter().collect())
}

fn local_transform(node: &Node) -> Mat4 {
    let rotation = node.rotation.and_then(|rotation| Vec4::from(rotation).try_normalize());
    match &node.matrix {
        Some(matrix) => Mat4::from_cols_array(matrix),
        None => Mat4::from_scale_rotation_translation(
            node.scale.map_or(Vec3::ONE, Vec3::from),
            rotation.map_or(Quat::IDENTITY, Quat::from_vec4),
            node.translation.map_or(Vec3::ZERO, Vec3::from),
        ),
    }
}
