//! The keys of `[[ui]]`.

use glam::Vec2;

use super::*;
use crate::scene::{AspectMode, DEFAULT_SORTING_LAYER, EffectKind, FillMethod, MaskKind};

keys! {
    Section::Entry(List::Ui),
    borrowing [material::SHADER, material::QUEUE, material::KEYWORDS, material::PROPERTIES];
    NAME "name": Option<String> [TextKind::Name] = None => Row::new(Label::Name, Control::Name);
    /// It may also name a canvas.
    PARENT "parent": Option<String> [TextKind::Reference(List::Ui)] = None
        => Row::new(Label::Parent, Control::Parent);
    RECT "rect": Option<[f32; 4]> [Number::Any] = None
        => Row::new(Label::Rect, RECTANGLE).when(|element| !is_anchored(element));
    /// With it, the next four place the element in its parent, and `rect` does not count.
    ANCHORS "anchors": Option<[f32; 4]> [Number::Any] = None
        => Row::new(Label::Anchors, Control::Numbers { letters: &["L", "B", "R", "T"], step: 0.01 })
            .when(is_anchored);
    ANCHORED_POSITION "anchored_position": Vec3 [Vector::Any] = Vec3::ZERO
        => Row::new(Label::Position, Control::Vector { step: 0.5 }).when(is_anchored);
    SIZE_DELTA "size_delta": Vec2 [Number::Any] = Vec2::ZERO
        => Row::new(Label::SizeDelta, Control::Numbers { letters: &["W", "H"], step: 0.5 })
            .when(is_anchored);
    ASPECT_MODE "aspect_mode": AspectMode = AspectMode::None
        => Row::new(Label::AspectMode, Control::Choice).when(is_anchored);
    ASPECT_RATIO "aspect_ratio": f32 [Number::Positive] = 1.0
        => Row::new(Label::AspectRatio, drag(0.01, 0.01))
            .when(|element| is_anchored(element) && element.word(ASPECT_MODE) != AspectMode::None);
    PIVOT "pivot": Vec2 [Number::Any] = Vec2::splat(0.5)
        => Row::new(Label::SpritePivot, SHARES).when(|it| is_anchored(it) || it.has(PIVOT));
    ROTATION "rotation": Vec3 [Vector::Any] = Vec3::ZERO
        => Row::new(Label::Rotation, ANGLES).when(|it| is_anchored(it) || it.has(ROTATION));
    /// Unlike an object's it may be 0, which is a usual way to hide an element.
    SCALE "scale": Vec3 [Vector::Any] = Vec3::ONE
        => Row::new(Label::Scale, LENGTHS).when(|it| is_anchored(it) || it.has(SCALE));
    MASK "mask": MaskKind = MaskKind::None => Row::new(Label::Mask, Control::Choice);
    SHOW_MASK_GRAPHIC "show_mask_graphic": bool = true
        => Row::new(Label::ShowMaskGraphic, Control::Switch)
            .when(|element| element.word(MASK) == MaskKind::Stencil);
    PADDING "padding": [f32; 4] [Number::Any] = [0.0; 4]
        => Row::new(Label::Padding, SIDES).when(has_rect_mask);
    SOFTNESS "softness": Vec2 [Number::NotNegative] = Vec2::ZERO
        => Row::new(Label::Softness, Control::Numbers { letters: &["X", "Y"], step: 0.5 })
            .when(has_rect_mask);
    GRAPHIC "graphic": bool = true => Row::new(Label::Graphic, Control::Switch);
    IMAGE "image": Option<String> [TextKind::Any] = None
        => Row::new(Label::Image, Control::Image).when(|it| has_graphic(it) && !it.has(TEXT));
    COLOR "color": Vec4 [Channels::Rgba] = Vec4::ONE
        => Row::new(Label::Color, Control::Color).when(has_graphic);
    SPRITE_RECT "sprite_rect": Option<[f32; 4]> [Number::NotNegative] = None;
    UV_RECT "uv_rect": [f32; 4] [Number::Any] = [0.0, 0.0, 1.0, 1.0];
    BORDER "border": [f32; 4] [Number::NotNegative] = [0.0; 4]
        => Row::new(Label::Border, SIDES).when(has_image);
    BORDER_SCALE "border_scale": f32 [Number::Positive] = 1.0
        => Row::new(Label::BorderScale, drag(0.01, 0.01)).when(is_sliced);
    TILED "tiled": bool = false => Row::new(Label::Tiled, Control::Switch).when(is_sliced);
    FILL_CENTER "fill_center": bool = true
        => Row::new(Label::FillCenter, Control::Switch).when(is_sliced);
    PRESERVE_ASPECT "preserve_aspect": bool = false
        => Row::new(Label::PreserveAspect, Control::Switch).when(has_image);
    FILL_AMOUNT "fill_amount": f32 [Number::Fraction] = 1.0
        => Row::new(Label::FillAmount, up_to(1.0)).when(is_filled);
    FILL_METHOD "fill_method": FillMethod = FillMethod::Horizontal
        => Row::new(Label::FillMethod, Control::Choice).when(is_filled);
    FILL_ORIGIN "fill_origin": u32 [Whole::Between(0, 3)] = 0;
    FILL_CLOCKWISE "fill_clockwise": bool = true;
    TEXT "text": Option<String> [TextKind::Any] = None;
    FONT_SIZE "font_size": f32 [Number::Positive] = 14.0
        => Row::new(Label::FontSize, drag(0.1, 0.1)).when(|element| element.has(TEXT));
    TEXT_ALIGNMENT "text_alignment": Vec2 [Number::Fraction] = Vec2::splat(0.5);
    TEXT_WRAPS "text_wraps": bool = true;
    EFFECT "effect": EffectKind = EffectKind::None
        => Row::new(Label::MeshEffect, Control::Choice).when(|element| element.has(EFFECT));
    EFFECT_COLOR "effect_color": Vec4 [Channels::Rgba] = vec4(0.0, 0.0, 0.0, 0.5);
    EFFECT_DISTANCE "effect_distance": Vec2 [Number::Any] = Vec2::new(1.0, -1.0);
    MATERIAL "material": Option<String> [TextKind::Reference(List::Material)] = None;
    MASKABLE "maskable": bool = true => Row::new(Label::Maskable, Control::Switch).when(has_graphic);
    OVERRIDE_SORTING "override_sorting": bool = false
        => Row::new(Label::OverrideSorting, Control::Switch);
    SORTING_LAYER "sorting_layer": String [TextKind::SortingLayer] = DEFAULT_SORTING_LAYER.into()
        => Row::new(Label::SortingLayer, Control::SortingLayer).when(overrides_sorting);
    SORTING_ORDER "sorting_order": i32 [Whole::Between(-32768, 32767)] = 0
        => Row::new(Label::SortingOrder, Control::DragWhole).when(overrides_sorting);
}

const RECTANGLE: Control = Control::Numbers { letters: &["X", "Y", "W", "H"], step: 0.5 };
const SHARES: Control = Control::Numbers { letters: &["X", "Y"], step: 0.01 };
const SIDES: Control = Control::Numbers { letters: &["L", "B", "R", "T"], step: 0.5 };

fn is_anchored(element: &Written) -> bool {
    element.has(ANCHORS)
}

fn is_sliced(element: &Written) -> bool {
    element.has(BORDER) || element.has(TILED)
}

fn is_filled(element: &Written) -> bool {
    element.has(FILL_AMOUNT) || element.has(FILL_METHOD)
}

fn is_on(element: &Written, key: Key<bool>) -> bool {
    (element.value)(&key).and_then(|value| value.as_bool()).unwrap_or(key.default())
}

fn has_graphic(element: &Written) -> bool {
    is_on(element, GRAPHIC)
}

fn has_image(element: &Written) -> bool {
    has_graphic(element) && element.has(IMAGE)
}

fn has_rect_mask(element: &Written) -> bool {
    element.word(MASK) == MaskKind::Rect
}

fn overrides_sorting(element: &Written) -> bool {
    is_on(element, OVERRIDE_SORTING)
}
