//! The keys of sorting, sprites, Sprite Masks and particles.

use glam::vec3;

use super::{faults, loaded, scene};
use crate::base::text::{Lang, Wording};
use crate::scene::{Bounds, RendererKind};
use crate::shader::cg::Wrap;

fn object(keys: &str) -> String {
    format!("[[object]]; {keys}").replace("; ", "\n")
}

#[test]
fn a_sprite_is_sized_by_its_texels_and_clamped() {
    let scene = scene(&object("sprite = 'blob-shadow'; pixels_per_unit = 32; pivot = [0.25, 1]"));
    let sprite = &scene.objects[0];
    // The image is 128 by 64.
    assert_eq!(sprite.mesh.bounds, Bounds { min: vec3(-1.0, -2.0, 0.0), max: vec3(3.0, 0.0, 0.0) });
    assert_eq!(sprite.name, "Sprite 1");
    assert!(
        matches!(&sprite.renderer, RendererKind::Sprite(it) if it.image.sampler.wrap[0] == Wrap::Clamp)
    );
}

#[test]
fn borders_shrink_until_they_meet_and_tiles_are_bounded() {
    let filling = |keys: &str| object(&format!("sprite = 'disc'; pixels_per_unit = 64; {keys}"));
    let keys = "draw_mode = 'sliced'; sprite_size = [-0.5, 2]; sprite_border = [48, 0, 16, 0]";
    let scene = scene(&filling(keys));
    let corners: Vec<_> =
        scene.objects[0].mesh.vertices.iter().map(|it| (it.position.x, it.uv.x)).collect();
    let expected = [(0.25, 0.0), (-0.125, 0.375), (-0.125, 0.875), (-0.25, 1.0)];
    assert_eq!(corners, expected.map(|corner| [corner; 2]).concat());
    // Each has 16,000 tiles, of two triangles.
    let floor = filling("draw_mode = 'tiled'; sprite_size = [2, 1e9]; ");
    let refused = loaded(&floor.repeat(16)).diagnostics;
    let [error] = &refused[..] else { panic!() };
    assert!(error.message.word(Lang::En).contains("500000 triangles"));
}

#[test]
fn the_default_layer_comes_first_unless_it_is_listed() {
    let layers =
        |list: &str| scene(&format!("settings.sorting_layers = {list}")).settings.sorting_layers;
    assert_eq!(layers("['A', 'B']"), ["Default", "A", "B"]);
    assert_eq!(layers("['A', 'Default']"), ["A", "Default"]);
}

#[test]
fn a_seed_scatters_particles_through_a_ball() {
    let places = |seed: u32| {
        let scene = scene(&object(&format!(
            "particles = 1000; radius = 2; seed = {seed}; shader = 'Sprites/Default'"
        )));
        let RendererKind::Particles(cloud) = &scene.objects[0].renderer else { panic!("no cloud") };
        cloud.particles.iter().map(|particle| particle.position).collect::<Vec<_>>()
    };
    assert_eq!(places(1), places(1));
    assert_ne!(places(1), places(2));
    assert!(places(1).iter().all(|place| place.length() <= 2.0));
    // Half the radius holds an eighth of the volume: 125, with a standard deviation of 10.
    let inner = places(1).iter().filter(|place| place.length() < 1.0).count();
    assert!((85..165).contains(&inner), "{inner}");
}

#[test]
fn each_mistake_is_reported_at_its_place() {
    let cloud = "shader = 'Sprites/Default'; particles =";
    for (keys, code, blamed) in [
        ("sprite = 'disc'; sorting_layer = 'Defualt'", "unknown-name", "'Defualt'"),
        (
            "sprite_mask = 'disc'; mask_front_order = 1; mask_back_layer = 'X'",
            "unknown-name",
            "'X'",
        ),
        ("mesh = 'none'; sorting_group = true; group_layer = 'X'", "unknown-name", "'X'"),
        ("sprite = 'disc'; [settings]; sorting_layers = ['A', \"A\"]", "duplicate-name", "\"A\""),
        ("sprite = 'dics'", "unknown-asset", "'dics'"),
        ("sprite = 3", "bad-value", "3"),
        ("sprite = 'disc'; mesh = 'quad'", "bad-value", "mesh"),
        ("sprite = 'disc'; sprite_mask = 'disc'", "bad-value", "sprite_mask"),
        ("sprite = 'disc'; sprite_rect = [100, 0, 29, 8]", "bad-value", "[100, 0, 29, 8]"),
        ("sprite = 'disc'; pixels_per_unit = 1e-30", "bad-value", "'disc'"),
        (&format!("{cloud} 0"), "bad-value", "0"),
        (&format!("{cloud} 1001"), "bad-value", "1001"),
        (&format!("{cloud} []"), "bad-value", "[]"),
        (&format!("{cloud} [{{ sise = 1 }}]"), "unknown-key", "sise"),
        ("shader = 'Unlit/Color'; flip_x = true", "key-ignored", "flip_x"),
        ("sprite_mask = 'disc'; sorting_order = 1", "key-ignored", "sorting_order"),
        ("sprite_mask = 'disc'; mask_back_order = 1", "key-ignored", "'disc'"),
        ("sprite = 'disc'; [camera]; sort_axis = [0, 1, 0]", "key-ignored", "[0, 1, 0]"),
    ] {
        assert_eq!(faults(&loaded(&object(keys))), [(code, blamed)], "{keys}");
    }
}

#[test]
fn groups_and_particles_have_limits_and_a_cycle_of_groups_ends() {
    let group = |name: usize, parent: usize| {
        object(&format!(
            "name = 'G{name}'; parent = 'G{parent}'; mesh = 'none'; sorting_group = true; "
        ))
    };
    let chain = |depth: usize| {
        let root = object("name = 'G0'; mesh = 'none'; ");
        root + &(1..=depth).map(|name| group(name, name - 1)).collect::<String>()
    };
    assert_eq!(faults(&loaded(&chain(64))), []);
    assert_eq!(faults(&loaded(&chain(65))), [("limit", "true")]);
    assert!(loaded(&(group(0, 1) + &group(1, 0))).scene.is_none());
    let clouds = object("particles = 1000; shader = 'Sprites/Default'; ").repeat(11);
    assert_eq!(faults(&loaded(&clouds)), [("limit", "1000")]);
}
