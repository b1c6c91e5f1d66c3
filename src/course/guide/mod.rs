//! What is looked up rather than read through: the reference, the glossary and the index of
//! symptoms. Their words are data files in `lessons/common/guide`.

mod glossary;
mod note;
mod query;
mod reference;
mod scope;
mod search;
mod symptoms;
#[cfg(test)]
mod tests;

pub use glossary::{Term, glossary, mentions};
pub use note::Note;
pub use reference::{Entry, look_up, look_up_code, sections};
pub use scope::{Differences, Scope};
pub use search::{Hit, search};
use serde::Deserialize;
pub use symptoms::{Cause, Symptom, symptom_groups};

use crate::base::text::both::Both;
use crate::course::lesson::{Course, guide_file as read};
use crate::course::place::StepPlace;

/// `lesson/step`.
#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct StepName(String);

impl StepName {
    /// `None` in a course that lacks it, such as a teacher's own.
    pub fn place(&self, course: &Course) -> Option<StepPlace> {
        let (lesson, step) = self.0.split_once('/')?;
        StepPlace::named(course, lesson, Some(step))
    }
}
