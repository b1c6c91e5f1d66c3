//! The merged image of a Photoshop file, which is all that Unity's Texture Importer reads of it.
//! The layout is that of Adobe's "Photoshop File Formats Specification".

use super::sink::{Channel, Sample};
use super::{Opened, Result, Sink, checked_size};
use crate::unity::text::textures::ImageFault;

pub const SIGNATURE: &[u8] = b"8BPS";

#[derive(Clone, Copy, PartialEq)]
enum Mode {
    Grey,
    Indexed,
    Rgb,
    Cmyk,
}

/// The bytes that have not been read yet.
#[derive(Clone, Copy)]
struct Rest<'a>(&'a [u8]);

impl<'a> Rest<'a> {
    fn take(&mut self, count: usize) -> Result<&'a [u8]> {
        self.0.split_off(..count).ok_or(ImageFault::CutShort)
    }

    fn number(&mut self, bytes: usize) -> Result<usize> {
        let number = self.take(bytes)?.iter().fold(0, |sum, byte| sum << 8 | u64::from(*byte));
        usize::try_from(number).map_err(|_| ImageFault::CutShort)
    }

    /// A section that starts with its length.
    fn section(&mut self, length_bytes: usize) -> Result<Self> {
        let length = self.number(length_bytes)?;
        self.take(length).map(Self)
    }
}

pub fn open(bytes: &[u8], removes_matte: bool) -> Result<Opened<'_>> {
    let mut rest = Rest(bytes);
    rest.take(SIGNATURE.len())?;
    // Version 2 is PSB, in which lengths are twice as wide.
    let widening = if rest.number(2)? == 2 { 2 } else { 1 };
    rest.take(6)?;
    let count = rest.number(2)?;
    let height = rest.number(4)?;
    let size = checked_size(rest.number(4)?, height)?;
    let sample = sample(rest.number(2)?)?;
    let mode = mode(rest.number(2)?)?;
    let palette = rest.section(4)?.0;
    rest.section(4)?;
    let layers = rest.section(4 * widening)?;

    let mut channels = Channel::list(matches!(mode, Mode::Grey | Mode::Indexed), count);
    channels.retain(|channel| *channel != Channel::Unused);
    let has_alpha = mode != Mode::Cmyk && channels.contains(&Channel::Alpha);
    let removes_matte = removes_matte && has_alpha && is_see_through(layers, 4 * widening);
    let read = move |sink: &mut Sink| {
        let row_bytes = size.x as usize * sample.bytes();
        let is_packed = match rest.number(2)? {
            0 => false,
            1 => true,
            _ => return Err(ImageFault::Compression),
        };
        let mut lengths =
            Rest(rest.take(if is_packed { count * height * 2 * widening } else { 0 })?);
        let mut next_row = || if is_packed { lengths.number(2 * widening) } else { Ok(row_bytes) };
        // One channel's rows all come before the next one's.
        let rows = (0..channels.len() * height).map(|_| rest.take(next_row()?));
        let rows = rows.collect::<Result<Vec<_>>>()?;
        for y in 0..height {
            for (index, channel) in channels.iter().enumerate() {
                let stored = rows[index * height + y];
                match is_packed {
                    true => sink.put(0, &unpacked(stored, row_bytes)?, sample, &[*channel]),
                    false => sink.put(0, stored, sample, &[*channel]),
                }
            }
            match mode {
                Mode::Indexed => sink.look_up(palette),
                Mode::Cmyk => sink.mix_inks(),
                Mode::Grey | Mode::Rgb => {}
            }
            if removes_matte {
                sink.row.iter_mut().for_each(remove_matte);
            }
            sink.end_row();
        }
        Ok(())
    };
    Ok(Opened { size, has_alpha, is_hdr: sample.is_float(), is_plain: false, read: Box::new(read) })
}

fn sample(bits: usize) -> Result<Sample> {
    match bits {
        8 => Ok(Sample::U8),
        16 => Ok(Sample::BigEndianU16),
        32 => Ok(Sample::BigEndianF32),
        _ => Err(ImageFault::PixelFormat),
    }
}

fn mode(number: usize) -> Result<Mode> {
    match number {
        // A duotone is stored as greys.
        1 | 8 => Ok(Mode::Grey),
        2 => Ok(Mode::Indexed),
        3 => Ok(Mode::Rgb),
        4 => Ok(Mode::Cmyk),
        _ => Err(ImageFault::PixelFormat),
    }
}

/// Whether the first alpha channel is the layers' transparency, and not one that was painted.
/// A negative count of layers says so. Deeper images keep their layers elsewhere, and have a mark.
fn is_see_through(mut layers: Rest, length_bytes: usize) -> bool {
    match layers.section(length_bytes) {
        Ok(Rest([first, ..])) => *first >= 0x80,
        _ => layers.0.windows(4).take(64).any(|key| key == b"Mt16" || key == b"Mt32"),
    }
}

/// PackBits: a count, then as many bytes as they are, or one byte to repeat.
fn unpacked(packed: &[u8], length: usize) -> Result<Vec<u8>> {
    let mut rest = Rest(packed);
    let mut row = Vec::with_capacity(length);
    while row.len() < length {
        match rest.number(1)? {
            count @ ..128 => row.extend_from_slice(rest.take(count + 1)?),
            128 => {}
            count => row.resize(row.len() + 257 - count, rest.take(1)?[0]),
        }
    }
    Ok(row)
}

/// Photoshop stores see-through colours as they look over white.
fn remove_matte(texel: &mut [u8; 4]) {
    let alpha = u32::from(texel[3]);
    for level in &mut texel[..3] {
        let darkness = u32::from(u8::MAX - *level) * 255 + alpha / 2;
        *level = darkness.checked_div(alpha).map_or(*level, |it| u8::MAX - it.min(255) as u8);
    }
}
