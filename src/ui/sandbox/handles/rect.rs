//! The outline of a UI element, with a handle that moves it and one that sizes it.

use eframe::egui::{self, CursorIcon, Id, Pos2, Rect, Sense, Shape, Stroke, Ui, vec2};
use glam::{Mat4, Vec2, Vec3};

use super::{KNOB, Ray};
use crate::frame::{Frame, View};
use crate::scene::rewrite::KeyPath;
use crate::scene::schema::ui;
use crate::scene::{Area, Placed, RectTransform, UiElement, UiRect};
use crate::ui::session::Session;
use crate::ui::viewport::Placement;
use crate::ui::widgets::adjust::{self, Reading};
use crate::ui::widgets::{self, inputs, theme};
use crate::work::sandbox::field::list;
use crate::work::sandbox::{Edit, Part};
use crate::work::text::sandbox::Words;

/// A drag moves in steps of a power of ten, of which a canvas has at least this many across.
const LEAST_STEPS: f32 = 100.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Grip {
    Middle,
    /// The top right one.
    Corner,
}

/// An element's rectangle as the picture shows it.
pub struct RectHandles {
    element: usize,
    name: String,
    view: View,
    place: Placement,
    canvas_to_world: Mat4,
    canvas_size: Vec2,
    transform: RectTransform,
    placed: Placed,
    /// From the space in which its position is written.
    parent_to_canvas: Mat4,
}

impl RectHandles {
    /// `None` if the element's canvas is not in this picture.
    pub fn of(element: usize, frame: &Frame, place: Placement, session: &Session) -> Option<Self> {
        let scene = &frame.scene;
        let UiElement { transform, placed, parent, .. } = *scene.ui.get(element)?;
        let parent = parent.filter(|_| matches!(transform.area, Area::Anchored(_)));
        let canvas = &scene.canvases[scene.ui[element].canvas];
        let seen_by = frame.camera_showing(scene.ui[element].game_object, frame.color())?;
        Some(Self {
            element,
            name: session.say(scene.element_label(element)),
            view: *seen_by.camera(),
            place,
            canvas_to_world: scene.game_objects[canvas.game_object].to_world,
            canvas_size: canvas.size,
            transform,
            placed,
            parent_to_canvas: parent
                .map_or(Mat4::IDENTITY, |it| scene.ui[it].placed.to_canvas.into()),
        })
    }

    fn on_screen(&self, point: Vec2) -> Option<Pos2> {
        let world = self.canvas_to_world.transform_point3(self.placed.on_canvas(point));
        self.view.project(world).map(|uv| self.place.position(uv))
    }

    /// The point under a point of the screen, in the space in which the element's position is written.
    fn in_parent(&self, at: Pos2) -> Option<Vec2> {
        let ray = Ray::through(&self.view, self.place.uv_at(at));
        let to_parent = (self.canvas_to_world * self.parent_to_canvas).inverse();
        let origin = to_parent.transform_point3(ray.origin);
        let direction = to_parent.transform_vector3(ray.direction);
        Some((origin - direction * origin.z / direction.z).truncate()).filter(|it| it.is_finite())
    }

    pub fn show(&self, ui: &Ui, session: &mut Session) {
        let corners = self.placed.rect.corners();
        let Some(outline) =
            corners.map(|it| self.on_screen(it)).into_iter().collect::<Option<Vec<_>>>()
        else {
            return;
        };
        for stroke in [Stroke::new(3.0, theme::OVERLAY), Stroke::new(1.0, theme::ON_OVERLAY)] {
            ui.painter().add(Shape::closed_line(outline.clone(), stroke));
        }
        let wanted = [Grip::Corner, Grip::Middle].map(|grip| self.handle(ui, session, grip));
        let Some(area) = wanted.into_iter().flatten().find(|it| *it != self.transform.area) else {
            return;
        };
        // Moving to the canvas's middle and back leaves noise, most visibly about zero.
        let tidy = |it: &f32| (it / self.step() * 100.0).round() * self.step() / 100.0;
        let mut set = |key: KeyPath, numbers: &[f32]| {
            let numbers = Vec::from_iter(numbers.iter().map(tidy));
            session.edit(Edit::set(Part::Ui(self.element), key, list(&numbers)));
        };
        match area {
            Area::Fixed(rect) => {
                let corner = rect.min + self.canvas_size / 2.0;
                set(ui::RECT.into(), &[corner.x, corner.y, rect.size().x, rect.size().y]);
            }
            Area::Anchored(anchored) => {
                set(ui::ANCHORED_POSITION.into(), &anchored.position.to_array());
                set(ui::SIZE_DELTA.into(), &anchored.size_delta.to_array());
            }
        }
    }

    fn step(&self) -> f32 {
        10f32.powf((self.canvas_size.max_element() / LEAST_STEPS).log10().floor())
    }

    /// Gives the area that a drag or an arrow key asks for.
    fn handle(&self, ui: &Ui, session: &Session, grip: Grip) -> Option<Area> {
        let rect = self.placed.rect;
        let name = self.name.clone();
        let (point, words, cursor) = match grip {
            Grip::Middle => {
                (rect.min.midpoint(rect.max), Words::MoveRect { name }, CursorIcon::Grab)
            }
            Grip::Corner => (rect.max, Words::SizeRect { name }, CursorIcon::ResizeNeSw),
        };
        let at = self.on_screen(point)?;
        let area = Rect::from_center_size(at, vec2(KNOB, KNOB) * 2.5);
        let response = ui
            .interact(area, Id::unique(("rect handle", grip)), Sense::drag())
            .on_hover_cursor(cursor);
        let text = Some(format!("{:.0}, {:.0}", point.x, point.y));
        let reading = Reading {
            name: &session.say(words),
            value: point.x,
            ends: [f32::MIN, f32::MAX],
            step: self.step(),
            text,
        };
        let set = reading.slider(ui, &response).map(|x| (x - point.x) * Vec2::X);
        widgets::focus_ring(ui, &response);
        let radius = KNOB - 3.0 + f32::from(response.hovered() || response.dragged());
        let knob = Rect::from_center_size(at, vec2(radius, radius) * 2.0);
        let rounding = if grip == Grip::Middle { radius } else { 1.0 };
        let edge = Stroke::new(2.0, theme::OVERLAY);
        ui.painter().rect(knob, rounding, theme::ON_OVERLAY, edge, egui::StrokeKind::Middle);

        let now = (self.transform.area, rect.size());
        let drag = inputs::drag(ui, &response, now).zip(response.interact_pointer_pos());
        let dragged = drag.and_then(|((start, by), pointer)| {
            Some((start, self.in_parent(pointer)? - self.in_parent(pointer - by)?))
        });
        let steps = adjust::arrow_steps(ui, &response);
        let stepped =
            Some(Vec2::new(steps.x, steps.y) * self.step()).filter(|by| *by != Vec2::ZERO);
        let nudged = set.or(stepped).map(|by| (now, by));
        let ((area, size), shift) = dragged.or(nudged)?;
        match grip {
            Grip::Middle => Some(moved(area, self.stepped(shift))),
            Grip::Corner => self.resized(area, size, shift),
        }
    }

    fn stepped(&self, shift: Vec2) -> Vec2 {
        (shift / self.step()).round() * self.step()
    }

    /// The bottom left corner stays. `None` for an element that is scaled to nothing.
    fn resized(&self, area: Area, size: Vec2, shift: Vec2) -> Option<Area> {
        let RectTransform { pivot, rotation, scale, .. } = self.transform;
        let own = (rotation.inverse() * shift.extend(0.0) / scale).truncate();
        let growth = self.stepped(own).max(self.step() - size);
        let pivot_shift: Vec3 = rotation * (scale * (growth * pivot).extend(0.0));
        own.is_finite().then(|| match area {
            Area::Fixed(UiRect { min, max }) => {
                let grown = Area::Fixed(UiRect { min, max: max + growth });
                moved(grown, pivot_shift.truncate() - growth * pivot)
            }
            Area::Anchored(mut anchored) => {
                anchored.size_delta += growth;
                anchored.position += pivot_shift;
                Area::Anchored(anchored)
            }
        })
    }
}

fn moved(area: Area, shift: Vec2) -> Area {
    match area {
        Area::Fixed(UiRect { min, max }) => {
            Area::Fixed(UiRect { min: min + shift, max: max + shift })
        }
        Area::Anchored(mut anchored) => {
            anchored.position += shift.extend(0.0);
            Area::Anchored(anchored)
        }
    }
}
