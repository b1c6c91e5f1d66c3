//! The commands on Unity's files, with the project in `tests/project`.

use std::collections::BTreeMap;
use std::io::Write;
use std::path::{Path, PathBuf};

use serde_json::json;

use super::{Project, assert_contains, assert_has};

const AQUARIUM: &str = "Game/Assets/Scenes/Aquarium.unity";

fn files_in(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let paths = walkdir::WalkDir::new(folder).into_iter().map(|entry| entry.unwrap().into_path());
    let read =
        |path: PathBuf| (path.strip_prefix(folder).unwrap().into(), std::fs::read(&path).unwrap());
    paths.filter(|path| path.is_file()).map(read).collect()
}

fn sample() -> BTreeMap<PathBuf, Vec<u8>> {
    files_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/project"))
}

fn game() -> Project {
    sample().iter().fold(Project::new(), |project, (path, bytes)| {
        project.with(&format!("Game/{}", path.display()), bytes)
    })
}

#[test]
fn an_import_draws_as_the_scene_does_and_lists_what_it_left_out() {
    let project = game();
    let report = project.json(&format!("import {AQUARIUM} -o out"), 0);
    assert_has(&report, json!({ "source": "Assets/Scenes/Aquarium.unity", "missing": [] }));
    let notes = report["notes"].as_array().unwrap();
    let script = notes.iter().find(|note| note["object"] == "Goldie").unwrap();
    assert_eq!(script["kind"], "left-out");
    assert_contains(script["message"].as_str().unwrap(), &["Swim"]);
    let direct = project.picture(&format!("{AQUARIUM} --size 80x50"));
    assert_eq!(files_in(&project.0.path().join("Game")), sample());
    std::fs::remove_dir_all(project.0.path().join("Game")).unwrap();
    assert!(project.picture("out/scene.toml --size 80x50") == direct);
}

#[test]
fn a_fix_names_the_material_and_both_values() {
    let report = game().json(&format!("diagnose {AQUARIUM} --size 160x100"), 0);
    let fixes =
        report["findings"].as_array().unwrap().iter().map(|it| it["fix_in_unity"].to_string());
    assert_contains(&fixes.collect::<String>(), &["Glass.mat: Render Queue 2000 → 3000"]);
}

#[test]
fn a_folder_and_its_zip_give_the_first_scene_or_the_one_that_is_named() {
    let mut writer = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    for (path, bytes) in sample() {
        writer
            .start_file(
                format!("Game/{}", path.display()),
                zip::write::SimpleFileOptions::default(),
            )
            .unwrap();
        writer.write_all(&bytes).unwrap();
    }
    let project = game().with("game.zip", writer.finish().unwrap().into_inner());
    for given in ["Game", "game.zip"] {
        let source =
            |choice| project.json(&format!("import {given} -o out{choice}"), 0)["source"].clone();
        assert_eq!(source(""), "Assets/Scenes/Aquarium.unity");
        assert_eq!(source(" --scene garden"), "Assets/Scenes/Garden.unity");
        assert_eq!(source(" --scene Prefabs/Fish.prefab"), "Assets/Prefabs/Fish.prefab");
        let unknown = project.run(&format!("frame {given} --scene Cave"), 2);
        assert_contains(&unknown.err, &["no scene `Cave`", "Garden.unity"]);
    }
}

#[test]
fn nothing_is_written_into_the_project_or_over_a_scene_made_by_hand() {
    let project = game();
    for (output, why) in [
        ("Game", "project's own"),
        ("Game/Assets/New/..", "project's own"),
        (".", "no import made"),
    ] {
        assert_contains(&project.run(&format!("import {AQUARIUM} -o {output}"), 1).err, &[why]);
    }
    let over_input =
        project.run(&format!("render {AQUARIUM} -o Game/Assets/Textures/Planks.png"), 1);
    assert_contains(&over_input.err, &["would overwrite the input"]);
    assert_eq!(files_in(&project.0.path().join("Game")), sample());
}

#[test]
fn a_broken_shader_costs_only_its_objects_and_a_binary_scene_says_what_to_do() {
    let project = game()
        .with("Game/Assets/Shaders/Rim.hlsl", "float broken = ;")
        .with("Game/Assets/Binary.unity", [0, 0, 1, 0]);
    let frame = project.json(&format!("frame {AQUARIUM}"), 0);
    let shader_of = |name: &str| {
        let events = frame["events"].as_array().unwrap().iter();
        let mut draws =
            events.filter(|event| event["object"] == name && event["target"] == "color");
        draws.next().unwrap()["shader"].as_str().unwrap().to_owned()
    };
    assert_contains(&shader_of("Tank"), &["Error"]);
    assert_eq!(shader_of("Body"), "Universal Render Pipeline/Lit");
    project.run(&format!("check {AQUARIUM}"), 1);
    assert_contains(&project.run("import Game/Assets/Binary.unity -o out", 1).err, &["Force Text"]);
}
