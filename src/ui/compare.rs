//! A frozen picture against the live one: wiped across it, or as their difference.

use std::rc::Rc;

use eframe::egui::{Align2, CursorIcon, Id, Rect, Sense, Stroke, Ui, WidgetInfo, pos2, vec2};

use super::icon::Icon;
use super::inputs;
use super::session::Session;
use super::stage::{Image, Stage};
use super::texture::Texture;
use super::theme::{self, GRID, ON_OVERLAY, OVERLAY};
use super::widgets::{self, Segmented, WHOLE};
use crate::text::ui::Compare;

pub struct Frozen {
    pub texture: Rc<Texture>,
    shows_difference: bool,
    /// How much of the width is frozen.
    edge: f32,
}

impl Frozen {
    pub fn new(texture: Rc<Texture>) -> Self {
        Self { texture, shows_difference: false, edge: 0.5 }
    }
}

/// Paints over the live picture, which lies in `picture` and is cut off at `view`.
pub fn paint(ui: &Ui, stage: &mut Stage, live: Image, picture: Rect, view: Rect) -> Option<()> {
    let frozen = stage.frozen.as_ref()?;
    let (texture, shown) = match frozen.shows_difference {
        true => (stage.difference(live)?, view),
        false => {
            (frozen.texture.clone(), view.with_max_x(view.left() + frozen.edge * view.width()))
        }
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

/// The switch between the two, and the wipe's handle. Gives the area of the switch.
pub fn controls(ui: &Ui, session: &Session, frozen: &mut Frozen, view: Rect) -> Rect {
    if frozen.shows_difference {
        tag(
            ui,
            Align2::LEFT_TOP,
            view.min + vec2(GRID, 2.0 * GRID + theme::CONTROL_HEIGHT),
            &session.say(Compare::Amplified),
        );
    } else {
        let x = view.left() + frozen.edge * view.width();
        frozen.edge = wipe_handle(ui, session, view, frozen.edge);
        let knob = pos2(x, view.top() + 0.7 * view.height());
        ui.painter().vline(x, view.y_range(), Stroke::new(2.0, ON_OVERLAY));
        ui.painter().circle(knob, 13.0, OVERLAY, Stroke::new(2.0, ON_OVERLAY));
        Icon::Code.paint(ui.painter(), knob, 14.0, ON_OVERLAY);
        tag(ui, Align2::RIGHT_CENTER, knob - vec2(2.5 * GRID, 0.0), &session.say(Compare::Frozen));
        tag(ui, Align2::LEFT_CENTER, knob + vec2(2.5 * GRID, 0.0), &session.say(Compare::Live));
    }
    let labels = [Compare::Wipe, Compare::Difference].map(|label| session.say(label));
    let (switch, corner) = (Segmented::new(ui, &labels, view.width()), view.min + vec2(GRID, GRID));
    if let Some(chosen) =
        switch.show(ui, corner, Id::unique("compare"), Some(frozen.shows_difference.into()))
    {
        frozen.shows_difference = chosen == 1;
    }
    Rect::from_min_size(corner, switch.size())
}

/// Gives the edge's new place, as a share of the width.
fn wipe_handle(ui: &Ui, session: &Session, view: Rect, edge: f32) -> f32 {
    let x = view.left() + edge * view.width();
    let response = ui
        .interact(
            Rect::from_x_y_ranges(x - GRID..=x + GRID, view.y_range()),
            Id::unique("wipe"),
            Sense::drag(),
        )
        .on_hover_cursor(CursorIcon::ResizeHorizontal);
    response
        .widget_info(|| WidgetInfo::slider(true, edge.into(), session.say(Compare::WipeHandle)));
    widgets::focus_ring(ui, &response);
    let presses = inputs::arrows(ui, &response).unwrap_or(0.0);
    (edge + response.drag_delta().x / view.width() + presses * 0.05).clamp(0.0, 1.0)
}

pub fn tag(ui: &Ui, anchor: Align2, at: eframe::egui::Pos2, text: &str) -> Rect {
    let rect = anchor
        .anchor_size(at, widgets::galley(ui, text, theme::SMALL).size() + vec2(1.5 * GRID, 6.0));
    ui.painter().rect_filled(rect, theme::SMALL_RADIUS, OVERLAY);
    widgets::line(
        ui,
        (Align2::CENTER_CENTER, rect.center()),
        text,
        theme::SMALL,
        ON_OVERLAY,
        rect.width(),
    );
    rect
}

#[cfg(test)]
mod tests {
    use eframe::egui::{Context, Event, Key, Modifiers, RawInput};

    use super::*;

    #[test]
    fn the_wipe_keeps_the_keyboard_while_arrows_move_it() {
        let (ctx, session, mut edge) = (Context::default(), Session::default(), 0.5);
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
