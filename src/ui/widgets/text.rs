//! Single lines of text, to read or to type in.

use std::sync::Arc;

use eframe::egui::text::{CCursorRange, LayoutJob, TextWrapping};
use eframe::egui::{self, Align2, Color32, Galley, Id, Pos2, Rect, Response, Role, Ui, vec2};

use super::{access, region, well};
use crate::ui::widgets::icon::Icon;
use crate::ui::widgets::theme::{self, GRID, Type, palette};

pub fn galley(ui: &Ui, text: &str, style: Type) -> Arc<Galley> {
    ui.painter().layout_no_wrap(text.to_owned(), style.font(), Color32::PLACEHOLDER)
}

/// One line of text, cut short with an ellipsis if it is wider than `width`.
pub fn line(
    ui: &Ui,
    (anchor, at): (Align2, Pos2),
    text: &str,
    style: Type,
    color: Color32,
    width: f32,
) -> Rect {
    let mut job = LayoutJob::simple_singleline(text.to_owned(), style.font(), color);
    job.wrap = TextWrapping::truncate_at_width(width.max(0.0));
    let galley = ui.painter().layout_job(job);
    let rect = anchor.anchor_size(at, galley.size());
    ui.painter().galley(rect.min, galley, color);
    rect
}

/// A [`line()`] that a screen reader can find.
pub fn label(
    ui: &Ui,
    at: (Align2, Pos2),
    text: &str,
    style: Type,
    color: Color32,
    width: f32,
) -> Rect {
    let rect = line(ui, at, text, style, color, width);
    describe(ui, rect, text);
    rect
}

/// Gives painted text a place in the accessibility tree.
pub fn describe(ui: &Ui, rect: Rect, text: &str) {
    if !text.is_empty() {
        access::painted(ui, rect, Role::Label, text);
    }
}

/// A [`line()`] that is a heading. `level` counts from 1.
pub fn heading_line(
    ui: &Ui,
    at: (Align2, Pos2),
    (level, text): (usize, &str),
    style: Type,
    color: Color32,
    width: f32,
) -> Rect {
    let rect = line(ui, at, text, style, color, width);
    access::heading(ui, ui.auto_id_with(("heading", level)), rect, level, text);
    rect
}

/// Selects a field's text, so that what is typed next replaces it.
pub fn select_all(ui: &Ui, id: Id, text: &str) {
    let mut state = egui::TextEdit::load_state(ui, id).unwrap_or_default();
    state.cursor.set_char_range(Some(CCursorRange::select_all_str(text)));
    state.store(ui, id);
}

/// One line of text to type in.
pub fn text_field(ui: &mut Ui, rect: Rect, id: Id, name: &str, text: &mut String) -> Response {
    well(ui, rect, ui.rect_contains_pointer(rect) || ui.memory(|memory| memory.has_focus(id)));
    let inner = rect.shrink2(vec2(0.75 * GRID, 0.0));
    let field = egui::TextEdit::singleline(text)
        .id(id)
        .font(theme::CODE.font())
        .frame(egui::Frame::NONE)
        .align(Align2::LEFT_CENTER)
        .min_size(inner.size())
        .desired_width(inner.width());
    let response = region(ui, inner, name).add(field);
    ui.ctx().accesskit_node_builder(id, |node| node.set_label(name));
    response
}

/// A field that narrows the list under it. Its name stands in it while it is empty.
pub fn search_field(ui: &mut Ui, rect: Rect, id: Id, name: &str, query: &mut String) -> Response {
    let muted = palette(ui).muted;
    well(ui, rect, ui.rect_contains_pointer(rect) || ui.memory(|memory| memory.has_focus(id)));
    Icon::Search.paint(ui.painter(), rect.left_center() + vec2(1.75 * GRID, 0.0), 13.0, muted);
    let inner = rect.shrink2(vec2(GRID, 0.0)).with_min_x(rect.left() + 3.5 * GRID);
    let field = egui::TextEdit::singleline(query)
        .id(id)
        .font(theme::BODY.font())
        .hint_text(egui::RichText::new(name).color(muted))
        .frame(egui::Frame::NONE)
        .align(Align2::LEFT_CENTER)
        .min_size(inner.size())
        .desired_width(inner.width());
    let response = region(ui, inner, name).add(field);
    ui.ctx().accesskit_node_builder(id, |node| node.set_label(name));
    response
}

/// Whether a text has each word of a query, in any case.
pub fn has_words(text: &str, query: &str) -> bool {
    query.split_whitespace().all(|word| text.to_lowercase().contains(&word.to_lowercase()))
}
