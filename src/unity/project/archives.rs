//! A zip or a `.unitypackage`, as a tree of files.

use std::collections::BTreeMap;
use std::io::{self, Read, Seek, SeekFrom};
use std::sync::{Mutex, PoisonError};

use flate2::read::GzDecoder;
use zip::ZipArchive;

use super::guids::meta_of;
use super::tree::{MOST_FILES, is_worth_listing};
use super::{Tree, decoded};
use crate::base::files::{FilePath, LARGEST_FILE, ReadError};
use crate::unity::text::files::Unread;

/// An archive may unpack to this many megabytes, or to [`MOST_GROWTH`] times its size if that is more.
const ALWAYS_ALLOWED: u64 = 512;
/// Unity's text packs about twenty to one, and Deflate cannot pass a thousand.
const MOST_GROWTH: u64 = 100;
/// A `.unitypackage` can only be read from its start, so its files are all kept in memory.
const MOST_KEPT_MEGABYTES: u64 = 1536;

pub fn is_archive(path: &FilePath) -> bool {
    path.has_extension("zip") || path.has_extension("unitypackage")
}

/// A zip's files are unpacked only as they are needed.
pub fn unpack(
    path: &FilePath,
    mut archive: impl Read + Seek + Send + 'static,
) -> Result<Tree, Unread> {
    let path = FilePath::new(path.name());
    let size = archive.seek(SeekFrom::End(0)).and_then(|size| archive.rewind().map(|()| size));
    let size = size.map_err(|error| damaged(&path, error))?;
    let room = size.saturating_mul(MOST_GROWTH).max(ALWAYS_ALLOWED << 20);
    match path.has_extension("zip") {
        true => zip(&path, archive, room),
        false => package(&path, archive, room),
    }
}

fn damaged(path: &FilePath, cause: impl ToString) -> Unread {
    Unread::BadArchive { path: path.clone(), cause: cause.to_string() }
}

fn endless(path: &FilePath, room: u64) -> Unread {
    Unread::Endless { path: path.clone(), megabytes: (room >> 20) as usize }
}

/// An entry's path, unless it would leave the folder that the archive is unpacked in.
fn inside(archive: &FilePath, name: &str) -> Result<FilePath, Unread> {
    let path = FilePath::new(name);
    let first = path.as_str().split('/').next().unwrap_or_default();
    match first == ".." || path.as_str().starts_with('/') || first.contains(':') {
        true => Err(Unread::EntryOutside { path: archive.clone(), entry: name.into() }),
        false => Ok(path),
    }
}

fn zip(
    path: &FilePath,
    reader: impl Read + Seek + Send + 'static,
    room: u64,
) -> Result<Tree, Unread> {
    let archive = ZipArchive::new(reader).map_err(|error| damaged(path, error))?;
    if archive.len() > MOST_FILES {
        return Err(Unread::TooManyFiles { path: path.clone(), most: MOST_FILES });
    }
    let mut numbers = BTreeMap::new();
    let mut unpacked = 0u64;
    for number in 0..archive.len() {
        let entry = archive.by_index_data(number).map_err(|error| damaged(path, error))?;
        let file = inside(path, &entry.name().map_err(|error| damaged(path, error))?)?;
        if !is_worth_listing(file.as_str()) {
            continue;
        }
        unpacked = unpacked.saturating_add(entry.size());
        if unpacked > room {
            return Err(endless(path, room));
        } else if entry.is_file() {
            numbers.insert(file, number);
        }
    }
    let archive = Mutex::new(archive);
    Ok(Tree::new(numbers.keys().cloned().collect::<Vec<_>>(), move |file| {
        let number = *numbers.get(file).ok_or(ReadError::NotFound)?;
        let mut archive = archive.lock().unwrap_or_else(PoisonError::into_inner);
        let entry = archive.by_index(number).map_err(io::Error::from);
        let bytes = entry.and_then(|entry| exactly(entry.size(), entry));
        bytes.map_err(|error| ReadError::Unreadable(error.to_string()))
    }))
}

/// An entry's bytes, which must be as many as it claims.
fn exactly(size: u64, entry: impl Read) -> io::Result<Vec<u8>> {
    if size > LARGEST_FILE {
        return Err(io::ErrorKind::FileTooLarge.into());
    }
    let mut bytes = Vec::new();
    match entry.take(size + 1).read_to_end(&mut bytes)? as u64 == size {
        true => Ok(bytes),
        false => Err(io::ErrorKind::InvalidData.into()),
    }
}

/// The files in a package's folder for one asset, which is named by its GUID.
#[derive(Default)]
struct Packed {
    pathname: Option<Vec<u8>>,
    asset: Option<Result<Vec<u8>, ReadError>>,
    meta: Option<Vec<u8>>,
}

fn package(path: &FilePath, reader: impl Read, room: u64) -> Result<Tree, Unread> {
    let room = room.min(MOST_KEPT_MEGABYTES << 20);
    let mut archive = tar::Archive::new(GzDecoder::new(reader).take(room));
    let mut assets = BTreeMap::<String, Packed>::new();
    let damage = |error: io::Error| damaged(path, error);
    for (count, entry) in archive.entries().map_err(damage)?.enumerate() {
        let entry = entry.map_err(damage)?;
        if count > MOST_FILES {
            return Err(Unread::TooManyFiles { path: path.clone(), most: MOST_FILES });
        } else if entry.raw_file_position().saturating_add(entry.size()) > room {
            return Err(endless(path, room));
        }
        let name = inside(path, &String::from_utf8_lossy(&entry.path_bytes()))?;
        let Some((guid, part)) = name.as_str().split_once('/') else { continue };
        let packed = assets.entry(guid.into()).or_default();
        let size = entry.size();
        match part {
            "pathname" => packed.pathname = Some(exactly(size, entry).map_err(damage)?),
            "asset.meta" => packed.meta = Some(exactly(size, entry).map_err(damage)?),
            "asset" if size > LARGEST_FILE => {
                let cause = io::Error::from(io::ErrorKind::FileTooLarge).to_string();
                packed.asset = Some(Err(ReadError::Unreadable(cause)));
            }
            "asset" => packed.asset = Some(Ok(exactly(size, entry).map_err(damage)?)),
            _ => {}
        }
    }
    let mut files = BTreeMap::new();
    for (guid, Packed { pathname, asset, meta }) in assets {
        // A folder has no asset, and Unity may write a second line after the path.
        let (Some(pathname), Some(asset)) = (pathname, asset) else { continue };
        let file = inside(path, decoded(&pathname).lines().next().unwrap_or_default())?;
        files.insert(meta_of(&file), Ok(meta.unwrap_or_else(|| format!("guid: {guid}\n").into())));
        files.insert(file, asset);
    }
    Ok(Tree::new(files.keys().cloned().collect::<Vec<_>>(), move |file| {
        files.get(file).cloned().unwrap_or(Err(ReadError::NotFound))
    }))
}
