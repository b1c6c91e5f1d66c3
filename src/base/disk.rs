//! The desktop's files, as a [`Files`].

use std::io::ErrorKind;
use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError};

use crate::base::files::{FilePath, Files, LARGEST_FILE, ReadError};

/// The paths that a [`Files`] has read from the disk.
#[derive(Clone, Default)]
pub struct Reads(Arc<Mutex<Vec<FilePath>>>);

impl Reads {
    /// The one that is the same file as `path`, under whatever name or link.
    pub fn find(&self, path: &Path) -> Option<FilePath> {
        // Only plain files are read, and opening a pipe would wait for its other end.
        let file = path.is_file().then(|| same_file::Handle::from_path(path))?.ok()?;
        let is_it = |read: &&FilePath| {
            same_file::Handle::from_path(read.as_str()).is_ok_and(|handle| handle == file)
        };
        self.0.lock().unwrap_or_else(PoisonError::into_inner).iter().find(is_it).cloned()
    }

    pub fn note(&self, path: &FilePath) {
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
pub fn files_through(
    convert: impl Fn(&FilePath, Vec<u8>) -> Vec<u8> + Send + Sync + 'static,
) -> Files {
    Files::backed_by(move |path| read(path).map(|bytes| convert(path, bytes))).listed_by(|path| {
        let folder =
            Path::new(path.as_str()).parent().filter(|parent| !parent.as_os_str().is_empty());
        let inside = std::fs::read_dir(folder.unwrap_or(Path::new("."))).into_iter().flatten();
        inside.flatten().map(|entry| entry.file_name().to_string_lossy().into_owned()).collect()
    })
}

pub fn read(path: &FilePath) -> Result<Vec<u8>, ReadError> {
    read_at(Path::new(&path.to_string()))
}

/// For a name that a [`FilePath`] cannot hold, such as one that is not Unicode.
pub fn read_at(path: &Path) -> Result<Vec<u8>, ReadError> {
    let read = || match std::fs::metadata(path)? {
        about if about.is_dir() => Err(ErrorKind::IsADirectory.into()),
        // A device or a pipe may never end.
        about if !about.is_file() => Err(ErrorKind::InvalidInput.into()),
        about if about.len() > LARGEST_FILE => Err(ErrorKind::FileTooLarge.into()),
        _ => std::fs::read(path),
    };
    read().map_err(read_error)
}

pub fn read_error(error: std::io::Error) -> ReadError {
    match error.kind() {
        ErrorKind::NotFound => ReadError::NotFound,
        _ => ReadError::Unreadable(error.to_string()),
    }
}

pub fn path(path: &Path) -> FilePath {
    FilePath::new(&path.to_string_lossy())
}
