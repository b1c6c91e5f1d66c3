//! The sprites that a texture's importer cuts from it.

use ahash::HashMap;
use glam::{Vec2, Vec4, vec2};
use toml_edit::Value;

use super::images::Image;
use super::settings::Usage;
use crate::base::files::FilePath;
use crate::unity::yaml::{FileId, Node, UnityObject};

/// Until 2019 the sprites of a sheet were numbered from here, in steps of 2.
const FIRST_ID: i64 = 21_300_000;
const MULTIPLE: i64 = 2;

#[derive(Clone)]
pub struct Sprite {
    /// As a scene file names the whole texture.
    pub image: Value,
    /// Left, bottom, width and height, in the texels of `image`. `None` is all of it.
    pub rect: Option<[f32; 4]>,
    /// Its width and height in the texels of `image`.
    pub size: Vec2,
    /// In the texels of `image`, so it is less than the importer's if that was scaled down.
    pub pixels_per_unit: f32,
    pub pivot: Vec2,
    /// Left, bottom, right and top, in the texels of `image`.
    pub border: Vec4,
    /// The width and height of the whole texture.
    pub image_size: Vec2,
    /// The polygons of its mesh, from (0, 0) to (1, 1) within it. None stands for its rectangle.
    pub outline: Vec<Vec<Vec2>>,
    /// The project's file whose importer cuts it.
    pub source: Option<FilePath>,
    /// Whether nothing is known of the real sprite, not even its size.
    pub is_unknown: bool,
}

/// A sprite as Unity describes it, in the pixels of the project's file.
#[derive(Clone)]
pub struct Cut {
    /// The bottom left corner, and the size.
    pub rect: Option<[Vec2; 2]>,
    pub pixels_per_unit: f32,
    pub pivot: Vec2,
    pub border: Vec4,
    /// From the centre of the rectangle.
    pub outline: Vec<Vec<Vec2>>,
}

pub enum Sheet {
    /// The texture's type is not Sprite.
    Empty,
    Single(Cut),
    Multiple(HashMap<FileId, Cut>),
}

impl Sheet {
    /// `importer` is a `.meta` file's `TextureImporter`.
    pub fn read(importer: &Node, usage: Usage) -> Self {
        let sheet = &importer["spriteSheet"];
        let is_tight = importer["spriteMeshType"].flag() != Some(false);
        let cut = |of: &Node, pivot: &str, border: &str, outline: &Node| Cut {
            rect: rect(&of["rect"]),
            pixels_per_unit: pixels_per_unit(&importer["spritePixelsToUnits"]),
            pivot: aligned(of["alignment"].integer())
                .or(of[pivot].vec2())
                .unwrap_or(Vec2::splat(0.5)),
            border: of[border].vec4().unwrap_or_default(),
            outline: (outline.items().iter().filter(|_| is_tight))
                .map(|path| path.items().iter().filter_map(Node::vec2).collect())
                .collect(),
        };
        if usage != Usage::Sprite && !importer["textureType"].is_absent() {
            return Self::Empty;
        }
        if importer["spriteMode"].integer() != Some(MULTIPLE) {
            return Self::Single(cut(importer, "spritePivot", "spriteBorder", &sheet["outline"]));
        }
        let listed = listed_ids(importer);
        let sprites = (0..).zip(sheet["sprites"].items()).map(|(index, sprite)| {
            let own = sprite["internalID"].integer().filter(|id| *id != 0);
            let id = own.or_else(|| listed.get(sprite["name"].text()?).copied());
            let cut = cut(sprite, "pivot", "border", &sprite["outline"]);
            (FileId(id.unwrap_or(FIRST_ID + 2 * index)), cut)
        });
        Self::Multiple(sprites.collect())
    }

    pub fn get(&self, id: FileId) -> Option<&Cut> {
        match self {
            Self::Empty => None,
            Self::Single(cut) => Some(cut),
            Self::Multiple(cuts) => cuts.get(&id),
        }
    }
}

/// The sprites' ids by their names. Unity has kept them in three tables over the years.
fn listed_ids(importer: &Node) -> HashMap<&str, i64> {
    let oldest = importer["fileIDToRecycleName"].entries().filter_map(|(id, name)| {
        let id = id.parse().ok().filter(|id| id / 100_000 == FIRST_ID / 100_000)?;
        Some((name.text()?, id))
    });
    let middle = (importer["internalIDToNameTable"].items().iter())
        .filter_map(|pair| Some((pair["second"].text()?, pair["first"]["213"].integer()?)));
    let newest = (importer["spriteSheet"]["nameFileIdTable"].entries())
        .filter_map(|(name, id)| Some((name, id.integer()?)));
    oldest.chain(middle).chain(newest).collect()
}

/// The pivot of one of Unity's `SpriteAlignment`s. `None` for Custom.
fn aligned(alignment: Option<i64>) -> Option<Vec2> {
    const HALVES: [(u8, u8); 9] =
        [(1, 1), (0, 2), (1, 2), (2, 2), (0, 1), (2, 1), (0, 0), (1, 0), (2, 0)];
    let (x, y) = *HALVES.get(usize::try_from(alignment?).ok()?)?;
    Some(vec2(x.into(), y.into()) / 2.0)
}

fn rect(node: &Node) -> Option<[Vec2; 2]> {
    let size = vec2(node["width"].number()?, node["height"].number()?);
    Some([node.vec2().unwrap_or_default(), size])
}

fn pixels_per_unit(node: &Node) -> f32 {
    node.number().unwrap_or(100.0).clamp(0.001, 1e6)
}

impl Cut {
    /// A `Sprite` that is written in YAML.
    pub fn of_serialized(sprite: &UnityObject) -> Self {
        Self {
            rect: rect(&sprite["m_Rect"]),
            pixels_per_unit: pixels_per_unit(&sprite["m_PixelsToUnits"]),
            pivot: sprite["m_Pivot"].vec2().unwrap_or(Vec2::splat(0.5)),
            border: sprite["m_Border"].vec4().unwrap_or_default(),
            outline: Vec::new(),
        }
    }

    /// `None` if it lies outside the image.
    pub fn of(&self, image: &Image) -> Option<Sprite> {
        let image_size = image.size.as_vec2();
        let source_size = image.source_size.as_vec2();
        let scale = image_size / source_size;
        let [start, extent] = self.rect.unwrap_or([Vec2::ZERO, source_size]);
        // A scene file has six digits, which hold quarters of a texel exactly.
        let quarters = |corner: Vec2| corner.clamp(Vec2::ZERO, source_size) * scale * 4.0;
        let low = quarters(start).floor() / 4.0;
        let size = quarters(start + extent).ceil() / 4.0 - low;
        if size.min_element() <= 0.0 || extent.min_element() <= 0.0 {
            return None;
        }
        let within = |point: &Vec2| (point / extent + 0.5).clamp(Vec2::ZERO, Vec2::ONE);
        let polygons = self.outline.iter().filter(|polygon| polygon.len() >= 3);
        let twice = |pair: Vec2| Vec4::from((pair, pair));
        Some(Sprite {
            image: image.value.clone(),
            rect: (size != image_size).then_some([low.x, low.y, size.x, size.y]),
            size,
            pixels_per_unit: self.pixels_per_unit * scale.max_element(),
            pivot: self.pivot.clamp(Vec2::splat(-1000.0), Vec2::splat(1000.0)),
            border: (self.border * twice(scale)).clamp(Vec4::ZERO, twice(size)),
            image_size,
            outline: polygons.map(|polygon| polygon.iter().map(within).collect()).collect(),
            source: image.source.clone(),
            is_unknown: false,
        })
    }
}
