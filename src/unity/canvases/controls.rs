//! What a Selectable, a Toggle, a Slider, a Scrollbar and a Scroll Rect do to the elements that
//! they name. None is pointed at or pressed.

use super::components::{Kind, Part};
use super::element::Element;
use super::fields::{choice, color, number};
use super::graphics::{Content, Graphic, ImageType};
use super::tree::Root;
use crate::scene::UiRect;
use crate::unity::assets::Assets;
use crate::unity::context::{Context, Use};
use crate::unity::hierarchy::Hierarchy;
use crate::unity::text::canvases::UiNote;
use crate::unity::yaml::{Node, UnityObject};

pub fn drive(root: &mut Root, cx: &mut Context, assets: &mut Assets) {
    let mut targets = Targets { root, hierarchy: cx.hierarchy };
    for place in 0..targets.root.elements.len() {
        for Part { kind, component, .. } in targets.root.elements[place].parts.clone() {
            if kind.is_selectable() {
                targets.show_state(&component, place, cx, assets);
            }
            match kind {
                Kind::Toggle => targets.toggle(&component),
                Kind::Slider => targets.slider(&component),
                Kind::Scrollbar => targets.scrollbar(&component),
                Kind::ScrollRect => targets.scroll_rect(&component, place),
                _ => {}
            }
        }
    }
}

struct Targets<'a> {
    root: &'a mut Root,
    hierarchy: &'a Hierarchy,
}

impl Targets<'_> {
    fn place(&self, reference: &Node) -> Option<usize> {
        self.root.place_of(self.hierarchy.owner(reference)?.id)
    }

    fn element(&mut self, reference: &Node) -> Option<&mut Element> {
        self.place(reference).map(|place| &mut self.root.elements[place])
    }

    fn graphic(&mut self, reference: &Node) -> Option<&mut Graphic> {
        self.element(reference)?.graphic.as_mut()
    }

    fn show_state(
        &mut self,
        control: &UnityObject,
        place: usize,
        cx: &mut Context,
        assets: &mut Assets,
    ) {
        let element = &self.root.elements[place];
        let object = &cx.hierarchy[element.id].name;
        let is_on = element.is_interactable && control["m_Interactable"].flag() != Some(false);
        let Some(graphic) = self.graphic(&control["m_TargetGraphic"]) else { return };
        let colors = &control["m_Colors"];
        let swapped = &control["m_SpriteState"]["m_DisabledSprite"];
        match (choice(&control["m_Transition"], 1), &mut graphic.content) {
            (1, _) => {
                let tint = match &colors[if is_on { "m_NormalColor" } else { "m_DisabledColor" }] {
                    Node::Absent if !is_on => glam::vec4(200.0, 200.0, 200.0, 128.0) / 255.0,
                    written => color(written),
                };
                graphic.tint = tint * number(&colors["m_ColorMultiplier"], 1.0);
            }
            (2, Content::Image(image)) if !is_on && swapped.reference().is_some() => {
                let used = Use { reference: swapped, holder: control, object };
                image.sprite = assets.textures.sprite(cx, used);
            }
            (3, _) if !is_on => cx.output.left_out(object, UiNote::DisabledByAnimation),
            _ => {}
        }
    }

    fn toggle(&mut self, toggle: &UnityObject) {
        let is_on = toggle["m_IsOn"].flag() == Some(true);
        if let Some(mark) = self.graphic(&toggle["graphic"]).filter(|_| !is_on) {
            mark.tint.w = 0.0;
        }
    }

    fn slider(&mut self, slider: &UnityObject) {
        let [least, most] =
            [number(&slider["m_MinValue"], 0.0), number(&slider["m_MaxValue"], 1.0)];
        let share = (number(&slider["m_Value"], 0.0) - least) / (most - least);
        let share = if share.is_finite() { share.clamp(0.0, 1.0) } else { 0.0 };
        if let Some(fill) = self.element(&slider["m_FillRect"]) {
            fill.anchored.anchors = match fill.graphic.as_mut().map(|it| &mut it.content) {
                Some(Content::Image(image)) if image.kind == ImageType::Filled => {
                    image.fill_amount = share;
                    UiRect::UNIT
                }
                _ => along(slider, 0.0, share),
            };
        }
        if let Some(handle) = self.element(&slider["m_HandleRect"]) {
            handle.anchored.anchors = along(slider, share, share);
        }
    }

    fn scrollbar(&mut self, scrollbar: &UnityObject) {
        let size = number(&scrollbar["m_Size"], 0.2).clamp(0.0, 1.0);
        let start = number(&scrollbar["m_Value"], 0.0).clamp(0.0, 1.0) * (1.0 - size);
        if let Some(handle) = self.element(&scrollbar["m_HandleRect"]) {
            handle.anchored.anchors = along(scrollbar, start, start + size);
        }
    }

    /// Auto Hide And Expand Viewport. Outside play mode the viewport always makes room for the bar.
    fn scroll_rect(&mut self, scroll: &UnityObject, place: usize) {
        let Some(viewport) = self.place(&scroll["m_Viewport"]) else { return };
        let names = ["m_HorizontalScrollbar", "m_VerticalScrollbar"];
        let bars = names.map(|name| self.place(&scroll[name]));
        let elements = &self.root.elements;
        if bars.iter().flatten().chain([&viewport]).any(|it| elements[*it].parent != Some(place)) {
            return;
        }
        // A bar takes its room from the axis that it does not run along.
        let taken = [0, 1].map(|axis| {
            let field = |ending: &str| &scroll[&format!("{}{ending}", names[1 - axis])];
            let bar = bars[1 - axis].filter(|_| choice(field("Visibility"), 0) == 2)?;
            Some(elements[bar].anchored.size_delta[axis] + number(field("Spacing"), 0.0))
        });
        for (axis, room) in taken.into_iter().enumerate().filter(|_| taken != [None; 2]) {
            self.root.elements[viewport].stretch(axis, -room.unwrap_or(0.0));
            if let Some((room, bar)) = room.zip(bars[axis]) {
                self.root.elements[bar].stretch(axis, -room);
            }
        }
    }
}

/// The anchors from `start` to `end` in a control's direction, and all the way across it.
fn along(control: &UnityObject, start: f32, end: f32) -> UiRect {
    let direction = choice(&control["m_Direction"], 0).min(3);
    let (axis, is_reversed) = (direction / 2, direction % 2 == 1);
    let mut anchors = UiRect::UNIT;
    (anchors.min[axis], anchors.max[axis]) =
        if is_reversed { (1.0 - end, 1.0 - start) } else { (start, end) };
    anchors
}
