//! Selecting and moving things in the picture itself.

mod rect;

use eframe::egui::{self, Align2, CursorIcon, Id, Pos2, Rect, Response, Sense, Stroke, Ui, vec2};
use glam::{Vec2, Vec3, Vec4};

use self::rect::RectHandles;
use super::Selection;
use crate::frame::{CameraId, Frame, View};
use crate::history::{Entry, Wrote};
use crate::scene::{CanvasPlace, LightKind, RendererKind};
use crate::ui::session::{SandboxAction, Session};
use crate::ui::viewer::{Picking, Report};
use crate::ui::viewport::Placement;
use crate::ui::widgets::adjust::{self, Reading};
use crate::ui::widgets::theme::{self, GRID};
use crate::ui::widgets::{self, inputs};
use crate::work::sandbox::{Edit, Part};
use crate::work::text::sandbox::Words;

/// An axis's length on screen, when it lies across the view.
const REACH: f32 = 8.0 * GRID;
const KNOB: f32 = 9.0;
/// How far a press of an arrow key moves a handle, in metres.
const NUDGE: f32 = 0.1;

#[derive(Clone, Copy)]
struct Ray {
    origin: Vec3,
    direction: Vec3,
}

impl Ray {
    fn through(view: &View, uv: Vec2) -> Self {
        let (origin, direction) = view.ray(uv);
        Self { origin, direction: direction.normalize() }
    }

    /// Where it meets the plane that a handle moves in. That of an axis is the one through the axis
    /// that faces the ray best. `None` if it passes the horizon.
    fn meets(self, point: Vec3, track: Track) -> Option<Vec3> {
        let normal = match track {
            Track::Along(axis) => self.direction.reject_from(axis).normalize_or_zero(),
            Track::Across(normal) => normal,
        };
        let slope = self.direction.dot(normal);
        let along = (point - self.origin).dot(normal) / slope;
        (slope.abs() > 0.02 && along > 0.0).then(|| self.origin + along * self.direction)
    }
}

/// How a handle may move.
#[derive(Clone, Copy, PartialEq)]
enum Track {
    Along(Vec3),
    /// In the plane with this normal.
    Across(Vec3),
}

const GROUND: Track = Track::Across(Vec3::Y);

/// Where something at `start` goes when the pointer moves from one ray to another.
fn moved(start: Vec3, track: Track, [from, to]: [Ray; 2]) -> Option<Vec3> {
    let shift = to.meets(start, track)? - from.meets(start, track)?;
    let shift = if let Track::Along(axis) = track { shift.project_onto(axis) } else { shift };
    Some(start + (shift * 100.0).round() / 100.0)
}

#[derive(Clone, Copy)]
struct Axis {
    letter: char,
    direction: Vec3,
    color: egui::Color32,
}

/// Selects what shows at a pixel that was clicked, once the pixel's history has been measured. Only
/// that knows of clear texels, masks and other cameras.
pub fn select_clicked(
    session: &mut Session,
    picture: &Response,
    picking: &Picking,
    selection: &mut Selection,
) {
    if picture.clicked() {
        selection.awaits_pixel = true;
    } else if let Some(report) = picking.pinned_report().filter(|_| selection.awaits_pixel) {
        selection.awaits_pixel = false;
        shown_by(report).into_iter().for_each(|part| session.act(SandboxAction::Select(part)));
    }
}

/// The last thing that changed the pixel's colour, or else the last that wrote anything there.
fn shown_by(report: &Report) -> Option<Part> {
    let frame = &report.frame;
    let drawn = || {
        let entries = report.inspection.history.entries.iter().rev();
        entries.filter_map(|entry| Some((entry, frame.events[entry.event].object()?)))
    };
    let rgb = |color: Option<Vec4>| color.map(Vec4::truncate);
    let changed = drawn().find(|(entry, _)| rgb(entry.before.color) != rgb(entry.after.color));
    let wrote =
        |entry: &Entry| entry.fragment.as_ref().is_some_and(|it| it.wrote != Wrote::default());
    let (_, object) = changed.or_else(|| drawn().find(|(entry, _)| wrote(entry)))?;
    Some(frame.scene.objects[object].entry)
}

/// Lays handles over the `selected` part. `frame` is in focus on the camera of the picture.
pub fn show(ui: &mut Ui, session: &mut Session, picture: Rect, frame: &Frame, selected: Part) {
    let place = Placement { rect: picture, size: frame.size };
    let ui = &mut widgets::region(ui, place.rect, "handles");
    ui.shrink_clip_rect(place.rect);
    if let Part::Ui(element) = selected {
        let handles = RectHandles::of(element, frame, place, session);
        return handles.into_iter().for_each(|handles| handles.show(ui, session));
    }
    let Some((name, position)) = name_and_position(frame, selected) else { return };
    let name = session.say(frame.scene.label(name));
    // An object may be drawn by an overlay camera, or through a feature's own lens.
    let view = match selected {
        Part::Object(object) => frame.view_showing(object, frame.color()),
        _ => None,
    };
    let view = view.unwrap_or(*frame.camera());
    let handles =
        Handles { view, place, name, position, middle: middle_track(frame, &view, selected) };
    let axes = [('x', Vec3::X), ('y', Vec3::Y), ('z', Vec3::Z)].into_iter().zip(theme::AXIS_COLORS);
    let axes = axes.map(|((letter, direction), color)| Some(Axis { letter, direction, color }));
    let mut wanted = None;
    for axis in axes.chain([None]) {
        wanted = wanted.or(handles.show_one(ui, session, axis));
    }
    if let Some(wanted) = wanted.filter(|wanted| !wanted.abs_diff_eq(position, 1e-4)) {
        session.edit(Edit::Move(selected, wanted));
    }
}

/// The middle handle moves over the ground, unless that is seen edge on or the part is a flat one.
fn middle_track(frame: &Frame, view: &View, part: Part) -> Track {
    let mut objects = frame.scene.objects.iter().filter(|object| object.entry == part);
    let is_flat = objects.any(|object| !matches!(object.renderer, RendererKind::Mesh));
    let is_edge_on = view.is_orthographic() && view.forward().y.abs() < 0.1;
    if is_flat || is_edge_on { Track::Across(view.forward()) } else { GROUND }
}

/// `None` for a part that has no place.
fn name_and_position(frame: &Frame, part: Part) -> Option<(&str, Vec3)> {
    match part {
        Part::Object(index) => frame
            .scene
            .game_objects
            .get(index)
            .map(|object| (object.name.as_str(), object.position())),
        Part::Light(index) => {
            let light = frame.scene.lights.get(index)?;
            (light.kind != LightKind::Directional).then_some((&light.name, light.position))
        }
        Part::Canvas(index) => {
            let canvas =
                frame.scene.canvases.get(index).filter(|it| it.place == CanvasPlace::World)?;
            let object = &frame.scene.game_objects[canvas.game_object];
            Some((&object.name, object.position()))
        }
        // A camera that moves with the orbit is not where the text says.
        Part::Camera(index) if frame.id != CameraId::Scene(index) => {
            let camera = frame.scene.cameras.get(index).filter(|it| it.target.is_some())?;
            Some((&camera.name, camera.position))
        }
        _ => None,
    }
}

/// The handles of something that has a position.
struct Handles {
    view: View,
    place: Placement,
    name: String,
    position: Vec3,
    middle: Track,
}

impl Handles {
    fn on_screen(&self, point: Vec3) -> Option<Pos2> {
        self.view.project(point).map(|uv| self.place.position(uv))
    }

    /// Where an axis's handle is, given where the middle one is.
    fn tip(&self, centre: Pos2, direction: Vec3) -> Option<Pos2> {
        let across = self.on_screen(self.position + self.view.rotation * Vec3::X)?;
        let tip = self.on_screen(self.position + REACH / centre.distance(across) * direction)?;
        // An axis that points nearly at the camera would hide the middle handle, and one that
        // points straight at it has no direction to be dragged in.
        (tip.distance(centre) > 1.0)
            .then(|| centre + (tip - centre).normalized() * tip.distance(centre).max(3.0 * KNOB))
    }

    /// Shows an axis's handle, or with none the middle one. Gives the position that a
    /// drag or an arrow key asks for.
    fn show_one(&self, ui: &Ui, session: &Session, axis: Option<Axis>) -> Option<Vec3> {
        let direction = axis.map(|axis| axis.direction);
        let centre = self.on_screen(self.position)?;
        let tip = direction.map_or(Some(centre), |direction| self.tip(centre, direction))?;
        let id = Id::unique(("handle", axis.map(|axis| axis.letter)));
        let response = ui
            .interact(Rect::from_center_size(tip, vec2(KNOB, KNOB) * 2.5), id, Sense::drag())
            .on_hover_cursor(CursorIcon::Grab);
        let name = self.name.clone();
        let words = match axis {
            Some(axis) => Words::MoveAlong { name, axis: axis.letter },
            None if self.middle == GROUND => Words::MoveOnGround { name },
            None => Words::MoveRect { name },
        };
        let along = direction.unwrap_or(Vec3::X);
        let value = self.position.dot(along);
        let text = axis.is_none().then(|| format!("{:.2}", self.position));
        let reading = Reading {
            name: &session.say(words),
            value,
            ends: [f32::MIN, f32::MAX],
            step: NUDGE,
            text,
        };
        let set =
            reading.slider(ui, &response).map(|wanted| self.position + (wanted - value) * along);
        widgets::focus_ring(ui, &response);
        paint(ui, centre, tip, axis, response.hovered() || response.dragged());

        // The view is kept from the start, since an orbit turns about the middle of the objects.
        let drag = inputs::drag(ui, &response, (self.position, self.view));
        let dragged =
            drag.zip(response.interact_pointer_pos()).and_then(|(((start, view), by), pointer)| {
                let rays =
                    [pointer - by, pointer].map(|at| Ray::through(&view, self.place.uv_at(at)));
                moved(start, direction.map_or(self.middle, Track::Along), rays)
            });
        let steps = adjust::arrow_steps(ui, &response);
        let upward = direction.unwrap_or(if self.middle == GROUND { Vec3::Z } else { Vec3::Y });
        let nudged = self.position + NUDGE * (steps.x * along + steps.y * upward);
        dragged.or(set).or((nudged != self.position).then_some(nudged))
    }
}

fn paint(ui: &Ui, centre: Pos2, tip: Pos2, axis: Option<Axis>, lit: bool) {
    let painter = ui.painter();
    let radius = KNOB + f32::from(lit);
    let Some(Axis { letter, color, .. }) = axis else {
        painter.circle(centre, radius - 2.0, theme::ON_OVERLAY, Stroke::new(2.0, theme::OVERLAY));
        return;
    };
    painter.line_segment([centre, tip], Stroke::new(4.0, theme::OVERLAY));
    painter.line_segment([centre, tip], Stroke::new(2.0, color));
    painter.circle(tip, radius, color, Stroke::new(1.0, theme::OVERLAY));
    widgets::line(
        ui,
        (Align2::CENTER_CENTER, tip - vec2(0.0, 1.0)),
        &letter.to_string(),
        theme::SMALL.strong(),
        theme::OVERLAY,
        f32::INFINITY,
    );
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_handle_keeps_the_point_that_was_grabbed_under_the_pointer() {
        let eye = Vec3::new(0.0, 4.0, -6.0);
        let towards = |point: Vec3| Ray { origin: eye, direction: (point - eye).normalize() };
        let start = Vec3::new(1.0, 1.0, 0.0);
        for (axis, grip, shift) in [
            (Track::Along(Vec3::X), 0.5 * Vec3::X, -2.0 * Vec3::X),
            (Track::Along(Vec3::Y), 0.5 * Vec3::Y, 1.25 * Vec3::Y),
            (Track::Along(Vec3::Z), 0.5 * Vec3::Z, 3.0 * Vec3::Z),
            (GROUND, Vec3::ZERO, Vec3::new(-1.0, 0.0, 2.0)),
            (Track::Across(Vec3::Z), Vec3::ZERO, Vec3::new(-1.0, 2.0, 0.0)),
        ] {
            let rays = [start + grip, start + grip + shift].map(towards);
            assert_eq!(moved(start, axis, rays), Some(start + shift));
        }
        assert_eq!(
            moved(start, GROUND, [start, Vec3::new(0.0, 5.0, 0.0)].map(towards)),
            None,
            "the sky"
        );
    }
}
