//! uGUI: canvases, and the elements in their hierarchies.

mod geometry;
mod graphic;
mod layout;
mod lettering;
mod masking;
mod transform;

use std::sync::Arc;

pub use geometry::{Fill, FillMethod, Middle, Spread, SpreadKind};
use glam::{Vec2, vec2};
pub use graphic::{EffectKind, GraphicShape, MeshEffect, UiGraphic};
pub use layout::PixelScreen;
pub use lettering::{Lettering, MOST_LETTERS};
pub use masking::{MOST_NESTED_MASKS, MaskKind, MaskValues, Masking, RectClip, STENCIL_PROPERTIES};
use strum::{EnumString, VariantNames};
pub use transform::{Anchored, Area, AspectMode, Placed, RectTransform};

use super::{Object, RendererKind, Scene, Value};
use crate::base::diagnostic::Span;
use crate::base::text::Text;

/// The layer on which Unity creates a canvas.
pub const UI_LAYER: &str = "UI";
/// The shader of a graphic that is given no material.
pub const UI_SHADER: &str = "UI/Default";
/// The bounds on a canvas's size and plane distance, within which its matrix has an inverse. No
/// length of an element is beyond the second.
pub const LEAST_UI_LENGTH: f32 = 1e-4;
pub const MOST_UI_LENGTH: f32 = 1e6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum CanvasMode {
    Overlay,
    Camera,
    World,
}

/// How a canvas's units are laid over a picture of another shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum CanvasFit {
    /// Each axis has a scale of its own.
    Stretch,
    /// The whole canvas is in the picture.
    Expand,
    /// The whole picture is on the canvas.
    Shrink,
    /// Between the scale that fits its width and the one that fits its height.
    Match,
    /// A unit is a fixed number of pixels.
    Pixels,
}

/// Where a canvas is drawn. One whose mode is `camera` and that has no camera is an overlay.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CanvasPlace {
    Overlay,
    Camera { camera: usize, plane_distance: f32 },
    World,
}

/// The meshes of its elements are in its own space, whose origin is its centre.
#[derive(Clone, Debug)]
pub struct Canvas {
    /// An index into [`Scene::game_objects`].
    pub game_object: usize,
    pub place: CanvasPlace,
    /// Where `mode` is written, or else the table.
    pub mode_at: Span,
    pub size: Vec2,
    pub fit: CanvasFit,
    /// For [`CanvasFit::Match`]: 0 is the width, and 1 the height.
    pub matching: f32,
    /// For [`CanvasFit::Pixels`].
    pub scale_factor: f32,
    /// Its elements, each after its parent.
    pub downward: Arc<[usize]>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct UiRect {
    pub min: Vec2,
    pub max: Vec2,
}

impl UiRect {
    pub const UNIT: Self = Self { min: Vec2::ZERO, max: Vec2::ONE };

    /// From its left, bottom, width and height.
    pub fn sized([left, bottom, width, height]: [f32; 4]) -> Self {
        let min = vec2(left, bottom);
        Self { min, max: min + vec2(width, height) }
    }

    /// From its left, bottom, right and top.
    pub fn between([left, bottom, right, top]: [f32; 4]) -> Self {
        Self { min: vec2(left, bottom), max: vec2(right, top) }
    }

    /// One whose pivot, which is in shares of its size, is at the origin.
    pub fn about_pivot(size: Vec2, pivot: Vec2) -> Self {
        Self { min: -size * pivot, max: size * (1.0 - pivot) }
    }

    pub fn around(points: [Vec2; 4]) -> Self {
        let [min, max] =
            [Vec2::min, Vec2::max].map(|pick| points.into_iter().fold(points[0], pick));
        Self { min, max }
    }

    /// The point that is these shares of the way across and up.
    pub fn at(self, share: Vec2) -> Vec2 {
        self.min * (1.0 - share) + self.max * share
    }

    /// Clockwise from the bottom left.
    pub fn corners(self) -> [Vec2; 4] {
        [self.min, vec2(self.min.x, self.max.y), self.max, vec2(self.max.x, self.min.y)]
    }

    pub fn size(self) -> Vec2 {
        self.max - self.min
    }

    pub fn shared_with(self, other: Self) -> Self {
        Self { min: self.min.max(other.min), max: self.max.min(other.max) }
    }

    pub fn is_empty(self) -> bool {
        self.size().min_element() <= 0.0
    }

    pub fn contains(self, point: Vec2) -> bool {
        self.min.cmple(point).all() && point.cmple(self.max).all()
    }
}

/// A `[[ui]]` entry.
#[derive(Clone, Debug)]
pub struct UiElement {
    /// An index into [`Scene::game_objects`].
    pub game_object: usize,
    /// The canvas at the root of its hierarchy.
    pub canvas: usize,
    /// `None` for a child of the canvas itself.
    pub parent: Option<usize>,
    pub transform: RectTransform,
    /// This and the next two follow from the picture's size.
    pub placed: Placed,
    /// The least rectangle of the canvas's space that holds it.
    pub rect: UiRect,
    /// Whether its graphic has anything to draw.
    pub has_area: bool,
    pub graphic: Option<Arc<UiGraphic>>,
    /// What it gives its shader as `_MainTex`.
    pub image: Option<Value>,
    /// Whether its colour has no alpha at all.
    pub is_transparent: bool,
    /// Whether it is a canvas of its own, with Override Sorting on.
    pub overrides_sorting: bool,
    pub masking: Masking,
}

/// What an [`Object`] of a canvas is drawn for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct UiDraw {
    /// An index into [`Scene::ui`].
    pub element: usize,
    /// An index into [`Scene::canvases`].
    pub canvas: usize,
    pub role: UiRole,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum UiRole {
    Graphic,
    /// A Mask's graphic, drawn before its children to set its stencil bit.
    SetMask,
    /// The same graphic, drawn after them to clear that bit.
    ClearMask,
}

impl Object {
    pub fn ui(&self) -> Option<&UiDraw> {
        match &self.renderer {
            RendererKind::Ui(draw) => Some(draw),
            _ => None,
        }
    }
}

impl Scene {
    pub fn canvas_of(&self, object: usize) -> Option<&Canvas> {
        Some(&self.canvases[self.objects[object].ui()?.canvas])
    }

    /// The canvas that a game object is, or is an element of.
    pub fn canvas_around(&self, game_object: usize) -> Option<&Canvas> {
        let element = self.ui.iter().find(|element| element.game_object == game_object);
        let own = || self.canvases.iter().find(|canvas| canvas.game_object == game_object);
        element.map(|element| &self.canvases[element.canvas]).or_else(own)
    }

    pub fn element_of(&self, object: usize) -> Option<&UiElement> {
        Some(&self.ui[self.objects[object].ui()?.element])
    }

    /// Whether an object is drawn over the finished screen. Its world is that screen, in pixels.
    pub fn is_overlay(&self, object: usize) -> bool {
        self.canvas_of(object).is_some_and(|canvas| canvas.place == CanvasPlace::Overlay)
    }

    pub fn canvas_label(&self, canvas: usize) -> Text {
        self.label(&self.game_objects[self.canvases[canvas].game_object].name)
    }

    pub fn element_label(&self, element: usize) -> Text {
        self.label(&self.game_objects[self.ui[element].game_object].name)
    }
}
