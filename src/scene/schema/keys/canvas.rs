//! The keys of `[[canvas]]`.

use glam::Vec2;

use super::*;
use crate::scene::{CanvasFit, CanvasMode, DEFAULT_SORTING_LAYER, UI_LAYER};

keys! {
    Section::Entry(List::Canvas);
    NAME "name": Option<String> [TextKind::Name] = None => Row::new(Label::Name, Control::Name);
    MODE "mode": CanvasMode = CanvasMode::Overlay => Row::new(Label::RenderMode, Control::Choice);
    SIZE "size": Vec2 [Number::Positive] = Vec2::splat(100.0)
        => Row::new(Label::Size, Control::Numbers { letters: &["W", "H"], step: 1.0 });
    FIT "fit": CanvasFit = CanvasFit::Stretch
        => Row::new(Label::Fit, Control::Choice).when(|canvas| !is_in_world(canvas));
    MATCH "match": f32 [Number::Fraction] = 0.0
        => Row::new(Label::Match, up_to(1.0)).when(|canvas| is_fitted(canvas, CanvasFit::Match));
    SCALE_FACTOR "scale_factor": f32 [Number::Positive] = 1.0
        => Row::new(Label::ScaleFactor, drag(0.01, 0.01))
            .when(|canvas| is_fitted(canvas, CanvasFit::Pixels));
    CAMERA "camera": Option<String> [TextKind::Reference(List::Camera)] = None
        => Row::new(Label::RenderCamera, Control::Reference { absent: Label::MainCamera })
            .when(has_camera);
    PLANE_DISTANCE "plane_distance": f32 [Number::Positive] = 100.0
        => Row::new(Label::PlaneDistance, drag(0.01, 0.1)).when(has_camera);
    POSITION "position": Vec3 [Vector::Any] = Vec3::ZERO
        => Row::new(Label::Position, LENGTHS).when(is_in_world);
    ROTATION "rotation": Vec3 [Vector::Any] = Vec3::ZERO
        => Row::new(Label::Rotation, ANGLES).when(is_in_world);
    SCALE "scale": Vec3 [Vector::Scale] = Vec3::ONE
        => Row::new(Label::Scale, Control::Vector { step: 0.001 }).when(is_in_world);
    PARENT "parent": Option<String> [TextKind::Reference(List::Object)] = None
        => Row::new(Label::Parent, Control::Reference { absent: Label::NoParent }).when(is_in_world);
    LAYER "layer": String [TextKind::Layer] = UI_LAYER.into()
        => Row::new(Label::Layer, Control::Layer).when(is_in_scene);
    SORTING_LAYER "sorting_layer": String [TextKind::SortingLayer] = DEFAULT_SORTING_LAYER.into()
        => Row::new(Label::SortingLayer, Control::SortingLayer).when(is_in_scene);
    SORTING_ORDER "sorting_order": i32 [Whole::Between(-32768, 32767)] = 0
        => Row::new(Label::SortingOrder, Control::DragWhole);
}

/// The `camera` of a canvas whose Render Camera is empty.
pub const NO_CAMERA: &str = "none";

fn has_camera(canvas: &Written) -> bool {
    canvas.word(MODE) == CanvasMode::Camera
}

fn is_fitted(canvas: &Written, fit: CanvasFit) -> bool {
    !is_in_world(canvas) && canvas.word(FIT) == fit
}

fn is_in_world(canvas: &Written) -> bool {
    canvas.word(MODE) == CanvasMode::World
}

fn is_in_scene(canvas: &Written) -> bool {
    canvas.word(MODE) != CanvasMode::Overlay
}
