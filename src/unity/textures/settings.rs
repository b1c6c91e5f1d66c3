//! A texture's import settings. A field that is absent, or -1, has the default of the texture's type.

use glam::{UVec2, uvec2};
use toml_edit::{InlineTable, Value};

use crate::scene::schema::{Key, ValueType, texture as keys};
use crate::shader::cg::{Filter, Wrap};
use crate::unity::yaml::{Class, Node, UnityObject};

#[derive(Clone, Copy, PartialEq)]
pub enum Usage {
    Color,
    Sprite,
    NormalMap {
        flips_green: bool,
        bumpiness: Option<f32>,
    },
    /// Single Channel.
    Data,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Shape {
    Flat,
    Cube(Mapping),
    /// An array or a 3D texture, whose slices lie in so many columns and rows.
    Slices(UVec2),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Mapping {
    Auto,
    MirroredBall,
    LatitudeLongitude,
}

#[derive(Clone, Copy, PartialEq)]
pub enum AlphaSource {
    None,
    Input,
    Grey,
}

/// What becomes of a side that is not a power of two.
#[derive(Clone, Copy, PartialEq)]
pub enum Rounding {
    None,
    Nearest,
    Larger,
    Smaller,
}

/// Where one of the texture's channels comes from.
#[derive(Clone, Copy, PartialEq)]
pub enum Swizzle {
    Channel(usize),
    Inverted(usize),
    Constant(u8),
}

pub const UNSWIZZLED: [Swizzle; 4] =
    [Swizzle::Channel(0), Swizzle::Channel(1), Swizzle::Channel(2), Swizzle::Channel(3)];

/// What a scene file says beside an image's name.
#[derive(Clone, Copy)]
pub struct Sampling {
    pub wrap: [Wrap; 2],
    pub filter: Filter,
    pub is_srgb: bool,
    pub has_mipmaps: bool,
    pub alpha_is_transparency: bool,
}

pub struct ImportSettings {
    pub usage: Usage,
    pub shape: Shape,
    pub sampling: Sampling,
    pub alpha: AlphaSource,
    pub swizzle: [Swizzle; 4],
    pub max_size: u32,
    pub rounding: Rounding,
    pub removes_matte: bool,
    /// Whether Unity makes the mipmaps in some other way than by averaging.
    pub has_special_mipmaps: bool,
}

impl Sampling {
    /// Both an importer's `textureSettings` and an object's `m_TextureSettings`.
    pub fn read(settings: &Node, default_wrap: Wrap) -> Self {
        let field = |old: &str, new: &str| settings[old].or(&settings[new]).integer();
        let wrap = |number| match number? {
            0 => Some(Wrap::Repeat),
            1 => Some(Wrap::Clamp),
            2 => Some(Wrap::Mirror),
            3 => Some(Wrap::MirrorOnce),
            _ => None,
        };
        let along_u = wrap(field("wrapU", "m_WrapU").or(field("wrapMode", "m_WrapMode")));
        let along_u = along_u.unwrap_or(default_wrap);
        Self {
            wrap: [along_u, wrap(field("wrapV", "m_WrapV")).unwrap_or(along_u)],
            filter: match field("filterMode", "m_FilterMode") {
                Some(0) => Filter::Point,
                Some(2) => Filter::Trilinear,
                _ => Filter::Bilinear,
            },
            is_srgb: true,
            has_mipmaps: true,
            alpha_is_transparency: false,
        }
    }

    /// The wrap modes, with Mirror for the Mirror Once that we lack.
    pub fn drawn_wrap(&self) -> [Wrap; 2] {
        self.wrap.map(|wrap| if wrap == Wrap::MirrorOnce { Wrap::Mirror } else { wrap })
    }

    /// The keys whose defaults depend on where the image is used are always written.
    pub fn written(&self, image: &str) -> Value {
        fn entry<T: ValueType>(key: Key<T>, value: T) -> Option<(&'static str, Value)> {
            Some((key.name, key.written(value)?))
        }
        let [along_u, along_v] = self.drawn_wrap();
        let entries = [
            entry(keys::IMAGE, Some(image.into())),
            entry(keys::WRAP, along_u),
            entry(keys::WRAP_V, Some(along_v).filter(|wrap| *wrap != along_u)),
            entry(keys::FILTER, self.filter).filter(|_| self.filter != keys::FILTER.default()),
            entry(keys::SRGB, Some(self.is_srgb)),
            entry(keys::MIPMAPS, false).filter(|_| !self.has_mipmaps),
            entry(keys::ALPHA_IS_TRANSPARENCY, self.alpha_is_transparency),
        ];
        entries.into_iter().flatten().collect::<InlineTable>().into()
    }
}

/// Unity's `TextureImporterType`. Until 5.5 there were also -1 and 5, which left it to other fields.
mod kind {
    pub const DEFAULT: i64 = 0;
    pub const NORMAL_MAP: i64 = 1;
    pub const GUI: i64 = 2;
    pub const OLD_CUBEMAP: i64 = 3;
    pub const COOKIE: i64 = 4;
    pub const CURSOR: i64 = 7;
    pub const SPRITE: i64 = 8;
    pub const SINGLE_CHANNEL: i64 = 10;
}

impl ImportSettings {
    /// `importer` is a `.meta` file's `TextureImporter`.
    pub fn read(importer: &Node) -> Self {
        let kind = kind_of(importer);
        let usage = usage(importer, kind);
        let mipmaps = &importer["mipmaps"];
        let is_on = |node: &Node| node.flag() == Some(true);
        let is_on_screen = [kind::SPRITE, kind::GUI, kind::CURSOR].contains(&kind);
        let is_color = matches!(usage, Usage::Color | Usage::Sprite);
        let wrap = if is_on_screen || kind == kind::COOKIE { Wrap::Clamp } else { Wrap::Repeat };
        let is_srgb = mipmaps["sRGBTexture"].or(&importer["sRGBTexture"]).flag();
        let sampling = Sampling {
            is_srgb: is_color && is_srgb.unwrap_or(!is_on(&mipmaps["linearTexture"])),
            has_mipmaps: mipmaps["enableMipMap"].flag().unwrap_or(!is_on_screen),
            alpha_is_transparency: is_color
                && importer["alphaIsTransparency"].flag().unwrap_or(is_on_screen),
            ..Sampling::read(&importer["textureSettings"], wrap)
        };
        let platform = platform(importer);
        let max_size = platform["maxTextureSize"].or(&importer["maxTextureSize"]).integer();
        let shape = shape(importer, kind);
        let is_convolved =
            matches!(shape, Shape::Cube(_)) && is_on(&importer["cubemapConvolution"]);
        let is_altered = is_on(&mipmaps["mipMapsPreserveCoverage"]) || is_on(&mipmaps["fadeOut"]);
        Self {
            usage,
            shape,
            sampling,
            alpha: match importer["alphaUsage"].integer() {
                _ if matches!(usage, Usage::NormalMap { .. }) => AlphaSource::None,
                Some(0) => AlphaSource::None,
                Some(2) => AlphaSource::Grey,
                None if is_on(&importer["grayScaleToAlpha"]) => AlphaSource::Grey,
                _ => AlphaSource::Input,
            },
            swizzle: swizzle(importer, usage, platform),
            max_size: max_size.filter(|size| *size > 0).map_or(2048, |size| size.min(16384) as u32),
            rounding: match importer["nPOTScale"].integer().filter(|_| usage != Usage::Sprite) {
                Some(1) => Rounding::Nearest,
                Some(2) => Rounding::Larger,
                Some(3) => Rounding::Smaller,
                _ => Rounding::None,
            },
            // Versions without the setting always remove it.
            removes_matte: importer["pSDRemoveMatte"].flag().unwrap_or(true),
            has_special_mipmaps: sampling.has_mipmaps && (is_convolved || is_altered),
        }
    }

    /// A texture that is written in YAML has been imported already.
    pub fn of_serialized(texture: &UnityObject) -> Self {
        let sampling = Sampling {
            is_srgb: texture["m_ColorSpace"].flag().unwrap_or(true),
            has_mipmaps: texture["m_MipCount"].integer().is_some_and(|count| count > 1),
            ..Sampling::read(&texture["m_TextureSettings"], Wrap::Repeat)
        };
        Self {
            usage: if sampling.is_srgb { Usage::Color } else { Usage::Data },
            shape: if texture.class == Class::Cubemap {
                Shape::Cube(Mapping::Auto)
            } else {
                Shape::Flat
            },
            sampling,
            max_size: u32::MAX,
            ..Self::read(&Node::Absent)
        }
    }
}

fn kind_of(importer: &Node) -> i64 {
    let is_on = |node: &Node| node.flag() == Some(true);
    let bumps = &importer["bumpmap"];
    match importer["textureType"].integer() {
        Some(kind) if kind != -1 && kind != 5 => kind,
        _ if is_on(&bumps["externalNormalMap"]) || is_on(&bumps["convertToNormalMap"]) => {
            kind::NORMAL_MAP
        }
        _ if is_on(&importer["spriteMode"]) => kind::SPRITE,
        _ => kind::DEFAULT,
    }
}

fn usage(importer: &Node, kind: i64) -> Usage {
    let bumps = &importer["bumpmap"];
    match kind {
        kind::NORMAL_MAP => Usage::NormalMap {
            flips_green: bumps["flipGreenChannel"].flag() == Some(true),
            bumpiness: (bumps["convertToNormalMap"].flag() == Some(true))
                .then(|| bumps["heightScale"].number().unwrap_or(0.25).clamp(0.0, 10.0)),
        },
        kind::SPRITE => Usage::Sprite,
        kind::SINGLE_CHANNEL => Usage::Data,
        _ => Usage::Color,
    }
}

fn shape(importer: &Node, kind: i64) -> Shape {
    let generated = importer["generateCubemap"].integer();
    let cube = Shape::Cube(match generated {
        Some(1 | 3 | 4) => Mapping::MirroredBall,
        Some(2) => Mapping::LatitudeLongitude,
        _ => Mapping::Auto,
    });
    let cells = |field: &str| importer[field].integer().unwrap_or(1).clamp(1, 256) as u32;
    match importer["textureShape"].integer() {
        _ if kind == kind::SPRITE => Shape::Flat,
        Some(2) => cube,
        Some(4 | 8) => Shape::Slices(uvec2(cells("flipbookColumns"), cells("flipbookRows"))),
        None if kind == kind::OLD_CUBEMAP || matches!(generated, Some(1..=5)) => cube,
        _ => Shape::Flat,
    }
}

/// The settings for the desktop if they override the default ones, or else those.
fn platform(importer: &Node) -> &Node {
    let all = importer["platformSettings"].or(&importer["buildTargetSettings"]).items();
    let named = |name| all.iter().find(|it| it["buildTarget"].text() == Some(name));
    let desktop = named("Standalone").filter(|it| it["overridden"].flag() != Some(false));
    desktop.or_else(|| named("DefaultTexturePlatform")).unwrap_or(&Node::Absent)
}

/// The Swizzle setting, less the channels that the texture's format lacks.
fn swizzle(importer: &Node, usage: Usage, platform: &Node) -> [Swizzle; 4] {
    let written = importer["swizzle"].integer().map_or(UNSWIZZLED, |packed| {
        (packed as u32).to_le_bytes().map(|source| match usize::from(source) {
            channel @ 0..4 => Swizzle::Channel(channel),
            channel @ 4..8 => Swizzle::Inverted(channel - 4),
            8 => Swizzle::Constant(0),
            _ => Swizzle::Constant(u8::MAX),
        })
    });
    // By the numbers of Unity's `TextureImporterFormat`.
    let kept = match (usage, platform["textureFormat"].integer()) {
        (Usage::NormalMap { .. }, _) => 0..4,
        (Usage::Data, _) if importer["singleChannelComponent"].flag() == Some(true) => 0..1,
        (Usage::Data, _) | (_, Some(1)) => 3..4,
        (_, Some(9 | 15 | 18 | 26 | 63)) => 0..1,
        (_, Some(16 | 19 | 27 | 62)) => 0..2,
        (_, Some(3 | 7 | 10 | 24 | 28)) => 0..3,
        _ => 0..4,
    };
    std::array::from_fn(|channel| match kept.contains(&channel) {
        true => written[channel],
        false => Swizzle::Constant(if channel == 3 { u8::MAX } else { 0 }),
    })
}
