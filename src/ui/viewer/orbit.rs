//! The user's moves of the camera. They lie on top of the scene's own, and change no file.

use glam::{EulerRot, Quat, Vec2, Vec3};

use crate::frame::Frame;
use crate::scene::{Camera, CanvasPlace, Lens, Object, RendererKind, Scene};
use crate::work::store;

const DEGREES_PER_POINT: f32 = 0.35;
const STEEPEST: f32 = 89.0;
const MOST_ZOOM: f32 = 2.5;
/// Yaw and pitch that show how far apart sprites stand, and leave each easy to know.
const FROM_THE_SIDE: Vec2 = Vec2::new(55.0, 15.0);
/// From the side, the sprites' centres lie within this share of the picture.
const FILLED: f32 = 0.8;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Orbit {
    /// Yaw and pitch, in degrees.
    turn: Vec2,
    /// The logarithm of how much nearer.
    zoom: f32,
    /// The shift, in heights of the picture, along the camera's axes as they were at the drag.
    pan: Vec3,
}

impl Orbit {
    /// The moves that take a scene's camera to `position`, facing `target`.
    pub fn reaching(scene: &Scene, position: Vec3, target: Vec3) -> Self {
        let camera = scene.camera();
        let distance = pivot_distance(scene);
        let angles = |rotation: Quat| {
            let (yaw, pitch, _) = rotation.to_euler(EulerRot::YXZ);
            Vec2::new(yaw.to_degrees(), pitch.to_degrees())
        };
        let rotation = crate::scene::looking_along(target - position);
        let height = match camera.lens {
            Lens::Perspective { fov } => 2.0 * distance * (fov.to_radians() / 2.0).tan(),
            Lens::Orthographic { size } => 2.0 * size,
        };
        let pivot = |from: Vec3, rotation: Quat| from + rotation * Vec3::Z * distance;
        let pan = (pivot(position, rotation) - pivot(camera.position, camera.rotation)) / height;
        Self { turn: angles(rotation) - angles(camera.rotation), pan, ..Self::default() }
    }

    pub fn turn(&mut self, points: Vec2) {
        self.turn += points * DEGREES_PER_POINT;
        self.turn.y = self.turn.y.clamp(-STEEPEST, STEEPEST);
    }

    pub fn is_turned(&self) -> bool {
        self.turn != Vec2::ZERO
    }

    /// Turns a 2D scene that `frame` shows head-on. It draws back as far as it must to keep in view
    /// what stands well before or behind the rest.
    pub fn turned_aside(mut self, frame: &Frame) -> Self {
        let view = frame.camera();
        let pivot = view.position + view.forward() * pivot_distance(&frame.scene);
        let [yaw, pitch] = FROM_THE_SIDE.to_array().map(f32::to_radians);
        let to_view = (view.rotation * Quat::from_euler(EulerRot::YXZ, yaw, pitch, 0.0)).inverse();
        let reach = |offset: Vec3| (offset.x / view.aspect).abs().max(offset.y.abs());
        let seen = (0..frame.scene.objects.len()).filter(|object| frame.is_seen(*object));
        let centres =
            seen.map(|object| frame.scene.objects[object].world_bounds().centre() - pivot);
        let in_view =
            centres.filter(|at| reach(view.rotation.inverse() * *at) < view.half_height());
        let needed =
            in_view.map(|at| reach(to_view * at) / FILLED).fold(view.half_height(), f32::max);
        self.zoom(view.half_height() / needed);
        Self { turn: FROM_THE_SIDE, ..self }
    }

    pub fn zoom(&mut self, factor: f32) {
        self.zoom = (self.zoom + factor.ln()).clamp(-MOST_ZOOM, MOST_ZOOM);
    }

    /// `drag` is in heights of the picture, with y downward.
    pub fn pan(&mut self, drag: Vec2, rotation: Quat) {
        self.pan += rotation * Vec3::new(-drag.x, drag.y, 0.0) / self.zoom.exp();
    }

    pub fn swayed(mut self, seconds: f32) -> Self {
        self.turn += Vec2::new(2.5 * (seconds * 0.9).sin(), 0.5 * (seconds * 0.6).sin());
        self
    }

    /// The sway of a 2D scene, which stays square to the camera.
    pub fn drifted(mut self, seconds: f32) -> Self {
        self.pan += Vec3::new(0.02 * (seconds * 0.9).sin(), 0.005 * (seconds * 0.6).sin(), 0.0);
        self
    }

    /// An orbit that has not moved leaves the camera exactly as the scene wrote it.
    pub fn apply(&self, scene: &mut Scene) {
        if *self == Self::default() {
            return;
        }
        let distance = pivot_distance(scene);
        let mut camera = scene.camera().clone();
        let Camera { position, rotation, lens, .. } = &mut camera;
        let height = match lens {
            Lens::Perspective { fov } => 2.0 * distance * (fov.to_radians() / 2.0).tan(),
            Lens::Orthographic { size } => 2.0 * *size,
        };
        let pivot = *position + *rotation * Vec3::Z * distance + self.pan * height;
        let (yaw, pitch, roll) = rotation.to_euler(EulerRot::YXZ);
        let pitch = (pitch.to_degrees() + self.turn.y).clamp(-STEEPEST, STEEPEST).to_radians();
        *rotation = Quat::from_euler(EulerRot::YXZ, yaw + self.turn.x.to_radians(), pitch, roll);
        let distance = match lens {
            Lens::Perspective { .. } => distance / self.zoom.exp(),
            Lens::Orthographic { size } => {
                *size /= self.zoom.exp();
                distance
            }
        };
        *position = pivot - *rotation * Vec3::Z * distance;
        scene.move_main_camera(*position, *rotation, *lens);
    }
}

impl From<Orbit> for store::Camera {
    fn from(Orbit { turn, zoom, pan }: Orbit) -> Self {
        Self { turn: turn.into(), zoom, pan: pan.into() }
    }
}

/// A link's numbers may be anything.
impl From<store::Camera> for Orbit {
    fn from(store::Camera { turn, zoom, pan }: store::Camera) -> Self {
        let bounded = |number: f32| number.clamp(-1e6, 1e6);
        let zoom = zoom.clamp(-MOST_ZOOM, MOST_ZOOM);
        Self { turn: turn.map(bounded).into(), zoom, pan: pan.map(bounded).into() }
    }
}

/// Whether a scene is 2D: sprites before an orthographic camera.
pub fn is_flat(scene: &Scene) -> bool {
    matches!(scene.camera().lens, Lens::Orthographic { .. })
        && scene.objects.iter().any(|object| matches!(object.renderer, RendererKind::Sprite(_)))
}

/// To the point that the camera looks at, or else to the middle of its objects. A camera that is
/// looked through for a few objects of its own goes round those, wherever it looks.
fn pivot_distance(scene: &Scene) -> f32 {
    let camera = scene.camera();
    let is_in_world = |object: &usize| {
        scene.canvas_of(*object).is_none_or(|canvas| canvas.place == CanvasPlace::World)
    };
    let in_world = || (0..scene.objects.len()).filter(is_in_world).map(|it| &scene.objects[it]);
    let own = || in_world().filter(|object| camera.culling_mask.contains(&object.layer));
    let middle = || {
        own().map(|object| object.world_bounds().centre()).sum::<Vec3>()
            / own().count().max(1) as f32
    };
    if scene.imported.is_some()
        && camera.look_at.is_none()
        && let Some(distance) = distance_to_subject(camera, own().collect())
    {
        return distance;
    }
    let has_few = || (1..=in_world().count() / 2).contains(&own().count());
    let look_at = camera.look_at.filter(|_| scene.looked_through.is_none() || !has_few());
    (look_at.unwrap_or_else(middle) - camera.position).dot(camera.rotation * Vec3::Z).max(0.5)
}

/// A level reaches far beyond what its camera shows, so the middle of all its objects may be anywhere.
/// This is to the surface in the middle of the picture, or else to the median object near there.
fn distance_to_subject(camera: &Camera, objects: Vec<&Object>) -> Option<f32> {
    let forward = camera.rotation * Vec3::Z;
    let start = camera.position + forward * camera.near;
    let hits = objects.iter().filter_map(|object| Some(camera.near + object.hit(start, forward)?));
    let is_seen = |depth: &f32| (camera.near.max(0.0)..camera.far).contains(depth);
    hits.filter(is_seen).reduce(f32::min).or_else(|| {
        let depth_in_view = |object: &&Object| {
            let at = camera.rotation.inverse() * (object.world_bounds().centre() - camera.position);
            let half_height = match camera.lens {
                Lens::Perspective { fov } => at.z * (fov.to_radians() / 2.0).tan(),
                Lens::Orthographic { size } => size,
            };
            // The picture's width is not known here, and is seldom more than twice its height.
            (at.truncate().length() < 2.0 * half_height).then_some(at.z).filter(is_seen)
        };
        let mut depths: Vec<_> = objects.iter().filter_map(depth_in_view).collect();
        depths.sort_by(f32::total_cmp);
        depths.get(depths.len() / 2).copied()
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::files::{FilePath, Files, Source};

    #[test]
    fn the_camera_goes_round_what_it_looks_at() {
        // From (0, 0, -5), a quarter turn to the right and half the distance is (-2.5, 0, 0).
        let mut scene = Scene::default();
        scene.cameras.push(Camera::default());
        let mut orbit = Orbit::default();
        orbit.turn(Vec2::X * 90.0 / DEGREES_PER_POINT);
        orbit.zoom(2.0);
        orbit.apply(&mut scene);
        assert!(scene.camera().position.abs_diff_eq(Vec3::new(-2.5, 0.0, 0.0), 1e-5));
        assert!((scene.camera().rotation * Vec3::Z).abs_diff_eq(Vec3::X, 1e-5));
    }

    #[test]
    fn in_a_scene_from_unity_it_goes_round_what_is_in_view_at_any_scale() {
        let pivot = |cubes: &[[f32; 4]]| {
            let mut text = "imported = 'import.json'\n[camera]\nposition = [0, 0, 0]\n".to_owned();
            text += "rotation = [0, 0, 0]\nnear = 0.01\nfar = 1000\n";
            for [x, y, z, side] in cubes {
                text += &format!(
                    "[[object]]\nmesh = 'cube'\nshader = 'Unlit/Color'\n\
                     position = [{x}, {y}, {z}]\nscale = [{side}, {side}, {side}]\n"
                );
            }
            let mut files = Files::default();
            files.insert(FilePath::new("import.json"), "{}");
            let source = Source::new(FilePath::new("scene.toml"), text);
            pivot_distance(
                &crate::scene::load(&source, &files, &mut Default::default()).scene.unwrap(),
            )
        };
        let behind = [0.0, 0.0, -900.0, 1.0];
        // The near face of a cube of side 0.1 whose centre is 0.25 ahead.
        assert!(
            (pivot(&[[0.01, 0.02, 0.25, 0.1], [0.1, 0.2, 80.0, 1.0], behind]) - 0.2).abs() < 1e-4
        );
        // Nothing is straight ahead, and the one at 600 is far out to the side.
        let beside = [100.0, 300.0, 500.0].map(|z| [20.0, 0.0, z, 1.0]);
        let all = [&beside[..], &[behind, [5000.0, 0.0, 600.0, 1.0]]].concat();
        assert!((pivot(&all) - 300.0).abs() < 1e-2);
    }
}
