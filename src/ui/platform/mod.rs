//! Services that the desktop and the web provide in different ways.

pub mod clipboard;
pub mod download;
#[cfg(target_arch = "wasm32")]
pub mod fetch;
pub mod importer;
pub mod parts;
pub mod task;
