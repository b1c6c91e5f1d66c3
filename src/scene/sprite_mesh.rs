//! The meshes of sprites and of particles: rectangles that face -Z, or a camera.

use glam::{BVec2, Mat4, Quat, Vec2, Vec3, Vec4, Vec4Swizzles, vec2};

use super::{Bounds, DrawMode, Mesh, Middle, Particle, Spread, SpreadKind, UiRect, Vertex};

/// Clockwise from the bottom left.
const CORNERS: [Vec2; 4] = [vec2(0.0, 0.0), vec2(0.0, 1.0), vec2(1.0, 1.0), vec2(1.0, 0.0)];

/// Of all a scene's sprites together, since each has a mesh of its own.
pub const MOST_SPRITE_TRIANGLES: usize = 500_000;

/// What decides a sprite's vertices.
pub struct SpriteShape {
    /// In texels.
    pub image_size: Vec2,
    /// The bottom left corner and the size of the part of the image that it shows, in texels.
    pub rect: [Vec2; 2],
    pub pixels_per_unit: f32,
    pub pivot: Vec2,
    pub draw_mode: DrawMode,
    /// In units. A negative side mirrors it.
    pub size: Option<Vec2>,
    /// Left, bottom, right and top, in texels.
    pub border: Vec4,
}

impl SpriteShape {
    /// Tiles grow if a sprite would have more.
    pub const MOST_TILES: usize = 16_000;

    pub fn mesh(&self) -> Mesh {
        let [start, texels] = self.rect;
        let is_simple = self.draw_mode == DrawMode::Simple;
        let size = self.size.filter(|_| !is_simple).unwrap_or(texels / self.pixels_per_unit);
        let kind = SpreadKind::Sliced {
            border: if is_simple { [0.0; 4] } else { self.border_within().into() },
            units_per_texel: self.pixels_per_unit.recip(),
            middle: if self.draw_mode == DrawMode::Tiled {
                Middle::Tiled
            } else {
                Middle::Stretched
            },
            fills_center: true,
        };
        let uv = UiRect { min: start / self.image_size, max: (start + texels) / self.image_size };
        let rect = UiRect::about_pivot(size.abs(), self.pivot);
        let cells = Spread { uv, texels, kind }.quads(rect, self.pivot, Self::MOST_TILES);
        let vertex = |at: Vec2, uv| Vertex::new((at * size.signum()).extend(0.0), Vec3::NEG_Z, uv);
        let mut vertices: Vec<_> = cells.iter().flatten().map(|it| vertex(it.at, it.uv)).collect();
        // A sprite of no size still has a mesh, which covers nothing.
        vertices.resize(vertices.len().max(CORNERS.len()), vertex(Vec2::ZERO, uv.min));
        quads(vertices)
    }

    /// How many times its middle would fit between its borders.
    pub fn tiles(&self) -> f32 {
        let border = self.border_within();
        let borders = border.xy() + border.zw();
        let filled = self.size.map_or(self.rect[1], |size| size.abs() * self.pixels_per_unit);
        ((filled - borders) / (self.rect[1] - borders).max(Vec2::ONE))
            .ceil()
            .max(Vec2::ONE)
            .element_product()
    }

    /// Borders that overlap are cut back until they meet.
    fn border_within(&self) -> Vec4 {
        let before = self.border.xy().min(self.rect[1]);
        (before, self.border.zw().min(self.rect[1] - before)).into()
    }
}

/// A flip mirrors the vertices about the pivot, and so turns the triangles round.
pub fn tint_and_flip(mesh: &mut Mesh, color: Vec4, flip: BVec2) {
    let mirror = Vec2::select(flip, Vec2::NEG_ONE, Vec2::ONE).extend(1.0);
    for vertex in &mut mesh.vertices {
        vertex.position *= mirror;
        vertex.tangent *= mirror.extend(mirror.element_product());
        vertex.color *= color;
    }
    mesh.bounds = Bounds::around([mesh.bounds.min * mirror, mesh.bounds.max * mirror]);
}

/// A square for each particle, in the order given and parallel to the screen of a camera that is
/// turned by `facing`. `to_world` places the particles, and its scale in x sizes them.
pub fn billboards<'a>(
    particles: impl Iterator<Item = &'a Particle>,
    to_world: Mat4,
    facing: Quat,
) -> Mesh {
    let scale = to_world.x_axis.length();
    let square = |particle: &Particle| {
        let centre = to_world.transform_point3(particle.position);
        let turn = facing * Quat::from_rotation_z(-particle.rotation.to_radians());
        CORNERS.map(|corner| {
            let position = centre + turn * ((corner - 0.5) * particle.size * scale).extend(0.0);
            let uv = particle.tile.xy() + corner * particle.tile.zw();
            Vertex { color: particle.color, ..Vertex::new(position, facing * Vec3::NEG_Z, uv) }
        })
    };
    quads(particles.flat_map(square).collect())
}

/// A cloud in its own space, with bounds that hold it whichever way its particles face.
pub fn resting_cloud(particles: &[Particle]) -> Mesh {
    let mut mesh = billboards(particles.iter(), Mat4::IDENTITY, Quat::IDENTITY);
    mesh.bounds = Bounds::around(particles.iter().flat_map(|particle| {
        let reach = particle.size * std::f32::consts::FRAC_1_SQRT_2;
        [particle.position - reach, particle.position + reach]
    }));
    mesh
}

fn quads(vertices: Vec<Vertex>) -> Mesh {
    let firsts = (0..vertices.len() as u32).step_by(CORNERS.len());
    let triangles = firsts.flat_map(|at| [[at, at + 1, at + 2], [at, at + 2, at + 3]]).collect();
    Mesh::new(vertices, triangles)
}
