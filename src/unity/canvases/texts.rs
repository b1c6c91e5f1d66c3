//! Reads a Text or a TextMeshPro, for a stand-in in the kit's font.

use glam::{Vec2, vec2};

use super::fields::{alignment, choice, four, number};
use super::scaler::length;
use crate::scene::Lettering;
use crate::unity::yaml::{Node, UnityObject};

/// TextMeshPro gives up on a tag that is longer.
const LONGEST_TAG: usize = 128;
/// The largest size that a Text can have.
const LARGEST_FONT: u16 = 300;

#[derive(Clone)]
pub struct Text {
    pub lettering: Lettering,
    /// From the left, top, right and bottom.
    pub margin: [f32; 4],
    /// Best Fit's least and greatest size.
    best_fit: Option<[u16; 2]>,
    overflow: Overflow,
}

/// What becomes of the lines that a rectangle has no room for.
#[derive(Clone, Copy, PartialEq)]
enum Overflow {
    Shown,
    Cut,
    CutAfterFirst,
}

impl Text {
    pub fn of_text(text: &UnityObject) -> Self {
        let font = &text["m_FontData"];
        let size =
            |field, default| choice(&font[field], default).clamp(1, LARGEST_FONT.into()) as u16;
        let from_top = alignment(&font["m_Alignment"]);
        let is_cut = choice(&font["m_VerticalOverflow"], 0) == 0;
        Self {
            lettering: Lettering {
                text: plain(&text["m_Text"], &font["m_RichText"]),
                font_size: size("m_FontSize", 14).into(),
                alignment: vec2(from_top.x, 1.0 - from_top.y),
                wraps: choice(&font["m_HorizontalOverflow"], 0) == 0,
            },
            margin: [0.0; 4],
            best_fit: (font["m_BestFit"].flag() == Some(true))
                .then(|| [size("m_MinSize", 10), size("m_MaxSize", 40)]),
            overflow: if is_cut { Overflow::Cut } else { Overflow::Shown },
        }
    }

    /// The size that Auto Size has found is saved. `units_per_point` is a tenth in the world.
    pub fn of_text_mesh_pro(text: &UnityObject, units_per_point: f32) -> Self {
        let written = plain(&text["m_text"], &text["m_isRichText"]).replace("\\n", "\n");
        let (lower_case, capitals) = (8, 16 | 32);
        let wrapping = text["m_TextWrappingMode"].or(&text["m_enableWordWrapping"]);
        let is_cut = matches!(choice(&text["m_overflowMode"], 0), 1 | 3 | 5 | 6);
        Self {
            lettering: Lettering {
                text: match choice(&text["m_fontStyle"], 0) {
                    style if style & capitals != 0 => written.to_ascii_uppercase(),
                    style if style & lower_case != 0 => written.to_ascii_lowercase(),
                    _ => written,
                },
                font_size: length(number(&text["m_fontSize"], 36.0) * units_per_point),
                alignment: text_mesh_pro_alignment(text),
                wraps: matches!(choice(wrapping, 1), 1 | 2),
            },
            margin: four(&text["m_margin"]),
            best_fit: None,
            overflow: if is_cut { Overflow::CutAfterFirst } else { Overflow::Shown },
        }
    }

    /// Whether it had to be cut, to keep within what is left of a scene's letters.
    pub fn take_from(&mut self, letters_left: &mut usize) -> bool {
        let text = &mut self.lettering.text;
        let end = text.char_indices().nth(*letters_left).map(|(at, _)| at);
        text.truncate(end.unwrap_or(text.len()));
        *letters_left -= text.chars().count();
        end.is_some()
    }

    fn margins(&self) -> Vec2 {
        let [left, top, right, bottom] = self.margin;
        vec2(left + right, top + bottom)
    }

    /// Its width on one line, or its height at a width.
    pub fn preferred(&self, axis: usize, width: f32) -> f32 {
        let width = if axis == 0 { f32::INFINITY } else { width - self.margins().x };
        (self.lettering.size(width) + self.margins())[axis]
    }

    /// What is seen of it in a rectangle of this size.
    pub fn within(&self, size: Vec2) -> Lettering {
        let room = size - self.margins();
        let mut lettering = self.lettering.clone();
        if let Some([least, most]) = self.best_fit {
            let larger = Vec::from_iter(least + 1..=most).partition_point(|size| {
                lettering.font_size = f32::from(*size);
                lettering.size(room.x).cmple(room).all()
            });
            lettering.font_size = f32::from(least) + larger as f32;
        }
        // Another font may fit a line where ours does not, so one counts as its font size alone.
        let fitting = ((room.y - lettering.font_size) / lettering.line_height() + 1.0) as usize;
        let kept = match self.overflow {
            Overflow::Shown => usize::MAX,
            Overflow::Cut => fitting,
            Overflow::CutAfterFirst => fitting.max(1),
        };
        let lines = lettering.lines(room.x);
        if kept < lines.len() {
            lettering.text.truncate(lines[..kept].last().map_or(0, |line| line.end));
        }
        lettering
    }
}

/// Until version 2.1 one field held both sets of bits.
fn text_mesh_pro_alignment(text: &UnityObject) -> Vec2 {
    let apart =
        choice(&text["m_HorizontalAlignment"], 1) | choice(&text["m_VerticalAlignment"], 256);
    let bits =
        Some(choice(&text["m_textAlignment"], 0xFFFF)).filter(|it| *it != 0xFFFF).unwrap_or(apart);
    let across = match bits & 0xFF {
        2 | 32 => 0.5,
        4 => 1.0,
        _ => 0.0,
    };
    let up = match bits >> 8 {
        0 | 1 => 1.0,
        4 => 0.0,
        _ => 0.5,
    };
    vec2(across, up)
}

/// Without the tags of rich text, and without what takes no room.
fn plain(text: &Node, is_rich: &Node) -> String {
    let mut pieces = text.text().unwrap_or_default().split('<');
    let mut plain = String::from_iter(pieces.next());
    let is_tag = |tag: &str| {
        let opens = |first: char| first.is_ascii_alphabetic() || matches!(first, '/' | '#');
        is_rich.flag() != Some(false) && tag.len() < LONGEST_TAG && tag.starts_with(opens)
    };
    for piece in pieces {
        match piece.split_once('>').filter(|(tag, _)| is_tag(tag)) {
            Some(("br", rest)) => plain.extend(["\n", rest]),
            Some((_, rest)) => plain.push_str(rest),
            None => plain.extend(["<", piece]),
        }
    }
    plain.retain(|it| {
        matches!(it, '\n' | '\t') || !(it.is_control() || matches!(it, '\u{200B}' | '\u{FEFF}'))
    });
    plain
}
