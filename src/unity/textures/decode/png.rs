//! PNG.

use std::io::Cursor;

use image::ImageFormat;
use png::{BitDepth, Decoder, Transformations};

use super::sink::{Channel, Sample};
use super::{Opened, Result, Sink, checked_size, damaged, whole};

pub fn open(bytes: &[u8]) -> Result<Opened<'_>> {
    let mut decoder = Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(Transformations::EXPAND);
    decoder.set_ignore_text_chunk(true);
    decoder.set_ignore_iccp_chunk(true);
    let header = decoder.read_header_info().map_err(damaged)?;
    let size = checked_size(header.width, header.height)?;
    if header.interlaced {
        return whole::open(bytes, ImageFormat::Png);
    }
    let mut reader = decoder.read_info().map_err(damaged)?;
    let (color, depth) = reader.output_color_type();
    let sample = if depth == BitDepth::Sixteen { Sample::BigEndianU16 } else { Sample::U8 };
    let channels = Channel::list(color.samples() < 3, color.samples());
    let has_alpha = channels.contains(&Channel::Alpha);
    let read = move |sink: &mut Sink| {
        while let Some(row) = reader.next_row().map_err(damaged)? {
            sink.put(0, row.data(), sample, &channels);
            sink.end_row();
        }
        Ok(())
    };
    Ok(Opened { size, has_alpha, is_hdr: false, is_plain: true, read: Box::new(read) })
}
