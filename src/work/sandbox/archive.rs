//! A sandbox as one `.zip`. The scene file comes first, which is how it is known again.

use std::io::Cursor;

use zip::result::ZipResult;
use zip::{DateTime, ZipArchive};

use super::paths::rooted;
use super::{FileKind, IncomingFile};
use crate::base::archive::{self, Name};
use crate::base::files::{FilePath, Files};
use crate::course::lesson::LESSON_FILE;
use crate::work::document::Document;
use crate::work::migration;
use crate::work::text::sandbox::TransferError;

/// When unpacked. Far above any real scene, and well within a browser tab's memory.
const MOST_MEGABYTES: usize = 256;
/// An export's comment, which tells it from those of earlier formats. They had none.
const COMMENT: &str = "whypixel 3";

pub fn pack(document: &Document) -> ZipResult<Vec<u8>> {
    let paths = document.all_files();
    let contents = paths.iter().map(|path| document.files.bytes(path).unwrap_or_default());
    archive::write(COMMENT, rooted(&paths).into_iter().zip(contents))
}

/// Whether it is a zip that holds such a file. Nothing is unpacked.
pub fn holds(file: &IncomingFile, is_sought: fn(&FilePath) -> bool) -> bool {
    archive::names(&file.bytes).is_ok_and(|names| names.iter().any(|name| is_sought(&name.path)))
}

/// Files of other kinds, such as Unity's `.meta`, are left out.
pub(super) fn open(archive: &IncomingFile) -> Result<Vec<IncomingFile>, TransferError> {
    let name = archive.path.name().to_owned();
    match unpack(&archive.bytes, MOST_MEGABYTES << 20) {
        Err(error) => Err(TransferError::Unreadable { name, cause: error.to_string() }),
        Ok(None) => Err(TransferError::TooBig { name, megabytes: MOST_MEGABYTES }),
        Ok(Some(files)) if files.is_empty() => Err(TransferError::EmptyArchive { name }),
        Ok(Some(files)) if is_old_export(&archive.bytes, &files) => Ok(migrated(files)),
        Ok(Some(files)) => Ok(files),
    }
}

/// An export of format 1 or 2 does not say so. It is known by how it was written: a scene first,
/// no comment, and only plain files that have no date. Archivers write each file's date.
fn is_old_export(bytes: &[u8], files: &[IncomingFile]) -> bool {
    let Ok(mut archive) = ZipArchive::new(Cursor::new(bytes)) else { return false };
    let starts_with_scene =
        files.first().is_some_and(|file| FileKind::of(&file.path) == Some(FileKind::Scene));
    starts_with_scene
        && archive.comment().is_empty()
        && (0..archive.len()).all(|index| {
            archive.by_index_raw(index).is_ok_and(|entry| {
                let is_plain = entry.unix_mode().is_none_or(|mode| mode & 0o044 == 0o044);
                entry.is_file() && is_plain && entry.last_modified() == Some(DateTime::DEFAULT)
            })
        })
}

fn migrated(mut incoming: Vec<IncomingFile>) -> Vec<IncomingFile> {
    let mut files = Files::default();
    let texts = incoming.iter().filter(|file| file.path.is_text());
    texts.for_each(|file| files.insert(file.path.clone(), &file.bytes));
    migration::rewrite_scenes(&mut files);
    for file in &mut incoming {
        if let Ok(bytes) = files.bytes(&file.path) {
            file.bytes = bytes.to_vec();
        }
    }
    incoming
}

/// A name that is not UTF-8 opens garbled.
pub(super) fn garbled_names(file: &IncomingFile) -> Option<TransferError> {
    let is_garbled = |name: &Name| !name.is_utf8 && FileKind::of(&name.path).is_some();
    let has_any = archive::names(&file.bytes).ok()?.iter().any(is_garbled);
    has_any.then(|| TransferError::NamesNotUtf8 { name: file.path.name().into() })
}

/// `None` if the files take more than `room` bytes.
pub(super) fn unpack(bytes: &[u8], room: usize) -> ZipResult<Option<Vec<IncomingFile>>> {
    // A Unity project's includes may have any extension.
    let is_record = |name: &Name| name.path.as_str() == crate::unity::RECORD_FILE;
    let is_imported = archive::names(bytes)?.iter().any(is_record);
    let is_wanted = |path: &FilePath| {
        path.name() != LESSON_FILE
            && FileKind::of(path).map_or(is_imported, |kind| kind != FileKind::Archive)
    };
    let incoming = |(path, bytes)| IncomingFile { path, bytes, is_placed: true };
    let files = archive::unpack(bytes, room, is_wanted)?;
    Ok(files.map(|files| files.into_iter().map(incoming).collect()))
}

#[cfg(test)]
mod tests {
    use zip::ZipWriter;
    use zip::write::SimpleFileOptions;

    use super::*;
    use crate::base::text::{Lang, Wording};

    /// An archive of `a.shader` and a file whose name is these four bytes and an extension.
    fn with_name(stem: [u8; 4], extension: &str) -> IncomingFile {
        let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
        for name in ["a.shader".into(), format!("????.{extension}")] {
            writer.start_file(name, SimpleFileOptions::default()).unwrap();
        }
        let mut bytes = writer.finish().unwrap().into_inner();
        while let Some(at) = bytes.windows(4).position(|four| four == b"????") {
            bytes[at..at + 4].copy_from_slice(&stem);
        }
        IncomingFile::named("a.zip", bytes)
    }

    #[test]
    fn a_name_in_a_code_page_opens_and_is_reported() {
        // The word for glass, in GBK.
        let glass = [0xB2, 0xA3, 0xC1, 0xA7];
        assert_eq!(open(&with_name(glass, "shader")).unwrap().len(), 2);
        let refusal = garbled_names(&with_name(glass, "shader"));
        assert!(refusal.word(Lang::En).contains("not UTF-8"));
        // A file that is left out needs no name.
        assert_eq!(garbled_names(&with_name(glass, "txt")), None);
        // macOS writes UTF-8 without setting the flag for it.
        let files = open(&with_name(*b"\xE5\xA2\x992", "png")).unwrap();
        assert_eq!(files[1].path.as_str(), "墙2.png");
    }
}
