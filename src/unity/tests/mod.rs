//! Imports of small projects that are written here, in Unity's format.

mod canvases;
mod graphs;
mod hierarchy;
pub mod materials;
mod mending;
mod meshes;
mod models;
pub mod objects;
pub mod prefabs;
mod projects;
mod shaders;
mod sprites;
pub mod support;
mod view;
mod yaml;
