//! What is in the sandbox. Whatever is opened there is saved, once it is changed, as a new sandbox
//! of the user's own. So nothing that is opened can overwrite anything.

use std::rc::Rc;

use super::SharedStore;
use super::project::Project;
use crate::base::files::FilePath;
use crate::work::document::Document;
use crate::work::sandbox::starter;
use crate::work::store::{Sandbox, SandboxId};

/// Where what is in the sandbox came from.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Origin {
    /// Nothing was asked for, so the user's own takes its place if there is one.
    Starter,
    /// A file, a script or a lesson. It has not been changed since.
    Opened,
    /// A link, with its address. It has not been changed since.
    Link(String),
    Own(SandboxId),
}

#[derive(Clone)]
pub struct SandboxContents {
    pub document: Document,
    pub origin: Origin,
    /// The names of the files that storage did not have.
    pub absent: Vec<String>,
    /// The document is the file that the app was started on.
    pub follows_disk: bool,
    /// The Unity project that this window imported the document from.
    pub project: Option<Rc<Project>>,
}

impl SandboxContents {
    pub fn new(document: Document, origin: Origin) -> Self {
        Self { document, origin, absent: Vec::new(), follows_disk: false, project: None }
    }

    pub fn starter() -> Self {
        Self::new(starter(), Origin::Starter)
    }
}

pub struct OpenSandbox {
    store: SharedStore,
    contents: SandboxContents,
    /// The document as it was opened or last saved.
    noted: Document,
    last_used: Option<SandboxId>,
    /// The document has changed since its picture for the list was taken.
    needs_picture: bool,
    /// This window has said of a Built-in shader that it would be magenta in URP.
    pub has_told_of_urp: bool,
}

impl OpenSandbox {
    /// The sandbox that was `last_used` takes the starter's place.
    pub(super) fn new(
        store: SharedStore,
        contents: SandboxContents,
        last_used: Option<SandboxId>,
    ) -> Self {
        let noted = contents.document.clone();
        let mut sandbox = Self {
            store,
            contents,
            noted,
            last_used,
            needs_picture: false,
            has_told_of_urp: false,
        };
        if sandbox.contents.origin == Origin::Starter {
            sandbox.load(None);
        }
        sandbox
    }

    pub fn contents(&self) -> &SandboxContents {
        &self.contents
    }

    pub fn document_mut(&mut self) -> &mut Document {
        &mut self.contents.document
    }

    /// The sandbox of the user's own that this window had last. Other windows have theirs.
    pub fn last_used(&self) -> Option<SandboxId> {
        self.last_used
    }

    /// The sandbox that this window had last, if it still exists.
    pub fn way_back(&self) -> Option<SandboxId> {
        self.last_used.filter(|id| self.store.borrow().sandbox(*id).is_some())
    }

    /// Puts something else in the sandbox. What was there stays saved.
    pub fn replace(&mut self, contents: SandboxContents) {
        self.note();
        self.noted = contents.document.clone();
        self.contents = contents;
    }

    /// Takes in a change that is not the user's, and so is no reason to save a new sandbox.
    pub fn renew(&mut self, document: Document) {
        self.note();
        if !matches!(self.contents.origin, Origin::Own(_)) {
            self.noted = document.clone();
        }
        self.contents.document = document;
    }

    /// The document has become another scene, which is to be saved beside the last and not over it.
    pub fn start_anew(&mut self) {
        self.contents.origin = Origin::Opened;
        self.contents.follows_disk = false;
        self.contents.project = None;
    }

    /// The document is what this project has been converted to.
    pub fn follow(&mut self, project: Project) {
        self.contents.project = Some(Rc::new(project));
    }

    /// Puts the document into the store, if it has changed.
    pub(super) fn note(&mut self) {
        let document = &self.contents.document;
        if self.noted.files != document.files || self.noted.scene != document.scene {
            self.keep();
        }
    }

    /// Puts the document into the store, changed or not, as one of the user's own.
    pub fn keep(&mut self) {
        let SandboxContents { document, origin, absent, .. } = &mut self.contents;
        let mut store = self.store.borrow_mut();
        let id = if let Origin::Own(id) = origin { *id } else { store.new_sandbox() };
        absent.retain(|name| !document.files.exists(&FilePath::new(name)));
        store.put_sandbox(id, document, absent);
        drop(store);
        self.noted = document.clone();
        self.needs_picture = true;
        self.adopt(id);
    }

    /// From now on the document is saved under `id`.
    pub(super) fn adopt(&mut self, id: SandboxId) {
        self.contents.origin = Origin::Own(id);
        self.last_used = Some(id);
        self.store.borrow_mut().change_settings(|settings| settings.sandbox = Some(id));
    }

    /// Opens one of the user's own, or with `None` the one last used. If there is no such sandbox,
    /// the starter stands in.
    pub fn load(&mut self, id: Option<SandboxId>) {
        let stored = |id| Some((id, self.store.borrow().sandbox(id)?.clone()));
        match id.or(self.last_used).and_then(stored) {
            // Opening it again would only end its undo history.
            Some((id, _)) if self.contents.origin == Origin::Own(id) => {}
            Some((id, sandbox)) => self.load_stored(id, &sandbox),
            None if self.contents.origin == Origin::Starter => {}
            None => self.replace(SandboxContents::starter()),
        }
    }

    fn load_stored(&mut self, id: SandboxId, sandbox: &Sandbox) {
        let assets = self.store.borrow().assets.clone();
        self.replace(SandboxContents::new(sandbox.bundle(&assets).document(), Origin::Own(id)));
        self.contents.absent = sandbox.absent(&assets);
        self.needs_picture = sandbox.pictured != Some(sandbox.changed);
        self.adopt(id);
        self.store.borrow().release_assets_but_of(id);
    }

    /// A link that was only looked at gives the sandbox back.
    pub fn leave_link(&mut self) {
        self.note();
        if matches!(self.contents.origin, Origin::Link(_)) {
            self.load(None);
        }
    }

    /// Lets go of a sandbox that has been deleted. Tells whether it was the one that is open.
    pub fn let_go_of(&mut self, id: SandboxId) -> bool {
        self.last_used.take_if(|last| *last == id);
        let was_open = self.contents.origin == Origin::Own(id);
        if was_open {
            self.replace(SandboxContents::starter());
        }
        was_open
    }

    /// The stored sandbox that is open, once after each change that its picture does not show.
    pub fn take_picture_request(&mut self) -> Option<SandboxId> {
        let Origin::Own(id) = self.contents.origin else { return None };
        std::mem::take(&mut self.needs_picture).then_some(id)
    }

    /// The absent files that the scene's text still mentions, and that have not come back.
    pub fn missing_files(&self) -> Vec<FilePath> {
        let Document { files, scene, .. } = &self.contents.document;
        let Ok(scene) = files.source(scene) else { return Vec::new() };
        let absent = self.contents.absent.iter().map(|name| FilePath::new(name));
        absent.filter(|path| !files.exists(path) && scene.text.contains(path.name())).collect()
    }
}
