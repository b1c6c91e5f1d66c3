//! The LOD Groups that Unity makes: one on the root for names that end in `_LOD0`, `_LOD1` and so
//! on, and one for each of FBX's own groups.

use std::collections::BTreeMap;

use glam::Affine3A;

use super::contents::{Contents, Role};
use crate::scene::Bounds;

pub struct LodGroup {
    pub levels: Vec<Level>,
    /// Those of the first level, in the group's space.
    pub bounds: Bounds,
}

pub struct Level {
    /// The share of the screen's height below which the next level takes over.
    pub height: f32,
    /// Those that have a renderer.
    pub nodes: Vec<usize>,
}

/// Where a node stands among levels of detail.
#[derive(Clone, Copy)]
struct Membership {
    /// The node that has the group. `None` is a root that is no node.
    group: Option<usize>,
    level: usize,
}

/// By the node that has the group. `heights` are those of the import settings.
pub fn groups(contents: &Contents, heights: &[f32]) -> BTreeMap<Option<usize>, LodGroup> {
    let mut members = BTreeMap::<_, BTreeMap<usize, Vec<usize>>>::new();
    for (node, membership) in memberships(contents).into_iter().enumerate() {
        if let Some(it) = membership.filter(|_| contents.nodes[node].renderer.is_some()) {
            members.entry(it.group).or_default().entry(it.level).or_default().push(node);
        }
    }
    members.retain(|_, levels| levels.len() > 1);
    let to_model = placements(contents);
    let group = |(owner, levels): (Option<usize>, BTreeMap<usize, Vec<usize>>)| {
        let last = levels.len() - 1;
        let levels: Vec<_> = (levels.into_values().enumerate())
            .map(|(at, nodes)| {
                // A guess at the heights that Unity starts with, where the settings have none.
                let usual = if at == last { 0.01 } else { 0.25 * 0.5_f32.powi(at as i32) };
                Level { height: heights.get(at).copied().unwrap_or(usual), nodes }
            })
            .collect();
        let to_group = owner.map_or(Affine3A::IDENTITY, |owner| to_model[owner].inverse());
        let corners = levels[0].nodes.iter().filter_map(|node| {
            let mesh = &contents.meshes[contents.nodes[*node].renderer.as_ref()?.mesh];
            let corners = (mesh.read)().ok()?.bounds().corners();
            Some(corners.map(|corner| (to_group * to_model[*node]).transform_point3(corner)))
        });
        (owner, LodGroup { bounds: Bounds::around(corners.flatten()), levels })
    };
    members.into_iter().map(group).collect()
}

fn memberships(contents: &Contents) -> Vec<Option<Membership>> {
    let root = contents.starts_with_root.then_some(0);
    let mut children_seen = vec![0; contents.nodes.len()];
    let mut all = Vec::<Option<Membership>>::new();
    for node in &contents.nodes {
        let named = node.name.rsplit_once("_LOD").and_then(|(_, level)| level.parse().ok());
        all.push(match node.parent {
            Some(parent) if contents.nodes[parent].role == Role::LodGroup => {
                children_seen[parent] += 1;
                Some(Membership { group: Some(parent), level: children_seen[parent] - 1 })
            }
            parent => {
                let inherited = parent.and_then(|parent| all[parent]);
                inherited.or(named.map(|level| Membership { group: root, level }))
            }
        });
    }
    all
}

fn placements(contents: &Contents) -> Vec<Affine3A> {
    let mut all = Vec::<Affine3A>::new();
    for node in &contents.nodes {
        all.push(node.parent.map_or(Affine3A::IDENTITY, |parent| all[parent]) * node.to_parent());
    }
    all
}
