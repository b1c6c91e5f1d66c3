//! The importer in a thread. Each call looks at the disk anew, and none writes to it.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use eframe::egui;
use futures_channel::oneshot;

use super::{Converted, Item, Progress};
use crate::base::disk;
use crate::base::files::{FilePath, ReadError};
use crate::base::text::Text;
use crate::base::text::common::FileProblem;
use crate::ui::text::import::Import;
use crate::unity::{self, Choice, Tree};
use crate::work::document::Document;
use crate::work::sandbox::{self, IncomingFile};

/// As much as the main thread has, on which the command line runs the same importer.
const STACK: usize = 8 << 20;

#[derive(Clone)]
pub struct Given(Arc<[PathBuf]>);

impl Given {
    pub fn of(paths: impl IntoIterator<Item = PathBuf>) -> Option<Self> {
        let paths: Arc<[_]> = paths.into_iter().map(|path| unity::absolute(&path)).collect();
        (!paths.is_empty()).then_some(Self(paths))
    }

    pub fn items(&self) -> Vec<Item> {
        let item = |path: &PathBuf| Item {
            path: disk::path(path),
            is_folder: path.is_dir(),
            size: path.metadata().map_or(0, |about| about.len()),
        };
        self.0.iter().map(item).collect()
    }

    pub async fn read(&self) -> Result<Vec<IncomingFile>, Text> {
        let mut incoming = Vec::new();
        for path in self.0.iter() {
            incoming.extend(with_named_files(path)?);
        }
        Ok(incoming)
    }
}

/// A file, with the includes, images and meshes that it names.
fn with_named_files(path: &Path) -> Result<Vec<IncomingFile>, Text> {
    let document = Document::new(disk::files(), disk::path(path));
    let path = &document.scene;
    let bytes =
        document.files.bytes(path).map_err(|error| Text::new(FileProblem::new(path, error)))?;
    let mut named = document.used_files();
    named.retain(|named, _| {
        named != path && !path.has_extension("zip") && sandbox::FileKind::of(named).is_some()
    });
    let all = [(path.clone(), bytes)].into_iter().chain(named);
    let arrival = |(named, bytes): (FilePath, Arc<[u8]>)| IncomingFile {
        path: FilePath::new(&named.named_from(path)),
        bytes: bytes.to_vec(),
        is_placed: false,
    };
    Ok(all.map(arrival).collect())
}

pub fn take_dropped(ctx: &egui::Context) -> Option<Given> {
    let dropped = ctx.input_mut(|input| std::mem::take(&mut input.raw.dropped_files));
    Given::of(dropped.iter().map(|file| file.path().to_owned()))
}

pub fn pick_folder() -> impl Future<Output = Option<Given>> + use<> {
    let picked = rfd::AsyncFileDialog::new().pick_folder();
    async move { Given::of(picked.await.map(|folder| folder.path().to_owned())) }
}

/// It offers every kind of file, since a Unity scene may lack one of any of dozens.
pub fn pick_files() -> impl Future<Output = Option<Given>> + use<> {
    let picked = rfd::AsyncFileDialog::new().pick_files();
    async move { Given::of(picked.await?.iter().map(|file| file.path().to_owned())) }
}

pub async fn choices(given: Vec<Given>, progress: Progress) -> Result<Vec<Choice>, Text> {
    in_thread(given, progress, |tree| Ok(unity::choices(tree))).await
}

pub async fn convert(
    given: Vec<Given>,
    path: String,
    progress: Progress,
) -> Result<Converted, Text> {
    in_thread(given, progress, move |tree| {
        let conversion = unity::convert(tree, &FilePath::new(&path)).map_err(Text::new)?;
        let damage = conversion.damage.into_iter().map(|(path, why)| (path, Text::new(why)));
        Ok(Converted { files: conversion.files, read: conversion.read, damage: damage.collect() })
    })
    .await
}

async fn in_thread<T: Send + 'static>(
    given: Vec<Given>,
    progress: Progress,
    work: impl FnOnce(&Tree) -> Result<T, Text> + Send + 'static,
) -> Result<T, Text> {
    let (sender, answer) = oneshot::channel();
    let awaited = Arc::new(());
    let is_awaited = Arc::downgrade(&awaited);
    let run = move || {
        let count = move || {
            // With no more files to read, an import that was cancelled soon ends.
            is_awaited.upgrade().ok_or(ReadError::NotFound)?;
            progress.set(progress.files() + 1);
            Ok(())
        };
        _ = sender.send(tree_of(&given).and_then(|tree| work(&tree.guarded(count))));
    };
    // A thread that does not start, or that panics, drops the sender.
    _ = std::thread::Builder::new().name("import".into()).stack_size(STACK).spawn(run);
    answer.await.unwrap_or_else(|_| Err(Text::new(Import::Stopped)))
}

fn tree_of(given: &[Given]) -> Result<Tree, Text> {
    let mut tree = Tree::default();
    for path in given.iter().flat_map(|given| given.0.iter()) {
        // A file brings its whole project, so its neighbours need no second walk.
        let file = disk::path(path);
        if unity::is_archive(&file) || !tree.mark_as_given(&file) {
            tree.add(&unity::on_disk(path).map_err(Text::new)?);
        }
    }
    Ok(tree)
}
