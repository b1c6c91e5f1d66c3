//! Which material Unity gives each of a model's surfaces: a `.mat` file, or one made from the model.

use ahash::HashMap;
use glam::Vec3;

use super::contents::Surface;
use super::settings::{ImportSettings, MaterialMode, Naming, Reach};
use crate::base::files::FilePath;
use crate::scene::encode_srgb;
use crate::scene::import_record::AssetKind;
use crate::unity::project::{Project, may_hold};
use crate::unity::yaml::{Class, FileId, Guid, Node, UnityObject};

/// What Unity calls the material of faces that have none.
pub const NO_NAME: &str = "No Name";

const DEFAULT_MATERIAL: FileId = FileId(10303);
const STANDARD_SHADER: FileId = FileId(46);
/// The ids of the one object in a `.mat` file, and in an image.
const MATERIAL: FileId = FileId(2_100_000);
const TEXTURE: FileId = FileId(2_800_000);

pub fn default_material() -> Node {
    Node::reference_to(DEFAULT_MATERIAL, Some(Guid::BUILT_IN_EXTRA))
}

/// Finds materials and textures by their names, as Unity does for a model.
pub struct Finder {
    model: FilePath,
    /// The project's files that a surface may mean, by their stems in lower case. Nearest first.
    files: HashMap<String, Vec<FilePath>>,
}

impl Finder {
    pub fn new(
        project: &Project,
        model: &FilePath,
        settings: &ImportSettings,
        surfaces: &[Surface],
    ) -> Self {
        let mut files = HashMap::<_, Vec<_>>::default();
        for surface in surfaces {
            let texture = texture_path(surface).map(|path| path.stem().to_lowercase());
            let names =
                settings.search.iter().flat_map(|(naming, _)| names(model, surface, *naming));
            files.extend(names.chain(texture).map(|stem| (stem, Vec::new())));
        }
        if !files.is_empty() {
            for path in project.paths().filter(|path| !path.name().ends_with(".meta")) {
                files
                    .get_mut(&path.stem().to_lowercase())
                    .into_iter()
                    .for_each(|it| it.push(path.clone()));
            }
        }
        for paths in files.values_mut() {
            paths.sort_by_cached_key(|path| std::cmp::Reverse(path.folders_shared_with(model)));
        }
        Self { model: model.clone(), files }
    }

    /// What a renderer's slot holds. `id` is that of the material that is made from the surface.
    pub fn reference(
        &self,
        project: &Project,
        settings: &ImportSettings,
        surface: &Surface,
        id: FileId,
    ) -> Node {
        let found = || self.material_file(settings, surface).and_then(|path| project.guid_of(path));
        if settings.materials == MaterialMode::None {
            default_material()
        } else if let Some(remapped) = settings.remapped.get(&surface.name) {
            remapped.clone()
        } else if let Some(guid) = found() {
            Node::reference_to(MATERIAL, Some(guid))
        } else if surface.name == NO_NAME && settings.materials == MaterialMode::Description {
            default_material()
        } else {
            Node::reference_to(id, project.guid_of(&self.model))
        }
    }

    fn material_file(&self, settings: &ImportSettings, surface: &Surface) -> Option<&FilePath> {
        let (naming, reach) = settings.search?;
        let own = self.model.folders();
        let nearness = |path: &FilePath| {
            let folders = path.folders();
            let above =
                folders.split_last().filter(|(last, _)| last.eq_ignore_ascii_case("Materials"));
            match above.map(|(_, above)| above) {
                Some(above) if above == own => Reach::Local,
                Some(above) if own.starts_with(above) => Reach::Upwards,
                _ => Reach::Everywhere,
            }
        };
        names(&self.model, surface, naming).into_iter().find_map(|name| {
            let files = self.files.get(&name)?.iter().filter(|path| path.has_extension("mat"));
            files.filter(|path| nearness(path) <= reach).min_by_key(|path| nearness(path))
        })
    }

    /// Artists often change an image's format after the model has named it.
    fn texture_file(&self, surface: &Surface) -> Option<&FilePath> {
        let wanted = texture_path(surface)?;
        let files = self.files.get(&wanted.stem().to_lowercase())?.iter();
        let images =
            files.filter(|path| may_hold(path, AssetKind::Texture) && !path.has_extension("asset"));
        images.min_by_key(|path| !path.name().eq_ignore_ascii_case(wanted.name()))
    }

    /// The material that Unity makes from a surface.
    pub fn embedded(
        &self,
        project: &Project,
        settings: &ImportSettings,
        surface: &Surface,
        id: FileId,
        is_linear: bool,
    ) -> UnityObject {
        let texture = self.texture_file(surface).and_then(|path| project.guid_of(path));
        let shown = |color: Vec3| match is_linear && settings.materials == MaterialMode::Description
        {
            true => color.map(encode_srgb),
            false => color,
        };
        let rgba = |color: Vec3, alpha| Node::vector("rgba", color.extend(alpha).to_array());
        let color =
            rgba(if texture.is_some() { Vec3::ONE } else { shown(surface.color) }, surface.opacity);
        let map = Node::map([
            ("m_Texture", Node::reference_to(texture.map_or(FileId(0), |_| TEXTURE), texture)),
            ("m_Scale", Node::vector("xy", [1.0; 2])),
            ("m_Offset", Node::vector("xy", [0.0; 2])),
        ]);
        let emission = rgba(shown(surface.emission), 1.0);
        let look = if surface.opacity < 1.0 { TRANSPARENT } else { OPAQUE };
        let glows = if surface.emission.max_element() > 0.0 { " _EMISSION" } else { "" };
        let properties = Node::map([
            ("m_TexEnvs", listed([("_MainTex", map.clone()), ("_BaseMap", map)])),
            ("m_Floats", listed(look.floats.map(|(name, value)| (name, Node::scalar(value))))),
            (
                "m_Colors",
                listed([
                    ("_Color", color.clone()),
                    ("_BaseColor", color),
                    ("_EmissionColor", emission),
                ]),
            ),
        ]);
        let fields = Node::map([
            ("m_Name", Node::scalar(&surface.name)),
            ("m_Shader", Node::reference_to(STANDARD_SHADER, Some(Guid::BUILT_IN_EXTRA))),
            ("m_ShaderKeywords", Node::scalar(format!("{}{glows}", look.keywords).trim())),
            ("m_CustomRenderQueue", Node::scalar(look.queue)),
            ("m_SavedProperties", properties),
        ]);
        UnityObject::new(id, Class::Material, fields, &self.model)
    }
}

/// What the importer sets for Standard and for URP's Lit alike.
struct Look {
    floats: [(&'static str, u8); 5],
    keywords: &'static str,
    queue: i32,
}

const OPAQUE: Look = Look {
    floats: [("_Mode", 0), ("_Surface", 0), ("_SrcBlend", 1), ("_DstBlend", 0), ("_ZWrite", 1)],
    keywords: "",
    queue: -1,
};

const TRANSPARENT: Look = Look {
    floats: [("_Mode", 3), ("_Surface", 1), ("_SrcBlend", 1), ("_DstBlend", 10), ("_ZWrite", 0)],
    keywords: "_ALPHAPREMULTIPLY_ON _SURFACE_TYPE_TRANSPARENT",
    queue: 3000,
};

fn listed<const N: usize>(properties: [(&str, Node); N]) -> Node {
    Node::List(properties.map(|property| Node::map([property])).into())
}

fn texture_path(surface: &Surface) -> Option<FilePath> {
    Some(FilePath::new(surface.texture.as_ref()?.rsplit(['/', '\\']).next()?))
}

/// The stems that a surface's `.mat` file may have, in lower case. Unity names it after a texture
/// only if it found that texture.
fn names(model: &FilePath, surface: &Surface, naming: Naming) -> Vec<String> {
    let own = surface.name.replace([':', '*', '?', '"', '<', '>', '|', '\\'], "_");
    let texture = texture_path(surface).map(|path| path.stem().to_owned());
    let with_model = format!("{}-{own}", model.stem());
    let names = match naming {
        Naming::Texture => [texture, Some(own)],
        Naming::Material => [None, Some(own)],
        Naming::ModelAndMaterial => [None, Some(with_model)],
        Naming::TextureOrModelAndMaterial => [texture, Some(with_model)],
    };
    names.into_iter().flatten().map(|name| name.to_lowercase()).collect()
}
