//! What a hand-in shows of a step, held against the course as it is now. Its marks count for nothing.

use super::{HandIn, HandedStep, edition, variants};
use crate::base::files::{FilePath, Files, fingerprint};
use crate::course::identity::COURSE_FILE;
use crate::course::lesson::{Course, LESSON_FILE, Lesson, Step};
use crate::work::document::Document;

/// The work on a step, on either pipeline.
#[derive(Default)]
pub struct StepEvidence {
    /// Any one of them that passes solves the challenge.
    pub attempts: Vec<Attempt>,
    /// For each question, the answers that were given: one for each pipeline at most.
    pub answers: Vec<Vec<usize>>,
    pub hints: usize,
    /// The files that it brings, and that the step does not let a student edit.
    pub ignored: Vec<String>,
    /// The student had another version of the step.
    pub is_outdated: bool,
    pub claims_solved: bool,
}

/// A challenge's files, with a student's edits.
#[derive(Clone)]
pub struct Attempt {
    /// `LESSON/STEP`, which for a twin ends in its pipeline.
    pub name: String,
    /// The step on the pipeline that was worked on.
    pub step: Step,
    pub files: Files,
}

pub fn evidence(hand_in: &HandIn, lesson: &Lesson, step: &Step, fresh: &Files) -> StepEvidence {
    let mut found =
        StepEvidence { answers: vec![Vec::new(); step.questions.len()], ..Default::default() };
    for (name, step) in named_variants(lesson, step) {
        let Some(handed) = hand_in.steps.get(&name) else { continue };
        let opening = step.open(fresh).unwrap_or_else(|_| fresh.clone());
        for (answers, question) in found.answers.iter_mut().zip(&step.questions) {
            answers
                .extend(handed.work.predictions.get(&question.id.value).and_then(|it| it.answer));
        }
        found.hints = found.hints.max(handed.work.hints);
        found.claims_solved |= handed.work.solved;
        found.is_outdated |=
            handed.edition.as_ref().is_some_and(|had| *had != edition(&step, &opening));
        if step.challenge.is_some() {
            let readings = readings(handed, &step, &opening, &mut found).into_iter();
            let attempt = |files| Attempt { name: name.clone(), step: step.clone(), files };
            found.attempts.extend(readings.map(attempt));
        }
    }
    found
}

/// The steps with edits that the course does not have, or that have no challenge any more.
pub fn orphans<'a>(hand_in: &'a HandIn, course: &Course) -> Vec<&'a str> {
    let challenges = course.lessons.iter().flat_map(|lesson| {
        let steps = lesson.steps.iter().filter(|step| step.challenge.is_some());
        steps.flat_map(|step| named_variants(lesson, step)).map(|(name, _)| name)
    });
    let challenges: Vec<_> = challenges.collect();
    let edited = hand_in.steps.iter().filter(|(_, handed)| !handed.work.files.is_empty());
    edited.filter(|(name, _)| !challenges.contains(name)).map(|(name, _)| &**name).collect()
}

fn named_variants(lesson: &Lesson, step: &Step) -> impl Iterator<Item = (String, Step)> {
    variants(step).map(|(id, step)| (format!("{}/{id}", lesson.id), step))
}

/// The files as the student left them. Where the teacher has since changed one of those, also the
/// student's edits made again in the new text, which is all that they could have been asked for.
fn readings(
    handed: &HandedStep,
    step: &Step,
    opening: &Files,
    found: &mut StepEvidence,
) -> Vec<Files> {
    let mut before = opening.clone();
    let mut edits = Vec::new();
    for (name, edit) in &handed.work.files {
        let path = step.file().sibling(name);
        let Some(now) = opening.bytes(&path).ok().filter(|_| is_editable(&path)) else {
            found.ignored.push(name.clone());
            continue;
        };
        found.is_outdated |= fingerprint(&now) != edit.of;
        if let Some(original) = handed.originals.get(name).filter(|original| original.0 != now) {
            before.insert_shared(path.clone(), original.0.clone());
        }
        if edit.content.0 != now {
            edits.push((path, edit.content.0.clone()));
        }
    }
    let mut older = Document::new(before, step.scene.value.clone());
    edits.iter().for_each(|(path, bytes)| older.files.insert_shared(path.clone(), bytes.clone()));
    let mut merged = Document::new(opening.clone(), step.scene.value.clone());
    merged.take_edits_of(&older);
    let mut as_left = opening.clone();
    edits.into_iter().for_each(|(path, bytes)| as_left.insert_shared(path, bytes));

    let mut readings = vec![merged.files, as_left];
    readings.dedup();
    readings.retain(|files| files != opening);
    readings
}

/// The editor opens a step's scene, shaders and includes.
fn is_editable(path: &FilePath) -> bool {
    path.is_text() && ![LESSON_FILE, COURSE_FILE].contains(&path.name())
}
