//! A mesh that is written in YAML, in a file of its own or within a scene or a prefab.

use glam::{Mat4, Vec2, Vec3, Vec4, Vec4Swizzles};

use super::vertex_data::{Attribute, VertexData, hex};
use crate::scene::import::builder::within_limit;
use crate::scene::{MOST_SUB_MESHES, Vertex};
use crate::unity::models::geometry::{Bone, Geometry, Skin};
use crate::unity::text::models::{MeshFault, MeshNote};
use crate::unity::yaml::{Node, UnityObject};

/// Unity's `MeshTopology`. The others are lines and points.
const TRIANGLES: i64 = 0;
const QUADS: i64 = 2;

pub fn read(mesh: &UnityObject) -> Result<Geometry, MeshFault> {
    let path = || mesh.file.clone();
    let damaged = |field| MeshFault::Field { path: path(), field };
    if mesh["m_CompressedMesh"]["m_Vertices"]["m_NumItems"].flag() == Some(true) {
        return Err(MeshFault::Compressed { path: path() });
    }
    let version = mesh["serializedVersion"].integer().unwrap_or(i64::MAX);
    let data =
        VertexData::read(&mesh["m_VertexData"], version).ok_or_else(|| damaged("m_VertexData"))?;
    let indices = Indices::read(mesh).ok_or_else(|| damaged("m_IndexBuffer"))?;
    let listed = mesh["m_SubMeshes"].items();
    let listed = &listed[..listed.len().min(MOST_SUB_MESHES + 1)];
    // Sub-meshes may share their indices, so a small file can ask for many.
    let corners =
        listed.iter().map(|it| whole(it, "indexCount").unwrap_or(0)).fold(0, usize::saturating_add);
    within_limit(corners.max(data.count))
        .map_err(|limit| MeshFault::TooLarge { path: path(), limit })?;
    let sub_meshes = listed.iter().map(|it| indices.triangles(it, data.count));
    let sub_meshes = sub_meshes.collect::<Option<_>>().ok_or_else(|| damaged("m_SubMeshes"))?;
    let has_lines = listed.iter().any(|it| !matches!(topology(it), TRIANGLES | QUADS));
    let uvs = |set| data.values(Attribute::Uv(set));
    let has_long_uvs = (0..8).any(|set| {
        data.dimension(Attribute::Uv(set)) > 2 && uvs(set).any(|uv| uv.zw() != Vec2::ZERO)
    });
    let notes =
        [has_lines.then_some(MeshNote::NotTriangles), has_long_uvs.then_some(MeshNote::LongUvs)];
    Ok(Geometry {
        further_uvs: std::array::from_fn(|at| uvs(at + 1).map(Vec4::xy).collect()),
        skin: skin(mesh, &data),
        notes: notes.into_iter().flatten().collect(),
        ..Geometry::new(vertices(&data), sub_meshes)
    })
}

fn vertices(data: &VertexData) -> Vec<Vertex> {
    let bare = |position: Vec4| Vertex::new(position.xyz(), Vec3::ZERO, Vec2::ZERO);
    let mut vertices: Vec<_> = data.values(Attribute::Position).map(bare).collect();
    let mut fill = |attribute, set: fn(&mut Vertex, Vec4)| {
        vertices
            .iter_mut()
            .zip(data.values(attribute))
            .for_each(|(vertex, value)| set(vertex, value));
    };
    fill(Attribute::Normal, |vertex, normal| vertex.normal = normal.xyz());
    fill(Attribute::Tangent, |vertex, tangent| vertex.tangent = tangent);
    fill(Attribute::Uv(0), |vertex, uv| vertex.uv = uv.xy());
    match data.dimension(Attribute::Color) {
        4 => fill(Attribute::Color, |vertex, color| vertex.color = color),
        _ => fill(Attribute::Color, |vertex, color| vertex.color = color.with_w(1.0)),
    }
    vertices
}

fn whole(node: &Node, field: &str) -> Option<usize> {
    usize::try_from(node[field].integer().unwrap_or(0)).ok()
}

fn topology(sub_mesh: &Node) -> i64 {
    sub_mesh["topology"].integer().unwrap_or(TRIANGLES)
}

struct Indices {
    bytes: Vec<u8>,
    /// In bytes.
    size: usize,
}

impl Indices {
    fn read(mesh: &UnityObject) -> Option<Self> {
        let size = if mesh["m_IndexFormat"].flag() == Some(true) { 4 } else { 2 };
        Some(Self { bytes: hex(&mesh["m_IndexBuffer"])?, size })
    }

    /// `None` if the sub-mesh reaches past the indices or the vertices.
    fn triangles(&self, sub_mesh: &Node, vertices: usize) -> Option<Vec<[u32; 3]>> {
        let length = whole(sub_mesh, "indexCount")?.checked_mul(self.size)?;
        let bytes = self.bytes.get(whole(sub_mesh, "firstByte")?..)?.get(..length)?;
        let base = whole(sub_mesh, "baseVertex")?;
        let index = |bytes: &[u8]| {
            let index = bytes.iter().rev().fold(0, |index, byte| index << 8 | usize::from(*byte));
            Some(base.checked_add(index).filter(|index| *index < vertices)? as u32)
        };
        let indices: Vec<_> = bytes.chunks(self.size).map(index).collect::<Option<_>>()?;
        Some(match topology(sub_mesh) {
            TRIANGLES => indices.as_chunks().0.to_vec(),
            QUADS => indices
                .as_chunks()
                .0
                .iter()
                .flat_map(|&[a, b, c, d]| [[a, b, c], [a, c, d]])
                .collect(),
            _ => Vec::new(),
        })
    }
}

fn skin(mesh: &UnityObject, data: &VertexData) -> Skin {
    let bone = |matrix: &Node| {
        let element = |at: usize| matrix[&*format!("e{}{}", at % 4, at / 4)].number();
        let identity = Mat4::IDENTITY.to_cols_array();
        let elements = std::array::from_fn(|at| element(at).unwrap_or(identity[at]));
        Bone { name: None, bind_pose: Mat4::from_cols_array(&elements) }
    };
    // A vertex that has one bone needs no weight.
    let weights = data.values(Attribute::BoneWeights).chain(std::iter::repeat(Vec4::X));
    let in_channels = (data.values(Attribute::BoneIndices).zip(weights))
        .map(|(bones, weights)| std::array::from_fn(|at| (bones[at] as u32, weights[at])));
    // Until Unity 2018.1 the weights are a list of their own.
    let listed = mesh["m_Skin"].items().iter().map(|vertex| {
        let number =
            |field: &str, at: usize| vertex[&*format!("{field}[{at}]")].number().unwrap_or(0.0);
        std::array::from_fn(|at| (number("boneIndex", at) as u32, number("weight", at)))
    });
    Skin::new(
        mesh["m_BindPose"].items().iter().map(bone).collect(),
        in_channels.chain(listed).collect(),
    )
}
