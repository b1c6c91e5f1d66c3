//! The user's sandboxes. Whatever is opened in the sandbox is saved, once it is changed, as a new
//! one. So nothing that is opened can overwrite anything.

use eframe::egui::{self, Align2, Id, Role, Ui, WidgetInfo, vec2};

use super::super::app::App;
use super::super::banner::Banner;
use super::super::icon::Icon;
use super::super::session::{Action, Session};
use super::super::theme::{self, BUTTON_HEIGHT, GRID, SMALL_RADIUS, palette};
use super::super::widgets::{self, Button};
use super::{Below, Request, Saving};
use crate::document::{Document, Route};
use crate::sandbox::starter;
use crate::store::{self, Bundle, Key, Record, Sandbox, SandboxId};
use crate::text::Text;
use crate::text::saving::{Keep, Sandboxes};

/// More than this many scroll.
const ROWS: f32 = 3.5;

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

impl App {
    /// Shows a document in the sandbox. What was there stays saved.
    pub fn open_in_sandbox(&mut self, document: Document, origin: Origin) {
        let is_visitor = !matches!(origin, Origin::Own(_) | Origin::Starter);
        self.swap_sandbox(document, origin);
        self.go(Route::Sandbox);
        if is_visitor && let Some((own, _)) = self.own(None) {
            let back = Request::OpenSandbox(own);
            self.saving.tell(Banner::news(Sandboxes::Beside).with(Sandboxes::Back, back));
        }
    }

    fn swap_sandbox(&mut self, document: Document, origin: Origin) {
        self.note_sandbox();
        (self.saving.sandbox, self.sandbox) = (Some(document.clone()), document);
        (self.saving.origin, self.saving.follows_disk) = (origin, false);
    }

    /// For a change that is not the user's, and so is no reason to save a new sandbox.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn renew_sandbox(&mut self, document: Document) {
        self.note_sandbox();
        if !matches!(self.saving.origin, Origin::Own(_)) {
            self.saving.sandbox = Some(document.clone());
        }
        self.sandbox = document;
    }

    pub(super) fn note_sandbox(&mut self) {
        let is_noted = |noted: &Document| {
            noted.files == self.sandbox.files && noted.scene == self.sandbox.scene
        };
        if self.saving.sandbox.as_ref().is_none_or(is_noted) {
            return;
        }
        let id = match self.saving.origin {
            Origin::Own(id) => id,
            _ => self.saving.store.borrow().new_sandbox(),
        };
        self.saving.sandbox = Some(self.sandbox.clone());
        self.put_sandbox(id, &self.sandbox);
        self.own_sandbox(id);
    }

    pub(super) fn put_sandbox(&self, id: SandboxId, document: &Document) {
        let sandbox = Sandbox { changed: store::now(), bundle: Bundle::of(document) };
        self.saving.store.borrow_mut().put(Key::Sandbox(id), Some(Record::Sandbox(sandbox)));
    }

    pub(super) fn own_sandbox(&mut self, id: SandboxId) {
        self.saving.origin = Origin::Own(id);
        self.saving.store.borrow_mut().change_settings(|settings| settings.sandbox = Some(id));
    }

    /// `None` is the one that was last used.
    fn own(&self, id: Option<SandboxId>) -> Option<(SandboxId, Document)> {
        let store = self.saving.store.borrow();
        let id = id.or(store.settings().sandbox)?;
        match store.get(&Key::Sandbox(id))? {
            Record::Sandbox(sandbox) => Some((id, sandbox.bundle.document())),
            _ => None,
        }
    }

    /// Puts it in the sandbox, without going there. If there is none, the starter stands in.
    pub(super) fn take_own_sandbox(&mut self, id: Option<SandboxId>) {
        match self.own(id) {
            Some((id, document)) => {
                self.swap_sandbox(document, Origin::Own(id));
                self.own_sandbox(id);
            }
            None if self.saving.origin == Origin::Starter => {}
            None => self.swap_sandbox(starter(), Origin::Starter),
        }
    }

    pub fn open_own_sandbox(&mut self, id: Option<SandboxId>) {
        self.take_own_sandbox(id);
        self.go(Route::Sandbox);
    }

    /// A link that was only looked at gives the sandbox back.
    pub(super) fn leave_link(&mut self) {
        self.note_sandbox();
        if matches!(self.saving.origin, Origin::Link(_)) {
            self.take_own_sandbox(None);
        }
    }

    pub(super) fn new_sandbox(&mut self) {
        self.open_in_sandbox(starter(), Origin::Opened);
    }

    pub(super) fn delete_sandbox(&mut self, id: SandboxId) {
        let key = Key::Sandbox(id);
        let Some(record) = self.saving.store.borrow().get(&key).cloned() else { return };
        self.saving.store.borrow_mut().put(key.clone(), None);
        if self.saving.origin == Origin::Own(id) {
            self.swap_sandbox(starter(), Origin::Starter);
            self.go(self.route);
        }
        let undo = Request::Restore([(key, record)].into());
        let banner = Banner::news(Sandboxes::Deleted).with(Keep::Undo, undo);
        self.saving.banner = Some((banner, Below::Sandboxes));
    }

    /// Asked for again, the list closes.
    pub(super) fn list_sandboxes(&mut self) {
        if matches!(self.saving.banner.take(), Some((_, Below::Sandboxes))) {
            return;
        }
        self.catch_up();
        let is_sandbox = |(key, _): (&Key, _)| matches!(key, Key::Sandbox(_));
        let any = self.saving.store.borrow().records().any(is_sandbox);
        let banner = Banner::news(if any { Sandboxes::Some } else { Sandboxes::None })
            .with(Sandboxes::New, Request::NewSandbox)
            .with(Keep::Backup, Request::SaveBackup);
        self.saving.banner = Some((banner, Below::Sandboxes));
    }
}

fn age(changed: u64) -> Sandboxes {
    match (store::now().saturating_sub(changed) / 60_000) as usize {
        ..2 => Sandboxes::JustNow,
        minutes @ ..120 => Sandboxes::Minutes { count: minutes },
        minutes @ ..2880 => Sandboxes::Hours { count: minutes / 60 },
        minutes => Sandboxes::Days { count: minutes / 1440 },
    }
}

/// The newest first.
pub(super) fn list(ui: &mut Ui, session: &mut Session, saving: &Saving) {
    let store = saving.store.borrow();
    let sandboxes = store.records().filter_map(|pair| match pair {
        (Key::Sandbox(id), Record::Sandbox(sandbox)) => Some((*id, sandbox)),
        _ => None,
    });
    let mut sandboxes: Vec<_> = sandboxes.collect();
    if sandboxes.is_empty() {
        return;
    }
    sandboxes.sort_by_key(|(id, sandbox)| std::cmp::Reverse((sandbox.changed, *id)));
    egui::ScrollArea::vertical().max_height(ROWS * (BUTTON_HEIGHT + 4.0)).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        for (id, sandbox) in sandboxes {
            let is_open = saving.origin == Origin::Own(id);
            ui.push_id(id, |ui| row(ui, session, (id, sandbox), is_open));
        }
    });
}

fn row(ui: &mut Ui, session: &mut Session, (id, sandbox): (SandboxId, &Sandbox), is_open: bool) {
    let (colors, rect) = (palette(ui), widgets::row(ui, BUTTON_HEIGHT));
    let (name, age) = (sandbox.bundle.names().join(", "), Text::new(age(sandbox.changed)));
    let open = rect.with_max_x(rect.right() - BUTTON_HEIGHT);
    let label = session.say(Sandboxes::Open { name: name.clone(), age: age.clone() });
    let response = widgets::clickable(ui, open, Id::unique(("sandbox", id)), || {
        WidgetInfo::selected(Role::Button, true, is_open, &label)
    });
    let edge = if is_open || response.hovered() { colors.accent } else { colors.line };
    ui.painter().rect(open, SMALL_RADIUS, colors.card, (1.0, edge), egui::StrokeKind::Inside);
    let inner = open.shrink2(vec2(GRID, 0.0));
    let at = (Align2::RIGHT_CENTER, inner.right_center());
    let when = widgets::line(ui, at, &session.say(age.clone()), theme::SMALL, colors.muted, 160.0);
    let (at, width) = ((Align2::LEFT_CENTER, inner.left_center()), when.left() - inner.left());
    widgets::line(ui, at, &name, theme::BODY, colors.ink, width - GRID);
    if response.clicked() {
        session.act(Action::Saving(Request::OpenSandbox(id)));
    }
    let delete = Button::icon(session.say(Sandboxes::Delete { name, age }), Icon::Bin);
    if delete.show_at(ui, Align2::RIGHT_CENTER, rect.right_center()).clicked() {
        session.act(Action::Saving(Request::DeleteSandbox(id)));
    }
}
