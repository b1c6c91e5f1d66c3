//! Reads fields that may be absent or absurd. No number that comes out is beyond a scene's bounds.

use glam::{Vec2, Vec4};

use crate::scene::MOST_UI_LENGTH;
use crate::unity::yaml::Node;

pub fn bounded(number: f32) -> f32 {
    if number.is_nan() { 0.0 } else { number.clamp(-MOST_UI_LENGTH, MOST_UI_LENGTH) }
}

pub fn number(node: &Node, default: f32) -> f32 {
    node.number().map_or(default, bounded)
}

/// Each has its own default, since an override may give just one.
pub fn numbers<const N: usize>(node: &Node, keys: [&str; N], defaults: [f32; N]) -> [f32; N] {
    std::array::from_fn(|place| number(&node[keys[place]], defaults[place]))
}

pub fn pair(node: &Node, default: Vec2) -> Vec2 {
    numbers(node, ["x", "y"], default.into()).into()
}

pub fn four(node: &Node) -> [f32; 4] {
    numbers(node, ["x", "y", "z", "w"], [0.0; 4])
}

/// White if it is absent.
pub fn color(node: &Node) -> Vec4 {
    numbers(node, ["r", "g", "b", "a"], [1.0; 4]).into()
}

/// The number of an enum's value.
pub fn choice(node: &Node, default: usize) -> usize {
    node.integer().and_then(|number| number.try_into().ok()).unwrap_or(default)
}

/// A `TextAnchor`, in shares from the left and from the top.
pub fn alignment(node: &Node) -> Vec2 {
    let anchor = choice(node, 0).min(8);
    Vec2::new((anchor % 3) as f32, (anchor / 3) as f32) / 2.0
}
