//! A teacher's lessons as one zip, which `whypixel pack` or any archiver has made.
//! `docs/teaching.md` describes the format.

#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::identity::{COURSE_FILE, Declared, Identity};
use super::lesson::{Course, LESSON_FILE, tidied};
pub use super::text::packed::PackError;
use crate::base::archive::{self, Name};
use crate::base::diagnostic::{Code, Diagnostic};
use crate::base::files::{FilePath, Files, ReadError};
use crate::base::text::Text;

/// In bytes, of the zip.
pub const LARGEST: usize = 64 << 20;
/// In bytes. It leaves a browser tab room to decode the images.
const LARGEST_UNPACKED: usize = 128 << 20;
/// In bytes, of prose, a scene or a shader. Parsing takes many times as much.
const LARGEST_TEXT: usize = 4 << 20;
const MOST_FILES: usize = 4096;
/// The id of a lesson whose files were zipped without their folder.
const NAMELESS: &str = "lesson";

/// Files by their paths from the folder that holds the lessons.
pub type Contents = BTreeMap<FilePath, Vec<u8>>;

pub struct Packed {
    pub identity: Identity,
    /// It has at least one lesson.
    pub course: Course,
    /// They have nothing behind them, so no lesson reaches a disk or a network.
    pub files: Files,
    /// What is wrong with the lessons. Only a zip that was made by hand has any errors.
    pub diagnostics: Vec<Diagnostic>,
}

/// `course.toml` comes first, so that a download that was cut short is still known for a course.
pub fn write(identity: &Identity, contents: &Contents) -> Result<Vec<u8>, PackError> {
    let declared = identity.to_file();
    let others = contents.iter().filter(|(path, _)| path.name() != COURSE_FILE);
    let others = others.map(|(path, bytes)| (path.clone(), &bytes[..]));
    let entries = [(FilePath::new(COURSE_FILE), declared.as_bytes())].into_iter().chain(others);
    archive::write("", entries).map_err(damaged)
}

/// Whether it is a course's zip, sound or not. Nothing is unpacked.
pub fn holds_course(bytes: &[u8]) -> bool {
    /// Where a zip has the name of its first entry.
    const FIRST_NAME: usize = 30;
    let is_declared = bytes.starts_with(b"PK")
        && bytes.get(FIRST_NAME..).is_some_and(|rest| rest.starts_with(COURSE_FILE.as_bytes()));
    is_declared
        || archive::names(bytes).is_ok_and(|names| names.iter().any(|name| is_lesson(&name.path)))
}

pub fn open(bytes: &[u8]) -> Result<Packed, PackError> {
    if bytes.len() > LARGEST {
        return Err(PackError::TooLarge { megabytes: LARGEST >> 20 });
    }
    let names = archive::names(bytes).map_err(damaged)?;
    refuse_bad_names(&names)?;
    let entries = archive::unpack(bytes, LARGEST_UNPACKED, |path| !is_litter(path));
    let too_large = PackError::UnpacksTooLarge { megabytes: LARGEST_UNPACKED >> 20 };
    let entries = entries.map_err(damaged)?.ok_or(too_large)?;
    let is_too_long = |(path, bytes): &&(FilePath, Vec<u8>)| {
        (path.is_text() || path.has_extension("md")) && bytes.len() > LARGEST_TEXT
    };
    if let Some((path, _)) = entries.iter().find(is_too_long) {
        return Err(PackError::TextTooLarge { path: path.clone(), megabytes: LARGEST_TEXT >> 20 });
    }
    load(rooted(entries)?)
}

fn load(contents: Contents) -> Result<Packed, PackError> {
    let lessons = contents.keys().filter(|path| is_lesson(path) && path.folders().len() == 1);
    let folders: Vec<_> = lessons.map(|path| path.sibling(".")).collect();
    let files = files_of(contents);
    let refusal = |error: Diagnostic| match error.code {
        Code::LessonVersion => PackError::Newer,
        _ => PackError::Faulty { error: Text::new(error) },
    };
    // A newer format may hold lessons that cannot be read, or that would be misread.
    if let Ok(declared) = files.source(&FilePath::new(COURSE_FILE)) {
        Declared::parse(&declared).map_err(refusal)?;
    }
    let (course, diagnostics) = Course::load(&files, &folders);
    if course.lessons.is_empty() {
        let error = diagnostics.into_iter().find(Diagnostic::is_error).map(Text::new);
        return Err(error.map_or(PackError::NoLessons, |error| PackError::Faulty { error }));
    }
    let identity = Identity::of(&course, &files, &FilePath::new("")).map_err(refusal)?;
    Ok(Packed { identity, course, files, diagnostics })
}

/// They lie behind the set, as a folder's do, so that a step's own files are only those it edits.
pub fn files_of(contents: Contents) -> Files {
    let contents = Arc::new(contents);
    let listed = contents.clone();
    let fetch = move |path: &FilePath| {
        contents.get(path).map(|bytes| tidied(path, bytes.clone())).ok_or(ReadError::NotFound)
    };
    Files::backed_by(fetch).listed_by(move |path| {
        let depth = path.folders().len();
        let inside = listed.keys().filter(|other| other.folders_shared_with(path) == depth);
        let names = inside.filter_map(|other| other.as_str().split('/').nth(depth));
        names.collect::<BTreeSet<_>>().into_iter().map(String::from).collect()
    })
}

/// Takes off the folders that an archiver put round the course, and leaves out what lies beside it.
fn rooted(entries: Vec<(FilePath, Vec<u8>)>) -> Result<Contents, PackError> {
    let lessons = entries.iter().map(|(path, _)| path).filter(|path| is_lesson(path));
    let Some(first) = lessons.clone().min_by_key(|path| path.folders().len()).cloned() else {
        return Ok(entries.into_iter().collect());
    };
    let Some(outer) = first.folders().len().checked_sub(1) else {
        let folder = FilePath::new(NAMELESS);
        let moved = entries.into_iter().map(|(path, bytes)| (folder.join(path.as_str()), bytes));
        return Ok(moved.collect());
    };
    let is_inside = |path: &FilePath| path.folders_shared_with(&first) >= outer;
    if let Some(other) = lessons.clone().find(|path| !is_inside(path)) {
        return Err(PackError::SeveralCourses { first, other: other.clone() });
    }
    let inside = entries.into_iter().filter(|(path, _)| is_inside(path));
    let moved = inside.filter_map(|(path, bytes)| {
        Some((FilePath::new(path.as_str().splitn(outer + 1, '/').last()?), bytes))
    });
    Ok(moved.collect())
}

fn refuse_bad_names(names: &[Name]) -> Result<(), PackError> {
    if let Some(name) = names.iter().find(|name| name.path.leads_outside()) {
        return Err(PackError::Outside { path: name.path.clone() });
    }
    let kept = names.iter().filter(|name| !is_litter(&name.path));
    if kept.clone().count() > MOST_FILES {
        return Err(PackError::TooManyFiles { most: MOST_FILES });
    }
    let mut garbled = kept.filter(|name| !name.is_utf8);
    garbled.next().map_or(Ok(()), |_| Err(PackError::NamesNotUtf8))
}

fn is_lesson(path: &FilePath) -> bool {
    path.name() == LESSON_FILE && !is_litter(path)
}

/// What systems and tools leave in a folder or add to a zip.
fn is_litter(path: &FilePath) -> bool {
    path.is_hidden() || path.folders().contains(&"__MACOSX")
}

fn damaged(error: zip::result::ZipError) -> PackError {
    PackError::Damaged { cause: error.to_string() }
}
