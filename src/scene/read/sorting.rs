//! Reads sorting layers, orders and groups, and a camera's sort mode.

use glam::Vec3;

use crate::base::diagnostic::{Diagnostic, Span, Spanned, unknown_name};
use crate::base::toml_reader::Table;
use crate::scene::rewrite::Part;
use crate::scene::schema::{Key, camera, object, settings};
use crate::scene::text::sprites::{SortingHint, SpriteProblem};
use crate::scene::text::{Named, SceneProblem};
use crate::scene::{
    DEFAULT_SORTING_LAYER, GameObject, GroupKind, MOST_SORTING_LAYERS, Scene, SortMode, Sorting,
    SortingGroup, TransparencySort,
};

/// Comparing two renderers walks up through the groups of each.
const MOST_NESTED: usize = 64;

/// A Sorting Group as it is written.
pub struct GroupEntry {
    sorting: Sorting,
    sorts_at_root: bool,
    set_at: Span,
}

pub fn keys(table: &mut Table, layer: Key<String>, order: Key<i32>) -> Sorting {
    let named = layer.spanned(table);
    let numbered = order.spanned(table);
    Sorting {
        layer_at: named.as_ref().map(|name| name.span.clone()),
        order_at: numbered.as_ref().map(|number| number.span.clone()),
        layer: named.map_or_else(|| layer.default(), |name| name.value),
        order: numbered.map_or_else(|| order.default(), |number| number.value),
    }
}

/// `own` is the object's layer and order, which its group has too unless it is given others.
pub fn group(table: &mut Table, own: &Sorting) -> Option<GroupEntry> {
    let switch = object::SORTING_GROUP.spanned(table).filter(|switch| switch.value);
    let sorts_at_root = object::SORT_AT_ROOT.read(table);
    let mut sorting = own.clone();
    if let Some(Spanned { value: Some(layer), span }) = object::GROUP_LAYER.spanned(table) {
        (sorting.layer, sorting.layer_at) = (layer, Some(span));
    }
    if let Some(Spanned { value: Some(order), span }) = object::GROUP_ORDER.spanned(table) {
        (sorting.order, sorting.order_at) = (order, Some(span));
    }
    Some(GroupEntry { sorting, sorts_at_root, set_at: switch?.span })
}

/// The groups, and for each game object the innermost one that it is in, which may be its own.
pub fn groups(
    entries: Vec<Option<GroupEntry>>,
    game_objects: &[GameObject],
    root: &mut Table,
) -> (Vec<SortingGroup>, Vec<Option<usize>>) {
    let mut numbers = 0..;
    let own: Vec<_> =
        entries.iter().map(|entry| entry.as_ref().and_then(|_| numbers.next())).collect();
    if numbers.start == 0 {
        return (Vec::new(), own);
    }
    let around = innermost(own, game_objects);
    let group = |(index, (entry, owner)): (usize, (Option<GroupEntry>, &GameObject))| {
        let GroupEntry { sorting, sorts_at_root, set_at } = entry?;
        Some(SortingGroup {
            kind: GroupKind::SortingGroup,
            game_object: index,
            entry: Part::Object(index),
            parent: owner.parent.filter(|_| !sorts_at_root).and_then(|parent| around[parent]),
            sorting,
            position: owner.position(),
            set_at,
        })
    };
    let groups: Vec<_> =
        entries.into_iter().zip(game_objects).enumerate().filter_map(group).collect();
    let is_too_deep = |group: &&SortingGroup| {
        let mut outward = std::iter::successors(group.parent, |at| groups[*at].parent);
        outward.nth(MOST_NESTED - 1).is_some()
    };
    if let Some(deep) = groups.iter().find(is_too_deep) {
        let problem = SpriteProblem::DeepGroups { most: MOST_NESTED };
        root.report(Diagnostic::error(problem, deep.set_at.clone()));
    }
    (groups, around)
}

/// Gives a game object with no group of its own that of its nearest ancestor which has one.
fn innermost(mut groups: Vec<Option<usize>>, game_objects: &[GameObject]) -> Vec<Option<usize>> {
    // Marking each as it is passed also ends a cycle of parents, which has been reported.
    let mut is_settled: Vec<_> = groups.iter().map(Option::is_some).collect();
    let mut chain = Vec::new();
    for start in 0..groups.len() {
        let mut next = Some(start);
        while let Some(at) = next.filter(|at| !is_settled[*at]) {
            is_settled[at] = true;
            chain.push(at);
            next = game_objects[at].parent;
        }
        let group = next.and_then(|at| groups[at]);
        chain.drain(..).for_each(|at| groups[at] = group);
    }
    groups
}

/// Unity's list always has `Default`, and adds new layers after it.
pub fn layers(table: &mut Table) -> Vec<String> {
    let written = table.get(settings::SORTING_LAYERS.name, |node| {
        let names = settings::SORTING_LAYERS.parse(node.clone())?;
        if names.len() > MOST_SORTING_LAYERS {
            return Err(node.error(SpriteProblem::ManyLayers { most: MOST_SORTING_LAYERS }));
        }
        let items = node.items().unwrap_or_default();
        match (1..names.len()).find(|at| names[..*at].contains(&names[*at])) {
            Some(at) => {
                Err(items[at].error(SceneProblem::DuplicateName { name: names[at].clone() }))
            }
            None => Ok(names),
        }
    });
    let mut names = written.unwrap_or_default();
    if !names.iter().any(|name| name == DEFAULT_SORTING_LAYER) {
        names.insert(0, DEFAULT_SORTING_LAYER.into());
    }
    names
}

/// Reports each layer that a renderer or a group names and the settings lack.
pub fn check_layers(scene: &Scene, root: &mut Table) {
    let known = &scene.settings.sorting_layers;
    let of_objects = scene.objects.iter().map(|object| &object.sorting);
    let mut reported = std::collections::HashSet::new();
    for sorting in of_objects.chain(scene.sorting_groups.iter().map(|group| &group.sorting)) {
        let Some(span) = sorting.layer_at.clone() else { continue };
        if !known.contains(&sorting.layer) && reported.insert(span.range.start) {
            let name = Spanned { value: sorting.layer.clone(), span };
            let error = unknown_name(Named::SortingLayer, &name, known.iter().map(String::as_str));
            root.report(match error.help {
                Some(_) => error,
                None => error.with_help(SortingHint::ListLayer),
            });
        }
    }
}

pub fn transparency(table: &mut Table) -> TransparencySort {
    let written_mode =
        camera::SORT_MODE.spanned(table).filter(|mode| mode.value != SortMode::Default);
    let written_axis = camera::SORT_AXIS.spanned(table);
    let mode = written_mode.as_ref().map_or(camera::SORT_MODE.default(), |mode| mode.value);
    let axis: Vec3 = written_axis.as_ref().map_or(camera::SORT_AXIS.default(), |axis| axis.value);
    let mut axis_at = written_axis.map(|axis| axis.span);
    if let Some(span) = axis_at.take_if(|_| mode != SortMode::CustomAxis) {
        table.report(Diagnostic::warning(SpriteProblem::IdleAxis, span));
    }
    TransparencySort { mode, axis, set_at: axis_at.or(written_mode.map(|mode| mode.span)) }
}
