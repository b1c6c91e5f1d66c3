//! Carries a field of Unity's over to a key, with the file that it is written in.

use std::ops::Index;
use std::rc::Rc;

use glam::Vec3;

use crate::base::files::FilePath;
use crate::base::toml_reader::FARTHEST;
use crate::scene::schema::{Key, ValueType};
use crate::unity::hierarchy::{GameObject, euler};
use crate::unity::output::Entry;
use crate::unity::settings::fields;
use crate::unity::yaml::{Node, UnityObject};

/// An object that may be absent. Every one of its fields is then absent too.
#[derive(Clone, Default)]
pub struct Source(pub Option<Rc<UnityObject>>);

impl Index<&str> for Source {
    type Output = Node;

    fn index(&self, field: &str) -> &Node {
        &fields(self.0.as_deref())[field]
    }
}

impl Source {
    pub fn of(object: Option<&Rc<UnityObject>>) -> Self {
        Self(object.cloned())
    }

    pub fn file_of(&self, field: &str) -> Option<&FilePath> {
        self.0.as_ref().map(|object| object.file_of(field))
    }

    /// The name under which a note about an asset is listed.
    pub fn name(&self) -> &str {
        self.0.as_ref().map_or("", |object| object.file.as_str())
    }

    /// Sets a key to what `read` makes of a field.
    pub fn carry<T: ValueType>(
        &self,
        entry: &mut Entry,
        key: Key<T>,
        field: &str,
        read: impl FnOnce(&Node) -> T,
    ) {
        set_from(entry, key, read(&self[field]), self.file_of(field));
    }
}

pub fn set_from<T: ValueType>(entry: &mut Entry, key: Key<T>, value: T, file: Option<&FilePath>) {
    entry.set(key, value);
    if let Some(file) = file {
        entry.comes_from(&key, file);
    }
}

/// Cameras and lights have no parent in a scene file, so they are placed in the world.
pub fn place(entry: &mut Entry, [position, rotation]: [Key<Vec3>; 2], it: &GameObject) {
    entry.set_exactly(position, bounded(it.to_world.translation.into()));
    entry.set_exactly(rotation, euler(it.world_rotation));
    entry.comes_from(&position, it.transform.file_of("m_LocalPosition"));
    entry.comes_from(&rotation, it.transform.file_of("m_LocalRotation"));
}

/// A vector that a scene file accepts.
pub fn bounded(vector: Vec3) -> Vec3 {
    vector.map(|it| if it.is_nan() { 0.0 } else { it.clamp(-FARTHEST, FARTHEST) })
}

/// A field's number, or Unity's default, kept within bounds.
pub fn within(default: f32, least: f32, most: f32) -> impl Fn(&Node) -> f32 {
    move |field| field.number().unwrap_or(default).clamp(least, most)
}

/// The far end of a range, moved if need be so that it lies beyond the near one.
pub fn beyond(near: f32, far: f32) -> f32 {
    if far > near { far } else { near + (near.abs() * 1e-3).max(0.01) }
}
