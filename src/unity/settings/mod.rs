//! The project's settings that other parts of an import depend on.

mod graphics;
mod layers;
mod pipeline;
mod quality;
pub mod scripts;

use std::rc::Rc;

use glam::{UVec2, uvec2};
pub use graphics::{Graphics, rendering_path};
pub use pipeline::PipelineAsset;
pub use quality::Quality;

use self::layers::{Layers, SortingLayers};
use super::hierarchy::Hierarchy;
use super::output::Output;
use super::project::Project;
use super::text::files::Unread;
use super::text::settings::SettingsNote;
use super::yaml::{Class, Guid, Node, UnityObject};
use crate::base::files::FilePath;
use crate::shader::shaderlab::Pipeline;

/// The Game view's size, unless the player has a resolution of its own.
const FULL_HD: UVec2 = uvec2(1920, 1080);
/// `Default-Skybox`, among Unity's own assets.
const DEFAULT_SKYBOX: i64 = 10304;
/// The default sky's mean green is stored as at most 0.23 in a linear project, and as 0.38 to 0.5
/// in a gamma one.
const BRIGHTEST_LINEAR_SKY: f32 = 0.3;

pub struct ProjectSettings {
    /// `None` if nothing tells. The scene's shaders then choose.
    pub pipeline: Option<Pipeline>,
    pub asset: PipelineAsset,
    pub is_linear: bool,
    pub color_space_from: Evidence,
    /// The Game view's size in pixels.
    pub screen: UVec2,
    pub quality: Quality,
    pub graphics: Graphics,
    /// Whether the project has any settings at all. A package or a lone file has none.
    pub are_present: bool,
    pub layers: Layers,
    pub sorting_layers: SortingLayers,
}

/// What the colour space is known from.
pub enum Evidence {
    File(FilePath),
    /// The brightness of the sky, which a scene stores.
    Sky,
    /// Nothing: it is that of a new project on the pipeline.
    Pipeline,
}

impl ProjectSettings {
    pub fn read(project: &Project, hierarchy: &Hierarchy, output: &mut Output) -> Self {
        let are_present = project.paths().any(|path| path.as_str().starts_with("ProjectSettings/"));
        let [player, quality, graphics, tags] =
            ["ProjectSettings", "QualitySettings", "GraphicsSettings", "TagManager"]
                .map(|name| settings_file(project, name, output));
        let quality = Quality::read(quality.as_deref());
        let graphics = Graphics::read(graphics.as_deref());
        let asset = PipelineAsset::read(project, hierarchy, &quality, &graphics, output);
        let pipeline = asset.pipeline();
        let (is_linear, color_space_from) = match (&player, is_sky_linear(hierarchy)) {
            (Some(player), _) => (
                player["m_ActiveColorSpace"].integer() == Some(1),
                Evidence::File(player.file.clone()),
            ),
            (None, Some(is_linear)) => (is_linear, Evidence::Sky),
            (None, None) => (pipeline == Some(Pipeline::Urp), Evidence::Pipeline),
        };
        Self {
            pipeline,
            asset,
            is_linear,
            color_space_from,
            screen: player.as_deref().and_then(resolution).unwrap_or(FULL_HD),
            quality,
            graphics,
            are_present,
            layers: Layers::read(tags.as_deref(), hierarchy),
            sorting_layers: SortingLayers::read(tags.as_deref(), hierarchy),
        }
    }

    pub fn layer_name(&self, layer: u8) -> String {
        self.layers.name(layer).into()
    }

    /// The sorting layer of a renderer, a Sorting Group or a canvas.
    pub fn sorting_layer_of(&self, component: &UnityObject) -> String {
        self.sorting_layers.name(&component["m_SortingLayerID"]).into()
    }
}

/// The one object of a file in `ProjectSettings`. Unity makes an absent file anew, with defaults.
fn settings_file(project: &Project, name: &str, output: &mut Output) -> Option<Rc<UnityObject>> {
    let path = FilePath::new(&format!("ProjectSettings/{name}.asset"));
    match project.file(&path) {
        Ok(file) => file.objects.first().cloned(),
        Err(Unread::NotFound { .. }) => None,
        Err(cause) => {
            output.stand_in(path.as_str(), SettingsNote::UnreadFile { cause });
            None
        }
    }
}

fn resolution(player: &UnityObject) -> Option<UVec2> {
    let side = |field| player[field].integer().filter(|side| (16..=16384).contains(side));
    let size = uvec2(side("defaultScreenWidth")? as u32, side("defaultScreenHeight")? as u32);
    (player["defaultIsNativeResolution"].flag() != Some(true)).then_some(size)
}

pub fn is_default_skybox(material: &Node) -> bool {
    let reference = material.reference();
    reference.is_some_and(|it| it.guid == Some(Guid::BUILT_IN_EXTRA) && it.id.0 == DEFAULT_SKYBOX)
}

/// A scene stores its sky's mean colour in the project's colour space.
fn is_sky_linear(hierarchy: &Hierarchy) -> Option<bool> {
    let scene = hierarchy.file.first(&Class::RenderSettings)?;
    let green = scene["m_IndirectSpecularColor"].color()?.y;
    (green > 0.0 && is_default_skybox(&scene["m_SkyboxMaterial"]))
        .then_some(green < BRIGHTEST_LINEAR_SKY)
}

/// The fields of an object that may be absent. Every one of them is then absent too.
pub fn fields(object: Option<&UnityObject>) -> &Node {
    object.map_or(&Node::Absent, |object| &object.fields)
}
