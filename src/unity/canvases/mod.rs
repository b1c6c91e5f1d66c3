//! Canvases and their elements, as Unity's editor shows them when the game is not playing.
//!
//! Unity saves what a layout drives as zeros, so the interface is laid out first. That also places
//! the renderers that hang under a Rect Transform, before they are converted.

mod components;
mod controls;
mod element;
mod entries;
mod fields;
mod graphics;
mod layout;
mod roots;
mod scaler;
mod texts;
mod tree;

use ahash::HashMap;

use self::components::Kind;
use self::entries::Writer;
use self::tree::Root;
use super::assets::Assets;
use super::context::Context;
use super::hierarchy::Hierarchy;
use super::yaml::Class;
use crate::scene::UiRect;

pub struct Interface {
    roots: Vec<Root>,
}

impl Interface {
    pub fn lay_out(cx: &mut Context, assets: &mut Assets) -> Self {
        let mut roots = tree::roots(cx, assets);
        let mut rects = HashMap::<_, UiRect>::default();
        for root in &mut roots {
            controls::drive(root, cx, assets);
            let parent = cx.hierarchy[root.elements[0].id].parent;
            root.around = parent.and_then(|it| rects.get(&it).copied()).unwrap_or_default();
            roots::lay_out(root, cx.settings.screen.as_vec2());
            rects.extend(root.elements.iter().map(|it| (it.id, it.rect())));
        }
        Self { roots }
    }

    /// Gives each Rect Transform the local position that its anchors make.
    pub fn place(&self, hierarchy: &mut Hierarchy) {
        let moved = self.roots.iter().flat_map(|root| roots::locals(root, hierarchy));
        let moved: HashMap<_, _> = moved.collect();
        if !moved.is_empty() {
            hierarchy.move_all(|it| moved.get(&it.id).copied());
        }
    }

    /// It includes the Mesh Renderer of a TextMeshPro, whose mesh is not saved.
    pub fn claim(cx: &mut Context) {
        for game_object in &cx.hierarchy.game_objects {
            let kinds = game_object.components.iter().map(|it| Kind::of(it).map(|it| it.0));
            let kinds: Vec<_> = kinds.collect();
            let is_text = kinds.iter().flatten().any(|it| it.draws_with_mesh_renderer());
            for (component, kind) in game_object.components.iter().zip(kinds) {
                let is_mesh = matches!(component.class, Class::MeshFilter | Class::MeshRenderer);
                if kind.is_some() || is_text && is_mesh {
                    cx.claim(component);
                }
            }
        }
    }

    /// The output has its cameras.
    pub fn write(&self, cx: &mut Context, assets: &mut Assets) {
        let mut writer = Writer::new(cx, assets);
        for root in &self.roots {
            writer.root(root);
        }
    }
}
