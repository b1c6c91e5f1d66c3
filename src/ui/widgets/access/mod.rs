//! What a screen reader is told beyond each widget's name, and where the keyboard goes.
//!
//! Widgets are laid out in whatever order layout needs. [`Run`] groups and reorders their nodes,
//! `outline` tidies the tree at the end of the frame, and `keyboard` takes Tab through it in that order.

mod keyboard;
mod outline;
mod run;

use eframe::egui::accesskit::{Action, AriaCurrent, HasPopup, Node};
use eframe::egui::{Context, Id, Pos2, Rect, Response, Role, Sense, Ui, UiKind, Vec2};
pub use keyboard::{
    begin_page, focused_control, install, is_keyboard_in_use, is_keyboard_on, send_keyboard,
    title_id,
};
pub use run::Run;

/// Changes the node of a widget that is on show.
pub fn amend(ctx: &Context, id: Id, change: impl FnOnce(&mut Node)) {
    if ctx.has_accesskit_node(id) {
        ctx.accesskit_node_builder(id, change);
    }
}

/// Says what all the contents of `ui` are. An empty name is none.
pub fn set_role(ui: &Ui, role: Role, name: &str) {
    amend(ui, ui.unique_id(), |node| name_as(node, role, name));
}

/// A label has its words as its value, and all else as its name.
fn name_as(node: &mut Node, role: Role, name: &str) {
    node.set_role(role);
    match role {
        _ if name.is_empty() => {}
        Role::Label | Role::Paragraph => node.set_value(name),
        _ => node.set_label(name),
    }
}

/// Gives something that is only painted a node. Its id stays while its words or its place change.
pub fn painted(ui: &Ui, rect: Rect, role: Role, name: &str) -> Id {
    let mut id = ui.auto_id_with("painted");
    while ui.has_accesskit_node(id) {
        id = id.with("next");
    }
    node(ui, id, rect, Sense::hover(), role, name);
    id
}

/// Says what a tick or a cross means, ahead of the words that it stands beside.
pub fn mark(ui: &Ui, centre: Pos2, meaning: &str, words: Run) {
    let mark = Run::start(ui);
    painted(ui, Rect::from_center_size(centre, Vec2::splat(14.0)), Role::Image, meaning);
    mark.put_before(ui, words);
}

/// A node that takes no input. If `sense` is focusable, the keyboard can be sent to rest on it,
/// though Tab passes it by.
pub fn node(ui: &Ui, id: Id, rect: Rect, sense: Sense, role: Role, name: &str) -> Response {
    let response = ui.interact(rect, id, sense);
    ui.accesskit_node_builder(id, |node| {
        name_as(node, role, name);
        node.remove_action(Action::Focus);
        if rect.is_finite() {
            node.set_bounds(outline::bounds(rect));
        }
    });
    response
}

/// `level` counts from 1. The page's title is its one heading of level 1, and the keyboard starts
/// there. `id` serves for any other heading.
pub fn heading(ui: &Ui, id: Id, rect: Rect, level: usize, text: &str) -> Response {
    let title = title_id(ui);
    let (id, sense, level) = match level == 1 && !ui.has_accesskit_node(title) {
        true => (title, Sense::focusable_noninteractive(), 1),
        false => (id, Sense::hover(), level.max(2)),
    };
    let response = node(ui, id, rect, sense, Role::Heading, text);
    // AccessKit counts levels from 0.
    amend(ui, id, |node| node.set_level(level - 1));
    response
}

/// What is read after a widget's name. Backticks, which mark code, are left out.
pub fn set_description(response: &Response, text: &str) {
    amend(&response.ctx, response.id, |node| node.set_description(text.replace('`', "")));
}

/// Says that a button unfolds something, and whether that is on show.
pub fn set_expanded(response: &Response, is_expanded: bool) {
    amend(&response.ctx, response.id, |node| node.set_expanded(is_expanded));
}

/// Marks the one among its like that stands for what is on show.
pub fn set_current(response: &Response, is_current: bool) {
    if is_current {
        amend(&response.ctx, response.id, |node| node.set_aria_current(AriaCurrent::True));
    }
}

/// Makes a widget a tab, which is selected and never pressed.
pub fn set_tab(response: &Response, is_selected: bool) {
    amend(&response.ctx, response.id, |node| {
        node.set_role(Role::Tab);
        node.clear_toggled();
        node.set_selected(is_selected);
    });
}

/// Says that a button opens a menu or a dialog, and whether that is open.
pub fn set_popup(button: &Response, kind: HasPopup, is_open: bool) {
    amend(&button.ctx, button.id, |node| {
        node.set_has_popup(kind);
        node.set_expanded(is_open);
    });
}

/// Names the popup that `ui` lies in after the button that opened it.
pub fn name_popup(ui: &Ui, button: &Response, kind: HasPopup) {
    let mut name = String::new();
    amend(ui, button.id, |node| name.extend(node.label()));
    let role = if kind == HasPopup::Menu { Role::Menu } else { Role::Dialog };
    if let Some(popup) = ui.stack().iter().find(|level| level.kind() == Some(UiKind::Menu)) {
        amend(ui, popup.unique_id, |node| name_as(node, role, &name));
    }
}
