//! What shaders are told about a light, where both pipelines tell it the same way.

use glam::{Mat4, Vec3, Vec4, vec4};

use crate::frame::model::{Binding, Frame, LightTable, Uniforms, decode_srgb, shader_color};
use crate::scene::{ColorSpace, Light, LightKind, Settings};

/// The falloff that Unity uses away from the falloff texture: it never quite reaches 0.
pub fn vertex_falloff(light: &Light, point: Vec3) -> f32 {
    match light.kind {
        LightKind::Directional => 1.0,
        LightKind::Point | LightKind::Spot => {
            1.0 / (1.0 + 25.0 * light.position.distance_squared(point) / light.range.powi(2))
        }
    }
}

pub fn color(light: &Light, settings: &Settings) -> Vec4 {
    match settings.linear_intensity {
        true => with_linear_intensity(light, settings),
        false => shader_color(light.color * light.intensity, settings),
    }
}

/// The intensity is applied after the colour is decoded, as URP always does.
pub fn with_linear_intensity(light: &Light, settings: &Settings) -> Vec4 {
    shader_color(light.color, settings) * light.intensity
}

/// A direction toward the light with w = 0, or its position with w = 1.
pub fn position(light: &Light) -> Vec4 {
    match light.kind {
        LightKind::Directional => (light.rotation * Vec3::NEG_Z).extend(0.0),
        LightKind::Point | LightKind::Spot => light.position.extend(1.0),
    }
}

pub fn add_pixel_light(values: &mut Uniforms, light: &Light, settings: &Settings) {
    values.vector("_WorldSpaceLightPos0", position(light));
    values.vector("_LightColor0", color(light, settings));
    values.vector("_LightColor", color(light, settings));
    values.vector("_LightPositionRange", light.position.extend(1.0 / light.range));

    let to_light = Mat4::from_scale_rotation_translation(
        Vec3::splat(light.range),
        light.rotation,
        light.position,
    )
    .inverse();
    match light.kind {
        LightKind::Directional => {}
        LightKind::Point => {
            values.matrix("unity_WorldToLight", to_light);
            values.texture("_LightTexture0", Binding::Table(LightTable::Falloff));
        }
        LightKind::Spot => {
            // w is the width of the cone at that distance, so xy / w spans the cookie.
            let width = 2.0 * (light.spot_angle.to_radians() / 2.0).tan();
            let cone = Mat4::from_cols(Vec4::X, Vec4::Y, vec4(0.0, 0.0, 1.0, width), Vec4::ZERO);
            values.matrix("unity_WorldToLight", cone * to_light);
            values.texture("_LightTexture0", Binding::Table(LightTable::SpotCookie));
            values.texture("_LightTextureB0", Binding::Table(LightTable::Falloff));
        }
    }
}

/// Ambient light, plus each of `lights` as it arrives at one point.
pub fn add_harmonics(values: &mut Uniforms, lights: &[&Light], at: Vec3, frame: &Frame) {
    let settings = &frame.scene.settings;
    // The coefficients are linear in either colour space: ShadeSH9 encodes its sum in a gamma one.
    let linear = |color: Vec4| match settings.color_space {
        ColorSpace::Gamma => color.truncate().map(decode_srgb),
        ColorSpace::Linear => color.truncate(),
    };
    let mut harmonics = frame.ambient;
    for light in lights {
        let place = position(light);
        let toward = (place.truncate() - at * place.w).normalize_or_zero();
        // Up to second order a light's cosine peaks at 17/16, so it is scaled to peak at 1.
        let color = linear(color(light, settings) * vertex_falloff(light, at)) * 16.0 / 17.0;
        harmonics.add(toward, color);
    }
    harmonics.set_in(values);
}
