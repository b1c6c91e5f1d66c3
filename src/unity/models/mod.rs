//! Model files, as Unity's importer reads them.

mod contents;
mod fbx;
pub mod geometry;
mod gltf;
mod ids;
mod lods;
mod materials;
mod obj;
mod prefab;
mod settings;

use std::rc::Rc;

use ahash::HashMap;

pub use self::contents::ModelMesh;
use self::contents::{Contents, MOST_NODES};
use self::ids::Ids;
use self::materials::Finder;
use self::settings::{ImportSettings, Kind};
use super::project::Project;
pub use super::project::is_model;
use super::text::files::Unread;
use super::text::models::MeshFault;
use super::yaml::{FileId, Node, UnityFile, UnityObject};
use crate::base::files::FilePath;
use crate::scene::import_record::AssetKind;

/// How Unity names the pieces of a mesh that it has cut up for 16-bit indices. A number follows.
const PIECE: &str = "_MeshPart";

/// A model with its import settings, which may tell something even if the model cannot be read.
struct Model {
    settings: ImportSettings,
    imported: Result<Imported, Unread>,
}

struct Imported {
    contents: Contents,
    prefab: Rc<UnityFile>,
    /// Places in the lists of `contents`.
    meshes: HashMap<FileId, usize>,
    surfaces: HashMap<FileId, usize>,
    finder: Finder,
}

/// What a reference to one of a model's meshes leads to.
pub enum FoundMesh {
    Exactly(Rc<ModelMesh>),
    /// No mesh has the id, but the model has only this one.
    Only(Rc<ModelMesh>),
    /// A later piece of a mesh that Unity has cut up. The first piece stands for all.
    LaterPiece,
}

impl Model {
    fn of(project: &Project, path: &FilePath) -> Rc<Self> {
        project.once(path, || {
            let settings = ImportSettings::read(&project.meta(path).unwrap_or_default());
            Self { imported: Imported::read(project, path, &settings), settings }
        })
    }

    fn imported(&self) -> Result<&Imported, Unread> {
        self.imported.as_ref().map_err(Clone::clone)
    }
}

impl Imported {
    fn read(project: &Project, path: &FilePath, settings: &ImportSettings) -> Result<Self, Unread> {
        let mut contents = if path.has_extension("fbx") {
            fbx::read(path, project.bytes(path)?, settings)?
        } else if path.has_extension("obj") {
            obj::read(project, path, settings)?
        } else if path.has_extension("glb") || path.has_extension("gltf") {
            gltf::read(project, path)?
        } else {
            return Err(Unread::other(MeshFault::Format { path: path.clone() }));
        };
        if contents.object_count() > MOST_NODES {
            let most = MOST_NODES;
            return Err(Unread::other(MeshFault::ManyObjects { path: path.clone(), most }));
        }
        contents.number_namesakes();
        let mut ids = Ids::new(settings);
        let mesh_ids = ids.of_assets(Kind::Mesh, contents.meshes.iter().map(|it| &*it.name));
        let surface_ids =
            ids.of_assets(Kind::Material, contents.surfaces.iter().map(|it| &*it.name));
        let finder = Finder::new(project, path, settings, &contents.surfaces);
        let guid = project.guid_of(path);
        let meshes = mesh_ids.iter().map(|id| Node::reference_to(*id, guid)).collect();
        let materials = (contents.surfaces.iter().zip(&surface_ids))
            .map(|(surface, id)| finder.reference(project, settings, surface, *id))
            .collect();
        let prefab =
            prefab::write(path, &contents, settings, ids, &prefab::Assets { meshes, materials });
        Ok(Self {
            prefab: Rc::new(prefab),
            meshes: ids::places(Kind::Mesh, &mesh_ids, settings),
            surfaces: ids::places(Kind::Material, &surface_ids, settings),
            finder,
            contents,
        })
    }
}

/// The prefab that Unity makes of a model, with Unity's ids. Its references to meshes and
/// materials have a GUID.
pub fn as_prefab(project: &Project, path: &FilePath) -> Result<Rc<UnityFile>, Unread> {
    Ok(Model::of(project, path).imported()?.prefab.clone())
}

pub fn mesh(project: &Project, path: &FilePath, id: FileId) -> Result<FoundMesh, Unread> {
    let model = Model::of(project, path);
    let Imported { contents, meshes, .. } = model.imported()?;
    let piece = model.settings.name_of(Kind::Mesh, id).and_then(|name| {
        let (whole, number) = name.rsplit_once(PIECE)?;
        Some((contents.meshes.iter().find(|mesh| mesh.name == whole)?, number))
    });
    match (meshes.get(&id), piece, &contents.meshes[..]) {
        (Some(place), ..) => Ok(FoundMesh::Exactly(contents.meshes[*place].clone())),
        (_, Some((whole, "0")), _) => Ok(FoundMesh::Exactly(whole.clone())),
        (_, Some(_), _) => Ok(FoundMesh::LaterPiece),
        (.., [whole]) if contents.is_one_mesh => Ok(FoundMesh::Exactly(whole.clone())),
        (.., [only]) => Ok(FoundMesh::Only(only.clone())),
        _ => Err(Unread::NotInFile { path: path.clone(), id: id.0 }),
    }
}

/// What the model's `.meta` file calls a mesh.
pub fn mesh_name(project: &Project, path: &FilePath, id: FileId) -> Option<String> {
    Model::of(project, path).settings.name_of(Kind::Mesh, id).map(Into::into)
}

/// The material that a reference into a model leads to: the `.mat` file's that replaces it, or else
/// the model's own, on the Standard shader and with the properties of URP's Lit too.
pub fn material(
    project: &Project,
    path: &FilePath,
    id: FileId,
    is_linear: bool,
) -> Result<Rc<UnityObject>, Unread> {
    let model = Model::of(project, path);
    let Model { settings, imported } = &*model;
    let found =
        imported.as_ref().ok().and_then(|it| Some(&it.contents.surfaces[*it.surfaces.get(&id)?]));
    let name = found.map(|surface| &*surface.name).or_else(|| settings.name_of(Kind::Material, id));
    if let Some(remapped) = name.and_then(|name| settings.remapped.get(name)) {
        return project.follow(path, remapped, AssetKind::Material);
    }
    let finder = &model.imported()?.finder;
    let surface = found.ok_or_else(|| Unread::NotInFile { path: path.clone(), id: id.0 })?;
    Ok(Rc::new(finder.embedded(project, settings, surface, id, is_linear)))
}
