use super::*;
use crate::scene::schema::List;
use crate::scene::{
    DepthTextureSource, QueueRange, RenderEvent, Replacement, SortMode, UrpRenderer, UrpRendering,
};
use crate::shader::shaderlab::{Compare, StencilOp};
use crate::unity::tests::support::notes;

pub const X_RAY: &str = "m_Name: X-ray\nsettings: {Event: 450, \
    filterSettings: {RenderQueueType: 1, LayerMask: {m_Bits: 16}, PassNames: [Outline]}, \
    overrideDepthState: 1, depthCompareFunction: 5, enableWrite: 0, \
    stencilSettings: {overrideStencilState: 1, stencilReference: 3, stencilCompareFunction: 6, \
    passOperation: 2, failOperation: 5, zFailOperation: 1}, \
    cameraSettings: {overrideCamera: 1, cameraFieldOfView: 40, offset: {x: 0, y: 1, z: 0, w: 0}}}";

#[test]
fn an_asset_with_no_fields_is_a_new_one() {
    let import = urp("", "", &[]).import_scene(&eye());
    let scene = scene(&import);
    assert_eq!(
        (scene.urp.rendering, scene.urp.depth_texture),
        (UrpRendering::Forward, DepthTextureSource::Off)
    );
    assert!(scene.settings.hdr && !scene.settings.msaa && !scene.urp.opaque_texture);
    assert_eq!((scene.settings.cascades, scene.settings.shadow_distance), (1, 50.0));
    assert_eq!(import.record.notes, []);
    let (settings, urp) = (&import.record.settings, &import.record.urp);
    let of_asset =
        [urp.file_of("depth_texture"), urp.file_of("opaque_texture"), settings.file_of("hdr")];
    assert_eq!(of_asset, [Some(ASSET); 3]);
    assert_eq!([urp.file_of("rendering"), urp.file_of("opaque_layer_mask")], [Some(RENDERER); 2]);
}

#[test]
fn the_depth_texture_comes_from_whatever_asks_for_it() {
    use DepthTextureSource::*;
    let on = "m_RequireDepthTexture: 1";
    let occlusion = |fields| vec![(scripts::AMBIENT_OCCLUSION, fields)];
    for (asset, renderer, features, data, expected) in [
        (on, "", vec![], "", Copy),
        (on, "m_AssetVersion: 2\nm_CopyDepthMode: 2", vec![], "", Prepass),
        (on, "", vec![], "m_RequiresDepthTextureOption: 0", Off),
        ("", "", vec![], "m_RequiresDepthTextureOption: 1", Copy),
        ("m_RequireDepthTexture: 1\nk_AssetVersion: 6\nm_MSAA: 4", "", vec![], "", Prepass),
        ("", "", occlusion("m_Settings: {Source: 1}"), "", NormalsPrepass),
        ("", "", occlusion("m_Settings: {Source: 0}"), "", Prepass),
        ("", "", occlusion("m_Settings: {Source: 0, AfterOpaque: 1}"), "", Copy),
        ("", "", occlusion("m_Active: 0"), "", Off),
    ] {
        let renderer = format!("{renderer}\nm_DepthPrimingMode: 1");
        let scene =
            scene(&urp(asset, &renderer, &features).import_scene(&urp_camera(10, "Eye", "", data)));
        assert_eq!(scene.urp.depth_texture, expected, "{asset} {renderer} {features:?} {data}");
        assert_eq!(scene.urp.depth_priming.is_some(), matches!(expected, Prepass | NormalsPrepass));
    }
}

#[test]
fn render_objects_keeps_every_setting() {
    let features = [
        (scripts::RENDER_OBJECTS, X_RAY),
        (scripts::RENDER_OBJECTS, "m_Active: 0"),
        (Guid(7), "m_Name: Blur"),
    ];
    let import = urp("", "m_OpaqueLayerMask: {m_Bits: 1}", &features).import_scene(&eye());
    let scene = scene(&import);
    let [it, idle] = &scene.render_objects[..] else { panic!() };
    assert_eq!(
        (it.event.value, it.queue.value),
        (RenderEvent::BeforeRenderingTransparents, QueueRange::Transparent)
    );
    assert_eq!(
        (layers(&it.layer_mask).unwrap(), &it.light_modes.value[..]),
        (vec!["Water"], &["Outline".to_owned()][..])
    );
    let depth = it.depth.as_ref().unwrap();
    assert_eq!((depth.test.value, depth.write.value), (Compare::Greater, false));
    let stencil = it.stencil.as_ref().unwrap();
    let face = &stencil.front;
    assert_eq!((stencil.reference.value, face.compare.value), (3, Compare::NotEqual));
    let operations = [face.pass.value, face.fail.value, face.z_fail.value];
    assert_eq!(operations, [StencilOp::Replace, StencilOp::Invert, StencilOp::Zero]);
    assert_eq!(it.camera.map(|it| (it.fov, it.offset)), Some((40.0, glam::Vec3::Y)));
    assert!(
        !idle.enabled.value && idle.depth.is_none() && layers(&idle.layer_mask) == Some(vec![])
    );
    assert_eq!(layers(scene.urp.prepass_mask()).unwrap(), ["Default"]);
    assert_eq!(
        import.record.entries[&List::RenderObjects]["X-ray"].file_of("ztest"),
        Some(RENDERER)
    );
    assert!(notes(&import, "Blur").contains(RENDERER));
}

#[test]
fn a_newer_renderers_prepass_has_its_own_mask() {
    let renderer = "m_AssetVersion: 3\nm_OpaqueLayerMask: {m_Bits: 1}\nm_PrepassLayerMask: {m_Bits: 4294967295}";
    assert!(
        scene(&urp("", renderer, &[]).import_scene(&eye())).urp.prepass_mask().contains("Water")
    );
}

#[test]
fn features_stand_in_for_the_renderers_own_stencil() {
    let renderer = "m_DefaultStencilState: {overrideStencilState: 1, stencilReference: 2}";
    let scene = scene(&urp("", renderer, &[]).import_scene(&eye()));
    assert!(
        !scene.urp.opaque_layer_mask.contains("Default")
            && scene.urp.prepass_mask().contains("Default")
    );
    let drawn = scene
        .render_objects
        .iter()
        .map(|it| (it.queue.value, it.stencil.as_ref().unwrap().reference.value));
    assert_eq!(drawn.collect::<Vec<_>>(), [(QueueRange::Opaque, 2), (QueueRange::Transparent, 2)]);
}

#[test]
fn the_main_camera_chooses_the_renderer() {
    let flat = object(
        "MonoBehaviour",
        11400000,
        &script(scripts::RENDERER_2D, "m_TransparencySortMode: 3"),
    );
    let list = format!("m_RendererDataList: [{}, {}]", asset_reference(2), asset_reference(3));
    let project = urp(&list, "", &[]).asset("Assets/Flat.asset", 3, format!("{HEADER}{flat}"), "");
    let import = project.import_scene(&(urp_camera(10, "Main", "", "m_RendererIndex: 1") + &eye()));
    let scene = scene(&import);
    let sort = &scene.camera().transparency_sort;
    assert_eq!(
        (scene.urp.renderer, sort.mode, sort.axis),
        (UrpRenderer::TwoD, SortMode::CustomAxis, glam::Vec3::Y)
    );
    assert!(notes(&import, "Eye").contains("its own setting for Renderer"));
}

#[test]
fn older_assets_count_cascades_from_zero() {
    let scene = scene(&urp("k_AssetVersion: 5\nm_ShadowCascades: 2", "", &[]).import_scene(&eye()));
    assert_eq!(scene.settings.cascades, 4);
}

#[test]
fn override_mode_chooses_a_material_a_shader_or_neither() {
    let [none, material, shader] = [0, 1, 2].map(|mode| {
        let fields = format!(
            "settings: {{overrideMode: {mode}, overrideMaterial: {}, overrideShader: {}}}",
            own_material(),
            asset(4800000, 5)
        );
        let project = urp("", "", &[(scripts::RENDER_OBJECTS, &fields)]);
        let scene = scene(&with_material(project, "", "return _Amount;").import_scene(&eye()));
        scene.render_objects[0].replacement.clone()
    });
    assert!(none.is_none() && matches!(shader, Some(Replacement::Shader(_))));
    assert!(matches!(material, Some(Replacement::Material(it)) if it.name.value == "Own"));
}

#[test]
fn a_full_screen_pass_is_an_effect_unless_its_shader_is_missing() {
    let fields = format!("m_Name: Tint\nrequirements: 2\npassMaterial: {}", own_material());
    let project = urp("", "", &[(scripts::FULL_SCREEN_PASS, &fields)]);
    let mut project = with_material(project, "ZTest Always", "return _Amount;");
    let drawn = scene(&project.clone().import_scene(&eye()));
    let [effect] = &drawn.effects[..] else { panic!() };
    assert!(effect.name == "Tint" && effect.properties.contains_key("_Amount"));
    assert_eq!(drawn.urp.depth_texture, DepthTextureSource::NormalsPrepass);

    project.0.retain(|path, _| !path.as_str().contains("Own.shader"));
    let import = project.import_scene(&eye());
    assert!(scene(&import).effects.is_empty() && notes(&import, "Tint").contains("is left out"));
}
