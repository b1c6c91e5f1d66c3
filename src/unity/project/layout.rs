//! Where a project's files lie, and what Unity calls them.

use std::collections::BTreeMap;

use super::Tree;
use super::tree::folders_of;
use crate::base::files::FilePath;

pub const ASSETS: &str = "Assets/";
pub const PACKAGES: &str = "Packages/";
pub const SETTINGS: &str = "ProjectSettings/";
pub const PACKAGE_CACHE: &str = "Library/PackageCache/";
const PACKAGE_FILE: &str = "package.json";

/// A file's place in the tree, by its path in Unity.
pub type Places = BTreeMap<FilePath, Place>;

#[derive(Clone)]
pub struct Place {
    pub path: FilePath,
    pub standing: Standing,
}

/// Where two files have one path or one GUID, the earlier counts.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Standing {
    /// In `Assets`, in `ProjectSettings`, or in a package of the user's own.
    Own,
    /// Unity would not see it there, but a sample's scene or a lone file needs its neighbours.
    Stray,
    /// The Package Manager downloaded it.
    Installed,
}

/// The folder of the project that holds a file, with its last `/`.
pub fn root_of<'a>(tree: &'a Tree, file: &'a FilePath) -> &'a str {
    let has_settings = |folder: &&str| {
        let settings = format!("{folder}{SETTINGS}");
        tree.paths().any(|path| path.as_str().starts_with(&settings))
    };
    let came_in = tree.folder_of(file);
    let leads_to_assets = |folder: &&str| file.as_str()[folder.len()..].starts_with(ASSETS);
    (folders_of(file).find(has_settings))
        .or(folders_of(file).find(leads_to_assets))
        .unwrap_or(came_in)
}

/// Files that came later keep their paths from the folder that they came in. Those that came with
/// the project and lie outside it are no part of it, unless they are a package.
pub fn places(tree: &Tree, file: &FilePath) -> Places {
    let root = root_of(tree, file);
    let packages = packages(tree, root);
    let mut places = Places::new();
    for path in tree.paths() {
        let came_in = tree.folder_of(path);
        let inside = path.as_str().strip_prefix(root).filter(|inside| !is_absolute(inside));
        let is_projects =
            inside.is_some_and(|it| it.starts_with(ASSETS) || it.starts_with(SETTINGS));
        let in_package = folders_of(path).filter(|_| !is_projects).find_map(|folder| {
            Some(format!("{PACKAGES}{}/{}", packages.get(folder)?, &path.as_str()[folder.len()..]))
        });
        let later = (!tree.came_together(path, file)).then(|| &path.as_str()[came_in.len()..]);
        let Some(in_unity) = in_package.as_deref().or(inside).or(later) else { continue };
        let standing = match inside {
            Some(inside) if inside.starts_with(PACKAGE_CACHE) => Standing::Installed,
            _ if (is_projects || in_package.is_some()) && !in_unity.contains("~/") => Standing::Own,
            _ => Standing::Stray,
        };
        let place = Place { path: path.clone(), standing };
        let known = places.entry(FilePath::new(in_unity)).or_insert(place.clone());
        if standing < known.standing {
            *known = place;
        }
    }
    places
}

fn is_absolute(path: &str) -> bool {
    path.starts_with('/') || path.get(1..2) == Some(":")
}

/// The name of each package, by its folder with the last `/`.
fn packages<'a>(tree: &'a Tree, root: &str) -> BTreeMap<&'a str, String> {
    let cache = format!("{root}{PACKAGE_CACHE}");
    let package = |path: &'a FilePath| {
        // An installed package's folder is `NAME@VERSION`, so its file need not be read.
        if let Some(inside) = path.as_str().strip_prefix(&cache) {
            let (folder, _) = inside.split_once('/')?;
            let name = folder.split('@').next()?;
            return Some((&path.as_str()[..=cache.len() + folder.len()], name.to_owned()));
        }
        let folder = folders_of(path).next().filter(|_| path.name() == PACKAGE_FILE)?;
        let text = super::decoded(&tree.read(path).ok()?);
        let json: serde_json::Value = serde_json::from_str(&text).ok()?;
        Some((folder, json["name"].as_str()?.to_owned()))
    };
    // Unity's names are reverse domains, which tells them from those of npm's packages.
    let is_name =
        |name: &str| name.contains('.') && !name.starts_with('.') && !name.contains(['/', '\\']);
    tree.paths().filter_map(package).filter(|(_, name)| is_name(name)).collect()
}
