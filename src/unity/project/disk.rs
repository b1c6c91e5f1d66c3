//! A project on the desktop's disk, as a tree of files.

use std::fs::File;
use std::io::BufReader;
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use super::archives::{is_archive, unpack};
use super::layout::{ASSETS, PACKAGE_CACHE, PACKAGES, SETTINGS};
use super::tree::{MOST_FILES, is_worth_listing};
use super::{Tree, decoded};
use crate::base::disk;
use crate::base::files::FilePath;
use crate::unity::text::files::{Remark, Unread};

/// How many folders deep the neighbours of a file that is in no project are looked for.
const NEIGHBOURS_DEPTH: usize = 3;
/// Its folder may be a whole home folder.
const MOST_NEIGHBOURS: usize = 20_000;

/// A folder's files, an archive's, or those of the project that holds a file. Those of the disk
/// have absolute paths.
pub fn on_disk(path: &Path) -> Result<Tree, Unread> {
    let named = disk::path(path);
    let unread = |error| Unread::of(&named, disk::read_error(error));
    let about = path.metadata().map_err(unread)?;
    if about.is_file() && is_archive(&named) {
        return unpack(&named, BufReader::new(File::open(path).map_err(unread)?));
    }
    let path = absolute(path);
    let mut listing = Listing::default();
    match project_root(&path).or(about.is_dir().then_some(&path)) {
        Some(root) => {
            // Beside a project's own folders may lie builds, or all of a home folder.
            let own = own_folders(root);
            let is_whole = root == path || !own[0].is_dir();
            let folders = if is_whole { &[root.to_owned()][..] } else { &own };
            folders.iter().for_each(|folder| listing.add(root, folder, usize::MAX, MOST_FILES));
            for package in local_packages(root) {
                listing.add(&package, &package, usize::MAX, MOST_FILES);
            }
            if listing.seen >= MOST_FILES {
                return Err(Unread::TooManyFiles { path: named, most: MOST_FILES });
            }
        }
        // The nearest come first, since the search may be cut short.
        None => (1..=NEIGHBOURS_DEPTH).for_each(|depth| {
            let folder = path.parent().unwrap_or(&path);
            listing.add(folder, folder, depth, MOST_NEIGHBOURS);
        }),
    }
    let given = disk::path(&path);
    listing.files.extend((!about.is_dir()).then(|| given.clone()));
    let mut tree = Tree::new(listing.files, disk::read);
    tree.given.retain(|file| Path::new(file.as_str()).starts_with(given.as_str()));
    tree.remarks.extend(listing.links.into_iter().map(|link| (link, Remark::LinkOutside)));
    Ok(tree)
}

/// A file's or a folder's path in the tree that [`on_disk`] gives.
pub fn absolute(path: &Path) -> PathBuf {
    disk::path(&std::path::absolute(path).unwrap_or(path.into())).as_str().into()
}

/// The folder of the project or the package that holds a path, which must be absolute.
pub fn project_root(path: &Path) -> Option<&Path> {
    let is_project =
        |folder: &&Path| folder.join(ASSETS).is_dir() && folder.join(SETTINGS).is_dir();
    let leads_to_assets = |folder: &&Path| path.starts_with(folder.join(ASSETS));
    let is_package = |folder: &&Path| folder.join("package.json.meta").is_file();
    let folders = || path.ancestors();
    folders().find(is_project).or(folders().find(leads_to_assets)).or(folders().find(is_package))
}

/// The folders from which Unity reads a project, with `Assets` first.
pub fn own_folders(root: &Path) -> [PathBuf; 4] {
    [ASSETS, PACKAGES, SETTINGS, PACKAGE_CACHE].map(|inner| root.join(inner))
}

/// The packages that the project's manifest names by a folder, which may lie anywhere.
fn local_packages(root: &Path) -> Vec<PathBuf> {
    let manifest = disk::path(&root.join(PACKAGES).join("manifest.json"));
    let text = decoded(&disk::read(&manifest).unwrap_or_default());
    let json: serde_json::Value = serde_json::from_str(&text).unwrap_or_default();
    let versions = json["dependencies"].as_object().into_iter().flat_map(|all| all.values());
    let folders = versions.filter_map(|version| version.as_str()?.strip_prefix("file:"));
    let folders = folders.map(|folder| PathBuf::from(manifest.sibling(folder).as_str()));
    folders
        .filter(|folder| !folder.starts_with(root) && folder.join("package.json").is_file())
        .collect()
}

#[derive(Default)]
struct Listing {
    files: Vec<FilePath>,
    /// Those that lead out of the project.
    links: Vec<FilePath>,
    seen: usize,
}

impl Listing {
    fn add(&mut self, root: &Path, folder: &Path, depth: usize, most: usize) {
        let real = root.canonicalize().unwrap_or(root.into());
        let stays =
            |entry: &DirEntry| entry.path().canonicalize().is_ok_and(|it| it.starts_with(&real));
        let links = &mut self.links;
        let wanted = |entry: &DirEntry| {
            let inside = disk::path(entry.path().strip_prefix(root).unwrap_or(entry.path()));
            let is_wanted = is_worth_listing(inside.as_str());
            let leaves = is_wanted && entry.path_is_symlink() && !stays(entry);
            links.extend(leaves.then(|| disk::path(entry.path())));
            is_wanted && !leaves
        };
        let walk = WalkDir::new(folder).max_depth(depth).follow_links(true).into_iter();
        for entry in walk.filter_entry(wanted).take(most.saturating_sub(self.seen)) {
            self.seen += 1;
            let file = entry.ok().filter(|entry| entry.file_type().is_file());
            self.files.extend(file.map(|file| disk::path(file.path())));
        }
    }
}
