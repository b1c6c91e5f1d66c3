//! A document that was made from Unity's files: its record, what a copy of it gives away, and how
//! it follows the project.

use std::collections::{BTreeMap, BTreeSet};

use toml_edit::DocumentMut;

use super::Document;
use crate::base::files::{FilePath, Files};
use crate::scene::import_record::ImportRecord;
use crate::scene::schema::root;

/// What of a project goes with a copy of an imported scene.
#[derive(Debug, PartialEq)]
pub struct Outgoing {
    /// The files whose content goes, each with the bytes that it takes.
    pub copied: BTreeMap<String, usize>,
    /// The files of which only names and settings go.
    pub described: BTreeSet<String>,
}

/// A document after its project has been imported again.
pub enum Renewal {
    Same,
    /// It has the user's edits, if there were any.
    Changed(Document),
    /// The project has changed a file that the user has edited. It has none of their edits.
    Clashing(Document),
}

impl Document {
    /// The file that the scene names as its record. The rest of the scene may have errors.
    pub fn import_record_path(&self) -> Option<FilePath> {
        let scene =
            self.files.source(&self.scene).ok().filter(|it| it.path.has_extension("toml"))?;
        let mut head = scene.text.lines().take_while(|line| !line.trim_start().starts_with('['));
        head.find_map(|line| {
            let line: DocumentMut = line.parse().ok()?;
            Some(self.scene.sibling(line.get(root::IMPORTED.name)?.as_str()?))
        })
    }

    pub fn import_record(&self) -> Option<ImportRecord> {
        serde_json::from_str(&self.files.source(&self.import_record_path()?).ok()?.text).ok()
    }

    /// Nothing happens to a document that was not imported.
    pub fn change_import_record(&mut self, change: impl FnOnce(&mut ImportRecord)) {
        let Some((path, before)) = self.import_record_path().zip(self.import_record()) else {
            return;
        };
        let mut record = before.clone();
        change(&mut record);
        if record != before {
            self.files.insert(path, record.to_json());
        }
    }

    /// The name of the Unity file that was opened.
    pub fn imported_name(&self) -> Option<String> {
        Some(FilePath::new(&self.import_record()?.source).name().into())
    }

    /// What all of this document's files hold of the project. `None` if it was not imported.
    pub fn outgoing(&self) -> Option<Outgoing> {
        let own = [self.scene.clone(), self.import_record_path()?];
        let record = self.import_record().unwrap_or_default();
        let mut copied = BTreeMap::new();
        for path in self.all_files().iter().filter(|path| !own.contains(path)) {
            let name = path.named_from(&self.scene);
            let size = self.files.bytes(path).map_or(0, |bytes| bytes.len());
            *copied.entry(record.files.get(&name).cloned().unwrap_or(name)).or_default() += size;
        }
        let described = record.sources().filter(|source| !copied.contains_key(*source));
        Some(Outgoing { described: described.map(String::from).collect(), copied })
    }

    /// A scene's text is written anew by each import, so edits are never merged within a file.
    pub fn renewed(&self, mut files: Files) -> Renewal {
        // Caches and storage know an unchanged file by its address.
        for (path, bytes) in files.clone().in_memory() {
            if let Some(old) = self.original(path).filter(|old| old == bytes) {
                files.insert_shared(path.clone(), old);
            }
        }
        if files == self.opened_as {
            return Renewal::Same;
        }
        let mut newer = Self::new(files, FilePath::new(crate::unity::SCENE_FILE));
        let clashes = self.edits().any(|(path, edited)| {
            ![self.original(path), Some(edited.clone())].contains(&newer.original(path))
        });
        if clashes {
            return Renewal::Clashing(newer);
        }
        for (path, edited) in self.edits() {
            newer.files.insert_shared(path.clone(), edited.clone());
        }
        Renewal::Changed(newer)
    }
}
