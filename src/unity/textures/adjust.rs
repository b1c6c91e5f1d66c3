//! What import settings do to a texture's texels.

use glam::{IVec2, Vec2, Vec3, ivec2};

use super::settings::{AlphaSource, ImportSettings, Swizzle, UNSWIZZLED, Usage};
use crate::scene::Texture;

/// How many texels high white stands above black at a Bumpiness of 1. Unity does not publish its
/// own, so this is a guess.
const FULL_HEIGHT: f32 = 32.0;

pub fn is_needed(settings: &ImportSettings, has_alpha: bool) -> bool {
    let changes_normals = matches!(settings.usage, Usage::NormalMap { flips_green, bumpiness }
        if flips_green || bumpiness.is_some());
    let changes_alpha = match settings.alpha {
        AlphaSource::None => has_alpha,
        AlphaSource::Input => false,
        AlphaSource::Grey => true,
    };
    changes_normals || changes_alpha || settings.swizzle != UNSWIZZLED
}

pub fn apply(settings: &ImportSettings, mut texture: Texture) -> Texture {
    if let Usage::NormalMap { bumpiness: Some(bumpiness), .. } = settings.usage {
        texture = normals(&texture, bumpiness);
    }
    let flips_green = matches!(settings.usage, Usage::NormalMap { flips_green: true, .. });
    let swizzles = settings.swizzle != UNSWIZZLED;
    for texel in &mut texture.texels {
        match settings.alpha {
            AlphaSource::None => texel[3] = u8::MAX,
            AlphaSource::Input => {}
            AlphaSource::Grey => texel[3] = grey(*texel),
        }
        if flips_green {
            texel[1] = !texel[1];
        }
        if swizzles {
            *texel = settings.swizzle.map(|source| match source {
                Swizzle::Channel(channel) => texel[channel],
                Swizzle::Inverted(channel) => !texel[channel],
                Swizzle::Constant(level) => level,
            });
        }
    }
    texture
}

/// The plain mean, as Unity's manual defines From Gray Scale.
fn grey([red, green, blue, _]: [u8; 4]) -> u8 {
    ((u16::from(red) + u16::from(green) + u16::from(blue) + 1) / 3) as u8
}

/// The normals of a surface that is as high as the image is bright, and that tiles.
fn normals(heights: &Texture, bumpiness: f32) -> Texture {
    let size = heights.size().as_ivec2();
    let height = |at: IVec2| {
        let level = heights.get(at.rem_euclid(size)).map_or(0, grey);
        f32::from(level) / 255.0 * bumpiness * FULL_HEIGHT
    };
    Texture::painted(heights.width, heights.height, |uv| {
        let at = (uv * size.as_vec2()).as_ivec2();
        let slope =
            [ivec2(1, 0), ivec2(0, 1)].map(|step| (height(at + step) - height(at - step)) / 2.0);
        let normal: Vec3 = (-Vec2::from(slope)).extend(1.0).normalize();
        (normal / 2.0 + 0.5).extend(1.0)
    })
}
