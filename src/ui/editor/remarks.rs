//! Errors and warnings between the lines of the text, each under the line that it is about.

use std::sync::Arc;

use eframe::egui::text::{LayoutJob, TextFormat};
use eframe::egui::{Galley, Pos2, Rect, Ui, pos2, vec2};

use crate::base::diagnostic::Diagnostic;
use crate::base::text::{Lang, Wording};
use crate::history::Origin;
use crate::ui::session::Session;
use crate::ui::text::access::Spoken;
use crate::ui::widgets;
use crate::ui::widgets::access::Run;
use crate::ui::widgets::theme::{self, GRID, SMALL_RADIUS, palette};

/// One mistake may cause any number of errors, and they must not bury the text.
const MOST_REMARKS: usize = 20;
const PADDING: f32 = GRID / 2.0;

pub struct Remarks(Vec<Remark>);

struct Remark {
    /// Counted from 0.
    row: usize,
    is_error: bool,
    galley: Arc<Galley>,
}

impl Remark {
    fn height(&self) -> f32 {
        (self.galley.size().y + 4.0 * PADDING).round()
    }
}

impl Remarks {
    pub fn new(ui: &Ui, session: &Session, problems: &[Diagnostic], width: f32) -> Self {
        let remark = |problem: &Diagnostic| {
            let related = problem.related.iter().map(|remark| {
                format!(
                    "\n{}  {}",
                    session.say(Origin::Line(remark.span.clone())),
                    session.say(remark.value.clone())
                )
            });
            let words: String =
                std::iter::once(problem.sentence(session.lang)).chain(related).collect();
            let mut job = LayoutJob::default();
            job.wrap.max_width = width - 2.0 * GRID;
            let color = if problem.is_error() { palette(ui).bad } else { palette(ui).ink };
            for (part, style) in
                words.split('`').zip([theme::SMALL, theme::SMALL.strong()].iter().cycle())
            {
                job.append(
                    part,
                    0.0,
                    TextFormat {
                        line_height: Some(style.line),
                        ..TextFormat::simple(style.font(), color)
                    },
                );
            }
            Remark {
                row: problem.span.line() - 1,
                is_error: problem.is_error(),
                galley: ui.painter().layout_job(job),
            }
        };
        let mut problems: Vec<_> = problems.iter().collect();
        problems.sort_by_key(|problem| !problem.is_error());
        let mut remarks: Vec<_> = problems.into_iter().take(MOST_REMARKS).map(remark).collect();
        remarks.sort_by_key(|remark| remark.row);
        Self(remarks)
    }

    /// Moves the rows of the text apart.
    pub fn make_room(&self, mut text: Arc<Galley>) -> Arc<Galley> {
        for remark in &self.0 {
            let text = Arc::make_mut(&mut text);
            text.rows.iter_mut().skip(remark.row + 1).for_each(|row| row.pos.y += remark.height());
            text.rect.max.y += remark.height();
            text.mesh_bounds.max.y += remark.height();
        }
        text
    }

    /// The remarks stay in view as the text scrolls sideways.
    pub fn paint(&self, ui: &Ui, text: &Galley, origin: Pos2, left: f32, width: f32, lang: Lang) {
        let colors = palette(ui);
        let mut top = f32::NEG_INFINITY;
        for (index, remark) in self.0.iter().enumerate() {
            let Some(row) = text.rows.get(remark.row).or(text.rows.last()) else { continue };
            top = top.max(origin.y + row.rect().bottom());
            let rect = Rect::from_min_size(pos2(left, top), vec2(width, remark.height()))
                .shrink2(vec2(0.0, PADDING));
            ui.painter().rect_filled(
                rect,
                SMALL_RADIUS,
                if remark.is_error { colors.bad_wash } else { colors.inset },
            );
            ui.painter().galley(rect.min + vec2(GRID, PADDING), remark.galley.clone(), colors.ink);
            let line = remark.row + 1;
            let words = remark.galley.text().to_owned();
            let spoken = if remark.is_error {
                Spoken::Error { line, words }
            } else {
                Spoken::Warning { line, words }
            };
            let sentence = Run::start(ui);
            widgets::describe(ui, rect, &spoken.word(lang));
            // The first is most often the cause of the rest.
            if Some(index) == self.0.iter().position(|remark| remark.is_error) {
                sentence.announce(ui);
            }
            top += remark.height();
        }
    }
}
