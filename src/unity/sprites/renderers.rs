//! Sprite Renderers, and the keys that they share with Tilemaps and particles.

use glam::{Vec2, Vec4};

use super::shapes::Shapes;
use super::sorting::order;
use crate::scene::schema::object;
use crate::scene::{CastShadows, DrawMode, MaskInteraction, SortPoint};
use crate::unity::assets::Assets;
use crate::unity::context::{Context, Use};
use crate::unity::hierarchy::GameObject;
use crate::unity::output::Entry;
use crate::unity::text::sprites::SpriteNote;
use crate::unity::textures::Sprite;
use crate::unity::yaml::{Node, UnityObject};

pub fn convert(
    cx: &mut Context,
    assets: &mut Assets,
    shapes: &mut Shapes,
    it: &GameObject,
    renderer: &UnityObject,
) {
    let used = Use { reference: &renderer["m_Sprite"], holder: renderer, object: &it.name };
    let Some(sprite) = assets.textures.sprite(cx, used) else { return };
    let mut keys = shared_keys(cx, assets, it, renderer);
    keys.put(&object::SPRITE, sprite.image.clone());
    shape(cx, shapes, &mut keys, &sprite, used);
    let by_pivot = renderer["m_SpriteSortPoint"].flag() == Some(true);
    keys.set(object::COLOR, color(&renderer["m_Color"]))
        .set(object::SORT_POINT, if by_pivot { SortPoint::Pivot } else { SortPoint::Center })
        .comes_from(&object::SPRITE, renderer.file_of("m_Sprite"))
        .comes_from(&object::COLOR, renderer.file_of("m_Color"))
        .comes_from(&object::SORT_POINT, renderer.file_of("m_SpriteSortPoint"));
    cx.add_renderer(it, "sprite", keys);
}

/// The keys that a renderer's draw mode, size and flips make of its sprite. A mask has none of those.
pub fn shape(cx: &mut Context, shapes: &mut Shapes, keys: &mut Entry, sprite: &Sprite, used: Use) {
    let renderer = used.holder;
    let size =
        renderer["m_Size"].vec2().map(|size| size.clamp(Vec2::splat(-1e6), Vec2::splat(1e6)));
    let mode = match renderer["m_DrawMode"].integer() {
        // The renderer remembers the size of the sprite that it was first given.
        _ if sprite.is_unknown && size.is_some() => DrawMode::Sliced,
        Some(1) => DrawMode::Sliced,
        Some(2) => DrawMode::Tiled,
        _ => DrawMode::Simple,
    };
    if mode == DrawMode::Tiled && renderer["m_SpriteTileMode"].flag() == Some(true) {
        cx.output.stand_in(used.object, SpriteNote::Adaptive);
    }
    shapes.write(cx, keys, sprite, (mode, size), used.object);
    for (key, field) in [(object::FLIP_X, "m_FlipX"), (object::FLIP_Y, "m_FlipY")] {
        keys.set(key, renderer[field].flag() == Some(true))
            .comes_from(&key, renderer.file_of(field));
    }
    keys.comes_from(&object::DRAW_MODE, renderer.file_of("m_DrawMode"))
        .comes_from(&object::SPRITE_SIZE, renderer.file_of("m_Size"));
}

/// A vertex holds its colour in four bytes.
pub fn color(field: &Node) -> Vec4 {
    field.color().unwrap_or(Vec4::ONE).clamp(Vec4::ZERO, Vec4::ONE)
}

/// Its material, sorting, mask interaction and shadows.
pub fn shared_keys(
    cx: &mut Context,
    assets: &mut Assets,
    it: &GameObject,
    renderer: &UnityObject,
) -> Entry {
    let mut keys = Entry::from_file(&renderer.file);
    if let Some(reference) = renderer["m_Materials"].items().first() {
        let material = assets.material(cx, Use { reference, holder: renderer, object: &it.name });
        keys.set(object::MATERIAL, Some(material));
    }
    let interaction = match renderer["m_MaskInteraction"].integer() {
        Some(1) => MaskInteraction::Inside,
        Some(2) => MaskInteraction::Outside,
        _ => MaskInteraction::None,
    };
    // These renderers have shadows only if the keys are written, even with a mesh's defaults.
    let modes = [CastShadows::On, CastShadows::TwoSided, CastShadows::ShadowsOnly];
    let casts =
        (1..).zip(modes).find(|(number, _)| renderer["m_CastShadows"].integer() == Some(*number));
    if let Some(mode) = casts.and_then(|(_, mode)| object::CAST_SHADOWS.written(mode)) {
        keys.put(&object::CAST_SHADOWS, mode);
    }
    if renderer["m_ReceiveShadows"].flag() == Some(true) {
        keys.put(&object::RECEIVE_SHADOWS, true);
    }
    keys.set(object::SORTING_LAYER, cx.settings.sorting_layer_of(renderer))
        .set(object::SORTING_ORDER, order(&renderer["m_SortingOrder"]))
        .set(object::MASK_INTERACTION, interaction)
        .comes_from(&object::MATERIAL, renderer.file_of("m_Materials"))
        .comes_from(&object::SORTING_LAYER, renderer.file_of("m_SortingLayerID"))
        .comes_from(&object::SORTING_ORDER, renderer.file_of("m_SortingOrder"))
        .comes_from(&object::MASK_INTERACTION, renderer.file_of("m_MaskInteraction"))
        .comes_from(&object::CAST_SHADOWS, renderer.file_of("m_CastShadows"))
        .comes_from(&object::RECEIVE_SHADOWS, renderer.file_of("m_ReceiveShadows"));
    keys
}
