//! A texture that cameras draw into, and that materials show.

use glam::{UVec2, Vec2};
use strum::{EnumString, VariantNames};

use super::DepthFormat;
use crate::base::diagnostic::Span;
use crate::shader::cg::Sampler;

#[derive(Clone, Debug)]
pub struct RenderTexture {
    pub name: String,
    pub size: UVec2,
    /// The share of the screen's width and height that it is given as its size, for each frame.
    pub screen_share: Option<Vec2>,
    pub depth: TextureDepth,
    /// Half floats, in place of a byte for each channel.
    pub hdr: bool,
    pub sampler: Sampler,
    pub entry: Span,
}

impl super::Scene {
    /// Gives their sizes to the render textures that follow the screen's.
    pub fn size_render_textures(&mut self, screen: UVec2) {
        for texture in &mut self.render_textures {
            let fitted =
                |share: Vec2| (share * screen.as_vec2()).round().as_uvec2().max(UVec2::ONE);
            texture.size = texture.screen_share.map_or(texture.size, fitted);
        }
    }
}

/// The depth buffer that goes with a render texture.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, VariantNames)]
pub enum TextureDepth {
    #[strum(serialize = "none")]
    None,
    #[strum(serialize = "16")]
    Fixed16,
    #[strum(serialize = "24")]
    Fixed24,
    #[strum(serialize = "32f")]
    Float32,
}

impl TextureDepth {
    pub fn format(self) -> Option<DepthFormat> {
        match self {
            Self::None => None,
            Self::Fixed16 => Some(DepthFormat::Fixed16),
            Self::Fixed24 => Some(DepthFormat::Fixed24),
            Self::Float32 => Some(DepthFormat::Float32),
        }
    }
}

/// A render texture as the value of a property.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RenderTextureRef {
    /// An index into [`super::Scene::render_textures`].
    pub index: usize,
    pub size: UVec2,
}
