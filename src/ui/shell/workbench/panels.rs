//! Shows each part of a workbench in the room that a page gives it.

use eframe::egui::{Align2, Rect, Response, Ui};
use glam::UVec2;

use super::Workbench;
use crate::course::lesson::Course;
use crate::course::route::Route;
use crate::ui::experiments::Assistance;
use crate::ui::inspector::Inspected;
use crate::ui::lesson::{OpenStep, Prose};
use crate::ui::sandbox::{self, Selection};
use crate::ui::session::Session;
use crate::ui::shell::landmarks;
use crate::ui::text::access::Landmark;
use crate::ui::text::app::Scene;
use crate::ui::viewer::{Sway, ViewerAction};
use crate::ui::viewport::{Options, problems, project};
use crate::ui::widgets::access::Run;
use crate::ui::widgets::theme::{self, GRID, palette};
use crate::ui::widgets::{self, flow};
use crate::work::document::Document;

/// What a page has round its scene.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ScenePlace {
    /// The timeline's caption lies under the scene.
    OverCaption,
    Alone,
    /// The scene scrolls with the page.
    InScrollingPage,
}

/// A workbench, with what it shows in this frame of the interface.
pub struct Panels<'a> {
    pub workbench: &'a mut Workbench,
    pub session: &'a mut Session,
    pub route: Route,
    pub course: &'a Course,
    pub document: &'a Document,
    /// `None` on any page but a step's.
    pub step: Option<OpenStep<'a>>,
    pub sway: Sway,
    /// The ratio of the picture's sides. With `None` it fills its room.
    pub aspect: Option<UVec2>,
}

impl Panels<'_> {
    /// While a question is open, nothing may give its answer away.
    pub fn open_question(&self) -> Option<usize> {
        self.step?.work.open_question()
    }

    /// Draws the scene and shows it, and gives the picture's response. This is the one place where
    /// layout changes state: only here is the picture's size known, and a picture or a loupe that
    /// waited for the next frame would trail the pointer.
    pub fn scene(&mut self, ui: &mut Ui, mut rect: Rect, place: ScenePlace) -> Response {
        let contents = Run::start(ui);
        // The first screen is for a newcomer, to whom the line would say nothing yet.
        let line = (self.route != Route::Home).then(|| project::cut_row(&mut rect));
        let options = Options {
            is_secret: self.open_question().is_some(),
            scrolls_with_page: place == ScenePlace::InScrollingPage,
            has_caption: place == ScenePlace::OverCaption,
            sway: self.sway,
            aspect: self.aspect,
        };
        let document = self.workbench.shown(self.document);
        let Workbench { viewer, picking, experiments, viewport, inspector, .. } = self.workbench;

        let area = viewport.allocate(ui, self.session, rect, viewer, options);
        viewer.perform(ViewerAction::MoveCamera(area.moved_camera(ui, viewer)));
        viewer.update(ui.ctx(), &document, area.size, self.sway);
        if let Some(edge) = viewport.wipe_in_picture(&area, viewer) {
            viewer.place_wipe(edge);
        }
        picking.point_at(viewport.hovered_pixel(ui, &area, viewer));
        experiments.update(ui.ctx(), (viewer, picking), self.document, self.session.assistance);
        inspector.update(ui.ctx());

        viewport.show(ui, self.session, &area, (viewer, picking), experiments);
        picking.update(ui.ctx(), viewer);
        if let (Some(mut row), Some(frame)) = (line, viewer.frame()) {
            if self.session.assistance == Assistance::Unasked {
                problems::count(ui, self.session, &mut row, viewer, experiments);
            }
            project::show(ui, self.session, row, frame, self.route == Route::Sandbox);
        }
        landmarks::enclose(ui, self.session, contents, Landmark::Scene);
        area.response
    }

    /// The buffers and the order of events, unless they could give a prediction away.
    pub fn strip(&mut self, ui: &mut Ui, rect: Rect) {
        if self.open_question().is_none() {
            let Workbench { strip, viewer, picking, viewport, .. } = self.workbench;
            let contents = Run::start(ui);
            strip.show(
                &mut landmarks::steady(ui, "strip"),
                self.session,
                rect,
                viewer,
                picking,
                viewport,
            );
            return landmarks::enclose(ui, self.session, contents, Landmark::Strip);
        }
        let colors = palette(ui);
        ui.painter().rect_filled(rect, theme::RADIUS, colors.inset.gamma_multiply(0.6));
        let words = self.session.say(Scene::HiddenUntilPredicted);
        let at = (Align2::CENTER_CENTER, rect.center());
        widgets::label(ui, at, &words, theme::SMALL, colors.muted, rect.width());
    }

    /// The inspector with its head kept in view, or the open question in its place.
    pub fn inspector(&mut self, ui: &mut Ui, rect: Rect) {
        if let (Some(step), Some(question)) = (self.step, self.open_question()) {
            return widgets::scrolling(ui, rect, (step.place, question), |ui| {
                step.question(ui, &mut self.prose());
            });
        }
        let Workbench { inspector, viewer, picking, experiments, .. } = self.workbench;
        let inspected = Inspected { viewer, picking, experiments };
        let contents = Run::start(ui);
        // Under the scene it is wide and short, so its head stands beside the rest.
        let is_low = rect.width() > 500.0 && rect.width() > 1.25 * rect.height();
        let (left, right) = rect.split_left_right_at_x(rect.left() + 31.0 * GRID);
        let head = &mut widgets::region(ui, if is_low { left } else { rect }, "inspector");
        inspector.head(head, self.session, inspected);
        let rest = match is_low {
            true => right.with_min_x(right.left() + 1.5 * GRID),
            false => head.available_rect_before_wrap(),
        };
        widgets::scrolling(
            ui,
            rest,
            (self.route, inspector.tab() as u8, experiments.sheet()),
            |ui| {
                inspector.body(ui, self.session, self.course, inspected);
            },
        );
        landmarks::enclose(ui, self.session, contents, Landmark::Inspector);
    }

    /// The inspector at its full height, in a page that scrolls.
    pub fn unrolled_inspector(&mut self, ui: &mut Ui) {
        let Workbench { inspector, viewer, picking, experiments, .. } = self.workbench;
        let inspected = Inspected { viewer, picking, experiments };
        let contents = Run::start(ui);
        ui.scope(|ui| {
            inspector.head(ui, self.session, inspected);
            inspector.body(ui, self.session, self.course, inspected);
        });
        landmarks::enclose(ui, self.session, contents, Landmark::Inspector);
    }

    /// Where the inspector is out of sight, its verdict in two lines.
    pub fn verdict(&mut self, ui: &mut Ui, rect: Rect) {
        let ui = &mut widgets::region(ui, rect, "verdict");
        ui.shrink_clip_rect(rect);
        if self.open_question().is_some() {
            let words = self.session.say(Scene::HiddenUntilPredicted);
            flow::paragraph(ui, &words, theme::SMALL, palette(ui).muted);
            return;
        }
        let Workbench { inspector, viewer, picking, experiments, .. } = self.workbench;
        inspector.verdict(ui, self.session, Inspected { viewer, picking, experiments });
    }

    pub fn editor(&mut self, ui: &mut Ui, rect: Rect) {
        let Workbench { editor, viewer, .. } = self.workbench;
        let contents = Run::start(ui);
        editor.show(ui, rect, self.session, self.document, viewer);
        landmarks::enclose(ui, self.session, contents, Landmark::Editor);
    }

    /// The editor among the sandbox's other tabs.
    pub fn sandbox_column(&mut self, ui: &mut Ui, selection: &mut Selection) {
        let Workbench { editor, viewer, .. } = self.workbench;
        let contents = Run::start(ui);
        sandbox::column(ui, self.session, self.document, viewer, selection, editor);
        landmarks::enclose(ui, self.session, contents, Landmark::Editor);
    }

    pub fn prose(&mut self) -> Prose<'_> {
        Prose {
            may_move_pin: self.open_question().is_none(),
            session: self.session,
            course: self.course,
            document: self.document,
            frame: self.workbench.viewer.frame().map(|frame| &**frame),
        }
    }
}
