//! The textures that a frame draws into, and the targets that a user can view and pick.

use glam::{UVec2, Vec2};

use super::{Action, Event, Frame};
use crate::scene::{ColorSpace, DepthFormat, RenderingPath};

/// How many samples a pixel has with MSAA.
pub const SAMPLES: usize = 4;

/// One texture. The numbers of shadow buffers are their lights'.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[expect(clippy::enum_variant_names, reason = "G-buffer is its name")]
pub enum Buffer {
    Color,
    CameraDepth,
    DepthTexture,
    ShadowMap(usize),
    ShadowMask(usize),
    /// 0 to 3. Light is added up in the last.
    GBuffer(usize),
    DepthNormals,
    /// The depth buffer that `DepthNormals` is drawn with.
    DepthOfNormals,
    /// A copy of the camera's colour, by its number in [`Frame::grabs`].
    Grab(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ColorFormat {
    Unorm8,
    /// Holds sRGB-encoded bytes, and blends their decoded values.
    Srgb8,
    Rgb10A2,
    Half,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Format {
    Color(ColorFormat),
    Depth(DepthFormat),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attachments {
    /// In the order of `SV_Target0`, `SV_Target1` …
    pub colors: Vec<Buffer>,
    pub depth: Option<Buffer>,
}

/// Something with a picture, each of whose pixels has a history.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Target {
    Color,
    DepthTexture,
    ShadowMap(usize),
    ShadowMask(usize),
    GBuffer(usize),
    DepthNormals,
    Grab(usize),
}

impl Target {
    pub const LIGHTING: Self = Self::GBuffer(3);

    pub fn color(self) -> Option<Buffer> {
        match self {
            Self::Color => Some(Buffer::Color),
            Self::ShadowMask(light) => Some(Buffer::ShadowMask(light)),
            Self::GBuffer(number) => Some(Buffer::GBuffer(number)),
            Self::DepthNormals => Some(Buffer::DepthNormals),
            Self::Grab(number) => Some(Buffer::Grab(number)),
            Self::DepthTexture | Self::ShadowMap(_) => None,
        }
    }

    pub fn depth(self) -> Option<Buffer> {
        match self {
            Self::Color | Self::GBuffer(_) => Some(Buffer::CameraDepth),
            Self::DepthTexture => Some(Buffer::DepthTexture),
            Self::ShadowMap(light) => Some(Buffer::ShadowMap(light)),
            Self::DepthNormals => Some(Buffer::DepthOfNormals),
            Self::ShadowMask(_) | Self::Grab(_) => None,
        }
    }

    /// The buffer that its picture shows.
    pub fn buffer(self) -> Buffer {
        self.color().or(self.depth()).expect("every target has a colour or a depth")
    }

    pub fn light(self) -> Option<usize> {
        match self {
            Self::ShadowMap(light) | Self::ShadowMask(light) => Some(light),
            _ => None,
        }
    }

    pub fn attachments(self) -> Attachments {
        Attachments { colors: self.color().into_iter().collect(), depth: self.depth() }
    }

    /// Which of an event's colour outputs this target's history follows, and into which buffer.
    /// On the deferred path a pixel's colour starts out in the lighting buffer, and a grab's
    /// starts out as the camera's.
    pub fn followed_color(self, event: &Event) -> Option<(usize, Buffer)> {
        let own = self.color()?;
        let from_camera = matches!(self, Self::Color | Self::Grab(_));
        let carries = |buffer: Buffer| {
            buffer == own
                || (from_camera && [Buffer::Color, Self::LIGHTING.buffer()].contains(&buffer))
        };
        event.attachments.colors.iter().copied().enumerate().find(|(_, buffer)| carries(*buffer))
    }
}

/// Counted from the top left, as the user sees the picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pixel {
    pub x: u32,
    pub y: u32,
}

impl Pixel {
    /// The pixel under a texture coordinate, whose v runs upward.
    pub fn at(uv: Vec2, size: UVec2) -> Option<Self> {
        let inside = uv.cmpge(Vec2::ZERO).all() && uv.cmplt(Vec2::ONE).all();
        let texel = (uv * size.as_vec2()).as_uvec2().min(size - 1);
        inside.then(|| Self { x: texel.x, y: size.y - 1 - texel.y })
    }

    /// Its place in a texture, whose row 0 is the bottom of the picture.
    pub fn texel(self, size: UVec2) -> UVec2 {
        UVec2::new(self.x, size.y - 1 - self.y)
    }

    pub fn uv(self, size: UVec2) -> Vec2 {
        (self.texel(size).as_vec2() + 0.5) / size.as_vec2()
    }

    pub fn is_inside(self, size: UVec2) -> bool {
        self.x < size.x && self.y < size.y
    }
}

/// In texels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rect {
    pub origin: UVec2,
    pub size: UVec2,
}

impl Rect {
    pub fn whole(size: UVec2) -> Self {
        Self { origin: UVec2::ZERO, size }
    }

    pub fn texel(origin: UVec2) -> Self {
        Self { origin, size: UVec2::ONE }
    }

    pub fn contains(self, texel: UVec2) -> bool {
        texel.cmpge(self.origin).all() && texel.cmplt(self.origin + self.size).all()
    }
}

impl Frame {
    pub fn format(&self, buffer: Buffer) -> Format {
        let settings = &self.scene.settings;
        let bytes = match settings.color_space {
            ColorSpace::Gamma => ColorFormat::Unorm8,
            ColorSpace::Linear => ColorFormat::Srgb8,
        };
        Format::Color(match buffer {
            Buffer::CameraDepth | Buffer::DepthTexture => return Format::Depth(settings.depth),
            Buffer::ShadowMap(_) | Buffer::DepthOfNormals => {
                return Format::Depth(DepthFormat::Fixed24);
            }
            Buffer::Color | Buffer::Grab(_) | Buffer::GBuffer(3) if settings.hdr => {
                ColorFormat::Half
            }
            Buffer::Color | Buffer::Grab(_) | Buffer::GBuffer(0 | 1) => bytes,
            Buffer::GBuffer(_) => ColorFormat::Rgb10A2,
            Buffer::ShadowMask(_) | Buffer::DepthNormals => ColorFormat::Unorm8,
        })
    }

    /// Only the camera's colour and depth ever are, and never on the deferred path. A grab has one
    /// sample, but its history is the camera's.
    pub fn is_multisampled(&self, target: Target) -> bool {
        matches!(target, Target::Color | Target::Grab(_))
            && self.scene.settings.msaa
            && self.path != RenderingPath::Deferred
    }

    pub fn size_of(&self, buffer: Buffer) -> UVec2 {
        match buffer {
            Buffer::ShadowMap(light) => self.shadow_map(light).map_or(self.size, |map| map.size),
            _ => self.size,
        }
    }

    /// Every target that some event writes.
    pub fn targets(&self) -> Vec<Target> {
        let mut targets: Vec<_> = self.events.iter().map(|event| event.target).collect();
        if targets.contains(&Target::GBuffer(0)) {
            targets.extend((1..4).map(Target::GBuffer));
        }
        targets.sort();
        targets.dedup();
        targets
    }

    /// The numbers of the events that make up a target's history.
    pub fn events_of(&self, target: Target) -> Vec<usize> {
        let copy = self.events.iter().position(|event| matches!(event.action, Action::CopyDepth));
        let last = self.events.iter().rposition(|event| event.target == target);
        let belongs = |index: usize, event: &Event| {
            let on_camera = event.attachments.depth == Some(Buffer::CameraDepth);
            let fills_gbuffer = event.target == Target::GBuffer(0);
            match target {
                Target::Color => on_camera || event.target == target,
                Target::GBuffer(_) => fills_gbuffer || event.target == target,
                // Until it is copied, the depth texture's value is in the camera's depth buffer.
                Target::DepthTexture => {
                    event.target == target || (on_camera && copy.is_some_and(|copy| index < copy))
                }
                // With MSAA the copy is a resolve, and every colour in that history is one already.
                Target::Grab(_) if Some(index) == last => !self.is_multisampled(target),
                Target::Grab(_) => {
                    (on_camera || event.target == Target::Color) && Some(index) < last
                }
                Target::ShadowMap(_) | Target::ShadowMask(_) | Target::DepthNormals => {
                    event.target == target
                }
            }
        };
        (0..self.events.len()).filter(|index| belongs(*index, &self.events[*index])).collect()
    }
}
