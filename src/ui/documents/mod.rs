//! The files that each page shows, which outlast the page, and the store that keeps them.
//! Nothing here knows egui.

mod library;
mod project;
mod sandbox;
mod shelf;
mod steps;
mod welcome;

use std::cell::RefCell;
use std::rc::Rc;

#[cfg(not(target_arch = "wasm32"))]
pub use library::CourseSource;
pub use library::Library;
pub use project::Project;
use sandbox::OpenSandbox;
pub use sandbox::{Origin, SandboxContents};
use shelf::Shelf;
pub use steps::Steps;
use welcome::Welcome;

use crate::course::lesson::Course;
use crate::course::route::Route;
use crate::work::document::{Document, StepWork};
use crate::work::store::{Conflict, Key, Record, SandboxId, Store};
use crate::work::text::saving::SaveWords;

/// The store is shared, so that it can still be reached after a crash.
pub type SharedStore = Rc<RefCell<Store>>;

/// A `route` that its methods take is that of the page on show.
pub struct Documents {
    pub steps: Steps,
    pub sandbox: OpenSandbox,
    pub welcome: Welcome,
    pub shelf: Shelf,
    store: SharedStore,
    /// The page that the store knows to be on show.
    noted_route: Option<Route>,
}

impl Documents {
    pub fn new(
        store: SharedStore,
        library: Rc<Library>,
        sandbox: SandboxContents,
        last_sandbox: Option<SandboxId>,
    ) -> Self {
        let mut shelf = Shelf::default();
        shelf.put(library.clone());
        Self {
            shelf,
            steps: Steps::new(store.clone(), library),
            welcome: Welcome::new(sandbox.document.clone()),
            sandbox: OpenSandbox::new(store.clone(), sandbox, last_sandbox),
            store,
            noted_route: None,
        }
    }

    pub fn store(&self) -> &SharedStore {
        &self.store
    }

    pub fn library(&self) -> &Rc<Library> {
        self.steps.library()
    }

    pub fn course(&self) -> &Course {
        &self.library().course
    }

    /// Turns to another course, or another version of this one. No step is open afterwards.
    pub fn change_library(&mut self, library: impl Into<Rc<Library>>) {
        let library = library.into();
        self.shelf.put(library.clone());
        self.steps = Steps::new(self.store.clone(), library);
        self.noted_route = None;
    }

    /// The work on the step on show.
    pub fn work(&self, route: Route) -> Option<&StepWork> {
        self.steps.get(route.step()?)
    }

    pub fn open_question(&self, route: Route) -> Option<usize> {
        self.work(route)?.open_question()
    }

    /// The guide has no scene of its own, so the first screen's stands in.
    pub fn of(&self, route: Route) -> &Document {
        match self.work(route) {
            Some(work) => &work.document,
            None if route == Route::Sandbox => &self.sandbox.contents().document,
            None => &self.welcome.document,
        }
    }

    pub fn of_mut(&mut self, route: Route) -> &mut Document {
        match route.step().and_then(|place| self.steps.get_mut(place)) {
            Some(work) => &mut work.document,
            None if route == Route::Sandbox => self.sandbox.document_mut(),
            None => &mut self.welcome.document,
        }
    }

    /// Call it before another page is shown.
    pub fn leave(&mut self, route: Route) {
        self.steps.end_visit();
        if let Some(place) = route.step() {
            self.steps.note(place);
        }
    }

    /// Puts what has changed into the store, without writing that yet.
    pub fn note(&mut self, route: Route) {
        if let Some(place) = route.step() {
            self.steps.note(place);
        }
        self.sandbox.note();
        if self.noted_route.replace(route) != Some(route) {
            self.note_page(route);
        }
    }

    /// A folder of lessons opens only when it is named, so no page of it is stored.
    fn note_page(&self, route: Route) {
        let library = self.library();
        if !library.is_ours() && !library.is_packed() {
            return;
        }
        let address = Some(route.address(self.course()));
        let mut store = self.store.borrow_mut();
        if route.step().is_some() && library.is_ours() {
            store.change_settings(|settings| settings.step.clone_from(&address));
        } else if route.step().is_some() {
            store.change_course(&library.id, |course| course.step.clone_from(&address));
        }
        store.change_settings(|settings| {
            settings.course = library.is_packed().then(|| library.id.clone());
            // Only to have looked at the first screen is nothing to store.
            settings.page = address.filter(|_| route != Route::Home);
        });
    }

    /// Writes everything. If that met another window's work, it gives what the user is to be told.
    pub fn write(&mut self, route: Route) -> Option<SaveWords> {
        self.note(route);
        let conflicts = self.store.borrow_mut().write();
        let news = self.resolve(conflicts)?;
        self.write(route).or(Some(news))
    }

    /// Keeps both sides of each conflict, and gives the words for the last.
    fn resolve(&mut self, conflicts: Vec<Conflict>) -> Option<SaveWords> {
        let mut news = None;
        for conflict in conflicts {
            news = Some(match conflict {
                Conflict::Forked { from, to } => {
                    if self.sandbox.contents().origin == Origin::Own(from) {
                        self.sandbox.adopt(to);
                    }
                    SaveWords::Forked
                }
                Conflict::Displaced(key, edits) => {
                    self.steps.keep_as_sandbox(&key, &edits);
                    SaveWords::Displaced
                }
            });
        }
        news
    }

    /// Takes in what other windows have saved. What is open here never changes under the user.
    pub fn catch_up(&mut self, route: Route) {
        let step = route.step().map(|place| self.steps.key(place));
        let open: Vec<_> =
            step.into_iter().chain(self.sandbox.last_used().map(Key::Sandbox)).collect();
        let changed = self.store.borrow_mut().refresh(&open);
        self.steps.forget(|key| changed.contains(key));
    }

    /// Puts records back, and closes the steps among them. If one met other work, it gives what the
    /// user is to be told.
    pub fn restore(&mut self, records: Vec<(Key, Record)>) -> Option<SaveWords> {
        let keys: Vec<_> = records.iter().map(|(key, _)| key.clone()).collect();
        let conflicts = self.store.borrow_mut().restore(records);
        self.steps.forget(|key| keys.contains(key));
        self.resolve(conflicts)
    }
}
