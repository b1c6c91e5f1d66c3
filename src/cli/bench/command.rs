//! `whypixel bench`.

use std::path::PathBuf;

use glam::UVec2;

use crate::base::disk;
use crate::base::text::{Lang, Text, Wording};
use crate::cli::bench::remedies::{self, SearchTimes};
use crate::cli::bench::text::BenchLine;
use crate::cli::bench::{Figures, Subject};
use crate::cli::{Failure, Outcome, display, parse_pixel, parse_size, print, print_json};
use crate::diagnosis::experiment::Wish;
use crate::frame::Pixel;
use crate::frame::engine::Engine;
use crate::gpu::Gpu;

#[derive(clap::Args)]
pub struct Options {
    /// Measure only this scene or shader
    file: Option<PathBuf>,
    /// The pixel of FILE to explain. By default, the middle one
    #[arg(long, requires = "file", value_parser = parse_pixel)]
    pixel: Option<Pixel>,
    /// Also time a search for this wish at that pixel, written as for explain
    #[arg(long, requires = "file", value_name = "WISH")]
    expect: Option<String>,
    /// Measure only the opening of a large Unity scene
    #[arg(long, conflicts_with = "file")]
    import: bool,
    /// Measure only the frames and histories of the course's steps whose LESSON/STEP begins so
    #[arg(long, conflicts_with_all = ["file", "import"], value_name = "PREFIX", num_args = 0..=1, default_missing_value = "")]
    steps: Option<String>,
    /// WIDTHxHEIGHT
    #[arg(long, default_value = "1920x1080", value_parser = parse_size)]
    size: UVec2,
    #[arg(long)]
    json: bool,
}

pub fn run(
    Options { file, pixel, expect, import, steps, size, json }: Options,
    lang: Lang,
) -> Outcome {
    let pixel = pixel.unwrap_or(Pixel { x: size.x / 2, y: size.y / 2 });
    crate::diagnosis::report::require_inside(pixel, size)?;
    let gpu = Gpu::headless()?;
    let figures = match file {
        Some(file) => {
            let subject = Subject {
                name: display(&file),
                files: disk::files(),
                scene: disk::path(&file),
                pixel,
            };
            of_file(&gpu, subject, expect.as_deref(), size)?
        }
        None if let Some(prefix) = steps => of_steps(&gpu, prefix, size)?,
        None if import => Figures::of_import(&gpu, size).map_err(Failure::BadInput)?,
        None => Figures::all(&gpu, size).map_err(Failure::BadInput)?,
    };
    if json {
        print_json(&figures);
    } else {
        lines(&figures).iter().for_each(|line| print(&line.word(lang)));
    }
    Ok(())
}

fn of_steps(gpu: &Gpu, prefix: String, size: UVec2) -> Outcome<Figures> {
    let subjects = super::of_steps(&prefix, size).map_err(Failure::BadInput)?;
    if subjects.is_empty() {
        return Err(Failure::BadInput(Text::new(BenchLine::NoSuchStep { prefix })));
    }
    Figures::of_frames(gpu, &subjects, size).map_err(Failure::BadInput)
}

fn of_file(gpu: &Gpu, subject: Subject, wish: Option<&str>, size: UVec2) -> Outcome<Figures> {
    let mut searches = Vec::new();
    if let Some(text) = wish {
        let built = Engine::default().build(&subject.files, &subject.scene, size);
        let frame = built.into_result().map_err(Failure::BadInput)?;
        let wish = Wish::parse(text, &frame.scene)?;
        searches.push(remedies::measure(gpu, &subject, wish, size).map_err(Failure::BadInput)?);
    }
    Ok(Figures {
        searches,
        ..Figures::of_frames(gpu, &[subject], size).map_err(Failure::BadInput)?
    })
}

fn lines(
    Figures { adapter, size: [width, height], frames, searches, compile, growth, import }: &Figures,
) -> Vec<BenchLine> {
    let number = |value: f64| format!("{value:.2}");
    let mut lines =
        vec![BenchLine::Adapter { name: adapter.clone(), width: *width, height: *height }];
    lines.extend(frames.iter().map(|frame| BenchLine::Frame {
        name: frame.name.clone(),
        draws: frame.draws,
        triangles: frame.triangles,
        frame: number(frame.frame_ms),
        fragments: frame.fragments,
        history: number(frame.history_ms),
    }));
    lines.extend(searches.iter().map(|search| {
        let SearchTimes { draws, tried, .. } = *search;
        let name = search.name.clone();
        let all = number(search.search_ms);
        match search.first_remedy_ms.map(number) {
            Some(first) => BenchLine::Search { name, draws, first, tried, all },
            None => BenchLine::FruitlessSearch { name, draws, tried, all },
        }
    }));
    lines.extend(compile.iter().map(|times| BenchLine::Compile {
        passes: times.passes,
        cold: number(times.cold_ms),
        state: number(times.state_edit_ms),
        program: number(times.program_edit_ms),
    }));
    lines.extend(growth.iter().map(|growth| BenchLine::Growth {
        of: growth.of.to_string(),
        from: growth.count[0],
        to: growth.count[1],
        time: number(growth.ms[1] / growth.ms[0]),
        memory: number(growth.peak_heap_bytes[1] as f64 / growth.peak_heap_bytes[0] as f64),
    }));
    lines.extend(import.iter().map(|times| {
        let (objects, materials) = (times.objects, times.materials);
        let [convert, open] = [times.convert_ms, times.open_ms].map(number);
        match times.instances {
            true => BenchLine::ImportInstances { objects, materials, convert, open },
            false => BenchLine::Import { objects, materials, convert, open },
        }
    }));
    lines
}
