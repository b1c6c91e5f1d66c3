//! What the desktop app can be started on.

use std::path::PathBuf;
use std::sync::Arc;

use super::document::Document;
use crate::base::files::FilePath;

/// What the command line asks the app to open.
pub enum Opening {
    File(Document),
    /// A folder of lessons.
    Folder(PathBuf),
    /// A Unity project, one of its files, or an archive. It opens as if it were dropped.
    Project(PathBuf),
    /// A packed course.
    Course(FilePath, Arc<[u8]>),
    Link(String),
    /// A `.whypixel` file.
    WhypixelFile(FilePath, Arc<[u8]>),
}
