//! The Unity project that the sandbox's scene was made from, for as long as this window can read it.

use crate::base::files::{FilePath, Files};
use crate::base::text::Text;
use crate::ui::platform::importer::{self, Given, Progress};

pub struct Project {
    /// What was opened, and then the files that were added to it.
    pub given: Vec<Given>,
    /// The path among them of the scene, prefab or material on show.
    pub chosen: String,
    /// The files on disk that it was made from.
    #[cfg(not(target_arch = "wasm32"))]
    pub read: Vec<FilePath>,
    /// The files that were damaged, and how.
    #[cfg(not(target_arch = "wasm32"))]
    damage: Vec<(FilePath, Text)>,
}

impl Project {
    pub async fn convert(
        given: Vec<Given>,
        chosen: String,
        progress: Progress,
    ) -> Result<(Self, Files), Text> {
        let converted = importer::convert(given.clone(), chosen.clone(), progress).await?;
        let project = Self {
            given,
            chosen,
            #[cfg(not(target_arch = "wasm32"))]
            read: converted.read,
            #[cfg(not(target_arch = "wasm32"))]
            damage: converted.damage,
        };
        Ok((project, converted.files))
    }

    pub fn name(&self) -> String {
        FilePath::new(&self.chosen).name().into()
    }

    /// What is wrong with a file that was read whole before, and so is probably half written.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn damage_since(&self, before: &Self) -> Option<Text> {
        let is_new = |path| before.damage.iter().all(|(known, _)| known != path);
        self.damage.iter().find(|(path, _)| is_new(path)).map(|(_, why)| why.clone())
    }
}
