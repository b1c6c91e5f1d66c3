//! The draws that take part in a pixel's story, and the numbers that they add to its tallies.

use std::rc::Rc;
use std::sync::Arc;

use ahash::HashMap;

use crate::frame::{Draw, Frame, Rank, Route, Sortable, Subject};
use crate::gpu::Rendered;
use crate::gpu::draw::Bound;
use crate::gpu::pipeline::Telling;
use crate::scene::{Texture, UI_SHADER, UiRole, Value, Values};
use crate::shader::library::Keywords;
use crate::shader::shaderlab::{BlendFactor, Compare, LightMode, StencilOp};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// It hides what is behind it, whenever that is drawn.
    Solid,
    /// Any other pass that gives an object colour.
    Layer,
    /// It only adds a light.
    Light,
    /// The sky, a mask or a pre-pass.
    Other,
    /// The frame leaves it out, and its place is marked all the same.
    Undrawn,
}

pub struct Member {
    pub bound: Bound,
    pub role: Role,
    /// Whether a solid in front leaves its fragments with no effect on the pixel.
    pub can_be_hidden: bool,
    /// The same number for draws that rules cannot tell apart, but by their objects' names.
    pub kind: usize,
    /// `None` for the sky.
    pub object: Option<usize>,
}

/// What rules may ask of a draw, beside its fragments.
#[derive(PartialEq, Eq, Hash)]
struct Kind<'a> {
    shader: &'a str,
    pass: usize,
    feature: Option<usize>,
    keywords: &'a Keywords,
    light: Option<usize>,
    mirrored: bool,
    object: Option<ObjectKind<'a>>,
}

#[derive(PartialEq, Eq, Hash)]
struct ObjectKind<'a> {
    shader: &'a str,
    order: (i32, Rank, Option<usize>),
    /// Each sprite has an image and settings of its own, whatever material it shares.
    sprite: Option<usize>,
    /// It decides which other cameras draw the object.
    layer: &'a str,
    receives_shadows: bool,
    graphic: Option<GraphicKind>,
    routes: Vec<(usize, std::mem::Discriminant<Route>)>,
    /// A plain solid's colours and textures do not come into it.
    properties: Option<*const Values>,
}

#[derive(PartialEq, Eq, Hash)]
enum GraphicKind {
    /// Unity's default material obeys every mask, so an interface's hundreds of such graphics differ
    /// only in their images, and in what their Masks ask.
    Plain {
        image: Option<*const Texture>,
        role: UiRole,
        masks_above: u32,
    },
    Object(usize),
}

impl GraphicKind {
    fn of(frame: &Frame, index: usize) -> Option<Self> {
        let object = &frame.scene.objects[index];
        let role = object.ui()?.role;
        let element = frame.scene.element_of(index)?;
        let is_default = frame.materials[index].shader.name == UI_SHADER
            && frame.materials[index]
                .shader
                .passes
                .iter()
                .all(|it| it.written.span.source.built_in)
            && object.properties.is_empty();
        let plain = |image| Self::Plain { image, role, masks_above: element.masking.depth };
        Some(match &element.image {
            None if is_default => plain(None),
            Some(Value::Texture(image)) if is_default => plain(Some(Arc::as_ptr(&image.texture))),
            _ => Self::Object(index),
        })
    }
}

/// The draws of cameras that share their depth: each camera's in order, and then those that it never
/// issues.
pub fn of(rendered: &Rendered, cameras: &[&Frame]) -> Vec<Member> {
    let rects: Vec<Vec<_>> =
        cameras.iter().map(|frame| frame.unheeded_rects().map(Rc::new).collect()).collect();
    let mut kinds = HashMap::default();
    let mut cast = Vec::new();
    let replayed = rendered.frame.replay(cameras[0].color()).events;
    for (place, &frame) in cameras.iter().enumerate() {
        // What another camera's depth hides may be a fault, and so may all that lacks a depth buffer.
        let has_own_depth = place == 0 && frame.depth_of(frame.color()).is_some();
        let mut member = |draw, bound, role| {
            let next = kinds.len();
            let kind = *kinds.entry((place, kind(frame, draw, role))).or_insert(next);
            let can_be_hidden = has_own_depth && can_be_hidden(frame, draw);
            Member { bound, role, can_be_hidden, kind, object: object_of(draw) }
        };
        for &number in &replayed {
            let event = &frame.events[number];
            let Some(bound) = rendered.bound_draw(number) else { continue };
            let is_surface = matches!(bound.draw.subject, Subject::Object(_) | Subject::Skybox);
            if is_surface && event.view == frame.view_id() {
                let is_priming = frame.priming().is_some() && event.target() != frame.color();
                cast.push(member(&bound.draw, bound.clone(), role(frame, &bound.draw, is_priming)));
            }
        }
        // The device has not been asked whether it can do without depth clipping for these.
        let undrawn = frame.skipped.iter().chain(&frame.silhouettes);
        for draw in undrawn.filter(|draw| draw.state.z_clip.value) {
            let bound = rendered.bind_other(draw.clone(), frame.view_id());
            cast.push(member(draw, bound, Role::Undrawn));
        }
        for draw in &rects[place] {
            let bound = rendered.bind_other(draw.clone(), frame.view_id());
            cast.push(member(draw, bound, Role::Undrawn));
        }
    }
    cast
}

fn object_of(draw: &Draw) -> Option<usize> {
    if let Subject::Object(object) = draw.subject { Some(object) } else { None }
}

fn can_be_hidden(frame: &Frame, draw: &Draw) -> bool {
    let has_usual_test = matches!(draw.state.z_test.value, Compare::Less | Compare::LEqual);
    (has_usual_test || frame.is_primed(draw)) && !uses_stencil(draw)
}

fn role(frame: &Frame, draw: &Draw, is_priming: bool) -> Role {
    let state = &draw.state;
    let has_color = draw.has_color();
    let is_solid = can_be_hidden(frame, draw)
        && state.z_write.value
        && !draw.is_blended()
        && !state.alpha_to_mask.value
        && !draw.program.writes_depth;
    match draw.subject {
        _ if draw.added_light().is_some() => Role::Light,
        Subject::Object(_) if is_solid && (has_color || is_priming) => Role::Solid,
        Subject::Object(_) if has_color => Role::Layer,
        _ => Role::Other,
    }
}

/// The deferred path's own marks do not count.
fn uses_stencil(draw: &Draw) -> bool {
    let stencil = &draw.state.stencil;
    draw.pass.light_mode != LightMode::Deferred
        && [&stencil.front, &stencil.back].iter().any(|face| {
            face.compare.value != Compare::Always
                || [face.pass.value, face.z_fail.value] != [StencilOp::Keep; 2]
        })
}

fn kind<'a>(frame: &'a Frame, draw: &'a Draw, role: Role) -> Kind<'a> {
    let object = |index: usize| {
        let object = &frame.scene.objects[index];
        let material = &frame.materials[index];
        let routes = frame.routes.get(index).into_iter().flatten();
        let graphic = GraphicKind::of(frame, index);
        let is_plain = matches!(graphic, Some(GraphicKind::Plain { .. }))
            || matches!(role, Role::Solid | Role::Light) && !may_drop(draw);
        ObjectKind {
            shader: &material.shader.name,
            order: (material.queue, Rank::of(&frame.scene, Sortable::Object(index)), object.group),
            sprite: (object.renderer.is_sorted_by_hand() || object.renderer.is_sprite_mask())
                .then_some(index),
            layer: &object.layer,
            receives_shadows: object.receive_shadows,
            graphic,
            routes: routes.map(|it| (it.light, std::mem::discriminant(&it.route))).collect(),
            properties: (!is_plain).then_some(Arc::as_ptr(&object.properties)),
        }
    };
    Kind {
        shader: &draw.pass.shader,
        pass: draw.pass.index,
        feature: draw.feature_index(),
        keywords: &draw.keywords,
        light: draw.added_light(),
        mirrored: draw.mirrored,
        object: object_of(draw).map(object),
    }
}

fn may_drop(draw: &Draw) -> bool {
    !draw.program.discards.is_empty()
}

impl Member {
    /// A number of its object's own.
    pub fn identity(&self) -> usize {
        self.object.map_or(0, |object| object + 1)
    }

    /// The cheapest entry point that leaves the fragments and depths that the draw itself leaves.
    pub fn coverage(&self) -> Telling {
        let draw = &self.bound.draw;
        let must_shade = may_drop(draw) || draw.program.writes_depth || draw.coarse.is_some();
        if must_shade { Telling::Kept } else { Telling::Facing }
    }

    /// The same, less the fragments whose alpha makes them invisible.
    pub fn visible_coverage(&self) -> Telling {
        let state = &self.bound.draw.state;
        let fades = state.blend.value.is_some_and(|blend| {
            blend.color.source == BlendFactor::SrcAlpha
                || blend.color.destination == BlendFactor::OneMinusSrcAlpha
        });
        if fades { Telling::Visible } else { self.coverage() }
    }

    /// Shades wherever the result could matter to a rule. That of one of Unity's solids does not.
    pub fn presence(&self) -> Telling {
        let is_built_in = self.bound.draw.pass.written.span.source.built_in;
        let is_plain = self.role == Role::Other || (self.role == Role::Solid && is_built_in);
        if is_plain && self.coverage() == Telling::Facing { Telling::Facing } else { Telling::All }
    }
}

/// The blend constant that stands for a number in a tally. Each `salt` gives other ones.
///
/// Red, green and blue are added up, and are from 16 to 40 steps: enough to keep the traits of a
/// fragment apart, and to leave room for a dozen fragments. Alpha replaces what was there.
pub fn weight(number: usize, salt: u64) -> wgpu::Color {
    // The finaliser of SplitMix64 (Steele, Lea and Flood 2014).
    let mut bits = ((number as u64) << 8 | salt).wrapping_add(0x9E37_79B9_7F4A_7C15);
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
    let [r, g, b] = [0, 20, 40].map(|shift| (16 + (bits >> shift) % 25) as f64 / 255.0);
    wgpu::Color { r, g, b, a: (number % 255 + 1) as f64 / 255.0 }
}
