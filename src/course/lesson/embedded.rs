//! The files of our own course, which are built into the program.

use serde::de::DeserializeOwned;

use crate::base::files::{FilePath, Files, ReadError, Table};

/// A folder of `lessons`.
pub(super) struct Folder {
    pub name: &'static str,
    /// What its `lesson.toml` says, if it has one.
    pub order: Option<i32>,
    files: fn() -> Table,
    /// The Chinese prose, which `files` leaves out.
    chinese: fn() -> Table,
}

mod tables {
    use super::{Folder, Table};
    include!(concat!(env!("OUT_DIR"), "/lessons.rs"));
}

pub(super) use tables::FOLDERS;

/// The files of the course, with paths such as `zwrite/en.md`.
pub fn built_in() -> Files {
    Files::backed_by(|path| match path.name() {
        "zh.md" => read(path, |folder| folder.chinese),
        _ => read(path, |folder| folder.files),
    })
}

/// As [`built_in`], but with no Chinese prose.
pub(super) fn in_english() -> Files {
    Files::backed_by(|path| read(path, |folder| folder.files))
}

fn read(path: &FilePath, table_of: fn(&Folder) -> fn() -> Table) -> Result<Vec<u8>, ReadError> {
    let name = path.as_str().split('/').next();
    let folder = FOLDERS.iter().find(|folder| Some(folder.name) == name);
    let table = table_of(folder.ok_or(ReadError::NotFound)?)();
    let row = table.binary_search_by_key(&path.as_str(), |(path, _)| path);
    Ok(tidied(path, table[row.or(Err(ReadError::NotFound))?].1.to_vec()))
}

pub fn built_in_folders() -> Vec<FilePath> {
    FOLDERS.iter().map(|folder| FilePath::new(folder.name)).collect()
}

/// A data file of `common/guide`. They are built in, and a test reads each of them.
pub fn guide_file<T: DeserializeOwned>(name: &str) -> T {
    let path = FilePath::new(&format!("common/guide/{name}.toml"));
    let source = built_in().source(&path).expect("the guide is built in");
    toml::from_str(&source.text).unwrap_or_else(|error| panic!("{path}: {error}"))
}

/// A lesson's text file as UTF-8, with no byte-order mark and with line feeds alone. How an editor
/// or a checkout saved it then changes neither what a snippet matches nor its fingerprint.
pub fn tidied(path: &FilePath, bytes: Vec<u8>) -> Vec<u8> {
    if !path.is_text() && !path.has_extension("md") {
        return bytes;
    }
    match encoding_rs::UTF_8.decode(&bytes) {
        (text, _, false) => text.replace("\r\n", "\n").into_bytes(),
        // It is left as it is, to be reported where it is read.
        (.., true) => bytes,
    }
}
