//! The keys of `[[render_texture]]`. The defaults are those of a new Render Texture asset.

use glam::{UVec2, Vec2};

use super::*;
use crate::scene::TextureDepth;

keys! {
    Section::Entry(List::RenderTexture);
    NAME "name": Option<String> [TextKind::Name] = None => Row::new(Label::Name, Control::Name);
    SIZE "size": UVec2 [Whole::Between(1, 4096)] = UVec2::splat(256)
        => Row::new(Label::Size, Control::Numbers { letters: &["W", "H"], step: 1.0 })
            .when(|texture| !texture.has(SCREEN_SHARE));
    SCREEN_SHARE "screen_share": Option<Vec2> [Number::Fraction] = None;
    DEPTH "depth": TextureDepth = TextureDepth::Fixed24 => Row::new(Label::Depth, Control::Choice);
    HDR "hdr": bool = false => Row::new(Label::Hdr, Control::Switch);
    WRAP "wrap": Wrap = Wrap::Clamp => Row::new(Label::Wrap, Control::Choice);
    FILTER "filter": Filter = Filter::Bilinear => Row::new(Label::Filter, Control::Choice);
}
