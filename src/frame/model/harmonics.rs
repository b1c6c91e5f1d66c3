//! Light from all round, as second-order spherical harmonics in the layout that `ShadeSH9` reads.

use glam::{Vec3, Vec4, vec4};

use super::Uniforms;

/// The coefficients are linear in either colour space: `ShadeSH9` encodes its sum in a gamma one.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Harmonics {
    /// For each channel, the factors of the normal's x, y, z and 1.
    linear: [Vec4; 3],
    /// For each channel, those of xy, yz, zz and zx.
    quadratic: [Vec4; 3],
    /// Those of xx − yy.
    last: Vec3,
}

impl Harmonics {
    /// Light that is the same from every side.
    pub fn flat(color: Vec3) -> Self {
        Self { linear: color.to_array().map(|channel| Vec4::W * channel), ..Self::default() }
    }

    /// Adds `color` × max(0, N·L), for the unit vector `l` toward the light.
    ///
    /// Up to second order, max(0, c) is 3/32 + c/2 + 15c²/32 (Ramamoorthi and Hanrahan 2001), which
    /// peaks at 17/16.
    pub fn add(&mut self, l: Vec3, color: Vec3) {
        let square = 15.0 / 32.0;
        let across = (l.x * l.x + l.y * l.y) / 2.0;
        let linear = (l / 2.0).extend(3.0 / 32.0 + square * across);
        let quadratic =
            square * vec4(2.0 * l.x * l.y, 2.0 * l.y * l.z, l.z * l.z - across, 2.0 * l.z * l.x);
        for channel in 0..3 {
            self.linear[channel] += color[channel] * linear;
            self.quadratic[channel] += color[channel] * quadratic;
        }
        self.last += color * square * (l.x * l.x - l.y * l.y) / 2.0;
    }

    /// Light that is `equator` from all round, and turns to `sky` above and `ground` below. Unity
    /// does not publish its blend, so this one is a guess.
    pub fn gradient([sky, equator, ground]: [Vec3; 3]) -> Self {
        let mut harmonics = Self::flat(equator);
        harmonics.add(Vec3::Y, (sky - equator) * 16.0 / 17.0);
        harmonics.add(Vec3::NEG_Y, (ground - equator) * 16.0 / 17.0);
        harmonics
    }

    pub fn times(self, factor: f32) -> Self {
        Self {
            linear: self.linear.map(|row| row * factor),
            quadratic: self.quadratic.map(|row| row * factor),
            last: self.last * factor,
        }
    }

    /// The mean over all normals. That of zz is a third, and those of the other products are 0.
    pub fn mean(&self) -> Vec3 {
        std::array::from_fn(|channel| self.linear[channel].w + self.quadratic[channel].z / 3.0)
            .into()
    }

    /// Sets `unity_SHAr` and the six that go with it.
    pub fn set_in(&self, values: &mut Uniforms) {
        let names =
            ["unity_SHAr", "unity_SHAg", "unity_SHAb", "unity_SHBr", "unity_SHBg", "unity_SHBb"];
        for (name, row) in names.into_iter().zip(self.linear.into_iter().chain(self.quadratic)) {
            values.vector(name, row);
        }
        values.vector("unity_SHC", self.last.extend(1.0));
    }
}
