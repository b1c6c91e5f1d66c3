//! Two cameras on one screen: a red wall for the first, and a green gun for the second.

use super::*;
use crate::base::text::{Lang, Wording};
use crate::gpu::tests::ui::entry;

/// The wall reaches 16 pixels from the centre, and the gun under 6.
pub const BESIDE: Pixel = Pixel { x: 44, y: 32 };

/// Entries of any list, with `solid.shader` and `glass.shader` at hand.
pub fn staged(entries: &[String]) -> Case {
    let shaders = scene("", &[]);
    shaders.with("scene.toml", entries.concat())
}

pub fn camera(name: &str, keys: &str) -> String {
    entry("camera", name, keys)
}

pub fn wall() -> String {
    object("Wall", "quad", "solid", "[1, 0, 0]", "position = [0, 0, 2]; scale = [4, 4, 1]")
}

pub fn gun(keys: &str) -> String {
    object("Gun", "quad", "solid", "[0, 1, 0]", &format!("layer = 'Weapon'; {keys}"))
}

/// Each camera has one layer, and these keys.
pub fn shooter(main: &str, weapon: &str, objects: &[String]) -> Case {
    let cameras = [
        camera("Main", &format!("clear = 'color'; culling_mask = ['Default']; {main}")),
        camera("Hands", &format!("culling_mask = ['Weapon']; {weapon}")),
    ];
    staged(&[&cameras, objects].concat())
}

#[test]
fn a_second_camera_that_clears_is_laid_over_the_first() {
    let mut rig = Rig::new();
    for (path, edit) in [("forward", "clear = \"depth\""), ("urp", "overlay_of = \"Main\"")] {
        let main = format!("path = '{path}'");
        let case = shooter(&main, "priority = 1; clear = 'color'", &[wall(), gun("")]);
        assert_eq!(rig.draw(&case).with_lighting(CENTRE).codes(), [], "the gun is right");
        let fixed = rig.mend(&case, BESIDE, Code::CameraClearsEarlier, Vec3::X);
        assert!(fixed.files["scene.toml"].contains(edit), "{fixed}");
    }
}

#[test]
fn a_weapon_camera_that_draws_first_is_given_a_later_turn() {
    let case = shooter("", "priority = -1; clear = 'depth'", &[wall(), gun("")]);
    let fixed = Rig::new().mend(&case, CENTRE, Code::CameraClearsEarlier, Vec3::Y);
    assert!(fixed.files["scene.toml"].contains("priority = 1"), "{fixed}");
}

#[test]
fn of_two_cameras_that_clear_the_one_for_what_is_near_goes_on_top() {
    let mut rig = Rig::new();
    let sunk = [wall(), gun("position = [0, 0, 3]")];
    for path in ["path = 'forward'", "path = 'urp'"] {
        let weapon = shooter(path, "priority = -1; clear = 'color'; far = 10", &sunk);
        rig.mend(&weapon, CENTRE, Code::CameraClearsEarlier, Vec3::Y);
    }
    let backdrop = shooter("", "priority = -1; clear = 'color'; background = [0, 0, 1]", &sunk);
    rig.mend(&backdrop, Pixel { x: 2, y: 2 }, Code::CameraClearsEarlier, Vec3::Z);
}

#[test]
fn kept_depth_is_a_fault_only_where_it_turns_the_order_of_distances() {
    let mut rig = Rig::new();
    // Reversed depth is about near / distance: 0.3 / 7 for the wall, and 0.01 / 5 for the gun.
    let nearer = shooter("", "priority = 1; clear = 'nothing'; near = 0.01", &[wall(), gun("")]);
    rig.mend(&nearer, CENTRE, Code::CameraKeepsDepth, Vec3::Y);
    // And 2 / 9 for a gun that is behind the wall.
    let behind = [wall(), gun("position = [0, 0, 4]")];
    let farther = shooter("", "priority = 1; clear = 'nothing'; near = 2", &behind);
    rig.mend(&farther, CENTRE, Code::CameraKeepsDepth, Vec3::X);
}

#[test]
fn a_second_copy_is_taken_from_the_camera_with_more_layers() {
    // The main camera puts the gun 11 pixels to the right, and the narrower lens 24.
    let objects = [wall(), gun("position = [1, 0, 0]")];
    let case = shooter("", "priority = 1; clear = 'depth'; fov = 30", &objects)
        .scene_edited("culling_mask = ['Default']", "");
    let fixed = Rig::new().mend(&case, BESIDE, Code::DrawnByTwoCameras, Vec3::X);
    assert!(fixed.files["scene.toml"].contains("culling_mask = [\"Default\"]"), "{fixed}");
}

#[test]
fn glass_that_two_cameras_blend_is_left_to_one() {
    let glass = object("Glass", "quad", "glass", BLUE, "layer = 'Weapon'");
    let case = shooter("", "priority = 1; clear = 'depth'", &[wall(), glass])
        .scene_edited("['Default']", "['Default', 'Weapon']");
    Rig::new().mend(&case, CENTRE, Code::DrawnByTwoCameras, vec3(0.5, 0.0, 0.5));
}

#[test]
fn a_fault_of_the_second_camera_is_mended_on_that_camera() {
    // With the near plane at 0.0001, a step of 24 bits is 0.015 at a distance of 5.
    let plate =
        object("Plate", "quad", "solid", "[0, 0, 1]", "layer = 'Weapon'; position = [0, 0, 0.002]");
    let case =
        shooter("", "priority = 1; clear = 'depth'; near = 0.0001", &[wall(), gun(""), plate]);
    let probed = Rig::new().draw(&case).with_lighting(CENTRE);
    let finding = probed.findings().remove(0);
    assert_eq!(finding.code, Code::DepthTooCoarse);
    let places = finding.fix.unwrap().in_unity(&probed.frame, &probed.frame.files);
    assert_eq!(places[0].word(Lang::En), "Hands > Camera > Clipping Planes > Near");
}

#[test]
fn a_mask_counts_for_a_later_camera_only_if_that_keeps_the_stencil() {
    let objects = [
        object("Mask", "quad", "mask", RED, ""),
        object("Gun", "quad", "masked", "[0, 1, 0]", "layer = 'Weapon'; scale = [3, 3, 1]"),
    ];
    let case = shooter("", "priority = 1; clear = 'depth'", &objects)
        .with(
            "mask.shader",
            unlit("Geometry", "ColorMask 0 ZWrite Off Stencil { Ref 1 Pass Replace }"),
        )
        .with("masked.shader", unlit("Geometry", "Stencil { Ref 1 Comp Equal }"));
    let mut rig = Rig::new();
    let said = rig.obstacle(&case, CENTRE, Code::StencilNeverWritten);
    assert!(said.contains("Mask marks the stencil for Main"), "{said}");
    rig.draw(&case.scene_edited("'depth'", "'nothing'")).assert_quiet("a kept stencil");
}

#[test]
fn cameras_that_are_set_up_rightly_raise_nothing() {
    let mut rig = Rig::new();
    // Behind the wall, in its very plane, and behind glass that wrote no depth.
    let glass = object("Glass", "quad", "glass", BLUE, "position = [0, 0, -1]");
    let sight = object("Sight", "quad", "glass", RED, "layer = 'Weapon'; position = [1.5, 0, 2]");
    let objects = [wall(), glass, gun("position = [0, 0, 3]"), sight];
    for (main, weapon) in [
        ("", "priority = 1; clear = 'depth'"),
        ("", "priority = 1; clear = 'depth'; orthographic_size = 3; near = -10"),
        ("path = 'urp'", "overlay_of = 'Main'; near = 0.01; far = 10"),
    ] {
        rig.draw(&shooter(main, weapon, &objects)).assert_quiet(weapon);
    }
    let cut =
        [camera("Main", ""), camera("Close-up", "priority = 1; position = [1, 0, -3]"), wall()];
    rig.draw(&staged(&cut)).assert_quiet("a cut to another camera");
    let near = camera("Near", "priority = 1; clear = 'depth'; far = 5");
    let floor =
        object("Floor", "quad", "solid", "[0, 0, 1]", "rotation = [80, 0, 0]; scale = [9, 9, 1]");
    let split = [camera("Far", "clear = 'color'; near = 4.5"), near, floor];
    rig.draw(&staged(&split)).assert_quiet("two cameras that share the distance out");
}
