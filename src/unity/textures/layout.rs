//! The size that an image is imported at, and how its faces or slices are laid out for a scene.

use glam::{UVec2, Vec2, Vec3, uvec2, vec2};

use super::settings::{ImportSettings, Mapping, Rounding, Shape};
use crate::scene::{LARGEST_PANORAMA_FACE, MOST_SLICES, Texture, face_direction};
use crate::shader::cg::Filter;

/// How a file's image is divided.
#[derive(Clone, Copy, PartialEq)]
pub enum Layout {
    Flat,
    Panorama,
    /// A cubemap's faces in a strip or a lying cross of so many cells, as a scene takes them too.
    Faces(UVec2),
    StandingCross,
    MirroredBall,
    Slices(UVec2),
}

const STANDING_CROSS: UVec2 = uvec2(3, 4);
/// The cells of +X, -X, +Y, -Y, +Z and -Z in it, from the bottom left. The last is upside down.
const CROSS_CELLS: [Vec2; 6] = [
    vec2(2.0, 2.0),
    vec2(0.0, 2.0),
    vec2(1.0, 3.0),
    vec2(1.0, 1.0),
    vec2(1.0, 2.0),
    vec2(1.0, 0.0),
];

impl Layout {
    pub fn of(shape: Shape, size: UVec2) -> Self {
        let fits = |cells: &UVec2| size.x * cells.y == size.y * cells.x;
        match shape {
            Shape::Flat => Self::Flat,
            Shape::Slices(cells) => Self::Slices(cells),
            Shape::Cube(Mapping::LatitudeLongitude) => Self::Panorama,
            Shape::Cube(Mapping::MirroredBall) => Self::MirroredBall,
            Shape::Cube(Mapping::Auto) if size.x == size.y => Self::MirroredBall,
            Shape::Cube(Mapping::Auto) if fits(&STANDING_CROSS) => Self::StandingCross,
            Shape::Cube(Mapping::Auto) => [uvec2(6, 1), uvec2(1, 6), uvec2(4, 3)]
                .into_iter()
                .find(fits)
                .map_or(Self::Panorama, Self::Faces),
        }
    }

    /// The size to scale the file's image to, so that no side of the result passes `longest`.
    /// For a cubemap or slices, Max Size is that of one of them.
    pub fn scaled(self, size: UVec2, settings: &ImportSettings, longest: u32) -> UVec2 {
        let squares = |cells: UVec2, in_line: u32| {
            let side = (size / cells).max_element().min(settings.max_size).min(longest / in_line);
            cells * side.max(1)
        };
        match self {
            Self::Flat => flat_size(size, settings, longest),
            Self::Panorama => squares(uvec2(4, 2), 4).min(uvec2(4, 2) * LARGEST_PANORAMA_FACE),
            Self::Faces(cells) => squares(cells, cells.max_element()),
            Self::StandingCross => squares(STANDING_CROSS, 6),
            Self::MirroredBall => squares(UVec2::splat(2), 6),
            Self::Slices(cells) => squares(cells, self.slice_count()),
        }
    }

    fn slice_count(self) -> u32 {
        let Self::Slices(cells) = self else { return 1 };
        cells.element_product().min(MOST_SLICES)
    }

    pub fn loses_slices(self) -> bool {
        matches!(self, Self::Slices(cells) if cells.element_product() > MOST_SLICES)
    }

    pub fn is_as_a_scene_has_it(self) -> bool {
        matches!(self, Self::Flat | Self::Panorama | Self::Faces(_))
    }

    /// The others become a strip of squares.
    pub fn arranged(self, image: Texture) -> Texture {
        match self {
            Self::Flat | Self::Panorama | Self::Faces(_) => image,
            Self::StandingCross => strip(&image, image.width / 3, 6, |face, uv| {
                let uv = if face == 5 { 1.0 - uv } else { uv };
                (CROSS_CELLS[face as usize] + uv) / STANDING_CROSS.as_vec2()
            }),
            Self::MirroredBall => strip(&image, image.width / 2, 6, |face, uv| {
                let direction = face_direction(face, vec2(uv.x, 1.0 - uv.y)).normalize();
                // The ball is seen along +Z, so its normal is halfway from -Z to what it mirrors.
                (direction + Vec3::NEG_Z).normalize_or(Vec3::X).truncate() / 2.0 + 0.5
            }),
            Self::Slices(cells) => {
                strip(&image, image.width / cells.x, self.slice_count(), |at, uv| {
                    let cell = uvec2(at % cells.x, cells.y - 1 - at / cells.x);
                    (cell.as_vec2() + uv) / cells.as_vec2()
                })
            }
        }
    }
}

/// `source` gives the UV in `image` for a square's number and a UV within that.
fn strip(image: &Texture, side: u32, count: u32, source: impl Fn(u32, Vec2) -> Vec2) -> Texture {
    let width = side * count;
    let texel = |index: u32| {
        let within = uvec2(index % side, index / width).as_vec2() + 0.5;
        image.texel(source(index % width / side, within / side as f32))
    };
    Texture::new(width, side, (0..width * side).map(texel).collect())
}

/// Rounding to powers of two hardly shows through a smooth filter. So an image that can stay as it
/// is, is rounded only if its texels show.
fn flat_size(size: UVec2, settings: &ImportSettings, longest: u32) -> UVec2 {
    let longest = longest.min(settings.max_size);
    let is_rounded = settings.sampling.filter == Filter::Point || size.max_element() > longest;
    let size = if is_rounded { size.map(|side| rounded(side, settings.rounding)) } else { size };
    let current = size.max_element();
    size.map(|side| ((side * longest.min(current) + current / 2) / current).max(1))
}

fn rounded(side: u32, rounding: Rounding) -> u32 {
    let larger = side.next_power_of_two();
    let smaller = 1 << side.ilog2();
    match rounding {
        Rounding::None => side,
        Rounding::Nearest if side - smaller < larger - side => smaller,
        Rounding::Nearest | Rounding::Larger => larger,
        Rounding::Smaller => smaller,
    }
}
