//! One project's files, by the paths that Unity shows and by their GUIDs.

pub mod archives;
pub mod choices;
#[cfg(not(target_arch = "wasm32"))]
pub mod disk;
mod guids;
mod layout;
pub mod matching;
pub mod tree;

use std::any::Any;
use std::cell::{Cell, OnceCell, RefCell};
use std::collections::BTreeSet;
use std::rc::Rc;
use std::sync::{Arc, Mutex, PoisonError};

use ahash::HashMap;
pub use archives::is_archive;
pub use choices::{Choice, is_unitys};
pub use guids::{is_model, may_hold};
pub use layout::PACKAGE_CACHE;
pub use tree::Tree;

use self::guids::Guids;
use self::layout::Places;
use super::text::files::{Remark, Unread};
use super::yaml::{self, Guid, Node, Reference, UnityFile, UnityObject};
use crate::base::files::{FilePath, Files, ReadError};
use crate::scene::import_record::AssetKind;

/// Every file that is read stays in memory until the import ends, and a browser gives it 4 GB.
const MOST_MEGABYTES: usize = 1536;
const LFS_POINTER: &[u8] = b"version https://git-lfs";

pub struct Project {
    tree: Tree,
    places: Arc<Places>,
    files: Files,
    /// By their paths in the tree.
    read: Arc<Mutex<BTreeSet<FilePath>>>,
    /// The files whose sizes are in `total`.
    counted: RefCell<BTreeSet<FilePath>>,
    total: Cell<usize>,
    guids: RefCell<Guids>,
    gone: OnceCell<HashMap<Guid, FilePath>>,
    parsed: RefCell<HashMap<FilePath, Result<Rc<UnityFile>, Unread>>>,
    imported: RefCell<HashMap<FilePath, Rc<dyn Any>>>,
}

/// UTF-8, or whatever a byte-order mark says.
fn decoded(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.into_owned()
}

impl Project {
    /// The project that holds a file of the tree, and the file's path in it.
    pub fn around(tree: &Tree, file: &FilePath) -> Result<(Self, FilePath), Unread> {
        let places = Arc::new(layout::places(tree, file));
        let (path, _) = (places.iter().find(|(_, place)| place.path == *file))
            .ok_or_else(|| Unread::NotFound { path: file.clone() })?;
        let read = Arc::<Mutex<BTreeSet<FilePath>>>::default();
        let fetch = {
            let (tree, places, read) = (tree.clone(), places.clone(), read.clone());
            move |path: &FilePath| {
                let place = places.get(path).ok_or(ReadError::NotFound)?;
                read.lock().unwrap_or_else(PoisonError::into_inner).insert(place.path.clone());
                tree.read(&place.path)
            }
        };
        let project = Self {
            tree: tree.clone(),
            places: places.clone(),
            files: Files::backed_by(fetch),
            read,
            counted: RefCell::default(),
            total: Cell::default(),
            guids: RefCell::default(),
            gone: OnceCell::new(),
            parsed: RefCell::default(),
            imported: RefCell::default(),
        };
        Ok((project, path.clone()))
    }

    pub fn paths(&self) -> impl Iterator<Item = &FilePath> {
        self.places.keys()
    }

    /// The project as the shader library reads it.
    pub fn files(&self) -> &Files {
        &self.files
    }

    /// The files whose content has counted, by their paths in the tree.
    pub fn files_read(&self) -> Vec<FilePath> {
        self.read.lock().unwrap_or_else(PoisonError::into_inner).iter().cloned().collect()
    }

    /// What an import has to say of some files, by their names.
    pub fn remarks(&self) -> impl Iterator<Item = (&str, &Remark)> {
        self.tree.remarks.iter().map(|(path, remark)| (path.name(), remark))
    }

    /// Each file of Unity's objects that is there and was not read whole, with its first fault.
    pub fn damage(&self) -> Vec<(FilePath, Unread)> {
        let fault = |(path, parsed): (&FilePath, &Result<Rc<UnityFile>, Unread>)| match parsed {
            Ok(file) => Some((path.clone(), file.damage.first()?.clone())),
            Err(Unread::NotFound { .. }) => None,
            Err(fault) => Some((path.clone(), fault.clone())),
        };
        self.parsed.borrow().iter().filter_map(fault).collect()
    }

    pub fn bytes(&self, path: &FilePath) -> Result<Arc<[u8]>, Unread> {
        let mut counted = self.counted.borrow_mut();
        if !counted.contains(path) && self.total.get() > MOST_MEGABYTES << 20 {
            return Err(Unread::TooMuchRead { path: path.clone(), megabytes: MOST_MEGABYTES });
        }
        let bytes = self.files.bytes(path).map_err(|error| Unread::of(path, error))?;
        if counted.insert(path.clone()) {
            self.total.set(self.total.get() + bytes.len());
        }
        match bytes.starts_with(LFS_POINTER) {
            true => Err(Unread::LfsPointer { path: path.clone() }),
            false => Ok(bytes),
        }
    }

    pub fn text(&self, path: &FilePath) -> Result<String, Unread> {
        self.bytes(path).map(|bytes| decoded(&bytes))
    }

    /// A scene, a prefab, a material or any other file of Unity's objects.
    pub fn file(&self, path: &FilePath) -> Result<Rc<UnityFile>, Unread> {
        let parse = || UnityFile::parse(path, &self.text(path)?).map(Rc::new);
        self.parsed.borrow_mut().entry(path.clone()).or_insert_with(parse).clone()
    }

    /// What an importer makes of a file, such as a model. It is made once.
    pub fn once<T: Any>(&self, path: &FilePath, import: impl FnOnce() -> T) -> Rc<T> {
        let known = self.imported.borrow().get(path).cloned();
        known.and_then(|known| known.downcast().ok()).unwrap_or_else(|| {
            let made = Rc::new(import());
            self.imported.borrow_mut().insert(path.clone(), made.clone());
            made
        })
    }

    /// An asset's import settings: all of its `.meta` file.
    pub fn meta(&self, path: &FilePath) -> Result<Node, Unread> {
        let path = guids::meta_of(path);
        yaml::plain(&path, &self.text(&path)?)
    }

    pub fn guid_of(&self, path: &FilePath) -> Option<Guid> {
        self.guids.borrow_mut().of(&self.tree, &self.places, path)
    }

    /// The file that a reference written in `from` leads to.
    pub fn locate(
        &self,
        from: &FilePath,
        to: Reference,
        kind: AssetKind,
    ) -> Result<FilePath, Unread> {
        match to.guid {
            None => Ok(from.clone()),
            Some(guid) if guid.is_built_in() => Err(Unread::BuiltIn { id: to.id.0 }),
            Some(guid) => (self.guids.borrow_mut().find(&self.tree, &self.places, guid, kind))
                .ok_or_else(|| self.absence(guid, kind)),
        }
    }

    fn absence(&self, guid: Guid, kind: AssetKind) -> Unread {
        match self.gone.get_or_init(|| guids::gone(&self.tree, &self.places)).get(&guid) {
            Some(path) => Unread::Gone { kind, guid: guid.to_string(), path: path.clone() },
            None => Unread::Missing { kind, guid: guid.to_string() },
        }
    }

    /// The object that a reference written in `from` leads to, in a file of Unity's objects.
    pub fn follow(
        &self,
        from: &FilePath,
        to: &Node,
        kind: AssetKind,
    ) -> Result<Rc<UnityObject>, Unread> {
        let to = to.reference().ok_or(Unread::Null)?;
        let path = self.locate(from, to, kind)?;
        let file = self.file(&path)?;
        let absent =
            || file.damage.first().cloned().unwrap_or(Unread::NotInFile { path, id: to.id.0 });
        file.get(to.id).cloned().ok_or_else(absent)
    }
}
