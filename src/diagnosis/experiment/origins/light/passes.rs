//! Which passes are drawn, and which variants and options they have.

use super::beam::shown;
use super::offers::{Offers, usual_if};
use crate::diagnosis::experiment::candidate::{Situation, Taste};
use crate::diagnosis::experiment::wish::Wish;
use crate::diagnosis::findings::undrawn_pass;
use crate::diagnosis::fix::material::enable_pass;
use crate::diagnosis::fix::passes::{Holes, depth_pass_fix, light_mode_fix};
use crate::diagnosis::fix::plan::{add_pragma, in_pass};
use crate::diagnosis::fix::settings::Setting;
use crate::diagnosis::fix::surface::{option_fix, remove_option};
use crate::diagnosis::fix::{Change, Fix, buffers};
use crate::diagnosis::layers::{Layer, hits_at, reads_light};
use crate::diagnosis::text::findings::FixLabel;
use crate::diagnosis::text::light_causes::LightCause;
use crate::diagnosis::text::lighting::LightLabel;
use crate::frame::{Frame, LAST_OPAQUE_QUEUE, Subject};
use crate::history::Oversight;
use crate::scene::rewrite::Part;
use crate::scene::schema::{camera, urp};
use crate::scene::{CastShadows, RenderingPath};
use crate::shader::cg;
use crate::shader::library::LoadedPass;
use crate::shader::shaderlab::LightMode;

const MOST_OBJECTS: usize = 6;
const MOST_DISABLED: usize = 8;
/// The options of a surface shader that take some light or shadow away, or change it.
const SPARING_OPTIONS: [&str; 7] = [
    "noshadow",
    "noforwardadd",
    "noambient",
    "novertexlights",
    "halfasview",
    "exclude_path:forward",
    "exclude_path:deferred",
];
const URP_PRAGMAS: [(&str, &str); 5] = [
    (
        "_MAIN_LIGHT_SHADOWS_CASCADE",
        "multi_compile _ _MAIN_LIGHT_SHADOWS _MAIN_LIGHT_SHADOWS_CASCADE _MAIN_LIGHT_SHADOWS_SCREEN",
    ),
    ("_ADDITIONAL_LIGHTS", "multi_compile _ _ADDITIONAL_LIGHTS"),
    ("_CLUSTER_LIGHT_LOOP", "multi_compile _ _CLUSTER_LIGHT_LOOP"),
    ("_ADDITIONAL_LIGHT_SHADOWS", "multi_compile_fragment _ _ADDITIONAL_LIGHT_SHADOWS"),
    ("_SHADOWS_SOFT", "multi_compile_fragment _ _SHADOWS_SOFT"),
];

pub fn offer(offers: &mut Offers, situation: &Situation) {
    let stack = &situation.stack;
    if offers.wants_more || offers.wants_less {
        for surface in shown(situation) {
            surface_options(offers, &surface);
            let own = |layer: &&Layer| layer.draw.subject == surface.draw.subject && layer.passed();
            stack.layers.iter().filter(own).for_each(|layer| pragmas(offers, layer));
            renderer(offers, &surface);
        }
    }
    for object in concerned(situation) {
        if situation.frame.is_seen(object) {
            light_modes(offers, object);
        }
        unseen(offers, object);
        disabled(offers, object);
        priming(offers, object);
    }
}

/// The wished object, and those that have a fragment here or would have one.
fn concerned(situation: &Situation) -> Vec<usize> {
    let Situation { frame, inspection, .. } = *situation;
    let history = &inspection.history;
    let all = (0..frame.scene.objects.len()).filter(|it| frame.excluded(*it).is_none());
    let wished = all
        .clone()
        .filter(|it| situation.wish == Wish::Shows(frame.scene.objects[*it].game_object));
    let skipped = inspection.oversights.iter().filter_map(|oversight| match oversight {
        Oversight::Skipped(draw) => Some(draw.subject),
        _ => None,
    });
    let drawn: Vec<_> = situation.stack.fragments().map(|layer| layer.subject()).collect();
    let subjects = skipped.chain(drawn.into_iter().rev()).filter_map(|subject| match subject {
        Subject::Object(object) => Some(object),
        _ => None,
    });
    let is_on_ray =
        |object: &usize| hits_at(frame, *object, history.pixel).any(|hit| hit.along > 0.0);
    let unseen =
        all.filter(|object| frame.visible_draws(*object).next().is_none()).filter(is_on_ray);
    let mut objects = Vec::new();
    for object in wished.chain(subjects).chain(unseen) {
        if !objects.contains(&object) && objects.len() < MOST_OBJECTS {
            objects.push(object);
        }
    }
    objects
}

fn surface_options(offers: &mut Offers, layer: &Layer) {
    let pass = &layer.draw.pass;
    let Some(surface) = pass.surface.as_ref().filter(|_| !layer.is_built_in()) else { return };
    let has =
        |option: &str| surface.options.pragma.text().split_whitespace().any(|word| word == option);
    let removed = |offers: &mut Offers, taste, option: &str| {
        let fix =
            Fix::of(LightLabel::Remove { words: option.into() }, [remove_option(pass, option)]);
        offers.add(taste, LightCause::HasWord { object: layer.name(), words: option.into() }, fix);
    };
    for option in SPARING_OPTIONS.into_iter().filter(|option| has(option)) {
        removed(offers, Taste::Usual, option);
    }
    for option in ["fullforwardshadows", "addshadow"] {
        if !has(option) {
            let cause = LightCause::LacksWord { object: layer.name(), words: option.into() };
            offers.add(usual_if(option != "addshadow"), cause, option_fix(pass, option));
        } else if offers.wants_color {
            removed(offers, Taste::Blunt, option);
        }
    }
}

fn pragmas(offers: &mut Offers, layer: &Layer) {
    let pass = &layer.draw.pass;
    let Some(program) = pass.written.program.as_ref().filter(|_| layer.written_facts().is_some())
    else {
        return;
    };
    let written = cg::pragmas(&program.blocks);
    let has = |word: &str| written.iter().any(|pragma| pragma.words.iter().any(|it| it == word));
    let wanted: Vec<_> = match pass.light_mode {
        _ if offers.frame.path == RenderingPath::Urp => URP_PRAGMAS.into(),
        LightMode::ForwardBase => ["multi_compile_fwdbase"].map(|name| (name, name)).into(),
        LightMode::ForwardAdd if !has("multi_compile_fwdadd_fullshadows") => {
            ["multi_compile_fwdadd", "multi_compile_fwdadd_fullshadows"]
                .map(|name| (name, name))
                .into()
        }
        _ => Vec::new(),
    };
    for (_, pragma) in wanted.into_iter().filter(|(word, _)| !has(word) && reads_light(layer.draw))
    {
        let words = format!("#pragma {pragma}");
        let fix =
            Fix::of(FixLabel::Command { command: words.clone() }, [add_pragma(layer, pragma)]);
        offers.add(Taste::Usual, LightCause::LacksWord { object: layer.name(), words }, fix);
    }
    if let Some(flags) = pass.written.tags.get("PassFlags").filter(|it| !it.value.is_empty()) {
        let words = flags.value.clone();
        let edits = in_pass(pass, Change::Replace(flags.span.clone(), "\"\"".into()));
        let fix = Fix::of(LightLabel::Remove { words: words.clone() }, [edits]);
        offers.add(Taste::Usual, LightCause::HasWord { object: layer.name(), words }, fix);
    }
}

/// A light loop that was written for one of URP's paths may work on the other.
fn renderer(offers: &mut Offers, layer: &Layer) {
    let frame = offers.frame;
    if frame.path == RenderingPath::Urp && reads_light(layer.draw) {
        let (present, other) =
            if frame.is_forward_plus() { ("Forward+", "forward") } else { ("Forward", "forward+") };
        let cause = LightCause::Setting { setting: "Rendering Path", value: present.into() };
        offers.add(
            Taste::Sound,
            cause,
            Setting::word(urp::RENDERING, "Rendering Path", other).in_table(frame, Part::Urp),
        );
    }
}

/// The modes that a pass may have been meant to have. One that no other pass has is the likeliest.
fn other_modes(frame: &Frame, object: usize, pass: &LoadedPass) -> Vec<(LightMode, bool)> {
    let shader = &frame.materials[object].shader;
    let blocks = pass.written.program.iter().flat_map(|program| program.blocks.last());
    let says = |word: &str| blocks.clone().any(|block| block.text().contains(word));
    let is_caster =
        says("SHADOW_CASTER") || says("multi_compile_shadowcaster") || says("ShadowBias");
    let modes: &[LightMode] = match frame.path {
        _ if is_caster => &[LightMode::ShadowCaster],
        RenderingPath::Urp if says("DepthNormals") => &[LightMode::DepthNormals],
        RenderingPath::Urp if says("DepthOnly") => &[LightMode::DepthOnly],
        RenderingPath::Urp => &[
            LightMode::UniversalForward,
            LightMode::SrpDefaultUnlit,
            LightMode::UniversalForwardOnly,
        ],
        _ if says("multi_compile_fwdadd") => &[LightMode::ForwardAdd],
        _ if says("multi_compile_fwdbase") => &[LightMode::ForwardBase],
        _ => &[LightMode::ForwardBase, LightMode::ForwardAdd],
    };
    let present = if frame.path == RenderingPath::Urp { pass.urp_mode() } else { pass.light_mode };
    let is_free = |mode: LightMode| shader.first_in_urp(mode).is_none();
    modes.iter().filter(|mode| **mode != present).map(|mode| (*mode, is_free(*mode))).collect()
}

fn light_modes(offers: &mut Offers, index: usize) {
    let frame = offers.frame;
    let object = frame.scene.object_label(index);
    let shader = &frame.materials[index].shader;
    let is_written = |pass: &&std::rc::Rc<LoadedPass>| {
        pass.surface.is_none()
            && !pass.written.span.source.built_in
            && pass.written.program.is_some()
    };
    for pass in shader.passes.iter().filter(is_written) {
        let draw =
            frame.draws().map(|(_, draw)| draw).find(|draw| std::rc::Rc::ptr_eq(&draw.pass, pass));
        let is_suspect = match (draw, pass.light_mode) {
            (Some(draw), LightMode::Always) => {
                reads_light(draw) && frame.path != RenderingPath::Urp
            }
            (Some(_), LightMode::ForwardAdd) => !shader.has(LightMode::ForwardBase),
            (Some(_), mode) => {
                shader.passes_for(mode).count() > 1 && mode == LightMode::ForwardBase
            }
            (None, mode) => mode != LightMode::ShadowCaster && !mode.is_prepass(),
        };
        let cause = match pass.written.tags.get("LightMode") {
            Some(tag) => LightCause::WrongMode { object: object.clone(), mode: tag.value.clone() },
            None if draw.is_some() => LightCause::Untagged { object: object.clone() },
            None => {
                LightCause::WrongMode { object: object.clone(), mode: pass.urp_mode().to_string() }
            }
        };
        for (mode, is_free) in other_modes(frame, index, pass) {
            let taste = if is_suspect { usual_if(is_free) } else { Taste::Blunt };
            if is_free && (is_suspect || offers.wants_color)
                || is_suspect && frame.path != RenderingPath::Urp
            {
                offers.add(taste, cause.clone(), light_mode_fix(pass, mode));
            }
        }
    }
}

fn unseen(offers: &mut Offers, index: usize) {
    let frame = offers.frame;
    let object = frame.scene.object_label(index);
    if frame.scene.objects[index].cast_shadows == CastShadows::ShadowsOnly {
        let fix = Setting::cast_shadows(CastShadows::On).on_object(frame, index);
        offers.add(Taste::Usual, LightCause::ShadowsOnly { object: object.clone() }, fix);
    }
    if let Some(pass) = undrawn_pass(frame, index).filter(|_| frame.path != RenderingPath::Urp) {
        let path = if pass.light_mode == LightMode::Deferred { "deferred" } else { "forward" };
        let fix = Setting::word(camera::PATH, "Rendering Path", path).on_camera(frame);
        offers.add(
            Taste::Usual,
            LightCause::WrongMode { object, mode: pass.light_mode.to_string() },
            fix,
        );
    }
}

pub fn disabled(offers: &mut Offers, index: usize) {
    let frame = offers.frame;
    let options = &frame.scene.objects[index].options;
    for mode in options.disabled_passes.iter().flat_map(|modes| &modes.value).take(MOST_DISABLED) {
        let object = frame.scene.object_label(index);
        let cause = LightCause::PassDisabled { object, mode: mode.clone() };
        offers.add(Taste::Usual, cause, enable_pass(frame, index, mode));
    }
}

fn priming(offers: &mut Offers, index: usize) {
    let frame = offers.frame;
    if frame.priming().is_none() || frame.materials[index].queue > LAST_OPAQUE_QUEUE {
        return;
    }
    let cause = LightCause::Primed { object: frame.scene.object_label(index) };
    let mode = frame.prepass_modes()[0];
    match frame.materials[index].shader.own_or_borrowed(frame.prepass_modes()) {
        Some(_) => offers.add(
            Taste::Sound,
            cause.clone(),
            depth_pass_fix(frame, index, mode, Holes::AsDrawn),
        ),
        None => offers.add(Taste::Usual, cause.clone(), buffers::with_prepass(frame, index, mode)),
    }
    let off = Setting::switch(urp::DEPTH_PRIMING, "Depth Priming", false);
    offers.add(Taste::Sound, cause, off.in_table(frame, Part::Urp));
}
