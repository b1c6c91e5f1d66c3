//! Areas that scroll, and bringing things into view in them.

use std::hash::Hash;

use eframe::egui::{self, Color32, Direction, Id, Key, Rect, Response, Sense, Shape, Ui, vec2};

use super::region;
use crate::ui::widgets::theme::{GRID, palette};

/// Scrolls a rectangle into view in the frame in which it appears.
pub fn reveal_once(ui: &Ui, rect: Rect, id: Id) {
    let pass = ui.ctx().cumulative_pass_nr();
    let last_seen = ui.data_mut(|data| data.get_temp_mut_or(id.with("seen"), None).replace(pass));
    if last_seen.is_none_or(|last: u64| last + 1 < pass) {
        ui.scroll_to_rect(rect.expand(GRID), None);
    }
}

/// Whether a row of a long list needs to be laid out. Those just out of view do, for Tab to reach them.
pub fn is_near_view(ui: &Ui, rect: Rect) -> bool {
    ui.clip_rect().expand2(vec2(0.0, ui.content_rect().height())).intersects(rect)
}

/// The numbers and the places of the rows of a list that are in view, or next to it.
pub fn rows_in_view(
    ui: &Ui,
    list: Rect,
    height: f32,
) -> impl Iterator<Item = (usize, Rect)> + use<> {
    let number = |y: f32| ((y - list.top()) / height).round() as usize;
    let view = ui.clip_rect().expand(2.0 * height);
    (number(view.top())..number(view.bottom().min(list.bottom()))).map(move |index| {
        let corner = list.min + vec2(0.0, index as f32 * height);
        (index, Rect::from_min_size(corner, vec2(list.width(), height)))
    })
}

/// The up and down arrows scroll the area that has the keyboard, unless the widget there uses them.
/// Call it after the area's contents.
pub fn scroll_with_arrows(ui: &Ui) {
    const LINE: f32 = 6.0 * GRID;
    let lines = ui.input(|input| {
        input.num_presses(Key::ArrowUp) as f32 - input.num_presses(Key::ArrowDown) as f32
    });
    // To read a widget's response during a click elsewhere would take the keyboard from it.
    let focused = ui
        .memory(|memory| memory.focused())
        .filter(|_| lines != 0.0)
        .and_then(|id| ui.read_response(id));
    let is_inside = |focused: &Response| {
        (focused.sense, focused.layer_id) == (Sense::click(), ui.layer_id())
            && ui.min_rect().contains(focused.rect.center())
    };
    if focused.as_ref().is_some_and(is_inside) {
        ui.memory_mut(|memory| memory.move_focus(egui::FocusDirection::None));
        ui.scroll_with_delta(vec2(0.0, lines * LINE));
    }
}

/// Scrolls vertically, with its bar in the margin beside the area. An edge fades while there is
/// more beyond it.
pub fn scrolling(
    ui: &mut Ui,
    rect: Rect,
    id: impl Hash + std::fmt::Debug,
    contents: impl FnOnce(&mut Ui),
) {
    let margin = egui::Margin { left: 4, right: 12, top: 0, bottom: 4 };
    let area = egui::ScrollArea::vertical()
        .id_salt(Id::unique(id))
        .auto_shrink(false)
        .content_margin(margin);
    let shown = area.show(
        &mut region(ui, rect + egui::Margin { bottom: 0, ..margin }, "scrolling"),
        |ui| {
            contents(ui);
            scroll_with_arrows(ui);
        },
    );
    let above = shown.state.clamped_offset().y;
    let below = shown.content_size.y - rect.height() - above - 4.0;
    let [above, below] = [above, below].map(|beyond| beyond.clamp(0.0, 3.0 * GRID));
    let edges = rect.with_min_x(rect.left() - 4.0).with_max_x(rect.right() + 3.0);
    for (fade, inward) in [
        (edges.with_max_y(rect.top() + above), Direction::TopDown),
        (edges.with_min_y(rect.bottom() - below), Direction::BottomUp),
    ] {
        ui.painter().add(Shape::gradient_rect(
            fade,
            inward,
            [palette(ui).page, Color32::TRANSPARENT],
        ));
    }
}
