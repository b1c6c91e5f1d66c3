//! One GameObject of an interface, with the values that layouts and controls go on to change.

use std::rc::Rc;

use glam::{Quat, Vec2, Vec3};
use strum::VariantArray;

use super::components::{Kind, Part};
use super::fields::{bounded, choice, number, pair};
use super::graphics::Graphic;
use crate::scene::{Anchored, Area, AspectMode, RectTransform, UiRect};
use crate::unity::hierarchy::{GameObject, GameObjectId};
use crate::unity::yaml::{Class, UnityObject};

#[derive(Clone)]
pub struct Element {
    pub id: GameObjectId,
    /// This and the next are places among the elements of its root.
    pub parent: Option<usize>,
    pub children: Vec<usize>,
    /// A plain Transform counts as a point, and no layout moves it.
    pub has_rect: bool,
    pub anchored: Anchored,
    pub pivot: Vec2,
    pub rotation: Quat,
    pub scale: Vec3,
    /// As it was last laid out.
    pub size: Vec2,
    /// The enabled ones.
    pub parts: Vec<Part>,
    pub ignores_layout: bool,
    /// Whether a disabled Canvas hides it.
    pub is_hidden: bool,
    /// What the Canvas Groups on it and above it come to.
    pub alpha: f32,
    pub is_interactable: bool,
    pub graphic: Option<Graphic>,
}

impl Element {
    pub fn read(game_object: &GameObject, parent: Option<(usize, &Self)>) -> Self {
        let above = parent.map(|(_, it)| it);
        let part = |component: &Rc<UnityObject>| {
            Kind::of(component).map(|(kind, lineage)| Part {
                kind,
                lineage,
                component: component.clone(),
            })
        };
        let mut parts: Vec<_> = game_object.components.iter().filter_map(part).collect();
        let any = |kind, test: fn(&UnityObject) -> bool| {
            parts.iter().any(|it| it.kind == kind && test(&it.component))
        };
        let is_hidden = any(Kind::Canvas, |canvas| !canvas.is_enabled());
        // uGUI asks a Layout Element this even if it is disabled.
        let ignores_layout =
            any(Kind::LayoutElement, |it| it["m_IgnoreLayout"].flag() == Some(true));
        parts.retain(|part| part.component.is_enabled());
        let has_rect = game_object.transform.class == Class::RectTransform;
        let mut element = Self {
            id: game_object.id,
            parent: parent.map(|(place, _)| place),
            children: Vec::new(),
            has_rect,
            anchored: anchored(game_object, above.map_or(Vec2::ZERO, |it| it.pivot)),
            pivot: pair(&game_object.transform["m_Pivot"], Vec2::splat(0.5)),
            rotation: game_object.rotation,
            scale: game_object.scale.map(bounded),
            size: Vec2::ZERO,
            parts,
            ignores_layout: ignores_layout || !has_rect,
            is_hidden: is_hidden || above.is_some_and(|it| it.is_hidden),
            alpha: above.map_or(1.0, |it| it.alpha),
            is_interactable: above.is_none_or(|it| it.is_interactable),
            graphic: None,
        };
        element.join_canvas_group();
        element.read_aspect_fitter();
        element
    }

    pub fn part(&self, kind: Kind) -> Option<&Rc<UnityObject>> {
        self.parts.iter().find(|part| part.kind == kind).map(|part| &part.component)
    }

    fn join_canvas_group(&mut self) {
        let Some(group) = self.part(Kind::CanvasGroup).cloned() else { return };
        if group["m_IgnoreParentGroups"].flag() == Some(true) {
            (self.alpha, self.is_interactable) = (1.0, true);
        }
        self.alpha *= number(&group["m_Alpha"], 1.0).clamp(0.0, 1.0);
        self.is_interactable &= group["m_Interactable"].flag() != Some(false);
    }

    fn read_aspect_fitter(&mut self) {
        let Some(fitter) = self.part(Kind::AspectFitter).cloned() else { return };
        let mode = AspectMode::VARIANTS.get(choice(&fitter["m_AspectMode"], 0));
        self.anchored.aspect_mode = mode.copied().unwrap_or(AspectMode::None);
        self.anchored.aspect_ratio = number(&fitter["m_AspectRatio"], 1.0).clamp(0.001, 1000.0);
    }

    /// The Shadows and Outlines that change its graphic. TextMeshPro makes its mesh past them.
    pub fn effects(&self) -> impl Iterator<Item = &Part> {
        let applies = self.graphic.as_ref().is_some_and(|it| !it.kind.is_text_mesh_pro());
        self.parts
            .iter()
            .filter(move |it| applies && matches!(it.kind, Kind::Shadow | Kind::Outline))
    }

    /// One that a canvas draws, and not a Mesh Renderer.
    pub fn canvas_graphic(&self) -> Option<&Graphic> {
        self.graphic.as_ref().filter(|graphic| graphic.kind != Kind::TextMeshPro)
    }

    /// The same element, as all of a parent that has taken over its transform.
    pub fn filling_parent(&self) -> Self {
        let anchored = Anchored::STRETCHED;
        Self { anchored, rotation: Quat::IDENTITY, scale: Vec3::ONE, ..self.clone() }
    }

    /// In its own space.
    pub fn rect(&self) -> UiRect {
        UiRect::about_pivot(self.size, self.pivot)
    }

    pub fn transform(&self) -> RectTransform {
        let Self { anchored, pivot, rotation, scale, .. } = *self;
        RectTransform { area: Area::Anchored(anchored), pivot, rotation, scale }
    }

    /// Gives it a size that no longer follows its parent's. The pivot stays where it is.
    pub fn set_size(&mut self, axis: usize, size: f32) {
        let anchors = &mut self.anchored.anchors;
        let anchor = anchors.at(self.pivot)[axis];
        (anchors.min[axis], anchors.max[axis]) = (anchor, anchor);
        self.anchored.size_delta[axis] = bounded(size);
    }

    pub fn stretch(&mut self, axis: usize, size_delta: f32) {
        let Anchored { anchors, position, .. } = &mut self.anchored;
        (anchors.min[axis], anchors.max[axis], position[axis]) = (0.0, 1.0, 0.0);
        self.anchored.size_delta[axis] = size_delta;
    }
}

fn anchored(game_object: &GameObject, parent_pivot: Vec2) -> Anchored {
    let transform = &game_object.transform;
    let position = game_object.position.map(bounded);
    if transform.class != Class::RectTransform {
        let anchors = UiRect { min: parent_pivot, max: parent_pivot };
        return Anchored { anchors, position, ..Anchored::STRETCHED };
    }
    let anchor = |field| pair(&transform[field], Vec2::splat(0.5));
    Anchored {
        anchors: UiRect { min: anchor("m_AnchorMin"), max: anchor("m_AnchorMax") },
        position: pair(&transform["m_AnchoredPosition"], position.truncate()).extend(position.z),
        size_delta: pair(&transform["m_SizeDelta"], Vec2::splat(100.0)),
        ..Anchored::STRETCHED
    }
}
