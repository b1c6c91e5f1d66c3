//! Ways to get an object into a texture that it is left out of.

use super::casters::{self, in_shader_or_copy};
use super::features::{self, RendererMask};
use super::material::{MaterialSlot, enable_pass, scene_text};
use super::passes::{Holes, depth_pass, depth_pass_fix, main_draw};
use super::plan::{
    ALPHA_TEST_QUEUE, Edits, GEOMETRY_QUEUE, clip_alpha, in_shader, set_queue, when,
};
use super::state::set;
use super::surface::{add_option, set_alpha_option};
use super::{Change, Edit, Fix};
use crate::base::files::Source;
use crate::diagnosis::text::findings::FixLabel;
use crate::diagnosis::text::lighting::LightLabel;
use crate::frame::{Absence, Draw, Frame, LAST_OPAQUE_QUEUE, LeftOut, Target};
use crate::scene::rewrite::KeyPath;
use crate::scene::{RenderEvent, RenderingPath};
use crate::shader::shaderlab::LightMode;
use crate::shader::shaderlab::edit::Command;

const UNLIT_CUTOUT: &str = include_str!("cutout.shader");

/// The soundest is first.
pub fn admit(frame: &Frame, target: Target, left_out: &LeftOut) -> Vec<Fix> {
    let object = left_out.object;
    let Some(draw) = main_draw(frame, object) else { return Vec::new() };
    let fixes = match left_out.why {
        Absence::NoPass(LightMode::ShadowCaster) => return casters::matching(frame, object),
        Absence::NoPass(mode) if mode.is_prepass() => return with_prepass(frame, object, mode),
        Absence::PassDisabled(mode) => [enable_pass(frame, object, &mode.to_string()), None],
        Absence::PrepassMask => {
            [RendererMask::of_prepass(frame).with(frame, &frame.scene.objects[object].layer), None]
        }
        Absence::DrawnAfterCopy if let Some(feature) = draw.feature_index() => {
            [features::at_event(frame, feature, RenderEvent::AfterRenderingOpaques), None]
        }
        Absence::TransparentQueue | Absence::DrawnAfterCopy if draw.is_blended() => {
            [as_cutout(frame, draw, object), None]
        }
        Absence::TransparentQueue | Absence::DrawnAfterCopy => {
            [as_opaque(frame, draw, object, target), None]
        }
        Absence::RenderType => {
            let value = if draw.program.facts().clips() { "TransparentCutout" } else { "Opaque" };
            let label = FixLabel::Command { command: format!("\"RenderType\" = \"{value}\"") };
            [Fix::of(label, [set_render_type(frame, object, value)]), None]
        }
        Absence::NoDepthWrite => {
            let writer = frame.draws_into(target, object).next().unwrap_or(draw);
            let label = FixLabel::Command { command: "ZWrite On".into() };
            [Fix::of(label, [set(frame, writer, Command::ZWrite, "On")]), None]
        }
        _ => [None, None],
    };
    fixes.into_iter().flatten().collect()
}

/// URP's Lit lends a pass that is right only for a mesh that is drawn whole and where it is.
pub fn with_prepass(frame: &Frame, object: usize, mode: LightMode) -> Vec<Fix> {
    let is_plain =
        |draw: &Draw| !draw.program.facts().clips() && !draw.program.facts().moves_vertices();
    let borrowed = casters::solid_fallback(frame, object);
    let borrowed = borrowed.filter(|_| main_draw(frame, object).is_some_and(is_plain));
    [depth_pass_fix(frame, object, mode, Holes::AsDrawn), borrowed].into_iter().flatten().collect()
}

fn set_render_type(frame: &Frame, object: usize, value: &str) -> Edits {
    in_shader_or_copy(frame, object, Change::Tag { name: "RenderType", value: value.into() })
}

/// The queue of an object that is to count as opaque: its shader's own, if that is one.
pub fn opaque_queue(frame: &Frame, draw: &Draw, object: usize) -> i32 {
    let tagged = frame.materials[object].shader.queue.as_ref().map(|tag| tag.value);
    let is_solid = !draw.program.facts().clips() && !draw.is_blended();
    let usual = if is_solid { GEOMETRY_QUEUE } else { ALPHA_TEST_QUEUE };
    tagged.filter(|queue| *queue <= LAST_OPAQUE_QUEUE).unwrap_or(usual)
}

/// The mode of the pass that draws an object into the depth texture.
fn depth_mode(frame: &Frame) -> Option<LightMode> {
    match frame.path {
        RenderingPath::Urp => (!frame.copies_opaque_depth()).then(|| frame.prepass_modes()[0]),
        _ => Some(LightMode::ShadowCaster),
    }
}

fn as_opaque(frame: &Frame, draw: &Draw, object: usize, target: Target) -> Option<Fix> {
    let queue = opaque_queue(frame, draw, object);
    let shader = &frame.materials[object].shader;
    let lacking = depth_mode(frame).filter(|mode| {
        matches!(target, Target::DepthTexture(_)) && shader.own_or_borrowed(&[*mode]).is_none()
    });
    let pass = match lacking {
        Some(_) if draw.pass.surface.is_some() => add_option(&draw.pass, "addshadow"),
        Some(mode) => depth_pass(frame, object, mode, Holes::AsDrawn),
        None => Some(Vec::new()),
    };
    let depth = when(!draw.state.z_write.value, || set(frame, draw, Command::ZWrite, "On"));
    let label = LightLabel::Queue { object: frame.scene.object_label(object), queue };
    Fix::of(label, [set_queue(frame, object, queue), depth, pass])
}

/// A cutout writes depth and has a queue that counts as opaque, at the price of hard edges.
pub fn as_cutout(frame: &Frame, draw: &Draw, object: usize) -> Option<Fix> {
    let slot = MaterialSlot::of_draw(frame, draw)?;
    let parts = if draw.pass.written.span.source.built_in {
        vec![built_in_cutout(frame, draw, &slot), slot.follow_mode()]
    } else {
        let mut parts = match draw.pass.surface {
            Some(_) => surface_cutout(frame, draw, object),
            None => written_cutout(frame, draw, object),
        };
        parts.push(set_queue(frame, object, ALPHA_TEST_QUEUE));
        parts.push(set_render_type(frame, object, "TransparentCutout"));
        parts
    };
    Fix::of(LightLabel::Cutout { object: frame.scene.object_label(object) }, parts)
}

fn surface_cutout(frame: &Frame, draw: &Draw, object: usize) -> Vec<Edits> {
    let line = "_Cutoff (\"Alpha Cutoff\", Range(0, 1)) = 0.5".into();
    vec![
        set_alpha_option(&draw.pass, "alphatest:_Cutoff addshadow"),
        in_shader(frame, object, Change::Declare { name: "_Cutoff".into(), line }),
    ]
}

fn written_cutout(frame: &Frame, draw: &Draw, object: usize) -> Vec<Edits> {
    let pass = depth_mode(frame).map(|mode| depth_pass(frame, object, mode, Holes::WhereClear));
    let state = [(Command::Blend, "Off"), (Command::ZWrite, "On")];
    let state = state.map(|(command, arguments)| set(frame, draw, command, arguments));
    state.into_iter().chain([clip_alpha(draw, 0.5)]).chain(pass).collect()
}

/// Unity's shaders have a mode for it, or a twin. The Built-in pipeline has no unlit twin with a
/// caster, so that one is written.
fn built_in_cutout(frame: &Frame, draw: &Draw, slot: &MaterialSlot) -> Edits {
    if slot.declared("_Surface").is_some() {
        return Some(
            [slot.set_number("_Surface", 0.0)?, slot.set_number("_AlphaClip", 1.0)?].concat(),
        );
    } else if slot.declared("_Mode").is_some() {
        return slot.set_number("_Mode", 1.0);
    } else if frame.path == RenderingPath::Urp {
        return urp_unlit_cutout(frame, slot);
    } else if draw.pass.light_mode != LightMode::Always {
        let name = &slot.material.shader.name;
        let twin = name
            .contains("/Transparent/")
            .then(|| name.replace("/Transparent/", "/Transparent/Cutout/"));
        return slot
            .set_shader(twin.as_deref().unwrap_or("Legacy Shaders/Transparent/Cutout/Diffuse"));
    }
    let file = "unlit-cutout.shader";
    let path = frame.opened.sibling(file);
    let new = match frame.files.source(&path) {
        Ok(there) => (there.text == UNLIT_CUTOUT).then(Vec::new)?,
        Err(_) => {
            let original = slot.material.shader.name.clone();
            vec![Edit::CopyShader { original, copy: Source::new(path, UNLIT_CUTOUT) }]
        }
    };
    Some([new, slot.set_shader(file)?].concat())
}

fn urp_unlit_cutout(frame: &Frame, slot: &MaterialSlot) -> Edits {
    let text = scene_text(frame)?;
    let mut edits = slot.set_shader("Universal Render Pipeline/Unlit")?;
    for (old, new) in [("_MainTex", "_BaseMap"), ("_Color", "_BaseColor")] {
        if let Some(value) = text.get(&slot.key(KeyPath::property(old))).ok()? {
            edits.extend(slot.set_property(old, None)?);
            edits.extend(slot.set_property(new, Some(value))?);
        }
    }
    Some([edits, slot.set_number("_AlphaClip", 1.0)?, slot.set_number("_Cull", 0.0)?].concat())
}
