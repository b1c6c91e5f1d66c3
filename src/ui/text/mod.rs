//! This folder's messages, in English and Chinese.

pub mod access;
pub mod app;
pub mod cameras;
pub mod course;
pub mod editor;
pub mod experiments;
pub mod import;
pub mod project;
pub mod reads;
#[cfg(target_arch = "wasm32")]
pub mod web;
