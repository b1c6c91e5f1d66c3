//! The font of a UI element's `text`: a sheet of the stroke font's glyphs, and their measures.
//! Lengths are in ems.

use std::sync::{Arc, LazyLock};

use glam::{Vec2, Vec3, vec2};

use super::cartoon::drawing::Drawing;
use super::cartoon::form::Form::Curve;
use super::cartoon::strokes::{self, NARROW_BOX, WIDE_BOX};
use crate::scene::texture::Texture;

/// These two are Arial's, which is Unity's default font.
pub const LINE_HEIGHT: f32 = 1.15;
pub const ASCENT: f32 = 0.92;

/// In texels, as are the lengths that follow. Capitals are 26 high, which is Arial's share of it.
const EM: f32 = 36.0;
const CELL: i16 = 64;
/// Where a glyph's origin is in its cell.
const ORIGIN: i16 = 16;
const SIDE_BEARING: f32 = 3.0;
/// These two advances are Arial's.
const SPACE: f32 = 10.0;
const DIGIT: f32 = 20.0;
/// From below the descenders to above the capitals, with room for filtering.
const HEIGHTS: [f32; 2] = [-11.0, 32.0];
const STROKE_RADIUS: f32 = 1.7;
const COLUMNS: i16 = 16;
const ROWS: i16 = 8;

#[derive(Clone, Copy)]
pub struct Glyph {
    pub advance: f32,
    /// The bottom left and the top right of its quad, from the pen.
    pub extent: [Vec2; 2],
    pub uv: [Vec2; 2],
}

/// Each letter with the place of its origin on the sheet.
fn cells() -> impl Iterator<Item = (char, (i16, i16))> {
    let origins = (0..).map(|it| (it % COLUMNS * CELL + ORIGIN, it / COLUMNS * CELL + ORIGIN));
    (' '..='~').chain(['×', NARROW_BOX, WIDE_BOX]).zip(origins)
}

/// White, with the letters in its alpha.
pub fn sheet() -> Arc<Texture> {
    static SHEET: LazyLock<Arc<Texture>> = LazyLock::new(|| {
        let blank = Drawing::on((COLUMNS * CELL) as usize, (ROWS * CELL) as usize, Vec3::ONE, 0);
        let drawing = cells().fold(blank, |drawing, (letter, origin)| {
            let curves = strokes::of(letter).iter().map(|stroke| Curve(stroke, STROKE_RADIUS));
            drawing.placed(origin, 1.0).flat(Vec3::ONE, &curves.collect::<Vec<_>>())
        });
        Arc::new(drawing.into())
    });
    SHEET.clone()
}

/// Nearly every letter beyond ASCII is a box: a full em wide from the CJK blocks on.
pub fn glyph(letter: char) -> Glyph {
    static GLYPHS: LazyLock<Vec<Glyph>> = LazyLock::new(|| cells().map(measured).collect());
    GLYPHS[match letter {
        _ if letter.is_whitespace() => 0,
        '!'..='~' => letter as usize - ' ' as usize,
        '‘' | '’' => return glyph('\''),
        '“' | '”' => return glyph('"'),
        '–' | '—' | '−' => return glyph('-'),
        '×' => GLYPHS.len() - 3,
        ..'\u{2E80}' => GLYPHS.len() - 2,
        _ => GLYPHS.len() - 1,
    }]
}

fn measured((letter, (x, y)): (char, (i16, i16))) -> Glyph {
    let rightmost = strokes::of(letter).iter().copied().flatten().map(|point| point.0).max();
    let width = rightmost.map_or(SPACE - 2.0 * SIDE_BEARING, f32::from);
    let margin = SIDE_BEARING + 1.0;
    let corners = [vec2(-margin, HEIGHTS[0]), vec2(width + margin, HEIGHTS[1])];
    let sheet = vec2(COLUMNS.into(), ROWS.into()) * f32::from(CELL);
    let natural = width + 2.0 * SIDE_BEARING;
    let advance = if letter.is_ascii_digit() { DIGIT } else { natural };
    let squeeze = vec2(advance / natural, 1.0);
    Glyph {
        advance: advance / EM,
        extent: corners.map(|corner| (corner + Vec2::X * SIDE_BEARING) * squeeze / EM),
        uv: corners.map(|corner| (corner + vec2(x.into(), y.into())) / sheet),
    }
}
