//! The formats whose decoders give all rows at once: JPEG, TGA, BMP, GIF, HDR and interlaced PNG.

use std::io::Cursor;

use image::{ImageDecoder, ImageFormat, ImageReader};

use super::sink::{Channel, Sample};
use super::{Opened, Result, Sink, check_memory, checked_size, damaged};

pub fn open(bytes: &[u8], format: ImageFormat) -> Result<Opened<'_>> {
    let reader = ImageReader::with_format(Cursor::new(bytes), format);
    let decoder = reader.into_decoder().map_err(damaged)?;
    let (width, height) = decoder.dimensions();
    let size = checked_size(width, height)?;
    check_memory(decoder.total_bytes())?;
    let color = decoder.color_type();
    let sample = match color.bytes_per_pixel() / color.channel_count() {
        1 => Sample::U8,
        2 => Sample::U16,
        _ => Sample::F32,
    };
    let channels = Channel::list(!color.has_color(), color.channel_count().into());
    let read = move |sink: &mut Sink| {
        let mut pixels = vec![0; decoder.total_bytes() as usize];
        decoder.read_image(&mut pixels).map_err(damaged)?;
        for row in pixels.chunks(pixels.len() / size.y as usize) {
            sink.put(0, row, sample, &channels);
            sink.end_row();
        }
        Ok(())
    };
    Ok(Opened {
        size,
        has_alpha: color.has_alpha(),
        is_hdr: sample.is_float(),
        is_plain: matches!(format, ImageFormat::Png | ImageFormat::Jpeg | ImageFormat::Tga),
        read: Box::new(read),
    })
}
