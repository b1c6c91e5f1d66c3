//! Writes a mesh as the binary glTF that a scene reads it back from.

use glam::{Vec2, Vec3, Vec4};
use serde_json::{Map, Value, json};

use crate::scene::import::KEPT_TANGENT;
use crate::scene::{Bounds, Mesh, Vertex};

const FLOAT: u32 = 5126;
const UNSIGNED_SHORT: u32 = 5123;
const UNSIGNED_INT: u32 = 5125;

/// The numbers of a file, with one view and one accessor for each run of them.
#[derive(Default)]
struct Buffer {
    bytes: Vec<u8>,
    views: Vec<Value>,
    accessors: Vec<Value>,
}

/// Each sub-mesh is a primitive. Tangents are written only if they are not those that the UVs give.
pub fn write(mesh: &Mesh, with_tangents: bool) -> Vec<u8> {
    let mut buffer = Buffer::default();
    let primitives: Vec<_> = match mesh.sub_mesh_count() {
        1 => vec![buffer.primitive(mesh, with_tangents)],
        count => (0..count).map(|at| buffer.primitive(&mesh.sub_mesh(at), with_tangents)).collect(),
    };
    let document = json!({
        "asset": { "version": "2.0" },
        "scene": 0,
        "scenes": [{ "nodes": [0] }],
        "nodes": [{ "mesh": 0 }],
        "meshes": [{ "primitives": primitives }],
        "accessors": buffer.accessors,
        "bufferViews": buffer.views,
        "buffers": [{ "byteLength": buffer.bytes.len() }],
    });
    let mut text = document.to_string().into_bytes();
    text.resize(text.len().next_multiple_of(4), b' ');
    let word = |number: usize| (number as u32).to_le_bytes();
    let headers = 12 + 2 * 8;
    let length = word(headers + text.len() + buffer.bytes.len());
    let parts: [&[u8]; 9] = [
        b"glTF",
        &word(2),
        &length,
        &word(text.len()),
        b"JSON",
        &text,
        &word(buffer.bytes.len()),
        b"BIN\0",
        &buffer.bytes,
    ];
    parts.concat()
}

/// glTF is right-handed, and its UVs start at the top.
fn mirrored(vector: Vec3) -> Vec3 {
    vector.with_x(-vector.x)
}

fn flipped(uv: Vec2) -> [f32; 2] {
    [uv.x, 1.0 - uv.y]
}

impl Buffer {
    fn primitive(&mut self, mesh: &Mesh, with_tangents: bool) -> Value {
        let all = mesh.vertices.iter();
        let positions = all.clone().map(|vertex| mirrored(vertex.position));
        let place = self.floats(positions.clone().map(Into::<[f32; 3]>::into));
        let Bounds { min, max } = Bounds::around(positions);
        self.accessors[place]["min"] = json!(min.to_array());
        self.accessors[place]["max"] = json!(max.to_array());
        let mut attributes = Map::new();
        let mut name = |name: &str, place: usize| attributes.insert(name.into(), place.into());
        name("POSITION", place);
        name("NORMAL", self.floats(all.clone().map(|vertex| mirrored(vertex.normal).to_array())));
        if all.clone().any(|vertex| vertex.uv != Vec2::ZERO) {
            name("TEXCOORD_0", self.floats(all.clone().map(|vertex| flipped(vertex.uv))));
        }
        for (set, uvs) in (1..).zip(mesh.further_uvs()).filter(|(_, uvs)| !uvs.is_empty()) {
            name(&format!("TEXCOORD_{set}"), self.floats(uvs.iter().copied().map(flipped)));
        }
        if all.clone().any(|vertex| vertex.color != Vec4::ONE) {
            name("COLOR_0", self.floats(all.clone().map(|vertex| vertex.color.to_array())));
        }
        if with_tangents {
            let tangent =
                |it: &Vertex| mirrored(it.tangent.truncate()).extend(-it.tangent.w).to_array();
            name(KEPT_TANGENT, self.floats(all.map(tangent)));
        }
        json!({ "attributes": attributes, "indices": self.indices(mesh) })
    }

    fn indices(&mut self, mesh: &Mesh) -> usize {
        let indices = mesh.triangles.iter().flat_map(|&[a, b, c]| [a, c, b]);
        let count = 3 * mesh.triangles.len();
        match mesh.vertices.len() < u16::MAX.into() {
            true => self.add(
                indices.flat_map(|it| (it as u16).to_le_bytes()),
                count,
                UNSIGNED_SHORT,
                "SCALAR",
            ),
            false => self.add(indices.flat_map(u32::to_le_bytes), count, UNSIGNED_INT, "SCALAR"),
        }
    }

    fn floats<const N: usize>(&mut self, values: impl ExactSizeIterator<Item = [f32; N]>) -> usize {
        let count = values.len();
        self.add(values.flatten().flat_map(f32::to_le_bytes), count, FLOAT, &format!("VEC{N}"))
    }

    /// Gives the accessor's place.
    fn add(
        &mut self,
        bytes: impl Iterator<Item = u8>,
        count: usize,
        component: u32,
        shape: &str,
    ) -> usize {
        let start = self.bytes.len();
        let place = self.views.len();
        self.bytes.extend(bytes);
        self.views.push(
            json!({ "buffer": 0, "byteOffset": start, "byteLength": self.bytes.len() - start }),
        );
        self.accessors.push(json!({ "bufferView": place, "componentType": component, "count": count, "type": shape }));
        self.bytes.resize(self.bytes.len().next_multiple_of(4), 0);
        place
    }
}
