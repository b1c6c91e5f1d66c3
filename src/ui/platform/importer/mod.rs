//! Takes the files that the user gives, and runs the Unity importer on them away from the
//! interface: in a thread on the desktop, and in a worker in the browser. Both have these items:
//!
//! | Item | Is |
//! |---|---|
//! | `Given` | One drop, or one answer to a picker. Nothing in it has been read, and cloning is cheap |
//! | `Given::items` | Its outermost files and folders |
//! | `Given::read` | Its files' content, for the sandbox |
//! | `take_dropped`, `pick_folder`, `pick_files` | Where a `Given` comes from |
//! | `choices`, `convert` | The importer, on several `Given`s as one tree. A later one's file replaces an earlier one's |
//!
//! Archives are unpacked by the importer. Dropping a future cancels its work, and the `Given`s
//! can then be used again.

#[cfg(not(target_arch = "wasm32"))]
mod desktop;
#[cfg(target_arch = "wasm32")]
mod web;

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

#[cfg(not(target_arch = "wasm32"))]
pub use self::desktop::{Given, choices, convert, pick_files, pick_folder, take_dropped};
#[cfg(target_arch = "wasm32")]
pub use self::web::{Given, choices, convert, pick_files, pick_folder, take_dropped};
use crate::base::files::{FilePath, Files};

/// A file or a folder that was dropped or picked.
pub struct Item {
    /// In the browser this is only its name.
    pub path: FilePath,
    pub is_folder: bool,
    /// In bytes. It means nothing for a folder.
    pub size: u64,
}

pub struct Converted {
    /// The scene, at [`crate::unity::SCENE_FILE`], and all that it names.
    pub files: Files,
    /// The files on disk that it was made from.
    #[cfg(not(target_arch = "wasm32"))]
    pub read: Vec<FilePath>,
    /// The files that are damaged, and how.
    #[cfg(not(target_arch = "wasm32"))]
    pub damage: Vec<(FilePath, crate::base::text::Text)>,
}

/// How many files the importer has read so far.
#[derive(Clone, Default)]
pub struct Progress(Arc<AtomicUsize>);

impl Progress {
    pub fn files(&self) -> usize {
        self.0.load(Ordering::Relaxed)
    }

    fn set(&self, files: usize) {
        self.0.store(files, Ordering::Relaxed);
    }
}
