//! The files that the user gave, by name. None is read until it is needed.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::base::files::{FilePath, ReadError};

type Read = dyn Fn(&FilePath) -> Result<Vec<u8>, ReadError> + Send + Sync;

/// A folder, an archive, some loose files, or several of those. Cloning is cheap.
#[derive(Clone, Default)]
pub struct Tree {
    files: Arc<BTreeMap<FilePath, Arc<Read>>>,
}

impl Tree {
    pub fn new(
        paths: impl IntoIterator<Item = FilePath>,
        read: impl Fn(&FilePath) -> Result<Vec<u8>, ReadError> + Send + Sync + 'static,
    ) -> Self {
        let read: Arc<Read> = Arc::new(read);
        Self { files: Arc::new(paths.into_iter().map(|path| (path, read.clone())).collect()) }
    }

    pub fn in_memory(files: BTreeMap<FilePath, Vec<u8>>) -> Self {
        let paths: Vec<_> = files.keys().cloned().collect();
        Self::new(paths, move |path| files.get(path).cloned().ok_or(ReadError::NotFound))
    }

    /// Takes in files that came later. They replace those of the same path.
    pub fn add(&mut self, later: &Self) {
        let added = later.files.iter().map(|(path, read)| (path.clone(), read.clone()));
        Arc::make_mut(&mut self.files).extend(added);
    }

    pub fn paths(&self) -> impl Iterator<Item = &FilePath> {
        self.files.keys()
    }

    pub fn read(&self, path: &FilePath) -> Result<Vec<u8>, ReadError> {
        self.files.get(path).ok_or(ReadError::NotFound)?(path)
    }
}
