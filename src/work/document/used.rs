//! Which files a document needs. Names are read from the text, and nothing is compiled, so the
//! list is whole even while a file has an error, and has the includes of every variant.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::Document;
use crate::base::files::{FilePath, Files};
use crate::scene;
use crate::shader::library::{included_by, shaders_used_by};

/// What a scene may name. Any other text in quotes is no file, even if one has that name.
const NAMED_BY_SCENES: [&str; 9] =
    ["shader", "obj", "gltf", "glb", "png", "jpg", "jpeg", "tga", "json"];

impl Document {
    /// The scene file, the files that it names, and those that they name in turn.
    pub fn used_files(&self) -> BTreeMap<FilePath, Arc<[u8]>> {
        let mut used = BTreeMap::new();
        let mut unread = vec![self.scene.clone()];
        while let Some(path) = unread.pop() {
            if !used.contains_key(&path)
                && let Ok(bytes) = self.files.bytes(&path)
            {
                unread.extend(named_by(&path, &bytes, &self.files));
                used.insert(path, bytes);
            }
        }
        used
    }

    /// The scene file, the files that it uses, and then any others that were put in.
    pub fn all_files(&self) -> Vec<FilePath> {
        let used = self.used_files();
        let unused = self.files.in_memory().map(|(path, _)| path);
        let unused = unused.filter(|path| !used.contains_key(path));
        let mut all: Vec<_> = used.keys().chain(unused).cloned().collect();
        all[..used.len()].sort_by_key(|path| *path != self.scene);
        all
    }

    /// The same scene with only the files that it uses, and nothing behind them.
    pub fn pruned(&self) -> Self {
        let mut files = Files::default();
        self.used_files().into_iter().for_each(|(path, bytes)| files.insert_shared(path, bytes));
        Self::new(files, self.scene.clone())
    }
}

fn named_by(path: &FilePath, bytes: &[u8], files: &Files) -> Vec<FilePath> {
    let is_asset = |path: &FilePath| NAMED_BY_SCENES.iter().any(|kind| path.has_extension(kind));
    if path.has_extension("gltf") || path.has_extension("glb") {
        return scene::buffer_files(path, bytes);
    } else if is_asset(path) && !path.has_extension("shader") || path.name() == scene::NAMES_FILE {
        return Vec::new();
    }
    let Ok(source) = files.source(path) else { return Vec::new() };
    if path.has_extension("toml") {
        let lines = source.text.lines().filter(|line| !is_name(line));
        let named = lines.flat_map(strings).map(|name| path.sibling(name)).filter(is_asset);
        named.chain([path.sibling(scene::NAMES_FILE)]).collect()
    } else {
        [included_by(files, &source), shaders_used_by(files, &source)].concat()
    }
}

/// An object or a material may be called after a file without using it.
fn is_name(line: &str) -> bool {
    line.split_once('=').is_some_and(|(key, _)| scene::schema::holds_entry_name(key.trim()))
}

/// What is in quotes on a line of TOML, ahead of its comment.
fn strings(mut line: &str) -> Vec<&str> {
    let mut found = Vec::new();
    while let Some(at) = line.find(['"', '\'', '#']).filter(|at| !line[*at..].starts_with('#'))
        && let Some((inside, rest)) = line[at + 1..].split_once(&line[at..=at])
    {
        found.push(inside);
        line = rest;
    }
    found
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_broken_scene_still_names_its_files_and_a_comment_names_none() {
        let mut files = Files::default();
        for (name, text) in [
            (
                "a/scene.toml",
                "[[object\nshader = '../b/x.shader' # \"old.shader\"\nname = \"old.shader\"\n\
                 properties = { _C = \"#fff\", _T = \"t.PNG\" }\nmesh = \"m.gltf\"",
            ),
            ("b/x.shader", "#if 0\n  # include \"x.cginc\"\n#endif\n// #include \"old.cginc\""),
            ("b/x.cginc", "#include <x.cginc>\n/* Not now:\n#include \"old.cginc\" */"),
            (
                "a/m.gltf",
                r#"{"asset":{"version":"2.0"},"buffers":[{"byteLength":1,"uri":"m%201.bin"}]}"#,
            ),
            ("a/m 1.bin", ""),
            ("a/t.PNG", ""),
            ("a/old.shader", ""),
            ("b/old.cginc", ""),
        ] {
            files.insert(FilePath::new(name), text);
        }
        let used = Document::new(files, FilePath::new("a/scene.toml")).used_files();
        assert_eq!(
            used.keys().map(FilePath::as_str).collect::<Vec<_>>(),
            ["a/m 1.bin", "a/m.gltf", "a/scene.toml", "a/t.PNG", "b/x.cginc", "b/x.shader"]
        );
    }
}
