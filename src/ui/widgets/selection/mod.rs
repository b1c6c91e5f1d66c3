//! Selecting words with the mouse, across paragraphs, and copying them.
//!
//! egui's own selection joins the galleys that it copies with spaces and line breaks. Ours are
//! single words, and in Chinese single characters, so the copy is cut from the text itself.

use std::ops::Range;

use eframe::egui::layers::ShapeIdx;
use eframe::egui::text::LayoutJob;
use eframe::egui::{
    self, CursorIcon, Event, Galley, Id, Key, Painter, PointerButton, Pos2, Rect, Shape, Ui, vec2,
};

use super::theme::GRID;
use super::touch;

/// A text, and where its letters lie, in its order. Any letter that the text lacks, such as a
/// link's arrow, is left out.
pub type Lettering = (String, Vec<(char, Rect)>);

/// Makes a text selectable. Call it before painting, so that the selection lies under the letters.
pub fn offer(ui: &Ui, rect: Rect, lettering: &dyn Fn() -> Lettering) {
    let plugin = ui.ctx().plugin_or_default::<Selection>();
    let is_pointed_at = ui.rect_contains_pointer(rect.expand(GRID));
    let is_pressed = ui.input(|input| input.pointer.primary_pressed());
    let mut selection = plugin.lock();
    if is_pointed_at || is_pressed || selection.ends.is_some() {
        let (text, letters) = lettering();
        let id = ui.next_auto_id().with(&text);
        let painter = ui.painter().clone();
        let backdrop = painter.add(Shape::Noop);
        let letters = find_in(&text, letters);
        let passage = Passage { id, rect, text, letters, is_pointed_at, painter, backdrop };
        selection.follow_drag(ui, &passage);
        selection.passages.push(passage);
    }
}

/// A label that can be selected.
pub fn label(ui: &mut Ui, job: LayoutJob) {
    let galley = ui.painter().layout_job(job);
    let rect = Rect::from_min_size(ui.cursor().min, galley.size());
    offer(ui, rect, &|| (galley.text().into(), letters(&galley, rect.min).collect()));
    ui.label(galley);
}

/// The letters of a galley that is painted at `origin`.
pub fn letters(galley: &Galley, origin: Pos2) -> impl Iterator<Item = (char, Rect)> {
    galley.rows.iter().flat_map(move |row| {
        let line = row.rect().translate(origin.to_vec2()).y_range();
        row.glyphs.iter().map(move |glyph| {
            let left = origin.x + row.pos.x + glyph.pos.x;
            (glyph.chr, Rect::from_x_y_ranges(left..=left + glyph.advance_width, line))
        })
    })
}

struct Letter {
    bytes: Range<usize>,
    rect: Rect,
}

/// The gaps between words are in the text, but have no letters.
fn find_in(text: &str, letters: Vec<(char, Rect)>) -> Vec<Letter> {
    let mut done = 0;
    let find = |(letter, rect): (char, Rect)| {
        let rest = &text[done..];
        let rest = [rest, rest.trim_start()].into_iter().find(|rest| rest.starts_with(letter))?;
        let start = text.len() - rest.len();
        done = start + letter.len_utf8();
        Some(Letter { bytes: start..done, rect })
    };
    letters.into_iter().filter_map(find).collect()
}

/// A paragraph, a heading, a cell or a block of code, as it lies on screen in this frame.
struct Passage {
    id: Id,
    rect: Rect,
    text: String,
    letters: Vec<Letter>,
    is_pointed_at: bool,
    painter: Painter,
    backdrop: ShapeIdx,
}

impl Passage {
    /// The gap between two letters that is nearest to a point.
    fn byte_at(&self, at: Pos2) -> usize {
        let is_after = |letter: &&Letter| {
            let rect = letter.rect;
            at.y > rect.bottom() || (at.y >= rect.top() && at.x > rect.center().x)
        };
        let passed = self.letters.iter().take_while(is_after).count();
        match (self.letters[..passed].last(), self.letters.get(passed)) {
            (None, _) => 0,
            (Some(last), Some(next))
                if at.y < next.rect.top()
                    || at.x < next.rect.left() && at.y <= last.rect.bottom() =>
            {
                last.bytes.end
            }
            (Some(_), Some(next)) => next.bytes.start,
            (Some(_), None) => self.text.len(),
        }
    }

    /// Chinese has no spaces, so there it is the words between two marks.
    fn word_at(&self, at: Pos2) -> Option<Range<usize>> {
        let bytes = &self.letters.iter().find(|letter| letter.rect.contains(at))?.bytes;
        let is_in_word = |letter: char| letter.is_alphanumeric() || letter == '_';
        let start = self.text[..bytes.start].trim_end_matches(is_in_word).len();
        let rest = self.text[bytes.start..].trim_start_matches(is_in_word).len();
        Some(start..self.text.len() - rest)
    }

    fn paint(&self, bytes: &Range<usize>, color: egui::Color32) {
        let selected: Vec<_> =
            self.letters.iter().filter(|letter| bytes.contains(&letter.bytes.start)).collect();
        let lines = selected.chunk_by(|a, b| a.rect.top() == b.rect.top());
        let band = |line: &[&Letter]| {
            Shape::rect_filled(line[0].rect | line[line.len() - 1].rect, 0.0, color)
        };
        self.painter.set(self.backdrop, lines.map(band).collect::<Vec<_>>());
    }

    /// A press on a slider, or on a button that holds these words, is not the start of a selection.
    fn is_free(&self, ctx: &egui::Context) -> bool {
        let hovered = ctx.interaction_snapshot(|snapshot| snapshot.hovered.clone());
        hovered.iter().filter_map(|id| ctx.read_response(*id)).all(|widget| {
            match (widget.sense.senses_click(), widget.sense.senses_drag()) {
                (false, false) => true,
                // A link.
                (true, false) => {
                    self.rect.expand(1.0).contains_rect(widget.rect)
                        && widget.rect.width() < self.rect.width()
                }
                // The area that it scrolls in.
                (false, true) => widget.rect.width() >= self.rect.width(),
                (true, true) => false,
            }
        })
    }

    /// Whether the two scroll together, as the words of one column do.
    fn is_beside(&self, other: &Self) -> bool {
        self.painter.layer_id() == other.painter.layer_id()
            && self.painter.clip_rect() == other.painter.clip_rect()
    }
}

#[derive(Clone, Copy, PartialEq)]
struct Place {
    passage: Id,
    byte: usize,
}

#[derive(Default)]
struct Selection {
    /// Where it began, and where it has been dragged to.
    ends: Option<[Place; 2]>,
    is_dragging: bool,
    /// Those of this frame, in the order of their layout.
    passages: Vec<Passage>,
}

impl Selection {
    /// A drag beyond the top or the bottom of the column scrolls it.
    fn follow_drag(&self, ui: &Ui, passage: &Passage) -> Option<()> {
        self.ends.filter(|[start, _]| self.is_dragging && start.passage == passage.id)?;
        let y = ui.input(|input| input.pointer.latest_pos())?.y;
        let beyond = y - ui.clip_rect().y_range().clamp(y);
        if beyond != 0.0 {
            let still = egui::style::ScrollAnimation::none();
            ui.scroll_with_delta_animation(vec2(0.0, -beyond.clamp(-40.0, 40.0) / 2.0), still);
            ui.request_repaint();
        }
        Some(())
    }

    fn follow_pointer(&mut self, ui: &Ui, passages: &[Passage]) -> Option<()> {
        let (pointer, shift) = ui.input(|input| (input.pointer.clone(), input.modifiers.shift));
        self.is_dragging &= pointer.primary_down() || pointer.primary_released();
        let at = pointer.interact_pos()?;
        if pointer.primary_pressed() {
            let kept = self.ends.take().filter(|_| shift);
            let origin = pointer.press_origin().unwrap_or(at);
            let passage = pointed_at(ui, passages, origin).filter(|_| !touch::is_finger(ui))?;
            let place = Place { passage: passage.id, byte: passage.byte_at(origin) };
            self.ends = Some([kept.map_or(place, |[start, _]| start), place]);
            self.is_dragging = true;
        }
        if !self.is_dragging {
            let passage = pointed_at(ui, passages, at).filter(|_| !pointer.any_down())?;
            passage.letters.iter().find(|letter| letter.rect.expand(GRID / 2.0).contains(at))?;
            if ui.ctx().output(|output| output.cursor_icon == CursorIcon::Default) {
                ui.set_cursor_icon(CursorIcon::Text);
            }
            return Some(());
        }
        // Once it has seen a finger, egui lets a mouse drag the column too.
        ui.ctx().stop_dragging();
        let [start, _] = self.ends?;
        let first = passages.iter().find(|passage| passage.id == start.passage)?;
        let passage = nearest(passages.iter().filter(|passage| passage.is_beside(first)), at)?;
        let place = |byte| Place { passage: passage.id, byte };
        self.ends = Some(if pointer.button_triple_clicked(PointerButton::Primary) {
            [0, passage.text.len()].map(place)
        } else if pointer.button_double_clicked(PointerButton::Primary) {
            let word = passage.word_at(at)?;
            [word.start, word.end].map(place)
        } else {
            [start, place(passage.byte_at(at))]
        });
        Some(())
    }

    /// The selected part of each passage, or `None` if an end is no longer on screen.
    fn parts<'a>(&self, passages: &'a [Passage]) -> Option<Vec<(&'a Passage, Range<usize>)>> {
        let find = |place: Place| {
            Some((passages.iter().position(|passage| passage.id == place.passage)?, place.byte))
        };
        let [start, end] = self.ends?.map(find);
        let (start, end) = (start?.min(end?), start?.max(end?));
        let part = |index: usize| {
            let passage = &passages[index];
            let from = if index == start.0 { start.1 } else { 0 };
            let to = if index == end.0 { end.1 } else { passage.text.len() };
            (from < to && passage.is_beside(&passages[start.0])).then_some((passage, from..to))
        };
        Some((start.0..=end.0).filter_map(part).collect())
    }
}

fn nearest<'a>(passages: impl Iterator<Item = &'a Passage>, at: Pos2) -> Option<&'a Passage> {
    passages.min_by(|a, b| a.rect.distance_sq_to_pos(at).total_cmp(&b.rect.distance_sq_to_pos(at)))
}

fn pointed_at<'a>(ui: &Ui, passages: &'a [Passage], at: Pos2) -> Option<&'a Passage> {
    nearest(passages.iter().filter(|passage| passage.is_pointed_at), at)
        .filter(|passage| passage.is_free(ui))
}

/// A line for each paragraph, and a tab between the cells of a row.
fn joined(parts: &[(&Passage, Range<usize>)]) -> String {
    let mut text = String::new();
    let mut last_top = None;
    for (passage, bytes) in parts {
        let top = passage.rect.top();
        text.extend(last_top.replace(top).map(|last| if last == top { '\t' } else { '\n' }));
        text.push_str(&passage.text[bytes.clone()]);
    }
    text
}

impl egui::Plugin for Selection {
    fn debug_name(&self) -> &'static str {
        "selection"
    }

    fn on_end_pass(&mut self, ui: &mut Ui) {
        let passages = std::mem::take(&mut self.passages);
        self.follow_pointer(ui, &passages);
        let parts = self.parts(&passages).filter(|parts| self.is_dragging || !parts.is_empty());
        let Some(parts) = parts.filter(|_| !ui.input(|input| input.key_pressed(Key::Escape)))
        else {
            self.ends = None;
            return;
        };
        for (passage, bytes) in &parts {
            passage.paint(bytes, ui.visuals().selection.bg_fill);
        }
        let is_asked = ui.input(|input| input.events.contains(&Event::Copy));
        if is_asked && !parts.is_empty() && !ui.ctx().text_edit_focused() {
            ui.copy_text(joined(&parts));
        }
    }
}

#[cfg(test)]
mod tests;
