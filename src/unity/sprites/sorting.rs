//! Sorting Groups.

use crate::scene::schema::object;
use crate::unity::context::Context;
use crate::unity::hierarchy::GameObject;
use crate::unity::yaml::{Node, UnityObject};

/// Unity keeps an order in 16 bits.
pub fn order(field: &Node) -> i32 {
    field.integer().unwrap_or(0).clamp(i16::MIN.into(), i16::MAX.into()) as i32
}

pub fn group(cx: &mut Context, it: &GameObject, group: &UnityObject) {
    let layer = cx.settings.sorting_layer_of(group);
    cx.object(it)
        .set(object::SORTING_GROUP, true)
        .set(object::GROUP_LAYER, Some(layer))
        .set(object::GROUP_ORDER, Some(order(&group["m_SortingOrder"])))
        .set(object::SORT_AT_ROOT, group["m_SortAtRoot"].flag() == Some(true))
        .comes_from(&object::SORTING_GROUP, group.file_of("m_Enabled"))
        .comes_from(&object::GROUP_LAYER, group.file_of("m_SortingLayerID"))
        .comes_from(&object::GROUP_ORDER, group.file_of("m_SortingOrder"))
        .comes_from(&object::SORT_AT_ROOT, group.file_of("m_SortAtRoot"));
}
