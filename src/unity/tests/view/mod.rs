//! Settings, cameras, lights and URP's assets.

mod cameras;
mod environment;
mod lights;
mod mutation;
mod settings;
mod urp;

use std::rc::Rc;

use glam::uvec2;

use super::materials::asset;
use super::support::{HEADER, TestProject, game_object, guid, object};
use crate::base::files::FilePath;
use crate::frame::engine::Engine;
use crate::gpu::tests::scenes::{pass, shader};
use crate::scene::Scene;
use crate::unity::settings::scripts;
use crate::unity::yaml::Guid;
use crate::unity::{Conversion, SCENE_FILE};

const SCENE: &str = "Assets/Main.unity";
const ASSET: &str = "Assets/Pipeline.asset";
const RENDERER: &str = "Assets/Renderer.asset";
const QUALITY: &str = "ProjectSettings/QualitySettings.asset";
const DEFAULT_SKY: &str =
    "m_SkyboxMaterial: {fileID: 10304, guid: 0000000000000000f000000000000000, type: 0}";

fn with_settings(project: TestProject, name: &str, fields: &str) -> TestProject {
    let text = format!("{HEADER}{}", object(name, 1, fields));
    project.file(&format!("ProjectSettings/{name}.asset"), text)
}

/// A gamma project on the Built-in pipeline.
fn built_in() -> TestProject {
    let project = with_settings(TestProject::default(), "ProjectSettings", "m_ActiveColorSpace: 0");
    with_settings(project, "GraphicsSettings", "m_CustomRenderPipeline: {fileID: 0}")
}

fn script(guid: Guid, fields: &str) -> String {
    format!("m_Script: {{fileID: 11500000, guid: {guid}, type: 3}}\n{fields}")
}

fn asset_reference(number: u32) -> String {
    asset(11400000, number)
}

/// A linear project with URP's asset, its one renderer and that renderer's features.
fn urp(asset: &str, renderer: &str, features: &[(Guid, &str)]) -> TestProject {
    let list = format!("{asset}\nm_RendererDataList: [{}]", asset_reference(2));
    let asset = object("MonoBehaviour", 11400000, &script(scripts::URP_ASSET, &list));
    let ids: Vec<_> = (1..=features.len()).map(|id| format!("{{fileID: {id}}}")).collect();
    let fields = format!("{renderer}\nm_RendererFeatures: [{}]", ids.join(", "));
    let mut renderer = object("MonoBehaviour", 11400000, &fields);
    for (id, (guid, fields)) in (1..).zip(features) {
        renderer += &object("MonoBehaviour", id, &script(*guid, fields));
    }
    let project = TestProject::default().asset(ASSET, 1, format!("{HEADER}{asset}"), "").asset(
        RENDERER,
        2,
        format!("{HEADER}{renderer}"),
        "",
    );
    let project = with_settings(project, "ProjectSettings", "m_ActiveColorSpace: 1");
    let named = format!("m_CustomRenderPipeline: {}", asset_reference(1));
    with_settings(project, "GraphicsSettings", &named)
}

/// Adds a material, with the number 4, whose shader is one pass with this fragment function.
fn with_material(project: TestProject, state: &str, body: &str) -> TestProject {
    let text = shader("_Amount (\"Amount\", Float) = 0", &pass(state, "float _Amount;", body));
    let fields = format!(
        "m_Shader: {}\nm_SavedProperties: {{m_Floats: [{{_Amount: 2}}]}}",
        asset(4800000, 5)
    );
    let material = format!("{HEADER}{}", object("Material", 2100000, &fields));
    project.asset("Assets/Own.mat", 4, material, "").asset("Assets/Own.shader", 5, text, "")
}

fn own_material() -> String {
    asset(2100000, 4)
}

fn camera(id: i64, name: &str, fields: &str) -> String {
    game_object(id, &format!("m_Name: {name}"), "", &[("Camera", fields)])
}

/// Its `Camera` gets `id + 2`.
fn urp_camera(id: i64, name: &str, fields: &str, data: &str) -> String {
    let data = script(scripts::URP_CAMERA, data);
    game_object(id, &format!("m_Name: {name}"), "", &[("Camera", fields), ("MonoBehaviour", &data)])
}

fn light(id: i64, name: &str, fields: &str) -> String {
    game_object(id, &format!("m_Name: {name}"), "", &[("Light", fields)])
}

fn eye() -> String {
    camera(1000, "Eye", "")
}

/// The scene of an import, which must draw with no warning.
#[track_caller]
fn scene(conversion: &Conversion) -> Rc<Scene> {
    let built =
        Engine::default().build(&conversion.files, &FilePath::new(SCENE_FILE), uvec2(64, 36));
    assert!(built.diagnostics.is_empty(), "{:?}", built.diagnostics);
    built.into_result().unwrap().scene.clone()
}

fn layers(mask: &crate::scene::LayerMask) -> Option<Vec<&str>> {
    Some(mask.0.as_ref()?.value.iter().map(String::as_str).collect())
}
