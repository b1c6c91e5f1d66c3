//! A prefab that is ready to be copied.

use std::rc::Rc;

use ahash::{HashMap, HashSet};

use crate::base::files::FilePath;
use crate::unity::text::files::Unread;
use crate::unity::text::prefabs::{PrefabFault, PrefabNote};
use crate::unity::yaml::{Class, FileId, Guid, Node, UnityFile, UnityObject};

/// What an object takes in memory beside its values, and what a value takes beside its text.
pub const OBJECT_BYTES: usize = 512;
const VALUE_BYTES: usize = 96;

/// A file with no instance left in it.
pub struct Flat {
    pub file: UnityFile,
    /// The other ids by which its objects are known.
    pub aliases: HashMap<FileId, FileId>,
    /// By the object that each is about. They become notes once objects have their names.
    pub troubles: Vec<(FileId, Rc<Trouble>)>,
}

pub enum Trouble {
    Unread { cause: Unread, wanted_by: FilePath },
    LeftOut(PrefabNote),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Source {
    Prefab,
    /// Its ids are worked out and not read, so an instance may know a part by another.
    Model,
    /// It stands for a file that could not be read.
    StandIn,
}

pub struct Template {
    pub flat: Flat,
    pub guid: Option<Guid>,
    pub source: Source,
    /// What each instance has a copy of. A mesh or a material in the prefab's file is shared.
    pub parts: Vec<Rc<UnityObject>>,
    /// The transforms that have no parent. Unity writes just one.
    pub roots: Vec<FileId>,
    /// The first root's GameObject.
    pub root_object: FileId,
    /// About what one copy takes.
    pub bytes: usize,
}

impl Template {
    pub fn new(flat: Flat, guid: Guid, source: Source) -> Result<Self, Unread> {
        let parts = parts(&flat.file);
        let roots = roots(&parts);
        let Some(root) = roots.first().and_then(|root| flat.file.get(*root)) else {
            return Err(Unread::other(PrefabFault::NoRoot { path: flat.file.path }));
        };
        let root_object = root["m_GameObject"].reference().map_or(root.id, |it| it.id);
        let extra = (flat.aliases.len() + flat.troubles.len()) * VALUE_BYTES;
        let bytes = parts.iter().map(|part| bytes(part)).sum::<usize>() + extra;
        Ok(Self { flat, guid: Some(guid), source, parts, roots, root_object, bytes })
    }

    /// The object that an instance means by an id.
    pub fn find(&self, id: FileId) -> Option<FileId> {
        let id = self.flat.aliases.get(&id).copied().unwrap_or(id);
        self.flat.file.get(id).map(|_| id)
    }

    /// Some parts, with the components and the descendants of those that are GameObjects.
    pub fn with_dependents(&self, mut waiting: Vec<FileId>) -> HashSet<FileId> {
        if waiting.is_empty() {
            return HashSet::default();
        }
        let mut dependents = HashMap::<FileId, Vec<FileId>>::default();
        for part in &self.parts {
            let Some(owner) = part["m_GameObject"].reference() else { continue };
            dependents.entry(owner.id).or_default().push(part.id);
            if let Some(father) = part["m_Father"].reference() {
                dependents.entry(father.id).or_default().push(owner.id);
            }
        }
        let mut all = HashSet::default();
        while let Some(id) = waiting.pop() {
            all.insert(id);
            waiting.extend(dependents.remove(&id).into_iter().flatten());
        }
        all
    }
}

/// A file's GameObjects and their components.
pub fn parts(file: &UnityFile) -> Vec<Rc<UnityObject>> {
    let listed: HashSet<_> = file.objects.iter().flat_map(|it| it.listed_components()).collect();
    let is_part = |it: &UnityObject| {
        it.class == Class::GameObject
            || it["m_GameObject"].reference().is_some()
            || listed.contains(&it.id)
    };
    file.objects.iter().filter(|it| !it.is_stripped && is_part(it)).cloned().collect()
}

fn roots(parts: &[Rc<UnityObject>]) -> Vec<FileId> {
    let children: HashSet<_> = parts.iter().flat_map(|it| it.listed_children()).collect();
    let fatherless =
        parts.iter().filter(|it| it.is_transform() && it["m_Father"].reference().is_none());
    fatherless.map(|it| it.id).filter(|id| !children.contains(id)).collect()
}

pub fn bytes(object: &UnityObject) -> usize {
    fn of(node: &Node) -> usize {
        let items = node.items().iter().map(of);
        let entries = node.entries().map(|(key, value)| key.len() + of(value));
        VALUE_BYTES + node.text().map_or(0, str::len) + items.chain(entries).sum::<usize>()
    }
    OBJECT_BYTES + of(&object.fields)
}
