//! Horizontal and Vertical Layout Groups, along one axis.

use super::demand::{Demand, Margins, Slot};
use crate::unity::canvases::element::Element;
use crate::unity::canvases::fields::number;
use crate::unity::yaml::UnityObject;

struct Child {
    demand: Demand,
    scale: f64,
    /// `None` if the group controls it.
    size: Option<f64>,
}

pub struct Line {
    margins: Margins,
    spacing: f64,
    /// Whether the children follow one another along this axis.
    is_along: bool,
    is_reversed: bool,
    children: Vec<Child>,
}

impl Line {
    pub fn new<'a>(
        group: &UnityObject,
        axis: usize,
        is_along: bool,
        children: impl Iterator<Item = (&'a Element, Demand)>,
    ) -> Self {
        let flag = |start: &str| group[&format!("{start}{}", ["Width", "Height"][axis])].flag();
        let controls = flag("m_ChildControl") != Some(false);
        let expands = flag("m_ChildForceExpand") != Some(false);
        let scales = flag("m_ChildScale") == Some(true);
        let child = |(element, asked): (&Element, Demand)| {
            let size = (!controls).then(|| element.anchored.size_delta[axis].into());
            let mut demand =
                size.map_or(asked, |it| Demand { least: it, preferred: it, flexible: 0.0 });
            demand.flexible = demand.flexible.max(expands.into());
            Child { demand, size, scale: if scales { element.scale[axis].into() } else { 1.0 } }
        };
        Self {
            margins: Margins::read(group, axis),
            spacing: number(&group["m_Spacing"], 0.0).into(),
            is_along,
            is_reversed: group["m_ReverseArrangement"].flag() == Some(true),
            children: children.map(child).collect(),
        }
    }

    pub fn demand(&self) -> Demand {
        let total = |value: fn(&Demand) -> f64| {
            let values = self.children.iter().map(|it| value(&it.demand) * it.scale);
            if self.is_along { values.sum() } else { values.fold(0.0, f64::max) }
        };
        let gaps = if self.is_along { self.children.len().saturating_sub(1) } else { 0 };
        let around = self.margins.padding() + self.spacing * gaps as f64;
        let least = around + total(|it| it.least);
        let preferred = (around + total(|it| it.preferred)).max(least);
        Demand { least, preferred, flexible: total(|it| it.flexible) }
    }

    /// In the order of the children.
    pub fn slots(&self, length: f64) -> Vec<Slot> {
        if self.is_along { self.one_after_another(length) } else { self.side_by_side(length) }
    }

    fn side_by_side(&self, length: f64) -> Vec<Slot> {
        let inner = length - self.margins.padding();
        let slot = |child: &Child| {
            let Demand { least, preferred, flexible } = child.demand;
            let most = if flexible > 0.0 { length } else { preferred };
            let cell = if inner < least { least } else { inner.min(most) };
            self.in_cell(child, self.margins.start(cell * child.scale, length), cell)
        };
        self.children.iter().map(slot).collect()
    }

    /// All get their least size, then grow together to the preferred one, and then share the rest.
    fn one_after_another(&self, length: f64) -> Vec<Slot> {
        let total = self.demand();
        let surplus = (length - total.preferred).max(0.0);
        let mut start = match surplus > 0.0 && total.flexible == 0.0 {
            true => self.margins.start(total.preferred - self.margins.padding(), length),
            false => self.margins.padding[0],
        };
        let per_share = if total.flexible > 0.0 { surplus / total.flexible } else { 0.0 };
        let range = total.preferred - total.least;
        let grown =
            if range > 0.0 { ((length - total.least) / range).clamp(0.0, 1.0) } else { 0.0 };
        let slot = |child: &Child| {
            let Demand { least, preferred, flexible } = child.demand;
            let cell = least + (preferred - least) * grown + flexible * per_share;
            let slot = self.in_cell(child, start, cell);
            start += cell * child.scale + self.spacing;
            slot
        };
        if !self.is_reversed {
            return self.children.iter().map(slot).collect();
        }
        let mut slots: Vec<_> = self.children.iter().rev().map(slot).collect();
        slots.reverse();
        slots
    }

    fn in_cell(&self, child: &Child, start: f64, cell: f64) -> Slot {
        let size = child.size.unwrap_or(cell);
        Slot { start: start + (cell - size) * self.margins.alignment, size, scale: child.scale }
    }
}
