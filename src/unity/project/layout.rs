//! Where a project's files lie, and what Unity calls them.

use std::collections::BTreeMap;

use super::Tree;
use crate::base::files::FilePath;

pub const ASSETS: &str = "Assets";
pub const PACKAGES: &str = "Packages";
pub const SETTINGS: &str = "ProjectSettings";
pub const PACKAGE_CACHE: &str = "Library/PackageCache";

/// A file's place in the tree, by its path in Unity.
pub type Places = BTreeMap<FilePath, Place>;

#[derive(Clone)]
pub struct Place {
    pub path: FilePath,
    /// Whether the Package Manager downloaded it, so that it is not the user's to change.
    pub is_installed: bool,
}

/// The folder of the project that holds a file, with its last `/`.
pub fn root_of(tree: &Tree, file: &FilePath) -> String {
    let path = file.as_str();
    let folders = path.rmatch_indices('/').map(|(at, _)| &path[..=at]).chain([""]);
    let holds = |folder: &str, inner: &str| {
        let start = format!("{folder}{inner}/");
        tree.paths().any(|path| path.as_str().starts_with(&start))
    };
    let is_under = |folder: &&str| {
        [ASSETS, PACKAGES].iter().any(|top| path[folder.len()..].starts_with(&format!("{top}/")))
    };
    let project = folders.clone().find(|folder| holds(folder, SETTINGS) && holds(folder, ASSETS));
    let shared =
        folders.clone().find(|folder| tree.paths().all(|path| path.as_str().starts_with(folder)));
    project.or(folders.filter(is_under).last()).or(shared).unwrap_or_default().into()
}

/// Files that lie outside the root, as those that were dropped later do, keep their own paths.
pub fn places(tree: &Tree, root: &str) -> Places {
    let packages = packages(tree, root);
    let mut places = Places::new();
    for path in tree.paths() {
        let inside = path.as_str().strip_prefix(root);
        let in_package = packages.iter().find_map(|(folder, name)| {
            Some(format!("{PACKAGES}/{name}/{}", path.as_str().strip_prefix(folder)?))
        });
        let is_installed = inside.is_some_and(|inside| inside.starts_with(PACKAGE_CACHE));
        let in_unity =
            in_package.as_deref().or(inside).unwrap_or(path.as_str().trim_start_matches('/'));
        let place = Place { path: path.clone(), is_installed };
        // An embedded package hides an installed one of its name.
        let known = places.entry(FilePath::new(in_unity)).or_insert(place.clone());
        if known.is_installed {
            *known = place;
        }
    }
    places
}

/// The folder of each package, with its last `/`, and the package's name.
fn packages(tree: &Tree, root: &str) -> Vec<(String, String)> {
    let manifests = tree.paths().filter(|path| path.name() == "package.json");
    let package = |manifest: &FilePath| {
        let folder = manifest.as_str().strip_suffix(manifest.name())?;
        if folder.strip_prefix(root).is_some_and(|inside| inside.starts_with("Assets/")) {
            return None;
        }
        let json: serde_json::Value =
            serde_json::from_str(&super::decoded(&tree.read(manifest).ok()?)).ok()?;
        let name = json["name"].as_str().filter(|name| {
            name.contains('.') && !name.contains(['/', '\\']) && !name.starts_with('.')
        })?;
        Some((folder.to_owned(), name.to_owned()))
    };
    let mut packages: Vec<_> = manifests.filter_map(package).collect();
    packages.sort_by_key(|(folder, _)| std::cmp::Reverse(folder.len()));
    packages
}
