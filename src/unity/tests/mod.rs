//! Imports of small projects that are written here, in Unity's format.

pub mod support;
