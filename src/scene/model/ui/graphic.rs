//! What an element draws, and its mesh.

use std::sync::{Arc, Mutex, PoisonError};

use glam::{Affine3A, Vec2, Vec3, Vec4};

use super::geometry::{Corner, Quad, Spread, quad};
use super::{Lettering, Placed, UiRect};
use crate::scene::{Mesh, Vertex};

#[derive(Clone, Debug)]
pub enum GraphicShape {
    Image(Spread),
    Text(Lettering),
}

#[derive(Debug)]
pub struct UiGraphic {
    pub shape: GraphicShape,
    /// As its vertices have it.
    color: Vec4,
    most_tiles: usize,
    /// The GPU keeps a mesh by its address, so one that has not moved is not made again.
    last: Mutex<Option<(Placed, Option<Arc<Mesh>>)>>,
}

impl UiGraphic {
    pub fn new(shape: GraphicShape, color: Vec4, most_tiles: usize) -> Self {
        Self { shape, color, most_tiles, last: Mutex::default() }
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
            let mesh = || Arc::new(mesh(&quads, placed.to_canvas, self.color));
            (placed, (!quads.is_empty()).then(mesh))
        };
        last.get_or_insert_with(make).1.clone()
    }
}

impl UiRect {
    /// One white quad.
    pub fn mesh(self) -> Mesh {
        mesh(&[quad(self, Self::UNIT)], Affine3A::IDENTITY, Vec4::ONE)
    }
}

fn mesh(quads: &[Quad], to_canvas: Affine3A, color: Vec4) -> Mesh {
    let axes = to_canvas.matrix3;
    let normal = Vec3::from(axes.y_axis.cross(axes.x_axis)).normalize_or(Vec3::NEG_Z);
    let vertex = |&Corner { at, uv }: &Corner| Vertex {
        color,
        ..Vertex::new(to_canvas.transform_point3(at.extend(0.0)), normal, uv)
    };
    let halves = |quad: u32| [[0, 1, 2], [2, 3, 0]].map(|half| half.map(|it| 4 * quad + it));
    let triangles = (0..quads.len() as u32).flat_map(halves).collect();
    Mesh::new(quads.as_flattened().iter().map(vertex).collect(), triangles)
}
