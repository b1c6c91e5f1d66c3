//! A hand-in's marks. Every text in them is one line, in the teacher's language.

use serde::Serialize;

use super::examiner::{Examiner, Verdict};
use crate::base::text::untrusted::one_line;
use crate::base::text::{Lang, Text, Wording};
use crate::cli::text::{Grading, Status};
use crate::course::lesson::{Block, Course, Lesson, Line, Step, plain};
use crate::course::packed::Packed;
use crate::work::store::{HandIn, StepEvidence, evidence, orphans};

/// In characters. A compiler's message may quote any amount of a student's text.
const LONGEST_NOTE: usize = 400;

#[derive(Default, Serialize)]
pub struct Marks {
    pub file: String,
    /// `None` if the file cannot be read.
    pub student: Option<String>,
    /// Why it has no marks.
    pub error: Option<String>,
    pub solved: usize,
    pub challenges: Vec<ChallengeMark>,
    pub predictions: Predictions,
    pub hints: usize,
    /// Some of the work was done on another version of the course.
    pub older_version: bool,
    pub notes: Vec<String>,
}

#[derive(Default, Serialize)]
pub struct Predictions {
    pub right: usize,
    pub answered: usize,
    pub questions: usize,
}

#[derive(Serialize)]
pub struct ChallengeMark {
    pub lesson: String,
    pub step: String,
    pub status: Status,
    pub reason: Option<String>,
    pub hints: usize,
    pub older_version: bool,
}

impl Marks {
    pub fn count(&self, status: Status) -> usize {
        self.challenges.iter().filter(|mark| mark.status == status).count()
    }

    /// Whether nothing in it is left for the teacher to look into.
    pub fn is_complete(&self) -> bool {
        self.error.is_none() && self.count(Status::NotGraded) == 0
    }

    /// The cause of its error, why each challenge is not solved, and then its notes.
    pub fn remarks(&self, lang: Lang) -> Vec<String> {
        let reasons = self.challenges.iter().filter_map(|mark| {
            let step = format!("{}/{}", mark.lesson, mark.step);
            let reason =
                Grading::Reason { step, status: mark.status, reason: mark.reason.clone()? };
            Some(line(&reason, lang))
        });
        self.error.iter().cloned().chain(reasons).chain(self.notes.clone()).collect()
    }
}

pub fn line(words: &impl Wording, lang: Lang) -> String {
    one_line(&words.word(lang), LONGEST_NOTE)
}

/// Each challenge as `LESSON/STEP`, in the order of the marks.
pub fn challenge_names(course: &Course) -> Vec<String> {
    let of_lesson = |lesson: &Lesson| {
        let steps = lesson.steps.iter().filter(|step| step.challenge.is_some());
        steps.map(|step| step_name(lesson, step)).collect::<Vec<_>>()
    };
    course.iter().flat_map(of_lesson).collect()
}

fn step_name(lesson: &Lesson, step: &Step) -> String {
    one_line(&format!("{}/{}", lesson.id, step.id.value), LONGEST_NOTE)
}

pub fn mark(hand_in: &HandIn, packed: &Packed, examiner: &mut Examiner, lang: Lang) -> Marks {
    let mut marks = Marks { student: Some(hand_in.student.clone()), ..Marks::default() };
    if hand_in.course.id != packed.identity.id {
        let [title, id] = [hand_in.course.title.get(lang), &hand_in.course.id];
        let [title, id] = [title, id].map(|text| one_line(text, LONGEST_NOTE / 4));
        return Marks { error: Some(line(&Grading::OtherCourse { title, id }, lang)), ..marks };
    }
    let mut notes = Vec::new();
    let mut outdated = Vec::new();
    for lesson in &packed.course.lessons {
        for (index, step) in lesson.steps.iter().enumerate() {
            let found = evidence(hand_in, lesson, step, &packed.files);
            marks.predictions.add(step, &found);
            let has_work =
                !found.attempts.is_empty() || found.answers.iter().any(|it| !it.is_empty());
            outdated.extend((found.is_outdated && has_work).then(|| step_name(lesson, step)));
            let blocks = &lesson.prose(lang).steps[index].blocks;
            let Some((goals, hints)) = blocks.iter().find_map(goals_and_hints) else { continue };
            let (status, reason) = best_of(&found, goals, examiner);
            notes.extend(doubts(&found, status, step_name(lesson, step)));
            marks.challenges.push(ChallengeMark {
                lesson: lesson.id.clone(),
                step: step.id.value.clone(),
                status,
                reason: reason.map(|reason| line(&reason, lang)),
                hints: found.hints.min(hints),
                older_version: found.is_outdated && has_work,
            });
        }
    }
    let gone = orphans(hand_in, &packed.course);
    marks.older_version = !outdated.is_empty() || !gone.is_empty();
    notes.extend((!outdated.is_empty()).then(|| Grading::Outdated { steps: outdated.join(", ") }));
    notes.extend((!gone.is_empty()).then(|| Grading::Gone { steps: gone.join(", ") }));
    Marks {
        solved: marks.count(Status::Solved),
        hints: marks.challenges.iter().map(|mark| mark.hints).sum(),
        notes: notes.iter().map(|note| line(note, lang)).collect(),
        ..marks
    }
}

impl Predictions {
    /// An answer on one pipeline gives away the other's, so every answer that was given must be right.
    fn add(&mut self, step: &Step, found: &StepEvidence) {
        for (question, answers) in step.questions.iter().zip(&found.answers) {
            self.questions += 1;
            if !answers.is_empty() {
                self.answered += 1;
                self.right += usize::from(answers.iter().all(|answer| *answer == question.right));
            }
        }
    }
}

fn goals_and_hints(block: &Block) -> Option<(&[Line], usize)> {
    let Block::Challenge { goals, hints, .. } = block else { return None };
    Some((goals, hints.len()))
}

/// An attempt that could not be graded might have passed, so it counts for more than one that failed.
fn best_of(
    found: &StepEvidence,
    goals: &[Line],
    examiner: &mut Examiner,
) -> (Status, Option<Text>) {
    let mut best = (Status::NotAttempted, None);
    for attempt in &found.attempts {
        let reason = match examiner.judge(attempt) {
            Verdict::Solved => return (Status::Solved, None),
            Verdict::Ungraded(cause) => {
                best = (Status::NotGraded, Some(cause));
                continue;
            }
            Verdict::GoalMissed(goal) => {
                Text::new(Grading::GoalMissed { goal: plain(&goals[goal]) })
            }
            Verdict::PictureDiffers => Text::new(Grading::PictureDiffers),
            Verdict::Faulty(cause) => cause,
        };
        if best.0 == Status::NotAttempted {
            best = (Status::NotSolved, Some(reason));
        }
    }
    best
}

/// What a teacher may want to ask the student about.
fn doubts(found: &StepEvidence, status: Status, step: String) -> impl Iterator<Item = Grading> {
    let has_failed = matches!(status, Status::NotSolved | Status::NotAttempted);
    let claim =
        (found.claims_solved && has_failed).then(|| Grading::Claimed { step: step.clone() });
    let files = found.ignored.join(", ");
    claim.into_iter().chain((!files.is_empty()).then_some(Grading::Ignored { step, files }))
}
