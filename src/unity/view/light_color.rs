//! The colour of a light that is given by its temperature.

use glam::{Mat3, Vec3, Vec4, vec3};

use crate::scene::{decode_srgb, encode_srgb};

/// From CIE XYZ to linear sRGB, by columns (IEC 61966-2-1).
const TO_SRGB: Mat3 = Mat3::from_cols(
    vec3(3.2406, -0.9689, 0.0557),
    vec3(-1.5372, 1.8758, -0.2040),
    vec3(-0.4986, 0.0415, 1.0570),
);

/// A black body's light through a filter, both in sRGB.
pub fn filtered(filter: Vec4, kelvin: f32) -> Vec4 {
    (filter.truncate().map(decode_srgb) * black_body(kelvin)).map(encode_srgb).extend(1.0)
}

/// In linear sRGB, with its brightest channel at 1. The chromaticity is Krystek's fit of the
/// Planckian locus (Color Research and Application, 1985). Unity does not publish its own.
fn black_body(kelvin: f32) -> Vec3 {
    let t = kelvin.clamp(1000.0, 20000.0);
    let u = (0.860_117_8 + 1.541_182_5e-4 * t + 1.286_412e-7 * t * t)
        / (1.0 + 8.424_202e-4 * t + 7.081_452e-7 * t * t);
    let v = (0.317_398_7 + 4.228_062e-5 * t + 4.204_817e-8 * t * t)
        / (1.0 - 2.897_418e-5 * t + 1.614_560_5e-7 * t * t);
    let color = (TO_SRGB * vec3(3.0 * u, 2.0 * v, 4.0 - u - 10.0 * v)).max(Vec3::ZERO);
    color / color.max_element()
}
