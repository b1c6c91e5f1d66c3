//! The measurements of `docs/performance.md`.

pub mod command;
mod compile;
mod frames;
mod growth;
mod import;
mod remedies;
pub mod text;

use std::time::{Duration, Instant};

pub use frames::{FrameTimes, Subject, of_course, of_steps};
use glam::UVec2;
use serde::Serialize;

use crate::base::text::Text;
use crate::gpu::Gpu;

const MOST_RUNS: usize = 101;
const FEWEST_RUNS: usize = 3;
/// No more runs are started after this long, so that a software adapter finishes too.
const PATIENCE: Duration = Duration::from_secs(1);

type Result<T> = std::result::Result<T, Text>;

#[derive(Serialize)]
pub struct Figures {
    pub adapter: String,
    pub size: [u32; 2],
    pub frames: Vec<FrameTimes>,
    pub searches: Vec<remedies::SearchTimes>,
    pub compile: Option<compile::CompileTimes>,
    pub growth: Vec<growth::Growth>,
    pub import: Vec<import::ImportTimes>,
}

impl Figures {
    /// Only the frames' own times.
    pub fn of_frames(gpu: &Gpu, subjects: &[Subject], size: UVec2) -> Result<Self> {
        let frames = subjects.iter().map(|subject| subject.measure(gpu, size));
        Ok(Self {
            adapter: gpu.adapter_name(),
            size: size.into(),
            frames: frames.collect::<Result<_>>()?,
            searches: Vec::new(),
            compile: None,
            growth: Vec::new(),
            import: Vec::new(),
        })
    }

    pub fn of_import(gpu: &Gpu, size: UVec2) -> Result<Self> {
        Ok(Self { import: import::measure(gpu, size)?, ..Self::of_frames(gpu, &[], size)? })
    }

    pub fn all(gpu: &Gpu, size: UVec2) -> Result<Self> {
        let frames = Self::of_frames(gpu, &of_course(size)?, size)?;
        Ok(Self {
            searches: remedies::of_course(gpu, size)?,
            compile: Some(compile::measure()?),
            growth: growth::measure(gpu)?,
            import: import::measure(gpu, size)?,
            ..frames
        })
    }
}

/// The median in milliseconds, after one run to warm up.
fn median_ms<T>(mut run: impl FnMut() -> Result<T>) -> Result<f64> {
    run()?;
    let began = Instant::now();
    let mut times = Vec::new();
    while times.len() < FEWEST_RUNS || (times.len() < MOST_RUNS && began.elapsed() < PATIENCE) {
        let start = Instant::now();
        std::hint::black_box(run()?);
        times.push(start.elapsed());
    }
    Ok(middle_ms(times))
}

fn middle_ms(mut times: Vec<Duration>) -> f64 {
    times.sort();
    times[times.len() / 2].as_secs_f64() * 1000.0
}
