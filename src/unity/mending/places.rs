//! Finds the entry and the key that lie at a place in the scene's text.

use std::ops::Range;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use crate::scene::schema::Section;

#[derive(Clone)]
pub struct Place {
    pub section: Section,
    /// Which entry of a list.
    pub index: usize,
    /// `None` at the heading.
    pub key: Option<String>,
    /// A key within that one's table, such as a material's property.
    pub inner: Option<String>,
}

/// Each place with the byte at which it starts, in their order.
pub struct Places(Vec<(usize, Place)>);

impl Places {
    pub fn of(text: &str) -> Self {
        let mut places = Self(Vec::new());
        let root = DeTable::parse(text).map(Spanned::into_inner).unwrap_or_default();
        for section in Section::all() {
            let Some(value) = root.get(section.name()) else { continue };
            let tables = value.get_ref().as_array().map_or(std::slice::from_ref(value), |all| all);
            for (index, table) in tables.iter().enumerate() {
                places.add_table(table, Place { section, index, key: None, inner: None });
            }
        }
        places.0.sort_by_key(|(start, _)| *start);
        places
    }

    fn add_table(&mut self, table: &Spanned<DeValue>, heading: Place) {
        for (span, name, value) in entries(table) {
            let key = Place { key: Some(name), ..heading.clone() };
            for (span, name, _) in entries(value) {
                self.0.push((span.start, Place { inner: Some(name), ..key.clone() }));
            }
            self.0.push((span.start, key));
        }
        self.0.push((table.span().start, heading));
    }

    pub fn at(&self, byte: usize) -> Option<&Place> {
        let after = self.0.partition_point(|(start, _)| *start <= byte);
        self.0[..after].last().map(|(_, place)| place)
    }
}

fn entries<'a, 'i>(
    table: &'a Spanned<DeValue<'i>>,
) -> impl Iterator<Item = (Range<usize>, String, &'a Spanned<DeValue<'i>>)> {
    let entries = table.get_ref().as_table().into_iter().flatten();
    entries.map(|(key, value)| (key.span(), key.get_ref().to_string(), value))
}
