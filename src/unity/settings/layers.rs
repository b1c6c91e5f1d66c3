//! The names of layers and sorting layers, from `TagManager.asset`. A scene file tells them apart
//! by name alone, so each gets one that no other has.

use std::collections::{BTreeMap, BTreeSet};

use super::fields;
use crate::base::files::FilePath;
use crate::scene::{DEFAULT_LAYER, DEFAULT_SORTING_LAYER, MOST_SORTING_LAYERS};
use crate::unity::hierarchy::Hierarchy;
use crate::unity::yaml::{Node, UnityObject};

/// The names that every project has.
const BUILT_IN: [&str; 6] = [DEFAULT_LAYER, "TransparentFX", "Ignore Raycast", "", "Water", "UI"];
/// The fields that hold a sorting layer's id, each with the one that holds its place after Default.
const SORTING_FIELDS: [(&str, &str); 3] = [
    ("m_SortingLayerID", "m_SortingLayer"),
    ("m_FrontSortingLayerID", "m_FrontSortingLayer"),
    ("m_BackSortingLayerID", "m_BackSortingLayer"),
];

pub struct Layers {
    names: Vec<String>,
    /// A bit for each layer that has a name in the project, or an object.
    in_use: u32,
}

impl Layers {
    pub(super) fn read(tags: Option<&UnityObject>, hierarchy: &Hierarchy) -> Self {
        let mut in_use = hierarchy.game_objects.iter().fold(0, |bits, it| bits | (1 << it.layer));
        let mut taken = BTreeSet::new();
        let mut names = Vec::new();
        for layer in 0..u32::BITS as usize {
            let built_in = BUILT_IN.get(layer).copied().and_then(not_blank);
            let given = built_in.or(fields(tags)["layers"][layer].text().and_then(not_blank));
            in_use |= u32::from(given.is_some()) << layer;
            let name = given.map_or_else(|| format!("Layer {layer}"), String::from);
            names.push(unused(name, layer, &mut taken));
        }
        Self { names, in_use }
    }

    pub fn name(&self, layer: u8) -> &str {
        &self.names[usize::from(layer)]
    }

    /// A `LayerMask` as a scene file writes it. One that is absent has every layer.
    pub fn mask(&self, mask: &Node) -> Option<Vec<String>> {
        let bits = mask["m_Bits"].or(mask).integer()? as u32;
        (bits != u32::MAX).then(|| self.named(bits))
    }

    /// The layers in use that have a bit among these.
    pub fn named(&self, bits: u32) -> Vec<String> {
        let listed = self.names.iter().enumerate();
        let listed = listed.filter(|(layer, _)| ((bits & self.in_use) >> layer) & 1 == 1);
        listed.map(|(_, name)| name.clone()).collect()
    }
}

pub struct SortingLayers {
    pub file: Option<FilePath>,
    /// Each with its id. The first is drawn first.
    layers: Vec<(u32, String)>,
}

impl SortingLayers {
    pub(super) fn read(tags: Option<&UnityObject>, hierarchy: &Hierarchy) -> Self {
        let listed = fields(tags)["m_SortingLayers"].items().iter();
        let listed = listed.filter_map(|it| Some((id(&it["uniqueID"])?, it["name"].text())));
        let mut given: Vec<_> = match tags {
            Some(_) => listed.collect(),
            None => ids_in_use(hierarchy).into_iter().map(|id| (id, None)).collect(),
        };
        let mut ids = BTreeSet::new();
        given.retain(|(id, _)| ids.insert(*id));
        given.truncate(MOST_SORTING_LAYERS - 1);
        if given.iter().all(|(id, _)| *id != 0) {
            given.insert(0, (0, None));
        }
        let mut taken = BTreeSet::from([DEFAULT_SORTING_LAYER.to_owned()]);
        let named = |(place, (id, name)): (usize, (u32, Option<&str>))| {
            let name = name.and_then(not_blank);
            let name = name.map_or_else(|| format!("Sorting Layer {place}"), String::from);
            (
                id,
                if id == 0 {
                    DEFAULT_SORTING_LAYER.into()
                } else {
                    unused(name, place, &mut taken)
                },
            )
        };
        let layers = given.into_iter().enumerate().map(named).collect();
        Self { file: tags.map(|it| it.file.clone()), layers }
    }

    pub fn names(&self) -> Vec<String> {
        self.layers.iter().map(|(_, name)| name.clone()).collect()
    }

    /// The layer with the id in this field. One that has been deleted sorts as Default.
    pub fn name(&self, field: &Node) -> &str {
        let found = self.layers.iter().find(|(known, _)| Some(*known) == id(field));
        found.map_or(DEFAULT_SORTING_LAYER, |(_, name)| name)
    }
}

/// The settings write an id without a sign, and components write the same bits with one.
fn id(field: &Node) -> Option<u32> {
    field.integer().map(|id| id as u32)
}

/// The sorting layers of a scene that comes without its project, in the order that its renderers
/// remember. A canvas remembers none, so a layer that only canvases use comes last.
fn ids_in_use(hierarchy: &Hierarchy) -> Vec<u32> {
    let mut places = BTreeMap::from([(0, 0)]);
    for component in hierarchy.game_objects.iter().flat_map(|it| &it.components) {
        for (id_field, place_field) in SORTING_FIELDS {
            if let Some(id) = id(&component[id_field]).filter(|id| *id != 0) {
                let place = places.entry(id).or_insert(i64::MAX);
                *place = component[place_field].integer().filter(|it| *it != 0).unwrap_or(*place);
            }
        }
    }
    let mut ids: Vec<_> = places.keys().copied().collect();
    ids.sort_by_key(|id| places[id]);
    ids
}

fn not_blank(name: &str) -> Option<&str> {
    Some(name).filter(|name| !name.trim().is_empty())
}

fn unused(mut name: String, number: usize, taken: &mut BTreeSet<String>) -> String {
    while !taken.insert(name.clone()) {
        name = format!("{name} ({number})");
    }
    name
}
