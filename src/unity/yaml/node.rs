//! A value in one of Unity's files. Indexing never fails: what is not there is [`Node::Absent`].

use std::ops::Index;

use glam::{Quat, Vec2, Vec3, Vec4};

use super::{FileId, Guid, Reference};

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Node {
    #[default]
    Absent,
    Scalar(Box<str>),
    List(Vec<Node>),
    /// In the file's order. Old files repeat keys.
    Map(Vec<(Box<str>, Node)>),
}

impl Index<&str> for Node {
    type Output = Self;

    fn index(&self, key: &str) -> &Self {
        self.entries().find(|(name, _)| *name == key).map_or(&Self::Absent, |(_, value)| value)
    }
}

impl Index<usize> for Node {
    type Output = Self;

    fn index(&self, index: usize) -> &Self {
        self.items().get(index).unwrap_or(&Self::Absent)
    }
}

impl Node {
    pub fn is_absent(&self) -> bool {
        matches!(self, Self::Absent)
    }

    /// For a field that Unity has renamed.
    pub fn or<'a>(&'a self, other: &'a Self) -> &'a Self {
        if self.is_absent() { other } else { self }
    }

    pub fn items(&self) -> &[Self] {
        match self {
            Self::List(items) => items,
            _ => &[],
        }
    }

    pub fn entries(&self) -> impl Iterator<Item = (&str, &Self)> {
        let entries = match self {
            Self::Map(entries) => &entries[..],
            _ => &[],
        };
        entries.iter().map(|(key, value)| (&**key, value))
    }

    pub fn text(&self) -> Option<&str> {
        match self {
            Self::Scalar(text) => Some(text),
            _ => None,
        }
    }

    pub fn integer(&self) -> Option<i64> {
        self.text()?.parse().ok()
    }

    /// `None` unless it is finite.
    pub fn number(&self) -> Option<f32> {
        self.text()?.parse().ok().filter(|number: &f32| number.is_finite())
    }

    pub fn flag(&self) -> Option<bool> {
        self.integer().map(|number| number != 0)
    }

    pub fn vec2(&self) -> Option<Vec2> {
        self.numbers(["x", "y"]).map(Vec2::from)
    }

    pub fn vec3(&self) -> Option<Vec3> {
        self.numbers(["x", "y", "z"]).map(Vec3::from)
    }

    pub fn vec4(&self) -> Option<Vec4> {
        self.numbers(["x", "y", "z", "w"]).map(Vec4::from)
    }

    /// An override may leave a rotation with another length than 1, which Unity then corrects.
    pub fn rotation(&self) -> Option<Quat> {
        self.vec4()?.try_normalize().map(Quat::from_vec4)
    }

    pub fn color(&self) -> Option<Vec4> {
        self.numbers(["r", "g", "b", "a"]).map(Vec4::from)
    }

    /// `None` for a null reference.
    pub fn reference(&self) -> Option<Reference> {
        let id = self["fileID"].integer().filter(|id| *id != 0).map(FileId)?;
        let guid = self["guid"].text().and_then(Guid::parse).filter(|guid| guid.0 != 0);
        Some(Reference { guid, id })
    }

    /// The id in a reference that has no GUID.
    pub fn local_id(&self) -> Option<FileId> {
        self.reference().filter(|it| it.guid.is_none()).map(|it| it.id)
    }

    pub fn scalar(value: impl ToString) -> Self {
        Self::Scalar(value.to_string().into())
    }

    pub fn map<'a>(entries: impl IntoIterator<Item = (&'a str, Self)>) -> Self {
        Self::Map(entries.into_iter().map(|(key, value)| (key.into(), value)).collect())
    }

    /// `keys` has a letter for each number, as in `xyz` or `rgba`.
    pub fn vector<const N: usize>(keys: &str, numbers: [f32; N]) -> Self {
        Self::map(keys.split_inclusive(|_| true).zip(numbers.map(Self::scalar)))
    }

    pub fn reference_to(id: FileId, guid: Option<Guid>) -> Self {
        let id = ("fileID".into(), Self::Scalar(id.0.to_string().into()));
        let guid = guid.map(|guid| ("guid".into(), Self::Scalar(guid.to_string().into())));
        Self::Map([id].into_iter().chain(guid).collect())
    }

    /// A field, which is added if it is absent. `None` if this is a list or a text.
    pub fn field_mut(&mut self, key: &str) -> Option<&mut Self> {
        if self.is_absent() {
            *self = Self::Map(Vec::new());
        }
        let Self::Map(entries) = self else { return None };
        let place = entries.iter().position(|(name, _)| **name == *key).unwrap_or_else(|| {
            entries.push((key.into(), Self::Absent));
            entries.len() - 1
        });
        Some(&mut entries[place].1)
    }

    /// `None` if this is a map or a text. What is absent or empty becomes a list.
    pub fn items_mut(&mut self) -> Option<&mut Vec<Self>> {
        if self.is_absent() || self.text() == Some("") {
            *self = Self::List(Vec::new());
        }
        let Self::List(items) = self else { return None };
        Some(items)
    }

    fn numbers<const N: usize>(&self, keys: [&str; N]) -> Option<[f32; N]> {
        let mut numbers = [0.0; N];
        for (number, key) in numbers.iter_mut().zip(keys) {
            *number = self[key].number()?;
        }
        Some(numbers)
    }
}
