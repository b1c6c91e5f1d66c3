//! A loaded scene. Units, axes and angles are Unity's, and colours are as written (not linearised).

mod camera;
mod camera_list;
mod color;
mod layers;
mod ray;
mod render_objects;
mod render_texture;
mod renderer;
mod sky;
mod sorting;
mod ui;
mod urp;

use std::collections::BTreeMap;
use std::sync::Arc;

pub use camera::{Camera, CameraLines, Clear, Lens, RenderingPath};
pub use color::{decode_srgb, encode_srgb, shader_color};
use glam::{EulerRot, Mat4, Quat, Vec3, Vec4};
pub use layers::{DEFAULT_LAYER, LayerMask};
pub use ray::Hit;
pub use render_objects::{
    CameraOverride, DepthOverride, MOST_LIGHT_MODES, OverrideMaterial, QueueRange, RenderEvent,
    RenderObjects, Replacement,
};
pub use render_texture::{RenderTexture, RenderTextureRef, TextureDepth};
pub use renderer::{
    Cloud, DrawMode, MaskEnd, MaskInteraction, Particle, ParticleSort, RendererKind, SortPoint,
    Sprite, SpriteMask,
};
pub use sky::{AmbientSource, GRADIENT_SKY, Skybox};
pub use sorting::{
    DEFAULT_SORTING_LAYER, GroupKind, MOST_SORTING_LAYERS, SortMode, Sorting, SortingGroup,
    TransparencySort,
};
use strum::{EnumString, VariantNames};
pub use ui::*;
pub use urp::{DepthTextureSource, UrpRenderer, UrpRendering, UrpSettings};

use super::rewrite::Part;
use super::{Bounds, Mesh, MissingUvs, Texture, translations};
use crate::base::diagnostic::{Span, Spanned};
use crate::base::files::FilePath;
use crate::base::text::Text;
use crate::shader::cg::Sampler;
use crate::shader::shaderlab::Pipeline;

#[derive(Clone, Debug, Default)]
pub struct Scene {
    pub pipeline: Pipeline,
    /// In the order of the file. There is at least one.
    pub cameras: Vec<Camera>,
    /// The one that the user orbits: the first in the file that draws to the screen and is no overlay.
    pub main_camera: usize,
    /// Set by [`Self::look_through`].
    pub looked_through: Option<usize>,
    pub render_textures: Vec<RenderTexture>,
    pub settings: Settings,
    /// It counts only on URP.
    pub urp: UrpSettings,
    /// `None` is Unity's default sky.
    pub skybox: Option<Skybox>,
    pub globals: Values,
    pub lights: Vec<Light>,
    /// The directional light that is named as the Sun Source.
    pub sun: Option<usize>,
    /// The `[[object]]` entries in the order of the file, then the canvases, and then their elements.
    pub game_objects: Vec<GameObject>,
    /// What those entries draw, in the same order.
    pub objects: Vec<Object>,
    pub sorting_groups: Vec<SortingGroup>,
    pub canvases: Vec<Canvas>,
    /// The `[[ui]]` entries, in the order of the file.
    pub ui: Vec<UiElement>,
    pub pixel_screen: PixelScreen,
    pub effects: Vec<Effect>,
    /// They count only on URP.
    pub render_objects: Vec<RenderObjects>,
    /// Present if the scene was made from Unity's files.
    pub imported: Option<Arc<super::import_record::ImportRecord>>,
    pub(super) translations: translations::Translations,
}

impl Scene {
    /// The main camera.
    pub fn camera(&self) -> &Camera {
        &self.cameras[self.main_camera]
    }

    pub fn camera_mut(&mut self) -> &mut Camera {
        &mut self.cameras[self.main_camera]
    }

    /// The shader of each object, of each effect, of each Render Objects override and of the skybox.
    pub fn shaders(&self) -> impl Iterator<Item = &Spanned<ShaderName>> {
        self.shaders_with(self.objects.iter())
    }

    /// The same, less sprites' and masks' default shaders, which follow the pipeline.
    pub(super) fn chosen_shaders(&self) -> impl Iterator<Item = &Spanned<ShaderName>> {
        self.shaders_with(self.objects.iter().filter(|it| !it.renderer.has_default_shader()))
    }

    fn shaders_with<'a>(
        &'a self,
        objects: impl Iterator<Item = &'a Object>,
    ) -> impl Iterator<Item = &'a Spanned<ShaderName>> {
        let of_objects = objects.map(|object| &object.shader);
        let of_effects = self.effects.iter().map(|effect| &effect.shader);
        let of_features = self.render_objects.iter().filter_map(RenderObjects::shader);
        of_objects
            .chain(of_effects)
            .chain(of_features)
            .chain(self.skybox.iter().map(|skybox| &skybox.shader))
    }

    /// Each mask of layers that is written: a camera's, a light's, URP's renderer's or a feature's.
    pub fn masks(&self) -> impl Iterator<Item = &LayerMask> {
        let of_cameras = self.cameras.iter().map(|camera| &camera.culling_mask);
        let of_features = self.render_objects.iter().map(|feature| &feature.layer_mask);
        let of_lights = self.lights.iter().map(|light| &light.culling_mask);
        let all = of_cameras.chain(of_lights).chain(self.urp.masks()).chain(of_features);
        all.filter(|mask| mask.span().is_some())
    }

    /// What the reader sees in place of an object's or a light's name.
    pub fn label(&self, name: &str) -> Text {
        translations::label(&self.translations, name)
    }

    pub fn object_label(&self, object: usize) -> Text {
        self.label(&self.objects[object].name)
    }

    pub fn light_label(&self, light: usize) -> Text {
        self.label(&self.lights[light].name)
    }

    /// Whether an object's layer is outside a light's culling mask.
    pub fn is_masked_from(&self, light: usize, object: usize) -> bool {
        !self.lights[light].culling_mask.contains(&self.objects[object].layer)
    }

    /// Whether two objects are the same, or are sub-meshes of one game object.
    pub fn are_one_game_object(&self, a: usize, b: usize) -> bool {
        self.objects[a].game_object == self.objects[b].game_object
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    pub color_space: ColorSpace,
    pub hdr: bool,
    pub depth: DepthFormat,
    /// 4 to 12: the camera's depth is rounded as if its buffer had only so many bits.
    pub depth_bits: Option<u32>,
    pub reversed_z: bool,
    /// Four samples a pixel, on the paths that allow it.
    pub msaa: bool,
    pub pixel_lights: u32,
    pub ambient_source: AmbientSource,
    /// The flat ambient colour, which also stands in for a sky that gives no light.
    pub ambient: Vec4,
    /// With either of these two, the ambient colour is the top of a gradient.
    pub ambient_equator: Option<Vec4>,
    pub ambient_ground: Option<Vec4>,
    pub ambient_intensity: f32,
    pub reflection_intensity: f32,
    /// Whether the sky gives its light and its reflection even if no camera shows it.
    pub unseen_sky_lights: bool,
    /// Whether a Built-in light's intensity multiplies its colour after that is decoded, as on URP.
    pub linear_intensity: bool,
    pub time: f32,
    pub shadow_distance: f32,
    /// 1, 2 or 4.
    pub cascades: u32,
    pub screen_space_shadows: bool,
    pub missing_uvs: MissingUvs,
    pub fog: Option<Fog>,
    /// The first is drawn first.
    pub sorting_layers: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum ColorSpace {
    Gamma,
    Linear,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumString, VariantNames)]
pub enum DepthFormat {
    /// Has no stencil.
    #[strum(serialize = "16")]
    Fixed16,
    #[strum(serialize = "24")]
    Fixed24,
    #[strum(serialize = "32f")]
    Float32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fog {
    pub color: Vec4,
    pub falloff: FogFalloff,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, VariantNames, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum FogMode {
    Linear,
    Exp,
    Exp2,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FogFalloff {
    Linear { start: f32, end: f32 },
    Exp { density: f32 },
    Exp2 { density: f32 },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Light {
    pub name: String,
    pub kind: LightKind,
    pub position: Vec3,
    pub rotation: Quat,
    pub color: Vec4,
    pub intensity: f32,
    pub range: f32,
    /// The whole opening of the cone, in degrees.
    pub spot_angle: f32,
    /// On URP, the opening within which the cone is at its brightest.
    pub inner_spot_angle: Option<f32>,
    pub culling_mask: LayerMask,
    pub shadows: Shadows,
    pub shadow_strength: f32,
    pub shadow_bias: f32,
    pub shadow_normal_bias: f32,
    pub shadow_resolution: u32,
    pub render_mode: RenderMode,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, VariantNames, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub enum LightKind {
    Directional,
    Point,
    Spot,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Shadows {
    None,
    Hard,
    Soft,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum RenderMode {
    Auto,
    Important,
    NotImportant,
}

/// A place, a rotation and a size in a parent's space, or in the world's if there is no parent.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Transform {
    pub position: Vec3,
    pub rotation: Quat,
    pub scale: Vec3,
}

impl Transform {
    pub fn matrix(&self) -> Mat4 {
        Mat4::from_scale_rotation_translation(self.scale, self.rotation, self.position)
    }
}

/// An `[[object]]` entry. It draws one [`Object`] for each of its materials, or none if it has no
/// mesh.
#[derive(Clone, Debug)]
pub struct GameObject {
    pub name: String,
    /// An index into [`Scene::game_objects`].
    pub parent: Option<usize>,
    pub to_world: Mat4,
}

impl GameObject {
    /// Where its origin is in the world.
    pub fn position(&self) -> Vec3 {
        self.to_world.w_axis.truncate()
    }
}

/// One mesh or sub-mesh with one material, placed in the world.
#[derive(Clone, Debug)]
pub struct Object {
    /// The name of its game object, which the other sub-meshes of that have too.
    pub name: String,
    /// An index into [`Scene::game_objects`].
    pub game_object: usize,
    /// The table in which it is written.
    pub entry: Part,
    pub layer: String,
    pub mesh: Arc<Mesh>,
    pub to_world: Mat4,
    /// The `[[material]]` entry that the next five fields come from, if they come from one.
    pub named_material: Option<usize>,
    pub shader: Spanned<ShaderName>,
    /// A render queue that overrides the shader's.
    pub queue: Option<Spanned<i32>>,
    pub keywords: Arc<[String]>,
    pub properties: Arc<Values>,
    pub options: Arc<MaterialOptions>,
    pub renderer: RendererKind,
    pub sorting: Sorting,
    /// The innermost group that it is in, as an index into [`Scene::sorting_groups`].
    pub group: Option<usize>,
    pub cast_shadows: CastShadows,
    pub receive_shadows: bool,
}

/// A shader that is run over the finished picture.
#[derive(Clone, Debug)]
pub struct Effect {
    pub name: String,
    pub shader: Spanned<ShaderName>,
    /// The camera whose picture it works on.
    pub camera: usize,
    /// `None` is every pass in turn.
    pub pass: Option<Spanned<u32>>,
    pub keywords: Vec<String>,
    pub properties: Values,
}

/// What a material is made from.
#[derive(Clone, Copy)]
pub struct MaterialInputs<'a> {
    pub shader: &'a Spanned<ShaderName>,
    pub queue: Option<&'a Spanned<i32>>,
    pub keywords: &'a [String],
    pub properties: &'a Values,
    pub options: &'a MaterialOptions,
}

/// What only a `[[material]]` entry can say.
#[derive(Clone, Debug)]
pub struct MaterialOptions {
    /// Whether it gets what Unity's inspector would work out from its properties.
    pub has_inspector: bool,
    /// LightMode tags, in any case.
    pub disabled_passes: Option<Spanned<Vec<String>>>,
    /// It replaces the shader's `RenderType` tag.
    pub render_type: Option<String>,
}

impl MaterialOptions {
    pub const NONE: &Self = &Self { has_inspector: true, disabled_passes: None, render_type: None };
}

impl Effect {
    pub fn material_inputs(&self) -> MaterialInputs<'_> {
        let Self { shader, keywords, properties, .. } = self;
        MaterialInputs { shader, queue: None, keywords, properties, options: MaterialOptions::NONE }
    }
}

impl Object {
    pub fn material_inputs(&self) -> MaterialInputs<'_> {
        let Self { shader, queue, keywords, properties, options, .. } = self;
        MaterialInputs { shader, queue: queue.as_ref(), keywords, properties, options }
    }

    /// Where the object's origin is in the world.
    #[cfg(test)]
    pub fn position(&self) -> Vec3 {
        self.to_world.w_axis.truncate()
    }

    /// The box around the whole mesh, also when the object is one sub-mesh of it.
    pub fn world_bounds(&self) -> Bounds {
        Bounds::around(
            self.mesh.bounds.corners().map(|corner| self.to_world.transform_point3(corner)),
        )
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum ShaderName {
    /// A name that ends in `.shader`, resolved against the scene file.
    File(FilePath),
    /// Any other name, such as `Legacy Shaders/Diffuse`.
    BuiltIn(String),
}

impl ShaderName {
    /// What `name` means in the file `scene`.
    pub fn new(scene: &FilePath, name: &str) -> Self {
        let path = scene.sibling(name);
        if path.has_extension("shader") { Self::File(path) } else { Self::BuiltIn(name.into()) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum CastShadows {
    Off,
    On,
    TwoSided,
    ShadowsOnly,
}

/// Material properties or globals, by name.
pub type Values = BTreeMap<String, NamedValue>;

#[derive(Clone, Debug)]
pub struct NamedValue {
    pub value: Value,
    /// Where the name is written.
    pub span: Span,
}

#[derive(Clone, Debug)]
pub enum Value {
    /// `true` and `false` are 1 and 0.
    Number(f32),
    /// Two to four numbers, or `"#RRGGBB[AA]"`.
    Vector(ShortList),
    /// Any other list of numbers, or a list of lists: a matrix by rows, or an array.
    Numbers(LongList),
    Texture(Image),
    RenderTexture(RenderTextureRef),
}

impl Value {
    /// `None` unless it is a texture.
    pub fn texture_size(&self) -> Option<glam::UVec2> {
        match self {
            Self::Texture(image) => Some(image.texture.size()),
            Self::RenderTexture(texture) => Some(texture.size),
            Self::Number(_) | Self::Vector(_) | Self::Numbers(_) => None,
        }
    }
}

/// A texture with its import settings.
#[derive(Clone, Debug)]
pub struct Image {
    pub texture: Arc<Texture>,
    pub sampler: Sampler,
    /// Whether it holds colours. `None` leaves that to the property that it is given to.
    pub srgb: Option<bool>,
}

/// A vector, unless the uniform that reads it is an array or a matrix.
#[derive(Clone, Copy, Debug)]
pub struct ShortList {
    /// Two numbers end in (0, 0), and three in 1.
    pub vector: Vec4,
    /// How many numbers were written.
    pub length: usize,
}

impl From<Vec4> for ShortList {
    fn from(vector: Vec4) -> Self {
        Self { vector, length: 4 }
    }
}

impl PartialEq<Vec4> for ShortList {
    fn eq(&self, vector: &Vec4) -> bool {
        self.vector == *vector
    }
}

#[derive(Clone, Debug)]
pub struct LongList {
    pub numbers: Vec<f32>,
    /// Whether it was written as lists of four, each of which is one row or one element.
    pub is_nested: bool,
}

impl std::ops::Deref for LongList {
    type Target = [f32];

    fn deref(&self) -> &[f32] {
        &self.numbers
    }
}

/// Unity's Euler angles: degrees, applied about Z, then X, then Y.
pub fn euler(degrees: Vec3) -> Quat {
    let [x, y, z] = degrees.to_array().map(f32::to_radians);
    Quat::from_rotation_y(y) * Quat::from_rotation_x(x) * Quat::from_rotation_z(z)
}

/// The angles that [`euler`] makes this rotation from.
pub fn euler_angles(rotation: Quat) -> Vec3 {
    let (y, x, z) = rotation.to_euler(EulerRot::YXZ);
    Vec3::new(x, y, z).map(f32::to_degrees)
}

/// The rotation that turns +Z to `direction` and keeps +X level, also straight up or down.
pub fn looking_along(direction: Vec3) -> Quat {
    let level = direction.x.hypot(direction.z);
    let yaw = if level == 0.0 { 0.0 } else { direction.x.atan2(direction.z) };
    Quat::from_rotation_y(yaw) * Quat::from_rotation_x((-direction.y).atan2(level))
}
