//! The scene that is being written, its files, and the record of where they came from.

mod entry;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use ahash::{HashMap, HashSet};
pub use entry::Entry;

use crate::base::files::{FilePath, Files};
use crate::base::text::Wording;
use crate::base::text::both::Both;
use crate::scene::import_record::{ImportRecord, Missing, Note, NoteKind};
use crate::scene::schema::{List, Section, root};
use crate::unity::text::files::Unread;

/// It lies at the project's root, so every other file keeps the path that Unity gives it.
pub const SCENE_FILE: &str = "scene.toml";
pub const RECORD_FILE: &str = "import.json";

/// In a name.
const MOST_LETTERS: usize = 1000;

/// A name that a scene file gives back as it was written.
pub fn valid_name(written: &str) -> String {
    let letters = written.chars().filter(|letter| !matches!(letter, '\u{FEFF}' | '\u{1000B}'));
    let plain = |letter: char| if letter.is_control() || letter == '\u{A0}' { ' ' } else { letter };
    let name: String = letters.take(MOST_LETTERS).map(plain).collect();
    if name.trim().is_empty() { "Unnamed".into() } else { name }
}

#[derive(Default)]
pub struct Output {
    pub settings: Entry,
    pub urp: Entry,
    /// Each entry with its name, in the order in which they are written.
    pub lists: BTreeMap<List, Vec<(String, Entry)>>,
    pub files: Files,
    names: HashSet<(List, String)>,
    /// The last number that a name has been given.
    numbers: HashMap<(List, String), usize>,
    missing: HashSet<String>,
    notes: BTreeSet<Note>,
    record: ImportRecord,
}

impl Output {
    pub fn new(source: &FilePath) -> Self {
        let record = ImportRecord { source: source.to_string(), ..ImportRecord::default() };
        Self { record, ..Self::default() }
    }

    /// Adds an entry at the end of its list. Gives its name: `name`, with a number if that is taken.
    pub fn add(&mut self, list: List, name: &str, entry: Entry) -> String {
        let stem = valid_name(name);
        let namespace = list.namespace()[0];
        let number = self.numbers.entry((namespace, stem.clone())).or_insert(1);
        let mut name = stem.clone();
        while !self.names.insert((namespace, name.clone())) {
            *number += 1;
            name = format!("{stem} ({number})");
        }
        self.lists.entry(list).or_default().push((name.clone(), entry));
        name
    }

    /// The file that was opened.
    pub fn source(&self) -> &str {
        &self.record.source
    }

    pub fn entry(&mut self, list: List, name: &str) -> Option<&mut Entry> {
        let entries = self.lists.get_mut(&list)?;
        entries.iter_mut().rfind(|(known, _)| known == name).map(|(_, entry)| entry)
    }

    /// Adds a file beside the scene. `source` is the project's file that it is, or is made from.
    pub fn add_file(&mut self, path: &FilePath, bytes: Arc<[u8]>, source: Option<&FilePath>) {
        self.files.insert_shared(path.clone(), bytes);
        self.record.files.extend(source.map(|source| (path.to_string(), source.to_string())));
    }

    /// `object` is an object's name, or a file's for what belongs to no object.
    pub fn left_out(&mut self, object: &str, message: impl Wording) {
        self.note(NoteKind::LeftOut, object, &message);
    }

    pub fn stand_in(&mut self, object: &str, message: impl Wording) {
        self.note(NoteKind::StandIn, object, &message);
    }

    fn note(&mut self, kind: NoteKind, object: &str, message: &impl Wording) {
        self.notes.insert(Note { kind, object: object.into(), message: Both::of(message) });
    }

    /// Puts a file on the list of those to ask the user for, if being absent is why it is unread.
    pub fn lacks(&mut self, unread: &Unread, wanted_by: &FilePath, object: &str) {
        if let Unread::Missing { kind, guid } | Unread::Gone { kind, guid, .. } = unread
            && self.missing.insert(guid.clone())
        {
            self.record.missing.push(Missing {
                kind: *kind,
                guid: guid.clone(),
                wanted_by: wanted_by.to_string(),
                object: object.into(),
            });
        }
    }

    pub fn record(&self) -> ImportRecord {
        let origins = |entries: &[(String, Entry)]| {
            let known = entries.iter().filter(|(_, entry)| entry.origin != Default::default());
            known.map(|(name, entry)| (name.clone(), entry.origin.clone())).collect()
        };
        ImportRecord {
            notes: self.notes.iter().cloned().collect(),
            settings: self.settings.origin.clone(),
            urp: self.urp.origin.clone(),
            entries: self.lists.iter().map(|(list, entries)| (*list, origins(entries))).collect(),
            ..self.record.clone()
        }
    }

    /// The scene file and the record, with the files that have been added.
    pub fn written(&self) -> Files {
        let mut files = self.files.clone();
        files.insert(FilePath::new(RECORD_FILE), self.record().to_json());
        files.insert(FilePath::new(SCENE_FILE), self.scene_text());
        files
    }

    fn scene_text(&self) -> String {
        let mut text = String::new();
        let mut top = Entry::default();
        top.put(&root::VERSION, i64::from(root::VERSION.default()))
            .put(&root::IMPORTED, RECORD_FILE);
        top.write(&mut text);
        for (section, entry) in [(Section::Settings, &self.settings), (Section::Urp, &self.urp)] {
            if !entry.is_empty() {
                entry.head(&format!("[{}]", section.name()), &mut text);
                entry.write(&mut text);
            }
        }
        for (list, entries) in &self.lists {
            for (name, entry) in entries {
                entry.head(&format!("[[{}]]", Section::Entry(*list).name()), &mut text);
                Entry::default().put(&list.name_key(), name).write(&mut text);
                entry.write(&mut text);
            }
        }
        text
    }
}
