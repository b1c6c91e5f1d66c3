//! The page on show, with its notices. Going to a page makes both anew.

use eframe::egui;
use glam::UVec2;

use super::banner::Banner;
use super::importing::Picker;
use super::notices::{Below, Notices};
use super::pages::Page;
use super::preferences::Preferences;
use super::workbench::Workbench;
use crate::base::diagnostic::Diagnostic;
use crate::course::guide::Cause;
use crate::course::route::Route;
use crate::ui::documents::Documents;
use crate::ui::session::SavingAction;
use crate::ui::viewer::{Renderer, ViewerAction};
use crate::work::document::Document;
use crate::work::text::saving::SaveWords;

pub struct Screen {
    pub page: Page,
    pub notices: Notices,
    /// It is shown in the page's place.
    pub picker: Option<Picker>,
    /// While a link's banner takes room from the scene, the picture stays the one that was shared.
    holds_size: bool,
}

impl Screen {
    /// In place of a step whose files cannot be set up, it opens the first screen, and says why.
    pub fn open(route: Route, documents: &mut Documents, renderer: &Renderer) -> Self {
        let (page, error) = match Page::open(route, documents, renderer) {
            Ok(page) => (page, None),
            Err(error) => {
                let home = Page::open(Route::Home, documents, renderer);
                (home.unwrap_or_else(|_| Page::Home(Workbench::new(renderer))), Some(error))
            }
        };
        let mut screen =
            Self { page, notices: Notices::default(), picker: None, holds_size: false };
        if let Some(error) = error {
            screen.notices.complain(error);
        }
        if let Some(file) =
            screen.route().step().and_then(|place| documents.steps.outdated_file(place))
        {
            screen.notices.warn_of_outdated(file);
        }
        if screen.route() != Route::Sandbox {
            documents.sandbox.leave_link();
        }
        screen.warn_of_missing_files(documents);
        screen
    }

    pub fn go(&mut self, documents: &mut Documents, route: Route) {
        documents.leave(self.route());
        *self = Self::open(route, documents, self.renderer());
    }

    /// Opens the step on show again, if its work has been closed to be read from the store.
    pub fn reopen_if_closed(&mut self, documents: &mut Documents) {
        let route = self.route();
        if route.step().is_some() && documents.work(route).is_none() {
            self.go(documents, route);
        }
    }

    pub fn route(&self) -> Route {
        self.page.route()
    }

    pub fn renderer(&self) -> &Renderer {
        self.page.workbench().viewer().renderer()
    }

    /// What is on show, which during the preview of a fix is not yet what the document holds.
    pub fn shown_document(&self, documents: &Documents) -> Document {
        self.page.workbench().shown(documents.of(self.route()))
    }

    /// Call it in each frame, before layout.
    pub fn update(
        &mut self,
        ctx: &egui::Context,
        documents: &mut Documents,
        preferences: &mut Preferences,
    ) {
        if let Page::Step(step) = &mut self.page {
            step.update_grading(ctx, documents, preferences);
        }
        let shows_link =
            matches!(self.notices.below(), Some(Below::Shared(_) | Below::Outgoing(_)));
        if !shows_link && std::mem::take(&mut self.holds_size) {
            self.page.workbench_mut().view(ViewerAction::FixSize(None));
        }
    }

    /// Keeps the picture at a size for as long as a link's banner shows, unless it has a fixed one.
    pub fn hold_size(&mut self, size: Option<UVec2>) {
        let workbench = self.page.workbench_mut();
        if workbench.viewer().fixed_size().is_none() {
            workbench.view(ViewerAction::FixSize(size));
            self.holds_size = true;
        }
    }

    pub fn warn_of_missing_files(&mut self, documents: &Documents) {
        let missing = documents.sandbox.missing_files();
        if self.route() == Route::Sandbox && !missing.is_empty() {
            let names: Vec<_> = missing.iter().map(|path| format!("`{}`", path.name())).collect();
            self.notices.tell(Banner::bad(SaveWords::Absent { names: names.join(", ") }));
        }
    }

    /// Goes to the step for a symptom's cause, and puts it in a state that shows the symptom.
    pub fn show_symptom(
        &mut self,
        documents: &mut Documents,
        cause: &Cause,
    ) -> Result<(), Diagnostic> {
        let library = documents.library().clone();
        let Some(place) = cause.see.as_ref().and_then(|step| step.place(&library.course)) else {
            return Ok(());
        };
        self.go(documents, Route::Step(place));
        if self.route() != Route::Step(place) {
            return Ok(());
        }
        let setups = cause.show.iter().filter_map(|name| library.lesson(place).setup(name));
        let setups: Vec<_> = setups.collect();
        documents.steps.begin_visit(place, &setups)?;
        let document = documents.of_mut(self.route());
        setups.into_iter().try_for_each(|setup| self.page.workbench_mut().apply(setup, document))
    }

    /// Starts the step on show afresh. A banner offers the work back.
    pub fn reset_step(&mut self, documents: &mut Documents) {
        let Some(record) = self.route().step().and_then(|place| documents.steps.reset(place))
        else {
            return;
        };
        self.go(documents, self.route());
        let undo = SavingAction::Restore([record].into());
        self.notices.tell(Banner::news(SaveWords::StepReset).with(SaveWords::Undo, undo));
    }

    /// Forgets all work on the course. It can be undone while its banner shows.
    pub fn reset_course(&mut self, documents: &mut Documents) {
        documents.note(self.route());
        documents.catch_up(self.route());
        let undo = SavingAction::Restore(documents.steps.reset_all().into());
        self.reopen_if_closed(documents);
        self.notices.tell(Banner::news(SaveWords::CourseReset).with(SaveWords::Undo, undo));
    }
}
