//! Models that cannot be read, and those that are made to do harm.

use fastrand::Rng;
use fbxcel::low::FbxVersion;
use fbxcel::low::v7400::ArrayAttributeEncoding::Direct;

use super::writing::{TRIANGLE, layer, properties};
use super::*;
use crate::base::fuzz;
use crate::unity::tests::meshes::{is_drawn_itself, mutate_words, showing};

fn sail() -> Fbx {
    Fbx::default().triangle(10, "Sail", 0, "")
}

/// The note about the box that is drawn for the model's first mesh.
fn refusal(name: &str, content: impl AsRef<[u8]>) -> String {
    let project = with_file(name, content, "fileIDToRecycleName: {4300000: Sail}");
    let conversion = project.import_scene(&showing(&part(MODEL, 4300000), 1, &[]));
    assert_eq!(corners(&conversion, "It").len(), 36);
    notes(&conversion, "It")
}

#[test]
fn each_unreadable_model_gets_a_box_and_its_cause() {
    let whole = sail().bytes();
    let mut old = whole.clone();
    old[23..27].copy_from_slice(&5800_u32.to_le_bytes());
    let past_the_points =
        Fbx::default().node(10, "Sail", 0, "").geometry(10, TRIANGLE, "0,1,-9", "");
    let groups: String = (0..=20_000).map(|group| format!("g {group}\nf 1 1 1\n")).collect();
    let many_groups = format!("v 0 0 0\n{groups}");
    for (name, content, expected) in [
        ("A.blend", b"BLENDER".to_vec(), "Export the model as FBX"),
        ("A.fbx", b"version https://git-lfs.github.com/spec/v1".to_vec(), "git lfs pull"),
        ("A.fbx", Vec::new(), "it is not an FBX file"),
        ("A.fbx", whole[..100].to_vec(), "cut short at byte"),
        ("A.fbx", old, "binary FBX, 5800"),
        ("A.fbx", b"Objects: {\nModel: 1 {\n".to_vec(), "cut short at line 2"),
        ("A.fbx", "A: {".repeat(1000).into(), "nested more than 32 deep"),
        ("A.fbx", past_the_points.bytes(), "`PolygonVertexIndex` data is damaged"),
        ("A.obj", many_groups.into(), "more than 20000 objects"),
        ("A.obj", b"v 0 0 zero".to_vec(), "`zero` on line 1"),
    ] {
        let note = refusal(name, content);
        assert!(
            note.contains("Its mesh `Sail` is drawn as a box") && note.contains(expected),
            "{note}"
        );
    }
}

#[test]
fn an_instance_of_an_unreadable_model_is_a_box() {
    let conversion = instantiated(with_file("Boat.blend", "BLENDER", ""), &[]);
    assert_eq!(drawn(&conversion), ["Boat"]);
    assert!(notes(&conversion, "Boat").contains("Export the model as FBX"));
}

#[test]
fn an_array_is_not_inflated_past_its_count_or_the_limit() {
    let bytes = sail().bytes();
    let name = bytes.windows(9).position(|window| window == b"Verticesd").unwrap();
    for (count, expected) in [(u32::MAX, "data is too large"), (3, "data is damaged")] {
        let mut bytes = bytes.clone();
        bytes[name + 9..][..4].copy_from_slice(&count.to_le_bytes());
        assert!(refusal("A.fbx", bytes).contains(expected));
    }
}

#[test]
fn nodes_that_hold_each_other_come_once() {
    let fbx = sail().triangle(20, "Flag", 10, "").connect(10, 20).connect(20, 20).connect(0, 10);
    assert_eq!(drawn(&import(&fbx, "")), ["Model", "Flag"]);
}

fn rich() -> Fbx {
    let layers =
        layer("Normal", "ByVertice", "Direct", &[("Normals", "0,0,1, 0,0,1, 0,0,1, 0,0,1")])
            + &layer(
                "UV",
                "ByPolygonVertex",
                "IndexToDirect",
                &[("UV", "0,0, 1,1"), ("UVIndex", "0,1,0,1")],
            )
            + &layer("Material", "ByPolygon", "IndexToDirect", &[("Materials", "0,1")]);
    skins::rigged("Lcl Translation=0,100,5; RotationPivot=1,2,3; RotationOrder=2")
        .settings("UnitScaleFactor=2.5; UpAxis=2; FrontAxis=1")
        .node(50, "Hull_LOD0", 0, "Lcl Scaling=1,2,3; GeometricScaling=1,1,2; PreRotation=1,2,3")
        .geometry(50, "0,0,0, 1,1,0, 2,0,0, 1,2,0", "0,1,2,-4, 0,1,-3", &layers)
        .triangle(60, "Hull_LOD1", 0, "")
        .object("Material", 70, "Paint", 50, &properties("DiffuseColor=1,0,0; Opacity=0.5"))
        .texture(71, 70, "paint.png")
}

fn opens(name: &str, content: &[u8]) -> bool {
    is_drawn_itself(&instantiated(with_file(name, content, ""), &[]))
}

/// Each character stands for one byte.
fn mutate_bytes(text: &str, random: &mut Rng) -> String {
    let mut bytes: Vec<_> = text.chars().collect();
    let at = random.usize(..bytes.len() - 8);
    match random.u8(..4) {
        0 => bytes[at..][..random.usize(1..=8)].fill('\u{FF}'),
        1 => bytes[at] = '\0',
        _ => bytes[at] = random.u8(..).into(),
    }
    bytes.into_iter().collect()
}

#[test]
fn no_change_to_a_binary_file_breaks_an_import() {
    let files = [("7.4", rich().bytes()), ("7.5", rich().binary(FbxVersion::V7_5, Direct))];
    let originals = files.map(|(name, bytes)| (name, bytes.into_iter().map(char::from).collect()));
    let accepted = fuzz::run(&originals, 60, mutate_bytes, |_, text| {
        opens("A.fbx", &text.chars().map(|letter| letter as u8).collect::<Vec<_>>())
    });
    assert!(accepted > 0.1, "{accepted}");
}

#[test]
fn no_change_to_a_text_file_breaks_an_import() {
    let obj = "mtllib A.mtl\nv 0 0 0\nv 1 1 0\nv 2 0 0\nv 1 2 0\nvn 0 0 1\ng A\nusemtl B\nf 1//1 2//1 3//1 4//1\ng C\nf 1 2 3\n";
    let originals = [("A.fbx", rich().text()), ("A.obj", obj.into())];
    let accepted =
        fuzz::run(&originals, 60, mutate_words, |name, text| opens(name, text.as_bytes()));
    assert!(accepted > 0.1, "{accepted}");
}
