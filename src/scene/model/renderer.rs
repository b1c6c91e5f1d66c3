//! The kinds of renderer, and what each has beyond a mesh and a material.

use std::sync::Arc;

use glam::{Vec3, Vec4};
use strum::{EnumString, VariantNames};

use super::Image;
use crate::base::diagnostic::{Span, Spanned};

/// The component that would draw an object in Unity.
#[derive(Clone, Debug)]
pub enum RendererKind {
    Mesh,
    Sprite(Arc<Sprite>),
    /// One of a mask's two draws. The object's `sorting` is that end of the mask's range.
    SpriteMask(Arc<SpriteMask>, MaskEnd),
    Particles(Arc<Cloud>),
    Ui(super::UiDraw),
}

impl RendererKind {
    /// `None` unless the renderer tests for Sprite Masks.
    pub fn mask_interaction(&self) -> Option<&Spanned<MaskInteraction>> {
        match self {
            Self::Sprite(sprite) => sprite.mask_interaction.as_ref(),
            Self::Particles(cloud) => cloud.mask_interaction.as_ref(),
            _ => None,
        }
    }

    /// Whether the scene leaves its shader to the pipeline.
    pub fn has_default_shader(&self) -> bool {
        match self {
            Self::Sprite(sprite) => sprite.has_default_shader,
            Self::SpriteMask(mask, _) => mask.has_default_shader,
            _ => false,
        }
    }

    pub fn is_sprite_mask(&self) -> bool {
        matches!(self, Self::SpriteMask(..))
    }

    /// Whether Unity's inspector shows a Sorting Layer and an Order in Layer for it.
    pub fn is_sorted_by_hand(&self) -> bool {
        matches!(self, Self::Sprite(_) | Self::Particles(_))
    }
}

/// A Sprite Renderer. Its size, pivot, colour and flips are in the vertices of its mesh.
#[derive(Debug)]
pub struct Sprite {
    pub image: Image,
    pub sort_point: SortPoint,
    pub mask_interaction: Option<Spanned<MaskInteraction>>,
    pub has_default_shader: bool,
}

/// How a sprite fills a size other than its own. In both ways its border keeps its size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum DrawMode {
    Simple,
    Sliced,
    Tiled,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum SortPoint {
    Center,
    Pivot,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum MaskInteraction {
    None,
    Inside,
    Outside,
}

#[derive(Debug)]
pub struct SpriteMask {
    pub image: Image,
    pub alpha_cutoff: f32,
    /// Without a custom range it covers all of its sorting group, or else all of the scene.
    pub has_range: bool,
    pub has_default_shader: bool,
    /// The line that makes it a mask.
    pub set_at: Span,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MaskEnd {
    /// The draw that adds 1 to the stencil, before the renderers in the range.
    Back,
    /// The draw that takes it away again, after them.
    Front,
}

/// A Particle System at one instant.
#[derive(Debug)]
pub struct Cloud {
    /// The oldest first.
    pub particles: Vec<Particle>,
    pub sort: ParticleSort,
    /// It is added to the cloud's distance. `None` is 0.
    pub sorting_fudge: Option<Spanned<f32>>,
    pub mask_interaction: Option<Spanned<MaskInteraction>>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Particle {
    /// In the object's space.
    pub position: Vec3,
    /// The side of its square.
    pub size: f32,
    pub color: Vec4,
    /// In degrees, clockwise as the camera sees it.
    pub rotation: f32,
    /// The left, bottom, width and height of the part of the image that it shows, in UVs.
    pub tile: Vec4,
}

/// The order of the particles within a cloud's one draw: Unity's `ParticleSystemSortMode`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum ParticleSort {
    None,
    Distance,
    OldestInFront,
    YoungestInFront,
    Depth,
    DistanceReverse,
    DepthReverse,
}
