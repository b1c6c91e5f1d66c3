//! The notes on what an interface has, and the scene lacks.

use crate::scene::CanvasMode;
use crate::unity::canvases::components::{Kind, Lineage};
use crate::unity::canvases::element::Element;
use crate::unity::canvases::layout::is_group;
use crate::unity::canvases::tree::{Host, Root};
use crate::unity::context::Context;
use crate::unity::text::canvases::UiNote;
use crate::unity::yaml::Class;

const RENDERERS: [Class; 4] = [
    Class::MeshRenderer,
    Class::SkinnedMeshRenderer,
    Class::SpriteRenderer,
    Class::ParticleSystemRenderer,
];

pub fn of_root(root: &Root, cx: &mut Context) {
    let name = &cx.hierarchy[root.elements[0].id].name;
    let [width, height] = root.scaler.size.round().to_array();
    let mut parts = root.elements.iter().flat_map(|element| &element.parts);
    match &root.host {
        Host::Canvas { canvas, .. } if root.fills_screen() => {
            if parts.any(|part| is_group(part.kind)) {
                cx.output.stand_in(name, UiNote::LaidOutOnce { width, height });
            }
            if canvas["m_PixelPerfect"].flag() == Some(true) {
                cx.output.left_out(name, UiNote::PixelPerfect);
            }
            if let Some(dpi) = root.scaler.dpi {
                cx.output.stand_in(name, UiNote::PhysicalSize { dpi });
            }
        }
        Host::PrefabStage => cx.output.stand_in(name, UiNote::PrefabStage),
        Host::Canvas { .. } | Host::None => {}
    }
}

pub fn of_element(root: &Root, element: &Element, cx: &mut Context) {
    let game_object = &cx.hierarchy[element.id];
    let name = &game_object.name;
    for part in &element.parts {
        match part.kind {
            Kind::OtherGraphic => cx.output.left_out(name, UiNote::OtherGraphic),
            Kind::PositionAsUv => cx.output.left_out(name, UiNote::PositionAsUv),
            kind if part.lineage == Lineage::Derived => {
                cx.output.stand_in(name, UiNote::Derived { base: kind.title() });
            }
            _ => {}
        }
    }
    if element.effects().count() > 1 {
        cx.output.left_out(name, UiNote::FurtherEffects);
    }
    let Host::Canvas { mode, .. } = root.host else { return };
    let first = &cx.hierarchy[root.elements[0].id];
    let is_nested = element.part(Kind::Canvas).is_some() && mode != CanvasMode::Overlay;
    if is_nested && game_object.layer != first.layer {
        cx.output.stand_in(name, UiNote::NestedLayer { canvas: first.name.clone() });
    }
    let renders = |class| game_object.component(class).is_some_and(|it| it.is_enabled());
    if root.fills_screen() && RENDERERS.iter().any(renders) {
        let [width, height] = root.scaler.size.round().to_array();
        cx.output.stand_in(name, UiNote::PlacedOnce { width, height });
    }
}
