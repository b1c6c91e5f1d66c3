//! The objects of each canvas, in the order of its hierarchy: a parent, its children, and then
//! the draw with which a Mask clears its bit.

use std::collections::VecDeque;
use std::sync::Arc;

use glam::{Mat4, Vec3};

use super::tree::Tree;
use super::{canvases, elements};
use crate::base::diagnostic::{Diagnostic, Span};
use crate::base::toml_reader::Table;
use crate::scene::rewrite::Part;
use crate::scene::schema::List;
use crate::scene::text::SceneProblem;
use crate::scene::{
    CastShadows, GroupKind, Object, RendererKind, Scene, Sorting, SortingGroup, UiDraw, UiRole,
};

/// A canvas, or an element with Override Sorting. What is under it sorts as one.
struct SortRoot<'a> {
    entry: Part,
    game_object: usize,
    sorting: &'a Sorting,
    set_at: &'a Span,
    tops: Vec<usize>,
}

enum Visit {
    Enter(usize),
    ClearMask(Box<Object>),
}

pub fn add(
    scene: &mut Scene,
    canvases: &[canvases::Entry],
    elements: &[elements::Entry],
    tree: &Tree,
    root: &mut Table,
) {
    for (index, canvas) in canvases.iter().enumerate() {
        let mut roots = VecDeque::from([SortRoot {
            entry: Part::Canvas(index),
            game_object: canvas.canvas.game_object,
            sorting: &canvas.sorting,
            set_at: &canvas.span,
            tops: tree.tops[index].clone(),
        }]);
        while let Some(next) = roots.pop_front() {
            roots.extend(add_group(scene, &next, &canvas.layer, elements, tree));
        }
    }
    let most = List::Object.most();
    if let Some(surplus) = scene.objects.get(most).and_then(Object::ui) {
        let span = elements[surplus.element].span.clone();
        root.report(Diagnostic::error(SceneProblem::ManyParts { most }, span));
    }
}

/// Adds the objects that sort with a root. Gives the roots that are nested in it.
fn add_group<'a>(
    scene: &mut Scene,
    root: &SortRoot,
    layer: &str,
    elements: &'a [elements::Entry],
    tree: &Tree,
) -> Vec<SortRoot<'a>> {
    scene.sorting_groups.push(SortingGroup {
        kind: GroupKind::Canvas,
        game_object: root.game_object,
        entry: root.entry,
        parent: None,
        sorting: root.sorting.clone(),
        position: Vec3::ZERO,
        set_at: root.set_at.clone(),
    });
    let mut nested = Vec::new();
    let mut pending: Vec<_> = root.tops.iter().rev().copied().map(Visit::Enter).collect();
    while let Some(visit) = pending.pop() {
        let element = match visit {
            Visit::Enter(element) => element,
            Visit::ClearMask(object) => {
                scene.objects.push(*object);
                continue;
            }
        };
        let entry = Part::Ui(element);
        if let Some(own) = elements[element].sorting.as_ref().filter(|_| root.entry != entry) {
            let game_object = scene.ui[element].game_object;
            let tops = vec![element];
            nested.push(SortRoot {
                entry,
                game_object,
                sorting: &own.value,
                set_at: &own.span,
                tops,
            });
            continue;
        }
        if let Some(object) = object(scene, element, &elements[element], layer) {
            if let Some(set) = object.ui().filter(|draw| draw.role == UiRole::SetMask) {
                let renderer = RendererKind::Ui(UiDraw { role: UiRole::ClearMask, ..*set });
                pending.push(Visit::ClearMask(Box::new(Object { renderer, ..object.clone() })));
            }
            scene.objects.push(object);
        }
        pending.extend(tree.children[element].iter().rev().copied().map(Visit::Enter));
    }
    nested
}

/// An element's own draw, in the scene's last sorting group. Its mesh waits for its place.
fn object(scene: &Scene, index: usize, entry: &elements::Entry, layer: &str) -> Option<Object> {
    let element = &scene.ui[index];
    let graphic = entry.graphic.as_ref()?;
    let role = if element.masking.bit().is_some() { UiRole::SetMask } else { UiRole::Graphic };
    let material = graphic.material.clone();
    Some(Object {
        name: entry.name.clone(),
        game_object: element.game_object,
        entry: Part::Ui(index),
        renderer: RendererKind::Ui(UiDraw { element: index, canvas: element.canvas, role }),
        layer: layer.into(),
        mesh: Arc::new(element.rect.mesh()),
        to_world: Mat4::IDENTITY,
        named_material: material.index,
        shader: material.shader,
        queue: material.queue,
        keywords: material.keywords,
        properties: material.properties,
        options: material.options,
        sorting: Sorting::default(),
        group: Some(scene.sorting_groups.len() - 1),
        cast_shadows: CastShadows::Off,
        receive_shadows: false,
    })
}
