//! Finds a file by its GUID. Only `.meta` files know those, so as few are read as will do.

use ahash::HashMap;

use super::layout::{Place, Places};
use super::{Tree, decoded};
use crate::base::files::FilePath;
use crate::scene::import_record::AssetKind;
use crate::unity::yaml::Guid;

const MODELS: [&str; 13] =
    ["fbx", "obj", "blend", "dae", "3ds", "dxf", "max", "ma", "mb", "c4d", "gltf", "glb", "skp"];
const IMAGES: [&str; 14] = [
    "png", "jpg", "jpeg", "tga", "tif", "tiff", "psd", "psb", "exr", "hdr", "bmp", "gif", "dds",
    "aseprite",
];

pub fn is_model(path: &FilePath) -> bool {
    MODELS.iter().any(|extension| path.has_extension(extension))
}

const SOUGHT: [AssetKind; 4] =
    [AssetKind::Material, AssetKind::Shader, AssetKind::Mesh, AssetKind::Texture];

/// Whether a file may hold an asset of a kind, by its extension.
pub fn may_hold(path: &FilePath, kind: AssetKind) -> bool {
    let (own, shared): (&[&str], &[&str]) = match kind {
        AssetKind::Scene => (&["unity"], &[]),
        AssetKind::Prefab => (&["prefab", "spm", "st", "psb", "aseprite"], &MODELS),
        AssetKind::Material => (&["mat", "asset", "prefab", "shadergraph", "spm", "st"], &MODELS),
        AssetKind::Shader => (&["shader", "shadergraph"], &[]),
        AssetKind::Mesh => (&["asset", "mesh", "prefab", "spm", "st"], &MODELS),
        AssetKind::Texture => (&["renderTexture", "asset", "cubemap", "texture2D", "svg"], &IMAGES),
        AssetKind::Script => (&["cs", "dll"], &[]),
        AssetKind::Settings => (&["asset", "lighting"], &[]),
    };
    own.iter().chain(shared).any(|extension| path.has_extension(extension))
}

/// Whether a file is of the sort that is made for such an asset, and does not only happen to hold one.
pub fn is_usual_for(path: &FilePath, kind: AssetKind) -> bool {
    match kind {
        AssetKind::Material => path.has_extension("mat"),
        AssetKind::Mesh | AssetKind::Texture => {
            may_hold(path, kind) && !path.has_extension("asset") && !path.has_extension("prefab")
        }
        AssetKind::Prefab | AssetKind::Shader => {
            may_hold(path, kind) && !may_hold(path, AssetKind::Texture)
        }
        AssetKind::Scene | AssetKind::Script | AssetKind::Settings => false,
    }
}

#[derive(Default)]
pub struct Guids {
    known: HashMap<Guid, FilePath>,
    read: HashMap<FilePath, Option<Guid>>,
    /// For each kind, the files that have not been looked at. The likeliest is last.
    waiting: HashMap<AssetKind, Vec<FilePath>>,
}

impl Guids {
    pub fn find(
        &mut self,
        tree: &Tree,
        places: &Places,
        guid: Guid,
        kind: AssetKind,
    ) -> Option<FilePath> {
        while !self.known.contains_key(&guid) {
            let next =
                self.waiting.entry(kind).or_insert_with(|| candidates(places, kind)).pop()?;
            self.of(tree, places, &next);
        }
        self.known.get(&guid).cloned()
    }

    pub fn of(&mut self, tree: &Tree, places: &Places, path: &FilePath) -> Option<Guid> {
        if let Some(guid) = self.read.get(path) {
            return *guid;
        }
        let meta = places.get(&meta_of(path)).and_then(|place| tree.read(&place.path).ok());
        let guid = meta.and_then(|bytes| written_in(&bytes));
        self.read.insert(path.clone(), guid);
        self.known.entry(guid?).or_insert_with(|| path.clone());
        guid
    }
}

fn written_in(meta: &[u8]) -> Option<Guid> {
    decoded(meta).lines().find_map(|line| Guid::parse(line.strip_prefix("guid:")?.trim()))
}

/// The files that are gone and have left their `.meta`, as large ones do that Git ignores.
pub fn gone(tree: &Tree, places: &Places) -> HashMap<Guid, FilePath> {
    let asset = |(meta, place): (&FilePath, &Place)| {
        let path = FilePath::new(meta.as_str().strip_suffix(".meta")?);
        let is_gone =
            !places.contains_key(&path) && SOUGHT.iter().any(|kind| may_hold(&path, *kind));
        Some((written_in(&tree.read(is_gone.then_some(&place.path)?).ok()?)?, path))
    };
    places.iter().filter_map(asset).collect()
}

pub fn meta_of(path: &FilePath) -> FilePath {
    FilePath::new(&format!("{path}.meta"))
}

fn candidates(places: &Places, kind: AssetKind) -> Vec<FilePath> {
    let mut found: Vec<_> = places.iter().filter(|(path, _)| may_hold(path, kind)).collect();
    found.sort_by_key(|(_, place)| place.standing);
    found.into_iter().rev().map(|(path, _)| path.clone()).collect()
}
