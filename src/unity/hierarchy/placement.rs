//! Reads a transform, and gives its values as a scene file should have them.

use glam::{DQuat, DVec3, EulerRot, Mat3A, Quat, Vec3, Vec4};

use crate::scene::literal::{number, rounded};
use crate::unity::yaml::{Node, UnityObject};

/// Anything nearer to zero, in world units, is noise.
const SMALLEST_OFFSET: f32 = 1e-6;
/// How far a scale or a quaternion may move so that it reads as round: two steps of an `f32`.
const ROUNDING_ERROR: f64 = 2.5e-7;
/// The length in the world of an axis that Unity has flattened. An inverse matrix is still sound.
const FLAT: f32 = 1e-5;
/// An axis that is shorter than this in the world counts as flattened.
const SHORTEST: f32 = 1e-9;

/// Each number has its own default, since an override may give just one.
fn numbers<const N: usize>(node: &Node, mut defaults: [f32; N]) -> [f32; N] {
    for (number, key) in defaults.iter_mut().zip(["x", "y", "z", "w"]) {
        *number = node[key].number().unwrap_or(*number);
    }
    defaults
}

/// A transform's values, in its parent's space.
#[derive(Clone, Copy)]
pub struct Local {
    pub position: Vec3,
    pub rotation: Quat,
    pub scale: Vec3,
}

impl Local {
    pub fn read(transform: &UnityObject) -> Self {
        let rotation = Vec4::from(numbers(&transform["m_LocalRotation"], [0.0, 0.0, 0.0, 1.0]));
        Self {
            position: numbers(&transform["m_LocalPosition"], [0.0; 3]).into(),
            rotation: rotation.try_normalize().map_or(Quat::IDENTITY, Quat::from_vec4),
            scale: numbers(&transform["m_LocalScale"], [1.0; 3]).into(),
        }
    }
}

/// A scale that leaves each axis some length in the world. `axes` are the axes before it applies.
pub fn invertible(scale: Vec3, axes: Mat3A) -> Vec3 {
    Vec3::from_array([0, 1, 2].map(|axis| {
        let length = axes.col(axis).length();
        let is_flat = scale[axis].abs() * length < SHORTEST && length.is_normal();
        if is_flat { FLAT / length } else { scale[axis] }
    }))
}

/// `axes` are those of the space that the position is in.
pub fn tidy_position(position: Vec3, axes: Mat3A) -> Vec3 {
    Vec3::from_array([0, 1, 2].map(|axis| {
        let is_noise = position[axis].abs() * axes.col(axis).length().max(1.0) < SMALLEST_OFFSET;
        if is_noise { 0.0 } else { position[axis] }
    }))
}

/// Makes 0.99999994 the 1 that it was before Unity gave the object a new parent.
pub fn tidy_scale(scale: f32) -> f32 {
    let round = number(&rounded(scale)).unwrap_or(scale);
    if f64::from(round / scale - 1.0).abs() < ROUNDING_ERROR { round } else { scale }
}

/// A rotation as a scene file has it: degrees about Z, then X, then Y. They have as few decimals
/// as give the same quaternion, so an angle that was typed into Unity comes back as it was typed.
pub fn euler(rotation: Quat) -> Vec3 {
    let rotation = rotation.as_dquat().normalize();
    let (y, x, z) = rotation.to_euler(EulerRot::YXZ);
    let exact = DVec3::new(x, y, z).map(f64::to_degrees);
    // Facing straight up or down, Y and Z turn about one axis, and noise shares the turn out.
    let turn = (exact.y - exact.z * x.signum() + 180.0).rem_euclid(360.0) - 180.0;
    let upright = DVec3::new(90.0_f64.copysign(x), turn, 0.0);
    let is_same = |degrees: &DVec3| {
        let [x, y, z] = degrees.to_array().map(f64::to_radians);
        let other = DQuat::from_euler(EulerRot::YXZ, y, x, z);
        [other, -other].iter().any(|it| it.abs_diff_eq(rotation, ROUNDING_ERROR))
    };
    let rounded =
        |angles: DVec3| [1.0, 1e1, 1e2, 1e3, 1e4, 1e5].map(|it| (angles * it).round() / it);
    let round = [upright, exact].into_iter().flat_map(rounded).find(is_same);
    round.unwrap_or(exact).as_vec3() + 0.0
}
