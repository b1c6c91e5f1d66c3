//! The sandbox without its screen: stages, files coming in and going out, and the edits that its
//! controls make. Every edit rewrites text, and every control is read from text.

mod adding;
#[cfg(test)]
mod adding_tests;
pub mod archive;
mod edit;
pub mod field;
#[cfg(test)]
mod form_tests;
mod intake;
pub mod material;
mod paths;
#[cfg(test)]
mod pipeline_tests;
mod pipelines;
mod placing;
#[cfg(test)]
mod purpose_tests;
pub mod scene_fields;
mod scene_file;
mod scenery;
mod setting;
#[cfg(test)]
mod sharing_tests;
mod spot;
mod stages;
mod starter;
#[cfg(test)]
mod tests;
mod textures;
#[cfg(test)]
mod work_tests;

pub use adding::{Addition, Element};
pub use edit::{Edit, SortingLayerEdit};
pub use intake::{FileKind, IncomingFile, import_files, is_shader};
pub use pipelines::is_magenta_in_new_project;
pub use scene_file::{SceneFile, Slot};
pub use stages::{StagePreset, users_scene};
pub use starter::{starter, starter_pipeline};

pub use crate::scene::rewrite::{KeyPath, Part};
