//! Brings a frame within its limits by giving up what is missed least.

use ahash::HashSet;

use super::refusals;
use crate::base::diagnostic::Diagnostic;
use crate::scene::rewrite::Part;
use crate::scene::schema::{List, light};
use crate::scene::{LightKind, Object, Scene, Shadows};
use crate::unity::output::Output;
use crate::unity::text::objects::Mended;

/// The frame's limits allow this many triangles for each draw.
const TRIANGLES_PER_DRAW: f32 = 1000.0;
/// What an object behind the camera is worth, beside the same one before it. It may cast a shadow.
const WORTH_BEHIND: f32 = 0.01;
/// The search ends within one part in this many of the least that will do.
const PRECISION: usize = 64;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Saving {
    /// A light's, by its place in the list.
    Shadows(usize),
    Object(usize),
}

/// Tells whether that was possible.
pub fn lighten(
    scene: &Scene,
    error: &Diagnostic,
    output: &mut Output,
    mut fits: impl FnMut(Scene) -> bool,
) -> bool {
    let savings = savings(scene);
    let (mut too_few, mut enough) = (0, savings.len());
    if !fits(without(scene, &savings)) {
        return false;
    }
    while enough - too_few > (enough / PRECISION).max(1) {
        let middle = too_few.midpoint(enough);
        *if fits(without(scene, &savings[..middle])) { &mut enough } else { &mut too_few } = middle;
    }
    let cause = &error.message;
    for saving in &savings[..enough] {
        match *saving {
            Saving::Object(index) => refusals::empty(output, index, cause),
            Saving::Shadows(index) => {
                let name = &scene.lights[index].name;
                if let Some(entry) = output.entry(List::Light, name) {
                    entry.set(light::SHADOWS, Shadows::None);
                }
                output.left_out(name, Mended::NoShadows { cause: cause.clone() });
            }
        }
    }
    true
}

/// All that can be given up, in that order: the shadows of all lights but the sun, the farthest
/// first, and then objects.
fn savings(scene: &Scene) -> Vec<Saving> {
    let lights = &scene.lights;
    let mut shadowed =
        Vec::from_iter((0..lights.len()).filter(|at| lights[*at].shadows != Shadows::None));
    let sun = shadowed.iter().copied().find(|at| lights[*at].kind == LightKind::Directional);
    shadowed.retain(|at| Some(*at) != sun);
    let distance = |at: &usize| lights[*at].position.distance(scene.camera().position);
    shadowed.sort_by(|a, b| distance(b).total_cmp(&distance(a)));

    let by_entry = scene.objects.chunk_by(|a, b| a.entry == b.entry);
    let mut objects: Vec<_> = (by_entry)
        .filter_map(|parts| match parts[0].entry {
            Part::Object(index) => Some((worth(scene, parts), index)),
            _ => None,
        })
        .collect();
    objects.sort_by(|a, b| a.0.total_cmp(&b.0));
    let objects = objects.into_iter().map(|(_, index)| Saving::Object(index));
    shadowed.into_iter().map(Saving::Shadows).chain(objects).collect()
}

/// How large one object's sub-meshes look from the main camera, for what they cost.
fn worth(scene: &Scene, parts: &[Object]) -> f32 {
    let camera = scene.camera();
    let bounds = parts[0].world_bounds();
    let radius = bounds.min.distance(bounds.max) / 2.0;
    let offset = camera.rotation.inverse() * (bounds.centre() - camera.position);
    let angle = radius / offset.length().max(radius).max(f32::MIN_POSITIVE);
    let cost = parts.iter().map(|part| 1.0 + part.mesh.triangles.len() as f32 / TRIANGLES_PER_DRAW);
    angle * angle / cost.sum::<f32>() * if offset.z < -radius { WORTH_BEHIND } else { 1.0 }
}

fn without(scene: &Scene, savings: &[Saving]) -> Scene {
    let savings: HashSet<_> = savings.iter().collect();
    let mut scene = scene.clone();
    scene.objects.retain(|object| {
        !matches!(object.entry, Part::Object(index) if savings.contains(&Saving::Object(index)))
    });
    for (index, light) in scene.lights.iter_mut().enumerate() {
        if savings.contains(&Saving::Shadows(index)) {
            light.shadows = Shadows::None;
        }
    }
    scene
}
