//! Source text as a lesson quotes it.

use eframe::egui::{self, Align2, Id, Role, Ui, WidgetInfo, vec2};

use crate::base::files::Source as SourceFile;
use crate::base::text::common::Place;
use crate::course::lesson::Excerpt;
use crate::course::text::navigation::Task;
use crate::ui::platform::clipboard::{self, Outcome};
use crate::ui::session::{Action, Session};
use crate::ui::text::access::Spoken;
use crate::ui::text::app::Source;
use crate::ui::widgets::code::{self, Language};
use crate::ui::widgets::icon::Icon;
use crate::ui::widgets::theme::{self, GRID, palette};
use crate::ui::widgets::{self, Button, Look};
use crate::work::document::Document;

/// Room for a line number of three digits.
const GUTTER: f32 = 3.75 * GRID;

pub fn copy_button(ui: &mut Ui, session: &Session, text: &str) {
    copying(ui, session, text, |label, icon| Button::new(label, Look::Plain).before(icon));
}

/// A button that copies `text`, and says so until the pointer or the keyboard leaves it.
pub(super) fn copying(
    ui: &mut Ui,
    session: &Session,
    text: &str,
    button: fn(String, Icon) -> Button,
) {
    let id = Id::unique(("copied", text));
    let (label, icon) = match clipboard::outcome(ui, id) {
        None => (Task::Copy, Icon::Copy),
        Some(Outcome::Copied) => (Task::Copied, Icon::Check),
        Some(Outcome::Refused) => (Task::NotCopied, Icon::Cross),
    };
    let response = button(session.say(label), icon).show(ui);
    let is_attended = response.hovered() || response.has_focus();
    if response.clicked() {
        clipboard::copy(ui, id, text);
    } else if !is_attended && clipboard::outcome(ui, id) == Some(Outcome::Copied) {
        clipboard::forget(ui, id);
    }
}

/// The few lines that a step is about. A click opens the editor there.
pub fn excerpts(ui: &mut Ui, session: &mut Session, document: &Document, excerpts: &[Excerpt]) {
    let Document { files, scene, .. } = document;
    let excerpts: Vec<_> =
        excerpts.iter().filter(|excerpt| excerpt.applies(files, scene)).collect();
    let resolve = |excerpt: &Excerpt| excerpt.resolve(files, scene);
    let Some(&first) = excerpts.first() else { return };
    let card = widgets::card(ui).inner_margin(egui::Margin::symmetric(GRID as i8, 4));
    widgets::wide(ui, card, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let mut last_file = None;
        for excerpt in excerpts {
            let Ok((source, lines)) = resolve(excerpt) else { continue };
            let path = &source.path;
            if last_file.replace(path.clone()).as_ref() != Some(path) {
                // It leaves room for the Edit button.
                remark(ui, path.name(), theme::CONTROL_HEIGHT, 8.0 * GRID);
            }
            if lines.is_empty() {
                remark(ui, &session.say(Source::NotWritten), theme::CODE.line, 0.0);
            }
            for (index, line) in lines.into_iter().enumerate() {
                let id = Id::unique((path, excerpt.file.span.range.start, index));
                if numbered_line(ui, session, id, &source, line).clicked() {
                    session.act(Action::Edit(Some(path.clone()), Some(line)));
                }
            }
        }
        let edit = Button::new(session.say(Source::Edit), Look::Quiet).before(Icon::Code).small();
        let corner = ui.min_rect().right_top() + vec2(4.0, 0.0);
        if edit.show_at(ui, Align2::RIGHT_TOP, corner).clicked()
            && let Ok((source, lines)) = resolve(first)
        {
            session.act(Action::Edit(Some(source.path.clone()), lines.first().copied()));
        }
    });
}

/// Quiet words in a row of their own, which stop `margin` short of its end.
fn remark(ui: &mut Ui, text: &str, height: f32, margin: f32) {
    let row = widgets::row(ui, height);
    let at = (Align2::LEFT_CENTER, row.left_center());
    widgets::label(ui, at, text, theme::SMALL, palette(ui).muted, row.width() - margin);
}

/// A line of source behind its number. It flashes when its text changes.
fn numbered_line(
    ui: &mut Ui,
    session: &Session,
    id: Id,
    source: &SourceFile,
    line: usize,
) -> egui::Response {
    let colors = palette(ui);
    let range = code::line_range(&source.text, line);
    let mut job = code::job(&source.text, range.clone(), Language::of(&source.path), &[], colors);
    job.wrap.max_width = ui.available_width() - GUTTER;
    job.wrap.max_rows = 6;
    let galley = ui.painter().layout_job(job);
    let row = widgets::row(ui, galley.size().y.max(theme::CODE.line));
    let text = &source.text[range];
    let place = session.say(Place::Line { file: source.path.name().into(), line });
    let name = session.say(Spoken::Both { first: text.into(), second: place });
    let response = widgets::clickable(ui, row, id, || WidgetInfo::labeled(Role::Link, true, &name));
    let backdrop = row.expand2(vec2(4.0, 0.0));
    if response.hovered() {
        ui.painter().rect_filled(backdrop, 4.0, colors.wash);
    }
    widgets::flash(ui, backdrop, id, text);
    let at = (Align2::LEFT_CENTER, row.min + vec2(0.0, theme::CODE.line / 2.0));
    widgets::line(ui, at, &line.to_string(), theme::CODE, colors.muted, GUTTER);
    ui.painter().galley(row.min + vec2(GUTTER, 0.0), galley, colors.ink);
    response
}
