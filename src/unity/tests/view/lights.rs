use glam::{Vec3, vec3};

use super::*;
use crate::scene::schema::List;
use crate::scene::{LightKind, RenderMode, Shadows, decode_srgb};
use crate::unity::tests::support::notes;

#[test]
fn a_light_keeps_its_fields_and_its_place_in_the_world() {
    let fields = "m_Type: 0\nm_Intensity: 3\nm_Range: 7\nm_SpotAngle: 50\nm_RenderMode: 2\n\
                  m_CullingMask: {m_Bits: 32}\nm_Cookie: {fileID: 5}\n\
                  m_Shadows: {m_Type: 1, m_Strength: 0.5, m_Bias: 0.2, m_NormalBias: 0, m_Resolution: 0}";
    let place = "m_LocalPosition: {x: 1, y: 2, z: 3}\nm_LocalRotation: {x: 0, y: 1, z: 0, w: 0}";
    let objects = eye()
        + &game_object(10, "m_Name: Spot", place, &[("Light", fields)])
        + &light(20, "Off", "m_Enabled: 0")
        + &light(30, "Panel", "m_Type: 3");
    let import = built_in().import_scene(&objects);
    let scene = scene(&import);
    let [it] = &scene.lights[..] else { panic!("{:?}", scene.lights) };
    assert_eq!((it.kind, it.intensity, it.range, it.spot_angle), (LightKind::Spot, 3.0, 7.0, 50.0));
    assert_eq!((it.position, it.render_mode), (vec3(1.0, 2.0, 3.0), RenderMode::NotImportant));
    assert!((it.rotation * Vec3::Z).abs_diff_eq(Vec3::NEG_Z, 1e-5));
    assert_eq!((it.shadows, it.shadow_strength, it.shadow_resolution), (Shadows::Hard, 0.5, 256));
    assert_eq!((it.shadow_bias, it.shadow_normal_bias), (0.2, 0.0));
    assert_eq!(layers(&it.culling_mask).unwrap(), ["UI"]);
    assert!(notes(&import, "Spot").contains("Cookie") && notes(&import, "Panel").contains("area"));
}

#[test]
fn urps_asset_limits_shadows_and_gives_the_biases() {
    let soft = "m_Shadows: {m_Type: 2, m_Bias: 0.3, m_NormalBias: 0.6}";
    let sun = format!("m_Type: 1\n{soft}");
    let own = script(scripts::URP_LIGHT, "m_UsePipelineSettings: 0");
    let objects = eye()
        + &light(10, "Sun", &sun)
        + &light(20, "Lamp", soft)
        + &game_object(30, "m_Name: Moon", "", &[("Light", &sun), ("MonoBehaviour", &own)])
        + &object("RenderSettings", 2, "m_Sun: {fileID: 32}");
    let asset = "m_ShadowDepthBias: 2\nm_MainLightShadowmapResolution: 512";
    let import = urp(asset, "", &[]).import_scene(&objects);
    let scene = scene(&import);
    let read = scene.lights.iter().map(|it| (it.shadows, it.shadow_bias, it.shadow_normal_bias));
    let expected =
        [(Shadows::Hard, 2.0, 1.0), (Shadows::None, 2.0, 1.0), (Shadows::Hard, 0.3, 0.6)];
    assert_eq!(read.collect::<Vec<_>>(), expected);
    assert_eq!((scene.lights[0].shadow_resolution, scene.sun), (512, Some(2)));
    let origins = &import.record.entries[&List::Light];
    assert_eq!(origins["Lamp"].file_of("shadows"), Some(ASSET));
    assert_eq!(origins["Sun"].file_of("shadow_bias"), Some(ASSET));
    assert_eq!(origins["Moon"].file_of("shadow_bias"), Some(SCENE));
}

#[test]
fn a_temperature_tints_a_light_only_where_it_is_switched_on() {
    let objects = eye() + &light(10, "Bulb", "m_UseColorTemperature: 1\nm_ColorTemperature: 2856");
    let color = |project: TestProject| scene(&project.import_scene(&objects)).lights[0].color;
    assert_eq!(color(built_in()), glam::Vec4::ONE);
    // CIE illuminant A, at XYZ (1.0985, 1, 0.3558), is (1.845, 0.826, 0.233) in linear sRGB.
    let tinted = color(urp("", "", &[])).truncate().map(decode_srgb);
    assert!(tinted.abs_diff_eq(vec3(1.845, 0.826, 0.233) / 1.845, 0.005), "{tinted}");
}

#[test]
fn a_baked_light_is_noted_only_in_a_baked_scene() {
    let objects = eye() + &light(10, "Lamp", "m_Lightmapping: 2");
    assert_eq!(built_in().import_scene(&objects).record.notes, []);
    let data =
        object("LightmapSettings", 3, &format!("m_LightingDataAsset: {}", asset_reference(9)));
    let baked = built_in().import_scene(&(objects + &data));
    assert!(
        notes(&baked, "Lamp").contains("real time") && notes(&baked, SCENE).contains("lightmaps")
    );
}

#[test]
fn of_too_many_lights_the_farthest_are_left_out() {
    let lamp = |it: i64| {
        let place = format!("m_LocalPosition: {{x: {}, y: 0, z: 0}}", 200 - it);
        game_object(2000 + 10 * it, &format!("m_Name: L{it}"), &place, &[("Light", "")])
    };
    let import = built_in().import_scene(&(eye() + &(0..129).map(lamp).collect::<String>()));
    assert_eq!(scene(&import).lights.len(), 128);
    assert!(notes(&import, "L0").contains("nearest"));
}
