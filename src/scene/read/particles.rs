//! Reads a cloud of particles, which are either listed or scattered from a seed.

use glam::{Vec3, Vec4};

use super::sprites::Shared;
use crate::base::diagnostic::{Diagnostic, Spanned};
use crate::base::text::toml::Wanted;
use crate::base::toml_reader::{FARTHEST, Node, Table};
use crate::scene::kit::random;
use crate::scene::schema::{Number, ValueType, object};
use crate::scene::text::sprites::SpriteProblem;
use crate::scene::{Cloud, Particle};

/// Each camera builds a mesh of them all for every frame.
const MOST_IN_SCENE: usize = 10_000;

/// `total` counts the particles of the scene so far.
pub fn cloud(table: &mut Table, shared: &Shared, total: &mut usize) -> Option<Cloud> {
    let seed = object::SEED.read(table);
    let radius = object::RADIUS.read(table);
    let size = object::PARTICLE_SIZE.read(table);
    let sort = object::PARTICLE_SORT.read(table);
    let sorting_fudge = object::SORTING_FUDGE.spanned(table).filter(|fudge| fudge.value != 0.0);
    let tile = Vec4::new(0.0, 0.0, 1.0, 1.0);
    let plain = Particle { position: Vec3::ZERO, size, color: shared.color, rotation: 0.0, tile };

    let Spanned { value: node, span } = table.spanned(object::PARTICLES.name, Ok)?;
    let items = node.items();
    let count = match &items {
        Some(items) => Some(items.len()),
        None => node.integer().and_then(|count| usize::try_from(count).ok()),
    };
    let most = object::MOST_PARTICLES as usize;
    let Some(count) = count.filter(|count| (1..=most).contains(count)) else {
        table.report(Diagnostic::error(SpriteProblem::NotParticles { most }, span));
        return None;
    };
    *total += count;
    if *total > MOST_IN_SCENE {
        let problem = SpriteProblem::ManyParticles { most: MOST_IN_SCENE };
        table.report(Diagnostic::error(problem, span));
        return None;
    }
    if radius.max(size) > FARTHEST {
        table.report(Diagnostic::error(SpriteProblem::TooLarge, span));
        return None;
    }
    let particles = match items {
        Some(items) => items.into_iter().filter_map(|item| listed(item, plain, table)).collect(),
        None => (0..count as i32)
            .map(|number| Particle { position: in_ball(seed, number) * radius, ..plain })
            .collect(),
    };
    Some(Cloud {
        particles,
        sort,
        sorting_fudge,
        mask_interaction: shared.mask_interaction.clone(),
    })
}

/// A particle's own colour tints the cloud's.
fn listed<'a>(item: Node<'a>, plain: Particle, table: &mut Table<'a, '_>) -> Option<Particle> {
    table.enter(item, Wanted::Table, |table| Particle {
        position: table.get("position", Node::vector).unwrap_or(plain.position),
        size: table.get("size", Node::positive).map_or(plain.size, |size| size.min(FARTHEST)),
        color: (table.get("color", Node::color))
            .map_or(plain.color, |color| color.clamp(Vec4::ZERO, Vec4::ONE) * plain.color),
        rotation: table.get("rotation", Node::number).unwrap_or(plain.rotation),
        tile: (table.get("tile", |node| <[f32; 4]>::parse(Number::Fraction, node)))
            .map_or(plain.tile, Vec4::from),
    })
}

/// An even scatter through the unit ball. Points of the cube are tried until one is inside, which
/// needs no function that platforms round differently.
fn in_ball(seed: i32, number: i32) -> Vec3 {
    const TRIES: i32 = 32;
    let in_cube = |attempt: i32| {
        let first = (number * TRIES + attempt) * 3;
        Vec3::from_array([0, 1, 2].map(|axis| random(seed, first + axis) * 2.0 - 1.0))
    };
    (0..TRIES).map(in_cube).find(|point| point.length_squared() <= 1.0).unwrap_or_default()
}
