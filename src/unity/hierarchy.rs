//! A file's GameObjects as a tree, once its prefab instances have been replaced by their objects.

use std::rc::Rc;

use ahash::HashMap;
use glam::{Affine3A, Quat, Vec3};

use super::yaml::{Class, FileId, Guid, Node, UnityFile, UnityObject};

/// A GameObject's place in [`Hierarchy::game_objects`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct GameObjectId(pub usize);

pub struct GameObject {
    pub id: GameObjectId,
    /// No other has it.
    pub name: String,
    pub parent: Option<GameObjectId>,
    pub children: Vec<GameObjectId>,
    /// Whether it and all its ancestors are active.
    pub is_active: bool,
    pub layer: u8,
    pub position: Vec3,
    pub rotation: Quat,
    pub scale: Vec3,
    pub to_world: Affine3A,
    /// As `Transform.rotation`, which a parent's uneven scale does not skew.
    pub world_rotation: Quat,
    pub object: Rc<UnityObject>,
    /// A `Transform` or a `RectTransform`.
    pub transform: Rc<UnityObject>,
    /// All but the transform.
    pub components: Vec<Rc<UnityObject>>,
}

impl GameObject {
    /// Whether or not it is enabled.
    pub fn component(&self, class: &Class) -> Option<&Rc<UnityObject>> {
        self.components.iter().find(|component| component.class == *class)
    }

    pub fn script(&self, guid: Guid) -> Option<&Rc<UnityObject>> {
        self.components
            .iter()
            .find(|it| it.script().is_some_and(|script| script.guid == Some(guid)))
    }
}

pub struct Hierarchy {
    /// Every object, those of prefab instances too. Any reference without a GUID is to one of them.
    pub file: UnityFile,
    /// In the order of Unity's Hierarchy window.
    pub game_objects: Vec<GameObject>,
    owners: HashMap<FileId, GameObjectId>,
}

impl std::ops::Index<GameObjectId> for Hierarchy {
    type Output = GameObject;

    fn index(&self, id: GameObjectId) -> &GameObject {
        &self.game_objects[id.0]
    }
}

impl Hierarchy {
    pub fn new(file: UnityFile) -> Self {
        // SKELETON prefabs: order of roots, cycles, depth, unique names.
        let local = |node: &Node| file.get(node.reference()?.id).cloned();
        let is_transform =
            |it: &UnityObject| matches!(it.class, Class::Transform | Class::RectTransform);
        let roots = file.objects.iter().filter(|it| {
            is_transform(it) && !it.is_stripped && it["m_Father"].reference().is_none()
        });
        let mut waiting: Vec<(Rc<UnityObject>, Option<GameObjectId>)> =
            roots.rev().map(|it| (it.clone(), None)).collect();
        let mut game_objects = Vec::<GameObject>::new();
        let mut owners = HashMap::default();
        while let Some((transform, parent)) = waiting.pop() {
            let Some(object) = local(&transform["m_GameObject"]) else { continue };
            let id = GameObjectId(game_objects.len());
            let listed = object["m_Component"].items().iter();
            let all: Vec<_> = listed.filter_map(|item| local(item.entries().next()?.1)).collect();
            owners.extend(all.iter().chain([&object]).map(|it| (it.id, id)));
            waiting.extend(
                transform["m_Children"]
                    .items()
                    .iter()
                    .rev()
                    .filter_map(local)
                    .map(|it| (it, Some(id))),
            );
            let position = transform["m_LocalPosition"].vec3().unwrap_or(Vec3::ZERO);
            let rotation = transform["m_LocalRotation"].rotation().unwrap_or(Quat::IDENTITY);
            let scale = transform["m_LocalScale"].vec3().unwrap_or(Vec3::ONE);
            let above = parent.map(|parent| &game_objects[parent.0]);
            let mut name = object["m_Name"].text().unwrap_or("GameObject").to_owned();
            if game_objects.iter().any(|it| it.name == name) {
                name = format!("{name} #{}", id.0);
            }
            let game_object = GameObject {
                id,
                name,
                parent,
                children: Vec::new(),
                is_active: object["m_IsActive"].flag() != Some(false)
                    && above.is_none_or(|it| it.is_active),
                layer: object["m_Layer"].integer().unwrap_or(0).clamp(0, 31) as u8,
                position,
                rotation,
                scale,
                to_world: above.map_or(Affine3A::IDENTITY, |it| it.to_world)
                    * Affine3A::from_scale_rotation_translation(scale, rotation, position),
                world_rotation: above.map_or(Quat::IDENTITY, |it| it.world_rotation) * rotation,
                object,
                transform,
                components: all.into_iter().filter(|it| !is_transform(it)).collect(),
            };
            game_objects.push(game_object);
            if let Some(parent) = parent {
                game_objects[parent.0].children.push(id);
            }
        }
        Self { file, game_objects, owners }
    }

    /// The GameObject that a reference names, or that has the component which it names.
    pub fn owner(&self, reference: &Node) -> Option<&GameObject> {
        let local = reference.reference().filter(|it| it.guid.is_none())?;
        self.owners.get(&local.id).map(|id| &self[*id])
    }

    pub fn active(&self) -> impl Iterator<Item = &GameObject> {
        self.game_objects.iter().filter(|it| it.is_active)
    }
}

/// A rotation as a scene file has it: degrees about Z, then X, then Y.
pub fn euler(rotation: Quat) -> Vec3 {
    let (y, x, z) = rotation.as_dquat().normalize().to_euler(glam::EulerRot::YXZ);
    glam::DVec3::new(x, y, z).map(f64::to_degrees).as_vec3()
}
