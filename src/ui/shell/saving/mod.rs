//! Saving, restoring and sharing, as the user meets them.

mod autosave;
mod bin;
mod list;
pub mod outgoing;
mod picture;
mod sharing;
mod status;

pub use autosave::Autosave;
use bin::Bin;
use eframe::egui::{self, Rect, Ui};
pub use sharing::{Shared, export, open_link, open_whypixel_files};
use status::Status;

use super::banner::Banner;
use super::notices::Below;
use super::sandboxing;
use super::screen::Screen;
use crate::course::route::Route;
use crate::ui::documents::{Documents, Origin};
use crate::ui::platform::download;
use crate::ui::platform::task::Task;
use crate::ui::sandbox::Selection;
use crate::ui::session::{SavingAction, Session};
use crate::work::sandbox::{Edit, starter};
use crate::work::store::{self, Digest, Key, Record, SandboxId, Store};
use crate::work::text::saving::{Sandboxes, SaveWords};

/// How often the app looks whether storage has finished with an image or a mesh.
const POLL_SECONDS: f32 = 0.1;

/// Carries out [`SavingAction`]s. It outlasts a restart on a new graphics device.
#[derive(Default)]
pub struct Saver {
    /// What goes before the `#` of a link, if the app has an address.
    site: Option<String>,
    is_embedded: bool,
    /// The actions that wait for images and meshes to be read.
    waiting: Vec<Option<Task<SavingAction>>>,
    bin: Bin,
    status: Status,
}

impl Saver {
    pub fn new(site: Option<String>, is_embedded: bool) -> Self {
        Self { site, is_embedded, ..Self::default() }
    }

    /// Whether the app is inside someone else's page, and its store ends with it.
    pub fn is_embedded(&self) -> bool {
        self.is_embedded
    }

    /// Whether images or meshes are being read or written.
    pub fn is_busy(&self, documents: &Documents) -> bool {
        !self.waiting.is_empty() || documents.store().borrow().assets.is_busy()
    }

    /// An action that needs images or meshes from storage is carried out once they are there.
    pub fn perform(
        &mut self,
        ctx: &egui::Context,
        action: SavingAction,
        screen: &mut Screen,
        documents: &mut Documents,
        selection: &mut Selection,
    ) {
        let digests = unread_assets(&documents.store().borrow(), &action);
        if digests.is_empty() {
            return self.carry_out(ctx, action, screen, documents, selection);
        }
        let fetching = documents.store().borrow().assets.clone().fetch(digests);
        self.waiting.push(Some(Task::spawn(ctx, async move {
            fetching.await;
            action
        })));
    }

    /// Call it in each frame, after the frame's actions.
    pub fn carry_out_waiting(
        &mut self,
        ctx: &egui::Context,
        screen: &mut Screen,
        documents: &mut Documents,
        selection: &mut Selection,
    ) {
        let ready: Vec<_> =
            self.waiting.iter_mut().filter_map(|task| Task::finish(task, ctx)).collect();
        self.waiting.retain(Option::is_some);
        for action in ready {
            self.carry_out(ctx, action, screen, documents, selection);
            ctx.request_repaint();
        }
    }

    /// Call it last in each frame, to keep an eye on what storage is doing.
    pub fn watch_storage(&self, ctx: &egui::Context, documents: &Documents) {
        if self.is_busy(documents) {
            ctx.request_repaint_after_secs(POLL_SECONDS);
        }
    }

    /// Asks the browser to keep the work, once there is some. Warns if it may keep it only a week.
    #[cfg(target_arch = "wasm32")]
    pub fn ask_to_persist(
        &mut self,
        ctx: &egui::Context,
        screen: &mut Screen,
        documents: &Documents,
    ) {
        if self.is_embedded {
            return;
        }
        let answer = self.status.ask_to_persist(ctx, &documents.store().borrow());
        if answer == Some(status::Durability::OneWeek) && screen.notices.below().is_none() {
            screen.notices.tell(status::with_backup(Banner::news(SaveWords::OneWeek)));
        }
    }

    fn carry_out(
        &mut self,
        ctx: &egui::Context,
        action: SavingAction,
        screen: &mut Screen,
        documents: &mut Documents,
        selection: &mut Selection,
    ) {
        documents.note(screen.route());
        let site = self.site.as_deref();
        match action {
            SavingAction::Share => {
                // A link is of one instant, which pausing writes into the scene.
                if let Some(time) = screen.page.workbench().viewer().clock() {
                    sandboxing::pause(screen, documents, selection, time);
                }
                sharing::share(ctx, screen, documents, site);
            }
            SavingAction::CopyLink { bundle, address } => {
                sharing::copy_link(ctx, screen, bundle, address, site);
            }
            SavingAction::CopyEmbed { bundle, address } => {
                sharing::copy_embed(ctx, screen, bundle, address, site.unwrap_or_default());
            }
            SavingAction::OpenLink(address) => _ = open_link(screen, documents, &address),
            SavingAction::SaveShared(bundle) => {
                let name = bundle.names().swap_remove(0);
                let stem = name.rsplit_once('.').map_or(&*name, |(stem, _)| stem);
                offer_file(screen, stem, &bundle.to_file());
            }
            SavingAction::SaveZip(document) => sharing::save_zip(screen, &document),
            SavingAction::SaveBackup => {
                let backup = documents.store().borrow().backup();
                offer_file(screen, "my-work", &backup);
            }
            SavingAction::ListSandboxes => toggle_list(screen, documents),
            SavingAction::OpenSandbox(id) => open_own_sandbox(screen, documents, Some(id)),
            SavingAction::NewSandbox => {
                sandboxing::open(screen, documents, starter(), Origin::Opened)
            }
            SavingAction::DeleteSandbox(id) => self.bin.delete(id, screen, documents),
            SavingAction::UndeleteSandbox(id) => self.bin.undelete(id, screen, documents),
            SavingAction::RenameSandbox(id, name) => {
                let name = Some(name.trim().to_owned()).filter(|name| !name.is_empty());
                documents.store().borrow_mut().change_sandbox(id, |sandbox| sandbox.name = name);
            }
            SavingAction::BringBack(versions) => {
                screen.notices.take_banner();
                for version in versions {
                    sandboxing::edit(screen, documents, selection, Edit::BringBack(version));
                }
            }
            SavingAction::TryAgain => self.try_again(screen, documents),
            SavingAction::CloseAnyway => self.status.close_anyway(ctx),
            SavingAction::Restore(records) => {
                screen.notices.take_banner();
                restore(screen, documents, records.to_vec());
            }
            SavingAction::DropEdits(file) => {
                screen.notices.take_banner();
                documents.of_mut(screen.route()).drop_edits(file);
            }
        }
    }

    /// If saving fails again, the reason is shown again.
    fn try_again(&mut self, screen: &mut Screen, documents: &mut Documents) {
        self.status.show_failure_again();
        documents.store().borrow().retry_assets();
        save_now(screen, documents);
    }

    /// A window that holds the only copy of some files stays open until the user says otherwise.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn guard_closing(
        &mut self,
        ctx: &egui::Context,
        screen: &mut Screen,
        documents: &mut Documents,
    ) {
        if !ctx.input(|input| input.viewport().close_requested()) || self.status.may_close() {
            return;
        }
        self.try_again(screen, documents);
        if documents.store().borrow().has_unsaved_files() {
            self.status.ask_before_closing(ctx);
        }
    }

    /// Call it in each frame, before layout.
    pub fn update_status(&mut self, documents: &Documents) {
        self.status.receive(&mut documents.store().borrow_mut());
    }

    /// Tells what is wrong with storage, in banners that are cut off the top of `body`.
    pub fn show_status(
        &mut self,
        ui: &mut Ui,
        session: &mut Session,
        body: &mut Rect,
        store: &Store,
    ) {
        self.status.show(ui, session, body, store);
    }

    pub fn show_sandboxes(&self, ui: &mut Ui, session: &mut Session, documents: &Documents) {
        list::show(ui, session, documents, &self.bin, self.status.durability());
    }
}

/// The assets that must be read before an action can be carried out.
pub fn unread_assets(store: &Store, action: &SavingAction) -> Vec<Digest> {
    let mut digests = match action {
        SavingAction::SaveBackup => store.digests(),
        // Deleting frees storage at once, so what Undo needs is kept in memory.
        SavingAction::OpenSandbox(id) | SavingAction::DeleteSandbox(id) => {
            store.sandbox(*id).iter().flat_map(|sandbox| sandbox.digests()).cloned().collect()
        }
        _ => Vec::new(),
    };
    digests.retain(|digest| store.assets.get(digest).is_none());
    digests
}

pub fn save_now(screen: &mut Screen, documents: &mut Documents) {
    let news = documents.write(screen.route());
    tell_of_conflict(screen, news);
}

/// Shows one of the user's sandboxes, or with `None` the one that this window used last.
pub fn open_own_sandbox(screen: &mut Screen, documents: &mut Documents, id: Option<SandboxId>) {
    documents.sandbox.load(id);
    screen.go(documents, Route::Sandbox);
}

pub fn restore(screen: &mut Screen, documents: &mut Documents, records: Vec<(Key, Record)>) {
    let news = documents.restore(records);
    screen.reopen_if_closed(documents);
    tell_of_conflict(screen, news);
}

/// Takes in what other windows have saved.
pub fn catch_up(screen: &mut Screen, documents: &mut Documents) {
    documents.catch_up(screen.route());
    screen.reopen_if_closed(documents);
}

pub fn tell_of_conflict(screen: &mut Screen, news: Option<SaveWords>) {
    if let Some(news) = news {
        screen.notices.tell(Banner::news(news).with(Sandboxes::Title, SavingAction::ListSandboxes));
    }
}

fn offer_file(screen: &mut Screen, stem: &str, text: &str) {
    let offered = download::offer(&format!("{stem}.{}", store::EXTENSION), text.as_bytes());
    sharing::say_if_saved(screen, offered);
}

/// Opens the list of sandboxes, or closes it.
fn toggle_list(screen: &mut Screen, documents: &mut Documents) {
    if matches!(screen.notices.take_banner(), Some((_, Below::Sandboxes))) {
        return;
    }
    catch_up(screen, documents);
    let any = documents.store().borrow().sandboxes().next().is_some();
    let banner = Banner::news(if any { Sandboxes::Title } else { Sandboxes::None })
        .with(Sandboxes::New, SavingAction::NewSandbox);
    screen.notices.tell_with(status::with_backup(banner), Below::Sandboxes);
}
