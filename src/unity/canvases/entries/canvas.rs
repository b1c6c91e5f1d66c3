//! The keys of a `[[canvas]]`.

use glam::{Mat3, Quat, Vec3};

use super::keys::{CANVAS_SORTING, sort_by};
use crate::base::toml_reader::FARTHEST;
use crate::scene::schema::{AnyKey, List, canvas};
use crate::scene::{CanvasFit, CanvasMode};
use crate::unity::canvases::components::Kind;
use crate::unity::canvases::element::Element;
use crate::unity::canvases::roots::{camera_of, plane_distance};
use crate::unity::canvases::scaler::{Scaler, canvas_size};
use crate::unity::canvases::tree::{Host, Root};
use crate::unity::context::Context;
use crate::unity::hierarchy::{GameObject, euler};
use crate::unity::output::Entry;
use crate::unity::text::canvases::UiNote;
use crate::unity::yaml::{Class, UnityObject};

/// The shortest that a unit of a canvas can be in the world.
const LEAST_SCALE: f32 = 1e-9;

/// Fails with the reason why its graphics are not drawn.
pub fn of_root(root: &Root, cx: &mut Context) -> Result<Entry, UiNote> {
    let first = &root.elements[0];
    let game_object = &cx.hierarchy[first.id];
    let (component, mode) = match &root.host {
        Host::Canvas { canvas, mode } => (canvas, *mode),
        Host::PrefabStage => {
            let mut entry = Entry::default();
            fit(&mut entry, root.scaler);
            return Ok(entry);
        }
        Host::None => return Err(UiNote::NoCanvas),
    };
    let display = component["m_TargetDisplay"].integer().unwrap_or(0);
    let mut entry = Entry::from_file(&component.file);
    entry.set(canvas::MODE, mode);
    match mode {
        CanvasMode::Overlay if display != 0 => {
            return Err(UiNote::OtherDisplay { number: display.saturating_add(1) });
        }
        CanvasMode::Overlay => {}
        CanvasMode::Camera => before_camera(&mut entry, component, &game_object.name, cx)?,
        CanvasMode::World => in_world(&mut entry, first, game_object).ok_or(UiNote::Flattened)?,
    }
    if mode != CanvasMode::World {
        fit(&mut entry, root.scaler);
    }
    sorted(&mut entry, game_object, component, cx);
    let sources: [(&dyn AnyKey, _); 3] = [
        (&canvas::MODE, "m_RenderMode"),
        (&canvas::CAMERA, "m_Camera"),
        (&canvas::PLANE_DISTANCE, "m_PlaneDistance"),
    ];
    for (key, field) in sources {
        entry.comes_from(key, component.file_of(field));
    }
    if let Some(scaler) = first.part(Kind::Scaler) {
        entry.comes_from(&canvas::FIT, scaler.file_of("m_ScreenMatchMode"));
    }
    Ok(entry)
}

/// The canvas that holds a TextMeshPro in the world. `None` if Unity would not show the text.
pub fn of_text(element: &Element, cx: &Context) -> Option<Entry> {
    let game_object = &cx.hierarchy[element.id];
    let renderer = game_object.component(&Class::MeshRenderer).filter(|it| it.is_enabled())?;
    let mut entry = Entry::from_file(&renderer.file);
    in_world(entry.set(canvas::MODE, CanvasMode::World), element, game_object)?;
    sorted(&mut entry, game_object, renderer, cx);
    Some(entry)
}

fn sorted(entry: &mut Entry, game_object: &GameObject, component: &UnityObject, cx: &Context) {
    entry
        .set(canvas::LAYER, cx.settings.layer_name(game_object.layer))
        .comes_from(&canvas::LAYER, game_object.object.file_of("m_Layer"));
    sort_by(entry, CANVAS_SORTING, component, cx.settings);
}

fn fit(entry: &mut Entry, scaler: Scaler) {
    entry.set(canvas::SIZE, scaler.size).set(canvas::FIT, scaler.fit);
    match scaler.fit {
        CanvasFit::Match => entry.set(canvas::MATCH, scaler.matching),
        _ => entry.set(canvas::SCALE_FACTOR, scaler.factor),
    };
}

fn before_camera(
    entry: &mut Entry,
    component: &UnityObject,
    object: &str,
    cx: &mut Context,
) -> Result<(), UiNote> {
    let name = match camera_of(component, cx.hierarchy) {
        Some(camera) if cx.output.entry(List::Camera, &camera.name).is_some() => &camera.name,
        Some(camera) => return Err(UiNote::CameraAbsent { camera: camera.name.clone() }),
        None => {
            if component["m_Camera"].reference().is_some() {
                cx.output.stand_in(object, UiNote::CameraUnread);
            }
            canvas::NO_CAMERA
        }
    };
    entry
        .set(canvas::CAMERA, Some(name.into()))
        .set(canvas::PLANE_DISTANCE, plane_distance(component));
    Ok(())
}

/// A `[[canvas]]` is placed by its centre, and has no shear. `None` if it is scaled to nothing.
fn in_world(entry: &mut Entry, element: &Element, game_object: &GameObject) -> Option<()> {
    let to_world = game_object.to_world;
    let size = canvas_size(element.size);
    let centre = to_world.transform_point3((size * (0.5 - element.pivot)).extend(0.0));
    let axes = Mat3::from(to_world.matrix3);
    let right = axes.x_axis.try_normalize()?;
    let forward = right.cross(axes.y_axis).try_normalize()?;
    let up = forward.cross(right);
    // A Z scale of 0 is common on a canvas, and changes nothing while its elements are flat.
    let depth = Some(axes.z_axis.dot(forward)).filter(|it| it.abs() > LEAST_SCALE);
    let scale =
        Vec3::new(axes.x_axis.dot(right), axes.y_axis.dot(up), depth.unwrap_or(LEAST_SCALE));
    let is_sound = |vector: Vec3| vector.abs().cmplt(Vec3::splat(FARTHEST)).all();
    let rotation = Quat::from_mat3(&Mat3::from_cols(right, up, forward));
    (is_sound(centre) && is_sound(scale) && scale.abs().min_element() >= LEAST_SCALE).then(|| {
        entry
            .set(canvas::SIZE, size)
            .set_exactly(canvas::POSITION, centre)
            .set_exactly(canvas::ROTATION, euler(rotation))
            .set(canvas::SCALE, scale);
    })
}
