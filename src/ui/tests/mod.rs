//! The desktop app under egui_kittest, on a real device.

mod access;
mod cameras;
mod comparing;
mod contact_sheet;
mod course_map;
mod courses;
mod experiments;
mod figures;
mod finding;
mod flat;
mod gestures;
mod guide;
mod importing;
mod layouts;
mod legibility;
mod lessons;
mod names;
mod order;
mod pages;
mod pins;
mod playback;
mod project_line;
mod reads;
mod sandbox;
mod sandbox_scene;
mod saving;
mod stand_in;
mod tools;

use std::time::{Duration, Instant};

use eframe::egui::accesskit::Role;
use eframe::egui::{self, Pos2, Rect};
use eframe::egui_wgpu::WgpuSetup;
use egui_kittest::kittest::{NodeT, Queryable};
use egui_kittest::{Harness, Node};

use crate::base::text::Lang;
use crate::course::route::Route;
use crate::ui::documents::Library;
use crate::ui::host::desktop;
use crate::ui::session::{Action, DocumentAction};
use crate::ui::shell::{App, Launch, summary};
use crate::ui::viewer::{Orbit, ViewerAction};
use crate::work::document::Document;
use crate::work::opening::Opening;
use crate::work::store::Store;

/// Far more frames than any read-back takes, since each frame here waits for the GPU.
const MOST_FRAMES: usize = 2000;

/// Our own course, with a store that keeps nothing.
fn built_in(lang: Lang) -> Launch {
    Launch::new(lang, Library::built_in(), Store::in_memory())
}

struct Window(Harness<'static, desktop::Window>);

impl Window {
    fn new(size: [f32; 2], scale: f32) -> Self {
        Self::launch(size, scale, built_in(Lang::En), None)
    }

    fn launch(size: [f32; 2], scale: f32, launch: Launch, opening: Option<&Opening>) -> Self {
        let WgpuSetup::CreateNew(setup) = egui_kittest::wgpu::default_wgpu_setup() else {
            panic!("kittest makes its own device")
        };
        let builder = Harness::builder()
            .with_size(size)
            .with_pixels_per_point(scale)
            .with_theme(egui::Theme::Light);
        let builder = builder
            .with_step_dt(1.0 / 60.0)
            .with_render_cursor(false)
            .wgpu_setup(crate::ui::host::with_our_device(setup));
        let mut window = Self(builder.build_eframe(|context| {
            let graphics = context.wgpu_render_state.as_ref().unwrap();
            desktop::Window::new(&context.egui_ctx, graphics, launch, opening)
        }));
        window.perform(Action::PauseSway(true)).app().skip_surveys(true);
        window
    }

    fn app(&mut self) -> &mut App {
        &mut self.0.state_mut().app
    }

    /// Carries an action out at once, and runs no frame.
    fn perform(&mut self, action: impl Into<Action>) -> &mut Self {
        let ctx = self.0.ctx.clone();
        self.app().perform(&ctx, action.into());
        self
    }

    fn move_camera(&mut self, change: impl FnOnce(&mut Orbit)) -> &mut Self {
        let mut orbit = self.app().viewer().orbit();
        change(&mut orbit);
        self.perform(ViewerAction::MoveCamera(orbit))
    }

    fn show_buffer(&mut self, name: &str) -> &mut Self {
        self.perform(ViewerAction::ShowBuffer(name.parse().unwrap()))
    }

    /// Opens the sandbox on a scene, with the middle of its picture pinned.
    fn with_scene(text: &str) -> Self {
        let mut window = Self::new([1366.0, 1400.0], 0.25);
        let scene = window.open("sandbox").document().scene.clone();
        window.perform(DocumentAction::Write(scene, text.into())).settle();
        window.click_at(window.find("Scene.").center());
        window
    }

    fn document(&self) -> &Document {
        let app = &self.0.state().app;
        app.documents().of(app.route())
    }

    fn open_question(&self) -> Option<usize> {
        let app = &self.0.state().app;
        app.documents().open_question(app.route())
    }

    fn address(&self) -> String {
        summary::address(&self.0.state().app)
    }

    fn title(&self) -> String {
        summary::title(&self.0.state().app)
    }

    fn announcement(&self) -> Option<String> {
        summary::announcement(&self.0.state().app)
    }

    fn open(&mut self, address: &str) -> &mut Self {
        let route = Route::parse(address, self.app().documents().course()).unwrap();
        self.app().go(route);
        self.settle()
    }

    /// Runs frames until nothing is being measured.
    fn settle(&mut self) -> &mut Self {
        let mut calm = 0;
        for _ in 0..MOST_FRAMES {
            self.0.step();
            self.await_import();
            let app = self.app();
            app.viewer().renderer().device().poll(wgpu::PollType::wait_indefinitely()).unwrap();
            calm = if app.is_busy() { 0 } else { calm + 1 };
            if calm == 3 {
                assert_eq!((app.viewer().failure(), app.picking().failure()), (None, None));
                return self;
            }
        }
        panic!("the app never came to rest");
    }

    /// An import has a thread of its own, and so takes time and not frames.
    fn await_import(&mut self) {
        let start = Instant::now();
        while self.app().is_importing() {
            assert!(start.elapsed() < Duration::from_secs(300), "the import never ended");
            std::thread::sleep(Duration::from_millis(20));
            self.0.step();
        }
    }

    fn all(&self) -> Vec<(Role, String, Rect)> {
        let describe = |node: Node| {
            let about = node.accesskit_node();
            let label = about.label().or(about.value())?;
            about.bounding_box()?;
            let is_in_sentence = about.parent().is_some_and(|it| it.role() == Role::Paragraph);
            // Each text is listed once and whole, and a list or a landmark only by its contents.
            let (role, label) = match about.role() {
                Role::Label if is_in_sentence => return None,
                Role::Label | Role::Paragraph | Role::Heading | Role::Image | Role::Group => {
                    (Role::Label, label)
                }
                role if about.has_role_description() => (role, format!("Term: {label}")),
                role @ (Role::Canvas | Role::TextRun | Role::ProgressIndicator) => (role, label),
                role => (egui::accessibility::is_input(role).then_some(role)?, label),
            };
            Some((role, label, node.rect()))
        };
        self.0.query_all_by(|_| true).filter_map(describe).collect()
    }

    fn text(&self) -> String {
        self.all().into_iter().map(|(_, label, _)| label + "\n").collect()
    }

    /// The first thing that can be used, and whose label starts like this.
    fn find(&self, start: &str) -> Rect {
        let found = self
            .all()
            .into_iter()
            .find(|(role, label, _)| *role != Role::Label && label.starts_with(start));
        found.unwrap_or_else(|| panic!("nothing is labelled {start} among:\n{}", self.text())).2
    }

    /// The first thing of any kind whose label starts like this.
    fn place_of(&self, start: &str) -> Rect {
        let found = self.all().into_iter().find(|(_, label, _)| label.starts_with(start));
        found.unwrap_or_else(|| panic!("nothing is labelled {start} among:\n{}", self.text())).2
    }

    fn says(&self, words: &str) -> bool {
        self.text().contains(words)
    }

    fn resize(&mut self, size: [f32; 2]) -> &mut Self {
        self.0.set_size(size.into());
        self.settle()
    }

    fn point_at(&mut self, at: Pos2) -> &mut Self {
        self.0.hover_at(at);
        self.settle()
    }

    fn drag_through(&mut self, from: Pos2, to: Pos2) -> &mut Self {
        self.button(from, true);
        for part in [0.3, 0.6, 1.0] {
            self.0.hover_at(from.lerp(to, part));
            self.0.step();
        }
        self.button(to, false);
        self.settle()
    }

    fn button(&mut self, at: Pos2, pressed: bool) {
        self.0.event(egui::Event::PointerMoved(at));
        self.0.event(egui::Event::PointerButton {
            pos: at,
            button: egui::PointerButton::Primary,
            pressed,
            modifiers: Default::default(),
        });
        self.0.step();
    }

    /// As a hand does it: a frame is drawn while the button is down.
    fn click_at(&mut self, at: Pos2) -> &mut Self {
        self.button(at, true);
        self.0.step();
        self.button(at, false);
        self.0.event(egui::Event::PointerGone);
        self.settle()
    }

    fn click(&mut self, start: &str) -> &mut Self {
        // Whatever is scrolling comes to rest first.
        self.0.run_steps(30);
        self.click_at(self.find(start).center())
    }

    fn press(&mut self, key: egui::Key) -> &mut Self {
        self.0.key_press(key);
        self.settle()
    }

    /// The pixel that the inspector is about.
    fn inspected(&mut self) -> [u32; 2] {
        let pixel = self.app().picking().inspected().unwrap().inspection.history.pixel;
        [pixel.x, pixel.y]
    }

    /// What the screen shows at a pixel of the scene.
    fn shown_at(&mut self, [x, y]: [u32; 2]) -> [u8; 4] {
        let corner = self.find("Scene.").min * self.0.ctx.pixels_per_point();
        self.0
            .render()
            .unwrap()
            .get_pixel(corner.x.round() as u32 + x, corner.y.round() as u32 + y)
            .0
    }
}
