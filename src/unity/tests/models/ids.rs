//! The ids of a model's objects. Every hashed one here is from a scene that Unity saved.

use super::*;
use crate::unity::tests::meshes::showing;

pub const ROOT_TRANSFORM: i64 = -8679921383154817045;
const ROOT_RENDERER: i64 = -7511558181221131132;
const FIRST_ROOT_RENDERER: i64 = -1504981713932161579;
/// The transform of the root's child `Cube`.
const CUBE_TRANSFORM: i64 = -5477749408508380018;
const MESH_CUBE: i64 = -5495902117074765545;

/// `Cube` is one deep, and `Other` two.
fn pair() -> Fbx {
    let first = Fbx::default().triangle(10, "Other", 0, "GeometricTranslation=0,0,200");
    first.triangle(20, "Cube", 0, "GeometricTranslation=0,0,100")
}

fn depth_of_mesh(importer: &str, id: i64) -> f32 {
    let conversion = with_model(&pair(), importer).import_scene(&showing(&part(MODEL, id), 1, &[]));
    assert_eq!(notes(&conversion, "It"), "");
    corners(&conversion, "It")[0].z
}

#[test]
fn hashed_ids_are_unitys() {
    let one = Fbx::default().triangle(10, "Sail", 0, "").triangle(20, "Flag", 10, "");
    for (importer, renderer) in [
        ("meshes: {fileIdsGeneration: 2}", ROOT_RENDERER),
        ("meshes: {fileIdsGeneration: 1}", FIRST_ROOT_RENDERER),
        ("serializedVersion: 25", FIRST_ROOT_RENDERER),
    ] {
        let conversion = instantiated(with_model(&one, importer), &[(renderer, "m_Enabled", "0")]);
        assert_eq!(drawn(&conversion), ["Flag"], "{importer}");
    }
    let moved =
        instantiated(with_model(&pair(), ""), &[(CUBE_TRANSFORM, "m_LocalPosition.z", "5")]);
    assert_near(&corners(&moved, "Cube")[..1], &[Vec3::Z * 6.0]);
    assert_eq!(depth_of_mesh("", MESH_CUBE), 1.0);
}

#[test]
fn either_table_gives_its_ids_by_name() {
    for table in [
        "fileIDToRecycleName: {2300004: Other, 4300000: Cube, 4300002: Other}",
        "internalIDToNameTable: [{first: {23: 2300004}, second: Other},
            {first: {43: 4300000}, second: Cube}, {first: {43: 4300002}, second: Other}]",
    ] {
        assert_eq!([4300000, 4300002].map(|id| depth_of_mesh(table, id)), [1.0, 2.0]);
        let conversion = instantiated(with_model(&pair(), table), &[(2300004, "m_Enabled", "0")]);
        assert_eq!(drawn(&conversion), ["Cube"]);
    }
}

#[test]
fn without_a_table_meshes_are_counted_in_the_files_order() {
    assert_eq!([4300000, 4300002].map(|id| depth_of_mesh("", id)), [2.0, 1.0]);
}

#[test]
fn the_first_piece_of_a_mesh_that_unity_cut_up_stands_for_all() {
    let table = "fileIDToRecycleName: {4300010: Cube_MeshPart0, 4300012: Cube_MeshPart1}";
    assert_eq!(depth_of_mesh(table, 4300010), 1.0);
    let second = with_model(&pair(), table).import_scene(&showing(&part(MODEL, 4300012), 1, &[]));
    assert!(drawn(&second).is_empty());
}

#[test]
fn an_unknown_id_is_noted() {
    let scene = showing(&part(MODEL, 99), 1, &[]);
    let of_two = with_model(&pair(), "").import_scene(&scene);
    assert!(notes(&of_two, "It").contains("`Assets/Model.fbx` has no object 99"));
    let of_one = with_model(&Fbx::default().triangle(10, "Sail", 0, ""), "").import_scene(&scene);
    assert!(notes(&of_one, "It").contains("The model's only mesh is drawn"));
    assert_eq!(corners(&of_one, "It").len(), 3);
}

#[test]
fn an_override_of_no_part_is_noted_if_it_would_show() {
    let said = |path| {
        notes(
            &instantiated(
                with_model(&pair(), ""),
                &[(ROOT_TRANSFORM, "m_RootOrder", "0"), (99, path, "0")],
            ),
            "Model",
        )
    };
    assert!(said("m_Enabled").contains("`m_Enabled`"));
    assert_eq!(said("m_StaticEditorFlags"), "");
}

#[test]
fn an_instance_that_knows_the_root_by_another_id_still_places_it() {
    let changes = [(99, "m_LocalPosition.z", "5"), (99, "m_RootOrder", "0")];
    let conversion = instantiated(with_model(&pair(), ""), &changes);
    assert_near(&corners(&conversion, "Cube")[..1], &[Vec3::Z * 6.0]);
    assert_eq!(notes(&conversion, "Model"), "");
}

#[test]
fn a_variant_of_a_model_is_changed_through_combined_ids() {
    let variant = instance(0x100, MODEL, 0, &[(ROOT_TRANSFORM, "m_LocalPosition.z", "2")], "");
    let project =
        crate::unity::tests::prefabs::prefab(with_model(&pair(), ""), "Variant", 2, &variant);
    let cube = (0x100 ^ CUBE_TRANSFORM) & i64::MAX;
    let conversion =
        project.import_scene(&instance(10, 2, 0, &[(cube, "m_LocalPosition.z", "5")], ""));
    assert_near(&corners(&conversion, "Cube")[..1], &[Vec3::Z * 8.0]);
}
