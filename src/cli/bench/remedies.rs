//! How long a search takes to its first remedy, and to its end.

use std::time::{Duration, Instant};

use glam::UVec2;
use serde::Serialize;

use super::{Result, Subject};
use crate::base::files::Files;
use crate::base::text::Text;
use crate::course::lesson::{self, Course, Step};
use crate::diagnosis::experiment::{Search, Wish, search};
use crate::diagnosis::lab::{Lab, bitmap};
use crate::frame::engine::Engine;
use crate::frame::{Bitmap, Pixel, Target};
use crate::gpu::{Detail, Gpu};

/// No more searches are started after this long, so that a software adapter finishes too.
const PATIENCE: Duration = Duration::from_secs(60);

/// One run, since a second would find every edit's pipelines made already.
#[derive(Serialize)]
pub struct SearchTimes {
    pub name: String,
    pub draws: usize,
    pub tried: usize,
    pub remedies: usize,
    /// `None` if there is no remedy.
    pub first_remedy_ms: Option<f64>,
    pub search_ms: f64,
}

/// Each challenge as it opens, with a wish for the colour that its solution gives.
pub fn of_course(gpu: &Gpu, size: UVec2) -> Result<Vec<SearchTimes>> {
    let began = Instant::now();
    let fresh = lesson::built_in();
    let mut times = Vec::new();
    for lesson in &Course::built_in().lessons {
        for step in lesson.steps.iter().take_while(|_| began.elapsed() < PATIENCE) {
            let name = format!("{}/{}", lesson.id, step.id.value);
            if let Some((subject, wish)) = challenge(gpu, name, step, &fresh, size)? {
                times.push(measure(gpu, &subject, wish, size)?);
            }
        }
    }
    Ok(times)
}

/// The pixel is the middle one of those that the solution plainly changes.
fn challenge(
    gpu: &Gpu,
    name: String,
    step: &Step,
    fresh: &Files,
    size: UVec2,
) -> Result<Option<(Subject, Wish)>> {
    let Some(challenge) = &step.challenge else { return Ok(None) };
    let scene = step.scene.value.clone();
    let files = step.open(fresh).map_err(Text::new)?;
    let solved = challenge.solution.applied_to(&files, &scene).map_err(Text::new)?;
    let picture = |files: &Files| -> Result<Bitmap> {
        let frame = Engine::default().build(files, &scene, size).into_result()?;
        gpu.wait_for(bitmap(&gpu.render(frame).map_err(Text::new)?)).map_err(Text::new)
    };
    let [wrong, right] = [picture(&files)?, picture(&solved)?];
    let steps = |pixel: &Pixel| {
        let channels = wrong.color(*pixel).into_iter().zip(right.color(*pixel));
        channels.map(|(a, b)| a.abs_diff(b)).max().unwrap_or(0)
    };
    let mut changed: Vec<_> = wrong.changes_from(&right).collect();
    let most = changed.iter().map(steps).max().unwrap_or(0);
    changed.retain(|pixel| steps(pixel) >= most / 2);
    Ok(changed.get(changed.len() / 2).map(|&pixel| {
        (
            Subject { name, files, scene, pixel },
            Wish::Color { rgb: right.color(pixel), alpha: None },
        )
    }))
}

/// The clock starts as it does for a user: with the frame on show, and the pixel explained.
pub fn measure(gpu: &Gpu, subject: &Subject, wish: Wish, size: UVec2) -> Result<SearchTimes> {
    let gpu = &gpu.without_pipelines();
    let mut engine = Engine::default();
    let frame = engine.build(&subject.files, &subject.scene, size).into_result()?;
    let rendered = gpu.render(frame).map_err(Text::new)?;
    let pinned = rendered.inspect(Target::Color, subject.pixel, Detail::Everything);
    gpu.wait_for(pinned).map_err(Text::new)?;

    let began = Instant::now();
    let elapsed_ms = || began.elapsed().as_secs_f64() * 1000.0;
    let mut first_remedy_ms = None;
    let note = |so_far: &Search| {
        if !so_far.remedies.is_empty() {
            first_remedy_ms.get_or_insert_with(elapsed_ms);
        }
    };
    let lab = Lab::warmed(gpu.clone(), &engine);
    let found = gpu.wait_for(search(&lab, &rendered, subject.pixel, wish, note));
    let found = found.map_err(Text::new)?;
    Ok(SearchTimes {
        name: subject.name.clone(),
        draws: rendered.frame.draws().count(),
        tried: found.tried,
        remedies: found.remedies.len(),
        first_remedy_ms,
        search_ms: elapsed_ms(),
    })
}
