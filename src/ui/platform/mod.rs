//! Services that the desktop and the web provide in different ways.

pub mod clipboard;
pub mod download;
pub mod importer;
pub mod task;
