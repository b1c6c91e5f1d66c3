//! The box that is drawn in place of a mesh that cannot be read.

use glam::{Affine3A, Vec3};

use crate::scene::{Bounds, Mesh, Primitive, Vertex};
use crate::unity::hierarchy::{GameObject, Hierarchy};
use crate::unity::text::files::Unread;
use crate::unity::text::models::BoxSize;
use crate::unity::yaml::{Class, Node, UnityObject};

pub const UNIT_BOX: Bounds = Bounds { min: Vec3::splat(-0.5), max: Vec3::splat(0.5) };
/// A scale beyond this, either way, is taken to make up for the model's units, as Blender's 100 does.
const LARGEST_PLAIN_SCALE: f32 = 20.0;

/// A mesh that cannot be drawn, with what is known of it.
#[derive(Clone)]
pub struct Unreadable {
    pub cause: Unread,
    pub name: Option<String>,
    pub bounds: Option<Bounds>,
}

impl From<Unread> for Unreadable {
    fn from(cause: Unread) -> Self {
        Self { cause, name: None, bounds: None }
    }
}

/// The box for the mesh of a Mesh Filter or a renderer, and where its size comes from.
pub fn size(
    hierarchy: &Hierarchy,
    holder: &UnityObject,
    known: Option<Bounds>,
) -> (Bounds, BoxSize) {
    let is_sound = |it: &Bounds| (it.max - it.min).is_finite() && it.min != it.max;
    let owner = hierarchy.owner_of(holder.id);
    let skinned = || skinned_bounds(hierarchy, owner?, holder);
    if let Some(bounds) = known.filter(is_sound).or_else(skinned).filter(is_sound) {
        return (bounds, BoxSize::Bounds);
    }
    let mut colliders =
        owner.iter().flat_map(|it| &it.components).filter_map(|it| collider_bounds(it));
    if let Some(bounds) = colliders.find(is_sound) {
        return (bounds, BoxSize::Collider);
    }
    let axes = owner.map_or(Affine3A::IDENTITY, |it| it.to_world).matrix3;
    let scale = (axes.x_axis.length() * axes.y_axis.length() * axes.z_axis.length()).cbrt();
    let is_for_units = scale.is_normal() && scale.max(scale.recip()) > LARGEST_PLAIN_SCALE;
    let side = if is_for_units { scale.recip() } else { 1.0 };
    (around(Vec3::ZERO, Vec3::splat(side / 2.0)), BoxSize::Unknown)
}

pub fn mesh(bounds: Bounds) -> Mesh {
    let cube = Primitive::Cube.mesh();
    let size = bounds.max - bounds.min;
    let stretched =
        |it: &Vertex| Vertex { position: bounds.min + (it.position + 0.5) * size, ..*it };
    Mesh::new(cube.vertices.iter().map(stretched).collect(), cube.triangles.clone())
}

/// Bounds as Unity writes them.
pub fn bounds(aabb: &Node) -> Option<Bounds> {
    Some(around(aabb["m_Center"].vec3()?, aabb["m_Extent"].vec3()?))
}

fn around(centre: Vec3, extent: Vec3) -> Bounds {
    Bounds { min: centre - extent.abs(), max: centre + extent.abs() }
}

/// A Skinned Mesh Renderer has its bounds in the space of its root bone.
fn skinned_bounds(
    hierarchy: &Hierarchy,
    owner: &GameObject,
    renderer: &UnityObject,
) -> Option<Bounds> {
    let corners = bounds(&renderer["m_AABB"])?.corners();
    let root = hierarchy.owner(&renderer["m_RootBone"]).unwrap_or(owner);
    let to_owner = owner.to_world.inverse() * root.to_world;
    Some(Bounds::around(corners.map(|corner| to_owner.transform_point3(corner))))
}

/// Unity fits a collider to the mesh when it is added. A trigger is more often a zone around it.
fn collider_bounds(collider: &UnityObject) -> Option<Bounds> {
    let Class::Other(class) = &collider.class else { return None };
    let radius = || collider["m_Radius"].number().map(Vec3::splat);
    let extent = match class.as_str() {
        _ if collider["m_IsTrigger"].flag() == Some(true) => return None,
        "BoxCollider" => collider["m_Size"].vec3()? / 2.0,
        "SphereCollider" => radius()?,
        "CapsuleCollider" => {
            let along = Vec3::AXES.get(collider["m_Direction"].integer().unwrap_or(1) as usize)?;
            radius()?.max(*along * collider["m_Height"].number()? / 2.0)
        }
        _ => return None,
    };
    Some(around(collider["m_Center"].vec3().unwrap_or_default(), extent))
}
