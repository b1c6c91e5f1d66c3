//! The objects that cast on the point, and those that should.

use super::beam::Beam;
use super::offers::{Offers, usual_if};
use crate::base::text::Text;
use crate::diagnosis::experiment::candidate::Taste;
use crate::diagnosis::fix::material::MaterialSlot;
use crate::diagnosis::fix::passes::main_draw;
use crate::diagnosis::fix::plan::{in_shader, transparent_queue_fix};
use crate::diagnosis::fix::settings::Setting;
use crate::diagnosis::fix::{Change, Fix, buffers, casters, state};
use crate::diagnosis::text::findings::FixLabel;
use crate::diagnosis::text::light_causes::LightCause;
use crate::diagnosis::text::lighting::{LightDiagnosis, LightLabel};
use crate::frame::{Absence, Subject};
use crate::history::{Difference, ShadowCause, ShadowEffect};
use crate::scene::{CastShadows, LightKind, Shadows};
use crate::shader::shaderlab::Cull;
use crate::shader::shaderlab::edit::Command;

/// Objects that are not on the ray may still cast here: a filter is wide, and a vertex function
/// moves a mesh.
const MOST_BYSTANDERS: usize = 6;

pub fn offer(offers: &mut Offers, beam: &Beam) {
    if beam.light.shadows == Shadows::None {
        return;
    }
    let suspects = beam.suspects();
    for object in &suspects {
        if offers.wants_less {
            add_shadow(offers, *object);
            both_sides(offers, beam, *object);
            super::routes::admit(offers, beam, *object);
        }
        if offers.wants_more {
            remove_shadow(offers, beam, *object);
        }
        reshape(offers, beam, *object);
    }
    let frame = beam.frame;
    let is_odd =
        |object: &usize| frame.casts_no_shadow(*object).is_some() && !suspects.contains(object);
    let (direction, _) = beam.light.seen_from(beam.point);
    let is_near_ray = |object: &usize| {
        let bounds = frame.scene.objects[*object].world_bounds();
        let aside = (bounds.centre() - beam.point).reject_from_normalized(direction).length();
        aside < 2.0 * bounds.min.distance(bounds.max)
    };
    let odd = (0..frame.scene.objects.len()).filter(is_odd).filter(is_near_ray);
    for object in odd.take(if offers.wants_less { MOST_BYSTANDERS } else { 0 }) {
        add_shadow(offers, object);
    }
    if offers.wants_color && !suspects.contains(&beam.object()) {
        remove_shadow(offers, beam, beam.object());
    }
    out_of_mask(offers, beam);
}

fn set_cast(offers: &Offers, object: usize, mode: CastShadows) -> Option<Fix> {
    Setting::cast_shadows(mode).on_object(offers.frame, object)
}

pub fn unforce(offers: &mut Offers, object: usize) {
    let frame = offers.frame;
    if frame.materials[object].shader.no_shadows {
        let name = "ForceNoShadowCasting";
        let edits = in_shader(frame, object, Change::Tag { name, value: "False".into() });
        let fix =
            Fix::of(FixLabel::Command { command: format!("\"{name}\" = \"False\"") }, [edits]);
        offers.add(
            Taste::Usual,
            LightCause::ForcedOff { object: frame.scene.object_label(object) },
            fix,
        );
    }
}

fn add_shadow(offers: &mut Offers, index: usize) {
    let frame = offers.frame;
    let object = frame.scene.object_label(index);
    let draw = main_draw(frame, index);
    let blended = draw.filter(|draw| draw.is_blended());
    match frame.casts_no_shadow(index) {
        Some(Absence::CastShadowsOff) => {
            let modes = [CastShadows::On, CastShadows::TwoSided].into_iter();
            let fixes: Vec<_> = modes.filter_map(|mode| set_cast(offers, index, mode)).collect();
            offers.add(Taste::Usual, LightCause::CastOff { object }, fixes);
        }
        Some(Absence::CastingForcedOff) => unforce(offers, index),
        Some(Absence::PassDisabled(_)) => super::passes::disabled(offers, index),
        Some(Absence::CasterDisabled) => {
            let cause = LightCause::TransparentSurface { object: object.clone() };
            offers.add(
                Taste::Sound,
                cause.clone(),
                blended.and_then(|it| buffers::as_cutout(frame, it, index)),
            );
            let slot = MaterialSlot::of(frame, Subject::Object(index));
            let label = LightLabel::SetOn {
                setting: "Surface Type",
                value: "Opaque".into(),
                owner: object,
            };
            offers.add(
                Taste::Sound,
                cause,
                Fix::of(label, [slot.and_then(|it| it.set_number("_Surface", 0.0))]),
            );
        }
        Some(_) => {
            let cause = LightCause::NoCaster { object };
            if let Some(draw) = blended {
                offers.add(Taste::Usual, cause.clone(), casters::following_alpha(frame, index));
                offers.add(Taste::Sound, cause.clone(), buffers::as_cutout(frame, draw, index));
            }
            offers.add(usual_if(blended.is_none()), cause, casters::matching(frame, index));
        }
        None => {}
    }
}

fn both_sides(offers: &mut Offers, beam: &Beam, object: usize) {
    let frame = beam.frame;
    let mut casting = frame.draws_into(frame.shadow_target(beam.routed.light), object);
    let Some(caster) = casting.next().filter(|draw| draw.state.cull.value != Cull::Off) else {
        return;
    };
    let (direction, _) = beam.light.seen_from(beam.point);
    let meets_front = frame.scene.objects[object].hit_from_behind(beam.point, direction).is_some();
    if meets_front && caster.state.cull.value == Cull::Back {
        return;
    }
    let name = frame.scene.object_label(object);
    let cause = match caster.state.cull.value {
        Cull::Front => Text::new(LightCause::HasWord { object: name, words: "Cull Front".into() }),
        _ => Text::new(LightDiagnosis::OneSided { object: name }),
    };
    let is_own = caster.pass.shader == frame.materials[object].shader.name;
    if is_own && !caster.pass.written.span.source.built_in {
        let visible = main_draw(frame, object).map(|draw| draw.state.cull.value);
        let mode = if visible == Some(Cull::Back) && meets_front { "Back" } else { "Off" };
        let label = FixLabel::Command { command: format!("Cull {mode}") };
        let fix = Fix::of(label, [state::set(frame, caster, Command::Cull, mode)]);
        offers.add(usual_if(visible != Some(caster.state.cull.value)), cause.clone(), fix);
    }
    offers.add(Taste::Usual, cause, set_cast(offers, object, CastShadows::TwoSided));
}

/// Glass, an unseen object and the shade of a lamp are what one expects to cast nothing.
fn remove_shadow(offers: &mut Offers, beam: &Beam, object: usize) {
    let frame = beam.frame;
    let present = &frame.scene.objects[object];
    if frame.casts_no_shadow(object).is_some() || object == beam.object() && !offers.wants_color {
        return;
    }
    let cause =
        LightCause::Casts { object: frame.scene.object_label(object), light: beam.light_name() };
    let place = beam.light.position;
    let holds_light = beam.light.kind != LightKind::Directional
        && present.world_bounds().nearest_point(place) == place;
    let is_odd = holds_light || main_draw(frame, object).is_none_or(|draw| draw.is_blended());
    if present.cast_shadows == CastShadows::TwoSided {
        offers.add(Taste::Sound, cause.clone(), set_cast(offers, object, CastShadows::On));
    }
    let taste = if is_odd { Taste::Sound } else { Taste::Blunt };
    offers.add(taste, cause.clone(), set_cast(offers, object, CastShadows::Off));
    offers.add(taste, cause, casters::no_fallback(frame, object));
}

/// Other casters for an object that has one.
fn reshape(offers: &mut Offers, beam: &Beam, index: usize) {
    let frame = beam.frame;
    let Some((caster, draw)) = frame.materials[index].caster().zip(main_draw(frame, index)) else {
        return;
    };
    if draw.pass.written.span.source.built_in {
        return;
    }
    let cause = LightCause::CasterOf {
        object: frame.scene.object_label(index),
        shader: caster.shader.clone(),
    };
    let facts = draw.program.facts();
    let is_borrowed = caster.shader != draw.pass.shader;
    let is_shaped = facts.clips() || facts.moves_vertices();
    offers.add(usual_if(is_borrowed && is_shaped), cause.clone(), casters::matching(frame, index));
    if draw.is_blended() {
        offers.add(Taste::Sound, cause.clone(), casters::following_alpha(frame, index));
    }
    if is_borrowed {
        let taste = if is_shaped { Taste::Blunt } else { Taste::Sound };
        offers.add(taste, cause.clone(), casters::solid_fallback(frame, index));
        offers.add(Taste::Sound, cause, casters::cutout_fallback(frame, index));
    }
}

/// Other ways to get an object out of the depth texture, whose shadow the mask holds.
fn out_of_mask(offers: &mut Offers, beam: &Beam) {
    let frame = beam.frame;
    for cause in beam.report.into_iter().flat_map(|report| &report.shadow.causes) {
        let ShadowCause::CasterDiffers {
            object: index,
            how: Difference::Invisible | Difference::SeeThrough,
            effect: ShadowEffect::WrongPoint,
        } = *cause
        else {
            continue;
        };
        let object = frame.scene.object_label(index);
        let cause = LightCause::InDepthTexture { object, queue: frame.materials[index].queue };
        let queue = transparent_queue_fix(frame, index);
        offers.add(
            Taste::Usual,
            cause,
            [casters::no_fallback(frame, index), queue].into_iter().flatten(),
        );
    }
}
