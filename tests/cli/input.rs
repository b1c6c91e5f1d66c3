//! `check` and `expand`, and what every command does with bad input.

use serde_json::json;

use crate::{GLASS, Project, SCENE, assert_contains, assert_has};

#[test]
fn check_and_frame_need_no_gpu() {
    let project = Project::new();
    for (line, status) in
        [("check scene.toml", 0), ("frame scene.toml", 0), ("render scene.toml -o a.png", 1)]
    {
        // wgpu's empty back end is not built in, so asking for it leaves no adapter.
        let output = project.command(line).env("WGPU_BACKEND", "noop").output().unwrap();
        assert_eq!(output.status.code(), Some(status), "{line}");
    }
}

#[test]
fn expand_prints_a_surface_shaders_passes() {
    let lit = "Shader \"Lit\" { SubShader { CGPROGRAM\n#pragma surface surf Lambert alpha:fade\n\
        struct Input { float3 worldPos; };\nvoid surf(Input IN, inout SurfaceOutput o) {}\nENDCG } }";
    let project =
        Project::new().with("lit.shader", lit).with("bad.shader", lit.replace("Lam", "L"));
    assert_contains(
        &project.run("expand lit.shader", 0).out,
        &["ForwardAdd", "Blend SrcAlpha One\n"],
    );
    assert_contains(&project.run("expand bad.shader", 1).err, &["bad.shader:2:1", "`Lambert`"]);
    assert_contains(&project.run("expand glass.shader", 1).err, &["no surface shader"]);
}

#[test]
fn check_places_each_error_and_allows_warnings() {
    let project = Project::new()
        .with("bad.shader", GLASS.replace("ZWrite On", "ZwriteOff"))
        .with("doubtful.shader", GLASS.replace("} } }", "} } Fallback \"DIffuse\" }"))
        .with("xor.shader", GLASS.replace("ZWrite On", "BlendOp LogicalXor"));
    let files =
        &project.json("check glass.shader bad.shader doubtful.shader xor.shader", 1)["files"];
    assert_has(&files[0], json!({ "path": "glass.shader", "ok": true, "diagnostics": [] }));
    assert_has(&files[1], json!({ "path": "bad.shader", "ok": false }));
    assert_has(&files[1]["diagnostics"][0], json!({ "severity": "error", "line": 2, "column": 5 }));
    assert_has(
        &files[2]["diagnostics"][0],
        json!({ "severity": "warning", "code": "unknown-fallback" }),
    );
    assert_has(&files[3]["diagnostics"][0], json!({ "code": "unsupported" }));
    assert_eq!(
        project.run("check scene.toml doubtful.shader", 0).out,
        "scene.toml: ok\ndoubtful.shader: ok\n"
    );

    for line in [
        "check bad.shader",
        "frame bad.shader",
        "render bad.shader -o a.png",
        "explain bad.shader --pixel 0,0",
    ] {
        assert_contains(&project.run(line, 1).err, &["bad.shader:2:5", "    ZwriteOff"]);
    }
    assert!(!project.0.path().join("a.png").exists());
    assert_contains(&project.run("check absent.toml --lang zh", 1).err, &["找不到文件"]);
}

#[test]
fn check_finds_an_error_in_a_variant_that_the_frame_does_not_use() {
    let program = "Tags { \"LightMode\" = \"ForwardAdd\" } CGPROGRAM
        #pragma vertex vert_img
        #pragma fragment frag
        #pragma multi_compile_fwdadd
        #include \"UnityCG.cginc\"
        float4 frag() : SV_Target {
        #ifdef SPOT
            return cone;
        #endif
            return 1;
        }
        ENDCG";
    let project =
        Project::new().with("glass.shader", GLASS.replace("Color (1, 0, 0, 0.4)", program));
    project.run("frame scene.toml", 0);
    let report = project.json("check scene.toml", 1);
    assert_has(
        &report["files"][0]["diagnostics"][0],
        json!({ "code": "undeclared", "file": "glass.shader", "line": 12 }),
    );
}

#[test]
fn bad_input_is_status_1_and_names_its_cause() {
    let project = Project::new()
        .with("folder.toml/inside", "")
        .with("notes.txt", "")
        .with("empty.shader", "")
        .with("binary.shader", [0, 159, 146, 150, 255])
        .with("typo.toml", "[camera]\npositon = [0, 0, 0]")
        .with("orphan.toml", SCENE.replace("glass.shader", "gone.shader"));
    for (line, phrases) in [
        ("frame absent.toml", &["There is no file `absent.toml`"][..]),
        ("frame folder.toml", &["folder.toml", "directory"]),
        ("frame .", &["`.`", "directory"]),
        ("frame folder.toml/..", &["`.`", "directory"]),
        ("frame notes.txt", &["notes.txt", ".shader"]),
        ("frame empty.shader", &["empty.shader:1:1"]),
        ("frame binary.shader", &["binary.shader:1:"]),
        ("frame typo.toml", &["typo.toml:2:1", "`position`"]),
        ("frame orphan.toml", &["orphan.toml:16:", "gone.shader"]),
        ("render scene.toml --size 8x8 -o absent/out.png", &["`absent/out.png` cannot be written"]),
        ("render scene.toml --size 8x8 -o folder.toml", &["cannot be written"]),
        ("lessons folder.toml", &["folder.toml"]),
    ] {
        let ran = project.run(line, 1);
        assert_contains(&ran.err, phrases);
        assert_eq!(ran.out, "", "{line}");
    }
}

#[test]
fn bad_usage_is_status_2() {
    let project = Project::new();
    for (line, phrase) in [
        ("frame scene.toml --size 0x10", "0x10"),
        ("frame scene.toml --size 99999x10", "8192"),
        ("frame scene.toml --size big", "big"),
        ("explain scene.toml --pixel 640,0", "outside the picture, which is 640x480"),
        ("explain scene.toml --pixel 0,8 --size 9x8", "outside"),
        ("explain scene.toml --pixel -1,0", "-1,0"),
        ("explain scene.toml", "--pixel"),
        ("render scene.toml", "--output"),
        ("render scene.toml -o a.png --buffer shadow-map", "It has: color, depth"),
        ("frame scene.toml --lang fr", "fr"),
        ("check", "FILES"),
        ("a.shader check scene.toml", "`a.shader` must come after"),
    ] {
        assert_contains(&project.run(line, 2).err, &[phrase]);
    }
}

#[test]
fn files_saved_on_windows_give_the_same_frame() {
    let windows = |text: &str| format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let saved =
        Project::new().with("scene.toml", windows(SCENE)).with("glass.shader", windows(GLASS));
    assert_eq!(saved.json("frame scene.toml", 0), Project::new().json("frame scene.toml", 0));
}

#[test]
fn escape_sequences_in_files_do_not_reach_the_terminal() {
    let project = Project::new()
        .with("bad.shader", GLASS.replace("ZWrite On", "ZwriteOff // \u{1B}[2J"))
        .with("named.toml", SCENE.replace("'Wall'", r#""\u001B[2J""#));
    assert_contains(&project.run("check bad.shader", 1).err, &["\u{FFFD}[2J"]);
    assert_contains(&project.run("frame named.toml", 0).out, &["\u{FFFD}[2J"]);
    assert_eq!(project.json("frame named.toml", 0)["events"][2]["object"], "\u{1B}[2J");
}

#[test]
fn diagnostics_past_the_fiftieth_are_counted() {
    let object =
        |n| format!("[[object]]\nname = 'o{n}'\nshader = 'Unlit/Color'\nproperties._P{n} = 1\n");
    let project = Project::new().with("many.toml", (0..60).map(object).collect::<String>());
    let said = project.run("check many.toml", 0).err;
    assert_eq!(said.matches("undeclared-property").count(), 50);
    assert_contains(&said, &["Not shown: 10 more."]);
}

#[test]
fn a_very_long_line_is_not_quoted() {
    let project = Project::new().with("long.toml", format!("\na = {}", "[".repeat(5000)));
    let said = project.run("check long.toml", 1).err;
    assert_contains(&said, &["error[toml-syntax]", "long.toml:2:"]);
    assert!(said.len() < 200, "{said}");
}
