//! Reads image files a row at a time, so that a large one is scaled without being held whole.

mod exr;
mod png;
mod psd;
mod serialized;
mod sink;
mod tiff;
mod whole;

use glam::UVec2;
use image::ImageFormat;

pub use self::serialized::open as open_serialized;
pub use self::sink::Sink;
use crate::base::files::FilePath;
use crate::unity::text::textures::ImageFault;

/// Unity imports no larger side.
const LONGEST_SIDE: u32 = 16384;
/// What a decoder may hold at once. A JPEG of 16K by 8K takes 384.
const MOST_MEGABYTES: u64 = 400;

type Result<T> = std::result::Result<T, ImageFault>;
type ReadRows<'a> = Box<dyn FnOnce(&mut Sink) -> Result<()> + 'a>;

/// An image whose header has been read.
pub struct Opened<'a> {
    pub size: UVec2,
    pub has_alpha: bool,
    /// Its samples are floats: amounts of light, which may pass 1.
    pub is_hdr: bool,
    /// Whether a scene file can name it as it is.
    pub is_plain: bool,
    /// Gives every row to the sink, from the top.
    pub read: ReadRows<'a>,
}

/// The content tells the format. Only TGA, which has no signature, goes by the name.
pub fn open<'a>(path: &FilePath, bytes: &'a [u8], removes_matte: bool) -> Result<Opened<'a>> {
    if bytes.starts_with(psd::SIGNATURE) {
        return psd::open(bytes, removes_matte);
    }
    if tiff::SIGNATURES.iter().any(|signature| bytes.starts_with(signature)) {
        return tiff::open(bytes);
    }
    match image::guess_format(bytes) {
        Ok(ImageFormat::Png) => png::open(bytes),
        Ok(ImageFormat::OpenExr) => exr::open(bytes),
        Ok(format) if format.reading_enabled() => whole::open(bytes, format),
        _ if path.has_extension("tga") => whole::open(bytes, ImageFormat::Tga),
        _ => Err(ImageFault::UnknownFormat),
    }
}

fn checked_size<T: TryInto<u32>>(width: T, height: T) -> Result<UVec2> {
    let size = UVec2::from([width, height].map(|side| side.try_into().unwrap_or(u32::MAX)));
    if size.max_element() > LONGEST_SIDE {
        return Err(ImageFault::TooLarge { most: LONGEST_SIDE });
    }
    if size.min_element() == 0 { Err(ImageFault::NoPixels) } else { Ok(size) }
}

fn check_memory(bytes: u64) -> Result<()> {
    let fault = ImageFault::TooHeavy { megabytes: MOST_MEGABYTES as u32 };
    if bytes > MOST_MEGABYTES << 20 { Err(fault) } else { Ok(()) }
}

fn damaged(error: impl std::fmt::Display) -> ImageFault {
    ImageFault::Decoder { cause: error.to_string().trim().trim_end_matches('.').into() }
}
