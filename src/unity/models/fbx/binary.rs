//! Binary FBX. `fbxcel` walks the records, but arrays are unpacked here: its decoder inflates a
//! whole block at a time, which a small file can make a thousand times its size.

use std::cell::Cell;
use std::io::{self, Cursor, Read, Seek, SeekFrom};

use fbxcel::low::FbxHeader;
use fbxcel::pull_parser::Result as Parsed;
use fbxcel::pull_parser::v7400::{Attributes, Event, LoadAttribute, Parser};

use super::record::{Record, TreeBuilder, Value};
use crate::unity::text::models::FbxFault;

pub const MAGIC: &[u8] = b"Kaydara FBX Binary";
/// The magic, which ends in five more bytes, and then the version.
const FILE_HEADER: usize = 27;
/// A type's letter, and then the count, the encoding and the length in bytes.
const ARRAY_HEADER: usize = 13;

/// The bytes that the parser has yet to read, which we can look at too.
#[derive(Clone, Copy)]
struct Rest<'a> {
    bytes: &'a [u8],
    place: &'a Cell<usize>,
}

impl Read for Rest<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = (&self.bytes[self.place.get()..]).read(buffer)?;
        self.place.update(|place| place + count);
        Ok(count)
    }
}

// Without this the parser loses its place whenever it skips a value.
impl Seek for Rest<'_> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        let mut cursor = Cursor::new(self.bytes);
        cursor.set_position(self.place.get() as u64);
        let place = cursor.seek(to)?;
        if place > self.bytes.len() as u64 {
            return Err(io::ErrorKind::UnexpectedEof.into());
        }
        self.place.set(place as usize);
        Ok(place)
    }
}

impl Rest<'_> {
    fn damaged(self) -> FbxFault {
        FbxFault::Binary { byte: self.place.get() }
    }
}

/// The parser takes only version 7, but version 6 has its records in the same form as 7.4.
fn header(bytes: &[u8]) -> Result<FbxHeader, FbxFault> {
    let cut_short = || FbxFault::Binary { byte: bytes.len().min(FILE_HEADER) };
    let header = bytes.get(..FILE_HEADER).and_then(<[u8]>::split_last_chunk);
    let (magic, version) = header.ok_or_else(cut_short)?;
    let version = match u32::from_le_bytes(*version) {
        6000..7000 => 7400,
        version @ 7000..8000 => version,
        version => return Err(FbxFault::Version { version }),
    };
    FbxHeader::load(&[magic, &u32::to_le_bytes(version)].concat()[..]).map_err(|_| cut_short())
}

pub fn parse(bytes: &[u8]) -> Result<Record, FbxFault> {
    let rest = Rest { bytes, place: &Cell::new(bytes.len().min(FILE_HEADER)) };
    let header = header(bytes)?;
    let mut parser = Parser::from_seekable_reader(header, rest).map_err(|_| rest.damaged())?;
    let mut tree = TreeBuilder::new();
    loop {
        match parser.next_event().map_err(|_| rest.damaged())? {
            Event::StartNode(start) => {
                tree.open(start.name())?;
                add_values(&mut tree, start.attributes(), rest)?;
            }
            Event::EndNode => tree.close(),
            // Exporters differ in their footers, which hold nothing.
            Event::EndFbx(_) => return Ok(tree.finish()),
        }
    }
}

fn add_values(
    tree: &mut TreeBuilder,
    mut values: Attributes<Rest>,
    rest: Rest,
) -> Result<(), FbxFault> {
    while values.rest_count() > 0 && !tree.is_skipping() {
        let start = rest.place.get();
        if let [b'd' | b'f' | b'i' | b'l' | b'b', ..] = &rest.bytes[start..] {
            let length = word(&rest.bytes[start..], 2).ok_or(rest.damaged())?;
            // An array is the last value of its record.
            return tree.add(Value::Packed(start..(start + ARRAY_HEADER).saturating_add(length)));
        }
        tree.add(values.load_next(Scalar).ok().flatten().ok_or(rest.damaged())?)?;
    }
    Ok(())
}

/// One of the three numbers of an array's header.
fn word(array: &[u8], place: usize) -> Option<usize> {
    Some(u32::from_le_bytes(*array.get(1 + 4 * place..)?.first_chunk()?) as usize)
}

pub fn count(array: &[u8]) -> usize {
    word(array, 0).unwrap_or(0)
}

/// `None` if it is damaged. It takes no more memory than its [`count`] says.
pub fn unpack(array: &[u8]) -> Option<Vec<f64>> {
    fn numbers<const N: usize>(array: &[u8], number: fn([u8; N]) -> f64) -> Option<Vec<f64>> {
        let length = count(array).checked_mul(N)?;
        let stored = array.get(ARRAY_HEADER..)?;
        let bytes = match word(array, 1)? {
            0 => stored,
            _ if length == 0 => &[],
            _ => &miniz_oxide::inflate::decompress_to_vec_zlib_with_limit(stored, length).ok()?,
        };
        Some(bytes.get(..length)?.as_chunks().0.iter().map(|bytes| number(*bytes)).collect())
    }
    match array.first()? {
        b'd' => numbers(array, f64::from_le_bytes),
        b'f' => numbers(array, |bytes| f32::from_le_bytes(bytes).into()),
        b'i' => numbers(array, |bytes| i32::from_le_bytes(bytes).into()),
        b'l' => numbers(array, |bytes| i64::from_le_bytes(bytes) as f64),
        _ => None,
    }
}

/// Loads any value but an array. Unlike the crate's own loader, it takes names that are not UTF-8.
#[derive(Debug)]
struct Scalar;

impl LoadAttribute for Scalar {
    type Output = Value;

    fn expecting(&self) -> String {
        "a scalar".into()
    }

    fn load_bool(self, value: bool) -> Parsed<Value> {
        self.load_i64(value.into())
    }

    fn load_i16(self, value: i16) -> Parsed<Value> {
        self.load_i64(value.into())
    }

    fn load_i32(self, value: i32) -> Parsed<Value> {
        self.load_i64(value.into())
    }

    fn load_i64(self, value: i64) -> Parsed<Value> {
        Ok(Value::Integer(value))
    }

    fn load_f32(self, value: f32) -> Parsed<Value> {
        self.load_f64(value.into())
    }

    fn load_f64(self, value: f64) -> Parsed<Value> {
        Ok(Value::Number(value))
    }

    fn load_binary(self, mut reader: impl Read, _: u64) -> Parsed<Value> {
        io::copy(&mut reader, &mut io::sink())?;
        Ok(Value::Other)
    }

    fn load_string(self, mut reader: impl Read, _: u64) -> Parsed<Value> {
        let mut bytes = Vec::new();
        reader.read_to_end(&mut bytes)?;
        Ok(Value::Text(String::from_utf8_lossy(&bytes).into()))
    }
}
