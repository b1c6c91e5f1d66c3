//! Mesh renderers, levels of detail, the notes for other components, and the camera of a prefab.

use std::rc::Rc;

use glam::{UVec2, Vec3};

use super::prefabs::{instance, part, prefab};
use super::support::*;
use crate::frame::Frame;
use crate::scene::CastShadows;
use crate::scene::schema::List;
use crate::unity::{Conversion, SCENE_FILE};

pub const CUBE: &str = "m_Mesh: {fileID: 10202, guid: 0000000000000000e000000000000000, type: 0}";
pub const GREY: &str = "{fileID: 10303, guid: 0000000000000000f000000000000000, type: 0}";

/// Its renderer has the id `id + 3`.
pub fn cube(id: i64, name: &str, transform: &str, renderer: &str) -> String {
    let renderer = format!("{renderer}\nm_Materials: [{GREY}]");
    let components = [("MeshFilter", CUBE), ("MeshRenderer", &renderer)];
    game_object(id, &format!("m_Name: {name}"), transform, &components)
}

/// At the origin, facing +Z, with a view that is as high as it is far.
pub fn camera() -> String {
    game_object(1, "m_Name: Camera", "", &[("Camera", "field of view: 53.1301")])
}

fn import(objects: &str) -> (Conversion, Rc<Frame>) {
    let conversion = TestProject::default().import_scene(&(camera() + objects));
    let frame = frame(&conversion, UVec2::splat(16));
    (conversion, frame)
}

pub fn drawn(frame: &Frame) -> Vec<&str> {
    frame.scene.objects.iter().map(|object| object.name.as_str()).collect()
}

pub fn scene_text(conversion: &Conversion) -> String {
    conversion.files.source(&crate::base::files::FilePath::new(SCENE_FILE)).unwrap().text.clone()
}

#[test]
fn a_renderer_keeps_its_settings_and_the_file_of_each() {
    let lamp = cube(10, "Lamp", "", "m_CastShadows: 2\nm_ReceiveShadows: 0");
    let changes = [(13, "m_SortingOrder", "99999"), (11, "m_LocalPosition.x", "1")];
    let scene = camera() + &instance(100, 1, 0, &changes, "");
    let conversion = prefab(TestProject::default(), "Lamp", 1, &lamp).import_scene(&scene);
    let object = &frame(&conversion, UVec2::splat(16)).scene.objects[0];
    assert_eq!((object.cast_shadows, object.receive_shadows), (CastShadows::TwoSided, false));
    assert_eq!(object.sorting.order, 32767);
    let origin = &conversion.record.entries[&List::Object]["Lamp"];
    assert_eq!(origin.file_of("cast_shadows"), Some("Assets/Lamp.prefab"));
    assert_eq!(origin.file_of("sorting_order"), Some("Assets/Main.unity"));
    assert_eq!(origin.file_of("position"), Some("Assets/Main.unity"));
    assert!(scene_text(&conversion).contains("\nmaterial = "));
}

#[test]
fn what_unity_does_not_draw_is_not_drawn() {
    let scene = cube(10, "Off", "", "m_Enabled: 0")
        + &cube(20, "Hidden\nm_IsActive: 0", "", "")
        + &cube(30, "Within", "m_Father: {fileID: 21}", "")
        + &cube(40, "Bare", "", "m_Materials: []")
        + &game_object(
            50,
            "m_Name: Made",
            "",
            &[("MeshFilter", "m_Mesh: {fileID: 0}"), ("MeshRenderer", "")],
        )
        + &cube(60, "Twice", "", &format!("m_Materials: [{GREY}, {GREY}]"));
    let (conversion, frame) = import(&scene);
    assert_eq!(drawn(&frame), ["Twice", "Twice"]);
    assert_eq!(["Off", "Hidden", "Within"].map(|name| notes(&conversion, name)), ["", "", ""]);
    assert!(notes(&conversion, "Bare").contains("list of materials is empty"));
    assert!(notes(&conversion, "Made").contains("no mesh"));
}

#[test]
fn a_placement_keeps_its_digits_and_loses_its_noise() {
    let transform = "m_LocalPosition: {x: 1234.5677, y: -0.000000387, z: 0.00001}
        m_LocalRotation: {x: -0.7071068, y: 0, z: -0, w: 0.7071067}
        m_LocalScale: {x: 0.99999994, y: 2.0000002, z: 0.3333333}";
    let text = scene_text(&import(&cube(10, "Wall", transform, "")).0);
    for line in [
        "position = [1234.5677, 0, 0.00001]",
        "rotation = [-90, 0, 0]",
        "scale = [1, 2, 0.3333333]",
    ] {
        assert!(text.contains(line), "{text}");
    }
}

#[test]
fn objects_that_are_flattened_within_each_other_stay_flat() {
    let link = |number: i64| {
        let father = if number == 1 { 0 } else { number * 10 - 9 };
        let transform =
            format!("m_Father: {{fileID: {father}}}\nm_LocalScale: {{x: 1, y: 1, z: 0}}");
        cube(number * 10, "Card", &transform, "")
    };
    let (conversion, frame) = import(&(1..=6).map(link).collect::<String>());
    assert_eq!(frame.scene.objects.len(), 6);
    for bounds in frame.scene.objects.iter().map(|object| object.world_bounds()) {
        assert!(bounds.max.abs_diff_eq(Vec3::new(0.5, 0.5, 0.0), 1e-4));
    }
    assert!(notes(&conversion, "Card").contains("scale is 0"));
}

#[test]
fn a_lod_group_shows_the_level_for_its_size_on_screen() {
    let level = |least, renderer| {
        format!(
            "{{screenRelativeHeight: {least}, renderers: [{{renderer: {{fileID: {renderer}}}}}]}}"
        )
    };
    let at = |distance: f32, more: &str| {
        let group = format!("{more}\nm_Size: 2\nm_LODs: [{}, {}]", level(0.5, 23), level(0.1, 33));
        let transform = format!("m_LocalPosition: {{z: {distance}}}\nm_LocalScale: {{y: 3}}");
        let (conversion, frame) = import(
            &(game_object(10, "m_Name: Tree", &transform, &[("LODGroup", &group)])
                + &cube(20, "Fine", "m_Father: {fileID: 11}", "")
                + &cube(30, "Coarse", "m_Father: {fileID: 11}", "")),
        );
        (drawn(&frame).join(" "), notes(&conversion, "Tree"))
    };
    // It is 6 high, and the default LOD Bias is 2, so the levels end at 24 and at 120.
    assert_eq!(at(23.0, "").0, "Fine");
    assert!(matches!(at(25.0, ""), (drawn, note) if drawn == "Coarse" && note.contains("LOD 1")));
    assert!(matches!(at(121.0, ""), (drawn, note) if drawn.is_empty() && note.contains("culls")));
    assert_eq!(at(121.0, "m_Enabled: 0"), ("Fine Coarse".into(), String::new()));
}

#[test]
fn a_component_is_listed_only_if_it_could_change_the_picture() {
    let script = |number| format!("m_Script: {}", part(number, 11500000));
    let listed = |class: &str, fields: &str| {
        let project = TestProject::default().asset("Assets/Spin.cs", 7, "class Spin {}", "");
        let scene = camera() + &game_object(10, "m_Name: It", "", &[(class, fields)]);
        notes(&project.import_scene(&scene), "It")
    };
    for (class, fields, words) in [
        ("MonoBehaviour", &*script(7), "`Spin.cs`"),
        ("MonoBehaviour", &(script(8) + "\nm_EditorClassIdentifier: Game::Toys.Top"), "`Top`"),
        ("MonoBehaviour", &script(8), &*guid(8)),
        ("Animator", "m_Controller: {fileID: 9100000}", "Animator"),
        ("LineRenderer", "", "Line Renderer"),
        ("GUIText", "", "GUI Text"),
        ("Terrain", "", "Terrain"),
    ] {
        assert!(listed(class, fields).contains(words), "{class}: {}", listed(class, fields));
    }
    for class in
        ["BoxCollider2D", "Rigidbody", "AudioSource", "HingeJoint", "Animator", "MeshFilter"]
    {
        assert_eq!(listed(class, ""), "", "{class}");
    }
    assert_eq!(listed("MonoBehaviour", &(script(7) + "\nm_Enabled: 0")), "");
}

#[test]
fn a_prefab_is_framed_and_lit_whatever_its_size_and_a_scene_is_only_framed() {
    for size in [0.01, 1.0, 5000.0] {
        let transform = format!(
            "m_LocalPosition: {{x: {}}}\nm_LocalScale: {{x: {size}, y: {size}, z: {size}}}",
            40.0 * size
        );
        let project = prefab(TestProject::default(), "Box", 1, &cube(10, "Box", &transform, ""));
        let frame = frame(&project.import("Assets/Box.prefab"), UVec2::splat(16));
        let view = frame.camera();
        let corners = frame.scene.objects[0].world_bounds().corners();
        let on_screen = corners.map(|corner| view.project(corner).unwrap());
        assert!(on_screen.iter().all(|at| at.min_element() > 0.0 && at.max_element() < 1.0));
        assert!(on_screen.iter().any(|at| at.y > 0.75), "{on_screen:?}");
        let depths = corners.map(|corner| (corner - view.position).dot(view.forward()));
        assert!(depths.iter().all(|depth| (view.near..view.far).contains(depth)));
        assert_eq!(frame.scene.lights.len(), 1);
    }
    let conversion = TestProject::default().import_scene(&cube(10, "Box", "", ""));
    assert!(frame(&conversion, UVec2::splat(16)).scene.lights.is_empty());
    assert!(notes(&conversion, "Assets/Main.unity").contains("no camera"));
}

#[test]
fn an_unread_model_is_a_box_with_its_instances_name_place_and_material() {
    let sprites = "{fileID: 10754, guid: 0000000000000000f000000000000000, type: 0}";
    let changes = [
        (7, "m_Materials.Array.data[0]", sprites),
        (-8679921383154817045, "m_LocalPosition.x", "3"),
        (919132149155446097, "m_Name", "Statue"),
    ];
    let blend = TestProject::default().asset("Assets/Statue.blend", 1, "BLENDER", "");
    for project in [blend, TestProject::default()] {
        let conversion = project.import_scene(&(camera() + &instance(100, 1, 0, &changes, "")));
        let frame = frame(&conversion, UVec2::splat(16));
        assert_eq!(
            (drawn(&frame), frame.scene.objects[0].position()),
            (vec!["Statue"], 3.0 * Vec3::X)
        );
        assert_eq!(frame.materials[0].shader.name, "Sprites/Default");
        assert_ne!(notes(&conversion, "Statue"), "");
    }
}
