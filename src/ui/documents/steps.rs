//! The work on steps. It is stored by the ids of lesson and step, and read when a step opens.
//! A step with twins has separate work on each pipeline, so choosing one never touches an edit.

use std::collections::HashMap;
use std::rc::Rc;

use super::SharedStore;
use super::library::Library;
use crate::base::diagnostic::Diagnostic;
use crate::base::files::FilePath;
use crate::base::text::Lang;
use crate::course::lesson::{Block, Setup, Step, pipeline_named, pipeline_word};
use crate::course::place::StepPlace;
use crate::course::route::Route;
use crate::shader::shaderlab::Pipeline;
use crate::work::document::{Document, Prediction, StepWork};
use crate::work::store::{Key, Record, SavedStep};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    pub visited: bool,
    /// The step's challenge has been passed at some time.
    pub solved: bool,
}

/// A step as it is written, or on the pipeline of its twins.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Variant {
    place: StepPlace,
    twin: Option<Pipeline>,
}

/// Its methods mean a step on the chosen pipeline.
pub struct Steps {
    store: SharedStore,
    library: Rc<Library>,
    pipeline: Pipeline,
    /// The steps that this window has opened. The one on show is always among them.
    open: HashMap<Variant, StepWork>,
}

impl Steps {
    pub(super) fn new(store: SharedStore, library: Rc<Library>) -> Self {
        let chosen = store.borrow().settings().pipeline.as_deref().and_then(pipeline_named);
        // A new Unity project uses URP.
        Self { store, library, pipeline: chosen.unwrap_or(Pipeline::Urp), open: HashMap::new() }
    }

    pub fn pipeline(&self) -> Pipeline {
        self.pipeline
    }

    /// A step with twins must be opened again afterwards.
    pub fn choose_pipeline(&mut self, pipeline: Pipeline) {
        self.pipeline = pipeline;
        let word = pipeline_word(pipeline).into();
        self.store.borrow_mut().change_settings(|settings| settings.pipeline = Some(word));
    }

    pub fn step(&self, place: StepPlace) -> Step {
        self.step_of(self.chosen(place))
    }

    fn step_of(&self, variant: Variant) -> Step {
        let step = self.library.step(variant.place);
        variant.twin.map_or_else(|| step.clone(), |pipeline| step.on(pipeline))
    }

    fn chosen(&self, place: StepPlace) -> Variant {
        Variant { place, twin: self.library.step(place).twin.filter(|on| *on == self.pipeline) }
    }

    fn variants(&self, place: StepPlace) -> impl Iterator<Item = Variant> {
        let twins = [None].into_iter().chain(self.library.step(place).twin.map(Some));
        twins.map(move |twin| Variant { place, twin })
    }

    /// Whether the step has edits on the pipeline that is not chosen.
    pub fn has_other_edits(&self, place: StepPlace) -> bool {
        let store = self.store.borrow();
        let mut others = self.variants(place).filter(|variant| *variant != self.chosen(place));
        others.any(|variant| store.get(&self.key_of(variant)).is_some_and(Record::has_files))
    }

    pub fn library(&self) -> &Rc<Library> {
        &self.library
    }

    pub fn get(&self, place: StepPlace) -> Option<&StepWork> {
        self.open.get(&self.chosen(place))
    }

    pub fn get_mut(&mut self, place: StepPlace) -> Option<&mut StepWork> {
        self.open.get_mut(&self.chosen(place))
    }

    /// Reads the step's work from the store, unless it is open already.
    pub fn open(&mut self, place: StepPlace) -> Result<(), Diagnostic> {
        if !self.open.contains_key(&self.chosen(place)) {
            self.open.insert(self.chosen(place), self.stored_work(place)?);
        }
        Ok(())
    }

    /// What has been done on a step, on either pipeline, in this window or an earlier one.
    pub fn progress(&self, place: StepPlace) -> Progress {
        let mut progress = Progress { visited: false, solved: false };
        for variant in self.variants(place) {
            progress.visited |= self.open.contains_key(&variant);
            if let Some(saved) = self.store.borrow().step(&self.key_of(variant)) {
                progress = Progress { visited: true, solved: progress.solved || saved.solved };
            }
        }
        progress
    }

    /// Where to continue the course.
    pub fn last_step(&self) -> Option<StepPlace> {
        let address = match self.library.is_ours() {
            true => self.store.borrow().settings().step?,
            false => self.store.borrow().course(&self.library.id)?.step.clone()?,
        };
        let route = Route::parse(&address, &self.library.course)?;
        route.step().filter(|place| self.progress(*place).visited)
    }

    pub(super) fn key(&self, place: StepPlace) -> Key {
        self.key_of(self.chosen(place))
    }

    /// The keys of a step on each of its pipelines.
    pub fn keys(&self, place: StepPlace) -> impl Iterator<Item = Key> {
        self.variants(place).map(|variant| self.key_of(variant))
    }

    /// A twin's pipeline follows a dot, which no id holds.
    fn key_of(&self, Variant { place, twin }: Variant) -> Key {
        let id = &self.library.step(place).id.value;
        Key::Step {
            course: self.library.id.clone(),
            lesson: self.library.lesson(place).id.clone(),
            step: twin.map_or_else(|| id.clone(), |on| format!("{id}.{}", pipeline_word(on))),
        }
    }

    fn saved(&self, place: StepPlace) -> SavedStep {
        self.store.borrow().step(&self.key(place)).cloned().unwrap_or_default()
    }

    fn put(&self, place: StepPlace, saved: SavedStep) {
        self.store.borrow_mut().put(self.key(place), Some(Record::Step(saved)));
    }

    /// A step with the work that the store has of it.
    pub fn stored_work(&self, place: StepPlace) -> Result<StepWork, Diagnostic> {
        self.work_from(self.chosen(place), &self.saved(place))
    }

    fn work_from(&self, variant: Variant, saved: &SavedStep) -> Result<StepWork, Diagnostic> {
        let place = variant.place;
        let answers = |question| {
            let blocks = &self.library.lesson(place).prose(Lang::En).steps[place.step].blocks;
            let count = blocks.iter().find_map(|block| match block {
                Block::Question { index, answers, .. } if *index == question => Some(answers.len()),
                _ => None,
            });
            count.unwrap_or(0)
        };
        let step = &self.step_of(variant);
        let mut work = StepWork::open(step, &self.library.files)?;
        saved.restore(step, answers, &mut work);
        Ok(work)
    }

    /// Puts the work on a step into the store.
    pub fn note(&self, place: StepPlace) {
        let Some(work) = self.get(place) else { return };
        let mut saved = self.saved(place);
        saved.update(self.library.step(place), work);
        self.put(place, saved);
    }

    /// A file that the step's author has changed since the learner edited it.
    pub fn outdated_file(&self, place: StepPlace) -> Option<FilePath> {
        self.saved(place).outdated(&self.get(place)?.document)
    }

    /// After its author's files have changed, makes the edits of `older` again in a step. Tells
    /// whether they all fitted.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn merge_edits(&mut self, place: StepPlace, older: &Document) -> bool {
        let Some(StepWork { document, .. }) = self.get_mut(place) else { return false };
        document.reset();
        if document.take_edits_of(older).is_some() {
            return false;
        }
        self.note(place);
        let mut saved = self.saved(place);
        saved.rebase(&self.open[&self.chosen(place)].document);
        self.put(place, saved);
        true
    }

    /// Readies a step for set-ups that bring a fault about. The learner's edits may have mended the
    /// fault, so they are set aside until [`Self::end_visit`].
    pub fn begin_visit(&mut self, place: StepPlace, setups: &[&Setup]) -> Result<(), Diagnostic> {
        let step = self.step(place);
        let opening = step.open(&self.library.files)?;
        let mut faulty = opening.clone();
        setups.iter().try_for_each(|setup| setup.apply(&mut faulty, &step.scene.value))?;

        let Some(work) = self.get_mut(place) else { return Ok(()) };
        let document = &work.document;
        let differs = |path| document.files.bytes(path) != faulty.bytes(path);
        if document.edits().any(|(path, _)| differs(path)) {
            let fresh = Document::new(opening, step.scene.value.clone());
            work.set_aside = Some(std::mem::replace(&mut work.document, fresh));
        }
        // A question whose outcome is on show cannot be asked any more.
        let is_shown =
            |reveal: &Setup| setups.iter().any(|setup| setup.name.value == reveal.name.value);
        for (question, prediction) in step.questions.iter().zip(&mut work.predictions) {
            if question.reveal.as_deref().is_some_and(is_shown) {
                prediction.get_or_insert(Prediction::Skipped);
            }
        }
        Ok(())
    }

    /// Brings back the edits that were set aside. What was tried in the meantime is one Redo away.
    pub fn end_visit(&mut self) {
        for work in self.open.values_mut() {
            if let Some(learners) = work.set_aside.take() {
                let tried = std::mem::replace(&mut work.document, learners);
                if tried.is_edited() && tried.files != work.document.files {
                    work.document.files = tried.files;
                    work.document.undo();
                }
            }
        }
    }

    /// Closes the steps whose records have changed, so that they are read again when they open.
    pub(super) fn forget(&mut self, has_changed: impl Fn(&Key) -> bool) {
        let variants: Vec<_> = self.open.keys().copied().collect();
        for variant in variants {
            if has_changed(&self.key_of(variant)) {
                self.open.remove(&variant);
            }
        }
    }

    /// Takes back all work on a step, but not that its challenge was solved. The edits stay in the
    /// step's undo history. Gives the record as it was, unless there was nothing to take back.
    pub fn reset(&mut self, place: StepPlace) -> Option<(Key, Record)> {
        self.end_visit();
        self.note(place);
        self.get(place).filter(|work| work.is_touched())?;
        let before = self.saved(place);
        self.put(place, SavedStep { solved: before.solved, ..Default::default() });
        let mut document = self.open.remove(&self.chosen(place))?.document;
        document.reset();
        if let Ok(work) = self.stored_work(place) {
            self.open.insert(self.chosen(place), StepWork { document, ..work });
        }
        Some((self.key(place), Record::Step(before)))
    }

    /// Removes and closes every step of the course. Gives the records as they were.
    pub fn reset_all(&mut self) -> Vec<(Key, Record)> {
        let mut store = self.store.borrow_mut();
        let is_ours =
            |key: &Key| matches!(key, Key::Step { course, .. } if *course == self.library.id);
        let records = store.records().filter(|(key, _)| is_ours(key));
        let records: Vec<_> = records.map(|(key, record)| (key.clone(), record.clone())).collect();
        records.iter().for_each(|(key, _)| store.put(key.clone(), None));
        self.open.clear();
        records
    }

    /// Saves as a sandbox the edits that cannot stay in their step, since it has others.
    pub(super) fn keep_as_sandbox(&self, key: &Key, edits: &SavedStep) {
        let document = self.document_with(key, edits);
        let mut store = self.store.borrow_mut();
        let id = store.new_sandbox();
        store.put_sandbox(id, &document, &[]);
    }

    /// The files of the step of that key with these edits, or the edits alone if there is no such step.
    pub fn document_with(&self, key: &Key, edits: &SavedStep) -> Document {
        let work = self.variant_of(key).and_then(|variant| self.work_from(variant, edits).ok());
        work.map_or_else(|| edits.alone(), |work| work.document)
    }

    pub fn step_with_key(&self, key: &Key) -> Option<Step> {
        Some(self.step_of(self.variant_of(key)?))
    }

    fn variant_of(&self, key: &Key) -> Option<Variant> {
        let mut variants = StepPlace::all(&self.library.course).flat_map(|at| self.variants(at));
        variants.find(|variant| self.key_of(*variant) == *key)
    }
}
