//! Model files, as Unity's importer reads them.

use super::project::Project;
use super::text::files::Unread;
use super::yaml::UnityFile;
use crate::base::files::FilePath;

/// The prefab that Unity makes of a model, with Unity's ids: GameObjects, Transforms, MeshFilters,
/// renderers and Materials. Its references to its own meshes and materials have the model's GUID.
pub fn as_prefab(_project: &Project, path: &FilePath) -> Result<std::rc::Rc<UnityFile>, Unread> {
    // SKELETON models
    Err(Unread::NoObjects { path: path.clone() })
}

pub fn is_model(path: &FilePath) -> bool {
    path.has_extension("fbx") // SKELETON models
}

pub fn material(
    _project: &Project,
    path: &FilePath,
    _id: super::yaml::FileId,
) -> Result<std::rc::Rc<super::yaml::UnityObject>, Unread> {
    Err(Unread::NoObjects { path: path.clone() }) // SKELETON models
}
