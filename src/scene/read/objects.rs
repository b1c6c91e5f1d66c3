//! Reads `[[object]]`, and makes each into what is drawn: one object for each of its materials.

use std::sync::Arc;

use strum::VariantNames;

use super::materials::{Assignment, Material, NamedMaterials};
use super::names::Names;
use super::renderers::{self, Drawn, Others};
use super::sorting::{self, GroupEntry};
use super::values::unknown_asset;
use super::{Imports, entries, hierarchy};
use crate::base::diagnostic::{Diagnostic, Span, Spanned};
use crate::base::files::FilePath;
use crate::base::toml_reader::{Node, Result, Table};
use crate::scene::rewrite::Part;
use crate::scene::schema::object::Kind;
use crate::scene::schema::{List, object};
use crate::scene::text::SceneProblem;
use crate::scene::{
    CastShadows, GameObject, Mesh, Object, Primitive, RendererKind, SortingGroup, Transform, euler,
    kit,
};

/// An `[[object]]` as it is written.
struct Entry {
    name: String,
    /// What the object is named after if it has no name.
    kind: String,
    local: Transform,
    parent: Option<Spanned<String>>,
    parts: Vec<Drawn>,
    layer: String,
    group: Option<GroupEntry>,
    cast_shadows: CastShadows,
    receive_shadows: bool,
    span: Span,
}

struct NamedMesh {
    mesh: Arc<Mesh>,
    /// A built-in mesh's name, or a file's without its extension.
    stem: String,
    file: Option<FilePath>,
}

pub fn read(
    root: &mut Table,
    materials: &NamedMaterials,
    imports: &mut Imports,
) -> (Vec<GameObject>, Vec<Object>, Vec<SortingGroup>) {
    let mut particles = 0;
    let mut names = Names::new(List::Object);
    let entries = entries(root, List::Object, |table| {
        entry(names.read(table), table, materials, imports, &mut particles)
    });
    let link = |entry: &Entry| {
        let name = entry.parent.as_ref()?;
        Some(Spanned { value: names.find(name, root)?, span: name.span.clone() })
    };
    let parents: Vec<_> = entries.iter().map(link).collect();
    let locals: Vec<_> = entries.iter().map(|entry| entry.local.matrix()).collect();
    let placements = hierarchy::place(&locals, &parents, root);

    let mut game_objects = Vec::with_capacity(entries.len());
    let mut objects = Vec::with_capacity(entries.len());
    let mut groups = Vec::with_capacity(entries.len());
    for (index, (mut entry, to_world)) in entries.into_iter().zip(placements).enumerate() {
        names.fill(&mut entry.name, &entry.kind);
        let most = List::Object.most();
        if objects.len() + entry.parts.len() > most {
            root.report(Diagnostic::error(SceneProblem::ManyParts { most }, entry.span));
            return Default::default();
        }
        objects.extend(entry.parts.into_iter().map(
            |Drawn { mesh, material, renderer, sorting }| Object {
                name: entry.name.clone(),
                game_object: index,
                entry: Part::Object(index),
                layer: entry.layer.clone(),
                mesh,
                to_world,
                named_material: material.index,
                shader: material.shader,
                queue: material.queue,
                keywords: material.keywords,
                properties: material.properties,
                options: material.options,
                renderer,
                sorting,
                group: None,
                cast_shadows: entry.cast_shadows,
                receive_shadows: entry.receive_shadows,
            },
        ));
        let parent = parents[index].as_ref().map(|parent| parent.value);
        game_objects.push(GameObject { name: entry.name, parent, to_world });
        groups.push(entry.group);
    }
    let (groups, around) = sorting::groups(groups, &game_objects, root);
    objects.iter_mut().for_each(|object| object.group = around[object.game_object]);
    (game_objects, objects, groups)
}

fn entry(
    name: String,
    table: &mut Table,
    materials: &NamedMaterials,
    imports: &mut Imports,
    particles: &mut usize,
) -> Entry {
    let mesh = table.get(object::MESH.name, |node| mesh(&node, imports));
    let mesh = mesh.unwrap_or_else(|| built_in_mesh(&object::MESH.default()));
    let kind = renderers::kind(table, mesh.is_some());
    let mesh = mesh.filter(|_| kind == Kind::Mesh);
    let sorting = sorting::keys(table, object::SORTING_LAYER, object::SORTING_ORDER);
    let others = Others::read(table, imports, particles);
    // Unity's other renderers start with shadows switched off.
    let has_shadows = |key: &str| kind == Kind::Mesh || table.has(key);
    let [casts, receives] =
        [object::CAST_SHADOWS.name, object::RECEIVE_SHADOWS.name].map(has_shadows);
    let cast_shadows = object::CAST_SHADOWS.read(table);
    Entry {
        name,
        kind: mesh.as_ref().map_or(kind.into(), |mesh| mesh.stem.as_str()).into(),
        local: Transform {
            position: object::POSITION.read(table),
            rotation: euler(object::ROTATION.read(table)),
            scale: object::SCALE.read(table),
        },
        parent: object::PARENT
            .spanned(table)
            .and_then(|name| Some(Spanned { value: name.value?, span: name.span })),
        layer: object::LAYER.read(table),
        group: sorting::group(table, &sorting),
        cast_shadows: if casts { cast_shadows } else { CastShadows::Off },
        receive_shadows: object::RECEIVE_SHADOWS.read(table) && receives,
        parts: match mesh {
            Some(mesh) => {
                let drawn = |(mesh, material)| Drawn {
                    mesh,
                    material,
                    renderer: RendererKind::Mesh,
                    sorting: sorting.clone(),
                };
                mesh_parts(mesh, table, materials, imports).into_iter().map(drawn).collect()
            }
            None => others.drawn(&sorting, table, materials, imports),
        },
        span: table.span.clone(),
    }
}

/// Each mesh or sub-mesh that is drawn, with its material.
fn mesh_parts(
    mesh: NamedMesh,
    table: &mut Table,
    materials: &NamedMaterials,
    imports: &mut Imports,
) -> Vec<(Arc<Mesh>, Material)> {
    match materials.assignment(table, imports, true) {
        Some(Assignment::WholeMesh(material)) => vec![(mesh.mesh, material)],
        Some(Assignment::BySubMesh(list)) => sub_meshes(mesh, list, table, imports),
        None => Vec::new(),
    }
}

/// Pairs sub-meshes with materials as Unity's Mesh Renderer does: surplus materials each draw the
/// last sub-mesh again, and a sub-mesh without a material is not drawn.
fn sub_meshes(
    NamedMesh { mesh, file, .. }: NamedMesh,
    Spanned { value: materials, span }: Spanned<Vec<Material>>,
    table: &mut Table,
    imports: &mut Imports,
) -> Vec<(Arc<Mesh>, Material)> {
    let count = mesh.sub_mesh_count();
    if materials.len() < count {
        let problem = SceneProblem::FewMaterials { sub_meshes: count, materials: materials.len() };
        table.report(Diagnostic::warning(problem, span));
    }
    let parts = match file.filter(|_| count > 1) {
        Some(file) => imports.assets.sub_meshes(&file, &mesh),
        None => [mesh].into(),
    };
    (0..).map(|slot: usize| parts[slot.min(parts.len() - 1)].clone()).zip(materials).collect()
}

/// `None` for an object that has no mesh.
fn mesh(node: &Node, imports: &mut Imports) -> Result<Option<NamedMesh>> {
    let name = object::MESH.parse(node.clone())?;
    let path = node.span.source.path.sibling(&name);
    if let Some((stem, _)) = path.name().rsplit_once('.') {
        let mesh = imports.assets.mesh(imports.files, &path);
        let mesh = mesh.map_err(|fault| fault.at(&path, node.span.clone()))?;
        return Ok(Some(NamedMesh { mesh, stem: stem.into(), file: Some(path) }));
    }
    match built_in_mesh(&name) {
        None if name != object::NO_MESH => {
            let known = [Primitive::VARIANTS, kit::MESHES, &[object::NO_MESH]].concat();
            Err(unknown_asset(node, SceneProblem::UnknownMesh { name }, &known))
        }
        mesh => Ok(mesh),
    }
}

fn built_in_mesh(name: &str) -> Option<NamedMesh> {
    let mesh = name.parse().map(Primitive::mesh).ok().or_else(|| kit::mesh(name))?;
    Some(NamedMesh { mesh, stem: name.into(), file: None })
}
