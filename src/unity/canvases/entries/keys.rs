//! The keys of a `[[ui]]` that are not its graphic's.

use glam::Vec2;

use crate::scene::schema::{AnyKey, Key, canvas, ui};
use crate::scene::{Anchored, AspectMode, MaskKind};
use crate::unity::canvases::components::Kind;
use crate::unity::canvases::element::Element;
use crate::unity::canvases::fields::{bounded, four, pair};
use crate::unity::hierarchy::{GameObject, euler, tidy_scale};
use crate::unity::output::Entry;
use crate::unity::settings::ProjectSettings;
use crate::unity::yaml::UnityObject;

/// Arithmetic leaves noise in place of a zero.
fn tidy(length: f32) -> f32 {
    if length.abs() < 1e-4 { 0.0 } else { bounded(length) }
}

pub fn placed(element: &Element, game_object: &GameObject, parent: String) -> Entry {
    let Anchored { anchors, position, size_delta, aspect_mode, aspect_ratio } = element.anchored;
    let mut entry = Entry::from_file(&game_object.object.file);
    entry
        .set(ui::PARENT, Some(parent))
        .set(
            ui::ANCHORS,
            Some([anchors.min.x, anchors.min.y, anchors.max.x, anchors.max.y].map(bounded)),
        )
        .set(ui::ANCHORED_POSITION, position.map(tidy))
        .set(ui::SIZE_DELTA, size_delta.map(tidy))
        .set(ui::PIVOT, element.pivot)
        .set(ui::ROTATION, euler(element.rotation))
        .set(ui::SCALE, element.scale.map(tidy_scale));
    if aspect_mode != AspectMode::None {
        entry.set(ui::ASPECT_MODE, aspect_mode).set(ui::ASPECT_RATIO, aspect_ratio);
    }
    let sources: [(&dyn AnyKey, _); 5] = [
        (&ui::ANCHORS, "m_AnchorMin"),
        (&ui::ANCHORED_POSITION, "m_AnchoredPosition"),
        (&ui::SIZE_DELTA, "m_SizeDelta"),
        (&ui::ROTATION, "m_LocalRotation"),
        (&ui::SCALE, "m_LocalScale"),
    ];
    for (key, field) in sources {
        entry.comes_from(key, game_object.transform.file_of(field));
    }
    entry
}

/// A nested Canvas's.
pub fn sorting(entry: &mut Entry, element: &Element, settings: &ProjectSettings) {
    let Some(nested) = element.part(Kind::Canvas).filter(|_| element.parent.is_some()) else {
        return;
    };
    entry.comes_from(&ui::OVERRIDE_SORTING, nested.file_of("m_OverrideSorting"));
    if nested["m_OverrideSorting"].flag() == Some(true) {
        entry.set(ui::OVERRIDE_SORTING, true);
        sort_by(entry, (ui::SORTING_LAYER, ui::SORTING_ORDER), nested, settings);
    }
}

pub const CANVAS_SORTING: (Key<String>, Key<i32>) = (canvas::SORTING_LAYER, canvas::SORTING_ORDER);

pub fn sort_by(
    entry: &mut Entry,
    (layer, order): (Key<String>, Key<i32>),
    component: &UnityObject,
    settings: &ProjectSettings,
) {
    let number = component["m_SortingOrder"].integer().unwrap_or(0);
    entry
        .set(layer, settings.sorting_layer_of(component))
        .set(order, number.clamp(i16::MIN.into(), i16::MAX.into()) as i32)
        .comes_from(&layer, component.file_of("m_SortingLayerID"))
        .comes_from(&order, component.file_of("m_SortingOrder"));
}

/// Gives the kind that is written. An element that has both kinds gets the Mask.
pub fn mask(entry: &mut Entry, element: &Element, has_graphic: bool) -> MaskKind {
    match (element.part(Kind::Mask), element.part(Kind::RectMask)) {
        (Some(mask), _) if has_graphic => {
            entry
                .set(ui::MASK, MaskKind::Stencil)
                .set(ui::SHOW_MASK_GRAPHIC, mask["m_ShowMaskGraphic"].flag() != Some(false))
                .comes_from(&ui::MASK, mask.file_of("m_Enabled"))
                .comes_from(&ui::SHOW_MASK_GRAPHIC, mask.file_of("m_ShowMaskGraphic"));
            MaskKind::Stencil
        }
        (_, Some(mask)) => {
            rect_mask(entry, mask);
            MaskKind::Rect
        }
        // The shape of a graphic that is not read is taken to be its rectangle.
        (Some(_), _) if element.part(Kind::OtherGraphic).is_some() => {
            entry.set(ui::MASK, MaskKind::Rect);
            MaskKind::Rect
        }
        _ => MaskKind::None,
    }
}

pub fn rect_mask(entry: &mut Entry, mask: &UnityObject) {
    entry
        .set(ui::MASK, MaskKind::Rect)
        .set(ui::PADDING, four(&mask["m_Padding"]))
        .set(ui::SOFTNESS, pair(&mask["m_Softness"], Vec2::ZERO).max(Vec2::ZERO))
        .comes_from(&ui::MASK, mask.file_of("m_Enabled"))
        .comes_from(&ui::PADDING, mask.file_of("m_Padding"))
        .comes_from(&ui::SOFTNESS, mask.file_of("m_Softness"));
}
