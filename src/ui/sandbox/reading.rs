//! What the panels read from a document's text. A scene of thousands of objects takes too long to
//! parse in every frame, so it is kept until the files change.

use std::cell::OnceCell;
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;
use std::sync::Arc;

use super::chips::Outline;
use crate::base::diagnostic::Diagnostic;
use crate::base::files::FilePath;
use crate::base::text::both::Both;
use crate::scene::import_record::{ImportRecord, NoteKind};
use crate::work::document::Document;
use crate::work::sandbox::SceneFile;

pub struct Reading {
    document: Document,
    pub scene: Result<SceneFile, Diagnostic>,
    /// Present if the scene was made from Unity's files.
    pub import: Option<Rc<Import>>,
    pub outline: OnceCell<Outline>,
    all_files: OnceCell<Vec<FilePath>>,
    used_files: OnceCell<BTreeSet<FilePath>>,
}

pub struct Import {
    pub record: ImportRecord,
    /// Stand-ins first, since they are in the picture, and then the notes that most objects have.
    pub groups: Vec<Group>,
    pub path: FilePath,
    bytes: Arc<[u8]>,
}

/// One note, and every object that has it.
pub struct Group {
    pub kind: NoteKind,
    pub message: Both,
    pub objects: Vec<String>,
}

impl Reading {
    /// Gives `last` if that is still of these files.
    pub fn of(document: &Document, last: Option<&Rc<Self>>) -> Rc<Self> {
        let is_current = |last: &&Rc<Self>| {
            (&last.document.scene, &last.document.files) == (&document.scene, &document.files)
        };
        last.filter(is_current).cloned().unwrap_or_else(|| {
            Rc::new(Self {
                document: Document::new(document.files.clone(), document.scene.clone()),
                scene: SceneFile::open(document),
                import: Import::of(document, last.and_then(|last| last.import.as_ref())),
                outline: OnceCell::new(),
                all_files: OnceCell::new(),
                used_files: OnceCell::new(),
            })
        })
    }

    /// As [`Document::all_files`], less the record of an import, which is not the user's to edit.
    pub fn all_files(&self) -> &[FilePath] {
        self.all_files.get_or_init(|| {
            let mut files = self.document.all_files();
            files.retain(|path| self.import.as_ref().is_none_or(|import| import.path != *path));
            files
        })
    }

    pub fn uses(&self, path: &FilePath) -> bool {
        let used = || self.document.used_files().into_keys().collect();
        self.used_files.get_or_init(used).contains(path)
    }
}

impl Import {
    fn of(document: &Document, last: Option<&Rc<Self>>) -> Option<Rc<Self>> {
        let path = document.import_record_path()?;
        let bytes = document.files.bytes(&path).ok()?;
        if let Some(last) =
            last.filter(|last| last.path == path && Arc::ptr_eq(&last.bytes, &bytes))
        {
            return Some(last.clone());
        }
        let record = document.import_record()?;
        let mut objects = BTreeMap::<_, Vec<_>>::new();
        for note in &record.notes {
            objects.entry((note.kind, &note.message)).or_default().push(note.object.clone());
        }
        let group = |((kind, message), objects): ((_, &Both), _)| Group {
            kind,
            message: message.clone(),
            objects,
        };
        let mut groups: Vec<_> = objects.into_iter().map(group).collect();
        groups.sort_by_key(|group| std::cmp::Reverse((group.kind, group.objects.len())));
        Some(Rc::new(Self { record, groups, path, bytes }))
    }
}
