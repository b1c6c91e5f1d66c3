//! Predictions and challenges.

use std::rc::Rc;

use eframe::egui::{self, Align2, Id, Role, Stroke, Ui, WidgetInfo};

use super::flow;
use super::icon::Icon;
use super::prose::Prose;
use super::session::Action;
use super::task::Task as Background;
use super::theme::{self, GRID, RADIUS, palette};
use super::widgets::{self, Button, Look};
use crate::document::{Document, Prediction};
use crate::gpu::Gpu;
use crate::lesson::{Answer, Challenge, Claim, Line, plain};
use crate::observe::Observer;
use crate::text::Text;
use crate::text::ui::Task;

/// Whether each goal is met, or why that could not be found out.
type Marks = Result<Vec<bool>, Text>;

#[derive(Default)]
pub struct Grading {
    /// With the files that were graded. Marks for other files than today's are not shown.
    marks: Option<(Document, Rc<Marks>)>,
    task: Option<Background<(Document, Marks)>>,
}

impl Grading {
    pub fn start(
        &mut self,
        ctx: &egui::Context,
        gpu: &Gpu,
        challenge: &Challenge,
        document: &Document,
    ) {
        let (gpu, goals, document) = (gpu.clone(), challenge.goals.clone(), document.clone());
        self.task = Some(Background::spawn(ctx, async move {
            let marks = grade(gpu, &goals, &document).await;
            (document, marks)
        }));
    }

    pub fn update(&mut self, ctx: &egui::Context) {
        if let Some((document, marks)) = Background::finish(&mut self.task, ctx) {
            self.marks = Some((document, Rc::new(marks)));
        }
    }

    pub fn is_passed(&self) -> bool {
        let marks = self.marks.as_ref().and_then(|(_, marks)| marks.as_deref().ok());
        marks.is_some_and(|marks| marks.iter().all(|met| *met))
    }

    pub fn is_running(&self) -> bool {
        self.task.is_some()
    }
}

async fn grade(gpu: Gpu, goals: &[Claim], document: &Document) -> Marks {
    let (mut observer, mut marks) = (Observer::new(gpu), Vec::new());
    for goal in goals {
        let mut seen = Vec::new();
        for look in goal.looks(&document.files, &document.scene).map_err(Text::new)? {
            seen.push(observer.observe(&look).await?);
        }
        marks.push(goal.judge(&seen).is_ok());
    }
    Ok(marks)
}

impl Prose<'_> {
    fn panel(
        &mut self,
        ui: &mut Ui,
        title: Task,
        contents: impl FnOnce(&mut Self, &mut Ui),
    ) -> egui::Rect {
        let colors = palette(ui);
        let frame =
            egui::Frame::new().fill(colors.wash).corner_radius(RADIUS).inner_margin(1.5 * GRID);
        let shown = widgets::wide(ui, frame, |ui| {
            ui.spacing_mut().item_spacing.y = GRID;
            flow::paragraph(ui, &self.session.say(title), theme::SMALL.strong(), colors.accent);
            ui.add_space(-GRID / 2.0);
            contents(self, ui);
        });
        shown.response.rect
    }

    pub fn open_question(&mut self, ui: &mut Ui, index: usize, prompt: &Line, answers: &[Answer]) {
        self.panel(ui, Task::Predict, |prose, ui| {
            let colors = palette(ui);
            prose.line(ui, prompt, theme::PROSE, colors.ink);
            for ((number, answer), letter) in answers.iter().enumerate().zip('A'..) {
                let id = Id::unique(("answer", index, number));
                let hovered = ui.ctx().read_response(id).is_some_and(|response| response.hovered());
                let frame = widgets::card(ui)
                    .stroke(Stroke::new(1.0, if hovered { colors.accent } else { colors.line }));
                let shown = widgets::wide(ui, frame, |ui| {
                    let mark = flow::indented(ui, 3.0 * GRID, theme::BODY.line, |ui| {
                        _ = prose.line(ui, &answer.text, theme::BODY, colors.ink)
                    });
                    widgets::line(
                        ui,
                        (Align2::CENTER_CENTER, mark),
                        &letter.to_string(),
                        theme::BODY.strong(),
                        colors.accent,
                        3.0 * GRID,
                    );
                });
                if widgets::clickable(ui, shown.response.rect, id, || {
                    WidgetInfo::labeled(
                        Role::Button,
                        true,
                        format!("{letter}. {}", plain(&answer.text)),
                    )
                })
                .clicked()
                {
                    prose.session.act(Action::Predict(index, Prediction::Chose(number)));
                }
                ui.add_space(-GRID / 2.0);
            }
            if Button::new(prose.session.say(Task::Skip), Look::Quiet).small().show(ui).clicked() {
                prose.session.act(Action::Predict(index, Prediction::Skipped));
            }
        });
    }

    /// Stands in the prose for a question that is being asked beside the scene.
    pub fn waiting(&mut self, ui: &mut Ui) {
        self.panel(ui, Task::Predict, |prose, ui| {
            _ = flow::paragraph(ui, &prose.session.say(Task::Waiting), theme::BODY, palette(ui).ink)
        });
    }

    /// The learner's answer with its own explanation, and the right one if that is another.
    pub fn answered(
        &mut self,
        ui: &mut Ui,
        prompt: &Line,
        answers: &[Answer],
        right: usize,
        prediction: Prediction,
    ) -> egui::Rect {
        let (title, mistake) = match prediction {
            Prediction::Chose(chosen) if chosen == right => (Task::Right, None),
            Prediction::Chose(chosen) => (Task::Wrong, Some(chosen)),
            Prediction::Skipped => (Task::Answer, None),
        };
        self.panel(ui, title, |prose, ui| {
            let colors = palette(ui);
            prose.line(ui, prompt, theme::BODY, colors.muted);
            for answer in mistake.into_iter().chain([right]) {
                let (icon, ink) = Icon::verdict(answer == right, colors);
                let mark = flow::indented(ui, 3.0 * GRID, theme::BODY.line, |ui| {
                    ui.spacing_mut().item_spacing.y = 0.0;
                    prose.line(ui, &answers[answer].text, theme::BODY.strong(), ink);
                    prose.line(ui, &answers[answer].explanation, theme::BODY, colors.ink);
                });
                icon.paint(ui.painter(), mark, 14.0, ink);
            }
        })
    }

    pub fn challenge(
        &mut self,
        ui: &mut Ui,
        task: &Line,
        goals: &[Line],
        hints: &[Line],
        hints_shown: usize,
        grading: &Grading,
    ) {
        let marks = grading
            .marks
            .as_ref()
            .filter(|(graded, _)| graded.files == self.document.files)
            .map(|(_, marks)| &**marks);
        self.panel(ui, Task::Challenge, |prose, ui| {
            let colors = palette(ui);
            prose.line(ui, task, theme::PROSE, colors.ink);
            for (index, goal) in goals.iter().enumerate() {
                let mark = flow::indented(ui, 3.0 * GRID, theme::BODY.line, |ui| {
                    _ = prose.line(ui, goal, theme::BODY, colors.ink)
                });
                let Some(&met) = marks.and_then(|marks| marks.as_ref().ok()?.get(index)) else {
                    ui.painter().circle_stroke(mark, 5.0, Stroke::new(1.5, colors.muted));
                    continue;
                };
                let (icon, ink) = Icon::verdict(met, colors);
                let label = if met { Task::GoalMet } else { Task::GoalMissed };
                icon.paint(ui.painter(), mark, 14.0, ink);
                widgets::describe(
                    ui,
                    egui::Rect::from_center_size(mark, egui::Vec2::splat(14.0)),
                    &prose.session.say(label),
                );
            }
            ui.horizontal(|ui| {
                let label = if grading.is_running() { Task::Checking } else { Task::Check };
                if Button::new(prose.session.say(label), Look::Primary).show(ui).clicked()
                    && !grading.is_running()
                {
                    prose.session.act(Action::Grade);
                }
                if hints_shown < hints.len()
                    && Button::new(prose.session.say(Task::Hint), Look::Plain).show(ui).clicked()
                {
                    prose.session.act(Action::ShowHint);
                }
            });
            let verdict = marks.map(|marks| match marks {
                Ok(marks) if marks.iter().all(|met| *met) => (Text::new(Task::Solved), colors.good),
                Ok(_) => (Text::new(Task::NotYet), colors.bad),
                Err(cause) => (cause.clone(), colors.bad),
            });
            if let Some((text, ink)) = verdict {
                let rect = flow::paragraph(ui, &prose.session.say(text), theme::BODY.strong(), ink);
                widgets::reveal_once(ui, rect, Id::unique("verdict"));
            }
            for (number, hint) in (1..).zip(&hints[..hints_shown.min(hints.len())]) {
                let mut rect = egui::Rect::NOTHING;
                let mark = flow::indented(ui, 3.0 * GRID, theme::BODY.line, |ui| {
                    rect = prose.line(ui, hint, theme::BODY, colors.ink)
                });
                widgets::line(
                    ui,
                    (Align2::CENTER_CENTER, mark),
                    &number.to_string(),
                    theme::BODY.strong(),
                    colors.accent,
                    3.0 * GRID,
                );
                widgets::reveal_once(ui, rect, Id::unique(("hint", number)));
            }
        });
    }
}
