//! Reads `[settings]` and `[urp]`.

use super::{from_defaults, sorting};
use crate::base::diagnostic::{Diagnostic, Spanned};
use crate::base::toml_reader::Table;
use crate::scene::schema::{Ambient, Key, fog, settings, urp};
use crate::scene::text::{SceneProblem, Unsupported};
use crate::scene::{
    AmbientSource, Camera, Fog, FogFalloff, FogMode, Lens, RenderingPath, Settings, UrpSettings,
};
use crate::shader::shaderlab::Pipeline;

impl Default for Settings {
    fn default() -> Self {
        from_defaults(|table| settings(table, &[], Pipeline::BuiltIn))
    }
}

impl Default for UrpSettings {
    fn default() -> Self {
        from_defaults(urp)
    }
}

/// Reads two numbers, of which the first must be the smaller.
pub fn interval(table: &mut Table, keys: [Key<f32>; 2]) -> [f32; 2] {
    let written = keys.map(|key| key.spanned(table));
    let [low, high] =
        [0, 1].map(|end| written[end].as_ref().map_or(keys[end].default(), |number| number.value));
    let [low_key, high_key] = keys.map(|key| key.name);
    let is_reported = [0, 1].iter().any(|&end| written[end].is_none() && table.has(keys[end].name));
    if let Some(blamed) = written.into_iter().flatten().next()
        && low >= high
        && !is_reported
    {
        let problem = SceneProblem::OutOfOrder { low_key, low, high_key, high };
        table.report(Diagnostic::error(problem, blamed.span));
    }
    [low, high]
}

pub fn settings(table: &mut Table, cameras: &[Camera], pipeline: Pipeline) -> Settings {
    let (ambient_source, ambient) = match settings::AMBIENT.read(table) {
        Ambient::Sky => (AmbientSource::Sky, Ambient::GREY),
        Ambient::Color(color) => (AmbientSource::Color, color),
    };
    Settings {
        cascades: settings::CASCADES.read_on(pipeline, table),
        color_space: settings::COLOR_SPACE.read_on(pipeline, table),
        hdr: settings::HDR.read_on(pipeline, table),
        depth: settings::DEPTH.read(table),
        depth_bits: settings::DEPTH_BITS.read(table),
        reversed_z: settings::REVERSED_Z.read(table),
        msaa: samples(table, cameras) > 1,
        pixel_lights: settings::PIXEL_LIGHTS.read(table),
        ambient_source,
        ambient,
        ambient_equator: settings::AMBIENT_EQUATOR.read(table),
        ambient_ground: settings::AMBIENT_GROUND.read(table),
        ambient_intensity: settings::AMBIENT_INTENSITY.read(table),
        reflection_intensity: settings::REFLECTION_INTENSITY.read(table),
        unseen_sky_lights: settings::UNSEEN_SKY_LIGHTS.read(table),
        linear_intensity: settings::LINEAR_INTENSITY.read(table),
        time: settings::TIME.read(table),
        shadow_distance: settings::SHADOW_DISTANCE.read_on(pipeline, table),
        screen_space_shadows: settings::SCREEN_SPACE_SHADOWS.read(table),
        missing_uvs: settings::MISSING_UVS.read(table),
        fog: table.table(settings::FOG.name, fog),
        sorting_layers: sorting::layers(table),
    }
}

pub fn urp(table: &mut Table) -> UrpSettings {
    UrpSettings {
        renderer: urp::RENDERER.read(table),
        rendering: urp::RENDERING.read(table),
        depth_texture: urp::DEPTH_TEXTURE.read(table),
        depth_priming: urp::DEPTH_PRIMING.spanned(table).filter(|on| on.value).map(|on| on.span),
        opaque_texture: urp::OPAQUE_TEXTURE.read(table),
        convert_materials: urp::CONVERT_MATERIALS.read(table),
        opaque_layer_mask: super::layer_mask(table, urp::OPAQUE_LAYER_MASK),
        transparent_layer_mask: super::layer_mask(table, urp::TRANSPARENT_LAYER_MASK),
        prepass_layer_mask: super::layer_mask(table, urp::PREPASS_LAYER_MASK),
    }
}

fn samples(table: &mut Table, cameras: &[Camera]) -> u32 {
    let written = table.spanned(settings::MSAA.name, |node| match node.integer() {
        Some(2 | 8) => Err(node.error(Unsupported::Msaa)),
        _ => settings::MSAA.parse(node),
    });
    let Some(Spanned { value: samples, span }) = written else { return settings::MSAA.default() };
    // An orthographic camera falls back to the forward path.
    let is_deferred = |camera: &Camera| {
        camera.path == Some(RenderingPath::Deferred)
            && matches!(camera.lens, Lens::Perspective { .. })
    };
    let mut of_screen = cameras.iter().filter(|camera| camera.enabled && camera.target.is_none());
    if samples > 1 && of_screen.any(is_deferred) {
        table.report(Diagnostic::warning(SceneProblem::DeferredMsaa, span));
    }
    samples
}

fn fog(table: &mut Table) -> Fog {
    let [start, end] = interval(table, [fog::START, fog::END]);
    let density = fog::DENSITY.read(table);
    Fog {
        color: fog::COLOR.read(table),
        falloff: match fog::MODE.read(table) {
            FogMode::Linear => FogFalloff::Linear { start, end },
            FogMode::Exp => FogFalloff::Exp { density },
            FogMode::Exp2 => FogFalloff::Exp2 { density },
        },
    }
}
