//! Scenes of many objects.

use super::*;
use crate::diagnosis::findings::tests::BLUE;

/// Sixteen rows of sixteen squares, each 2 pixels wide and 4 from the next.
fn crowd(color: &str) -> Vec<String> {
    let square = |number: u8| {
        let [x, y] = [number % 16, number / 16].map(|place| f32::from(place) / 4.0 - 1.875);
        pane(&format!("Tile {number}"), "solid", color, [x, y, 0.0], [0.125; 2])
    };
    (0..=255).map(square).collect()
}

#[test]
fn objects_that_are_drawn_alike_share_their_samples_and_the_odd_one_is_found() {
    let case = flat("", &crowd("[1, 0, 0]"));
    let odd = pane("Odd", "solid", BLUE, [0.0; 3], [0.125; 2]);
    let case = case.clone().with("scene.toml", case.files["scene.toml"].clone() + &odd);
    let survey = Rig::new().draw(&case).survey();
    let found = survey.problems.iter().map(|it| (it.finding.code, it.region.count()));
    assert_eq!(Vec::from_iter(found), [(Code::AlphaWithoutBlending, 4)]);
    // At most three for the background, for the tiles and for the odd one.
    assert!(!survey.is_cut_short() && survey.samples <= 9, "{}", survey.samples);
}

#[test]
fn a_survey_that_runs_out_of_budget_says_how_much_is_left() {
    let survey = Rig::new().draw(&flat("", &crowd(BLUE))).survey();
    let found: usize = survey.problems.iter().map(|problem| problem.region.count()).sum();
    assert!(survey.is_cut_short() && survey.samples < 64, "{}", survey.samples);
    assert!(found > 0);
    assert_eq!(found + survey.unchecked, 256 * 4);
}

#[test]
fn a_graphic_that_ignores_its_mask_is_found_among_hundreds_with_the_default_material() {
    let cell = |number: u32| {
        let [x, y] = [number % 20, number / 20].map(|place| 5 * place);
        format!("[[ui]]\nrect = [{x}, {y}, 5, 5]\ncolor = [{}, 0, 0]\n", number as f32 / 300.0)
    };
    let list = "[[ui]]\nname = 'List'\nrect = [0, 80, 20, 20]\nmask = 'stencil'\n\
                [[ui]]\nparent = 'List'\nrect = [15, 85, 10, 10]\nshader = 'Sprites/Default'\n";
    let cells = String::from_iter((0..300).map(cell));
    let survey =
        Rig::new().draw(&Case::new(format!("[[canvas]]\n{cells}{list}")).sized(100, 100)).survey();
    let found =
        Vec::from_iter(survey.problems.iter().map(|it| (it.finding.code, it.region.count())));
    assert_eq!((found, survey.is_cut_short()), (vec![(Code::IgnoresMask, 50)], false));
}
