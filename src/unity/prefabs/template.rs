//! A prefab that is ready to be copied.

use std::rc::Rc;

use ahash::{HashMap, HashSet};

use super::instance::{Instance, likely_root};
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

    /// An empty GameObject, which takes the instance's name and place and holds its added children.
    pub fn placeholder(instance: &Instance, path: Option<&FilePath>, cause: Unread) -> Self {
        let file = &instance.object.file;
        let modifications = instance.modifications();
        let root = likely_root(&modifications);
        let is_rect =
            modifications.iter().any(|it| Some(it.target) == root && it.field() == "m_AnchorMin");
        let class = if is_rect { Class::RectTransform } else { Class::Transform };
        let stem = path.and_then(|path| Some(path.name().rsplit_once('.')?.0));
        let name = Node::Scalar(stem.unwrap_or("Missing Prefab").into());
        let (root_object, root_transform) = (FileId(i64::MIN), FileId(i64::MIN + 1));
        let owner = Node::reference_to(root_object, None);
        let parts = [
            (root_object, Class::GameObject, "m_Name", name),
            (root_transform, class, "m_GameObject", owner),
        ];
        let parts = Vec::from(parts.map(|(id, class, field, value)| {
            Rc::new(UnityObject::new(id, class, Node::Map(vec![(field.into(), value)]), file))
        }));
        let trouble = Trouble::Unread { cause, wanted_by: file.clone() };
        let flat = Flat {
            file: UnityFile::new(file.clone(), parts.clone()),
            aliases: HashMap::default(),
            troubles: vec![(root_object, Rc::new(trouble))],
        };
        let source = Source::StandIn;
        Self { flat, guid: None, source, parts, roots: vec![root_transform], root_object, bytes: 0 }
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
