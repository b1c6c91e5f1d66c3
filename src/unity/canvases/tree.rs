//! Divides a hierarchy's active Rect Transforms into trees: one for each root canvas, and one for
//! each branch that has no canvas.

use std::rc::Rc;

use ahash::HashMap;
use glam::Vec2;

use super::components::Kind;
use super::element::Element;
use super::graphics::Graphic;
use super::scaler::Scaler;
use crate::scene::{CanvasMode, MOST_LETTERS, UiRect};
use crate::unity::assets::Assets;
use crate::unity::context::Context;
use crate::unity::hierarchy::{GameObject, GameObjectId};
use crate::unity::yaml::{Class, UnityObject};

#[derive(Clone)]
pub enum Host {
    Canvas {
        canvas: Rc<UnityObject>,
        mode: CanvasMode,
    },
    /// The overlay that Unity lends to a prefab with no canvas while it is open.
    PrefabStage,
    None,
}

#[derive(Clone)]
pub struct Root {
    pub host: Host,
    pub scaler: Scaler,
    /// The rectangle in which the first element is anchored.
    pub around: UiRect,
    /// The root's own GameObject, and then each after its parent.
    pub elements: Vec<Element>,
}

impl Root {
    fn new(game_object: &GameObject, is_prefab: bool) -> Self {
        let element = Element::read(game_object, None);
        let host = match game_object.component(&Class::Canvas).cloned() {
            Some(canvas) => {
                let mode = match canvas["m_RenderMode"].integer() {
                    Some(1) => CanvasMode::Camera,
                    Some(2) => CanvasMode::World,
                    _ => CanvasMode::Overlay,
                };
                Host::Canvas { canvas, mode }
            }
            None if is_prefab => Host::PrefabStage,
            None => Host::None,
        };
        let is_in_world = matches!(host, Host::Canvas { mode: CanvasMode::World, .. });
        let scaler = Scaler::read(&element, is_in_world);
        let mut root = Self { host, scaler, around: UiRect::default(), elements: vec![element] };
        if root.fills_screen() {
            let first = &mut root.elements[0];
            *first = Element { pivot: Vec2::splat(0.5), ..first.filling_parent() };
            first.parts.retain(|part| part.kind != Kind::SizeFitter);
        }
        root
    }

    /// Whether the picture gives the first element its size and its place.
    pub fn fills_screen(&self) -> bool {
        matches!(self.host, Host::Canvas { mode, .. } if mode != CanvasMode::World)
    }

    pub fn has_canvas_graphics(&self) -> bool {
        self.elements.iter().any(|element| element.canvas_graphic().is_some())
    }

    pub fn place_of(&self, id: GameObjectId) -> Option<usize> {
        self.elements.binary_search_by_key(&id, |element| element.id).ok()
    }

    fn add(&mut self, game_object: &GameObject, parent: usize) -> usize {
        let place = self.elements.len();
        self.elements.push(Element::read(game_object, Some((parent, &self.elements[parent]))));
        self.elements[parent].children.push(place);
        place
    }
}

pub fn roots(cx: &mut Context, assets: &mut Assets) -> Vec<Root> {
    let is_prefab = cx.hierarchy.file.path.has_extension("prefab");
    let mut roots = Vec::<Root>::new();
    let mut places = HashMap::<GameObjectId, (usize, usize)>::default();
    let mut letters_left = MOST_LETTERS;
    for game_object in cx.hierarchy.active() {
        let has_canvas = game_object.component(&Class::Canvas).is_some();
        let above = game_object.parent.and_then(|parent| places.get(&parent).copied());
        let (root, place) = match above {
            Some((root, parent))
                if !has_canvas || matches!(roots[root].host, Host::Canvas { .. }) =>
            {
                (root, roots[root].add(game_object, parent))
            }
            _ if has_canvas || game_object.transform.class == Class::RectTransform => {
                roots.push(Root::new(game_object, is_prefab));
                (roots.len() - 1, 0)
            }
            _ => continue,
        };
        places.insert(game_object.id, (root, place));
        let Root { elements, scaler, .. } = &mut roots[root];
        let element = &mut elements[place];
        if !element.is_hidden {
            let name = &game_object.name;
            let read = |part| Graphic::read(part, name, scaler, &mut letters_left, cx, assets);
            element.graphic = element.parts.iter().find_map(read);
        }
    }
    roots
}
