//! Replaces each instance of a prefab by its objects.

use super::output::Output;
use super::project::Project;
use super::text::files::Unread;
use super::yaml::UnityFile;
use crate::base::files::FilePath;

/// A scene's or a prefab's objects, as if no prefab had been used.
pub fn expand(
    project: &Project,
    path: &FilePath,
    _output: &mut Output,
) -> Result<UnityFile, Unread> {
    // SKELETON prefabs
    Ok(UnityFile::new(path.clone(), project.file(path)?.objects.clone()))
}
