use glam::{Vec4, vec4};

use super::*;
use crate::scene::{AmbientSource, Clear, FogFalloff};
use crate::unity::tests::support::notes;

const RED: &str = "{r: 1, g: 0, b: 0, a: 1}";

fn import(fields: &str) -> Conversion {
    built_in().import_scene(&(eye() + &object("RenderSettings", 2, fields)))
}

#[test]
fn ambient_light_follows_its_source() {
    let settings = |fields: String| scene(&import(&fields)).settings.clone();
    let sky =
        settings(format!("{DEFAULT_SKY}\nm_AmbientIntensity: 0.5\nm_ReflectionIntensity: 0.25"));
    assert_eq!((sky.ambient_source, sky.unseen_sky_lights), (AmbientSource::Sky, true));
    assert_eq!((sky.ambient_intensity, sky.reflection_intensity), (0.5, 0.25));

    let red = vec4(1.0, 0.0, 0.0, 1.0);
    let bare = settings(format!("m_AmbientSkyColor: {RED}\nm_AmbientIntensity: 0.5"));
    assert_eq!((bare.ambient_source, bare.ambient), (AmbientSource::Color, red));
    assert_eq!((bare.ambient_intensity, bare.reflection_intensity), (1.0, 0.0));

    let gradient =
        settings(format!("{DEFAULT_SKY}\nm_AmbientMode: 1\nm_AmbientGroundColor: {RED}"));
    assert_eq!(
        (gradient.ambient_source, gradient.ambient_ground),
        (AmbientSource::Color, Some(red))
    );
    let flat = settings(format!("{DEFAULT_SKY}\nm_AmbientMode: 3\nm_AmbientGroundColor: {RED}"));
    assert_eq!((flat.ambient_source, flat.ambient_ground), (AmbientSource::Color, None::<Vec4>));
}

#[test]
fn fog_is_read_in_each_mode() {
    let fog = |fields: &str| scene(&import(fields)).settings.fog.map(|fog| fog.falloff);
    assert_eq!(fog("m_Fog: 0\nm_FogMode: 1"), None);
    assert_eq!(fog("m_Fog: 1"), Some(FogFalloff::Exp2 { density: 0.01 }));
    assert_eq!(
        fog("m_Fog: 1\nm_FogMode: 2\nm_FogDensity: 0.5"),
        Some(FogFalloff::Exp { density: 0.5 })
    );
    let linear = "m_Fog: 1\nm_FogMode: 1\nm_LinearFogStart: 5";
    assert_eq!(fog(linear), Some(FogFalloff::Linear { start: 5.0, end: 300.0 }));
    let backward = import(&format!("{linear}\nm_LinearFogEnd: 5"));
    assert!(
        scene(&backward).settings.fog.is_some() && notes(&backward, SCENE).contains("not beyond")
    );
}

#[test]
fn the_default_sky_stands_in_for_one_that_is_missing() {
    let import =
        import(&format!("m_SkyboxMaterial: {{fileID: 2100000, guid: {}, type: 2}}", guid(5)));
    let scene = scene(&import);
    assert!(scene.skybox.is_none() && scene.camera().clear == Clear::Skybox);
    assert!(notes(&import, SCENE).contains("default sky stands in"));
    assert_eq!(import.record.missing[0].guid, guid(5));
}

#[test]
fn a_sky_with_its_own_shader_lights_by_the_colour_that_the_scene_stores() {
    let fields = format!("m_SkyboxMaterial: {}\nm_IndirectSpecularColor: {RED}", own_material());
    let project = with_material(built_in(), "", "return _Amount;");
    let import = project.import_scene(&(eye() + &object("RenderSettings", 2, &fields)));
    let scene = scene(&import);
    assert!(scene.skybox.as_ref().unwrap().properties.contains_key("_Amount"));
    assert_eq!(scene.settings.ambient, vec4(1.0, 0.0, 0.0, 1.0));
    assert!(notes(&import, SCENE).contains("One flat colour"));
}

#[test]
fn a_cameras_skybox_component_gives_the_sky() {
    let own = format!("m_CustomSkybox: {}", own_material());
    let eye = game_object(10, "m_Name: Eye", "", &[("Camera", ""), ("Skybox", &own)]);
    let import = with_material(built_in(), "", "return _Amount;").import_scene(&eye);
    let scene = scene(&import);
    assert!(scene.skybox.is_some() && scene.camera().clear == Clear::Skybox);
    assert!(notes(&import, "Eye").contains("Skybox component"));
}

#[test]
fn a_plain_colour_can_be_the_sky() {
    let unlit_color = "m_Shader: {fileID: 10755, guid: 0000000000000000f000000000000000}";
    let sky = object("RenderSettings", 2, "m_SkyboxMaterial: {fileID: 3}");
    let import = built_in().import_scene(&(eye() + &sky + &object("Material", 3, unlit_color)));
    assert!(scene(&import).skybox.is_some());
    assert!(!notes(&import, SCENE).contains("default sky"));
}
