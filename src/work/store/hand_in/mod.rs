//! A student's work on a course, as one file for their teacher. `docs/teaching.md` has the format.

#[cfg(not(target_arch = "wasm32"))]
pub mod reading;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Content, CourseId, Key, SavedStep, now, record};
use crate::base::files::{FilePath, Files, fingerprint};
use crate::base::text::untrusted::one_line;
use crate::course::identity::Identity;
use crate::course::lesson::{Course, Step, pipeline_word};
use crate::work::document::Document;
use crate::work::text::saving::HandInError;

const VERSION: u64 = 1;
/// In characters.
const LONGEST_NAME: usize = 80;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HandIn {
    version: u64,
    /// One line, and perhaps empty.
    pub student: String,
    pub course: Identity,
    /// When it was made by the student's clock, in milliseconds since 1970.
    #[serde(default)]
    saved: u64,
    /// By `LESSON/STEP`, where a twin's STEP ends in its pipeline.
    steps: BTreeMap<String, HandedStep>,
}

/// Its paths are from the lesson's folder, so they tell nothing of the student's machine.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct HandedStep {
    #[serde(flatten)]
    work: SavedStep,
    /// The fingerprint of the step as the student had it.
    #[serde(default)]
    edition: Option<String>,
    /// The edited files before their edits. With them, edits can be carried to a later edition.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    originals: BTreeMap<String, Content>,
}

impl HandIn {
    /// In bytes. A whole course's edits take a hundredth of it.
    pub const LARGEST: usize = 16 << 20;

    /// `saved` gives the stored work for the ids of a lesson and a step, as a record's key has them.
    pub fn new(
        student: &str,
        identity: &Identity,
        course: &Course,
        fresh: &Files,
        saved: impl Fn(&str, &str) -> Option<SavedStep>,
    ) -> Self {
        let mut steps = BTreeMap::new();
        for lesson in &course.lessons {
            for (id, step) in lesson.steps.iter().flat_map(variants) {
                let handed = saved(&lesson.id, &id).map(|work| HandedStep::new(work, &step, fresh));
                steps.extend(handed.map(|handed| (format!("{}/{id}", lesson.id), handed)));
            }
        }
        let student = one_line(student, LONGEST_NAME);
        Self { version: VERSION, student, course: identity.clone(), saved: now(), steps }
    }

    /// The work on the steps that `course` has, as it would be stored under `id`. An edit of a file
    /// that the step does not use is left out.
    pub fn saved_steps(
        &self,
        id: &CourseId,
        course: &Course,
        fresh: &Files,
    ) -> BTreeMap<Key, SavedStep> {
        let mut saved = BTreeMap::new();
        for lesson in &course.lessons {
            for (name, step) in lesson.steps.iter().flat_map(variants) {
                let Some(handed) = self.steps.get(&format!("{}/{name}", lesson.id)) else {
                    continue;
                };
                let opening = step.open(fresh).unwrap_or_else(|_| fresh.clone());
                let used = Document::new(opening, step.scene.value.clone()).used_files();
                let edits = handed.work.files.iter().filter_map(|(name, edit)| {
                    let path = step.file().sibling(name);
                    used.contains_key(&path).then(|| (path.to_string(), edit.clone()))
                });
                let key = Key::Step { course: id.clone(), lesson: lesson.id.clone(), step: name };
                saved.insert(key, SavedStep { files: edits.collect(), ..handed.work.clone() });
            }
        }
        saved
    }

    pub fn to_file(&self) -> String {
        serde_json::to_string_pretty(self).expect("a hand-in has only string keys") + "\n"
    }

    /// It has the student's name, less whatever a file's name may not hold on some system.
    pub fn file_name(&self) -> String {
        /// In characters, which take up to four of a name's 255 bytes each.
        const LONGEST: usize = 48;
        let is_kept = |letter: char| letter.is_alphanumeric() || "-_'".contains(letter);
        let words: String = self.student.replace(|letter| !is_kept(letter), " ");
        // Without a dot straight after it, a name such as `Con` is no device on Windows.
        format!("{} hand-in.json", one_line(&words, LONGEST)).trim_start().into()
    }

    pub fn open(bytes: &[u8]) -> Result<Self, HandInError> {
        if bytes.len() > Self::LARGEST {
            return Err(HandInError::TooLarge { megabytes: Self::LARGEST >> 20 });
        }
        let json = record::parse(bytes).map_err(|error| match error.is_eof() {
            true => HandInError::CutShort,
            false => HandInError::NotJson { line: error.line() },
        })?;
        if json.get("student").is_none() {
            return Err(HandInError::OtherFile);
        } else if json["version"].as_u64() > Some(VERSION) {
            return Err(HandInError::Newer);
        }
        let hand_in = Self::deserialize(json)
            .map_err(|error| HandInError::Damaged { cause: error.to_string() })?;
        Ok(Self { student: one_line(&hand_in.student, LONGEST_NAME), ..hand_in })
    }
}

impl HandedStep {
    fn new(mut work: SavedStep, step: &Step, fresh: &Files) -> Self {
        let opening = step.open(fresh).unwrap_or_else(|_| fresh.clone());
        let mut originals = BTreeMap::new();
        let edits = std::mem::take(&mut work.files).into_iter();
        for (name, edit) in edits.filter(|_| step.challenge.is_some()) {
            let path = FilePath::new(&name);
            let name = path.named_from(step.file());
            let original = opening.bytes(&path).ok().filter(|bytes| fingerprint(bytes) == edit.of);
            originals.extend(original.map(|bytes| (name.clone(), Content(bytes))));
            work.files.insert(name, edit);
        }
        Self { work, edition: Some(edition(step, &opening)), originals }
    }
}

/// The step as it is written and on the pipeline of its twins, each with the id of its work.
fn variants(step: &Step) -> impl Iterator<Item = (String, Step)> {
    let id = &step.id.value;
    let twin = step.twin.map(|on| (format!("{id}.{}", pipeline_word(on)), step.on(on)));
    [(id.clone(), step.clone())].into_iter().chain(twin)
}

/// The fingerprint of what a step's marks depend on: `lesson.toml`, and a challenge's files.
/// Correcting the prose leaves it as it is.
fn edition(step: &Step, opening: &Files) -> String {
    let mut parts = vec![fingerprint(step.id.span.source.text.as_bytes())];
    if step.challenge.is_some() {
        let used = Document::new(opening.clone(), step.scene.value.clone()).used_files();
        let drawn = used.iter().filter(|(path, _)| path.name() != crate::scene::NAMES_FILE);
        parts.extend(drawn.map(|(_, bytes)| fingerprint(bytes)));
    }
    parts.sort();
    fingerprint(parts.concat().as_bytes())
}
