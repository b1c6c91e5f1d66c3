//! `.whypixel` files: one scene that was shared, or a copy of all the work in a store.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::record::{self, Version};
use super::{Bundle, Content, Digest, Key, Record, Sandbox, Store, assets};
use crate::work::text::saving::OpenError;

pub const EXTENSION: &str = "whypixel";
/// Far more than any scene names, and few enough to list.
const MOST_FILES: usize = 4096;

#[derive(Debug, PartialEq)]
pub enum WhypixelFile {
    Scene(Bundle),
    Backup {
        records: Vec<(Key, Record)>,
        /// The images, meshes and courses that the records name.
        assets: Vec<Content>,
        /// How many others are damaged, or from a newer release.
        unread: usize,
    },
}

#[derive(Serialize, Deserialize)]
struct Backup {
    /// Each has its own version. One that is no JSON is there as text.
    records: BTreeMap<String, Value>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    assets: BTreeMap<Digest, Content>,
}

impl WhypixelFile {
    pub fn open(bytes: &[u8]) -> Result<Self, OpenError> {
        let json = record::decode(bytes)?;
        if json.get("records").is_some() {
            let Backup { records, assets } = record::from_json(&json, Version::WithUnity6Scenes)?;
            let known = records.iter().filter_map(|(name, json)| {
                let key = Key::parse(name)?;
                Record::from_json(&key, json).ok().map(|record| (key, record))
            });
            let known: Vec<_> = known.collect();
            let unread = records.len() - known.len();
            let assets = assets.into_values().collect();
            return Ok(Self::Backup { records: known, assets, unread });
        }
        match record::from_json::<Bundle>(&json, Version::WithUnity6Scenes)? {
            bundle if bundle.files.len() > MOST_FILES => {
                Err(OpenError::TooManyFiles { most: MOST_FILES })
            }
            bundle if Version::is_old(&json) => Ok(Self::Scene(bundle.migrated())),
            bundle => Ok(Self::Scene(bundle.with_earlier_stage())),
        }
    }
}

impl Store {
    /// The assets of every record, for [`super::Assets::fetch`] ahead of a backup.
    pub fn digests(&self) -> Vec<Digest> {
        self.records().flat_map(|(_, record)| record.digests()).collect()
    }

    /// Every record, also those that could not be written or understood, and the assets in memory.
    pub fn backup(&self) -> String {
        let stored = self.storage.names().into_iter().flatten().filter_map(|name| {
            let bytes = self.storage.read(&name).ok()??;
            let as_text = |_| String::from_utf8_lossy(&bytes).into();
            Some((name, record::decode(&bytes).unwrap_or_else(as_text)))
        });
        let mut records: BTreeMap<_, _> = stored.collect();
        for (key, record) in self.records() {
            if self.unwritten.contains_key(key) || !records.contains_key(&key.to_string()) {
                records.insert(key.to_string(), record.to_json());
            }
        }
        let digests = self.digests();
        let version = Version::needed(!digests.is_empty());
        let asset = |digest| self.assets.get(&digest).map(|bytes| (digest, Content(bytes)));
        let assets = digests.into_iter().filter_map(asset).collect();
        format!("{:#}\n", record::to_json(&Backup { records, assets }, version))
    }

    /// Adds a backup's work to what is here. Gives the edits of steps that have others here.
    pub fn restore(&mut self, backup: Vec<(Key, Record)>) -> Vec<super::Conflict> {
        let mut conflicts = Vec::new();
        for (key, record) in backup {
            match (self.get(&key).cloned(), record) {
                (_, Record::Settings(_)) => {}
                (_, Record::Course(course)) => self.restore_course(key, course),
                (ours, Record::Sandbox(other)) => {
                    let other = other.taken_apart(&self.assets);
                    let is_same = |ours: &Sandbox| {
                        ours.clone().taken_apart(&self.assets).has_files_of(&other)
                    };
                    if ours.is_none() {
                        self.put(key, Some(Record::Sandbox(other)));
                    } else if self.sandboxes().any(|(_, ours)| is_same(ours)) {
                        // The one that is here may have lost its assets.
                        other
                            .digests()
                            .for_each(|digest| assets::run(self.assets.write(digest.clone())));
                    } else {
                        self.put(Key::Sandbox(self.new_sandbox()), Some(Record::Sandbox(other)));
                    }
                }
                (Some(Record::Step(mut ours)), Record::Step(other)) => {
                    ours.solved |= other.solved;
                    ours.hints = ours.hints.max(other.hints);
                    ours.predictions =
                        other.predictions.clone().into_iter().chain(ours.predictions).collect();
                    if ours.files.is_empty() {
                        ours.files = other.files;
                    } else if !other.files.is_empty() && ours.files != other.files {
                        conflicts.push(super::Conflict::Displaced(key.clone(), other));
                    }
                    self.put(key, Some(Record::Step(ours)));
                }
                (_, record) => self.put(key, Some(record)),
            }
        }
        conflicts
    }
}
