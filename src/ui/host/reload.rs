//! Follows the files on disk that the app was started on. It never writes to them.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::time::{Duration, Instant};

use eframe::egui;
use notify::{RecommendedWatcher, RecursiveMode, Watcher};

use crate::base::diagnostic::Diagnostic;
use crate::base::disk;
use crate::base::files::Files;
use crate::base::text::Text;
use crate::ui::documents::{CourseSource, Library};
use crate::ui::shell::{App, Banner};
use crate::work::document::Document;
use crate::work::opening::Opening;
use crate::work::sandbox::FileKind;
use crate::work::text::saving::Reload;

/// An editor saves in several steps, and between them the file may be empty or gone.
const QUIET: Duration = Duration::from_millis(100);
/// Followed besides the kinds that the sandbox opens. An editor's own files wake nothing.
const OTHER_KINDS: [&str; 3] = ["md", "inc", "h"];

pub struct Reloader {
    watcher: RecommendedWatcher,
    changes: mpsc::Receiver<Instant>,
    last_change: Option<Instant>,
    /// A teacher's lessons, or else it is the sandbox that is followed.
    course: Option<PathBuf>,
    /// Folders are watched, since many editors save by putting a new file in the old one's place.
    watched: BTreeSet<PathBuf>,
    /// The files whose folders were last looked for.
    files: Files,
}

fn matters(event: &notify::Event) -> bool {
    let is_ours = |path: &PathBuf| {
        let path = disk::path(path);
        FileKind::of(&path).is_some() || OTHER_KINDS.iter().any(|kind| path.has_extension(kind))
    };
    event.need_rescan() || (!event.kind.is_access() && event.paths.iter().any(is_ours))
}

pub(super) fn unwatched(error: &notify::Error) -> Banner {
    Banner::bad(Reload::Unwatched { cause: error.to_string() })
}

impl Reloader {
    pub fn new(ctx: &egui::Context, opening: &Opening, app: &mut App) -> Option<Self> {
        let course = match opening {
            Opening::File(_) => None,
            Opening::Folder(folder) => Some(folder.clone()),
            _ => return None,
        };
        if let Some(folder) = &course {
            let (library, diagnostics) = Library::in_folder(folder);
            report(app, &diagnostics);
            // After a lost device, another course may be on show.
            if app.documents().library().id != library.id {
                app.shelve(library);
            }
        }
        Self::start(ctx.clone(), course).map_err(|error| app.tell(unwatched(&error))).ok()
    }

    fn start(ctx: egui::Context, course: Option<PathBuf>) -> notify::Result<Self> {
        let (sender, changes) = mpsc::channel();
        let mut watcher = notify::recommended_watcher(move |event: notify::Result<_>| {
            if event.as_ref().is_ok_and(matters) && sender.send(Instant::now()).is_ok() {
                ctx.request_repaint_after(QUIET);
            }
        })?;
        if let Some(folder) = &course {
            watcher.watch(folder, RecursiveMode::Recursive)?;
        }
        Ok(Self {
            watcher,
            changes,
            last_change: None,
            course,
            watched: BTreeSet::new(),
            files: Files::default(),
        })
    }

    /// Reloads what has changed, once the disk is quiet. Tells whether the course is now another.
    pub fn update(&mut self, ctx: &egui::Context, app: &mut App) -> bool {
        self.last_change = self.changes.try_iter().last().or(self.last_change);
        let mut has_new_course = false;
        if self.last_change.take_if(|then| then.elapsed() >= QUIET).is_some() {
            match &self.course {
                Some(folder) => has_new_course = reload_course(app, folder),
                None if app.documents().sandbox.contents().follows_disk => app.reload_sandbox(),
                None => {}
            }
        } else if self.last_change.is_some() {
            ctx.request_repaint_after(QUIET);
        }
        let sandbox = app.documents().sandbox.contents();
        let followed = match self.course {
            Some(_) if app.documents().library().source != CourseSource::Folder => None,
            Some(_) => app.documents().work(app.route()).map(|work| &work.document),
            None => sandbox.follows_disk.then_some(&sandbox.document),
        };
        if let Some(Err(error)) = followed.map(|document| self.watch(document)) {
            app.tell(unwatched(&error));
        }
        has_new_course
    }

    fn watch(&mut self, document: &Document) -> notify::Result<()> {
        if std::mem::replace(&mut self.files, document.files.clone()) == document.files {
            return Ok(());
        }
        for path in document.used_files().keys() {
            let folder = PathBuf::from(path.sibling(".").as_str());
            let is_covered = self.course.as_ref().is_some_and(|course| folder.starts_with(course));
            if !is_covered && folder.is_dir() && self.watched.insert(folder.clone()) {
                self.watcher.watch(&folder, RecursiveMode::NonRecursive)?;
            }
        }
        Ok(())
    }
}

/// While an error costs the course a lesson, the last good course stays on show. Tells whether the
/// new one was taken.
fn reload_course(app: &mut App, folder: &Path) -> bool {
    let (library, diagnostics) = Library::in_folder(folder);
    let lessons = app.documents().shelf.get(&library.id).map(|older| &older.course.lessons);
    let lacks_one =
        lessons.into_iter().flatten().any(|lesson| library.course.lesson(&lesson.id).is_none());
    if lacks_one && diagnostics.iter().any(Diagnostic::is_error) {
        report(app, &diagnostics);
        return false;
    }
    if app.documents().library().id != library.id {
        app.shelve(library);
        return false;
    }
    let reloaded = app.reload_course(library);
    match &reloaded {
        Ok(()) => report(app, &diagnostics),
        Err(error) => report(app, std::slice::from_ref(error)),
    }
    reloaded.is_ok()
}

fn report(app: &mut App, diagnostics: &[Diagnostic]) {
    let mut errors = diagnostics.iter().filter(|diagnostic| diagnostic.is_error());
    let Some(first) = errors.next().cloned().map(Text::new) else { return };
    app.complain(match errors.count() {
        0 => first,
        count => Text::new(Reload::More { first, count }),
    });
}
