//! What in a tree of files can be opened.

use serde::{Deserialize, Serialize};

use super::Tree;
use crate::base::files::FilePath;
use crate::scene::import_record::AssetKind;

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

/// Scenes first, and of those the ones in the build.
pub fn choices(tree: &Tree) -> Vec<Choice> {
    // SKELETON lead: build order, no installed packages.
    let choice = |path: &FilePath| Some(Choice { path: path.to_string(), kind: kind_of(path)? });
    let mut choices: Vec<_> = tree.paths().filter_map(choice).collect();
    choices.sort_by_key(|choice| choice.kind);
    choices
}
