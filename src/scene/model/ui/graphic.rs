//! What an element draws, and its mesh.

use std::sync::{Arc, Mutex, PoisonError};

use glam::{Affine3A, Vec2, Vec3, Vec4, vec2};
use strum::{EnumString, VariantNames};

use super::geometry::{Corner, Quad, Spread, quad};
use super::{Lettering, Placed, UiRect};
use crate::scene::{Mesh, Vertex};

#[derive(Clone, Debug)]
pub enum GraphicShape {
    Image(Spread),
    Text(Lettering),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum EffectKind {
    None,
    Shadow,
    Outline,
}

/// Copies of a graphic's quads, which come before them in its mesh.
#[derive(Clone, Copy, Debug)]
pub struct MeshEffect {
    pub kind: EffectKind,
    pub color: Vec4,
    pub distance: Vec2,
}

impl MeshEffect {
    fn shifts(self) -> impl Iterator<Item = Vec2> {
        let copies = match self.kind {
            EffectKind::None => 0,
            EffectKind::Shadow => 1,
            EffectKind::Outline => 4,
        };
        let signs = [vec2(1.0, 1.0), vec2(1.0, -1.0), vec2(-1.0, 1.0), vec2(-1.0, -1.0)];
        signs.into_iter().take(copies).map(move |sign| self.distance * sign)
    }
}

#[derive(Debug)]
pub struct UiGraphic {
    pub shape: GraphicShape,
    /// As its vertices have it, and so is the effect's.
    color: Vec4,
    effect: MeshEffect,
    most_tiles: usize,
    /// The GPU keeps a mesh by its address, so one that has not moved is not made again.
    last: Mutex<Option<(Placed, Option<Arc<Mesh>>)>>,
}

impl UiGraphic {
    pub fn new(shape: GraphicShape, color: Vec4, effect: MeshEffect, most_tiles: usize) -> Self {
        Self { shape, color, effect, most_tiles, last: Mutex::default() }
    }

    /// In the canvas's space. `None` if it has no area.
    pub(super) fn mesh(&self, placed: Placed, pivot: Vec2) -> Option<Arc<Mesh>> {
        let mut last = self.last.lock().unwrap_or_else(PoisonError::into_inner);
        last.take_if(|(was, _)| *was != placed);
        let make = || {
            let quads = match &self.shape {
                _ if !placed.can_show() => Vec::new(),
                GraphicShape::Image(spread) => spread.quads(placed.rect, pivot, self.most_tiles),
                GraphicShape::Text(lettering) => lettering.quads(placed.rect),
            };
            let copies = self.effect.shifts().map(|shift| (shift, self.effect.color));
            let copies: Vec<_> = copies.chain([(Vec2::ZERO, self.color)]).collect();
            let mesh = || Arc::new(mesh(&quads, placed.to_canvas, &copies));
            (placed, (!quads.is_empty()).then(mesh))
        };
        last.get_or_insert_with(make).1.clone()
    }
}

impl UiRect {
    /// One white quad.
    pub fn mesh(self) -> Mesh {
        mesh(&[quad(self, Self::UNIT)], Affine3A::IDENTITY, &[(Vec2::ZERO, Vec4::ONE)])
    }
}

/// Each copy of the quads has a shift and a colour.
fn mesh(quads: &[Quad], to_canvas: Affine3A, copies: &[(Vec2, Vec4)]) -> Mesh {
    let axes = to_canvas.matrix3;
    let normal = Vec3::from(axes.y_axis.cross(axes.x_axis)).normalize_or(Vec3::NEG_Z);
    let copy = |&(shift, color): &(Vec2, Vec4)| {
        quads.as_flattened().iter().map(move |&Corner { at, uv }| Vertex {
            color,
            ..Vertex::new(to_canvas.transform_point3((at + shift).extend(0.0)), normal, uv)
        })
    };
    let halves = |quad: u32| [[0, 1, 2], [2, 3, 0]].map(|half| half.map(|it| 4 * quad + it));
    let triangles = (0..(quads.len() * copies.len()) as u32).flat_map(halves).collect();
    Mesh::new(copies.iter().flat_map(copy).collect(), triangles)
}
