//! The skybox: its material, its draws, and the light that it gives.

mod atmosphere;
mod baking;
mod formula;
mod meshes;

use std::rc::Rc;
use std::sync::Arc;

use baking::SkyLight;
use formula::{Formula, Kind};
use glam::{Mat4, Vec2, Vec3, Vec4, vec2, vec3};

use super::builder::Builder;
use super::call::Call;
use super::light_values;
use super::materials::Materials;
use crate::base::diagnostic::{Code, Diagnostic};
use crate::base::text::Text;
use crate::frame::model::{Event, Frame, Material, Subject, View};
use crate::frame::text::frame::Why;
use crate::frame::text::sky::{SkyProblem, SkyWhy};
use crate::scene::{AmbientSource, Camera, Light, LightKind, Scene};
use crate::shader::library::Internal;

/// Where the sun is in a scene with no directional light. This is a guess: Unity's default sky then
/// looks like dusk, but its manual does not say in which direction.
const ABSENT_SUN: Vec3 = Vec3::NEG_Z;

/// The material of the scene's sky. It has one if any camera would show it, even one that is
/// disabled, so that ambient light is the same through every camera, or if it gives light unseen.
pub fn material(
    scene: &Scene,
    materials: &mut Materials,
) -> Result<Option<Rc<Material>>, Diagnostic> {
    let is_needed = scene.settings.unseen_sky_lights || scene.cameras.iter().any(Camera::shows_sky);
    if !is_needed || scene.has_2d_renderer() {
        return Ok(None);
    }
    let Some(skybox) = &scene.skybox else { return Ok(Some(materials.internal(Internal::Skybox))) };
    let material = materials.material(skybox.material_inputs())?;
    let is_unknown = Kind::of(&material).is_none() && !material.is_error();
    if is_unknown && scene.settings.ambient_source == AmbientSource::Sky {
        let problem = SkyProblem::GivesNoLight { shader: material.shader.name.clone() };
        materials.diagnostics.push(Diagnostic::warning(problem, skybox.named_at.clone()));
    }
    Ok(Some(material))
}

/// Drops the warning that a pass reads a light without a LightMode, since a sky is given the sun.
pub fn allow_reading_sun(frame: &Frame, diagnostics: &mut Vec<Diagnostic>) {
    for pass in frame.sky_material.iter().flat_map(|material| &material.shader.passes) {
        diagnostics
            .retain(|it| it.code != Code::LightWithoutLightmode || it.span != pass.written.span);
    }
}

/// `None` for any but a built-in skybox shader, since a frame is made without a GPU to run one.
pub fn light(scene: &Scene, material: &Material) -> Option<Arc<SkyLight>> {
    Formula::new(material, toward_sun(scene), scene.settings.color_space).map(baking::light_of)
}

/// With no Sun Source, Unity takes the brightest directional light.
fn sun(scene: &Scene) -> Option<&Light> {
    let luminance = vec3(0.3, 0.59, 0.11);
    let brightness = |light: &Light| light.color.truncate().dot(luminance) * light.intensity;
    let directional = scene.lights.iter().filter(|light| light.kind == LightKind::Directional);
    let brightest = directional.min_by(|a, b| brightness(b).total_cmp(&brightness(a)));
    scene.sun.map(|sun| &scene.lights[sun]).or(brightest)
}

fn toward_sun(scene: &Scene) -> Vec3 {
    sun(scene).map_or(ABSENT_SUN, |sun| sun.rotation * Vec3::NEG_Z)
}

/// One draw for each of the sky's passes, whatever its LightMode, on either pipeline.
pub fn events(builder: &mut Builder) -> Vec<Event> {
    let is_shown = builder.frame.scene_camera().shows_sky();
    let Some(material) = builder.frame.sky_material.clone().filter(|_| is_shown) else {
        return Vec::new();
    };
    let scene = builder.frame.scene.clone();
    let view = *builder.frame.camera();
    let kind = Kind::of(&material);
    let passes = &material.shader.passes;
    let mut events = Vec::new();
    for (number, pass) in passes.iter().enumerate() {
        let (mesh, placement) = match kind {
            Some(Kind::Atmosphere | Kind::Gradient) => (meshes::triangle(), across_view(&view)),
            _ if passes.len() == 6 => (meshes::side(number), around_camera(&view)),
            _ => (meshes::dome(), around_camera(&view)),
        };
        let mut call = Call::new(Subject::Skybox, mesh, material.clone(), pass.clone());
        call.to_world = placement.to_world;
        call.values.matrix("glstate_matrix_projection", placement.projection);
        call.values.matrix("unity_MatrixVP", placement.projection * placement.to_view);
        call.values.vector("_WorldSpaceLightPos0", toward_sun(&scene).extend(0.0));
        let color = sun(&scene).map(|sun| light_values::color(sun, &scene.settings));
        call.values.vector("_LightColor0", color.unwrap_or_default());
        let why = kind.map_or_else(|| Text::new(SkyWhy::GivesNoLight), |_| Text::new(Why::Skybox));
        events.push(builder.issue(builder.frame.color(), call, why));
    }
    events
}

/// The matrices that take a sky's mesh to the far plane.
struct Placement {
    to_world: Mat4,
    to_view: Mat4,
    projection: Mat4,
}

/// Half the view's width and height, one unit away. An orthographic camera's rays are parallel, so
/// it is given 90° each way.
fn half_extent(view: &View) -> Vec2 {
    if view.is_orthographic() { Vec2::ONE } else { vec2(view.aspect, 1.0) * view.half_height() }
}

/// A projection that gives every point the far plane's depth. `w` is its last row.
fn onto_far_plane(view: &View, w: Vec4) -> Mat4 {
    let half = half_extent(view);
    Mat4::from_cols(Vec4::X / half.x, Vec4::NEG_Y / half.y, w * view.far_depth(), w).transpose()
}

/// The mesh is so large that a position on it in the world is nearly its direction.
fn around_camera(view: &View) -> Placement {
    let radius = 10.0 * view.far.max(1.0);
    Placement {
        to_world: Mat4::from_translation(view.position) * Mat4::from_scale(Vec3::splat(radius)),
        to_view: view.world_to_view(),
        projection: onto_far_plane(view, Vec4::NEG_Z),
    }
}

/// A sky that is worked out for each pixel needs only a triangle that faces the camera. That needs
/// no perspective, so its depth is exact, and with MSAA no pixel is shared between triangles.
fn across_view(view: &View) -> Placement {
    Placement {
        to_world: Mat4::from_quat(view.rotation) * Mat4::from_scale(half_extent(view).extend(1.0)),
        to_view: View { position: Vec3::ZERO, ..*view }.world_to_view(),
        projection: onto_far_plane(view, Vec4::W),
    }
}
