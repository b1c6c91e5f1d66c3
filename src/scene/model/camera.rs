//! A camera, as the scene describes it.

use glam::{Quat, Vec3, Vec4};
use strum::{EnumString, VariantNames};

use super::{LayerMask, TransparencySort};
use crate::base::diagnostic::Span;
use crate::shader::shaderlab::Pipeline;

#[derive(Clone, Debug, PartialEq)]
pub struct Camera {
    pub name: String,
    pub position: Vec3,
    pub rotation: Quat,
    /// The point that `look_at` named, about which the app orbits.
    pub look_at: Option<Vec3>,
    pub lens: Lens,
    pub near: f32,
    pub far: f32,
    pub clear: Clear,
    pub background: Vec4,
    pub transparency_sort: TransparencySort,
    /// The lower draws first.
    pub priority: f32,
    pub culling_mask: LayerMask,
    /// `None` leaves it to the shaders: URP if one is written for it, and otherwise forward.
    pub path: Option<RenderingPath>,
    pub enabled: bool,
    /// The render texture that it draws into, in place of the screen. An overlay has its base's.
    pub target: Option<usize>,
    /// The base camera of the stack that it is in. Only URP has stacks.
    pub overlay_of: Option<usize>,
    /// Whether an overlay clears depth and stencil.
    pub clear_depth: bool,
    /// Whether it moves when the main camera is orbited. `None` leaves that to its place and layers.
    pub follows: Option<bool>,
    pub lines: CameraLines,
}

/// Where a camera and some of its keys are written.
#[derive(Clone, Debug)]
pub struct CameraLines {
    pub entry: Span,
    pub clear: Option<Span>,
    pub clear_depth: Option<Span>,
    pub priority: Option<Span>,
    pub target: Option<Span>,
    pub overlay_of: Option<Span>,
    pub near: Option<Span>,
    pub far: Option<Span>,
    pub path: Option<Span>,
}

/// A camera is the same wherever it is written.
impl PartialEq for CameraLines {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Camera {
    /// An overlay has no background, whatever its `clear` says.
    pub fn shows_sky(&self) -> bool {
        self.clear == Clear::Skybox && self.overlay_of.is_none()
    }

    /// Whether it draws into the depth and stencil that the camera before it left.
    pub fn keeps_depth(&self, pipeline: Pipeline) -> bool {
        match self.overlay_of {
            Some(_) => !self.clear_depth,
            None => self.clear == Clear::Nothing && pipeline == Pipeline::BuiltIn,
        }
    }

    /// Whether it draws over the colour that the camera before it left.
    pub fn keeps_color(&self, pipeline: Pipeline) -> bool {
        let has_no_background = matches!(self.clear, Clear::Depth | Clear::Nothing);
        self.overlay_of.is_some() || has_no_background && pipeline == Pipeline::BuiltIn
    }

    /// The line that decides what it clears.
    pub fn clear_line(&self) -> &Span {
        let CameraLines { entry, clear, clear_depth, overlay_of, .. } = &self.lines;
        let line = match self.overlay_of {
            Some(_) => clear_depth.as_ref().or(overlay_of.as_ref()),
            None => clear.as_ref(),
        };
        line.unwrap_or(entry)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Lens {
    /// The vertical field of view, in degrees.
    Perspective { fov: f32 },
    /// Half the height of the view.
    Orthographic { size: f32 },
}

impl Lens {
    /// The height of the view at a distance.
    pub fn height_at(self, distance: f32) -> f32 {
        2.0 * match self {
            Self::Perspective { fov } => (fov.to_radians() / 2.0).tan() * distance,
            Self::Orthographic { size } => size,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Clear {
    Skybox,
    Color,
    /// Keeps the colour.
    Depth,
    Nothing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum RenderingPath {
    Forward,
    Deferred,
    VertexLit,
    Urp,
}
