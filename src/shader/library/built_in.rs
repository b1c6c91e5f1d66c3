//! The includes and shaders that ship inside the program. A shader's path is its name.

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};

use include_dir::{Dir, DirEntry, include_dir};

use crate::base::files::{FilePath, Source};

type Sources = BTreeMap<String, Arc<Source>>;

static INCLUDES: LazyLock<Sources> =
    LazyLock::new(|| sources(&include_dir!("$CARGO_MANIFEST_DIR/src/shader/library/includes")));
static SHADERS: LazyLock<Sources> =
    LazyLock::new(|| sources(&include_dir!("$CARGO_MANIFEST_DIR/src/shader/library/shaders")));

const PIPELINE_PACKAGES: &str = "Packages/com.unity.render-pipelines.";
const LEGACY: &str = "Legacy Shaders/";

fn sources(dir: &Dir<'static>) -> Sources {
    let mut found = Sources::new();
    for entry in dir.entries() {
        match entry {
            DirEntry::Dir(inner) => found.extend(sources(inner)),
            DirEntry::File(file) => {
                let path = FilePath::new(&file.path().to_string_lossy());
                let name = path.as_str().trim_end_matches(".shader").to_owned();
                let text = String::from_utf8_lossy(file.contents()).into_owned();
                found.insert(name, Arc::new(Source { path, text, built_in: true }));
            }
        }
    }
    found
}

/// Include names ignore case, as they do on Windows and macOS.
pub fn include(name: &str) -> Option<&'static Arc<Source>> {
    let name = FilePath::new(name);
    let in_any_case = || INCLUDES.iter().find(|(path, _)| path.eq_ignore_ascii_case(name.as_str()));
    INCLUDES.get(name.as_str()).or_else(|| Some(in_any_case()?.1))
}

/// As [`include`], but one of our includes, or another file of their packages, may also name one by
/// a relative path.
pub fn include_from(from: &Source, name: &str) -> Option<&'static Arc<Source>> {
    let beside = from.path.sibling(name);
    let beside = if from.built_in { Some(beside.as_str()) } else { in_our_packages(&beside) };
    beside.and_then(|path| INCLUDES.get(path)).or_else(|| include(name))
}

/// Whether a path leads into URP or the SRP core, where our own files win over Unity's.
pub fn is_in_our_packages(name: &str) -> bool {
    let inside = name.strip_prefix(PIPELINE_PACKAGES).unwrap_or_default();
    inside.starts_with("core/") || inside.starts_with("universal/")
}

/// A file's path from `Packages` on, if it lies in URP or the SRP core.
pub fn in_our_packages(path: &FilePath) -> Option<&str> {
    let name = &path.as_str()[path.as_str().rfind(PIPELINE_PACKAGES)?..];
    is_in_our_packages(name).then_some(name)
}

pub fn include_names() -> impl Iterator<Item = &'static str> {
    INCLUDES.keys().map(String::as_str)
}

pub fn shader(name: &str) -> Option<&'static Arc<Source>> {
    SHADERS.get(name).or_else(|| SHADERS.get(&format!("{LEGACY}{name}")))
}

/// A text with the includes that only whypixel has written out in it.
pub fn with_own_includes(text: &str) -> String {
    let line = |line: &str| {
        let name = line.trim().strip_prefix("#include \"").and_then(|rest| rest.strip_suffix('"'));
        let Some(source) = name.filter(|name| name.starts_with("Whypixel")).and_then(include)
        else {
            return format!("{line}\n");
        };
        let indent = &line[..line.len() - line.trim_start().len()];
        let indented = |line: &str| format!("{}\n", format!("{indent}{line}").trim_end());
        with_own_includes(&source.text).lines().map(indented).collect()
    };
    text.lines().map(line).collect()
}

/// Every name that [`shader`] accepts.
pub fn shader_names<'a>() -> impl Iterator<Item = &'a str> {
    SHADERS.keys().flat_map(|name| [Some(name.as_str()), name.strip_prefix(LEGACY)]).flatten()
}

/// The shaders that an object can be given, by their full names.
pub fn material_shaders() -> impl Iterator<Item = &'static str> {
    SHADERS.keys().map(String::as_str).filter(|name| !name.starts_with("Hidden/"))
}

/// The shaders that the frame itself draws with.
#[derive(Clone, Copy, Debug, strum::IntoStaticStr)]
pub enum Internal {
    #[strum(serialize = "Hidden/Error")]
    Error,
    #[strum(serialize = "Skybox/Procedural")]
    Skybox,
    #[strum(serialize = "Hidden/ScreenSpaceShadows")]
    ScreenSpaceShadows,
    #[strum(serialize = "Hidden/DeferredLight")]
    DeferredLight,
    #[strum(serialize = "Hidden/DeferredResolve")]
    DeferredResolve,
    #[strum(serialize = "Hidden/DepthNormals")]
    DepthNormals,
}

impl Internal {
    pub fn source(self) -> &'static Arc<Source> {
        &SHADERS[<&str>::from(self)]
    }
}
