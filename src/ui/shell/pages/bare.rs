//! Any page with no prose: for a lecture hall, or inside another page.

use eframe::egui::{Align2, Rect, Ui, vec2};

use crate::course::text::navigation::Nav;
use crate::ui::editor;
use crate::ui::lesson::OpenStep;
use crate::ui::session::{Action, Session};
use crate::ui::shell::preferences::Mode;
use crate::ui::shell::workbench::{Panels, ScenePlace};
use crate::ui::viewport::strip;
use crate::ui::widgets::icon::Icon;
use crate::ui::widgets::theme::{self, BUTTON_HEIGHT, GRID, palette};
use crate::ui::widgets::{self, Button, MARGIN, cut_bottom, cut_top, measured_height};

/// The scene with a step's controls, and the inspector, whose place the editor takes while it is open.
pub fn show(ui: &mut Ui, body: Rect, mut panels: Panels, mode: Mode) {
    let is_presenting = mode == Mode::Present;
    let is_editing = panels.workbench.is_editor_open();
    let mut area = body.shrink(if is_presenting { 1.5 * GRID } else { GRID });
    if is_presenting {
        present_bar(ui, panels.session, cut_top(&mut area, BUTTON_HEIGHT), panels.step);
    }
    let (mut scene, mut side) = if area.width() > 560.0 {
        let (share, widest) = if is_editing { (0.5, 720.0) } else { (0.33, 400.0) };
        let width = (area.width() * share).clamp(264.0, widest);
        let (scene, side) = area.split_left_right_at_x(area.right() - width);
        (scene.with_max_x(scene.right() - MARGIN), side)
    } else {
        let height = area.height() * 0.5;
        (cut_top(&mut area, height), area)
    };
    let controls =
        panels.step.map(|step| (step, cut_bottom(&mut scene, measured_height(ui, "controls"))));
    let strip = is_presenting.then(|| cut_bottom(&mut scene, strip::ONE_ROW));
    panels.scene(ui, scene, ScenePlace::Alone);
    if is_editing {
        let ui = &mut widgets::region(ui, side, "editor");
        let buttons = cut_bottom(&mut side, BUTTON_HEIGHT);
        panels.editor(ui, side);
        editor::buttons(ui, buttons, panels.session, panels.document, false);
    } else {
        panels.inspector(ui, side);
    }
    if let Some(rect) = strip {
        panels.strip(ui, rect);
    }
    if let Some((step, rect)) = controls {
        widgets::measuring(ui, rect, "controls", |ui| step.controls(ui, &mut panels.prose()));
    }
}

/// The step's heading and number, and the way out.
fn present_bar(ui: &Ui, session: &mut Session, rect: Rect, step: Option<OpenStep>) {
    let colors = palette(ui);
    let leave = Button::icon(session.say(Nav::LeavePresent), Icon::Cross);
    let leave = leave.show_at(ui, Align2::RIGHT_CENTER, rect.right_center());
    if leave.clicked() {
        session.act(Action::TogglePresent);
    }
    let Some(step) = step else { return };
    let count = step.course.lessons[step.place.lesson].steps.len();
    let number = session.say(Nav::Step { number: step.place.step + 1, count });
    let at = (Align2::RIGHT_CENTER, leave.rect.left_center() - vec2(GRID, 0.0));
    let number = widgets::label(ui, at, &number, theme::BODY, colors.muted, rect.width());
    let at = (Align2::LEFT_CENTER, rect.left_center());
    let room = number.left() - rect.left() - GRID;
    widgets::heading_line(
        ui,
        at,
        (1, step.heading(session.lang)),
        theme::HEADING,
        colors.ink,
        room,
    );
}
