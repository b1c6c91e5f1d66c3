//! Faults in `[[canvas]]` and `[[ui]]`, and the places and meshes of elements.

use glam::{UVec2, Vec2, vec2};

use super::loaded;
use crate::base::files::{FilePath, Source};
use crate::scene::rewrite::{Part, SceneText};
use crate::scene::{PixelScreen, Scene, UiRect};

/// The code of each diagnostic, with the text that it points at.
fn faults(text: &str) -> Vec<(&'static str, String)> {
    let diagnostics = loaded(&text.replace("; ", "\n")).diagnostics;
    diagnostics.iter().map(|it| (it.code.name(), it.span.text().to_owned())).collect()
}

#[test]
fn each_fault_is_reported_at_its_place() {
    let under_loop = "[[ui]]; parent = 'A'; [[ui]]; name = 'A'; parent = \"A\"";
    for (text, code, place) in [
        ("[[ui]]", "missing-key", "[[ui]]"),
        ("[[canvas]]; [[ui]]; parent = 'Nobody'", "unknown-name", "'Nobody'"),
        (&format!("[[canvas]]; {under_loop}"), "bad-value", "\"A\""),
        ("[[canvas]]; name = 'A'; [[ui]]; name = \"A\"", "duplicate-name", "\"A\""),
        ("[[canvas]]; mode = 'camera'; camera = 'Eye'", "unknown-name", "'Eye'"),
        ("[[canvas]]; mode = 'world'; parent = 'Cart'", "unknown-name", "'Cart'"),
        ("[[canvas]]; sorting_layer = 'Top'", "unknown-name", "'Top'"),
        ("[[canvas]]; size = [1e-30, 1]", "bad-value", "[1e-30, 1]"),
        ("[[canvas]]; [[ui]]; rect = [0, 0, -1, 1]", "bad-value", "[0, 0, -1, 1]"),
        ("[[canvas]]; [[ui]]; rect = [1e30, 0, 1, 1]", "bad-value", "[1e30, 0, 1, 1]"),
        (
            "[[canvas]]; [[ui]]; image = 'disc'; border = [70, 0, 70, 0]",
            "bad-value",
            "[70, 0, 70, 0]",
        ),
        ("[[canvas]]; mode = 'camera'; camera = 'none'", "key-ignored", "'camera'"),
        ("[[canvas]]; [[ui]]; sorting_order = 1", "key-ignored", "[[ui]]"),
        ("[[canvas]]; [[ui]]; size_delta = [1, 2]", "key-ignored", "[1, 2]"),
        (
            "[[canvas]]; [[ui]]; anchors = [0, 0, 1, 1]; rect = [0, 0, 2, 2]",
            "key-ignored",
            "[0, 0, 2, 2]",
        ),
        ("[[canvas]]; [[ui]]; scale = [1e9, 1, 1]", "bad-value", "[1e9, 1, 1]"),
        ("[[canvas]]; [[ui]]; mask = 'stencil'; graphic = false", "mask-ignored", "'stencil'"),
    ] {
        assert_eq!(faults(text), [(code, place.to_owned())], "{text}");
    }
}

fn chain(count: usize, keys: &str) -> String {
    let link = |n| format!("[[ui]]; name = 'E{}'; parent = 'E{n}'; {keys}; ", n + 1);
    format!("[[canvas]]; name = 'E0'; {}", String::from_iter((0..count).map(link)))
}

#[test]
fn the_deepest_hierarchy_loads_and_only_the_ninth_mask_is_warned_of() {
    assert_eq!(faults(&chain(2000, "mask = 'rect'")), []);
    assert_eq!(faults(&chain(40, "mask = 'stencil'")), [("mask-ignored", "'stencil'".to_owned())]);
    let too_many = faults(&chain(20_000, "mask = 'stencil'"));
    assert!(too_many.iter().any(|(code, _)| *code == "limit"), "{too_many:?}");
}

fn scene(text: &str) -> Scene {
    loaded(&text.replace("; ", "\n")).scene.unwrap()
}

/// The left and the right of each column of quads, with the U at its right.
fn columns(keys: &str) -> Vec<[f32; 3]> {
    let scene = scene(&format!("[[canvas]]; size = [300, 10]; [[ui]]; {keys}"));
    let quads = scene.objects[0].mesh.vertices.chunks(4);
    let column = |quad: &[crate::scene::Vertex]| {
        [quad[0].position.x + 150.0, quad[2].position.x + 150.0, quad[2].uv.x]
    };
    quads.map(|quad| column(quad).map(|it| (it * 1e3).round() / 1e3)).collect()
}

#[test]
fn an_image_is_cut_tiled_and_left_hollow() {
    // The disc has 128 texels a side.
    assert_eq!(columns("image = 'disc'; sprite_rect = [32, 0, 64, 64]"), [[0.0, 300.0, 0.75]]);
    assert_eq!(columns("image = 'disc'; uv_rect = [1, 0, 2, 1]"), [[0.0, 300.0, 3.0]]);
    let tiles = [[0.0, 128.0, 1.0], [128.0, 256.0, 1.0], [256.0, 300.0, 0.344]];
    assert_eq!(columns("image = 'disc'; tiled = true"), tiles);
    assert_eq!(
        columns("image = { image = 'disc', wrap = 'repeat' }; tiled = true"),
        [[0.0, 300.0, 2.344]]
    );
    let sides = [[0.0, 32.0, 0.25], [268.0, 300.0, 1.0]];
    assert_eq!(columns("image = 'disc'; border = [32, 0, 32, 0]; fill_center = false"), sides);
    assert_eq!(
        columns("image = 'disc'; preserve_aspect = true; pivot = [1, 0]"),
        [[290.0, 300.0, 1.0]]
    );
    let countless = columns("image = 'disc'; tiled = true; border_scale = 1e-9");
    assert!((10_000..=16_250).contains(&countless.len()), "{}", countless.len());
}

#[test]
fn text_wraps_after_spaces_and_within_a_word_that_is_too_long() {
    // At this size an `o` takes 19 units, and a space 10.
    let lines = |text: &str, width: f32| {
        let lettering = crate::scene::Lettering {
            text: text.into(),
            font_size: 36.0,
            alignment: Vec2::ZERO,
            wraps: true,
        };
        Vec::from_iter(lettering.lines(width).into_iter().map(|line| text[line].to_owned()))
    };
    assert_eq!(lines("oo oo", 86.0), ["oo oo"]);
    assert_eq!(lines("oo oo\no", 85.0), ["oo ", "oo", "o"]);
    assert_eq!(lines("ooooo", 40.0), ["oo", "oo", "o"]);
    assert_eq!(lines("开始", 0.0), ["开", "始"]);
}

#[test]
fn a_canvas_of_constant_pixel_size_keeps_to_the_screen_that_it_is_given() {
    let text = "[[canvas]]; fit = 'pixels'; size = [800, 450]; [[ui]]; anchors = [0, 0, 1, 1]";
    for (screen, size) in [
        (PixelScreen::Picture, vec2(200.0, 100.0)),
        (PixelScreen::High(400.0), vec2(800.0, 400.0)),
        (PixelScreen::Fitted, vec2(900.0, 450.0)),
    ] {
        let mut scene = scene(text);
        scene.pixel_screen = screen;
        scene.lay_out_canvases(UVec2::new(200, 100));
        assert!(scene.ui[0].rect.size().abs_diff_eq(size, 1e-3), "{screen:?}");
    }
}

#[test]
fn an_anchored_element_stays_where_it_is_under_a_new_parent() {
    let text = "[[canvas]]; name = 'C'; \
        [[ui]]; name = 'A'; anchors = [0, 0, 0.5, 1]; rotation = [0, 0, 90]; scale = [2, 2, 1]; \
        [[ui]]; anchors = [0, 0, 1, 0]; size_delta = [-20, 10]; anchored_position = [5, 30, 0]";
    let source = Source::new(FilePath::new("a.toml"), text.replace("; ", "\n"));
    let mut edited = SceneText::as_written(source).unwrap();
    edited.set_parent(Part::Ui(1), Some("A")).unwrap();
    let moved = &scene(&edited.to_string()).ui[1];
    let UiRect { min, max } = moved.rect;
    assert_eq!(moved.parent, Some(0));
    assert!(min.abs_diff_eq(vec2(-35.0, -25.0), 1e-3) && max.abs_diff_eq(vec2(45.0, -15.0), 1e-3));
}
