//! The vertices and triangles of one primitive, in the pose that the file gives it at rest.

use glam::{Mat3, Mat4, Vec2, Vec4};

use super::accessors::Accessors;
use super::broken;
use super::schema::{Attributes, Primitive};
use crate::scene::import::{Fault, KEPT_TANGENT};
use crate::scene::{FurtherUvs, Vertex};

const TRIANGLES: usize = 4;
const TRIANGLE_STRIP: usize = 5;
const TRIANGLE_FAN: usize = 6;

pub struct Part<'a> {
    primitive: &'a Primitive,
    accessors: &'a Accessors<'a>,
    pub vertices: Vec<Vertex>,
    pub further_uvs: FurtherUvs,
    pub triangles: Vec<[u32; 3]>,
}

impl<'a> Part<'a> {
    /// `None` for points and lines, and for a primitive without positions, which is to be skipped.
    pub fn read(primitive: &'a Primitive, accessors: &'a Accessors) -> Result<Option<Self>, Fault> {
        let mode = primitive.mode.map_or(TRIANGLES, |mode| mode.0);
        let (TRIANGLES..=TRIANGLE_FAN, Some(positions)) =
            (mode, primitive.attributes.get("POSITION"))
        else {
            return Ok(None);
        };
        let bare = |position: Vec4| Vertex::new(position.truncate(), glam::Vec3::ZERO, Vec2::ZERO);
        let vertices: Vec<_> = accessors.vectors(*positions)?.into_iter().map(bare).collect();
        let indices: Vec<u32> = match primitive.indices {
            Some(indices) => {
                accessors.vectors(indices)?.iter().map(|index| index.x as u32).collect()
            }
            None => (0..vertices.len() as u32).collect(),
        };
        let triangles = assemble(mode, &indices)?;
        let further_uvs = FurtherUvs::default();
        let mut part = Self { primitive, accessors, vertices, further_uvs, triangles };
        let attributes = &primitive.attributes;
        part.apply(attributes, "NORMAL", |vertex, normal| vertex.normal = normal.truncate())?;
        part.apply(attributes, KEPT_TANGENT, |vertex, tangent| vertex.tangent = tangent)?;
        let flipped = |uv: Vec4| Vec2::new(uv.x, 1.0 - uv.y);
        part.apply(attributes, "TEXCOORD_0", |vertex, uv| vertex.uv = flipped(uv))?;
        for index in 0..part.further_uvs.len() {
            let uvs = part.attribute(attributes, &format!("TEXCOORD_{}", index + 1))?;
            part.further_uvs[index] = uvs.into_iter().flatten().map(flipped).collect();
        }
        part.apply(attributes, "COLOR_0", |vertex, color| vertex.color = color)?;
        Ok(Some(part))
    }

    /// Adds each morph target, times its weight.
    pub fn morph(&mut self, weights: &[f32]) -> Result<(), Fault> {
        let targets = self.primitive.targets.iter().zip(weights);
        for (target, weight) in targets.filter(|(_, weight)| **weight != 0.0) {
            self.apply(target, "POSITION", |vertex, by| vertex.position += by.truncate() * weight)?;
            self.apply(target, "NORMAL", |vertex, by| vertex.normal += by.truncate() * weight)?;
        }
        Ok(())
    }

    pub fn has_joints(&self) -> bool {
        self.primitive.attributes.contains_key("JOINTS_0")
    }

    /// Moves each vertex by the weighted mean of its joints' matrices, into the scene's space.
    pub fn skin(&mut self, joints: &[Mat4]) -> Result<(), Fault> {
        let attributes = &self.primitive.attributes;
        let mut sums = vec![Mat4::ZERO; self.vertices.len()];
        for set in 0.. {
            let Some(indices) = self.attribute(attributes, &format!("JOINTS_{set}"))? else {
                break;
            };
            let weights =
                self.attribute(attributes, &format!("WEIGHTS_{set}"))?.ok_or(broken("skins"))?;
            for (sum, (indices, weights)) in sums.iter_mut().zip(indices.iter().zip(weights)) {
                let pairs = indices.to_array().into_iter().zip(weights.to_array());
                for (index, weight) in pairs.filter(|(_, weight)| *weight != 0.0) {
                    *sum += *joints.get(index as usize).ok_or(broken("skins"))? * weight;
                }
            }
        }
        // Each matrix has 1 in its last place, so the sum has the total weight there.
        for (vertex, sum) in
            self.vertices.iter_mut().zip(sums).filter(|(_, sum)| sum.w_axis.w > 0.0)
        {
            let mean = sum / sum.w_axis.w;
            vertex.position = mean.transform_point3(vertex.position);
            vertex.normal = Mat3::from_mat4(mean).inverse().transpose() * vertex.normal;
        }
        Ok(())
    }

    /// One value for each vertex, if there is such an attribute.
    fn attribute(&self, among: &Attributes, name: &str) -> Result<Option<Vec<Vec4>>, Fault> {
        match among.get(name).map(|index| self.accessors.vectors(*index)).transpose()? {
            Some(values) if values.len() != self.vertices.len() => Err(broken("attributes")),
            values => Ok(values),
        }
    }

    fn apply(
        &mut self,
        among: &Attributes,
        name: &str,
        change: impl Fn(&mut Vertex, Vec4),
    ) -> Result<(), Fault> {
        let values = self.attribute(among, name)?.unwrap_or_default();
        self.vertices.iter_mut().zip(values).for_each(|(vertex, value)| change(vertex, value));
        Ok(())
    }
}

fn assemble(mode: usize, indices: &[u32]) -> Result<Vec<[u32; 3]>, Fault> {
    let windows = indices.array_windows();
    Ok(match mode {
        TRIANGLE_STRIP => windows
            .enumerate()
            .map(|(i, &[a, b, c])| if i % 2 == 0 { [a, b, c] } else { [a, c, b] })
            .collect(),
        TRIANGLE_FAN => windows.map(|&[_, b, c]| [b, c, indices[0]]).collect(),
        _ if indices.len().is_multiple_of(3) => indices.as_chunks().0.to_vec(),
        _ => return Err(broken("indices")),
    })
}
