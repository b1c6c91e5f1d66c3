//! The vertices of a mesh that is written in YAML: interleaved streams of bytes, in hexadecimal.

use glam::Vec4;

use crate::unity::yaml::Node;

/// The first version of a mesh's format, that of Unity 2019, with no format of its own for colours.
const FIRST_WITHOUT_COLOR_FORMAT: i64 = 10;
const STREAMS: usize = 4;
const STREAM_ALIGNMENT: usize = 16;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Attribute {
    Position,
    Normal,
    Tangent,
    Color,
    Uv(usize),
    BoneWeights,
    BoneIndices,
}

/// What each channel holds, which the count of channels tells.
fn attributes(channels: usize) -> Vec<Attribute> {
    use Attribute::*;
    match channels {
        // Unity 4, and then Unity 5 to 2017.
        6 | 8 => [Position, Normal, Color]
            .into_iter()
            .chain((0..channels - 4).map(Uv))
            .chain([Tangent])
            .collect(),
        _ => [Position, Normal, Tangent, Color]
            .into_iter()
            .chain((0..8).map(Uv))
            .chain([BoneWeights, BoneIndices])
            .collect(),
    }
}

/// Unity's `VertexAttributeFormat`.
#[derive(Clone, Copy, PartialEq, Eq, strum::FromRepr)]
enum Format {
    Float32,
    Float16,
    UNorm8,
    SNorm8,
    UNorm16,
    SNorm16,
    UInt8,
    SInt8,
    UInt16,
    SInt16,
    UInt32,
    SInt32,
}

impl Format {
    fn size(self) -> usize {
        match self {
            Self::UNorm8 | Self::SNorm8 | Self::UInt8 | Self::SInt8 => 1,
            Self::Float16 | Self::UNorm16 | Self::SNorm16 | Self::UInt16 | Self::SInt16 => 2,
            Self::Float32 | Self::UInt32 | Self::SInt32 => 4,
        }
    }

    fn number(self, bytes: &[u8]) -> f32 {
        let bits = bytes.iter().rev().fold(0, |bits, byte| bits << 8 | u32::from(*byte));
        match self {
            Self::Float32 => f32::from_bits(bits),
            Self::Float16 => half::f16::from_bits(bits as u16).to_f32(),
            Self::UNorm8 => bits as f32 / 255.0,
            Self::SNorm8 => (f32::from(bits as i8) / 127.0).max(-1.0),
            Self::UNorm16 => bits as f32 / 65535.0,
            Self::SNorm16 => (f32::from(bits as i16) / 32767.0).max(-1.0),
            Self::UInt8 | Self::UInt16 | Self::UInt32 => bits as f32,
            Self::SInt8 => (bits as i8).into(),
            Self::SInt16 => (bits as i16).into(),
            Self::SInt32 => bits as i32 as f32,
        }
    }
}

struct Channel {
    attribute: Attribute,
    stream: usize,
    offset: usize,
    format: Format,
    dimension: usize,
}

impl Channel {
    fn read(attribute: Attribute, node: &Node, version: i64) -> Option<Self> {
        let byte =
            |field: &str| u8::try_from(node[field].integer().unwrap_or(0)).ok().map(usize::from);
        let format = byte("format")?;
        let is_old = version < FIRST_WITHOUT_COLOR_FORMAT;
        // Unity 4 counts a colour as one value. Later versions keep flags in the upper bits.
        let dimension = match byte("dimension")? & 0xF {
            1 if is_old && attribute == Attribute::Color => 4,
            dimension => dimension,
        };
        let format = Format::from_repr(if is_old && format > 2 { format - 1 } else { format })?;
        let channel =
            Self { attribute, stream: byte("stream")?, offset: byte("offset")?, format, dimension };
        (channel.stream < STREAMS && dimension <= 4).then_some(channel)
    }

    fn size(&self) -> usize {
        self.dimension * self.format.size()
    }
}

pub struct VertexData {
    pub count: usize,
    channels: Vec<Channel>,
    /// Where each stream starts, and how many bytes it has for a vertex.
    streams: [(usize, usize); STREAMS],
    bytes: Vec<u8>,
}

impl VertexData {
    /// `None` if it is damaged. `version` is that of the mesh's format.
    pub fn read(data: &Node, version: i64) -> Option<Self> {
        let count = usize::try_from(data["m_VertexCount"].integer()?).ok()?;
        let listed = data["m_Channels"].items();
        let channels = attributes(listed.len()).into_iter().zip(listed);
        let mut channels: Vec<_> =
            channels.map(|(it, node)| Channel::read(it, node, version)).collect::<Option<_>>()?;
        channels.retain(|channel| channel.dimension > 0);
        let bytes = hex(&data["_typelessdata"])?;
        let mut streams = [(0, 0); STREAMS];
        let mut end = 0_usize;
        for (number, stream) in streams.iter_mut().enumerate() {
            let ends =
                channels.iter().filter(|it| it.stream == number).map(|it| it.offset + it.size());
            let Some(stride) = ends.max().map(|end| end.next_multiple_of(4)) else { continue };
            *stream = (end.next_multiple_of(STREAM_ALIGNMENT), stride);
            end = stream
                .0
                .checked_add(stride.checked_mul(count)?)
                .filter(|end| *end <= bytes.len())?;
        }
        let data = Self { count, channels, streams, bytes };
        (count == 0 || data.dimension(Attribute::Position) > 0).then_some(data)
    }

    /// How many numbers each vertex has of it.
    pub fn dimension(&self, attribute: Attribute) -> usize {
        self.channel(attribute).map_or(0, |channel| channel.dimension)
    }

    fn channel(&self, attribute: Attribute) -> Option<&Channel> {
        self.channels.iter().find(|channel| channel.attribute == attribute)
    }

    /// A value for each vertex, filled out with zeros, or none. What is not finite is zero too.
    pub fn values(&self, attribute: Attribute) -> impl Iterator<Item = Vec4> {
        self.channel(attribute).into_iter().flat_map(move |channel| {
            let (start, stride) = self.streams[channel.stream];
            (0..self.count).map(move |vertex| {
                let bytes =
                    &self.bytes[start + vertex * stride + channel.offset..][..channel.size()];
                let mut value = Vec4::ZERO;
                for (number, bytes) in
                    value.as_mut().iter_mut().zip(bytes.chunks(channel.format.size()))
                {
                    *number = Some(channel.format.number(bytes))
                        .filter(|it| it.is_finite())
                        .unwrap_or(0.0);
                }
                value
            })
        })
    }
}

/// Bytes that are written as pairs of hexadecimal digits. What is absent has none.
pub fn hex(node: &Node) -> Option<Vec<u8>> {
    let (pairs, []) = node.text().unwrap_or_default().as_bytes().as_chunks() else { return None };
    let digit = |letter: u8| char::from(letter).to_digit(16);
    pairs.iter().map(|&[high, low]| Some((digit(high)? << 4 | digit(low)?) as u8)).collect()
}
