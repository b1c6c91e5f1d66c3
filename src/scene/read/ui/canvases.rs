//! Reads `[[canvas]]`.

use glam::Mat4;

use super::super::names::Names;
use super::super::{cameras, hierarchy, sorting};
use crate::base::diagnostic::{Diagnostic, Span, Spanned, unknown_name};
use crate::base::toml_reader::Table;
use crate::scene::schema::{Key, List, ValueType, canvas};
use crate::scene::text::ui::UiProblem;
use crate::scene::{
    Canvas, CanvasMode, CanvasPlace, GameObject, LEAST_UI_LENGTH, MOST_UI_LENGTH, Scene, Sorting,
    Transform, euler,
};

/// A `[[canvas]]` as it is written.
pub struct Entry {
    pub canvas: Canvas,
    pub game_object: GameObject,
    pub layer: String,
    pub sorting: Sorting,
    pub span: Span,
}

/// `game_object` is the number that it will have among the scene's.
pub fn entry(table: &mut Table, names: &mut Names, scene: &Scene, game_object: usize) -> Entry {
    let name = names.read(table);
    let mode = canvas::MODE.spanned(table);
    let mode_at = mode.as_ref().map_or(&table.span, |mode| &mode.span).clone();
    let before_camera = before_camera(table, scene);
    let place = match mode.map_or(canvas::MODE.default(), |mode| mode.value) {
        CanvasMode::Overlay => CanvasPlace::Overlay,
        CanvasMode::World => CanvasPlace::World,
        CanvasMode::Camera => before_camera.unwrap_or_else(|| {
            table.report(Diagnostic::warning(UiProblem::NoCamera, mode_at.clone()));
            CanvasPlace::Overlay
        }),
    };
    let (parent, to_world) = in_world(table, scene);
    let size = length(table, canvas::SIZE, |size| [size.min_element(), size.max_element()]);
    Entry {
        canvas: Canvas {
            game_object,
            place,
            mode_at,
            size,
            fit: canvas::FIT.read(table),
            matching: canvas::MATCH.read(table),
            scale_factor: length(table, canvas::SCALE_FACTOR, |factor| [*factor; 2]),
            downward: Default::default(),
        },
        game_object: GameObject {
            name,
            parent: parent.filter(|_| place == CanvasPlace::World),
            to_world,
        },
        layer: canvas::LAYER.read(table),
        sorting: sorting::keys(table, canvas::SORTING_LAYER, canvas::SORTING_ORDER),
        span: table.span.clone(),
    }
}

/// `None` for a canvas that is written to have no camera.
fn before_camera(table: &mut Table, scene: &Scene) -> Option<CanvasPlace> {
    let plane_distance = length(table, canvas::PLANE_DISTANCE, |distance| [*distance; 2]);
    let camera = match cameras::reference(table, canvas::CAMERA) {
        None => scene.main_camera,
        Some(name) => {
            let known = scene.cameras.iter().map(|camera| camera.name.as_str());
            if name.value == canvas::NO_CAMERA && known.clone().all(|it| it != name.value) {
                return None;
            }
            find(List::Camera, &name, known, table).unwrap_or(scene.main_camera)
        }
    };
    Some(CanvasPlace::Camera { camera, plane_distance })
}

/// The parent and the matrix that a canvas has in the world.
fn in_world(table: &mut Table, scene: &Scene) -> (Option<usize>, Mat4) {
    let local = Transform {
        position: canvas::POSITION.read(table),
        rotation: euler(canvas::ROTATION.read(table)),
        scale: canvas::SCALE.read(table),
    };
    let known = scene.game_objects.iter().map(|object| object.name.as_str());
    let parent = cameras::reference(table, canvas::PARENT)
        .and_then(|name| Some((find(List::Object, &name, known, table)?, name.span)));
    let Some((parent, span)) = parent else { return (None, local.matrix()) };
    let locals = [scene.game_objects[parent].to_world, local.matrix()];
    let placed = hierarchy::place(&locals, &[None, Some(Spanned { value: 0, span })], table);
    (Some(parent), placed[1])
}

fn find<'a>(
    list: List,
    name: &Spanned<String>,
    known: impl Iterator<Item = &'a str> + Clone,
    table: &mut Table,
) -> Option<usize> {
    let found = known.clone().position(|it| it == name.value);
    if found.is_none() {
        table.report(unknown_name(list.noun(), name, known));
    }
    found
}

/// Reads a key whose least and greatest numbers are lengths.
pub fn length<T: ValueType>(table: &mut Table, key: Key<T>, extremes: fn(&T) -> [f32; 2]) -> T {
    let value = table.get(key.name, |node| {
        let value = key.parse(node.clone())?;
        match extremes(&value).iter().all(|it| (LEAST_UI_LENGTH..=MOST_UI_LENGTH).contains(it)) {
            true => Ok(value),
            false => Err(node.error(UiProblem::Length {
                key: key.name,
                least: LEAST_UI_LENGTH,
                most: MOST_UI_LENGTH,
            })),
        }
    });
    value.unwrap_or_else(|| key.default())
}
