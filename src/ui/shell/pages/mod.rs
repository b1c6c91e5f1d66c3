//! The pages. Each owns its state, so leaving one drops that.

mod bare;
mod course_map;
mod covers;
mod guide;
mod home;
mod lesson_card;
mod sandbox;
mod search;
mod step;

use covers::Covers;
use eframe::egui::{Rect, Ui};
use guide::GuideTabs;
use step::StepPage;

use super::divider::Divider;
use super::preferences::{Mode, Preferences};
use super::workbench::{Panels, Workbench};
use crate::base::diagnostic::Diagnostic;
use crate::base::files::FilePath;
use crate::course::route::Route;
use crate::ui::documents::Documents;
use crate::ui::lesson::{Grading, OpenStep};
use crate::ui::sandbox::{Selection, StageBar};
use crate::ui::session::Session;
use crate::ui::viewer::Renderer;
use crate::ui::viewport::strip;
use crate::ui::widgets;
use crate::ui::widgets::theme::GRID;
use crate::work::document::Document;

pub enum Page {
    Home(Workbench),
    Step(StepPage),
    Sandbox(Workbench),
    Guide(GuideTabs),
}

/// What a page finds as it left it, when it is come back to.
#[derive(Default)]
pub struct Remembered {
    selection: Selection,
    stage_bar: StageBar,
    divider: Divider,
    of_course: CourseMemory,
}

/// What is remembered that holds only for one version of the course.
#[derive(Default)]
struct CourseMemory {
    covers: Covers,
    query: String,
}

impl Remembered {
    pub fn selection_mut(&mut self) -> &mut Selection {
        &mut self.selection
    }

    pub fn forget_course(&mut self) {
        self.of_course = CourseMemory::default();
    }

    /// Leaves the lessons' cards without pictures, which take a software GPU long to draw.
    #[cfg(test)]
    pub fn skip_covers(&mut self, lessons: usize) {
        self.of_course.covers = Covers::blank(lessons);
    }
}

/// What every page is laid out from.
pub struct Context<'a> {
    pub session: &'a mut Session,
    pub documents: &'a Documents,
    pub preferences: Preferences,
}

impl<'a> Context<'a> {
    /// Only a step has `grading`.
    fn panels(
        self,
        route: Route,
        workbench: &'a mut Workbench,
        grading: Option<&'a Grading>,
    ) -> Panels<'a> {
        let Self { session, documents, preferences } = self;
        let course = documents.course();
        let step = || {
            Some(OpenStep {
                course,
                place: route.step()?,
                work: documents.work(route)?,
                grading: grading?,
            })
        };
        let sway = preferences.sway(grading.is_some_and(Grading::is_running));
        Panels {
            workbench,
            session,
            route,
            course,
            document: documents.of(route),
            step: step(),
            sway,
            aspect: None,
        }
    }
}

impl Page {
    /// Makes a page anew. That fails if its files cannot be set up.
    pub fn open(
        route: Route,
        documents: &mut Documents,
        renderer: &Renderer,
    ) -> Result<Self, Diagnostic> {
        Ok(match route {
            Route::Home => {
                let mut page = Self::Home(Workbench::new(renderer));
                page.open_welcome(documents)?;
                page
            }
            Route::Step(place) => Self::Step(StepPage::open(place, documents, renderer)?),
            Route::Sandbox => Self::Sandbox(Workbench::new(renderer)),
            Route::Guide(tab) => Self::Guide(GuideTabs::new(tab, renderer)),
        })
    }

    /// On the first screen, opens its scene afresh.
    pub fn open_welcome(&mut self, documents: &mut Documents) -> Result<(), Diagnostic> {
        let library = documents.library().clone();
        if let Self::Home(workbench) = self
            && let Some((lesson, step)) = documents.welcome.open(&library)?
        {
            workbench.show_welcome(lesson, step);
        }
        Ok(())
    }

    pub fn route(&self) -> Route {
        match self {
            Self::Home(_) => Route::Home,
            Self::Step(step) => Route::Step(step.place),
            Self::Sandbox(_) => Route::Sandbox,
            Self::Guide(guide) => Route::Guide(guide.tab),
        }
    }

    pub fn workbench(&self) -> &Workbench {
        let (Self::Home(workbench)
        | Self::Step(StepPage { workbench, .. })
        | Self::Sandbox(workbench)
        | Self::Guide(GuideTabs { workbench, .. })) = self;
        workbench
    }

    pub fn workbench_mut(&mut self) -> &mut Workbench {
        let (Self::Home(workbench)
        | Self::Step(StepPage { workbench, .. })
        | Self::Sandbox(workbench)
        | Self::Guide(GuideTabs { workbench, .. })) = self;
        workbench
    }

    /// Whether a challenge is being checked.
    #[cfg(any(test, target_arch = "wasm32"))]
    pub fn is_grading(&self) -> bool {
        matches!(self, Self::Step(step) if step.grading.is_running())
    }

    /// The file that the editor showed last, or else the first that the step quotes.
    pub fn file_to_edit(&self, documents: &Documents) -> Option<FilePath> {
        let quoted = || {
            let step = documents.library().step(self.route().step()?);
            let Document { files, scene, .. } = documents.of(self.route());
            let first = step.source.iter().find(|excerpt| excerpt.applies(files, scene))?;
            Some(first.resolve(files, scene).ok()?.0.path.clone())
        };
        self.workbench().editor().file().cloned().or_else(quoted)
    }

    pub fn show(&mut self, ui: &mut Ui, body: Rect, context: Context, remembered: &mut Remembered) {
        let route = self.route();
        let mode = context.preferences.mode();
        let Remembered { selection, stage_bar, divider, of_course } = remembered;
        match (self, mode) {
            (Self::Home(workbench), Mode::Normal) => {
                let documents = context.documents;
                home::show(
                    ui,
                    body,
                    context.panels(route, workbench, None),
                    documents,
                    &mut of_course.covers,
                );
            }
            (Self::Step(step), Mode::Normal) => step.show(ui, body, context, divider),
            (Self::Sandbox(workbench), Mode::Normal) => {
                let panels = context.panels(route, workbench, None);
                sandbox::SandboxPainter { panels, selection, stage_bar }.show(ui, body, divider);
            }
            (Self::Guide(guide), Mode::Normal) => {
                guide.show(ui, body, context, &mut of_course.query)
            }
            (Self::Step(StepPage { workbench, grading, .. }), _) => {
                bare::show(ui, body, context.panels(route, workbench, Some(grading)), mode);
            }
            (page, _) => {
                bare::show(ui, body, context.panels(route, page.workbench_mut(), None), mode)
            }
        }
    }
}

/// The end of what scrolls in a narrow window: the inspector and the strip, once they may show.
fn stacked_tools(ui: &mut Ui, panels: &mut Panels) {
    if panels.open_question().is_none() {
        ui.add_space(GRID);
        panels.unrolled_inspector(ui);
        let rect = widgets::row(ui, strip::height(ui.content_rect()));
        panels.strip(ui, rect);
    }
}
