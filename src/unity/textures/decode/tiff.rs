//! TIFF. The `tiff` crate unpacks the samples, and their meaning is worked out here.

use std::io::Cursor;

use glam::UVec2;
use tiff::decoder::{Decoder, Limits};
use tiff::tags::Tag;

use super::sink::{Channel, Sample};
use super::{MOST_MEGABYTES, Opened, Result, Sink, check_memory, checked_size, damaged};
use crate::unity::text::textures::ImageFault;

/// Both byte orders, of TIFF and of BigTIFF.
pub const SIGNATURES: [&[u8]; 4] = [b"II*\0", b"MM\0*", b"II+\0", b"MM\0+"];
/// None, LZW, Deflate under both its numbers, and PackBits.
const COMPRESSIONS: [u16; 5] = [1, 5, 8, 32946, 32773];
const MOST_CHANNELS: u16 = 16;

type File = Decoder<Cursor<Vec<u8>>>;

enum Meaning {
    WhiteIsZero,
    BlackIsZero,
    Rgb,
    Palette(Vec<u8>),
    Cmyk,
}

struct Layout {
    size: UVec2,
    /// Of a strip or a tile.
    chunk: UVec2,
    bits: u8,
    sample: Sample,
    meaning: Meaning,
    /// The channels that each plane holds. Most files have one plane with all of them.
    planes: Vec<Vec<Channel>>,
}

pub fn open(bytes: &[u8]) -> Result<Opened<'_>> {
    let mut bytes = bytes.to_vec();
    let photometric = relabel_as_grey(&mut bytes).ok_or(ImageFault::CutShort)?;
    let mut limits = Limits::default();
    limits.intermediate_buffer_size = (MOST_MEGABYTES << 20) as usize;
    let mut file = Decoder::new(Cursor::new(bytes)).map_err(damaged)?.with_limits(limits);
    let layout = Layout::of(&mut file, photometric)?;
    let has_fourth = layout.planes.concat().contains(&Channel::Alpha);
    Ok(Opened {
        size: layout.size,
        has_alpha: has_fourth && !matches!(layout.meaning, Meaning::Cmyk),
        is_hdr: layout.sample.is_float(),
        is_plain: false,
        read: Box::new(move |sink: &mut Sink| layout.read(&mut file, sink)),
    })
}

/// Calls the first image grey, and gives what it was called. The crate refuses palettes, and drops
/// the alpha channels that Photoshop writes, but hands over every sample of a grey image.
fn relabel_as_grey(bytes: &mut [u8]) -> Option<u64> {
    let is_big_endian = bytes.starts_with(b"MM");
    let number = |at: usize, length: usize| {
        let digits = bytes.get(at..at.checked_add(length)?)?.iter();
        let append = |sum: u64, byte: &u8| sum << 8 | u64::from(*byte);
        Some(if is_big_endian { digits.fold(0, append) } else { digits.rfold(0, append) })
    };
    let (word, count_length) = if number(2, 2)? == 43 { (8, 8) } else { (4, 2) };
    let directory = usize::try_from(number(word, word)?).ok()?;
    let count = number(directory, count_length)?.min(u16::MAX.into()) as usize;
    // An entry is a tag, a type, a count and a value.
    let mut entries = (0..count).map(|index| directory + count_length + index * (4 + 2 * word));
    let tag = Tag::PhotometricInterpretation.to_u16().into();
    let place = entries.find(|entry| number(*entry, 2) == Some(tag))? + 4 + word;
    let photometric = number(place, 2)?;
    bytes[place..place + 2].copy_from_slice(if is_big_endian { &[0, 1] } else { &[1, 0] });
    Some(photometric)
}

impl Layout {
    fn of(file: &mut File, photometric: u64) -> Result<Self> {
        let mut numbers = |tag| file.find_tag_unsigned_vec::<u16>(tag).map_err(damaged);
        let colors = numbers(Tag::ColorMap)?.unwrap_or_default();
        let mut first = |tag| Ok(numbers(tag)?.and_then(|all| all.first().copied()).unwrap_or(1));
        if !COMPRESSIONS.contains(&first(Tag::Compression)?) {
            return Err(ImageFault::Compression);
        }
        let meaning = match photometric {
            0 => Meaning::WhiteIsZero,
            1 => Meaning::BlackIsZero,
            2 => Meaning::Rgb,
            3 => Meaning::Palette(colors.iter().map(|level| (level >> 8) as u8).collect()),
            5 => Meaning::Cmyk,
            _ => return Err(ImageFault::PixelFormat),
        };
        let bits = first(Tag::BitsPerSample)?;
        let count = first(Tag::SamplesPerPixel)?;
        let sample = match (first(Tag::SampleFormat)?, bits) {
            _ if count > MOST_CHANNELS => return Err(ImageFault::PixelFormat),
            (1, 1 | 2 | 4 | 8) => Sample::U8,
            (1, 16) => Sample::U16,
            (1, 32) => Sample::U32,
            (3, 16) => Sample::F16,
            (3, 32) => Sample::F32,
            _ => return Err(ImageFault::PixelFormat),
        };
        let channels =
            Channel::list(!matches!(meaning, Meaning::Rgb | Meaning::Cmyk), count.into());
        let per_plane = if first(Tag::PlanarConfiguration)? == 2 { 1 } else { channels.len() };
        let planes = channels.chunks(per_plane).map(Vec::from).collect();
        let (width, height) = file.dimensions().map_err(damaged)?;
        let size = checked_size(width, height)?;
        let (chunk_width, chunk_height) = file.chunk_dimensions();
        let chunk = checked_size(chunk_width, chunk_height.min(height))?;
        let band = u64::from(width.next_multiple_of(chunk.x)) * u64::from(chunk.y);
        check_memory(band * (channels.len() * sample.bytes()) as u64)?;
        Ok(Self { size, chunk, bits: bits as u8, sample, meaning, planes })
    }

    fn read(&self, file: &mut File, sink: &mut Sink) -> Result<()> {
        let chunks = (self.size + self.chunk - 1) / self.chunk;
        for band in 0..chunks.y {
            let mut parts = Vec::new();
            for (plane, channels) in (0..).zip(&self.planes) {
                for column in 0..chunks.x {
                    let index = (plane * chunks.y + band) * chunks.x + column;
                    let layout = file.image_chunk_buffer_layout(index).map_err(damaged)?;
                    let mut samples = vec![0; layout.len];
                    file.read_chunk_bytes(index, &mut samples).map_err(damaged)?;
                    let stride = layout.row_stride.map_or(0, usize::from);
                    parts.push(((column * self.chunk.x) as usize, channels, stride, samples));
                }
            }
            for y in 0..self.chunk.y.min(self.size.y - band * self.chunk.y) as usize {
                for (first, channels, stride, samples) in &parts {
                    let row =
                        samples.get(y * stride..(y + 1) * stride).ok_or(ImageFault::CutShort)?;
                    match self.bits {
                        ..8 => sink.put(*first, &self.widened(row), self.sample, channels),
                        _ => sink.put(*first, row, self.sample, channels),
                    }
                }
                self.interpret(sink);
                sink.end_row();
            }
        }
        Ok(())
    }

    /// A byte for each sample of fewer bits.
    fn widened(&self, row: &[u8]) -> Vec<u8> {
        let most = (1 << self.bits) - 1;
        let scale = if matches!(self.meaning, Meaning::Palette(_)) { 1 } else { u8::MAX / most };
        let shifts = (0..8 / self.bits).rev().map(|place| place * self.bits);
        row.iter()
            .flat_map(|byte| shifts.clone().map(move |by| (byte >> by & most) * scale))
            .collect()
    }

    fn interpret(&self, sink: &mut Sink) {
        match &self.meaning {
            Meaning::BlackIsZero | Meaning::Rgb => {}
            Meaning::Palette(palette) => sink.look_up(palette),
            Meaning::WhiteIsZero => {
                sink.row.iter_mut().for_each(|it| *it = [!it[0], !it[1], !it[2], it[3]]);
            }
            Meaning::Cmyk => {
                sink.row.iter_mut().for_each(|texel| *texel = texel.map(|ink| !ink));
                sink.mix_inks();
            }
        }
    }
}
