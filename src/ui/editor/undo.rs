//! The keys and buttons of undo, and how input is told apart into its steps.

use eframe::egui::accesskit::Action;
use eframe::egui::{self, Event, Key, Modifiers, Ui};

use crate::ui::session::{DocumentAction, Session};
use crate::ui::text::editor::Editing;
use crate::ui::widgets::Button;
use crate::ui::widgets::icon::Icon;
use crate::work::document::{Document, Gesture};

/// Takes the keys before the source editor sees them. A one-line field keeps its own undo.
pub fn keys(ctx: &egui::Context, session: &mut Session, in_source: bool) {
    if ctx.text_edit_focused() && !in_source {
        return;
    }
    let pressed =
        |modifiers, key| ctx.input_mut(|input| input.count_and_consume_key(modifiers, key));
    let redos = pressed(Modifiers::COMMAND | Modifiers::SHIFT, Key::Z)
        + pressed(Modifiers::COMMAND, Key::Y);
    (0..redos).for_each(|_| session.act(DocumentAction::Redo));
    (0..pressed(Modifiers::COMMAND, Key::Z)).for_each(|_| session.act(DocumentAction::Undo));
}

pub fn gesture(ctx: &egui::Context) -> Gesture {
    let writing = ctx.text_edit_focused();
    ctx.input(|input| {
        let types = |event: &Event| match event {
            Event::Text(_) | Event::Ime(_) => writing,
            Event::Key { key: Key::Backspace | Key::Delete | Key::Enter | Key::Tab, .. } => writing,
            // These move a slider or a handle.
            Event::Key { key, .. } => {
                matches!(key, Key::ArrowLeft | Key::ArrowRight | Key::ArrowUp | Key::ArrowDown)
            }
            // A web page hands typing on in this form.
            Event::AccessKitActionRequest(request) => {
                writing && request.action == Action::ReplaceSelectedText
            }
            _ => false,
        };
        match () {
            () if input.pointer.any_pressed() => Gesture::Press,
            () if input.pointer.any_down() || input.pointer.any_released() => Gesture::Hold,
            () if input.events.iter().any(types) => Gesture::Typing { seconds: input.time },
            () => Gesture::Other,
        }
    })
}

pub fn buttons(ui: &mut Ui, session: &mut Session, document: &Document) {
    for (label, icon, possible, action) in [
        (Editing::Undo, Icon::Undo, document.can_undo(), DocumentAction::Undo),
        (Editing::Redo, Icon::Redo, document.can_redo(), DocumentAction::Redo),
    ] {
        let button = Button::icon(session.say(label), icon);
        if ui.add_enabled_ui(possible, |ui| button.show(ui)).inner.clicked() {
            session.act(action);
        }
    }
}
