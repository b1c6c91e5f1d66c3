//! What a scene says of the order of its renderers: sorting layers, orders, groups and sort modes.

use glam::Vec3;
use strum::{EnumString, VariantNames};

use super::{Scene, Settings};
use crate::base::diagnostic::Span;
use crate::scene::rewrite::Part;

pub const DEFAULT_SORTING_LAYER: &str = "Default";
pub const MOST_SORTING_LAYERS: usize = 256;

/// A Sorting Layer and an Order in Layer, each with its line if it is written.
#[derive(Clone, Debug)]
pub struct Sorting {
    pub layer: String,
    pub order: i32,
    pub layer_at: Option<Span>,
    pub order_at: Option<Span>,
}

impl Default for Sorting {
    fn default() -> Self {
        Self { layer: DEFAULT_SORTING_LAYER.into(), order: 0, layer_at: None, order_at: None }
    }
}

/// It lends its members its layer, its order and its distance, so nothing sorts between them.
#[derive(Clone, Debug)]
pub struct SortingGroup {
    pub kind: GroupKind,
    /// An index into [`Scene::game_objects`].
    pub game_object: usize,
    /// The table in which it is written.
    pub entry: Part,
    /// The group that it is a member of, as an index into [`Scene::sorting_groups`].
    pub parent: Option<usize>,
    pub sorting: Sorting,
    /// The point in the world that its distance is measured to.
    pub position: Vec3,
    /// The line that makes it a group.
    pub set_at: Span,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GroupKind {
    /// Its members go by their own layers and orders.
    SortingGroup,
    /// Its members keep their order in [`Scene::objects`].
    Canvas,
}

/// Unity's Transparency Sort Mode.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum SortMode {
    /// One of the next two, by the camera's projection.
    Default,
    /// By the straight line from the camera.
    Perspective,
    /// By the distance along the view's direction.
    Orthographic,
    CustomAxis,
}

/// How a camera measures the distance by which it sorts transparent objects.
#[derive(Clone, Debug, PartialEq)]
pub struct TransparencySort {
    pub mode: SortMode,
    pub axis: Vec3,
    /// The line of the axis if that counts and is written, and otherwise that of the mode.
    pub set_at: Option<Span>,
}

impl Settings {
    /// The place of a renderer among others: its layer's place in the list, and then its order.
    pub fn rank(&self, sorting: &Sorting) -> (usize, i32) {
        let layer = self.sorting_layers.iter().position(|name| *name == sorting.layer);
        (layer.unwrap_or_default(), sorting.order)
    }
}

impl Scene {
    /// The groups that an object is in, from the innermost outward.
    pub fn groups_around(&self, object: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(self.objects[object].group, |at| self.sorting_groups[*at].parent)
    }

    pub fn group_label(&self, group: usize) -> crate::base::text::Text {
        self.label(&self.game_objects[self.sorting_groups[group].game_object].name)
    }
}
