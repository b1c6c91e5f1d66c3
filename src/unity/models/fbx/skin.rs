//! Which bones move a geometry's points.

use glam::DMat4;

use super::document::Object;
use super::space::Space;
use crate::unity::models::geometry::{Bone, Skin};
use crate::unity::text::models::FbxFault;

/// One bone's part of a skin, by the places of the two in the document.
pub struct Cluster {
    place: usize,
    pub bone: usize,
}

pub fn clusters(geometry: Object) -> Vec<Cluster> {
    let skin = geometry.linked("Deformer").find(|deformer| deformer.subclass() == "Skin");
    // A file can connect one long skin to each of thousands of geometries.
    let is_affordable = |it: &Object| it.document.spend(16 + it.link_count(), "Deformer").is_ok();
    let clusters = skin.filter(is_affordable).into_iter().flat_map(|skin| skin.linked("Deformer"));
    let with_bone =
        |it: Object| Some(Cluster { place: it.place, bone: it.linked("Model").next()?.place });
    clusters.filter(is_affordable).filter_map(with_bone).collect()
}

/// `points` has the point of each vertex, out of `count`. Like Unity, it keeps each one's four
/// strongest bones.
pub fn read(
    node: Object,
    clusters: &[Cluster],
    space: Space,
    count: usize,
    points: &[usize],
) -> Result<Skin, FbxFault> {
    if clusters.is_empty() {
        return Ok(Skin::default());
    }
    let document = node.document;
    let from_unity = space.of_node(node).inverse();
    let mut weights = vec![[(0, 0.0_f32); 4]; count];
    let mut bones = Vec::new();
    for (number, cluster) in (0..).zip(clusters) {
        let numbers = |name| document.numbers(document.object(cluster.place).record, name);
        for (point, weight) in numbers("Indexes")?.into_iter().zip(numbers("Weights")?) {
            let strongest = weights.get_mut(point as usize).into_iter().flatten();
            if let Some(weakest) =
                strongest.min_by(|a, b| a.1.total_cmp(&b.1)).filter(|it| it.1 < weight as f32)
            {
                *weakest = (number, weight as f32);
            }
        }
        let to_bone =
            numbers("Transform")?.first_chunk().map_or(DMat4::IDENTITY, DMat4::from_cols_array);
        let bone = document.object(cluster.bone);
        let bind_pose = (space.of_node(bone) * to_bone * from_unity).as_mat4();
        bones.push(Bone { name: Some(bone.name()), bind_pose });
    }
    Ok(Skin::new(bones, points.iter().map(|point| weights[*point]).collect()))
}
