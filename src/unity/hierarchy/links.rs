//! Finds what belongs to what. Unity writes each link from both ends, but an instance of a prefab
//! or a damaged file has only one, so either will do.

use std::rc::Rc;

use ahash::HashMap;

use crate::unity::text::prefabs::HierarchyNote;
use crate::unity::yaml::{Class, FileId, Node, UnityFile, UnityObject};

/// A GameObject, before it has its place in the tree.
pub struct Linked {
    pub object: Rc<UnityObject>,
    pub transform: Rc<UnityObject>,
    pub components: Vec<Rc<UnityObject>>,
    /// Its parent's place in the same list.
    pub parent: Option<usize>,
    pub fault: Option<HierarchyNote>,
}

/// For each object that is listed, the first that lists it and its place in that list.
type Listings = HashMap<FileId, (FileId, usize)>;

fn listings<'a, I: Iterator<Item = FileId>>(
    file: &'a UnityFile,
    listed: impl Fn(&'a UnityObject) -> I,
) -> Listings {
    let mut listings = Listings::default();
    for holder in &file.objects {
        for (place, id) in listed(holder).enumerate() {
            listings.entry(id).or_insert((holder.id, place));
        }
    }
    listings
}

/// Every GameObject, each before its descendants, and siblings in their order.
pub fn in_order(file: &UnityFile) -> Vec<Linked> {
    let mut all = game_objects(file);
    let listings = listings(file, UnityObject::listed_children);
    find_parents(&mut all, &listings);
    cut_cycles(&mut all);

    let mut siblings: Vec<_> = (0..all.len()).collect();
    siblings.sort_by_cached_key(|index| {
        let transform = &all[*index].transform;
        let listed = listings.get(&transform.id).map_or(usize::MAX, |(_, place)| *place);
        (listed, transform["m_RootOrder"].integer().unwrap_or(i64::MAX))
    });
    let mut children = vec![Vec::new(); all.len()];
    let mut waiting = Vec::new();
    for index in siblings.into_iter().rev() {
        all[index].parent.map_or(&mut waiting, |parent| &mut children[parent]).push(index);
    }
    let mut places = vec![0; all.len()];
    let mut next = 0;
    while let Some(index) = waiting.pop() {
        places[index] = next;
        next += 1;
        waiting.append(&mut children[index]);
    }
    all.iter_mut().for_each(|it| it.parent = it.parent.map(|parent| places[parent]));
    let mut placed: Vec<_> = places.into_iter().zip(all).collect();
    placed.sort_by_key(|(place, _)| *place);
    placed.into_iter().map(|(_, it)| it).collect()
}

/// In the order of the file, with no parents yet.
fn game_objects(file: &UnityFile) -> Vec<Linked> {
    let listings = listings(file, UnityObject::listed_components);
    let mut owners = Vec::new();
    let mut owned = HashMap::<FileId, Vec<Rc<UnityObject>>>::default();
    // Of two objects with one id, references lead to one only.
    let reachable = |it: &&Rc<UnityObject>| file.get(it.id).is_some_and(|own| Rc::ptr_eq(own, it));
    for object in file.objects.iter().filter(reachable) {
        let is_game_object = object.class == Class::GameObject;
        let owner = match is_game_object {
            true => Some(object.id),
            false => object["m_GameObject"].local_id().or(listings.get(&object.id).map(|it| it.0)),
        };
        let Some(owner) = owner else { continue };
        let components = owned.entry(owner).or_insert_with(|| {
            owners.push(owner);
            Vec::new()
        });
        components.extend((!is_game_object).then(|| object.clone()));
    }
    let link = |owner| {
        let mut components = owned.remove(&owner)?;
        components.sort_by_key(|it| listings.get(&it.id).map_or(usize::MAX, |(_, place)| *place));
        complete(file, owner, components)
    };
    owners.into_iter().filter_map(link).collect()
}

/// A GameObject or a transform that is lost gets a plain one, so long as the other is there.
fn complete(file: &UnityFile, id: FileId, mut components: Vec<Rc<UnityObject>>) -> Option<Linked> {
    let object = file.get(id).filter(|it| it.class == Class::GameObject).cloned();
    let transform = components.iter().find(|it| it.is_transform()).cloned();
    components.retain(|it| !it.is_transform());
    let written = object.as_ref().or(transform.as_ref())?.file.clone();
    let plain = |class| Rc::new(UnityObject::new(id, class, Node::Absent, &written));
    Some(Linked {
        fault: transform.is_none().then_some(HierarchyNote::NoTransform),
        object: object.unwrap_or_else(|| plain(Class::GameObject)),
        transform: transform.unwrap_or_else(|| plain(Class::Transform)),
        components,
        parent: None,
    })
}

fn find_parents(all: &mut [Linked], listings: &Listings) {
    let places: HashMap<_, _> = all.iter().map(|it| it.transform.id).zip(0_usize..).collect();
    for it in all {
        let father = it.transform["m_Father"].local_id();
        let lister = listings.get(&it.transform.id).map(|(lister, _)| *lister);
        it.parent = father.into_iter().chain(lister).find_map(|id| places.get(&id).copied());
        if father.is_some() && it.parent.is_none() {
            it.fault = Some(HierarchyNote::NoParent);
        }
    }
}

fn cut_cycles(all: &mut [Linked]) {
    // For each, the start of the first climb that passed it.
    let mut climbs = vec![None; all.len()];
    for start in 0..all.len() {
        let mut next = Some(start);
        while let Some(index) = next.filter(|index| climbs[*index].is_none()) {
            climbs[index] = Some(start);
            next = all[index].parent;
        }
        if let Some(index) = next.filter(|index| climbs[*index] == Some(start)) {
            all[index].parent = None;
            all[index].fault = Some(HierarchyNote::Cycle);
        }
    }
}
