//! A Tilemap as sprites: one for all the tiles of each texture, or one for each tile.

use ahash::HashMap;
use glam::{Affine3A, IVec3, Mat4, Vec3, Vec4, vec3};

use super::grid::Grid;
use super::renderers::{color, shared_keys};
use super::shapes::{Geometry, Shapes};
use crate::scene::schema::object;
use crate::scene::{DrawMode, SortPoint, Vertex};
use crate::unity::assets::Assets;
use crate::unity::context::{Context, Use};
use crate::unity::hierarchy::{GameObject, euler};
use crate::unity::output::Entry;
use crate::unity::text::sprites::SpriteNote;
use crate::unity::textures::Sprite;
use crate::unity::yaml::{Class, Node, UnityObject};

/// How many of a scene's tiles may be objects of their own.
const MOST_SINGLE_TILES: usize = 1000;
const FARTHEST_TILE: f32 = 1e9;

#[derive(Default)]
pub struct Tilemaps {
    single_tiles: usize,
}

struct Tile {
    cell: IVec3,
    /// Its place among the map's sprites.
    sprite: usize,
    /// From the sprite's space to the map's.
    matrix: Affine3A,
    color: Vec4,
}

struct Map<'a> {
    it: &'a GameObject,
    tilemap: &'a UnityObject,
    /// The keys that all its sprites have.
    keys: Entry,
    /// In the order in which they are drawn. Each has a sprite.
    tiles: Vec<Tile>,
    sprites: HashMap<usize, Sprite>,
}

impl Tilemaps {
    pub fn convert(
        &mut self,
        cx: &mut Context,
        assets: &mut Assets,
        shapes: &mut Shapes,
        it: &GameObject,
        renderer: &UnityObject,
    ) {
        let Some(tilemap) = it.component(&Class::Tilemap).filter(|it| it.is_enabled()) else {
            return;
        };
        let mut tiles = tiles(tilemap, &Grid::around(cx.hierarchy, it));
        let sprites = sprites(cx, assets, it, tilemap, &tiles);
        tiles.retain(|tile| sprites.contains_key(&tile.sprite));
        if tiles.is_empty() {
            return;
        }
        // Sort Order names the corner that is drawn first: bottom left, bottom right, top left or top right.
        let corner = renderer["m_SortOrder"].integer().unwrap_or(0);
        let from = |is_far: bool, at: i32| if is_far { !at } else { at };
        tiles.sort_by_key(|Tile { cell, .. }| {
            (cell.z, from(corner & 2 != 0, cell.y), from(corner & 1 != 0, cell.x))
        });
        let mut keys = shared_keys(cx, assets, it, renderer);
        keys.comes_from(&object::COLOR, tilemap.file_of("m_Color"));
        let map = Map { it, tilemap, keys, tiles, sprites };
        if renderer["m_Mode"].integer() == Some(1) {
            if self.single_tiles + map.tiles.len() <= MOST_SINGLE_TILES {
                self.single_tiles += map.tiles.len();
                return map.add_singly(cx, shapes);
            }
            cx.output.stand_in(&it.name, SpriteNote::TilesTogether { most: MOST_SINGLE_TILES });
        }
        map.add_together(cx, shapes);
    }
}

fn tiles(tilemap: &UnityObject, grid: &Grid) -> Vec<Tile> {
    let anchor = tilemap["m_TileAnchor"].vec3().unwrap_or(vec3(0.5, 0.5, 0.0));
    let orientation = matrix(&tilemap["m_TileOrientationMatrix"]);
    let listed = |array: &str| tilemap[array].items().iter().map(|item| &item["m_Data"]);
    let matrices: Vec<_> = listed("m_TileMatrixArray").map(matrix).collect();
    let colors: Vec<_> = listed("m_TileColorArray").map(color).collect();
    let tile = |pair: &Node| {
        let cell = pair["first"].vec3()?.as_ivec3();
        let index = |field: &str| pair["second"][field].integer().unwrap_or(0) as usize;
        let own = matrices.get(index("m_TileMatrixIndex")).copied().unwrap_or_default();
        let matrix = Affine3A::from_translation(grid.place(cell, anchor)) * orientation * own;
        let is_in_reach = matrix.to_cols_array().iter().all(|number| number.abs() < FARTHEST_TILE);
        let color = colors.get(index("m_TileColorIndex")).copied().unwrap_or(Vec4::ONE);
        is_in_reach.then(|| Tile { cell, sprite: index("m_TileSpriteIndex"), matrix, color })
    };
    tilemap["m_Tiles"].items().iter().filter_map(tile).collect()
}

fn matrix(node: &Node) -> Affine3A {
    let element = |at: usize| {
        let default = Mat4::IDENTITY.to_cols_array()[at];
        node[&*format!("e{}{}", at % 4, at / 4)].number().unwrap_or(default)
    };
    Affine3A::from_mat4(Mat4::from_cols_array(&std::array::from_fn(element)))
}

/// Those that the tiles use. A map keeps each tile's sprite, so no Tile asset has to be read.
fn sprites(
    cx: &mut Context,
    assets: &mut Assets,
    it: &GameObject,
    tilemap: &UnityObject,
    tiles: &[Tile],
) -> HashMap<usize, Sprite> {
    let used: std::collections::BTreeSet<_> = tiles.iter().map(|tile| tile.sprite).collect();
    let sprite = |index: usize| {
        let reference = &tilemap["m_TileSpriteArray"][index]["m_Data"];
        let used = Use { reference, holder: tilemap, object: &it.name };
        Some((index, assets.textures.sprite(cx, used)?))
    };
    used.into_iter().filter_map(sprite).collect()
}

impl Map<'_> {
    fn keys(&self, sprite: &Sprite, tint: Vec4) -> Entry {
        let mut keys = self.keys.clone();
        keys.put(&object::SPRITE, sprite.image.clone())
            .set(object::COLOR, color(&self.tilemap["m_Color"]) * tint);
        keys
    }

    /// Individual mode, in which each tile sorts by its own position.
    fn add_singly(&self, cx: &mut Context, shapes: &mut Shapes) {
        for tile in &self.tiles {
            let (scale, rotation, position) = tile.matrix.to_scale_rotation_translation();
            // A tile's matrix may flatten it, and then it has no rotation.
            if scale.abs().min_element() < 1e-6 || !rotation.is_finite() {
                continue;
            }
            let sprite = &self.sprites[&tile.sprite];
            let mut keys = self.keys(sprite, tile.color);
            shapes.write(cx, &mut keys, sprite, (DrawMode::Simple, None), &self.it.name);
            keys.set(object::SORT_POINT, SortPoint::Pivot)
                .set_exactly(object::POSITION, position)
                .set_exactly(object::ROTATION, euler(rotation))
                .set_exactly(object::SCALE, scale);
            let IVec3 { x, y, z } = tile.cell;
            cx.add_part(self.it, &format!("{x}, {y}, {z}"), keys);
        }
    }

    /// Chunk mode, in which the tiles of one texture are one draw.
    fn add_together(&self, cx: &mut Context, shapes: &mut Shapes) {
        let described = |(index, sprite): (&usize, &Sprite)| {
            (*index, (sprite.image.to_string(), shapes.geometry(sprite)))
        };
        let parts: HashMap<_, _> = self.sprites.iter().map(described).collect();
        if !shapes.admit(self.tiles.iter().map(|tile| parts[&tile.sprite].1.triangles.len()).sum())
        {
            return cx.output.left_out(&self.it.name, SpriteNote::LargeTilemap);
        }
        let mut places = HashMap::default();
        let mut batches = Vec::new();
        for tile in &self.tiles {
            let (image, part) = &parts[&tile.sprite];
            let place = *places.entry(image).or_insert_with(|| {
                batches.push((&self.sprites[&tile.sprite], Geometry::default()));
                batches.len() - 1
            });
            tile.append(part, &mut batches[place].1);
        }
        for (sprite, geometry) in batches {
            let mut keys = self.keys(sprite, Vec4::ONE);
            shapes.use_mesh(cx, &mut keys, geometry, Some(self.tilemap.file_of("m_Tiles")));
            cx.add_renderer(self.it, sprite.source.as_ref().map_or("tiles", |it| it.name()), keys);
        }
    }
}

impl Tile {
    fn append(&self, part: &Geometry, batch: &mut Geometry) {
        let first = batch.vertices.len() as u32;
        batch.triangles.extend(part.triangles.iter().map(|corners| corners.map(|at| first + at)));
        batch.vertices.extend(part.vertices.iter().map(|vertex| Vertex {
            position: self.matrix.transform_point3(vertex.position),
            normal: self.matrix.transform_vector3(vertex.normal).normalize_or(Vec3::NEG_Z),
            color: self.color,
            ..*vertex
        }));
    }
}
