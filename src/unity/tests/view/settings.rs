use super::*;
use crate::scene::{ColorSpace, RenderingPath, Shadows, SortMode};
use crate::shader::shaderlab::Pipeline;
use crate::unity::tests::support::notes;

#[test]
fn the_current_quality_level_counts() {
    let levels = "m_CurrentQuality: 1\nm_QualitySettings: [{pixelLightCount: 9}, {pixelLightCount: 1, \
                  shadows: 1, shadowResolution: 1, shadowCascades: 2, shadowDistance: 25, antiAliasing: 8}]";
    let sun = light(10, "Sun", "m_Type: 1\nm_Shadows: {m_Type: 2, m_Resolution: -1}");
    let import = with_settings(built_in(), "QualitySettings", levels).import_scene(&(eye() + &sun));
    let scene = scene(&import);
    let settings = &scene.settings;
    assert_eq!((settings.pixel_lights, settings.cascades, settings.shadow_distance), (1, 2, 25.0));
    assert_eq!((scene.lights[0].shadows, scene.lights[0].shadow_resolution), (Shadows::Hard, 1024));
    assert!(settings.msaa && notes(&import, QUALITY).contains("8 samples"));
    assert_eq!(import.record.settings.file_of("pixel_lights"), Some(QUALITY));
    assert_eq!(import.record.settings.file_of("hdr"), Some(SCENE));
    let of_sun = &import.record.entries[&crate::scene::schema::List::Light]["Sun"];
    assert_eq!([of_sun.file_of("shadows"), of_sun.file_of("range")], [Some(QUALITY), Some(SCENE)]);
}

#[test]
fn the_desktops_tier_chooses_the_path_and_hdr() {
    let graphics = "m_TransparencySortMode: 3\nm_TransparencySortAxis: {x: 0, y: 1, z: 0}\nm_TierSettings: [\
                    {m_BuildTarget: 4, m_Tier: 2, m_Settings: {renderingPath: 0}}, \
                    {m_BuildTarget: 1, m_Tier: 2, m_Automatic: 0, m_Settings: {renderingPath: 3, useHDR: 0}}]";
    let project = with_settings(built_in(), "GraphicsSettings", graphics);
    let project =
        with_settings(project, "QualitySettings", "m_QualitySettings: [{antiAliasing: 4}]");
    let scene = scene(&project.import_scene(&(eye() + &camera(10, "Own", "m_RenderingPath: 1"))));
    let paths: Vec<_> = scene.cameras.iter().filter_map(|camera| camera.path).collect();
    assert_eq!(paths, [RenderingPath::Deferred, RenderingPath::Forward]);
    assert!(!scene.settings.hdr && !scene.settings.msaa);
    let sort = &scene.camera().transparency_sort;
    assert_eq!((sort.mode, sort.axis), (SortMode::CustomAxis, glam::Vec3::Y));
}

#[test]
fn layers_get_names_that_differ() {
    let tags = "layers: [Default, TransparentFX, Ignore Raycast, '', Water, UI, Hero, Hero, '']\n\
                m_SortingLayers: [{name: Back, uniqueID: 4294967295}, {name: Default, uniqueID: 0}, \
                {name: Back, uniqueID: 7}, {name: '', uniqueID: 8}]";
    let unnamed = game_object(10, "m_Name: Thing\nm_Layer: 8", "", &[]);
    let group = [("SortingGroup", "m_SortingLayerID: -1")];
    let objects = camera(20, "Eye", "m_CullingMask: {m_Bits: 961}") + &unnamed;
    let objects = objects + &game_object(30, "m_Name: Group", "", &group);
    let scene = scene(&with_settings(built_in(), "TagManager", tags).import_scene(&objects));
    assert_eq!(
        layers(&scene.camera().culling_mask).unwrap(),
        ["Default", "Hero", "Hero (7)", "Layer 8"]
    );
    assert_eq!(scene.settings.sorting_layers, ["Back", "Default", "Back (2)", "Sorting Layer 3"]);
}

#[test]
fn a_lone_scene_orders_its_sorting_layers_as_its_renderers_remember() {
    let group = |id, fields| game_object(id, "m_Name: Group", "", &[("SortingGroup", fields)]);
    let objects = eye()
        + &group(10, "m_SortingLayerID: 5\nm_SortingLayer: 2")
        + &group(20, "m_SortingLayerID: 9\nm_SortingLayer: -1");
    let scene = scene(&TestProject::default().import_scene(&objects));
    assert_eq!(scene.settings.sorting_layers, ["Sorting Layer 0", "Default", "Sorting Layer 2"]);
}

#[test]
fn a_lone_scene_says_what_it_assumes() {
    let sky = |green| {
        let mean = format!("m_IndirectSpecularColor: {{r: 0, g: {green}, b: 0, a: 1}}");
        eye() + &object("RenderSettings", 2, &format!("{DEFAULT_SKY}\n{mean}"))
    };
    for (objects, pipeline, space, words) in [
        (eye(), Pipeline::BuiltIn, ColorSpace::Gamma, "Gamma, that pipeline's default"),
        (sky(0.2257), Pipeline::BuiltIn, ColorSpace::Linear, "Linear, by the sky"),
        (sky(0.4964), Pipeline::BuiltIn, ColorSpace::Gamma, "Gamma, by the sky"),
        (urp_camera(10, "Eye", "", ""), Pipeline::Urp, ColorSpace::Linear, "URP is assumed"),
    ] {
        let import = TestProject::default().import_scene(&objects);
        let scene = scene(&import);
        assert_eq!((scene.pipeline, scene.settings.color_space), (pipeline, space));
        assert!(notes(&import, SCENE).contains(words), "{}", notes(&import, SCENE));
    }
}

#[test]
fn a_package_brings_its_urp_asset() {
    let mut project = urp("m_ShadowDistance: 7", "", &[]);
    project.0.retain(|path, _| path.as_str().starts_with("Assets/"));
    let import = project.import_scene(&urp_camera(10, "Eye", "", ""));
    assert_eq!(scene(&import).settings.shadow_distance, 7.0);
    assert!(notes(&import, ASSET).contains("so it is taken"));
}

#[test]
fn binary_settings_get_the_steps_to_force_text() {
    let import = built_in().file(QUALITY, b"\0\0\0\x11binary").import_scene(&eye());
    assert_eq!(scene(&import).settings.pixel_lights, 4);
    assert!(notes(&import, QUALITY).contains("Force Text"));
}

#[test]
fn a_quality_levels_asset_replaces_the_projects() {
    let level = format!("m_QualitySettings: [{{customRenderPipeline: {}}}]", asset_reference(3));
    let project = with_settings(urp("m_ShadowDistance: 7", "", &[]), "QualitySettings", &level);
    let absent = project.clone().import_scene(&eye());
    assert_eq!(scene(&absent).settings.shadow_distance, 7.0);
    assert_eq!(absent.record.missing[0].guid, guid(3));

    let other = |guid| {
        let asset = object("MonoBehaviour", 11400000, &script(guid, "m_ShadowDistance: 9"));
        let sun = light(10, "Sun", "m_Type: 1\nm_Intensity: 100000");
        let project = project.clone().asset("Assets/Low.asset", 3, format!("{HEADER}{asset}"), "");
        project.import_scene(&(eye() + &sun))
    };
    assert_eq!(scene(&other(scripts::URP_ASSET)).settings.shadow_distance, 9.0);
    let hdrp = other(scripts::HDRP_ASSET);
    assert!(notes(&hdrp, "Assets/Low.asset").contains("HDRP"));
    assert!((scene(&hdrp).lights[0].intensity - 1.5).abs() < 1e-5);
    assert!(notes(&other(Guid(77)), "Assets/Low.asset").contains("of its own"));
}
