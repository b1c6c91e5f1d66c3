//! The assets that have been converted so far.

use super::context::{Context, Use};
use super::materials::Materials;
use super::meshes::Meshes;
use super::textures::Textures;

#[derive(Default)]
pub struct Assets {
    pub textures: Textures,
    pub materials: Materials,
    pub meshes: Meshes,
}

impl Assets {
    pub fn material(&mut self, cx: &mut Context, used: Use) -> String {
        self.materials.material(cx, &mut self.textures, used)
    }
}
