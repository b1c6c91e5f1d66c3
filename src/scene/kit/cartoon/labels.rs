//! Words and numbers as images, in the stroke font.

use super::drawing::Drawing;
use super::form::Form::Curve;
use super::form::Point;
use super::{WHITE, strokes};

const SIZE: Point = (128, 48);
const GLYPH: Point = (16, 26);
const ADVANCE: i16 = 26;

/// Up to four glyphs, centred.
pub fn label(text: &str) -> Drawing {
    let width = ADVANCE * (text.chars().count() as i16 - 1) + GLYPH.0;
    let strokes = (0..).zip(text.chars()).flat_map(|(i, character)| {
        let moved = move |&(x, y): &Point| (x + i * ADVANCE, y);
        strokes::of(character).iter().map(move |stroke| stroke.iter().map(moved).collect())
    });
    let strokes: Vec<Vec<Point>> = strokes.collect();
    let forms: Vec<_> = strokes.iter().map(|stroke| Curve(stroke, 3.0)).collect();
    Drawing::new(SIZE.0 as usize, SIZE.1 as usize)
        .placed(((SIZE.0 - width) / 2, (SIZE.1 - GLYPH.1) / 2), 1.0)
        .outlined(WHITE, &forms)
}
