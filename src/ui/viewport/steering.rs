//! The scene without sight or a pointer: what it shows in words, and keys and menus in place of
//! clicks and drags.

use eframe::egui::{Align2, Id, Key, Modifiers, Rect, Response, Ui, vec2};
use glam::Vec2;

use super::Area;
use super::anchor::Sight;
use crate::base::diagnostic::Spanned;
use crate::base::text::Text;
use crate::course::lesson::Point;
use crate::frame::{Frame, Pixel, Target};
use crate::ui::session::{Session, WorkbenchAction};
use crate::ui::text::access::{self as words, Steering};
use crate::ui::viewer::{Picking, Viewer, ViewerAction};
use crate::ui::widgets::icon::Icon;
use crate::ui::widgets::menu::{self, Item};
use crate::ui::widgets::theme::GRID;
use crate::ui::widgets::{Button, Look, access};

/// A press of a key turns the camera as far as a drag of so many points, about 5°.
const TURN: f32 = 15.0;
/// It pans by this share of the picture's height.
const PAN: f32 = 0.04;
const ZOOM: f32 = 1.1;
/// A menu closes after each choice, so it moves as far as so many presses.
const PRESSES_PER_CHOICE: f32 = 4.0;

/// A move of the camera itself, with x to the right and y upward.
#[derive(Clone, Copy)]
enum Move {
    Orbit(Vec2),
    Pan(Vec2),
    Zoom(f32),
}

const MOVES: [(Steering, Move); 10] = [
    (Steering::OrbitLeft, Move::Orbit(Vec2::NEG_X)),
    (Steering::OrbitRight, Move::Orbit(Vec2::X)),
    (Steering::OrbitUp, Move::Orbit(Vec2::Y)),
    (Steering::OrbitDown, Move::Orbit(Vec2::NEG_Y)),
    (Steering::PanLeft, Move::Pan(Vec2::NEG_X)),
    (Steering::PanRight, Move::Pan(Vec2::X)),
    (Steering::PanUp, Move::Pan(Vec2::Y)),
    (Steering::PanDown, Move::Pan(Vec2::NEG_Y)),
    (Steering::ZoomIn, Move::Zoom(1.0)),
    (Steering::ZoomOut, Move::Zoom(-1.0)),
];

impl Move {
    fn ask(self, session: &mut Session, viewer: &Viewer, frame: &Frame, presses: f32) {
        let mut orbit = viewer.orbit();
        // A drag pulls the scene along, so the camera goes the other way. Its y runs downward.
        let drag = |way: Vec2| presses * Vec2::new(-way.x, way.y);
        match self {
            Self::Orbit(way) => orbit.turn(TURN * drag(way)),
            Self::Pan(way) => orbit.pan(PAN * drag(way), frame.camera().rotation),
            Self::Zoom(way) => orbit.zoom(ZOOM.powf(way * presses)),
        }
        session.act(ViewerAction::MoveCamera(orbit));
    }
}

/// A point of the named object, on a part that the camera sees if there is one.
pub fn point_on(frame: &Frame, name: &str, target: Target) -> Option<Point> {
    let object = frame.scene.objects.iter().find(|object| object.name == name)?;
    let in_world =
        object.to_world.transform_point3(Sight::of(frame, object, target)?.anchor(&[], Some));
    let owner = &frame.scene.game_objects[object.game_object];
    Some(Point {
        object: Some(Spanned { value: name.into(), span: object.shader.span.clone() }),
        at: owner.to_world.inverse().transform_point3(in_world),
    })
}

pub(super) fn show(
    ui: &Ui,
    session: &mut Session,
    area: &Area,
    viewer: &Viewer,
    picking: &Picking,
) {
    let Some(frame) = viewer.frame() else { return };
    let picture = &area.response;
    let is_secret = area.options.is_secret;
    let pinned = picking.pinned(frame, viewer.picture().target());
    access::set_description(picture, &description(session, viewer, frame, pinned, is_secret));
    if !is_secret {
        if picture.clicked() && picture.interact_pointer_pos().is_none() {
            session.act(WorkbenchAction::RestorePin);
        }
        let button = hidden_button(ui, session, picture.rect, Steering::Pin);
        if let Some(action) = menu::show(&button, None, || objects(session, frame)) {
            session.act(action);
        }
    }
    if viewer.shows_screen() {
        let button = hidden_button(ui, session, picture.rect, Steering::Camera);
        let items = || MOVES.map(|(words, way)| Item::Option(session.say(words), way)).into();
        if let Some(way) = menu::show(&button, None, items) {
            way.ask(session, viewer, frame, PRESSES_PER_CHOICE);
        } else if let Some(way) = pressed_move(ui, picture, viewer) {
            way.ask(session, viewer, frame, 1.0);
        }
    }
}

fn description(
    session: &Session,
    viewer: &Viewer,
    frame: &Frame,
    pinned: Option<Pixel>,
    is_secret: bool,
) -> String {
    let size = frame.size_of(viewer.picture().target());
    let picture = Text::new(frame.picture_label(viewer.picture()));
    let names: Vec<_> =
        session.subjects().iter().map(|name| session.say(frame.scene.label(name))).collect();
    let sentences = [
        Some(words::Sight::Shows { picture, width: size.x, height: size.y }),
        (!names.is_empty()).then(|| words::Sight::Labelled { names: names.join(", ") }),
        Some(match pinned {
            _ if is_secret => words::Sight::Covered,
            Some(Pixel { x, y }) => words::Sight::Pinned { x, y },
            None => words::Sight::NoPin,
        }),
        (!is_secret).then_some(words::Sight::Keys),
    ];
    sentences.into_iter().flatten().map(|it| session.say(it)).collect::<Vec<_>>().join(" ")
}

/// A button that shows only while the keyboard is on it, and that no pointer meets.
fn hidden_button(ui: &Ui, session: &Session, scene: Rect, label: Steering) -> Response {
    let id = Id::unique(("steering", matches!(label, Steering::Pin)));
    let button = Button::new(session.say(label), Look::Primary).after(Icon::Down).small();
    let corner = scene.left_top() + vec2(GRID, GRID);
    button.only_for_keyboard().show_as(ui, id, Align2::LEFT_TOP, corner)
}

/// The objects that the step talks about come first.
fn objects(session: &Session, frame: &Frame) -> Vec<Item<WorkbenchAction>> {
    let mut listed = std::collections::HashSet::new();
    let mut names: Vec<_> = frame.scene.objects.iter().map(|object| &object.name).collect();
    names.retain(|name| listed.insert(*name));
    names.sort_by_key(|name| !session.subjects().contains(name));
    let object = |name: &String| {
        Item::Option(session.say(frame.scene.label(name)), WorkbenchAction::PinObject(name.clone()))
    };
    let first = Item::Option(session.say(Steering::FirstPin), WorkbenchAction::RestorePin);
    [first].into_iter().chain(names.into_iter().map(object)).collect()
}

/// As with a drag, Shift pans, and in a 2D scene panning and turning change places.
fn pressed_move(ui: &Ui, picture: &Response, viewer: &Viewer) -> Option<Move> {
    picture.has_focus().then_some(())?;
    ui.input_mut(|input| {
        let pans = input.modifiers.shift != viewer.is_head_on();
        let mut presses = |key| input.count_and_consume_key(Modifiers::NONE, key) as f32;
        let way = Vec2::new(presses(Key::D) - presses(Key::A), presses(Key::W) - presses(Key::S));
        let zoom = presses(Key::Plus) + presses(Key::Equals) - presses(Key::Minus);
        match () {
            () if way != Vec2::ZERO && pans => Some(Move::Pan(way)),
            () if way != Vec2::ZERO => Some(Move::Orbit(way)),
            () => (zoom != 0.0).then_some(Move::Zoom(zoom)),
        }
    })
}
