//! Which lights reach an object, and which of them matter most.

use glam::{Vec3, vec3};

use super::light_values::vertex_falloff;
use crate::frame::model::{Frame, Route, Routed};
use crate::frame::text::frame::RouteReason;
use crate::scene::{Light, LightKind};

/// A pipeline's routes for the lights that reach an object, which it is given brightest first.
pub type Router = fn(&Frame, usize, Vec<usize>) -> Vec<Routed>;

/// Unity does not publish its score. This is luminance at the object's centre.
fn brightness(light: &Light, point: Vec3) -> f32 {
    light.color.truncate().dot(vec3(0.3, 0.59, 0.11))
        * light.intensity
        * vertex_falloff(light, point)
}

/// Every light of the scene, most important first, with the route that it takes to an object.
pub fn routes(frame: &Frame, object: usize, router: Router) -> Vec<Routed> {
    if frame.excluded(object).is_some() {
        return Vec::new();
    }
    let lights = &frame.scene.lights;
    let bounds = frame.scene.objects[object].world_bounds();
    let (masked, offered): (Vec<_>, Vec<_>) =
        (0..lights.len()).partition(|light| frame.light_skips(*light, object));
    let (mut ranked, distant): (Vec<_>, Vec<_>) = offered.into_iter().partition(|index| {
        let light = &lights[*index];
        light.kind == LightKind::Directional
            || bounds.nearest_point(light.position).distance(light.position) < light.range
    });
    let score = |index: &usize| brightness(&lights[*index], bounds.centre());
    ranked.sort_by(|a, b| score(b).total_cmp(&score(a)));
    let out_of_range = |light| Routed { light, route: Route::None, why: RouteReason::OutOfRange };
    let off_mask = |light| {
        let why = RouteReason::CullingMask { layer: frame.scene.objects[object].layer.clone() };
        Routed { light, route: Route::None, why }
    };
    let mut routes = router(frame, object, ranked);
    routes.extend(masked.into_iter().map(off_mask));
    routes.extend(distant.into_iter().map(out_of_range));
    routes
}
