//! Images, sprites and render textures.

use glam::{Vec2, Vec4};
use toml_edit::Value;

use super::context::{Context, Use};

/// Each asset is converted once. Every method writes its own notes, for each object that asks.
#[derive(Default)]
pub struct Textures {}

#[derive(Clone)]
pub struct Sprite {
    /// As a scene file names the whole texture.
    pub image: Value,
    /// Left, bottom, width and height, in the texels of `image`. `None` is all of it.
    pub rect: Option<[f32; 4]>,
    /// Its width and height in the texels of `image`.
    pub size: Vec2,
    /// In the texels of `image`, so it is less than the importer's if that was scaled down.
    pub pixels_per_unit: f32,
    pub pivot: Vec2,
    /// Left, bottom, right and top, in the texels of `image`.
    pub border: Vec4,
}

impl Textures {
    /// As a scene file names it, with its settings. `None` if none is assigned or it is unread.
    pub fn texture(&mut self, _cx: &mut Context, _used: Use) -> Option<Value> {
        None // SKELETON textures
    }

    /// `None` if none is assigned. One that is unread has a stand-in.
    pub fn sprite(&mut self, _cx: &mut Context, _used: Use) -> Option<Sprite> {
        None // SKELETON textures
    }

    /// The name of the `[[render_texture]]`. `None` if none is assigned or it is unread.
    pub fn render_texture(&mut self, _cx: &mut Context, _used: Use) -> Option<String> {
        None // SKELETON textures
    }
}
