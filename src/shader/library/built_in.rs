//! The includes and shaders that ship inside the program. A shader's path is its name.

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};

use crate::base::files::{FilePath, Source, Table};

mod tables {
    use super::Table;
    include!(concat!(env!("OUT_DIR"), "/shaders.rs"));
}

type Sources = BTreeMap<String, Arc<Source>>;

static INCLUDES: LazyLock<Sources> = LazyLock::new(|| sources(tables::includes));
/// The includes of URP and the SRP core, which a scene on the Built-in pipeline never reads.
static PACKAGES: LazyLock<Sources> = LazyLock::new(|| sources(tables::packages));
static SHADERS: LazyLock<Sources> = LazyLock::new(|| sources(tables::shaders));

const PIPELINE_PACKAGES: &str = "Packages/com.unity.render-pipelines.";
const LEGACY: &str = "Legacy Shaders/";

fn sources(table: fn() -> Table) -> Sources {
    // Without this the compiler would copy the table's address to here.
    let rows = std::hint::black_box(table)().iter().map(|(path, bytes)| {
        let text = String::from_utf8_lossy(bytes).into_owned();
        let source = Source { path: FilePath::new(path), text, built_in: true };
        (path.trim_end_matches(".shader").to_owned(), Arc::new(source))
    });
    rows.collect()
}

/// The includes that a path could be among.
fn includes_near(path: &str) -> &'static Sources {
    let is_package = path.split('/').next().is_some_and(|top| top.eq_ignore_ascii_case("Packages"));
    if is_package { &PACKAGES } else { &INCLUDES }
}

/// Include names ignore case, as they do on Windows and macOS.
pub fn include(name: &str) -> Option<&'static Arc<Source>> {
    let name = FilePath::new(name);
    let includes = includes_near(name.as_str());
    let in_any_case = || includes.iter().find(|(path, _)| path.eq_ignore_ascii_case(name.as_str()));
    includes.get(name.as_str()).or_else(|| Some(in_any_case()?.1))
}

/// As [`include`], but one of our includes, or another file of their packages, may also name one by
/// a relative path.
pub fn include_from(from: &Source, name: &str) -> Option<&'static Arc<Source>> {
    let beside = from.path.sibling(name);
    let beside = if from.built_in { Some(beside.as_str()) } else { in_our_packages(&beside) };
    beside.and_then(|path| includes_near(path).get(path)).or_else(|| include(name))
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
    INCLUDES.keys().chain(PACKAGES.keys()).map(String::as_str)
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
