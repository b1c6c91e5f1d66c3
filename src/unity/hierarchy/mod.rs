//! A file's GameObjects as a tree, once its prefab instances have been replaced by their objects.

mod links;
mod names;
mod placement;

use std::rc::Rc;

use ahash::HashMap;
use glam::{Affine3A, Mat3A, Quat, Vec3};
pub use placement::{Local, euler, tidy_scale};

use self::links::Linked;
use super::output::Output;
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
    /// As `scale`, but an axis that it flattens is left very thin, as a scene file needs.
    pub invertible_scale: Vec3,
    pub to_world: Affine3A,
    /// As `Transform.rotation`, which a parent's uneven scale does not skew.
    pub world_rotation: Quat,
    pub object: Rc<UnityObject>,
    /// A `Transform` or a `RectTransform`.
    pub transform: Rc<UnityObject>,
    /// All but the transform.
    pub components: Vec<Rc<UnityObject>>,
    /// Its axes in the world, under the invertible scales.
    axes: Mat3A,
}

impl GameObject {
    /// It is at the origin until it is placed.
    fn new(id: GameObjectId, linked: Linked, parent: Option<&Self>) -> Self {
        let Linked { object, transform, components, .. } = linked;
        Self {
            id,
            name: names::written(&object),
            parent: parent.map(|it| it.id),
            children: Vec::new(),
            is_active: object["m_IsActive"].flag() != Some(false)
                && parent.is_none_or(|it| it.is_active),
            layer: object["m_Layer"].integer().unwrap_or(0).clamp(0, 31) as u8,
            position: Vec3::ZERO,
            rotation: Quat::IDENTITY,
            scale: Vec3::ONE,
            invertible_scale: Vec3::ONE,
            to_world: Affine3A::IDENTITY,
            world_rotation: Quat::IDENTITY,
            object,
            transform,
            components,
            axes: Mat3A::IDENTITY,
        }
    }

    fn place(&mut self, Local { position, rotation, scale }: Local, parent: Option<&Self>) {
        let turned = parent.map_or(Mat3A::IDENTITY, |it| it.axes) * Mat3A::from_quat(rotation);
        (self.position, self.rotation, self.scale) = (position, rotation, scale);
        self.invertible_scale = placement::invertible(scale, turned);
        self.axes = turned * Mat3A::from_diagonal(self.invertible_scale);
        self.to_world = parent.map_or(Affine3A::IDENTITY, |it| it.to_world)
            * Affine3A::from_scale_rotation_translation(scale, rotation, position);
        self.world_rotation =
            parent.map_or(rotation, |it| (it.world_rotation * rotation).normalize());
    }

    /// Its position, without the noise that Unity's own arithmetic leaves in place of a zero.
    pub fn tidy_position(&self, parent: Option<&Self>) -> Vec3 {
        placement::tidy_position(self.position, parent.map_or(Mat3A::IDENTITY, |it| it.axes))
    }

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
    /// The tree may be of any depth, so nothing that walks it should recurse without a limit.
    pub fn new(file: UnityFile, output: &mut Output) -> Self {
        let mut game_objects = Vec::<GameObject>::new();
        let mut owners = HashMap::default();
        let mut faults = Vec::new();
        for mut linked in links::in_order(&file) {
            let (id, parent) = (GameObjectId(game_objects.len()), linked.parent);
            faults.extend(linked.fault.take().map(|fault| (id, fault)));
            let it = GameObject::new(id, linked, parent.map(|parent| &game_objects[parent]));
            let parts = it.components.iter().chain([&it.object, &it.transform]);
            owners.extend(parts.map(|part| (part.id, id)));
            game_objects.push(it);
            if let Some(parent) = parent {
                game_objects[parent].children.push(id);
            }
        }
        names::make_unique(&mut game_objects);
        for (id, fault) in faults.into_iter().filter(|(id, _)| game_objects[id.0].is_active) {
            output.stand_in(&game_objects[id.0].name, fault);
        }
        let mut hierarchy = Self { file, game_objects, owners };
        hierarchy.move_all(|it| Some(Local::read(&it.transform)));
        hierarchy
    }

    /// Gives GameObjects new places, parents first. One that gets `None` moves with its parent.
    pub fn move_all(&mut self, mut moved: impl FnMut(&GameObject) -> Option<Local>) {
        for index in 0..self.game_objects.len() {
            let (before, rest) = self.game_objects.split_at_mut(index);
            let it = &mut rest[0];
            let kept = Local { position: it.position, rotation: it.rotation, scale: it.scale };
            it.place(moved(it).unwrap_or(kept), it.parent.map(|parent| &before[parent.0]));
        }
    }

    /// The GameObject that a reference names, or that has the component which it names.
    pub fn owner(&self, reference: &Node) -> Option<&GameObject> {
        self.owner_of(reference.local_id()?)
    }

    pub fn owner_of(&self, id: FileId) -> Option<&GameObject> {
        self.owners.get(&id).map(|id| &self[*id])
    }

    pub fn active(&self) -> impl Iterator<Item = &GameObject> {
        self.game_objects.iter().filter(|it| it.is_active)
    }
}
