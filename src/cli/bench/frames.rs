//! How long a frame takes to draw, and one of its pixels to explain.

use std::time::Instant;

use glam::{Quat, UVec2};
use serde::Serialize;

use super::{Result, median_ms, middle_ms};
use crate::base::files::{FilePath, Files};
use crate::base::text::Text;
use crate::course::lesson::{self, Course};
use crate::course::observe::pixel_of;
use crate::frame::engine::Engine;
use crate::frame::{Frame, Pixel, Target};
use crate::gpu::{Detail, Gpu};
use crate::scene::Scene;

/// How far the camera goes round for each frame. Any step makes a cascade new, and this one leaves
/// the last frame as much to draw as the first.
const DEGREES_PER_FRAME: f32 = 0.01;

#[derive(Clone)]
pub struct Subject {
    pub name: String,
    pub files: Files,
    pub scene: FilePath,
    pub pixel: Pixel,
}

#[derive(Serialize)]
pub struct FrameTimes {
    pub name: String,
    pub draws: usize,
    pub triangles: usize,
    pub fragments: usize,
    /// To the finished picture, while the camera orbits: the files are read and compiled already.
    pub frame_ms: f64,
    /// The part of that before the GPU is given anything.
    pub build_ms: f64,
    /// The part of it spent waiting, once the GPU has been given everything.
    pub wait_ms: f64,
    pub history_ms: f64,
}

fn triangles(frame: &Frame) -> usize {
    frame.draws().map(|(_, draw)| draw.mesh.triangles.len()).sum()
}

/// Each step whose name begins so, with the numbers of its draws and its triangles.
fn steps(prefix: &str, size: UVec2) -> Result<Vec<(Subject, usize, usize)>> {
    let fresh = lesson::built_in();
    let mut engine = Engine::default();
    let mut all = Vec::new();
    for lesson in &Course::built_in().lessons {
        for step in &lesson.steps {
            let name = format!("{}/{}", lesson.id, step.id.value);
            if !name.starts_with(prefix) {
                continue;
            }
            let files = step.open(&fresh).map_err(Text::new)?;
            let scene = step.scene.value.clone();
            let frame = engine.build(&files, &scene, size).into_result()?;
            let subject = pixel_of(&frame, Target::Color, &step.pin).map(|pixel| Subject {
                name,
                files,
                scene,
                pixel,
            });
            all.extend(subject.map(|subject| (subject, frame.draws().count(), triangles(&frame))));
        }
    }
    Ok(all)
}

pub fn of_steps(prefix: &str, size: UVec2) -> Result<Vec<Subject>> {
    Ok(steps(prefix, size)?.into_iter().map(|(subject, ..)| subject).collect())
}

/// The steps with the fewest draws, nearest to 20, with the most, and with the most triangles.
pub fn of_course(size: UVec2) -> Result<Vec<Subject>> {
    let all = steps("", size)?;
    let chosen = [
        all.iter().min_by_key(|(_, draws, _)| *draws),
        all.iter().min_by_key(|(_, draws, _)| draws.abs_diff(20)),
        all.iter().max_by_key(|(_, draws, _)| *draws),
        all.iter().max_by_key(|(.., triangles)| *triangles),
    ];
    let mut chosen: Vec<_> =
        chosen.into_iter().flatten().map(|(subject, ..)| subject.clone()).collect();
    chosen.dedup_by(|a, b| a.name == b.name);
    Ok(chosen)
}

/// Takes the main camera round the world's upright axis.
fn orbit(scene: &mut Scene, degrees: f32) {
    let turn = Quat::from_rotation_y(degrees.to_radians());
    let camera = scene.camera();
    scene.move_main_camera(turn * camera.position, turn * camera.rotation, camera.lens);
}

impl Subject {
    pub(super) fn measure(&self, gpu: &Gpu, size: UVec2) -> Result<FrameTimes> {
        let engine = &mut Engine::default();
        let at_rest = engine.build(&self.files, &self.scene, size).into_result()?;
        let mut frame = |degrees| {
            let moved = |scene: &mut Scene| orbit(scene, degrees);
            engine.build_adjusted(&self.files, &self.scene, size, moved).into_result()
        };
        let build_ms = median_ms(|| frame(DEGREES_PER_FRAME))?;
        let mut waits = Vec::new();
        let draw = || {
            let degrees = DEGREES_PER_FRAME * waits.len() as f32;
            let rendered = gpu.render(frame(degrees)?).map_err(Text::new)?;
            let submitted = Instant::now();
            gpu.finish().map_err(Text::new)?;
            waits.push(submitted.elapsed());
            Ok(rendered)
        };
        let frame_ms = median_ms(draw)?;
        let rendered = gpu.render(at_rest).map_err(Text::new)?;
        let inspect = || {
            gpu.wait_for(rendered.inspect(Target::Color, self.pixel, Detail::History))
                .map_err(Text::new)
        };
        Ok(FrameTimes {
            name: self.name.clone(),
            draws: rendered.frame.draws().count(),
            triangles: triangles(&rendered.frame),
            fragments: inspect()?.history.fragments(&rendered.frame).count(),
            frame_ms,
            build_ms,
            wait_ms: middle_ms(waits),
            history_ms: median_ms(inspect)?,
        })
    }
}
