//! Unity's files as the input of a command.

use std::path::Path;

use super::{Failure, Outcome, complain};
use crate::base::disk;
use crate::base::files::FilePath;
use crate::base::text::{Lang, Text, Wording};
use crate::cli::text::Import;
use crate::scene::import_record::{AssetKind, ImportRecord, Note, NoteKind};
use crate::unity::{self, Choice, Conversion};

/// A command that does something else lists this many notes.
const MOST_NOTES: usize = 20;
const MOST_SCENES_NAMED: usize = 20;

pub struct Opened {
    pub conversion: Conversion,
    /// The scenes of the folder or the archive that was given, by their paths from there.
    pub scenes: Vec<String>,
}

/// Whether a command's input is for the importer.
pub fn takes(path: &Path) -> bool {
    let named = disk::path(path);
    unity::is_unitys(&named) || unity::is_archive(&named) || path.is_dir()
}

/// `scene` chooses within a folder or an archive. Without it, the first of the choices is opened.
pub fn open(path: &Path, scene: Option<&str>, lang: Lang) -> Outcome<Opened> {
    let refuse = |why| Failure::BadInput(Text::new(why));
    let named = disk::path(path);
    if !takes(path) && path.exists() {
        return Err(Failure::BadInput(Text::new(Import::NotUnitys { path: named })));
    }
    let tree = unity::on_disk(path).map_err(refuse)?;
    let given = disk::path(&unity::absolute(path));
    let mut scenes = Vec::new();
    let file = if unity::is_unitys(&named) && !path.is_dir() {
        given
    } else {
        let folder = if path.is_dir() { format!("{given}/") } else { String::new() };
        let inside = |choice: Choice| {
            Some(Choice { path: choice.path.strip_prefix(&folder)?.into(), ..choice })
        };
        let choices: Vec<_> = unity::choices(&tree).into_iter().filter_map(inside).collect();
        let chosen = choose(&choices, scene, &named, lang)?;
        scenes.extend(
            choices.iter().filter(|it| it.kind == AssetKind::Scene).map(|it| it.path.clone()),
        );
        FilePath::new(&format!("{folder}{chosen}"))
    };
    Ok(Opened { conversion: unity::convert(&tree, &file).map_err(refuse)?, scenes })
}

/// `wanted` is a path's ending, with its extension or without.
fn choose<'a>(
    choices: &'a [Choice],
    wanted: Option<&str>,
    given: &FilePath,
    lang: Lang,
) -> Outcome<&'a str> {
    let first = choices.first().ok_or_else(|| {
        Failure::BadInput(Text::new(match unity::is_archive(given) {
            true => Import::NothingInArchive { path: given.clone() },
            false => Import::NothingInFolder { path: given.clone() },
        }))
    })?;
    let listed = |choices: &[&Choice]| {
        let paths = choices.iter().take(MOST_SCENES_NAMED).map(|it| it.path.as_str());
        paths
            .chain((choices.len() > MOST_SCENES_NAMED).then_some("…"))
            .collect::<Vec<_>>()
            .join(", ")
    };
    let alike: Vec<_> = choices.iter().filter(|choice| choice.kind == first.kind).collect();
    let Some(wanted) = wanted else {
        if let count @ 2.. = alike.len() {
            let chosen =
                Import::FirstOfSeveral { path: first.path.clone(), count, known: listed(&alike) };
            complain(&(chosen.word(lang) + "\n"));
        }
        return Ok(&first.path);
    };
    let ending = format!("/{}", FilePath::new(wanted)).to_lowercase();
    let fits = |choice: &&Choice| {
        let path = format!("/{}", choice.path).to_lowercase();
        path.ends_with(&ending)
            || path.rsplit_once('.').is_some_and(|(stem, _)| stem.ends_with(&ending))
    };
    let mut found: Vec<_> = choices.iter().filter(fits).collect();
    let best = found.first().map(|choice| choice.kind);
    found.retain(|choice| Some(choice.kind) == best);
    let name = wanted.to_owned();
    match found[..] {
        [only] => Ok(&only.path),
        [] => {
            Err(Failure::BadUsage(Text::new(Import::UnknownScene { name, known: listed(&alike) })))
        }
        _ => {
            Err(Failure::BadUsage(Text::new(Import::SeveralScenes { name, known: listed(&found) })))
        }
    }
}

pub fn worded(note: &Note, lang: Lang) -> String {
    let (object, message) = (note.object.clone(), note.message.get(lang).clone());
    match note.kind {
        NoteKind::LeftOut => Import::LeftOut { object, message },
        NoteKind::StandIn => Import::StandIn { object, message },
    }
    .word(lang)
}

/// Tells on standard error how an imported scene differs from Unity's.
pub fn warn(record: &ImportRecord, lang: Lang) {
    for note in record.notes.iter().take(MOST_NOTES) {
        complain(&(worded(note, lang) + "\n"));
    }
    if let count @ 1.. = record.notes.len().saturating_sub(MOST_NOTES) {
        complain(&(Import::MoreNotes { count }.word(lang) + "\n"));
    }
}
