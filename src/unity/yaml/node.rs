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

    fn numbers<const N: usize>(&self, keys: [&str; N]) -> Option<[f32; N]> {
        let mut numbers = [0.0; N];
        for (number, key) in numbers.iter_mut().zip(keys) {
            *number = self[key].number()?;
        }
        Some(numbers)
    }
}
