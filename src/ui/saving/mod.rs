//! Keeps the app's work in the store, and brings it back.

mod progress;
mod sandboxes;
mod sharing;

use std::cell::RefCell;
use std::rc::Rc;

use eframe::egui::{self, Rect, ThemePreference, Ui};
pub use sandboxes::Origin;

use super::app::{App, Mode};
use super::banner::Banner;
use super::download;
use crate::document::{Document, Route};
use crate::files::FilePath;
use crate::store::{self, Bundle, Clash, CourseId, Key, Record, SandboxId, Store, View};
use crate::text::saving::{Keep, Sandboxes, Trouble};
use crate::text::{Lang, Text};

/// Changes are gathered for this long, so that typing does not write at every key.
const WRITE_AFTER_SECONDS: f64 = 0.5;
const THEMES: [(ThemePreference, &str); 2] =
    [(ThemePreference::Light, "light"), (ThemePreference::Dark, "dark")];

#[derive(Clone)]
pub enum Request {
    Share,
    CopyEmbed(String),
    SaveShared(Rc<Bundle>),
    SaveBackup,
    ListSandboxes,
    OpenSandbox(SandboxId),
    NewSandbox,
    DeleteSandbox(SandboxId),
    /// Brings back records that were removed.
    Restore(Rc<[(Key, Record)]>),
    DropEdits(FilePath),
}

/// What lies under a banner's sentence.
#[derive(Clone)]
enum Below {
    Nothing,
    Link(String),
    Sandboxes,
}

#[derive(Clone)]
pub struct Saving {
    /// Shared, so that it can still be reached after a crash.
    pub store: Rc<RefCell<Store>>,
    pub course: CourseId,
    pub origin: Origin,
    /// The sandbox is the file that the app was started on.
    pub follows_disk: bool,
    /// What goes before the `#` of a link, if the app has an address.
    pub site: Option<String>,
    /// How the scene was being looked at, if the app is starting again on a new device.
    pub recovered: Option<View>,
    /// The sandbox, the page, the language and the theme, as they were last noted.
    sandbox: Option<Document>,
    route: Option<Route>,
    look: Option<(Lang, ThemePreference)>,
    /// When the store is to be written, by egui's clock.
    due: Option<f64>,
    banner: Option<(Banner, Below)>,
    /// While a link's banner takes room from the scene, the picture stays the one that was shared.
    holds_size: bool,
    /// With whether it is on show. Once closed it stays so, until something else goes wrong.
    trouble: Option<(Trouble, bool)>,
}

impl Saving {
    pub fn new(store: Store) -> Self {
        Self {
            store: Rc::new(RefCell::new(store)),
            course: CourseId::built_in(),
            origin: Origin::Starter,
            follows_disk: false,
            site: option_env!("WHYPIXEL_SITE").map(String::from),
            recovered: None,
            sandbox: None,
            route: None,
            look: None,
            due: None,
            banner: None,
            holds_size: false,
            trouble: None,
        }
    }

    pub fn tell(&mut self, banner: Banner) {
        self.banner = Some((banner, Below::Nothing));
    }
}

impl App {
    /// Takes up where the user left off, once the app has started.
    pub fn resume(&mut self, ctx: &egui::Context) {
        let settings = self.saving.store.borrow().settings();
        let theme = THEMES.iter().find(|(_, name)| settings.theme.as_deref() == Some(name));
        theme.into_iter().for_each(|(theme, _)| ctx.set_theme(*theme));
        self.saving.sandbox = Some(self.sandbox.clone());
        if self.saving.origin == Origin::Starter {
            self.take_own_sandbox(settings.sandbox);
        }
        if let Some(view) = self.saving.recovered.take() {
            self.show_view(&view, matches!(self.saving.origin, Origin::Link(_)));
            self.saving.tell(Banner::news(Keep::Recovered));
        }
        self.note_trouble();
    }

    /// What starts the app again as it is now, on another graphics device.
    #[cfg(target_arch = "wasm32")]
    pub fn relaunch(&mut self) -> super::app::Launch {
        self.save_now();
        super::app::Launch {
            mode: self.mode,
            route: self.route,
            course: (*self.course).clone(),
            fresh: self.fresh.clone(),
            welcome: self.welcome.as_deref().cloned(),
            sandbox: self.sandbox.clone(),
            saving: Saving { recovered: self.view(), look: None, due: None, ..self.saving.clone() },
            lang: self.session.lang,
        }
    }

    /// Called whenever a page has been gone to.
    pub fn arrive(&mut self) {
        (self.saving.banner, self.saving.holds_size) = (None, false);
        if let Some(place) = self.place() {
            self.warn_if_outdated(place);
        }
        if self.route != Route::Sandbox {
            self.leave_link();
        }
    }

    /// The last thing in each frame. It asks for one more frame only while a write is due.
    pub fn keep_work(&mut self, ctx: &egui::Context) {
        let (now, dragging, focus) = ctx.input(|input| {
            let focus = input.events.iter().rev().find_map(|event| match event {
                egui::Event::WindowFocused(focused) => Some(*focused),
                _ => None,
            });
            (input.time, input.pointer.any_down(), focus)
        });
        self.note_look((self.session.lang, ctx.options(|options| options.theme_preference)));
        if !dragging {
            self.note_work();
        }
        if self.saving.store.borrow().has_news() {
            let due = *self.saving.due.get_or_insert(now + WRITE_AFTER_SECONDS);
            if now >= due || focus == Some(false) {
                self.save_now();
                ctx.request_repaint();
            } else {
                ctx.request_repaint_after_secs((due - now) as f32);
            }
        }
        if focus == Some(true) {
            self.catch_up();
            ctx.request_repaint();
        }
    }

    fn note_work(&mut self) {
        self.note_step();
        self.note_sandbox();
        let moved = self.saving.route.replace(self.route) != Some(self.route);
        if moved && self.saving.course == CourseId::built_in() {
            let address = Some(self.route.address(&self.course));
            self.saving.store.borrow_mut().change_settings(|settings| {
                if self.place().is_some() {
                    settings.step.clone_from(&address);
                }
                // Only to have looked at the first screen is nothing to store.
                settings.page = address.filter(|_| self.route != Route::Home);
            });
        }
    }

    /// Only a choice is stored. Until then the system's language and theme are followed.
    fn note_look(&mut self, (lang, theme): (Lang, ThemePreference)) {
        let Some(before) = self.saving.look.replace((lang, theme)) else { return };
        let mut store = self.saving.store.borrow_mut();
        if lang != before.0 {
            store.change_settings(|settings| settings.language = Some(<&str>::from(lang).into()));
        }
        if theme != before.1 {
            let name = THEMES.iter().find(|(own, _)| *own == theme).map(|(_, name)| *name);
            store.change_settings(|settings| settings.theme = name.map(String::from));
        }
    }

    pub fn save_now(&mut self) {
        self.note_work();
        self.saving.due = None;
        let clashes = self.saving.store.borrow_mut().write();
        if !clashes.is_empty() {
            self.settle(clashes);
            return self.save_now();
        }
        let is_written = self.saving.store.borrow().unwritten().next().is_none();
        self.saving.trouble.take_if(|(trouble, _)| {
            is_written
                && matches!(
                    trouble,
                    Trouble::Full | Trouble::Folder { .. } | Trouble::BrowserRefuses
                )
        });
        self.note_trouble();
    }

    fn settle(&mut self, clashes: Vec<Clash>) {
        for clash in clashes {
            let news = match clash {
                Clash::Forked { from, to } => {
                    if self.saving.origin == Origin::Own(from) {
                        self.own_sandbox(to);
                    }
                    Keep::Forked
                }
                Clash::Displaced(key, edits) => {
                    self.keep_as_sandbox(&key, &edits);
                    Keep::Displaced
                }
            };
            self.saving.tell(Banner::news(news).with(Sandboxes::Title, Request::ListSandboxes));
        }
    }

    fn note_trouble(&mut self) {
        let trouble = self.saving.store.borrow_mut().trouble.take();
        let known = self.saving.trouble.as_ref().map(|(known, _)| known);
        if let Some(trouble) = trouble.filter(|trouble| Some(trouble) != known) {
            self.saving.trouble = Some((trouble, true));
        }
    }

    /// Takes in what other windows have saved. What is open here never changes under the user.
    fn catch_up(&mut self) {
        let mut open: Vec<_> = self.place().map(|place| self.key(place)).into_iter().collect();
        if let Origin::Own(id) = self.saving.origin {
            open.push(Key::Sandbox(id));
        }
        let changed = self.saving.store.borrow_mut().refresh(&open);
        self.forget_steps(|key| changed.contains(key));
        self.note_trouble();
    }

    pub fn request(&mut self, ctx: &egui::Context, request: Request) {
        self.note_work();
        match request {
            Request::Share => self.share(ctx),
            Request::CopyEmbed(address) => self.copy_embed(ctx, &address),
            Request::SaveShared(bundle) => {
                let name = bundle.names().swap_remove(0);
                self.offer(
                    name.rsplit_once('.').map_or(&name, |(stem, _)| stem),
                    &bundle.to_file(),
                );
            }
            Request::SaveBackup => {
                let backup = self.saving.store.borrow().backup();
                self.offer("my-work", &backup);
            }
            Request::ListSandboxes => self.list_sandboxes(),
            Request::OpenSandbox(id) => self.open_own_sandbox(Some(id)),
            Request::NewSandbox => self.new_sandbox(),
            Request::DeleteSandbox(id) => self.delete_sandbox(id),
            Request::Restore(records) => {
                self.saving.banner = None;
                self.restore(records.to_vec());
            }
            Request::DropEdits(file) => {
                self.saving.banner = None;
                self.document_mut().drop_edits(file);
            }
        }
    }

    fn offer(&mut self, stem: &str, text: &str) {
        let name = format!("{stem}.{}", store::EXTENSION);
        self.notice = download::offer(&name, text.as_bytes()).err().map(Text::new);
    }

    fn restore(&mut self, records: Vec<(Key, Record)>) {
        let keys: Vec<_> = records.iter().map(|(key, _)| key.clone()).collect();
        let clashes = self.saving.store.borrow_mut().restore(records);
        self.forget_steps(|key| keys.contains(key));
        self.settle(clashes);
    }

    /// Cuts them off the top of `body`. A scene in someone else's page has none.
    pub fn banners(&mut self, ui: &mut Ui, body: &mut Rect) {
        if self.mode == Mode::Embed {
            return;
        }
        if let Some((trouble, shown @ true)) = &mut self.saving.trouble {
            let mut banner = Banner::bad(trouble.clone()).with(Keep::Backup, Request::SaveBackup);
            if *trouble == Trouble::Full {
                banner = banner.with(Sandboxes::Title, Request::ListSandboxes);
            }
            *shown = banner.show(ui, (body, "trouble"), &mut self.session, |_, _| {});
        }
        let shows_link = matches!(self.saving.banner, Some((_, Below::Link(_))));
        if !shows_link && std::mem::take(&mut self.saving.holds_size) {
            self.stage.fixed_size = None;
        }
        let Some((banner, below)) = &self.saving.banner else { return };
        let stays = banner.show(ui, (body, "news"), &mut self.session, |ui, session| match below {
            Below::Nothing => {}
            Below::Link(link) => sharing::link_field(ui, session, link),
            Below::Sandboxes => sandboxes::list(ui, session, &self.saving),
        });
        if !stays {
            self.saving.banner = None;
            ui.request_repaint();
        }
    }
}
