//! Whole searches: what is offered, in which order, and what is said when nothing is.

use std::rc::Rc;

use glam::vec3;

use super::support::expect;
use crate::base::text::{Lang, Wording};
use crate::diagnosis::experiment::{Search, Wish, search};
use crate::diagnosis::lab::Lab;
use crate::frame::Pixel;
use crate::gpu::tests::scenes::{pass, shader, stack};
use crate::gpu::tests::support::{CENTRE, Case, Rig, STEP, assert_near};

fn paint(state: &str, color: &str) -> String {
    pass(state, "", &format!("return float4({color});"))
}

/// Half-clear red glass A is drawn first and writes depth, which hides the blue wall B.
fn glass_hides_wall() -> Case {
    let glass = paint("Blend SrcAlpha OneMinusSrcAlpha", "1, 0, 0, 0.5");
    stack("", &[(3.0, &glass), (4.0, &paint("", "0, 0, 1, 1"))])
}

#[test]
fn the_first_remedy_shows_the_wall_through_the_glass() {
    let rig = &mut Rig::new();
    for wish in ["B", "#800080"] {
        let wished = expect(rig, &glass_hides_wall(), CENTRE, wish);
        assert_near(rig.centre(&wished.mended()).rgb(), vec3(0.5, 0.0, 0.5), STEP, wish);
        assert!(wished.search.conclusion.is_empty());
    }
}

#[test]
fn a_colour_picked_by_eye_gets_the_nearest_and_is_told_so() {
    let rig = &mut Rig::new();
    let wished = expect(rig, &glass_hides_wall(), CENTRE, "#8A0A78");
    assert_near(rig.centre(&wished.mended()).rgb(), vec3(0.5, 0.0, 0.5), STEP, "the nearest");
    assert!(wished.search.remedies[0].costs[0].word(Lang::En).contains("comes near"));
}

#[test]
fn a_usual_edit_that_comes_near_is_offered_before_the_others_are_tried() {
    let rig = &mut Rig::new();
    let rendered = rig.draw(&glass_hides_wall()).rendered;
    let lab = Lab::warmed(rig.gpu.clone(), &rig.engine);
    let mut left_by_then = None;
    let note = |so_far: &Search| {
        let left = so_far.remedies.first().map(|_| so_far.planned - so_far.tried);
        left_by_then = left_by_then.or(left);
    };
    let wish = Wish::Color { rgb: [0x8A, 0x0A, 0x78], alpha: None };
    rig.gpu.wait_for(search(&lab, &rendered, CENTRE, wish, note)).unwrap();
    assert!(left_by_then > Some(0), "{left_by_then:?}");
}

#[test]
fn the_values_of_one_setting_do_not_fill_the_list() {
    let cut = pass("", "float _Cutoff;", "clip(i.uv.x - _Cutoff); return 1;");
    let case = stack("", &[(3.0, "")]).with("a.shader", shader("_Cutoff (\"\", Float) = 1", &cut));
    // The quad reaches 18.8 pixels from the middle, so u is 0.95 here, above five of the thresholds.
    let labels = expect(&mut Rig::new(), &case, Pixel { x: 49, y: 32 }, "A").labels();
    assert_eq!(labels.iter().filter(|label| label.contains("_Cutoff")).count(), 3, "{labels:?}");
}

#[test]
fn two_faults_take_two_edits() {
    let rig = &mut Rig::new();
    let case = stack("", &[(3.0, &paint("Cull Front ZTest Greater", "1, 0, 0, 1"))]);
    let wished = expect(rig, &case, CENTRE, "A");
    assert_eq!(rig.centre(&wished.mended()).rgb(), vec3(1.0, 0.0, 0.0));
    assert!(wished.labels()[0].contains(" + "), "{:?}", wished.labels());
}

#[test]
fn one_edit_is_never_padded_with_a_second() {
    let case = stack("", &[(3.0, &paint("Cull Front", "1, 0, 0, 1"))]);
    let labels = expect(&mut Rig::new(), &case, CENTRE, "A").labels();
    // Cull Back and Cull Off give one picture.
    assert!(labels.len() == 1 && labels[0].contains("Cull"), "{labels:?}");
}

#[test]
fn with_no_remedy_the_search_says_why() {
    let rig = &mut Rig::new();
    let case = stack("", &[(3.0, &paint("", "1, 0, 0, 1"))]);
    for (wish, words) in [
        ("A", "A already shows"),
        ("#FF0000", "is #FF0000 already"),
        ("#20FF80", "No edit that was tried"),
        ("not:A", "nothing is in front of it"),
    ] {
        let wished = expect(rig, &case, CENTRE, wish);
        assert_eq!(wished.labels(), [""; 0], "{wish}");
        assert!(wished.conclusion().contains(words), "{wish}: {}", wished.conclusion());
    }
}

#[test]
fn a_parent_stands_for_its_child_at_the_pixel() {
    let rig = &mut Rig::new();
    let empty = |name| format!("[[object]]\nname = '{name}'\nmesh = 'none'\n");
    let case = glass_hides_wall().keys("B", "parent = 'House'").scene_edited(
        "clear = 'color'\n",
        &format!("clear = 'color'\n{}{}", empty("House"), empty("Pivot")),
    );
    let mended = expect(rig, &case, CENTRE, "House").mended();
    assert_near(rig.centre(&mended).rgb(), vec3(0.5, 0.0, 0.5), STEP, "the house's wall");
    assert!(expect(rig, &case, CENTRE, "Pivot").conclusion().contains("has a mesh"));
}

#[test]
fn a_frame_that_is_stopped_part_way_is_searched_whole_and_reports_its_steps() {
    let rig = &mut Rig::new();
    let frame = glass_hides_wall().frame_with(&mut rig.engine);
    let stopped = rig.draw_frame(Rc::new(frame.until(1))).rendered;
    let lab = Lab::warmed(rig.gpu.clone(), &rig.engine);
    let mut steps = Vec::new();
    let note = |so_far: &Search| steps.push((so_far.tried, so_far.planned, so_far.remedies.len()));
    let found = rig.gpu.wait_for(search(&lab, &stopped, CENTRE, Wish::Shows(1), note)).unwrap();
    assert!(!found.remedies.is_empty());
    assert_eq!(steps.last(), Some(&(found.planned, found.planned, found.remedies.len())));
    assert!(steps.is_sorted_by_key(|(tried, ..)| *tried));
    assert!(steps.iter().any(|(tried, planned, remedies)| *remedies > 0 && tried < planned));
}
