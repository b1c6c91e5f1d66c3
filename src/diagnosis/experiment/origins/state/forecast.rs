//! What a pixel's measured fragments would come to under other state, or in another order.
//!
//! This only chooses what is worth drawing: a remedy is always proved on the GPU. No shader runs
//! again, so a forecast is inexact where a fragment reads what was drawn before it.

use std::borrow::Cow;

use glam::Vec4;

use super::command::StateCommand;
use super::depth::are_level;
use super::idea::Idea;
use super::inquiry::{Inquiry, is_front};
use super::order::Places;
use super::step::Step;
use crate::diagnosis::experiment::standing::Miss;
use crate::diagnosis::experiment::wish::Wish;
use crate::diagnosis::layers::{Layer, differ};
use crate::frame::{Subject, Target};
use crate::history::{NOTICEABLE, Outcome};
use crate::scene::DepthFormat;
use crate::shader::shaderlab::{Offset, RenderState};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prospect {
    Grants,
    Unknown,
    /// It changes what becomes of a fragment that matters.
    Helps,
    Idle,
}

/// A fragment, as an idea would have it drawn.
#[derive(Clone)]
struct Altered<'a> {
    layer: Layer<'a>,
    state: Cow<'a, RenderState>,
    depth: f32,
    is_discarded: bool,
}

struct Forecast {
    color: Vec4,
    /// By entry of the history.
    fates: Vec<Option<Outcome>>,
    /// The largest share that any fragment of the named object has in the colour.
    presence: f32,
}

pub struct Forecaster<'i, 'a> {
    inquiry: &'i Inquiry<'a>,
    fragments: Vec<Altered<'a>>,
    unchanged: Forecast,
    /// Whether the fragments, run as they are, give the pixel's real colour.
    is_exact: bool,
}

impl<'i, 'a> Forecaster<'i, 'a> {
    pub fn new(inquiry: &'i Inquiry<'a>) -> Self {
        let is_modelled =
            |layer: &&Layer| matches!(layer.draw.subject, Subject::Object(_) | Subject::Skybox);
        let fragments: Vec<_> = (inquiry.layers.iter().filter(is_modelled))
            .map(|layer| Altered {
                layer: *layer,
                state: Cow::Borrowed(&layer.draw.state),
                depth: layer.depth(),
                is_discarded: layer.fragment.sample.discarded_at.is_some(),
            })
            .collect();
        let unchanged = run(inquiry, &fragments);
        let real = inquiry.stack.history.result.color.unwrap_or_default();
        let is_exact = !differ(unchanged.color, real)
            && inquiry.layers.iter().all(|layer| is_modelled(&layer) && !layer.draw.reads_grab());
        Self { inquiry, fragments, unchanged, is_exact }
    }

    pub fn prospect(&self, idea: &Idea) -> Prospect {
        if idea.steps.is_empty() {
            return Prospect::Idle;
        }
        let Some(fragments) = self.altered(idea) else { return Prospect::Unknown };
        let before = &self.unchanged;
        let after = run(self.inquiry, &fragments);
        if self.has_idle_lead(idea, &after) {
            return Prospect::Idle;
        }
        let recolors = !after.color.abs_diff_eq(before.color, NOTICEABLE / 3.0);
        let matters =
            |it: &&Altered| self.inquiry.wants_color() || self.inquiry.is_named(&it.layer);
        let changes_fate = (fragments.iter().filter(matters))
            .any(|it| after.fates[it.layer.index] != before.fates[it.layer.index]);
        let grants = match self.inquiry.wish {
            Wish::Shows(_) => {
                let gains_alpha = self.inquiry.minds_alpha()
                    && after.color.w > before.color.w + NOTICEABLE
                    && !differ(after.color, before.color);
                after.presence > before.presence + NOTICEABLE || gains_alpha
            }
            Wish::Hidden(_) => after.presence < before.presence - NOTICEABLE,
            wish if self.is_exact => {
                let miss = |color| Miss::of(wish, self.inquiry.frame, color);
                // Only what the history points to may stand for a colour that was picked by eye.
                miss(after.color).zip(miss(before.color)).is_some_and(|(now, then)| {
                    now.matches(then) || idea.is_pointed_to && now.is_near(then)
                })
            }
            _ => recolors || changes_fate,
        };
        match grants {
            true => Prospect::Grants,
            false if recolors || changes_fate => Prospect::Helps,
            false => Prospect::Idle,
        }
    }

    /// A cause blames an idea's first step, so the other steps must not do as much without it.
    fn has_idle_lead(&self, idea: &Idea, whole: &Forecast) -> bool {
        let [Step::State(_, StateCommand::Blend(_) | StateCommand::ZWrite(_)), _, ..] =
            idea.steps[..]
        else {
            return false;
        };
        let mut rest = idea.clone();
        rest.steps.remove(0);
        self.altered(&rest).is_some_and(|fragments| {
            run(self.inquiry, &fragments).color.abs_diff_eq(whole.color, NOTICEABLE / 3.0)
        })
    }

    /// In their new order. `None` if a step is beyond a forecast.
    fn altered(&self, idea: &Idea) -> Option<Vec<Altered<'a>>> {
        let mut fragments = self.fragments.clone();
        for step in &idea.steps {
            match step {
                Step::State(edited, new) => {
                    let is_modelled =
                        self.fragments.iter().any(|it| it.layer.index == edited.index);
                    if !is_modelled || matches!(new, StateCommand::AlphaToMask(_)) {
                        return None;
                    }
                    let command = new.command(edited);
                    for it in
                        fragments.iter_mut().filter(|it| idea.reaches(edited, command, &it.layer))
                    {
                        if let StateCommand::Offset(offset) = new {
                            it.depth += self.shift(&it.layer, *offset)?;
                        }
                        new.apply(command, is_front(&it.layer), it.state.to_mut());
                    }
                }
                Step::ClipClear(edited) => {
                    let span = &edited.draw.pass.written.span;
                    for it in
                        fragments.iter_mut().filter(|it| it.layer.draw.pass.written.span == *span)
                    {
                        it.is_discarded |= it.layer.alpha() < 2.0 * NOTICEABLE;
                    }
                }
                Step::Queue(..) | Step::SortingOrder(..) => {}
                Step::Edits(_) => return None,
            }
        }
        if let Some(places) = Places::after(self.inquiry.frame, &idea.steps) {
            let is_early = |layer: &Layer| {
                layer.history.event(layer.frame, layer.index).target() != Target::Color
            };
            fragments.sort_by(|a, b| {
                let by_target = is_early(&b.layer).cmp(&is_early(&a.layer));
                by_target.then(places.compare(a.layer.draw.subject, b.layer.draw.subject))
            });
        }
        Some(fragments)
    }

    /// A small Offset is taken to be just enough to pass the surfaces that are level with a
    /// fragment. What an Offset that is there already amounts to is not known.
    fn shift(&self, layer: &Layer, new: Offset) -> Option<f32> {
        let level = self.inquiry.layers.iter().filter(|other| are_level(layer, other));
        let gap = level.map(|other| (other.depth() - layer.depth()).abs()).fold(0.0, f32::max);
        let least = 4.0 * f32::EPSILON * layer.depth().abs();
        (layer.draw.state.offset.value == Offset::default() && layer.is_surface())
            .then(|| (new.factor + new.units).signum() * (2.0 * gap + least))
    }
}

fn run(inquiry: &Inquiry, fragments: &[Altered]) -> Forecast {
    let entries = &inquiry.stack.history.entries;
    let clear =
        entries.iter().find(|entry| entry.fragment.is_none() && entry.color_buffer.is_some());
    let mut color = clear.and_then(|entry| entry.after.color).unwrap_or_default();
    let mut depth = if inquiry.frame.camera().reversed_z { 0.0 } else { 1.0 };
    let has_stencil = inquiry.frame.scene.settings.depth != DepthFormat::Fixed16;
    let mut stencil = has_stencil.then_some(0);
    let mut fates = vec![None; entries.len()];
    let mut presence = 0.0_f32;
    for fragment in fragments {
        let fate = fragment.test(&mut depth, &mut stencil);
        fates[fragment.layer.index] = Some(fate);
        if fate != Outcome::Passed {
            continue;
        }
        let over = |stored| fragment.layer.over_with(&fragment.state, stored);
        let [on_black, on_white] = [Vec4::ZERO, Vec4::ONE].map(over);
        color = over(color);
        presence *= (on_white - on_black).truncate().abs().max_element().min(1.0);
        let is_visible = differ(on_black, Vec4::ZERO) || differ(on_white, Vec4::ONE);
        if is_visible && inquiry.is_named(&fragment.layer) {
            presence = 1.0;
        }
    }
    Forecast { color, fates, presence }
}

impl Altered<'_> {
    fn test(&self, depth: &mut f32, stencil: &mut Option<u8>) -> Outcome {
        let state = &self.state;
        let is_front = is_front(&self.layer);
        let face = state.stencil.face(is_front);
        let (fate, op) = if state.cull.value.drops(is_front) {
            return Outcome::Culled;
        } else if self.is_discarded {
            return Outcome::Discarded;
        } else if stencil.is_some_and(|stored| !state.stencil.passes(is_front, stored)) {
            (Outcome::StencilFailed, &face.fail)
        } else if !state.z_test.value.holds(self.depth, *depth) {
            (Outcome::DepthFailed, &face.z_fail)
        } else {
            (Outcome::Passed, &face.pass)
        };
        *stencil = stencil.map(|stored| state.stencil.apply(op.value, stored));
        if fate == Outcome::Passed && state.z_write.value {
            *depth = self.depth;
        }
        fate
    }
}
