//! Text in the kit's one font: a quad for each letter, as uGUI's Text has.

use std::ops::Range;

use glam::{Vec2, vec2};

use super::UiRect;
use super::geometry::{Quad, quad};
use crate::scene::kit::font::{self, ASCENT, LINE_HEIGHT};

/// In all the texts of a scene.
pub const MOST_LETTERS: usize = 100_000;

#[derive(Clone, Debug)]
pub struct Lettering {
    pub text: String,
    pub font_size: f32,
    /// From the left and from the bottom, in shares of the room that is left over.
    pub alignment: Vec2,
    pub wraps: bool,
}

impl Lettering {
    fn width_of(&self, text: &str) -> f32 {
        text.trim_end().chars().map(|letter| font::glyph(letter).advance).sum::<f32>()
            * self.font_size
    }

    pub fn line_height(&self) -> f32 {
        LINE_HEIGHT * self.font_size
    }

    /// The bytes of each line in a rectangle of this width. A line breaks after a space if it can.
    pub fn lines(&self, width: f32) -> Vec<Range<usize>> {
        // Text is often given just the width that it asked for, which rounding must not take away.
        let room = if self.wraps { width / self.font_size + 0.01 } else { f32::INFINITY };
        let mut lines = Vec::new();
        let mut start = 0;
        let mut used = 0.0;
        let mut after_space = None;
        for (at, letter) in self.text.char_indices() {
            let advance = font::glyph(letter).advance;
            let next = at + letter.len_utf8();
            if letter == '\n' {
                lines.push(start..at);
                (start, used, after_space) = (next, 0.0, None);
                continue;
            }
            if letter.is_whitespace() {
                after_space = Some((next, used + advance));
            } else if used + advance > room && at > start {
                let (end, taken) = after_space.take().unwrap_or((at, used));
                lines.push(start..end);
                (start, used) = (end, used - taken);
            }
            used += advance;
        }
        lines.push(start..self.text.len());
        lines
    }

    /// How much room it takes in a rectangle of this width.
    pub fn size(&self, width: f32) -> Vec2 {
        let lines = self.lines(width);
        let widths = lines.iter().map(|line| self.width_of(&self.text[line.clone()]));
        vec2(widths.fold(0.0, f32::max), lines.len() as f32 * self.line_height())
    }

    pub(super) fn quads(&self, rect: UiRect) -> Vec<Quad> {
        let lines = self.lines(rect.size().x);
        let anchor = rect.at(self.alignment);
        let top = anchor.y + lines.len() as f32 * self.line_height() * (1.0 - self.alignment.y);
        let mut quads = Vec::new();
        for (number, line) in lines.into_iter().enumerate() {
            let line = &self.text[line];
            let baseline = top - number as f32 * self.line_height() - ASCENT * self.font_size;
            let mut pen = vec2(anchor.x - self.width_of(line) * self.alignment.x, baseline);
            for letter in line.chars() {
                let glyph = font::glyph(letter);
                if !letter.is_whitespace() {
                    let [min, max] = glyph.extent.map(|it| pen + it * self.font_size);
                    let uv = UiRect { min: glyph.uv[0], max: glyph.uv[1] };
                    quads.push(quad(UiRect { min, max }, uv));
                }
                pen.x += glyph.advance * self.font_size;
            }
        }
        quads
    }
}
