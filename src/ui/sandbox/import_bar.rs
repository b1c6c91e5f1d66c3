//! The bar over an imported scene: the way to its project's other scenes, the count of its notes,
//! the picture's shape, and the switch for the column.

use eframe::egui::{Align2, Id, Rect, Role, Ui, WidgetInfo, vec2};
use glam::UVec2;

use super::reading::Import;
use super::{Selection, Tab, report};
use crate::base::files::FilePath;
use crate::base::text::Text;
use crate::base::text::common::{Counted, Noun};
use crate::ui::session::{ImportAction, Session};
use crate::ui::text::import::Bar;
use crate::ui::viewer::{Viewer, ViewerAction};
use crate::ui::widgets::icon::Icon;
use crate::ui::widgets::menu::{self, Item};
use crate::ui::widgets::theme::{self, CONTROL_HEIGHT, GRID, palette};
use crate::ui::widgets::{self, Button, Look, cut_top};

const GAP: f32 = GRID / 2.0;
const NARROWEST_NAME: f32 = 12.0 * GRID;

/// The shape of the picture, as the list over Unity's Game view offers it.
#[derive(Clone, Copy, PartialEq)]
pub enum Shape {
    Free,
    Aspect([u32; 2]),
    /// A canvas of constant pixel size looks different at each.
    Resolution([u32; 2]),
}

const SHAPES: [Shape; 8] = [
    Shape::Free,
    Shape::Aspect([16, 9]),
    Shape::Aspect([16, 10]),
    Shape::Aspect([4, 3]),
    Shape::Aspect([9, 16]),
    Shape::Resolution([1280, 720]),
    Shape::Resolution([1920, 1080]),
    Shape::Resolution([1080, 1920]),
];

impl Default for Shape {
    fn default() -> Self {
        Self::Aspect([16, 9])
    }
}

impl Shape {
    pub fn aspect(self) -> Option<UVec2> {
        if let Self::Aspect(sides) = self { Some(sides.into()) } else { None }
    }

    fn name(self, session: &Session) -> String {
        match self {
            Self::Free => session.say(Bar::Free),
            Self::Aspect([width, height]) => format!("{width}:{height}"),
            Self::Resolution([width, height]) => format!("{width}×{height}"),
        }
    }
}

/// Takes its room from the top of `area`. Gives what is left of its row.
pub fn show(
    ui: &Ui,
    session: &mut Session,
    area: &mut Rect,
    (import, viewer): (&Import, &Viewer),
    selection: &mut Selection,
    shape: &mut Shape,
) -> Rect {
    let mut row = cut_top(area, CONTROL_HEIGHT);
    let (words, look) = count(import, viewer);
    let notes = Button::new(session.say(words), look).small();
    let words = if selection.is_open { Bar::Hide } else { Bar::Edit };
    let switch = Button::new(session.say(words), Look::Quiet).before(Icon::Sliders).small();
    let shown = viewer.fixed_size().map_or(*shape, |size| Shape::Resolution(size.into()));
    let shapes = Button::new(shown.name(session), Look::Quiet).after(Icon::Down).small();
    let shapes = shapes.named(session.say(Bar::Aspect));

    let [notes_width, switch_width, shapes_width] =
        [&notes, &switch, &shapes].map(|button| button.size(ui).x + GAP);
    let tools_width = switch_width + shapes_width;
    let fits = row.width() >= NARROWEST_NAME + notes_width + tools_width;
    let tools = if fits { row } else { cut_top(area, CONTROL_HEIGHT) };
    row.max.x -= if fits { tools_width } else { 0.0 };

    let name = FilePath::new(&import.record.source);
    row.min.x =
        scene_name(ui, session, row.with_max_x(row.right() - notes_width), name.name()) + GAP;
    let notes = notes.show_as(ui, Id::unique("notes"), Align2::LEFT_CENTER, row.left_center());
    if notes.clicked() {
        selection.is_open = !(selection.is_open && selection.tab == Tab::Import);
        selection.tab = Tab::Import;
    }
    let at = tools.right_center() - vec2(switch_width, 0.0);
    let shapes = shapes.show_as(ui, Id::unique("shape"), Align2::RIGHT_CENTER, at);
    let items = || SHAPES.map(|shape| Item::Option(shape.name(session), shape)).into();
    match menu::show(&shapes, Some(&shown.name(session)), items) {
        Some(Shape::Resolution(size)) => session.act(ViewerAction::FixSize(Some(size.into()))),
        Some(chosen) => {
            *shape = chosen;
            session.act(ViewerAction::FixSize(None));
        }
        None => {}
    }
    let id = Id::unique("switch of the column");
    if switch.show_as(ui, id, Align2::RIGHT_CENTER, tools.right_center()).clicked() {
        selection.is_open ^= true;
        if selection.tab == Tab::Import {
            selection.tab = Tab::Material;
        }
    }
    row.with_min_x(notes.rect.right() + GRID)
}

/// The number of notes, after the worst that is wrong besides.
fn count(import: &Import, viewer: &Viewer) -> (Text, Look) {
    let counted = |count: usize, noun| Counted { count: count as u64, noun };
    let notes = match import.record.notes.len() {
        0 => None,
        count => Some(Text::new(counted(count, Noun::Note))),
    };
    let trouble = match (import.record.missing.len(), report::shader_errors(viewer).len()) {
        (0, 0) => {
            return notes.map_or((Text::new(Bar::NoNotes), Look::Quiet), |it| (it, Look::Plain));
        }
        (0, shaders) => Bar::Broken { shaders: counted(shaders, Noun::Shader) },
        (files, _) => Bar::Missing { files: counted(files, Noun::File) },
    };
    let words = notes
        .into_iter()
        .fold(trouble, |first, second| Bar::Both { first: Text::new(first), second });
    (Text::new(words), Look::Alert)
}

/// Leads to the list of the project's scenes. Gives its right edge.
fn scene_name(ui: &Ui, session: &mut Session, room: Rect, name: &str) -> f32 {
    let colors = palette(ui);
    let style = theme::SMALL.strong();
    let width = (widgets::galley(ui, name, style).size().x + 4.5 * GRID).ceil();
    let rect = room.with_max_x(room.right().min(room.left() + width));
    let label = session.say(Bar::Switch { name: name.into() });
    let response = widgets::clickable(ui, rect, Id::unique("imported scene"), || {
        WidgetInfo::labeled(Role::Button, true, &label)
    });
    widgets::well(ui, rect, response.hovered());
    let at = (Align2::LEFT_CENTER, rect.left_center() + vec2(GRID, 0.0));
    widgets::line(ui, at, name, style, colors.ink, rect.width() - 3.5 * GRID);
    Icon::Down.paint(ui.painter(), rect.right_center() - vec2(1.5 * GRID, 0.0), 12.0, colors.muted);
    if response.on_hover_text(&label).clicked() {
        session.act(ImportAction::ListChoices);
    }
    rect.right()
}
