//! What every part of an import works from, and writes to.

use std::collections::BTreeMap;
use std::rc::Rc;

use ahash::HashSet;

use super::hierarchy::{GameObject, GameObjectId, Hierarchy, euler, tidy_scale};
use super::output::{Entry, Output};
use super::project::Project;
use super::settings::ProjectSettings;
use super::text::files::Unread;
use super::yaml::{FileId, Node, UnityObject};
use crate::base::files::FilePath;
use crate::scene::import_record::AssetKind;
use crate::scene::schema::object;

pub struct Context<'a> {
    pub project: &'a Project,
    pub hierarchy: &'a Hierarchy,
    pub settings: &'a ProjectSettings,
    pub output: Output,
    /// The `[[object]]` entries. They join the output last, in the order of the hierarchy.
    pub objects: BTreeMap<GameObjectId, Entry>,
    /// Further entries with their names, each to follow the object that is its parent.
    pub parts: BTreeMap<GameObjectId, Vec<(String, Entry)>>,
    claimed: HashSet<FileId>,
}

/// A reference to an asset, with what a note about it has to say.
#[derive(Clone, Copy)]
pub struct Use<'a> {
    pub reference: &'a Node,
    /// The object in which the reference is written.
    pub holder: &'a UnityObject,
    /// The name under which notes are listed.
    pub object: &'a str,
}

impl<'a> Context<'a> {
    pub fn new(
        project: &'a Project,
        hierarchy: &'a Hierarchy,
        settings: &'a ProjectSettings,
        output: Output,
    ) -> Self {
        Self {
            project,
            hierarchy,
            settings,
            output,
            objects: BTreeMap::new(),
            parts: BTreeMap::new(),
            claimed: HashSet::default(),
        }
    }

    /// Says that a component has been converted, or has its own note. Any other is listed as left out.
    pub fn claim(&mut self, component: &UnityObject) {
        self.claimed.insert(component.id);
    }

    pub fn is_claimed(&self, component: &UnityObject) -> bool {
        self.claimed.contains(&component.id)
    }

    /// A GameObject's `[[object]]`. It starts placed, with its layer and with no mesh, and its
    /// ancestors get entries too.
    pub fn object(&mut self, game_object: &GameObject) -> &mut Entry {
        let mut next = Some(game_object);
        while let Some(it) = next.filter(|it| !self.objects.contains_key(&it.id)) {
            next = it.parent.map(|parent| &self.hierarchy[parent]);
            self.objects.insert(it.id, self.placed(it, next));
        }
        self.objects.entry(game_object.id).or_default()
    }

    /// Gives a GameObject a renderer's keys. An `[[object]]` draws one thing, so a second becomes a part.
    pub fn add_renderer(&mut self, game_object: &GameObject, part: &str, keys: Entry) {
        let entry = self.object(game_object);
        if entry.get(&object::MESH).and_then(|mesh| mesh.as_str()) == Some(object::NO_MESH) {
            entry.remove(object::MESH.name).merge(keys);
        } else {
            self.add_part(game_object, part, keys);
        }
    }

    /// Adds a child that is no GameObject in Unity.
    pub fn add_part(&mut self, game_object: &GameObject, part: &str, mut keys: Entry) {
        self.object(game_object);
        keys.set(object::PARENT, Some(game_object.name.clone()))
            .set(object::LAYER, self.settings.layer_name(game_object.layer))
            .comes_from(&object::LAYER, game_object.object.file_of("m_Layer"));
        let name = format!("{} / {part}", game_object.name);
        self.parts.entry(game_object.id).or_default().push((name, keys));
    }

    fn placed(&self, it: &GameObject, parent: Option<&GameObject>) -> Entry {
        let mut entry = Entry::from_file(&it.object.file);
        entry
            .set(object::PARENT, parent.map(|parent| parent.name.clone()))
            .set(object::MESH, object::NO_MESH.into())
            .set_exactly(object::POSITION, it.tidy_position(parent))
            .set_exactly(object::ROTATION, euler(it.rotation))
            .set_exactly(object::SCALE, it.invertible_scale.map(tidy_scale))
            .set(object::LAYER, self.settings.layer_name(it.layer))
            .comes_from(&object::POSITION, it.transform.file_of("m_LocalPosition"))
            .comes_from(&object::ROTATION, it.transform.file_of("m_LocalRotation"))
            .comes_from(&object::SCALE, it.transform.file_of("m_LocalScale"))
            .comes_from(&object::LAYER, it.object.file_of("m_Layer"));
        entry
    }

    /// Whether an object is one of the hierarchy's. Its references without a GUID are then to others.
    fn holds(&self, object: &UnityObject) -> bool {
        self.hierarchy.file.get(object.id).is_some_and(|it| std::ptr::eq(&**it, object))
    }

    /// The file that holds an asset. One that is absent is put on the list of those to ask for.
    pub fn locate(&mut self, used: Use, kind: AssetKind) -> Result<FilePath, Unread> {
        let reference = used.reference.reference().ok_or(Unread::Null)?;
        let from =
            if self.holds(used.holder) { &self.hierarchy.file.path } else { &used.holder.file };
        let found = self.project.locate(from, reference, kind);
        found.inspect_err(|unread| self.output.lacks(unread, &used.holder.file, used.object))
    }

    /// An asset that is written in YAML: in a file of its own, or within the scene or a prefab.
    pub fn follow(&mut self, used: Use, kind: AssetKind) -> Result<Rc<UnityObject>, Unread> {
        let local = used.reference.local_id().filter(|_| self.holds(used.holder));
        if let Some(found) = local.and_then(|local| self.hierarchy.file.get(local)) {
            return Ok(found.clone());
        }
        let found = self.project.follow(&used.holder.file, used.reference, kind);
        found.inspect_err(|unread| self.output.lacks(unread, &used.holder.file, used.object))
    }
}
