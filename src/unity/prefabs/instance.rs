//! The record of one instance: which prefab it is of, and how it differs from that.

use ahash::{HashMap, HashSet};

use super::modification::Modification;
use crate::unity::yaml::{Class, FileId, Guid, Node, Reference, UnityFile, UnityObject};

pub struct Instance<'a> {
    pub object: &'a UnityObject,
}

/// The instance that an object belongs to, and the object of the prefab that it stands for.
/// Unity renamed both fields in 2018.
pub fn link(object: &UnityObject) -> Option<(FileId, FileId)> {
    let instance = object["m_PrefabInstance"].or(&object["m_PrefabInternal"]);
    let source = object["m_CorrespondingSourceObject"].or(&object["m_PrefabParentObject"]);
    Some((instance.reference()?.id, source.reference()?.id))
}

pub fn is_record(object: &UnityObject) -> bool {
    matches!(object.class, Class::Prefab | Class::PrefabInstance)
}

impl<'a> Instance<'a> {
    /// Those whose objects the file lacks. Old files may have an instance written out in full.
    pub fn all_in(file: &'a UnityFile) -> Vec<Self> {
        let whole = file.objects.iter().filter(|it| it.is_transform() && !it.is_stripped);
        let written: HashSet<_> = whole.filter_map(|it| Some(link(it)?.0)).collect();
        let records = file.objects.iter().filter(|it| is_record(it) && !written.contains(&it.id));
        let instances = records.map(|object| Self { object });
        // An old prefab has a record of itself, with no source.
        instances
            .filter(|it| it.object.class == Class::PrefabInstance || it.source().is_some())
            .collect()
    }

    pub fn source(&self) -> Option<Reference> {
        self.object["m_SourcePrefab"].or(&self.object["m_ParentPrefab"]).reference()
    }

    pub fn guid(&self) -> Option<Guid> {
        self.source()?.guid
    }

    pub fn parent(&self) -> &'a Node {
        &self.object["m_Modification"]["m_TransformParent"]
    }

    fn list(&self, name: &str) -> &'a [Node] {
        self.object["m_Modification"][name].items()
    }

    /// An instance that was given another prefab keeps its changes to the first, to no effect.
    fn target(&self, reference: &Node) -> Option<FileId> {
        let target = reference.reference()?;
        (target.guid.is_none() || target.guid == self.guid()).then_some(target.id)
    }

    pub fn modifications(&self) -> Vec<Modification<'a>> {
        let read = |node: &'a Node| Modification::new(self.target(&node["target"])?, node);
        self.list("m_Modifications").iter().filter_map(read).collect()
    }

    /// Components and GameObjects of the prefab.
    pub fn removed(&self) -> impl Iterator<Item = FileId> {
        let lists = ["m_RemovedComponents", "m_RemovedGameObjects"].map(|name| self.list(name));
        lists.into_iter().flatten().filter_map(|reference| self.target(reference))
    }

    /// Unity lists these since 2022.2. Before, only the added object knew where it belonged.
    pub fn additions(&self) -> impl Iterator<Item = Addition<'a>> {
        let lists = ["m_AddedGameObjects", "m_AddedComponents"].map(|name| self.list(name));
        lists.into_iter().flatten().filter_map(|node| {
            Some(Addition {
                target: self.target(&node["targetCorrespondingSourceObject"])?,
                index: node["insertIndex"].integer().and_then(|index| index.try_into().ok()),
                added: &node["addedObject"],
            })
        })
    }
}

/// A child for one of the prefab's transforms, or a component for one of its GameObjects.
pub struct Addition<'a> {
    pub target: FileId,
    /// `None` is at the end.
    pub index: Option<usize>,
    pub added: &'a Node,
}

/// The root's transform, where the prefab cannot tell. Unity always records the root's whole
/// position and rotation, and its place among its siblings.
pub fn likely_root(modifications: &[Modification]) -> Option<FileId> {
    let mut scores = HashMap::<FileId, usize>::default();
    for modification in modifications {
        *scores.entry(modification.target).or_default() += match modification.field() {
            "m_RootOrder" => 16,
            "m_LocalPosition" | "m_LocalRotation" | "m_LocalEulerAnglesHint" => 1,
            _ => 0,
        };
    }
    let targets = modifications.iter().rev().map(|modification| modification.target);
    targets.filter(|target| scores[target] > 0).max_by_key(|target| scores[target])
}

/// The root's GameObject, whose name Unity records too.
pub fn likely_root_object(modifications: &[Modification]) -> Option<FileId> {
    modifications.iter().find(|it| it.field() == "m_Name").map(|it| it.target)
}
