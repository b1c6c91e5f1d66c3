//! Reads `[[canvas]]` and `[[ui]]`, and makes their hierarchies into what is drawn.

mod canvases;
mod draws;
mod elements;
mod graphics;
mod transforms;
mod tree;

use std::sync::Arc;

use glam::{Mat4, Vec2};
use tree::Tree;

use super::materials::NamedMaterials;
use super::names::Names;
use super::{Imports, entries};
use crate::base::toml_reader::Table;
use crate::scene::schema::List;
use crate::scene::{Canvas, GameObject, Placed, Scene, ShaderName, UiElement, UiRect};

/// The entries as they are written. Their meshes wait for the colour space, which their shaders
/// help to choose.
pub struct Interface {
    canvases: Vec<canvases::Entry>,
    elements: Vec<elements::Entry>,
    tree: Option<Tree>,
}

/// The scene has its cameras and its objects.
pub fn read(
    root: &mut Table,
    materials: &NamedMaterials,
    imports: &mut Imports,
    scene: &Scene,
) -> Interface {
    // A `parent` may be of either list, so they share their names.
    let mut names = Names::new(List::Ui);
    let mut game_objects = scene.game_objects.len()..;
    let mut canvases = entries(root, List::Canvas, |table| {
        canvases::entry(table, &mut names, scene, game_objects.next().unwrap_or_default())
    });
    let mut elements =
        entries(root, List::Ui, |table| elements::entry(table, &mut names, materials, imports));
    let is_brief = graphics::is_brief(elements.iter().flat_map(|entry| &entry.graphic), root);
    let tree = Tree::of(canvases.len(), &elements, &names, root).filter(|_| is_brief);
    for canvas in &mut canvases {
        names.fill(&mut canvas.game_object.name, List::Canvas.into());
    }
    for element in &mut elements {
        names.fill(&mut element.name, if element.graphic.is_some() { "image" } else { "group" });
    }
    Interface { canvases, elements, tree }
}

impl Interface {
    /// The shaders that its graphics name.
    pub fn shaders(&self) -> impl Iterator<Item = &ShaderName> {
        let is_named = |entry: &&elements::Entry| {
            entry.graphic.as_ref().is_some_and(|it| it.material.shader.span != entry.span)
        };
        let graphics = self.elements.iter().filter(is_named).flat_map(|entry| &entry.graphic);
        graphics.map(|graphic| &graphic.material.shader.value)
    }

    /// The scene has its settings. Nothing is added if the hierarchy has an error.
    pub fn add_to(self, scene: &mut Scene, root: &mut Table) {
        let Self { canvases, elements, tree: Some(tree) } = self else { return };
        for (entry, downward) in canvases.iter().zip(&tree.downward) {
            scene.canvases.push(Canvas { downward: downward[..].into(), ..entry.canvas.clone() });
        }
        let first_canvas = scene.game_objects.len();
        scene.game_objects.extend(canvases.iter().map(|entry| entry.game_object.clone()));
        let numbers = add_game_objects(scene, &elements, &tree, first_canvas);
        let maskings = tree.maskings(&elements, root);
        let most_tiles = graphics::most_tiles(elements.iter().flat_map(|entry| &entry.graphic));
        for (index, (entry, masking)) in elements.iter().zip(maskings).enumerate() {
            let canvas = tree.canvas_of[index];
            scene.ui.push(UiElement {
                game_object: numbers[index],
                canvas,
                parent: tree.parent_of[index],
                transform: entry.transform.on(scene.canvases[canvas].size),
                placed: Placed::canvas(Vec2::ZERO),
                rect: UiRect::default(),
                has_area: false,
                graphic: (entry.graphic.as_ref())
                    .map(|it| Arc::new(it.finished(&scene.settings, most_tiles))),
                image: entry.graphic.as_ref().and_then(|graphic| graphic.image.clone()),
                is_transparent: entry.graphic.as_ref().is_some_and(|it| it.is_transparent()),
                overrides_sorting: entry.sorting.is_some(),
                masking,
            });
        }
        draws::add(scene, &canvases, &elements, &tree, root);
        scene.place_elements(&Vec::from_iter(canvases.iter().map(|entry| entry.canvas.size)));
    }
}

/// Gives each element's number among the game objects. Those go by name, so that a wish or a finding
/// still means the same one after a fix has reordered the file.
fn add_game_objects(
    scene: &mut Scene,
    elements: &[elements::Entry],
    tree: &Tree,
    first_canvas: usize,
) -> Vec<usize> {
    let mut by_name = Vec::from_iter(0..elements.len());
    by_name.sort_by_key(|element| &elements[*element].name);
    let mut numbers = vec![0; elements.len()];
    for (number, element) in (scene.game_objects.len()..).zip(&by_name) {
        numbers[*element] = number;
    }
    scene.game_objects.extend(by_name.into_iter().map(|element| {
        let canvas = first_canvas + tree.canvas_of[element];
        GameObject {
            name: elements[element].name.clone(),
            parent: Some(tree.parent_of[element].map_or(canvas, |parent| numbers[parent])),
            to_world: Mat4::IDENTITY,
        }
    }));
    numbers
}
