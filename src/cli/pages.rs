//! `whypixel pages`.

use std::path::Path;

use glam::Vec2;
use image::buffer::ConvertBuffer;
use image::codecs::jpeg::JpegEncoder;
use image::{Rgb, RgbImage, RgbaImage};

use super::{Failure, Outcome, diagnostics, display, lessons, picture};
use crate::base::diagnostic::Diagnostic;
use crate::base::files::Files;
use crate::base::text::Lang;
use crate::course::lesson::{Lesson, Step};
use crate::course::observe;
use crate::course::pages::{self, PICTURE_SIZE};
use crate::course::place::StepPlace;
use crate::frame::engine::Engine;
use crate::frame::{Picture, Target};
use crate::gpu::Gpu;

const JPEG_QUALITY: u8 = 65;

pub fn run(folder: &Path, lang: Lang) -> Outcome {
    let (course, fresh, _) = lessons::load(None, lang)?;
    for (path, text) in pages::pages(&course, &fresh).map_err(|error| report(error, lang))? {
        write(&folder.join(path), text.as_bytes())?;
    }
    for figure in course.iter().flat_map(Lesson::figures) {
        write(&folder.join(pages::figure_path(figure)), &figure.bytes)?;
    }
    let gpu = Gpu::headless()?;
    let mut engine = Engine::default();
    for place in StepPlace::all(&course) {
        let step = &course.lessons[place.lesson].steps[place.step];
        let mut jpeg = Vec::new();
        JpegEncoder::new_with_quality(&mut jpeg, JPEG_QUALITY)
            .encode_image(&draw(&gpu, &mut engine, step, &fresh, lang)?)
            .expect("a small picture can be encoded into memory");
        write(&folder.join(pages::picture_path(&course, place)), &jpeg)?;
    }
    Ok(())
}

fn report(error: Diagnostic, lang: Lang) -> Failure {
    diagnostics::print(&[error], lang);
    Failure::Reported
}

fn write(path: &Path, bytes: &[u8]) -> Outcome {
    let made = path.parent().map_or(Ok(()), std::fs::create_dir_all);
    made.map_err(|error| super::cannot_write(display(path), error))?;
    super::output::write_file(path, bytes)
}

/// The step as it opens, drawn at twice the size and averaged down, with a ring round its pin.
fn draw(
    gpu: &Gpu,
    engine: &mut Engine,
    step: &Step,
    fresh: &Files,
    lang: Lang,
) -> Outcome<RgbImage> {
    let files = step.open(fresh).map_err(|error| report(error, lang))?;
    let built = engine.build_adjusted(&files, &step.scene.value, PICTURE_SIZE * 2, |scene| {
        scene.look_through_named(step.camera_name())
    });
    let frame = built.into_result().map_err(Failure::BadInput)?;
    let shown =
        step.view.as_ref().map_or(Ok(Picture::COLOR), |view| picture(&frame, &view.name.value))?;
    let pin = observe::pixel_of(&frame, shown.target(), &step.pin)
        .filter(|_| !matches!(shown.target(), Target::ShadowMap(..)))
        .map(|pin| pin.uv(frame.size_of(shown.target())));
    let rendered = gpu.render(frame)?;
    let (size, pixels) =
        gpu.wait_for(rendered.pixels_of(&rendered.picture(shown, PICTURE_SIZE)))?;
    let mut image: RgbImage =
        RgbaImage::from_raw(size.x, size.y, pixels).expect("four bytes a pixel").convert();
    if let Some(pin) = pin {
        ring(&mut image, Vec2::new(pin.x, 1.0 - pin.y) * size.as_vec2() - 0.5);
    }
    Ok(image)
}

/// White with a dark edge, so that it shows on anything.
fn ring(image: &mut RgbImage, centre: Vec2) {
    const RADIUS: f32 = 7.0;
    for (x, y, Rgb(color)) in image.enumerate_pixels_mut() {
        let off = (Vec2::new(x as f32, y as f32).distance(centre) - RADIUS).abs();
        for (half_width, ink) in [(2.5, 20.0), (1.5, 255.0)] {
            let cover = f32::clamp(half_width - off, 0.0, 1.0);
            *color = color.map(|channel| (f32::from(channel) * (1.0 - cover) + ink * cover) as u8);
        }
    }
}
