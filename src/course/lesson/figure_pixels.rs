//! Decodes an image of a lesson's prose. Only a lesson that has one needs this code.

use std::io::Cursor;

use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, ImageResult};

use super::Figure;
use crate::base::diagnostic::Diagnostic;
use crate::course::text::lesson::FigureProblem;
use crate::scene::import::LARGEST_SIDE;

/// It is turned as its EXIF data says, as a browser would turn it.
pub fn figure_pixels(figure: &Figure) -> Result<DynamicImage, Diagnostic> {
    let path = figure.path.clone();
    let decoded = match image::guess_format(&figure.bytes) {
        Ok(format @ (ImageFormat::Png | ImageFormat::Jpeg)) => upright(&figure.bytes, format)
            .map_err(|error| match error {
                ImageError::Limits(_) => FigureProblem::TooManyPixels { path, most: LARGEST_SIDE },
                error => FigureProblem::Damaged { path, cause: error.to_string() },
            }),
        _ => Err(FigureProblem::Format { path }),
    };
    decoded.map_err(|problem| Diagnostic::error(problem, figure.span.clone()))
}

fn upright(bytes: &[u8], format: ImageFormat) -> ImageResult<DynamicImage> {
    let mut reader = ImageReader::with_format(Cursor::new(bytes), format);
    let mut limits = image::Limits::default();
    limits.max_image_width = Some(LARGEST_SIDE);
    limits.max_image_height = Some(LARGEST_SIDE);
    reader.limits(limits);
    let mut decoder = reader.into_decoder()?;
    let orientation = decoder.orientation()?;
    let mut image = DynamicImage::from_decoder(decoder)?;
    image.apply_orientation(orientation);
    Ok(image)
}
