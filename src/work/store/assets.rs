//! Images, meshes and packed courses. Each is stored once, under the hash of its content, and apart
//! from the records that name it, so that text is saved whatever happens to them.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::pin::Pin;
use std::rc::Rc;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use sha2::{Digest as _, Sha256};

use crate::work::text::saving::StorageError;

/// The SHA-256 of a file, in lower-case hexadecimal.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Digest(String);

impl Digest {
    fn of(bytes: &[u8]) -> Self {
        Self(format!("{:x}", Sha256::digest(bytes)))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// A digest becomes a file's name, and a backup may come from a stranger.
impl TryFrom<String> for Digest {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let is_hex = text.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'a'..=b'f'));
        (is_hex && text.len() == 64).then_some(Self(text)).ok_or("not a SHA-256")
    }
}

pub type Pending<T> = Pin<Box<dyn Future<Output = Result<T, StorageError>>>>;

/// Where assets lie. Requests take effect in the order in which they were made.
pub trait AssetStorage {
    fn read(&self, digest: &Digest) -> Pending<Option<Arc<[u8]>>>;
    /// What is there already is not written again.
    fn write(&self, digest: &Digest, bytes: &[u8]) -> Pending<()>;
    fn remove(&self, digest: &Digest) -> Pending<()>;
}

/// Whether the stored copy of something is as this window has it. The worst comes last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum SaveState {
    Saved,
    Saving,
    Unsaved,
}

#[derive(Default)]
struct State {
    in_memory: BTreeMap<Digest, Arc<[u8]>>,
    /// `None` while the write is under way, and then why it failed.
    unwritten: BTreeMap<Digest, Option<StorageError>>,
}

/// A clone is a handle to the same assets, for work that finishes later.
#[derive(Clone)]
pub struct Assets {
    storage: Rc<dyn AssetStorage>,
    state: Rc<RefCell<State>>,
}

impl Assets {
    pub(super) fn on(storage: impl AssetStorage + 'static) -> Self {
        Self { storage: Rc::new(storage), state: Rc::default() }
    }

    /// Keeps a file in memory. It is written once a stored record names it.
    pub fn hold(&self, bytes: &Arc<[u8]>) -> Digest {
        let in_memory = &mut self.state.borrow_mut().in_memory;
        // A sandbox is noted at every key press, so an unchanged file is known by its address.
        if let Some((digest, _)) = in_memory.iter().find(|(_, held)| Arc::ptr_eq(held, bytes)) {
            return digest.clone();
        }
        let digest = Digest::of(bytes);
        in_memory.insert(digest.clone(), bytes.clone());
        digest
    }

    /// Keeps a file in memory, and writes it if storage does not have it.
    pub fn save(&self, bytes: &Arc<[u8]>) {
        run(self.write(self.hold(bytes)));
    }

    /// `None` if it has not been fetched, or is not in storage.
    pub fn get(&self, digest: &Digest) -> Option<Arc<[u8]>> {
        self.state.borrow().in_memory.get(digest).cloned()
    }

    /// Brings stored assets into memory. One that cannot be read stays absent.
    pub async fn fetch(self, digests: Vec<Digest>) {
        for digest in digests {
            if self.get(&digest).is_none()
                && let Ok(Some(bytes)) = self.storage.read(&digest).await
            {
                self.state.borrow_mut().in_memory.entry(digest).or_insert(bytes);
            }
        }
    }

    /// Frees the memory of the assets that no document uses, unless they are `wanted`.
    pub(super) fn release(&self, wanted: &[Digest]) {
        let State { in_memory, unwritten } = &mut *self.state.borrow_mut();
        in_memory.retain(|digest, bytes| {
            Arc::strong_count(bytes) > 1
                || unwritten.contains_key(digest)
                || wanted.contains(digest)
        });
    }

    /// Starts to write an asset that is in memory. The future ends when the outcome is known.
    pub(super) fn write(&self, digest: Digest) -> impl Future<Output = ()> + use<> {
        let writing = self.get(&digest).map(|bytes| {
            self.state.borrow_mut().unwritten.entry(digest.clone()).or_default();
            self.storage.write(&digest, &bytes)
        });
        let state = self.state.clone();
        async move {
            let Some(writing) = writing else { return };
            let outcome = writing.await;
            let unwritten = &mut state.borrow_mut().unwritten;
            match outcome {
                Ok(()) => drop(unwritten.remove(&digest)),
                Err(trouble) => {
                    drop(unwritten.entry(digest).and_modify(|state| *state = Some(trouble)))
                }
            }
        }
    }

    /// Tries again to write the assets that could not be written.
    pub(super) fn retry(&self) {
        let unwritten = self.state.borrow().unwritten.clone();
        for (digest, _) in unwritten.into_iter().filter(|(_, trouble)| trouble.is_some()) {
            run(self.write(digest));
        }
    }

    /// A removal that fails only leaves room in use, so it is not reported.
    pub(super) fn remove(&self, digest: &Digest) {
        self.state.borrow_mut().unwritten.remove(digest);
        let removing = self.storage.remove(digest);
        run(async { drop(removing.await) });
    }

    pub(super) fn state_of(&self, digest: &Digest) -> SaveState {
        match self.state.borrow().unwritten.get(digest) {
            None => SaveState::Saved,
            Some(None) => SaveState::Saving,
            Some(Some(_)) => SaveState::Unsaved,
        }
    }

    pub(super) fn failure(&self) -> Option<StorageError> {
        self.state.borrow().unwritten.values().flatten().next().cloned()
    }

    /// Whether a read or a write has yet to report. Each of them holds a handle.
    pub fn is_busy(&self) -> bool {
        Rc::strong_count(&self.state) > 1
    }
}

/// A browser finishes the work in the background.
#[cfg(target_arch = "wasm32")]
pub(super) fn run(work: impl Future<Output = ()> + 'static) {
    wasm_bindgen_futures::spawn_local(work);
}

/// A disk has finished by the time it gives its future.
#[cfg(not(target_arch = "wasm32"))]
pub(super) fn run(work: impl Future<Output = ()> + 'static) {
    pollster::block_on(work);
}
