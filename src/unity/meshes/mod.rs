//! Meshes: Unity's own, those of models, and those that are written in YAML.

pub mod glb;
mod pose;
mod serialized;
mod stand_in;
mod vertex_data;

use std::rc::Rc;

use ahash::HashMap;

use self::pose::Pose;
use self::stand_in::Unreadable;
use super::context::{Context, Use};
use super::hierarchy::GameObject;
use super::models::geometry::Geometry;
use super::models::{self, FoundMesh};
use super::text::files::Unread;
use super::text::models::{MeshFault, MeshName, MeshNote};
use super::yaml::{Class, FileId, Reference, UnityObject};
use crate::base::files::FilePath;
use crate::scene::MOST_SUB_MESHES;
use crate::scene::import_record::AssetKind;

/// For the vertices and the files of all meshes together, which is about what the scene will hold
/// of them. It may hold twice as much, with its images.
const MOST_MEGABYTES: usize = 256;
/// In characters, for a mesh's name within a file's.
const LONGEST_NAME: usize = 48;

/// Each asset is converted once. Every method writes its own notes, for each object that asks.
#[derive(Default)]
pub struct Meshes {
    sources: HashMap<(FilePath, FileId), Found>,
    /// By the source's number, and what tells its pose from others.
    files: HashMap<(usize, Vec<i64>), Result<MeshFile, Unreadable>>,
    /// How often each name has been wanted, in lower case, as some file systems compare them.
    names: HashMap<String, usize>,
    boxes: HashMap<[u32; 6], MeshFile>,
    bytes: usize,
}

#[derive(Clone)]
pub struct MeshFile {
    /// The value of a `mesh` key.
    pub name: String,
    pub sub_meshes: usize,
}

/// `None` if there is nothing to draw.
type Found = Result<Option<Rc<Source>>, Unreadable>;

/// A mesh that has been read from one of the project's files.
struct Source {
    number: usize,
    file: FilePath,
    name: String,
    geometry: Rc<Geometry>,
    /// Set if it is not surely the one that was asked for.
    doubt: Option<MeshNote>,
}

impl MeshFile {
    fn whole(name: &str) -> Self {
        Self { name: name.into(), sub_meshes: 1 }
    }
}

impl Meshes {
    /// `None` if none is assigned, or nothing is to be drawn in its place.
    pub fn mesh(&mut self, cx: &mut Context, used: Use) -> Option<MeshFile> {
        self.posed(cx, used, |_, _| None)
    }

    /// A Skinned Mesh Renderer's mesh where its bones hold it, in its GameObject's space.
    pub fn skinned(
        &mut self,
        cx: &mut Context,
        owner: &GameObject,
        renderer: &UnityObject,
    ) -> Option<MeshFile> {
        let weights = renderer["m_BlendShapeWeights"].items().iter();
        if weights.filter_map(|weight| weight.number()).any(|weight| weight != 0.0) {
            cx.output.left_out(&owner.name, MeshNote::BlendShapes);
        }
        let used = Use { reference: &renderer["m_Mesh"], holder: renderer, object: &owner.name };
        let is_full = self.is_full();
        self.posed(cx, used, |cx, geometry| {
            let pose = match Pose::of(cx.hierarchy, owner, renderer, geometry) {
                Ok(Some(_)) if is_full => Err(MeshNote::NoRoomToPose { megabytes: MOST_MEGABYTES }),
                pose => pose,
            };
            pose.map_err(|note| cx.output.stand_in(&owner.name, note)).ok().flatten()
        })
    }

    fn posed(
        &mut self,
        cx: &mut Context,
        used: Use,
        pose: impl FnOnce(&mut Context, &Geometry) -> Option<Pose>,
    ) -> Option<MeshFile> {
        let reference = used.reference.reference()?;
        if let Some(name) = primitive(reference) {
            return Some(MeshFile::whole(name));
        }
        let file = self.source(cx, used, reference.id).transpose()?.and_then(|source| {
            let pose = pose(cx, &source.geometry);
            let file = self.file(cx, &source, pose)?;
            report(cx, used.object, &source);
            Ok(file)
        });
        Some(file.unwrap_or_else(|unreadable| self.stand_in(cx, used, unreadable)))
    }

    fn source(&mut self, cx: &mut Context, used: Use, id: FileId) -> Found {
        let path = cx.locate(used, AssetKind::Mesh)?;
        let number = self.sources.len();
        let read = |(path, _): &(FilePath, FileId)| {
            let source = match models::is_model(path) {
                true => from_model(cx, path, id, number),
                false => from_yaml(cx, used, number),
            };
            Ok(source?.map(Rc::new))
        };
        self.sources.entry((path, id)).or_insert_with_key(read).clone()
    }

    fn is_full(&self) -> bool {
        self.bytes > MOST_MEGABYTES << 20
    }

    fn file(
        &mut self,
        cx: &mut Context,
        source: &Source,
        pose: Option<Pose>,
    ) -> Result<MeshFile, Unreadable> {
        let key = (source.number, pose.as_ref().map(Pose::key).unwrap_or_default());
        if !self.files.contains_key(&key) {
            let written = self.write(cx, source, pose).map_err(|cause| Unreadable {
                cause,
                name: Some(source.name.clone()),
                bounds: Some(source.geometry.bounds()),
            });
            self.files.insert(key.clone(), written);
        }
        self.files[&key].clone()
    }

    fn write(
        &mut self,
        cx: &mut Context,
        source: &Source,
        pose: Option<Pose>,
    ) -> Result<MeshFile, Unread> {
        if self.is_full() {
            return Err(Unread::other(MeshFault::NoRoom { megabytes: MOST_MEGABYTES }));
        }
        let mut geometry = Geometry::clone(&source.geometry);
        pose.iter().for_each(|pose| pose.apply(&mut geometry));
        self.bytes += size_of_val(&geometry.vertices[..]);
        let has_tangents = geometry.has_tangents();
        let mesh = (geometry.into_mesh())
            .map_err(|fault| Unread::Other { cause: fault.message(&source.file) })?;
        let bytes = glb::write(&mesh, has_tangents);
        self.bytes += bytes.len();
        let is_plain = |letter: &char| letter.is_alphanumeric() || "_-. ()".contains(*letter);
        let name: String = source.name.chars().filter(is_plain).take(LONGEST_NAME).collect();
        let name = if name.is_empty() { "Mesh" } else { &name };
        let path = self.free_path(&format!("{}.{name}", source.file));
        cx.output.add_file(&path, bytes.into(), Some(&source.file));
        Ok(MeshFile { name: path.to_string(), sub_meshes: mesh.sub_mesh_count() })
    }

    /// No mesh's name has a `~` in it.
    fn free_path(&mut self, stem: &str) -> FilePath {
        let count = self.names.entry(stem.to_lowercase()).or_default();
        *count += 1;
        FilePath::new(&if *count == 1 {
            format!("{stem}.glb")
        } else {
            format!("{stem}~{count}.glb")
        })
    }

    fn stand_in(&mut self, cx: &mut Context, used: Use, unreadable: Unreadable) -> MeshFile {
        let (bounds, size) = stand_in::size(cx.hierarchy, used.holder, unreadable.bounds);
        let mesh = unreadable.name.map(|name| MeshName::Quoted { name });
        cx.output.stand_in(used.object, MeshNote::Box { mesh, size, cause: unreadable.cause });
        if bounds == stand_in::UNIT_BOX {
            return MeshFile::whole("cube");
        }
        let [min, max] = [bounds.min, bounds.max];
        let key = [min.x, min.y, min.z, max.x, max.y, max.z].map(f32::to_bits);
        let number = self.boxes.len() + 1;
        let write = || {
            let path = FilePath::new(&format!("Stand-ins/Box {number}.glb"));
            cx.output.add_file(&path, glb::write(&stand_in::mesh(bounds), false).into(), None);
            MeshFile::whole(path.as_str())
        };
        self.boxes.entry(key).or_insert_with(write).clone()
    }
}

fn primitive(reference: Reference) -> Option<&'static str> {
    reference.guid.filter(|guid| guid.is_built_in())?;
    Some(match reference.id.0 {
        10202 => "unity-cube",
        10206 => "unity-cylinder",
        10207 => "unity-sphere",
        10208 => "unity-capsule",
        10209 => "plane",
        10210 => "quad",
        _ => return None,
    })
}

fn from_model(
    cx: &Context,
    path: &FilePath,
    id: FileId,
    number: usize,
) -> Result<Option<Source>, Unreadable> {
    let found = models::mesh(cx.project, path, id).map_err(|cause| Unreadable {
        name: models::mesh_name(cx.project, path, id),
        ..cause.into()
    })?;
    let (mesh, doubt) = match found {
        FoundMesh::Exactly(mesh) => (mesh, None),
        FoundMesh::Only(mesh) => (mesh, Some(MeshNote::OnlyMesh { path: path.clone(), id: id.0 })),
        FoundMesh::LaterPiece => return Ok(None),
    };
    let name = mesh.name.clone();
    let geometry =
        (mesh.read)().map_err(|cause| Unreadable { name: Some(name.clone()), ..cause.into() })?;
    Ok(Some(Source { number, file: path.clone(), name, geometry, doubt }))
}

/// `None` for a mesh with no vertices, as a script has before it fills it.
fn from_yaml(cx: &mut Context, used: Use, number: usize) -> Result<Option<Source>, Unreadable> {
    let mesh = cx.follow(used, AssetKind::Mesh)?;
    if mesh.class != Class::Mesh {
        return Err(Unread::NotInFile { path: mesh.file.clone(), id: mesh.id.0 }.into());
    }
    let name = mesh["m_Name"].text().unwrap_or_default().to_owned();
    let geometry = serialized::read(&mesh).map_err(|fault| Unreadable {
        cause: Unread::other(fault),
        name: Some(name.clone()).filter(|name| !name.is_empty()),
        bounds: stand_in::bounds(&mesh["m_LocalAABB"]),
    })?;
    let geometry = Some(geometry).filter(|it| !it.vertices.is_empty() && !it.sub_meshes.is_empty());
    Ok(geometry.map(|it| Source {
        number,
        file: mesh.file.clone(),
        name,
        geometry: Rc::new(it),
        doubt: None,
    }))
}

fn report(cx: &mut Context, object: &str, source: &Source) {
    let is_cut = source.geometry.sub_meshes.len() > MOST_SUB_MESHES;
    let cut = is_cut.then_some(MeshNote::ManySubMeshes { most: MOST_SUB_MESHES });
    for note in source.geometry.notes.iter().chain(&source.doubt).chain(&cut) {
        match note {
            MeshNote::OnlyMesh { .. } | MeshNote::WholeGltf { .. } => {
                cx.output.stand_in(object, note.clone())
            }
            _ => cx.output.left_out(object, note.clone()),
        }
    }
}
