//! An FBX file's objects and the connections between them. Version 7 connects objects by their
//! numbers, and version 6 by their names.

use std::cell::{Cell, RefCell};
use std::sync::Arc;

use ahash::HashMap;
use glam::DVec3;

use super::record::{Record, Value};
use super::{binary, text};
use crate::scene::import::polygon::Cutter;
use crate::unity::models::contents::unity_name;
use crate::unity::text::models::FbxFault;

/// The largest mesh allowed has six million numbers in its colours.
const LONGEST_ARRAY: usize = 8_000_000;
/// For all the arrays that are read from one file, repeats included.
const MOST_NUMBERS: usize = 64_000_000;

pub struct Document {
    bytes: Arc<[u8]>,
    objects: Vec<Record>,
    /// What is connected to each object, in the file's order. The last is for the scene's root.
    links: Vec<Vec<Link>>,
    /// The default properties of each class.
    templates: HashMap<Box<str>, Record>,
    pub settings: Record,
    numbers_read: Cell<usize>,
    pub cutter: RefCell<Cutter>,
}

struct Link {
    object: usize,
    /// The property that it is connected to, as a texture is to a material's colour.
    property: Box<str>,
}

#[derive(Clone, Copy)]
pub struct Object<'a> {
    pub document: &'a Document,
    pub place: usize,
    pub record: &'a Record,
}

#[derive(PartialEq, Eq, Hash)]
enum Key<'a> {
    Number(i64),
    Name(&'a str),
}

fn key(record: &Record, place: usize) -> Option<Key<'_>> {
    match record.values.get(place)? {
        Value::Integer(number) => Some(Key::Number(*number)),
        Value::Text(name) => Some(Key::Name(name)),
        _ => None,
    }
}

fn take(record: &mut Record, name: &str) -> Option<Record> {
    record.children.iter_mut().find(|child| *child.name == *name).map(std::mem::take)
}

impl Document {
    pub fn parse(bytes: Arc<[u8]>) -> Result<Self, FbxFault> {
        let mut file = match bytes.starts_with(binary::MAGIC) {
            true => binary::parse(&bytes)?,
            false => text::parse(&encoding_rs::UTF_8.decode(&bytes).0)?,
        };
        let mut objects = take(&mut file, "Objects").ok_or(FbxFault::NotFbx)?;
        let settings =
            take(&mut file, "GlobalSettings").or_else(|| take(&mut objects, "GlobalSettings"));
        let classes = take(&mut file, "Definitions").unwrap_or_default().children.into_iter();
        let templates = classes
            .filter_map(|mut class| {
                Some((class.text(0).into(), take(&mut class, "PropertyTemplate")?))
            })
            .collect();
        Ok(Self {
            links: links(&objects.children, &take(&mut file, "Connections").unwrap_or_default()),
            objects: objects.children,
            templates,
            settings: settings.unwrap_or_default(),
            numbers_read: Cell::new(0),
            cutter: RefCell::default(),
            bytes,
        })
    }

    pub fn object(&self, place: usize) -> Object<'_> {
        Object { document: self, place, record: &self.objects[place] }
    }

    pub fn top_nodes(&self) -> impl DoubleEndedIterator<Item = Object<'_>> {
        self.linked(self.objects.len(), "Model")
    }

    fn linked(
        &self,
        place: usize,
        class: &'static str,
    ) -> impl DoubleEndedIterator<Item = Object<'_>> {
        let all = self.links[place].iter().map(|link| self.object(link.object));
        all.filter(move |object| *object.record.name == *class)
    }

    /// Counts work towards the limit for the file.
    pub fn spend(&self, numbers: usize, part: &str) -> Result<(), FbxFault> {
        let total = self.numbers_read.get().saturating_add(numbers);
        if numbers > LONGEST_ARRAY || total > MOST_NUMBERS {
            return Err(FbxFault::ManyNumbers { part: part.into() });
        }
        self.numbers_read.set(total);
        Ok(())
    }

    /// Whether a record has such a child with more than one number. Nothing is unpacked.
    pub fn has_numbers(&self, record: &Record, name: &str) -> bool {
        match record.child(name).map(|array| &array.child("a").unwrap_or(array).values[..]) {
            Some([Value::Packed(place)]) => {
                self.bytes.get(place.clone()).map(binary::count) != Some(0)
            }
            values => values.is_some_and(|values| values.len() > 1),
        }
    }

    /// The numbers of a record's child. There are none if it has no such child.
    pub fn numbers(&self, record: &Record, name: &str) -> Result<Vec<f64>, FbxFault> {
        let Some(array) = record.child(name) else { return Ok(Vec::new()) };
        let damaged = || FbxFault::Part { part: name.into() };
        // As text, version 7 writes the count where version 6 writes the numbers.
        let values = &array.child("a").unwrap_or(array).values;
        self.spend(values.len(), name)?;
        let mut numbers = Vec::new();
        for value in values {
            match value {
                Value::Packed(place) => {
                    let packed = self.bytes.get(place.clone()).ok_or_else(damaged)?;
                    self.spend(binary::count(packed), name)?;
                    numbers = binary::unpack(packed).ok_or_else(damaged)?;
                }
                Value::Numbers(listed) => {
                    self.spend(listed.len(), name)?;
                    numbers.extend(listed);
                }
                _ if values.len() == 1 => numbers.extend(value.number()),
                _ => numbers.push(value.number().ok_or_else(damaged)?),
            }
        }
        Ok(numbers)
    }
}

fn links(objects: &[Record], connections: &Record) -> Vec<Vec<Link>> {
    let root = objects.len();
    let keyed =
        objects.iter().zip(0..).filter_map(|(object, place)| Some((key(object, 0)?, place)));
    let places: HashMap<_, usize> = keyed
        .chain([
            (Key::Number(0), root),
            (Key::Name("Model::Scene"), root),
            (Key::Name("Scene\0\x01Model"), root),
        ])
        .collect();
    let mut links: Vec<_> = (0..=root).map(|_| Vec::new()).collect();
    for connection in &connections.children {
        let [child, parent] = [1, 2].map(|at| places.get(&key(connection, at)?).copied());
        if let Some((object, parent)) = child.filter(|child| *child != root).zip(parent) {
            links[parent].push(Link { object, property: connection.text(3).into() });
        }
    }
    links
}

impl<'a> Object<'a> {
    /// Binary files have `Name\0\x01Class`, and text `Class::Name`.
    pub fn name(self) -> String {
        let written = self.record.text(self.record.values.len().clamp(2, 3) - 2);
        unity_name(match written.split_once('\0') {
            Some((name, _)) => name,
            None => written.split_once("::").map_or(written, |(_, name)| name),
        })
    }

    /// Such as `Mesh` or `LimbNode` for a `Model`, and `Skin` for a `Deformer`.
    pub fn subclass(self) -> &'a str {
        self.record.text(self.record.values.len().clamp(2, 3) - 1)
    }

    /// The objects of a class that are connected to it.
    pub fn linked(self, class: &'static str) -> impl DoubleEndedIterator<Item = Self> {
        self.document.linked(self.place, class)
    }

    pub fn link_count(self) -> usize {
        self.document.links[self.place].len()
    }

    pub fn linked_to_property(self, property: &str) -> Option<Self> {
        let link =
            self.document.links[self.place].iter().find(|link| *link.property == *property)?;
        Some(self.document.object(link.object))
    }

    fn property(self, name: &str) -> Option<&'a [Value]> {
        let template = || self.document.templates.get(&self.record.name)?.property(name);
        self.record.property(name).or_else(template)
    }

    /// `None` unless it is finite.
    pub fn number(self, property: &str) -> Option<f64> {
        self.property(property)?.first()?.number().filter(|number| number.is_finite())
    }

    pub fn vector(self, property: &str) -> Option<DVec3> {
        let [x, y, z] = self.property(property)?.first_chunk()?.each_ref().map(Value::number);
        Some(DVec3::new(x?, y?, z?)).filter(|vector| vector.as_vec3().is_finite())
    }
}
