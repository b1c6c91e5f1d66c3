//! Moves a skinned mesh's vertices to where the scene's bones hold them.

use ahash::HashMap;
use glam::{Mat3, Mat4};

use crate::unity::hierarchy::{GameObject, Hierarchy};
use crate::unity::models::geometry::{Bone, Geometry};
use crate::unity::text::models::MeshNote;
use crate::unity::yaml::UnityObject;

/// Poses that differ by less are the same. It is a share of the mesh's size, and well above the
/// rounding along a chain of bones.
const TOLERANCE: f32 = 1e-4;

pub struct Pose {
    /// For each bone, how it moves a vertex within the space of Unity's mesh.
    moves: Vec<Mat4>,
    /// How far the mesh reaches from its origin.
    reach: f32,
}

impl Pose {
    /// `None` if the bones hold the mesh as it was modelled.
    pub fn of(
        hierarchy: &Hierarchy,
        owner: &GameObject,
        renderer: &UnityObject,
        geometry: &Geometry,
    ) -> Result<Option<Self>, MeshNote> {
        let listed: Vec<_> =
            renderer["m_Bones"].items().iter().map(|it| hierarchy.owner(it)).collect();
        let bones = &geometry.skin.bones;
        let by_name: HashMap<_, _> = listed.iter().flatten().map(|it| (name_of(it), *it)).collect();
        let to_owner = Mat4::from(owner.to_world.inverse());
        let used = &geometry.skin.used;
        // The scene's list is in Unity's order, which may lack the bones that move nothing.
        let moved = |(at, bone): (usize, &Bone)| {
            let in_order = listed.get(at).copied().flatten();
            let name = bone.name.as_deref();
            let named =
                in_order.filter(|it| name_of(it) == name).or_else(|| by_name.get(&name).copied());
            match named
                .filter(|_| name.is_some())
                .or(in_order.filter(|_| listed.len() == bones.len()))
            {
                Some(it) => Some(to_owner * Mat4::from(it.to_world) * bone.bind_pose)
                    .filter(Mat4::is_finite),
                None => (!used.contains(&(at as u32))).then_some(Mat4::IDENTITY),
            }
        };
        let moves: Vec<_> = bones
            .iter()
            .enumerate()
            .map(moved)
            .collect::<Option<_>>()
            .ok_or(MeshNote::LostBones)?;
        let bounds = geometry.bounds();
        let reach = bounds.min.abs().max(bounds.max.abs()).max_element().max(f32::MIN_POSITIVE);
        let pose = Self { moves, reach };
        Ok(pose.key().iter().any(|step| *step != 0).then_some(pose))
    }

    /// How far it is from rest, in steps of the tolerance.
    pub fn key(&self) -> Vec<i64> {
        let steps = |moved: &Mat4| {
            let mut change = *moved - Mat4::IDENTITY;
            change.w_axis /= self.reach;
            change.to_cols_array().map(|number| (number / TOLERANCE).round() as i64)
        };
        self.moves.iter().flat_map(steps).collect()
    }

    /// A vertex that no bone moves stays where it is.
    pub fn apply(&self, geometry: &mut Geometry) {
        let from_unity = geometry.to_unity.inverse();
        let moves: Vec<_> =
            self.moves.iter().map(|it| from_unity * *it * geometry.to_unity).collect();
        for (vertex, weights) in geometry.vertices.iter_mut().zip(&geometry.skin.weights) {
            let weighted = weights
                .iter()
                .filter_map(|(bone, weight)| Some(*moves.get(*bone as usize)? * *weight));
            let sum: Mat4 = weighted.sum();
            // Each matrix has 1 in its last place, so the sum has the total weight there.
            if sum.w_axis.w > 0.0 {
                let mean = sum / sum.w_axis.w;
                let turn = Mat3::from_mat4(mean);
                vertex.position = turn * vertex.position + mean.w_axis.truncate();
                vertex.normal = turn * vertex.normal;
                vertex.tangent = (turn * vertex.tangent.truncate()).extend(vertex.tangent.w);
            }
        }
    }
}

fn name_of(it: &GameObject) -> Option<&str> {
    it.object["m_Name"].text()
}
