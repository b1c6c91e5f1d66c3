//! Gathers one file's own objects and the copies that its instances ask for, under one set of ids.

use std::collections::BTreeSet;
use std::rc::Rc;

use ahash::{HashMap, HashSet};

use super::instance::{self, Addition, Instance, likely_root, likely_root_object};
use super::modification::Modification;
use super::placeholder;
use super::template::{Flat, Source, Template, Trouble};
use crate::unity::text::prefabs::PrefabNote;
use crate::unity::yaml::{Class, FileId, Node, UnityFile, UnityObject};

/// Each new element of an array has a modification of its own, but for a few that may stay empty.
const SPARE_ELEMENTS: usize = 128;

/// The fields of a model's parts that show in the picture.
const VISIBLE_FIELDS: [&str; 13] = [
    "m_BlendShapeWeights",
    "m_CastShadows",
    "m_Enabled",
    "m_IsActive",
    "m_Layer",
    "m_LocalPosition",
    "m_LocalRotation",
    "m_LocalScale",
    "m_Materials",
    "m_Mesh",
    "m_ReceiveShadows",
    "m_SortingLayerID",
    "m_SortingOrder",
];

pub struct Flattening<'a> {
    file: &'a UnityFile,
    /// By instance: each stripped object, with the id in the prefab of the part that it stands for.
    stripped: HashMap<FileId, Vec<(&'a UnityObject, FileId)>>,
    copies: HashMap<FileId, Vec<UnityObject>>,
    taken: HashSet<FileId>,
    last_made_up: i64,
    aliases: HashMap<FileId, FileId>,
    /// Aliases that only count if no object comes to have that id.
    derived: Vec<(FileId, FileId)>,
    troubles: Vec<(FileId, Rc<Trouble>)>,
}

/// A template as one instance addresses it.
struct Targets<'a> {
    template: &'a Template,
    /// Ids that the template lacks, with the parts that they seem to mean.
    guessed: Vec<(FileId, FileId)>,
}

impl<'a> Targets<'a> {
    fn new(template: &'a Template, modifications: &[Modification]) -> Self {
        let guess = |root: FileId, likely: Option<FileId>| {
            let is_addressed = modifications.iter().any(|it| it.target == root);
            let is_open = template.source != Source::Prefab && !is_addressed;
            Some((likely.filter(|id| is_open && template.find(*id).is_none())?, root))
        };
        let transform = guess(template.roots[0], likely_root(modifications));
        let object = guess(template.root_object, likely_root_object(modifications));
        let painted = modifications.iter().find(|it| it.field() == "m_Materials");
        let renderer = template.find(placeholder::RENDERER);
        let renderer = renderer.and_then(|renderer| guess(renderer, painted.map(|it| it.target)));
        Self { template, guessed: [transform, object, renderer].into_iter().flatten().collect() }
    }

    fn find(&self, id: FileId) -> Option<FileId> {
        let guessed = self.guessed.iter().find(|(alias, _)| *alias == id);
        guessed.map(|(_, part)| *part).or_else(|| self.template.find(id))
    }
}

/// The id by which Unity knows a part of a nested prefab.
fn nested_id(instance: FileId, part: FileId) -> FileId {
    FileId((instance.0 ^ part.0) & i64::MAX)
}

impl<'a> Flattening<'a> {
    pub fn new(file: &'a UnityFile) -> Self {
        let mut stripped = HashMap::<_, Vec<_>>::default();
        for object in file.objects.iter().filter(|it| it.is_stripped) {
            if let Some((instance, part)) = instance::link(object) {
                stripped.entry(instance).or_default().push((&**object, part));
            }
        }
        Self {
            file,
            stripped,
            copies: HashMap::default(),
            taken: file.objects.iter().map(|it| it.id).chain([FileId(0)]).collect(),
            last_made_up: 0,
            aliases: HashMap::default(),
            derived: Vec::new(),
            troubles: Vec::new(),
        }
    }

    pub fn add(&mut self, instance: &Instance, template: &Template) {
        let mut modifications = instance.modifications();
        let targets = Targets::new(template, &modifications);
        let ids = self.ids(instance, &targets);
        let kept = template.parts.iter().filter(|part| ids.contains_key(&part.id));
        let mut copies: Vec<_> = kept.map(|part| copy(part, &ids, template)).collect();
        let places: HashMap<_, _> = copies.iter().map(|copy| copy.id).zip(0_usize..).collect();
        let place = |part: FileId| places.get(ids.get(&targets.find(part)?)?).copied();

        modifications.sort_by_key(Modification::turn);
        let mut spare = modifications.len() + SPARE_ELEMENTS;
        for modification in &modifications {
            if let Some(place) = place(modification.target) {
                modification.apply(&mut copies[place], &self.file.path, &mut spare);
            }
        }
        for addition in instance.additions() {
            if let Some(place) = place(addition.target) {
                insert(&mut copies[place], &addition);
            }
        }
        for root in template.roots.iter().filter_map(|root| place(*root)) {
            if let Some(father) = copies[root].fields.field_mut("m_Father") {
                *father = instance.parent().clone();
            }
        }
        self.copies.insert(instance.object.id, copies);

        let inherited = template.flat.troubles.iter();
        self.troubles.extend(inherited.filter_map(|(id, it)| Some((*ids.get(id)?, it.clone()))));
        let root = ids.get(&template.root_object).copied();
        self.troubles.extend(root.zip(unmatched(instance, &targets, &modifications)));
    }

    /// The id of each part's copy. A part that the instance has removed has none.
    fn ids(&mut self, instance: &Instance, targets: &Targets) -> HashMap<FileId, FileId> {
        let (own, template) = (instance.object.id, targets.template);
        let removed = instance.removed().filter_map(|id| targets.find(id)).collect();
        let removed = template.with_dependents(removed);
        let stripped = self.stripped.remove(&own).unwrap_or_default();
        let given: HashMap<_, _> = (stripped.iter())
            .filter_map(|(object, part)| Some((targets.find(*part)?, object.id)))
            .collect();
        let mut ids = HashMap::default();
        for part in template.parts.iter().filter(|part| !removed.contains(&part.id)) {
            let usual = nested_id(own, part.id);
            let id = given.get(&part.id).copied().unwrap_or_else(|| self.take(usual));
            self.derived.extend((id != usual).then_some((usual, id)));
            ids.insert(part.id, id);
        }
        let aliases = template.flat.aliases.iter().map(|(alias, part)| (*alias, *part));
        let aliases = aliases.chain(targets.guessed.iter().copied());
        self.derived.extend(
            aliases.filter_map(|(alias, part)| Some((nested_id(own, alias), *ids.get(&part)?))),
        );
        for (object, part) in stripped {
            // What was added to a part that is not found goes to the root.
            let part = targets.find(part).or(match object.class {
                Class::GameObject => Some(template.root_object),
                _ => object.is_transform().then_some(template.roots[0]),
            });
            let id = part.and_then(|part| ids.get(&part)).filter(|id| **id != object.id);
            self.aliases.extend(id.map(|id| (object.id, *id)));
        }
        // A scene's list of roots names an instance by its record.
        self.aliases.extend(ids.get(&template.roots[0]).map(|root| (own, *root)));
        ids
    }

    /// Unity's ids are random and never meet, but small ones that were written by hand do. One that
    /// is made up is negative, which no nested id is.
    fn take(&mut self, mut id: FileId) -> FileId {
        while !self.taken.insert(id) {
            self.last_made_up -= 1;
            id = FileId(self.last_made_up);
        }
        id
    }

    pub fn finish(mut self) -> Flat {
        for (alias, id) in self.derived {
            if self.taken.insert(alias) {
                self.aliases.insert(alias, id);
            }
        }
        let mut objects = Vec::new();
        for object in self.file.objects.iter().filter(|it| !it.is_stripped) {
            match instance::is_record(object) {
                true => objects
                    .extend(self.copies.remove(&object.id).into_iter().flatten().map(Rc::new)),
                false => objects.push(object.clone()),
            }
        }
        for object in &mut objects {
            // A scene's own objects are shared with its parsed file, and most need no copy.
            if mentions(&object.fields, &self.aliases) {
                let fields = &mut Rc::make_mut(object).fields;
                rewrite(fields, &|id| {
                    self.aliases.get(&id).map(|id| Node::reference_to(*id, None))
                });
            }
        }
        let file = UnityFile::new(self.file.path.clone(), objects);
        Flat { file, aliases: self.aliases, troubles: self.troubles }
    }
}

/// A part under its new id. It refers to the other copies, and to the prefab's file for the rest.
fn copy(part: &UnityObject, ids: &HashMap<FileId, FileId>, template: &Template) -> UnityObject {
    let mut copy = UnityObject { id: ids[&part.id], ..part.clone() };
    rewrite(&mut copy.fields, &|id| {
        Some(match (ids.get(&id), template.flat.file.get(id)) {
            (Some(id), _) => Node::reference_to(*id, None),
            (None, Some(_)) => Node::reference_to(id, template.guid),
            (None, None) => Node::reference_to(FileId(0), None),
        })
    });
    copy
}

/// Replaces references that have no GUID.
fn rewrite(node: &mut Node, replacement: &impl Fn(FileId) -> Option<Node>) {
    if let Some(replaced) = node.local_id().and_then(replacement) {
        *node = replaced;
        return;
    }
    match node {
        Node::List(items) => items.iter_mut().for_each(|item| rewrite(item, replacement)),
        Node::Map(entries) => entries.iter_mut().for_each(|(_, it)| rewrite(it, replacement)),
        Node::Absent | Node::Scalar(_) => {}
    }
}

fn mentions(node: &Node, ids: &HashMap<FileId, FileId>) -> bool {
    let mut inner = node.items().iter().chain(node.entries().map(|(_, value)| value));
    node.local_id().is_some_and(|id| ids.contains_key(&id)) || inner.any(|it| mentions(it, ids))
}

fn insert(holder: &mut UnityObject, addition: &Addition) {
    let added = addition.added.clone();
    let (field, item) = match holder.class {
        Class::GameObject => ("m_Component", Node::Map(vec![("component".into(), added)])),
        _ => ("m_Children", added),
    };
    let Some(items) = holder.fields.field_mut(field).and_then(Node::items_mut) else { return };
    match addition.index {
        Some(index) => {
            // The index does not count what the instance has removed.
            items.retain(|item| item["component"].or(item).local_id().is_some());
            items.insert(index.min(items.len()), item);
        }
        None => items.push(item),
    }
}

/// A prefab's ids are read, so a change to a part that it lacks is one that Unity ignores too.
fn unmatched(
    instance: &Instance,
    targets: &Targets,
    modifications: &[Modification],
) -> Option<Rc<Trouble>> {
    if targets.template.source != Source::Model {
        return None;
    }
    let changed = modifications.iter().map(|it| (it.target, it.field()));
    let changed = changed.filter(|(_, field)| VISIBLE_FIELDS.contains(field));
    let removed = instance.removed().map(|target| (target, "m_RemovedComponents"));
    let added = instance.additions().map(|it| (it.target, "m_AddedGameObjects"));
    let lost = changed.chain(removed).chain(added).filter(|(id, _)| targets.find(*id).is_none());
    let fields: BTreeSet<_> = lost.map(|(_, field)| field).collect();
    let path = targets.template.flat.file.path.clone();
    let note = PrefabNote::Unmatched {
        path,
        fields: crate::base::toml_reader::listed(fields.iter().copied()),
    };
    (!fields.is_empty()).then(|| Rc::new(Trouble::LeftOut(note)))
}
