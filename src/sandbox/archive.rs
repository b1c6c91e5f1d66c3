//! A sandbox as one `.zip`. The scene file comes first, which is how it is known again.

use std::io::{Cursor, Read, Write};

use zip::result::ZipResult;
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::paths::rooted;
use super::{Arrival, Kind};
use crate::document::Document;
use crate::files::FilePath;
use crate::text::sandbox::Refusal;

/// When unpacked. Far above any real scene, and well within a browser tab's memory.
const MOST_MEGABYTES: usize = 256;

pub fn pack(document: &Document) -> ZipResult<Vec<u8>> {
    let (paths, mut writer) = (document.all_files(), ZipWriter::new(Cursor::new(Vec::new())));
    for (path, name) in paths.iter().zip(rooted(&paths)) {
        writer.start_file(name, SimpleFileOptions::default())?;
        writer.write_all(&document.files.bytes(path).unwrap_or_default())?;
    }
    Ok(writer.finish()?.into_inner())
}

/// Files of other kinds, such as Unity's `.meta`, are left out.
pub(super) fn open(archive: &Arrival) -> Result<Vec<Arrival>, Refusal> {
    let name = archive.path.name().to_owned();
    match unpack(&archive.bytes, MOST_MEGABYTES << 20) {
        Err(error) => Err(Refusal::Unreadable { name, cause: error.to_string() }),
        Ok(None) => Err(Refusal::TooBig { name, megabytes: MOST_MEGABYTES }),
        Ok(Some(files)) if files.is_empty() => Err(Refusal::EmptyArchive { name }),
        Ok(Some(files)) => Ok(files),
    }
}

/// `None` if the files take more than `room` bytes, whatever sizes the archive claims.
pub(super) fn unpack(bytes: &[u8], mut room: usize) -> ZipResult<Option<Vec<Arrival>>> {
    let (mut archive, mut files) = (ZipArchive::new(Cursor::new(bytes))?, Vec::new());
    for index in 0..archive.len() {
        let entry = archive.by_index(index)?;
        // An entry is never at a root, where `//host/share` would be another machine.
        let path = FilePath::new(&format!("./{}", entry.name()?));
        // macOS adds a `._` twin of each file.
        let is_other = path.name().starts_with("._") || path.name() == "lesson.toml";
        if is_other || !entry.is_file() || matches!(Kind::of(&path), None | Some(Kind::Archive)) {
            continue;
        }
        let mut bytes = Vec::new();
        entry.take(room as u64 + 1).read_to_end(&mut bytes)?;
        let Some(left) = room.checked_sub(bytes.len()) else { return Ok(None) };
        room = left;
        files.push(Arrival { path, bytes, is_placed: true });
    }
    Ok(Some(files))
}
