//! Unity's text format: a list of objects, each a YAML document under a header of Unity's own.

mod ids;
mod node;
mod parse;

use std::ops::Index;
use std::rc::Rc;

use ahash::HashMap;
pub use ids::{Class, FileId, Guid, Reference};
pub use node::Node;

use crate::base::files::FilePath;
use crate::unity::text::files::Unread;

/// How each object's first line begins. The class's number and `&` with the object's follow.
const HEADER: &str = "--- !u!";
/// The values of one file. That is over 100 MB of a scene's text, and about 600 MB of memory.
const MOST_MILLIONS: usize = 10;
/// With more damaged objects than this, a file is refused whole.
const MOST_DAMAGED: usize = 100;
const CONFLICT_MARK: &str = "<<<<<<< ";

#[derive(Clone, Debug)]
pub struct UnityObject {
    pub id: FileId,
    pub class: Class,
    /// It only stands for an object of a prefab, so that others can refer to that.
    pub is_stripped: bool,
    pub fields: Node,
    /// The file in which it is written.
    pub file: FilePath,
    /// The fields that an instance of a prefab has changed, with the file that did. The last counts.
    pub overrides: Vec<(Box<str>, FilePath)>,
}

impl Index<&str> for UnityObject {
    type Output = Node;

    fn index(&self, field: &str) -> &Node {
        &self.fields[field]
    }
}

impl UnityObject {
    pub fn new(id: FileId, class: Class, fields: Node, file: &FilePath) -> Self {
        Self { id, class, is_stripped: false, fields, file: file.clone(), overrides: Vec::new() }
    }

    /// The file that gives a field its value.
    pub fn file_of(&self, field: &str) -> &FilePath {
        self.overrides
            .iter()
            .rfind(|(name, _)| **name == *field)
            .map_or(&self.file, |(_, file)| file)
    }

    pub fn is_enabled(&self) -> bool {
        self["m_Enabled"].flag() != Some(false)
    }

    pub fn is_transform(&self) -> bool {
        matches!(self.class, Class::Transform | Class::RectTransform)
    }

    /// The components that a GameObject lists. Before Unity 5.5 each is under its class's number.
    pub fn listed_components(&self) -> impl Iterator<Item = FileId> {
        self["m_Component"].items().iter().filter_map(|item| item.entries().next()?.1.local_id())
    }

    /// The transforms that a transform or a scene's `SceneRoots` lists.
    pub fn listed_children(&self) -> impl Iterator<Item = FileId> {
        let list = match self.class {
            Class::Transform | Class::RectTransform => self["m_Children"].items(),
            Class::SceneRoots => self["m_Roots"].items(),
            _ => &[],
        };
        list.iter().filter_map(Node::local_id)
    }

    /// A `MonoBehaviour`'s script. One that is compiled into a DLL is told by its id.
    pub fn script(&self) -> Option<Reference> {
        self["m_Script"].reference()
    }
}

#[derive(Debug)]
pub struct UnityFile {
    pub path: FilePath,
    pub objects: Vec<Rc<UnityObject>>,
    /// Why each object that is not among them could not be read.
    pub damage: Vec<Unread>,
    places: HashMap<FileId, usize>,
}

impl UnityFile {
    pub fn new(path: FilePath, objects: Vec<Rc<UnityObject>>) -> Self {
        let places = objects.iter().enumerate().map(|(place, object)| (object.id, place)).collect();
        Self { path, objects, damage: Vec::new(), places }
    }

    /// A damaged object costs only itself, unless none is sound.
    pub fn parse(path: &FilePath, text: &str) -> Result<Self, Unread> {
        let mut headers = Vec::new();
        let mut end = 0;
        for (number, line) in text.split_inclusive('\n').enumerate() {
            end += line.len();
            if line.starts_with(CONFLICT_MARK) {
                return Err(Unread::Conflict { path: path.clone(), line: number + 1 });
            } else if let Some(header) = line.strip_prefix(HEADER) {
                headers.push((header, number + 1, end - line.len()..end));
            }
        }
        let ends = headers.iter().skip(1).map(|(.., place)| place.start).chain([text.len()]);
        let mut objects = Vec::new();
        let mut damage = Vec::new();
        let mut room = MOST_MILLIONS * 1_000_000;
        for ((header, line, place), end) in headers.iter().zip(ends) {
            match object(path, header, *line, &text[place.end..end], &mut room) {
                _ if room == 0 => return Err(too_many_values(path)),
                Ok(object) => objects.push(Rc::new(object)),
                Err(unread) if damage.len() < MOST_DAMAGED => damage.push(unread),
                Err(_) => return Err(damage.swap_remove(0)),
            }
        }
        if objects.is_empty() {
            let path = path.clone();
            return Err(match damage.into_iter().next() {
                Some(first) => first,
                None if text.contains('\0') => Unread::Binary { path },
                None => Unread::NoObjects { path },
            });
        }
        Ok(Self { damage, ..Self::new(path.clone(), objects) })
    }

    pub fn get(&self, id: FileId) -> Option<&Rc<UnityObject>> {
        self.places.get(&id).map(|place| &self.objects[*place])
    }

    pub fn first(&self, class: &Class) -> Option<&Rc<UnityObject>> {
        self.objects.iter().find(|object| object.class == *class)
    }
}

/// A file that is plain YAML, as a `.meta` is.
pub fn plain(path: &FilePath, text: &str) -> Result<Node, Unread> {
    let mut room = MOST_MILLIONS * 1_000_000;
    let node = parse::node(text, &mut room).map_err(|fault| damaged(path, 0, fault))?;
    if room == 0 { Err(too_many_values(path)) } else { Ok(node) }
}

fn too_many_values(path: &FilePath) -> Unread {
    Unread::TooManyValues { path: path.clone(), millions: MOST_MILLIONS }
}

fn damaged(path: &FilePath, lines_before: usize, fault: parse::Fault) -> Unread {
    Unread::Damaged { path: path.clone(), line: lines_before + fault.line, cause: fault.cause }
}

fn object(
    path: &FilePath,
    header: &str,
    line: usize,
    body: &str,
    room: &mut usize,
) -> Result<UnityObject, Unread> {
    let cut_short = || Unread::CutShort { path: path.clone(), line };
    let mut words = header.split_whitespace().skip(1);
    let id =
        words.next().and_then(|word| word.strip_prefix('&')?.parse().ok()).ok_or_else(cut_short)?;
    let node = parse::node(body, room).map_err(|fault| damaged(path, line, fault))?;
    let Node::Map(entries) = node else { return Err(cut_short()) };
    let (class, fields) = entries.into_iter().next().ok_or_else(cut_short)?;
    let class = class.parse().map_err(|_| cut_short())?;
    let is_stripped = words.next() == Some("stripped");
    Ok(UnityObject { is_stripped, ..UnityObject::new(FileId(id), class, fields, path) })
}
