//! Turns mesh and image files into meshes and textures, as Unity's importers do.

pub mod builder;
mod gltf;
mod image;
pub mod obj;
pub mod polygon;
#[cfg(test)]
mod tests;

use std::sync::Arc;

pub use self::gltf::buffer_files;
pub use self::image::{LARGEST_SIDE, texture};
use super::Mesh;
use crate::base::diagnostic::{Diagnostic, Span};
use crate::base::files::{FilePath, ReadError, Source};
use crate::base::text::Text;
use crate::base::text::common::FileProblem;
use crate::scene::text::{Damage, Limit, SceneProblem, Unread, Unsupported};

/// Our own glTF attribute, for tangents that are not to be worked out again. Unity's importer
/// replaces those of a model unless it is told to keep them.
pub const KEPT_TANGENT: &str = "_TANGENT";

/// Gives the bytes of a file.
pub type Read<'a> = dyn FnMut(&FilePath) -> Result<Arc<[u8]>, Fault> + 'a;

#[derive(Clone, Debug, PartialEq)]
pub enum Fault {
    File(FilePath, ReadError),
    Damaged(Damage),
    Unsupported(Unread),
    Beyond(Limit),
}

impl Fault {
    /// The error for importing `path`, which the scene names at `span`.
    pub fn at(self, path: &FilePath, span: Span) -> Diagnostic {
        let path = path.clone();
        match self {
            Self::File(path, error) => Diagnostic::error(FileProblem::new(&path, error), span),
            Self::Damaged(damage) => {
                Diagnostic::error(SceneProblem::BadAsset { path, damage }, span)
            }
            Self::Unsupported(unread) => {
                Diagnostic::error(Unsupported::Asset { path, unread }, span)
            }
            Self::Beyond(limit) => {
                Diagnostic::error(SceneProblem::LargeAsset { path, limit }, span)
            }
        }
    }

    /// The same error's words, where no scene names the file.
    pub fn message(self, path: &FilePath) -> Text {
        self.at(path, Span::whole(&Source::new(path.clone(), ""))).message
    }

    fn decoder(error: impl std::fmt::Display) -> Self {
        Self::Damaged(Damage::Decoder { cause: error.to_string() })
    }
}

impl From<Damage> for Fault {
    fn from(damage: Damage) -> Self {
        Self::Damaged(damage)
    }
}

impl From<Unread> for Fault {
    fn from(unread: Unread) -> Self {
        Self::Unsupported(unread)
    }
}

impl From<Limit> for Fault {
    fn from(limit: Limit) -> Self {
        Self::Beyond(limit)
    }
}

pub fn mesh(path: &FilePath, read: &mut Read) -> Result<Mesh, Fault> {
    if path.has_extension("obj") {
        obj::import(&read(path)?)
    } else if path.has_extension("gltf") || path.has_extension("glb") {
        gltf::import(path, read)
    } else {
        Err(Unread::MeshFormat.into())
    }
}
