//! Writes a model's nodes as the objects of a prefab.

use std::rc::Rc;

use super::contents::{Contents, ModelNode, Renderer, Role};
use super::ids::{Address, Ids};
use super::lods::{self, LodGroup};
use super::materials::default_material;
use super::settings::{ImportSettings, Kind};
use crate::base::files::FilePath;
use crate::unity::yaml::{Class, FileId, Node, UnityFile, UnityObject};

/// The reference to each of the model's meshes and surfaces.
pub struct Assets {
    pub meshes: Vec<Node>,
    pub materials: Vec<Node>,
}

/// A GameObject whose ids are settled.
struct Planned<'a> {
    node: &'a ModelNode,
    parent: Option<usize>,
    children: Vec<usize>,
    address: Address,
    object: FileId,
    transform: FileId,
    renderer: Option<FileId>,
}

struct Writer<'a> {
    path: &'a FilePath,
    settings: &'a ImportSettings,
    assets: &'a Assets,
    /// The root, and then the nodes in their order.
    planned: &'a [Planned<'a>],
    /// How far a node's place in `planned` is from its own.
    shift: usize,
    ids: Ids,
    objects: Vec<Rc<UnityObject>>,
}

pub fn write(
    path: &FilePath,
    contents: &Contents,
    settings: &ImportSettings,
    mut ids: Ids,
    assets: &Assets,
) -> UnityFile {
    let added_root = (!contents.starts_with_root).then(|| ModelNode::new("", None));
    let planned = &plan(added_root.as_ref(), contents, settings, &mut ids);
    let shift = usize::from(added_root.is_some());
    let mut writer = Writer { path, settings, assets, planned, shift, ids, objects: Vec::new() };
    let mut groups = lods::groups(contents, &settings.lod_heights);
    for (place, it) in planned.iter().enumerate() {
        writer.game_object(it, groups.remove(&place.checked_sub(shift)));
    }
    UnityFile::new(path.clone(), writer.objects)
}

fn plan<'a>(
    added_root: Option<&'a ModelNode>,
    contents: &'a Contents,
    settings: &ImportSettings,
    ids: &mut Ids,
) -> Vec<Planned<'a>> {
    let shift = usize::from(added_root.is_some());
    let mut planned = Vec::<Planned>::new();
    for (place, node) in added_root.into_iter().chain(&contents.nodes).enumerate() {
        let parent = (place > 0).then(|| node.parent.map_or(0, |parent| parent + shift));
        let address = match parent {
            Some(parent) => planned[parent].address.child(&node.name),
            None => Address::root(settings.scheme),
        };
        planned.push(Planned {
            node,
            parent,
            children: Vec::new(),
            object: ids.of_part(Kind::GameObject, &address),
            transform: ids.of_part(Kind::Transform, &address),
            renderer: node.renderer.as_ref().map(|it| ids.of_part(kind_of(it), &address)),
            address,
        });
        if let Some(parent) = parent {
            planned[parent].children.push(place);
        }
    }
    planned
}

fn kind_of(renderer: &Renderer) -> Kind {
    if renderer.bones.is_some() { Kind::SkinnedMeshRenderer } else { Kind::MeshRenderer }
}

fn local(id: Option<FileId>) -> Node {
    Node::reference_to(id.unwrap_or(FileId(0)), None)
}

type Component = (FileId, Class, Vec<(&'static str, Node)>);

impl Writer<'_> {
    fn game_object(&mut self, it: &Planned, group: Option<LodGroup>) {
        let mut components = vec![self.transform(it)];
        components.extend(self.renderer(it).into_iter().flatten());
        components.extend(group.map(|group| self.lod_group(it, group)));
        components.extend(self.unread_component(it));
        let listed = components.iter().map(|(id, ..)| Node::map([("component", local(Some(*id)))]));
        let name = if it.parent.is_none() { self.path.stem() } else { &it.node.name };
        let fields = vec![
            ("m_Name", Node::scalar(name)),
            ("m_IsActive", Node::scalar(1)),
            ("m_Layer", Node::scalar(0)),
            ("m_Component", Node::List(listed.collect())),
        ];
        self.add((it.object, Class::GameObject, fields));
        for (id, class, mut fields) in components {
            fields.push(("m_GameObject", local(Some(it.object))));
            self.add((id, class, fields));
        }
    }

    fn add(&mut self, (id, class, fields): Component) {
        self.objects.push(Rc::new(UnityObject::new(id, class, Node::map(fields), self.path)));
    }

    fn transform(&self, it: &Planned) -> Component {
        let mut children: Vec<_> = it.children.iter().map(|child| &self.planned[*child]).collect();
        if self.settings.sorts_by_name {
            children.sort_by_cached_key(|child| child.node.name.to_lowercase());
        }
        let children = children.iter().map(|child| local(Some(child.transform)));
        let fields = vec![
            ("m_LocalPosition", Node::vector("xyz", it.node.position.to_array())),
            ("m_LocalRotation", Node::vector("xyzw", it.node.rotation.to_array())),
            ("m_LocalScale", Node::vector("xyz", it.node.scale.to_array())),
            ("m_Children", Node::List(children.collect())),
            ("m_Father", local(it.parent.map(|parent| self.planned[parent].transform))),
        ];
        (it.transform, Class::Transform, fields)
    }

    fn renderer(&mut self, it: &Planned) -> Option<Vec<Component>> {
        let (renderer, id) = it.node.renderer.as_ref().zip(it.renderer)?;
        let material = |surface: &Option<usize>| {
            surface.map_or_else(default_material, |surface| self.assets.materials[surface].clone())
        };
        let mesh = ("m_Mesh", self.assets.meshes[renderer.mesh].clone());
        let is_enabled = it.node.is_visible || !self.settings.imports_visibility;
        let mut fields = vec![
            ("m_Enabled", Node::scalar(u8::from(is_enabled))),
            ("m_CastShadows", Node::scalar(1)),
            ("m_ReceiveShadows", Node::scalar(1)),
            ("m_Materials", Node::List(renderer.surfaces.iter().map(material).collect())),
        ];
        let Some(bones) = &renderer.bones else {
            let filter = self.ids.of_part(Kind::MeshFilter, &it.address);
            return Some(vec![
                (filter, Class::MeshFilter, vec![mesh]),
                (id, Class::MeshRenderer, fields),
            ]);
        };
        let transform =
            |bone: &Option<usize>| local(bone.map(|it| self.planned[it + self.shift].transform));
        fields.extend([mesh, ("m_Bones", Node::List(bones.iter().map(transform).collect()))]);
        Some(vec![(id, Class::SkinnedMeshRenderer, fields)])
    }

    fn lod_group(&mut self, it: &Planned, group: LodGroup) -> Component {
        let renderer = |node: &usize| {
            Node::map([("renderer", local(self.planned[node + self.shift].renderer))])
        };
        let levels = group.levels.iter().map(|level| {
            Node::map([
                ("screenRelativeHeight", Node::scalar(level.height)),
                ("renderers", Node::List(level.nodes.iter().map(renderer).collect())),
            ])
        });
        let fields = vec![
            ("m_Enabled", Node::scalar(1)),
            ("m_LocalReferencePoint", Node::vector("xyz", group.bounds.centre().to_array())),
            ("m_Size", Node::scalar((group.bounds.max - group.bounds.min).max_element())),
            ("m_LODs", Node::List(levels.collect())),
        ];
        (self.ids.of_part(Kind::LodGroup, &it.address), Class::LodGroup, fields)
    }

    /// A model's lights and cameras are not read. Each is written as a component of no known class,
    /// so that it is listed as left out unless the scene removes it.
    fn unread_component(&mut self, it: &Planned) -> Option<Component> {
        let kind = match it.node.role {
            Role::Camera if self.settings.imports_cameras => Kind::Camera,
            Role::Light if self.settings.imports_lights => Kind::Light,
            _ => return None,
        };
        let fields = vec![("m_Enabled", Node::scalar(1))];
        Some((self.ids.of_part(kind, &it.address), Class::Other(kind.to_string()), fields))
    }
}
