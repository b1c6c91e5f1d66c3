//! A lesson's step: words or source, the scene, and the inspector.

use eframe::egui::{self, Rect, Ui};

use super::Context;
use crate::base::diagnostic::Diagnostic;
use crate::course::place::StepPlace;
use crate::course::route::Route;
use crate::ui::documents::{Documents, Steps};
use crate::ui::editor;
use crate::ui::lesson::{Grading, Occasion, OpenStep};
use crate::ui::shell::divider::Divider;
use crate::ui::shell::layout::{Columns, Stacked, Wide};
use crate::ui::shell::preferences::Preferences;
use crate::ui::shell::workbench::{Panels, ScenePlace, Workbench};
use crate::ui::shell::{bar, landmarks};
use crate::ui::text::access::Landmark;
use crate::ui::viewer::Renderer;
use crate::ui::widgets::access::Run;
use crate::ui::widgets::theme::{BUTTON_HEIGHT, GRID};
use crate::ui::widgets::{self, MARGIN, cut_bottom, measured_height, note_height};
use crate::work::document::Prediction;

/// In a column at least this tall, the source lines stay in view under words that scroll.
const TALL_ENOUGH_TO_DOCK: f32 = 560.0;
const WIDEST_QUESTION: f32 = 60.0 * GRID;
/// The scene's greatest height, in widths. One that is taller loses what lies at its sides.
const TALLEST_SCENE: f32 = 0.86;

pub struct StepPage {
    pub(super) place: StepPlace,
    pub(super) workbench: Workbench,
    pub(super) grading: Grading,
    /// The question whose answer is to be scrolled into view.
    just_answered: Option<usize>,
}

impl StepPage {
    pub fn open(
        place: StepPlace,
        documents: &mut Documents,
        renderer: &Renderer,
    ) -> Result<Self, Diagnostic> {
        documents.steps.open(place)?;
        let library = documents.library();
        let workbench = Workbench::for_step(renderer, library.lesson(place), library.step(place));
        Ok(Self { place, workbench, grading: Grading::default(), just_answered: None })
    }

    /// Notes the answer to a question, and reveals its outcome.
    pub fn predict(
        &mut self,
        documents: &mut Documents,
        question: usize,
        prediction: Prediction,
    ) -> Result<(), Diagnostic> {
        let library = documents.library().clone();
        let Some(work) = documents.steps.get_mut(self.place) else { return Ok(()) };
        work.predictions[question] = Some(prediction);
        self.just_answered = Some(question);
        match &library.step(self.place).questions[question].reveal {
            Some(reveal) => self.workbench.apply(reveal, &mut work.document),
            None => Ok(()),
        }
    }

    pub fn show_hint(&self, documents: &mut Documents) {
        if let Some(work) = documents.steps.get_mut(self.place) {
            work.hints_shown += 1;
        }
    }

    pub fn grade(&mut self, ctx: &egui::Context, documents: &Documents, occasion: Occasion) {
        let step = documents.steps.step(self.place);
        let files = documents.of(Route::Step(self.place)).files.clone();
        let gpu = self.workbench.viewer().renderer().gpu();
        self.grading.start(ctx, occasion, &step, &documents.library().files, files, gpu);
    }

    /// Takes in a finished check. The camera goes to a flaw, and stays there.
    pub fn update_grading(
        &mut self,
        ctx: &egui::Context,
        documents: &mut Documents,
        preferences: &mut Preferences,
    ) {
        // A challenge opens broken, so only edited files can still be solved.
        let work = documents.steps.get(self.place).filter(|_| !self.grading.has_started());
        if work.is_some_and(|work| work.solved && work.document.is_edited()) {
            self.grade(ctx, documents, Occasion::Reopened);
        }
        if !self.grading.receive(ctx) {
            return;
        }
        let Some(work) = documents.steps.get_mut(self.place) else { return };
        work.solved |= self.grading.is_passed();
        if let Some((flaw, at)) = self.grading.flaw_in(&work.document.files)
            && self.workbench.show_flaw(flaw, at)
            && self.workbench.viewer().sway().is_some()
        {
            preferences.pause_sway(true);
        }
    }

    pub fn show(&mut self, ui: &mut Ui, body: Rect, context: Context, divider: &mut Divider) {
        let steps = &context.documents.steps;
        let panels =
            context.panels(Route::Step(self.place), &mut self.workbench, Some(&self.grading));
        let Some(step) = panels.step else { return };
        let is_editing = panels.workbench.is_editor_open();
        let painter = StepPainter { panels, step, steps, just_answered: &mut self.just_answered };
        match () {
            () if widgets::is_stacked(ui) => painter.stacked(ui, Stacked::new(body), is_editing),
            () if is_editing => painter.editing(ui, body, divider),
            () if step.work.open_question().is_some() => painter.asking(ui, body),
            () => painter.reading(ui, body),
        }
    }
}

struct StepPainter<'a> {
    panels: Panels<'a>,
    step: OpenStep<'a>,
    steps: &'a Steps,
    just_answered: &'a mut Option<usize>,
}

impl StepPainter<'_> {
    fn reading(mut self, ui: &mut Ui, body: Rect) {
        let areas = Wide::for_reading(ui.content_rect(), body);
        let scene = Run::start(ui);
        self.panels.scene(ui, areas.scene, areas.scene_place);
        self.column(ui, areas.text).put_before(ui, scene);
        self.panels.inspector(ui, areas.inspector);
        self.panels.strip(ui, areas.strip);
    }

    fn editing(mut self, ui: &mut Ui, body: Rect, divider: &mut Divider) {
        let scene = Run::start(ui);
        let areas = Wide::for_editing(ui.content_rect(), body, |column, scene| {
            divider.show(ui, self.panels.session, true, column, scene);
        });
        self.panels.scene(ui, areas.scene, areas.scene_place);
        let editor = Run::start(ui);
        self.editor(ui, areas.text);
        editor.put_before(ui, scene);
        self.panels.inspector(ui, areas.inspector);
        self.panels.strip(ui, areas.strip);
    }

    /// The inspector and the strip wait for a prediction, so words and scene share their room.
    fn asking(mut self, ui: &mut Ui, body: Rect) {
        let Columns { mut text, inspector, .. } = Columns::new(body, false);
        text.set_width((text.width() + inspector.width()).min(WIDEST_QUESTION));
        let mut scene = inspector.with_min_x(text.right() + MARGIN);
        scene.set_height(scene.height().min((scene.width() * TALLEST_SCENE).floor()));
        let picture = Run::start(ui);
        self.panels.scene(ui, scene, ScenePlace::OverCaption);
        self.column(ui, text).put_before(ui, picture);
    }

    /// The step's buttons stay at the bottom, unless the editor is open.
    fn stacked(mut self, ui: &mut Ui, areas: Stacked, is_editing: bool) {
        let Stacked { scene, verdict, mut rest } = areas;
        self.panels.scene(ui, scene, ScenePlace::Alone);
        self.panels.verdict(ui, verdict);
        let bar = (!is_editing).then(|| cut_bottom(&mut rest, BUTTON_HEIGHT + GRID));
        widgets::scrolling(ui, rest, (self.panels.route, is_editing), |ui| {
            if is_editing {
                let rect = widgets::row(ui, rest.height() - GRID);
                self.editor(ui, rect);
            } else {
                let lesson = Run::start(ui);
                self.words(ui);
                self.step.source_lines(ui, self.panels.session);
                landmarks::enclose(ui, self.panels.session, lesson, Landmark::Lesson);
            }
            super::stacked_tools(ui, &mut self.panels);
        });
        bar.into_iter().for_each(|bar| self.step_bar(ui, bar));
    }

    fn step_bar(&mut self, ui: &Ui, rect: Rect) {
        bar::step_bar(ui, self.panels.session, rect, self.step.course, self.steps, self.step.place);
    }

    fn words(&mut self, ui: &mut Ui) {
        self.step.words(ui, &mut self.panels.prose(), self.just_answered);
    }

    /// The words, the source lines that they are about, and the step's buttons.
    /// Gives their nodes, which are read before the scene that is laid out first.
    fn column(&mut self, ui: &mut Ui, mut rect: Rect) -> Run {
        let lesson = Run::start(ui);
        let step = self.step;
        let bar = cut_bottom(&mut rect, BUTTON_HEIGHT + GRID);
        let overflows =
            measured_height(ui, "words") + measured_height(ui, "source below") > rect.height();
        let is_docked =
            overflows && rect.height() >= TALL_ENOUGH_TO_DOCK && !step.step().source.is_empty();
        let dock = is_docked.then(|| cut_bottom(&mut rect, measured_height(ui, "source")));
        widgets::scrolling(ui, rect, step.place, |ui| {
            let top = ui.cursor().top();
            self.words(ui);
            let middle = ui.cursor().top();
            note_height(ui, "words", middle - top);
            if !is_docked {
                step.source_lines(ui, self.panels.session);
                note_height(ui, "source below", ui.cursor().top() - middle);
            }
        });
        if let Some(dock) = dock {
            widgets::measuring(ui, dock, "source", |ui| step.source_lines(ui, self.panels.session));
        }
        landmarks::enclose(ui, self.panels.session, lesson, Landmark::Lesson);
        self.step_bar(ui, bar);
        lesson
    }

    /// The editor takes the place of the words, so the step's challenge stays in view under it.
    fn editor(&mut self, ui: &mut Ui, mut rect: Rect) {
        let step = self.step;
        let ui = &mut widgets::region(ui, rect, "editor");
        let buttons = cut_bottom(&mut rect, BUTTON_HEIGHT);
        let height = measured_height(ui, "challenge").min(rect.height() * 0.55);
        let dock =
            step.offers_challenge(self.panels.session.lang).then(|| cut_bottom(&mut rect, height));
        self.panels.editor(ui, rect);
        if let Some(dock) = dock {
            widgets::scrolling(ui, dock, ("challenge", step.place), |ui| {
                let top = ui.cursor().top();
                step.challenge(ui, &mut self.panels.prose());
                note_height(ui, "challenge", ui.cursor().top() - top);
            });
        }
        editor::buttons(ui, buttons, self.panels.session, self.panels.document, true);
    }
}
