//! `Blend`, `BlendOp`, `ColorMask` and `AlphaToMask`.

use strum::VariantArray;

use super::command::{StateCommand, alike};
use super::idea::Idea;
use super::inquiry::{Inquiry, image_has_alpha, is_black_surround, short, who};
use super::order;
use crate::base::text::Text;
use crate::diagnosis::experiment::candidate::Taste;
use crate::diagnosis::experiment::wish::Wish;
use crate::diagnosis::fix::plan::GEOMETRY_QUEUE;
use crate::diagnosis::layers::{ALPHA_BLEND, Layer, camera_draws, writes_stencil};
use crate::diagnosis::text::state::{BlendCause, Mixing};
use crate::history::{NOTICEABLE, Outcome};
use crate::shader::shaderlab::BlendFactor::{self, *};
use crate::shader::shaderlab::{BlendOp, ColorAndAlpha, ColorMask, Factors};

type Blend = Option<ColorAndAlpha<Factors>>;

const fn factors(source: BlendFactor, destination: BlendFactor) -> Factors {
    Factors { source, destination }
}

const PREMULTIPLIED: Factors = factors(One, OneMinusSrcAlpha);
const ADDITIVE: Factors = factors(One, One);
const RGBA: ColorMask = ColorMask([true; 4]);

/// The blend modes that have names, the commonest first.
const MODES: [(Factors, Mixing); 9] = [
    (ALPHA_BLEND, Mixing::ByAlpha),
    (PREMULTIPLIED, Mixing::Premultiplied),
    (factors(SrcAlpha, One), Mixing::Adds),
    (ADDITIVE, Mixing::Adds),
    (factors(DstColor, Zero), Mixing::Multiplies),
    (factors(Zero, SrcColor), Mixing::Multiplies),
    (factors(OneMinusDstColor, One), Mixing::Screens),
    (factors(One, OneMinusSrcColor), Mixing::Screens),
    (factors(DstColor, SrcColor), Mixing::MultipliesTwice),
];

pub fn ideas<'a>(inquiry: &Inquiry<'a>) -> Vec<Idea<'a>> {
    let mut ideas = Vec::new();
    for layer in inquiry.tested().filter(|layer| !layer.is_sky()) {
        ideas.extend(masks(inquiry, layer));
        ideas.extend(stored_alpha(inquiry, layer));
        if layer.has_color() {
            ideas.extend(operations(inquiry, layer));
            ideas.extend(modes(inquiry, layer));
            ideas.extend(single_factors(inquiry, layer));
            ideas.extend(coverage(inquiry, layer));
        }
    }
    ideas
}

fn mixing(blend: Blend) -> Option<Mixing> {
    let color = blend.map_or(factors(One, Zero), |blend| blend.color);
    let named = MODES.into_iter().find(|(factors, _)| *factors == color).map(|(_, mixing)| mixing);
    named.or((color == factors(One, Zero)).then_some(Mixing::Replaces))
}

/// New factors for colour. Alpha's follow, unless the pass gives them apart.
fn with_color(layer: &Layer, color: Factors) -> Blend {
    let apart = layer.draw.state.blend.value.filter(|old| old.alpha != old.color);
    Some(ColorAndAlpha { color, alpha: apart.map_or(color, |old| old.alpha) })
}

fn cause(layer: &Layer, new: Blend) -> BlendCause {
    let object = who(layer);
    let old = layer.draw.state.blend.value;
    let setting = StateCommand::Blend(old).to_string();
    let alpha = short(layer.alpha().into());
    let is_solid_image = layer.alpha() >= 1.0 - NOTICEABLE && image_has_alpha(layer) == Some(false);
    match (mixing(old), mixing(new)) {
        (_, Some(Mixing::Adds)) if is_black_surround(layer) => {
            BlendCause::BlackSurround { object, setting }
        }
        (Some(Mixing::ByAlpha | Mixing::Premultiplied), _) if is_solid_image => {
            BlendCause::SolidImage { object, setting }
        }
        (Some(Mixing::Replaces), Some(Mixing::ByAlpha | Mixing::Premultiplied)) => {
            BlendCause::AlphaIgnored { object, setting, alpha }
        }
        (Some(Mixing::ByAlpha), Some(Mixing::Premultiplied)) => {
            BlendCause::AlphaTwice { object, setting }
        }
        (Some(Mixing::Premultiplied), Some(Mixing::ByAlpha)) => {
            BlendCause::AlphaMissing { object, setting }
        }
        (Some(Mixing::ByAlpha), Some(Mixing::Replaces)) => {
            BlendCause::Faded { object, setting, alpha }
        }
        (Some(mixing), _) => BlendCause::Mode { object, setting, mixing: Text::new(mixing) },
        (None, _) => BlendCause::Unusual { object, setting },
    }
}

fn modes<'a>(inquiry: &Inquiry<'a>, layer: Layer<'a>) -> Vec<Idea<'a>> {
    let in_frame = camera_draws(inquiry.frame).map(|(_, draw)| draw.state.blend.value);
    let in_frame = in_frame.filter(|_| inquiry.wants_color());
    let named = MODES.into_iter().map(|(factors, _)| with_color(&layer, factors));
    let mut tried = Vec::new();
    let mut ideas = Vec::new();
    for new in named.chain([None]).chain(in_frame) {
        let Some(taste) = taste(inquiry, &layer, new).filter(|_| !tried.contains(&new)) else {
            continue;
        };
        tried.push(new);
        let alone = Idea::state(taste, cause(&layer, new), layer, [StateCommand::Blend(new)]);
        let is_blended = mixing(new) != Some(Mixing::Replaces);
        let changes_kind = layer.is_surface() && is_blended != layer.draw.is_blended();
        let depth_suits = layer.draw.state.z_write.value != is_blended;
        if !changes_kind || depth_suits && layer.in_opaque_queue() != is_blended {
            ideas.push(alone);
            continue;
        }
        // The textbook edit brings depth writes and the queue along.
        let commands = [StateCommand::Blend(new), StateCommand::ZWrite(!is_blended)];
        let queue = (layer.in_opaque_queue() == is_blended)
            .then(|| order::natural(inquiry.frame, layer.number(), is_blended));
        ideas.push(Idea::state(taste, cause(&layer, new), layer, commands).and(queue));
        ideas.push(alone.at_best(Taste::Sound));
    }
    ideas
}

fn taste(inquiry: &Inquiry, layer: &Layer, new: Blend) -> Option<Taste> {
    let [from, to] = [layer.draw.state.blend.value, new].map(mixing);
    let has_alpha = layer.alpha() < 1.0 - NOTICEABLE;
    let is_textured = !layer.draw.program.textures.is_empty();
    let is_plain_solid = layer.is_surface()
        && layer.in_opaque_queue()
        && layer.draw.state.z_write.value
        && !has_alpha
        && !is_textured;
    if layer.draw.added_light().is_some() {
        return (to == Some(Mixing::Adds)).then_some(Taste::Usual);
    }
    let taste = match (&from, &to) {
        (_, Some(Mixing::Adds)) if is_black_surround(layer) => Taste::Usual,
        (Some(Mixing::Replaces), Some(Mixing::ByAlpha | Mixing::Premultiplied)) if !has_alpha => {
            return None;
        }
        (Some(Mixing::Replaces), Some(Mixing::ByAlpha)) if has_alpha => Taste::Usual,
        (Some(Mixing::ByAlpha), Some(Mixing::Premultiplied))
        | (Some(Mixing::Premultiplied), Some(Mixing::ByAlpha))
        | (None, Some(Mixing::ByAlpha)) => Taste::Usual,
        // A solid shader's alpha is often left at 0, and means nothing.
        (_, Some(Mixing::Replaces)) if layer.is_surface() && layer.in_opaque_queue() => {
            Taste::Usual
        }
        // Another kind of blending changes all of a picture, and not only its background.
        (Some(Mixing::ByAlpha | Mixing::Premultiplied), _)
            if !has_alpha && image_has_alpha(layer) == Some(false) =>
        {
            Taste::Blunt
        }
        // Nothing about a plain solid says that it was meant to blend.
        (Some(Mixing::Replaces), _) if is_plain_solid => Taste::Blunt,
        _ => Taste::Sound,
    };
    // Any mode but replacing lets something through, so a wish about an object needs a reason.
    match inquiry.wish {
        Wish::Color { .. } if to.is_none() => Some(taste.max(Taste::Sound)),
        Wish::Color { .. } => Some(taste),
        Wish::Shows(_) if inquiry.is_named(layer) => match to {
            _ if layer.is_visible() => None,
            Some(Mixing::ByAlpha) => Some(taste),
            Some(Mixing::Replaces) if taste != Taste::Usual => Some(Taste::Blunt),
            _ => (taste == Taste::Usual).then_some(taste),
        },

        _ => (taste == Taste::Usual).then_some(taste),
    }
}

/// One factor that is not what was meant.
fn single_factors<'a>(inquiry: &Inquiry<'a>, layer: Layer<'a>) -> Vec<Idea<'a>> {
    let old = layer
        .draw
        .state
        .blend
        .value
        .filter(|old| inquiry.wants_color() && mixing(Some(*old)).is_none());
    let Some(Factors { source, destination }) = old.map(|blend| blend.color) else {
        return Vec::new();
    };
    let others = BlendFactor::VARIANTS
        .iter()
        .flat_map(|it| [factors(*it, destination), factors(source, *it)]);
    let idea = |color| {
        let new = with_color(&layer, color);
        Idea::state(Taste::Blunt, cause(&layer, new), layer, [StateCommand::Blend(new)])
    };
    others.filter(|new| *new != factors(Zero, One)).map(idea).collect()
}

fn operations<'a>(inquiry: &Inquiry<'a>, layer: Layer<'a>) -> Vec<Idea<'a>> {
    let old = StateCommand::BlendOp(layer.draw.state.blend_op.value);
    let cause = BlendCause::Operation { object: who(&layer), setting: old.to_string() };
    // The other operations go with the factors of adding.
    let state = &layer.draw.state;
    let is_open = mixing(state.blend.value) == Some(Mixing::Adds);
    let idea = |op: &BlendOp| {
        let taste = match op {
            BlendOp::Add => Taste::Usual,
            _ if inquiry.wants_color() && state.blend_op.set_at.is_some() => Taste::Sound,
            _ if inquiry.wants_color() && is_open => Taste::Blunt,
            _ => return None,
        };
        Some(Idea::state(taste, cause.clone(), layer, [StateCommand::BlendOp(alike(*op))]))
    };
    BlendOp::VARIANTS
        .iter()
        .filter(|_| layer.draw.state.blend.value.is_some())
        .filter_map(idea)
        .collect()
}

fn masks<'a>(inquiry: &Inquiry<'a>, layer: Layer<'a>) -> Vec<Idea<'a>> {
    let old = layer.draw.state.color_mask.value;
    let object = who(&layer);
    let setting = StateCommand::ColorMask(old).to_string();
    let cause = match old.0 {
        [false, false, false, _] => BlendCause::NoColor { object, setting },
        [true, true, true, true] => BlendCause::AllChannels { object },
        _ => BlendCause::SomeChannels { object, setting },
    };
    let is_before_own_color = inquiry.layers.iter().any(|later| {
        later.draw.subject == layer.draw.subject
            && later.entry.event > layer.entry.event
            && later.is_surface()
    });
    let has_job = writes_stencil(layer.draw) || is_before_own_color;
    let idea = |bits: u8| {
        let new = ColorMask([8, 4, 2, 1].map(|bit| bits & bit != 0));
        let taste = match bits {
            15 if !inquiry.wants_color() && !inquiry.is_named(&layer) => return None,
            15 if !layer.has_color() && has_job => {
                inquiry.may_want(&layer).then_some(Taste::Sound)?
            }
            15 => inquiry.may_want(&layer).then_some(Taste::Usual)?,
            // A mask is drawn for its stencil or its depth, and is not meant to be seen.
            0 if !inquiry.may_not_want(&layer) || !layer.is_surface() => return None,
            0 if is_mask(&layer) || layer.draw.pass.written.program.is_none() && has_job => {
                Taste::Usual
            }
            0 if has_job || layer.material().queue < GEOMETRY_QUEUE => Taste::Sound,
            _ if bits == 0 || !inquiry.wants_color() => return None,
            14 => Taste::Sound,
            // Holding back a channel is a tint, unless the pass has a mask of its own already.
            _ if layer.draw.state.color_mask.set_at.is_none() => return None,
            _ if old == RGBA => Taste::Blunt,
            _ => Taste::Sound,
        };
        Some(Idea::state(taste, cause.clone(), layer, [StateCommand::ColorMask(new)]))
    };
    [15, 0].into_iter().chain((1..15).rev()).filter_map(idea).collect()
}

/// A solid surface that marks the stencil and writes no depth is there for its mark.
fn is_mask(layer: &Layer) -> bool {
    writes_stencil(layer.draw) && !layer.draw.state.z_write.value && !layer.draw.is_blended()
}

/// The alpha that is left in the target, for whoever composites the picture.
fn stored_alpha<'a>(inquiry: &Inquiry<'a>, layer: Layer<'a>) -> Vec<Idea<'a>> {
    let state = &layer.draw.state;
    let counts =
        inquiry.minds_alpha() && layer.fragment.outcome == Outcome::Passed && layer.has_color();
    let Some(blend) = state.blend.value.filter(|_| counts) else { return Vec::new() };
    let object = who(&layer);
    let cause = match state.color_mask.value.0[3] {
        true => BlendCause::AlphaFactors {
            object,
            setting: StateCommand::Blend(Some(blend)).to_string(),
        },
        false => BlendCause::NoAlpha {
            object,
            setting: StateCommand::ColorMask(state.color_mask.value).to_string(),
        },
    };
    let others = [ADDITIVE, factors(Zero, One), factors(One, Zero), blend.color]
        .map(|it| (Taste::Sound, it));
    let idea = |(taste, alpha)| {
        let commands = [
            StateCommand::ColorMask(RGBA),
            StateCommand::Blend(Some(ColorAndAlpha { alpha, ..blend })),
        ];
        Idea::state(taste, cause.clone(), layer, commands)
    };
    let others = others.into_iter().filter(|_| inquiry.wants_color());
    [(Taste::Usual, PREMULTIPLIED)].into_iter().chain(others).map(idea).collect()
}

fn coverage<'a>(inquiry: &Inquiry<'a>, layer: Layer<'a>) -> Option<Idea<'a>> {
    let old = layer.draw.state.alpha_to_mask.value;
    let could_use = layer.alpha() < 1.0 - NOTICEABLE && !layer.draw.is_blended();
    let cause = BlendCause::Coverage {
        object: who(&layer),
        setting: StateCommand::AlphaToMask(old).to_string(),
        alpha: short(layer.alpha().into()),
    };
    (inquiry.stack.history.is_multisampled && (old || could_use))
        .then(|| Idea::state(Taste::Sound, cause, layer, [StateCommand::AlphaToMask(!old)]))
}
