//! The gap between an editor's column and the scene, which can be pulled to the right.

use eframe::egui::{CursorIcon, Id, Rect, Sense, Ui, vec2};

use crate::ui::session::Session;
use crate::ui::widgets::adjust::{self, Reading};
use crate::ui::widgets::theme::{GRID, palette};
use crate::ui::widgets::{self, MARGIN, inputs};
use crate::work::text::sandbox::Words;

const NARROWEST_SCENE: f32 = 40.0 * GRID;
const STEP: f32 = 4.0 * GRID;

#[derive(Default)]
pub struct Divider {
    /// How much wider than usual the column has been pulled.
    widened: f32,
}

impl Divider {
    /// Moves the edges of `column` and `scene`. A panel has its scroll bar in the gap, so only the
    /// editor has the grip.
    pub fn show(
        &mut self,
        ui: &Ui,
        session: &Session,
        has_grip: bool,
        column: &mut Rect,
        scene: &mut Rect,
    ) {
        let usual = column.width().round();
        let most = (scene.width() - NARROWEST_SCENE).max(0.0).round();
        let widened = self.widened.clamp(0.0, most).round();
        column.max.x += widened;
        scene.min.x += widened;
        if !has_grip {
            return;
        }
        let grip = Rect::from_center_size(
            column.right_center() + vec2(MARGIN / 2.0 + 2.0, 0.0),
            vec2(GRID, 8.0 * GRID),
        );
        let response = ui
            .interact(grip, Id::unique("widen"), Sense::drag())
            .on_hover_and_drag_cursor(CursorIcon::ResizeColumn);
        let name = &session.say(Words::Widen);
        let reading = Reading {
            name,
            value: usual + widened,
            ends: [usual, usual + most],
            step: STEP,
            text: None,
        };
        let set = reading.slider(ui, &response).map(|width| width - usual);
        widgets::focus_ring(ui, &response);
        let color = if response.hovered() || response.dragged() {
            palette(ui).accent
        } else {
            palette(ui).line
        };
        ui.painter().rect_filled(grip.shrink2(vec2(2.0, 2.0 * GRID)), 2.0, color);
        let dragged = inputs::drag(ui, &response, widened).map(|(start, moved)| start + moved.x);
        let stepped = adjust::arrows(ui, &response).map(|presses| widened + presses * STEP);
        if let Some(wanted) = dragged.or(set).or(stepped) {
            self.widened = wanted;
            ui.ctx().request_repaint();
        }
    }
}
