//! A scene with every file that it needs: the body of a link and of a share file.

use std::collections::BTreeMap;
use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Deserialize, Serialize};

use super::record::{self, Version};
use crate::base::files::{FilePath, Files};
use crate::work::document::Document;
use crate::work::migration;

/// How far above the scene a shared folder is looked for. Each try reads every file.
const MOST_FOLDERS: usize = 32;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Bundle {
    pub scene: String,
    pub files: BTreeMap<String, Content>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub view: Option<View>,
}

/// How the sender was looking at the scene.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct View {
    /// The picture's size. At any other the same pixel would be another sample of the scene.
    pub size: [u32; 2],
    pub buffer: String,
    /// The picked pixel of that buffer.
    pub pixel: Option<[u32; 2]>,
    #[serde(default)]
    pub camera: Camera,
    /// The scene's camera that was looked through alone.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub through: Option<String>,
}

/// The moves that lie on top of the scene's own camera.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Camera {
    pub turn: [f32; 2],
    pub zoom: f32,
    pub pan: [f32; 3],
}

/// A file's bytes, exactly.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "Written", try_from = "Written")]
pub struct Content(pub Arc<[u8]>);

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum Written {
    Text(String),
    Binary { base64: String },
}

impl From<Content> for Written {
    fn from(Content(bytes): Content) -> Self {
        match str::from_utf8(&bytes) {
            Ok(text) => Self::Text(text.into()),
            Err(_) => Self::Binary { base64: BASE64_STANDARD.encode(bytes) },
        }
    }
}

impl TryFrom<Written> for Content {
    type Error = base64::DecodeError;

    fn try_from(written: Written) -> Result<Self, Self::Error> {
        Ok(Self(match written {
            Written::Text(text) => text.into_bytes().into(),
            Written::Binary { base64 } => BASE64_STANDARD.decode(base64)?.into(),
        }))
    }
}

impl Bundle {
    /// What is sent to someone else: only the files that the scene reaches.
    pub fn of(document: &Document) -> Self {
        Self::whole(&document.pruned())
    }

    /// A bundle of every file, used or not. The folders that all files share are left out, since
    /// on a desktop they tell the user's name.
    pub fn whole(document: &Document) -> Self {
        let mut files = document.files.clone();
        let scene = migration::with_present_stage(&mut files, document.scene.clone());
        let document = Document::new(files, scene);
        let used = document.used_files();
        let scene = document.scene.as_str();
        let mut files = used.clone();
        files.extend(document.files.in_memory().map(|(path, bytes)| (path.clone(), bytes.clone())));
        let without = |folder: &str| {
            let file = |(path, bytes): (&FilePath, &Arc<[u8]>)| {
                Some((path.as_str().strip_prefix(folder)?.to_owned(), Content(bytes.clone())))
            };
            let files = files.iter().map(file).collect::<Option<_>>()?;
            Some(Self { scene: scene[folder.len()..].into(), files, view: None })
        };
        let mut folders =
            scene.rmatch_indices('/').take(MOST_FOLDERS).map(|(at, _)| without(&scene[..=at]));
        // A file that is named by its full path, or by way of a folder above, cannot be moved.
        let whole = |moved: &Self| moved.document().used_files().len() == used.len();
        folders.find_map(|moved| moved.filter(whole)).or_else(|| without("")).unwrap_or_default()
    }

    /// A bundle of only the edited files, under their own paths.
    pub fn of_edits(document: &Document) -> Self {
        let files =
            document.edits().map(|(path, bytes)| (path.to_string(), Content(bytes.clone())));
        Self { scene: document.scene.to_string(), files: files.collect(), view: None }
    }

    /// The text of a share file.
    pub fn to_file(&self) -> String {
        format!("{:#}\n", record::to_json(self, Version::WithUnity6Scenes))
    }

    /// The bundle as a document. It has nothing behind its own files, so it reaches no disk and no
    /// network.
    pub fn document(&self) -> Document {
        let mut files = Files::default();
        for (name, Content(bytes)) in &self.files {
            files.insert_shared(FilePath::new(name), bytes.clone());
        }
        Document::new(files, FilePath::new(&self.scene))
    }

    /// A bundle of format 1 or 2, with what that took for granted written into its scenes.
    pub(super) fn migrated(mut self) -> Self {
        let Document { mut files, scene, .. } = self.document();
        let staged = migration::with_stage(&mut files, scene.clone());
        migration::rewrite_scenes(&mut files);
        let content = |path: &FilePath| files.bytes(path).map(Content);
        for (name, old) in &mut self.files {
            if let Ok(new) = content(&FilePath::new(name)) {
                *old = new;
            }
        }
        if staged != scene {
            self.scene = staged.to_string();
            self.files.extend(content(&staged).map(|stage| (self.scene.clone(), stage)));
        }
        self
    }

    /// A bundle of format 3 as it is opened. One that is written now names the stage that it needs.
    pub(super) fn with_earlier_stage(mut self) -> Self {
        let Document { mut files, scene, .. } = self.document();
        let staged = migration::with_earlier_stage(&mut files, scene.clone());
        if let Some(stage) = files.bytes(&staged).ok().filter(|_| staged != scene) {
            self.scene = staged.to_string();
            self.files.insert(self.scene.clone(), Content(stage));
        }
        self
    }

    /// The Unity file that was imported, or else the shaders in use beside the scene, or else those
    /// elsewhere, or else the scene.
    pub fn names(&self) -> Vec<String> {
        if let Some(name) = self.document().imported_name() {
            return vec![name];
        }
        let scene = FilePath::new(&self.scene);
        let paths = self.document().used_files().into_keys();
        let mut shaders: Vec<_> = paths.filter(|path| path.has_extension("shader")).collect();
        let is_beside = |path: &FilePath| scene.sibling(path.name()) == *path;
        if shaders.iter().any(is_beside) {
            shaders.retain(is_beside);
        }
        shaders.extend(shaders.is_empty().then_some(scene));
        shaders.iter().map(|path| path.name().into()).collect()
    }
}
