//! Finds every file that a folder's lessons reach, and no other.

use std::collections::BTreeSet;
use std::sync::mpsc;

use super::folder::Folder;
use crate::base::diagnostic::Diagnostic;
use crate::base::files::{FilePath, Files};
use crate::course::identity::{COURSE_FILE, Declared};
use crate::course::lesson::{Course, LESSON_FILE, states};
use crate::course::packed::Contents;
use crate::scene::{self, Assets};
use crate::work::document::Document;

pub struct Gathered {
    pub course: Course,
    pub declared: Declared,
    pub contents: Contents,
    /// The folder's files, whether they are reached or not.
    pub files: Files,
    pub diagnostics: Vec<Diagnostic>,
}

pub fn gather(folder: &Folder) -> Gathered {
    // The readers of lessons and scenes ask only for what is named. A search for a shader by its
    // name opens every shader nearby, so that is given files that note nothing.
    let (reads, read) = mpsc::channel();
    let noting = folder.files(move |path| drop(reads.send(path.clone())));
    let files = folder.files(|_| {});

    let (course, mut diagnostics) = Course::load(&noting, &folder.lessons);
    let declared = Declared::read(&course, &noting, &folder.named);
    let declared = declared.map_err(|error| diagnostics.push(error)).unwrap_or_default();
    let mut reached = BTreeSet::new();
    let mut assets = Assets::default();
    for lesson in &course.lessons {
        for step in lesson.steps.iter().flat_map(|step| step.on_each_pipeline()) {
            let scene = &step.scene.value;
            if let Ok((Ok(text), opening)) = step.open(&noting).map(|it| (it.source(scene), it)) {
                scene::load(&text, &opening, &mut assets);
            }
            for state in states(lesson, &step, &files) {
                reached.extend(used_by(scene, state));
            }
        }
    }
    for path in read.try_iter() {
        match path.name() {
            // A link to a lesson beside these looks for its file.
            LESSON_FILE if !folder.lessons.contains(&path.sibling(".")) => {}
            LESSON_FILE | COURSE_FILE => drop(reached.insert(path)),
            _ if path.is_text() => reached.extend(used_by(&path, files.clone())),
            _ => drop(reached.insert(path)),
        }
    }
    // The names that a step makes up for its objects are in no file.
    let content = |path: FilePath| files.bytes(&path).ok().map(|bytes| (path, bytes.to_vec()));
    let contents = reached.into_iter().filter_map(content).collect();
    Gathered { course, declared, contents, files, diagnostics }
}

fn used_by(path: &FilePath, files: Files) -> impl Iterator<Item = FilePath> {
    Document::new(files, path.clone()).used_files().into_keys()
}
