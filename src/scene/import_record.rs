//! What a scene that was made from Unity's files remembers of them. It is stored with the scene, so
//! fields are only ever added. `docs/import.md` describes it.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::schema::{List, root};
use crate::base::files::{Files, ReadError};
use crate::base::text::both::Both;
use crate::base::text::common::FileProblem;
use crate::base::toml_reader::{Node, Table};

/// Every path of the project is as Unity shows it: `Assets/…`, or `Packages/NAME/…`.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default)]
pub struct ImportRecord {
    /// The file that was opened.
    pub source: String,
    pub notes: Vec<Note>,
    pub missing: Vec<Missing>,
    pub settings: Origin,
    pub urp: Origin,
    /// By the entry's name.
    pub entries: BTreeMap<List, BTreeMap<String, Origin>>,
    /// For each file beside the scene, by its path from there, the project's file that it was made from.
    pub files: BTreeMap<String, String>,
}

impl ImportRecord {
    pub fn to_json(&self) -> Vec<u8> {
        serde_json::to_vec_pretty(self).expect("the record has only string keys")
    }

    /// The project's files that the scene's values come from. Some come more than once.
    pub fn sources(&self) -> impl Iterator<Item = &str> {
        let origins = self.entries.values().flat_map(BTreeMap::values);
        let origins = origins.chain([&self.settings, &self.urp]);
        let files = origins.flat_map(|origin| origin.keys.values().chain([&origin.file]));
        files.chain([&self.source]).map(String::as_str).filter(|file| !file.is_empty())
    }

    /// Follows an entry to its new name, or with `None` forgets it.
    pub fn rename(&mut self, list: List, old: &str, new: Option<&str>) {
        let Some(entries) = self.entries.get_mut(&list) else { return };
        let Some(origin) = entries.remove(old) else { return };
        entries.extend(new.map(|new| (new.into(), origin)));
        // A material or a light is often called after an object, whose notes those are.
        let is_namesake =
            |other: &List| self.entries.get(other).is_some_and(|it| it.contains_key(old));
        if [List::Object, List::Canvas, List::Ui].iter().any(is_namesake) {
            return;
        }
        let Some(new) = new else { return self.notes.retain(|note| note.object != old) };
        let noted = self.notes.iter_mut().map(|note| &mut note.object);
        let lacking = self.missing.iter_mut().map(|missing| &mut missing.object);
        noted.chain(lacking).filter(|name| *name == old).for_each(|name| *name = new.into());
    }
}

/// The project's files in which one table's values are written.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default)]
pub struct Origin {
    /// Empty for a table that stands for nothing in the project, such as Unity's default material.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub file: String,
    /// The keys that come from another file, as an instance's overrides do.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub keys: BTreeMap<String, String>,
}

impl Origin {
    pub fn file_of(&self, key: &str) -> Option<&str> {
        Some(self.keys.get(key).unwrap_or(&self.file).as_str()).filter(|file| !file.is_empty())
    }
}

/// One way in which the scene differs from Unity's.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
pub struct Note {
    pub kind: NoteKind,
    /// The object's name, or the file's for what belongs to no object.
    pub object: String,
    pub message: Both,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum NoteKind {
    LeftOut,
    StandIn,
}

/// A file that another refers to, and that was not there. Unity names it only by its GUID.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub struct Missing {
    pub kind: AssetKind,
    pub guid: String,
    /// The first file that refers to it.
    pub wanted_by: String,
    /// The first object that needs it.
    pub object: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum AssetKind {
    Scene,
    Prefab,
    Material,
    Shader,
    Mesh,
    Texture,
    Script,
    /// Any other, such as URP's asset and its renderers.
    Settings,
}

pub(super) fn read(root: &mut Table, files: &Files) -> Option<Arc<ImportRecord>> {
    root.get(root::IMPORTED.name, |node: Node| {
        let path = node.span.source.path.sibling(node.text()?);
        let unread = |error| node.error(FileProblem::new(&path, error));
        let source = files.source(&path).map_err(unread)?;
        serde_json::from_str(&source.text)
            .map(Arc::new)
            .map_err(|error| unread(ReadError::Unreadable(error.to_string())))
    })
}
