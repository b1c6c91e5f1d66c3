//! The keys of `[settings]` that come from the project's settings, or from URP's asset.

use super::cameras;
use super::setup::Setup;
use super::source::{Source, set_from};
use crate::base::files::FilePath;
use crate::base::toml_reader::FARTHEST;
use crate::scene::schema::settings;
use crate::scene::{ColorSpace, RenderingPath};
use crate::unity::context::Context;
use crate::unity::settings::Evidence;
use crate::unity::text::settings::{Assumed, SettingsNote};

/// What either pipeline has a setting for, in Unity's own numbers.
struct Shared<'a> {
    /// The file that has them all, but for HDR.
    file: Option<&'a FilePath>,
    pixel_lights: i64,
    shadow_distance: f32,
    cascades: i64,
    samples: i64,
    allows_hdr: bool,
    hdr_file: Option<&'a FilePath>,
}

pub fn convert(cx: &mut Context, setup: &Setup) {
    let project = cx.settings;
    let entry = &mut cx.output.settings;
    let space = if setup.is_linear { ColorSpace::Linear } else { ColorSpace::Gamma };
    let file = match &project.color_space_from {
        Evidence::File(file) => Some(file),
        Evidence::Sky | Evidence::Pipeline => None,
    };
    set_from(entry, settings::COLOR_SPACE, space, file);
    let layers = &project.sorting_layers;
    set_from(entry, settings::SORTING_LAYERS, layers.names(), layers.file.as_ref());
    let (quality, graphics) = (&project.quality, &project.graphics);
    let shared = if setup.is_urp() {
        of_urp(&setup.asset, &setup.renderer)
    } else {
        let file = graphics.file.as_ref();
        set_from(entry, settings::SCREEN_SPACE_SHADOWS, graphics.has_cascades, file);
        set_from(entry, settings::LINEAR_INTENSITY, graphics.has_linear_intensity, file);
        Shared {
            file: quality.file.as_ref(),
            pixel_lights: quality.pixel_lights,
            shadow_distance: quality.shadow_distance,
            cascades: quality.cascades,
            samples: quality.samples,
            allows_hdr: graphics.allows_hdr,
            hdr_file: file,
        }
    };
    write(cx, setup, &shared);
    note_assumptions(cx, setup);
}

/// With no asset, these are the values of Unity 6's template. Until its version 6 the asset counted
/// cascades as 0, 1 and 2.
fn of_urp<'a>(asset: &'a Source, renderer: &Source) -> Shared<'a> {
    let file = asset.0.as_ref().map(|asset| &asset.file);
    let old_count = asset["m_ShadowCascades"].integer().map(|it| 1 << it.clamp(0, 2));
    let has_lamps = asset["m_AdditionalLightsRenderingMode"].integer() != Some(0);
    let is_deferred = matches!(renderer["m_RenderingMode"].integer(), Some(1 | 3));
    Shared {
        file,
        pixel_lights: match has_lamps {
            true => asset["m_AdditionalLightsPerObjectLimit"].integer().unwrap_or(4),
            false => 0,
        },
        shadow_distance: asset["m_ShadowDistance"].number().unwrap_or(50.0),
        cascades: (asset["m_ShadowCascadeCount"].integer().or(old_count))
            .unwrap_or(if file.is_some() { 1 } else { 4 }),
        samples: asset["m_MSAA"].integer().filter(|_| !is_deferred).unwrap_or(1),
        allows_hdr: asset["m_SupportsHDR"].flag() != Some(false),
        hdr_file: file,
    }
}

/// The main camera can switch HDR and MSAA off, and is then the place to switch them on.
fn write(cx: &mut Context, setup: &Setup, shared: &Shared) {
    let [camera, _] = setup.main_parts();
    let is_deferred = setup.cameras.iter().any(|it| {
        it.is_enabled()
            && !it.has_target()
            && cameras::path(cx, setup, it) == RenderingPath::Deferred
            && it.component["orthographic"].flag() != Some(true)
    });
    let Shared { file, samples, cascades, .. } = *shared;
    let entry = &mut cx.output.settings;
    set_from(entry, settings::PIXEL_LIGHTS, shared.pixel_lights.clamp(0, 1000) as u32, file);
    set_from(entry, settings::SHADOW_DISTANCE, shared.shadow_distance.clamp(0.01, FARTHEST), file);
    set_from(entry, settings::CASCADES, (cascades.clamp(1, 4) as u32).next_power_of_two(), file);

    let wants_hdr = camera["m_HDR"].flag() != Some(false);
    let is_cameras = shared.allows_hdr && !(wants_hdr && setup.is_urp());
    let hdr_file = if is_cameras { camera.file_of("m_HDR") } else { shared.hdr_file };
    set_from(entry, settings::HDR, wants_hdr && shared.allows_hdr, hdr_file);

    let wants_msaa = camera["m_AllowMSAA"].flag() != Some(false);
    let has_msaa = wants_msaa && samples > 1 && !is_deferred;
    let msaa_file = if samples > 1 && !wants_msaa { camera.file_of("m_AllowMSAA") } else { file };
    set_from(entry, settings::MSAA, if has_msaa { 4 } else { 1 }, msaa_file);

    let Some(file) = file else { return };
    if has_msaa && samples != 4 {
        cx.output.stand_in(file.as_str(), SettingsNote::Samples { samples });
    }
    if cascades == 3 {
        cx.output.stand_in(file.as_str(), SettingsNote::ThreeCascades);
    }
}

fn note_assumptions(cx: &mut Context, setup: &Setup) {
    if cx.settings.are_present {
        return;
    }
    let pipeline = match cx.settings.pipeline {
        Some(_) => Assumed::UrpByComponents,
        None if setup.is_urp() => Assumed::UrpByShaders,
        None => Assumed::BuiltIn,
    };
    let space = if setup.is_linear { "Linear" } else { "Gamma" };
    let color_space = match cx.settings.color_space_from {
        Evidence::Sky => Assumed::SpaceBySky { space },
        _ => Assumed::SpaceOfNewProject { space },
    };
    let scene = cx.hierarchy.file.path.as_str();
    cx.output.stand_in(scene, SettingsNote::Absent { pipeline, color_space });
}
