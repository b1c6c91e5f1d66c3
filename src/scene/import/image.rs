//! PNG, JPEG and TGA, told apart by their content.

use std::io::Cursor;

use image::{ImageError, ImageFormat, ImageReader};

use super::{Fault, Read};
use crate::base::files::FilePath;
use crate::scene::Texture;
use crate::scene::text::{Damage, Limit, Unread};

/// The bound on width and height, in pixels. An image of this size already takes 64 MB.
pub const LARGEST_SIDE: u32 = 4096;
/// A Unity project may have others, which its import converts.
const FORMATS: [ImageFormat; 3] = [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::Tga];

pub fn texture(path: &FilePath, read: &mut Read) -> Result<Texture, Fault> {
    let bytes = read(path)?;
    let mut reader = ImageReader::with_format(Cursor::new(&bytes), format(path, &bytes)?);
    let mut limits = image::Limits::default();
    limits.max_image_width = Some(LARGEST_SIDE);
    limits.max_image_height = Some(LARGEST_SIDE);
    reader.limits(limits);
    let image = reader.decode().map_err(|error| match error {
        ImageError::Limits(_) => Limit::ImageSize { most: LARGEST_SIDE }.into(),
        error => Fault::decoder(error),
    })?;
    let width = image.width();
    let height = image.height();
    if width == 0 || height == 0 {
        return Err(Damage::NoPixels.into());
    }
    let texels = image.into_rgba8().rows().rev().flatten().map(|pixel| pixel.0).collect();
    Ok(Texture::new(width, height, texels))
}

/// The name only decides how content that is no known image is reported.
fn format(path: &FilePath, bytes: &[u8]) -> Result<ImageFormat, Fault> {
    // TGA has no signature. Its second byte says if there is a palette, and its third is the type.
    if let [_, 0 | 1, 2 | 3 | 10 | 11, ..] | [_, 1, 1 | 9, ..] = bytes {
        return Ok(ImageFormat::Tga);
    }
    let has_our_extension =
        ImageFormat::from_path(path.name()).is_ok_and(|format| FORMATS.contains(&format));
    match image::guess_format(bytes) {
        Ok(format) if FORMATS.contains(&format) => Ok(format),
        Ok(other) => Err(Unread::OtherImage { format: format!("{other:?}").to_uppercase() }.into()),
        Err(_) if has_our_extension => Err(Damage::NotAnImage.into()),
        Err(_) => Err(Unread::ImageFormat.into()),
    }
}
