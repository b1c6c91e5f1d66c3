//! One value that an instance gives to one of its prefab's objects.

use crate::base::files::FilePath;
use crate::unity::yaml::{FileId, Node, UnityObject};

/// Unity serialises ten levels of classes, each of which may lie in an array.
const MOST_STEPS: usize = 32;
/// How far a field is looked for. No class of Unity's has a tenth of this.
const MOST_FIELDS: usize = 2048;

pub struct Modification<'a> {
    pub target: FileId,
    /// Such as `m_LocalPosition.x`, `m_Materials.Array.size` or `m_Materials.Array.data[1]`.
    path: &'a str,
    node: &'a Node,
}

impl<'a> Modification<'a> {
    pub fn new(target: FileId, node: &'a Node) -> Option<Self> {
        let path = node["propertyPath"].text()?;
        (path.split('.').count() <= MOST_STEPS).then_some(Self { target, path, node })
    }

    /// The object's own field that it changes, or changes a part of.
    pub fn field(&self) -> &'a str {
        self.path.split('.').next().unwrap_or_default()
    }

    /// Arrays get their sizes first, from the outermost, since a value past the end is ignored.
    pub fn turn(&self) -> usize {
        if self.array().is_some() { self.path.len() } else { usize::MAX }
    }

    /// The path of the array whose size it sets.
    fn array(&self) -> Option<&'a str> {
        self.path.strip_suffix(".Array.size")
    }

    /// `spare` is how many elements arrays may still gain.
    pub fn apply(&self, object: &mut UnityObject, file: &FilePath, spare: &mut usize) {
        let Some(place) = place(&mut object.fields, self.array().unwrap_or(self.path), spare)
        else {
            return;
        };
        let (value, reference) = (&self.node["value"], &self.node["objectReference"]);
        if self.array().is_some() {
            let size = value.integer().and_then(|size| size.try_into().ok());
            let (Some(items), Some(size)) = (place.items_mut(), size) else { return };
            resize(items, size, spare);
        } else if reference.reference().is_some() || !place["fileID"].is_absent() {
            *place = reference.clone();
        } else {
            *place = value.clone();
        }
        object.overrides.retain(|(field, _)| **field != *self.field());
        object.overrides.push((self.field().into(), file.clone()));
    }
}

fn resize(items: &mut Vec<Node>, size: usize, spare: &mut usize) {
    let size = size.min(items.len() + *spare);
    *spare -= size.saturating_sub(items.len());
    items.resize(size, Node::Absent);
}

/// The value at a path. Fields that the prefab leaves to their defaults are made on the way.
fn place<'n>(mut node: &'n mut Node, path: &str, spare: &mut usize) -> Option<&'n mut Node> {
    for step in path.split('.').filter(|step| *step != "Array") {
        node = match step.strip_prefix("data[").and_then(|rest| rest.strip_suffix(']')) {
            Some(index) => {
                let index: usize = index.parse().ok()?;
                let is_unwritten = node.is_absent();
                let items = node.items_mut()?;
                if is_unwritten {
                    resize(items, index.saturating_add(1), spare);
                }
                items.get_mut(index)?
            }
            None if node.entries().nth(MOST_FIELDS).is_some() => return None,
            None => node.field_mut(step)?,
        };
    }
    Some(node)
}
