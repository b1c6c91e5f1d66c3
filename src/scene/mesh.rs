//! Triangle meshes, in Unity's conventions: left-handed, and clockwise triangles face the viewer.

use glam::{Vec2, Vec3, Vec4};
use strum::{EnumString, VariantNames};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Vertex {
    pub position: Vec3,
    pub normal: Vec3,
    pub tangent: Vec4,
    /// (0, 0) is the bottom left of an image.
    pub uv: Vec2,
    pub color: Vec4,
}

impl Vertex {
    /// A white vertex. [`Mesh::new`] works out its tangent.
    pub fn new(position: Vec3, normal: Vec3, uv: Vec2) -> Self {
        Self { position, normal, tangent: Vec4::ZERO, uv, color: Vec4::ONE }
    }
}

/// An axis-aligned box.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Bounds {
    pub min: Vec3,
    pub max: Vec3,
}

impl Bounds {
    pub fn around(points: impl IntoIterator<Item = Vec3>) -> Self {
        points
            .into_iter()
            .map(|point| Self { min: point, max: point })
            .reduce(|a, b| Self { min: a.min.min(b.min), max: a.max.max(b.max) })
            .unwrap_or_default()
    }

    pub fn centre(&self) -> Vec3 {
        (self.min + self.max) / 2.0
    }

    pub fn corners(&self) -> [Vec3; 8] {
        std::array::from_fn(|i| {
            Vec3::select(glam::BVec3::new(i & 1 != 0, i & 2 != 0, i & 4 != 0), self.max, self.min)
        })
    }

    pub fn nearest_point(&self, to: Vec3) -> Vec3 {
        to.max(self.min).min(self.max)
    }
}

/// How many materials an object may have, and so how many sub-meshes can be drawn apart.
pub const MOST_SUB_MESHES: usize = 128;

/// The UV sets from `TEXCOORD1` to `TEXCOORD7`, each with a UV for every vertex or else empty.
pub type FurtherUvs = [Vec<Vec2>; 7];

/// What a vertex input reads from a UV set that the mesh lacks. Unity's manual does not say.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum MissingUvs {
    Zero,
    /// The last set before it that the mesh has.
    Last,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Mesh {
    pub vertices: Vec<Vertex>,
    pub triangles: Vec<[u32; 3]>,
    further_uvs: FurtherUvs,
    /// Whether `TEXCOORD0` has the three numbers of the position, as on a skybox's mesh.
    pub has_position_as_uv: bool,
    /// A sub-mesh keeps the bounds of the whole, by which Unity sorts and lights a renderer.
    pub bounds: Bounds,
    /// The sub-mesh of each triangle, numbered in order of first use. Empty if there is only one.
    sub_mesh_of: Vec<u32>,
    sub_mesh_count: usize,
}

impl Mesh {
    /// A mesh that was imported without UVs has the same at every vertex.
    pub fn has_uvs(&self) -> bool {
        self.vertices.windows(2).any(|pair| pair[0].uv != pair[1].uv)
    }

    /// Every index must name a vertex. Vertices with a zero tangent get one from their UVs.
    pub fn new(mut vertices: Vec<Vertex>, triangles: Vec<[u32; 3]>) -> Self {
        let mut along = vec![(Vec3::ZERO, Vec3::ZERO); vertices.len()];
        for triangle in &triangles {
            let [a, b, c] = triangle.map(|index| vertices[index as usize]);
            let edge1 = b.position - a.position;
            let edge2 = c.position - a.position;
            let uv1 = b.uv - a.uv;
            let uv2 = c.uv - a.uv;
            let sign = uv1.perp_dot(uv2).signum();
            for index in triangle {
                along[*index as usize].0 += (edge1 * uv2.y - edge2 * uv1.y) * sign;
                along[*index as usize].1 += (edge2 * uv1.x - edge1 * uv2.x) * sign;
            }
        }
        for (vertex, (u, v)) in vertices.iter_mut().zip(along) {
            if vertex.tangent == Vec4::ZERO {
                let tangent = (u - vertex.normal * vertex.normal.dot(u)).normalize_or(Vec3::X);
                vertex.tangent = tangent.extend(vertex.normal.cross(tangent).dot(v).signum());
            }
        }
        let bounds = Bounds::around(vertices.iter().map(|vertex| vertex.position));
        Self {
            vertices,
            triangles,
            further_uvs: FurtherUvs::default(),
            has_position_as_uv: false,
            bounds,
            sub_mesh_of: Vec::new(),
            sub_mesh_count: 1,
        }
    }

    pub(super) fn with_further_uvs(self, further_uvs: FurtherUvs) -> Self {
        Self { further_uvs, ..self }
    }

    pub fn further_uvs(&self) -> &FurtherUvs {
        &self.further_uvs
    }

    /// The set that an input for `TEXCOORD{wanted}` is given. `None` gives zeros.
    pub fn uv_set_for(&self, wanted: u8, missing: MissingUvs) -> Option<u8> {
        let exists = |set: &u8| *set == 0 || !self.further_uvs[usize::from(set - 1)].is_empty();
        match missing {
            MissingUvs::Zero => Some(wanted).filter(exists),
            MissingUvs::Last => (0..=wanted).rfind(exists),
        }
    }

    /// A vertex's UV in a set that the mesh has.
    pub fn uv(&self, set: u8, vertex: usize) -> Vec2 {
        match set {
            0 => self.vertices[vertex].uv,
            _ => self.further_uvs[usize::from(set - 1)][vertex],
        }
    }

    /// Assigns each triangle to a sub-mesh. No number may be skipped.
    pub(super) fn with_sub_meshes(self, sub_mesh_of: Vec<u32>) -> Self {
        match sub_mesh_of.iter().max() {
            Some(&last @ 1..) => Self { sub_mesh_of, sub_mesh_count: last as usize + 1, ..self },
            _ => self,
        }
    }

    pub fn sub_mesh_count(&self) -> usize {
        self.sub_mesh_count
    }

    pub fn sub_mesh_of(&self, triangle: usize) -> usize {
        self.sub_mesh_of.get(triangle).map_or(0, |number| *number as usize)
    }

    /// One sub-mesh as a mesh by itself, with only the vertices that it uses.
    pub fn sub_mesh(&self, number: usize) -> Self {
        let mut kept = Vec::new();
        let mut new_index = ahash::HashMap::default();
        let mut keep = |old: u32| {
            *new_index.entry(old).or_insert_with(|| {
                kept.push(old as usize);
                kept.len() as u32 - 1
            })
        };
        let numbered = self.triangles.iter().zip(&self.sub_mesh_of);
        let chosen = numbered.filter(|(_, sub_mesh)| **sub_mesh as usize == number);
        let triangles = chosen.map(|(triangle, _)| triangle.map(&mut keep)).collect();
        Self {
            vertices: kept.iter().map(|old| self.vertices[*old]).collect(),
            triangles,
            further_uvs: picked_uvs(&self.further_uvs, kept.iter().copied()),
            has_position_as_uv: self.has_position_as_uv,
            bounds: self.bounds,
            sub_mesh_of: Vec::new(),
            sub_mesh_count: 1,
        }
    }

    /// The memory that its vertices and triangles take.
    pub(super) fn bytes(&self) -> usize {
        let uvs: usize = self.further_uvs.iter().map(|set| size_of_val(&set[..])).sum();
        size_of_val(&self.vertices[..]) + size_of_val(&self.triangles[..]) + uvs
    }
}

/// The same sets for a new list of vertices, each given by its index in the old.
pub(super) fn picked_uvs(
    sets: &FurtherUvs,
    vertices: impl Iterator<Item = usize> + Clone,
) -> FurtherUvs {
    sets.each_ref().map(|set| match set.is_empty() {
        true => Vec::new(),
        false => vertices.clone().map(|vertex| set[vertex]).collect(),
    })
}
