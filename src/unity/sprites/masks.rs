//! Sprite Masks.

use super::renderers;
use super::shapes::Shapes;
use super::sorting::order;
use crate::scene::import_record::AssetKind;
use crate::scene::schema::object;
use crate::unity::assets::Assets;
use crate::unity::context::{Context, Use};
use crate::unity::hierarchy::GameObject;
use crate::unity::output::Entry;
use crate::unity::text::sprites::SpriteNote;
use crate::unity::yaml::{Class, UnityObject};

pub fn convert(
    cx: &mut Context,
    assets: &mut Assets,
    shapes: &mut Shapes,
    it: &GameObject,
    mask: &UnityObject,
) {
    // From Unity 6 the Mask Source can be another renderer of the object.
    let source = match mask["m_MaskSource"].flag() {
        Some(true) => it.component(&Class::SpriteRenderer).map(|renderer| &**renderer),
        _ => Some(mask),
    };
    let Some(source) = source else { return cx.output.left_out(&it.name, SpriteNote::MaskSource) };
    let used = Use { reference: &source["m_Sprite"], holder: source, object: &it.name };
    let Some(sprite) = assets.textures.sprite(cx, used) else { return };
    let mut keys = Entry::from_file(&mask.file);
    keys.put(&object::SPRITE_MASK, sprite.image.clone());
    renderers::shape(cx, shapes, &mut keys, &sprite, used);
    let cutoff = mask["m_MaskAlphaCutoff"].number().unwrap_or(object::ALPHA_CUTOFF.default());
    keys.set(object::ALPHA_CUTOFF, cutoff.clamp(0.0, 1.0))
        .set(object::MATERIAL, own_material(cx, assets, it, mask))
        .comes_from(&object::SPRITE_MASK, source.file_of("m_Sprite"))
        .comes_from(&object::ALPHA_CUTOFF, mask.file_of("m_MaskAlphaCutoff"));
    range(cx, &mut keys, mask);
    cx.add_renderer(it, "mask", keys);
}

/// A material of the user's. Those of Unity and of URP do what a mask does by default.
fn own_material(
    cx: &mut Context,
    assets: &mut Assets,
    it: &GameObject,
    mask: &UnityObject,
) -> Option<String> {
    let reference = &mask["m_Materials"][0];
    let path = cx.project.locate(&mask.file, reference.reference()?, AssetKind::Material).ok()?;
    let used = Use { reference, holder: mask, object: &it.name };
    (!path.as_str().starts_with("Packages/com.unity.")).then(|| assets.material(cx, used))
}

fn range(cx: &Context, keys: &mut Entry, mask: &UnityObject) {
    const SWITCH: &str = "m_IsCustomRangeActive";
    let is_custom = mask[SWITCH].flag() == Some(true);
    let ends = [
        (
            object::MASK_FRONT_LAYER,
            "m_FrontSortingLayerID",
            object::MASK_FRONT_ORDER,
            "m_FrontSortingOrder",
        ),
        (
            object::MASK_BACK_LAYER,
            "m_BackSortingLayerID",
            object::MASK_BACK_ORDER,
            "m_BackSortingOrder",
        ),
    ];
    for (layer_key, layer_field, order_key, order_field) in ends {
        if is_custom {
            // Being written is what makes the range custom, so an order of 0 is written too.
            keys.set(layer_key, cx.settings.sorting_layers.name(&mask[layer_field]).into())
                .put(&order_key, i64::from(order(&mask[order_field])));
        }
        keys.comes_from(&layer_key, mask.file_of(if is_custom { layer_field } else { SWITCH }))
            .comes_from(&order_key, mask.file_of(if is_custom { order_field } else { SWITCH }));
    }
}
