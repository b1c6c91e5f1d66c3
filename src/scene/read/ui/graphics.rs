//! Reads the keys that say what a `[[ui]]` draws.

use glam::{Vec2, Vec4, vec2};

use super::super::materials::{Material, NamedMaterials};
use super::super::{Imports, sprites, values};
use super::canvases::length;
use super::transforms::{bounded, warn};
use crate::base::diagnostic::{Diagnostic, Span, Spanned};
use crate::base::toml_reader::Table;
use crate::scene::kit::font;
use crate::scene::schema::ui;
use crate::scene::text::ui::UiProblem;
use crate::scene::{
    EffectKind, Fill, GraphicShape, Image, Lettering, MOST_LETTERS, MeshEffect, Middle, Settings,
    Spread, SpreadKind, UI_SHADER, UiGraphic, UiRect, Value, shader_color,
};
use crate::shader::cg::{Filter, Sampler, Wrap};

/// The 65,000 vertices that uGUI allows a graphic.
const MOST_TILES: usize = 16_250;
const MOST_TILES_OF_SCENE: usize = 100_000;

pub struct Graphic {
    pub material: Material,
    pub image: Option<Value>,
    /// Each channel is a whole number of 255ths, as in a canvas's vertices.
    color: Vec4,
    effect: MeshEffect,
    shape: GraphicShape,
    span: Span,
}

impl Graphic {
    pub fn finished(&self, settings: &Settings, most_tiles: usize) -> UiGraphic {
        // In a linear project the canvas converts its vertex colours, which no other renderer's mesh has done.
        let effect = MeshEffect { color: shader_color(self.effect.color, settings), ..self.effect };
        UiGraphic::new(self.shape.clone(), shader_color(self.color, settings), effect, most_tiles)
    }

    pub fn is_transparent(&self) -> bool {
        self.color.w == 0.0 && (self.effect.kind == EffectKind::None || self.effect.color.w == 0.0)
    }
}

/// How many tiles each of a scene's graphics may have.
pub fn most_tiles<'a>(graphics: impl Iterator<Item = &'a Graphic>) -> usize {
    let is_tiled = |graphic: &&Graphic| {
        let GraphicShape::Image(spread) = graphic.shape else { return false };
        matches!(spread.kind, SpreadKind::Sliced { middle: Middle::Tiled, .. })
    };
    (MOST_TILES_OF_SCENE / graphics.filter(is_tiled).count().max(1)).clamp(1, MOST_TILES)
}

/// Whether a scene's texts are within their limit. If not, that is reported.
pub fn is_brief<'a>(graphics: impl Iterator<Item = &'a Graphic>, root: &mut Table) -> bool {
    let mut letters = 0;
    for graphic in graphics {
        let GraphicShape::Text(lettering) = &graphic.shape else { continue };
        letters += lettering.text.chars().count();
        if letters > MOST_LETTERS {
            let problem = UiProblem::ManyLetters { most: MOST_LETTERS };
            root.report(Diagnostic::error(problem, graphic.span.clone()));
            return false;
        }
    }
    true
}

pub fn read(
    table: &mut Table,
    materials: &NamedMaterials,
    imports: &mut Imports,
) -> Option<Graphic> {
    let image = image(table, imports);
    let spread = spread(table, image.as_ref());
    let (image, shape) = match lettering(table) {
        Some(lettering) => {
            warn(table, ui::IMAGE.name, |key| UiProblem::Replaced { key, by: ui::TEXT.name });
            let sampler = Sampler::new(Wrap::Clamp, Filter::Trilinear);
            let sheet = Image { texture: font::sheet(), sampler, srgb: None };
            (Some(Value::Texture(sheet)), GraphicShape::Text(lettering))
        }
        None => (image, GraphicShape::Image(spread)),
    };
    let in_bytes = |color: Vec4| (color.clamp(Vec4::ZERO, Vec4::ONE) * 255.0).round() / 255.0;
    let color = in_bytes(ui::COLOR.read(table));
    let effect = MeshEffect {
        kind: ui::EFFECT.read(table),
        color: in_bytes(ui::EFFECT_COLOR.read(table)),
        distance: bounded(table, ui::EFFECT_DISTANCE),
    };
    let material = materials.single(table, imports, UI_SHADER)?;
    Some(Graphic { material, image, color, effect, shape, span: table.span.clone() })
}

fn image(table: &mut Table, imports: &mut Imports) -> Option<Value> {
    let Spanned { value, span } = values::sprite(table, ui::IMAGE.name, imports)?;
    if value.texture_size().is_none() {
        table.report(Diagnostic::error(UiProblem::NotAnImage, span));
    }
    Some(value)
}

fn lettering(table: &mut Table) -> Option<Lettering> {
    let font_size = length(table, ui::FONT_SIZE, |size| [*size; 2]);
    let alignment = ui::TEXT_ALIGNMENT.read(table);
    let wraps = ui::TEXT_WRAPS.read(table);
    Some(Lettering { text: ui::TEXT.read(table)?, font_size, alignment, wraps })
}

/// As in Unity, a sliced or tiled image is neither filled nor kept to its aspect.
fn spread(table: &mut Table, image: Option<&Value>) -> Spread {
    let whole = image.and_then(Value::texture_size).map(|size| size.as_vec2());
    let (uv, texels) = part(table, whole);
    let simple = SpreadKind::Simple {
        preserves_aspect: ui::PRESERVE_ASPECT.read(table) && whole.is_some(),
        fill: Fill {
            method: ui::FILL_METHOD.read(table),
            amount: ui::FILL_AMOUNT.read(table),
            origin: ui::FILL_ORIGIN.read(table),
            is_clockwise: ui::FILL_CLOCKWISE.read(table),
        },
    };
    let border = border(table, whole.map(|_| texels));
    let repeats = matches!(image, Some(Value::Texture(it)) if it.sampler.wrap[0] == Wrap::Repeat);
    let middle = match ui::TILED.read(table) && whole.is_some() {
        false => Middle::Stretched,
        true if repeats && border.is_none() && uv == UiRect::UNIT => Middle::Wrapped,
        true => Middle::Tiled,
    };
    let sliced = SpreadKind::Sliced {
        border: border.unwrap_or_default(),
        units_per_texel: ui::BORDER_SCALE.read(table),
        middle,
        fills_center: ui::FILL_CENTER.read(table),
    };
    let is_sliced = border.is_some() || middle != Middle::Stretched;
    Spread { uv, texels, kind: if is_sliced { sliced } else { simple } }
}

/// The UVs and the size in texels of the part that is shown of an image of size `whole`.
fn part(table: &mut Table, whole: Option<Vec2>) -> (UiRect, Vec2) {
    let uv = UiRect::sized(bounded(table, ui::UV_RECT));
    let written = ui::SPRITE_RECT.spanned(table);
    let Some(whole) = whole else { return (uv, Vec2::ONE) };
    let [start, size] = sprites::rect_within(written.as_ref(), whole, table).unwrap_or([whole; 2]);
    let sprite = UiRect { min: start / whole, max: (start + size) / whole };
    (UiRect { min: sprite.at(uv.min), max: sprite.at(uv.max) }, size)
}

fn border(table: &mut Table, texels: Option<Vec2>) -> Option<[f32; 4]> {
    let written = ui::BORDER.spanned(table).filter(|border| border.value != [0.0; 4]);
    let (Spanned { value: border, span }, texels) = written.zip(texels)?;
    let [left, bottom, right, top] = border;
    if vec2(left + right, bottom + top).cmpgt(texels).any() {
        let problem = UiProblem::WideBorder { width: texels.x, height: texels.y };
        table.report(Diagnostic::error(problem, span));
    }
    Some(border)
}
