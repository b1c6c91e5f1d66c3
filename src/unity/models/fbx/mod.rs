//! FBX of versions 6 and 7, in binary and as text.

mod binary;
mod document;
mod layers;
mod mesh;
mod record;
mod skin;
mod space;
mod surface;
mod text;

use std::cell::OnceCell;
use std::rc::Rc;
use std::sync::Arc;

use ahash::{HashMap, HashSet};

use self::document::{Document, Object};
use self::mesh::Recipe;
use self::space::Space;
use super::contents::{Contents, MOST_NODES, ModelMesh, ModelNode, Renderer, Role, Surface};
use super::materials::NO_NAME;
use super::settings::{ImportSettings, Kind};
use crate::base::files::FilePath;
use crate::scene::MOST_SUB_MESHES;
use crate::unity::text::files::Unread;
use crate::unity::text::models::{FbxFault, MeshFault};

pub fn read(
    path: &FilePath,
    bytes: Arc<[u8]>,
    settings: &ImportSettings,
) -> Result<Contents, Unread> {
    let document = &Rc::new(Document::parse(bytes).map_err(|fault| unread(path, fault))?);
    let tree = tree(document);
    let mut reader = Reader {
        path,
        document,
        settings,
        space: Space::new(&document.settings, settings),
        nodes: tree.iter().zip(0..).map(|((node, _), place)| (node.place, place)).collect(),
        shapes: HashMap::default(),
        meshes: HashMap::default(),
        surfaces: HashMap::default(),
        contents: Contents::default(),
    };
    for (node, parent) in &tree {
        reader.add(*node, parent.map(|parent| (parent, tree[parent].0)));
    }
    let mut contents = reader.contents;
    let tops: Vec<_> = contents.nodes.iter().filter(|node| node.parent.is_none()).collect();
    contents.starts_with_root = matches!(tops[..], [top] if becomes_root(top, &contents, settings));
    Ok(contents)
}

fn unread(path: &FilePath, fault: FbxFault) -> Unread {
    Unread::other(MeshFault::Fbx { path: path.clone(), fault })
}

/// Whether a file's only top node is merged into the prefab's root.
fn becomes_root(top: &ModelNode, contents: &Contents, settings: &ImportSettings) -> bool {
    let is_listed_as_child = settings.lists(Kind::GameObject, &top.name)
        && contents.nodes[1..].iter().all(|node| node.name != top.name)
        && !settings.lists(Kind::MeshRenderer, super::ids::ROOT);
    !settings.preserves_hierarchy && top.role != Role::Bone && !is_listed_as_child
}

/// The nodes, each after its parent and with that one's place. A node that is connected twice counts
/// once, and one more than the limit is enough to have the model refused.
fn tree(document: &Document) -> Vec<(Object<'_>, Option<usize>)> {
    let mut waiting: Vec<_> = document.top_nodes().rev().map(|node| (node, None)).collect();
    let mut seen = HashSet::default();
    let mut tree = Vec::new();
    while let Some((node, parent)) = waiting.pop().filter(|_| tree.len() <= MOST_NODES) {
        if seen.insert(node.place) && !is_editors_camera(node) {
            waiting.extend(node.linked("Model").rev().map(|child| (child, Some(tree.len()))));
            tree.push((node, parent));
        }
    }
    tree
}

/// Version 6 has the modelling program's own views among its nodes.
fn is_editors_camera(node: Object) -> bool {
    node.subclass() == "CameraSwitcher"
        || node.subclass() == "Camera" && node.name().starts_with("Producer ")
}

/// Each map is by the places of the document's objects, and gives a place in `contents`.
struct Reader<'a> {
    path: &'a FilePath,
    document: &'a Rc<Document>,
    settings: &'a ImportSettings,
    space: Space,
    nodes: HashMap<usize, usize>,
    shapes: HashMap<usize, Shape>,
    /// Nodes share a mesh if they place the same vertices in the same way.
    meshes: HashMap<(usize, [u32; 16]), usize>,
    surfaces: HashMap<Option<usize>, usize>,
    contents: Contents,
}

/// What every node that shows one geometry needs to know of it.
#[derive(Clone)]
struct Shape {
    /// The node's material that each sub-mesh has, by its number.
    slots: Rc<[i64]>,
    has_blend_shapes: bool,
}

impl Reader<'_> {
    fn add(&mut self, node: Object, parent: Option<(usize, Object)>) {
        let is_on = |property| node.number(property) != Some(0.0);
        let is_hidden_above =
            parent.is_some_and(|(place, _)| !self.contents.nodes[place].is_visible);
        let name = node.name();
        let mut added = ModelNode {
            parent: parent.map(|(place, _)| place),
            is_visible: is_on("Visibility")
                && !(is_hidden_above && is_on("Visibility Inheritance")),
            role: node.subclass().parse().unwrap_or_default(),
            ..ModelNode::new(&name, self.renderer(node, &name))
        };
        self.space.place(&mut added, node, parent.map(|(_, parent)| parent));
        self.contents.nodes.push(added);
    }

    fn renderer(&mut self, node: Object, name: &str) -> Option<Renderer> {
        // In version 6 a node holds its own vertices.
        let mut candidates = node.linked("Geometry").chain([node]);
        let geometry =
            candidates.find(|it| self.document.has_numbers(it.record, "PolygonVertexIndex"))?;
        let is_first_use = !self.shapes.contains_key(&geometry.place);
        let shape = (self.shapes.entry(geometry.place))
            .or_insert_with(|| Shape {
                slots: mesh::slots(geometry).into(),
                has_blend_shapes: geometry.record.child("Shape").is_some()
                    || geometry.linked("Deformer").any(|it| it.subclass() == "BlendShape"),
            })
            .clone();
        let is_rigged =
            self.settings.has_rig || self.settings.lists(Kind::SkinnedMeshRenderer, name);
        // A skin is bound to one node.
        let clusters =
            if is_rigged && is_first_use { skin::clusters(geometry) } else { Vec::new() };
        let is_skinned =
            !clusters.is_empty() || shape.has_blend_shapes && self.settings.imports_blend_shapes;
        let bones = clusters.iter().map(|cluster| self.nodes.get(&cluster.bone).copied()).collect();
        let materials: Vec<_> = node.linked("Material").collect();
        let surfaces =
            (shape.slots.iter().take(MOST_SUB_MESHES))
                .map(|slot| {
                    Some(self.surface(
                        usize::try_from(*slot).ok().and_then(|it| materials.get(it)),
                        node,
                    ))
                })
                .collect();
        let recipe = Recipe {
            node: node.place,
            geometry: geometry.place,
            slots: shape.slots,
            clusters,
            space: self.space,
            settings: self.settings.mesh,
        };
        Some(Renderer {
            mesh: self.mesh(name, recipe),
            surfaces,
            bones: is_skinned.then_some(bones),
        })
    }

    /// A mesh is named after the first node that shows it.
    fn mesh(&mut self, name: &str, recipe: Recipe) -> usize {
        let placement = self.space.of_vertices(self.document.object(recipe.node)).as_mat4();
        let key = (recipe.geometry, placement.to_cols_array().map(|it| (it + 0.0).to_bits()));
        *self.meshes.entry(key).or_insert_with(|| {
            let document = self.document.clone();
            let path = self.path.clone();
            let kept = OnceCell::new();
            let read = move || {
                let unpack = || {
                    mesh::read(&document, &recipe)
                        .map(Rc::new)
                        .map_err(|fault| unread(&path, fault))
                };
                kept.get_or_init(unpack).clone()
            };
            self.contents
                .meshes
                .push(Rc::new(ModelMesh { name: name.into(), read: Box::new(read) }));
            self.contents.meshes.len() - 1
        })
    }

    fn surface(&mut self, material: Option<&Object>, node: Object) -> usize {
        *self.surfaces.entry(material.map(|it| it.place)).or_insert_with(|| {
            let described = material.map(|material| surface::read(*material, node));
            self.contents.surfaces.push(described.unwrap_or_else(|| Surface::plain(NO_NAME)));
            self.contents.surfaces.len() - 1
        })
    }
}
