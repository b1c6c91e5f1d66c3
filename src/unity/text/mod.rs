//! This folder's messages, in English and Chinese.

pub mod canvases;
pub mod files;
pub mod materials;
pub mod models;
pub mod objects;
pub mod prefabs;
pub mod settings;
pub mod sprites;
pub mod textures;
pub mod view;
