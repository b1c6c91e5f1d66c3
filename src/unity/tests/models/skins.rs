//! Skinned meshes, which follow the scene's bones.

use super::writing::array;
use super::*;

const TIP: i64 = 400002;
const RENDERER: i64 = 13700000;
const TABLE: &str = "fileIDToRecycleName: {400002: Tip, 13700000: Sail}";
const REST: [[f32; 3]; 3] = [[0.0; 3], [0.0, 2.0, 0.0], [-1.0, 0.0, 0.0]];

/// `Tip` was bound one unit up. It has all of the top corner, and half of the one along X.
pub fn rigged(tip: &str) -> Fbx {
    let cluster = |points, weights, y: i32| {
        let to_bone = format!("1,0,0,0, 0,1,0,0, 0,0,1,0, 0,{y},0,1");
        array("Indexes", points) + &array("Weights", weights) + &array("Transform", &to_bone)
    };
    Fbx::default()
        .triangle(10, "Sail", 0, "")
        .object("Model/LimbNode", 20, "Base", 0, "")
        .object("Model/LimbNode", 30, "Tip", 20, &writing::properties(tip))
        .object("Deformer/Skin", 40, "", 11, "")
        .object("Deformer/Cluster", 41, "", 40, &cluster("0,1", "1,0.25", 0))
        .object("Deformer/Cluster", 42, "", 40, &cluster("1,2", "0.25,1", -100))
        .connect(20, 41)
        .connect(30, 42)
}

fn changed(changes: &[(i64, &str, &str)]) -> Conversion {
    instantiated(with_model(&rigged("Lcl Translation=0,100,0"), TABLE), changes)
}

#[test]
fn a_mesh_rests_where_its_bones_were_bound() {
    let conversion = changed(&[]);
    assert_triangle(&conversion, "Sail", REST);
    assert_eq!(notes(&conversion, "Sail"), "");
}

#[test]
fn a_mesh_follows_the_bones_of_the_file_and_of_the_scene() {
    let lifted = [[0.0; 3], [0.0, 2.0, 4.0], [-1.0, 0.0, 2.0]];
    assert_triangle(&changed(&[(TIP, "m_LocalPosition.z", "4")]), "Sail", lifted);
    assert_triangle(&import(&rigged("Lcl Translation=0,100,400"), ""), "Sail", lifted);
    // A quarter turn about Z takes (0, 200) to (-100, 100), and (100, 0) to (100, 200).
    let turned = import(&rigged("Lcl Translation=0,100,0; Lcl Rotation=0,0,90"), "");
    assert_triangle(&turned, "Sail", [[0.0; 3], [1.0, 1.0, 0.0], [-1.0, 1.0, 0.0]]);
}

#[test]
fn with_no_rig_the_bones_move_nothing() {
    assert_triangle(
        &import(&rigged("Lcl Translation=0,100,400"), "animationType: 0"),
        "Sail",
        REST,
    );
}

#[test]
fn lost_bones_and_blend_shapes_are_noted() {
    let lost = changed(&[(RENDERER, "m_Bones.Array.data[1]", "{fileID: 0}")]);
    assert_triangle(&lost, "Sail", REST);
    assert!(notes(&lost, "Sail").contains("bones are not in the scene"));
    let smiling = changed(&[
        (RENDERER, "m_BlendShapeWeights.Array.size", "1"),
        (RENDERER, "m_BlendShapeWeights.Array.data[0]", "50"),
    ]);
    assert!(notes(&smiling, "Sail").contains("blend shapes are not applied"));
}
