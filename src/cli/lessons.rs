//! `whypixel lessons`.

use std::path::Path;

use serde::Serialize;

use super::{Failure, Outcome, diagnostics, display, print, print_json, succeed_if};
use crate::base;
use crate::base::diagnostic::Diagnostic;
use crate::base::files::Files;
use crate::base::text::common::FileProblem;
use crate::base::text::untrusted::one_line;
use crate::base::text::{Lang, Text, Wording};
use crate::cli::text::{Label, Usage};
use crate::course::lesson::{self, Checkup, Counts, Course, Lesson};
use crate::course::packed::{self, Packed};
use crate::course::{disk, observe};
use crate::diagnosis::report;
use crate::frame::engine::Engine;
use crate::gpu::Gpu;

#[derive(Serialize)]
struct Report {
    lessons: Vec<Row>,
    diagnostics: Vec<report::DiagnosticRow>,
}

#[derive(Serialize)]
struct Row {
    id: String,
    title: String,
    languages: Vec<Lang>,
    #[serde(flatten)]
    counts: Counts,
    /// Only after `--check`.
    #[serde(skip_serializing_if = "Option::is_none")]
    ok: Option<bool>,
    /// How many sets of files its challenges were attacked with. Only after `--check`.
    #[serde(skip_serializing_if = "Option::is_none")]
    attacks: Option<usize>,
}

pub fn open_packed(path: &Path) -> Outcome<Packed> {
    let unread = |error| Text::new(FileProblem::new(&base::disk::path(path), error));
    let bytes = base::disk::read_at(path).map_err(unread).map_err(Failure::BadInput)?;
    let refusal = |why| Text::new(Usage::BadCourse { path: display(path), why });
    packed::open(&bytes).map_err(refusal).map_err(Failure::BadInput)
}

/// The lessons in a folder or a packed course, or else our own. What is wrong with them has been printed.
pub fn load(dir: Option<&Path>, lang: Lang) -> Outcome<(Course, Files, Vec<Diagnostic>)> {
    let (course, files, found) = match dir {
        Some(file) if file.is_file() && !base::disk::path(file).is_text() => {
            let Packed { course, files, diagnostics, .. } = open_packed(file)?;
            (course, files, diagnostics)
        }
        Some(dir) if disk::lesson_folders(dir).is_empty() => {
            return Err(Failure::BadInput(Text::new(Usage::NoLessons { path: display(dir) })));
        }
        Some(dir) => disk::course(dir),
        None => {
            let files = lesson::built_in();
            let (course, found) = Course::load(&files, &lesson::built_in_folders());
            (course, files, found)
        }
    };
    diagnostics::print(&found, lang);
    Ok((course, files, found))
}

pub fn run(
    dir: Option<&Path>,
    check: bool,
    most_attacks: usize,
    json: bool,
    lang: Lang,
) -> Outcome {
    let (course, files, mut found) = load(dir, lang)?;
    let gpu = check.then(Gpu::headless).transpose()?;

    let mut lessons = Vec::new();
    for lesson in &course.lessons {
        let checkup = gpu.as_ref().map(|gpu| verify(lesson, &files, most_attacks, gpu));
        let (faults, attacks) = checkup.map(|checkup| (checkup.faults, checkup.attacks)).unzip();
        let title = lesson.prose(lang).title.clone();
        let counts = lesson.counts();
        let of_loading =
            found.iter().filter(|fault| fault.span.source.path.sibling(".").name() == lesson.id);
        let ok = faults
            .as_ref()
            .map(|faults| !faults.iter().chain(of_loading).any(Diagnostic::is_error));
        diagnostics::print(faults.as_deref().unwrap_or_default(), lang);
        found.extend(faults.into_iter().flatten());
        if !json {
            let Counts { steps, claims, questions, challenges } = counts;
            let counts = Label::LessonCounts { steps, claims, questions, challenges }.word(lang);
            let verdict = ok.map(|ok| if ok { Label::Sound } else { Label::Failed }).word(lang);
            let [id, title] = [&lesson.id, &title].map(|text| one_line(text, usize::MAX));
            print(format!("{id:<15} {title} ({counts})  {verdict}").trim_end());
        }
        lessons.push(Row {
            id: lesson.id.clone(),
            title,
            languages: lesson.languages(),
            counts,
            ok,
            attacks,
        });
    }
    if json {
        print_json(&Report { lessons, diagnostics: report::diagnostics(&found, lang) });
    }
    succeed_if(!found.iter().any(Diagnostic::is_error))
}

fn verify(lesson: &Lesson, files: &Files, most_attacks: usize, gpu: &Gpu) -> Checkup {
    let mut checkup = observe::check(lesson, files, most_attacks, gpu);
    checkup.faults.extend(unknown_views(lesson, files));
    checkup
}

/// The buffers that the lesson names, and none of its steps has.
pub fn unknown_views(lesson: &Lesson, fresh: &Files) -> Vec<Diagnostic> {
    let mut engine = Engine::default();
    let frames: Vec<_> = lesson
        .steps
        .iter()
        .filter_map(|step| {
            engine
                .build(&step.open(fresh).ok()?, &step.scene.value, crate::frame::DEFAULT_SIZE)
                .frame
        })
        .collect();
    let unknown = lesson.views().into_iter().filter_map(|view| {
        let problems: Option<Vec<_>> =
            frames.iter().map(|frame| frame.picture_named(&view.name.value).err()).collect();
        Some(Diagnostic::error(problems?.pop()?, view.name.span.clone()))
    });
    unknown.collect()
}
