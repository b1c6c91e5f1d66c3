//! The desktop's files, as a [`Files`].

use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use crate::diagnostic::Diagnostic;
use crate::document::Document;
use crate::files::{FilePath, Files, ReadError};
use crate::lesson::Course;

/// What the command line asks the app to open.
pub enum Opening {
    File(Document),
    /// Of lessons.
    Folder(PathBuf),
    Link(String),
    /// A `.whypixel` file.
    Parcel(FilePath, Arc<[u8]>),
}

/// Far above any real mesh or image, and small enough to refuse before reading.
const LARGEST_FILE: u64 = 256 << 20;

/// The paths that a [`Files`] has read from the disk.
#[derive(Clone, Default)]
pub struct Reads(Arc<Mutex<Vec<FilePath>>>);

impl Reads {
    /// The one that is the same file as `path`, under whatever name or link.
    pub fn find(&self, path: &Path) -> Option<FilePath> {
        // Only plain files are read, and opening a pipe would wait for its other end.
        let file = path.is_file().then(|| same_file::Handle::from_path(path))?.ok()?;
        let is_it = |read: &&FilePath| {
            same_file::Handle::from_path(read.as_str()).is_ok_and(|it| it == file)
        };
        self.0.lock().unwrap_or_else(PoisonError::into_inner).iter().find(is_it).cloned()
    }

    fn note(&self, path: &FilePath) {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).push(path.clone());
    }
}

pub fn files() -> Files {
    files_through(|_, bytes| bytes)
}

pub fn files_noted_in(reads: Reads) -> Files {
    files_through(move |path, bytes| {
        reads.note(path);
        bytes
    })
}

/// `convert` sees each file once, as it is read.
fn files_through(convert: impl Fn(&FilePath, Vec<u8>) -> Vec<u8> + Send + Sync + 'static) -> Files {
    Files::backed_by(move |path| {
        let read = || match std::fs::metadata(path.to_string())? {
            about if about.is_dir() => Err(ErrorKind::IsADirectory.into()),
            // A device or a pipe may never end.
            about if !about.is_file() => Err(ErrorKind::InvalidInput.into()),
            about if about.len() > LARGEST_FILE => Err(ErrorKind::FileTooLarge.into()),
            _ => std::fs::read(path.as_str()),
        };
        read().map(|bytes| convert(path, bytes)).map_err(|error: std::io::Error| {
            match error.kind() {
                ErrorKind::NotFound => ReadError::NotFound,
                _ => ReadError::Unreadable(error.to_string()),
            }
        })
    })
    .listed_by(|path| {
        let folder = Path::new(path.as_str()).parent().filter(|it| !it.as_os_str().is_empty());
        let inside = std::fs::read_dir(folder.unwrap_or(Path::new("."))).into_iter().flatten();
        inside.flatten().map(|entry| entry.file_name().to_string_lossy().into_owned()).collect()
    })
}

pub fn path(path: &Path) -> FilePath {
    FilePath::new(&path.to_string_lossy())
}

/// The lessons in a folder as they are now, and their files.
pub fn course(folder: &Path) -> (Course, Files, Vec<Diagnostic>) {
    let files = files_through(crate::lesson::tidied);
    let (course, diagnostics) = Course::load(&files, &lesson_folders(folder));
    (course, files, diagnostics)
}

/// The folder itself if it is a lesson, or else the lessons in it.
pub fn lesson_folders(folder: &Path) -> Vec<FilePath> {
    let is_lesson = |folder: &Path| folder.join("lesson.toml").is_file();
    if is_lesson(folder) {
        // A lesson is named after its folder, which `.` does not tell.
        let named = folder.file_name().map_or_else(|| folder.canonicalize().ok(), |_| None);
        return vec![path(named.as_deref().unwrap_or(folder))];
    }
    let inside =
        std::fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path());
    inside.filter(|inner| is_lesson(inner)).map(|inner| path(&inner)).collect()
}
