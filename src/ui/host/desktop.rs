//! The app in a window.

use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};
use std::rc::Rc;

use eframe::egui;
use eframe::egui_wgpu::{RenderState, WgpuSetupCreateNew};

use super::handover::Handover;
use super::loss::Loss;
use super::project_watch::ProjectWatch;
use super::reload::Reloader;
use super::trail::Trail;
use crate::base::text::{Lang, Text};
use crate::course::place::StepPlace;
use crate::course::route::Route;
use crate::ui::documents::{Library, Origin, SandboxContents};
use crate::ui::platform::importer::Given;
use crate::ui::session::{ImportAction, SandboxAction};
use crate::ui::shell::{App, Launch};
use crate::ui::text::app::LaunchFailure;
use crate::work::opening::Opening;
use crate::work::sandbox::IncomingFile;
use crate::work::store::Store;

/// What the app opens with. With nothing to open, it goes on where the user left off.
pub fn launch(opening: Option<&Opening>, store: Store, lang: Lang) -> Launch {
    let page = store.settings().page;
    let library = match opening {
        Some(Opening::Folder(folder)) => Library::in_folder(folder).0,
        None => last_course(&store).unwrap_or_else(Library::built_in),
        _ => Library::built_in(),
    };
    let mut launch = Launch::new(lang, library, store);
    pollster::block_on(launch.fetch_assets());
    let course = &launch.library.course;
    launch.route = match opening {
        None => page.and_then(|page| Route::parse(&page, course)).unwrap_or(Route::Home),
        Some(Opening::File(_)) => Route::Sandbox,
        Some(Opening::Folder(_)) if course.lessons.len() == 1 => {
            Route::Step(StepPlace { lesson: 0, step: 0 })
        }
        Some(_) => Route::Home,
    };
    if let Some(Opening::File(document)) = opening {
        let contents = SandboxContents::new(document.clone(), Origin::Opened);
        launch.sandbox = SandboxContents { follows_disk: true, ..contents };
    }
    launch
}

fn last_course(store: &Store) -> Option<Library> {
    pollster::block_on(Library::stored(store, &store.settings().course?)).ok()
}

pub struct Window {
    pub app: App,
    reloader: Option<Reloader>,
    project_watch: ProjectWatch,
    trail: Trail,
    loss: Loss,
    /// Gets what starts the next window, if this one closes because its device was lost.
    pub next: Rc<Cell<Option<Handover>>>,
}

impl Window {
    pub fn new(
        ctx: &egui::Context,
        graphics: &RenderState,
        launch: Launch,
        opening: Option<&Opening>,
    ) -> Self {
        let mut app = App::new(ctx, graphics, launch);
        match opening {
            Some(Opening::Link(address)) => drop(app.open_link(address)),
            Some(Opening::Course(path, bytes)) => {
                let file = IncomingFile::named(path.name(), bytes.to_vec());
                app.perform(ctx, SandboxAction::Import(vec![file]).into());
            }
            Some(Opening::WhypixelFile(path, bytes)) => app.open_saved_file(path.name(), bytes),
            Some(Opening::Project(path)) => {
                // If it does not open, the page that is left says how to open another.
                app.perform(ctx, ImportAction::Invite.into());
                if let Some(given) = Given::of([path.clone()]) {
                    app.perform(ctx, ImportAction::Give(given).into());
                }
            }
            _ => {}
        }
        let reloader = opening.and_then(|opening| Reloader::new(ctx, opening, &mut app));
        Self {
            app,
            reloader,
            project_watch: ProjectWatch::default(),
            trail: Trail::default(),
            loss: Loss::watch(ctx, &graphics.device),
            next: Rc::default(),
        }
    }
}

impl eframe::App for Window {
    fn logic(&mut self, ctx: &egui::Context, _: &mut eframe::Frame) {
        if !self.loss.has_happened() {
            self.app.guard_closing(ctx);
        }
    }

    fn ui(&mut self, ui: &mut egui::Ui, frame: &mut eframe::Frame) {
        if self.loss.has_happened() {
            return ui.send_viewport_cmd(egui::ViewportCommand::Close);
        }
        if self.reloader.as_mut().is_some_and(|reloader| reloader.update(ui, &mut self.app)) {
            // Its steps may have other ids now.
            self.trail = Trail::default();
        }
        self.project_watch.update(ui, &mut self.app);
        if let Some(action) = self.trail.follow(ui, &self.app) {
            self.app.act(action);
        }
        self.app.ui(ui, frame);
    }

    fn clear_color(&self, visuals: &egui::Visuals) -> [f32; 4] {
        self.app.clear_color(visuals)
    }
}

/// However the window ends, the work is written.
impl Drop for Window {
    fn drop(&mut self) {
        if self.loss.has_happened() {
            self.next.set(Some(Handover::of(&mut self.app)));
        } else if std::thread::panicking() {
            self.app.documents().store().borrow_mut().abandon();
        } else {
            self.app.save_now();
        }
    }
}

/// `lang` gives the language, from the one that the user chose last time.
pub fn run(
    mut opening: Option<Opening>,
    lang: impl FnOnce(Option<Lang>) -> Lang,
) -> Result<(), Text> {
    let store = Store::of_this_user();
    let lang = lang(store.settings().language.and_then(|name| name.parse().ok()));
    let mut launch = launch(opening.as_ref(), store, lang);
    let mut losses = Vec::new();
    if let Some(mut handover) = Handover::receive() {
        losses = std::mem::take(&mut handover.losses);
        handover.apply(&mut launch);
        opening.take_if(|opening| !matches!(opening, Opening::File(_) | Opening::Folder(_)));
    }
    let next = Rc::default();
    let shown = AssertUnwindSafe(|| show(launch, opening.as_ref(), Rc::clone(&next)));
    match (panic::catch_unwind(shown), next.take()) {
        (_, Some(mut handover)) => {
            handover.losses = losses;
            handover.send().map_err(Text::new)
        }
        (Ok(ended), None) => ended.map_err(Text::new),
        (Err(cause), None) => panic::resume_unwind(cause),
    }
}

fn show(
    launch: Launch,
    opening: Option<&Opening>,
    next: Rc<Cell<Option<Handover>>>,
) -> Result<(), LaunchFailure> {
    let mut options = eframe::NativeOptions {
        viewport: egui::ViewportBuilder::default()
            .with_inner_size([1366.0, 768.0])
            .with_min_inner_size([360.0, 400.0]),
        // Dithering would change the very colours that the app is about.
        dithering: false,
        ..Default::default()
    };
    options.wgpu_options.wgpu_setup =
        super::with_our_device(WgpuSetupCreateNew::without_display_handle());
    let create = |context: &eframe::CreationContext<'_>| {
        let graphics = context.wgpu_render_state.as_ref().ok_or("eframe started without wgpu")?;
        let mut window = Window::new(&context.egui_ctx, graphics, launch, opening);
        window.next = next;
        Ok(Box::new(window) as Box<dyn eframe::App>)
    };
    eframe::run_native("whypixel", options, Box::new(create))
        .map_err(|error| LaunchFailure::NoWindow { cause: error.to_string() })
}
