//! A project on the desktop's disk, as a tree of files.

use std::path::Path;

use walkdir::WalkDir;

use super::Tree;
use crate::base::disk;
use crate::unity::text::files::Unread;

/// A folder's files, an archive's, or those of the project that holds a file. Paths are absolute.
pub fn on_disk(path: &Path) -> Result<Tree, Unread> {
    // SKELETON lead
    let path = std::path::absolute(path).unwrap_or(path.into());
    let root = path.ancestors().find(|folder| folder.join("Assets").is_dir());
    let root = root.or(path.ancestors().find(|folder| folder.is_dir())).unwrap_or(&path);
    let files =
        WalkDir::new(root).into_iter().flatten().filter(|entry| entry.file_type().is_file());
    let paths: Vec<_> = files.map(|entry| disk::path(entry.path())).collect();
    Ok(Tree::new(paths, |path| disk::files().bytes(path).map(|bytes| bytes.to_vec())))
}
