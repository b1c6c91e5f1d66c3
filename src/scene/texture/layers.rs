//! One image as a cubemap's faces, or as the slices of a 3D texture or an array. As in Unity's
//! importer, the image's proportions say how it is laid out.

use std::f32::consts::{PI, TAU};

use glam::{UVec2, Vec2, Vec3, uvec2, vec2, vec3};

use super::Texture;

/// WebGL2 promises 256 layers, and an array may need one spare.
pub const MOST_SLICES: u32 = 255;
pub const LARGEST_PANORAMA_FACE: u32 = 512;

/// The cell of each face in a cross of 4 × 3, counted from the bottom left.
const CROSS: [UVec2; 6] =
    [uvec2(2, 1), uvec2(0, 1), uvec2(1, 2), uvec2(1, 0), uvec2(1, 1), uvec2(3, 1)];

impl Texture {
    pub fn size(&self) -> UVec2 {
        uvec2(self.width, self.height)
    }

    /// A square of `side` texels, each copied from where `source` says for its centre's UV.
    fn square(&self, side: u32, source: impl Fn(Vec2) -> Vec2) -> Self {
        let texel = |index: u32| {
            let uv = (uvec2(index % side, index / side).as_vec2() + 0.5) / side as f32;
            let at = source(uv).as_uvec2().min(self.size() - 1);
            self.texels[(at.y * self.width + at.x) as usize]
        };
        Self::new(side, side, (0..side * side).map(texel).collect())
    }

    /// The cell of square `index` in a strip, which runs from the left or from the top.
    fn strip_cell(&self, index: u32) -> Vec2 {
        match self.width >= self.height {
            true => vec2(index as f32, 0.0),
            false => vec2(0.0, self.height as f32 / self.width as f32 - 1.0 - index as f32),
        }
    }

    /// The squares of a strip, each at most `largest` texels a side.
    pub fn slices(&self, largest: u32) -> Vec<Self> {
        let side = self.size().min_element();
        let slice = |index| {
            self.square(side.min(largest), |uv| (self.strip_cell(index) + uv) * side as f32)
        };
        (0..self.slice_count()).map(slice).collect()
    }

    pub fn slice_count(&self) -> u32 {
        (self.size().max_element() / self.size().min_element()).min(MOST_SLICES)
    }

    /// Where in this image a UV of one of its slices is.
    pub fn slice_uv(&self, index: u32, uv: Vec2) -> Vec2 {
        (self.strip_cell(index) + uv) * self.size().min_element() as f32 / self.size().as_vec2()
    }

    pub fn face_side(&self) -> u32 {
        let of_panorama = (self.height / 2).clamp(1, LARGEST_PANORAMA_FACE);
        self.face_cell(0).map_or(of_panorama, |(side, _)| side)
    }

    /// The side of a cubemap's faces, and the cell that holds one of them. `None` in a panorama.
    fn face_cell(&self, face: u32) -> Option<(u32, Vec2)> {
        let size = self.size();
        let short = size.min_element();
        match size.max_element() {
            long if long == short => Some((short, Vec2::ZERO)),
            long if long == 6 * short => Some((short, self.strip_cell(face))),
            _ if 3 * size.x == 4 * size.y => Some((size.x / 4, CROSS[face as usize].as_vec2())),
            _ => None,
        }
    }

    /// +X, −X, +Y, −Y, +Z and −Z. Unlike any other texture, a face has its top row first.
    pub fn faces(&self) -> Vec<Self> {
        let face = |index: u32| match self.face_cell(index) {
            Some((side, cell)) => {
                self.square(side, |uv| (cell + vec2(uv.x, 1.0 - uv.y)) * side as f32)
            }
            None => self.square(self.face_side(), |uv| {
                panorama_uv(face_direction(index, uv)) * self.size().as_vec2()
            }),
        };
        (0..6).map(face).collect()
    }

    /// The nearest texel to a UV.
    pub fn texel(&self, uv: Vec2) -> [u8; 4] {
        let at = (uv * self.size().as_vec2()).as_uvec2().min(self.size() - 1);
        self.texels[(at.y * self.width + at.x) as usize]
    }

    /// The texel that this image shows in a direction when it is a cubemap.
    pub fn cube_texel(&self, direction: Vec3) -> [u8; 4] {
        self.texel(self.cube_uv(direction))
    }

    /// Where in this image that texel is.
    pub fn cube_uv(&self, direction: Vec3) -> Vec2 {
        let (face, uv) = on_cube(direction);
        match self.face_cell(face) {
            Some((side, cell)) => (cell + uv) * side as f32 / self.size().as_vec2(),
            None => panorama_uv(direction),
        }
    }
}

/// The face of a cube that lies in a direction, and the UV there as seen from within, with v upward.
pub fn on_cube(direction: Vec3) -> (u32, Vec2) {
    let axis = direction.abs().max_position();
    let face = 2 * axis as u32 + u32::from(direction[axis] < 0.0);
    let centre = face_direction(face, Vec2::splat(0.5));
    let along = |edge| (face_direction(face, edge) - centre).dot(direction) / direction[axis].abs();
    (face, vec2(along(vec2(1.0, 0.5)), along(vec2(0.5, 0.0))) / 2.0 + 0.5)
}

/// Where a texel of a face lies, by the rule that Direct3D and every other API share.
pub fn face_direction(face: u32, uv: Vec2) -> Vec3 {
    let Vec2 { x: right, y: down } = uv * 2.0 - 1.0;
    match face {
        0 => vec3(1.0, -down, -right),
        1 => vec3(-1.0, -down, right),
        2 => vec3(right, 1.0, down),
        3 => vec3(right, -1.0, -down),
        4 => vec3(right, -down, 1.0),
        _ => vec3(-right, -down, -1.0),
    }
}

/// Longitude across, with +Z in the middle and +X to its right, and latitude up.
fn panorama_uv(direction: Vec3) -> Vec2 {
    vec2(direction.x.atan2(direction.z) / TAU, direction.normalize().y.asin() / PI) + 0.5
}
