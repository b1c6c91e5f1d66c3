//! Where a Shape module starts a particle, and which way it sends it.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3, vec3};

use crate::scene::euler;
use crate::unity::yaml::Node;

/// A position and a direction, from three chances between 0 and 1. The numbers are those of Unity's
/// `ParticleSystemShapeType`. A mesh or a sprite emits from the origin here.
pub fn start(module: &Node, chance: Vec3) -> (Vec3, Vec3) {
    if module["enabled"].flag() == Some(false) {
        return (Vec3::ZERO, Vec3::Z);
    }
    let value =
        |name: &str, default| module[name]["value"].or(&module[name]).number().unwrap_or(default);
    let radius = value("radius", 1.0);
    let hollow = 1.0 - value("radiusThickness", 1.0).clamp(0.0, 1.0);
    let outward = |dimensions: f32| {
        let inner = hollow.powf(dimensions);
        (inner + (1.0 - inner) * chance.y).powf(dimensions.recip())
    };
    let around = Vec2::from_angle(chance.x * value("arc", 360.0).to_radians().min(TAU));
    let on_sphere = |z: f32| (around * (1.0 - z * z).sqrt()).extend(z);
    let radial =
        |direction: Vec3, dimensions| (direction * outward(dimensions) * radius, direction);
    let cone = |length: f32| {
        let across = around * outward(2.0);
        let (sin, cos) = value("angle", 25.0).to_radians().sin_cos();
        let direction = (across * sin).extend(cos).normalize_or(Vec3::Z);
        ((across * radius).extend(0.0) + direction * length * chance.z, direction)
    };
    let (position, direction) = match module["type"].integer().unwrap_or(4) {
        0 | 1 => radial(on_sphere(2.0 * chance.z - 1.0), 3.0),
        2 | 3 => radial(on_sphere(chance.z), 3.0),
        4 | 7 => cone(0.0),
        8 | 9 => cone(value("length", 5.0)),
        5 | 15 | 16 => (chance - 0.5, Vec3::Z),
        10 | 11 => radial(around.extend(0.0), 2.0),
        12 => (vec3((2.0 * chance.x - 1.0) * radius, 0.0, 0.0), Vec3::Y),
        17 => (around.extend(0.0) * radius, around.extend(0.0)),
        18 => ((chance - 0.5).with_z(0.0), Vec3::Z),
        _ => (Vec3::ZERO, on_sphere(2.0 * chance.z - 1.0)),
    };
    let rotation = euler(module["m_Rotation"].vec3().unwrap_or_default());
    let scaled = position * module["m_Scale"].vec3().unwrap_or(Vec3::ONE);
    (module["m_Position"].vec3().unwrap_or_default() + rotation * scaled, rotation * direction)
}
