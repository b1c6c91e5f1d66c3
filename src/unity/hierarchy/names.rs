//! Gives each GameObject a name that no other has, since a scene file links its entries by name.

use ahash::{HashMap, HashSet};

use super::GameObject;
use crate::unity::output::valid_name;
use crate::unity::yaml::UnityObject;

/// So that a name with its ancestor's is still one that the output keeps whole.
const MOST_LETTERS: usize = 200;

/// A GameObject's name, before it is compared with the others.
pub fn written(object: &UnityObject) -> String {
    let name = object["m_Name"].text().filter(|name| !name.trim().is_empty());
    valid_name(&name.unwrap_or("GameObject").chars().take(MOST_LETTERS).collect::<String>())
}

/// The first active object of a name keeps it. A later one adds the nearest ancestor that has no
/// namesake, as in `Wheel (Truck)`, if that tells it from the first. Failing that, it adds `#2`.
pub fn make_unique(all: &mut [GameObject]) {
    let mut counts = HashMap::<&str, usize>::default();
    all.iter().for_each(|it| *counts.entry(&it.name).or_default() += 1);
    let mut landmarks = Vec::<Option<&str>>::with_capacity(all.len());
    for it in &*all {
        landmarks.push(it.parent.and_then(|parent| {
            let name = all[parent.0].name.as_str();
            if counts[name] == 1 { Some(name) } else { landmarks[parent.0] }
        }));
    }

    let mut taken: HashSet<String> = counts.keys().map(|name| name.to_string()).collect();
    let mut firsts = HashMap::<&str, Option<&str>>::default();
    let mut numbers = HashMap::<String, usize>::default();
    let mut renamed = Vec::new();
    let (active, inactive): (Vec<_>, Vec<_>) = all.iter().partition(|it| it.is_active);
    for it in active.into_iter().chain(inactive) {
        let landmark = landmarks[it.id.0];
        let stem = match (firsts.get(it.name.as_str()), landmark) {
            (None, _) => {
                firsts.insert(&it.name, landmark);
                continue;
            }
            (Some(first), Some(name)) if *first != landmark => format!("{} ({name})", it.name),
            (Some(_), _) => it.name.clone(),
        };
        let number = numbers.entry(stem.clone()).or_insert(1);
        let mut name = stem.clone();
        while !taken.insert(name.clone()) {
            *number += 1;
            name = format!("{stem} #{number}");
        }
        renamed.push((it.id, name));
    }
    renamed.into_iter().for_each(|(id, name)| all[id.0].name = name);
}
