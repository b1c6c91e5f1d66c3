//! Records as JSON files in a folder, and assets as files named by their digests.

use std::future::ready;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{env, fs, process};

use super::Store;
use super::assets::{AssetStorage, Assets, Digest, Pending};
use super::storage::{MemoryAssets, Storage};
use crate::work::text::saving::StorageError;

/// The environment variable that names another folder.
const OVERRIDE: &str = "WHYPIXEL_DATA";

impl Store {
    pub fn in_folder(folder: PathBuf) -> Self {
        Self::on(Folder(folder.clone()), Assets::on(Folder(folder)))
    }

    /// Where the system keeps an app's data.
    pub fn of_this_user() -> Self {
        let usual = || Some(directories::ProjectDirs::from("", "", "whypixel")?.data_dir().into());
        let named = env::var_os(OVERRIDE).filter(|folder| !folder.is_empty());
        let nowhere = || Self::on(Nowhere, Assets::on(MemoryAssets::default()));
        named.map(PathBuf::from).or_else(usual).map_or_else(nowhere, Self::in_folder)
    }
}

/// The storage of a user with no home folder. Every write fails, so nothing is called saved.
struct Nowhere;

impl Storage for Nowhere {
    fn names(&self) -> Result<Vec<String>, StorageError> {
        Ok(Vec::new())
    }

    fn read(&self, _: &str) -> Result<Option<Vec<u8>>, StorageError> {
        Ok(None)
    }

    fn write(&mut self, _: &str, _: &[u8]) -> Result<(), StorageError> {
        Err(StorageError::NoFolder { variable: OVERRIDE })
    }

    fn remove(&mut self, _: &str) -> Result<(), StorageError> {
        Ok(())
    }
}

struct Folder(PathBuf);

impl Folder {
    /// Each `/` is a folder. What some system forbids or folds in a name is written as `%XX`.
    fn file(&self, name: &str) -> PathBuf {
        let escape = |byte: u8| match byte {
            b'a'..=b'z' | b'0'..=b'9' | b'-' | b'_' | b'/' => char::from(byte).to_string(),
            _ => format!("%{byte:02X}"),
        };
        self.0.join(name.bytes().map(escape).collect::<String>() + ".json")
    }

    fn asset(&self, digest: &Digest) -> PathBuf {
        self.0.join("assets").join(digest.as_str())
    }

    /// A finished draft takes the file's place in one step, so nobody ever reads half of it.
    fn replace(&self, file: &Path, bytes: &[u8]) -> Result<(), StorageError> {
        let draft = file.with_extension(format!("{}.draft", process::id()));
        let write = || {
            fs::create_dir_all(file.parent().unwrap_or(&self.0))?;
            let mut open = fs::File::create(&draft)?;
            open.write_all(bytes)?;
            open.sync_data()?;
            drop(open);
            fs::rename(&draft, file)
        };
        write().map_err(|error| {
            drop(fs::remove_file(&draft));
            self.trouble(&error)
        })
    }

    /// A file or folder that is not there counts as empty.
    fn judge<T: Default>(&self, result: io::Result<T>) -> Result<T, StorageError> {
        match result {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(T::default()),
            result => result.map_err(|error| self.trouble(&error)),
        }
    }

    fn trouble(&self, error: &io::Error) -> StorageError {
        match error.kind() {
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => StorageError::Full,
            _ => StorageError::Folder {
                folder: self.0.display().to_string(),
                cause: error.to_string(),
            },
        }
    }
}

fn unescape(name: &str) -> Option<String> {
    let mut parts = name.split('%');
    let mut bytes = Vec::from(parts.next()?);
    for part in parts {
        let (code, rest) = part.split_at_checked(2)?;
        bytes.push(u8::from_str_radix(code, 16).ok()?);
        bytes.extend(rest.bytes());
    }
    String::from_utf8(bytes).ok()
}

fn list(folder: &Path, prefix: &str, names: &mut Vec<String>) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = format!("{prefix}{}", entry.file_name().to_string_lossy());
        if !entry.file_type()?.is_dir() {
            names.extend(name.strip_suffix(".json").and_then(unescape));
        } else if ["step/", "sandbox/", "course/", "damaged/"]
            .iter()
            .any(|kind| (name.clone() + "/").starts_with(kind))
        {
            list(&entry.path(), &(name + "/"), names)?;
        }
    }
    Ok(())
}

impl Storage for Folder {
    fn names(&self) -> Result<Vec<String>, StorageError> {
        let mut names = Vec::new();
        self.judge(list(&self.0, "", &mut names)).map(|()| names)
    }

    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, StorageError> {
        self.judge(fs::read(self.file(name)).map(Some))
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> Result<(), StorageError> {
        self.replace(&self.file(name), bytes)
    }

    fn remove(&mut self, name: &str) -> Result<(), StorageError> {
        self.judge(fs::remove_file(self.file(name)))
    }
}

impl AssetStorage for Folder {
    fn read(&self, digest: &Digest) -> Pending<Option<Arc<[u8]>>> {
        Box::pin(ready(self.judge(fs::read(self.asset(digest)).map(|bytes| Some(bytes.into())))))
    }

    fn write(&self, digest: &Digest, bytes: &[u8]) -> Pending<()> {
        let file = self.asset(digest);
        Box::pin(ready(if file.is_file() { Ok(()) } else { self.replace(&file, bytes) }))
    }

    fn remove(&self, digest: &Digest) -> Pending<()> {
        Box::pin(ready(self.judge(fs::remove_file(self.asset(digest)))))
    }
}
