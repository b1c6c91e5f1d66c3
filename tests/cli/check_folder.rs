//! `check` on a whole project.

use serde_json::{Value, json};

use super::{Project, assert_contains};

fn shader(name: &str, code: &str) -> String {
    format!(
        "Shader \"{name}\" {{ SubShader {{ Pass {{ Name \"MAIN\"\nCGPROGRAM\n#pragma vertex v\n#pragma fragment f\n{code}\n\
         float4 v(float4 p : POSITION) : SV_POSITION {{ return p; }}\nfloat4 f() : SV_Target {{ return 1; }}\nENDCG\n}} }} }}"
    )
}

fn project() -> Project {
    Project::new()
        .with("P/ProjectSettings/ProjectVersion.txt", "")
        .with(
            "P/Packages/manifest.json",
            r#"{"dependencies": {"com.a.absent": "1.0.0", "com.a.fog": "1.0.0"}}"#,
        )
        .with("P/Library/PackageCache/com.a.fog@1/package.json", r#"{"name": "com.a.fog"}"#)
        .with("P/Library/PackageCache/com.a.fog@1/Fog.hlsl", "")
        .with("P/Library/PackageCache/com.a.fog@1/theirs.shader", "not the user's")
        .with("P/Assets/A/fog.shader", shader("Fog", "#include \"Packages/com.a.fog/Fog.hlsl\""))
        .with("P/Assets/B/borrows.shader", "Shader \"B\" { SubShader { UsePass \"Fog/MAIN\" } }")
        .with("P/Assets/C/absent.shader", shader("C", "#include \"Packages/com.a.absent/A.hlsl\""))
        .with("P/Assets/D/hull.shader", shader("D", "#pragma hull h"))
}

fn statuses(report: &Value) -> Vec<&str> {
    report["files"]
        .as_array()
        .unwrap()
        .iter()
        .map(|file| file["status"].as_str().unwrap())
        .collect()
}

#[test]
fn unsupported_shaders_pass_in_a_folder_and_broken_ones_do_not() {
    let project = project();
    assert_eq!(statuses(&project.json("check P", 0)), ["ok", "ok", "unsupported", "unsupported"]);
    assert_eq!(statuses(&project.json("check P/Assets/B", 0)), ["ok"]);
    project.run("check P/Assets/D/hull.shader", 1);
    let project = project
        .with("P/Assets/E/typo.shader", shader("E", "#include \"Packages/com.a.fog/Frog.hlsl\""));
    let ran = project.run("check P", 1);
    assert_contains(&ran.out, &["P/Assets/E/typo.shader: failed", "2 ok, 2 unsupported, 1 failed"]);
    assert_contains(&ran.err, &["[1/5] P/Assets/A/fog.shader", "[5/5]"]);
    assert_contains(&project.run("check P/ProjectSettings", 1).err, &["no `.shader` file"]);
}

#[test]
fn sarif_places_each_error_and_marks_only_the_broken_as_errors() {
    let project = project().with("P/Assets/E/水 #1.shader", shader("E", "float a = ;"));
    let log: Value = serde_json::from_str(&project.run("check P --sarif", 1).out).unwrap();
    assert_eq!(log["version"], "2.1.0");
    let results = log["runs"][0]["results"].as_array().unwrap();
    let levels: Vec<_> =
        results.iter().map(|result| [&result["ruleId"], &result["level"]]).collect();
    assert_eq!(
        json!(levels),
        json!([["unsupported", "note"], ["unsupported", "note"], ["syntax", "error"]])
    );
    assert_eq!(
        results[2]["locations"][0]["physicalLocation"],
        json!({
            "artifactLocation": { "uri": "P/Assets/E/%E6%B0%B4%20%231.shader" },
            "region": { "startLine": 5, "startColumn": 11 },
        })
    );
}
