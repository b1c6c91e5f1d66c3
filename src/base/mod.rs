//! What every other folder builds on: files, diagnostics, wording and the TOML reader.
//! Nothing here knows about Unity.

#[macro_use]
pub mod text;

pub mod archive;
pub mod diagnostic;
#[cfg(not(target_arch = "wasm32"))]
pub mod disk;
pub mod files;
#[cfg(test)]
pub mod fuzz;
pub mod line_diff;
pub mod toml_reader;
