//! Our own drawings of the images that come with Unity, which are in no project's files.

use glam::{UVec2, Vec2, Vec3, Vec4, uvec2, vec2};

use super::images::{self, Image};
use super::settings::Sampling;
use super::sheet::Cut;
use crate::base::files::FilePath;
use crate::scene::Texture;
use crate::shader::cg::{Filter, Wrap};
use crate::unity::output::Output;
use crate::unity::text::textures::TextureNote;
use crate::unity::yaml::{Guid, Reference};

#[derive(Clone, Copy, PartialEq, Eq, Hash, strum::IntoStaticStr)]
pub enum LookAlike {
    #[strum(serialize = "Default-Particle")]
    Particle,
    #[strum(serialize = "Default-ParticleSystem")]
    ParticleSystem,
    #[strum(serialize = "Default-Checker")]
    Checker,
    #[strum(serialize = "Default-Checker-Gray")]
    GreyChecker,
    Checkmark,
    #[strum(serialize = "UISprite")]
    UiSprite,
    Background,
    InputFieldBackground,
    Knob,
    DropdownArrow,
    #[strum(serialize = "UIMask")]
    UiMask,
    Square,
    Circle,
    Capsule,
    Triangle,
}

use LookAlike::*;

/// The shapes of the package `com.unity.2d.sprite`.
const SHAPES: [(u128, LookAlike); 4] = [
    (0x311925a002f4447b3a28927169b83ea6, Square),
    (0xa86470a33a6bf42c4b3595704624658b, Circle),
    (0xebe73ca9363db456bacf42c025bb4847, Capsule),
    (0x75f5f34dc1b5347e0b8351032682f224, Triangle),
];
/// How far the centre of an equilateral triangle is above its base, in sides.
const TRIANGLE_CENTRE: f32 = 0.288_675;

impl LookAlike {
    /// Of each pair of ids, one is the texture and the other its sprite.
    pub fn of(reference: Reference) -> Option<Self> {
        let guid = reference.guid?;
        if guid != Guid::BUILT_IN_EXTRA {
            return SHAPES.iter().find(|(known, _)| *known == guid.0).map(|(_, shape)| *shape);
        }
        Some(match reference.id.0 {
            10300 => Particle,
            10305 => Checker,
            10307 => ParticleSystem,
            10309 => GreyChecker,
            10900 | 10901 => Checkmark,
            10904 | 10905 => UiSprite,
            10906 | 10907 => Background,
            10910 | 10911 => InputFieldBackground,
            10912 | 10913 => Knob,
            10914 | 10915 => DropdownArrow,
            10916 | 10917 => UiMask,
            _ => return None,
        })
    }

    fn size(self) -> UVec2 {
        match self {
            Particle | ParticleSystem | Checker | GreyChecker => UVec2::splat(64),
            UiSprite | Background | InputFieldBackground | UiMask => UVec2::splat(32),
            Checkmark | Knob | DropdownArrow => UVec2::splat(40),
            Square | Circle | Triangle => UVec2::splat(256),
            Capsule => uvec2(256, 512),
        }
    }

    pub fn cut(self) -> Cut {
        let is_shape = SHAPES.iter().any(|(_, shape)| *shape == self);
        let is_sliced = matches!(self, UiSprite | Background | InputFieldBackground | UiMask);
        Cut {
            rect: None,
            pixels_per_unit: if is_shape { 256.0 } else { 200.0 },
            pivot: vec2(0.5, if self == Triangle { TRIANGLE_CENTRE } else { 0.5 }),
            border: Vec4::splat(if is_sliced { 10.0 } else { 0.0 }),
            outline: Vec::new(),
        }
    }

    /// Draws it, and adds it to the scene's files.
    pub fn add_to(self, output: &mut Output) -> Image {
        let name: &'static str = self.into();
        let size = self.size();
        let texture =
            Texture::painted(size.x, size.y, |uv| self.color((uv - 0.5) * size.as_vec2()));
        let path = FilePath::new(&format!("Stand-ins/{name}.png"));
        output.add_file(&path, images::png(&texture), None);
        let is_checker = matches!(self, Checker | GreyChecker);
        let sampling = Sampling {
            wrap: [if is_checker { Wrap::Repeat } else { Wrap::Clamp }; 2],
            filter: Filter::Bilinear,
            is_srgb: true,
            has_mipmaps: true,
            // Clear texels are drawn in the colour of the edge.
            alpha_is_transparency: false,
        };
        let value = sampling.written(path.as_str());
        // A white square is a white square, whoever draws it.
        let notes =
            (self != Square).then_some(TextureNote::LookAlike { name }).into_iter().collect();
        Image { value, source: None, source_size: size, size, notes }
    }

    /// `at` is in texels from the centre.
    fn color(self, at: Vec2) -> Vec4 {
        let glow = (1.0 - at.length() / 32.0).max(0.0).powi(2);
        let is_even = (at / 32.0).floor().element_sum().rem_euclid(2.0) == 0.0;
        let checker = |dark, light| Vec3::splat(if is_even { dark } else { light }).extend(1.0);
        let panel = to_rounded_box(at, Vec2::splat(15.0), 7.0);
        let stroke = |[a, b, c]: [Vec2; 3]| to_line(at, a, b).min(to_line(at, b, c)) - 2.5;
        match self {
            // As light, its colour falls off with its alpha.
            Particle => Vec3::splat(glow.sqrt()).extend(glow),
            ParticleSystem => Vec3::ONE.extend(glow),
            Checker => checker(0.8, 1.0),
            GreyChecker => checker(0.4, 0.6),
            Checkmark => filled(0.2, stroke([vec2(-10.0, 0.0), vec2(-3.0, -8.0), vec2(10.0, 9.0)])),
            DropdownArrow => {
                filled(0.2, stroke([vec2(-8.0, 4.0), vec2(0.0, -4.0), vec2(8.0, 4.0)]))
            }
            UiSprite | InputFieldBackground => rimmed(1.0, panel),
            Background => rimmed(0.9, panel),
            Knob => rimmed(1.0, at.length() - 18.0),
            UiMask => filled(1.0, panel),
            Square => Vec4::ONE,
            Circle => filled(1.0, at.length() - 128.0),
            Capsule => filled(1.0, to_rounded_box(at, vec2(128.0, 256.0), 128.0)),
            Triangle => {
                let from_corner = vec2(at.x.abs() - 128.0, at.y + 128.0);
                filled(1.0, from_corner.dot(Vec2::from_angle(30_f32.to_radians())))
            }
        }
    }
}

/// A grey shape. `distance` is from its edge, in texels, and negative inside.
fn filled(grey: f32, distance: f32) -> Vec4 {
    Vec3::splat(grey).extend((0.5 - distance).clamp(0.0, 1.0))
}

fn rimmed(grey: f32, distance: f32) -> Vec4 {
    let inside = (-1.0 - distance).clamp(0.0, 1.0);
    filled(0.55 + (grey - 0.55) * inside, distance)
}

fn to_rounded_box(at: Vec2, half_size: Vec2, radius: f32) -> f32 {
    (at.abs() - half_size + radius).max(Vec2::ZERO).length() - radius
}

fn to_line(at: Vec2, from: Vec2, to: Vec2) -> f32 {
    let along = ((at - from).dot(to - from) / from.distance_squared(to)).clamp(0.0, 1.0);
    at.distance(from.lerp(to, along))
}
