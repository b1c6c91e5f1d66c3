//! Turns Unity's files into an ordinary scene. See `docs/import.md`.
//!
//! Nothing outside this folder knows about YAML or GUIDs, and nothing here writes to a project.

mod assets;
mod canvases;
mod context;
mod convert;
mod hierarchy;
mod materials;
mod mending;
mod meshes;
mod models;
mod objects;
mod output;
mod prefabs;
mod project;
mod settings;
mod sprites;
#[cfg(test)]
pub mod tests;
pub mod text;
mod textures;
mod view;
mod yaml;

pub use convert::{Conversion, convert};
pub use output::{RECORD_FILE, SCENE_FILE};
pub use project::choices::choices;
#[cfg(not(target_arch = "wasm32"))]
pub use project::disk::{absolute, on_disk, own_folders, project_root};
pub use project::{Choice, PACKAGE_CACHE, Tree, is_archive, is_unitys};
// The browser lists and unpacks for itself what the desktop gets from `on_disk`.
#[cfg(target_arch = "wasm32")]
pub use project::{archives::unpack, tree::MOST_FILES, tree::is_worth_listing};
