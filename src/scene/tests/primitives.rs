use std::collections::HashMap;

use Primitive::*;
use glam::vec2;
use strum::VariantNames;

use super::*;

#[test]
fn sizes_and_triangle_counts_are_unitys() {
    for (primitive, size, triangles) in [
        (Quad, vec3(1.0, 1.0, 0.0), 2),
        (Plane, vec3(10.0, 0.0, 10.0), 200),
        (Cube, Vec3::ONE, 12),
        (Sphere, Vec3::ONE, 768),
        (Capsule, vec3(1.0, 2.0, 1.0), 832),
        (Cylinder, vec3(1.0, 2.0, 1.0), 80),
    ] {
        let mesh = primitive.mesh();
        assert_near(mesh.bounds.max, size / 2.0);
        assert_near(mesh.bounds.min, size / -2.0);
        assert_eq!(mesh.triangles.len(), triangles, "{primitive:?}");
        assert!(Arc::ptr_eq(&mesh, &primitive.mesh()));
    }
}

#[test]
fn flat_primitives_face_and_map_as_unitys() {
    for vertex in &Quad.mesh().vertices {
        assert_eq!((vertex.normal, vertex.uv), (Vec3::NEG_Z, vertex.position.truncate() + 0.5));
    }
    let corner = Plane.mesh().vertices[0];
    assert_eq!(
        (corner.position, corner.normal, corner.uv),
        (vec3(5.0, 0.0, 5.0), Vec3::Y, vec2(0.0, 0.0))
    );
}

#[test]
fn unitys_cube_has_the_start_of_each_image_at_unitys_corner() {
    let mesh = UnityCube.mesh();
    for (normal, corner) in [
        (Vec3::Z, vec3(1.0, -1.0, 1.0)),
        (Vec3::Y, vec3(1.0, 1.0, 1.0)),
        (Vec3::NEG_Z, vec3(1.0, 1.0, -1.0)),
        (Vec3::NEG_Y, vec3(1.0, -1.0, -1.0)),
        (Vec3::NEG_X, vec3(-1.0, -1.0, 1.0)),
        (Vec3::X, vec3(1.0, -1.0, -1.0)),
    ] {
        let start = mesh.vertices.iter().find(|it| it.normal == normal && it.uv == vec2(0.0, 0.0));
        assert_eq!(start.unwrap().position, corner / 2.0);
    }
}

/// The values are from meshes that Unity saved.
#[test]
fn unitys_round_meshes_have_their_images_where_unitys_do() {
    for (primitive, position, normal, uv) in [
        (UnitySphere, vec3(0.5, 0.0, 0.0), Vec3::X, vec2(0.5, 0.5)),
        (UnitySphere, vec3(0.0, 0.0, 0.5), Vec3::Z, vec2(0.75, 0.5)),
        (UnityCapsule, vec3(0.0, 0.5, 0.5), Vec3::Z, vec2(0.25, 0.75)),
        (UnityCylinder, vec3(0.0, 1.0, 0.5), Vec3::Z, vec2(0.5, 1.0)),
        (UnityCylinder, vec3(0.0, 1.0, -0.5), Vec3::NEG_Z, vec2(0.5, 1.0)),
        (UnityCylinder, vec3(0.5, 1.0, 0.0), Vec3::Y, vec2(0.0, 0.5)),
        (UnityCylinder, vec3(0.0, 1.0, 0.5), Vec3::Y, vec2(0.5, 0.0)),
        (UnityCylinder, vec3(0.5, -1.0, 0.0), Vec3::NEG_Y, vec2(1.0, 0.5)),
        (UnityCylinder, vec3(0.0, -1.0, 0.5), Vec3::NEG_Y, vec2(0.5, 0.0)),
    ] {
        let mesh = primitive.mesh();
        let mut there = mesh.vertices.iter().filter(|it| it.position.abs_diff_eq(position, 1e-5));
        let vertex = there.find(|it| it.normal.abs_diff_eq(normal, 1e-5)).unwrap();
        assert_near(vertex.uv.extend(0.0), uv.extend(0.0));
    }
}

#[test]
fn triangles_run_clockwise_seen_along_their_normals_and_images_are_not_mirrored() {
    for name in Primitive::VARIANTS {
        let mesh = name.parse::<Primitive>().unwrap().mesh();
        for triangle in &mesh.triangles {
            let [a, b, c] = triangle.map(|index| mesh.vertices[index as usize]);
            // In left-handed space this product points at a viewer who sees a, b, c clockwise.
            let facing = (b.position - a.position).cross(c.position - a.position);
            assert!(
                [a, b, c]
                    .iter()
                    .all(|vertex| vertex.normal.is_normalized() && vertex.normal.dot(facing) > 0.0),
                "{name}"
            );
            assert!((b.uv - a.uv).perp_dot(c.uv - a.uv) < 0.0, "{name}");
        }
    }
}

#[test]
fn solids_are_closed_and_face_outwards() {
    for primitive in
        [Cube, Sphere, Capsule, Cylinder, Torus, Knot, UnityCube, UnitySphere, UnityCylinder]
    {
        let mesh = primitive.mesh();
        let mut edges = HashMap::new();
        let mut volume = 0.0;
        for triangle in &mesh.triangles {
            let [a, b, c] = triangle.map(|index| mesh.vertices[index as usize].position + 0.0);
            volume += a.dot(b.cross(c)) / 6.0;
            for edge in [[a, b], [b, c], [c, a]] {
                *edges.entry(edge.map(|end| end.to_array().map(f32::to_bits))).or_insert(0) += 1;
            }
        }
        assert!(
            edges.keys().all(|[from, to]| edges.get(&[*to, *from]) == Some(&1)),
            "{primitive:?}"
        );
        assert!(volume > 0.0, "{primitive:?}");
    }
}
