//! Where a ray meets an object's triangles. This finds what to talk about, never what is drawn.

use glam::Vec3;

use super::{Light, LightKind, Object, RendererKind};

/// Nearer than this, a hit is the surface that the ray starts on.
const CLEARANCE: f32 = 1e-3;

/// Where a line meets a triangle.
#[derive(Clone, Copy)]
pub struct Hit {
    /// In lengths of the line's direction. Negative behind its origin.
    pub along: f32,
    /// As seen along the line. Unity calls that the front.
    pub is_clockwise: bool,
}

impl Hit {
    /// Möller and Trumbore 1997.
    pub fn on([a, b, c]: [Vec3; 3], origin: Vec3, direction: Vec3) -> Option<Self> {
        let edge1 = b - a;
        let edge2 = c - a;
        let offset = origin - a;
        let p = direction.cross(edge2);
        let q = offset.cross(edge1);
        let determinant = edge1.dot(p);
        let [u, v, along] =
            [offset.dot(p), direction.dot(q), edge2.dot(q)].map(|part| part / determinant);
        (u >= 0.0 && v >= 0.0 && u + v <= 1.0)
            .then_some(Self { along, is_clockwise: determinant > 0.0 })
    }
}

impl Object {
    /// The distance to the nearest triangle along a unit direction, whichever way it faces.
    pub fn hit(&self, origin: Vec3, direction: Vec3) -> Option<f32> {
        self.nearest(origin, direction, |_| true)
    }

    /// The same, among the triangles that face the way the ray is going.
    pub fn hit_from_behind(&self, origin: Vec3, direction: Vec3) -> Option<f32> {
        self.nearest(origin, direction, |hit| !hit.is_clockwise)
    }

    /// Whether a point of its mesh can be seen, which on a sprite depends on the image's alpha.
    pub fn is_solid_at(&self, world: Vec3) -> bool {
        let RendererKind::Sprite(sprite) = &self.renderer else { return true };
        let local = self.to_world.inverse().transform_point3(world).truncate();
        let uv_in = |triangle: &[u32; 3]| {
            let corners = triangle.map(|at| self.mesh.vertices[at as usize]);
            let [a, b, c] = corners.map(|corner| corner.position.truncate() - local);
            let areas = Vec3::new(b.perp_dot(c), c.perp_dot(a), a.perp_dot(b));
            let weights = areas / areas.element_sum();
            // The slack keeps a point on an edge from falling between two triangles.
            (weights.is_finite() && weights.min_element() > -1e-4)
                .then(|| (0..3).map(|at| corners[at].uv * weights[at]).sum())
        };
        let mut uvs = self.mesh.triangles.iter().filter_map(uv_in);
        uvs.any(|uv| sprite.image.texture.texel(uv)[3] > 127)
    }

    /// The unit normal of a triangle's plane in the world, to either side.
    pub fn plane_normal(&self, triangle: u32) -> Vec3 {
        let in_world =
            |at: u32| self.to_world.transform_point3(self.mesh.vertices[at as usize].position);
        let [a, b, c] = self.mesh.triangles[triangle as usize].map(in_world);
        (b - a).cross(c - a).normalize_or_zero()
    }

    fn nearest(&self, origin: Vec3, direction: Vec3, counts: fn(Hit) -> bool) -> Option<f32> {
        let to_local = self.to_world.inverse();
        let origin = to_local.transform_point3(origin);
        let direction = to_local.transform_vector3(direction);
        let bounds = self.mesh.bounds;
        let margin = Vec3::splat(CLEARANCE);
        let [low, high] =
            [bounds.min - margin, bounds.max + margin].map(|side| (side - origin) / direction);
        if low.min(high).max_element() > low.max(high).min_element() {
            return None;
        }
        let hit = |triangle: &[u32; 3]| {
            let corners = triangle.map(|corner| self.mesh.vertices[corner as usize].position);
            let hit = Hit::on(corners, origin, direction)?;
            (hit.along > CLEARANCE && counts(hit)).then_some(hit.along)
        };
        self.mesh.triangles.iter().filter_map(hit).reduce(f32::min)
    }
}

impl Light {
    /// The direction to it, and how far it is.
    pub fn seen_from(&self, point: Vec3) -> (Vec3, f32) {
        match self.kind {
            LightKind::Directional => (self.rotation * Vec3::NEG_Z, f32::INFINITY),
            LightKind::Point | LightKind::Spot => (self.position - point).normalize_and_length(),
        }
    }
}
