//! The `[[light]]` entries.

use glam::{Vec3, Vec4};

use super::light_shadows::{self, Lamp};
use super::setup::Setup;
use super::source::{Source, place, within};
use super::{environment, light_color};
use crate::base::toml_reader::FARTHEST;
use crate::scene::schema::{List, light, settings};
use crate::scene::{LightKind, RenderMode};
use crate::unity::context::Context;
use crate::unity::hierarchy::GameObject;
use crate::unity::output::Entry;
use crate::unity::settings::{PipelineAsset, scripts};
use crate::unity::text::view::{LightNote, TooMany};
use crate::unity::yaml::Class;

/// `m_Lightmapping` of a light whose Mode is Baked.
const BAKED: i64 = 2;
/// `m_LightType` of a Global Light 2D.
const GLOBAL_2D: i64 = 4;
/// What HDRP's brightest light is dimmed to. Its sun has 100,000 lux, which an exposure would scale.
const BRIGHTEST_SUN: f32 = 1.5;
const BRIGHTEST_LAMP: f32 = 20.0;

pub fn convert(cx: &mut Context, setup: &Setup) {
    let mut lamps: Vec<_> = cx.hierarchy.active().filter_map(|it| lamp(cx, setup, it)).collect();
    let most = List::Light.most();
    if lamps.len() > most {
        let eye = setup.main().map_or(Vec3::ZERO, |it| it.owner.to_world.translation.into());
        let away = |(it, lamp): &(&GameObject, Lamp)| match lamp.kind {
            LightKind::Directional => 0.0,
            _ => eye.distance(it.to_world.translation.into()),
        };
        lamps.sort_by(|a, b| away(a).total_cmp(&away(b)));
        for (it, _) in lamps.drain(most..) {
            cx.output.left_out(&it.name, TooMany::Lights { most });
        }
    }
    let exposure = match cx.settings.asset {
        PipelineAsset::Hdrp => exposure(&lamps),
        _ => 1.0,
    };
    let sun = cx.hierarchy.owner(&setup.environment["m_Sun"]).map(|it| it.id);
    for (it, lamp) in &lamps {
        let entry = entry(cx, setup, it, lamp, exposure);
        let name = cx.output.add(List::Light, &it.name, entry);
        if Some(it.id) == sun && lamp.kind == LightKind::Directional {
            setup
                .environment
                .carry(&mut cx.output.settings, settings::SUN, "m_Sun", |_| Some(name));
        }
        note_differences(cx, setup, it, lamp);
    }
    note_2d_lights(cx);
}

/// An area light shines only through lightmaps, but in HDRP.
fn lamp<'a>(cx: &mut Context, setup: &Setup, it: &'a GameObject) -> Option<(&'a GameObject, Lamp)> {
    let component = it.component(&Class::Light).filter(|light| light.is_enabled())?;
    let kind = match component["m_Type"].integer() {
        Some(0) => LightKind::Spot,
        Some(1) => LightKind::Directional,
        Some(2) | None => LightKind::Point,
        Some(_) => {
            cx.output.left_out(&it.name, LightNote::Area);
            return None;
        }
    };
    let data = Source::of(it.script(scripts::URP_LIGHT).filter(|_| setup.is_urp()));
    Some((it, Lamp { kind, component: Source::of(Some(component)), data }))
}

fn intensity(lamp: &Lamp) -> f32 {
    within(1.0, 0.0, FARTHEST)(&lamp.component["m_Intensity"])
}

fn exposure(lamps: &[(&GameObject, Lamp)]) -> f32 {
    let room = |lamp: &Lamp| match lamp.kind {
        LightKind::Directional => BRIGHTEST_SUN / intensity(lamp),
        _ => BRIGHTEST_LAMP / intensity(lamp),
    };
    lamps.iter().map(|(_, lamp)| room(lamp)).fold(1.0, f32::min)
}

fn entry(cx: &Context, setup: &Setup, it: &GameObject, lamp: &Lamp, exposure: f32) -> Entry {
    let own = &lamp.component;
    let mut entry = Entry::from_file(own.0.as_ref().map_or(&it.object.file, |own| &own.file));
    own.carry(&mut entry, light::KIND, "m_Type", |_| lamp.kind);
    place(&mut entry, [light::POSITION, light::ROTATION], it);
    // URP switches temperatures on, and they need the linear intensity of a linear project.
    let graphics = &cx.settings.graphics;
    let has_temperature = own["m_UseColorTemperature"].flag() == Some(true)
        && match setup.is_urp() {
            true => setup.is_linear,
            false => graphics.has_linear_intensity && graphics.has_color_temperature,
        };
    own.carry(&mut entry, light::COLOR, "m_Color", |color| {
        let color = color.color().unwrap_or(Vec4::ONE).clamp(Vec4::ZERO, Vec4::splat(FARTHEST));
        let kelvin = own["m_ColorTemperature"].number().unwrap_or(6570.0);
        if has_temperature { light_color::filtered(color, kelvin) } else { color }
    });
    own.carry(&mut entry, light::INTENSITY, "m_Intensity", |_| intensity(lamp) * exposure);
    own.carry(&mut entry, light::RANGE, "m_Range", within(10.0, 1e-4, FARTHEST));
    own.carry(&mut entry, light::SPOT_ANGLE, "m_SpotAngle", within(30.0, 1.0, 179.0));
    if setup.is_urp() && lamp.kind == LightKind::Spot {
        own.carry(&mut entry, light::INNER_SPOT_ANGLE, "m_InnerSpotAngle", |angle| {
            Some(angle.number()?.clamp(0.001, 179.0))
        });
    }
    own.carry(&mut entry, light::RENDER_MODE, "m_RenderMode", |mode| match mode.integer() {
        Some(1) => RenderMode::Important,
        Some(2) => RenderMode::NotImportant,
        _ => RenderMode::Auto,
    });
    own.carry(&mut entry, light::CULLING_MASK, "m_CullingMask", |it| cx.settings.layers.mask(it));
    light_shadows::fill(&mut entry, lamp, setup, &cx.settings.quality);
    entry
}

/// Until a scene is baked, Unity draws a Baked light in real time too.
fn note_differences(cx: &mut Context, setup: &Setup, it: &GameObject, lamp: &Lamp) {
    let own = &lamp.component;
    if own["m_Lightmapping"].integer() == Some(BAKED) && environment::is_baked(cx) {
        cx.output.stand_in(&it.name, LightNote::Baked);
    }
    let layers = lamp.data["m_RenderingLayersMask"]["m_Bits"]
        .or(&lamp.data["m_RenderingLayers"])
        .or(&lamp.data["m_LightLayerMask"]);
    let has_layers = setup.asset["m_SupportsLightLayers"].flag() == Some(true)
        && layers.integer().is_some_and(|bits| bits != 1 && bits as u32 != u32::MAX);
    let lacking = [
        ("Cookie", own["m_Cookie"].reference().is_some()),
        ("Flare", !setup.is_urp() && own["m_Flare"].reference().is_some()),
        ("Draw Halo", !setup.is_urp() && own["m_DrawHalo"].flag() == Some(true)),
        ("Rendering Layers", has_layers),
    ];
    for (setting, _) in lacking.into_iter().filter(|(_, is_set)| *is_set) {
        cx.output.left_out(&it.name, LightNote::Lacking { setting });
    }
}

/// A white global light of intensity 1 leaves every sprite as it is drawn here.
fn note_2d_lights(cx: &mut Context) {
    for it in cx.hierarchy.active() {
        let Some(light) = it.script(scripts::LIGHT_2D).filter(|it| it.is_enabled()) else {
            continue;
        };
        let color = light["m_Color"].color().map_or(Vec3::ONE, Vec4::truncate);
        let is_neutral = light["m_LightType"].integer() == Some(GLOBAL_2D)
            && color * light["m_Intensity"].number().unwrap_or(1.0) == Vec3::ONE;
        if !is_neutral {
            cx.output.left_out(&it.name, LightNote::TwoD);
        }
    }
}
