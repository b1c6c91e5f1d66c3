//! One text on screen: coloured, numbered, and with its problems between the lines.

use std::ops::Range;
use std::time::Duration;

use eframe::egui::text::{CCursor, CCursorRange, LayoutJob};
use eframe::egui::text_edit::TextEditOutput;
use eframe::egui::{
    self, Align2, Event, Id, Key, Rect, Shape, TextBuffer, TextEdit, Ui, pos2, vec2,
};

use super::buffer;
use super::find::Found;
use super::remarks::Remarks;
use crate::base::diagnostic::Diagnostic;
use crate::course::guide;
use crate::ui::session::Session;
use crate::ui::text::access::Spoken;
use crate::ui::text::app::Source;
use crate::ui::text::editor::Editing;
use crate::ui::widgets;
use crate::ui::widgets::code::{self, Language};
use crate::ui::widgets::theme::{self, GRID, RADIUS, palette};
use crate::ui::widgets::{access, notes};

const GUTTER: f32 = 4.5 * GRID;
/// Remarks wait for a pause of this many seconds, so that lines do not jump under the hands.
const PAUSE: f32 = 0.7;
/// How many seconds the pointer rests on a word before it is explained.
const REST: f32 = 0.3;

pub struct Content<'a> {
    pub name: String,
    pub id: Id,
    pub text: &'a str,
    pub language: Language,
    /// `None` if the text can only be read.
    pub problems: Option<Vec<&'a Diagnostic>>,
}

#[derive(Default)]
pub struct TextArea {
    /// What was on screen in the frame before, without any uncommitted text.
    last: Option<(Id, String)>,
    /// The text with an input method's uncommitted letters in it. These never reach the file.
    composing: Option<String>,
    /// The line to point out, counted from 1.
    line: Option<usize>,
    must_scroll: bool,
    /// It has just been turned to, so the keyboard follows if that is in use.
    wants_keyboard: bool,
    /// The problems that are shown between the lines. They lag behind typing.
    noted: Vec<Diagnostic>,
    typed_at: Option<f64>,
    /// The latest colouring, and a hash of what it was made from.
    colored: Option<(Id, LayoutJob)>,
}

impl TextArea {
    pub fn point_out(&mut self, line: Option<usize>) {
        self.line = line;
        self.must_scroll = line.is_some();
    }

    pub fn take_keyboard(&mut self) {
        self.wants_keyboard = true;
    }

    /// Sends the keyboard to the start of the line that is pointed out, or else to where it last was.
    fn receive_keyboard(&self, ui: &Ui, id: Id, text: &str) {
        access::send_keyboard(ui, id);
        if let Some(line) = self.line.filter(|line| (1..=text.lines().count()).contains(line)) {
            let start = CCursor::end_of_str(&text[..code::line_range(text, line).start]);
            let mut state = TextEdit::load_state(ui, id).unwrap_or_default();
            state.cursor.set_char_range(Some(CCursorRange::one(start)));
            state.store(ui, id);
        }
    }

    pub fn has_focus(&self, ctx: &egui::Context) -> bool {
        self.last.as_ref().is_some_and(|(id, _)| ctx.memory(|memory| memory.has_focus(*id)))
    }

    /// Shows the text. Gives the file's new text, if it was edited.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        session: &Session,
        content: &Content,
        found: Option<Found>,
    ) -> Option<String> {
        let colors = palette(ui);
        let plain = buffer::plain(content.text);
        let fill = if content.problems.is_some() { colors.card } else { colors.page };
        ui.painter().rect(
            rect,
            RADIUS,
            fill,
            egui::Stroke::new(1.0, colors.line),
            egui::StrokeKind::Inside,
        );
        let undone = self.follow(ui, content, &plain);
        if std::mem::take(&mut self.wants_keyboard) && access::is_keyboard_in_use(ui) {
            self.receive_keyboard(ui, content.id, &plain);
        }
        let mut text = self.composing.take().unwrap_or_else(|| plain.to_string());
        let composing = self.has_focus(ui)
            && ui.input(|input| buffer::still_composing(text != plain, &input.events));

        let (gutter, body) = rect.shrink(2.0).split_left_right_at_x(rect.left() + GUTTER);
        let scroll =
            egui::ScrollArea::both().id_salt(content.id).auto_shrink(false).animated(false);
        let shown = scroll.show(&mut widgets::region(ui, body, "text"), |ui| {
            let backdrop = ui.painter().add(Shape::Noop);
            let width = body.width() - 2.0 * GRID;
            let remarks = Remarks::new(ui, session, &self.noted, width);
            let output = self.edit(ui, content, &mut text, &remarks);
            let name = session.say(Source::Text { file: content.name.clone() });
            access::amend(ui, content.id, |node| node.set_label(name));
            if content.problems.is_some() {
                access::set_description(&output.response, &session.say(Spoken::LeaveEditor));
            }
            remarks.paint(
                ui,
                &output.galley,
                output.galley_pos,
                body.left() + GRID / 2.0,
                width,
                session.lang,
            );
            let mut marks = found
                .filter(|_| text == plain)
                .map_or(Vec::new(), |found| matches(ui, &output, &found));
            marks.extend(self.pointed_line(ui, &output));
            ui.painter().set(backdrop, marks);
            self.help(ui, session, &output);
            if let Some(cursor) = undone {
                ui.scroll_to_rect(
                    output.galley.pos_from_cursor(cursor).translate(output.galley_pos.to_vec2()),
                    None,
                );
            }
            output
        });
        self.numbers(&mut widgets::region(ui, gutter, "numbers"), &shown.inner);
        if access::is_keyboard_on(ui, content.id) && access::is_keyboard_in_use(ui) {
            self.paint_ring(ui, rect, session, content);
        }

        if composing {
            self.composing = Some(text);
            return None;
        }
        (text != plain).then(|| {
            self.line = None;
            self.typed_at = Some(ui.input(|input| input.time));
            self.last = Some((content.id, buffer::plain(&text).into()));
            buffer::with_breaks_of(content.text, &text)
        })
    }

    /// Tab indents, so until something is typed the text's corner says how to leave it.
    fn paint_ring(&self, ui: &Ui, rect: Rect, session: &Session, content: &Content) {
        let colors = palette(ui);
        ui.painter().rect_stroke(rect, RADIUS, (1.0, colors.accent), egui::StrokeKind::Inside);
        if self.has_focus(ui) && self.typed_at.is_none() && content.problems.is_some() {
            let words = widgets::galley(ui, &session.say(Editing::WayOut), theme::SMALL);
            let plate = Align2::RIGHT_BOTTOM
                .align_size_within_rect(words.size() + vec2(GRID, 2.0), rect.shrink(GRID));
            ui.painter().rect_filled(plate, theme::SMALL_RADIUS, colors.inset);
            ui.painter().galley(plate.min + vec2(GRID / 2.0, 1.0), words, colors.muted);
        }
    }

    /// Catches up with what happened outside the text area. If that changed the text under the caret,
    /// as undo does, the caret goes to the change.
    fn follow(&mut self, ui: &Ui, content: &Content, text: &str) -> Option<CCursor> {
        let last = self.last.replace((content.id, text.into())).filter(|(id, _)| *id == content.id);
        let untouched = last.as_ref().is_some_and(|(_, last)| last == text);
        if !untouched || !self.has_focus(ui) || ui.input(|input| input.pointer.any_pressed()) {
            self.composing = None;
            self.typed_at = None;
        }
        let quiet =
            self.typed_at.map_or(PAUSE, |then| (ui.input(|input| input.time) - then) as f32);
        if quiet < PAUSE {
            ui.ctx().request_repaint_after(Duration::from_secs_f32(PAUSE - quiet));
        } else {
            self.noted = content.problems.iter().flatten().copied().cloned().collect();
        }

        let (_, last) = last.filter(|_| !untouched && self.has_focus(ui))?;
        let cursor = CCursor::new(buffer::end_of_change(&last, text));
        let mut state = TextEdit::load_state(ui, content.id)?;
        state.cursor.set_char_range(Some(CCursorRange::one(cursor)));
        state.store(ui, content.id);
        Some(cursor)
    }

    fn edit(
        &mut self,
        ui: &mut Ui,
        content: &Content,
        text: &mut String,
        remarks: &Remarks,
    ) -> TextEditOutput {
        if self.has_focus(ui) {
            indent_new_lines(ui, content.id, text);
        }
        let errors = content
            .problems
            .iter()
            .flatten()
            .filter(|problem| problem.is_error() && problem.span.source.text == content.text);
        let errors = errors.map(|error| buffer::plain_range(content.text, &error.span.range));
        let errors: Vec<_> =
            errors.map(|range| range.start..range.end.max(range.start + 1)).collect();
        let mut layouter = |ui: &Ui, text: &dyn TextBuffer, _: f32| {
            let text = text.as_str();
            let key = Id::unique((egui::util::hash(text), content.id, &errors, ui.theme()));
            self.colored.take_if(|(known, _)| *known != key);
            let color =
                || (key, code::job(text, 0..text.len(), content.language, &errors, palette(ui)));
            remarks.make_room(
                ui.painter().layout_job(self.colored.get_or_insert_with(color).1.clone()),
            )
        };
        let mut fixed = content.text;
        let text: &mut dyn TextBuffer = if content.problems.is_some() { text } else { &mut fixed };
        TextEdit::multiline(text)
            .id(content.id)
            .code_editor()
            .frame(egui::Frame::new().inner_margin(GRID))
            .min_size(ui.available_size())
            .desired_width(ui.available_width())
            .layouter(&mut layouter)
            .show(ui)
    }

    fn pointed_line(&mut self, ui: &Ui, output: &TextEditOutput) -> Option<Shape> {
        let row = output.galley.rows.get(self.line?.checked_sub(1)?)?;
        let rows = row.rect().translate(output.galley_pos.to_vec2()).y_range();
        if std::mem::take(&mut self.must_scroll) {
            let left = ui.clip_rect().left();
            ui.scroll_to_rect(Rect::from_x_y_ranges(left..=left, rows), Some(egui::Align::Center));
        }
        Some(Shape::rect_filled(
            Rect::from_x_y_ranges(ui.clip_rect().x_range(), rows),
            0.0,
            palette(ui).wash,
        ))
    }

    /// Explains the word that the pointer rests on, unless a key was typed since it came there.
    fn help(&self, ui: &Ui, session: &Session, output: &TextEditOutput) -> Option<()> {
        let pointer =
            output.response.hover_pos().filter(|_| !ui.input(|input| input.pointer.any_down()))?;
        let (now, rested) =
            ui.input(|input| (input.time, input.pointer.time_since_last_movement()));
        if rested < REST {
            ui.ctx().request_repaint_after(Duration::from_secs_f32(REST - rested));
        }
        (rested >= REST && self.typed_at.is_none_or(|then| then < now - f64::from(rested)))
            .then_some(())?;
        let text = output.galley.text();
        let word = buffer::word_at(text, byte_at(output, pointer));
        let before =
            text[..word.start].rsplit('\n').next().filter(|before| !before.contains("//"))?;
        let note = guide::look_up(&text[word.clone()], before)?;
        notes::beside(
            &ui.interact(place_of(output, &word), Id::unique("word"), egui::Sense::hover()),
            session.lang,
            &note,
        );
        Some(())
    }

    fn numbers(&self, ui: &mut Ui, output: &TextEditOutput) {
        let gutter = ui.max_rect();
        let colors = palette(ui);
        ui.shrink_clip_rect(gutter);
        for (number, row) in (1..).zip(&output.galley.rows) {
            let at = pos2(gutter.right() - 2.0, output.galley_pos.y + row.rect().top());
            if gutter.expand(theme::CODE.line).contains(at) {
                let wrong = self
                    .noted
                    .iter()
                    .any(|problem| problem.is_error() && problem.span.line() == number);
                let color = if wrong { colors.bad } else { colors.muted };
                widgets::line(
                    ui,
                    (Align2::RIGHT_TOP, at),
                    &number.to_string(),
                    theme::CODE,
                    color,
                    GUTTER,
                );
            }
        }
    }
}

/// Enter keeps the indentation of the line that it is pressed on.
fn indent_new_lines(ui: &Ui, id: Id, text: &str) -> Option<()> {
    let [start, _] = TextEdit::load_state(ui, id)?.cursor.char_range()?.sorted_cursors();
    let indentation = buffer::indentation(text, buffer::byte_of(text, start.index.0));
    ui.input_mut(|input| {
        let is_enter =
            |event: &&mut Event| matches!(event, Event::Key { key: Key::Enter, pressed: true, .. });
        for event in input.events.iter_mut().filter(is_enter).filter(|_| !indentation.is_empty()) {
            *event = Event::Text(format!("\n{indentation}"));
        }
    });
    Some(())
}

/// Where some bytes of one line are on screen.
fn place_of(output: &TextEditOutput, bytes: &Range<usize>) -> Rect {
    let at = |byte: usize| {
        output.galley.pos_from_cursor(CCursor::end_of_str(&output.galley.text()[..byte]))
    };
    at(bytes.start).union(at(bytes.end)).translate(output.galley_pos.to_vec2())
}

fn byte_at(output: &TextEditOutput, at: egui::Pos2) -> usize {
    buffer::byte_of(
        output.galley.text(),
        output.galley.cursor_from_pos(at - output.galley_pos).index.0,
    )
}

fn matches(ui: &Ui, output: &TextEditOutput, found: &Found) -> Vec<Shape> {
    if let Some(current) = found.matches.get(found.current).filter(|_| found.moved) {
        ui.scroll_to_rect(place_of(output, current).expand2(vec2(GRID, 5.0 * GRID)), None);
    }
    let view = ui.clip_rect().expand(theme::CODE.line);
    let visible = byte_at(output, view.min)..=byte_at(output, view.max);
    let mark = |(index, bytes): (usize, &Range<usize>)| {
        let strength = if index == found.current { 0.4 } else { 0.15 };
        Shape::rect_filled(
            place_of(output, bytes),
            3.0,
            palette(ui).accent.gamma_multiply(strength),
        )
    };
    found
        .matches
        .iter()
        .enumerate()
        .filter(|(_, bytes)| visible.contains(&bytes.start))
        .map(mark)
        .collect()
}
