//! What a frame can tell of the draws of a canvas.

use std::sync::Arc;

use glam::Vec2;

use super::{Absence, CameraId, Draw, Event, Frame, Pixel, Subject};
use crate::scene::{CanvasPlace, RectClip, UiRole};

/// The keyword that a Mask's own draws are given.
pub const ALPHA_CLIP_KEYWORD: &str = "UNITY_UI_ALPHACLIP";
/// The keyword and the uniform that a RectMask2D sets.
pub const CLIP_RECT_KEYWORD: &str = "UNITY_UI_CLIP_RECT";
pub const CLIP_RECT: &str = "_ClipRect";

/// `None` for a canvas in the world, which any camera may draw.
pub(super) fn owner_of(place: CanvasPlace) -> Option<CameraId> {
    match place {
        CanvasPlace::Overlay => Some(CameraId::ScreenCanvas),
        CanvasPlace::Camera { camera, .. } => Some(CameraId::Scene(camera)),
        CanvasPlace::World => None,
    }
}

impl Frame {
    /// A canvas in screen space is drawn by its own camera alone, or as an overlay by none.
    pub fn on_other_canvas(&self, object: usize) -> Option<Absence> {
        let owner = owner_of(self.scene.canvas_of(object)?.place)?;
        (owner != self.id).then_some(Absence::OtherCanvas)
    }

    /// A clear Mask keeps its draws. They discard everything, which shows why its children are lost.
    pub(super) fn culled_by_canvas(&self, object: usize) -> Option<Absence> {
        let element = self.scene.element_of(object)?;
        if !element.has_area {
            return Some(Absence::NoArea);
        }
        if element.masking.clip.is_some_and(|clip| clip.culls(element.rect)) {
            return Some(Absence::OutsideRectMask);
        }
        (element.is_transparent && element.masking.bit().is_none()).then_some(Absence::ClearGraphic)
    }

    /// Whether an object belongs in a list of what the camera leaves out. Nobody looks for an
    /// overlay in a camera's list, or for the scene in the overlays', and a Mask is listed once.
    pub(super) fn lists(&self, object: usize) -> bool {
        let is_repeat =
            self.scene.objects[object].ui().is_some_and(|it| it.role == UiRole::ClearMask);
        !is_repeat && self.scene.is_overlay(object) == (self.id == CameraId::ScreenCanvas)
    }

    /// The rectangle that a draw is asked to keep within. Whether it does is up to its shader.
    pub fn rect_clip(&self, draw: &Draw) -> Option<RectClip> {
        let Subject::Object(object) = draw.subject else { return None };
        self.scene.element_of(object)?.masking.clip
    }

    /// For each draw of the camera that ignores its RectMask2D, the same draw over that rectangle.
    /// Nothing else tells where the rectangle ends.
    pub fn unheeded_rects(&self) -> impl Iterator<Item = Draw> {
        self.own_events().filter_map(Event::draw).filter_map(|draw| {
            let clip = self.rect_clip(draw).filter(|_| !draw.reads(CLIP_RECT))?;
            Some(Draw { mesh: Arc::new(clip.rect.mesh()), ..draw.clone() })
        })
    }

    /// Where the centre of a pixel of the camera in focus lies on an object's canvas.
    pub fn point_on_canvas(&self, object: usize, pixel: Pixel) -> Option<Vec2> {
        let to_canvas = self.scene.objects[object].to_world.inverse();
        let (origin, direction) = self.camera().ray(pixel.uv(self.size));
        let origin = to_canvas.transform_point3(origin);
        let direction = to_canvas.transform_vector3(direction);
        Some((origin - direction * (origin.z / direction.z)).truncate()).filter(|it| it.is_finite())
    }

    /// The RectMask2D that a draw is outside of at a pixel: the outermost, if there are several.
    pub fn rect_mask_missed(&self, draw: &Draw, pixel: Pixel) -> Option<usize> {
        let Subject::Object(object) = draw.subject else { return None };
        let nearest = self.rect_clip(draw)?;
        let point = self.point_on_canvas(object, pixel)?;
        let outward =
            std::iter::successors(Some(nearest), |it| self.scene.ui[it.mask].masking.clip);
        outward.take_while(|clip| !clip.rect.contains(point)).last().map(|clip| clip.mask)
    }
}
