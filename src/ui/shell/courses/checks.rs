//! Draws a student's challenges again before they hand in. The teacher marks the files as they are
//! now, which may have been changed since they were solved, or mended and never checked.

use std::collections::BTreeMap;

use eframe::egui;

use crate::course::place::StepPlace;
use crate::gpu::Gpu;
use crate::ui::documents::Documents;
use crate::ui::lesson::{Grading, Occasion};
use crate::work::store::{Key, SavedStep};

/// How a challenge stands on one pipeline. The one that speaks for the step comes last.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Standing {
    Unsolved,
    SolvedOnce,
    Checking,
    Solved,
}

impl Standing {
    pub fn of(saved: &SavedStep, passes: bool) -> Self {
        match () {
            () if passes => Self::Solved,
            () if saved.solved => Self::SolvedOnce,
            () => Self::Unsolved,
        }
    }
}

pub struct Checks {
    gpu: Gpu,
    /// Each with the record that it is of, which another window may have changed since.
    started: BTreeMap<Key, (SavedStep, Grading)>,
}

impl Checks {
    pub fn new(gpu: Gpu) -> Self {
        Self { gpu, started: BTreeMap::new() }
    }

    pub fn is_running(&self) -> bool {
        self.started.values().any(|(_, grading)| grading.is_running())
    }

    /// Call it in each frame. One challenge is drawn at a time.
    pub fn update(&mut self, ctx: &egui::Context, documents: &Documents) {
        self.started.values_mut().for_each(|(_, grading)| _ = grading.receive(ctx));
        if self.is_running() {
            return;
        }
        let library = documents.library();
        let places = StepPlace::all(&library.course);
        let challenges = places.filter(|place| library.step(*place).challenge.is_some());
        let due = challenges.flat_map(|place| documents.steps.keys(place)).find_map(|key| {
            let saved = documents.store().borrow().step(&key)?.clone();
            (self.standing(&key, &saved) == Standing::Checking).then_some((key, saved))
        });
        let Some((key, saved)) = due else { return };
        let mut grading = Grading::default();
        if let Some(step) = documents.steps.step_with_key(&key) {
            let files = documents.steps.document_with(&key, &saved).files;
            grading.start(ctx, Occasion::Asked, &step, &library.files, files, &self.gpu);
        }
        self.started.insert(key, (saved, grading));
    }

    pub fn standing(&self, key: &Key, saved: &SavedStep) -> Standing {
        match self.started.get(key).filter(|(checked, _)| checked.files == saved.files) {
            // A challenge opens broken.
            _ if saved.files.is_empty() => Standing::of(saved, false),
            Some((_, grading)) if !grading.is_running() => Standing::of(saved, grading.is_passed()),
            _ => Standing::Checking,
        }
    }
}
