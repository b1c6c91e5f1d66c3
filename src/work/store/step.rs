//! The work on a step, as it is stored. That there is a record means that the step was visited.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::bundle::{Bundle, Content};
use super::fingerprint;
use crate::base::files::{FilePath, Files};
use crate::course::lesson::Step;
use crate::work::document::{Document, Prediction, StepWork};
use crate::work::migration;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct SavedStep {
    pub solved: bool,
    pub hints: usize,
    /// The predictions, by the question's id.
    pub predictions: BTreeMap<String, SavedPrediction>,
    /// The files that were edited, by their path.
    pub files: BTreeMap<String, Edit>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedPrediction {
    /// Counted from 0. `None` if the question was skipped.
    pub(super) answer: Option<usize>,
    /// Answers have no ids. This keeps a change of their order from changing the verdict.
    right: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Edit {
    /// The fingerprint of the lesson's own file, when it was first edited.
    pub(super) of: String,
    pub(super) content: Content,
}

fn original(document: &Document, path: &FilePath) -> String {
    fingerprint(&document.original(path).unwrap_or_default())
}

impl SavedStep {
    /// Answers to questions that the step no longer has are kept.
    pub fn update(&mut self, step: &Step, work: &StepWork) {
        self.solved = work.solved;
        self.hints = work.hints_shown;
        for (question, prediction) in step.questions.iter().zip(&work.predictions) {
            let id = question.id.value.clone();
            match *prediction {
                None => drop(self.predictions.remove(&id)),
                Some(Prediction::Skipped) => {
                    let skipped = SavedPrediction { answer: None, right: false };
                    self.predictions.entry(id).or_insert(skipped);
                }
                Some(Prediction::Chose(answer)) => {
                    let right = answer == question.right;
                    self.predictions.insert(id, SavedPrediction { answer: Some(answer), right });
                }
            }
        }
        let document = work.set_aside.as_ref().unwrap_or(&work.document);
        let edit = |(path, bytes): (&FilePath, &std::sync::Arc<[u8]>)| {
            let name = path.as_str().to_owned();
            let of = self.files.get(&name).map(|edit| edit.of.clone());
            let of = of.unwrap_or_else(|| original(document, path));
            (name, Edit { of, content: Content(bytes.clone()) })
        };
        self.files = document.edits().map(edit).collect();
    }

    /// Puts the work back into a step that has just been opened. `answers` counts a question's.
    pub fn restore(&self, step: &Step, answers: impl Fn(usize) -> usize, work: &mut StepWork) {
        work.solved = self.solved;
        work.hints_shown = self.hints;
        for (index, question) in step.questions.iter().enumerate() {
            work.predictions[index] = self.predictions.get(&question.id.value).map(|saved| {
                let fits = |answer: &usize| {
                    *answer < answers(index) && (*answer == question.right) == saved.right
                };
                saved.answer.filter(fits).map_or(Prediction::Skipped, Prediction::Chose)
            });
        }
        for (name, edit) in &self.files {
            work.document.files.insert_shared(FilePath::new(name), edit.content.0.clone());
        }
    }

    /// Whether it has an answer to the question of this id. One that was skipped has none.
    pub fn answers(&self, question: &str) -> bool {
        self.predictions.get(question).is_some_and(|prediction| prediction.answer.is_some())
    }

    /// An edited file that the lesson's author has changed since.
    pub fn outdated(&self, document: &Document) -> Option<FilePath> {
        let mut edits = self.files.iter().map(|(name, edit)| (FilePath::new(name), &edit.of));
        edits.find(|(path, of)| original(document, path) != **of).map(|(path, _)| path)
    }

    /// For a step that is no longer there: the edited files, with nothing behind them.
    pub fn alone(&self) -> Document {
        let files = self.files.iter().map(|(name, edit)| (name.clone(), edit.content.clone()));
        let scene = self.files.keys().min_by_key(|name| !name.ends_with(".toml"));
        Bundle { scene: scene.cloned().unwrap_or_default(), files: files.collect(), view: None }
            .document()
    }

    /// A record of format 1, as it is today. What a scene took for granted depends on its shaders,
    /// which are the lesson's and not in the record, so the scene is only marked as old.
    pub(super) fn migrated(mut self) -> Self {
        for (name, Edit { content, .. }) in &mut self.files {
            let path = FilePath::new(name);
            let mut files = Files::default();
            files.insert_shared(path.clone(), content.0.clone());
            migration::mark_scenes(&mut files);
            if let Ok(marked) = files.bytes(&path) {
                *content = Content(marked);
            }
        }
        self
    }

    /// Says that the edits now lie on the lesson's files as they are today.
    pub fn rebase(&mut self, document: &Document) {
        for (name, edit) in &mut self.files {
            edit.of = original(document, &FilePath::new(name));
        }
    }
}
