//! Back and forward between the pages seen, on the desktop. On the web the browser does this.

use eframe::egui::{self, Key, Modifiers, PointerButton};

use crate::ui::session::{Action, CourseAction};
use crate::ui::shell::App;
use crate::work::store::CourseId;

#[derive(Default)]
pub struct Trail {
    /// By address, since a teacher's course may be replaced by another version of itself.
    pages: Vec<(CourseId, String)>,
    now: usize,
}

impl Trail {
    /// Notes the page on show, and gives the way to the one that the mouse's side buttons or the
    /// keys ask for.
    pub fn follow(&mut self, ctx: &egui::Context, app: &App) -> Option<Action> {
        let library = app.documents().library();
        let shown = (library.id.clone(), app.route().address(&library.course));
        if self.pages.get(self.now) != Some(&shown) {
            self.pages.truncate(self.now + 1);
            self.now = self.pages.len();
            self.pages.push(shown);
        }
        // In text, these keys move the caret.
        let is_typing = ctx.text_edit_focused();
        let modifier = if ctx.os().is_mac() { Modifiers::COMMAND } else { Modifiers::ALT };
        let asked = |button, key| {
            ctx.input_mut(|input| {
                input.pointer.button_clicked(button)
                    || (!is_typing && input.consume_key(modifier, key))
            })
        };
        let wanted = if asked(PointerButton::Extra1, Key::ArrowLeft) {
            self.now.checked_sub(1)?
        } else {
            asked(PointerButton::Extra2, Key::ArrowRight).then_some(self.now + 1)?
        };
        let (course, address) = self.pages.get(wanted)?.clone();
        self.now = wanted;
        Some(CourseAction::Open(course, address).into())
    }
}
