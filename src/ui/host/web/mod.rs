//! The app in a web page. `web/whypixel.js` starts it, and wraps this as `window.whypixel`.

mod course_switch;
mod document;
mod keeping;
mod mirror;
mod reports;

use std::collections::BTreeMap;

use eframe::egui;
use eframe::egui_wgpu::WgpuSetupCreateNew;
use reports::Subject;
use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::loss::Loss;
use crate::base::files::{FilePath, Files};
use crate::base::text::{Lang, Text, Wording};
use crate::course::lesson::Course;
use crate::course::route::Route;
use crate::diagnosis::report;
use crate::frame::Pixel;
use crate::ui::shell::{App, Mode, Wanted, parts_for, summary};
use crate::ui::text::app::Late;
use crate::ui::text::web::Web;
use crate::work::document::Document;
use crate::work::sandbox::FileKind;
use crate::work::store::link;

/// The app, kept in step with the address bar.
struct WebApp {
    app: App,
    ctx: egui::Context,
    /// Where the address bar says we are. It is `None` for a page that waits for its course.
    shown: Option<String>,
    /// The course that the address bar names.
    shown_course: Wanted,
    loss: Loss,
    /// If it fails, there is still WebGL2 to go on with.
    is_webgpu: bool,
    mirror: mirror::Mirror,
    document: document::WebDocument,
    tab: keeping::TabMemory,
}

impl WebApp {
    fn open(&mut self, address: &str) -> bool {
        // A teacher's lesson is named after its folder, which may have any name.
        let decoded = js_sys::decode_uri_component(address).map(String::from);
        let address = decoded.as_deref().unwrap_or(address);
        self.ctx.request_repaint();
        self.shown_course = course_switch::read();
        if !self.app.turn_to(&self.ctx, &self.shown_course, address) {
            self.shown = None;
            return false;
        }
        let found = match link::find(address) {
            _ if address == summary::address(&self.app) => true,
            Some(link) => self.app.open_link(&link),
            None => self.go(address),
        };
        self.shown = Some(summary::address(&self.app));
        found
    }

    fn go(&mut self, address: &str) -> bool {
        let route = Route::parse(address, self.app.documents().course());
        if route != Some(self.app.route()) {
            self.app.go(route.unwrap_or(Route::Home));
        } else if route == Some(Route::Sandbox) && summary::address(&self.app) != "#/sandbox" {
            self.app.open_own_sandbox();
        }
        if route.is_none() {
            self.app.complain(Web::NoSuchPage { address: address.chars().take(80).collect() });
        }
        route.is_some()
    }

    fn sync_address(&mut self) {
        if self.app.awaits_course() {
            return;
        }
        let address = summary::address(&self.app);
        let hash = || String::from(js_sys::encode_uri(&address));
        let library = self.app.documents().library();
        if !self.shown_course.is(library) {
            self.shown_course = Wanted::of(library);
            course_switch::write(&self.shown_course, &hash());
        } else if self.shown.as_ref().is_some_and(|shown| *shown != address) {
            drop(web_sys::window().map(|window| window.location().set_hash(&hash())));
        }
        self.shown = Some(address);
    }
}

impl eframe::App for WebApp {
    fn ui(&mut self, ui: &mut egui::Ui, frame: &mut eframe::Frame) {
        if self.loss.has_happened() {
            keeping::tell_page("whypixel-lost", "");
            return;
        }
        if self.is_webgpu && self.app.viewer().renderer().gpu().has_refused() {
            keeping::tell_page("whypixel-lost", "faulty");
            return;
        }
        self.app.ui(ui, frame);
        self.sync_address();
        if self.app.route() == Route::Sandbox && !self.app.is_embedded() {
            self.tab.write(self.app.documents().sandbox.last_used());
        }
        self.document.follow(&self.ctx, &self.app);
    }

    fn as_any_mut(&mut self) -> Option<&mut dyn std::any::Any> {
        Some(self)
    }

    fn clear_color(&self, visuals: &egui::Visuals) -> [f32; 4] {
        self.app.clear_color(visuals)
    }

    fn raw_input_hook(&mut self, ctx: &egui::Context, input: &mut egui::RawInput) {
        self.mirror.add_requests(ctx, input);
    }

    fn output_hook(&mut self, ctx: &egui::Context, output: &mut egui::FullOutput) {
        if let Some(update) = output.platform_output.accesskit_update.take() {
            self.mirror.follow(ctx, &self.app, update);
        }
    }
}

/// The names of the parts that an address needs. It reads that address's lesson.
#[wasm_bindgen(js_name = partsFor)]
pub fn parts_for_address(address: &str) -> Vec<String> {
    let course = &Course::built_in_lazily();
    let route = link::find(address).map(|_| Route::Sandbox).or(Route::parse(address, course));
    let parts = parts_for(route.unwrap_or(Route::Home), course);
    parts.iter().map(|part| <&str>::from(part).into()).collect()
}

#[wasm_bindgen]
pub struct Handle(eframe::WebRunner);

fn json(value: &impl Serialize) -> Result<JsValue, JsValue> {
    js_sys::JSON::parse(&serde_json::to_string(value).map_err(JsError::from)?)
}

#[wasm_bindgen]
impl Handle {
    pub async fn start(
        canvas: web_sys::HtmlCanvasElement,
        webgpu: bool,
        asked_locale: Option<String>,
        browser_locale: String,
        present: bool,
        embed: bool,
        address: String,
    ) -> Result<Handle, JsValue> {
        let mut setup = WgpuSetupCreateNew::without_display_handle();
        setup.instance_descriptor.backends =
            if webgpu { wgpu::Backends::BROWSER_WEBGPU } else { wgpu::Backends::GL };
        // Dithering would change the very colours that the app is about.
        let mut options = eframe::WebOptions { dithering: false, ..Default::default() };
        options.wgpu_options.wgpu_setup = super::with_our_device(setup);
        let mode = match (present, embed) {
            (true, _) => Mode::Present,
            (false, true) => Mode::Embed,
            (false, false) => Mode::Normal,
        };
        let asked = asked_locale.as_deref().map(Lang::from_locale);
        keeping::prepare_launch(asked, Lang::from_locale(&browser_locale), mode, embed).await;
        let mirrored = canvas.clone();
        let create = move |context: &eframe::CreationContext<'_>| {
            let graphics =
                context.wgpu_render_state.as_ref().ok_or("eframe started without wgpu")?;
            let ctx = context.egui_ctx.clone();
            let mut launch = keeping::take_launch().ok_or("the app has started already")?;
            // To pass through the first screen would read a lesson that has not been fetched.
            let route = Route::parse(&address, &launch.library.course);
            let step =
                route.and_then(Route::step).filter(|_| course_switch::read().is(&launch.library));
            launch.route = step.map_or(launch.route, Route::Step);
            let app = App::new(&ctx, graphics, launch);
            let loss = Loss::watch(&ctx, &graphics.device);
            let mut page = WebApp {
                shown: None,
                shown_course: Wanted::Ours,
                mirror: mirror::Mirror::new(&ctx, &mirrored),
                app,
                ctx,
                loss,
                is_webgpu: webgpu,
                document: Default::default(),
                tab: Default::default(),
            };
            page.open(&address);
            Ok(Box::new(page) as Box<dyn eframe::App>)
        };
        eframe::WebLogger::init(log::LevelFilter::Warn).ok();
        let runner = eframe::WebRunner::new();
        runner.start(canvas, options, Box::new(create)).await?;
        Ok(Self(runner))
    }

    fn page(&self) -> Result<std::cell::RefMut<'_, WebApp>, JsError> {
        self.0.app_mut().ok_or_else(|| JsError::new("whypixel has stopped"))
    }

    /// Words an error in the page's language.
    fn or_refuse<T>(&self, result: Result<T, Text>) -> Result<T, JsError> {
        let lang = self.page()?.app.session().lang;
        result.map_err(|error| JsError::new(&error.word(lang)))
    }

    /// False if there is nothing at that address.
    pub fn open(&self, address: &str) -> Result<bool, JsError> {
        Ok(self.page()?.open(address))
    }

    /// Whether a course is being fetched or read. A hidden tab draws no frames, so this also takes
    /// in one that has arrived.
    pub fn loads_course(&self) -> Result<bool, JsError> {
        let page = &mut *self.page()?;
        let is_loading = page.app.receive_course(&page.ctx);
        page.sync_address();
        Ok(is_loading)
    }

    /// Puts the address of the page on show back, since the one that was asked for could not be fetched.
    pub fn stay(&self) -> Result<(), JsError> {
        let mut page = self.page()?;
        page.app.complain(Late::NotFetched);
        page.shown = Some(String::new());
        page.ctx.request_repaint();
        Ok(())
    }

    /// Takes a JSON object of names and texts. Gives the diagnostics, as `check` does.
    pub fn load(&self, files: &str) -> Result<JsValue, JsValue> {
        let texts: BTreeMap<String, String> = serde_json::from_str(files).map_err(JsError::from)?;
        let mut page = self.page()?;
        let mut files = Files::default();
        texts.iter().for_each(|(name, text)| files.insert(FilePath::new(name), text));
        let rank = |path: &FilePath| (path.name() != "scene.toml", !path.has_extension("toml"));
        let scene = texts
            .keys()
            .map(|name| FilePath::new(name))
            .filter(|path| matches!(FileKind::of(path), Some(FileKind::Scene | FileKind::Shader)))
            .min_by_key(rank);
        let lang = page.app.session().lang;
        let scene = scene.ok_or_else(|| JsError::new(&Web::NothingToLoad.word(lang)))?;
        let built = page.app.viewer().renderer().build(&files, &scene, crate::frame::DEFAULT_SIZE);
        page.app.open_in_sandbox(Document::new(files, scene));
        page.sync_address();
        page.ctx.request_repaint();
        json(&report::diagnostics(&built.diagnostics, lang))
    }

    /// With `expect`, it also searches for remedies.
    pub async fn explain(
        &self,
        x: u32,
        y: u32,
        size: Option<String>,
        expect: Option<String>,
    ) -> Result<JsValue, JsValue> {
        let subject = Subject::of(&self.page()?.app, size);
        let subject = self.or_refuse(subject)?;
        json(&self.or_refuse(subject.explain(Pixel { x, y }, expect).await)?)
    }

    pub async fn diagnose(&self, size: Option<String>) -> Result<JsValue, JsValue> {
        let subject = Subject::of(&self.page()?.app, size);
        let subject = self.or_refuse(subject)?;
        json(&self.or_refuse(subject.diagnose().await)?)
    }

    /// For this project's own tests.
    pub fn skip_surveys(&self) -> Result<(), JsError> {
        self.page()?.app.skip_surveys(true);
        Ok(())
    }

    /// Whether the first picture has been drawn, or is known to be impossible.
    pub fn started(&self) -> Result<bool, JsError> {
        Ok(self.page()?.ctx.cumulative_frame_nr() > 0)
    }

    /// What is on screen, or null while something is being measured.
    pub fn widgets(&self) -> Result<JsValue, JsValue> {
        let page = self.page()?;
        json(&page.mirror.widgets().filter(|_| !page.app.is_busy()))
    }
}
