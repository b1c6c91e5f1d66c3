//! The features of URP's renderer: Render Objects, Full Screen Pass, and what others ask of a frame.

use glam::Vec3;
use toml_edit::InlineTable;

use super::setup::Setup;
use super::source::{bounded, within};
use crate::scene::RenderEvent::{self, *};
use crate::scene::schema::{AnyKey, List, effect, material, render_objects as keys, stencil};
use crate::scene::{MOST_LIGHT_MODES, QueueRange};
use crate::shader::shaderlab::{Compare, StencilOp};
use crate::unity::assets::Assets;
use crate::unity::context::{Context, Use};
use crate::unity::output::{Entry, valid_name};
use crate::unity::settings::scripts;
use crate::unity::text::view::{TooMany, UrpNote};
use crate::unity::yaml::{Node, UnityObject};

/// The numbers of Unity's `RenderPassEvent`.
const EVENTS: [(i64, RenderEvent); 15] = [
    (150, BeforeRenderingPrePasses),
    (200, AfterRenderingPrePasses),
    (210, BeforeRenderingGbuffer),
    (220, AfterRenderingGbuffer),
    (230, BeforeRenderingDeferredLights),
    (240, AfterRenderingDeferredLights),
    (250, BeforeRenderingOpaques),
    (300, AfterRenderingOpaques),
    (350, BeforeRenderingSkybox),
    (400, AfterRenderingSkybox),
    (450, BeforeRenderingTransparents),
    (500, AfterRenderingTransparents),
    (550, BeforeRenderingPostProcessing),
    (600, AfterRenderingPostProcessing),
    (1000, AfterRendering),
];

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    RenderObjects,
    FullScreenPass,
    AmbientOcclusion,
    ScreenSpaceShadows,
    Decals,
    Other,
}

impl Kind {
    fn of(feature: &UnityObject) -> Self {
        match scripts::guid_of(feature) {
            Some(scripts::RENDER_OBJECTS) => Self::RenderObjects,
            Some(scripts::FULL_SCREEN_PASS | scripts::OLD_FULL_SCREEN_PASS) => Self::FullScreenPass,
            Some(scripts::AMBIENT_OCCLUSION) => Self::AmbientOcclusion,
            Some(scripts::SCREEN_SPACE_SHADOWS) => Self::ScreenSpaceShadows,
            Some(scripts::DECALS) => Self::Decals,
            _ => Self::Other,
        }
    }
}

fn is_active(feature: &UnityObject) -> bool {
    feature["m_Active"].flag() != Some(false)
}

/// The camera's textures that features have URP make, whether or not the features are drawn here.
#[derive(Default)]
pub struct Needs {
    pub normals: bool,
    /// Depth before the opaque objects, which takes a pre-pass.
    pub early_depth: bool,
    pub depth: bool,
    pub color: bool,
}

impl Needs {
    pub fn of(setup: &Setup) -> Self {
        let mut needs = Self::default();
        for feature in setup.features.iter().filter(|it| is_active(it)) {
            let own = &feature["m_Settings"];
            match Kind::of(feature) {
                // Its Source is Depth or Depth Normals.
                Kind::AmbientOcclusion if own["Source"].integer() != Some(0) => {
                    needs.normals = true
                }
                Kind::AmbientOcclusion if own["AfterOpaque"].flag() == Some(true) => {
                    needs.depth = true
                }
                Kind::AmbientOcclusion | Kind::ScreenSpaceShadows => needs.early_depth = true,
                // Its Technique is Automatic, which on the desktop is DBuffer; DBuffer; or Screen Space.
                Kind::Decals if own["technique"].integer() == Some(2) => needs.depth = true,
                Kind::Decals => needs.normals = true,
                Kind::FullScreenPass => {
                    let flags = feature["requirements"].integer().unwrap_or(0);
                    needs.depth |= flags & 1 != 0;
                    needs.normals |= flags & 2 != 0;
                    needs.color |= flags & 4 != 0 && !feature["fetchColorBuffer"].is_absent();
                }
                Kind::RenderObjects | Kind::Other => {}
            }
        }
        needs
    }
}

pub fn convert(cx: &mut Context, assets: &mut Assets, setup: &Setup) {
    // Two places are kept for the renderer's own stencil override.
    let most = List::RenderObjects.most() - 2;
    for (place, feature) in setup.features.iter().enumerate() {
        let given = feature["m_Name"].text().filter(|name| !name.is_empty());
        let name = &valid_name(given.unwrap_or("Feature"));
        match Kind::of(feature) {
            _ if place >= most => cx.output.left_out(name, TooMany::Features { most }),
            Kind::RenderObjects if !setup.has_2d_renderer() => {
                let entry = render_objects(cx, assets, feature, name);
                cx.output.add(List::RenderObjects, name, entry);
            }
            _ if !is_active(feature) => {}
            Kind::FullScreenPass => full_screen_pass(cx, assets, setup, feature, name),
            Kind::AmbientOcclusion => cx.output.left_out(name, UrpNote::AmbientOcclusion),
            _ => cx.output.left_out(name, UrpNote::Feature { renderer: feature.file.clone() }),
        }
    }
    stencil_override(cx, setup);
}

/// A number between two events draws after the features of the earlier one.
fn event(number: i64) -> RenderEvent {
    EVENTS.iter().rfind(|(start, _)| *start <= number).unwrap_or(&EVENTS[0]).1
}

fn render_objects(
    cx: &mut Context,
    assets: &mut Assets,
    feature: &UnityObject,
    name: &str,
) -> Entry {
    let own = &feature["settings"];
    let filter = &own["filterSettings"];
    let is_transparent = filter["RenderQueueType"].integer() == Some(1);
    let tags = filter["PassNames"].items().iter().filter_map(Node::text).map(String::from);
    let layers = match &filter["LayerMask"] {
        Node::Absent => Some(Vec::new()),
        mask => cx.settings.layers.mask(mask),
    };
    let mut entry = Entry::from_file(&feature.file);
    entry
        .set(keys::ENABLED, is_active(feature))
        .set(keys::EVENT, own["Event"].integer().map_or(AfterRenderingOpaques, event))
        .set(keys::QUEUE, if is_transparent { QueueRange::Transparent } else { QueueRange::Opaque })
        .set(keys::LAYER_MASK, layers)
        .set(keys::LIGHT_MODES, tags.take(MOST_LIGHT_MODES).collect());
    replacement(cx, assets, Use { reference: own, holder: feature, object: name }, &mut entry);
    if own["overrideDepthState"].flag() == Some(true) {
        entry.set(keys::ZTEST, Some(compare(&own["depthCompareFunction"], Compare::LEqual)));
        entry.set(keys::ZWRITE, Some(own["enableWrite"].flag() != Some(false)));
    }
    if let Some(table) = stencil_of(&own["stencilSettings"]) {
        entry.put(&keys::STENCIL, table);
    }
    let camera = &own["cameraSettings"];
    if camera["overrideCamera"].flag() == Some(true) {
        entry.set(
            keys::FOV,
            Some(within(keys::DEFAULT_FOV, 0.001, 179.0)(&camera["cameraFieldOfView"])),
        );
        entry.set(keys::CAMERA_OFFSET, camera["offset"].vec3().map_or(Vec3::ZERO, bounded));
        if is_active(feature) && camera["restoreCamera"].flag() == Some(false) {
            cx.output.left_out(name, UrpNote::Lacking { setting: "Restore: Off" });
        }
    }
    entry
}

/// `settings` refers to the feature's settings. Its Override Mode is None, Material or Shader.
fn replacement(cx: &mut Context, assets: &mut Assets, settings: Use, entry: &mut Entry) {
    let own = settings.reference;
    let used = |field| Use { reference: &own[field], ..settings };
    let pass = match own["overrideMode"].integer().unwrap_or(1) {
        1 if own["overrideMaterial"].reference().is_some() => {
            entry.set(keys::MATERIAL, Some(assets.material(cx, used("overrideMaterial"))));
            &own["overrideMaterialPassIndex"]
        }
        2 if let Some(shader) = assets.materials.shader(cx, used("overrideShader")) => {
            entry.set(keys::SHADER, Some(shader));
            &own["overrideShaderPassIndex"]
        }
        _ => return,
    };
    entry.set(keys::PASS, pass_index(pass));
}

fn pass_index(field: &Node) -> u32 {
    field.integer().unwrap_or(0).clamp(0, 255) as u32
}

/// Disabled, which is 0, lets every fragment through.
fn compare(field: &Node, default: Compare) -> Compare {
    field.integer().map_or(default, |it| {
        u8::try_from(it).ok().and_then(Compare::from_repr).unwrap_or(Compare::Always)
    })
}

/// A `StencilStateData`, if it is switched on.
fn stencil_of(state: &Node) -> Option<InlineTable> {
    let operation = |field: &str| {
        let number = state[field].integer().and_then(|it| u8::try_from(it).ok());
        number.and_then(StencilOp::from_repr).unwrap_or(StencilOp::Keep)
    };
    let reference = state["stencilReference"].integer().unwrap_or(0).clamp(0, 255) as u32;
    let test = compare(&state["stencilCompareFunction"], Compare::Always);
    let values = [
        (stencil::REF.name, stencil::REF.written(reference)),
        (stencil::COMP.name, stencil::COMP.written(test)),
        (stencil::PASS.name, stencil::PASS.written(operation("passOperation"))),
        (stencil::FAIL.name, stencil::FAIL.written(operation("failOperation"))),
        (stencil::ZFAIL.name, stencil::ZFAIL.written(operation("zFailOperation"))),
    ];
    let table = values.into_iter().filter_map(|(key, value)| Some((key, value?))).collect();
    (state["overrideStencilState"].flag() == Some(true)).then_some(table)
}

/// The renderer's own Overrides > Stencil. A feature takes the place of each of its two passes.
fn stencil_override(cx: &mut Context, setup: &Setup) {
    let Some(renderer) = &setup.renderer.0 else { return };
    let Some(table) = stencil_of(&renderer["m_DefaultStencilState"]) else { return };
    for (name, event, queue, mask) in [
        ("Renderer's Opaques", BeforeRenderingOpaques, QueueRange::Opaque, "m_OpaqueLayerMask"),
        (
            "Renderer's Transparents",
            BeforeRenderingTransparents,
            QueueRange::Transparent,
            "m_TransparentLayerMask",
        ),
    ] {
        let mut entry = Entry::from_file(&renderer.file);
        entry
            .set(keys::EVENT, event)
            .set(keys::QUEUE, queue)
            .set(keys::LAYER_MASK, cx.settings.layers.mask(&renderer[mask]))
            .put(&keys::STENCIL, table.clone());
        cx.output.add(List::RenderObjects, name, entry);
    }
    cx.output.stand_in(renderer.file.as_str(), UrpNote::StencilOverride);
}

/// URP runs the pass for each camera. A stand-in shader would paint over the whole picture.
fn full_screen_pass(
    cx: &mut Context,
    assets: &mut Assets,
    setup: &Setup,
    feature: &UnityObject,
    name: &str,
) {
    let used = Use { reference: &feature["passMaterial"], holder: feature, object: name };
    if used.reference.reference().is_none() {
        return;
    }
    let material = assets.material(cx, used);
    let is_drawable = assets.materials.runs_own_shader(&material);
    let Some(material) = cx.output.entry(List::Material, &material).filter(|_| is_drawable) else {
        return cx.output.left_out(name, UrpNote::FullScreenShader);
    };
    let mut entry = Entry::default();
    entry.origin = material.origin.clone();
    for key in [&material::SHADER as &dyn AnyKey, &material::KEYWORDS, &material::PROPERTIES] {
        if let Some(value) = material.get(key) {
            entry.put(key, value.clone());
        }
    }
    entry.set(effect::PASS, Some(pass_index(&feature["passIndex"])));
    entry.comes_from(&effect::PASS, &feature.file);
    if feature["injectionPoint"].integer().map(event) == Some(BeforeRenderingTransparents) {
        cx.output.stand_in(name, UrpNote::FullScreenOrder);
    }
    let most = List::Effect.most();
    for camera in setup.cameras.iter().filter(|it| it.is_enabled()).map(|it| &it.owner.name) {
        if cx.output.lists.get(&List::Effect).is_some_and(|effects| effects.len() >= most) {
            return cx.output.left_out(name, TooMany::Effects { most });
        } else if cx.output.entry(List::Camera, camera).is_some() {
            entry.set(effect::CAMERA, Some(camera.clone()));
            cx.output.add(List::Effect, name, entry.clone());
        }
    }
}
