//! The kinds of record, their names, and the version that every stored format carries.

use std::fmt;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Digest, Sandbox, SavedStep, StoredCourse, fingerprint};
use crate::base::files::FilePath;
use crate::course::identity::Identity;
use crate::work::text::saving::OpenError;

/// A new field needs no new version. A change of meaning does. Each thing is written in the lowest
/// version that can hold it, so that an older release opens all that it can understand.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Version {
    SelfContained = 1,
    /// A sandbox or a backup whose images and meshes lie apart from the text.
    WithAssets = 2,
    /// Whatever holds scenes. One that names no version is of version 2, and no longer of 1.
    WithUnity6Scenes = 3,
}

impl Version {
    pub(super) fn needed(has_assets: bool) -> Self {
        if has_assets { Self::WithAssets } else { Self::SelfContained }
    }

    /// Whether the scenes in this stored object have yet to be migrated.
    pub(super) fn is_old(json: &Value) -> bool {
        json["version"].as_u64() < Some(Self::WithUnity6Scenes as u64)
    }
}

/// The time at which a sandbox was made, in milliseconds since 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct SandboxId(pub(super) u64);

/// Keeps the work on a teacher's lessons apart from that on ours, whose ids may be the same.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct CourseId(String);

/// The web page's address names a stored course by its id.
#[cfg(target_arch = "wasm32")]
impl CourseId {
    pub fn named(id: String) -> Self {
        Self(id)
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl CourseId {
    pub fn built_in() -> Self {
        Self("course".into())
    }

    /// Whatever id a course claims, it gets a key that is no other kind of course's.
    pub fn of_packed(identity: &Identity) -> Self {
        Self(format!("packed-{}", fingerprint(identity.id.as_bytes())))
    }

    pub fn of_folder(folder: &FilePath) -> Self {
        Self(fingerprint(folder.as_str().as_bytes()))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Key {
    Sandbox(SandboxId),
    Course(CourseId),
    Step { course: CourseId, lesson: String, step: String },
    Settings,
}

impl Key {
    pub(super) fn parse(name: &str) -> Option<Self> {
        Some(match name.splitn(4, '/').collect::<Vec<_>>()[..] {
            ["settings"] => Self::Settings,
            ["sandbox", id] => Self::Sandbox(SandboxId(id.parse().ok()?)),
            ["course", id] => Self::Course(CourseId(id.into())),
            ["step", course, lesson, step] => Self::Step {
                course: CourseId(course.into()),
                lesson: lesson.into(),
                step: step.into(),
            },
            _ => return None,
        })
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Settings => f.write_str("settings"),
            Self::Sandbox(id) => write!(f, "sandbox/{}", id.0),
            Self::Course(id) => write!(f, "course/{}", id.0),
            Self::Step { course, lesson, step } => write!(f, "step/{}/{lesson}/{step}", course.0),
        }
    }
}

/// Words are kept as text, so that one from a newer release does not spoil the rest.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Settings {
    /// The language, once the user has chosen one.
    pub language: Option<String>,
    pub theme: Option<String>,
    /// The pipeline that finished shaders are shown for, once the user has chosen one.
    pub pipeline: Option<String>,
    /// The addresses of the last page, and of the last step.
    pub page: Option<String>,
    pub step: Option<String>,
    pub sandbox: Option<SandboxId>,
    /// The stored course that the last page is in, unless that is the built-in one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub course: Option<CourseId>,
    /// The name on the last hand-in.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub student: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Record {
    Settings(Settings),
    Step(SavedStep),
    Sandbox(Sandbox),
    Course(StoredCourse),
}

impl Record {
    /// A record of an older format is migrated.
    pub(super) fn from_json(key: &Key, json: &Value) -> Result<Self, OpenError> {
        let record = match key {
            Key::Settings => Self::Settings(from_json(json, Version::SelfContained)?),
            Key::Step { .. } => Self::Step(from_json(json, Version::WithUnity6Scenes)?),
            Key::Sandbox(_) => Self::Sandbox(from_json(json, Version::WithUnity6Scenes)?),
            Key::Course(_) => Self::Course(from_json(json, Version::SelfContained)?),
        };
        Ok(match record {
            Self::Step(step) if Version::is_old(json) => Self::Step(step.migrated()),
            Self::Sandbox(sandbox) if Version::is_old(json) => Self::Sandbox(sandbox.migrated()),
            record => record,
        })
    }

    pub(super) fn to_json(&self) -> Value {
        let version =
            if self.has_files() { Version::WithUnity6Scenes } else { Version::SelfContained };
        to_json(self, version)
    }

    /// Puts this record's migrated files into the older JSON that it was read from. Changes are
    /// written field by field, and would otherwise leave new files under an old version.
    pub(super) fn renew(&self, json: &mut Value) {
        if self.has_files() && Version::is_old(json) {
            let migrated = self.to_json();
            for field in ["version", "scene", "files"] {
                if let Some(value) = migrated.get(field) {
                    json[field] = value.clone();
                }
            }
        }
    }

    pub fn as_sandbox(&self) -> Option<&Sandbox> {
        if let Self::Sandbox(sandbox) = self { Some(sandbox) } else { None }
    }

    /// The assets that it names.
    pub(super) fn digests(&self) -> Vec<Digest> {
        match self {
            Self::Sandbox(sandbox) => sandbox.digests().cloned().collect(),
            Self::Course(course) => vec![course.file.asset.clone()],
            Self::Settings(_) | Self::Step(_) => Vec::new(),
        }
    }

    /// What a window that has never read this stored record takes it to have been, and so writes
    /// its own changes from: an empty one. Two windows' versions of a course are never mixed.
    pub(super) fn blank(&self) -> Self {
        match self {
            Self::Settings(_) => Self::Settings(Settings::default()),
            Self::Step(_) => Self::Step(SavedStep::default()),
            Self::Sandbox(_) => Self::Sandbox(Sandbox::default()),
            Self::Course(_) => self.clone(),
        }
    }

    /// Whether it holds text that the user wrote, as opposed to progress.
    pub fn has_files(&self) -> bool {
        match self {
            Self::Settings(_) | Self::Course(_) => false,
            Self::Step(step) => !step.files.is_empty(),
            Self::Sandbox(_) => true,
        }
    }
}

pub(super) fn decode(bytes: &[u8]) -> Result<Value, OpenError> {
    parse(bytes).map_err(|_| OpenError::Damaged)
}

pub(super) fn parse(bytes: &[u8]) -> serde_json::Result<Value> {
    serde_json::from_str(&encoding_rs::UTF_8.decode(bytes).0)
}

pub(super) fn from_json<T: DeserializeOwned>(
    json: &Value,
    newest: Version,
) -> Result<T, OpenError> {
    match json["version"].as_u64() {
        None | Some(0) => Err(OpenError::Damaged),
        Some(version) if version > newest as u64 => Err(OpenError::Newer),
        Some(_) => T::deserialize(json).map_err(|_| OpenError::Damaged),
    }
}

pub(super) fn to_json(value: &impl Serialize, version: Version) -> Value {
    let mut json = serde_json::to_value(value).expect("records have only string keys");
    json["version"] = (version as u64).into();
    json
}
