//! The picked pixel's ray seen from the side. Distance runs to the right and time runs down, so
//! the stored depth is a line that steps nearer as surfaces write it.

use std::ops::Range;

use eframe::egui::{
    self, Align2, Color32, Id, Pos2, Rangef, Rect, Role, Shape, Stroke, Ui, WidgetInfo, pos2, vec2,
};

use super::headings;
use crate::frame::{CameraId, Frame, Metric, Pixel, Target, View};
use crate::history::{History, Outcome};
use crate::ui::session::Session;
use crate::ui::text::access::Spoken;
use crate::ui::text::app::Ray;
use crate::ui::text::cameras::Grouping;
use crate::ui::viewer::runs::{self, listed_name};
use crate::ui::viewer::{PlaybackAction, Viewer};
use crate::ui::widgets;
use crate::ui::widgets::access::Run;
use crate::ui::widgets::icon::Icon;
use crate::ui::widgets::theme::{self, GRID, palette};
use crate::ui::widgets::{access, flow};

pub const ROW: f32 = 44.0;
/// The width at each end for what is off the scale: the camera, and the far plane.
pub const END: f32 = 28.0;

/// Places distances along a row. It covers just those that occur, and the far plane lies apart.
struct Scale {
    distances: Rangef,
    row: Rangef,
}

impl Scale {
    fn covering(rows: &[Row], row: Rangef) -> Self {
        let all = || {
            rows.iter().flat_map(|row| [row.surface, row.sorted_by, row.stored_before]).flatten()
        };
        let low = all().reduce(f32::min).unwrap_or(0.0);
        let high = all().reduce(f32::max).unwrap_or(1.0);
        Self { distances: Rangef::new(low, high.max(low + 0.1)), row }
    }

    fn x(&self, distance: Option<f32>) -> f32 {
        let inner = Rangef::new(self.row.min + END + GRID, self.row.max - END - GRID);
        distance.map_or(self.row.max - GRID, |distance| {
            egui::remap_clamp(distance, self.distances, inner)
        })
    }
}

/// One fragment, by its distances along the ray.
struct Row {
    entry: usize,
    /// `None` at the far plane.
    surface: Option<f32>,
    stored_before: Option<f32>,
    stored_after: Option<f32>,
    sorted_by: Option<f32>,
    passed: bool,
}

impl Row {
    /// What its marks say.
    fn in_words(&self, session: &Session, headline: &str) -> String {
        let distance = |distance: Option<f32>| {
            distance.map_or(session.say(Ray::Far), |distance| format!("{distance:.2}"))
        };
        let stored = session.say(Spoken::StoredAfter { distance: distance(self.stored_after) });
        let sorted =
            self.sorted_by.map(|_| Spoken::SortedBy { distance: distance(self.sorted_by) });
        format!("{headline} {stored} {}", session.say(sorted))
    }

    fn paint(&self, ui: &Ui, area: Rect, scale: &Scale, label: &str, color: Color32) {
        let colors = palette(ui);
        let y = ray_height(area);
        let at = pos2(scale.x(self.surface), y);
        let (icon, ink) = Icon::verdict(self.passed, colors);
        icon.paint(ui.painter(), pos2(area.left() + GRID, y), 14.0, ink);
        let ray = [pos2(area.left() + END - GRID, y), at];
        let faint = Stroke::new(1.0, colors.muted.gamma_multiply(0.6));
        ui.painter().extend(Shape::dashed_line(&ray, faint, 3.0, 3.0));
        surface(ui, at, color);
        if self.sorted_by.is_some() {
            diamond(ui, pos2(scale.x(self.sorted_by), y), color);
        }
        let corner = area.min + vec2(0.0, 3.0);
        let plate = widgets::galley(ui, label, theme::SMALL).size() + vec2(3.0, 0.0);
        ui.painter().rect_filled(
            Rect::from_min_size(corner, plate).intersect(area),
            3.0,
            colors.card,
        );
        widgets::line(
            ui,
            (Align2::LEFT_TOP, corner),
            label,
            theme::SMALL,
            colors.ink,
            area.width(),
        );
    }
}

/// The view that a texel of a light's shadow map is drawn from.
pub fn light_view(frame: &Frame, light: usize, texel: Pixel) -> Option<&View> {
    Some(&frame.shadow_map(light)?.tile_at(texel)?.view)
}

/// The rows of some entries, which are all of the camera in focus. Each camera has its own ray and
/// its own planes, so a depth that another left is read as this one reads it.
fn rows(frame: &Frame, history: &History, entries: Range<usize>) -> Vec<Row> {
    let is_of_light = matches!(history.target, Target::ShadowMap(..));
    let view = match history.target {
        Target::ShadowMap(_, light) => light_view(frame, light, history.pixel),
        _ => None,
    };
    let view = view.unwrap_or(frame.camera());
    // The camera sorts by straight-line distance, so its ray is measured the same way.
    let distance = |depth: f32| match () {
        () if depth == view.far_depth() => None,
        () if is_of_light || view.is_orthographic() => Some(view.eye_depth(depth) as f32),
        () => Some(view.unproject(history.pixel.uv(frame.size), depth).distance(view.position)),
    };
    // A custom axis is no distance along any ray.
    let has_distance = |object: &usize| {
        let metric = frame.metric(frame.sorts_late(frame.materials[*object].queue));
        !is_of_light && !matches!(metric, Metric::Axis(_))
    };
    let seen = (history.fragments(frame))
        .filter(|(entry, _, it)| entries.contains(entry) && it.outcome != Outcome::Culled);
    let row = |(entry, _, fragment): (usize, _, &crate::history::Fragment)| Row {
        entry,
        surface: distance(fragment.sample.depth),
        stored_before: history.entries[entry].before.depth.and_then(distance),
        stored_after: history.entries[entry].after.depth.and_then(distance),
        sorted_by: (history.event(frame, entry).object().filter(has_distance))
            .map(|object| frame.sort_distance(object)),
        passed: fragment.outcome == Outcome::Passed,
    };
    seen.map(row).collect()
}

fn diamond(ui: &Ui, at: Pos2, color: Color32) {
    let corners = [vec2(0.0, -5.0), vec2(5.0, 0.0), vec2(0.0, 5.0), vec2(-5.0, 0.0)]
        .map(|corner| at + corner);
    ui.painter().add(Shape::convex_polygon(
        corners.into(),
        palette(ui).card,
        Stroke::new(1.5, color),
    ));
}

pub fn surface(ui: &Ui, at: Pos2, color: Color32) {
    ui.painter().rect_filled(Rect::from_center_size(at, vec2(6.0, 18.0)), 2.0, color);
}

pub fn show(ui: &mut Ui, session: &mut Session, viewer: &Viewer, frame: &Frame, history: &History) {
    let muted = palette(ui).muted;
    flow::paragraph(ui, &session.say(Ray::Title), theme::SMALL.strong(), muted);
    let events: Vec<_> = history.entries.iter().map(|entry| entry.event).collect();
    let turns = runs::by_camera(frame, &events);
    for turn in &turns {
        let camera = history.frame_of(frame, turn.places.start);
        let rows = rows(camera, history, turn.places.clone());
        if rows.is_empty() && turns.len() > 1 {
            continue;
        }
        headings::of_turn(ui, session, camera, turn.heading);
        match camera.id {
            CameraId::Scene(_) => diagram(ui, session, viewer, (frame, history), &rows),
            CameraId::ScreenCanvas => {
                flow::paragraph(
                    ui,
                    &session.say(Grouping::OverlayHasNoDistance),
                    theme::SMALL,
                    muted,
                );
            }
        }
    }
    let marks = Run::start(ui);
    key(ui, session);
    marks.hide(ui);
}

fn diagram(
    ui: &mut Ui,
    session: &mut Session,
    viewer: &Viewer,
    (frame, history): (&Frame, &History),
    rows: &[Row],
) {
    widgets::wide(ui, widgets::card(ui), |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let axis = widgets::row(ui, theme::SMALL.line + 4.0);
        let scale = Scale::covering(rows, axis.x_range());
        paint_axis(ui, session, axis, &scale, history.target);
        let backdrop = ui.painter().add(Shape::Noop);
        let start = scale.x(rows.first().and_then(|row| row.stored_before));
        let mut stored = StoredDepth::starting_at(pos2(start, axis.bottom()));
        for (number, row) in (1..).zip(rows) {
            let area = widgets::row(ui, ROW);
            let event = history.event(frame, row.entry);
            let distance =
                row.surface.map_or(session.say(Ray::Far), |distance| format!("{distance:.2}"));
            let label = session.say(Ray::Row { number, name: listed_name(frame, event), distance });
            let response = widgets::clickable(ui, area, Id::unique(("ray", row.entry)), || {
                WidgetInfo::labeled(Role::Button, true, &label)
            });
            let headline = session.say(history.headline(frame, row.entry)).replace('`', "");
            access::set_description(&response, &row.in_words(session, &headline));
            let response = response.on_hover_text(headline);
            if response.hovered() {
                session.point_at(frame, event);
            }
            // The frozen frame's events are not those that playback could stop at.
            if response.clicked() && viewer.frozen_with(frame).is_none() {
                session.act(PlaybackAction::ToggleStop(history.entries[row.entry].event));
            }
            stored.step(ui, area, scale.x(row.stored_after));
            row.paint(ui, area, &scale, &label, session.event_color(frame, event));
        }
        ui.painter().set(backdrop, stored.into_shape(ui));
    });
}

/// Where the ray starts, and the distances at the ends of the scale.
fn paint_axis(ui: &Ui, session: &Session, axis: Rect, scale: &Scale, target: Target) {
    let colors = palette(ui);
    let y = axis.center().y;
    let origin = if matches!(target, Target::ShadowMap(..)) { Icon::Sun } else { Icon::Camera };
    origin.paint(ui.painter(), pos2(axis.left() + GRID, y), 16.0, colors.ink);
    for distance in [scale.distances.min, scale.distances.max] {
        let at = (Align2::CENTER_CENTER, pos2(scale.x(Some(distance)), y));
        widgets::line(ui, at, &format!("{distance:.1}"), theme::SMALL, colors.muted, 2.0 * END);
    }
    let at = (Align2::RIGHT_CENTER, axis.right_center());
    widgets::line(ui, at, &session.say(Ray::Far), theme::SMALL, colors.muted, END);
}

/// The height at which the ray crosses a row.
fn ray_height(row: Rect) -> f32 {
    row.bottom() - 13.0
}

/// The line of the stored depth. What lies behind it is shaded: a surface there fails the usual test.
struct StoredDepth {
    x: f32,
    line: Vec<Pos2>,
    shade: Vec<Shape>,
}

impl StoredDepth {
    fn starting_at(start: Pos2) -> Self {
        Self { x: start.x, line: vec![start], shade: Vec::new() }
    }

    /// Goes down through a row, in which it moves to `after`.
    fn step(&mut self, ui: &Ui, row: Rect, after: f32) {
        let y = ray_height(row);
        for (left, rows) in [(self.x, row.top()..=y), (after, y..=row.bottom())] {
            let behind = Rect::from_x_y_ranges(left..=row.right(), rows);
            self.shade.push(Shape::rect_filled(behind, 0.0, palette(ui).wash));
        }
        self.line.extend([pos2(self.x, y), pos2(after, y), pos2(after, row.bottom())]);
        self.x = after;
    }

    fn into_shape(mut self, ui: &Ui) -> Shape {
        self.line.dedup();
        self.shade.push(Shape::line(self.line, Stroke::new(2.0, palette(ui).accent)));
        Shape::Vec(self.shade)
    }
}

fn key(ui: &mut Ui, session: &Session) {
    let colors = palette(ui);
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        let mut item = |words| {
            flow::indented(ui, 3.5 * GRID, theme::SMALL.line, |ui| {
                _ = flow::paragraph(ui, &session.say(words), theme::SMALL, colors.muted)
            })
        };
        let [bar, step, sort] = [Ray::Surface, Ray::Stored, Ray::Sorted].map(&mut item);
        surface(ui, bar, colors.muted);
        ui.painter().line(
            vec![
                step + vec2(5.0, -7.0),
                step + vec2(5.0, 0.0),
                step + vec2(-5.0, 0.0),
                step + vec2(-5.0, 7.0),
            ],
            Stroke::new(2.0, colors.accent),
        );
        diamond(ui, sort, colors.muted);
    });
}
