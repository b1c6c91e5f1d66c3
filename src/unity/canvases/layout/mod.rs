//! uGUI's automatic layout: widths from the leaves up and from the root down, and then heights.
//!
//! A group's result is kept as anchors. Each child gets those with which it moves and grows as it
//! would in Unity, for as long as no child reaches a limit and no grid gains or loses a column.

mod demand;
mod grid;
mod line;

use glam::Vec2;

use self::demand::{Demand, Slot};
use self::grid::Grid;
use self::line::Line;
use super::components::Kind;
use super::element::Element;
use super::fields::{bounded, choice};
use crate::scene::AspectMode;

/// A height can set a width, which a group then has to make room for. Unity takes a frame for each.
const ROUNDS: usize = 3;
/// How much a group is lengthened, to see how its children follow.
const NUDGE: f64 = 1e-4;

enum Group {
    Line(Line),
    Grid(Grid),
}

impl Group {
    /// With the children that it arranges.
    fn of(
        elements: &[Element],
        place: usize,
        axis: usize,
        demands: &[Demand],
    ) -> Option<(Self, Vec<usize>)> {
        let element = &elements[place];
        let part = element.parts.iter().find(|part| is_group(part.kind))?;
        let mut children = element.children.clone();
        children.retain(|child| !elements[*child].ignores_layout);
        let group = match part.kind {
            Kind::GridGroup => Self::Grid(Grid::new(&part.component, children.len(), element.size)),
            kind => {
                let is_along = (kind == Kind::VerticalGroup) == (axis == 1);
                let asking = children.iter().map(|child| (&elements[*child], demands[*child]));
                Self::Line(Line::new(&part.component, axis, is_along, asking))
            }
        };
        Some((group, children))
    }

    fn demand(&self, axis: usize) -> Demand {
        match self {
            Self::Line(line) => line.demand(),
            Self::Grid(grid) => grid.demand(axis),
        }
    }

    fn slots(&self, axis: usize, length: f64) -> Vec<Slot> {
        match self {
            Self::Line(line) => line.slots(length),
            Self::Grid(grid) => grid.slots(axis, length),
        }
    }
}

pub fn is_group(kind: Kind) -> bool {
    matches!(kind, Kind::HorizontalGroup | Kind::VerticalGroup | Kind::GridGroup)
}

/// Gives each element its size. The first is anchored in a parent of size `around`.
pub fn run(elements: &mut [Element], around: Vec2) {
    for axis in [0, 1].repeat(ROUNDS) {
        let demands = measure(elements, axis);
        for place in 0..elements.len() {
            let parent = elements[place].parent.map_or(around, |parent| elements[parent].size);
            fit(&mut elements[place], axis, demands[place]);
            take_size(&mut elements[place], parent);
            arrange(elements, place, axis, &demands);
        }
    }
}

fn measure(elements: &mut [Element], axis: usize) -> Vec<Demand> {
    let mut demands = vec![Demand::default(); elements.len()];
    for place in (0..elements.len()).rev() {
        let of_group = Group::of(elements, place, axis, &demands).map(|(it, _)| it.demand(axis));
        demands[place] = Demand::of(&elements[place], axis, of_group);
        fit(&mut elements[place], axis, demands[place]);
    }
    demands
}

/// A Content Size Fitter.
fn fit(element: &mut Element, axis: usize, demand: Demand) {
    let Some(fitter) = element.part(Kind::SizeFitter) else { return };
    match choice(&fitter[["m_HorizontalFit", "m_VerticalFit"][axis]], 0) {
        1 => element.set_size(axis, demand.least as f32),
        2 => element.set_size(axis, demand.preferred as f32),
        _ => {}
    }
}

/// What an Aspect Ratio Fitter drives is written back, since a group may read it.
fn take_size(element: &mut Element, parent: Vec2) {
    let mode = element.anchored.aspect_mode;
    if matches!(mode, AspectMode::Fit | AspectMode::Envelope) {
        (0..2).for_each(|axis| element.stretch(axis, 0.0));
    }
    element.size = element.anchored.size(parent).map(bounded);
    match mode {
        AspectMode::WidthControlsHeight => element.set_size(1, element.size.y),
        AspectMode::HeightControlsWidth => element.set_size(0, element.size.x),
        _ => {}
    }
}

fn arrange(elements: &mut [Element], place: usize, axis: usize, demands: &[Demand]) {
    let Some((group, children)) = Group::of(elements, place, axis, demands) else { return };
    let length = f64::from(elements[place].size[axis]);
    let [slots, nudged] = [length, length + NUDGE].map(|length| group.slots(axis, length));
    for (child, slots) in children.into_iter().zip(slots.into_iter().zip(nudged)) {
        anchor(&mut elements[child], axis, length, slots);
    }
}

/// Puts a child into its slot, with anchors that lead to the one that it has in a longer group.
fn anchor(child: &mut Element, axis: usize, length: f64, (slot, nudged): (Slot, Slot)) {
    let pivot = f64::from(child.pivot[axis]);
    let pivot_at = |Slot { start, size, scale }, length: f64| match axis {
        0 => start + size * scale * pivot,
        _ => length - start - size * scale * (1.0 - pivot),
    };
    let rate = |change: f64| (change / NUDGE * 1e7).round() / 1e7;
    let moves = rate(pivot_at(nudged, length + NUDGE) - pivot_at(slot, length));
    let grows = rate(nudged.size - slot.size);
    let anchored = &mut child.anchored;
    anchored.anchors.min[axis] = bounded((moves - grows * pivot) as f32);
    anchored.anchors.max[axis] = bounded((moves + grows * (1.0 - pivot)) as f32);
    anchored.position[axis] = bounded((pivot_at(slot, length) - moves * length) as f32);
    anchored.size_delta[axis] = bounded((slot.size - grows * length) as f32);
}
