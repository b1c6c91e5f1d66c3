//! A sandbox as it is stored: its text in the record, and its images and meshes by their digests.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::assets::{Assets, Digest};
use super::bundle::{Bundle, Content};
use super::{Key, Record, SandboxId, Store, now};
use crate::base::files::FilePath;
use crate::work::document::{Document, versions};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Sandbox {
    /// The time of the last change, in milliseconds since 1970.
    #[serde(default)]
    pub changed: u64,
    /// The name that the user has given it, if any.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    /// A small JPEG of the scene.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub picture: Option<Content>,
    /// What `changed` was when the picture was taken.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pictured: Option<u64>,
    pub scene: String,
    pub files: BTreeMap<String, StoredFile>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum StoredFile {
    Asset { asset: Digest, size: usize },
    Inline(Content),
}

impl StoredFile {
    pub(super) fn apart(bytes: &Arc<[u8]>, assets: &Assets) -> Self {
        Self::Asset { asset: assets.hold(bytes), size: bytes.len() }
    }

    fn content(&self, find: impl Fn(&Digest) -> Option<Arc<[u8]>>) -> Option<Content> {
        match self {
            Self::Asset { asset, .. } => find(asset).map(Content),
            Self::Inline(content) => Some(content.clone()),
        }
    }
}

/// A shader, an include or a scene, or an earlier version of one.
fn is_text(name: &str) -> bool {
    let path = FilePath::new(name);
    versions::version_of(&path).map_or(path, |(file, _)| file).is_text()
}

impl Sandbox {
    pub fn digests(&self) -> impl Iterator<Item = &Digest> {
        self.files.values().filter_map(|file| match file {
            StoredFile::Asset { asset, .. } => Some(asset),
            StoredFile::Inline(_) => None,
        })
    }

    /// The size of all its files, in bytes.
    pub fn size(&self) -> usize {
        let size = |file: &StoredFile| match file {
            StoredFile::Asset { size, .. } => *size,
            StoredFile::Inline(Content(bytes)) => bytes.len(),
        };
        self.files.values().map(size).fold(0, usize::saturating_add)
    }

    /// The user's name for it, or else the names of its shaders.
    pub fn title(&self) -> String {
        let text = || self.bundle_with(|_| None).names().join(", ");
        self.name.clone().unwrap_or_else(text)
    }

    pub(super) fn has_files_of(&self, other: &Self) -> bool {
        self.scene == other.scene && self.files == other.files
    }

    /// The sandbox as a bundle, which has only the assets that are in memory.
    pub fn bundle(&self, assets: &Assets) -> Bundle {
        self.bundle_with(|digest| assets.get(digest)).with_earlier_stage()
    }

    fn bundle_with(&self, asset: impl Fn(&Digest) -> Option<Arc<[u8]>>) -> Bundle {
        let files = self.files.iter();
        let files = files.filter_map(|(name, file)| Some((name.clone(), file.content(&asset)?)));
        Bundle { scene: self.scene.clone(), files: files.collect(), view: None }
    }

    /// The files that [`Self::bundle`] has to leave out.
    pub fn absent(&self, assets: &Assets) -> Vec<String> {
        let absent = self
            .files
            .iter()
            .filter(|(_, file)| file.content(|digest| assets.get(digest)).is_none());
        absent.map(|(name, _)| name.clone()).collect()
    }

    /// A sandbox of format 1 or 2, as it is today. Scenes are text, so no asset is needed.
    pub(super) fn migrated(mut self) -> Self {
        let Bundle { scene, files, .. } = self.bundle_with(|_| None).migrated();
        self.files.extend(files.into_iter().map(|(name, file)| (name, StoredFile::Inline(file))));
        Self { scene, ..self }
    }

    /// The sandbox with every file but the text as an asset. Format 1 had them all in the record.
    pub(super) fn taken_apart(mut self, assets: &Assets) -> Self {
        for (name, file) in &mut self.files {
            if let StoredFile::Inline(Content(bytes)) = file
                && !is_text(name)
            {
                *file = StoredFile::apart(bytes, assets);
            }
        }
        self
    }
}

impl Store {
    pub fn sandbox(&self, id: SandboxId) -> Option<&Sandbox> {
        self.get(&Key::Sandbox(id))?.as_sandbox()
    }

    pub fn sandboxes(&self) -> impl Iterator<Item = (SandboxId, &Sandbox)> {
        self.records().filter_map(|pair| match pair {
            (Key::Sandbox(id), Record::Sandbox(sandbox)) => Some((*id, sandbox)),
            _ => None,
        })
    }

    /// Nothing happens if there is no such sandbox.
    pub fn change_sandbox(&mut self, id: SandboxId, change: impl FnOnce(&mut Sandbox)) {
        if let Some(mut sandbox) = self.sandbox(id).cloned() {
            change(&mut sandbox);
            self.put(Key::Sandbox(id), Some(Record::Sandbox(sandbox)));
        }
    }

    /// The `absent` files could not be read when the document was opened. They were not removed,
    /// so the record goes on naming them.
    pub fn put_sandbox(&mut self, id: SandboxId, document: &Document, absent: &[String]) {
        let before = self.sandbox(id).cloned();
        let bundle = Bundle::whole(document);
        // The list has only a sandbox's text at hand, and the record of an import is an asset.
        let first = || Sandbox { name: document.imported_name(), ..Sandbox::default() };
        let Sandbox { name, picture, pictured, files: stored, .. } = before.unwrap_or_else(first);
        let mut files = stored.clone();
        files.retain(|name, _| absent.contains(name));
        for (name, content) in bundle.files {
            let inline = StoredFile::Inline(content.clone());
            // What is safe in the record is not taken out of it for a write that might fail.
            let file = if is_text(&name) || stored.get(&name) == Some(&inline) {
                inline
            } else {
                StoredFile::apart(&content.0, &self.assets)
            };
            files.insert(name, file);
        }
        let sandbox =
            Sandbox { changed: now(), name, picture, pictured, scene: bundle.scene, files };
        self.put(Key::Sandbox(id), Some(Record::Sandbox(sandbox)));
    }

    /// Frees the memory of stored assets that neither a document nor this sandbox needs.
    pub fn release_assets_but_of(&self, id: SandboxId) {
        let mut wanted = self.unwritten_digests();
        wanted.extend(self.sandbox(id).into_iter().flat_map(Sandbox::digests).cloned());
        self.assets.release(&wanted);
    }

    fn unwritten_digests(&self) -> Vec<Digest> {
        self.unwritten.keys().filter_map(|key| self.get(key)).flat_map(Record::digests).collect()
    }

    /// Removes the assets that no stored record names. The text is searched, so that a record that
    /// is damaged, or from a newer release, keeps its assets too.
    pub(super) fn remove_unnamed(&self, mut digests: Vec<Digest>) {
        if digests.is_empty() {
            return;
        }
        let Ok(names) = self.storage.names() else { return };
        let names_assets = |name: &&String| {
            let name = name.trim_start_matches("damaged/");
            name.starts_with("sandbox/") || name.starts_with("course/")
        };
        for name in names.iter().filter(names_assets) {
            let Ok(bytes) = self.storage.read(name) else { return };
            let bytes = bytes.unwrap_or_default();
            let text = String::from_utf8_lossy(&bytes);
            digests.retain(|digest| !text.contains(digest.as_str()));
        }
        let waiting = self.unwritten_digests();
        digests
            .iter()
            .filter(|digest| !waiting.contains(digest))
            .for_each(|digest| self.assets.remove(digest));
    }
}
