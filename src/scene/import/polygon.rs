//! Cuts a face into triangles, which keep its winding and name its corners by number.

use glam::DVec3;

/// Cutting up a concave face that crosses itself can take a time that grows with the cube of its
/// corners. This bounds the sum of those cubes in a file.
const MOST_CONCAVE_WORK: u64 = 2048_u64.pow(3);

/// Cuts up the faces of one file.
#[derive(Default)]
pub struct Cutter {
    concave_work: u64,
}

impl Cutter {
    /// There must be three or more corners, all finite. `None` once the file is past its limit.
    pub fn triangles(&mut self, corners: &[DVec3]) -> Option<Vec<[usize; 3]>> {
        fan(corners).or_else(|| {
            let work = (corners.len() as u64).saturating_pow(3);
            self.concave_work = self.concave_work.saturating_add(work);
            (self.concave_work <= MOST_CONCAVE_WORK).then(|| clip_ears(corners))
        })
    }
}

/// Each triangle of a fan about the first corner, as twice its area along its normal.
fn fan_areas(corners: &[DVec3]) -> impl Iterator<Item = DVec3> {
    corners[1..].array_windows().map(|[b, c]| (b - corners[0]).cross(c - corners[0]))
}

/// `None` if a triangle of the fan would face backwards, and so reach outside a concave face.
fn fan(corners: &[DVec3]) -> Option<Vec<[usize; 3]>> {
    let normal: DVec3 = fan_areas(corners).sum();
    // Corners in a straight line give slivers that face either way, by rounding alone.
    let sliver = 1e-6 * normal.length_squared();
    let folds_back = fan_areas(corners).any(|area| area.dot(normal) < -sliver);
    (!folds_back).then(|| (2..corners.len()).map(|last| [0, last - 1, last]).collect())
}

/// Triangulates a face of any shape, which is first laid flat along its average normal.
fn clip_ears(corners: &[DVec3]) -> Vec<[usize; 3]> {
    let normal = fan_areas(corners).sum::<DVec3>().normalize_or(DVec3::Z);
    let (across, up) = normal.any_orthonormal_pair();
    let flat = corners.iter().map(|corner| [corner.dot(across), corner.dot(up)]);
    let mut indices: Vec<usize> = Vec::new();
    earcut::Earcut::new().earcut(flat, &[], &mut indices);
    let wound = |&[a, b, c]: &[usize; 3]| {
        let facing = (corners[b] - corners[a]).cross(corners[c] - corners[a]).dot(normal);
        if facing < 0.0 { [a, c, b] } else { [a, b, c] }
    };
    indices.as_chunks().0.iter().map(wound).collect()
}
