//! The tree of GameObjects: links, names and placement.

use std::f32::consts::FRAC_1_SQRT_2;

use glam::{Quat, Vec3};

use super::prefabs::{named, open, outline};
use super::support::*;
use crate::unity::hierarchy::euler;

/// Object `n` has the transform `10 n + 1`. Each is a name and its parent's number, or 0.
fn tree(objects: &[(&str, i64)]) -> String {
    let one = |((name, parent), number): (&(&str, i64), i64)| {
        let father =
            format!("m_Father: {{fileID: {}}}", if *parent == 0 { 0 } else { parent * 10 + 1 });
        game_object(number * 10, &format!("m_Name: {name}"), &father, &[])
    };
    objects.iter().zip(1..).map(one).collect()
}

#[test]
fn cycles_and_orphans_become_roots_with_a_note() {
    let scene = tree(&[("Leaf", 2), ("A", 3), ("B", 2), ("Own", 4), ("Lost", 9)]);
    let (hierarchy, record) = open(TestProject::default(), &scene);
    assert_eq!(outline(&hierarchy), "A .Leaf .B Own Lost");
    assert!(record.notes.iter().map(|note| &note.object).eq(["A", "Lost", "Own"]));
}

#[test]
fn either_end_of_a_link_will_do() {
    let scene = game_object(10, "m_Name: Parent", "m_Children: [{fileID: 21}, {fileID: 21}]", &[])
        + &object("GameObject", 20, "m_Name: Child\nm_Component: [{component: {fileID: 21}}]")
        + &object("Transform", 21, "m_LocalScale: {y: 2}")
        + &object("Light", 22, "m_GameObject: {fileID: 20}");
    let (hierarchy, record) = open(TestProject::default(), &scene);
    assert_eq!((outline(&hierarchy).as_str(), record.notes.len()), ("Parent .Child", 0));
    let child = named(&hierarchy, "Child");
    assert_eq!((child.scale, child.components.len()), (Vec3::new(1.0, 2.0, 1.0), 1));
}

#[test]
fn namesakes_are_told_apart_and_a_unique_name_is_kept() {
    let objects = [
        ("Box\nm_IsActive: 0", 0),
        ("Box", 0),
        ("Box", 0),
        ("'Box #2'", 0),
        ("Box", 4),
        ("Box", 5),
        ("", 0),
        ("\"a\\tb\\u00A0c\"", 0),
    ];
    assert_eq!(
        outline(&open(TestProject::default(), &tree(&objects)).0),
        "Box #4 Box Box #3 Box #2 .Box (Box #2) ..Box (Box #2) #2 GameObject a b c"
    );
}

#[test]
fn a_chain_may_be_of_any_length() {
    let objects: Vec<_> = (0..3000).map(|parent| ("Link", parent)).collect();
    let (hierarchy, _) = open(TestProject::default(), &tree(&objects));
    assert_eq!(hierarchy.game_objects[2999].name, "Link #3000");
}

#[test]
fn angles_that_were_typed_come_back_as_typed() {
    assert_eq!(
        euler(Quat::from_xyzw(-FRAC_1_SQRT_2.next_up(), 2e-8, 0.0, FRAC_1_SQRT_2.next_down())),
        Vec3::new(-90.0, 0.0, 0.0)
    );
    assert_eq!(euler(Quat::from_xyzw(0.5, 0.5, -0.49999997, 0.5)), Vec3::new(90.0, 90.0, 0.0));
    // The sun of a new scene.
    let sun = Quat::from_xyzw(0.40821788, -0.23456968, 0.10938163, 0.8754261);
    assert_eq!(euler(sun), Vec3::new(50.0, -30.0, 0.0));
}

#[test]
fn any_rotation_survives_its_angles() {
    let mut random = fastrand::Rng::with_seed(1);
    for round in 0..2000 {
        let [x, y, z] = [(); 3].map(|()| random.f32() * 360.0 - 180.0);
        // Every other one faces almost straight down, where the angles are ill-defined.
        let x = if round % 2 == 0 { x } else { 90.0 + x * 1e-5 };
        let rotation = crate::scene::euler(Vec3::new(x, y, z));
        let back = crate::scene::euler(euler(rotation));
        // An angle near 180° has steps of 3e-7 radians, and there are three.
        assert!([back, -back].iter().any(|it| it.abs_diff_eq(rotation, 1e-6)), "{x} {y} {z}");
    }
}
