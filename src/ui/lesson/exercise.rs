//! Predictions and challenges.

use eframe::egui::{self, Align2, Color32, Id, Rect, Role, Stroke, Ui, Vec2, WidgetInfo};

use super::grading::Grading;
use super::prose::Prose;
use crate::base::text::{Text, Wording};
use crate::course::lesson::{Answer, Flaw, Grade, Line, plain};
use crate::course::text::lesson::Verdict;
use crate::course::text::navigation::Task;
use crate::ui::session::StepAction;
use crate::ui::text::access::Spoken;
use crate::ui::widgets::access::Run;
use crate::ui::widgets::flow::{Flow, Standing};
use crate::ui::widgets::icon::Icon;
use crate::ui::widgets::theme::{self, GRID, RADIUS, palette};
use crate::ui::widgets::{self, Button, Look, access, flow};
use crate::work::document::{Prediction, StepWork};

/// Gives its area, and the id of its title.
fn panel(
    ui: &mut Ui,
    prose: &mut Prose,
    (title, standing): (impl Wording, Standing),
    contents: impl FnOnce(&mut Ui, &mut Prose),
) -> (Rect, Id) {
    let colors = palette(ui);
    let frame = egui::Frame::new().fill(colors.wash).corner_radius(RADIUS).inner_margin(1.5 * GRID);
    let shown = widgets::wide(ui, frame, |ui| {
        ui.spacing_mut().item_spacing.y = GRID;
        let words = Run::start(ui);
        let title = Flow::new(theme::SMALL.strong())
            .marked(ui, &prose.session.say(title), colors.accent)
            .standing(standing)
            .show(ui)
            .id;
        if let Standing::Verdict = standing {
            words.announce(ui);
        }
        ui.add_space(-GRID / 2.0);
        contents(ui, prose);
        title
    });
    (shown.response.rect, shown.inner)
}

pub fn open_question(
    ui: &mut Ui,
    prose: &mut Prose,
    index: usize,
    prompt: &Line,
    answers: &[Answer],
) {
    panel(ui, prose, (Task::Predict, Standing::Heading(2)), |ui, prose| {
        let colors = palette(ui);
        prose.line(ui, prompt, theme::PROSE, colors.ink);
        let choices = Run::start(ui);
        for ((number, answer), letter) in answers.iter().enumerate().zip('A'..) {
            let id = Id::unique(("answer", index, number));
            let hovered = ui.ctx().read_response(id).is_some_and(|response| response.hovered());
            let frame = widgets::card(ui)
                .stroke(Stroke::new(1.0, if hovered { colors.accent } else { colors.line }));
            let words = Run::start(ui);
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
            words.hide(ui);
            if widgets::clickable(ui, shown.response.rect, id, || {
                WidgetInfo::labeled(
                    Role::Button,
                    true,
                    format!("{letter}. {}", plain(&answer.text)),
                )
            })
            .clicked()
            {
                prose.session.act(StepAction::Predict(index, Prediction::Chose(number)));
            }
            ui.add_space(-GRID / 2.0);
        }
        if Button::new(prose.session.say(Task::Skip), Look::Quiet).small().show(ui).clicked() {
            prose.session.act(StepAction::Predict(index, Prediction::Skipped));
        }
        choices.group(ui, Role::Group, &plain(prompt));
    });
}

/// The learner's answer with its own explanation, and the right one if that is another. Gives its
/// area, and the id of its verdict.
pub fn answered(
    ui: &mut Ui,
    prose: &mut Prose,
    prompt: &Line,
    answers: &[Answer],
    right: usize,
    prediction: Prediction,
) -> (Rect, Id) {
    let (title, mistake) = match prediction {
        Prediction::Chose(chosen) if chosen == right => (Task::Right, None),
        Prediction::Chose(chosen) => (Task::Wrong, Some(chosen)),
        Prediction::Skipped => (Task::Answer, None),
    };
    panel(ui, prose, (title, Standing::Verdict), |ui, prose| {
        let colors = palette(ui);
        prose.line(ui, prompt, theme::BODY, colors.muted);
        for answer in mistake.into_iter().chain([right]) {
            let (icon, ink) = Icon::verdict(answer == right, colors);
            let words = Run::start(ui);
            let mark = flow::indented(ui, 3.0 * GRID, theme::BODY.line, |ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                prose.line(ui, &answers[answer].text, theme::BODY.strong(), ink);
                prose.line(ui, &answers[answer].explanation, theme::BODY, colors.ink);
            });
            icon.paint(ui.painter(), mark, 14.0, ink);
            let meaning = if answer == right { Spoken::RightAnswer } else { Spoken::WrongAnswer };
            access::mark(ui, mark, &prose.session.say(meaning), words);
        }
    })
}

pub fn challenge(
    ui: &mut Ui,
    prose: &mut Prose,
    task: &Line,
    goals: &[Line],
    hints: &[Line],
    work: &StepWork,
    grading: &Grading,
) {
    let result = grading.result_for(&prose.document.files);
    let grade = result.and_then(|result| result.as_ref().ok());
    let title = match work.solved {
        true => Text::new(Verdict::SolvedTitle),
        false => Text::new(Task::Challenge),
    };
    panel(ui, prose, (title, Standing::Heading(2)), |ui, prose| {
        let colors = palette(ui);
        prose.line(ui, task, theme::PROSE, colors.ink);
        let items = Run::start(ui);
        for (index, line) in goals.iter().enumerate() {
            let met = grade.and_then(|grade| grade.goals.get(index)).map(Result::is_ok);
            goal(ui, prose, met, |ui, prose| _ = prose.line(ui, line, theme::BODY, colors.ink));
        }
        let looks_right = grade.filter(|grade| grade.meets_goals()).map(Grade::is_solved);
        goal(ui, prose, looks_right, |ui, prose| {
            let words = prose.session.say(Verdict::WholePicture);
            flow::paragraph(ui, &words, theme::BODY, colors.ink);
        });
        items.group(ui, Role::List, &prose.session.say(Spoken::Goals));
        ui.horizontal(|ui| {
            let label = if grading.is_running() { Task::Checking } else { Task::Check };
            if Button::new(prose.session.say(label), Look::Primary).show(ui).clicked()
                && !grading.is_running()
            {
                prose.session.act(StepAction::Grade);
            }
            if work.hints_shown < hints.len()
                && Button::new(prose.session.say(Task::Hint), Look::Plain).show(ui).clicked()
            {
                prose.session.act(StepAction::ShowHint);
            }
        });
        match result {
            Some(result) => verdict(ui, prose, result, grading.is_running()),
            None if work.solved => {
                let words = prose.session.say(Verdict::SolvedBefore);
                flow::paragraph(ui, &words, theme::BODY, colors.muted);
            }
            None => {}
        }
        let items = Run::start(ui);
        for (number, line) in (1..).zip(&hints[..work.hints_shown.min(hints.len())]) {
            hint(ui, prose, number, line);
        }
        items.group(ui, Role::List, &prose.session.say(Spoken::Hints));
    });
}

/// A hint behind its number. It is scrolled into view as it appears.
fn hint(ui: &mut Ui, prose: &mut Prose, number: usize, line: &Line) {
    let colors = palette(ui);
    let mut rect = Rect::NOTHING;
    let mark = flow::indented(ui, 3.0 * GRID, theme::BODY.line, |ui| {
        access::set_role(ui, Role::ListItem, "");
        let words = Run::start(ui);
        rect = prose.line(ui, line, theme::BODY, colors.ink);
        words.announce(ui);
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

/// A line of the challenge, with a mark once it has been judged.
fn goal(
    ui: &mut Ui,
    prose: &mut Prose,
    met: Option<bool>,
    words: impl FnOnce(&mut Ui, &mut Prose),
) {
    let colors = palette(ui);
    let item = Run::start(ui);
    let mark = flow::indented(ui, 3.0 * GRID, theme::BODY.line, |ui| words(ui, prose));
    match met {
        Some(met) => {
            let (icon, ink) = Icon::verdict(met, colors);
            icon.paint(ui.painter(), mark, 14.0, ink);
            let meaning = if met { Task::GoalMet } else { Task::GoalMissed };
            access::mark(ui, mark, &prose.session.say(meaning), item);
        }
        None => _ = ui.painter().circle_stroke(mark, 5.0, Stroke::new(1.5, colors.muted)),
    }
    item.group(ui, Role::ListItem, "");
}

/// It is announced as each check ends, even if it says what the last one did.
fn verdict(ui: &mut Ui, prose: &Prose, result: &Result<Grade, Text>, is_checking: bool) {
    let colors = palette(ui);
    let (words, ink) = match result {
        Ok(grade) if grade.is_solved() => (Text::new(Verdict::Solved), colors.good),
        Ok(grade) if grade.meets_goals() => (Text::new(Verdict::PictureDiffers), colors.bad),
        Ok(_) => (Text::new(Verdict::GoalMissed), colors.bad),
        Err(cause) => (cause.clone(), colors.bad),
    };
    let sentence = Run::start(ui);
    let mut rect = flow::paragraph(ui, &prose.session.say(words), theme::BODY.strong(), ink);
    if !is_checking {
        sentence.announce(ui);
    }
    if let Ok(Grade { flaw: Some(flaw), .. }) = result {
        rect |= colors_at(ui, prose, flaw);
    }
    widgets::reveal_once(ui, rect, Id::unique("verdict"));
}

/// The learner's colour beside the right one.
fn colors_at(ui: &mut Ui, prose: &Prose, flaw: &Flaw) -> Rect {
    let row = widgets::row(ui, theme::BODY.line);
    let (left, right) = row.split_left_right_at_fraction(0.5);
    for (half, label, [r, g, b]) in
        [(left, Verdict::Seen, flaw.seen), (right, Verdict::Wanted, flaw.wanted)]
    {
        let swatch = Rect::from_min_size(half.min, Vec2::splat(half.height()));
        widgets::swatch(ui, swatch, Color32::from_rgb(r, g, b));
        let text = half.with_min_x(swatch.right() + GRID);
        let anchor = (Align2::LEFT_CENTER, text.left_center());
        let label = prose.session.say(label);
        widgets::line(ui, anchor, &label, theme::BODY, palette(ui).ink, text.width());
        widgets::describe(ui, half, &format!("{label}: #{r:02X}{g:02X}{b:02X}"));
    }
    row
}
