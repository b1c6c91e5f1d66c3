//! The app's parts, each frame's order of business, and who carries out which action.

use eframe::egui::{self, Rect, Ui};
use eframe::egui_wgpu::RenderState;

use super::banner::Banner;
use super::courses::Courses;
use super::importing::{Importing, Landing};
use super::launch::Launch;
use super::layout::BAR_HEIGHT;
use super::pages::{Context, Page, Remembered};
use super::preferences::{Mode, Preferences};
use super::saving::{self, Autosave, Saver};
use super::screen::Screen;
use super::waiting::Waiting;
use super::{bar, keys, landmarks, notices, sandboxing};
use crate::base::diagnostic::Diagnostic;
use crate::base::files::FilePath;
use crate::base::text::Wording;
use crate::course::lesson::FindingsShown;
use crate::course::route::{GuidePage, Route};
use crate::shader::shaderlab::Pipeline;
use crate::ui::documents::{Documents, Origin};
use crate::ui::editor::undo;
use crate::ui::experiments::Assistance;
use crate::ui::lesson::Occasion;
use crate::ui::sandbox::Transfers;
use crate::ui::session::{
    Action, DocumentAction, PipelineChoice, SandboxAction, Session, StepAction,
};
use crate::ui::text::access::Landmark;
use crate::ui::viewer::Renderer;
use crate::ui::widgets::access::Run;
use crate::ui::widgets::theme::{self, palette};
use crate::ui::widgets::{access, touch};
use crate::work::document::Document;
use crate::work::store::View;
use crate::work::text::saving::SaveWords;

/// A minimised window has no size, and below this one nothing could be read.
const SMALLEST_SIDE: f32 = 160.0;

/// `screen` is made anew for each page. All else outlasts it.
pub struct App {
    screen: Screen,
    documents: Documents,
    session: Session,
    preferences: Preferences,
    remembered: Remembered,
    transfers: Transfers,
    importing: Importing,
    saver: Saver,
    autosave: Autosave,
    waiting: Waiting,
}

impl App {
    pub fn new(ctx: &egui::Context, graphics: &RenderState, launch: Launch) -> Self {
        theme::install(ctx);
        access::install(ctx);
        // One slow frame may pass between a press and its release, and that is still a click.
        ctx.options_mut(|options| options.input_options.max_click_duration = f64::INFINITY);
        let Launch { lang, mode, route, library, store, sandbox, last_sandbox, saver, recovered } =
            launch;
        let autosave = Autosave::resume(ctx, &store.borrow());
        let mut documents = Documents::new(store, library, sandbox, last_sandbox);
        let mut app = Self {
            screen: Screen::open(route, &mut documents, &Renderer::new(graphics)),
            documents,
            session: Session::new(lang),
            preferences: Preferences::default(),
            remembered: Remembered::default(),
            transfers: Transfers::default(),
            importing: Importing::default(),
            saver,
            autosave,
            waiting: Waiting::default(),
        };
        app.preferences.set_mode(ctx, mode);
        if let Some(view) = recovered {
            app.recover(&view);
        }
        app
    }

    /// Looks at the scene as before the graphics device was lost.
    fn recover(&mut self, view: &View) {
        let is_link = matches!(self.documents.sandbox.contents().origin, Origin::Link(_));
        let document = self.documents.of(self.route());
        self.screen.page.workbench_mut().show_view(view, document, is_link);
        self.screen.notices.tell(Banner::news(SaveWords::Recovered));
        self.screen.warn_of_missing_files(&self.documents);
    }

    pub fn route(&self) -> Route {
        self.screen.route()
    }

    pub fn documents(&self) -> &Documents {
        &self.documents
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    pub fn viewer(&self) -> &crate::ui::viewer::Viewer {
        self.screen.page.workbench().viewer()
    }

    pub fn picking(&self) -> &crate::ui::viewer::Picking {
        self.screen.page.workbench().picking()
    }

    pub fn experiments(&self) -> &crate::ui::experiments::Experiments {
        self.screen.page.workbench().experiments()
    }

    /// How the scene is being looked at.
    pub fn view(&self) -> Option<View> {
        self.screen.page.workbench().shared_view()
    }

    pub fn go(&mut self, route: Route) {
        self.screen.go(&mut self.documents, route);
    }

    /// False if the link does not open, and then the user has been told why.
    pub fn open_link(&mut self, address: &str) -> bool {
        saving::open_link(&mut self.screen, &mut self.documents, address)
    }

    /// Shows a document in the sandbox. What was there stays saved.
    pub fn open_in_sandbox(&mut self, document: Document) {
        sandboxing::open(&mut self.screen, &mut self.documents, document, Origin::Opened);
    }

    pub fn save_now(&mut self) {
        saving::save_now(&mut self.screen, &mut self.documents);
    }

    /// Tells of something that could not be done.
    pub fn complain(&mut self, error: impl Wording + 'static) {
        self.screen.notices.complain(error);
    }

    /// Takes the input that is not meant for any widget.
    fn read_input(&mut self, ui: &Ui) {
        let mode = self.preferences.mode();
        if let Some(address) = keys::take_pasted_link(ui, mode) {
            self.open_link(&address);
        }
        let route = self.route();
        let in_source = self.screen.page.workbench().editor().has_focus(ui);
        if self.screen.picker.is_none() {
            undo::keys(ui, &mut self.session, in_source);
            keys::navigate(ui, &mut self.session, &self.documents, route, mode);
        }
        touch::follow(ui);
        let sandbox = self.documents.of(Route::Sandbox);
        if mode == Mode::Normal
            && let Some(error) =
                self.transfers.receive(ui, &mut self.session, route, sandbox, in_source)
        {
            self.complain(error);
        }
    }

    /// The imports, and the parts that they change.
    fn importing(&mut self) -> (&mut Importing, Landing<'_>) {
        let Self { screen, documents, session, remembered, transfers, importing, .. } = self;
        let selection = remembered.selection_mut();
        (importing, Landing { screen, documents, selection, transfers, session })
    }

    /// Another id is another page to the keyboard, which starts again at the title. The tabs of the
    /// guide are one page.
    fn page_id(&self) -> egui::Id {
        let route = Some(self.route()).filter(|route| !matches!(route, Route::Guide(_)));
        let is_editing =
            route != Some(Route::Sandbox) && self.screen.page.workbench().is_editor_open();
        let is_bare = self.preferences.mode() != Mode::Normal;
        let course = &self.documents.library().id;
        egui::Id::unique((course, route, is_editing, is_bare, self.screen.picker.is_some()))
    }

    /// The parts that a change of course changes.
    fn courses(&mut self) -> Courses<'_> {
        let Self { screen, documents, remembered, preferences, .. } = self;
        Courses { screen, documents, remembered, mode: preferences.mode() }
    }

    fn lay_out(&mut self, ui: &mut Ui, window: Rect) {
        access::begin_page(ui, self.page_id());
        let page = Run::start(ui);
        let route = self.route();
        let Self { screen, documents, session, preferences, remembered, importing, saver, .. } =
            self;
        let mode = preferences.mode();
        session.begin_frame(screen.page.workbench().subjects().clone());
        session.pipeline = PipelineChoice {
            chosen: documents.steps.pipeline(),
            has_other_edits: route.step().is_some_and(|at| documents.steps.has_other_edits(at)),
        };
        session.assistance = assistance(route, documents, *preferences);
        let frame = screen.page.workbench().viewer().frame();
        session.is_imported = frame.is_some_and(|frame| frame.scene.imported.is_some());
        session.has_project = documents.sandbox.contents().project.is_some();
        session.ours = (!documents.library().is_ours()).then(|| documents.shelf.ours().clone());
        let bar_height = if mode == Mode::Normal { BAR_HEIGHT } else { 0.0 };
        let (bar, mut body) = window.split_top_bottom_at_y(window.top() + bar_height);
        screen.notices.show_error(ui, session, &mut body);
        importing.show_progress(ui, session, &mut body);
        // A scene in someone else's page saves nothing, and so says nothing of it.
        if mode != Mode::Embed {
            saver.show_status(ui, session, &mut body, &documents.store().borrow());
            screen.notices.show_banner(ui, session, &mut body, documents, saver);
        }
        if documents.work(route).is_some_and(|work| work.set_aside.is_some()) {
            notices::show_visit(ui, session, &mut body, route);
        }
        match &mut screen.picker {
            Some(picker) => {
                picker.show(&mut landmarks::steady(ui, "picker"), session, body, documents)
            }
            None => {
                let context = Context { session, documents, preferences: *preferences };
                screen.page.show(&mut landmarks::steady(ui, "page"), body, context, remembered);
            }
        }
        landmarks::enclose_page(ui, self, page, body);
        if mode == Mode::Normal {
            let tools = Run::start(ui);
            bar::top_bar(
                &mut landmarks::steady(ui, "top bar"),
                &mut self.session,
                bar,
                &self.screen.page,
                &self.documents,
            );
            landmarks::enclose(ui, &self.session, tools, Landmark::TopBar);
            tools.put_before(ui, page);
        }
    }

    /// The last thing in each frame.
    fn keep_work(&mut self, ctx: &egui::Context) {
        let Self { screen, documents, session, remembered, saver, autosave, .. } = self;
        documents.of_mut(screen.route()).settle(undo::gesture(ctx));
        saver.carry_out_waiting(ctx, screen, documents, remembered.selection_mut());
        autosave.note(ctx, screen, documents, session.lang);
        #[cfg(target_arch = "wasm32")]
        saver.ask_to_persist(ctx, screen, documents);
        autosave.sync(ctx, screen, documents);
        saver.watch_storage(ctx, documents);
    }

    pub fn perform(&mut self, ctx: &egui::Context, action: Action) {
        let Some(action) = self.waiting.admit(ctx, action, &self.documents, self.route()) else {
            return;
        };
        if let Err(error) = self.try_perform(ctx, action) {
            self.complain(error);
        }
    }

    fn try_perform(&mut self, ctx: &egui::Context, action: Action) -> Result<(), Diagnostic> {
        let route = self.route();
        let Self { screen, documents, session, remembered, transfers, saver, .. } = self;
        let selection = remembered.selection_mut();
        match action {
            Action::Go(route) => self.go(route),
            Action::GoToOurs(place) => self.courses().in_ours(|screen, documents| {
                screen.go(documents, Route::Step(place));
            }),
            Action::ShowSymptom(symptom) => self
                .courses()
                .in_ours(|screen, documents| screen.show_symptom(documents, symptom))?,
            Action::Edit(file, line) => self.open_editor(file, line),
            Action::ToggleWelcomeFix => {
                documents.welcome.toggle_fix();
                screen.page.open_welcome(documents)?;
            }
            Action::ResetCourse => screen.reset_course(documents),
            Action::DismissError => _ = screen.notices.replace_error(None),
            Action::DismissBanner => _ = screen.notices.take_banner(),
            Action::TogglePresent => self.toggle_present(ctx),
            Action::PauseSway(is_paused) => self.preferences.pause_sway(is_paused),
            Action::SetLanguage(lang) => session.lang = lang,
            Action::SetTheme(theme) => ctx.set_theme(theme),
            Action::Step(action) => work_on_step(ctx, action, screen, documents)?,
            Action::Document(action) => change_document(action, documents.of_mut(route))?,
            Action::Workbench(action) => {
                screen.page.workbench_mut().perform(action, documents.of_mut(route))?;
            }
            Action::Sandbox(SandboxAction::Import(mut incoming)) => {
                let for_courses = super::courses::pick_out(&mut incoming);
                let import = SandboxAction::Import(incoming);
                sandboxing::perform(ctx, import, screen, documents, selection, transfers);
                for_courses.into_iter().for_each(|file| self.courses().open_file(ctx, file));
            }
            Action::Course(action) => self.courses().perform(ctx, action),
            Action::Sandbox(action) => {
                sandboxing::perform(ctx, action, screen, documents, selection, transfers);
            }
            Action::Import(action) => {
                let (importing, app) = self.importing();
                importing.perform(ctx, action, app);
            }
            Action::Saving(action) => saver.perform(ctx, action, screen, documents, selection),
        }
        Ok(())
    }

    fn open_editor(&mut self, file: Option<FilePath>, line: Option<usize>) {
        // The first screen has no column for an editor, so its files go to the sandbox.
        if self.route() == Route::Home {
            self.open_in_sandbox(self.documents.of(Route::Home).clone());
        }
        self.remembered.selection_mut().show_code();
        let file = file.or_else(|| self.screen.page.file_to_edit(&self.documents));
        self.screen.page.workbench_mut().open_editor(file, line);
    }

    fn toggle_present(&mut self, ctx: &egui::Context) {
        let usual = if self.saver.is_embedded() { Mode::Embed } else { Mode::Normal };
        let mode = if self.preferences.mode() == Mode::Present { usual } else { Mode::Present };
        // A talk starts on the inspector, whatever was being edited.
        if mode != Mode::Normal {
            self.screen.page.workbench_mut().close_editor();
        }
        self.preferences.set_mode(ctx, mode);
    }
}

/// What only a window on the desktop needs.
#[cfg(not(target_arch = "wasm32"))]
impl App {
    /// Asks for an action, as a widget of the next frame would.
    pub fn act(&mut self, action: impl Into<Action>) {
        self.session.act(action);
    }

    pub fn tell(&mut self, banner: Banner) {
        self.screen.notices.tell(banner);
    }

    /// Opens a `.whypixel` file.
    pub fn open_saved_file(&mut self, name: &str, bytes: &[u8]) {
        saving::open_whypixel_files(&mut self.screen, &mut self.documents, &[(name, bytes)]);
    }

    /// Keeps the window open if it is being closed on files that are not saved.
    pub fn guard_closing(&mut self, ctx: &egui::Context) {
        self.saver.guard_closing(ctx, &mut self.screen, &mut self.documents);
    }

    /// Has the Unity project of the sandbox's scene read again.
    pub fn reload_project(&mut self) {
        self.importing.note_change_on_disk();
    }

    pub fn reload_sandbox(&mut self) {
        super::reloading::reload_sandbox(&mut self.screen, &mut self.documents);
    }

    /// Takes a new version of a course that is not on show.
    pub fn shelve(&mut self, library: crate::ui::documents::Library) {
        self.documents.shelf.put(library.into());
    }

    /// If it fails, the old course stays.
    pub fn reload_course(
        &mut self,
        library: crate::ui::documents::Library,
    ) -> Result<(), Diagnostic> {
        super::reloading::reload_course(&mut self.screen, &mut self.documents, library)?;
        self.remembered.forget_course();
        Ok(())
    }
}

/// What a script or a test can see and set.
#[cfg(any(test, target_arch = "wasm32"))]
impl App {
    pub fn skip_surveys(&mut self, skips: bool) {
        self.preferences.skip_surveys(skips);
    }

    /// Whether an answer is on its way. An animated scene is never done, so it does not count. Nor
    /// does a search or a survey, beside which the user goes on working.
    pub fn is_busy(&self) -> bool {
        let is_measuring = self.screen.page.is_grading()
            || self.screen.page.workbench().awaits_proof()
            || (self.picking().is_measuring() && !self.viewer().is_animated());
        self.session.has_acted()
            || self.saver.is_busy(&self.documents)
            || self.importing.is_busy()
            || super::courses::is_busy(&self.screen)
            || self.waiting.is_busy()
            || is_measuring && self.screen.picker.is_none()
    }
}

/// What only a web page needs.
#[cfg(target_arch = "wasm32")]
impl App {
    pub fn is_embedded(&self) -> bool {
        self.saver.is_embedded()
    }

    /// Turns to the course that the address bar names. False if that is not here yet, and then the
    /// page at `address` opens once it is.
    pub fn turn_to(&mut self, ctx: &egui::Context, wanted: &super::Wanted, address: &str) -> bool {
        let is_here = self.screen.picker.is_none() && wanted.is(self.documents.library());
        is_here || self.courses().turn_to(ctx, wanted, address)
    }

    /// Whether a course is being asked about, fetched or read, or could not be.
    pub fn awaits_course(&self) -> bool {
        super::courses::is_awaited(&self.screen)
    }

    /// Takes in a course that has arrived, without a frame. Tells whether one is still on its way.
    pub fn receive_course(&mut self, ctx: &egui::Context) -> bool {
        self.screen.picker.is_some() && self.courses().update(ctx)
    }

    /// Shows the sandbox of the user's own that this tab used last.
    pub fn open_own_sandbox(&mut self) {
        saving::open_own_sandbox(&mut self.screen, &mut self.documents, None);
    }

    /// Gives what starts the app again as it is now, on another graphics device.
    pub fn relaunch(&mut self) -> Launch {
        self.save_now();
        Launch {
            lang: self.session.lang,
            mode: self.preferences.mode(),
            route: self.route(),
            library: self.documents.library().clone(),
            store: self.documents.store().clone(),
            sandbox: self.documents.sandbox.contents().clone(),
            last_sandbox: self.documents.sandbox.last_used(),
            recovered: self.view(),
            saver: std::mem::take(&mut self.saver),
        }
    }
}

/// What tests reach into.
#[cfg(test)]
impl App {
    pub fn page_mut(&mut self) -> &mut Page {
        &mut self.screen.page
    }

    pub fn document_mut(&mut self) -> &mut Document {
        self.documents.of_mut(self.screen.route())
    }

    pub fn is_importing(&self) -> bool {
        self.importing.is_busy()
    }

    pub fn skip_covers(&mut self) {
        self.remembered.skip_covers(self.documents.course().lessons.len());
    }
}

impl eframe::App for App {
    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.screen.renderer().free_unused_textures();
        let window = ui.content_rect();
        ui.painter().rect_filled(window, 0.0, palette(ui).page);
        if window.size().min_elem() < SMALLEST_SIDE {
            return self.save_now();
        }
        if self.screen.picker.is_some() {
            self.courses().update(ui);
        }
        self.read_input(ui);
        let (importing, app) = self.importing();
        importing.update(ui, app);
        self.screen.update(ui, &mut self.documents, &mut self.preferences);
        self.saver.update_status(&self.documents);

        self.lay_out(ui, window);

        if keys::asks_for_search(ui, self.preferences.mode()) {
            self.preferences.set_mode(ui, Mode::Normal);
            self.session.act(Action::Go(Route::Guide(GuidePage::Search)));
        }
        match self.waiting.finish(ui, &self.documents, self.route()) {
            Some(Ok(action)) => self.session.act(action),
            Some(Err(error)) => self.complain(error),
            None => {}
        }
        for action in self.session.end_frame(ui) {
            self.perform(ui, action);
        }
        self.keep_work(ui);
    }

    /// eframe's default is translucent, and on WebGL2 the page would show through it.
    fn clear_color(&self, visuals: &egui::Visuals) -> [f32; 4] {
        visuals.panel_fill.to_normalized_gamma_f32()
    }
}

/// A step that hides its findings hides all that would give them away.
fn assistance(route: Route, documents: &Documents, preferences: Preferences) -> Assistance {
    let gives_away = |place| {
        documents.library().step(place).findings == FindingsShown::Hidden
            || documents.open_question(route).is_some()
    };
    match route {
        Route::Home | Route::Guide(_) => Assistance::Withheld,
        Route::Step(place) if gives_away(place) => Assistance::Withheld,
        Route::Sandbox if preferences.surveys_unasked() => Assistance::Unasked,
        Route::Step(_) | Route::Sandbox => Assistance::OnRequest,
    }
}

fn work_on_step(
    ctx: &egui::Context,
    action: StepAction,
    screen: &mut Screen,
    documents: &mut Documents,
) -> Result<(), Diagnostic> {
    let Page::Step(step) = &mut screen.page else { return Ok(()) };
    match action {
        StepAction::Predict(question, prediction) => {
            step.predict(documents, question, prediction)?
        }
        StepAction::ShowHint => step.show_hint(documents),
        StepAction::Grade => step.grade(ctx, documents, Occasion::Asked),
        StepAction::ChoosePipeline(pipeline) => choose_pipeline(pipeline, screen, documents),
        StepAction::Reset => screen.reset_step(documents),
    }
    Ok(())
}

/// A step with twins opens again on that pipeline, and is looked at as before.
fn choose_pipeline(pipeline: Pipeline, screen: &mut Screen, documents: &mut Documents) {
    let route = screen.route();
    if route.step().is_none_or(|place| documents.library().step(place).twin.is_none()) {
        return documents.steps.choose_pipeline(pipeline);
    }
    let focus = screen.page.workbench().focus(None);
    documents.leave(route);
    documents.steps.choose_pipeline(pipeline);
    *screen = Screen::open(route, documents, screen.renderer());
    screen.page.workbench_mut().take_focus(focus);
}

fn change_document(action: DocumentAction, document: &mut Document) -> Result<(), Diagnostic> {
    match action {
        DocumentAction::Set(control, value) => {
            control.write(&mut document.files, &document.scene, value)?
        }
        DocumentAction::Write(path, text) => document.files.insert(path, text),
        DocumentAction::Remove(path) => document.files.remove(&path),
        DocumentAction::Revert => document.reset(),
        DocumentAction::Undo => document.undo(),
        DocumentAction::Redo => document.redo(),
    }
    Ok(())
}
