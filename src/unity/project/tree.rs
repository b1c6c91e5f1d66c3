//! The files that the user gave, by name. None is read until it is needed.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use crate::base::files::{FilePath, ReadError};
use crate::unity::text::files::Remark;

/// A project with its `Library` has about a tenth of this.
pub const MOST_FILES: usize = 1_000_000;

/// The folders of `Library` in which Unity keeps what it has made. Only `PackageCache` has sources.
const CACHES: [&str; 12] = [
    "Artifacts",
    "Bee",
    "BuildPlayerData",
    "BurstCache",
    "PlayerDataCache",
    "ScriptAssemblies",
    "Search",
    "ShaderCache",
    "StateCache",
    "TempArtifacts",
    "il2cpp_cache",
    "metadata",
];

/// A package's code, its editor's windows and its manual.
const NEVER_DRAWN: [&str; 12] = [
    "asmdef", "asmref", "compute", "cs", "dll", "md", "pdb", "template", "txt", "uss", "uxml",
    "xml",
];

type Read = dyn Fn(&FilePath) -> Result<Vec<u8>, ReadError> + Send + Sync;
type Guard = dyn Fn() -> Result<(), ReadError> + Send + Sync;

/// A folder, an archive, some loose files, or several of those.
#[derive(Clone, Default)]
pub struct Tree {
    files: Arc<BTreeMap<FilePath, Arc<Batch>>>,
    /// The files that the user named, as opposed to those that were found near them.
    pub(super) given: BTreeSet<FilePath>,
    /// What an import has to say of some files, whichever scene it is of.
    pub(super) remarks: Vec<(FilePath, Remark)>,
    guard: Option<Arc<Guard>>,
}

/// Files that came together.
struct Batch {
    /// The innermost folder that holds them all, with its last `/`.
    folder: String,
    read: Box<Read>,
}

/// Whether a file or a folder can matter to an import. `path` leads from the folder that was given.
pub fn is_worth_listing(path: &str) -> bool {
    let parts: Vec<_> = path.split('/').collect();
    let is_hidden = |part: &&str| part.starts_with('.') || *part == "__MACOSX";
    let outside_assets =
        &parts[..parts.iter().position(|it| *it == "Assets").unwrap_or(parts.len())];
    let is_cache =
        outside_assets.windows(2).any(|two| two[0] == "Library" && CACHES.contains(&two[1]));
    let is_installed = outside_assets.contains(&"PackageCache");
    !(parts.iter().any(is_hidden) || is_cache || is_installed && is_of_no_scene(&parts))
}

/// Whether no scene can need this of an installed package. That holds for most of its files, and a
/// browser takes half a millisecond to list each.
fn is_of_no_scene(parts: &[&str]) -> bool {
    let inside = parts.rsplit(|part| *part == "PackageCache").next().unwrap_or_default();
    let [_package, .., name] = inside else { return false };
    let asset = name.strip_suffix(".meta");
    let extension = asset.unwrap_or(name).rsplit_once('.').map(|(_, extension)| extension);
    let is_unread = match extension {
        Some("json") => !name.starts_with("package.json"),
        // An icon.
        Some("png") => inside.contains(&"Editor"),
        // An include is named by its path, and nothing names a folder.
        Some("hlsl" | "cginc") | None => asset.is_some(),
        Some(extension) => NEVER_DRAWN.contains(&extension),
    };
    is_unread || inside.iter().any(|part| part.ends_with('~') || *part == "Tests")
}

impl Tree {
    pub fn new(
        paths: impl IntoIterator<Item = FilePath>,
        read: impl Fn(&FilePath) -> Result<Vec<u8>, ReadError> + Send + Sync + 'static,
    ) -> Self {
        let paths: Vec<_> = paths.into_iter().collect();
        let batch = Arc::new(Batch { folder: shared_folder(&paths).into(), read: Box::new(read) });
        let files = paths.iter().map(|path| (path.clone(), batch.clone())).collect();
        Self { files: Arc::new(files), given: paths.into_iter().collect(), ..Self::default() }
    }

    pub fn in_memory(files: BTreeMap<FilePath, Vec<u8>>) -> Self {
        let paths: Vec<_> = files.keys().cloned().collect();
        Self::new(paths, move |path| files.get(path).cloned().ok_or(ReadError::NotFound))
    }

    /// Takes in files that came later. They replace those of the same path.
    pub fn add(&mut self, later: &Self) {
        let added = later.files.iter().map(|(path, batch)| (path.clone(), batch.clone()));
        Arc::make_mut(&mut self.files).extend(added);
        self.given.extend(later.given.iter().cloned());
        self.remarks.extend(later.remarks.iter().cloned());
    }

    /// Counts a file among those that the user named. False if the tree does not have it.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn mark_as_given(&mut self, path: &FilePath) -> bool {
        self.given.extend(self.has(path).then(|| path.clone()));
        self.has(path)
    }

    /// `guard` is called before each read, and may refuse it.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn guarded(
        self,
        guard: impl Fn() -> Result<(), ReadError> + Send + Sync + 'static,
    ) -> Self {
        Self { guard: Some(Arc::new(guard)), ..self }
    }

    pub fn paths(&self) -> impl Iterator<Item = &FilePath> {
        self.files.keys()
    }

    pub(super) fn has(&self, path: &FilePath) -> bool {
        self.files.contains_key(path)
    }

    /// The innermost folder that holds a file and all that came with it.
    pub(super) fn folder_of(&self, path: &FilePath) -> &str {
        self.files.get(path).map_or("", |batch| &batch.folder)
    }

    pub(super) fn came_together(&self, first: &FilePath, second: &FilePath) -> bool {
        self.files.get(first).zip(self.files.get(second)).is_some_and(|(a, b)| Arc::ptr_eq(a, b))
    }

    /// Makes up a file as if it had come with `beside`.
    pub(super) fn invent(&mut self, path: FilePath, text: String, beside: &FilePath) {
        let folder = self.folder_of(beside).to_owned();
        let batch = Batch { folder, read: Box::new(move |_| Ok(text.clone().into_bytes())) };
        Arc::make_mut(&mut self.files).insert(path, Arc::new(batch));
    }

    pub fn read(&self, path: &FilePath) -> Result<Vec<u8>, ReadError> {
        self.guard.iter().try_for_each(|guard| guard())?;
        (self.files.get(path).ok_or(ReadError::NotFound)?.read)(path)
    }
}

fn shared_folder(paths: &[FilePath]) -> &str {
    let Some(first) = paths.first() else { return "" };
    folders_of(first)
        .find(|folder| paths.iter().all(|path| path.as_str().starts_with(folder)))
        .unwrap_or_default()
}

/// The folders that hold a file, from the innermost to the empty one, each with its last `/`.
pub(super) fn folders_of(file: &FilePath) -> impl Iterator<Item = &str> + Clone {
    let path = file.as_str();
    path.rmatch_indices('/').map(|(at, _)| &path[..=at]).chain([""])
}
