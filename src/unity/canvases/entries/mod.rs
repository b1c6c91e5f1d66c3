//! Writes the `[[canvas]]` and `[[ui]]` entries of each root.

mod canvas;
mod keys;
mod notes;

use super::components::Kind;
use super::element::Element;
use super::graphics::Graphic;
use super::tree::{Host, Root};
use crate::scene::schema::{List, ui};
use crate::scene::{Anchored, MaskKind};
use crate::unity::assets::Assets;
use crate::unity::context::Context;
use crate::unity::output::Entry;
use crate::unity::text::canvases::UiNote;

pub struct Writer<'a, 'b> {
    cx: &'a mut Context<'b>,
    assets: &'a mut Assets,
}

impl<'a, 'b> Writer<'a, 'b> {
    pub fn new(cx: &'a mut Context<'b>, assets: &'a mut Assets) -> Self {
        Self { cx, assets }
    }

    pub fn root(&mut self, root: &Root) {
        for element in root.elements.iter().filter(|it| !it.is_hidden) {
            notes::of_element(root, element, self.cx);
            if element.graphic.as_ref().is_some_and(|it| it.kind == Kind::TextMeshPro) {
                self.text_in_world(element);
            }
        }
        if root.elements[0].is_hidden {
            let name = &self.cx.hierarchy[root.elements[0].id].name;
            self.cx.output.left_out(name, UiNote::DisabledCanvas);
        }
        if !root.has_canvas_graphics() {
            return;
        }
        let name = match root.host {
            Host::PrefabStage => "Canvas (Environment)",
            _ => &self.cx.hierarchy[root.elements[0].id].name,
        };
        match canvas::of_root(root, self.cx) {
            Ok(entry) => {
                let canvas = self.cx.output.add(List::Canvas, name, entry);
                self.elements(root, canvas);
            }
            Err(note) => {
                for element in root.elements.iter().filter(|it| it.canvas_graphic().is_some()) {
                    self.cx.output.left_out(&self.cx.hierarchy[element.id].name, note.clone());
                }
            }
        }
    }

    /// A TextMeshPro sorts as a renderer, and so does a canvas in the world.
    fn text_in_world(&mut self, element: &Element) {
        let name = &self.cx.hierarchy[element.id].name;
        let Some(entry) = canvas::of_text(element, self.cx) else { return };
        let canvas = self.cx.output.add(List::Canvas, &format!("{name} (TextMeshPro)"), entry);
        self.element(&element.filling_parent(), element.graphic.as_ref(), name, canvas);
    }

    fn elements(&mut self, root: &Root, canvas: String) {
        notes::of_root(root, self.cx);
        let mut is_needed: Vec<_> =
            root.elements.iter().map(|it| it.canvas_graphic().is_some()).collect();
        for (place, element) in root.elements.iter().enumerate().rev() {
            if let Some(parent) = element.parent {
                is_needed[parent] |= is_needed[place];
            }
        }
        // For each element, what its children name as their parent.
        let mut holders = vec![canvas.clone(); root.elements.len()];
        for (place, element) in root.elements.iter().enumerate().filter(|(it, _)| is_needed[*it]) {
            let name = &self.cx.hierarchy[element.id].name;
            let graphic = element.canvas_graphic();
            let parent = element.parent.map_or(&canvas, |parent| &holders[parent]).clone();
            if place > 0 || matches!(root.host, Host::PrefabStage) {
                holders[place] = self.element(element, graphic, name, parent);
            } else if graphic.is_some() || element.part(Kind::RectMask).is_some() {
                let name =
                    format!("{name} ({})", graphic.map_or(Kind::RectMask, |it| it.kind).title());
                holders[place] = self.element(&element.filling_parent(), graphic, &name, parent);
            }
        }
    }

    /// Gives the name that its children have as their parent.
    fn element(
        &mut self,
        element: &Element,
        graphic: Option<&Graphic>,
        name: &str,
        parent: String,
    ) -> String {
        let game_object = &self.cx.hierarchy[element.id];
        if let Some(note) = graphic.and_then(|it| it.note(element.size)) {
            self.cx.output.stand_in(&game_object.name, note);
        }
        let graphic = graphic.filter(|it| !it.is_blank(element.size));
        let mut entry = keys::placed(element, game_object, parent);
        keys::sorting(&mut entry, element, self.cx.settings);
        let mask = keys::mask(&mut entry, element, graphic.is_some());
        // A text's margins are no part of the rectangle in which its children are anchored.
        let margins = graphic.and_then(Graphic::margins);
        let is_apart = margins.is_some() && mask != MaskKind::Stencil;
        self.draw(&mut entry, element, graphic.filter(|_| !is_apart));
        let mut holder = self.cx.output.add(List::Ui, name, entry);
        if let Some(anchored) = margins.filter(|_| is_apart) {
            let mut inner = self.inner(element, anchored, &holder);
            self.draw(&mut inner, element, graphic);
            self.cx.output.add(List::Ui, &format!("{name} (Text)"), inner);
        }
        if let Some(rect_mask) = element.part(Kind::RectMask).filter(|_| mask == MaskKind::Stencil)
        {
            let mut inner = self.inner(element, Anchored::STRETCHED, &holder);
            keys::rect_mask(inner.set(ui::GRAPHIC, false), rect_mask);
            holder = self.cx.output.add(List::Ui, &format!("{name} (Rect Mask 2D)"), inner);
        }
        holder
    }

    fn inner(&self, element: &Element, anchored: Anchored, parent: &str) -> Entry {
        let inner = Element { anchored, pivot: glam::Vec2::splat(0.5), ..element.filling_parent() };
        keys::placed(&inner, &self.cx.hierarchy[element.id], parent.into())
    }

    fn draw(&mut self, entry: &mut Entry, element: &Element, graphic: Option<&Graphic>) {
        entry.set(ui::GRAPHIC, graphic.is_some());
        if let Some(graphic) = graphic {
            graphic.write_colors(entry, element.effects().next(), element.alpha);
            let object = &self.cx.hierarchy[element.id].name;
            graphic.write(entry, element.size, object, self.cx, self.assets);
        }
    }
}
