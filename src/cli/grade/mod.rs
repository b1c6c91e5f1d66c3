//! `whypixel grade`.

mod examiner;
mod marks;
mod sheet;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::Args;
use examiner::Examiner;
use marks::{Marks, challenge_names, line};
use serde::Serialize;
use walkdir::{DirEntry, WalkDir};

use super::{Outcome, diagnostics, display, lessons, pack, print, print_json, succeed_if};
use crate::base::diagnostic::Diagnostic;
use crate::base::disk;
use crate::base::text::common::FileProblem;
use crate::base::text::{Lang, Text};
use crate::cli::text::Grading;
use crate::course::identity::Identity;
use crate::course::packed::Packed;
use crate::work::store::HandIn;

#[derive(Args)]
pub struct Options {
    /// The packed course that was handed out, or its folder
    course: PathBuf,
    /// Students' files, or folders of them
    #[arg(required = true, value_name = "HAND-IN")]
    hand_ins: Vec<PathBuf>,
    /// Print CSV for a spreadsheet
    #[arg(long)]
    csv: bool,
    #[arg(long, conflicts_with = "csv")]
    json: bool,
    /// Give up on one student's challenge after so long
    #[arg(long, value_name = "SECONDS", default_value_t = 120, value_parser = clap::value_parser!(u32).range(1..))]
    time_limit: u32,
}

#[derive(Serialize)]
struct Report<'a> {
    course: &'a Identity,
    hand_ins: &'a [Marks],
}

pub fn run(options: Options, lang: Lang) -> Outcome {
    let packed = open_course(&options.course, lang)?;
    let time_limit = Duration::from_secs(options.time_limit.into());
    let mut examiner = Examiner::new(packed.files.clone(), time_limit)?;
    let paths = options.hand_ins.iter().flat_map(|path| files_at(path, &options.course));
    let mut class = Vec::new();
    for path in paths {
        let marks = match read(&path) {
            Ok(hand_in) => marks::mark(&hand_in, &packed, &mut examiner, lang),
            Err(cause) => Marks { error: Some(line(&cause, lang)), ..Marks::default() },
        };
        class.push(Marks { file: line(&display(&path), lang), ..marks });
    }
    note_namesakes(&mut class, lang);

    if options.json {
        print_json(&Report { course: &packed.identity, hand_ins: &class });
    } else {
        let text = match options.csv {
            true => sheet::csv(&class, &challenge_names(&packed.course), lang),
            false => sheet::table(&class, lang),
        };
        print(text.strip_suffix('\n').unwrap_or(&text));
    }
    succeed_if(class.iter().all(Marks::is_complete))
}

/// A folder is packed first, so that no student's scene can name a file on the teacher's disk.
fn open_course(path: &Path, lang: Lang) -> Outcome<Packed> {
    if path.is_dir() {
        return pack::in_memory(path, lang);
    }
    let packed = lessons::open_packed(path)?;
    diagnostics::print(&packed.diagnostics, lang);
    // A lesson with an error is left out, which would leave its challenges out of the marks.
    succeed_if(!packed.diagnostics.iter().any(Diagnostic::is_error)).map(|()| packed)
}

/// The file itself, or those anywhere beneath a folder. Whatever a student's file has been renamed
/// to, it gets a row. So does a folder with none.
fn files_at(path: &Path, course: &Path) -> Vec<PathBuf> {
    let is_litter = |entry: &DirEntry| {
        let name = disk::path(Path::new(entry.file_name()));
        name.is_hidden()
            || name.has_extension("csv")
            || ["__MACOSX", "Thumbs.db", "desktop.ini"].contains(&name.as_str())
            || entry.path().canonicalize().ok() == course.canonicalize().ok()
    };
    let walk = WalkDir::new(path).sort_by_file_name().into_iter();
    let entries = walk.filter_entry(|entry| entry.depth() == 0 || !is_litter(entry));
    let found = entries.filter_map(|entry| match entry {
        Ok(entry) => (!(entry.file_type().is_dir() || entry.depth() == 0 && path.is_dir()))
            .then(|| entry.into_path()),
        Err(error) => error.path().map(Path::to_owned),
    });
    let found: Vec<_> = found.collect();
    if found.is_empty() { vec![path.into()] } else { found }
}

fn read(path: &Path) -> Result<HandIn, Text> {
    if path.is_dir() {
        return Err(Text::new(Grading::EmptyFolder));
    }
    let bytes = disk::read_at(path);
    let bytes = bytes.map_err(|error| Text::new(FileProblem::new(&disk::path(path), error)))?;
    HandIn::open(&bytes).map_err(Text::new)
}

/// They may be two students, or one who has handed in twice. Only the teacher can tell.
fn note_namesakes(class: &mut [Marks], lang: Lang) {
    let name = |marks: &Marks| marks.student.as_ref().map(|name| name.to_lowercase());
    let names: Vec<_> = class.iter().map(name).collect();
    for (marks, name) in class.iter_mut().zip(&names) {
        if name.is_some() && names.iter().filter(|other| *other == name).count() > 1 {
            marks.notes.push(line(&Grading::Namesake, lang));
        }
    }
}
