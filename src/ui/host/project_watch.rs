//! Notices a save in the Unity project that is open. It only listens.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::rc::{Rc, Weak};
use std::sync::mpsc;
use std::time::{Duration, Instant};

use eframe::egui;
use notify::{RecommendedWatcher, RecursiveMode, Watcher};

use super::reload::unwatched;
use crate::ui::documents::Project;
use crate::ui::shell::App;
use crate::unity::{self, PACKAGE_CACHE};

/// Unity saves a scene, its materials and their `.meta` files one after another.
const QUIET: Duration = Duration::from_millis(250);

/// Where a change may matter. Any file there counts, since a new one may be one that the scene lacks.
#[derive(Clone, Default, PartialEq)]
struct Places {
    /// With all that is below them.
    trees: BTreeSet<PathBuf>,
    folders: BTreeSet<PathBuf>,
    archives: BTreeSet<PathBuf>,
}

impl Places {
    fn of(project: &Project) -> Self {
        let mut places = Self::default();
        let items: Vec<_> = project.given.iter().flat_map(|given| given.items()).collect();
        for item in &items {
            let path = PathBuf::from(item.path.as_str());
            if unity::is_archive(&item.path) {
                places.archives.insert(path);
                continue;
            }
            let chosen = Some(Path::new(&project.chosen)).filter(|it| it.starts_with(&path));
            match unity::project_root(chosen.unwrap_or(&path)).map(unity::own_folders) {
                Some(own) if own[0].is_dir() => places.trees.extend(own),
                _ if item.is_folder => _ = places.trees.insert(path.clone()),
                _ => {}
            }
            places.folders.extend(path.parent().filter(|_| !item.is_folder).map(Path::to_owned));
        }
        let read = project.read.iter().filter(|path| !path.as_str().contains(PACKAGE_CACHE));
        places.folders.extend(read.map(|path| PathBuf::from(path.sibling(".").as_str())));
        let Self { trees, folders, .. } = &mut places;
        // Installed packages have thousands of folders, and nobody saves there.
        trees.retain(|tree| tree.is_dir() && !tree.ends_with(PACKAGE_CACHE));
        folders.retain(|it| it.is_absolute() && it.is_dir() && !is_within(it, trees));
        places
    }

    fn hold(&self, path: &Path) -> bool {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let is_draft = name.starts_with('.') || name.ends_with('~') || name.ends_with(".tmp");
        let is_beside = path.parent().is_some_and(|folder| self.folders.contains(folder));
        !is_draft && (self.archives.contains(path) || is_beside || is_within(path, &self.trees))
    }
}

fn is_within(path: &Path, trees: &BTreeSet<PathBuf>) -> bool {
    trees.iter().any(|tree| path.starts_with(tree))
}

#[derive(Default)]
pub struct ProjectWatch {
    /// What `places` are of. A reload makes a new one, most often with the same places.
    project: Weak<Project>,
    places: Places,
    listener: Option<Listener>,
}

impl ProjectWatch {
    /// Call it in each frame.
    pub fn update(&mut self, ctx: &egui::Context, app: &mut App) {
        let project = app.documents().sandbox.contents().project.clone();
        let handle = project.as_ref().map(Rc::downgrade).unwrap_or_default();
        if !std::mem::replace(&mut self.project, handle).ptr_eq(&self.project) {
            let places = project.map(|project| Places::of(&project)).unwrap_or_default();
            if let Err(error) = self.turn_to(ctx, places) {
                app.tell(unwatched(&error));
            }
        }
        if self.listener.as_mut().is_some_and(|listener| listener.has_changed(ctx)) {
            app.reload_project();
        }
    }

    fn turn_to(&mut self, ctx: &egui::Context, places: Places) -> notify::Result<()> {
        if std::mem::replace(&mut self.places, places) == self.places {
            return Ok(());
        }
        let earlier = self.listener.take();
        if self.places != Places::default() {
            let listener = self.listener.insert(Listener::start(ctx, &self.places)?);
            listener.last_change =
                earlier.and_then(|it| it.changes.try_iter().last().or(it.last_change));
        }
        Ok(())
    }
}

struct Listener {
    _watcher: RecommendedWatcher,
    changes: mpsc::Receiver<Instant>,
    last_change: Option<Instant>,
}

impl Listener {
    fn start(ctx: &egui::Context, places: &Places) -> notify::Result<Self> {
        let (sender, changes) = mpsc::channel();
        let ctx = ctx.clone();
        let wanted = places.clone();
        let mut watcher =
            notify::recommended_watcher(move |event: notify::Result<notify::Event>| {
                let matters = event.is_ok_and(|event| {
                    let is_held = event.paths.iter().any(|path| wanted.hold(path));
                    event.need_rescan() || !event.kind.is_access() && is_held
                });
                if matters && sender.send(Instant::now()).is_ok() {
                    ctx.request_repaint_after(QUIET);
                }
            })?;
        for tree in &places.trees {
            watcher.watch(tree, RecursiveMode::Recursive)?;
        }
        let beside_archives = places.archives.iter().filter_map(|archive| archive.parent());
        for folder in places.folders.iter().map(PathBuf::as_path).chain(beside_archives) {
            watcher.watch(folder, RecursiveMode::NonRecursive)?;
        }
        Ok(Self { _watcher: watcher, changes, last_change: None })
    }

    /// True once after each run of changes, when the disk is quiet again.
    fn has_changed(&mut self, ctx: &egui::Context) -> bool {
        self.last_change = self.changes.try_iter().last().or(self.last_change);
        let is_due = self.last_change.take_if(|then| then.elapsed() >= QUIET).is_some();
        if self.last_change.is_some() {
            ctx.request_repaint_after(QUIET);
        }
        is_due
    }
}
