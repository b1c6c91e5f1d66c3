//! Where a Grid puts its cells.

use glam::{IVec3, Vec3, Vec3Swizzles, vec3};

use crate::unity::hierarchy::{GameObject, Hierarchy};
use crate::unity::yaml::{Class, Node};

#[derive(Clone, Copy)]
enum Layout {
    Rectangle,
    Hexagon,
    Isometric,
    IsometricZAsY,
}

pub struct Grid {
    size: Vec3,
    gap: Vec3,
    layout: Layout,
    swizzle: fn(Vec3) -> Vec3,
}

impl Grid {
    /// That of the nearest ancestor that has one.
    pub fn around(hierarchy: &Hierarchy, it: &GameObject) -> Self {
        let mut outward = std::iter::successors(Some(it), |it| Some(&hierarchy[it.parent?]));
        let grid = outward.find_map(|it| it.component(&Class::Grid));
        let fields = grid.map_or(&Node::Absent, |grid| &grid.fields);
        Self {
            size: fields["m_CellSize"].vec3().unwrap_or(vec3(1.0, 1.0, 0.0)),
            gap: fields["m_CellGap"].vec3().unwrap_or_default(),
            layout: match fields["m_CellLayout"].integer() {
                Some(1) => Layout::Hexagon,
                Some(2) => Layout::Isometric,
                Some(3) => Layout::IsometricZAsY,
                _ => Layout::Rectangle,
            },
            swizzle: match fields["m_CellSwizzle"].integer() {
                Some(1) => Vec3::xzy,
                Some(2) => Vec3::yxz,
                Some(3) => Vec3::yzx,
                Some(4) => Vec3::zxy,
                Some(5) => Vec3::zyx,
                _ => Vec3::xyz,
            },
        }
    }

    /// The place of a point that is `anchor` cells from a cell's origin.
    pub fn place(&self, cell: IVec3, anchor: Vec3) -> Vec3 {
        let step = self.size + self.gap;
        let at = cell.as_vec3();
        let diamond = |at: Vec3| vec3((at.x - at.y) / 2.0, (at.x + at.y) / 2.0, at.z);
        let isometric = diamond(at) * step + diamond(anchor) * self.size;
        (self.swizzle)(match self.layout {
            Layout::Rectangle => at * step + anchor * self.size,
            // Rows of hexagons that stand on a point overlap by a quarter, and odd ones are shifted.
            Layout::Hexagon => {
                let shift = cell.y.rem_euclid(2) as f32 / 2.0;
                (vec3(at.x + shift, at.y * 0.75, at.z) + anchor) * self.size
            }
            Layout::Isometric => isometric,
            Layout::IsometricZAsY => isometric + Vec3::Y * isometric.z * step.y / 2.0,
        })
    }
}
