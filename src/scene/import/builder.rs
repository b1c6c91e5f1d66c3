//! Gathers the right-handed parts of a file into one left-handed mesh.

use std::hash::Hash;
use std::iter::successors;

use ahash::{HashMap, HashMapExt};
use glam::{Mat3, Mat4, Vec2, Vec3, Vec4};

use super::Fault;
use crate::scene::text::{Damage, Limit};
use crate::scene::{FurtherUvs, Mesh, Vertex, picked_uvs};

const MOST_TRIANGLES: usize = 500_000;

/// The cosine of 60°, the smoothing angle of Unity's importer.
const SMOOTH_ABOVE: f32 = 0.5;

/// How many of a point's latest creases a face is compared with. At 60° a point has at most 12, but
/// at a small angle it can have one for every face.
const MOST_CREASES: usize = 64;

#[derive(Default)]
pub struct Builder {
    /// The cosine of another smoothing angle.
    smooth_above: Option<f32>,
    vertices: Vec<Vertex>,
    further_uvs: FurtherUvs,
    triangles: Vec<[u32; 3]>,
}

/// Sorts triangles into sub-meshes, one for each different material `M` in order of first use.
pub struct SubMeshes<M> {
    numbers: HashMap<M, u32>,
    of_triangles: Vec<u32>,
}

// Deriving it would ask for `M: Default`.
impl<M> Default for SubMeshes<M> {
    fn default() -> Self {
        Self { numbers: HashMap::new(), of_triangles: Vec::new() }
    }
}

impl<M: Hash + Eq> SubMeshes<M> {
    /// Gives a material to the triangles that have come since the last call. `total` counts all.
    pub fn assign_up_to(&mut self, total: usize, material: M) {
        if total > self.of_triangles.len() {
            let next = self.numbers.len() as u32;
            self.of_triangles.resize(total, *self.numbers.entry(material).or_insert(next));
        }
    }
}

/// Refuses more vertices, or corners of triangles, than a mesh may have.
pub fn within_limit(count: usize) -> Result<(), Limit> {
    if count > 3 * MOST_TRIANGLES { Err(Limit::MeshSize { most: MOST_TRIANGLES }) } else { Ok(()) }
}

impl Builder {
    /// Where normals are worked out, faces that meet at more than this angle form a crease.
    pub fn with_smoothing_angle(degrees: f32) -> Self {
        Self { smooth_above: Some(degrees.to_radians().cos()), ..Self::default() }
    }

    /// Adds a part whose front faces run counter-clockwise. A zero normal is one to be worked out.
    pub fn add(
        &mut self,
        vertices: Vec<Vertex>,
        further_uvs: FurtherUvs,
        triangles: &[[u32; 3]],
        placement: Mat4,
    ) -> Result<(), Fault> {
        within_limit(self.vertices.len() + vertices.len())?;
        within_limit(3 * (self.triangles.len() + triangles.len()))?;
        let count = vertices.len();
        if let Some(&index) =
            triangles.as_flattened().iter().find(|index| **index as usize >= count)
        {
            return Err(Damage::Index { index, count }.into());
        }
        let to_unity = Mat4::from_scale(Vec3::new(-1.0, 1.0, 1.0)) * placement;
        let for_normals = Mat3::from_mat4(to_unity).inverse().transpose();
        // Any mirroring reverses the winding, so a mirrored node undoes the change of hand.
        let mirrored = to_unity.determinant() < 0.0;
        let first = self.vertices.len() as u32;
        let wound = triangles.iter().map(|&[a, b, c]| if mirrored { [a, c, b] } else { [a, b, c] });
        self.triangles.extend(wound.map(|triangle| triangle.map(|index| first + index)));
        self.vertices.reserve(count);
        for vertex in vertices {
            let position = to_unity.transform_point3(vertex.position);
            if !(position.is_finite() && vertex.uv.is_finite() && vertex.color.is_finite()) {
                return Err(Damage::NotFinite.into());
            }
            let tangent = to_unity.transform_vector3(vertex.tangent.truncate()).try_normalize();
            let hand = if (vertex.tangent.w < 0.0) == mirrored { 1.0 } else { -1.0 };
            self.vertices.push(Vertex {
                tangent: tangent.map_or(Vec4::ZERO, |tangent| tangent.extend(hand)),
                position,
                normal: (for_normals * vertex.normal).normalize_or_zero(),
                ..vertex
            });
        }
        // Where only some parts have a set, the others have zeros in it.
        for (all, added) in self.further_uvs.iter_mut().zip(further_uvs) {
            if !added.iter().all(|uv| uv.is_finite()) {
                return Err(Damage::NotFinite.into());
            }
            if !(all.is_empty() && added.is_empty()) {
                all.resize(first as usize, Vec2::ZERO);
                all.extend(added);
                all.resize(self.vertices.len(), Vec2::ZERO);
            }
        }
        Ok(())
    }

    pub fn triangle_count(&self) -> usize {
        self.triangles.len()
    }

    pub fn finish<M>(mut self, sub_meshes: SubMeshes<M>) -> Result<Mesh, Fault> {
        if self.triangles.is_empty() {
            return Err(Damage::NoTriangles.into());
        }
        if self.vertices.iter().any(|vertex| vertex.normal == Vec3::ZERO) {
            self.supply_normals();
        }
        let mesh = Mesh::new(self.vertices, self.triangles).with_further_uvs(self.further_uvs);
        Ok(mesh.with_sub_meshes(sub_meshes.of_triangles))
    }

    /// Faces that meet at a point share a normal there unless they form a crease, where the vertex
    /// is split. Vertices that no triangle uses are dropped.
    fn supply_normals(&mut self) {
        // A point has few groups and a vertex few copies, so each is a chain back from the latest.
        struct Group {
            first: Vec3,
            sum: Vec3,
            earlier: Option<u32>,
        }
        struct Split {
            vertex: u32,
            group: Option<u32>,
            earlier: Option<u32>,
        }
        let smooth_above = self.smooth_above.unwrap_or(SMOOTH_ABOVE);
        let count = self.vertices.len();
        let mut groups = Vec::<Group>::new();
        let mut splits = Vec::<Split>::with_capacity(count);
        let mut latest_group: HashMap<[u32; 3], Option<u32>> = HashMap::with_capacity(count);
        let mut latest_split = vec![None; count];
        for triangle in &mut self.triangles {
            let [a, b, c] = triangle.map(|index| self.vertices[index as usize].position);
            let face = (b - a).cross(c - a);
            let facing = face.normalize_or(Vec3::Y);
            for index in triangle {
                let vertex = self.vertices[*index as usize];
                let group = (vertex.normal == Vec3::ZERO).then(|| {
                    // Adding zero makes -0 and 0 the same key.
                    let place = (vertex.position + 0.0).to_array().map(f32::to_bits);
                    let latest = latest_group.entry(place).or_default();
                    let smooth = successors(*latest, |at| groups[*at as usize].earlier)
                        .take(MOST_CREASES)
                        .filter(|at| groups[*at as usize].first.dot(facing) > smooth_above)
                        .last();
                    let group = smooth.unwrap_or_else(|| {
                        groups.push(Group { first: facing, sum: Vec3::ZERO, earlier: *latest });
                        *latest.insert(groups.len() as u32 - 1)
                    });
                    groups[group as usize].sum += face;
                    group
                });
                let latest = &mut latest_split[*index as usize];
                let known = successors(*latest, |at| splits[*at as usize].earlier)
                    .take(MOST_CREASES)
                    .find(|at| splits[*at as usize].group == group);
                *index = known.unwrap_or_else(|| {
                    splits.push(Split { vertex: *index, group, earlier: *latest });
                    *latest.insert(splits.len() as u32 - 1)
                });
            }
        }
        let normal = |group: u32| {
            let Group { first, sum, .. } = groups[group as usize];
            sum.normalize_or(first)
        };
        let with_normal = |split: &Split| {
            let vertex = self.vertices[split.vertex as usize];
            Vertex { normal: split.group.map_or(vertex.normal, normal), ..vertex }
        };
        self.vertices = splits.iter().map(with_normal).collect();
        self.further_uvs =
            picked_uvs(&self.further_uvs, splits.iter().map(|split| split.vertex as usize));
    }
}
