//! Takes out of the output what an error points at: one value if that will do, or else an entry.

use std::collections::BTreeMap;

use ahash::HashMap;

use super::places::{Place, Places};
use crate::base::diagnostic::{Code, Diagnostic};
use crate::base::text::Text;
use crate::scene::schema::object::{self, Kind};
use crate::scene::schema::{List, Section, material};
use crate::unity::output::{Entry, Output};
use crate::unity::text::objects::Mended;

/// What an object that draws nothing still does for its descendants.
const PLACING_KEYS: [&str; 10] = [
    object::PARENT.name,
    object::POSITION.name,
    object::ROTATION.name,
    object::SCALE.name,
    object::SORTING_LAYER.name,
    object::SORTING_ORDER.name,
    object::SORTING_GROUP.name,
    object::GROUP_LAYER.name,
    object::GROUP_ORDER.name,
    object::SORT_AT_ROOT.name,
];

/// The entries that are to go, by their lists and their places in those, each with the reason.
type Removals = BTreeMap<(List, usize), Text>;

pub fn mend(errors: &[Diagnostic], output: &mut Output) {
    let Some(first) = errors.first() else { return };
    if first.code == Code::Limit && first.span.range.is_empty() {
        return shorten(output, &first.message);
    }
    let places = Places::of(&first.span.source.text);
    let mut removals = Removals::new();
    for error in errors.iter().filter(|error| error.span.source.path == first.span.source.path) {
        let Some(place) = places.at(error.span.range.start) else { continue };
        match place.section {
            Section::Entry(list) => mend_entry(list, place, error, output, &mut removals),
            section => {
                let entry =
                    if section == Section::Urp { &mut output.urp } else { &mut output.settings };
                let note = reset(entry, place, error);
                let file = output.source().to_owned();
                output.stand_in(&file, note);
            }
        }
    }
    remove(output, removals);
}

fn mend_entry(
    list: List,
    place: &Place,
    error: &Diagnostic,
    output: &mut Output,
    removals: &mut Removals,
) {
    let count = output.lists.get(&list).map_or(0, Vec::len);
    // A limit on what is drawn is reported at the first entry past it.
    let is_surplus = error.code == Code::Limit && matches!(list, List::Object | List::Ui);
    let whole =
        place.index..if is_surplus && place.key.is_none() { count } else { place.index + 1 };
    let essential = [material::SHADER.name, object::MATERIAL.name, object::MATERIALS.name];
    let is_drawn_by =
        |key| list == List::Object && (essential.contains(&key) || Kind::keyed(key).is_some());
    match place.key.as_deref() {
        Some(key) if key == object::PARENT.name => {
            removals.insert((list, place.index), error.message.clone());
        }
        Some(key) if !is_drawn_by(key) => {
            let Some((name, entry)) =
                output.lists.get_mut(&list).and_then(|it| it.get_mut(place.index))
            else {
                return;
            };
            let (name, note) = (name.clone(), reset(entry, place, error));
            output.stand_in(&name, note);
        }
        _ if list == List::Object => whole.for_each(|index| empty(output, index, &error.message)),
        _ => removals.extend(whole.map(|index| ((list, index), error.message.clone()))),
    }
}

/// Leaves a key to its default.
fn reset(entry: &mut Entry, place: &Place, error: &Diagnostic) -> Mended {
    let key = place.key.as_deref().unwrap_or_default();
    match &place.inner {
        Some(inner) if key == material::PROPERTIES.name => entry.remove_within(key, inner),
        _ => drop(entry.remove(key)),
    }
    let named = place.inner.as_deref().filter(|_| key == material::PROPERTIES.name).unwrap_or(key);
    Mended::Reset { key: named.into(), cause: error.message.clone() }
}

/// Makes an object draw nothing. It stays, to place its children.
pub fn empty(output: &mut Output, index: usize, cause: &Text) {
    let Some((name, entry)) = output.lists.get_mut(&List::Object).and_then(|it| it.get_mut(index))
    else {
        return;
    };
    let (name, was_drawn) = (name.clone(), is_drawn(entry));
    entry.keep(&PLACING_KEYS).set(object::MESH, object::NO_MESH.into());
    if was_drawn {
        output.left_out(&name, Mended::LeftOut { cause: cause.clone() });
    }
}

fn is_drawn(entry: &Entry) -> bool {
    let has_mesh = entry.get(&object::MESH).and_then(|it| it.as_str()) != Some(object::NO_MESH);
    Kind::of(|key| entry.has(key), has_mesh) != Kind::Empty
}

/// Leaves a list its first entries.
pub fn cut(output: &mut Output, list: List, kept: usize, cause: &Text) {
    let count = output.lists.get(&list).map_or(0, Vec::len);
    remove(output, (kept..count).map(|index| ((list, index), cause.clone())).collect());
}

/// For a text that is too long.
fn shorten(output: &mut Output, cause: &Text) {
    let counts = output.lists.iter().map(|(list, entries)| (entries.len(), *list));
    if let Some((count, list)) = counts.max() {
        cut(output, list, count * 3 / 4, cause);
    }
}

/// An entry's descendants go with it, since they would be out of place.
fn remove(output: &mut Output, mut removals: Removals) {
    if removals.is_empty() {
        return;
    }
    add_descendants(output, &mut removals);
    for (list, entries) in std::mem::take(&mut output.lists) {
        for (index, (name, entry)) in entries.into_iter().enumerate() {
            match removals.remove(&(list, index)) {
                None => output.lists.entry(list).or_default().push((name, entry)),
                Some(_) if list == List::Object && !is_drawn(&entry) => {}
                Some(cause) => output.left_out(&name, Mended::LeftOut { cause }),
            }
        }
    }
}

fn add_descendants(output: &Output, removals: &mut Removals) {
    let mut children = HashMap::<(List, &str), Vec<(List, usize)>>::default();
    for (&list, entries) in &output.lists {
        // An element's parent is a canvas or an element, and any other's an object.
        let of_parents = if list == List::Ui { List::Canvas } else { List::Object };
        for (index, (_, entry)) in entries.iter().enumerate() {
            if let Some(parent) = entry.get(&object::PARENT).and_then(|it| it.as_str()) {
                children.entry((of_parents, parent)).or_default().push((list, index));
            }
        }
    }
    let mut waiting: Vec<_> = removals.clone().into_iter().collect();
    while let Some(((list, index), cause)) = waiting.pop() {
        let entry = output.lists.get(&list).and_then(|entries| entries.get(index));
        let found = entry.and_then(|(name, _)| children.remove(&(list.namespace()[0], &**name)));
        waiting.extend(found.into_iter().flatten().map(|child| (child, cause.clone())));
        removals.insert((list, index), cause);
    }
}
