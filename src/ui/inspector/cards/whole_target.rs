//! The line of a history for a clear or a copy.

use eframe::egui::{Align2, Rect, Ui, Vec2, vec2};

use super::card::{SWATCH_MARGIN, TITLE};
use super::with_origin;
use crate::frame::{Action, CameraId, Frame};
use crate::history::text::Caption;
use crate::history::{History, Origin};
use crate::ui::session::Session;
use crate::ui::text::cameras::Cleared;
use crate::ui::widgets;
use crate::ui::widgets::colors::stored_color;
use crate::ui::widgets::flow::{self, Flow, Ink};
use crate::ui::widgets::theme::{self, GRID, palette};

const INDENT: f32 = SWATCH_MARGIN + GRID + 1.0;

pub fn show(ui: &mut Ui, session: &mut Session, frame: &Frame, history: &History, index: usize) {
    let middle = ui.cursor().min + vec2(GRID + 11.0, TITLE / 2.0);
    let color = stored_color(frame, history.target, history.entries[index].after);
    widgets::swatch(ui, Rect::from_center_size(middle, Vec2::splat(14.0)), color);
    match later_clear(frame, history, index) {
        Some(words) => by_camera(ui, session, history.frame_of(frame, index), words),
        None => plain(ui, session, frame, history, index),
    }
}

/// The words for a clear of what an earlier camera has left.
fn later_clear(frame: &Frame, history: &History, index: usize) -> Option<Cleared> {
    let event = history.event(frame, index);
    let Action::Clear(clear) = &event.action else { return None };
    let camera = frame.label_of(event.camera());
    let erases_color = index > 0 && history.cleared_by(frame, index - 1) == Some(index);
    let is_later = event.camera() != history.event(frame, 0).camera();
    is_later.then_some(match event.camera() {
        _ if erases_color => Cleared::Color { camera },
        _ if !clear.depth => Cleared::Stencil,
        CameraId::Scene(_) => Cleared::Depth { camera },
        CameraId::ScreenCanvas => Cleared::DepthAndStencil,
    })
}

/// `frame` is in focus on the camera that clears.
fn by_camera(ui: &mut Ui, session: &mut Session, frame: &Frame, words: Cleared) {
    let colors = palette(ui);
    let ink = if matches!(words, Cleared::Color { .. }) { colors.ink } else { colors.muted };
    let line = (frame.id != CameraId::ScreenCanvas).then(|| frame.scene_camera().clear_line());
    flow::indented(ui, INDENT, 0.0, |ui| {
        ui.add_space((TITLE - theme::SMALL.line) / 2.0);
        let mut flow = Flow::new(theme::SMALL);
        flow.text(ui, &(session.say(words) + " "), Ink::new(theme::SMALL.strong(), ink), None);
        let origin = session.say(line.cloned().map(Origin::Line));
        with_origin(ui, session, flow, &origin, line);
    });
}

/// One quiet line, or two if its values need the room.
fn plain(ui: &mut Ui, session: &Session, frame: &Frame, history: &History, index: usize) {
    let colors = palette(ui);
    let row = widgets::row(ui, TITLE).shrink2(vec2(GRID + 1.0, 0.0));
    let after = history.entries[index].after;
    let parts = [
        after.depth.map(|depth| format!("{} {depth}", session.say(Caption::Depth))),
        after.stencil.map(|stencil| format!("{} {stencil}", session.say(Caption::Stencil))),
    ];
    let values: Vec<_> = parts.into_iter().flatten().collect();
    let name = session.say(history.name(frame, index));
    let values = values.join(", ");
    let line = row.with_min_x(row.left() + SWATCH_MARGIN);
    let at = (Align2::LEFT_CENTER, line.left_center());
    let name = widgets::label(ui, at, &name, theme::SMALL.strong(), colors.muted, line.width());
    let beside = line.with_min_x(name.right() + GRID);
    if widgets::galley(ui, &values, theme::SMALL).size().x <= beside.width() {
        let at = (Align2::LEFT_CENTER, beside.left_center());
        widgets::label(ui, at, &values, theme::SMALL, colors.muted, beside.width());
    } else {
        ui.add_space(-ui.spacing().item_spacing.y);
        flow::indented(ui, INDENT, 0.0, |ui| {
            _ = flow::paragraph(ui, &values, theme::SMALL, colors.muted)
        });
    }
}
