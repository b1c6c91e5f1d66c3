//! A camera for a file that has none, and a light for a prefab.

use glam::{Vec3, vec3};

use crate::base::toml_reader::FARTHEST;
use crate::scene::schema::{List, camera, light};
use crate::scene::{Bounds, CanvasPlace, LightKind, Object, RenderingPath, Scene, Shadows, euler};
use crate::shader::shaderlab::Pipeline;
use crate::unity::context::Context;
use crate::unity::output::Entry;
use crate::unity::text::objects::Framing;
use crate::unity::yaml::Class;

/// A narrow lens, as in Unity's previews, does not distort what fills the picture.
const FIELD_OF_VIEW: f32 = 40.0;
/// From above and a little to one side, so that three sides of a box show.
const SLANT: Vec3 = vec3(20.0, -20.0, 0.0);
/// Content whose depth is less than this share of its size is 2D, and is looked at straight on.
const FLAT: f32 = 0.05;
/// Beyond these radii, a lens's planes lose their precision.
const RADII: [f32; 2] = [1e-3, 1e9];

/// `scene` is what the output holds so far.
pub fn complete(cx: &mut Context, scene: &Scene, has_camera: bool) {
    if !has_camera {
        add_camera(cx, scene);
    }
    add_sun(cx, scene);
}

fn add_camera(cx: &mut Context, scene: &Scene) {
    let placed = scene.objects.iter().filter(|object| is_in_world(scene, object));
    let bounds = Bounds::around(placed.flat_map(|object| object.world_bounds().corners()));
    let size = bounds.max - bounds.min;
    let radius =
        if size == Vec3::ZERO { 1.0 } else { (size.length() / 2.0).clamp(RADII[0], RADII[1]) };
    let is_flat = size.z <= FLAT * size.max_element();
    let angles = if is_flat { Vec3::ZERO } else { SLANT + turn(cx) };
    let distance = radius / (FIELD_OF_VIEW / 2.0).to_radians().sin();
    let position = bounds.centre() - euler(angles) * Vec3::Z * distance;
    let path = match cx.settings.pipeline.unwrap_or(scene.pipeline) {
        Pipeline::Urp => RenderingPath::Urp,
        Pipeline::BuiltIn => cx.settings.graphics.path,
    };
    let mut entry = Entry::default();
    entry
        .set(camera::POSITION, position.clamp(Vec3::splat(-FARTHEST), Vec3::splat(FARTHEST)))
        .set(camera::ROTATION, angles)
        .set(camera::FOV, FIELD_OF_VIEW)
        .set(camera::NEAR, power_of_ten(radius / 30.0))
        .set(camera::FAR, power_of_ten(distance * 100.0))
        .set(camera::PATH, Some(path));
    cx.output.add(List::Camera, "Preview Camera", entry);
    // The first camera of the screen is the main one, and the first is never one too many.
    cx.output.lists.entry(List::Camera).or_default().rotate_right(1);
    cx.output.stand_in(cx.hierarchy.file.path.as_str(), Framing::Camera);
}

/// A scene's lack of light is its own. A prefab is lit by whatever scene it is put in.
fn add_sun(cx: &mut Context, scene: &Scene) {
    let path = &cx.hierarchy.file.path;
    let has_sun = scene.lights.iter().any(|light| light.kind == LightKind::Directional);
    let has_surfaces = scene.objects.iter().any(|object| object.ui().is_none());
    if path.has_extension("prefab") && has_surfaces && !has_sun {
        let mut entry = Entry::default();
        entry
            .set(light::ROTATION, vec3(50.0, 20.0, 0.0) + turn(cx))
            .set(light::SHADOWS, Shadows::Soft);
        cx.output.add(List::Light, "Preview Light", entry);
        cx.output.lists.entry(List::Light).or_default().rotate_right(1);
        cx.output.stand_in(path.as_str(), Framing::Light);
    }
}

/// Characters face +Z, where quads and sprites face −Z.
fn turn(cx: &Context) -> Vec3 {
    let is_character = cx.hierarchy.file.path.has_extension("prefab")
        && cx.hierarchy.active().any(|it| it.component(&Class::SkinnedMeshRenderer).is_some());
    if is_character { 180.0 * Vec3::Y } else { Vec3::ZERO }
}

/// A canvas on the screen goes wherever the camera does.
fn is_in_world(scene: &Scene, object: &Object) -> bool {
    let place = |element: usize| scene.canvases[scene.ui[element].canvas].place;
    object.ui().is_none_or(|graphic| place(graphic.element) == CanvasPlace::World)
}

/// The greatest that is no more than a length.
fn power_of_ten(length: f32) -> f32 {
    10.0_f32.powf(length.log10().floor())
}
