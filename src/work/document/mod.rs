//! What the user has open and has changed.

mod edits;
mod imported;
mod undo;
mod used;
pub mod versions;
mod work;

pub use imported::{Outgoing, Renewal};
pub use undo::Gesture;
pub use work::{Prediction, StepWork};

use crate::base::files::{FilePath, Files};

/// A scene and the files it names, as edited.
#[derive(Clone)]
pub struct Document {
    pub files: Files,
    /// A scene file, or a shader on the default stage.
    pub scene: FilePath,
    opened_as: Files,
    undo: undo::Undo,
}

impl Document {
    pub fn new(files: Files, scene: FilePath) -> Self {
        Self { opened_as: files.clone(), undo: undo::Undo::new(&files, &scene), files, scene }
    }

    pub fn is_edited(&self) -> bool {
        self.files != self.opened_as
    }

    pub fn reset(&mut self) {
        self.files = self.opened_as.clone();
    }
}
