//! What a `.mat` becomes. Blend factors, queues and ids are written as Unity's numbers.

use std::rc::Rc;

use glam::{UVec2, Vec4};

use super::support::{HEADER, TestProject, frame, game_object, guid, notes, object};
use crate::base::files::FilePath;
use crate::base::fuzz;
use crate::frame::engine::Engine;
use crate::frame::{Absence, Frame, Material};
use crate::scene::ColorSpace;
use crate::scene::schema::List;
use crate::shader::shaderlab::{LightMode, Pipeline};
use crate::unity::{Conversion, SCENE_FILE, convert};

pub const SIZE: UVec2 = UVec2::splat(32);
const EXTRA: &str = "0000000000000000f000000000000000";
const URP_LIT: &str = "{fileID: 4800000, guid: 933532a4fcc9baf4fa0491de14d08ed7, type: 3}";
const FADE: &str = "_Mode: 2, _SrcBlend: 5, _DstBlend: 10, _ZWrite: 0";

pub fn built_in(id: i64) -> String {
    format!("{{fileID: {id}, guid: {EXTRA}, type: 0}}")
}

pub fn asset(id: i64, number: u32) -> String {
    format!("{{fileID: {id}, guid: {}, type: 2}}", guid(number))
}

/// `properties` is the inside of `m_SavedProperties`.
pub fn mat(shader: &str, fields: &str, properties: &str) -> String {
    let fields = format!("m_Shader: {shader}\nm_SavedProperties: {{{properties}}}\n{fields}");
    format!("{HEADER}{}", object("Material", 2100000, &fields))
}

pub fn on(pipeline: Pipeline) -> TestProject {
    let named = if pipeline == Pipeline::Urp { asset(1, 900) } else { "{fileID: 0}".into() };
    let file = |class, fields: &str| format!("{HEADER}{}", object(class, 1, fields));
    TestProject::default()
        .file(
            "ProjectSettings/GraphicsSettings.asset",
            file("GraphicsSettings", &format!("m_CustomRenderPipeline: {named}")),
        )
        .asset("Assets/URP.asset", 900, file("MonoBehaviour", "m_RendererDataList: []"), "")
}

/// A camera, and a cube for each material, called `Cube 0` and so on.
pub fn cubes(materials: &[String]) -> String {
    let cube = |(index, material): (usize, &String)| {
        let components = [
            ("MeshFilter", "m_Mesh: {fileID: 10202, guid: 0000000000000000e000000000000000}"),
            ("MeshRenderer", &*format!("m_Materials: [{material}]")),
        ];
        game_object(10 * (index as i64 + 2), &format!("m_Name: Cube {index}"), "", &components)
    };
    let camera = game_object(
        10,
        "m_Name: Camera",
        "m_LocalPosition: {x: 0, y: 0, z: -5}",
        &[("Camera", "")],
    );
    camera + &materials.iter().enumerate().map(cube).collect::<String>()
}

/// One cube, whose material is `Assets/Glass.mat`.
pub fn with_glass(project: TestProject, material: &str) -> Conversion {
    project.asset("Assets/Glass.mat", 1, material, "").import_scene(&cubes(&[asset(2100000, 1)]))
}

/// The frame, even if a shader has an error.
pub fn any_frame(conversion: &Conversion) -> Rc<Frame> {
    let built = Engine::default().build(&conversion.files, &FilePath::new(SCENE_FILE), SIZE);
    built.frame.unwrap_or_else(|| panic!("{:?}", built.diagnostics))
}

pub fn scene_text(conversion: &Conversion) -> String {
    conversion.files.source(&FilePath::new(SCENE_FILE)).unwrap().text.clone()
}

fn first(conversion: &Conversion) -> Rc<Material> {
    frame(conversion, SIZE).materials[0].clone()
}

fn state(material: &Material) -> [f32; 3] {
    ["_SrcBlend", "_DstBlend", "_ZWrite"].map(|name| material.color(name).x)
}

fn has(material: &Material, keyword: &str) -> bool {
    material.keywords.iter().any(|known| known == keyword)
}

#[test]
fn a_material_that_the_inspector_saved_keeps_only_its_mode_and_declared_values() {
    let properties = format!(
        "m_Floats: [{FADE}, _Stale: 3], m_Colors: [_Color: {{r: 1, g: 0, b: 0, a: 0.25}}, _EmissionColor: {{r: 1, g: 1, b: 1, a: 1}}],
         m_TexEnvs: [_MainTex: {{m_Scale: {{x: 2, y: 3}}, m_Offset: {{x: 0.5, y: 0}}}}]"
    );
    let fields = "m_CustomRenderQueue: 3000\nm_ShaderKeywords: _ALPHABLEND_ON _STALE";
    let conversion = with_glass(
        on(Pipeline::BuiltIn),
        &mat(&built_in(46), fields, &properties.replace('\n', "")),
    );
    let material = first(&conversion);
    assert_eq!((material.queue, state(&material)), (3000, [5.0, 10.0, 0.0]));
    assert_eq!(material.keywords, ["_ALPHABLEND_ON"]);
    assert_eq!(material.color("_Color"), Vec4::new(1.0, 0.0, 0.0, 0.25));
    assert_eq!(material.color("_MainTex_ST"), Vec4::new(2.0, 3.0, 0.5, 0.0));
    let text = scene_text(&conversion);
    assert!(
        ["_SrcBlend", "_Stale", "queue", "inspector", "keywords"]
            .iter()
            .all(|it| !text.contains(it)),
        "{text}"
    );
    assert_eq!(conversion.record.entries[&List::Material]["Glass"].file, "Assets/Glass.mat");
    assert_eq!(notes(&conversion, "Cube 0"), "");
}

#[test]
fn the_saved_state_wins_over_the_mode() {
    let import = |fields, floats: &str| {
        first(&with_glass(
            on(Pipeline::BuiltIn),
            &mat(&built_in(46), fields, &format!("m_Floats: [{floats}]")),
        ))
    };
    let only_mode = import("", "_Mode: 3");
    assert_eq!((only_mode.queue, state(&only_mode)), (2000, [1.0, 0.0, 1.0]));
    assert!(only_mode.keywords.is_empty());
    let no_queue = import("m_CustomRenderQueue: -1\nm_ValidKeywords: [_ALPHABLEND_ON]", FADE);
    assert_eq!((no_queue.queue, state(&no_queue)), (2000, [5.0, 10.0, 0.0]));
    assert!(!has(&import("m_CustomRenderQueue: 3000", FADE), "_ALPHABLEND_ON"));
    assert_eq!(state(&import("", "_Mode: 0, _ZWrite: 0")), [1.0, 0.0, 0.0]);
}

#[test]
fn a_transparent_urp_material_of_any_age_blends_and_casts_as_it_is_saved() {
    let import = |fields: &str| {
        let floats = "m_Floats: [_Surface: 1, _SrcBlend: 5, _DstBlend: 10, _ZWrite: 0]";
        with_glass(
            on(Pipeline::Urp),
            &mat(URP_LIT, &format!("m_CustomRenderQueue: 3050\n{fields}"), floats),
        )
    };
    let usual = import("disabledShaderPasses: [SHADOWCASTER, MOTIONVECTORS, DepthOnly]");
    let material = first(&usual);
    assert_eq!((material.queue, state(&material)), (3050, [5.0, 10.0, 0.0]));
    assert!(has(&material, "_SURFACE_TYPE_TRANSPARENT") && !has(&material, "_ALPHAPREMULTIPLY_ON"));
    assert_eq!(frame(&usual, SIZE).casts_no_shadow(0), Some(Absence::CasterDisabled));
    assert!(!scene_text(&usual).contains("disabled_passes"));
    assert_eq!(frame(&import(""), SIZE).casts_no_shadow(0), None);
}

#[test]
fn disabled_passes_and_an_override_tag_reach_the_frame() {
    let fields =
        "disabledShaderPasses: [SHADOWCASTER]\nstringTagMap: {RenderType: TransparentCutout}";
    let frame = frame(&with_glass(on(Pipeline::BuiltIn), &mat(&built_in(7), fields, "")), SIZE);
    assert_eq!(frame.casts_no_shadow(0), Some(Absence::PassDisabled(LightMode::ShadowCaster)));
    assert_eq!(frame.materials[0].shader.render_type.as_deref(), Some("TransparentCutout"));
}

#[test]
fn the_layouts_of_unity_5_are_read() {
    let pair = "{first: {name: _Glossiness}, second: 0.75}";
    for floats in
        [format!("[{pair}]"), format!("{{data: {{first: {{name: _A}}, second: 1}}, data: {pair}}}")]
    {
        let conversion = with_glass(
            on(Pipeline::BuiltIn),
            &mat(&built_in(46), "", &format!("m_Floats: {floats}")),
        );
        assert_eq!(first(&conversion).color("_Glossiness").x, 0.75);
    }
}

#[test]
fn a_variant_inherits_all_that_it_does_not_override_and_knows_from_where() {
    let parent = mat(
        &built_in(46),
        "m_CustomRenderQueue: 2100\nm_LockedProperties: _Cutoff",
        "m_Floats: [_Glossiness: 0.25, _Cutoff: 0.125, _BumpScale: 2]",
    );
    let project = on(Pipeline::BuiltIn).asset("Assets/Base.mat", 2, parent, "");
    let variant = |bits| {
        let fields = format!(
            "m_Parent: {}\nm_ModifiedSerializedProperties: {bits}\nm_CustomRenderQueue: 2200",
            asset(2100000, 2)
        );
        with_glass(
            project.clone(),
            &mat("{fileID: 0}", &fields, "m_Floats: [_Cutoff: 1, _BumpScale: 3]"),
        )
    };
    let conversion = variant(0);
    let material = first(&conversion);
    assert_eq!(
        ["_Glossiness", "_Cutoff", "_BumpScale"].map(|it| material.color(it).x),
        [0.25, 0.125, 3.0]
    );
    assert_eq!((material.queue, first(&variant(16)).queue), (2100, 2200));
    let origin = &conversion.record.entries[&List::Material]["Glass"];
    let files = ["queue", "_Glossiness", "_BumpScale"].map(|key| origin.file_of(key).unwrap());
    assert_eq!(files, ["Assets/Base.mat", "Assets/Base.mat", "Assets/Glass.mat"]);

    let cycle = mat(&built_in(46), &format!("m_Parent: {}", asset(2100000, 1)), "");
    assert!(notes(&with_glass(project, &cycle), "Cube 0").contains("variant of itself"));
}

#[test]
fn unitys_own_materials_need_no_files_and_a_shader_that_we_lack_has_a_note() {
    let leaves = mat(&built_in(10601), "", "");
    let embedded = object("Material", 5, &format!("m_Name: Inner\nm_Shader: {}", built_in(10755)));
    let materials = [built_in(10303), built_in(10308), asset(2100000, 1), "{fileID: 5}".into()];
    let conversion = on(Pipeline::BuiltIn)
        .asset("Assets/Leaves.mat", 1, leaves, "")
        .import_scene(&(cubes(&materials) + &embedded));
    let frame = frame(&conversion, SIZE);
    let names: Vec<_> = frame.materials.iter().map(|it| it.shader.name.as_str()).collect();
    assert_eq!(
        names,
        [
            "Standard",
            "Particles/Standard Unlit",
            "Legacy Shaders/Transparent/Cutout/Diffuse",
            "Unlit/Color"
        ]
    );
    assert_eq!(state(&frame.materials[1]), [5.0, 10.0, 0.0]);
    assert!(notes(&conversion, "Cube 2").contains("Nature/Tree Creator Leaves"));
    assert!(conversion.record.missing.is_empty());
}

#[test]
fn an_absent_shader_has_a_stand_in_with_the_materials_state_on_either_pipeline() {
    let properties = "m_Floats: [_SrcBlend: 1, _DstBlend: 1, _ZWrite: 0, _Cull: 0], m_Colors: [_Color: {r: 0, g: 1, b: 0, a: 1}]";
    let glow = mat(&asset(4800000, 77), "m_CustomRenderQueue: 3100", properties);
    for project in [on(Pipeline::BuiltIn), on(Pipeline::Urp), TestProject::default()] {
        let materials = [asset(2100000, 1), asset(2100000, 1), asset(2100000, 78)];
        let conversion =
            project.asset("Assets/Glow.mat", 1, &glow, "").import_scene(&cubes(&materials));
        let frame = frame(&conversion, SIZE);
        let draw = frame.visible_draws(0).next().unwrap();
        assert!(draw.pass.stand_in.is_some() && draw.is_blended() && !draw.state.z_write.value);
        assert_eq!((frame.materials[0].queue, draw.state.cull.value as u8), (3100, 0));
        assert_eq!(frame.materials[0].color("_Color"), Vec4::new(0.0, 1.0, 0.0, 1.0));
        assert!(frame.visible_draws(2).next().unwrap().state.z_write.value);
        for (object, missing) in [("Cube 0", 77), ("Cube 1", 77), ("Cube 2", 78)] {
            assert!(notes(&conversion, object).contains(&guid(missing)), "{object}");
        }
        assert_eq!(conversion.record.missing.len(), 2);
    }
}

#[test]
fn a_material_alone_is_shown_on_its_shaders_stage_in_the_projects_colour_space() {
    let player = format!("{HEADER}{}", object("PlayerSettings", 1, "m_ActiveColorSpace: 1"));
    let open = |pipeline, id| {
        let project = on(pipeline).file("ProjectSettings/ProjectSettings.asset", &player);
        frame(
            &project
                .asset("Assets/A.mat", 1, mat(&built_in(id), "m_CustomRenderQueue: 2222", ""), "")
                .import("Assets/A.mat"),
            SIZE,
        )
    };
    for pipeline in [Pipeline::BuiltIn, Pipeline::Urp] {
        let frame = open(pipeline, 10755);
        assert_eq!(
            (frame.scene.pipeline, frame.scene.settings.color_space),
            (pipeline, ColorSpace::Linear)
        );
        assert_eq!(
            frame.materials.iter().map(|it| it.queue).collect::<Vec<_>>(),
            [2222, 2222, 2000]
        );
    }
    assert_eq!(
        open(Pipeline::BuiltIn, 104).sky_material.as_ref().unwrap().shader.name,
        "Skybox/6 Sided"
    );
    for id in [10753, 10770] {
        assert!(open(Pipeline::BuiltIn, id).materials.iter().any(|it| it.queue == 2222), "{id}");
    }
}

/// Swaps a word, a number or a mark for another from the text, or for an awkward one.
pub fn mutate(text: &str, random: &mut fastrand::Rng) -> String {
    let mut words: Vec<_> = text.split_inclusive([' ', ',', ':', '"', '\n']).collect();
    let at = random.usize(..words.len());
    let end = words[at].trim_end_matches([' ', ',', ':', '"', '\n']).len();
    let awkward = [
        "", "0", "1", "2", "-1", "99", "1e38", "1e99", "NaN", "true", "null", "[]", "{}", "中",
        "uv", "\\",
    ];
    let other = words[random.usize(..words.len())].trim_end_matches([' ', ',', ':', '"', '\n']);
    let new = format!(
        "{}{}",
        if random.bool() { other } else { random.choice(awkward).unwrap() },
        &words[at][end..]
    );
    words[at] = &new;
    words.concat()
}

/// Whether a file opens alone. If it does, its scene must load.
pub fn opens(path: &str, text: &str) -> bool {
    let project = TestProject::default().asset(path, 1, text, "");
    let Ok(conversion) = convert(&project.tree(), &FilePath::new(path)) else { return false };
    let source = conversion.files.source(&FilePath::new(SCENE_FILE)).unwrap();
    let loaded = crate::scene::load(&source, &conversion.files, &mut Default::default());
    assert!(loaded.scene.is_some(), "{:?}", loaded.diagnostics);
    true
}

#[test]
fn mutated_materials_open_or_are_refused() {
    let fields = format!(
        "m_CustomRenderQueue: 3000\nm_ValidKeywords: [_ALPHABLEND_ON]\ndisabledShaderPasses: [SHADOWCASTER]\nm_Parent: {}",
        asset(2100000, 1)
    );
    let properties = format!(
        "m_Floats: [{FADE}, _Surface: 1, _Cull: 0], m_Colors: [_Color: {{r: 1, g: 0, b: 0, a: 1}}], m_TexEnvs: [_MainTex: {{m_Scale: {{x: 2, y: 3}}}}]"
    );
    let originals = [built_in(46), URP_LIT.into(), asset(4800000, 9)]
        .map(|shader| ("Assets/A.mat", mat(&shader, &fields, &properties)));
    assert!(fuzz::run(&originals, 100, mutate, |path, text| opens(path, text)) > 0.3);
}
