//! Takes a decoder's samples, of any type and layout, and makes rows of four bytes a texel.

use std::sync::LazyLock;

use glam::UVec2;
use half::f16;

use crate::scene::{Texture, encode_srgb};
use crate::unity::textures::resample::Resampler;

/// Lossy compression leaves white a little above 1.
const NOTICEABLY_ABOVE_ONE: f32 = 1.02;

/// The sRGB byte of each half float from 0 to 1, by its bits.
static ENCODED: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let encoded = |bits| (encode_srgb(f16::from_bits(bits).to_f32()) * 255.0).round() as u8;
    (0..=f16::ONE.to_bits()).map(encoded).collect()
});

/// How one sample is stored. Those that do not say otherwise are in this machine's byte order.
#[derive(Clone, Copy, PartialEq)]
pub enum Sample {
    U8,
    U16,
    BigEndianU16,
    U32,
    F16,
    F32,
    BigEndianF32,
}

impl Sample {
    pub fn bytes(self) -> usize {
        match self {
            Self::U8 => 1,
            Self::U16 | Self::BigEndianU16 | Self::F16 => 2,
            Self::U32 | Self::F32 | Self::BigEndianF32 => 4,
        }
    }

    pub fn is_float(self) -> bool {
        matches!(self, Self::F16 | Self::F32 | Self::BigEndianF32)
    }

    fn value(self, raw: &[u8]) -> f32 {
        let two = || [raw[0], raw[1]];
        let four = || [raw[0], raw[1], raw[2], raw[3]];
        match self {
            Self::U8 => f32::from(raw[0]) / 255.0,
            Self::U16 => f32::from(u16::from_ne_bytes(two())) / 65535.0,
            Self::BigEndianU16 => f32::from(u16::from_be_bytes(two())) / 65535.0,
            Self::U32 => u32::from_ne_bytes(four()) as f32 / u32::MAX as f32,
            Self::F16 => f16::from_ne_bytes(two()).to_f32(),
            Self::F32 => f32::from_ne_bytes(four()),
            Self::BigEndianF32 => f32::from_be_bytes(four()),
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Channel {
    Red,
    Green,
    Blue,
    Alpha,
    Grey,
    Unused,
}

impl Channel {
    pub const RGBA: [Self; 4] = [Self::Red, Self::Green, Self::Blue, Self::Alpha];

    /// The `count` channels of an image. The first beyond its colours is alpha.
    pub fn list(is_grey: bool, count: usize) -> Vec<Self> {
        let known = if is_grey { &[Self::Grey, Self::Alpha][..] } else { &Self::RGBA };
        (0..count).map(|index| known.get(index).copied().unwrap_or(Self::Unused)).collect()
    }

    fn places(self) -> std::ops::Range<usize> {
        match self {
            Self::Grey => 0..3,
            Self::Unused => 0..0,
            one => one as usize..one as usize + 1,
        }
    }
}

pub struct Sink {
    /// The row that is being filled. It starts as opaque black.
    pub row: Vec<[u8; 4]>,
    /// Whether a float has been cut off at 1.
    pub is_cut: bool,
    /// Floats that are colours get the sRGB curve, without which a byte shows bands in the dark.
    encodes_floats: bool,
    resampler: Resampler,
}

impl Sink {
    const BLACK: [u8; 4] = [0, 0, 0, 255];

    pub fn new(size: UVec2, resampler: Resampler, encodes_floats: bool) -> Self {
        Self { row: vec![Self::BLACK; size.x as usize], is_cut: false, encodes_floats, resampler }
    }

    /// Fills the row from column `first` on. In `raw` each pixel has one sample for each channel.
    pub fn put(&mut self, first: usize, raw: &[u8], sample: Sample, channels: &[Channel]) {
        let row = self.row.get_mut(first..).unwrap_or_default();
        let stride = sample.bytes() * channels.len();
        let count = row.len().min(raw.len() / stride);
        if sample == Sample::U8 && channels == Channel::RGBA {
            return row[..count].as_flattened_mut().copy_from_slice(&raw[..count * stride]);
        }
        for (index, channel) in channels.iter().enumerate() {
            let offset = index * sample.bytes();
            let encodes = self.encodes_floats && sample.is_float() && *channel != Channel::Alpha;
            for place in channel.places() {
                for (x, texel) in row[..count].iter_mut().enumerate() {
                    let at = x * stride + offset;
                    texel[place] = if sample == Sample::U8 {
                        raw[at]
                    } else {
                        let value = sample.value(&raw[at..]);
                        self.is_cut |= value > NOTICEABLY_ABOVE_ONE;
                        byte(value, encodes)
                    };
                }
            }
        }
    }

    /// Takes the row as inks, with black in place of alpha. 255 is no ink.
    pub fn mix_inks(&mut self) {
        for texel in &mut self.row {
            let black = u32::from(texel[3]);
            *texel = texel.map(|ink| ((u32::from(ink) * black + 127) / 255) as u8);
            texel[3] = u8::MAX;
        }
    }

    /// Takes the row's greys as places in a palette, which has all its reds, then greens, then blues.
    pub fn look_up(&mut self, palette: &[u8]) {
        let length = palette.len() / 3;
        for texel in &mut self.row {
            let index = usize::from(texel[0]);
            for (channel, level) in texel[..3].iter_mut().enumerate() {
                *level = palette.get(channel * length + index).copied().unwrap_or(0);
            }
        }
    }

    pub fn end_row(&mut self) {
        self.resampler.push(&self.row);
        self.row.fill(Self::BLACK);
    }

    /// `None` if rows are lacking.
    pub fn finish(self) -> Option<Texture> {
        self.resampler.finish()
    }
}

fn byte(value: f32, encodes: bool) -> u8 {
    // The test sends NaN and -0 to 0 too.
    let value = if value > 0.0 { value.min(1.0) } else { 0.0 };
    match encodes {
        true => ENCODED[usize::from(f16::from_f32(value).to_bits())],
        false => (value * 255.0 + 0.5) as u8,
    }
}
