//! The keys that give a sprite its shape, and the mesh files for shapes that are no rectangles.

use ahash::HashMap;
use glam::{Vec2, Vec3, vec2};
use xxhash_rust::xxh64::xxh64;

use crate::base::files::FilePath;
use crate::scene::import::polygon::Cutter;
use crate::scene::schema::object;
use crate::scene::{DrawMode, MOST_SPRITE_TRIANGLES, Mesh, SpriteShape, Vertex};
use crate::unity::context::Context;
use crate::unity::meshes::glb;
use crate::unity::output::Entry;
use crate::unity::text::sprites::SpriteNote;
use crate::unity::textures::Sprite;

/// What tiles and outlines may take. The rest is for plain and sliced sprites, which are not counted.
const MOST_TRIANGLES: usize = MOST_SPRITE_TRIANGLES / 5 * 4;
/// The Sprite Editor's polygons have up to 128 sides, and a traced outline a few hundred.
const MOST_CORNERS: usize = 2000;

#[derive(Default)]
pub struct Shapes {
    triangles: usize,
    cutter: Cutter,
    /// The mesh files by the hash of their content, so that sprites of one shape share a file.
    files: HashMap<u64, String>,
}

#[derive(Default)]
pub struct Geometry {
    pub vertices: Vec<Vertex>,
    pub triangles: Vec<[u32; 3]>,
}

fn shape_of(sprite: &Sprite, draw_mode: DrawMode, size: Option<Vec2>) -> SpriteShape {
    let start = sprite.rect.map_or(Vec2::ZERO, |[left, bottom, ..]| vec2(left, bottom));
    let Sprite { image_size, pixels_per_unit, pivot, border, .. } = *sprite;
    SpriteShape {
        image_size,
        rect: [start, sprite.size],
        pixels_per_unit,
        pivot,
        draw_mode,
        size,
        border,
    }
}

impl Shapes {
    /// A simple sprite's mesh: its outline if it has one, or else its rectangle.
    pub fn geometry(&mut self, sprite: &Sprite) -> Geometry {
        let shape = shape_of(sprite, DrawMode::Simple, None);
        self.outline(sprite, &shape).unwrap_or_else(|| {
            let mesh = shape.mesh();
            Geometry { vertices: mesh.vertices, triangles: mesh.triangles }
        })
    }

    fn outline(&mut self, sprite: &Sprite, shape: &SpriteShape) -> Option<Geometry> {
        if sprite.outline.iter().map(Vec::len).sum::<usize>() > MOST_CORNERS {
            return None;
        }
        let mut geometry = Geometry::default();
        for polygon in &sprite.outline {
            let first = geometry.vertices.len();
            let corners: Vec<_> =
                polygon.iter().map(|point| point.extend(0.0).as_dvec3()).collect();
            let clockwise = |[a, b, c]: [usize; 3]| {
                let turn = (polygon[b] - polygon[a]).perp_dot(polygon[c] - polygon[a]);
                let corners = if turn < 0.0 { [a, b, c] } else { [a, c, b] };
                corners.map(|at| (first + at) as u32)
            };
            geometry.triangles.extend(self.cutter.triangles(&corners)?.into_iter().map(clockwise));
            geometry.vertices.extend(polygon.iter().map(|point| {
                let position = (point - sprite.pivot) * sprite.size / sprite.pixels_per_unit;
                let uv = (shape.rect[0] + point * sprite.size) / sprite.image_size;
                Vertex::new(position.extend(0.0), Vec3::NEG_Z, uv)
            }));
        }
        (!geometry.triangles.is_empty()).then_some(geometry)
    }

    /// Whether the scene has room for so many more triangles, which are then counted.
    pub fn admit(&mut self, triangles: usize) -> bool {
        let has_room = triangles <= MOST_TRIANGLES - self.triangles;
        self.triangles += if has_room { triangles } else { 0 };
        has_room
    }

    /// `fill` is the renderer's draw mode, and the size that goes with it.
    pub fn write(
        &mut self,
        cx: &mut Context,
        keys: &mut Entry,
        sprite: &Sprite,
        fill: (DrawMode, Option<Vec2>),
        object: &str,
    ) {
        let (mut mode, size) = fill;
        let shape = shape_of(sprite, mode, size);
        let tiles = shape.tiles() as usize;
        if mode == DrawMode::Tiled && (tiles > SpriteShape::MOST_TILES || !self.admit(2 * tiles)) {
            cx.output.stand_in(object, SpriteNote::ManyTiles);
            mode = DrawMode::Sliced;
        }
        keys.set(object::PIXELS_PER_UNIT, sprite.pixels_per_unit)
            .set(object::PIVOT, sprite.pivot)
            .set(object::SPRITE_RECT, sprite.rect)
            .set(object::DRAW_MODE, mode);
        if let Some(source) = &sprite.source {
            keys.comes_from(&object::PIXELS_PER_UNIT, source)
                .comes_from(&object::PIVOT, source)
                .comes_from(&object::SPRITE_RECT, source)
                .comes_from(&object::SPRITE_BORDER, source);
        }
        if mode != DrawMode::Simple {
            keys.set(object::SPRITE_SIZE, size).set(object::SPRITE_BORDER, sprite.border.into());
        } else if !sprite.outline.is_empty() {
            match self.outline(sprite, &shape).filter(|it| self.admit(it.triangles.len())) {
                Some(outline) => self.use_mesh(cx, keys, outline, sprite.source.as_ref()),
                None => cx.output.stand_in(object, SpriteNote::NoOutline),
            }
        }
    }

    /// `source` is the project's file that the geometry is made from.
    pub fn use_mesh(
        &mut self,
        cx: &mut Context,
        keys: &mut Entry,
        geometry: Geometry,
        source: Option<&FilePath>,
    ) {
        let bytes = glb::write(&Mesh::new(geometry.vertices, geometry.triangles), false);
        let number = self.files.len() + 1;
        let name = self.files.entry(xxh64(&bytes, 0)).or_insert_with(|| {
            let name = format!("{}.sprite-{number}.glb", source.map_or("Shape", FilePath::as_str));
            cx.output.add_file(&FilePath::new(&name), bytes.into(), source);
            name
        });
        keys.set(object::SPRITE_MESH, Some(name.clone()));
    }
}
