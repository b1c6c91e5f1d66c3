//! The importer as `web/import-worker.js` calls it. That script holds the user's files, and knows
//! each by a number.

use std::io::{self, Read, Seek, SeekFrom};

use ahash::HashMap;
use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;

use crate::base::files::{FilePath, LARGEST_FILE, ReadError};
use crate::base::text::both::Both;
use crate::unity::text::files::Unread;
use crate::unity::{self, Tree};

/// Each read is a round trip to the browser's own process, so an archive is read this much at a time.
const BLOCK: u64 = 256 << 10;

#[wasm_bindgen(js_namespace = whypixelWorker)]
extern "C" {
    #[wasm_bindgen(catch)]
    fn size(file: u32) -> Result<f64, js_sys::Error>;
    /// With a `Vec` for its result, running out of memory in the copy would be caught too.
    #[wasm_bindgen(catch)]
    fn read(file: u32, start: f64, end: f64) -> Result<Uint8Array, js_sys::Error>;
    fn panicked(message: &str);
}

pub fn report_panics() {
    std::panic::set_hook(Box::new(|panic| panicked(&panic.to_string())));
}

/// The page must be of the same release. See `build.rs`.
#[wasm_bindgen]
pub fn release() -> String {
    env!("WHYPIXEL_RELEASE").into()
}

/// What is thrown for a file that cannot be opened: the reason in both languages, as JSON.
fn refusal(cause: Unread) -> String {
    serde_json::json!(Both::of(&cause)).to_string()
}

#[wasm_bindgen]
#[derive(Default)]
pub struct Importer(Tree);

#[wasm_bindgen]
impl Importer {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Takes in files that came together, whose numbers count up from `first`.
    pub fn add(&mut self, paths: Vec<String>, first: u32) -> Result<(), String> {
        // An archive inside a folder is only one of that folder's files.
        let is_opened = |path: &FilePath| unity::is_archive(path) && path.folders().is_empty();
        let files = paths.iter().map(|path| FilePath::new(path)).zip(first..);
        let (archives, plain): (Vec<_>, Vec<_>) = files.partition(|(path, _)| is_opened(path));
        for (path, number) in archives {
            let unread = |error| Unread::of(&path, unreadable(error));
            let file = UserFile::open(number).map_err(unread);
            self.0.add(&file.and_then(|file| unity::unpack(&path, file)).map_err(refusal)?);
        }
        let numbers: HashMap<_, _> = plain.iter().cloned().collect();
        self.0.add(&Tree::new(plain.into_iter().map(|(path, _)| path), move |path| {
            let number = *numbers.get(path).ok_or(ReadError::NotFound)?;
            UserFile::open(number).and_then(|file| file.whole()).map_err(unreadable)
        }));
        Ok(())
    }

    /// As JSON.
    pub fn choices(&self) -> String {
        serde_json::json!(unity::choices(&self.0)).to_string()
    }

    /// Gives the path and the bytes of each of the scene's files.
    pub fn convert(&self, path: &str) -> Result<Vec<Array>, String> {
        let conversion = unity::convert(&self.0, &FilePath::new(path)).map_err(refusal)?;
        let pairs = (conversion.files.in_memory())
            .map(|(path, bytes)| Array::of2(&path.as_str().into(), &Uint8Array::from(&**bytes)));
        Ok(pairs.collect())
    }
}

fn unreadable(error: io::Error) -> ReadError {
    ReadError::Unreadable(error.to_string())
}

fn io_error(error: js_sys::Error) -> io::Error {
    io::Error::other(String::from(error.message()))
}

/// One of the user's files. Only the block that was last read is in memory.
struct UserFile {
    number: u32,
    size: u64,
    position: u64,
    block_start: u64,
    block: Vec<u8>,
}

impl UserFile {
    fn open(number: u32) -> io::Result<Self> {
        let size = size(number).map_err(io_error)? as u64;
        Ok(Self { number, size, position: 0, block_start: 0, block: Vec::new() })
    }

    fn part(&self, start: u64, length: u64) -> io::Result<Vec<u8>> {
        Ok(read(self.number, start as f64, (start + length) as f64).map_err(io_error)?.to_vec())
    }

    fn whole(&self) -> io::Result<Vec<u8>> {
        match self.size > LARGEST_FILE {
            true => Err(io::ErrorKind::FileTooLarge.into()),
            false => self.part(0, self.size),
        }
    }
}

impl Read for UserFile {
    fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
        if self.position >= self.size {
            return Ok(0);
        }
        let start = self.position - self.position % BLOCK;
        if self.block.is_empty() || self.block_start != start {
            self.block = self.part(start, BLOCK)?;
            self.block_start = start;
        }
        let mut rest = self.block.get((self.position - start) as usize..).unwrap_or_default();
        let count = rest.read(into)?;
        self.position += count as u64;
        Ok(count)
    }
}

impl Seek for UserFile {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        let position = match to {
            SeekFrom::Start(position) => Some(position),
            SeekFrom::End(offset) => self.size.checked_add_signed(offset),
            SeekFrom::Current(offset) => self.position.checked_add_signed(offset),
        };
        self.position = position.ok_or(io::ErrorKind::InvalidInput)?;
        Ok(self.position)
    }
}
