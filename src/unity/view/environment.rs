//! The Environment tab of the Lighting window: the sky, ambient light, reflections and fog.

use std::rc::Rc;

use glam::{Vec3, Vec4, vec4};
use toml_edit::{InlineTable, Value};

use super::setup::{Camera, Setup};
use super::source::{Source, beyond, within};
use crate::base::files::FilePath;
use crate::base::toml_reader::FARTHEST;
use crate::scene::import_record::AssetKind;
use crate::scene::schema::{Ambient, List, fog, material, settings};
use crate::scene::{FogMode, encode_srgb};
use crate::unity::assets::Assets;
use crate::unity::context::{Context, Use};
use crate::unity::settings::{PipelineAsset, is_default_skybox};
use crate::unity::text::view::SceneNote;
use crate::unity::yaml::{Class, Node, UnityObject};

const SKYBOX: &str = "m_SkyboxMaterial";
/// A new scene's Sky, Equator and Ground colours.
const SKY: Vec4 = vec4(0.212, 0.227, 0.259, 1.0);
const EQUATOR: Vec4 = vec4(0.114, 0.125, 0.133, 1.0);
const GROUND: Vec4 = vec4(0.047, 0.043, 0.035, 1.0);

#[derive(Clone, Copy, PartialEq)]
enum Sky {
    None,
    /// It has one of Unity's skybox shaders, whose light can be worked out.
    Known,
    Custom,
}

pub fn convert(cx: &mut Context, assets: &mut Assets, setup: &Setup) {
    let sky = sky(cx, assets, setup);
    ambient(cx, setup, sky);
    reflections(cx, &setup.environment, sky);
    fog(cx, &setup.environment);
    if is_baked(cx) {
        cx.output.left_out(cx.hierarchy.file.path.as_str(), SceneNote::Baked);
    }
}

/// An unbaked scene of Unity 6 names one of Unity's own assets as its lighting data.
pub fn is_baked(cx: &Context) -> bool {
    cx.hierarchy.file.objects.iter().any(|it| {
        let data = it["m_LightingDataAsset"].reference();
        data.and_then(|data| data.guid).is_some_and(|guid| !guid.is_built_in())
    })
}

/// Whether a camera that clears to the skybox has one to show. Otherwise it shows its background.
pub fn has_sky(cx: &Context, setup: &Setup, camera: &Camera) -> bool {
    takes_default_sky(cx)
        || setup.environment[SKYBOX].reference().is_some()
        || own_sky(camera).is_some()
}

/// A prefab has no sky of its own, and HDRP's is in a Volume.
fn takes_default_sky(cx: &Context) -> bool {
    !cx.hierarchy.file.path.has_extension("unity")
        || matches!(cx.settings.asset, PipelineAsset::Hdrp)
}

/// A camera's Skybox component, if that is in force.
fn own_sky<'a>(camera: &Camera<'a>) -> Option<&'a Rc<UnityObject>> {
    let shows_sky =
        camera.is_enabled() && camera.component["m_ClearFlags"].integer().unwrap_or(1) == 1;
    let component = camera.owner.component(&Class::Skybox);
    component
        .filter(|it| shows_sky && it.is_enabled() && it["m_CustomSkybox"].reference().is_some())
}

/// A scene file has one sky. It is that of the first camera with a Skybox component, or the scene's.
fn sky(cx: &mut Context, assets: &mut Assets, setup: &Setup) -> Sky {
    let scene = cx.hierarchy.file.path.as_str();
    let own = setup.cameras.iter().find_map(|it| Some((own_sky(it)?, it.owner.name.as_str())));
    let (holder, field, object) = match (own, &setup.environment.0) {
        (Some((component, camera)), _) => {
            cx.output.stand_in(camera, SceneNote::CamerasSky);
            (component, "m_CustomSkybox", camera)
        }
        _ if takes_default_sky(cx) => return Sky::Known,
        (None, Some(settings)) => (settings, SKYBOX, scene),
        (None, None) => return Sky::None,
    };
    cx.output.settings.comes_from(&settings::SKYBOX, holder.file_of(field));
    let used = Use { reference: &holder[field], holder, object };
    if used.reference.reference().is_none() {
        return Sky::None;
    } else if is_default_skybox(used.reference) {
        return Sky::Known;
    } else if let Err(cause) = cx.follow(used, AssetKind::Material) {
        cx.output.stand_in(object, SceneNote::UnreadSky { cause });
        return Sky::Known;
    }
    let name = assets.material(cx, used);
    let shader = cx.output.entry(List::Material, &name).and_then(|it| it.get(&material::SHADER));
    let shader = shader.and_then(Value::as_str).unwrap_or_default();
    let is_built_in = !FilePath::new(shader).has_extension("shader");
    let is_unitys = shader.starts_with("Skybox/");
    if !is_built_in && !assets.materials.runs_own_shader(&name) {
        cx.output.stand_in(object, SceneNote::SkyShader);
        return Sky::Known;
    }
    cx.output.settings.set(settings::SKYBOX, Some(name));
    if is_unitys { Sky::Known } else { Sky::Custom }
}

/// With no skybox, the Skybox source gives the flat colour.
fn ambient(cx: &mut Context, setup: &Setup, sky: Sky) {
    const MODE: &str = "m_AmbientMode";
    let scene = &setup.environment;
    let entry = &mut cx.output.settings;
    let flat = Ambient::Color(scene["m_AmbientSkyColor"].color().unwrap_or(SKY));
    let mode = scene[MODE].integer().unwrap_or(0);
    let ambient = match (mode, sky) {
        (1..=3, _) | (_, Sky::None) => flat,
        (_, Sky::Known) => Ambient::Sky,
        (_, Sky::Custom) => stored_mean(scene, setup.is_linear).map_or(flat, Ambient::Color),
    };
    scene.carry(entry, settings::AMBIENT, MODE, |_| ambient);
    entry.set(settings::UNSEEN_SKY_LIGHTS, sky == Sky::Known);
    if mode == 1 {
        let or = |default: Vec4| move |field: &Node| field.color().or(Some(default));
        scene.carry(entry, settings::AMBIENT_EQUATOR, "m_AmbientEquatorColor", or(EQUATOR));
        scene.carry(entry, settings::AMBIENT_GROUND, "m_AmbientGroundColor", or(GROUND));
    } else if !matches!(mode, 2 | 3) && sky != Sky::None {
        let intensity = within(1.0, 0.0, 8.0);
        scene.carry(entry, settings::AMBIENT_INTENSITY, "m_AmbientIntensity", intensity);
        if sky == Sky::Custom {
            cx.output.stand_in(scene.name(), SceneNote::CustomSkyLight);
        }
    }
}

/// The sky's mean colour as Unity last worked it out, in sRGB.
fn stored_mean(scene: &Source, is_linear: bool) -> Option<Vec4> {
    let mean = scene["m_IndirectSpecularColor"].color()?.truncate().max(Vec3::ZERO);
    (mean != Vec3::ZERO).then(|| if is_linear { mean.map(encode_srgb) } else { mean }.extend(1.0))
}

/// Unity stores black as the mean reflection of a scene with no skybox.
fn reflections(cx: &mut Context, scene: &Source, sky: Sky) {
    let is_custom = scene["m_DefaultReflectionMode"].integer() == Some(1);
    let has_cubemap = scene["m_CustomReflection"].reference().is_some();
    let has_any = if is_custom { has_cubemap } else { sky != Sky::None };
    scene.carry(
        &mut cx.output.settings,
        settings::REFLECTION_INTENSITY,
        "m_ReflectionIntensity",
        |it| {
            if has_any { within(1.0, 0.0, 1.0)(it) } else { 0.0 }
        },
    );
    if is_custom && has_cubemap {
        cx.output.stand_in(scene.name(), SceneNote::CustomReflection);
    }
}

fn fog(cx: &mut Context, scene: &Source) {
    let Some(file) = scene.file_of("m_Fog") else { return };
    cx.output.settings.comes_from(&settings::FOG, file);
    if scene["m_Fog"].flag() != Some(true) {
        return;
    }
    let mode = match scene["m_FogMode"].integer() {
        Some(1) => FogMode::Linear,
        Some(2) => FogMode::Exp,
        _ => FogMode::Exp2,
    };
    let color = scene["m_FogColor"].color().unwrap_or(fog::COLOR.default());
    let mut values = vec![
        (fog::MODE.name, fog::MODE.written(mode)),
        (fog::COLOR.name, fog::COLOR.written(color)),
    ];
    let numbers = if mode == FogMode::Linear {
        let start = within(0.0, -FARTHEST, FARTHEST)(&scene["m_LinearFogStart"]);
        let end = within(300.0, -FARTHEST, FARTHEST)(&scene["m_LinearFogEnd"]);
        if end <= start {
            cx.output.stand_in(scene.name(), SceneNote::BackwardFog);
        }
        vec![(fog::START, start), (fog::END, beyond(start, end))]
    } else {
        vec![(fog::DENSITY, within(0.01, 0.0, FARTHEST)(&scene["m_FogDensity"]))]
    };
    values.extend(numbers.into_iter().map(|(key, number)| (key.name, key.written(number))));
    let table: InlineTable = values.into_iter().filter_map(|(key, it)| Some((key, it?))).collect();
    cx.output.settings.put(&settings::FOG, table);
}
