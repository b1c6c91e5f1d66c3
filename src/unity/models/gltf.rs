//! glTF, which Unity reads only with a package. The whole file becomes one mesh on the prefab's root.

use std::rc::Rc;

use super::contents::{Contents, ModelMesh, ModelNode, Renderer};
use super::geometry::Geometry;
use crate::base::files::FilePath;
use crate::scene::import_mesh;
use crate::unity::project::Project;
use crate::unity::text::files::Unread;
use crate::unity::text::models::MeshNote;

pub fn read(project: &Project, path: &FilePath) -> Result<Contents, Unread> {
    // An LFS pointer has a message of its own.
    project.bytes(path)?;
    let mesh = import_mesh(project.files(), path).map_err(|cause| Unread::Other { cause })?;
    let mut sub_meshes = vec![Vec::new(); mesh.sub_mesh_count()];
    for (at, triangle) in mesh.triangles.iter().enumerate() {
        sub_meshes[mesh.sub_mesh_of(at)].push(*triangle);
    }
    let renderer = Renderer { mesh: 0, surfaces: vec![None; sub_meshes.len()], bones: None };
    let geometry = Rc::new(Geometry {
        further_uvs: mesh.further_uvs().clone(),
        notes: vec![MeshNote::WholeGltf { path: path.clone() }],
        ..Geometry::new(mesh.vertices.clone(), sub_meshes)
    });
    let read = Box::new(move || Ok(geometry.clone()));
    Ok(Contents {
        nodes: vec![ModelNode::new(path.stem(), Some(renderer))],
        meshes: vec![Rc::new(ModelMesh { name: path.stem().into(), read })],
        starts_with_root: true,
        is_one_mesh: true,
        ..Contents::default()
    })
}
