//! Parents, checked against arithmetic.

use super::*;

/// Where a point of the first drawn object is in the world.
fn in_world(scene: &Scene, point: Vec3) -> Vec3 {
    scene.objects[0].to_world.transform_point3(point)
}

#[test]
fn a_child_is_placed_in_its_parents_space_wherever_the_parent_is_written() {
    let mut entries = [
        "{ name = 'Robot', mesh = 'none', position = [2, 0, 0], rotation = [0, 90, 0] }",
        "{ name = 'Arm', mesh = 'none', parent = 'Robot', position = [0, 1, 0], scale = [0.5, 0.5, 0.5] }",
        "{ name = 'Hand', shader = 'S', parent = 'Arm', position = [0, 0, 2] }",
    ];
    for turn in 0..6 {
        entries.swap(turn % 2, turn % 2 + 1);
        let scene = scene(&format!("object = [{}]", entries.join(", ")));
        assert_eq!((scene.game_objects.len(), scene.objects.len()), (3, 1));
        assert_eq!(scene.game_objects[scene.objects[0].game_object].name, "Hand");
        // A quarter turn about Y takes +Z to +X, and +X to −Z.
        assert_near(in_world(&scene, Vec3::ZERO), vec3(3.0, 1.0, 0.0));
        assert_near(in_world(&scene, Vec3::X), vec3(3.0, 1.0, -0.5));
    }
}

#[test]
fn an_unevenly_scaled_parent_shears_a_rotated_child() {
    let scene = scene(
        "object = [{ name = 'A', mesh = 'none', scale = [2, 1, 1] },
                   { shader = 'S', parent = 'A', rotation = [0, 0, 45] }]",
    );
    let half = 0.5_f32.sqrt();
    assert_near(in_world(&scene, Vec3::X), vec3(2.0 * half, half, 0.0));
    assert_near(in_world(&scene, Vec3::Y), vec3(-2.0 * half, half, 0.0));
}

#[test]
fn mirrorings_along_a_chain_cancel_in_pairs() {
    let scene = scene(
        "object = [{ name = 'A', mesh = 'none', scale = [-1, 1, 1] },
                   { shader = 'S', parent = 'A', position = [1, 0, 0] },
                   { shader = 'S', parent = 'A', scale = [1, -1, 1] }]",
    );
    assert_eq!(in_world(&scene, Vec3::X), vec3(-2.0, 0.0, 0.0));
    assert!(scene.objects.iter().map(|object| object.to_world.determinant()).eq([-1.0, 1.0]));
}

/// 2,000 objects, each the child of the next. The last has the keys `top`.
fn long_chain(keys: &str, top: &str) -> String {
    let link = |number: usize| {
        format!("[[object]]\nname = '{number}'\nparent = '{}'\nshader = 'S'\n{keys}\n", number + 1)
    };
    (0..1999).map(link).collect::<String>() + "[[object]]\nname = '1999'\nmesh = 'none'\n" + top
}

#[test]
fn a_long_chain_needs_little_stack() {
    let load = || scene(&long_chain("position = [1, 0, 0]", "")).objects[0].position();
    let thread = std::thread::Builder::new().stack_size(256 << 10).spawn(load).unwrap();
    assert_eq!(thread.join().unwrap(), vec3(1999.0, 0.0, 0.0));
}

#[test]
fn a_cycle_or_a_chain_that_leaves_the_range_is_one_error_at_a_parent() {
    assert_eq!(faults(&loaded(&long_chain("", "parent = \"1000\""))), [("bad-value", "\"1000\"")]);
    // 2^39 is below 1e12 and 2^40 above. The fortieth object from the top is 1959.
    for scale in ["scale = [2, 2, 2]", "scale = [1, 0.5, 1]"] {
        assert_eq!(faults(&loaded(&long_chain(scale, ""))), [("bad-value", "'1960'")]);
    }
}

#[test]
fn euler_angles_give_the_rotation_back() {
    for degrees in [vec3(10.0, 120.0, -70.0), vec3(90.0, 30.0, 0.0), vec3(170.0, 0.0, 5.0)] {
        let again = euler(euler_angles(euler(degrees)));
        // Straight up or down, an angle comes from an arc sine near 1, which has half the digits.
        assert!(again.angle_between(euler(degrees)) < 2e-3, "{degrees}");
    }
}
