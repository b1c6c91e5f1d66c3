//! A camera's projection.

use glam::{Vec2, vec2};

use super::setup::Camera;
use super::source::{beyond, within};
use crate::base::toml_reader::FARTHEST;
use crate::scene::schema::camera;
use crate::unity::output::{Entry, Output};
use crate::unity::text::view::CameraNote;

/// `m_projectionMatrixMode` with Physical Camera on.
const PHYSICAL: i64 = 2;
const NARROWEST: f32 = 0.001;
const WIDEST: f32 = 179.0;

/// `aspect` is that of the picture which the camera draws.
pub fn fill(entry: &mut Entry, it: &Camera, aspect: f32, output: &mut Output) {
    let source = &it.component;
    let is_orthographic = source["orthographic"].flag() == Some(true);
    let size = source["orthographic size"].number().unwrap_or(5.0);
    let size_field = if is_orthographic { "orthographic size" } else { "orthographic" };
    source.carry(entry, camera::ORTHOGRAPHIC_SIZE, size_field, |_| {
        is_orthographic.then_some(size.abs().clamp(1e-5, FARTHEST))
    });
    if is_orthographic && size <= 0.0 {
        output.stand_in(&it.owner.name, CameraNote::Size { size });
    }
    if !is_orthographic && source["m_projectionMatrixMode"].integer() == Some(PHYSICAL) {
        let fov = physical_fov(it, aspect, output);
        source.carry(entry, camera::FOV, "m_FocalLength", |_| fov.clamp(NARROWEST, WIDEST));
    } else {
        source.carry(entry, camera::FOV, "field of view", within(60.0, NARROWEST, WIDEST));
    }
    let least = if is_orthographic { -FARTHEST } else { 1e-5 };
    let near = within(0.3, least, FARTHEST)(&source["near clip plane"]);
    source.carry(entry, camera::NEAR, "near clip plane", |_| near);
    let far = within(1000.0, least, FARTHEST);
    source.carry(entry, camera::FAR, "far clip plane", |field| beyond(near, far(field)));
}

/// Gate Fit chooses which of the sensor's sides spans the picture.
fn physical_fov(it: &Camera, aspect: f32, output: &mut Output) -> f32 {
    let source = &it.component;
    let sensor = source["m_SensorSize"].vec2().unwrap_or(vec2(36.0, 24.0));
    let (vertical, horizontal) = (sensor.y, sensor.x / aspect);
    let height = match source["m_GateFitMode"].integer() {
        Some(0) => {
            output.stand_in(&it.owner.name, CameraNote::NoGateFit);
            vertical
        }
        Some(1) => vertical,
        Some(3) => vertical.min(horizontal),
        Some(4) => vertical.max(horizontal),
        _ => horizontal,
    };
    if source["m_LensShift"].vec2().is_some_and(|shift| shift != Vec2::ZERO) {
        output.left_out(&it.owner.name, CameraNote::LensShift);
    }
    let focal_length = within(50.0, 0.1, FARTHEST)(&source["m_FocalLength"]);
    2.0 * (height / 2.0 / focal_length).atan().to_degrees()
}
