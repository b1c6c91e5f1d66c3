//! Gathers the user's shader files: a shader, its includes, and the shaders that it borrows from.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use crate::base::files::{FilePath, Files};
use crate::shader::library::{included_by, marked, shader_names_in};
use crate::shader::shaderlab::declared_name;
use crate::unity::output::Output;
use crate::unity::project::Project;
use crate::unity::text::files::Unread;

/// Unity's own packages.
pub const UNITYS: &str = "Packages/com.unity.";
/// Larger files are no source code, and the compiler would refuse them.
const MOST_BYTES: usize = 8 << 20;
/// A shader of HDRP reaches about 400.
const MOST_FILES: usize = 8192;

#[derive(Default)]
pub struct Sources {
    /// What has been gathered or written.
    pub files: Files,
    /// For each of those, the project's file that it is or is made from, and the files that it names.
    gathered: BTreeMap<FilePath, (Option<FilePath>, Vec<FilePath>)>,
    /// Every path of the project, with no content. An include is looked up here, so that it is found
    /// as the compiler will find it, and can lead nowhere else.
    paths: Option<Files>,
    /// The name after `Shader` in each file that has been looked at.
    names: BTreeMap<FilePath, Option<String>>,
}

impl Sources {
    /// Only the file itself has to be readable. The compiler tells of any other that is not.
    pub fn gather(&mut self, project: &Project, shader: &FilePath) -> Result<(), Unread> {
        project.bytes(shader)?;
        let mut waiting = vec![shader.clone()];
        while let Some(path) = waiting.pop() {
            let is_full = self.gathered.len() >= MOST_FILES && path != *shader;
            if self.gathered.contains_key(&path) || is_full {
                continue;
            }
            let Ok(bytes) = project.bytes(&path) else { continue };
            let is_code = bytes.len() <= MOST_BYTES;
            self.files.insert_shared(path.clone(), bytes);
            let named = if is_code { self.named_by(project, &path) } else { Vec::new() };
            waiting.extend(named.iter().cloned());
            self.gathered.insert(path.clone(), (Some(path), named));
        }
        Ok(())
    }

    fn named_by(&mut self, project: &Project, path: &FilePath) -> Vec<FilePath> {
        let Ok(source) = self.files.source(path) else { return Vec::new() };
        let paths = self.paths.get_or_insert_with(|| {
            let mut paths = Files::default();
            let nothing: Arc<[u8]> = Arc::default();
            let may_be_code =
                |path: &&FilePath| !["meta", "cs", "json"].iter().any(|it| path.has_extension(it));
            project
                .paths()
                .filter(may_be_code)
                .for_each(|path| paths.insert_shared(path.clone(), nothing.clone()));
            paths
        });
        let mut named = included_by(paths, &source);
        if path.has_extension("shader") {
            named.extend(
                shader_names_in(&source).iter().filter_map(|name| self.find(project, path, name)),
            );
        }
        named
    }

    /// The file of the shader with a name. The likeliest are read first.
    fn find(&mut self, project: &Project, from: &FilePath, name: &str) -> Option<FilePath> {
        let last = name.rsplit('/').next().unwrap_or(name).replace(' ', "");
        let mut candidates: Vec<_> =
            project.paths().filter(|path| path.has_extension("shader")).collect();
        candidates.sort_by_cached_key(|path| {
            let shared = std::cmp::Reverse(path.folders_shared_with(from));
            (
                path.as_str().starts_with(UNITYS),
                !path.name().replace(' ', "").contains(&last),
                shared,
            )
        });
        let has_name = |path: &&FilePath| {
            let read = || {
                let text = project.text(path).ok().filter(|text| text.len() <= MOST_BYTES)?;
                declared_name(&text).map(String::from)
            };
            self.names.entry((*path).clone()).or_insert_with(read).as_deref() == Some(name)
        };
        candidates.into_iter().find(has_name).cloned()
    }

    /// Adds a shader that is no file of the project. `source` is the file that it is made from.
    pub fn write(&mut self, path: &FilePath, text: &str, source: Option<&FilePath>) {
        self.files.insert(path.clone(), text);
        self.gathered.insert(path.clone(), (source.cloned(), Vec::new()));
    }

    /// Asks for a stand-in in place of a shader's programs. Unity's includes are then of no use.
    pub fn mark(&mut self, path: &FilePath) {
        if let (Ok(source), Some((_, named))) =
            (self.files.source(path), self.gathered.get_mut(path))
        {
            self.files.insert(path.clone(), marked(&source.text));
            named.retain(|path| path.has_extension("shader") || !path.as_str().starts_with(UNITYS));
        }
    }

    /// Puts these shaders beside the scene, with all that they name.
    pub fn deliver(&self, mut waiting: Vec<FilePath>, output: &mut Output) {
        let mut done = BTreeSet::new();
        while let Some(path) = waiting.pop() {
            if let (Ok(bytes), Some((source, named))) =
                (self.files.bytes(&path), self.gathered.get(&path))
                && done.insert(path.clone())
            {
                output.add_file(&path, bytes, source.as_ref());
                waiting.extend(named.iter().cloned());
            }
        }
    }
}
