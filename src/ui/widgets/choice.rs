//! Rows to press: a sentence that leads on, and a heading that unfolds.

use eframe::egui::{
    Color32, Id, Rect, Response, Role, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, vec2,
};

use super::icon::Icon;
use super::theme::{self, GRID, SMALL_RADIUS, palette};
use super::{Button, Look, access, clickable, row, swatch};

const INDENT: f32 = 3.25 * GRID;

/// What stands before a choice's words.
#[derive(Clone, Copy)]
pub enum Lead {
    Nothing,
    Dot(Color32),
    Swatch(Color32),
}

/// A button as wide as there is room for, whose words wrap.
pub fn choice(ui: &mut Ui, label: &str, lead: Lead, after: Icon) -> Response {
    let colors = palette(ui);
    let indent = if let Lead::Nothing = lead { GRID } else { INDENT };
    let width = ui.available_width() - indent - INDENT;
    let text = ui.painter().layout(label.into(), theme::SMALL.font(), colors.ink, width);
    let id = ui.next_auto_id();
    let rect = row(ui, (text.size().y + 1.25 * GRID).ceil());
    let response = clickable(ui, rect, id, || WidgetInfo::labeled(Role::Button, true, label));
    let edge = Stroke::new(1.0, if response.hovered() { colors.accent } else { colors.line });
    let painter = ui.painter();
    painter.rect(rect, SMALL_RADIUS, colors.card, edge, StrokeKind::Inside);
    let before = rect.left_center() + vec2(1.75 * GRID, 0.0);
    match lead {
        Lead::Nothing => {}
        Lead::Dot(color) => _ = painter.circle_filled(before, 5.0, color),
        Lead::Swatch(color) => swatch(ui, Rect::from_center_size(before, Vec2::splat(14.0)), color),
    }
    painter.galley(rect.left_center() + vec2(indent, -text.size().y / 2.0), text, colors.ink);
    after.paint(painter, rect.right_center() - vec2(1.5 * GRID, 0.0), 12.0, colors.muted);
    response
}

/// A quiet button that opens and closes what follows it. Tells whether that is open.
pub fn fold(ui: &mut Ui, id: Id, label: String) -> bool {
    let was_open = ui.data(|data| data.get_temp(id)).unwrap_or(false);
    let icon = if was_open { Icon::Down } else { Icon::Right };
    let button = Button::new(label, Look::Quiet).after(icon).small().show(ui);
    let is_open = was_open != button.clicked();
    access::set_expanded(&button, is_open);
    ui.data_mut(|data| data.insert_temp(id, is_open));
    is_open
}
