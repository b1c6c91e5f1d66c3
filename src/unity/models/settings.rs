//! A model's import settings, from its `.meta` file. What is absent has Unity's default.

use std::collections::BTreeMap;

use ahash::{HashMap, HashSet};

use crate::unity::yaml::{FileId, Node};

/// The versions of the importer's format in which defaults changed. Each is a guess from real files.
const FIRST_WITH_FILE_SCALE: i64 = 17;
const FIRST_WITH_EMBEDDED_MATERIALS: i64 = 22;
const LAST_WITH_FIRST_HASHES: i64 = 19300;

/// An old id is its class's number times this, plus twice a count.
pub const IDS_PER_CLASS: i64 = 100_000;

/// The classes of a model's objects, by their numbers.
#[derive(Clone, Copy, PartialEq, Eq, strum::Display)]
pub enum Kind {
    GameObject = 1,
    Transform = 4,
    Camera = 20,
    Material = 21,
    MeshRenderer = 23,
    MeshFilter = 33,
    Mesh = 43,
    Light = 108,
    SkinnedMeshRenderer = 137,
    #[strum(to_string = "LODGroup")]
    LodGroup = 205,
}

/// What is hashed for an id: Unity's `fileIdsGeneration`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scheme {
    First,
    Second,
}

pub struct ImportSettings {
    pub scale: f64,
    pub uses_file_scale: bool,
    pub bakes_axes: bool,
    pub preserves_hierarchy: bool,
    pub sorts_by_name: bool,
    pub imports_visibility: bool,
    pub imports_blend_shapes: bool,
    pub imports_cameras: bool,
    pub imports_lights: bool,
    pub has_rig: bool,
    pub mesh: MeshSettings,
    pub lod_heights: Vec<f32>,
    pub materials: MaterialMode,
    /// How `.mat` files are looked for, if the Location is Use External Materials (Legacy).
    pub search: Option<(Naming, Reach)>,
    /// The references that replace materials, by the material's name in the model.
    pub remapped: HashMap<String, Node>,
    pub scheme: Scheme,
    /// The names of the objects that keep an id from before Unity 2019, with their classes' numbers.
    pub table: BTreeMap<FileId, (i64, String)>,
    listed: HashSet<(i64, String)>,
}

#[derive(Clone, Copy)]
pub struct MeshSettings {
    pub imports_normals: bool,
    pub imports_tangents: bool,
    /// In degrees.
    pub smoothing_angle: f32,
    pub swaps_uvs: bool,
}

/// Material Creation Mode.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum MaterialMode {
    None,
    Standard,
    Description,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Naming {
    Texture,
    Material,
    ModelAndMaterial,
    TextureOrModelAndMaterial,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reach {
    Local,
    Upwards,
    Everywhere,
}

impl ImportSettings {
    pub fn read(meta: &Node) -> Self {
        let importer = &meta["ModelImporter"];
        let meshes = &importer["meshes"];
        let materials = &importer["materials"];
        let version = importer["serializedVersion"].integer().unwrap_or(i64::MAX);
        let is_recent = version >= FIRST_WITH_EMBEDDED_MATERIALS;
        let flag = |field: &str, default| meshes[field].flag().unwrap_or(default);
        let mode = materials["materialImportMode"].or(&materials["importMaterials"]);
        let is_embedded = materials["materialLocation"].flag().unwrap_or(is_recent);
        let table = table(importer);
        Self {
            scale: meshes["globalScale"].number().filter(|it| *it > 0.0).unwrap_or(1.0).into(),
            uses_file_scale: flag("useFileScale", version >= FIRST_WITH_FILE_SCALE),
            bakes_axes: flag("bakeAxisConversion", false),
            preserves_hierarchy: flag("preserveHierarchy", false),
            sorts_by_name: flag("sortHierarchyByName", true),
            imports_visibility: flag("importVisibility", is_recent),
            imports_blend_shapes: flag("importBlendShapes", true),
            imports_cameras: flag("importCameras", is_recent),
            imports_lights: flag("importLights", is_recent),
            has_rig: importer["animationType"].flag().unwrap_or(true),
            mesh: MeshSettings::read(&importer["tangentSpace"], flag("swapUVChannels", false)),
            lod_heights: meshes["lODScreenPercentages"]
                .items()
                .iter()
                .filter_map(Node::number)
                .collect(),
            materials: match mode.integer() {
                Some(0) => MaterialMode::None,
                Some(2) => MaterialMode::Description,
                _ => MaterialMode::Standard,
            },
            search: (!is_embedded).then(|| search(materials)),
            remapped: remapped(&importer["externalObjects"]),
            scheme: match meshes["fileIdsGeneration"].integer() {
                Some(1) => Scheme::First,
                None if version <= LAST_WITH_FIRST_HASHES => Scheme::First,
                _ => Scheme::Second,
            },
            listed: table.values().cloned().collect(),
            table,
        }
    }

    pub fn name_of(&self, kind: Kind, id: FileId) -> Option<&str> {
        self.table.get(&id).filter(|(class, _)| *class == kind as i64).map(|(_, name)| &**name)
    }

    /// Whether the table shows that Unity has made such an object.
    pub fn lists(&self, kind: Kind, name: &str) -> bool {
        self.listed.contains(&(kind as i64, name.to_owned()))
    }
}

impl MeshSettings {
    fn read(tangent_space: &Node, swaps_uvs: bool) -> Self {
        const IMPORT: i64 = 0;
        let angle = tangent_space["normalSmoothAngle"].number();
        Self {
            imports_normals: tangent_space["normalImportMode"].integer().unwrap_or(IMPORT)
                == IMPORT,
            imports_tangents: tangent_space["tangentImportMode"].integer() == Some(IMPORT),
            smoothing_angle: angle.unwrap_or(60.0).clamp(0.0, 180.0),
            swaps_uvs,
        }
    }
}

fn search(materials: &Node) -> (Naming, Reach) {
    let naming = match materials["materialName"].integer() {
        Some(1) => Naming::Material,
        Some(2) => Naming::ModelAndMaterial,
        Some(3) => Naming::TextureOrModelAndMaterial,
        _ => Naming::Texture,
    };
    let reach = match materials["materialSearch"].integer() {
        Some(0) => Reach::Local,
        Some(2) => Reach::Everywhere,
        _ => Reach::Upwards,
    };
    (naming, reach)
}

fn remapped(external: &Node) -> HashMap<String, Node> {
    let material = |item: &Node| {
        let is_material = item["first"]["type"].text().is_none_or(|it| it.ends_with("Material"));
        item["second"].reference().filter(|it| is_material && it.guid.is_some())?;
        Some((item["first"]["name"].text()?.to_owned(), item["second"].clone()))
    };
    external.items().iter().filter_map(material).collect()
}

fn table(importer: &Node) -> BTreeMap<FileId, (i64, String)> {
    let old = importer["fileIDToRecycleName"].entries().filter_map(|(id, name)| {
        let id: i64 = id.parse().ok()?;
        Some((FileId(id), (id / IDS_PER_CLASS, name.text()?.to_owned())))
    });
    let new = importer["internalIDToNameTable"].items().iter().filter_map(|item| {
        let (class, id) = item["first"].entries().next()?;
        Some((FileId(id.integer()?), (class.parse().ok()?, item["second"].text()?.to_owned())))
    });
    old.chain(new).collect()
}
