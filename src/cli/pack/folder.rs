//! A folder of lessons on the disk, fenced so that nothing outside it can get into a pack.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use crate::base::diagnostic::{Diagnostic, Span};
use crate::base::disk;
use crate::base::files::{FilePath, Files, ReadError, Source};
use crate::base::text::{Lang, Text, Wording};
use crate::cli::text::{Fenced, Usage};
use crate::cli::{Failure, Outcome, display};
use crate::course::disk::lesson_folders;
use crate::course::lesson::{LESSON_FILE, tidied};

#[derive(Clone)]
pub struct Folder {
    /// The folder that holds the lessons, with no link on its way. Paths in the pack start here.
    root: PathBuf,
    /// The same, as the user would write it.
    shown: FilePath,
    /// The folder that was named: the root, or its only lesson.
    pub named: FilePath,
    pub lessons: Vec<FilePath>,
    /// The files that were asked for, and are there, but may not be packed.
    refused: Arc<Mutex<BTreeMap<FilePath, Fenced>>>,
    lang: Lang,
}

impl Folder {
    pub fn open(dir: &Path, lang: Lang) -> Outcome<Self> {
        let none = || Failure::BadInput(Text::new(Usage::NoLessons { path: display(dir) }));
        let real = dir.canonicalize().map_err(|_| none())?;
        let names = lesson_folders(&real).into_iter().map(|path| FilePath::new(path.name()));
        let mut lessons: Vec<_> = names.filter(|name| !name.is_hidden()).collect();
        lessons.sort();
        let first = lessons.first().cloned().ok_or_else(none)?;
        let (root, shown, named) = match real.parent().filter(|_| real.join(LESSON_FILE).is_file())
        {
            Some(parent) => (parent.into(), disk::path(dir).join(".."), first),
            None => (real, disk::path(dir), FilePath::new("")),
        };
        Ok(Self { root, shown, named, lessons, refused: Arc::default(), lang })
    }

    /// `on_read` is told of each file, as it is first read.
    pub fn files(&self, on_read: impl Fn(&FilePath) + Send + Sync + 'static) -> Files {
        let [reader, lister] = [self.clone(), self.clone()];
        let fetch = move |path: &FilePath| reader.read(path).inspect(|_| on_read(path));
        Files::backed_by(fetch).listed_by(move |path| {
            let inside =
                std::fs::read_dir(lister.on_disk(&path.sibling("."))).into_iter().flatten();
            let names = inside.flatten().map(|entry| entry.file_name().to_string_lossy().into());
            names.filter(|name: &String| lister.fence(&path.sibling(name)).is_none()).collect()
        })
    }

    /// Whether this file lies in the folder that was named.
    pub fn holds(&self, path: &Path) -> bool {
        path.canonicalize().is_ok_and(|real| real.starts_with(self.on_disk(&self.named)))
    }

    pub fn on_disk(&self, path: &FilePath) -> PathBuf {
        // Part by part, since a canonical path on Windows takes no `/`.
        let start = if path.as_str().starts_with('/') { Path::new("/") } else { &self.root };
        path.as_str().split('/').fold(start.into(), |whole: PathBuf, part| match part {
            "" => whole,
            part => whole.join(part),
        })
    }

    fn read(&self, path: &FilePath) -> Result<Vec<u8>, ReadError> {
        let file = self.on_disk(path);
        match self.fence(path).filter(|_| file.exists()) {
            Some(why) => {
                let cause = why.word(self.lang);
                self.refused
                    .lock()
                    .unwrap_or_else(PoisonError::into_inner)
                    .insert(path.clone(), why);
                Err(ReadError::Unreadable(cause))
            }
            None => disk::read_at(&file).map(|bytes| tidied(path, bytes)),
        }
    }

    /// Why the file may not be packed. A lesson that is packed alone may name a file beside its
    /// folder, but what lies there is no part of it, so no link may lead there.
    fn fence(&self, path: &FilePath) -> Option<Fenced> {
        if path.leads_outside() {
            return Some(Fenced::Outside);
        } else if path.is_hidden() {
            return Some(Fenced::Hidden);
        }
        let is_alone = !self.named.as_str().is_empty();
        let top = path.as_str().split('/').next().filter(|_| is_alone).unwrap_or_default();
        let real = self.on_disk(path).canonicalize().ok()?;
        (!real.starts_with(self.on_disk(&FilePath::new(top)))).then_some(Fenced::Linked)
    }

    pub fn refused(&self) -> BTreeMap<FilePath, Fenced> {
        self.refused.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    pub fn as_shown(&self, path: &FilePath) -> FilePath {
        self.shown.join("_").sibling(path.as_str())
    }

    /// The diagnostic, with paths that lead from where the command was run.
    pub fn placed(&self, mut diagnostic: Diagnostic) -> Diagnostic {
        let related = diagnostic.related.iter_mut().map(|note| &mut note.span);
        for Span { source, .. } in related.chain([&mut diagnostic.span]) {
            if !source.built_in {
                *source = Source::new(self.as_shown(&source.path), &*source.text);
            }
        }
        diagnostic
    }
}
