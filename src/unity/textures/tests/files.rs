//! Writers of image files. Pixels are given top row first.

use std::io::Cursor;

use exr::prelude::{Encoding, Image, Layer, SpecificChannels, Vec2, WritableImage, f16};
use image::{DynamicImage, ImageFormat, RgbaImage};

pub fn encoded(image: impl Into<DynamicImage>, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    image.into().write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

pub fn png(width: u32, height: u32, pixel: impl Fn(u32, u32) -> [u8; 4]) -> Vec<u8> {
    encoded(RgbaImage::from_fn(width, height, |x, y| pixel(x, y).into()), ImageFormat::Png)
}

#[derive(Clone, Copy)]
pub struct Psd<'a> {
    pub size: [u16; 2],
    pub bits: u16,
    pub mode: u16,
    pub palette: &'a [u8],
    pub layer_count: i16,
    pub is_packed: bool,
    /// Each channel's rows, as they are stored.
    pub rows: &'a [&'a [u8]],
}

impl Psd<'_> {
    pub const RGB: Self = Self {
        size: [2, 1],
        bits: 8,
        mode: 3,
        palette: &[],
        layer_count: 0,
        is_packed: false,
        rows: &[],
    };

    pub fn bytes(self) -> Vec<u8> {
        let [width, height] = self.size;
        let channels = self.rows.len() as u16 / height;
        let words =
            |words: &[u16]| words.iter().flat_map(|it| it.to_be_bytes()).collect::<Vec<_>>();
        let palette_length = self.palette.len() as u16;
        let lengths = self.rows.iter().filter(|_| self.is_packed).map(|row| row.len() as u16);
        [
            b"8BPS",
            &words(&[
                1,
                0,
                0,
                0,
                channels,
                0,
                height,
                0,
                width,
                self.bits,
                self.mode,
                0,
                palette_length,
            ])[..],
            self.palette,
            &words(&[0, 0, 0, 6, 0, 2, self.layer_count as u16, self.is_packed.into()]),
            &words(&lengths.collect::<Vec<_>>()),
            &self.rows.concat(),
        ]
        .concat()
    }
}

/// A little-endian TIFF of these strips or tiles, with tags whose values are all 16-bit.
pub fn tiff(tags: &[(u16, &[u16])], chunks: &[&[u8]]) -> Vec<u8> {
    let lengths: Vec<_> = chunks.iter().map(|chunk| chunk.len() as u16).collect();
    let offsets: Vec<_> =
        (0..chunks.len()).map(|at| 8 + lengths[..at].iter().sum::<u16>()).collect();
    let is_tiled = tags.iter().any(|(tag, _)| *tag == 322);
    let [offsets_tag, lengths_tag] = if is_tiled { [324, 325] } else { [273, 279] };
    let mut tags = [tags, &[(offsets_tag, &offsets[..]), (lengths_tag, &lengths[..])]].concat();
    tags.sort();
    let mut body = chunks.concat();
    let mut directory = vec![tags.len() as u16];
    for (tag, values) in tags {
        let is_inline = values.len() <= 2;
        let inline = [values[0], values.get(1).copied().unwrap_or(0)];
        directory.extend([tag, 3, values.len() as u16, 0]);
        directory.extend(if is_inline { inline } else { [8 + body.len() as u16, 0] });
        body.extend(values.iter().filter(|_| !is_inline).flat_map(|it| it.to_le_bytes()));
    }
    let directory: Vec<_> =
        directory.iter().chain(&[0, 0]).flat_map(|it| it.to_le_bytes()).collect();
    [&b"II*\0"[..], &(8 + body.len() as u32).to_le_bytes(), &body, &directory].concat()
}

/// A TIFF of RGBA from the `tiff` crate, which compresses.
pub fn compressed_tiff(
    width: u32,
    pixels: &[[u8; 4]],
    compression: tiff::encoder::Compression,
) -> Vec<u8> {
    use tiff::encoder::{Predictor, TiffEncoder, colortype};
    let mut bytes = Cursor::new(Vec::new());
    let encoder = TiffEncoder::new(&mut bytes).unwrap().with_compression(compression);
    let height = pixels.len() as u32 / width;
    (encoder.with_predictor(Predictor::Horizontal))
        .write_image::<colortype::RGBA8>(width, height, pixels.as_flattened())
        .unwrap();
    bytes.into_inner()
}

/// Colour as half floats, and alpha as a float.
pub fn exr(
    size: [usize; 2],
    encoding: Encoding,
    pixel: impl Fn(usize, usize) -> [f32; 4] + Sync,
) -> Vec<u8> {
    let channels = SpecificChannels::rgba(|Vec2(x, y)| {
        let [red, green, blue, alpha] = pixel(x, y);
        (f16::from_f32(red), f16::from_f32(green), f16::from_f32(blue), alpha)
    });
    let layer = Layer::new((size[0], size[1]), Default::default(), encoding, channels);
    let mut bytes = Cursor::new(Vec::new());
    Image::from_layer(layer).write().to_buffered(&mut bytes).unwrap();
    bytes.into_inner()
}
