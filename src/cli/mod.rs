//! The command line. Results go to standard output, and diagnostics to standard error.

#[cfg(not(target_arch = "wasm32"))]
pub mod bench;
mod check;
#[cfg(windows)]
pub mod console;
mod diagnose;
mod diagnostics;
mod expand;
mod expect;
mod explain;
mod finding;
mod frame;
mod grade;
mod import;
mod lessons;
mod output;
mod pack;
mod pages;
mod project;
mod render;
pub mod text;
mod verdict;

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::rc::Rc;

use clap::{Args, Parser, Subcommand};
use glam::UVec2;
use output::{complain, print, print_json};
use unity::SCENE_FILE;

use crate::base::disk::{self, Reads};
use crate::base::files::FilePath;
use crate::base::text::common::FileProblem;
use crate::base::text::{Lang, Text, Wording};
use crate::cli::text::{Label, Usage};
use crate::diagnosis::report;
use crate::diagnosis::text::experiment::BadWish;
use crate::diagnosis::text::report::BadRequest;
use crate::frame::engine::Engine;
use crate::frame::{Frame, Picture, Pixel};
use crate::gpu::text::GpuError;
use crate::scene::Scene;
use crate::unity;
use crate::work::document::Document;
use crate::work::opening::Opening;
use crate::work::store::{self, WhypixelFile, link};
use crate::work::text::saving::Share;

const BAD_USAGE: u8 = 2;

/// Why is this pixel this colour? A course and pixel debugger for Unity's render state.
#[derive(Parser)]
#[command(version)]
pub struct Arguments {
    /// A scene, a shader, a Unity project or one of its files, a zip, a lesson folder, a share link or a .whypixel file to open in the app; by default, the course
    pub open: Option<PathBuf>,
    /// The language: en or zh. By default, the system's
    #[arg(long, global = true)]
    lang: Option<Lang>,
    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(Subcommand)]
pub enum Command {
    /// Compile shaders, scenes, or every shader in a folder down to validated WGSL. Needs no GPU
    Check {
        #[arg(required = true)]
        files: Vec<PathBuf>,
        #[arg(long)]
        json: bool,
        /// Print SARIF 2.1.0, which code scanning in CI reads
        #[arg(long, conflicts_with = "json")]
        sarif: bool,
    },
    /// Print the ordinary passes that a surface shader stands for. Needs no GPU
    Expand { file: PathBuf },
    /// Draw without a window
    Render {
        #[command(flatten)]
        input: Input,
        /// The PNG file to write
        #[arg(short, long)]
        output: PathBuf,
        #[command(flatten)]
        shown: render::Shown,
        /// Print how many draws and shaded fragments the frame took
        #[arg(long)]
        stats: bool,
    },
    /// Tell a pixel's history
    Explain {
        #[command(flatten)]
        input: Input,
        /// X,Y; 0,0 is the top left
        #[arg(long, value_parser = parse_pixel, allow_hyphen_values = true)]
        pixel: Pixel,
        /// The buffer that the pixel is in, as for render
        #[arg(long, default_value = "color")]
        buffer: String,
        /// Find edits that make the pixel so: an object's NAME, not:NAME, lit, shadowed or #RRGGBB
        #[arg(long, value_name = "WISH")]
        expect: Option<String>,
        #[command(flatten)]
        details: explain::Details,
        #[arg(long)]
        json: bool,
        /// Print the files as the first proved fix would rewrite them. Nothing is written to disk
        #[arg(long, conflicts_with = "json")]
        fix: bool,
    },
    /// Look over the whole picture, and list what is wrong in it, the largest first
    Diagnose {
        #[command(flatten)]
        input: Input,
        #[arg(long)]
        json: bool,
    },
    /// List the frame's events in order, with reasons. Needs no GPU
    Frame {
        #[command(flatten)]
        input: Input,
        #[arg(long)]
        json: bool,
    },
    /// Turn a Unity scene, prefab, material or Shader Graph into a scene of whypixel's own. Needs no GPU
    Import {
        /// One such file, a project's folder, a zip or a .unitypackage
        path: PathBuf,
        /// Which scene of a folder or an archive; by default, the first in the build
        #[arg(long, value_name = "NAME")]
        scene: Option<String>,
        /// The folder to write scene.toml and its files to
        #[arg(short, long, value_name = "DIR")]
        output: PathBuf,
        #[arg(long)]
        json: bool,
    },
    /// List the course, or the lessons in a folder or a packed course
    Lessons {
        dir: Option<PathBuf>,
        /// Verify every claim on the GPU
        #[arg(long)]
        check: bool,
        /// Attack each challenge in at most N ways, for a quicker check
        #[arg(long, value_name = "N", requires = "check")]
        attacks: Option<usize>,
        #[arg(long)]
        json: bool,
    },
    /// Make one file of a folder of lessons, to hand out to a class. Needs no GPU
    Pack {
        /// A folder of lessons, or one lesson's folder
        dir: PathBuf,
        /// The zip to write
        #[arg(short, long, value_name = "COURSE.zip")]
        output: PathBuf,
    },
    /// Mark students' hand-ins, by drawing their challenges again
    Grade(grade::Options),
    /// Measure speed and memory on this machine's adapter
    Bench(bench::command::Options),
    /// Write the course as plain HTML pages with pictures, for the web site
    Pages { dir: PathBuf },
}

#[derive(Args)]
pub struct Input {
    /// A scene (.toml), a shader to show on the default stage, or what `import` takes
    file: PathBuf,
    /// Which scene of a Unity project's folder or archive; by default, the first in the build
    #[arg(long, value_name = "NAME")]
    scene: Option<String>,
    /// WIDTHxHEIGHT
    #[arg(long, default_value = "640x480", value_parser = parse_size)]
    size: UVec2,
    /// Look through this camera: it alone draws to the screen
    #[arg(long, value_name = "NAME")]
    camera: Option<String>,
}

fn parse_size(text: &str) -> Result<UVec2, String> {
    report::parse_size(text).map_err(|usage| usage.word(Lang::En))
}

fn parse_pixel(text: &str) -> Result<Pixel, String> {
    let pixel = text
        .split_once(',')
        .and_then(|(x, y)| Some(Pixel { x: x.trim().parse().ok()?, y: y.trim().parse().ok()? }));
    pixel.ok_or_else(|| Usage::BadPixel { text: text.into() }.word(Lang::En))
}

impl Arguments {
    /// Gives the exit status instead, once it has printed help, the version or a mistake in usage.
    pub fn read() -> Result<Self, ExitCode> {
        Self::try_parse().map_err(|answer| {
            let printed = answer.print();
            if answer.use_stderr() {
                return ExitCode::from(BAD_USAGE);
            }
            output::note(printed);
            exit_code(Ok(()), Lang::En)
        })
    }

    /// `chosen` is the one that the user last picked in the app.
    pub fn lang(&self, chosen: Option<Lang>) -> Lang {
        (self.lang.or(chosen))
            .unwrap_or_else(|| Lang::from_locale(&sys_locale::get_locale().unwrap_or_default()))
    }
}

pub enum Failure {
    /// Bad input or a failed check, which has been described already.
    Reported,
    BadInput(Text),
    BadUsage(Text),
}

impl From<GpuError> for Failure {
    fn from(error: GpuError) -> Self {
        Self::BadInput(Text::new(error))
    }
}

impl From<BadRequest> for Failure {
    fn from(request: BadRequest) -> Self {
        Self::BadUsage(Text::new(request))
    }
}

impl From<BadWish> for Failure {
    fn from(wish: BadWish) -> Self {
        Self::BadUsage(Text::new(wish))
    }
}

impl From<Usage> for Failure {
    fn from(usage: Usage) -> Self {
        Self::BadUsage(Text::new(usage))
    }
}

pub type Outcome<T = ()> = Result<T, Failure>;

pub fn run(command: Command, lang: Lang) -> Outcome {
    match command {
        Command::Bench(options) => bench::command::run(options, lang),
        Command::Check { files, json: true, .. } => check::run(&files, check::Format::Json, lang),
        Command::Check { files, sarif: true, .. } => check::run(&files, check::Format::Sarif, lang),
        Command::Check { files, .. } => check::run(&files, check::Format::Lines, lang),
        Command::Expand { file } => expand::run(&file, lang),
        Command::Render { input, output, shown, stats } => {
            render::run(&input, &output, &shown, stats, lang)
        }
        Command::Explain { input, pixel, buffer, expect, fix: true, .. } => {
            explain::fix(input.build(lang)?, pixel, &buffer, expect.as_deref(), lang)
        }
        Command::Explain { input, pixel, buffer, expect, details, json, .. } => {
            explain::run(input.build(lang)?, pixel, &buffer, expect.as_deref(), details, json, lang)
        }
        Command::Diagnose { input, json } => diagnose::run(input.build(lang)?, json, lang),
        Command::Frame { input, json } => {
            frame::run(&*input.build(lang)?, json, lang);
            Ok(())
        }
        Command::Import { path, scene, output, json } => {
            import::run(&path, scene.as_deref(), &output, json, lang)
        }
        Command::Lessons { dir, check, attacks, json } => {
            lessons::run(dir.as_deref(), check, attacks.unwrap_or(usize::MAX), json, lang)
        }
        Command::Pack { dir, output } => pack::run(&dir, &output, lang),
        Command::Grade(options) => grade::run(options, lang),
        Command::Pages { dir } => pages::run(&dir, lang),
    }
}

/// A file with errors in it opens all the same, since the app is the place to mend them.
pub fn opening(path: &Path, lang: Lang) -> Outcome<Opening> {
    let refuse = |why| Failure::BadInput(Text::new(why));
    if let Some(address) = link::find(&path.to_string_lossy()) {
        link::open(&address).map_err(|why| refuse(Share::BadLink { why }))?;
        return Ok(Opening::Link(address));
    }
    let whole = std::path::absolute(path).unwrap_or(path.into());
    if let Some(bytes) = packed_course(path) {
        lessons::open_packed(path)?;
        return Ok(Opening::Course(disk::path(path), bytes.into()));
    }
    if is_for_the_importer(path)? {
        return Ok(Opening::Project(whole));
    }
    if path.is_dir() {
        let (course, ..) = lessons::load(Some(path), lang)?;
        return succeed_if(!course.lessons.is_empty()).map(|()| Opening::Folder(whole));
    }
    let files = disk::files();
    let path = disk::path(path);
    if path.has_extension(store::EXTENSION) {
        let unread = |error| Failure::BadInput(Text::new(FileProblem::new(&path, error)));
        let bytes = files.bytes(&path).map_err(unread)?;
        WhypixelFile::open(&bytes).map_err(|why| {
            refuse(Share::BadFile { name: path.to_string(), why: Text::new(why) })
        })?;
        return Ok(Opening::WhypixelFile(path, bytes));
    }
    crate::frame::engine::scene_source(&files, &path)
        .map_err(|error| Failure::BadInput(error.message))?;
    Ok(Opening::File(Document::new(files, disk::path(&whole))))
}

/// A larger zip is not read here, since a Unity project may take gigabytes.
fn packed_course(path: &Path) -> Option<Vec<u8>> {
    use crate::course::packed::{LARGEST, holds_course};
    let may_be =
        disk::path(path).has_extension("zip") && path.metadata().ok()?.len() <= LARGEST as u64;
    may_be.then(|| std::fs::read(path).ok())?.filter(|bytes| holds_course(bytes))
}

/// Whether it is one of Unity's files, an archive, or a folder with no lessons and some such file.
fn is_for_the_importer(path: &Path) -> Outcome<bool> {
    let file = disk::path(path);
    if path.is_dir() {
        let has_choices = || unity::on_disk(path).map(|tree| !unity::choices(&tree).is_empty());
        let has_lessons = !crate::course::disk::lesson_folders(path).is_empty();
        return Ok(!has_lessons && has_choices().map_err(|why| Failure::BadInput(Text::new(why)))?);
    }
    // One that is not there is refused as any other file is.
    Ok(path.is_file() && (unity::is_unitys(&file) || unity::is_archive(&file)))
}

pub fn exit_code(outcome: Outcome, lang: Lang) -> ExitCode {
    let written = output::fault().map_or(Ok(()), |error| Err(cannot_write("stdout".into(), error)));
    let (code, message) = match written.and(outcome) {
        Ok(()) => (0, None),
        Err(Failure::Reported) => (1, None),
        Err(Failure::BadInput(message)) => (1, Some(message)),
        Err(Failure::BadUsage(message)) => (BAD_USAGE, Some(message)),
    };
    if let Some(message) = message {
        complain(&format!("{}: {}\n", Label::Error.word(lang), message.word(lang)));
    }
    ExitCode::from(code)
}

impl Input {
    fn build(&self, lang: Lang) -> Outcome<Rc<Frame>> {
        self.build_noting(&Reads::default(), lang)
    }

    fn build_noting(&self, reads: &Reads, lang: Lang) -> Outcome<Rc<Frame>> {
        let mut unknown = None;
        let look = |scene: &mut Scene| unknown = self.look_through(scene).err();
        let (files, path) = if project::takes(&self.file) {
            let conversion = project::open(&self.file, self.scene.as_deref(), lang)?.conversion;
            project::warn(&conversion.record, lang);
            conversion
                .read
                .iter()
                .chain([&disk::path(&self.file)])
                .for_each(|path| reads.note(path));
            (conversion.files, FilePath::new(SCENE_FILE))
        } else {
            (disk::files_noted_in(reads.clone()), disk::path(&self.file))
        };
        let built = Engine::default().build_adjusted(&files, &path, self.size, look);
        diagnostics::print(&built.diagnostics, lang);
        unknown.map_or(Ok(()), Err)?;
        // In Unity too, a shader that fails costs only its own objects.
        built.usable().ok_or(Failure::Reported)
    }

    fn look_through(&self, scene: &mut Scene) -> Result<(), Usage> {
        let Some(name) = &self.camera else { return Ok(()) };
        let camera = scene.camera_named(name).ok_or_else(|| {
            let known: Vec<_> = scene.cameras.iter().map(|camera| &*camera.name).collect();
            Usage::UnknownCamera { name: name.clone(), known: known.join(", ") }
        })?;
        scene.look_through(camera);
        Ok(())
    }
}

fn picture(frame: &Frame, name: &str) -> Outcome<Picture> {
    frame.picture_named(name).map_err(|problem| Failure::BadUsage(Text::new(problem)))
}

fn cannot_write(path: String, cause: impl std::fmt::Display) -> Failure {
    Failure::BadInput(Text::new(Usage::CannotWrite { path, cause: cause.to_string() }))
}

fn succeed_if(sound: bool) -> Outcome {
    if sound { Ok(()) } else { Err(Failure::Reported) }
}

fn display(path: &Path) -> String {
    path.display().to_string()
}
