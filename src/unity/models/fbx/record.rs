//! The tree of records that an FBX file is, in binary or as text.

use std::ops::Range;

use crate::unity::text::models::FbxFault;

const DEEPEST: usize = 32;
/// Records and values together. An array is one value.
const MOST_MILLIONS: usize = 4;
/// A property has up to this many values. Text, and version 6 in binary, write an array as a longer row.
const MOST_SINGLE_VALUES: usize = 8;
/// How many of a record's children a search by name looks at. A file can make one record be searched
/// for each of thousands of nodes.
const MOST_SEARCHED: usize = 512;

#[derive(Default)]
pub struct Record {
    pub name: Box<str>,
    pub values: Vec<Value>,
    pub children: Vec<Record>,
}

pub enum Value {
    Integer(i64),
    Number(f64),
    Text(Box<str>),
    Numbers(Vec<f64>),
    /// Where an array lies in a binary file, from its type's letter on. It is unpacked when wanted.
    Packed(Range<usize>),
    Other,
}

impl Value {
    pub fn number(&self) -> Option<f64> {
        match self {
            Self::Integer(integer) => Some(*integer as f64),
            Self::Number(number) => Some(*number),
            _ => None,
        }
    }
}

impl Record {
    pub fn all(&self, name: &str) -> impl Iterator<Item = &Self> {
        self.searched().filter(move |child| *child.name == *name)
    }

    pub fn child(&self, name: &str) -> Option<&Self> {
        self.searched().find(|child| *child.name == *name)
    }

    fn searched(&self) -> impl Iterator<Item = &Self> {
        self.children.iter().take(MOST_SEARCHED)
    }

    /// Empty if the value is no text.
    pub fn text(&self, place: usize) -> &str {
        match self.values.get(place) {
            Some(Value::Text(text)) => text,
            _ => "",
        }
    }

    pub fn text_of(&self, child: &str) -> &str {
        self.child(child).map_or("", |child| child.text(0))
    }

    /// The values of a property, after the texts that name it and its type.
    pub fn property(&self, name: &str) -> Option<&[Value]> {
        let (properties, headers) = match self.child("Properties70") {
            Some(properties) => (properties, 4),
            None => (self.child("Properties60")?, 3),
        };
        properties.searched().find(|it| it.text(0) == name)?.values.get(headers..)
    }
}

/// Builds the tree within its limits, and leaves out what a still picture does not need.
pub struct TreeBuilder {
    /// From the file itself to the latest record.
    open: Vec<Record>,
    /// How many records are open within one that is left out, itself included.
    skipped: usize,
    count: usize,
}

impl TreeBuilder {
    pub fn new() -> Self {
        Self { open: vec![Record::default()], skipped: 0, count: 0 }
    }

    pub fn depth(&self) -> usize {
        self.open.len() - 1 + self.skipped
    }

    pub fn open(&mut self, name: &str) -> Result<(), FbxFault> {
        if self.depth() == DEEPEST {
            return Err(FbxFault::TooDeep { most: DEEPEST });
        }
        let is_needless =
            name.starts_with("Animation") || matches!(name, "Takes" | "Content" | "Edges" | "Pose");
        if self.skipped > 0 || is_needless {
            self.skipped += 1;
            return Ok(());
        }
        self.open.push(Record { name: name.into(), ..Record::default() });
        self.spend()
    }

    /// Whether the latest record is left out.
    pub fn is_skipping(&self) -> bool {
        self.skipped > 0
    }

    pub fn add(&mut self, value: Value) -> Result<(), FbxFault> {
        let ([.., Record { values, .. }], 0) = (&mut self.open[..], self.skipped) else {
            return Ok(());
        };
        let in_row = value.number().filter(|_| values.len() >= MOST_SINGLE_VALUES);
        if let (Some(Value::Numbers(numbers)), Some(number)) = (values.last_mut(), in_row) {
            numbers.push(number);
            return Ok(());
        }
        values.push(in_row.map_or(value, |number| Value::Numbers(vec![number])));
        self.spend()
    }

    pub fn close(&mut self) {
        if self.skipped > 0 {
            self.skipped -= 1;
        } else if let [.., parent, record] = &mut self.open[..] {
            parent.children.push(std::mem::take(record));
            self.open.pop();
        }
    }

    pub fn finish(mut self) -> Record {
        self.open.swap_remove(0)
    }

    fn spend(&mut self) -> Result<(), FbxFault> {
        self.count += 1;
        match self.count > MOST_MILLIONS * 1_000_000 {
            true => Err(FbxFault::ManyValues { millions: MOST_MILLIONS }),
            false => Ok(()),
        }
    }
}
