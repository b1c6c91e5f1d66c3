//! Whether a light reaches the surface, and by which route.

use super::beam::Beam;
use super::offers::{Offers, usual_if};
use crate::diagnosis::experiment::candidate::Taste;
use crate::diagnosis::fix::Fix;
use crate::diagnosis::fix::layers::with_layer;
use crate::diagnosis::fix::passes::{add_pass_fix, light_loop_fix};
use crate::diagnosis::fix::settings::Setting;
use crate::diagnosis::text::light_causes::LightCause;
use crate::diagnosis::text::lighting::{LightDiagnosis, LightLabel};
use crate::frame::Route;
use crate::frame::text::frame::RouteReason;
use crate::scene::rewrite::Part;
use crate::scene::schema::{camera, light, settings, urp};
use crate::scene::{LightKind, RenderMode, RenderingPath};

/// A light is dim well before its range: halfway there, the Built-in falloff is down to a seventh.
const RANGE_MARGIN: f32 = 2.0;
/// It fades toward its cone's edge too.
const CONE_MARGIN: f32 = 1.4;
const WIDEST_CONE: f32 = 170.0;

pub fn offer(offers: &mut Offers, beam: &Beam) {
    if offers.wants_more {
        reach(offers, beam);
    }
    promote(offers, beam);
    if offers.wants_color {
        demote(offers, beam);
        other_kinds(offers, beam);
    }
}

fn reach(offers: &mut Offers, beam: &Beam) {
    let Beam { frame, light: present, .. } = *beam;
    let on_light = |setting: Setting| setting.on_light(frame, beam.routed.light);
    if present.intensity == 0.0 {
        let cause = LightCause::SettingOf {
            setting: "Intensity",
            value: "0".into(),
            owner: beam.light_name(),
        };
        offers.add(
            Taste::Usual,
            cause,
            on_light(Setting::number(light::INTENSITY, "Intensity", 1.0)),
        );
    }
    if present.kind == LightKind::Directional {
        return;
    }
    let away = present.seen_from(beam.point).1;
    let usual = light::RANGE.default();
    let is_short = RANGE_MARGIN * away > present.range;
    let enough = is_short.then(|| (RANGE_MARGIN * away).ceil().max(usual));
    let ranges = [enough, offers.wants_color.then_some(usual)];
    let cause = LightCause::OutOfRange {
        light: beam.light_name(),
        range: present.range,
        away: format!("{away:.1}"),
    };
    let set_range = |range| on_light(Setting::number(light::RANGE, "Range", range));
    offers.add(Taste::Sound, cause, ranges.into_iter().flatten().filter_map(set_range));

    let set_angle = |angle| on_light(Setting::number(light::SPOT_ANGLE, "Spot Angle", angle));
    if let Some(needed) =
        beam.angle_needed().filter(|it| (present.spot_angle..WIDEST_CONE).contains(it))
    {
        let angle = ((CONE_MARGIN * needed / 5.0).ceil() * 5.0).min(WIDEST_CONE);
        let cause = LightCause::OutOfCone { light: beam.light_name(), angle: present.spot_angle };
        offers.add(Taste::Sound, cause, set_angle(angle));
    }
}

fn count_name(beam: &Beam) -> &'static str {
    if beam.frame.path == RenderingPath::Urp { "Per Object Limit" } else { "Pixel Light Count" }
}

fn set_count(beam: &Beam, count: u32) -> Option<Fix> {
    let setting = Setting::number(settings::PIXEL_LIGHTS, count_name(beam), count as f32);
    setting.in_table(beam.frame, Part::Settings)
}

fn set_mode(beam: &Beam, mode: &str) -> Option<Fix> {
    Setting::word(light::RENDER_MODE, "Render Mode", mode).on_light(beam.frame, beam.routed.light)
}

/// Makes the light per-pixel, which it must also be to have a shadow.
fn promote(offers: &mut Offers, beam: &Beam) {
    let frame = beam.frame;
    let object = beam.surface.name();
    let light = beam.light_name();
    let base = beam.surface.draw;
    match beam.routed.why {
        RouteReason::OverLimit { limit } | RouteReason::OverObjectLimit { limit } => {
            let competes = |route: Route, why: &RouteReason| {
                matches!(route, Route::AddPass | Route::AdditionalLight)
                    || matches!(
                        why,
                        RouteReason::OverLimit { .. } | RouteReason::OverObjectLimit { .. }
                    )
            };
            let all =
                frame.routes[beam.object()].iter().filter(|it| competes(it.route, &it.why)).count();
            let cause =
                LightCause::OverCount { light, object, setting: count_name(beam), count: limit };
            let counts = [all as u32, settings::PIXEL_LIGHTS.default(), limit + 1];
            let counts = counts.into_iter().filter(|count| *count > limit);
            offers.add(
                Taste::Usual,
                cause.clone(),
                counts.filter_map(|count| set_count(beam, count)),
            );
            let other = match frame.path {
                RenderingPath::Urp => Setting::word(urp::RENDERING, "Rendering Path", "forward+")
                    .in_table(frame, Part::Urp),
                _ => set_mode(beam, "important"),
            };
            offers.add(Taste::Sound, cause, other);
        }
        RouteReason::CullingMask { .. } => admit(offers, beam, beam.object()),
        RouteReason::NotImportant => {
            let fixes = ["auto", "important"].into_iter().filter_map(|mode| set_mode(beam, mode));
            offers.add(Taste::Usual, LightCause::NotImportant { light }, fixes);
        }
        _ if beam.lacks_add_pass() && beam.may_shine() => {
            offers.add(
                Taste::Usual,
                LightDiagnosis::NoAddPass { object, light },
                add_pass_fix(frame, base),
            );
        }
        RouteReason::VertexPass if frame.path == RenderingPath::VertexLit => {
            let forward = Setting::word(camera::PATH, "Rendering Path", "forward");
            offers.add(Taste::Usual, LightCause::VertexLit, forward.on_camera(frame));
        }
        _ if beam.routed.route == Route::AdditionalLight
            && !base.reads("_AdditionalLightsColor") =>
        {
            let fix = beam.may_shine().then(|| light_loop_fix(frame, base)).flatten();
            offers.add(Taste::Usual, LightCause::NoLightLoop { object, light }, fix);
        }
        _ => {}
    }
}

/// Adds an object's layer to the light's culling mask, if that lacks it.
pub fn admit(offers: &mut Offers, beam: &Beam, object: usize) {
    let frame = beam.frame;
    let layer = &frame.scene.objects[object].layer;
    let part = Part::Light(beam.routed.light);
    let edits = with_layer(frame, part, light::CULLING_MASK, &beam.light.culling_mask, layer);
    let label = LightLabel::AddLayer { layer: layer.clone(), light: beam.light_name() };
    let cause = LightCause::Masked {
        light: beam.light_name(),
        object: frame.scene.object_label(object),
        layer: layer.clone(),
    };
    offers.add(Taste::Usual, cause, Fix::of(label, [edits]));
}

/// The routes that the light does not take, for a colour that it had on one of those.
fn demote(offers: &mut Offers, beam: &Beam) {
    let frame = beam.frame;
    let count = frame.scene.settings.pixel_lights;
    if matches!(beam.routed.route, Route::AddPass | Route::AdditionalLight)
        && !frame.is_forward_plus()
    {
        let rank = frame.slot(beam.object(), beam.routed) as u32;
        let cause = LightCause::Setting { setting: count_name(beam), value: count.to_string() };
        offers.add(Taste::Sound, cause, set_count(beam, rank));
    }
    if frame.path == RenderingPath::Urp
        || !matches!(beam.routed.route, Route::Main | Route::AddPass)
    {
        return;
    }
    let is_important = beam.light.render_mode == RenderMode::Important;
    let value = if is_important { "Important" } else { "Auto" }.into();
    let cause = LightCause::SettingOf { setting: "Render Mode", value, owner: beam.light_name() };
    offers.add(
        usual_if(is_important),
        cause.clone(),
        is_important.then(|| set_mode(beam, "auto")).flatten(),
    );
    offers.add(Taste::Blunt, cause, set_mode(beam, "not-important"));
}

/// Another kind of light is another light altogether, so only a colour can ask for it.
fn other_kinds(offers: &mut Offers, beam: &Beam) {
    let setting = |kind: LightKind| Setting::word(light::KIND, "Type", &kind.to_string());
    let value = setting(beam.light.kind).shown;
    let cause = LightCause::SettingOf { setting: "Type", value, owner: beam.light_name() };
    let kinds = [LightKind::Directional, LightKind::Point, LightKind::Spot].into_iter();
    let has_sun = beam.frame.scene.lights.iter().any(|it| it.kind == LightKind::Directional);
    for kind in kinds.filter(|kind| *kind != beam.light.kind) {
        let taste =
            if kind == LightKind::Directional && !has_sun { Taste::Sound } else { Taste::Blunt };
        offers.add(taste, cause.clone(), setting(kind).on_light(beam.frame, beam.routed.light));
    }
}
