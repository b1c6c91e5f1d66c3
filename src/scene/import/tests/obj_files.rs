use glam::{Vec2, Vec4};

use super::*;

pub const OBJ: &str = "mtllib a.mtl\nv 0 0 0 1\nv 1 0 0\nv 0 1 0\nv 0 0 1\nvt 0.25 1\nl 1 2 3\nf 1/1 2/1 3/1 # front\ng b\nf 1/1 -1/1 2/1";

#[test]
fn obj_changes_hand_and_keeps_its_order_and_creases() {
    let mesh = import(mesh, "a.OBJ", OBJ.as_bytes()).unwrap();
    assert_eq!(
        corners(&mesh),
        [[Vec3::ZERO, Vec3::Y, Vec3::NEG_X], [Vec3::ZERO, Vec3::NEG_X, Vec3::Z]]
    );
    let normals = mesh
        .triangles
        .iter()
        .map(|triangle| triangle.map(|index| mesh.vertices[index as usize].normal));
    assert!(normals.eq([[Vec3::Z; 3], [Vec3::Y; 3]]));
    assert_eq!(mesh.vertices[0].uv, vec2(0.25, 1.0));
}

#[test]
fn a_gentle_fold_is_smoothed() {
    let roof = "v 0 1 0\nv 0 1 1\nv 4 0 0\nv -4 0 0\nf 1 2 3\nf 1 4 2";
    assert_eq!(import(mesh, "a.obj", roof.as_bytes()).unwrap().vertices[0].normal, Vec3::Y);
}

#[test]
fn broken_obj_says_what_is_wrong() {
    for face in
        ["f 1 2 5", "f 0 1 2", "f 1 2", "f 1/-9 2 3", "f 1//9223372036854775807 2 3", "f /1 2 3"]
    {
        assert_eq!(
            import(mesh, "a.obj", format!("{OBJ}\n{face}").as_bytes()),
            Err(Damage::Face { line: 11 }.into())
        );
    }
    assert_eq!(import(mesh, "a.obj", b"hello"), Err(Damage::NoTriangles.into()));
    assert_eq!(
        import(mesh, "a.obj", OBJ.replace("v 1", "v inf").as_bytes()),
        Err(Damage::NotFinite.into())
    );
}

fn obj(text: &str) -> Result<Mesh, Fault> {
    import(mesh, "a.obj", text.as_bytes())
}

/// One face through these points, in order.
fn face(points: &[Vec3]) -> String {
    let lines: String = points.iter().map(|at| format!("v {} {} {}\n", at.x, at.y, at.z)).collect();
    let indices: String = (1..=points.len()).map(|index| format!(" {index}")).collect();
    format!("{lines}f{indices}\n")
}

#[test]
fn a_concave_face_covers_its_own_area_from_any_corner_and_in_any_plane() {
    // A square of side 3 less a notch of 1 by 2, and a dart of two triangles of area 1.
    let notched = [(0, 0), (3, 0), (3, 3), (2, 3), (2, 1), (1, 1), (1, 3), (0, 3)];
    let dart = [(0, 0), (2, 2), (4, 0), (2, 3)];
    // A square of side 3 with a hole of side 1, which a cut joins to its outside.
    let ring = [(0, 0), (3, 0), (3, 3), (0, 3), (0, 0), (1, 1), (1, 2), (2, 2), (2, 1), (1, 1)];
    let slanted = (vec3(0.6, 0.8, 0.0), vec3(0.0, 0.0, 1.0));
    for (outline, area) in [(&notched[..], 7.0), (&dart, 2.0), (&ring, 8.0)] {
        for (u, v) in [(Vec3::X, Vec3::Y), (Vec3::Y, Vec3::X), (Vec3::Z, Vec3::X), slanted] {
            let mut points: Vec<_> =
                outline.iter().map(|&(x, y)| u * x as f32 + v * y as f32).collect();
            // The import negates X.
            let front = u.cross(v) * vec3(-1.0, 1.0, 1.0);
            for _ in outline {
                points.rotate_left(1);
                let triangles = corners(&obj(&face(&points)).unwrap());
                let areas: Vec<_> = triangles
                    .iter()
                    .map(|[a, b, c]| (b - a).cross(c - a).dot(front) / 2.0)
                    .collect();
                // The slack is for the rounding of 0.6 and 0.8.
                assert!(areas.iter().all(|area| *area > -1e-5), "{points:?}");
                assert!((areas.iter().sum::<f32>() - area).abs() < 1e-5, "{points:?}");
            }
        }
    }
}

#[test]
fn a_convex_face_is_a_fan_and_a_huge_concave_one_is_refused() {
    let square = obj(&face(&[Vec3::ZERO, Vec3::X, vec3(1.0, 1.0, 0.0), Vec3::Y])).unwrap();
    let far = vec3(-1.0, 1.0, 0.0);
    assert_eq!(corners(&square), [[Vec3::ZERO, far, Vec3::NEG_X], [Vec3::ZERO, Vec3::Y, far]]);
    let gear = |teeth: u16| {
        let corner = |at: u16| {
            let angle = f32::from(at) / f32::from(teeth) * std::f32::consts::PI;
            Vec2::from_angle(angle).extend(0.0) * f32::from(2 + at % 2)
        };
        obj(&face(&(0..2 * teeth).map(corner).collect::<Vec<_>>()))
    };
    assert_eq!(gear(100).unwrap().triangles.len(), 198);
    assert_eq!(gear(1025), Err(Limit::ConcaveFaces { line: 2051 }.into()));
}

#[test]
fn line_breaks_and_encodings_do_not_change_an_obj() {
    let plain = "v 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0.5 0\nf 1/1 2/1 3/1\n";
    let continued = plain.replace("v 1 0", "v 1 \\\n0").replace(" 2/1 ", "\\ \n 2/1\\\n");
    for text in [
        continued.replace('\n', "\r\n"),
        continued.replace('\n', "\r"),
        continued,
        plain.replace("v 1", "# C:\\models\\\nmtllib folder\\\nv 1"),
        plain.replace("v ", "\u{FEFF}v\t"),
        plain.replace("vt 0.5 0", "vt 5e-1"),
        plain.replace("vt 0.5 0", "vt +.5 0 0").replace("/1", "/-1/"),
        format!("{} \\", plain.trim_end()),
    ] {
        assert_eq!(obj(&text), Ok(obj(plain).unwrap()), "{text:?}");
    }
    let wide: Vec<_> =
        format!("\u{FEFF}{plain}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(import(mesh, "a.obj", &wide), obj(plain));
}

#[test]
fn a_corner_keeps_what_it_has_though_others_lack_it() {
    let bare = "o Bare\nv 0 0 5\nv 1 0 5\nv 0 1 5\nf -3 -2 -1\n";
    let full = "o Full\nv 0 0 0 1 0.5 0\nv 1 0 0 1 0.5 0\nv 0 1 0 1 0.5 0\nvt 0.25 0.75\nvn 0 1 0\n\
                f -3/1/1 -2/1/1 -1/1/1\n";
    for text in [format!("{bare}{full}"), format!("{full}{bare}")] {
        let vertices = obj(&text).unwrap().vertices;
        assert_eq!(vertices.len(), 6);
        for vertex in vertices {
            let expected = match vertex.position.z == 0.0 {
                true => (vec2(0.25, 0.75), Vec3::Y, Vec4::new(1.0, 0.5, 0.0, 1.0)),
                false => (Vec2::ZERO, Vec3::Z, Vec4::ONE),
            };
            assert_eq!((vertex.uv, vertex.normal, vertex.color), expected);
        }
    }
}

#[test]
fn a_bad_number_is_quoted_with_its_line() {
    let word = "1,5".into();
    assert_eq!(obj("v 0 \\\r\n0 0\r\nv 1,5 0 0"), Err(Damage::Number { line: 3, word }.into()));
    assert_eq!(obj("\nvn 0 1"), Err(Damage::FewNumbers { line: 2, least: 3 }.into()));
}
