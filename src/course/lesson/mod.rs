//! Lessons: a folder with `lesson.toml`, Markdown in each language, scenes and shaders.
//!
//! The files are the only state. A control reads its value from their text and rewrites it.
//! A claim says which pixels to look at and judges what was seen, so no GPU is needed here.
//! `docs/writing-lessons.md` describes the format.

mod challenge;
mod check;
mod claim;
mod control;
mod course;
mod embedded;
mod excerpt;
mod expectation;
mod figure_pixels;
mod group;
mod lazy;
mod listed;
mod markdown;
mod model;
mod names;
mod observation;
mod prose;
mod read;
#[cfg(not(target_arch = "wasm32"))]
mod states;
#[cfg(test)]
mod tests;
mod twin;
mod version;

pub use challenge::{Challenge, Flaw, Grade, Grader};
pub use check::{Checkup, check, check_undrawn};
pub use claim::Claim;
pub use control::{Control, ControlKind, Value};
pub use course::{Course, LESSON_FILE, built_in_lesson};
pub use embedded::{built_in, built_in_folders, guide_file, tidied};
pub use excerpt::Excerpt;
pub use figure_pixels::figure_pixels;
pub use group::{Group, Listing};
pub use model::{
    Change, Counts, FindingsShown, Lesson, NamedPicture, Point, Question, Setup, Step, Tab,
    Through, Track, Viewpoint,
};
pub use observation::{Look, Observation, Observe, Seen, SeenLeftOut, SeenShadow, Shot, Vantage};
pub use prose::{Answer, Block, Figure, Inline, Line, Link, Prose, Run, StepProse, Style, plain};
#[cfg(not(target_arch = "wasm32"))]
pub use states::states;
#[cfg(not(target_arch = "wasm32"))]
pub use twin::check_finished_shaders;
pub use twin::{FinishedFile, PIPELINES, pipeline_named, pipeline_word, port};
