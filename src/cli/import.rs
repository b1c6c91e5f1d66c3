//! `whypixel import`.

use std::path::{Path, PathBuf};

use serde::Serialize;

use super::output::write_file;
use super::project::{self, Opened};
use super::{Failure, Outcome, cannot_write, display, print, print_json};
use crate::base::text::{Lang, Text, Wording};
use crate::cli::text::Import;
use crate::scene::import_record::{Missing, NoteKind};
use crate::unity::{self, Conversion, RECORD_FILE, SCENE_FILE};

#[derive(Serialize)]
struct Report<'a> {
    source: &'a str,
    objects: usize,
    notes: Vec<NoteRow<'a>>,
    missing: &'a [Missing],
    files: Vec<&'a str>,
    scenes: &'a [String],
}

#[derive(Serialize)]
struct NoteRow<'a> {
    kind: NoteKind,
    object: &'a str,
    message: &'a str,
}

pub fn run(path: &Path, scene: Option<&str>, output: &Path, json: bool, lang: Lang) -> Outcome {
    let Opened { conversion, scenes } = project::open(path, scene, lang)?;
    let Conversion { files, record, objects, .. } = &conversion;
    refuse_harm(&conversion, path, output).map_err(|why| Failure::BadInput(Text::new(why)))?;
    for (name, bytes) in files.in_memory() {
        let path = output.join(name.as_str());
        let folder = path.parent().unwrap_or(output);
        std::fs::create_dir_all(folder).map_err(|error| cannot_write(display(folder), error))?;
        write_file(&path, bytes)?;
    }
    if json {
        let notes = record.notes.iter().map(|note| NoteRow {
            kind: note.kind,
            object: &note.object,
            message: note.message.get(lang),
        });
        print_json(&Report {
            source: &record.source,
            objects: *objects,
            notes: notes.collect(),
            missing: &record.missing,
            files: files.in_memory().map(|(path, _)| path.as_str()).collect(),
            scenes: &scenes,
        });
    } else {
        record.notes.iter().for_each(|note| print(&project::worded(note, lang)));
        let path = display(&output.join(SCENE_FILE));
        print(&Import::Done { path, objects: *objects, notes: record.notes.len() }.word(lang));
    }
    Ok(())
}

/// Nothing is written if any file would land in the project, or on a scene that no import wrote.
fn refuse_harm(conversion: &Conversion, input: &Path, output: &Path) -> Result<(), Import> {
    let input = unity::absolute(input);
    let own_folders = unity::project_root(&input).into_iter().flat_map(unity::own_folders);
    // An archive's paths are not the disk's.
    let read = conversion
        .read
        .iter()
        .map(|path| PathBuf::from(path.as_str()))
        .filter(|it| it.is_absolute());
    let kept: Vec<_> = own_folders
        .chain(read)
        .chain(input.is_file().then(|| input.clone()))
        .map(|it| resolved(&it))
        .collect();
    for (name, _) in conversion.files.in_memory() {
        let path = output.join(name.as_str());
        let real = resolved(&path);
        if kept.iter().any(|kept| real.starts_with(kept)) {
            return Err(Import::IntoProject { path: display(&path) });
        }
    }
    let scene = output.join(SCENE_FILE);
    match scene.exists() && !output.join(RECORD_FILE).exists() {
        true => Err(Import::OverScene { path: display(&scene) }),
        false => Ok(()),
    }
}

/// Where a path leads once its links are followed, though its last parts may not exist yet.
fn resolved(path: &Path) -> PathBuf {
    let path = std::path::absolute(path).unwrap_or(path.into());
    let real = |there: &Path| Some(there.canonicalize().ok()?.join(path.strip_prefix(there).ok()?));
    unity::absolute(&path.ancestors().find_map(real).unwrap_or(path.clone()))
}
