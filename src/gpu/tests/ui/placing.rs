//! Rect Transforms, and the parts of an image that are drawn.

use super::*;
use crate::gpu::tests::known_pixels::verify;

fn red(keys: &str) -> Case {
    screen("", &[canvas(""), element("Panel", "Canvas", &format!("color = [1, 0, 0]; {keys}"))])
}

fn inside_and_outside(name: &str, case: Case, [inside, outside]: [(u32, u32); 2]) -> Vec<Known> {
    pixels(name, case, [(at(inside.0, inside.1), RED), (at(outside.0, outside.1), BLACK)])
}

pub fn transforms() -> Vec<Known> {
    let corner = "anchors = [1, 1, 1, 1]; pivot = [1, 1]; size_delta = [20, 10]; color = [1, 0, 0]";
    let in_corner = |keys| screen("", &[canvas(keys), element("Panel", "Canvas", corner)]);
    let bar = "anchors = [0.5, 0.5, 0.5, 0.5]; size_delta = [40, 10]; pivot = [0, 0.5]";
    let cases = [
        ("two pixels a unit", in_corner("fit = 'pixels'; scale_factor = 2"), [(60, 80), (59, 80)]),
        // The scales that fit the width and the height are 4 and 1, and halfway is 2.
        (
            "matched",
            in_corner("fit = 'match'; size = [25, 100]; match = 0.5"),
            [(60, 80), (60, 79)],
        ),
        (
            "turned anticlockwise",
            red(&format!("{bar}; rotation = [0, 0, 90]")),
            [(50, 89), (60, 50)],
        ),
        ("mirrored", red(&format!("{bar}; scale = [-1, 1, 1]")), [(10, 50), (50, 50)]),
        (
            "fitted",
            red("anchors = [0, 0, 1, 1]; aspect_mode = 'fit'; aspect_ratio = 2"),
            [(0, 25), (0, 24)],
        ),
    ];
    cases.into_iter().flat_map(|(name, case, at)| inside_and_outside(name, case, at)).collect()
}

pub fn images() -> Vec<Known> {
    let filled = |keys: &str| red(&format!("fill_amount = 0.25; {keys}"));
    let shadowed = "rect = [40, 40, 20, 20]; color = [0, 0, 0]; effect = 'shadow'; \
                    effect_color = [1, 0, 0]; effect_distance = [5, -5]";
    // The stem of an L is 2 + 3 of the font's 36ths from the pen, and its foot 0.92 em below the top.
    let letter = red("text = 'L'; font_size = 72; text_alignment = [0, 1]");
    let cases = [
        ("filled from the right", filled("fill_origin = 1"), [(75, 50), (74, 50)]),
        (
            "clockwise from the top",
            filled("fill_method = 'radial-360'; fill_origin = 2"),
            [(55, 90), (45, 90)],
        ),
        (
            "anticlockwise from the bottom",
            filled("fill_method = 'radial-360'; fill_clockwise = false"),
            [(90, 45), (90, 55)],
        ),
        // An eighth of a turn from the bottom's middle ends at the top left corner.
        ("half a circle", filled("fill_method = 'radial-180'"), [(20, 50), (30, 50)]),
        // tan 22.5° × 90 is 37.
        ("a quarter circle", filled("fill_method = 'radial-90'"), [(34, 90), (40, 90)]),
        (
            "a shadow lies under its graphic",
            screen("", &[canvas(""), element("Panel", "Canvas", shadowed)]),
            [(64, 36), (59, 40)],
        ),
        ("a letter", letter, [(10, 60), (25, 60)]),
    ];
    cases.into_iter().flat_map(|(name, case, at)| inside_and_outside(name, case, at)).collect()
}

#[test]
fn elements_lie_and_fill_as_their_keys_say() {
    verify([transforms(), images()].into_iter().flatten().collect());
}
