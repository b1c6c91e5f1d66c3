//! The kit's 2D art: outlined cartoons for sprites and interfaces.
//!
//! Places are in texels from the bottom left. Whatever stands has its feet a tenth of the way up.

pub mod characters;
pub mod drawing;
pub mod effects;
pub mod form;
pub mod interface;
pub mod items;
pub mod labels;
pub mod scenery;
pub mod strokes;
#[cfg(test)]
mod tests;

use glam::Vec3;

use super::paint::rgb;

const INK: Vec3 = rgb(0x3B2B45);
const WHITE: Vec3 = Vec3::ONE;
const STEEL: Vec3 = rgb(0xD5E0EE);
const BLUE: Vec3 = rgb(0x4A8FE0);
const RED: Vec3 = rgb(0xEE5253);
const YELLOW: Vec3 = rgb(0xFFCE47);
const BLUSH: Vec3 = rgb(0xFF9F97);
