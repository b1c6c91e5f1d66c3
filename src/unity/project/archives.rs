//! A zip or a `.unitypackage`, as a tree of files.

use std::sync::Arc;

use super::Tree;
use crate::base::files::FilePath;
use crate::unity::text::files::Unread;

pub fn is_archive(path: &FilePath) -> bool {
    path.has_extension("zip") || path.has_extension("unitypackage")
}

pub fn unpack(path: &FilePath, _bytes: Arc<[u8]>) -> Result<Tree, Unread> {
    // SKELETON lead
    Err(Unread::NoObjects { path: path.clone() })
}
