//! A `Texture2D` or a `Cubemap` that is written in YAML, as those that a script saves are.

use super::sink::Channel::{Alpha, Blue, Green, Red};
use super::sink::{Channel, Sample};
use super::{Opened, Result, Sink, checked_size};
use crate::unity::text::textures::ImageFault;
use crate::unity::yaml::{Class, UnityObject};

/// By its number in Unity's `TextureFormat`.
fn layout(format: i64) -> Option<(Sample, &'static [Channel])> {
    Some(match format {
        1 => (Sample::U8, &[Alpha]),
        3 => (Sample::U8, &[Red, Green, Blue]),
        4 => (Sample::U8, &Channel::RGBA),
        5 => (Sample::U8, &[Alpha, Red, Green, Blue]),
        9 => (Sample::U16, &[Red]),
        14 => (Sample::U8, &[Blue, Green, Red, Alpha]),
        15 => (Sample::F16, &[Red]),
        16 => (Sample::F16, &[Red, Green]),
        17 => (Sample::F16, &Channel::RGBA),
        18 => (Sample::F32, &[Red]),
        19 => (Sample::F32, &[Red, Green]),
        20 => (Sample::F32, &Channel::RGBA),
        62 => (Sample::U8, &[Red, Green]),
        63 => (Sample::U8, &[Red]),
        _ => return None,
    })
}

/// A cubemap's faces come one below another.
pub fn open(texture: &UnityObject) -> Result<Opened<'_>> {
    let number = |field: &str| texture[field].integer().unwrap_or(0);
    let (sample, channels) = layout(number("m_TextureFormat")).ok_or(ImageFault::Compression)?;
    let face = checked_size(number("m_Width"), number("m_Height"))?;
    let is_cube = texture.class == Class::Cubemap;
    let faces = if is_cube { 6 } else { 1 };
    let size = checked_size(face.x, face.y * faces)?;
    let digits = texture["_typelessdata"].text().unwrap_or_default();
    let read = move |sink: &mut Sink| {
        let row_digits = 2 * face.x as usize * channels.len() * sample.bytes();
        // Each face is followed by its mipmaps.
        for image in digits.as_bytes().chunks((digits.len() / faces as usize).max(1)) {
            let mut rows: Vec<_> = image.chunks_exact(row_digits).take(face.y as usize).collect();
            if !is_cube {
                rows.reverse();
            }
            for row in rows {
                sink.put(0, &from_hex(row).ok_or(ImageFault::CutShort)?, sample, channels);
                sink.end_row();
            }
        }
        Ok(())
    };
    let has_alpha = channels.contains(&Alpha);
    Ok(Opened { size, has_alpha, is_hdr: sample.is_float(), is_plain: false, read: Box::new(read) })
}

fn from_hex(digits: &[u8]) -> Option<Vec<u8>> {
    digits.chunks(2).map(|pair| u8::from_str_radix(str::from_utf8(pair).ok()?, 16).ok()).collect()
}
