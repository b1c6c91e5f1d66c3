//! Where an object is, given its parents. As in Unity, an object stays where it is when it gets
//! another parent.

use glam::{Mat4, Vec3};

use super::SceneText;
use crate::base::diagnostic::Diagnostic;
use crate::scene::literal::{list, same};
use crate::scene::rewrite::Part;
use crate::scene::schema::{Key, object};
use crate::scene::{Transform, euler, euler_angles};

/// A position that is worked out is written to a tenth of a millimetre in the world.
const STEPS_PER_METRE: f32 = 1e4;
const STEPS_PER_DEGREE: f32 = 1e3;

impl SceneText {
    pub fn children(&self, parent: Part) -> Vec<Part> {
        let owners = self.owners();
        self.entries().filter(|child| owners.get(child) == Some(&parent)).collect()
    }

    /// The transform of an object or of a canvas, in its parent's space.
    pub fn local_transform(&self, part: Part) -> Transform {
        let vector = |key| self.vector(part, key);
        Transform {
            position: vector(object::POSITION),
            rotation: euler(vector(object::ROTATION)),
            scale: vector(object::SCALE),
        }
    }

    /// The matrix from the space of an object's parent to the world's.
    fn parent_to_world(&self, part: Part) -> Mat4 {
        let owners = self.owners();
        let parent = |child: &Part| owners.get(child).copied();
        // The text may have errors, so the parents may form a cycle.
        let ancestors = std::iter::successors(parent(&part), parent).take(owners.len());
        ancestors.fold(Mat4::IDENTITY, |below, next| self.local_transform(next).matrix() * below)
    }

    pub fn to_world(&self, part: Part) -> Mat4 {
        self.parent_to_world(part) * self.local_transform(part).matrix()
    }

    /// Moves an object, a canvas, a light or a camera to a point in the world.
    pub fn move_to(&mut self, part: Part, point: Vec3) -> Result<(), Diagnostic> {
        let space = match part {
            Part::Object(_) | Part::Canvas(_) => self.parent_to_world(part),
            _ => Mat4::IDENTITY,
        };
        let position = rounded_in(space, space.inverse().transform_point3(point));
        self.write_changed(part, object::POSITION, position)
    }

    /// Gives an object the transform that comes nearest to `to_world` under its parent. As in
    /// Unity, shear cannot be kept.
    pub fn place(&mut self, part: Part, to_world: Mat4) -> Result<(), Diagnostic> {
        let space = self.parent_to_world(part);
        let (scale, rotation, position) =
            (space.inverse() * to_world).to_scale_rotation_translation();
        let angles = euler_angles(rotation.normalize());
        for (key, vector) in [
            (object::POSITION, rounded_in(space, position)),
            (object::ROTATION, (angles * STEPS_PER_DEGREE).round() / STEPS_PER_DEGREE),
            (object::SCALE, scale),
        ] {
            let is_default = same(&list(&vector.to_array()), &list(&key.default().to_array()));
            if !is_default || self.value(part, key).is_some() {
                self.write_changed(part, key, vector)?;
            }
        }
        Ok(())
    }

    /// A value that stays keeps its spelling. One that an error in the scene spoilt is left out.
    fn write_changed(
        &mut self,
        part: Part,
        key: Key<Vec3>,
        vector: Vec3,
    ) -> Result<(), Diagnostic> {
        let value = list(&vector.to_array());
        let stays = self.value(part, key).is_some_and(|written| same(&written, &value));
        if stays || !vector.is_finite() { Ok(()) } else { self.write(part, key, Some(value)) }
    }
}

/// Rounds a position in a space, more finely the larger that space's scale is.
fn rounded_in(space: Mat4, position: Vec3) -> Vec3 {
    let lengths = [space.x_axis, space.y_axis, space.z_axis].map(glam::Vec4::length);
    let scale = lengths.into_iter().fold(1.0, f32::max);
    let steps = STEPS_PER_METRE * 10f32.powf(scale.log10().round());
    (position * steps).round() / steps
}
