//! A set of named files in memory. The web has no disk, so everything else reads through this.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::{Arc, Mutex, PoisonError};

/// In bytes. Far above any real mesh or image, and small enough to refuse before reading.
pub const LARGEST_FILE: u64 = 256 << 20;

pub const TEXT_EXTENSIONS: [&str; 4] = ["shader", "cginc", "hlsl", "toml"];

/// A `/`-separated path with `.` and `..` folded away, so that one file has one name.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct FilePath(Arc<str>);

impl FilePath {
    pub fn new(path: &str) -> Self {
        let path = path.replace('\\', "/");
        let root = &path[..path.len() - path.trim_start_matches('/').len()];
        let mut parts: Vec<&str> = Vec::new();
        for part in path.split('/') {
            match part {
                "" | "." => {}
                ".." if parts.last().is_some_and(|last| *last != "..") => drop(parts.pop()),
                _ => parts.push(part),
            }
        }
        Self(format!("{root}{}", parts.join("/")).into())
    }

    /// The file that `relative` means when this file names it.
    ///
    /// Windows reads `//host/share` over the network, and signs in to that host as the user. So a
    /// name that leads to any share but this file's own is taken as the local `/host/share`.
    pub fn sibling(&self, relative: &str) -> Self {
        let absolute = relative.starts_with(['/', '\\']) || relative.get(1..2) == Some(":");
        let named = match self.0.rsplit_once('/') {
            Some((folder, _)) if !absolute => Self::new(&format!("{folder}/{relative}")),
            _ => Self::new(relative),
        };
        if named.share().is_some_and(|share| Some(share) != self.share()) {
            return Self::new(&format!("/{}", named.0.trim_start_matches('/')));
        }
        named
    }

    /// A file in this folder.
    pub fn join(&self, name: &str) -> Self {
        if self.0.is_empty() { Self::new(name) } else { Self::new(&format!("{self}/{name}")) }
    }

    /// Whether it starts at a root or a drive, or above the folder that it is taken from.
    pub fn leads_outside(&self) -> bool {
        let first = self.0.split('/').next().unwrap_or_default();
        self.0.starts_with('/') || first == ".." || first.get(1..2) == Some(":")
    }

    /// Whether its name, or that of a folder on its way, starts with a dot.
    pub fn is_hidden(&self) -> bool {
        self.0.split('/').any(|part| part.starts_with('.') && part != "..")
    }

    /// How the file `from` names this one: the converse of [`Self::sibling`].
    pub fn named_from(&self, from: &Self) -> String {
        let shared = self.folders_shared_with(from);
        let up = vec![".."; from.folders().len() - shared];
        [&up, &self.folders()[shared..], &[self.name()]].concat().join("/")
    }

    /// Every part of the path but the last.
    pub fn folders(&self) -> Vec<&str> {
        let mut parts: Vec<_> = self.0.split('/').collect();
        parts.pop();
        parts
    }

    /// How many folders, from the outermost, hold both files.
    pub fn folders_shared_with(&self, other: &Self) -> usize {
        self.folders().into_iter().zip(other.folders()).take_while(|(a, b)| a == b).count()
    }

    /// The host and the share of `//host/share/…`, or of its long form `//?/UNC/host/share/…`.
    fn share(&self) -> Option<Vec<&str>> {
        let rest = self.0.strip_prefix("//")?;
        Some(rest.split('/').take(if rest.starts_with("?/UNC/") { 4 } else { 2 }).collect())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// The last part of the path.
    pub fn name(&self) -> &str {
        self.0.rsplit('/').next().unwrap_or_default()
    }

    /// Its name without the extension.
    pub fn stem(&self) -> &str {
        self.name().rsplit_once('.').map_or(self.name(), |(stem, _)| stem)
    }

    /// Whether the name ends in `.extension`, in any case.
    pub fn has_extension(&self, extension: &str) -> bool {
        self.name()
            .rsplit_once('.')
            .is_some_and(|(_, written)| written.eq_ignore_ascii_case(extension))
    }

    /// Whether it is a shader, an include or a scene.
    pub fn is_text(&self) -> bool {
        TEXT_EXTENSIONS.iter().any(|extension| self.has_extension(extension))
    }
}

impl fmt::Display for FilePath {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // The current folder folds away to nothing.
        f.write_str(if self.0.is_empty() { "." } else { &self.0 })
    }
}

/// A file's text. Spans hold on to it, so they stay right after the file is edited.
#[derive(Debug, PartialEq, Eq)]
pub struct Source {
    pub path: FilePath,
    pub text: String,
    /// One of our own includes or shaders, which the user cannot edit.
    pub built_in: bool,
}

impl Source {
    pub fn new(path: FilePath, text: impl Into<String>) -> Arc<Self> {
        Arc::new(Self { path, text: text.into(), built_in: false })
    }

    /// Text that whypixel writes as it runs, and that is in no file.
    pub fn generated(text: impl Into<String>) -> Arc<Self> {
        Arc::new(Self { path: FilePath::new("generated"), text: text.into(), built_in: true })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ReadError {
    NotFound,
    /// The operating system's own words.
    Unreadable(String),
}

/// Files that are built into the program, sorted by path. `build.rs` writes a function for each table,
/// in a module named `tables`. The site can fetch a table late if its function is called through a pointer.
pub type Table = &'static [(&'static str, &'static [u8])];

type Fetch = dyn Fn(&FilePath) -> Result<Vec<u8>, ReadError> + Send + Sync;
type List = dyn Fn(&FilePath) -> Vec<String> + Send + Sync;

/// Where files that are not in memory yet come from. Each is fetched once.
struct Backing {
    fetch: Box<Fetch>,
    fetched: Mutex<BTreeMap<FilePath, Arc<[u8]>>>,
}

/// Cloning is cheap, and a clone can be edited without touching the original.
#[derive(Clone, Default)]
pub struct Files {
    entries: BTreeMap<FilePath, Arc<[u8]>>,
    backing: Option<Arc<Backing>>,
    /// Gives the names of what the backing has in the same folder as a path.
    list: Option<Arc<List>>,
}

/// Files that came from the backing never change, so only the rest are compared.
impl PartialEq for Files {
    fn eq(&self, other: &Self) -> bool {
        // An unchanged import is known by its address, without reading its megabytes at every frame.
        let same =
            |((a, ours), (b, theirs))| a == b && (Arc::ptr_eq(ours, theirs) || ours == theirs);
        self.entries.len() == other.entries.len()
            && self.entries.iter().zip(&other.entries).all(same)
            && self.backing.as_ref().map(Arc::as_ptr) == other.backing.as_ref().map(Arc::as_ptr)
    }
}

impl Files {
    /// A set that asks `fetch` for each file the first time it is read.
    pub fn backed_by(
        fetch: impl Fn(&FilePath) -> Result<Vec<u8>, ReadError> + Send + Sync + 'static,
    ) -> Self {
        let backing = Backing { fetch: Box::new(fetch), fetched: Mutex::default() };
        Self { backing: Some(Arc::new(backing)), ..Self::default() }
    }

    pub fn listed_by(
        self,
        list: impl Fn(&FilePath) -> Vec<String> + Send + Sync + 'static,
    ) -> Self {
        Self { list: Some(Arc::new(list)), ..self }
    }

    pub fn insert(&mut self, path: FilePath, content: impl AsRef<[u8]>) {
        self.entries.insert(path, content.as_ref().into());
    }

    pub fn insert_shared(&mut self, path: FilePath, bytes: Arc<[u8]>) {
        self.entries.insert(path, bytes);
    }

    /// The files that were put in, as opposed to those that are fetched.
    pub fn in_memory(&self) -> impl Iterator<Item = (&FilePath, &Arc<[u8]>)> {
        self.entries.iter()
    }

    pub fn remove(&mut self, path: &FilePath) {
        self.entries.remove(path);
    }

    /// An unchanged file gives the same allocation each time, so caches may compare pointers.
    pub fn bytes(&self, path: &FilePath) -> Result<Arc<[u8]>, ReadError> {
        if let Some(bytes) = self.entries.get(path) {
            return Ok(bytes.clone());
        }
        let backing = self.backing.as_ref().ok_or(ReadError::NotFound)?;
        let mut fetched = backing.fetched.lock().unwrap_or_else(PoisonError::into_inner);
        if !fetched.contains_key(path) {
            fetched.insert(path.clone(), (backing.fetch)(path)?.into());
        }
        Ok(fetched[path].clone())
    }

    pub fn exists(&self, path: &FilePath) -> bool {
        self.bytes(path) != Err(ReadError::NotFound)
    }

    /// The files and folders that the backing has in the same folder as `path`, in order.
    pub fn beside(&self, path: &FilePath) -> Vec<FilePath> {
        let mut names = self.list.as_ref().map(|list| list(path)).unwrap_or_default();
        names.sort();
        names.iter().map(|name| path.sibling(name)).collect()
    }

    /// What `path` would mean on a disk that ignores case.
    pub fn in_any_case(&self, path: &FilePath) -> Option<FilePath> {
        let is_same =
            |path_there: &FilePath| path_there.as_str().eq_ignore_ascii_case(path.as_str());
        if let Some((inserted, _)) = self.in_memory().find(|(path_there, _)| is_same(path_there)) {
            return Some(inserted.clone());
        }
        let mut found = String::new();
        for part in path.as_str().split_inclusive('/') {
            let name = part.trim_end_matches('/');
            let listed = self.beside(&FilePath::new(&format!("{found}_")));
            let names = || listed.iter().map(FilePath::name);
            let spelt = names()
                .find(|entry| *entry == name)
                .or(names().find(|entry| entry.eq_ignore_ascii_case(name)));
            found.extend([spelt.unwrap_or(name), &part[name.len()..]]);
        }
        Some(FilePath::new(&found)).filter(|found| self.exists(found))
    }

    /// Whether both have the same files with this extension.
    pub fn agrees_on(&self, other: &Self, extension: &str) -> bool {
        let counts = |(path, _): &(&FilePath, _)| path.has_extension(extension);
        self.entries.iter().filter(counts).eq(other.entries.iter().filter(counts))
            && self.backing.as_ref().map(Arc::as_ptr) == other.backing.as_ref().map(Arc::as_ptr)
    }

    /// The file as text: UTF-8, or whatever its byte-order mark says.
    pub fn source(&self, path: &FilePath) -> Result<Arc<Source>, ReadError> {
        let bytes = self.bytes(path)?;
        Ok(Source::new(path.clone(), plain(&encoding_rs::UTF_8.decode(&bytes).0)))
    }
}

/// FNV-1a. It is stored, so it must be the same in every release, which `std`'s hashes are not.
pub fn fingerprint(bytes: &[u8]) -> String {
    let step = |hash: u64, byte: &u8| (hash ^ u64::from(*byte)).wrapping_mul(0x100_0000_01B3);
    format!("{:016x}", bytes.iter().fold(0xCBF2_9CE4_8422_2325, step))
}

/// Without what cannot be seen and would still be an error: a web page's non-breaking and
/// zero-width spaces, stray byte-order marks, and lines that end in a lone carriage return.
fn plain(text: &str) -> String {
    if !['\u{FEFF}', '\u{200B}', '\u{A0}', '\r'].into_iter().any(|letter| text.contains(letter)) {
        return text.into();
    }
    let letters = text.char_indices().filter_map(|(at, letter)| match letter {
        '\u{FEFF}' | '\u{200B}' => None,
        '\u{A0}' => Some(' '),
        '\r' if !text[at + 1..].starts_with('\n') => Some('\n'),
        _ => Some(letter),
    });
    letters.collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn siblings_resolve_against_the_folder() {
        let scene = FilePath::new("./a/b/scene.toml");
        assert_eq!(scene.sibling("x.shader").as_str(), "a/b/x.shader");
        assert_eq!(scene.sibling("..\\c\\x.shader").as_str(), "a/c/x.shader");
        assert_eq!(scene.sibling("../../../x").as_str(), "../x");
        assert_eq!(FilePath::new("a/c/x.png").named_from(&scene), "../c/x.png");
        assert_eq!(scene.sibling("/x").as_str(), "/x");
        assert_eq!(scene.sibling("C:\\x").as_str(), "C:/x");
    }

    #[test]
    fn a_name_leads_to_no_share_but_that_of_its_own_file() {
        for (file, name, wanted) in [
            ("a.toml", "\\\\other\\s\\x", "/other/s/x"),
            ("C:/a.toml", "//?/UNC/other/s/x", "/?/UNC/other/s/x"),
            ("//own/s/a/a.toml", "../x", "//own/s/x"),
            ("//own/s/a.toml", "//own/s/x", "//own/s/x"),
            ("//own/s/a.toml", "../../other/s/x", "/other/s/x"),
            ("//?/C:/a.toml", "x", "//?/C:/x"),
            ("//?/UNC/own/s/a.toml", "../../other/s/x", "/?/UNC/other/s/x"),
        ] {
            assert_eq!(FilePath::new(file).sibling(name).as_str(), wanted);
        }
    }

    #[test]
    fn a_byte_order_mark_picks_the_encoding() {
        let mut files = Files::default();
        let path = FilePath::new("a");
        for bytes in [&b"\xEF\xBB\xBFhi"[..], b"\xFF\xFEh\0i\0"] {
            files.insert(path.clone(), bytes);
            assert_eq!(files.source(&path).unwrap().text, "hi");
        }
    }
}
