//! `whypixel check`.

mod folder;
mod sarif;

use std::path::{Path, PathBuf};

use serde::Serialize;

use super::{Failure, Outcome, diagnostics, display, print, print_json, project, succeed_if};
use crate::base::diagnostic::{Diagnostic, Span};
use crate::base::disk;
use crate::base::files::{FilePath, Files, Source};
use crate::base::text::{Lang, Text, Wording};
use crate::cli::text::{Checked, Label, NotImported};
use crate::diagnosis::report;
use crate::frame::engine::Engine;
use crate::unity::SCENE_FILE;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Lines,
    Json,
    Sarif,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
enum Status {
    Ok,
    /// Its only errors are what whypixel lacks, so Unity may well compile it.
    Unsupported,
    Broken,
}

struct File {
    path: String,
    status: Status,
    diagnostics: Vec<Diagnostic>,
}

#[derive(Serialize)]
struct Report<'a> {
    files: Vec<FileRow<'a>>,
}

#[derive(Serialize)]
struct FileRow<'a> {
    path: &'a str,
    ok: bool,
    status: Status,
    diagnostics: Vec<report::DiagnosticRow>,
}

impl File {
    fn new(path: String, diagnostics: Vec<Diagnostic>) -> Self {
        let errors: Vec<_> = diagnostics.iter().filter(|it| it.is_error()).collect();
        let status = match errors[..] {
            [] => Status::Ok,
            _ if errors.iter().all(|error| error.code.is_ours()) => Status::Unsupported,
            _ => Status::Broken,
        };
        Self { path, status, diagnostics }
    }

    fn verdict(&self, lang: Lang) -> String {
        let word = match self.status {
            Status::Ok => Text::new(Label::Sound),
            Status::Unsupported => Text::new(Checked::Unsupported),
            Status::Broken => Text::new(Label::Failed),
        };
        format!("{}: {}", self.path, word.word(lang))
    }

    fn print(&self, format: Format, lang: Lang) {
        diagnostics::print(&self.diagnostics, lang);
        if format == Format::Lines {
            print(&self.verdict(lang));
        }
    }
}

/// A file that is named must compile. In a folder, an unsupported shader is no failure.
pub fn run(paths: &[PathBuf], format: Format, lang: Lang) -> Outcome {
    let mut engine = Engine::default();
    let on_disk = disk::files();
    let mut checked = Vec::new();
    let mut passes = true;
    for path in paths {
        if path.is_dir() {
            let found = folder::check(path, format, lang)?;
            passes &= found.iter().all(|file| file.status != Status::Broken);
            checked.extend(found);
        } else {
            let file = check_file(path, &mut engine, &on_disk, lang)?;
            file.print(format, lang);
            passes &= file.status == Status::Ok;
            checked.push(file);
        }
    }
    match format {
        Format::Lines => {}
        Format::Json => {
            print_json(&Report { files: checked.iter().map(|file| row(file, lang)).collect() })
        }
        Format::Sarif => print_json(&sarif::log(&checked, lang)),
    }
    succeed_if(passes)
}

fn check_file(path: &Path, engine: &mut Engine, on_disk: &Files, lang: Lang) -> Outcome<File> {
    if !project::takes(path) {
        return Ok(File::new(display(path), engine.check(on_disk, &disk::path(path))));
    }
    let conversion = match project::open(path, None, lang) {
        Ok(opened) => opened.conversion,
        Err(Failure::BadInput(cause)) => {
            let path = disk::path(path);
            let span = Span::whole(&Source::new(path.clone(), ""));
            let error = Diagnostic::error(NotImported::Because { cause }, span);
            return Ok(File::new(path.to_string(), vec![error]));
        }
        Err(other) => return Err(other),
    };
    project::warn(&conversion.record, lang);
    let found = engine.check(&conversion.files, &FilePath::new(SCENE_FILE));
    Ok(File::new(display(path), found))
}

fn row(file: &File, lang: Lang) -> FileRow<'_> {
    FileRow {
        path: &file.path,
        ok: file.status == Status::Ok,
        status: file.status,
        diagnostics: report::diagnostics(&file.diagnostics, lang),
    }
}
