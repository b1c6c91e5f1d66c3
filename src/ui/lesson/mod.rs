//! The column of a lesson: its words, questions and challenges.

mod exercise;
mod figure;
mod finished;
mod grading;
mod prose;

use eframe::egui::{self, Ui};
pub use grading::{Grading, Occasion};
pub use prose::Prose;

use super::editor;
use super::session::Session;
use super::widgets::theme::{self, GRID, palette};
use super::widgets::{access, flow};
use crate::base::text::Lang;
use crate::course::lesson::{Block, Course, Step};
use crate::course::place::StepPlace;
use crate::work::document::StepWork;

/// A step with the learner's work on it, and the parts of it that a page lays out.
#[derive(Clone, Copy)]
pub struct OpenStep<'a> {
    pub course: &'a Course,
    pub place: StepPlace,
    pub work: &'a StepWork,
    pub grading: &'a Grading,
}

impl<'a> OpenStep<'a> {
    pub fn step(self) -> &'a Step {
        &self.course.lessons[self.place.lesson].steps[self.place.step]
    }

    pub fn heading(self, lang: Lang) -> &'a str {
        &self.course.lessons[self.place.lesson].prose(lang).steps[self.place.step].heading
    }

    fn blocks(self, lang: Lang) -> &'a [Block] {
        &self.course.lessons[self.place.lesson].prose(lang).steps[self.place.step].blocks
    }

    /// The blocks before the open question, and that question if there is one.
    fn split_at_question(self, lang: Lang) -> (&'a [Block], Option<&'a Block>) {
        let blocks = self.blocks(lang);
        let open = self.work.open_question();
        let is_open =
            |block: &Block| matches!(block, Block::Question { index, .. } if Some(*index) == open);
        let end = blocks.iter().position(is_open).unwrap_or(blocks.len());
        (&blocks[..end], blocks.get(end))
    }

    /// The heading and the words, as far as the open question. The answer to the question that was
    /// `just_answered` is scrolled into view, once.
    pub fn words(self, ui: &mut Ui, prose: &mut Prose, just_answered: &mut Option<usize>) {
        let lang = prose.session.lang;
        ui.spacing_mut().item_spacing.y = 1.5 * GRID;
        flow::heading(ui, 1, self.heading(lang), theme::HEADING, palette(ui).ink);
        ui.add_space(-GRID / 2.0);
        for block in self.blocks(lang) {
            match block {
                Block::Question { index, prompt, answers } => {
                    let Some(prediction) = self.work.predictions[*index] else {
                        return exercise::open_question(ui, prose, *index, prompt, answers);
                    };
                    let right = self.step().questions[*index].right;
                    let (rect, verdict) =
                        exercise::answered(ui, prose, prompt, answers, right, prediction);
                    if just_answered.take_if(|question| question == index).is_some() {
                        ui.scroll_to_rect(rect, Some(egui::Align::Min));
                        access::send_keyboard(ui, verdict);
                    }
                }
                Block::Challenge { task, goals, hints } => {
                    exercise::challenge(ui, prose, task, goals, hints, self.work, self.grading);
                }
                _ => prose.block(ui, block),
            }
        }
    }

    /// The lines of source that the step quotes.
    pub fn source_lines(self, ui: &mut Ui, session: &mut Session) {
        editor::excerpts(ui, session, &self.work.document, &self.step().source);
    }

    /// The open question by itself.
    pub fn question(self, ui: &mut Ui, prose: &mut Prose) {
        let (_, question) = self.split_at_question(prose.session.lang);
        if let Some(Block::Question { index, prompt, answers }) = question {
            exercise::open_question(ui, prose, *index, prompt, answers);
        }
    }

    /// The controls by themselves, as far as the open question.
    pub fn controls(self, ui: &mut Ui, prose: &mut Prose) {
        prose.controls_only(ui, self.split_at_question(prose.session.lang).0);
    }

    /// Whether there is a challenge, with no question still open before it.
    pub fn offers_challenge(self, lang: Lang) -> bool {
        self.work.open_question().is_none()
            && self.blocks(lang).iter().any(|block| matches!(block, Block::Challenge { .. }))
    }

    /// The challenge by itself.
    pub fn challenge(self, ui: &mut Ui, prose: &mut Prose) {
        for block in self.blocks(prose.session.lang) {
            if let Block::Challenge { task, goals, hints } = block {
                return exercise::challenge(ui, prose, task, goals, hints, self.work, self.grading);
            }
        }
    }
}
