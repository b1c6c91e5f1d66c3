//! Whatever numbers the settings hold, the scene that is written loads.

use fastrand::Rng;

use super::urp::X_RAY;
use super::*;
use crate::base::fuzz;
use crate::scene::{self, Assets};

const ODD: [&str; 14] = [
    "0",
    "1",
    "2",
    "3",
    "4",
    "-1",
    "1e-30",
    "3e38",
    "-3e38",
    "NaN",
    "9223372036854775807",
    "-9223372036854775808",
    "4294967295",
    "[]",
];

/// Replaces a few values that are numbers.
fn mutate(text: &str, rng: &mut Rng) -> String {
    let mut parts: Vec<_> = text.split(": ").map(String::from).collect();
    for _ in 0..4 {
        let at = rng.usize(1..parts.len());
        let end = parts[at].find([',', '}', '\n']).unwrap_or(0);
        let names_an_object = parts[at - 1].ends_with("fileID") || parts[at - 1].ends_with("guid");
        if parts[at][..end].parse::<f64>().is_ok() && !names_an_object {
            parts[at].replace_range(..end, ODD[rng.usize(..ODD.len())]);
        }
    }
    parts.join(": ")
}

fn objects() -> String {
    let lens = "m_ClearFlags: 1\nnear clip plane: 1\nfar clip plane: 9\nfield of view: 60\northographic: 0\n\
        orthographic size: 5\nm_Depth: 0\nm_TargetDisplay: 0\nm_projectionMatrixMode: 2\nm_FocalLength: 50\n\
        m_SensorSize: {x: 36, y: 24}\nm_GateFitMode: 2\nm_CullingMask: {m_Bits: 1}\nm_RenderingPath: 1\n\
        m_NormalizedViewPortRect: {x: 0, y: 0, width: 0.5, height: 1}";
    let lamp = "m_Type: 0\nm_Intensity: 1\nm_Range: 9\nm_SpotAngle: 30\nm_InnerSpotAngle: 20\n\
        m_Color: {r: 1, g: 1, b: 1, a: 1}\nm_UseColorTemperature: 1\nm_ColorTemperature: 5000\n\
        m_Shadows: {m_Type: 2, m_Resolution: 1, m_CustomResolution: 64, m_Strength: 1, m_Bias: 1}";
    let environment = "m_Fog: 1\nm_FogMode: 1\nm_FogDensity: 1\nm_LinearFogStart: 0\nm_LinearFogEnd: 9\n\
        m_AmbientMode: 0\nm_AmbientIntensity: 1\nm_ReflectionIntensity: 1\nm_Sun: {fileID: 32}\n\
        m_AmbientSkyColor: {r: 1, g: 1, b: 1, a: 1}";
    urp_camera(10, "Eye", lens, "m_CameraType: 0\nm_RendererIndex: 0\nm_Cameras: [{fileID: 22}]")
        + &urp_camera(20, "Hud", "m_Enabled: 1", "m_CameraType: 1")
        + &light(30, "Lamp", lamp)
        + &object("RenderSettings", 2, &format!("{environment}\n{DEFAULT_SKY}"))
}

#[test]
fn odd_numbers_never_make_a_scene_that_is_refused() {
    const BREAK: &str = "\n====\n";
    let asset = "m_MSAA: 4\nm_ShadowDistance: 9\nm_ShadowCascadeCount: 2\nm_ShadowCascades: 1\n\
        m_ShadowDepthBias: 1\nm_DefaultRendererIndex: 0\nm_AdditionalLightsPerObjectLimit: 4";
    let renderer = "m_RenderingMode: 0\nm_DepthPrimingMode: 2\nm_OpaqueLayerMask: {m_Bits: 1}";
    let level = "m_CurrentQuality: 0\nm_QualitySettings: [{pixelLightCount: 4, shadowResolution: 2, \
        shadowCascades: 2, shadowDistance: 9, antiAliasing: 2}]";
    let projects = [
        urp(asset, renderer, &[(scripts::RENDER_OBJECTS, X_RAY)]),
        with_settings(built_in(), "QualitySettings", level),
    ]
    .map(|project| project.file(SCENE, format!("{HEADER}{}", objects())));
    let joined = |project: &TestProject| {
        project.0.values().map(|it| String::from_utf8_lossy(it)).collect::<Vec<_>>().join(BREAK)
    };
    let originals: Vec<_> = projects.iter().map(joined).enumerate().collect();
    fuzz::run(&originals, 150, mutate, |index, text| {
        let mut project = projects[*index].clone();
        project.0.values_mut().zip(text.split(BREAK)).for_each(|(file, text)| *file = text.into());
        let files = project.import(SCENE).files;
        let source = files.source(&FilePath::new(SCENE_FILE)).unwrap();
        let loaded = scene::load(&source, &files, &mut Assets::default());
        assert!(loaded.scene.is_some(), "{:?}", loaded.diagnostics);
        true
    });
}
