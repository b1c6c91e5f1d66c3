//! Unity's primitive meshes, and two of our own that overlap themselves on screen.

use std::collections::HashMap;
use std::f32::consts::{FRAC_PI_2, FRAC_PI_4, PI, TAU};
use std::sync::{Arc, OnceLock};

use glam::{Mat3, Vec2, Vec3, vec2, vec3};
use strum::{EnumCount, EnumString, VariantNames};

use super::{FurtherUvs, Mesh, Vertex};

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumCount, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Primitive {
    Quad,
    Cube,
    Sphere,
    Plane,
    Capsule,
    Cylinder,
    Torus,
    Knot,
    // The same shapes again, with their images laid out as Unity's have them.
    #[strum(serialize = "unity-cube")]
    UnityCube,
    #[strum(serialize = "unity-sphere")]
    UnitySphere,
    #[strum(serialize = "unity-capsule")]
    UnityCapsule,
    #[strum(serialize = "unity-cylinder")]
    UnityCylinder,
}

impl Primitive {
    /// One name for each shape.
    pub const SHAPES: &[&str] = Self::VARIANTS.split_at(Self::UnityCube as usize).0;

    /// The mesh, which is the same allocation every time.
    pub fn mesh(self) -> Arc<Mesh> {
        static MESHES: [OnceLock<Arc<Mesh>>; Primitive::COUNT] = [const { OnceLock::new() }; _];
        MESHES[self as usize].get_or_init(|| Arc::new(self.build())).clone()
    }

    fn build(self) -> Mesh {
        let mut shape = Shape::default();
        match self {
            Self::Quad => shape.square(1, Vec3::ZERO, Vec3::NEG_Z, Vec3::Y),
            Self::Plane => shape.square(10, Vec3::ZERO, Vec3::Y, Vec3::NEG_Z),
            Self::Cube => {
                FACES.into_iter().for_each(|(normal, up)| shape.square(1, normal / 2.0, normal, up))
            }
            Self::UnityCube => {
                for (normal, up) in FACES {
                    // Its image runs on over the top, down the −Z face and along the bottom.
                    let is_turned = normal.y != 0.0 || normal.z < 0.0;
                    shape.square(1, normal / 2.0, normal, if is_turned { -up } else { up });
                }
            }
            Self::Sphere => shape.sphere(),
            Self::Capsule => shape.capsule(),
            Self::Cylinder => shape.cylinder(),
            Self::UnitySphere => {
                shape.sphere();
                shape.turn_seam_to(Vec3::NEG_X);
            }
            Self::UnityCapsule => {
                shape.capsule();
                shape.turn_seam_to(Vec3::X);
            }
            Self::UnityCylinder => shape.unitys_cylinder(),
            Self::Torus => shape.tube(48, 0.15, Vec3::Y, |turn| around(turn) * 0.35),
            Self::Knot => shape.tube(144, 0.08, Vec3::Z, trefoil),
        }
        // Unity's have a second set, laid out for lightmaps. A copy of the first stands in for it.
        let mut further_uvs = FurtherUvs::default();
        if !matches!(self, Self::Quad | Self::Torus | Self::Knot) {
            further_uvs[0] = shape.vertices.iter().map(|vertex| vertex.uv).collect();
        }
        Mesh::new(shape.vertices, shape.triangles).with_further_uvs(further_uvs)
    }
}

const CYLINDER_SIDES: u32 = 20;

/// Each face of a cube: its normal, and the way that is up in its image.
const FACES: [(Vec3, Vec3); 6] = [
    (Vec3::Z, Vec3::Y),
    (Vec3::Y, Vec3::Z),
    (Vec3::NEG_Z, Vec3::Y),
    (Vec3::NEG_Y, Vec3::NEG_Z),
    (Vec3::NEG_X, Vec3::Y),
    (Vec3::X, Vec3::Y),
];

/// The unit circle about Y, from +Z and rightwards as seen from outside. Turns 0 and 1 give the
/// very same point, so that seams have no cracks.
fn around(turn: f32) -> Vec3 {
    let (sin, cos) = (turn.fract() * TAU).sin_cos();
    vec3(-sin, 0.0, cos)
}

/// The (2, 3) torus knot, facing along Z.
fn trefoil(turn: f32) -> Vec3 {
    let angle = turn.fract() * TAU;
    let (sin, cos) = (3.0 * angle).sin_cos();
    (Vec2::from_angle(2.0 * angle + FRAC_PI_2) * (2.0 + cos)).extend(sin) * 0.14
}

#[derive(Default)]
struct Shape {
    vertices: Vec<Vertex>,
    triangles: Vec<[u32; 3]>,
}

impl Shape {
    /// A sheet whose front is the side from which its first parameter runs right and its second up.
    /// Both run from 0 to 1. Triangles that collapse, as at a pole, are left out.
    fn grid(&mut self, columns: u32, rows: u32, vertex: impl Fn(Vec2) -> Vertex) {
        let first = self.vertices.len() as u32;
        for row in 0..=rows {
            let at = |column| vec2(column as f32 / columns as f32, row as f32 / rows as f32);
            self.vertices.extend((0..=columns).map(at).map(&vertex));
        }
        for cell in 0..columns * rows {
            let low = first + cell + cell / columns;
            let high = low + columns + 1;
            for triangle in [[low, high + 1, low + 1], [high + 1, low, high]] {
                let [a, b, c] = triangle.map(|index| self.vertices[index as usize].position);
                if a != b && b != c && c != a {
                    self.triangles.push(triangle);
                }
            }
        }
    }

    /// A flat square made of unit cells.
    fn square(&mut self, side: u32, centre: Vec3, normal: Vec3, up: Vec3) {
        self.grid(side, side, |uv| {
            let offset = (uv * side as f32).round() - side as f32 / 2.0;
            Vertex::new(centre + normal.cross(up) * offset.x + up * offset.y, normal, uv)
        });
    }

    /// A cube of 8 by 8 cells a face, blown up into a ball and mapped by longitude and latitude.
    fn sphere(&mut self) {
        let mut cube = Self::default();
        FACES.into_iter().for_each(|(normal, up)| cube.square(8, normal * 4.0, normal, up));
        let longitude = |point: Vec3| point.x.atan2(-point.z) / TAU + 0.5;
        let mut known = HashMap::new();
        for triangle in cube.triangles {
            let corners = triangle.map(|index| cube.vertices[index as usize].position);
            let middle = longitude(corners.iter().sum());
            self.triangles.push(corners.map(|corner| {
                // The tangent spaces the grid evenly by angle.
                let normal = corner.map(|along| (along / 4.0 * FRAC_PI_4).tan()).normalize();
                // On the seam and at the poles, u depends on the triangle.
                let u = match (corner.x, corner.z) {
                    (0.0, 0.0) => middle,
                    (0.0, 0.0..) => middle.round(),
                    _ => longitude(normal),
                };
                *known.entry((corner.as_ivec3(), u.to_bits())).or_insert_with(|| {
                    self.vertices.push(Vertex::new(
                        normal / 2.0,
                        normal,
                        vec2(u, normal.y.asin() / PI + 0.5),
                    ));
                    self.vertices.len() as u32 - 1
                })
            }));
        }
    }

    /// Six rows to each cap and two to the body.
    fn capsule(&mut self) {
        self.grid(32, 14, |at| {
            let row = (at.y * 14.0).round() - 7.0;
            let latitude = (row - row.clamp(-1.0, 1.0)) / 6.0;
            let radius = if latitude.abs() == 1.0 { 0.0 } else { (latitude * FRAC_PI_2).cos() };
            let normal = around(at.x) * radius + Vec3::Y * (latitude * FRAC_PI_2).sin();
            let position = (normal + Vec3::Y * row.clamp(-1.0, 1.0)) / 2.0;
            Vertex::new(position, normal, vec2(at.x, position.y / 2.0 + 0.5))
        });
    }

    /// Turns it about Y, so that what faces +Z comes to face along another axis.
    fn turn_seam_to(&mut self, forward: Vec3) {
        let turn = Mat3::from_cols(Vec3::Y.cross(forward), Vec3::Y, forward);
        for vertex in &mut self.vertices {
            vertex.position = turn * vertex.position;
            vertex.normal = turn * vertex.normal;
        }
    }

    fn cylinder(&mut self) {
        self.cylinder_side(1);
        self.cylinder_caps(|out, y| vec2(out.x, out.z * y));
    }

    /// Its image goes round twice, from +X and from −X.
    fn unitys_cylinder(&mut self) {
        self.cylinder_side(2);
        self.cylinder_caps(|out, y| vec2(-out.z * y, out.x));
        self.turn_seam_to(Vec3::X);
    }

    fn cylinder_side(&mut self, images: u32) {
        for image in 0..images {
            self.grid(CYLINDER_SIDES / images, 1, |uv| {
                let sides = ((image as f32 + uv.x) * (CYLINDER_SIDES / images) as f32).round();
                let out = around(sides / CYLINDER_SIDES as f32);
                Vertex::new(out / 2.0 + Vec3::Y * (2.0 * uv.y - 1.0), out, uv)
            });
        }
    }

    /// `from_middle` gives a point's UV from the middle of the image, by its offset and its height.
    fn cylinder_caps(&mut self, from_middle: fn(Vec3, f32) -> Vec2) {
        for y in [-1.0, 1.0] {
            self.grid(CYLINDER_SIDES, 1, |at| {
                let out = around(at.x) / 2.0 * if y < 0.0 { at.y } else { 1.0 - at.y };
                Vertex::new(out + Vec3::Y * y, Vec3::Y * y, from_middle(out, y) + 0.5)
            });
        }
    }

    /// A tube along a closed curve that never runs parallel to `axis`.
    fn tube(&mut self, segments: u32, radius: f32, axis: Vec3, curve: fn(f32) -> Vec3) {
        let step = 0.5 / segments as f32;
        self.grid(segments, 16, |uv| {
            let turn = uv.x.fract();
            let forward = (curve(turn + step) - curve(turn + 1.0 - step)).normalize();
            let side = forward.cross(axis).normalize();
            let (sin, cos) = (uv.y.fract() * TAU).sin_cos();
            let normal = side * cos + forward.cross(side) * sin;
            Vertex::new(curve(turn) + normal * radius, normal, uv)
        });
    }
}
