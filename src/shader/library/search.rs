//! Finding the user's other files, where Unity would. Case is ignored, as on Windows and macOS.

use std::sync::Arc;

use super::built_in;
use crate::base::diagnostic::Span;
use crate::base::files::{FilePath, Files, Source};
use crate::shader::cg;
use crate::shader::shaderlab::{self, PassItem};

/// How many folders above a file its project's root may be.
const DEEPEST: usize = 12;

/// The user's file that an `#include` means. One beside `from` hides a built-in include.
pub fn find_include(files: &Files, from: &FilePath, name: &str) -> Option<FilePath> {
    let exact = from.sibling(name);
    if built_in::in_our_packages(&exact).is_some_and(|name| built_in::include(name).is_some()) {
        return None;
    } else if files.exists(&exact) {
        return Some(exact);
    } else if built_in::include(name).is_some() {
        return None;
    } else if built_in::is_in_our_packages(name) {
        return upward(from, name).find(|path| files.exists(path));
    }
    let name = FilePath::new(name);
    let found = files.in_any_case(&exact).filter(|path| path != from);
    found.or_else(|| from_root(files, from, &name)).or_else(|| without_folders(files, from, &name))
}

/// A file with the same name as an include that was not found, in a place where it may have been meant.
pub fn like_named(files: &Files, from: &FilePath, name: &str) -> Option<FilePath> {
    let name = FilePath::new(name);
    let above = upward(from, name.as_str()).chain(upward(from, name.name()));
    let below = files
        .beside(from)
        .into_iter()
        .map(|folder| FilePath::new(&format!("{folder}/{}", name.name())));
    let mut found = above
        .chain(shortened(from, &name))
        .chain(below)
        .filter_map(|path| files.in_any_case(&path));
    found.find(|path| path != from).or_else(|| in_document(files, from, &name).next().cloned())
}

/// What a relative path means from the folder of `from`, and from each folder above it.
pub(super) fn upward<'a>(from: &'a FilePath, name: &'a str) -> impl Iterator<Item = FilePath> + 'a {
    (0..=DEEPEST).map(move |up| from.sibling(&("../".repeat(up) + name)))
}

/// What a path means beside `from`, with one and then more of its leading folders dropped.
fn shortened<'a>(from: &'a FilePath, name: &'a FilePath) -> impl Iterator<Item = FilePath> + 'a {
    name.as_str().match_indices('/').map(|(at, _)| from.sibling(&name.as_str()[at + 1..]))
}

fn in_document<'a>(
    files: &'a Files,
    from: &'a FilePath,
    name: &'a FilePath,
) -> impl Iterator<Item = &'a FilePath> {
    let paths = files.in_memory().map(|(path, _)| path);
    paths.filter(move |path| *path != from && path.name().eq_ignore_ascii_case(name.name()))
}

fn is_from_root(name: &FilePath) -> bool {
    let first = name.as_str().split_once('/').map_or("", |(first, _)| first);
    ["Assets", "Packages"].iter().any(|root| root.eq_ignore_ascii_case(first))
}

/// A path from the project's root. In `Packages/NAME/…`, the name is the one in the package's
/// `package.json`, whatever its folder is called.
fn from_root(files: &Files, from: &FilePath, name: &FilePath) -> Option<FilePath> {
    if !is_from_root(name) {
        return None;
    } else if let Some(found) =
        upward(from, name.as_str()).find_map(|path| files.in_any_case(&path))
    {
        return Some(found);
    }
    let (package, inside) = name.as_str().strip_prefix("Packages/")?.split_once('/')?;
    match package_file(files, from, package) {
        Some(manifest) => files.in_any_case(&manifest.sibling(inside)),
        // A document keeps a package's includes without its manifest.
        None => {
            in_document(files, from, name).find(|path| path.as_str().ends_with(inside)).cloned()
        }
    }
}

/// The `package.json` of a package that is in the project.
fn package_file(files: &Files, from: &FilePath, package: &str) -> Option<FilePath> {
    let stores = upward(from, "Packages/_").chain(upward(from, "Library/PackageCache/_"));
    let folders = stores.flat_map(|store| files.beside(&store));
    let local = listing(files, from, package).and_then(|(manifest, version)| {
        Some(manifest.sibling(version.as_str()?.strip_prefix("file:")?))
    });
    let manifests =
        folders.chain(local).map(|folder| FilePath::new(&format!("{folder}/package.json")));
    (upward(from, "package.json").chain(manifests))
        .find(|manifest| json(files, manifest).is_some_and(|json| json["name"] == package))
}

/// The project's list of packages that names one, and what it says of it.
fn listing(files: &Files, from: &FilePath, package: &str) -> Option<(FilePath, serde_json::Value)> {
    let mut lists = ["Packages/manifest.json", "Packages/packages-lock.json"]
        .into_iter()
        .flat_map(|name| upward(from, name));
    lists.find_map(|path| {
        Some((path.clone(), json(files, &path)?["dependencies"].get(package)?.clone()))
    })
}

fn json(files: &Files, path: &FilePath) -> Option<serde_json::Value> {
    serde_json::from_str(&files.source(path).ok()?.text).ok()
}

/// Whether an include is of a package that the project lists, and that Unity has not downloaded
/// here. That is how a project comes out of version control.
pub fn is_of_absent_package(files: &Files, from: &FilePath, name: &str) -> bool {
    let package = name.strip_prefix("Packages/").and_then(|inside| inside.split('/').next());
    package.is_some_and(|package| {
        listing(files, from, package).is_some() && package_file(files, from, package).is_none()
    })
}

/// Files that were pasted or dropped into a document, or copied out of a project, have lost the
/// folders that a path names. Nothing then shows the path to be wrong.
fn without_folders(files: &Files, from: &FilePath, name: &FilePath) -> Option<FilePath> {
    let is_in_project = from.as_str().split('/').any(|part| matches!(part, "Assets" | "Packages"))
        || upward(from, "ProjectSettings/_").any(|settings| !files.beside(&settings).is_empty());
    if is_in_project {
        return None;
    }
    // A document whose file has no folder of its own has no layout to hold a path to.
    let is_flat =
        |path: &&FilePath| **path == from.sibling(path.name()) || !path.as_str().contains('/');
    let dropped = in_document(files, from, name).find(|path| is_from_root(name) || is_flat(path));
    let mut copied = shortened(from, name)
        .filter(|_| is_from_root(name))
        .filter_map(|path| files.in_any_case(&path));
    copied.find(|path| path != from).or(dropped.cloned())
}

/// The file whose `Shader` has this name: one in the document, or else one beside `from`.
pub fn find_shader(files: &Files, from: &FilePath, name: &str) -> Option<Arc<Source>> {
    let beside = files.beside(from);
    let paths = files.in_memory().map(|(path, _)| path).chain(&beside);
    let others = paths.filter(|path| path.has_extension("shader") && *path != from);
    others.filter_map(|path| files.source(path).ok()).find(|source| {
        source.text.contains(name) && shaderlab::declared_name(&source.text) == Some(name)
    })
}

/// The shaders that a shader's `UsePass` and `Fallback` commands name, and that are not built in.
pub fn shader_names_in(source: &Arc<Source>) -> Vec<String> {
    let Some(shader) = shaderlab::parse(source).readable() else { return Vec::new() };
    let items = shader.sub_shaders.iter().flat_map(|sub_shader| &sub_shader.items);
    let used = items.filter_map(|item| match item {
        PassItem::Use(name) => Some(name.value.rsplit_once('/')?.0),
        _ => None,
    });
    let names = used.chain(shader.fallback.iter().map(|name| name.value.as_str()));
    let is_other = |name: &&str| built_in::shader(name).is_none() && *name != shader.name.value;
    names.filter(is_other).map(String::from).collect()
}

/// The user's files that have the shaders of [`shader_names_in`].
pub fn shaders_used_by(files: &Files, source: &Arc<Source>) -> Vec<FilePath> {
    let names = shader_names_in(source);
    let found = names.iter().filter_map(|name| find_shader(files, &source.path, name));
    found.map(|source| source.path.clone()).collect()
}

/// The user's files that a text's `#include` lines name, in every variant.
pub fn included_by(files: &Files, source: &Arc<Source>) -> Vec<FilePath> {
    let names = cg::includes(&Span::whole(source)).into_iter();
    names.filter_map(|name| find_include(files, &source.path, &name.value)).collect()
}
