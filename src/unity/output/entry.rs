//! One table of the scene file that is being written.

use std::fmt::Write;

use glam::Vec3;
use toml_edit::Value;

use crate::base::files::FilePath;
use crate::base::toml_reader::FARTHEST;
use crate::scene::import_record::Origin;
use crate::scene::literal::{literal, same};
use crate::scene::schema::{AnyKey, Key, ValueType};
use crate::shader::shaderlab::Pipeline;

#[derive(Clone, Default)]
pub struct Entry {
    values: Vec<(&'static str, Value)>,
    pub origin: Origin,
}

impl Entry {
    /// `file` is the project's file that its values are written in.
    pub fn from_file(file: &FilePath) -> Self {
        Self { values: Vec::new(), origin: Origin { file: file.to_string(), ..Origin::default() } }
    }

    /// Leaves the key out if both pipelines have this value as its default.
    pub fn set<T: ValueType>(&mut self, key: Key<T>, value: T) -> &mut Self {
        let is_default = |value: &Value| {
            let defaults = [Pipeline::BuiltIn, Pipeline::Urp].map(|it| key.default_value(it));
            defaults.iter().all(|default| default.as_ref().is_some_and(|it| same(it, value)))
        };
        match key.written(value).filter(|value| !is_default(value)) {
            Some(value) => self.put(&key, value),
            None => self.remove(key.name),
        }
    }

    /// As [`Self::set`], but with every digit, so that surfaces which lie in one plane stay in it.
    pub fn set_exactly(&mut self, key: Key<Vec3>, value: Vec3) -> &mut Self {
        let numbers = value.clamp(Vec3::splat(-FARTHEST), Vec3::splat(FARTHEST)) + 0.0;
        match numbers == key.default() {
            true => self.remove(key.name),
            false => self.put(&key, numbers.to_array().map(literal).into_iter().collect::<Value>()),
        }
    }

    /// Writes any value, such as a table of properties.
    pub fn put(&mut self, key: &dyn AnyKey, value: impl Into<Value>) -> &mut Self {
        self.remove(key.name()).values.push((key.name(), value.into()));
        self
    }

    pub fn remove(&mut self, key: &str) -> &mut Self {
        self.values.retain(|(name, _)| *name != key);
        self
    }

    /// Takes over another entry's keys, each with its file.
    pub fn merge(&mut self, other: Self) -> &mut Self {
        let named = other.origin.keys.keys().map(String::as_str);
        for name in other.values.iter().map(|(name, _)| *name).chain(named) {
            let file = other.origin.file_of(name).filter(|file| *file != self.origin.file);
            self.origin.keys.extend(file.map(|file| (name.into(), file.into())));
        }
        self.values.retain(|(name, _)| !other.has(name));
        self.values.extend(other.values);
        self
    }

    /// Removes every key but these.
    pub fn keep(&mut self, keys: &[&str]) -> &mut Self {
        self.values.retain(|(name, _)| keys.contains(name));
        self
    }

    /// Removes one key of a value that is a table.
    pub fn remove_within(&mut self, key: &str, inner: &str) {
        let values = self.values.iter_mut().filter(|(name, _)| *name == key);
        for table in values.filter_map(|(_, value)| value.as_inline_table_mut()) {
            table.remove(inner);
        }
    }

    pub fn has(&self, key: &str) -> bool {
        self.values.iter().any(|(name, _)| *name == key)
    }

    pub fn get(&self, key: &dyn AnyKey) -> Option<&Value> {
        self.values.iter().find(|(name, _)| *name == key.name()).map(|(_, value)| value)
    }

    /// Says which of the project's files a key's value is written in, whether or not it is set.
    pub fn comes_from(&mut self, key: &dyn AnyKey, file: &FilePath) -> &mut Self {
        match file.as_str() == self.origin.file {
            true => self.origin.keys.remove(key.name()),
            false => self.origin.keys.insert(key.name().into(), file.to_string()),
        };
        self
    }

    pub(super) fn is_empty(&self) -> bool {
        self.values.is_empty()
    }

    /// A table's heading, with the project's file for whoever follows a link to one of its lines.
    pub(super) fn head(&self, heading: &str, text: &mut String) {
        writeln!(text, "\n{heading}{}", comment(&self.origin.file)).expect("a String grows");
    }

    pub(super) fn write(&self, text: &mut String) {
        for (name, value) in &self.values {
            let file = self.origin.keys.get(*name).map_or(String::new(), |file| comment(file));
            writeln!(text, "{name} = {}", value.clone().decorated("", file))
                .expect("a String grows");
        }
    }
}

fn comment(file: &str) -> String {
    match FilePath::new(file).name() {
        "" => String::new(),
        name => format!("  # {}", name.replace(char::is_control, " ")),
    }
}
