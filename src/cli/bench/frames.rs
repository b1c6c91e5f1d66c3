//! How long a frame takes to draw, and one of its pixels to explain.

use std::time::Instant;

use glam::UVec2;
use serde::Serialize;

use super::{Result, median_ms, middle_ms};
use crate::base::files::{FilePath, Files};
use crate::base::text::Text;
use crate::course::lesson::{self, Course};
use crate::course::observe::pixel_of;
use crate::frame::engine::Engine;
use crate::frame::{Frame, Pixel, Target};
use crate::gpu::{Detail, Gpu};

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
    /// To the finished picture, as when the camera moves: the files are read and compiled already.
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

/// The steps with the fewest draws, nearest to 20, with the most, and with the most triangles.
pub fn of_course(size: UVec2) -> Result<Vec<Subject>> {
    let fresh = lesson::built_in();
    let mut engine = Engine::default();
    let mut all = Vec::new();
    for lesson in &Course::built_in().lessons {
        for step in &lesson.steps {
            let files = step.open(&fresh).map_err(Text::new)?;
            let scene = step.scene.value.clone();
            let frame = engine.build(&files, &scene, size).into_result()?;
            let name = format!("{}/{}", lesson.id, step.id.value);
            let subject = pixel_of(&frame, Target::Color, &step.pin).map(|pixel| Subject {
                name,
                files,
                scene,
                pixel,
            });
            all.extend(subject.map(|subject| (subject, frame.draws().count(), triangles(&frame))));
        }
    }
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

impl Subject {
    pub(super) fn measure(&self, gpu: &Gpu, size: UVec2) -> Result<FrameTimes> {
        let engine = &mut Engine::default();
        let mut frame = || engine.build(&self.files, &self.scene, size).into_result();
        let build_ms = median_ms(&mut frame)?;
        let mut waits = Vec::new();
        let mut draw = || {
            let rendered = gpu.render(frame()?).map_err(Text::new)?;
            let submitted = Instant::now();
            gpu.finish().map_err(Text::new)?;
            waits.push(submitted.elapsed());
            Ok(rendered)
        };
        let frame_ms = median_ms(&mut draw)?;
        let rendered = draw()?;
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
