//! Scenes: a TOML file, and the meshes and images that it names. See `docs/scenes.md`.

mod assets;
pub mod import;
pub mod import_record;
pub mod kit;
pub mod literal;
mod mesh;
mod migration;
mod model;
mod pipeline;
mod primitives;
mod read;
pub mod rewrite;
pub mod schema;
mod sprite_mesh;
mod stage;
#[cfg(test)]
mod tests;
pub mod text;
mod texture;
mod translations;

use std::sync::Arc;

pub use assets::{Assets, import_image, import_mesh};
pub use import::{LARGEST_SIDE, buffer_files};
pub use mesh::*;
pub use migration::migrate_file;
pub use model::*;
pub use pipeline::chosen as chosen_pipeline;
pub use primitives::Primitive;
pub use sprite_mesh::{MOST_SPRITE_TRIANGLES, SpriteShape, billboards};
pub use stage::{
    MASKED_LIST_STAGE, Purpose, SPRITES_STAGE, earlier_stage, is_image_effect, needed_settings,
    sample_textures, stage, stage_on,
};
pub use texture::{
    AlphaKind, LARGEST_PANORAMA_FACE, MOST_SLICES, Texture, face_direction, on_cube,
};
pub use translations::NAMES_FILE;

use crate::base::diagnostic::Diagnostic;
use crate::base::files::{Files, Source};

#[derive(Clone)]
pub struct Loaded {
    /// Present exactly when no diagnostic is an error.
    pub scene: Option<Scene>,
    pub diagnostics: Vec<Diagnostic>,
}

/// Shader files are only named here; whoever compiles them reads them.
pub fn load(source: &Arc<Source>, files: &Files, assets: &mut Assets) -> Loaded {
    let mut diagnostics = Vec::new();
    let mut imports =
        read::Imports { files, assets, render_textures: Vec::new(), sprite_triangles: 0 };
    let mut scene = read::scene(source, &mut imports, &mut diagnostics);
    diagnostics.sort_by_key(|diagnostic| diagnostic.span.range.start);
    if let Some(scene) = &mut scene {
        scene.translations = translations::read(files, source, &mut diagnostics);
    }
    Loaded { scene: scene.filter(|_| !diagnostics.iter().any(Diagnostic::is_error)), diagnostics }
}

/// A word as it starts a name.
pub fn capitalized(word: &str) -> String {
    let mut letters = word.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
