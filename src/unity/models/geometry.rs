//! A mesh as it has been read, before it is posed, checked and given its missing normals.

use std::cell::OnceCell;

use ahash::HashSet;
use glam::{Mat4, Vec3};

use crate::scene::import::Fault;
use crate::scene::import::builder::{Builder, SubMeshes};
use crate::scene::{Bounds, FurtherUvs, MOST_SUB_MESHES, Mesh, Vertex};
use crate::unity::text::models::MeshNote;

/// Between Unity's space and the right-handed one of model files, either way.
pub const MIRROR_X: Mat4 = Mat4::from_diagonal(glam::Vec4::new(-1.0, 1.0, 1.0, 1.0));

#[derive(Clone)]
pub struct Geometry {
    /// A normal or a tangent that is zero is worked out.
    pub vertices: Vec<Vertex>,
    pub further_uvs: FurtherUvs,
    pub sub_meshes: Vec<Vec<[u32; 3]>>,
    /// From the space of `vertices` to that of Unity's mesh. If it mirrors, the winding is reversed.
    pub to_unity: Mat4,
    /// In degrees.
    pub smoothing_angle: f32,
    pub skin: Skin,
    /// What has been left out of it.
    pub notes: Vec<MeshNote>,
    /// Kept by [`Self::bounds`], since every instance of a skinned mesh asks.
    pub known_bounds: OnceCell<Bounds>,
}

#[derive(Clone, Default)]
pub struct Skin {
    pub bones: Vec<Bone>,
    /// For each vertex, the places of up to four bones, with their weights.
    pub weights: Vec<[(u32, f32); 4]>,
    /// The bones that move a vertex.
    pub used: HashSet<u32>,
}

impl Skin {
    pub fn new(bones: Vec<Bone>, weights: Vec<[(u32, f32); 4]>) -> Self {
        let pulls = weights.iter().flatten().filter(|(_, weight)| *weight > 0.0);
        Self { used: pulls.map(|(bone, _)| *bone).collect(), bones, weights }
    }
}

#[derive(Clone)]
pub struct Bone {
    /// A mesh that is written in YAML has none.
    pub name: Option<String>,
    /// From the space of Unity's mesh to the bone's.
    pub bind_pose: Mat4,
}

impl Geometry {
    /// One that is already in Unity's space.
    pub fn new(vertices: Vec<Vertex>, sub_meshes: Vec<Vec<[u32; 3]>>) -> Self {
        Self {
            vertices,
            further_uvs: FurtherUvs::default(),
            sub_meshes,
            to_unity: Mat4::IDENTITY,
            smoothing_angle: 60.0,
            skin: Skin::default(),
            notes: Vec::new(),
            known_bounds: OnceCell::new(),
        }
    }

    pub fn bounds(&self) -> Bounds {
        let positions = self.vertices.iter().map(|it| self.to_unity.transform_point3(it.position));
        *self.known_bounds.get_or_init(|| Bounds::around(positions))
    }

    pub fn has_tangents(&self) -> bool {
        self.vertices.iter().any(|vertex| vertex.tangent.truncate() != Vec3::ZERO)
    }

    /// An empty sub-mesh gets a triangle with no area, so that those after it keep their materials.
    pub fn into_mesh(mut self) -> Result<Mesh, Fault> {
        let mut triangles = Vec::new();
        let mut numbers = SubMeshes::default();
        let used = self.sub_meshes.iter().flatten().next().map_or(0, |triangle| triangle[0]);
        self.sub_meshes.truncate(MOST_SUB_MESHES);
        for (number, sub_mesh) in self.sub_meshes.iter().enumerate() {
            triangles.extend(sub_mesh);
            triangles.extend(sub_mesh.is_empty().then_some([used; 3]));
            numbers.assign_up_to(triangles.len(), number);
        }
        let mut builder = Builder::with_smoothing_angle(self.smoothing_angle);
        builder.add(self.vertices, self.further_uvs, &triangles, MIRROR_X * self.to_unity)?;
        builder.finish(numbers)
    }
}
