//! Axes, units, pivots and the prefab's tree.

use fbxcel::low::FbxVersion;
use fbxcel::low::v7400::ArrayAttributeEncoding::{Direct, Zlib};

use super::*;

const PLAIN: [[f32; 3]; 3] = [[0.0; 3], [0.0, 2.0, 0.0], [-1.0, 0.0, 0.0]];
const Z_UP: &str = "UpAxis=2; UpAxisSign=1; FrontAxis=1; FrontAxisSign=-1";

fn one(values: &str) -> Fbx {
    Fbx::default().triangle(10, "Sail", 0, values)
}

#[test]
fn every_form_of_a_file_gives_metres_with_x_negated_and_the_winding_reversed() {
    let fbx = one("");
    let forms = [
        fbx.binary(FbxVersion::V7_4, Direct),
        fbx.binary(FbxVersion::V7_5, Zlib),
        fbx.text().into(),
        format!("\u{FEFF}{}", fbx.text().replace('\n', "\r\n")).into(),
    ];
    for bytes in forms {
        let conversion = instantiated(with_file("帆 #1.FBX", bytes, ""), &[]);
        assert_triangle(&conversion, "帆 #1", PLAIN);
        assert_eq!(notes(&conversion, "帆 #1"), "");
    }
}

#[test]
fn version_6_has_its_vertices_in_its_nodes() {
    let text = r#"; FBX 6.1.0 project file
        Objects:  {
            Model: "Model::Producer Top", "Camera"
            Model: "Model::Sail", "Mesh" {
                Properties60:  {
                    Property: "Lcl Translation", "Lcl Translation", "A+",0,0,3
                }
                Shading: Y
                Vertices: 0,0,0,9,9,9,1,0,0,0,2,0
                PolygonVertexIndex: 0,2,-4
            }
            GlobalSettings:  {
                Properties60:  {
                    Property: "UnitScaleFactor", "double", "",100
                }
            }
        }
        Connections:  {
            Connect: "OO", "Model::Producer Top", "Model::Scene"
            Connect: "OO", "Model::Sail", "Model::Scene"
        }"#;
    let mut binary = writing::in_binary(text, FbxVersion::V7_4, Direct);
    binary[23..27].copy_from_slice(&6100_u32.to_le_bytes());
    for bytes in [text.replace(",1,0,0", "\n,1,0,0").into(), binary] {
        let conversion = instantiated(with_file("Old.fbx", bytes, ""), &[]);
        assert_triangle(&conversion, "Old", PLAIN.map(|[x, y, _]| [x, y, 3.0]));
    }
}

#[test]
fn the_files_units_and_the_scale_factor_scale_vertices_and_positions() {
    let inches = one("Lcl Translation=0,0,100").settings("UnitScaleFactor=2.54");
    for (importer, size) in [
        ("", 2.54),
        ("meshes: {globalScale: 2}", 5.08),
        ("meshes: {globalScale: 0.03, useFileScale: 0}", 3.0),
        ("serializedVersion: 15, meshes: {globalScale: 0.01}", 1.0),
    ] {
        let expected = PLAIN.map(|[x, y, _]| [x * size, y * size, size]);
        assert_triangle(&import(&inches, importer), "Model", expected);
    }
}

#[test]
fn another_up_axis_turns_the_top_nodes_unless_it_is_baked() {
    let fbx = one("").settings(Z_UP);
    let upright = [("m_LocalRotation.x", "0"), ("m_LocalRotation.w", "1")];
    let upright = upright.map(|(path, value)| (ids::ROOT_TRANSFORM, path, value));
    assert_triangle(&import(&fbx, ""), "Model", [[0.0; 3], [0.0, 0.0, -2.0], [-1.0, 0.0, 0.0]]);
    assert_triangle(&instantiated(with_model(&fbx, ""), &upright), "Model", PLAIN);
    // Baked, the file's Y and Z change places, and no rotation is left to undo.
    let baked = instantiated(with_model(&fbx, "meshes: {bakeAxisConversion: 1}"), &upright);
    assert_triangle(&baked, "Model", [[0.0; 3], [0.0, 0.0, 2.0], [1.0, 0.0, 0.0]]);
}

#[test]
fn rotations_follow_their_order_between_the_pre_and_post_rotations() {
    // Where the file's X and Y go, worked out a quarter turn at a time. Unity then negates X.
    for (values, x, y) in [
        ("Lcl Rotation=90,0,90", Vec3::Y, Vec3::Z),
        ("Lcl Rotation=90,0,90; RotationOrder=5", Vec3::Z, Vec3::NEG_X),
        ("Lcl Rotation=0,0,90; PreRotation=90,0,0", Vec3::Z, Vec3::NEG_X),
        ("Lcl Rotation=0,0,90; PostRotation=90,0,0", Vec3::Y, Vec3::NEG_Z),
        ("PreRotation=90,0,0; RotationActive=0", Vec3::X, Vec3::Y),
        ("Lcl Rotation=0,0,90; GeometricRotation=90,0,0", Vec3::Y, Vec3::Z),
    ] {
        let expected = [Vec3::ZERO, 2.0 * y, x].map(|it| [-it.x, it.y, it.z]);
        assert_triangle(&import(&one(values), ""), "Model", expected);
    }
}

#[test]
fn a_game_object_lies_at_its_nodes_pivot() {
    let hinge =
        "RotationPivot=100,0,0; ScalingPivot=0,100,0; Lcl Rotation=0,0,90; Lcl Scaling=1,2,1";
    let fbx = one(hinge).triangle(20, "Flag", 10, "");
    let conversion = import(&fbx, "");
    // (0, 0) is scaled to (0, -100), and turned about (100, 0) to (200, -100).
    let expected = [[-2.0, -1.0, 0.0], [2.0, -1.0, 0.0], [-2.0, 0.0, 0.0]];
    assert_triangle(&conversion, "Model", expected);
    assert_triangle(&conversion, "Flag", expected);
    assert_near(
        &[shown(&conversion, "Model")[0].to_world.w_axis.truncate()],
        &[Vec3::new(-2.0, 0.0, 0.0)],
    );
}

#[test]
fn a_geometric_transform_moves_the_mesh_and_not_the_children() {
    let conversion = import(&one("GeometricTranslation=0,0,100").triangle(20, "Flag", 10, ""), "");
    assert_triangle(&conversion, "Model", PLAIN.map(|[x, y, _]| [x, y, 1.0]));
    assert_triangle(&conversion, "Flag", PLAIN);
}

#[test]
fn only_a_lone_top_node_becomes_the_root() {
    assert_eq!(drawn(&import(&one(""), "")), ["Model"]);
    assert_eq!(drawn(&import(&one(""), "meshes: {preserveHierarchy: 1}")), ["Sail"]);
    let two = one("").triangle(20, "Mast", 0, "").triangle(30, "Mast", 0, "");
    assert_eq!(drawn(&import(&two, "")), ["Mast", "Mast 1", "Sail"]);
    assert_eq!(
        drawn(&import(&two, "meshes: {sortHierarchyByName: 0}")),
        ["Sail", "Mast", "Mast 1"]
    );
}

#[test]
fn a_hidden_node_hides_its_children_if_visibility_is_imported() {
    let fbx = one("Visibility=0").triangle(20, "Flag", 10, "").triangle(30, "Hull", 0, "");
    assert_eq!(drawn(&import(&fbx, "")), ["Hull"]);
    assert_eq!(drawn(&import(&fbx, "meshes: {importVisibility: 0}")), ["Hull", "Sail", "Flag"]);
}

#[test]
fn levels_of_detail_are_chosen_by_the_size_of_the_first() {
    let fbx = Fbx::default().triangle(10, "Rock_LOD0", 0, "").triangle(20, "Rock_LOD1", 0, "");
    let project = with_model(&fbx, "meshes: {lODScreenPercentages: [0.5, 0.01]}");
    // The mesh is 2 high, and the camera's view as high as it is far.
    for (distance, expected) in [("1", "Rock_LOD0"), ("30", "Rock_LOD1")] {
        let moved =
            instance(10, MODEL, 0, &[(ids::ROOT_TRANSFORM, "m_LocalPosition.z", distance)], "");
        let conversion =
            project.clone().import_scene(&(crate::unity::tests::objects::camera() + &moved));
        assert_eq!(drawn(&conversion), [expected]);
    }
}

#[test]
fn a_models_light_is_listed_if_unity_imports_it() {
    let fbx = one("").object("Model/Light", 20, "Lamp", 0, "");
    assert!(notes(&import(&fbx, ""), "Lamp").contains("Light"));
    assert_eq!(notes(&import(&fbx, "meshes: {importLights: 0}"), "Lamp"), "");
}
