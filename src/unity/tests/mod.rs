//! Imports of small projects that are written here, in Unity's format.

mod hierarchy;
pub mod prefabs;
mod projects;
pub mod support;
mod view;
mod yaml;
