//! The light that comes from all round: ambient light, and what a shiny surface mirrors. A scene
//! has no reflection probes, so that is the sky, or else the ambient colour.

use std::sync::Arc;

use glam::{Vec3, Vec4, vec4};

use super::sky;
use crate::frame::model::{
    Binding, Harmonics, Material, Uniforms, decode_srgb, encode_srgb, shader_color,
};
use crate::scene::{AmbientSource, ColorSpace, Scene, Settings, Texture};

/// A new scene's Sky, Equator and Ground colours. They are for the Gradient source, but shaders are
/// given them under a skybox too (URP's `SetupPerFrameShaderConstants`).
const STORED_COLORS: [Vec4; 3] = [
    vec4(0.212, 0.227, 0.259, 1.0),
    vec4(0.114, 0.125, 0.133, 1.0),
    vec4(0.047, 0.043, 0.035, 1.0),
];

pub struct Surroundings {
    pub ambient: Harmonics,
    /// The mean of the ambient light, in sRGB.
    mean: Vec4,
    /// `unity_AmbientSky`, `unity_AmbientEquator` and `unity_AmbientGround`, in sRGB.
    colors: [Vec4; 3],
    mirrored: Arc<Texture>,
}

impl Surroundings {
    pub fn of(scene: &Scene, sky_material: Option<&Material>) -> Self {
        let settings = &scene.settings;
        let flat = settings.ambient;
        let light = sky_material.and_then(|material| sky::light(scene, material));
        let mirrored = match &light {
            Some(light) => light.panorama.clone(),
            None => Arc::new(Texture::painted(1, 1, |_| flat)),
        };
        let own = [Some(flat), settings.ambient_equator, settings.ambient_ground];
        let (ambient, colors) =
            match light.filter(|_| settings.ambient_source == AmbientSource::Sky) {
                Some(light) => (light.harmonics, STORED_COLORS),
                None => {
                    let colors = own.map(|color| color.unwrap_or(flat));
                    (Harmonics::gradient(colors.map(|it| it.truncate().map(decode_srgb))), colors)
                }
            };
        // That Unity decodes the Intensity Multiplier as it does a colour is a guess.
        let ambient = ambient.times(decode_srgb(settings.ambient_intensity));
        let is_flat = colors == [flat; 3] && settings.ambient_intensity == 1.0;
        let mean = if is_flat { flat } else { ambient.mean().map(encode_srgb).extend(1.0) };
        Self { ambient, mean, colors, mirrored }
    }

    /// Sets all but the harmonics, to which a pipeline may add lights.
    pub fn set_in(&self, values: &mut Uniforms, settings: &Settings) {
        let colors = self.colors.map(|color| shader_color(color, settings));
        values.vector("glstate_lightmodel_ambient", colors[0] / 2.0);
        let names = ["unity_AmbientSky", "unity_AmbientEquator", "unity_AmbientGround"];
        for (name, color) in names.into_iter().zip(colors) {
            values.vector(name, color);
        }
        let reflected = shader_color(Vec4::splat(settings.reflection_intensity), settings).x;
        for name in ["unity_IndirectSpecColor", "_GlossyEnvironmentColor"] {
            values.vector(
                name,
                shader_color(self.mean, settings) * Vec3::splat(reflected).extend(1.0),
            );
        }
        let srgb = settings.color_space == ColorSpace::Linear;
        let cube =
            Binding::Image { texture: self.mirrored.clone(), srgb, sampler: Default::default() };
        values.texture("unity_SpecCube0", cube);
        values.vector("unity_SpecCube0_HDR", vec4(reflected, 1.0, 0.0, 0.0));
        values.vector("unity_SpecCube0_BoxMin", Vec4::W);
    }
}
