//! The settings of a light's shadow, and those that the project has for all shadows.

use super::beam::Beam;
use super::offers::{Offers, usual_if};
use crate::diagnosis::experiment::candidate::Taste;
use crate::diagnosis::fix::Fix;
use crate::diagnosis::fix::settings::{Setting, default_biases, raise_biases, shadow_distance_for};
use crate::diagnosis::text::light_causes::LightCause;
use crate::scene::rewrite::Part;
use crate::scene::schema::{light, settings};
use crate::scene::{LightKind, RenderingPath, Shadows};

const RESOLUTIONS: [u32; 5] = [4096, 2048, 1024, 512, 256];
const FARTHEST_WHOLE_DISTANCE: u32 = 30;
/// Shadows begin to fade at this share of the shadow distance, or later.
const FADE_START: f32 = 0.8;

pub fn offer(offers: &mut Offers, beam: &Beam) {
    if beam.light.shadows == Shadows::None {
        let kinds = ["hard", "soft"].into_iter().filter(|_| offers.wants_less);
        let fixes: Vec<_> = kinds.filter_map(|kind| set_kind(beam, kind)).collect();
        return offers.add(
            Taste::Usual,
            LightCause::ShadowsOff { light: beam.light_name() },
            fixes,
        );
    }
    if offers.wants_less {
        lengthen(offers, beam);
        lower_biases(offers, beam);
    }
    if offers.wants_more {
        raise(offers, beam);
    }
    sharpen(offers, beam);
    if offers.wants_color {
        restyle(offers, beam);
        project(offers, beam);
    }
}

fn on_light(beam: &Beam, setting: Setting) -> Option<Fix> {
    setting.on_light(beam.frame, beam.routed.light)
}

fn set_kind(beam: &Beam, kind: &str) -> Option<Fix> {
    on_light(beam, Setting::word(light::SHADOWS, "Shadow Type", kind))
}

fn set_strength(beam: &Beam, strength: f32) -> Option<Fix> {
    on_light(beam, Setting::number(light::SHADOW_STRENGTH, "Strength", strength))
}

fn set_resolution(beam: &Beam, side: u32) -> Option<Fix> {
    on_light(beam, Setting::number(light::SHADOW_RESOLUTION, "Resolution", side as f32))
}

fn set_distance(beam: &Beam, distance: f32) -> Option<Fix> {
    Setting::shadow_distance(beam.frame, distance).in_table(beam.frame, Part::Settings)
}

fn of_light(beam: &Beam, setting: &'static str, value: impl ToString) -> LightCause {
    LightCause::SettingOf { setting, value: value.to_string(), owner: beam.light_name() }
}

fn from_camera(beam: &Beam) -> f32 {
    beam.point.distance(beam.frame.camera().position)
}

fn lengthen(offers: &mut Offers, beam: &Beam) {
    let strength = beam.light.shadow_strength;
    if strength < 1.0 {
        offers.add(Taste::Usual, of_light(beam, "Strength", strength), set_strength(beam, 1.0));
    }
    let distance = beam.frame.scene.settings.shadow_distance;
    let away = from_camera(beam);
    if away > FADE_START * distance {
        let cause = LightCause::BeyondDistance { away: format!("{away:.1}"), distance };
        offers.add(Taste::Usual, cause, set_distance(beam, shadow_distance_for(beam.frame, away)));
    }
}

fn lower_biases(offers: &mut Offers, beam: &Beam) {
    let [usual_bias, usual_normal] = default_biases(beam.frame);
    let steps = |present: f32, usual: f32, least: f32| {
        let lower = [usual, usual / 2.0, least].into_iter().filter(move |value| *value < present);
        lower.map(move |value| (usual_if(value == usual), value))
    };
    let bias = beam.light.shadow_bias;
    for (taste, value) in steps(bias, usual_bias, usual_bias / 5.0) {
        let cause = LightCause::TooMuchBias { light: beam.light_name(), bias };
        offers.add(taste, cause, on_light(beam, Setting::bias(value)));
    }
    let bias = beam.light.shadow_normal_bias;
    for (taste, value) in steps(bias, usual_normal, 0.0) {
        let cause = LightCause::TooMuchNormalBias { light: beam.light_name(), bias };
        offers.add(taste, cause, on_light(beam, Setting::normal_bias(value)));
    }
}

/// Enough bias takes any shadow away, so more than the default is for a surface's own shadow.
fn raise(offers: &mut Offers, beam: &Beam) {
    let (bias, normal) = (beam.light.shadow_bias, beam.light.shadow_normal_bias);
    let cause = LightCause::TooLittleBias { light: beam.light_name(), bias, normal };
    let [usual_bias, usual_normal] = default_biases(beam.frame);
    let is_acne =
        beam.meshes_in_the_way().is_empty() && beam.blocker().is_none_or(|it| it == beam.object());
    offers.add(usual_if(is_acne), cause.clone(), raise_biases(beam.frame, beam.routed.light));
    if is_acne || offers.wants_color {
        let biases = [1.0, 2.0, 4.0, 10.0].map(|times| times * usual_bias);
        let biases = biases.into_iter().filter(|it| *it > bias).map(Setting::bias);
        let normals =
            [usual_normal, 1.0].into_iter().filter(|it| *it > normal).map(Setting::normal_bias);
        let taste = if is_acne { Taste::Sound } else { Taste::Blunt };
        offers.add(
            taste,
            cause,
            biases.chain(normals).filter_map(|setting| on_light(beam, setting)),
        );
    }
}

/// Smaller texels put a shadow's edge where it belongs, and make both biases small in the world.
fn sharpen(offers: &mut Offers, beam: &Beam) {
    let frame = beam.frame;
    let side = beam.light.shadow_resolution;
    let usual = light::SHADOW_RESOLUTION.default_on(frame.scene.pipeline);
    let sides = [usual].into_iter().chain(RESOLUTIONS).filter(|it| *it > side);
    for higher in sides {
        let cause = LightCause::CoarseMap { light: beam.light_name(), side };
        offers.add(
            usual_if(higher == usual && 2 * side < usual),
            cause,
            set_resolution(beam, higher),
        );
    }
    let distance = frame.scene.settings.shadow_distance;
    let enough = shadow_distance_for(frame, from_camera(beam));
    if beam.light.kind == LightKind::Directional && enough < distance {
        offers.add(
            usual_if(2.0 * enough < distance),
            LightCause::SpreadThin { distance },
            set_distance(beam, enough),
        );
    }
}

fn restyle(offers: &mut Offers, beam: &Beam) {
    let present = beam.light;
    let (kind, other) =
        if present.shadows == Shadows::Soft { ("Soft", "hard") } else { ("Hard", "soft") };
    offers.add(Taste::Sound, of_light(beam, "Shadow Type", kind), set_kind(beam, other));
    offers.add(Taste::Blunt, of_light(beam, "Shadow Type", kind), set_kind(beam, "none"));
    let strengths = [0.8, 0.7, 0.5].into_iter().filter_map(|strength| set_strength(beam, strength));
    offers.add(Taste::Blunt, of_light(beam, "Strength", present.shadow_strength), strengths);
    let side = present.shadow_resolution;
    let lower = RESOLUTIONS.into_iter().filter(|it| *it < side);
    offers.add(
        Taste::Blunt,
        of_light(beam, "Resolution", side),
        lower.filter_map(|it| set_resolution(beam, it)),
    );
}

fn project(offers: &mut Offers, beam: &Beam) {
    let frame = beam.frame;
    let present = &frame.scene.settings;
    if beam.light.kind != LightKind::Directional {
        return;
    }
    let usual = settings::CASCADES.default_on(frame.scene.pipeline);
    for count in [usual, 4, 2, 1].into_iter().filter(|count| *count != present.cascades) {
        let cause =
            LightCause::Setting { setting: "Shadow Cascades", value: present.cascades.to_string() };
        let setting = Setting::number(settings::CASCADES, "Shadow Cascades", count as f32);
        offers.add(Taste::Sound, cause, setting.in_table(frame, Part::Settings));
    }
    if frame.path != RenderingPath::Urp {
        let is_on = present.screen_space_shadows;
        let name = "Cascaded Shadows";
        let cause =
            LightCause::Setting { setting: name, value: if is_on { "On" } else { "Off" }.into() };
        let setting = Setting::switch(settings::SCREEN_SPACE_SHADOWS, name, !is_on);
        offers.add(
            if is_on { Taste::Blunt } else { Taste::Sound },
            cause,
            setting.in_table(frame, Part::Settings),
        );
    }
    // The distance sets the size of a texel, which only the colour of a shadow's edge can tell.
    // These are many, so they come last. None is so short that it would work by fading this
    // shadow out.
    let whole = ((from_camera(beam) / FADE_START).ceil() as u32..=FARTHEST_WHOLE_DISTANCE).chain(
        [40, 50, 100, 150].into_iter().filter(|it| *it as f32 * FADE_START > from_camera(beam)),
    );
    let cause = LightCause::Setting {
        setting: "Shadow Distance",
        value: present.shadow_distance.to_string(),
    };
    offers.add(
        Taste::Sound,
        cause,
        whole.filter_map(|distance| set_distance(beam, distance as f32)),
    );
}
