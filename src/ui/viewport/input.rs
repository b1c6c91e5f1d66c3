//! What the pointer, a finger and the keys ask of the picture.

use eframe::egui::{self, CursorIcon, Key, PointerButton, Pos2, Response, Ui};
use glam::{IVec2, Vec2};

use super::Area;
use super::pane::Pane;
use crate::frame::Pixel;
use crate::ui::session::{Session, WorkbenchAction};
use crate::ui::viewer::{Orbit, PinAction, Viewer};
use crate::ui::widgets::{access, touch};

const ZOOM_PER_SCROLLED_POINT: f32 = 0.002;

/// The viewer's orbit after this frame's input. A shadow map or a render texture does not show the
/// camera, and so does not move it. In a 2D scene, panning and turning change places.
pub fn moved_camera(
    ui: &Ui,
    response: &Response,
    viewer: &Viewer,
    scrolls_with_page: bool,
) -> Orbit {
    let mut orbit = viewer.orbit();
    if !viewer.shows_screen() {
        return orbit;
    }
    let height = response.rect.height();
    let rotation = viewer.frame().map(|frame| frame.camera().rotation).unwrap_or_default();
    let glam = |vector: egui::Vec2| Vec2::new(vector.x, vector.y);
    let shares_swipes = scrolls_with_page && touch::is_finger(ui);
    let is_dragged = (!shares_swipes || touch::is_meant_for(response)) && response.dragged();
    let memory = response.id.with("head-on");
    if response.drag_started() {
        ui.data_mut(|data| data.insert_temp(memory, viewer.is_head_on()));
    }
    let began_head_on = ui.data(|data| data.get_temp(memory)).unwrap_or(false);
    ui.input(|input| {
        let pinch = input.multi_touch().filter(|touch| response.rect.contains(touch.start_pos));
        if let Some(pinch) = pinch {
            orbit.pan(glam(pinch.translation_delta) / height, rotation);
            return orbit.zoom(pinch.zoom_delta);
        }
        if response.hovered() {
            let wheel = if scrolls_with_page { 0.0 } else { input.smooth_scroll_delta().y };
            orbit.zoom(input.zoom_delta() * (wheel * ZOOM_PER_SCROLLED_POINT).exp());
        }
        // A press counts as a drag only once it has clearly moved, so a click never turns the view.
        if is_dragged && input.pointer.is_decidedly_dragging() {
            let drag =
                glam(input.pointer.delta()) * if shares_swipes { Vec2::X } else { Vec2::ONE };
            let is_plain =
                input.pointer.button_down(PointerButton::Primary) && !input.modifiers.shift;
            // A drag that has begun to turn a 2D scene goes on turning it.
            if is_plain != began_head_on {
                orbit.turn(drag);
            } else {
                orbit.pan(drag / height, rotation);
            }
        }
    });
    orbit
}

fn pixel_under(pointer: Option<Pos2>, area: &Area, pane: &Pane) -> Option<Pixel> {
    let is_readable = |pointer: &Pos2| pane.rect.contains(*pointer) && !area.options.is_secret;
    pane.place.pixel_at(pointer.filter(is_readable)?)
}

pub fn hovered_pixel(ui: &Ui, area: &Area, pane: &Pane) -> Option<Pixel> {
    // A finger that rests on the picture may be about to scroll, and points at nothing.
    let is_pointing = !area.response.dragged() && !ui.input(|input| input.any_touches());
    pixel_under(area.response.hover_pos().filter(|_| is_pointing), area, pane)
}

/// A click in the second pane also makes it the one that the inspector follows.
pub fn pin_on_click(ui: &Ui, session: &mut Session, area: &Area, pane: &Pane) {
    let response = &area.response;
    if response.dragged() {
        ui.set_cursor_icon(CursorIcon::Grabbing);
    } else if hovered_pixel(ui, area, pane).is_some() {
        ui.set_cursor_icon(CursorIcon::Crosshair);
    }
    let click = response.interact_pointer_pos().filter(|_| response.clicked());
    let Some(pixel) = pixel_under(click, area, pane) else { return };
    session.act(PinAction::Pixel { target: pane.picture.target(), pixel, size: pane.place.size });
    response.request_focus();
    if !pane.is_first {
        session.act(WorkbenchAction::SwapPanes);
    }
}

/// The arrows and Esc never take the keyboard from the picture, even while they can move no pin.
pub fn hold_keyboard(ui: &Ui, response: &Response) {
    let filter = egui::EventFilter {
        horizontal_arrows: true,
        vertical_arrows: true,
        escape: true,
        ..Default::default()
    };
    ui.memory_mut(|memory| memory.set_focus_lock_filter(response.id, filter));
}

/// The arrows move the pin and Esc takes it out, unless something else has the keyboard.
pub fn keys(
    ui: &Ui,
    session: &mut Session,
    response: &Response,
    viewer: &Viewer,
    were_taken: bool,
) {
    if !response.has_focus() && access::focused_control(ui).is_some() {
        return;
    }
    let step = ui.input(|input| {
        let axis = |less, more| input.num_presses(more) as i32 - input.num_presses(less) as i32;
        let step =
            IVec2::new(axis(Key::ArrowLeft, Key::ArrowRight), axis(Key::ArrowUp, Key::ArrowDown));
        step * if input.modifiers.shift { 10 } else { 1 }
    });
    if step != IVec2::ZERO && viewer.frame().is_some() {
        session.act(PinAction::Step(step));
        ui.memory_mut(|memory| memory.move_focus(egui::FocusDirection::None));
        response.request_focus();
    }
    // Esc has taken the keyboard from a field, or closed a list, before we come to see it.
    if ui.input(|input| input.key_pressed(Key::Escape)) && !were_taken {
        session.act(PinAction::Unpin(viewer.picture().target()));
    }
}
