//! The lessons as a whole.

use std::collections::BTreeMap;

use strum::VariantArray;

use super::embedded::{FOLDERS, Folder, built_in, built_in_folders, in_english};
use super::group::built_in_groups;
use super::lazy::Lazy;
use super::listed::Listed;
use super::{FinishedFile, Inline, Lesson, Link, Listing, Step, Track, markdown, read};
use crate::base::diagnostic::{Diagnostic, Span, Spanned, unknown_name};
use crate::base::files::{FilePath, Files, ReadError, Source};
use crate::base::text::Lang;
use crate::base::text::common::FileProblem;
use crate::course::text::lesson::Kind;
use crate::scene::NAMES_FILE;
use crate::shader::pasting;

/// A folder that has this file is a lesson.
pub const LESSON_FILE: &str = "lesson.toml";

#[derive(Clone, Debug, Default)]
pub struct Course {
    /// Sorted by `order`.
    pub lessons: Vec<Listed>,
}

impl Course {
    /// Our own lessons.
    pub fn built_in() -> Self {
        Self::load(&built_in(), &built_in_folders()).0
    }

    /// Our own lessons, each read when it is first looked at. The site has not fetched them before.
    pub fn built_in_lazily() -> Self {
        let mut folders = Vec::from_iter(FOLDERS.iter().filter(|folder| folder.order.is_some()));
        folders.sort_by_key(|folder| (folder.order, folder.name));
        let listed = |folder: &Folder| {
            let name = folder.name;
            Listed::lazily(name, move || built_in_lesson(name).expect("a test reads each lesson"))
        };
        Self { lessons: folders.into_iter().map(listed).collect() }
    }

    /// Skips folders with no `lesson.toml`. A lesson with an error is left out, unless the error
    /// is in a translation, which alone is left out, or in a link to another lesson.
    /// No scene or shader is parsed: `check` does that.
    pub fn load(files: &Files, folders: &[FilePath]) -> (Self, Vec<Diagnostic>) {
        let mut lessons = Vec::new();
        let mut broken = Vec::new();
        let mut diagnostics = Vec::new();
        for folder in folders {
            let path = folder.join(LESSON_FILE);
            let lesson = match files.source(&path) {
                Err(ReadError::NotFound) => continue,
                Err(error) => {
                    let span = Span::whole(&Source::new(path.clone(), ""));
                    diagnostics.push(Diagnostic::error(FileProblem::new(&path, error), span));
                    None
                }
                Ok(source) => load(files, folder.name(), &source, &mut diagnostics),
            };
            match lesson {
                Some(lesson) => lessons.push(lesson),
                None => broken.push(folder.name()),
            }
        }
        lessons.sort_by(|a, b| (a.order, &a.id).cmp(&(b.order, &b.id)));
        let course = Self { lessons: lessons.into_iter().map(Listed::from).collect() };
        // A lesson that is opened alone may still link to those in the folders beside it.
        let is_beside = |id: &str| {
            let path = |folder: &FilePath| folder.sibling(&format!("{id}/lesson.toml"));
            folders.iter().any(|folder| files.bytes(&path(folder)).is_ok())
        };
        diagnostics.extend(course.dangling_links(|id| broken.contains(&id) || is_beside(id)));
        pasting::explain(&mut diagnostics);
        (course, diagnostics)
    }

    pub fn iter(&self) -> impl Iterator<Item = &Lesson> {
        self.lessons.iter().map(|listed| &**listed)
    }

    pub fn lesson(&self, id: &str) -> Option<&Lesson> {
        self.lessons.iter().find(|lesson| lesson.id == id).map(|listed| &**listed)
    }

    /// The lessons of a track, by their places in the course.
    pub fn on_track(&self, track: Track) -> Vec<usize> {
        (0..self.lessons.len()).filter(|lesson| self.lessons[*lesson].track == track).collect()
    }

    /// Every lesson that is off the main path. Our own groups come first, then any others in the
    /// order of their first lessons, and last the lessons that have none.
    pub fn by_group(&self) -> Vec<Listing<'_>> {
        let mut listings: Vec<Listing> = Vec::new();
        let lessons = self.lessons.iter().enumerate();
        for (index, lesson) in lessons.filter(|(_, lesson)| lesson.track != Track::Main) {
            let group = lesson.group.as_ref();
            match listings.iter_mut().find(|listing| listing.group == group) {
                Some(listing) => listing.lessons.push(index),
                None => listings.push(Listing { group, lessons: vec![index] }),
            }
        }
        listings.sort_by_key(|Listing { group, .. }| {
            let place = built_in_groups().iter().position(|ours| Some(ours) == *group);
            (group.is_none(), place.unwrap_or(usize::MAX))
        });
        listings
    }

    fn dangling_links(&self, exists_unloaded: impl Fn(&str) -> bool) -> Vec<Diagnostic> {
        let prose = self.lessons.iter().flat_map(|lesson| lesson.prose.values());
        let inlines = prose.flat_map(|prose| &prose.steps).flat_map(|step| step.inlines());
        let dangling = inlines.filter_map(|inline| {
            let Inline::Link { to: Link::Lesson { id, step }, .. } = inline else { return None };
            // A teacher's lesson may link to one of ours.
            let is_ours = FOLDERS.iter().any(|folder| folder.name == id.value);
            let ours = (is_ours && self.lesson(&id.value).is_none() && !exists_unloaded(&id.value))
                .then(|| built_in_lesson(&id.value));
            let Some(lesson) = self.lesson(&id.value).or(ours.iter().flatten().next()) else {
                let known = self.lessons.iter().map(|lesson| &*lesson.id);
                return (!exists_unloaded(&id.value))
                    .then(|| unknown_name(Kind::Lesson, id, known));
            };
            let step = step.clone().filter(|step| lesson.step_index(step).is_none())?;
            let known = lesson.steps.iter().map(|step| &*step.id.value);
            Some(unknown_name(Kind::Step, &Spanned { value: step, span: id.span.clone() }, known))
        });
        dangling.collect()
    }
}

/// One of our own lessons, by its folder. Its Chinese is read when that is first shown.
pub fn built_in_lesson(folder: &str) -> Option<Lesson> {
    let folder = FilePath::new(folder);
    let read = move |files: Files| {
        load(&files, folder.name(), &files.source(&folder.join(LESSON_FILE)).ok()?, &mut Vec::new())
    };
    let english = read(in_english())?;
    let unread = Lazy::new(move || read(built_in())?.prose.remove(&Lang::Zh));
    Some(Lesson { unread: Some(unread), ..english })
}

fn load(
    files: &Files,
    id: &str,
    source: &std::sync::Arc<Source>,
    diagnostics: &mut Vec<Diagnostic>,
) -> Option<Lesson> {
    diagnostics.extend(pasting::undecodable(source));
    let outline = read::outline(files, source, diagnostics)?;
    let mut prose = BTreeMap::new();
    for &lang in Lang::VARIANTS {
        let path = source.path.sibling(&format!("{}.md", <&str>::from(lang)));
        match files.source(&path) {
            Ok(text) => {
                diagnostics.extend(pasting::undecodable(&text));
                let parsed = markdown::parse(&text, files, &outline, prose.get(&Lang::En));
                match parsed {
                    Ok(parsed) => drop(prose.insert(lang, parsed)),
                    Err(errors) => diagnostics.extend(errors),
                }
            }
            Err(ReadError::NotFound) if lang != Lang::En => {}
            Err(error) => {
                let span = Span::new(source, 0..0);
                diagnostics.push(Diagnostic::error(FileProblem::new(&path, error), span));
            }
        }
    }
    let read::Outline { order, track, group, cover, mut steps, controls, setups } = outline;
    let is_unnamed = |step: &&mut Step| !files.exists(&step.scene.value.sibling(NAMES_FILE));
    for step in steps.iter_mut().filter(is_unnamed) {
        step.names = prose.get(&Lang::Zh).map(super::names::from_links);
    }
    for (step, words) in steps.iter_mut().zip(&prose.get(&Lang::En)?.steps) {
        step.twin = words.finished_files().find_map(FinishedFile::twin_pipeline);
    }
    let controls = controls.into_values();
    let setups = setups.into_values();
    Some(Lesson {
        id: id.into(),
        order,
        track,
        group,
        cover,
        steps,
        controls,
        setups,
        prose,
        unread: None,
    })
}
