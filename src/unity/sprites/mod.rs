//! Sprite Renderers, Sprite Masks, Sorting Groups and particles.

use super::assets::Assets;
use super::context::Context;

pub fn convert(_cx: &mut Context, _assets: &mut Assets) {
    // SKELETON textures
}
