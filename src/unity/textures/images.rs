//! Makes the file that a scene names from one of a project's images.

use std::sync::Arc;

use glam::UVec2;
use toml_edit::Value;

use super::adjust;
use super::decode::{self, Opened, Sink};
use super::layout::Layout;
use super::resample::Resampler;
use super::settings::{AlphaSource, ImportSettings, Sampling, Usage};
use crate::base::files::{FilePath, Files};
use crate::scene::{LARGEST_SIDE, Texture, import_image};
use crate::shader::cg::Wrap;
use crate::unity::context::Context;
use crate::unity::text::files::Unread;
use crate::unity::text::textures::{Difference, ImageFault, TextureNote};
use crate::unity::yaml::UnityObject;

/// While the scene's images take fewer megabytes than the first number, the next may have a side of
/// the second. That keeps them near 400 of the loader's 512, however many follow.
const SIDES: [(u64, u32); 5] =
    [(128, LARGEST_SIDE), (256, 2048), (336, 1024), (384, 512), (400, 256)];
const LAST_SIDE: u32 = 32;
/// A file of a few kilobytes can hold 268 million pixels, so what bounds the time is their count.
const MOST_MEGAPIXELS: u64 = 2000;

/// An image that is among the scene's files.
pub struct Image {
    /// As a scene file names it, with its settings.
    pub value: Value,
    /// `None` for a look-alike.
    pub source: Option<FilePath>,
    /// The size of the project's file, which a sprite's measures are given in.
    pub source_size: UVec2,
    pub size: UVec2,
    /// Each object that uses the image gets these.
    pub notes: Vec<TextureNote>,
}

/// What the images so far have cost.
#[derive(Default)]
pub struct Budget {
    pub bytes: u64,
    pub pixels_read: u64,
}

impl Budget {
    fn longest_side(&self) -> u32 {
        let tier = SIDES.iter().find(|(megabytes, _)| self.bytes < megabytes << 20);
        tier.map_or(LAST_SIDE, |(_, side)| *side)
    }
}

/// One image on its way into the scene.
struct Job<'a> {
    source: &'a FilePath,
    /// The file, if it is an image's.
    bytes: Option<&'a Arc<[u8]>>,
    /// The name of the PNG, if one has to be made.
    converted: String,
    settings: &'a ImportSettings,
}

pub fn of_file(
    cx: &mut Context,
    budget: &mut Budget,
    path: &FilePath,
    settings: &ImportSettings,
) -> Result<Image, Unread> {
    let bytes = cx.project.bytes(path)?;
    let job = Job { source: path, bytes: Some(&bytes), converted: format!("{path}.png"), settings };
    let opened = decode::open(path, &bytes, settings.removes_matte);
    job.run(cx, budget, opened.map_err(|fault| job.unread(fault))?)
}

pub fn of_serialized(
    cx: &mut Context,
    budget: &mut Budget,
    texture: &UnityObject,
) -> Result<Image, Unread> {
    let job = Job {
        source: &texture.file,
        bytes: None,
        converted: format!("{}.{}.png", texture.file, texture.id.0),
        settings: &ImportSettings::of_serialized(texture),
    };
    job.run(cx, budget, decode::open_serialized(texture).map_err(|fault| job.unread(fault))?)
}

impl Job<'_> {
    fn unread(&self, fault: ImageFault) -> Unread {
        Unread::other(TextureNote::Unread { path: self.source.clone(), fault })
    }

    fn run(&self, cx: &mut Context, budget: &mut Budget, opened: Opened) -> Result<Image, Unread> {
        let settings = self.settings;
        let source_size = opened.size;
        let pixels_read = budget.pixels_read + u64::from(source_size.element_product());
        if pixels_read > MOST_MEGAPIXELS * 1_000_000 {
            return Err(self.unread(ImageFault::TooMany { megapixels: MOST_MEGAPIXELS as u32 }));
        }
        budget.pixels_read = pixels_read;
        let layout = Layout::of(settings.shape, source_size);
        let scaled = layout.scaled(source_size, settings, budget.longest_side());
        let mut differences = self.differences(layout, source_size, scaled);
        let holds_light = opened.is_hdr && matches!(settings.usage, Usage::Color | Usage::Sprite);
        let is_adjusted = adjust::is_needed(settings, opened.has_alpha);

        let can_stay = opened.is_plain && scaled == source_size && layout.is_as_a_scene_has_it();
        let kept = self.bytes.filter(|bytes| can_stay && !is_adjusted && loads(self.source, bytes));
        let (path, bytes, size) = if let Some(bytes) = kept {
            (self.source.clone(), bytes.clone(), source_size)
        } else {
            let weighs_alpha =
                settings.sampling.alpha_is_transparency && settings.alpha == AlphaSource::Input;
            let resampler = Resampler::new(source_size, scaled, weighs_alpha);
            let mut sink = Sink::new(source_size, resampler, holds_light);
            (opened.read)(&mut sink).map_err(|fault| self.unread(fault))?;
            differences.extend(sink.is_cut.then_some(Difference::CutAtOne));
            let texture = sink.finish().ok_or_else(|| self.unread(ImageFault::CutShort))?;
            let texture = if is_adjusted { adjust::apply(settings, texture) } else { texture };
            let texture = layout.arranged(texture);
            (self.free_path(cx), png(&texture), texture.size())
        };
        budget.bytes += 4 * u64::from(size.element_product());
        cx.output.add_file(&path, bytes, Some(self.source));
        let is_srgb = settings.sampling.is_srgb || holds_light;
        let note = |difference| TextureNote::Differs { path: self.source.clone(), difference };
        Ok(Image {
            value: Sampling { is_srgb, ..settings.sampling }.written(path.as_str()),
            source: Some(self.source.clone()),
            source_size,
            size,
            notes: differences.into_iter().map(note).collect(),
        })
    }

    fn differences(&self, layout: Layout, size: UVec2, scaled: UVec2) -> Vec<Difference> {
        let settings = self.settings;
        let is_smaller = scaled != layout.scaled(size, settings, u32::MAX);
        let is_from_grey = matches!(settings.usage, Usage::NormalMap { bumpiness: Some(_), .. });
        let all = [
            (is_smaller, Difference::Smaller { width: scaled.x, height: scaled.y }),
            (settings.sampling.wrap.contains(&Wrap::MirrorOnce), Difference::MirrorOnce),
            (is_from_grey, Difference::NormalsFromGrey),
            (layout == Layout::MirroredBall, Difference::MirroredBall),
            (layout.loses_slices(), Difference::FewerSlices),
            (settings.has_special_mipmaps, Difference::PlainMipmaps),
        ];
        all.into_iter().filter_map(|(holds, difference)| holds.then_some(difference)).collect()
    }

    /// A project may have both `a.psd` and `a.psd.png`.
    fn free_path(&self, cx: &Context) -> FilePath {
        let mut path = FilePath::new(&self.converted);
        while cx.output.files.exists(&path) || cx.project.files().exists(&path) {
            path = FilePath::new(&format!("{path}.png"));
        }
        path
    }
}

/// The loader itself judges a file that it would be given as it is.
fn loads(path: &FilePath, bytes: &Arc<[u8]>) -> bool {
    let mut files = Files::default();
    files.insert_shared(path.clone(), bytes.clone());
    import_image(&files, path).is_ok()
}

/// Made for speed, since it is read back at once.
pub fn png(texture: &Texture) -> Arc<[u8]> {
    let rows: Vec<_> = texture.texels.rchunks(texture.width as usize).collect();
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, texture.width, texture.height);
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_compression(png::Compression::Fastest);
    let written = encoder.write_header().and_then(|mut writer| {
        writer.write_image_data(rows.concat().as_flattened())?;
        writer.finish()
    });
    written.expect("a texture has texels, and a Vec grows");
    bytes.into()
}
