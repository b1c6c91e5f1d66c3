//! Images for shaders to sample. The `frame` module makes their mipmaps.

mod alpha;
mod layers;
#[cfg(test)]
mod tests;

use std::sync::{Arc, OnceLock};

pub use alpha::{AlphaKind, AlphaUse};
use glam::{IVec2, UVec2, uvec2};
pub use layers::{LARGEST_PANORAMA_FACE, MOST_SLICES, face_direction, on_cube};

#[derive(Clone, Debug)]
pub struct Texture {
    pub width: u32,
    pub height: u32,
    /// RGBA as the file has it, **bottom row first**, so that row 0 is at v = 0.
    pub texels: Vec<[u8; 4]>,
    alpha_use: OnceLock<AlphaUse>,
    dilated: OnceLock<Arc<Texture>>,
}

impl PartialEq for Texture {
    fn eq(&self, other: &Self) -> bool {
        self.width == other.width && self.texels == other.texels
    }
}

impl Texture {
    pub fn new(width: u32, height: u32, texels: Vec<[u8; 4]>) -> Self {
        Self { width, height, texels, alpha_use: OnceLock::new(), dilated: OnceLock::new() }
    }

    /// Calls `paint` with the UV of each texel's centre. It returns RGBA from 0 to 1.
    pub fn painted(width: u32, height: u32, paint: impl Fn(glam::Vec2) -> glam::Vec4) -> Self {
        let size = glam::uvec2(width, height).as_vec2();
        let texels = (0..width * height)
            .map(|i| paint((glam::uvec2(i % width, i / width).as_vec2() + 0.5) / size))
            .map(|color| color.to_array().map(|channel| (channel * 255.0).round() as u8))
            .collect();
        Self::new(width, height, texels)
    }

    /// `None` beyond the edge.
    pub fn get(&self, at: IVec2) -> Option<[u8; 4]> {
        let at = UVec2::try_from(at).ok().filter(|at| at.cmplt(self.size()).all())?;
        Some(self.texels[(at.y * self.width + at.x) as usize])
    }

    fn places(&self) -> impl Iterator<Item = (UVec2, [u8; 4])> {
        (0..).zip(&self.texels).map(|(i, texel)| (uvec2(i % self.width, i / self.width), *texel))
    }

    /// Worked out when it is first wanted.
    pub fn alpha_use(&self) -> AlphaUse {
        *self.alpha_use.get_or_init(|| alpha::judge(self))
    }

    /// As Unity imports it with Alpha Is Transparency: clear texels take the colour of the visible
    /// ones nearest to them. Made when it is first wanted.
    pub fn dilated(&self) -> &Arc<Self> {
        self.dilated.get_or_init(|| {
            // The colour that is spread says nothing of how the image was made.
            let alpha_use = OnceLock::from(AlphaUse { matte: None, ..self.alpha_use() });
            Arc::new(Self { alpha_use, ..Self::new(self.width, self.height, alpha::dilate(self)) })
        })
    }
}
