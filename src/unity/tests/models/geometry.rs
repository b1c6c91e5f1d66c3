//! Polygons, their layers and their sub-meshes.

use glam::{Vec2, Vec4, vec2};

use super::writing::{TRIANGLE, layer};
use super::*;
use crate::scene::Vertex;

/// Two triangles that meet at a right angle along the Y axis. They face +Z and +X.
const FOLD: (&str, &str) = ("0,0,0, 100,0,0, 0,100,0, 0,0,100", "0,1,-3, 0,2,-4");

fn shaped(points: &str, polygons: &str, layers: &str) -> Fbx {
    Fbx::default().node(10, "Shape", 0, "").geometry(10, points, polygons, layers)
}

/// Each triangle's corners, in the file's order.
fn vertices(conversion: &Conversion) -> Vec<Vertex> {
    let mesh = shown(conversion, "Model")[0].mesh.clone();
    mesh.triangles
        .iter()
        .flat_map(|&[a, b, c]| [a, c, b])
        .map(|at| mesh.vertices[at as usize])
        .collect()
}

#[test]
fn a_layer_is_read_in_every_mapping_and_reference_mode() {
    let values = ("UV", "0,0, 1,0, 2,0, 3,0, 4,0, 5,0");
    let backwards = ("UVIndex", "5,4,3,2,1,-1");
    for (mapping, reference, expected) in [
        ("ByPolygonVertex", "Direct", [0, 1, 2, 3, 4, 5]),
        ("ByPolygonVertex", "IndexToDirect", [5, 4, 3, 2, 1, 0]),
        ("ByVertice", "Direct", [0, 1, 2, 0, 2, 3]),
        ("ByControlPoint", "IndexToDirect", [5, 4, 3, 5, 3, 2]),
        ("ByPolygon", "Direct", [0, 0, 0, 1, 1, 1]),
        ("AllSame", "Index", [5; 6]),
    ] {
        let fbx = shaped(FOLD.0, FOLD.1, &layer("UV", mapping, reference, &[values, backwards]));
        let found: Vec<_> = vertices(&import(&fbx, "")).iter().map(|it| it.uv).collect();
        assert_eq!(found, expected.map(|u| vec2(u as f32, 0.0)), "{mapping} {reference}");
    }
}

#[test]
fn colours_and_further_uv_sets_are_kept_and_the_first_two_can_be_swapped() {
    let all = |element, name, value| layer(element, "AllSame", "Direct", &[(name, value)]);
    let sets = ["0.25,0.5", "0.75,0.125", "2,3"].map(|uv| all("UV", "UV", uv)).concat();
    let fbx = shaped(TRIANGLE, "0,1,-3", &(sets + &all("Color", "Colors", "1,0.5,0,0.25")));
    let uvs = |importer| {
        let mesh = shown(&import(&fbx, importer), "Model")[0].mesh.clone();
        assert_eq!(mesh.vertices[0].color, Vec4::new(1.0, 0.5, 0.0, 0.25));
        [0, 1, 2].map(|set| mesh.uv(set, 0))
    };
    let [first, second, third] = [vec2(0.25, 0.5), vec2(0.75, 0.125), vec2(2.0, 3.0)];
    assert_eq!(uvs(""), [first, second, third]);
    assert_eq!(uvs("meshes: {swapUVChannels: 1}"), [second, first, third]);
}

#[test]
fn normals_are_imported_or_worked_out_within_the_smoothing_angle() {
    let fbx =
        shaped(FOLD.0, FOLD.1, &layer("Normal", "AllSame", "Direct", &[("Normals", "3,4,0")]));
    let at_origin = |settings: &str| {
        let vertices = vertices(&import(&fbx, &format!("tangentSpace: {{{settings}}}")));
        [vertices[0].normal, vertices[3].normal]
    };
    assert_near(&at_origin(""), &[Vec3::new(-0.6, 0.8, 0.0); 2]);
    assert_near(&at_origin("normalImportMode: 1"), &[Vec3::Z, Vec3::NEG_X]);
    let between = Vec3::new(-1.0, 0.0, 1.0).normalize();
    assert_near(&at_origin("normalImportMode: 1, normalSmoothAngle: 100"), &[between; 2]);
}

#[test]
fn tangents_are_the_files_only_if_they_are_imported() {
    let layers = layer("Normal", "AllSame", "Direct", &[("Normals", "0,0,1")])
        + &layer("Tangent", "AllSame", "Direct", &[("Tangents", "0,1,0")])
        + &layer("UV", "ByVertice", "Direct", &[("UV", "0,0, 1,0, 0,1")]);
    let tangent =
        |importer| vertices(&import(&shaped(TRIANGLE, "0,1,-3", &layers), importer))[0].tangent;
    assert_eq!(tangent(""), Vec4::new(-1.0, 0.0, 0.0, -1.0));
    assert_eq!(tangent("tangentSpace: {tangentImportMode: 0}"), Vec4::new(0.0, 1.0, 0.0, -1.0));
}

#[test]
fn a_concave_polygon_is_cut_within_its_outline_and_a_line_is_dropped() {
    // A dart of area 1, whose fan from the first corner would cover 3.
    let fbx = shaped("0,0,0, 100,100,0, 200,0,0, 100,200,0", "0,-2, 0,1,2,-4", "");
    let corners = corners(&import(&fbx, ""), "Model");
    let areas: Vec<_> =
        corners.as_chunks().0.iter().map(|[a, b, c]| (*b - *a).cross(*c - *a) / 2.0).collect();
    assert_near(&areas, &[Vec3::Z / 2.0; 2]);
}

#[test]
fn nodes_that_show_one_geometry_share_a_file() {
    let fbx = Fbx::default().triangle(10, "A", 0, "").node(20, "B", 0, "Lcl Translation=0,0,100");
    let conversion = import(&fbx.connect(11, 20), "");
    assert_eq!(drawn(&conversion), ["A", "B"]);
    let made: Vec<_> =
        conversion.record.files.iter().filter(|(path, _)| path.ends_with(".glb")).collect();
    assert_eq!(made, [(&"Assets/Model.fbx.A.glb".into(), &"Assets/Model.fbx".into())]);
}

const OBJ: &str = "v 0 0 0\nv 1 0 0\nv 0 2 0\nv 0 0 3\nvt 0.5 0.25\no Ignored\nf 1/1 2/1 3/1\n\
                   g Keel\nusemtl Red\nf 1 3 4\ng Mast\nf 1 2 4\ng Keel\nusemtl Blue\nf 2 3 4\n";

#[test]
fn an_obj_file_has_a_child_for_each_group() {
    let conversion = instantiated(with_file("Boat.obj", OBJ, "meshes: {globalScale: 2}"), &[]);
    assert_eq!(drawn(&conversion), ["default", "Keel", "Keel", "Mast"]);
    assert_triangle(&conversion, "default", [[0.0; 3], [0.0, 4.0, 0.0], [-2.0, 0.0, 0.0]]);
    let mesh = shown(&conversion, "default")[0].mesh.clone();
    assert_eq!((mesh.vertices[0].uv, mesh.bounds.max.z), (Vec2::new(0.5, 0.25), 0.0));
}

#[test]
fn a_gltf_file_is_one_mesh_with_a_note() {
    let first = import(&Fbx::default().triangle(10, "Sail", 0, ""), "");
    let (_, glb) = first.files.in_memory().find(|(path, _)| path.has_extension("glb")).unwrap();
    let conversion = instantiated(with_file("Sail.glb", glb, ""), &[]);
    assert_near(&corners(&conversion, "Sail"), &corners(&first, "Model"));
    assert!(notes(&conversion, "Sail").contains("is drawn as one mesh"));
}
