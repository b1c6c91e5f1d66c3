//! What outlasts a window: saved work, share links and share files. See `docs/saving.md`.
//!
//! Work is kept as many small records. A window writes only the fields that it has changed, over
//! what is stored at that moment, so what another window or a newer release put there stays.

mod assets;
#[cfg(test)]
mod assets_tests;
mod backup;
#[cfg(target_arch = "wasm32")]
mod browser;
mod bundle;
mod course;
#[cfg(not(target_arch = "wasm32"))]
mod folder;
mod hand_in;
pub mod link;
#[cfg(test)]
mod migration_tests;
#[cfg(test)]
mod reach_tests;
mod record;
mod sandbox;
mod step;
mod storage;
#[cfg(test)]
mod tests;
#[cfg(any(test, target_arch = "wasm32"))]
mod upgrade;

use std::collections::{BTreeMap, BTreeSet};

pub use assets::{Assets, Digest, SaveState};
pub use backup::{EXTENSION, WhypixelFile};
pub use bundle::{Bundle, Camera, Content, View};
pub use course::StoredCourse;
pub use hand_in::HandIn;
#[cfg(not(target_arch = "wasm32"))]
pub use hand_in::reading::{Attempt, StepEvidence, evidence, orphans};
pub use record::{CourseId, Key, Record, SandboxId, Settings};
pub use sandbox::Sandbox;
use serde_json::Value;
pub use step::SavedStep;
use storage::Storage;

use crate::base::files::fingerprint;
use crate::work::text::saving::{OpenError, StorageError};

/// Two windows changed the same files. Both versions are kept.
#[derive(Debug, PartialEq)]
pub enum Conflict {
    /// This window's files went to a new sandbox.
    Forked { from: SandboxId, to: SandboxId },
    /// This window's files were written. These are the other window's, for the caller to keep.
    Displaced(Key, SavedStep),
}

pub struct Store {
    storage: Box<dyn Storage>,
    pub assets: Assets,
    /// The records as this window has them.
    records: BTreeMap<Key, Record>,
    /// The records that have changed since they were last read or written, as they were then.
    unwritten: BTreeMap<Key, Option<Record>>,
    /// The unwritten records that the last attempt could not write, and why.
    refused: BTreeMap<Key, StorageError>,
    /// Something has changed since the last attempt to write.
    has_news: bool,
    /// What reading has found wrong. Whoever tells the user takes it.
    pub trouble: Option<StorageError>,
}

impl Store {
    /// A store that ends with the window.
    #[cfg(any(test, target_arch = "wasm32"))]
    pub fn in_memory() -> Self {
        Self::on(storage::Memory::default(), Assets::on(storage::MemoryAssets::default()))
    }

    fn on(storage: impl Storage + 'static, assets: Assets) -> Self {
        let mut store = Self {
            storage: Box::new(storage),
            assets,
            records: BTreeMap::new(),
            unwritten: BTreeMap::new(),
            refused: BTreeMap::new(),
            has_news: false,
            trouble: None,
        };
        store.refresh(&[]);
        store
    }

    pub fn get(&self, key: &Key) -> Option<&Record> {
        self.records.get(key)
    }

    pub fn records(&self) -> impl Iterator<Item = (&Key, &Record)> {
        self.records.iter()
    }

    pub fn step(&self, key: &Key) -> Option<&SavedStep> {
        if let Record::Step(saved) = self.get(key)? { Some(saved) } else { None }
    }

    pub fn settings(&self) -> Settings {
        match self.get(&Key::Settings) {
            Some(Record::Settings(settings)) => settings.clone(),
            _ => Settings::default(),
        }
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let mut settings = self.settings();
        change(&mut settings);
        if settings != self.settings() {
            self.put(Key::Settings, Some(Record::Settings(settings)));
        }
    }

    /// `None` removes the record. Nothing is written before [`Self::write`].
    pub fn put(&mut self, key: Key, record: Option<Record>) {
        if self.get(&key) != record.as_ref() {
            let before = self.replace(&key, record);
            self.unwritten.entry(key).or_insert(before);
            self.has_news = true;
        }
    }

    fn replace(&mut self, key: &Key, record: Option<Record>) -> Option<Record> {
        match record {
            Some(record) => self.records.insert(key.clone(), record),
            None => self.records.remove(key),
        }
    }

    pub fn has_news(&self) -> bool {
        self.has_news
    }

    /// Why some work is only in this window, for as long as that is so.
    pub fn failure(&self) -> Option<StorageError> {
        self.refused.values().next().cloned().or_else(|| self.assets.failure())
    }

    /// Whether a record is saved, together with its assets.
    pub fn state_of(&self, key: &Key) -> SaveState {
        let text = match (self.refused.contains_key(key), self.unwritten.contains_key(key)) {
            (true, _) => SaveState::Unsaved,
            (false, true) => SaveState::Saving,
            (false, false) => SaveState::Saved,
        };
        digests(self.get(key))
            .iter()
            .map(|digest| self.assets.state_of(digest))
            .fold(text, Ord::max)
    }

    /// Whether closing the window now would lose files that the user has edited or brought.
    pub fn has_unsaved_files(&self) -> bool {
        self.records()
            .any(|(key, record)| record.has_files() && self.state_of(key) != SaveState::Saved)
    }

    /// An id that no sandbox has.
    pub fn new_sandbox(&self) -> SandboxId {
        let mut id = SandboxId(now());
        let is_taken = |key: Key| {
            self.records.contains_key(&key)
                || self.storage.read(&key.to_string()).is_ok_and(|stored| stored.is_some())
        };
        while is_taken(Key::Sandbox(id)) {
            id.0 += 1;
        }
        id
    }

    /// Takes in what other windows have written, apart from the records that are `open` here.
    /// Gives the keys of the records that changed.
    pub fn refresh(&mut self, open: &[Key]) -> Vec<Key> {
        // Storage that cannot be read cannot be written either, and that is when it is reported.
        let Ok(names) = self.storage.names() else { return Vec::new() };
        let stored = names.iter().filter_map(|name| Key::parse(name));
        let mut keys: BTreeSet<_> = stored.chain(self.records.keys().cloned()).collect();
        keys.retain(|key| !open.contains(key) && !self.unwritten.contains_key(key));
        keys.retain(|key| match self.read(key) {
            Ok(stored) => {
                let record = stored.map(|(_, record)| record);
                self.replace(key, record.clone()) != record
            }
            Err(trouble) => {
                self.trouble = Some(trouble);
                false
            }
        });
        keys.into_iter().collect()
    }

    /// A record that makes no sense is moved aside, under a name that nothing overwrites.
    fn read(&mut self, key: &Key) -> Result<Option<(Value, Record)>, StorageError> {
        let name = key.to_string();
        let Some(bytes) = self.storage.read(&name)? else { return Ok(None) };
        match record::decode(&bytes).and_then(|json| Ok((Record::from_json(key, &json)?, json))) {
            Ok((record, json)) => Ok(Some((json, record))),
            Err(OpenError::Newer) => Err(StorageError::Newer),
            Err(_) => {
                self.storage.write(&format!("damaged/{name}/{}", fingerprint(&bytes)), &bytes)?;
                self.storage.remove(&name)?;
                self.trouble = Some(StorageError::Damaged { name });
                Ok(None)
            }
        }
    }

    /// Writes what has changed: records first, and then the assets that they have come to name.
    /// A record that cannot be written stays here, and is tried again next time.
    pub fn write(&mut self) -> Vec<Conflict> {
        let mut waiting: Vec<_> = std::mem::take(&mut self.unwritten).into_iter().collect();
        // Removing makes room.
        waiting.sort_by_key(|(key, _)| self.records.contains_key(key));
        let mut conflicts = Vec::new();
        let mut gained = BTreeSet::new();
        let mut dropped = Vec::new();
        self.has_news = false;
        self.refused.clear();
        for (key, before) in waiting {
            let ours = digests(self.get(&key));
            let outcome = self.read(&key).and_then(|stored| {
                let theirs = digests(stored.as_ref().map(|(_, record)| record));
                Ok((self.write_one(&key, before.clone(), stored)?, theirs))
            });
            match outcome {
                Ok((conflict, theirs)) => {
                    conflicts.extend(conflict);
                    gained.extend(ours.difference(&theirs).cloned());
                    dropped.extend(theirs.difference(&ours).cloned());
                }
                Err(trouble) => {
                    self.refused.insert(key.clone(), trouble);
                    self.unwritten.insert(key, before);
                }
            }
        }
        if !dropped.is_empty() {
            self.remove_unnamed(dropped);
            self.assets.retry();
        }
        gained.into_iter().for_each(|digest| assets::run(self.assets.write(digest)));
        conflicts
    }

    /// Assets are large, so one that could not be written is not tried again at every change.
    pub fn retry_assets(&self) {
        self.assets.retry();
    }

    fn write_one(
        &mut self,
        key: &Key,
        before: Option<Record>,
        stored: Option<(Value, Record)>,
    ) -> Result<Option<Conflict>, StorageError> {
        let Some(ours) = self.get(key).cloned() else {
            return self.storage.remove(&key.to_string()).map(|()| None);
        };
        let Some((mut json, theirs)) = stored else {
            return self.write_json(key, &ours.to_json()).map(|()| None);
        };
        theirs.renew(&mut json);
        let mut before = before.unwrap_or_else(|| theirs.blank());
        let mut conflict = None;
        match (key, &mut before, &ours, &theirs) {
            (&Key::Sandbox(from), Record::Sandbox(was), Record::Sandbox(a), Record::Sandbox(b))
                if !a.has_files_of(was) && !b.has_files_of(was) && !b.has_files_of(a) =>
            {
                let to = self.new_sandbox();
                self.write_json(&Key::Sandbox(to), &ours.to_json())?;
                self.records.extend([(Key::Sandbox(to), ours), (key.clone(), theirs)]);
                return Ok(Some(Conflict::Forked { from, to }));
            }
            (_, Record::Step(was), Record::Step(a), Record::Step(b)) if a.files != was.files => {
                if b.files != was.files && b.files != a.files && !b.files.is_empty() {
                    conflict = Some(Conflict::Displaced(key.clone(), b.clone()));
                }
                // Files belong together, so none of theirs is left among ours.
                was.files.clone_from(&b.files);
            }
            _ => {}
        }
        patch(&mut json, &before.to_json(), &ours.to_json());
        self.write_json(key, &json).map(|()| conflict)
    }

    fn write_json(&mut self, key: &Key, json: &Value) -> Result<(), StorageError> {
        self.storage.write(&key.to_string(), json.to_string().as_bytes())
    }

    /// After a crash: writes what it can, and has the next start avoid what was open.
    pub fn abandon(&mut self) {
        self.change_settings(|settings| {
            settings.page = None;
            settings.course = None;
            settings.sandbox = None;
        });
        self.write();
    }
}

fn digests(record: Option<&Record>) -> BTreeSet<Digest> {
    record.into_iter().flat_map(Record::digests).collect()
}

/// Makes to `stored` the changes that lead from `before` to `after`, and no others.
fn patch(stored: &mut Value, before: &Value, after: &Value) {
    let is_asset = |fields: &serde_json::Map<_, _>| fields.get("size").is_some_and(Value::is_u64);
    match (stored, after) {
        _ if before == after => {}
        // A reference to an asset is one value, and replaces whatever held that file before.
        (Value::Object(stored), Value::Object(after)) if !is_asset(after) => {
            stored.retain(|name, _| after.contains_key(name) || before.get(name).is_none());
            for (name, value) in after.iter().filter(|(name, value)| before[*name] != **value) {
                patch(stored.entry(name).or_insert(Value::Null), &before[name], value);
            }
        }
        (stored, _) => stored.clone_from(after),
    }
}

/// The time, in milliseconds since 1970.
#[cfg(target_arch = "wasm32")]
pub fn now() -> u64 {
    js_sys::Date::now() as u64
}

/// The time, in milliseconds since 1970.
#[cfg(not(target_arch = "wasm32"))]
pub fn now() -> u64 {
    std::time::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis() as u64
}
