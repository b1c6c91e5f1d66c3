//! Zip archives in memory.

use std::io::{Cursor, Read, Write};

use zip::result::ZipResult;
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::files::FilePath;

/// A file of an archive, and its content.
type Entry = (FilePath, Vec<u8>);

/// An entry's name, as the archive has it.
pub struct Name {
    pub path: FilePath,
    /// An archive does not say which code page any other name is in, so that is garbled.
    pub is_utf8: bool,
}

/// The entries have no dates, so the same files always give the same bytes.
pub fn write(
    comment: &str,
    files: impl IntoIterator<Item = (FilePath, impl AsRef<[u8]>)>,
) -> ZipResult<Vec<u8>> {
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    writer.set_comment(comment)?;
    for (path, bytes) in files {
        writer.start_file(path, SimpleFileOptions::default())?;
        writer.write_all(bytes.as_ref())?;
    }
    Ok(writer.finish()?.into_inner())
}

/// Nothing is unpacked.
pub fn names(bytes: &[u8]) -> ZipResult<Vec<Name>> {
    let mut archive = ZipArchive::new(Cursor::new(bytes))?;
    let each = (0..archive.len()).map(|index| {
        let entry = archive.by_index_raw(index)?;
        let is_utf8 = str::from_utf8(entry.name_raw()).is_ok();
        Ok(Name { path: FilePath::new(&entry.name()?), is_utf8 })
    });
    each.collect()
}

/// The plain files that are wanted. `None` if they take more than `room` bytes, whatever sizes the
/// archive claims.
pub fn unpack(
    bytes: &[u8],
    mut room: usize,
    is_wanted: impl Fn(&FilePath) -> bool,
) -> ZipResult<Option<Vec<Entry>>> {
    let mut archive = ZipArchive::new(Cursor::new(bytes))?;
    let mut files = Vec::new();
    for index in 0..archive.len() {
        let entry = archive.by_index(index)?;
        // An entry is never at a root, where `//host/share` would be another machine.
        let path = FilePath::new(&format!("./{}", entry.name()?));
        // macOS adds a `._` twin of each file.
        if path.name().starts_with("._") || !entry.is_file() || !is_wanted(&path) {
            continue;
        }
        let mut bytes = Vec::new();
        entry.take(room as u64 + 1).read_to_end(&mut bytes)?;
        let Some(left) = room.checked_sub(bytes.len()) else { return Ok(None) };
        room = left;
        files.push((path, bytes));
    }
    Ok(Some(files))
}
