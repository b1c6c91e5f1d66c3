//! Correct scenes raise nothing.

use glam::uvec2;

use super::super::stages::roofed;
use super::*;
use crate::lesson::{Course, built_in, built_in_folders};

#[test]
fn the_mended_first_screen_and_solved_challenges_raise_nothing() {
    let (files, size) = (built_in(), uvec2(96, 64));
    let folders = [built_in_folders(), vec![FilePath::new("common/welcome")]].concat();
    let (course, _) = Course::load(&files, &folders);
    let (mut bench, mut count) = (Bench::new(), 0);
    for lesson in &course.lessons {
        for step in &lesson.steps {
            let (opened, scene) = (step.open(&files).unwrap(), &step.scene.value);
            let solved = match &step.challenge {
                Some(challenge) => challenge.solution.applied_to(&opened, scene).unwrap(),
                None if (&*lesson.id, &*step.id.value) == ("welcome", "fixed") => opened,
                None => continue,
            };
            let small = |scene: &mut crate::scene::Scene| {
                scene.lights.iter_mut().for_each(|light| light.shadow_resolution = 256);
            };
            let frame = bench.engine.build_adjusted(&solved, scene, size, small).sound().unwrap();
            bench.draw_frame(frame).assert_quiet(
                size,
                if crate::fuzz::setting("WHYPIXEL_LONG", 0) == 0 { 2 } else { 5 },
                &format!("{}/{}", lesson.id, step.id.value),
            );
            count += 1;
        }
    }
    assert!(count >= 8, "only {count} scenes");
}

#[test]
fn deliberate_techniques_raise_nothing() {
    let mut bench = Bench::new();
    for (what, queue, state) in [
        ("a depth mask", "Geometry-10", "ColorMask 0"),
        ("a stencil mask", "Geometry-10", "ColorMask 0 ZWrite Off Stencil { Ref 1 Pass Replace }"),
        ("an X-ray", "Transparent", "ZTest Greater ZWrite Off Blend SrcAlpha OneMinusSrcAlpha"),
        ("an overlay", "Overlay", "ZTest Always ZWrite Off Blend SrcAlpha OneMinusSrcAlpha"),
        ("a two-sided glow", "Transparent", "Blend SrcAlpha One ZWrite Off Cull Off"),
        ("a two-sided tint", "Transparent", "Blend DstColor Zero ZWrite Off Cull Off"),
        ("glass that stands on the ground", "Transparent", BLENDED),
    ] {
        let objects = [
            object("Ground", "plane", "solid", "[0, 1, 0]", "position = [0, -1, 0]"),
            object("Post", "cube", "solid", "[1, 1, 1]", "position = [0.7, -0.5, -1.6]"),
            object(
                "Decal",
                "quad",
                "decal",
                BLUE,
                "position = [-1, -1, -1]; rotation = [90, 0, 0]; scale = [2, 2, 2]",
            ),
            object("Effect", "cube", "effect", RED, "scale = [2, 2, 2]"),
        ];
        let case = scene("position = [0.5, 2, -5]; look_at = [0, -0.5, 0]", &objects)
            .with("effect.shader", unlit(queue, state))
            .with("decal.shader", unlit("Geometry+1", &format!("{BLENDED} Offset -1, -1")));
        bench.draw(&case).assert_quiet(case.size, 5, what);
    }
}

#[test]
fn lit_scenes_raise_nothing_on_any_path() {
    let mut bench = Bench::new();
    for (kind, path) in [("directional", "deferred"), ("spot", "forward"), ("point", "vertex-lit")]
    {
        let case = roofed(kind, "").keys("Light", "shadow_resolution = 256");
        let case = case.scene_edited("'roof.shader'", "'Standard'").floor_of("Standard", "");
        bench.draw(&case.clone().on_path(path)).assert_quiet(case.size, 4, path);
    }
}

#[test]
fn edges_under_msaa_raise_nothing_and_a_fault_is_still_found() {
    let objects = [
        object("Ball", "sphere", "solid", "[1, 0, 0]", "scale = [2, 2, 2]"),
        object("Bubble", "sphere", "glass", BLUE, "position = [1, 0, -1.5]"),
    ];
    let case = scene("[settings]; msaa = 4", &objects).scene_edited("'color'", "'skybox'");
    let mut bench = Bench::new();
    let shot = bench.draw(&case.edited("glass.shader", "ZWrite Off", "ZWrite On"));
    for x in 19..58 {
        assert_eq!(shot.at(Pixel { x, y: 30 }).codes(), [], "column {x}");
    }
    let faulty = glass_before_wall().scene_edited("# Black.", "\n[settings]\nmsaa = 4");
    let pixel = Pixel { x: 34, y: 32 };
    bench.mend(&faulty, pixel, Code::SeeThroughWroteDepth, vec3(0.5, 0.0, 0.5));
}

#[test]
fn cutouts_and_a_two_pass_x_ray_raise_nothing() {
    let (mut bench, size) = (Bench::new(), uvec2(96, 64));
    for path in ["alpha-test/scene.toml", "zwrite/x-ray.toml"] {
        let built = bench.engine.build(&built_in(), &FilePath::new(path), size);
        bench.draw_frame(built.sound().unwrap()).assert_quiet(size, 4, path);
    }
}
