//! A scene to a frame: has the pipeline lay out each camera's passes in turn.

use std::rc::Rc;

use glam::UVec2;

use super::built_in::{deferred, forward, routing, shadow_maps};
use super::model::{CameraId, Frame};
use super::shared::budget::Budget;
use super::shared::builder::Builder;
use super::shared::materials::Materials;
use super::shared::surroundings::Surroundings;
use super::shared::{
    budget, camera, clears, culling, light_ranking, order, overlay, schedule, sky, snapshots,
    sprites, undrawn,
};
use super::text::cameras::CameraFault;
use super::urp;
use crate::base::diagnostic::Diagnostic;
use crate::base::files::{FilePath, Files};
use crate::scene::{RenderingPath, Scene};
use crate::shader::library::Library;

/// What does not compile is drawn magenta, and reported. Only a frame past a limit is refused.
pub fn build(
    scene: Rc<Scene>,
    size: UVec2,
    library: &mut Library,
    (files, opened): (&Files, &FilePath),
) -> Result<(Frame, Vec<Diagnostic>), Diagnostic> {
    let mut builder = start(&scene, size, library, (files, opened))?;
    let mut budget = Budget::default();
    for index in scene.camera_order() {
        builder.begin(camera::data(&scene, index, size));
        draw_camera(&mut builder, &mut budget)?;
    }
    if builder.frame.main_id() == CameraId::ScreenCanvas {
        builder.begin(camera::screen_data(&scene, size));
        let clear = clears::bare_screen(&builder);
        builder.frame.events.push(clear);
        let line = scene.camera().lines.entry.clone();
        if !(0..scene.objects.len()).any(|object| scene.is_overlay(object)) {
            builder.report(Diagnostic::warning(CameraFault::NoScreenCamera, line));
        }
    }
    overlay::draw(&mut builder, &mut budget, size)?;

    let Builder { mut frame, materials, .. } = builder;
    frame.focus_on(frame.main_id());
    let mut diagnostics = materials.diagnostics.list;
    diagnostics.extend(culling::warnings(&frame));
    sky::allow_reading_sun(&frame, &mut diagnostics);
    Ok((frame, diagnostics))
}

/// Whether [`build`] would give a frame. Where it can, it tells without making the draws, which
/// take most of the time.
pub fn fits(
    scene: Rc<Scene>,
    size: UVec2,
    library: &mut Library,
    (files, opened): (&Files, &FilePath),
) -> Result<(), Diagnostic> {
    let mut builder = start(&scene, size, library, (files, opened))?;
    let mut budget = Budget::default();
    for index in scene.camera_order() {
        builder.begin(camera::data(&scene, index, size));
        plan_camera(&mut builder, &mut budget)?;
    }
    builder.begin(camera::screen_data(&scene, size));
    budget.add_camera(&builder.frame)?;
    // A camera's buffers are known only from its events.
    if scene.camera_order().len() > 1 || !scene.render_textures.is_empty() {
        build(scene, size, library, (files, opened))?;
    }
    Ok(())
}

/// A frame with its materials, and no camera yet.
fn start<'a>(
    scene: &Rc<Scene>,
    size: UVec2,
    library: &'a mut Library,
    (files, opened): (&'a Files, &FilePath),
) -> Result<Builder<'a>, Diagnostic> {
    let mut materials = Materials::new(scene.clone(), library, files);
    let sky_material = sky::material(scene, &mut materials)?;
    let surroundings = Surroundings::of(scene, sky_material.as_deref());
    let frame = Frame {
        files: files.clone(),
        opened: opened.clone(),
        cameras: Default::default(),
        resources: Default::default(),
        events: Default::default(),
        is_stopped: false,
        materials: (scene.objects.iter())
            .map(|object| materials.of_object(object))
            .collect::<Result<_, _>>()?,
        effect_materials: (scene.effects.iter())
            .map(|effect| materials.material(effect.material_inputs()))
            .collect::<Result<_, _>>()?,
        sky_material,
        ambient: surroundings.ambient,
        grabs: Vec::new(),
        scene: scene.clone(),
    };
    let mut builder = Builder::new(frame, materials, surroundings);
    camera::declare_screen(&mut builder, size);
    Ok(builder)
}

/// Finds what the camera in focus has to draw, and counts it.
fn plan_camera(builder: &mut Builder, budget: &mut Budget) -> Result<(), Diagnostic> {
    let Builder { frame, materials, .. } = builder;
    frame.meshes = sprites::meshes(frame);
    frame.culled = culling::culled(frame, materials);
    let router = if frame.path == RenderingPath::Urp { urp::routes } else { routing::routes };
    let objects = 0..frame.scene.objects.len();
    frame.routes = objects.map(|object| light_ranking::routes(frame, object, router)).collect();
    frame.shadow_maps = match frame.path {
        RenderingPath::Urp => urp::shadow_maps(frame),
        _ => shadow_maps::shadow_maps(frame),
    };
    budget.add_camera(frame)
}

/// Adds the events of the camera in focus.
fn draw_camera(builder: &mut Builder, budget: &mut Budget) -> Result<(), Diagnostic> {
    plan_camera(builder, budget)?;
    let order = order::sorted(&builder.frame);
    let start = clears::unwritten(builder);
    builder.frame.events.extend(start);
    let passes = match builder.frame.path {
        RenderingPath::Urp => urp::passes(builder, &order),
        RenderingPath::Deferred => deferred::passes(builder, &order),
        RenderingPath::Forward | RenderingPath::VertexLit => forward::passes(builder, &order),
    };
    schedule::schedule(builder, passes);
    snapshots::keep(builder);
    builder.frame.silhouettes = undrawn::silhouettes(builder);
    budget::check_buffers(&builder.frame)
}
