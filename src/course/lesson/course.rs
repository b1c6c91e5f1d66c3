//! The lessons as a whole, and those that are built into the program.

use std::collections::BTreeMap;
use std::path::Path;

use include_dir::{Dir, include_dir};
use serde::de::DeserializeOwned;
use strum::VariantArray;

use super::group::built_in_groups;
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

static BUILT_IN: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/lessons");

/// The files of the course, with paths such as `zwrite/en.md`.
pub fn built_in() -> Files {
    Files::backed_by(|path| {
        // `get_file` goes through every path below where it starts.
        let folder =
            BUILT_IN.dirs().find(|folder| Path::new(path.as_str()).starts_with(folder.path()));
        let file =
            folder.unwrap_or(&BUILT_IN).get_file(path.as_str()).ok_or(ReadError::NotFound)?;
        Ok(tidied(path, file.contents().to_vec()))
    })
}

/// A lesson's text file as UTF-8, with no byte-order mark and with line feeds alone. How an editor
/// or a checkout saved it then changes neither what a snippet matches nor its fingerprint.
pub fn tidied(path: &FilePath, bytes: Vec<u8>) -> Vec<u8> {
    if !path.is_text() && !path.has_extension("md") {
        return bytes;
    }
    match encoding_rs::UTF_8.decode(&bytes) {
        (text, _, false) => text.replace("\r\n", "\n").into_bytes(),
        // It is left as it is, to be reported where it is read.
        (.., true) => bytes,
    }
}

/// A data file of `common/guide`. They are built in, and a test reads each of them.
pub fn guide_file<T: DeserializeOwned>(name: &str) -> T {
    let path = FilePath::new(&format!("common/guide/{name}.toml"));
    let source = built_in().source(&path).expect("the guide is built in");
    toml::from_str(&source.text).unwrap_or_else(|error| panic!("{path}: {error}"))
}

pub fn built_in_folders() -> Vec<FilePath> {
    BUILT_IN.dirs().map(|folder| FilePath::new(&folder.path().to_string_lossy())).collect()
}

#[derive(Clone, Debug, Default)]
pub struct Course {
    /// Sorted by `order`.
    pub lessons: Vec<Lesson>,
}

impl Course {
    /// Our own lessons.
    pub fn built_in() -> Self {
        Self::load(&built_in(), &built_in_folders()).0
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
        let course = Self { lessons };
        // A lesson that is opened alone may still link to those in the folders beside it.
        let is_beside = |id: &str| {
            let path = |folder: &FilePath| folder.sibling(&format!("{id}/lesson.toml"));
            folders.iter().any(|folder| files.bytes(&path(folder)).is_ok())
        };
        diagnostics.extend(course.dangling_links(|id| broken.contains(&id) || is_beside(id)));
        pasting::explain(&mut diagnostics);
        (course, diagnostics)
    }

    pub fn lesson(&self, id: &str) -> Option<&Lesson> {
        self.lessons.iter().find(|lesson| lesson.id == id)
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
            let ours = (self.lesson(&id.value).is_none() && !exists_unloaded(&id.value))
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

/// A teacher's lesson may link to one of ours.
fn built_in_lesson(id: &str) -> Option<Lesson> {
    let folder = built_in_folders().into_iter().find(|folder| folder.as_str() == id)?;
    let files = built_in();
    load(&files, id, &files.source(&folder.join(LESSON_FILE)).ok()?, &mut Vec::new())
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
    Some(Lesson { id: id.into(), order, track, group, cover, steps, controls, setups, prose })
}
