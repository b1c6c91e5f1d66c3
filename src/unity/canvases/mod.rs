//! Canvases and their elements.

use super::assets::Assets;
use super::context::Context;

pub fn convert(_cx: &mut Context, _assets: &mut Assets) {
    // SKELETON ugui
}
