//! Unity's own meshes, those that are written in YAML, and the boxes that stand in for others.

use glam::{UVec2, Vec3, Vec4, vec2, vec3};

pub use super::materials::mutate as mutate_words;
use super::materials::{asset, built_in};
use super::support::{HEADER, TestProject, frame, game_object, notes, object};
use crate::base::files::FilePath;
use crate::base::fuzz;
use crate::scene::{Bounds, Object};
use crate::unity::{Conversion, SCENE_FILE};

/// A GameObject `It` that shows a mesh, with so many materials and with other components.
pub fn showing(mesh: &str, materials: usize, others: &[(&str, &str)]) -> String {
    let filter = format!("m_Mesh: {mesh}");
    let renderer = format!("m_Materials: [{}]", vec![built_in(10303); materials].join(", "));
    let components = [&[("MeshFilter", &*filter), ("MeshRenderer", &renderer)], others].concat();
    game_object(10, "m_Name: It", "", &components)
}

/// What is drawn of an object: one part for each material.
pub fn shown(conversion: &Conversion, name: &str) -> Vec<Object> {
    let frame = frame(conversion, UVec2::splat(16));
    frame.scene.objects.iter().filter(|object| object.name == name).cloned().collect()
}

/// The corners of an object's triangles, in the world.
pub fn corners(conversion: &Conversion, name: &str) -> Vec<Vec3> {
    let of_part = |part: Object| {
        let position =
            |at: &u32| part.to_world.transform_point3(part.mesh.vertices[*at as usize].position);
        part.mesh.triangles.as_flattened().iter().map(position).collect::<Vec<_>>()
    };
    shown(conversion, name).into_iter().flat_map(of_part).collect()
}

/// A scene file has its angles in degrees, as `f32`, which costs a few millionths.
#[track_caller]
pub fn assert_near(found: &[Vec3], expected: &[Vec3]) {
    let are_near = found.iter().zip(expected).all(|(a, b)| a.abs_diff_eq(*b, 2e-5));
    assert!(are_near && found.len() == expected.len(), "{found:?} is not {expected:?}");
}

/// Whether a mesh was written and none needed a box. Every mesh that is written must read back.
pub fn is_drawn_itself(conversion: &Conversion) -> bool {
    let meshes: Vec<_> =
        conversion.files.in_memory().filter(|(path, _)| path.has_extension("glb")).collect();
    for (path, _) in &meshes {
        crate::scene::import_mesh(&conversion.files, path).unwrap();
    }
    let source = conversion.files.source(&FilePath::new(SCENE_FILE)).unwrap();
    let loaded = crate::scene::load(&source, &conversion.files, &mut Default::default());
    assert!(loaded.scene.is_some(), "{:?}", loaded.diagnostics);
    !meshes.is_empty()
        && conversion.record.notes.iter().all(|note| !note.message.en.contains("as a box"))
}

fn hex(bytes: impl IntoIterator<Item = u8>) -> String {
    bytes.into_iter().map(|byte| format!("{byte:02x}")).collect()
}

fn floats(numbers: &[f32]) -> String {
    hex(numbers.iter().flat_map(|number| number.to_le_bytes()))
}

const SQUARE: [Vec3; 4] = [Vec3::ZERO, Vec3::Y, vec3(1.0, 1.0, 0.0), Vec3::X];

/// The fields of a mesh with the corners of [`SQUARE`] in its first stream. Each vertex has `further`
/// in the second, where each channel is given by its place, offset, format and dimension.
fn square(count: usize, channels: &[[usize; 4]], further: &str) -> String {
    let channel = |place| match channels.iter().find(|channel| channel[0] == place) {
        Some([_, offset, format, size]) => {
            format!("{{stream: 1, offset: {offset}, format: {format}, dimension: {size}}}")
        }
        None => format!(
            "{{stream: 0, offset: 0, format: 0, dimension: {}}}",
            if place == 0 { 3 } else { 0 }
        ),
    };
    let channels = (0..count).map(channel).collect::<Vec<_>>().join(", ");
    let data = floats(SQUARE.map(|it| it.to_array()).as_flattened()) + &further.repeat(4);
    format!(
        "m_Name: Square
        m_VertexData: {{m_VertexCount: 4, m_Channels: [{channels}], _typelessdata: {data}}}
        m_IndexBuffer: 0000010002000300
        m_SubMeshes: [{{firstByte: 0, indexCount: 3, topology: 0}}]"
    )
}

fn import(fields: &str, materials: usize) -> Conversion {
    let file = format!("{HEADER}{}", object("Mesh", 4300000, fields));
    let project = TestProject::default().asset("Assets/Square.asset", 1, file, "");
    project.import_scene(&showing(&asset(4300000, 1), materials, &[]))
}

#[test]
fn unitys_own_meshes_are_found_by_their_ids() {
    let sizes = [
        (10202, Vec3::ONE),
        (10206, vec3(1.0, 2.0, 1.0)),
        (10207, Vec3::ONE),
        (10208, vec3(1.0, 2.0, 1.0)),
        (10209, vec3(10.0, 0.0, 10.0)),
        (10210, vec3(1.0, 1.0, 0.0)),
    ];
    for (id, size) in sizes {
        let mesh = format!("{{fileID: {id}, guid: 0000000000000000e000000000000000}}");
        let conversion = TestProject::default().import_scene(&showing(&mesh, 1, &[]));
        let bounds = Bounds::around(corners(&conversion, "It"));
        assert_near(&[bounds.max - bounds.min], &[size]);
        assert_eq!(notes(&conversion, "It"), "");
    }
}

#[test]
fn channels_are_read_in_the_order_and_the_formats_of_each_version() {
    // A colour in bytes, a second UV in halves, and a tangent in signed bytes.
    let further = "ff330066".to_owned() + "00380040" + "007f0081";
    for (version, count, channels) in [
        (8, 8, [[2, 0, 2, 4], [4, 4, 1, 2], [7, 8, 4, 4]]),
        (9, 14, [[3, 0, 2, 4], [5, 4, 1, 2], [2, 8, 4, 4]]),
        (11, 14, [[3, 0, 2, 4], [5, 4, 1, 2], [2, 8, 3, 0x34]]),
    ] {
        let conversion = import(
            &format!("serializedVersion: {version}\n{}", square(count, &channels, &further)),
            1,
        );
        assert_near(&corners(&conversion, "It"), &SQUARE[..3]);
        let mesh = shown(&conversion, "It")[0].mesh.clone();
        let vertex = mesh.vertices[2];
        assert_eq!(vertex.color, Vec4::new(1.0, 0.2, 0.0, 0.4));
        assert_eq!(vertex.tangent, Vec4::new(0.0, 1.0, 0.0, -1.0));
        assert_eq!((mesh.uv(1, 2), vertex.normal), (vec2(0.5, 2.0), Vec3::NEG_Z));
    }
}

#[test]
fn sub_meshes_keep_their_places_past_empty_ones_and_lines() {
    let fields = format!(
        "m_IndexFormat: 1
        m_IndexBuffer: 00000000010000000200000003000000
        m_SubMeshes: [{{indexCount: 0}}, {{indexCount: 2, topology: 3}}, {{indexCount: 3, baseVertex: 1}}, {{indexCount: 4, topology: 2}}]
        {}",
        square(14, &[], "")
    );
    let conversion = import(&fields, 4);
    let expected = [1, 1, 1, 1, 1, 1, 1, 2, 3, 0, 1, 2, 0, 2, 3].map(|at| SQUARE[at]);
    assert_near(&corners(&conversion, "It"), &expected);
    assert_eq!(shown(&conversion, "It").len(), 4);
    assert!(notes(&conversion, "It").contains("lines or points"));
}

#[test]
fn a_mesh_may_lie_in_the_scene_and_follow_its_bones() {
    let mesh = format!("m_BindPose: [{{e13: -1}}]\n{}", square(14, &[[13, 0, 10, 1]], "00000000"));
    let renderer = format!(
        "m_Mesh: {{fileID: 5}}\nm_Bones: [{{fileID: 21}}]\nm_Materials: [{}]",
        built_in(10303)
    );
    let scene = object("Mesh", 5, &mesh)
        + &game_object(
            10,
            "m_Name: It",
            "m_LocalPosition: {x: 7, y: 0, z: 0}",
            &[("SkinnedMeshRenderer", &renderer)],
        )
        + &game_object(20, "m_Name: Bone", "m_LocalPosition: {x: 0, y: 1, z: 3}", &[]);
    let conversion = TestProject::default().import_scene(&scene);
    assert_near(&corners(&conversion, "It"), &SQUARE.map(|it| it + Vec3::Z * 3.0)[..3]);
}

#[test]
fn a_compressed_or_damaged_mesh_is_a_box_of_its_bounds() {
    let aabb = "m_LocalAABB: {m_Center: {x: 1, y: 2, z: 3}, m_Extent: {x: 1, y: 1, z: 2}}";
    for (fault, expected) in [
        ("m_CompressedMesh: {m_Vertices: {m_NumItems: 12}}", "Mesh Compression"),
        ("m_IndexBuffer: 000001000900", "`m_SubMeshes`"),
        ("m_IndexBuffer: 0g", "`m_IndexBuffer`"),
        ("m_VertexData: {m_VertexCount: 4000000000}", "`m_VertexData`"),
        ("m_SubMeshes: [{indexCount: 4000000000}]", "at most 500000 triangles"),
    ] {
        let conversion = import(&format!("{fault}\n{aabb}\n{}", square(14, &[], "")), 1);
        let bounds = Bounds::around(corners(&conversion, "It"));
        assert_near(&[bounds.min, bounds.max], &[vec3(0.0, 1.0, 1.0), vec3(2.0, 3.0, 5.0)]);
        assert!(notes(&conversion, "It").contains(expected), "{}", notes(&conversion, "It"));
    }
}

#[test]
fn a_missing_mesh_is_asked_for_and_sized_by_its_collider_or_by_a_guess() {
    let largest = |scene: &str| {
        let conversion = TestProject::default().import_scene(scene);
        assert_eq!(conversion.record.missing.len(), 1);
        Bounds::around(corners(&conversion, "It")).max
    };
    let with = |others| showing(&asset(4300000, 1), 1, others);
    let boxed = [("BoxCollider", "m_Size: {x: 2, y: 4, z: 6}\nm_Center: {x: 1, y: 0, z: 0}")];
    let capsule = [("CapsuleCollider", "m_Radius: 1\nm_Height: 6\nm_Direction: 2")];
    let from_blender =
        with(&[]).replace("  m_Father", "  m_LocalScale: {x: 100, y: 100, z: 100}\n  m_Father");
    let found =
        [with(&boxed), with(&capsule), with(&[]), from_blender].map(|scene| largest(&scene));
    assert_near(
        &found,
        &[vec3(2.0, 2.0, 3.0), vec3(1.0, 1.0, 3.0), Vec3::splat(0.5), Vec3::splat(0.5)],
    );
}

#[test]
fn no_change_to_a_mesh_breaks_an_import() {
    let original = "serializedVersion: 9\n".to_owned()
        + &square(8, &[[2, 0, 2, 4], [3, 4, 1, 2]], "ff33006600380040");
    let accepted = fuzz::run(&[("Square", original)], 100, mutate_words, |_, fields| {
        is_drawn_itself(&import(fields, 2))
    });
    assert!(accepted > 0.1, "{accepted}");
}
