//! Whether a material is solid, cut out or see-through, where that is one choice: a Rendering Mode,
//! a Surface Type, a sibling of a built-in shader, or a surface shader's option.

use super::idea::Idea;
use super::inquiry::{Inquiry, image_has_alpha, is_black_surround, short, who};
use super::order;
use super::step::Step;
use super::values::option_name;
use crate::base::text::Text;
use crate::diagnosis::experiment::candidate::Taste;
use crate::diagnosis::fix::Change;
use crate::diagnosis::fix::material::MaterialSlot;
use crate::diagnosis::fix::plan::{
    self, ALPHA_TEST_QUEUE, Edits, GEOMETRY_QUEUE, TRANSPARENT_QUEUE,
};
use crate::diagnosis::fix::surface::set_alpha_option;
use crate::diagnosis::layers::{ALPHA_BLEND, Layer};
use crate::diagnosis::text::state::{BlendCause, Label, ModeCause};
use crate::frame::LAST_OPAQUE_QUEUE;
use crate::history::{NOTICEABLE, Outcome};
use crate::shader::library::material_shaders;
use crate::shader::shaderlab::{BlendFactor, URP_SHADERS};

const LEGACY: &str = "Legacy Shaders/";

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Opaque,
    Cutout,
    Fade,
    Additive,
    /// Premultiplied, multiplying and the like.
    OtherBlend,
}

/// A material at the pixel, and where it has an alpha.
struct Surface<'i, 'a> {
    inquiry: &'i Inquiry<'a>,
    layer: Layer<'a>,
    slot: MaterialSlot<'a>,
    kind: Kind,
    is_tinted_clear: bool,
    has_holes: bool,
}

pub fn ideas<'a>(inquiry: &Inquiry<'a>) -> Vec<Idea<'a>> {
    let surfaces = inquiry.subjects().into_iter().filter_map(|layer| Surface::new(inquiry, layer));
    let ideas = surfaces.flat_map(|surface| match surface.layer.is_built_in() {
        true => [surface.inspector_modes(), surface.other_shaders()].concat(),
        false => [surface.options(), Vec::from_iter(surface.clip())].concat(),
    });
    ideas.collect()
}

impl<'i, 'a> Surface<'i, 'a> {
    fn new(inquiry: &'i Inquiry<'a>, layer: Layer<'a>) -> Option<Self> {
        let slot =
            MaterialSlot::of_draw(inquiry.frame, layer.draw).filter(|_| layer.is_surface())?;
        let values = &slot.material.values;
        let has_holes = image_has_alpha(&layer) == Some(true);
        let is_clear = |name| values.get(name).is_some_and(|color| color.w < 1.0 - NOTICEABLE);
        // A `Blend` beside a surface shader has no alpha to work with, unless an option keeps that.
        let forces_alpha =
            layer.draw.pass.surface.as_ref().is_some_and(|it| it.options.forces_alpha());
        let kind = match layer.factors().filter(|_| layer.draw.is_blended()) {
            _ if forces_alpha && !layer.can_clip() => Kind::Opaque,
            Some(factors) if factors == ALPHA_BLEND => Kind::Fade,
            Some(factors) if factors.destination == BlendFactor::One => Kind::Additive,
            _ if layer.draw.is_blended() => Kind::OtherBlend,
            _ if layer.can_clip() => Kind::Cutout,
            _ => Kind::Opaque,
        };
        let is_tinted_clear = ["_Color", "_BaseColor", "_TintColor"].into_iter().any(is_clear);
        Some(Self { inquiry, layer, slot, kind, is_tinted_clear, has_holes })
    }

    /// `None` where nothing suggests the change, and no colour is there to confirm it.
    fn taste(&self, new: Kind) -> Option<Taste> {
        let Self { inquiry, layer, .. } = self;
        let is_in_the_way = inquiry.may_not_want(layer);
        let is_solid_here = layer.alpha() >= 1.0 - NOTICEABLE;
        let has_alpha = self.is_tinted_clear || self.has_holes;
        match (self.kind, new) {
            (_, Kind::Additive) if is_in_the_way && is_black_surround(layer) => Some(Taste::Usual),
            // Its queue says that it was meant to blend.
            (Kind::Opaque, Kind::Fade)
                if has_alpha && is_in_the_way && !layer.in_opaque_queue() =>
            {
                Some(Taste::Usual)
            }
            (Kind::Opaque, Kind::Cutout) if self.has_holes && is_in_the_way => {
                Some(if layer.in_opaque_queue() { Taste::Usual } else { Taste::Sound })
            }
            (Kind::Opaque | Kind::Cutout, Kind::Fade) if is_in_the_way && self.is_tinted_clear => {
                Some(Taste::Usual)
            }
            (Kind::Opaque | Kind::Cutout, Kind::Fade) if is_in_the_way && has_alpha => {
                Some(Taste::Sound)
            }
            // Highlights and unmultiplied colour stay where alpha is 0.
            (Kind::OtherBlend | Kind::Additive, Kind::Fade) if is_in_the_way && has_alpha => {
                Some(Taste::Usual)
            }
            // What is solid belongs where depth is written, and shadows are received.
            (Kind::Fade | Kind::OtherBlend, Kind::Opaque) if is_solid_here && !has_alpha => {
                Some(Taste::Usual)
            }
            (Kind::Fade | Kind::OtherBlend, Kind::Cutout) if self.has_holes => Some(Taste::Sound),
            (Kind::Cutout, Kind::Fade) if layer.fragment.outcome == Outcome::Discarded => {
                Some(Taste::Sound)
            }
            (Kind::Opaque, Kind::Cutout | Kind::Fade) if !has_alpha => None,
            _ if inquiry.wants_color() => Some(Taste::Sound),
            (_, Kind::Opaque) if inquiry.may_want(layer) && inquiry.is_named(layer) => {
                Some(Taste::Blunt)
            }
            _ => None,
        }
    }

    fn cause(&self, setting: String) -> Text {
        let object = self.layer.name();
        if is_black_surround(&self.layer) {
            return Text::new(BlendCause::BlackSurround { object, setting });
        }
        Text::new(match self.kind {
            Kind::Opaque => ModeCause::Opaque { object, setting },
            Kind::Cutout => ModeCause::Cutout { object, setting },
            Kind::Fade => ModeCause::Blended { object, setting },
            Kind::OtherBlend | Kind::Additive => match self.layer.factors() {
                Some(it)
                    if (it.source, it.destination)
                        == (BlendFactor::One, BlendFactor::OneMinusSrcAlpha) =>
                {
                    ModeCause::Premultiplied { object, setting }
                }
                _ => ModeCause::Other { object, setting },
            },
        })
    }

    fn idea(&self, new: Kind, old: String, change: String, edits: Vec<Edits>) -> Option<Idea<'a>> {
        let label = Label::On { object: self.layer.name(), change: Text::new(change) };
        Some(Idea::edits(self.taste(new)?, self.cause(old), label, edits))
    }

    /// Standard's Rendering Mode, and URP's Surface Type, Blending Mode and Alpha Clipping.
    fn inspector_modes(&self) -> Vec<Idea<'a>> {
        use Kind::*;
        let name = &self.slot.material.shader.name;
        let choices: &[(Kind, &[(&str, f32)])] = if name.starts_with("Standard") {
            &[
                (Cutout, &[("_Mode", 1.0)]),
                (Fade, &[("_Mode", 2.0)]),
                (OtherBlend, &[("_Mode", 3.0)]),
                (Opaque, &[("_Mode", 0.0)]),
            ]
        } else if name.starts_with(URP_SHADERS) {
            &[
                (Cutout, &[("_AlphaClip", 1.0), ("_Surface", 0.0)]),
                (Fade, &[("_Surface", 1.0), ("_Blend", 0.0)]),
                (Fade, &[("_Surface", 1.0), ("_Blend", 0.0), ("_BlendModePreserveSpecular", 0.0)]),
                (Fade, &[("_Surface", 1.0), ("_AlphaClip", 0.0)]),
                (OtherBlend, &[("_Surface", 1.0), ("_Blend", 1.0)]),
                (Additive, &[("_Surface", 1.0), ("_Blend", 2.0)]),
                (OtherBlend, &[("_Surface", 1.0), ("_Blend", 3.0)]),
                (Opaque, &[("_Surface", 0.0), ("_AlphaClip", 0.0)]),
            ]
        } else {
            &[]
        };
        choices.iter().filter_map(|(kind, values)| self.inspector_mode(*kind, values)).collect()
    }

    fn inspector_mode(&self, kind: Kind, values: &[(&str, f32)]) -> Option<Idea<'a>> {
        let slot = &self.slot;
        let present = |name| slot.material.color(name).x;
        // Where the saved state does not follow the mode, choosing the same mode again is a change.
        let is_stale = !slot.inputs.options.has_inspector
            && kind != self.kind
            && values.iter().all(|(name, new)| present(name) == *new);
        let changed = values.iter().filter(|(name, new)| is_stale || present(name) != *new);
        let changed: Vec<_> = changed
            .map(|(name, new)| Some((slot.declared(name)?, *name, *new)))
            .collect::<Option<_>>()?;
        let spelled = |value: &dyn Fn(&str, f32) -> f32| {
            let each = changed.iter().map(|(property, name, new)| {
                format!("{} {}", property.label, option_name(property, value(name, *new)))
            });
            each.collect::<Vec<_>>().join(", ")
        };
        let old = spelled(&|name, _| slot.material.color(name).x);
        if is_stale {
            let object = self.layer.name();
            let cause = ModeCause::Stale { object: object.clone(), setting: old.clone() };
            let label =
                Label::On { object, change: Text::new(Label::ChooseAgain { setting: old }) };
            return Some(Idea::edits(Taste::Usual, cause, label, vec![slot.follow_mode()]));
        }
        let set = changed.iter().map(|(_, name, new)| slot.set_number(name, *new));
        let edits = set.chain([slot.follow_mode()]).collect();
        self.idea(kind, old, spelled(&|_, new| new), edits).filter(|_| !changed.is_empty())
    }

    fn other_shaders(&self) -> Vec<Idea<'a>> {
        let name = &self.slot.material.shader.name;
        let idea = |(kind, new): (Kind, String)| {
            let edits = vec![self.slot.set_shader(&new)];
            self.idea(kind, format!("Shader \"{name}\""), format!("Shader \"{new}\""), edits)
        };
        let exists = |new: &String| new != name && material_shaders().any(|known| known == new);
        siblings(name).into_iter().filter(|(_, new)| exists(new)).filter_map(idea).collect()
    }

    fn options(&self) -> Vec<Idea<'a>> {
        let Some(surface) = &self.layer.draw.pass.surface else { return Vec::new() };
        let frame = self.inquiry.frame;
        let number = self.layer.number();
        let old = surface.options.pragma.text().trim().to_owned();
        let choices = [
            (Kind::Cutout, "alphatest:_Cutoff", ALPHA_TEST_QUEUE),
            (Kind::Fade, "alpha:fade", TRANSPARENT_QUEUE),
            (Kind::OtherBlend, "alpha:premul", TRANSPARENT_QUEUE),
            (Kind::Opaque, "", GEOMETRY_QUEUE),
        ];
        let idea = |(kind, option, queue): (Kind, &str, i32)| {
            let mut edits = vec![set_alpha_option(&self.layer.draw.pass, option)];
            edits.extend((kind == Kind::Cutout).then(|| self.declare_cutoff()));
            let mut idea = self.idea(kind, old.clone(), option.into(), edits)?;
            if option.is_empty() {
                idea = idea.labelled(Label::On {
                    object: self.layer.name(),
                    change: Text::new(Label::NoAlphaOption),
                });
            }
            let changes_half = self.layer.in_opaque_queue() != (queue <= LAST_OPAQUE_QUEUE);
            Some(idea.and(changes_half.then(|| order::suited(frame, number, queue))))
        };
        choices.into_iter().filter(|(kind, ..)| *kind != self.kind).filter_map(idea).collect()
    }

    fn declare_cutoff(&self) -> Edits {
        let line = "_Cutoff (\"Alpha Cutoff\", Range(0, 1)) = 0.5".into();
        let change = Change::Declare { name: "_Cutoff".into(), line };
        plan::in_shader(self.inquiry.frame, self.layer.number(), change)
    }

    /// A written shader with a cut-out texture, which never discards.
    fn clip(&self) -> Option<Idea<'a>> {
        let layer = &self.layer;
        let is_hole = self.kind == Kind::Opaque && self.has_holes && layer.alpha() < 0.5;
        let taste = self.taste(Kind::Cutout).filter(|_| is_hole)?;
        let edits = plan::before_return(layer, "a", |alpha| format!("clip({alpha} - 0.5);"));
        let cause = ModeCause::NoClip { object: who(layer), alpha: short(layer.alpha().into()) };
        let label = Label::On { object: layer.name(), change: Text::new(Label::ClipHalf) };
        let taste = if layer.in_opaque_queue() { taste } else { taste.max(Taste::Sound) };
        Some(Idea::new(taste, cause, [Step::Edits(edits)]).labelled(label))
    }
}

/// The built-in shaders that differ from one only in how they treat alpha. Some may not exist.
fn siblings(name: &str) -> Vec<(Kind, String)> {
    let last = name.rsplit('/').next().unwrap_or(name);
    let named = |kinds: &[(Kind, &str)], prefix: &str, suffix: &str| {
        kinds.iter().map(|(kind, part)| (*kind, format!("{prefix}{part}{suffix}"))).collect()
    };
    if name == "Unlit/Color" {
        named(&[(Kind::Fade, "Sprites/Default")], "", "")
    } else if name.starts_with("Unlit/") {
        let kinds = [
            (Kind::Cutout, "Transparent Cutout"),
            (Kind::Fade, "Transparent"),
            (Kind::Opaque, "Texture"),
        ];
        named(&kinds, "Unlit/", "")
    } else if name.contains("Particles/") && !name.starts_with(URP_SHADERS) {
        let others = ["Alpha Blended Premultiply", "Multiply", "Additive (Soft)"];
        let kinds = [(Kind::Fade, "Alpha Blended"), (Kind::Additive, "Additive")]
            .into_iter()
            .chain(others.map(|it| (Kind::OtherBlend, it)));
        named(&kinds.collect::<Vec<_>>(), &name[..name.len() - last.len()], "")
    } else if name.starts_with(LEGACY) || name.starts_with("Mobile/") {
        let kinds = [
            (Kind::Cutout, "Transparent/Cutout/"),
            (Kind::Fade, "Transparent/"),
            (Kind::Opaque, ""),
        ];
        named(&kinds, LEGACY, last)
    } else {
        Vec::new()
    }
}
