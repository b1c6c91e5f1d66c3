//! Sends egui's accessibility tree to `web/mirror.js`, which keeps an element for each node, and
//! hands egui what was done to those elements.

mod changes;
mod requests;

use std::rc::Rc;

pub use changes::Widget;
use changes::{Changes, Tree};
use eframe::egui::accesskit::TreeUpdate;
use eframe::egui::{self, RawInput};
use wasm_bindgen::prelude::*;

use crate::ui::shell::{App, summary};

#[wasm_bindgen]
extern "C" {
    type PageMirror;

    #[wasm_bindgen(js_name = whypixelMirror)]
    fn attach(canvas: &web_sys::HtmlCanvasElement, wake: JsValue) -> PageMirror;

    /// The requests for the next frame as JSON, if any are waiting.
    #[wasm_bindgen(method)]
    fn take(this: &PageMirror) -> Option<String>;

    #[wasm_bindgen(method)]
    fn show(this: &PageMirror, changes: &str);
}

/// What an input sets going, such as a pixel's history, has arrived after both of these.
const SETTLING_SECONDS: f64 = 0.5;
const SETTLING_FRAMES: u64 = 10;

pub struct Mirror {
    page: PageMirror,
    latest: Rc<Tree>,
    /// The tree that the page has.
    shown: Rc<Tree>,
    /// The latest frame took requests. The page waits to hear what came of them, even if nothing did.
    owes_reply: bool,
    /// The time and the number of the last frame in which there was more than animation.
    last_stir: (f64, u64),
}

impl Mirror {
    pub fn new(ctx: &egui::Context, canvas: &web_sys::HtmlCanvasElement) -> Self {
        ctx.enable_accesskit();
        let ctx = ctx.clone();
        let wake = Closure::<dyn Fn()>::new(move || ctx.request_repaint());
        Self {
            page: attach(canvas, wake.into_js_value()),
            latest: Rc::default(),
            shown: Rc::default(),
            owes_reply: false,
            last_stir: (0.0, 0),
        }
    }

    pub fn add_requests(&mut self, ctx: &egui::Context, input: &mut RawInput) {
        let taken = self.page.take();
        self.owes_reply = taken.is_some();
        if let Some(json) = taken {
            // The frame after the last request shows what the app has made of it.
            ctx.request_repaint();
            requests::add_events(ctx, &json, &mut input.events);
        }
    }

    pub fn follow(&mut self, ctx: &egui::Context, app: &App, update: TreeUpdate) {
        self.latest = Rc::new(Tree::new(ctx, update, summary::address(app)));
        if self.is_only_moving(ctx, app) {
            return;
        }
        let changes = Changes::between(&self.shown, &self.latest);
        if self.owes_reply || changes.matter() {
            self.page.show(&serde_json::to_string(&changes).unwrap_or_default());
        }
        self.shown = self.latest.clone();
    }

    /// A swaying camera or a drag moves labels and changes numbers in every frame. A screen reader
    /// would lose its place in those, so the page keeps what it has until something else happens.
    fn is_only_moving(&mut self, ctx: &egui::Context, app: &App) -> bool {
        let (time, has_input, is_dragging) = ctx.input(|input| {
            let pointer = &input.pointer;
            (
                input.time,
                !input.events.is_empty(),
                pointer.is_decidedly_dragging() && pointer.any_down(),
            )
        });
        let frame = ctx.cumulative_frame_nr();
        let has_news = self.owes_reply || self.latest.has_news_since(&self.shown);
        if has_news || has_input || app.is_busy() {
            self.last_stir = (time, frame);
        }
        let (then, then_frame) = self.last_stir;
        let has_settled = time > then + SETTLING_SECONDS && frame > then_frame + SETTLING_FRAMES;
        (is_dragging && !self.owes_reply) || (has_settled && app.viewer().is_animated())
    }

    /// `None` before the first frame, and while requests are being worked through.
    pub fn widgets(&self) -> Option<Vec<Widget<'_>>> {
        Some(self.latest.widgets()).filter(|widgets| !widgets.is_empty() && !self.owes_reply)
    }
}
