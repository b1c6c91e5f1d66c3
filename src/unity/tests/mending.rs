//! Whatever is wrong with a part of a scene, the rest is drawn.

use glam::{UVec2, Vec3};
use toml_edit::{InlineTable, Value};

use super::objects::{GREY, camera, cube, drawn};
use super::prefabs::{instance, part, prefab, stripped};
use super::support::*;
use crate::base::files::FilePath;
use crate::base::fuzz;
use crate::frame::engine::Engine;
use crate::scene::Shadows;
use crate::scene::schema::{List, light, material, object, settings};
use crate::unity::mending::Mending;
use crate::unity::output::{Entry, Output};
use crate::unity::{Conversion, SCENE_FILE, convert};

fn output() -> Output {
    Output::new(&FilePath::new("Main.unity"))
}

fn add_object(
    output: &mut Output,
    name: &str,
    shader: &str,
    change: impl FnOnce(&mut Entry) -> &mut Entry,
) {
    let mut entry = Entry::default();
    change(entry.put(&material::SHADER, shader));
    output.add(List::Object, name, entry);
}

fn mended(mut output: Output) -> Conversion {
    let files = Mending::default().drawable(&mut output).unwrap();
    Conversion { files, record: output.record(), objects: 0, read: Vec::new(), damage: Vec::new() }
}

#[test]
fn a_refused_value_costs_only_itself() {
    let mut output = output();
    output.settings.put(&settings::CASCADES, 3).put(&settings::PIXEL_LIGHTS, 7);
    let properties =
        InlineTable::from_iter([("_MainTex", Value::from("gone.png")), ("_Cutoff", 0.25.into())]);
    add_object(&mut output, "Leaf", "Standard", |it| {
        it.put(&material::PROPERTIES, properties).put(&object::SORTING_ORDER, 70_000)
    });
    let conversion = mended(output);
    let scene = &frame(&conversion, UVec2::splat(16)).scene;
    assert_eq!((scene.settings.cascades, scene.settings.pixel_lights), (1, 7));
    assert_eq!(scene.objects[0].properties.len(), 1);
    let said = notes(&conversion, "Leaf");
    assert!(said.contains("`_MainTex`") && said.contains("`sorting_order`"), "{said}");
    assert!(notes(&conversion, "Main.unity").contains("`cascades`"));
}

#[test]
fn an_object_with_a_bad_mesh_still_places_its_children() {
    let mut output = output();
    output.files.insert(FilePath::new("bad.glb"), "no mesh");
    add_object(&mut output, "Car", "Diffuse", |it| {
        it.set(object::MESH, "bad.glb".into()).set(object::POSITION, Vec3::X)
    });
    add_object(&mut output, "Wheel", "Diffuse", |it| it.set(object::PARENT, Some("Car".into())));
    let conversion = mended(output);
    let frame = frame(&conversion, UVec2::splat(16));
    assert_eq!((drawn(&frame), frame.scene.objects[0].position()), (vec!["Wheel"], Vec3::X));
    assert!(notes(&conversion, "Car").contains("bad.glb"));
}

#[test]
fn what_lies_out_of_range_goes_with_its_descendants() {
    let huge = "m_LocalScale: {x: 1e9}\nm_Father: {fileID: ";
    let scene = camera()
        + &cube(10, "A", &format!("{huge}0}}"), "")
        + &cube(20, "B", &format!("{huge}11}}"), "")
        + &cube(30, "C", "m_Father: {fileID: 21}", "");
    let conversion = TestProject::default().import_scene(&scene);
    assert_eq!(drawn(&frame(&conversion, UVec2::splat(16))), ["A"]);
    assert!(["B", "C"].iter().all(|name| notes(&conversion, name).contains("left out")));
}

#[test]
fn a_list_is_cut_to_its_limit() {
    let mut output = output();
    (0..130).for_each(|_| drop(output.add(List::Light, "Lamp", Entry::default())));
    let conversion = mended(output);
    assert_eq!(frame(&conversion, UVec2::splat(16)).scene.lights.len(), 128);
    assert!(
        conversion.record.notes.iter().map(|note| &note.object).eq(["Lamp (129)", "Lamp (130)"])
    );
}

#[test]
fn too_many_draws_cost_the_objects_that_look_smallest() {
    // 200 objects of 250 passes are 50,000 draws.
    let mut output = output();
    let shader = format!("Shader \"A\" {{ SubShader {{ {} }} }}", "Pass {}".repeat(250));
    output.files.insert(FilePath::new("a.shader"), shader);
    for distance in (0..203).rev() {
        let position = Vec3::Z * distance as f32;
        add_object(&mut output, &distance.to_string(), "a.shader", |it| {
            it.set(object::POSITION, position)
        });
    }
    assert!(mended(output).record.notes.iter().map(|note| &note.object).eq(["200", "201", "202"]));
}

#[test]
fn too_many_shadow_maps_cost_the_shadows_of_the_farthest_lights() {
    // A map of 2048² texels takes 16 MB, so 64 fit.
    let mut output = output();
    add_object(&mut output, "Floor", "Diffuse", |it| it);
    output.settings.set(settings::PIXEL_LIGHTS, 100);
    for number in 1..=66 {
        let mut entry = Entry::default();
        entry
            .put(&light::KIND, "spot")
            .set(light::POSITION, Vec3::Y * (3.0 + number as f32 / 20.0))
            .set(light::ROTATION, Vec3::X * 90.0)
            .set(light::SHADOWS, Shadows::Hard)
            .put(&light::SHADOW_RESOLUTION, 2048);
        output.add(List::Light, &number.to_string(), entry);
    }
    assert!(mended(output).record.notes.iter().map(|note| &note.object).eq(["65", "66"]));
}

/// A scene, a variant and a prefab, which use most of what an instance can do.
fn nested_files() -> [(&'static str, String); 3] {
    let group = "m_LODs: [{screenRelativeHeight: 0.01, renderers: [{renderer: {fileID: 23}}]}]";
    let car = game_object(10, "m_Name: Car", "m_Children: [{fileID: 21}]", &[("LODGroup", group)])
        + &cube(
            20,
            "Wheel",
            "m_Father: {fileID: 11}\nm_LocalScale: {x: 1, y: 2, z: 3}",
            "m_SortingOrder: 1",
        )
        + &cube(30, "Nut", "m_Father: {fileID: 21}\nm_LocalRotation: {x: 0, y: 0, z: 0, w: 1}", "");
    let changes = [
        (23, "m_Materials.Array.size", "2"),
        (23, "m_Materials.Array.data[1]", GREY),
        (11, "m_LocalPosition.z", "5"),
    ];
    let variant =
        instance(256, 1, 0, &changes, &format!("m_RemovedGameObjects: [{}]", part(1, 30)));
    let added = format!(
        "m_AddedGameObjects: [{{targetCorrespondingSourceObject: {}, insertIndex: 0, addedObject: {{fileID: 61}}}}]",
        part(2, 256 ^ 11)
    );
    let scene = camera()
        + &instance(100, 2, 0, &[(256 ^ 10, "m_Name", "Red")], &added)
        + &stripped("Transform", 5, 100, &part(2, 256 ^ 11))
        + &cube(60, "Flag", "m_Father: {fileID: 5}", "")
        + &instance(200, 1, 61, &[(11, "m_LocalScale.x", "2")], "")
        + &object("SceneRoots", 9, "m_Roots: [{fileID: 100}, {fileID: 2}]");
    [("Car", car), ("Red", variant), ("Main", scene)]
}

/// Changes a number, a GUID, a line or a whole object.
fn mutate(text: &str, random: &mut fastrand::Rng) -> String {
    const NUMBERS: [&str; 14] = [
        "0",
        "-1",
        "1",
        "5",
        "11",
        "21",
        "61",
        "100",
        "256",
        "1e-30",
        "3e38",
        "NaN",
        "9223372036854775807",
        "",
    ];
    let pieces = |pattern: fn(char) -> bool| text.split_inclusive(pattern).collect::<Vec<_>>();
    let other = guid(random.u32(1..4));
    let mut parts = match random.u8(..8) {
        0 => return text.replacen(&guid(random.u32(1..3)), &other, random.usize(1..20)),
        1 => pieces(|letter| letter == '\n'),
        2 => text.split_inclusive("--- !u!").collect(),
        _ => {
            let words = text.split([' ', ',', '{', '}', '[', ']', '\n', '&']);
            let Some(number) =
                random.choice(words.filter(|it| it.parse::<f32>().is_ok()).collect::<Vec<_>>())
            else {
                return text.into();
            };
            let start = number.as_ptr().addr() - text.as_ptr().addr();
            return [
                &text[..start],
                NUMBERS[random.usize(..NUMBERS.len())],
                &text[start + number.len()..],
            ]
            .concat();
        }
    };
    let [from, to] = [(); 2].map(|()| random.usize(..parts.len()));
    parts[to] = parts[from];
    parts.concat()
}

#[test]
fn a_mutated_project_is_refused_or_drawn() {
    let originals = nested_files();
    let mut engine = Engine::default();
    let accepted = fuzz::run(&originals, 60, mutate, |changed, mutant| {
        let [car, red, scene] =
            originals.each_ref().map(|(name, text)| if name == changed { mutant } else { text });
        let project = prefab(prefab(TestProject::default(), "Car", 1, car), "Red", 2, red)
            .file("Assets/Main.unity", scene);
        let Ok(conversion) = convert(&project.tree(), &FilePath::new("Assets/Main.unity")) else {
            assert_eq!(*changed, "Main", "only the scene itself can keep it from opening");
            return false;
        };
        let built = engine.build(&conversion.files, &FilePath::new(SCENE_FILE), UVec2::splat(16));
        built.into_result().unwrap().scene.objects.len() > 2
    });
    assert!(accepted > 0.5, "{accepted}");
}
