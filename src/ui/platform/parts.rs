//! The parts of the program that the site fetches late. `web/split/parts.rs` says what is in each.
//!
//! Calling into a part that is not here fetches it on the spot, which holds the page. What can wait
//! asks here first. The desktop has every part.

use std::time::Duration;

use eframe::egui;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Part {
    Chinese,
    Lessons,
    Rest,
}

/// From the best to the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Presence {
    Here,
    Coming,
    /// The fetch has just failed. Asking again some seconds later starts another.
    Failed,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wait {
    Quietly,
    /// The page shows how far the fetch has come.
    WithProgress,
}

const ASK_AGAIN_AFTER: Duration = Duration::from_millis(100);

impl Part {
    /// Starts to fetch the part if it is not here, and then asks for another frame.
    pub fn ask(self, ctx: &egui::Context, wait: Wait) -> Presence {
        let presence = ask_page(self.into(), wait == Wait::WithProgress).parse();
        let presence = presence.unwrap_or(Presence::Failed);
        if presence != Presence::Here {
            ctx.request_repaint_after(ASK_AGAIN_AFTER);
        }
        presence
    }

    pub fn is_here(self, ctx: &egui::Context) -> bool {
        self.ask(ctx, Wait::Quietly) == Presence::Here
    }
}

#[cfg(not(target_arch = "wasm32"))]
fn ask_page(_: &str, _: bool) -> &'static str {
    "here"
}

#[cfg(target_arch = "wasm32")]
#[wasm_bindgen::prelude::wasm_bindgen(js_namespace = whypixelParts)]
extern "C" {
    #[wasm_bindgen(js_name = ask)]
    fn ask_page(part: &str, shows_progress: bool) -> String;
    #[wasm_bindgen(js_name = loadNow)]
    fn load_now(part: u32);
}

/// `web/split` leaves a call to this in the place of each function that it moves to a part.
#[cfg(target_arch = "wasm32")]
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn load_part(part: u32) {
    load_now(part);
}
