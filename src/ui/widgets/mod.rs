//! The app's own buttons, controls and cards. Each has an accessible name and takes the keyboard.

pub mod access;
pub mod adjust;
mod button;
mod choice;
pub mod code;
pub mod color_field;
pub mod colors;
pub mod flow;
pub mod fonts;
pub mod icon;
pub mod inputs;
pub mod menu;
pub mod notes;
mod paint;
mod scroll;
mod segmented;
pub mod selection;
mod space;
mod text;
pub mod theme;
pub mod touch;

pub use button::{Button, Look, way_on};
pub use choice::{Lead, choice, fold};
use eframe::egui::{CursorIcon, Id, Rect, Response, Sense, Stroke, StrokeKind, Ui, WidgetInfo};
pub use paint::{WHOLE, flash, image, numbered_mark, swatch, well};
pub use scroll::{is_near_view, reveal_once, rows_in_view, scroll_with_arrows, scrolling};
pub use segmented::Segmented;
pub use space::{
    MARGIN, card, cut_bottom, cut_top, is_stacked, measured_height, measuring, note_height, region,
    row, toolbar, wide,
};
pub use text::{
    describe, galley, has_words, heading_line, label, line, search_field, select_all, text_field,
};
use theme::{RADIUS, palette};

/// Makes a rectangle clickable, with a hand cursor and a ring when it has the keyboard.
pub fn clickable(ui: &Ui, rect: Rect, id: Id, info: impl Fn() -> WidgetInfo) -> Response {
    let response = ui.interact(rect, id, Sense::click()).on_hover_cursor(CursorIcon::PointingHand);
    response.widget_info(info);
    focus_ring(ui, &response);
    response
}

pub fn focus_ring(ui: &Ui, response: &Response) {
    if access::is_keyboard_on(ui, response.id) {
        ui.painter().rect_stroke(
            response.rect.expand(1.0),
            RADIUS,
            Stroke::new(2.0, palette(ui).accent),
            StrokeKind::Outside,
        );
    }
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
}
