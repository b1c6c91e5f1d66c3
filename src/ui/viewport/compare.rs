//! A frozen picture against the live one: wiped across it, or as their difference.

use eframe::egui::{Align2, CursorIcon, Id, Pos2, Rect, Sense, Stroke, Ui, pos2, vec2};

use crate::ui::session::Session;
use crate::ui::text::access::Spoken;
use crate::ui::text::app::Compare;
use crate::ui::viewer::{Comparison, Image, Viewer, ViewerAction};
use crate::ui::widgets::adjust::{self, Reading};
use crate::ui::widgets::icon::Icon;
use crate::ui::widgets::theme::{self, GRID, ON_OVERLAY, OVERLAY};
use crate::ui::widgets::{self, Segmented, WHOLE};

const WIPE_STEP: f32 = 0.05;

/// Paints over the live picture, which lies in `picture` and is cut off at `view`.
pub fn paint(ui: &Ui, viewer: &Viewer, live: Image, picture: Rect, view: Rect) -> Option<()> {
    let comparison = viewer.comparison()?;
    let edge = view.left() + comparison.edge * view.width();
    let (texture, shown) = match comparison.shows_difference {
        true => (viewer.difference(live)?, view),
        false => (viewer.frozen_image(live)?, view.with_max_x(edge)),
    };
    widgets::image(
        &ui.painter().with_clip_rect(shown),
        picture,
        theme::RADIUS,
        texture.smooth,
        WHOLE,
    );
    Some(())
}

/// The wipe's handle, and in `room` the switch between the two ways. Gives the areas that they
/// cover, and leaves in `room` what is below the switch.
pub fn controls(
    ui: &Ui,
    session: &mut Session,
    viewer: &Viewer,
    live: Image,
    room: &mut Rect,
) -> Vec<Rect> {
    let Some(comparison) = viewer.comparison() else { return Vec::new() };
    if viewer.frozen_image(live).is_none() {
        return vec![tag_atop(ui, room, &session.say(Compare::NotInFrozen))];
    }
    let mut wanted = comparison;
    let mut taken = Vec::new();
    if !comparison.shows_difference {
        wanted.edge = wipe_handle(ui, session, ui.max_rect(), comparison.edge);
        taken.push(paint_wipe(ui, session, comparison));
    }
    let labels = [Compare::Wipe, Compare::Difference].map(|label| session.say(label));
    let switch = Segmented::new(ui, &labels, room.width());
    let chosen = Some(comparison.shows_difference.into());
    if let Some(chosen) =
        switch.show(ui, room.min, Id::unique("compare"), &session.say(Spoken::Comparison), chosen)
    {
        wanted.shows_difference = chosen == 1;
    }
    taken.push(Rect::from_min_size(room.min, switch.size()));
    room.min.y += switch.size().y + GRID / 2.0;
    if comparison.shows_difference {
        taken.push(tag_atop(ui, room, &session.say(Compare::Amplified)));
    }
    if wanted != comparison {
        session.act(ViewerAction::Compare(wanted));
    }
    taken
}

/// Paints the wipe's edge. Gives the area of its knob and of the names beside it.
fn paint_wipe(ui: &Ui, session: &Session, comparison: Comparison) -> Rect {
    let view = ui.max_rect();
    let x = view.left() + comparison.edge * view.width();
    let knob = pos2(x, view.top() + 0.7 * view.height());
    let gap = vec2(2.5 * GRID, 0.0);
    ui.painter().vline(x, view.y_range(), Stroke::new(2.0, ON_OVERLAY));
    ui.painter().circle(knob, 13.0, OVERLAY, Stroke::new(2.0, ON_OVERLAY));
    Icon::Code.paint(ui.painter(), knob, 14.0, ON_OVERLAY);
    let name = |at, words| tag(ui, at, &session.say(words), f32::INFINITY);
    name((Align2::RIGHT_CENTER, knob - gap), Compare::Frozen)
        .union(name((Align2::LEFT_CENTER, knob + gap), Compare::Live))
}

/// Lets the wipe's edge be dragged. Gives its new place, as a share of the width.
fn wipe_handle(ui: &Ui, session: &Session, view: Rect, edge: f32) -> f32 {
    let x = view.left() + edge * view.width();
    let response = ui
        .interact(
            Rect::from_x_y_ranges(x - GRID..=x + GRID, view.y_range()),
            Id::unique("wipe"),
            Sense::drag(),
        )
        .on_hover_cursor(CursorIcon::ResizeHorizontal);
    let name = &session.say(Compare::WipeHandle);
    let text = Some(format!("{:.0}%", 100.0 * edge));
    let reading = Reading { name, value: edge, ends: [0.0, 1.0], step: WIPE_STEP, text };
    let edge = reading.slider(ui, &response).unwrap_or(edge);
    widgets::focus_ring(ui, &response);
    let presses = adjust::arrows(ui, &response).unwrap_or(0.0);
    (edge + response.drag_delta().x / view.width() + presses * WIPE_STEP).clamp(0.0, 1.0)
}

/// Words on a plate over the scene, wrapped to `width`.
pub fn tag(ui: &Ui, (anchor, at): (Align2, Pos2), text: &str, width: f32) -> Rect {
    let padding = vec2(0.75 * GRID, 4.0);
    let galley =
        ui.painter().layout(text.into(), theme::SMALL.font(), ON_OVERLAY, width - 2.0 * padding.x);
    let rect = anchor.anchor_size(at, galley.size() + 2.0 * padding);
    ui.painter().rect_filled(rect, theme::SMALL_RADIUS, OVERLAY);
    ui.painter().galley(rect.min + padding, galley, ON_OVERLAY);
    widgets::describe(ui, rect, text);
    rect
}

/// A tag in the top left corner of `room`, which is left with what is below it.
pub fn tag_atop(ui: &Ui, room: &mut Rect, text: &str) -> Rect {
    let rect = tag(ui, (Align2::LEFT_TOP, room.min), text, room.width());
    room.min.y = rect.bottom() + GRID / 2.0;
    rect
}

#[cfg(test)]
mod tests {
    use eframe::egui::{Context, Event, Key, Modifiers, RawInput};

    use super::*;

    #[test]
    fn the_wipe_keeps_the_keyboard_while_arrows_move_it() {
        let ctx = Context::default();
        let session = Session::default();
        let mut edge = 0.5;
        let view = Rect::from_min_size(pos2(0.0, 0.0), vec2(200.0, 100.0));
        let mut frame = |events| {
            let output = ctx.run_ui(RawInput { events, ..Default::default() }, |ui| {
                edge = wipe_handle(ui, &session, view, edge);
                ui.interact(view.translate(vec2(300.0, 0.0)), Id::unique("beside"), Sense::click());
            });
            output.drop_without_applying_deltas();
        };
        let right = |pressed| Event::Key {
            key: Key::ArrowRight,
            physical_key: None,
            pressed,
            repeat: false,
            modifiers: Modifiers::NONE,
        };
        frame(Vec::new());
        ctx.memory_mut(|memory| memory.request_focus(Id::unique("wipe")));
        for _ in 0..3 {
            // egui lets a widget claim the arrows from its second frame with the keyboard.
            frame(Vec::new());
            frame(Vec::new());
            frame(vec![right(true), right(false)]);
        }
        assert!((edge - (0.5 + 3.0 * 0.05)).abs() < 1e-6, "{edge}");
    }
}
