//! `whypixel render`.

use std::path::Path;

use image::ImageEncoder;
use image::codecs::png::PngEncoder;

use super::output::write_file;
use super::{Failure, Input, Outcome, cannot_write, display, picture, print};
use crate::base::disk::Reads;
use crate::base::text::common::{Counted, Noun};
use crate::base::text::{Lang, Text, Wording};
use crate::cli::text::{Label, Usage};
use crate::frame::{Frame, Subject};
use crate::gpu::Gpu;

#[derive(clap::Args)]
#[group(multiple = false)]
pub struct Shown {
    /// color, depth, linear-depth, stencil, overdraw, alpha, render-texture:NAME, alpha:NAME, depth-texture[:CAMERA], depth-normals, grab[:NUMBER], shadow-map[:LIGHT], shadow-mask[:LIGHT], gbuffer0 to gbuffer3
    #[arg(long, default_value = "color")]
    buffer: String,
    /// Show the last value of a variable in an object's fragment function
    #[arg(long, value_name = "OBJECT:NAME")]
    value: Option<String>,
    /// Show where a draw passed or failed each test. `frame` lists the events, from 0
    #[arg(long, value_name = "EVENT")]
    fate: Option<usize>,
}

/// The event and the watch that `OBJECT:NAME` means: the first draw that has it, of the screen's
/// and then of the render textures'.
fn watch_named(frame: &Frame, text: &str) -> Result<(usize, usize), Usage> {
    let watches = |event: usize| {
        let event = &frame.events[event];
        let draw = event.draw()?;
        let name = match draw.subject {
            Subject::Object(object) => &frame.scene.objects[object].name,
            Subject::Effect(effect) => &frame.scene.effects[effect].name,
            _ => return None,
        };
        Some((name, &draw.program.watches))
    };
    let mut known = Vec::new();
    let pictures = frame.targets().into_iter().filter(|target| target.is_camera_color());
    for event in pictures.flat_map(|target| frame.replay(target).events) {
        let Some((object, watches)) = watches(event) else { continue };
        let names: Vec<_> =
            watches.iter().map(|watch| format!("{object}:{}", watch.name)).collect();
        if let Some(watch) = names.iter().rposition(|name| name == text) {
            return Ok((event, watch));
        }
        known.extend(names);
    }
    known.sort();
    known.dedup();
    Err(Usage::UnknownValue { text: text.into(), known: known.join(", ") })
}

pub fn run(input: &Input, output: &Path, shown: &Shown, stats: bool, lang: Lang) -> Outcome {
    let reads = Reads::default();
    let frame = input.build_noting(&reads, lang)?;
    if let Some(input) = reads.find(output) {
        return Err(Failure::BadInput(Text::new(Usage::OutputIsInput {
            path: display(output),
            input,
        })));
    }
    let picture = picture(&frame, &shown.buffer)?;
    let watch = shown.value.as_ref().map(|text| watch_named(&frame, text)).transpose();
    let watch = watch.map_err(|usage| Failure::BadUsage(Text::new(usage)))?;
    let gpu = Gpu::headless()?;
    let rendered = gpu.captured(|| gpu.render(frame))?;
    let surface = match (watch, shown.fate) {
        (Some((event, watch)), _) => rendered.value_picture(event, watch),
        (None, Some(event)) => {
            let not_a_draw = || Failure::BadUsage(Text::new(Usage::NotADraw { event }));
            Some(rendered.fate_picture(event).ok_or_else(not_a_draw)?)
        }
        (None, None) => None,
    };
    let (size, pixels) = match surface {
        Some(surface) => gpu.wait_for(rendered.pixels_of(&surface))?,
        None => gpu.wait_for(rendered.pixels(picture))?,
    };
    let mut png = Vec::new();
    PngEncoder::new(&mut png)
        .write_image(&pixels, size.x, size.y, image::ExtendedColorType::Rgba8)
        .map_err(|error| cannot_write(display(output), error))?;
    write_file(output, &png)?;
    if stats {
        let fragments = gpu.wait_for(rendered.fragments_shaded())?.to_string();
        let draws = Counted { count: rendered.frame.draws().count() as u64, noun: Noun::Draw };
        print(&Label::Statistics { draws, fragments }.word(lang));
    }
    Ok(())
}
