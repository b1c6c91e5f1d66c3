//! Instances of prefabs, in the old format and the new.

use glam::Vec3;

use super::support::*;
use crate::base::files::FilePath;
use crate::base::text::{Lang, Wording};
use crate::scene::import_record::{AssetKind, ImportRecord};
use crate::unity::hierarchy::{GameObject, Hierarchy};
use crate::unity::output::Output;
use crate::unity::project::Project;
use crate::unity::text::files::Unread;
use crate::unity::yaml::{Class, FileId, Guid};

const SCENE: &str = "Assets/Main.unity";

/// A reference into the prefab whose GUID is `guid(prefab)`.
pub fn part(prefab: u32, id: i64) -> String {
    format!("{{fileID: {id}, guid: {}, type: 3}}", guid(prefab))
}

/// Each change is a target, a path, and a value or a reference. `more` is further lists.
pub fn instance(
    id: i64,
    prefab: u32,
    parent: i64,
    changes: &[(i64, &str, &str)],
    more: &str,
) -> String {
    let change = |(target, path, value): &(i64, &str, &str)| {
        let (value, reference) =
            if value.starts_with('{') { ("''", *value) } else { (*value, "{fileID: 0}") };
        let target = part(prefab, *target);
        format!(
            "{{target: {target}, propertyPath: '{path}', value: {value}, objectReference: {reference}}}"
        )
    };
    let changes = changes.iter().map(change).collect::<Vec<_>>().join(", ");
    let source = part(prefab, 100100000);
    let fields = format!(
        "m_Modification: {{m_TransformParent: {{fileID: {parent}}}, m_Modifications: [{changes}], {more}}}
        m_SourcePrefab: {source}"
    );
    object("PrefabInstance", id, &fields)
}

pub fn stripped(class: &str, id: i64, instance: i64, source: &str) -> String {
    let fields =
        format!("m_CorrespondingSourceObject: {source}\nm_PrefabInstance: {{fileID: {instance}}}");
    object(class, id, &fields).replacen('\n', " stripped\n", 1)
}

pub fn prefab(project: TestProject, name: &str, number: u32, objects: &str) -> TestProject {
    project.asset(&format!("Assets/{name}.prefab"), number, format!("{HEADER}{objects}"), "")
}

/// `Car` (10, 11) holds `Wheel` (20, 21, its renderer 22), which holds `Nut` (30, 31).
fn car() -> TestProject {
    let renderer = format!("m_Materials: [{}, {{fileID: 40}}]", part(9, 2100000));
    let objects = game_object(10, "m_Name: Car", "m_Children: [{fileID: 21}]", &[])
        + &game_object(
            20,
            "m_Name: Wheel",
            "m_Father: {fileID: 11}\nm_LocalPosition: {x: 1, y: 0, z: 0}\nm_Children: [{fileID: 31}]",
            &[("MeshRenderer", &renderer)],
        )
        + &game_object(30, "m_Name: Nut", "m_Father: {fileID: 21}", &[])
        + &object("Material", 40, "m_Name: Rubber");
    prefab(TestProject::default(), "Car", 1, &objects)
}

fn try_open(project: &TestProject, path: &str) -> Result<(Hierarchy, ImportRecord), Unread> {
    let (project, path) = Project::around(&project.tree(), &FilePath::new(path))?;
    let mut output = Output::new(&path);
    Ok((crate::unity::prefabs::expand(&project, &path, &mut output)?, output.record()))
}

pub fn open(project: TestProject, scene: &str) -> (Hierarchy, ImportRecord) {
    try_open(&project.file(SCENE, format!("{HEADER}{scene}")), SCENE).unwrap()
}

/// Every name in order, with a dot for each ancestor.
pub fn outline(hierarchy: &Hierarchy) -> String {
    let line = |it: &GameObject| {
        let depth = std::iter::successors(it.parent, |id| hierarchy[*id].parent).count();
        ".".repeat(depth) + &it.name
    };
    hierarchy.game_objects.iter().map(line).collect::<Vec<_>>().join(" ")
}

pub fn named<'a>(hierarchy: &'a Hierarchy, name: &str) -> &'a GameObject {
    hierarchy.game_objects.iter().find(|it| it.name == name).unwrap()
}

fn position(hierarchy: &Hierarchy, name: &str) -> Vec3 {
    named(hierarchy, name).to_world.translation.into()
}

#[test]
fn each_instance_has_its_own_values_and_knows_the_file_of_each() {
    // 100 XOR 20 and 101 XOR 21 are one number, and 100 XOR 11 is the garage's transform.
    let scene = game_object(110, "m_Name: Garage", "m_LocalPosition: {x: 0, y: 0, z: 5}", &[])
        + &instance(100, 1, 111, &[(11, "m_LocalPosition.y", "2"), (20, "m_Layer", "4")], "")
        + &instance(101, 1, 0, &[(10, "m_Name", "Van"), (30, "m_IsActive", "0")], "");
    let (hierarchy, record) = open(car(), &scene);
    assert_eq!(outline(&hierarchy), "Garage .Car ..Wheel ...Nut Van .Wheel (Van) ..Nut (Van)");
    assert_eq!(position(&hierarchy, "Wheel"), Vec3::new(1.0, 2.0, 5.0));
    assert_eq!(position(&hierarchy, "Wheel (Van)"), Vec3::X);
    assert_eq!(hierarchy.active().count(), 6);
    let wheel = named(&hierarchy, "Wheel");
    assert_eq!((wheel.layer, wheel.object.file_of("m_Layer").as_str()), (4, SCENE));
    assert_eq!(wheel.object.file_of("m_Name").as_str(), "Assets/Car.prefab");
    assert_eq!(record.notes, []);
}

#[test]
fn arrays_are_resized_first_and_a_value_past_the_end_is_ignored() {
    let materials = |changes: &[(i64, &str, &str)]| -> Vec<_> {
        let (hierarchy, _) = open(car(), &instance(100, 1, 0, changes, ""));
        let items = named(&hierarchy, "Wheel").components[0]["m_Materials"].items().iter();
        items.map(|it| it.reference().map(|it| (it.guid.map(|guid| guid.0), it.id.0))).collect()
    };
    // The material that lies in the prefab's file is not copied, but gets that file's GUID.
    let own = [Some((Some(9), 2100000)), Some((Some(1), 40))];
    let third = (22, "m_Materials.Array.data[2]", "{fileID: 7}");
    assert_eq!(materials(&[third]), own);
    assert_eq!(materials(&[third, (22, "m_Materials.Array.size", "3")])[2], Some((None, 7)));
    assert_eq!(materials(&[(22, "m_Materials.Array.size", "1")]), own[..1]);
    assert_eq!(materials(&[(22, "m_Materials.Array.data[0]", "{fileID: 0}")]), [None, own[1]]);
    assert!(materials(&[(22, "m_Materials.Array.size", "4000000000")]).len() < 1000);
}

#[test]
fn an_override_may_refer_to_a_part_of_another_instance() {
    let scene = instance(100, 1, 0, &[(22, "m_ProbeAnchor", "{fileID: 6}")], "")
        + &instance(200, 1, 0, &[(30, "m_Name", "Anchor")], "")
        + &stripped("Transform", 6, 200, &part(1, 31))
        + &stripped("Transform", 7, 200, &part(1, 31));
    let (hierarchy, _) = open(car(), &scene);
    let anchor = &named(&hierarchy, "Wheel").components[0]["m_ProbeAnchor"];
    assert_eq!(hierarchy.owner(anchor).unwrap().name, "Anchor");
}

#[test]
fn a_variant_and_a_nested_prefab_are_addressed_by_combined_ids() {
    let variant =
        instance(0x100, 1, 0, &[(21, "m_LocalPosition.y", "3"), (20, "m_Layer", "1")], "");
    let convoy = game_object(50, "m_Name: Convoy", "", &[]) + &instance(0x1000, 2, 51, &[], "");
    let project = prefab(prefab(car(), "Red", 2, &variant), "Convoy", 3, &convoy);
    let (hierarchy, _) = open(project, &instance(7, 3, 0, &[(0x1100 ^ 20, "m_Layer", "2")], ""));
    assert_eq!(outline(&hierarchy), "Convoy .Car ..Wheel ...Nut");
    let wheel = named(&hierarchy, "Wheel");
    assert_eq!(wheel.position, Vec3::new(1.0, 3.0, 0.0));
    assert_eq!(wheel.transform.file_of("m_LocalPosition").as_str(), "Assets/Red.prefab");
    assert_eq!((wheel.layer, wheel.object.file_of("m_Layer").as_str()), (2, SCENE));
    assert_eq!(wheel.object.id, FileId(7 ^ 0x1100 ^ 20));
}

#[test]
fn removed_parts_go_with_all_that_hangs_from_them() {
    let without =
        |list, id| open(car(), &instance(100, 1, 0, &[], &format!("{list}: [{}]", part(1, id))));
    let (hierarchy, record) = without("m_RemovedGameObjects", 20);
    assert_eq!((outline(&hierarchy).as_str(), record.notes.len()), ("Car", 0));
    assert!(named(&without("m_RemovedComponents", 22).0, "Wheel").components.is_empty());
}

#[test]
fn added_parts_take_their_places() {
    let added = |target, index, id| {
        let target = part(1, target);
        format!(
            "{{targetCorrespondingSourceObject: {target}, insertIndex: {index}, addedObject: {{fileID: {id}}}}}"
        )
    };
    let lists = format!(
        "m_AddedGameObjects: [{}, {}], m_AddedComponents: [{}]",
        added(11, -1, 71),
        added(11, 0, 61),
        added(20, 1, 90)
    );
    let rest = stripped("Transform", 5, 100, &part(1, 11))
        + &stripped("GameObject", 6, 100, &part(1, 20))
        + &game_object(60, "m_Name: A", "m_Father: {fileID: 5}\nm_RootOrder: 2", &[])
        + &game_object(70, "m_Name: B", "m_Father: {fileID: 5}\nm_RootOrder: 1", &[])
        + &object("Light", 90, "m_GameObject: {fileID: 6}");
    let (listed, _) = open(car(), &(instance(100, 1, 0, &[], &lists) + &rest));
    assert_eq!(outline(&listed), "Car .A .Wheel ..Nut .B");
    assert_eq!(named(&listed, "Wheel").components[0].class, Class::Light);
    let (unlisted, _) = open(car(), &(instance(100, 1, 0, &[], "") + &rest));
    assert_eq!(outline(&unlisted), "Car .Wheel ..Nut .B .A");
    assert_eq!(named(&unlisted, "Wheel").components[1].class, Class::Light);
}

#[test]
fn roots_are_in_the_order_that_either_format_gives() {
    let plain = |id, name, order| game_object(id, name, order, &[]);
    let old = plain(1, "m_Name: A", "m_RootOrder: 2")
        + &plain(3, "m_Name: B", "m_RootOrder: 0")
        + &instance(100, 1, 0, &[(11, "m_RootOrder", "1")], "");
    let new = plain(1, "m_Name: A", "")
        + &plain(3, "m_Name: B", "")
        + &instance(100, 1, 0, &[], "")
        + &object("SceneRoots", 9, "m_Roots: [{fileID: 4}, {fileID: 100}, {fileID: 2}]");
    for scene in [old, new] {
        assert_eq!(outline(&open(car(), &scene).0), "B Car .Wheel ..Nut A");
    }
}

#[test]
fn an_old_instance_is_stripped_or_written_out() {
    let old = |text: String| {
        text.replace("m_PrefabInstance", "m_PrefabInternal")
            .replace("PrefabInstance", "Prefab")
            .replace("m_SourcePrefab", "m_ParentPrefab")
            .replace("m_CorrespondingSourceObject", "m_PrefabParentObject")
    };
    let own = object("Prefab", 100100000, "m_ParentPrefab: {fileID: 0}\nm_IsPrefabParent: 1");
    let lamp = own
        + &game_object(
            10,
            "m_Name: Lamp",
            "m_PrefabInternal: {fileID: 100100000}",
            &[("Light", "")],
        );
    let project = prefab(TestProject::default(), "Lamp", 1, &lamp.replace("component:", "4:"));
    let link =
        format!("m_PrefabInstance: {{fileID: 200}}\nm_CorrespondingSourceObject: {}", part(1, 11));
    let scene = instance(100, 1, 0, &[(11, "m_LocalPosition.x", "3")], "")
        + &stripped("Transform", 5, 100, &part(1, 11))
        + &game_object(60, "m_Name: Moth", "m_Father: {fileID: 5}", &[])
        + &instance(200, 1, 0, &[], "")
        + &game_object(70, "m_Name: Written", &link, &[]);
    let (hierarchy, record) = open(project, &old(scene));
    assert_eq!(outline(&hierarchy), "Lamp .Moth Written");
    assert_eq!(position(&hierarchy, "Moth"), 3.0 * Vec3::X);
    assert_eq!((named(&hierarchy, "Lamp").components.len(), record.notes.len()), (1, 0));
}

#[test]
fn an_unread_prefab_keeps_its_name_its_place_and_what_was_added() {
    let changes = [
        (31, "m_LocalPosition.x", "9"),
        (10, "m_Name", "Tower"),
        (11, "m_LocalPosition.x", "4"),
        (11, "m_RootOrder", "0"),
    ];
    let scene = instance(100, 1, 0, &changes, "")
        + &stripped("Transform", 5, 100, &part(1, 21))
        + &game_object(60, "m_Name: Flag", "m_Father: {fileID: 5}", &[]);
    let binary = TestProject::default().asset("Assets/Tower.prefab", 1, [0, 0, 1, 7], "");
    for (project, cause, missing) in
        [(TestProject::default(), "not among", 1), (binary, "Force Text", 0)]
    {
        let (hierarchy, record) = open(project, &scene);
        assert_eq!(outline(&hierarchy), "Tower .Flag");
        assert_eq!(position(&hierarchy, "Flag"), 4.0 * Vec3::X);
        let [note] = &record.notes[..] else { panic!("{:?}", record.notes) };
        assert!(note.object == "Tower" && note.message.en.contains(cause), "{note:?}");
        assert_eq!(
            record.missing.iter().filter(|it| it.kind == AssetKind::Prefab).count(),
            missing
        );
    }
}

#[test]
fn a_variant_of_a_missing_prefab_is_still_placed_by_the_scene() {
    let variant = instance(0x100, 1, 0, &[(10, "m_Name", "Base"), (11, "m_RootOrder", "0")], "");
    let changes = [(0x100 ^ 10, "m_Name", "Mine"), (0x100 ^ 11, "m_LocalPosition.z", "6")];
    let project = prefab(TestProject::default(), "Variant", 2, &variant);
    let (hierarchy, record) = open(project, &instance(7, 2, 0, &changes, ""));
    assert_eq!(position(&hierarchy, "Mine"), 6.0 * Vec3::Z);
    let missing = &record.missing[0];
    assert_eq!((&*missing.object, &*missing.wanted_by), ("Mine", "Assets/Variant.prefab"));
    assert_eq!(Guid::parse(&missing.guid), Some(Guid(1)));
}

#[test]
fn a_damaged_object_is_noted_under_its_file() {
    let objects =
        game_object(10, "m_Name: Car", "", &[]) + "--- !u!23 &12\nMeshRenderer:\n  a: {b\n";
    let project = prefab(TestProject::default(), "Car", 1, &objects);
    let (hierarchy, record) = open(project, &instance(100, 1, 0, &[], ""));
    assert_eq!(outline(&hierarchy), "Car");
    assert_eq!(record.notes[0].object, "Assets/Car.prefab");
}

/// Prefab `n` holds `copies` instances of prefab `n + 1`, and the last holds those of `last`.
fn nested(levels: u32, copies: i64, last: Option<u32>) -> TestProject {
    (1..=levels).fold(TestProject::default(), |project, level| {
        let inner = if level < levels { Some(level + 1) } else { last };
        let id = |copy: i64| (copy * 7919 + i64::from(level) * 104729) << 8;
        let instances = inner
            .iter()
            .flat_map(|inner| (0..copies).map(|copy| instance(id(copy), *inner, 2, &[], "")));
        let root = game_object(1, &format!("m_Name: P{level}"), "", &[]);
        prefab(project, &format!("P{level}"), level, &(root + &instances.collect::<String>()))
    })
}

#[test]
fn a_cycle_is_a_note_in_a_scene_and_an_error_in_its_own_prefab() {
    let project = nested(2, 1, Some(1));
    let chain = "P1.prefab → P2.prefab → P1.prefab";
    let error = try_open(&project, "Assets/P1.prefab").err().unwrap();
    assert!(error.word(Lang::En).contains(chain), "{error:?}");
    let (hierarchy, record) = open(project, &instance(100, 1, 0, &[], ""));
    assert_eq!(outline(&hierarchy), "P1 .P2 ..P1 (P2)");
    assert!(record.notes[0].message.en.contains(chain));
}

#[test]
fn nesting_without_end_is_refused_before_anything_is_copied() {
    let scene = instance(100, 1, 0, &[], "");
    assert_eq!(open(nested(8, 2, None), &scene).0.game_objects.len(), 255);
    let (hierarchy, record) = open(nested(40, 10, None), &scene);
    assert_eq!(outline(&hierarchy), "P1");
    assert!(record.notes[0].message.en.contains("384 MB"));
    assert_eq!(open(nested(64, 1, None), &scene).1.notes, []);
    assert!(open(nested(65, 1, None), &scene).1.notes[0].message.en.contains("64 deep"));
}
