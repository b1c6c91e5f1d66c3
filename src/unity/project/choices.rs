//! What in a tree of files can be opened.

use serde::{Deserialize, Serialize};

use super::layout::{ASSETS, PACKAGE_CACHE};
use super::{Tree, decoded};
use crate::base::files::FilePath;
use crate::scene::import_record::AssetKind;
use crate::unity::yaml::UnityFile;

const BUILD_SETTINGS: &str = "ProjectSettings/EditorBuildSettings.asset";
const OPENED: [(&str, AssetKind); 4] = [
    ("unity", AssetKind::Scene),
    ("prefab", AssetKind::Prefab),
    ("mat", AssetKind::Material),
    ("shadergraph", AssetKind::Shader),
];

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub struct Choice {
    /// Its path in the tree.
    pub path: String,
    pub kind: AssetKind,
}

fn kind_of(path: &FilePath) -> Option<AssetKind> {
    OPENED.iter().find(|(extension, _)| path.has_extension(extension)).map(|(_, kind)| *kind)
}

/// Whether it is one of Unity's files that opens by itself.
pub fn is_unitys(path: &FilePath) -> bool {
    kind_of(path).is_some()
}

/// Scenes first, and of those the ones in the build, in its order. Installed packages offer none.
pub fn choices(tree: &Tree) -> Vec<Choice> {
    let in_build = scenes_in_build(tree);
    let choice = |path: &FilePath| Some(Choice { path: path.to_string(), kind: kind_of(path)? });
    let own = tree.paths().filter(|path| !path.as_str().contains(PACKAGE_CACHE));
    let mut choices: Vec<_> = own.filter_map(choice).collect();
    choices.sort_by_cached_key(|choice| {
        let place = in_build.iter().position(|scene| *scene == choice.path);
        (choice.kind, place.unwrap_or(usize::MAX), !choice.path.contains(ASSETS))
    });
    choices
}

fn scenes_in_build(tree: &Tree) -> Vec<String> {
    let listed = |path: &FilePath| {
        let root = path.as_str().strip_suffix(BUILD_SETTINGS)?;
        let file = UnityFile::parse(path, &decoded(&tree.read(path).ok()?)).ok()?;
        let scenes = file.objects.first()?["m_Scenes"].items().iter();
        let enabled = scenes.filter(|scene| scene["enabled"].flag() != Some(false));
        Some(
            enabled
                .filter_map(|scene| Some(format!("{root}{}", scene["path"].text()?)))
                .collect::<Vec<_>>(),
        )
    };
    tree.paths().filter_map(listed).flatten().collect()
}
