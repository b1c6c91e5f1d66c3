//! What the end of an import does to the app.

use std::rc::Rc;

use eframe::egui;

use super::chooser::Chooser;
use super::jobs::{self, Cause, Outcome};
use super::picker::Picker;
use crate::base::files::{FilePath, Files};
use crate::course::route::Route;
use crate::ui::documents::{Documents, Origin, Project, SandboxContents};
use crate::ui::platform::importer::{Given, Item};
use crate::ui::sandbox::{Selection, Transfers};
use crate::ui::session::{ImportAction, SandboxAction, SavingAction, Session};
use crate::ui::shell::banner::Banner;
use crate::ui::shell::sandboxing;
use crate::ui::shell::screen::Screen;
use crate::ui::text::import::Again;
use crate::unity::SCENE_FILE;
use crate::work::document::{Document, Renewal};
use crate::work::sandbox::FileKind;

/// The parts of the app that an import changes.
pub struct Landing<'a> {
    pub screen: &'a mut Screen,
    pub documents: &'a mut Documents,
    pub selection: &'a mut Selection,
    pub transfers: &'a mut Transfers,
    pub session: &'a mut Session,
}

impl Landing<'_> {
    pub(super) fn project(&self) -> Option<Rc<Project>> {
        self.documents.sandbox.contents().project.clone()
    }

    pub(super) fn land(&mut self, ctx: &egui::Context, outcome: Outcome) {
        match outcome {
            Outcome::ForSandbox(files) => self.session.act(SandboxAction::Import(files)),
            Outcome::Choices(listing) => {
                self.screen.picker = Some(Picker::Chooser(Chooser::new(listing).into()));
            }
            Outcome::Opened(project, files) => self.open(project, files),
            // The sandbox has been given something else meanwhile.
            Outcome::Again { before, .. }
                if self.project().is_none_or(|open| !Rc::ptr_eq(&open, &before)) => {}
            Outcome::Again { project, files, cause, .. } => self.renew(ctx, project, files, cause),
        }
    }

    /// What was in the sandbox stays saved. If it was the same scene, the view and the pin stay too.
    fn open(&mut self, project: Project, files: Files) {
        let document = Document::new(files, FilePath::new(SCENE_FILE));
        let record = document.import_record().unwrap_or_default();
        let SandboxContents { document: before, origin, project: followed, .. } =
            self.documents.sandbox.contents();
        let is_same = self.screen.route() == Route::Sandbox
            && before.import_record().is_some_and(|before| before.source == record.source);
        let focus = is_same.then(|| self.screen.page.workbench().focus(None));
        let leaves_no_work = followed.is_some() && *origin == Origin::Opened;

        sandboxing::open(self.screen, self.documents, document, Origin::Opened);
        self.documents.sandbox.follow(project);
        if leaves_no_work {
            self.screen.notices.take_banner();
        }
        if let Some(focus) = focus {
            self.screen.page.workbench_mut().take_focus(focus);
        }
        *self.selection = Selection::default();
        // A file that came without its project shows little until it has the others.
        if !record.missing.is_empty() && FilePath::new(&record.source).folders().is_empty() {
            self.selection.show_report();
        }
    }

    /// The page stays, and with it the view and the pin.
    fn renew(&mut self, ctx: &egui::Context, project: Project, files: Files, cause: Cause) {
        let name = project.name();
        if !matches!(cause, Cause::Saved) {
            self.screen.picker = None;
            self.screen.notices.take_banner();
        }
        let sandbox = &mut self.documents.sandbox;
        let banner = match (sandbox.contents().document.renewed(files), cause) {
            (Renewal::Same, Cause::Saved) => None,
            (Renewal::Same, Cause::DroppedAgain) => Some(Banner::news(Again::Same { name })),
            (Renewal::Same, Cause::Added(given)) => self.pass_on(ctx, given, name),
            (Renewal::Changed(document), cause) => {
                sandbox.renew(document);
                matches!(cause, Cause::DroppedAgain).then(|| Banner::news(Again::Changed { name }))
            }
            (Renewal::Clashing(document), _) => {
                sandbox.replace(SandboxContents::new(document, Origin::Opened));
                let back = sandbox.way_back().map(SavingAction::OpenSandbox);
                back.map(|back| Banner::news(Again::Clash).with(Again::BackToEdits, back))
            }
        };
        self.documents.sandbox.follow(project);
        banner.into_iter().for_each(|banner| self.screen.notices.tell(banner));
    }

    /// Files that the import had no use for. An include, or a new version of a file that the scene
    /// has, is for the sandbox. Any other may be waiting for its `.meta`.
    fn pass_on(&mut self, ctx: &egui::Context, given: Given, name: String) -> Option<Banner> {
        let known = self.documents.of(Route::Sandbox).all_files();
        let has_a_place = |Item { path, .. }: &Item| match FileKind::of(path) {
            Some(FileKind::Include) => true,
            kind => kind.is_some() && known.iter().any(|known| known.name() == path.name()),
        };
        if given.items().iter().all(has_a_place) {
            self.transfers.read(ctx, given);
            return None;
        }
        let banner = Banner::news(Again::NotLacked { name });
        Some(match jobs::has_unitys(&given) || !jobs::is_loose(&given) {
            true => banner.with_import(Again::OpenAlone, ImportAction::OpenAlone(given)),
            false => banner,
        })
    }
}
