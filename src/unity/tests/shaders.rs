//! The user's shaders: which files come with them, and what happens when one fails.

use super::materials::{SIZE, any_frame, asset, built_in, cubes, mat, on, with_glass};
use super::support::{TestProject, frame, notes};
use crate::base::files::FilePath;
use crate::shader::shaderlab::{Pipeline, STAND_IN_MARK};
use crate::unity::Conversion;

const PATH: &str = "Assets/Shaders/My.shader";
const CORE: &str = "Packages/com.unity.render-pipelines.core/ShaderLibrary";

/// `code` is on line 5.
fn shader(properties: &str, code: &str, end: &str) -> String {
    format!(
        "Shader \"My\" {{ Properties {{ {properties} }}\nSubShader {{ Pass {{ ZWrite Off\nHLSLPROGRAM\n#pragma vertex vert\n{code}\n#pragma fragment frag
         float4 vert(float4 at : POSITION) : SV_POSITION {{ return at; }}
         float4 frag() : SV_Target {{ return 1; }}\nENDHLSL }} }} {end} }}"
    )
}

/// `Cube 0` has the shader, and `Cube 1` the default material.
fn import(project: TestProject, text: &str) -> Conversion {
    let project = project.asset(PATH, 2, text, "").asset(
        "Assets/My.mat",
        1,
        mat(&asset(4800000, 2), "", ""),
        "",
    );
    project.import_scene(&cubes(&[asset(2100000, 1), built_in(10303)]))
}

fn is_marked(conversion: &Conversion) -> bool {
    conversion.files.source(&FilePath::new(PATH)).unwrap().text.trim_end().ends_with(STAND_IN_MARK)
}

#[test]
fn a_shader_comes_unchanged_with_its_includes_and_its_fallback() {
    let includes = "#include \"../lib/A.hlsl\"\n#include \"Assets/Lib/B.hlsl\"\n#include \"Packages/com.my.tools/C.hlsl\"";
    let text = format!(
        "\u{FEFF}{}",
        shader("", includes, "Fallback \"Far/Caster\"").replace('\n', "\r\n")
    );
    let caster = "Shader \"Far/Caster\" { SubShader { UsePass \"Standard/SHADOWCASTER\" } Fallback \"Diffuse\" }";
    let project = on(Pipeline::BuiltIn)
        .file("Assets/Lib/A.hlsl", "#include \"Deep.hlsl\"")
        .file("Assets/Lib/Deep.hlsl", "")
        .file("Assets/Lib/B.hlsl", "")
        .file("Assets/Lib/Unused.hlsl", "")
        .file("Assets/Elsewhere/x.shader", caster)
        .file("Library/PackageCache/com.my.tools@1f/package.json", r#"{"name": "com.my.tools"}"#)
        .file("Library/PackageCache/com.my.tools@1f/C.hlsl", "");
    let conversion = import(project, &text);
    assert_eq!(frame(&conversion, SIZE).casts_no_shadow(0), None);
    assert_eq!(*conversion.files.bytes(&FilePath::new(PATH)).unwrap(), *text.as_bytes());
    let files: Vec<_> = conversion.record.files.keys().collect();
    let expected = [
        "Assets/Elsewhere/x.shader",
        "Assets/Lib/A.hlsl",
        "Assets/Lib/B.hlsl",
        "Assets/Lib/Deep.hlsl",
        PATH,
        "Packages/com.my.tools/C.hlsl",
    ];
    assert_eq!(files, expected);
}

#[test]
fn our_includes_win_and_one_that_we_lack_comes_from_the_cache_if_it_compiles() {
    let installed = |content| {
        let folder = "Library/PackageCache/com.unity.render-pipelines.core@2a";
        let project = on(Pipeline::Urp)
            .file(
                &format!("{folder}/package.json"),
                r#"{"name": "com.unity.render-pipelines.core"}"#,
            )
            .file(&format!("{folder}/ShaderLibrary/Common.hlsl"), "#error the installed one")
            .file(&format!("{folder}/ShaderLibrary/Rare.hlsl"), content);
        import(
            project,
            &shader(
                "",
                &format!("#include \"{CORE}/Common.hlsl\"\n#include \"{CORE}/Rare.hlsl\""),
                "",
            ),
        )
    };
    let sound = installed("#include \"Common.hlsl\"\nreal Half() { return PI / 2; }");
    assert!(!is_marked(&sound) && !frame(&sound, SIZE).materials[0].is_error());
    assert_eq!(sound.record.files.keys().collect::<Vec<_>>(), [PATH, &format!("{CORE}/Rare.hlsl")]);
    let unsound = installed("OnlyUnityHasThis value;");
    assert!(is_marked(&unsound));
    assert_eq!(unsound.record.files.keys().collect::<Vec<_>>(), [PATH]);
}

#[test]
fn a_shader_that_only_we_cannot_run_keeps_its_state_under_a_stand_in() {
    for (code, cause) in [
        ("#pragma geometry geom", "geometry"),
        ("#include \"Packages/com.my.gone/A.hlsl\"", "`com.my.gone` is not among the files"),
        ("#include \"../../../secret.hlsl\"", "outside the project"),
    ] {
        let conversion = import(on(Pipeline::BuiltIn), &shader("", code, ""));
        let frame = frame(&conversion, SIZE);
        let draw = frame.visible_draws(0).next().unwrap();
        assert!(
            is_marked(&conversion) && draw.pass.stand_in.is_some() && !draw.state.z_write.value
        );
        let note = notes(&conversion, "Cube 0");
        assert!(note.contains(cause) && note.contains("line 5"), "{note}");
        assert_eq!(notes(&conversion, "Cube 1"), "");
    }
}

#[test]
fn a_broken_shader_is_magenta_and_its_note_has_the_line() {
    for code in [
        "static float x = undeclared;",
        "#include \"Nowhere.hlsl\"",
        "ENDHLSL Culll Off HLSLPROGRAM",
    ] {
        let conversion = import(on(Pipeline::BuiltIn), &shader("", code, ""));
        let frame = any_frame(&conversion);
        assert!(
            frame.materials[0].is_error()
                && !frame.materials[1].is_error()
                && !is_marked(&conversion)
        );
        let note = notes(&conversion, "Cube 0");
        assert!(note.contains("magenta") && note.contains("My.shader`, line 5"), "{note}");
    }
}

#[test]
fn an_include_of_an_older_urp_is_no_fault_in_an_older_project() {
    let text = shader(
        "",
        "#include \"Packages/com.unity.render-pipelines.universal/Shaders/Utils/Fullscreen.hlsl\"",
        "",
    );
    let with_version = |version| {
        import(
            on(Pipeline::Urp)
                .file("ProjectSettings/ProjectVersion.txt", format!("m_EditorVersion: {version}")),
            &text,
        )
    };
    assert!(is_marked(&with_version("2021.3.4f1")) && !is_marked(&with_version("6000.0.4f1")));
}

#[test]
fn so_is_an_older_call_or_a_sampler_that_urp_now_declares_but_a_slip_is_not() {
    let lighting =
        "#include \"Packages/com.unity.render-pipelines.universal/ShaderLibrary/Lighting.hlsl\"";
    for (code, is_excused) in [
        ("half3 Old(BRDFData data) { return DirectBDRF(data, 0, 0, 0); }", true),
        ("SAMPLER(sampler_LinearClamp);", true),
        ("half3 Slip() { return undeclared; }", false),
    ] {
        let project = on(Pipeline::Urp)
            .file("ProjectSettings/ProjectVersion.txt", "m_EditorVersion: 2020.3.1f1");
        let conversion = import(project, &shader("", &format!("{lighting}\n{code}"), ""));
        assert_eq!(is_marked(&conversion), is_excused, "{}", notes(&conversion, "Cube 0"));
    }
}

#[test]
fn a_toggle_counts_only_with_its_saved_keyword_and_integers_are_read() {
    let text = shader(
        "[Toggle(GLOW)] _Glow (\"\", Float) = 0 _Count (\"\", Integer) = 0",
        "#pragma shader_feature GLOW",
        "",
    );
    for (saved, expected) in [("[GLOW]", &["GLOW"][..]), ("[]", &[])] {
        let material = mat(
            &asset(4800000, 2),
            &format!("m_ValidKeywords: {saved}"),
            "m_Floats: [_Glow: 1], m_Ints: [_Count: 7]",
        );
        let frame =
            frame(&with_glass(on(Pipeline::BuiltIn).asset(PATH, 2, &text, ""), &material), SIZE);
        assert_eq!(frame.materials[0].keywords, expected);
        assert_eq!(frame.materials[0].color("_Count").x, 7.0);
    }
}

#[test]
fn the_importers_default_texture_counts_where_the_material_has_saved_none() {
    let text = shader("_Ramp (\"\", 2D) = \"white\" {} _Noise (\"\", 2D) = \"white\" {}", "", "");
    let importer = format!(
        "ShaderImporter:\n  defaultTextures:\n  - _Ramp: {}\n  - _Noise: {}\n",
        asset(2800000, 50),
        asset(2800000, 51)
    );
    let material = mat(&asset(4800000, 2), "", "m_TexEnvs: [_Noise: {m_Texture: {fileID: 0}}]");
    let conversion = with_glass(on(Pipeline::BuiltIn).asset(PATH, 2, text, &importer), &material);
    let missing: Vec<_> =
        conversion.record.missing.iter().map(|it| (&it.guid[30..], &*it.wanted_by)).collect();
    assert_eq!(missing, [("32", PATH)]);
}

#[test]
fn the_material_of_an_image_effect_is_shown_over_a_scene() {
    let text = shader("_MainTex (\"\", 2D) = \"white\" {} _Amount (\"\", Float) = 0", "", "")
        .replace("ZWrite Off", "ZWrite Off ZTest Always");
    let material = mat(&asset(4800000, 2), "", "m_Floats: [_Amount: 4]");
    let project =
        on(Pipeline::BuiltIn).asset(PATH, 2, text, "").asset("Assets/A.mat", 1, material, "");
    assert_eq!(
        frame(&project.import("Assets/A.mat"), SIZE).effect_materials[0].color("_Amount").x,
        4.0
    );
}
