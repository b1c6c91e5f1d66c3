//! `whypixel pack`.

mod folder;
mod gather;

use std::path::Path;

use folder::Folder;
use gather::{Gathered, gather};

use super::{Failure, Outcome, complain, diagnostics, display, lessons, output, print};
use crate::base::diagnostic::{Code, Diagnostic};
use crate::base::disk::{self, Reads};
use crate::base::files::Files;
use crate::base::text::common::{Counted, Noun};
use crate::base::text::{Lang, Text, Wording};
use crate::cli::text::{Label, Packing};
use crate::course::lesson::{Course, Lesson, check_finished_shaders, check_undrawn};
use crate::course::packed::{self, Contents, Packed};

pub fn run(dir: &Path, output: &Path, lang: Lang) -> Outcome {
    let folder = Folder::open(dir, lang)?;
    let mut gathered = gather(&folder);
    refuse_errors(&folder, &gathered, lang)?;
    let earlier = disk::read_at(output).ok();
    refuse_to_overwrite(&folder, &gathered.contents, output, earlier.as_deref())?;
    let kept = earlier.and_then(|bytes| keep_id(&mut gathered, &packed::open(&bytes).ok()?));

    let count = gathered.contents.len();
    let (bytes, packed) = zipped(gathered, dir)?;
    // What is checked is the pack itself, so a file that it lacks cannot go unnoticed.
    report(&folder, faults(&packed.course, &packed.files), lang)?;
    output::write_file(output, &bytes)?;

    let done = Packing::Done {
        path: display(output),
        title: packed.identity.title,
        lessons: packed.course.lessons.len(),
        files: Counted { count: count as u64, noun: Noun::File },
        kilobytes: bytes.len().div_ceil(1000),
    };
    print(&done.word(lang));
    kept.into_iter().for_each(|id| print(&Packing::KeptId { id }.word(lang)));
    print(&Packing::CheckIt { path: display(output) }.word(lang));
    Ok(())
}

/// A folder as a student would get it, with nothing behind its files.
pub fn in_memory(dir: &Path, lang: Lang) -> Outcome<Packed> {
    let folder = Folder::open(dir, lang)?;
    let gathered = gather(&folder);
    refuse_errors(&folder, &gathered, lang)?;
    zipped(gathered, dir).map(|(_, packed)| packed)
}

fn zipped(gathered: Gathered, dir: &Path) -> Outcome<(Vec<u8>, Packed)> {
    let identity = gathered.declared.completed_by(&gathered.course);
    let refuse = |why| Failure::BadInput(Text::new(Packing::Unfit { path: display(dir), why }));
    let bytes = packed::write(&identity, &gathered.contents).map_err(refuse)?;
    let packed = packed::open(&bytes).map_err(refuse)?;
    Ok((bytes, packed))
}

/// Errors in the lessons' own files, files that may not be packed, and links that would lead nowhere.
fn refuse_errors(folder: &Folder, gathered: &Gathered, lang: Lang) -> Outcome {
    let Gathered { course, files, contents, diagnostics, .. } = gathered;
    let mut found = diagnostics.clone();
    if !folder.refused().is_empty() {
        // The check knows the lines that name them.
        found.extend(faults(course, files));
    } else if !found.iter().any(Diagnostic::is_error) {
        let (_, alone) = Course::load(&packed::files_of(contents.clone()), &folder.lessons);
        let dangling = alone.into_iter().filter(|fault| fault.code == Code::UnknownName);
        found.extend(dangling.map(|fault| fault.with_help(Packing::OwnLinksOnly)));
    }
    let reported = report(folder, found, lang);
    for (path, why) in folder.refused() {
        let refusal = Packing::Refused { path: folder.as_shown(&path), why };
        complain(&format!("{}: {}\n", Label::Error.word(lang), refusal.word(lang)));
    }
    super::succeed_if(folder.refused().is_empty()).and(reported)
}

/// All that `whypixel lessons --check` finds without drawing.
fn faults(course: &Course, files: &Files) -> Vec<Diagnostic> {
    let of_lesson = |lesson| {
        let undrawn = check_undrawn(lesson, files);
        [undrawn, check_finished_shaders(lesson, files), lessons::unknown_views(lesson, files)]
    };
    course.iter().flat_map(of_lesson).flatten().collect()
}

fn report(folder: &Folder, found: Vec<Diagnostic>, lang: Lang) -> Outcome {
    let found: Vec<_> = found.into_iter().map(|fault| folder.placed(fault)).collect();
    diagnostics::print(&found, lang);
    super::succeed_if(!found.iter().any(Diagnostic::is_error))
}

/// Among the lessons, only an earlier pack may be replaced.
fn refuse_to_overwrite(
    folder: &Folder,
    contents: &Contents,
    output: &Path,
    earlier: Option<&[u8]>,
) -> Outcome {
    let inputs = Reads::default();
    contents.keys().for_each(|path| inputs.note(&disk::path(&folder.on_disk(path))));
    let is_other_file = earlier.is_some_and(|bytes| !packed::holds_course(bytes));
    if inputs.find(output).is_some() || is_other_file && folder.holds(output) {
        return Err(Failure::BadInput(Text::new(Packing::OverInput { path: display(output) })));
    }
    Ok(())
}

/// A new first lesson, or a new title for it, would change an id that is not declared, and a class
/// would lose sight of its progress. So a pack that replaces one of the same course keeps its id.
/// Gives that id, if it is not what the folder alone would give.
fn keep_id(gathered: &mut Gathered, earlier: &Packed) -> Option<String> {
    let Gathered { course, declared, .. } = gathered;
    let is_still_there = |old: &Lesson| {
        let has_steps =
            |new: &Lesson| old.steps.iter().all(|it| new.step_index(&it.id.value).is_some());
        course.lesson(&old.id).is_some_and(has_steps)
    };
    let id = &earlier.identity.id;
    let is_kept = declared.id.is_none()
        && earlier.course.iter().all(is_still_there)
        && declared.clone().completed_by(course).id != *id;
    is_kept.then(|| declared.id.insert(id.clone()).clone())
}
