//! Grid Layout Groups.

use glam::{DVec2, Vec2};

use super::demand::{Demand, Margins, Slot};
use crate::unity::canvases::fields::{choice, pair};
use crate::unity::yaml::UnityObject;

pub struct Grid {
    margins: [Margins; 2],
    cell: DVec2,
    spacing: DVec2,
    /// The axis that has a fixed number of cells, and that number.
    constraint: Option<(usize, usize)>,
    /// The axis that fills up first.
    start_axis: usize,
    /// Whether it starts at the right, and whether at the bottom.
    is_mirrored: [bool; 2],
    children: usize,
    size: DVec2,
}

impl Grid {
    pub fn new(group: &UnityObject, children: usize, size: Vec2) -> Self {
        let count = choice(&group["m_ConstraintCount"], 2).max(1);
        let corner = choice(&group["m_StartCorner"], 0);
        Self {
            margins: [0, 1].map(|axis| Margins::read(group, axis)),
            cell: pair(&group["m_CellSize"], Vec2::splat(100.0)).into(),
            spacing: pair(&group["m_Spacing"], Vec2::ZERO).into(),
            constraint: match choice(&group["m_Constraint"], 0) {
                fixed @ (1 | 2) => Some((fixed - 1, count)),
                _ => None,
            },
            start_axis: choice(&group["m_StartAxis"], 0).min(1),
            is_mirrored: [corner & 1 != 0, corner & 2 != 0],
            children,
            size: size.into(),
        }
    }

    fn span(&self, axis: usize, cells: usize) -> f64 {
        (self.cell + self.spacing)[axis] * cells as f64 - self.spacing[axis]
    }

    /// How many cells it has room for along an axis.
    fn capacity(&self, axis: usize) -> usize {
        let step = (self.cell + self.spacing)[axis];
        let room = self.size[axis] - self.margins[axis].padding() + self.spacing[axis] + 0.001;
        match self.constraint {
            Some((fixed, count)) if fixed == axis => count,
            Some((_, count)) => self.children.div_ceil(count).max(1),
            None if step <= 0.0 => usize::MAX,
            None => ((room / step) as usize).max(1),
        }
    }

    pub fn demand(&self, axis: usize) -> Demand {
        let cells = match self.constraint {
            Some((fixed, count)) if fixed == axis => [count; 2],
            Some((_, count)) => [self.children.div_ceil(count); 2],
            None if axis == 0 => [1, (self.children as f64).sqrt().ceil() as usize],
            None => [1, self.children.div_ceil(self.capacity(0))],
        };
        let [least, preferred] = cells.map(|it| self.margins[axis].padding() + self.span(axis, it));
        Demand { least, preferred, flexible: -1.0 }
    }

    /// The number of cells in a line stays that for its own size, whatever `length` is.
    pub fn slots(&self, axis: usize, length: f64) -> Vec<Slot> {
        let per_line = self.capacity(self.start_axis);
        let is_along = axis == self.start_axis;
        let needed = if is_along { self.children } else { self.children.div_ceil(per_line) };
        let cells = self.capacity(axis).min(needed);
        let first = self.margins[axis].start(self.span(axis, cells), length);
        let slot = |child: usize| {
            let place = if is_along { child % per_line } else { child / per_line } as f64;
            let place = if self.is_mirrored[axis] { cells as f64 - 1.0 - place } else { place };
            let start = first + (self.cell + self.spacing)[axis] * place;
            Slot { start, size: self.cell[axis], scale: 1.0 }
        };
        (0..self.children).map(slot).collect()
    }
}
