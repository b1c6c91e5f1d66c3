//! When the device makes what a frame needs, and how long it keeps that.

use std::sync::Arc;

use super::scenes::{pass, roofed, stack};
use super::support::Rig;

#[test]
fn a_program_that_was_only_tried_out_of_sight_is_dropped_in_the_end() {
    let gpu = Rig::new().gpu.aside();
    let case = |body| stack("", &[(2.0, &pass("", "", body))]).sized(1, 1);
    let tried = case("return 0.25;").frame();
    let program = Arc::downgrade(&tried.draws().next().unwrap().1.program);
    drop(gpu.render(tried).unwrap());
    let other = case("return 0.5;").frame();
    let after = |frames| {
        (0..frames).for_each(|_| drop(gpu.render(other.clone()).unwrap()));
        gpu.finish().unwrap();
        program.strong_count()
    };
    // A cache keeps what is unused for 120 frames, and eight of these count as one.
    assert_ne!(after(8 * 119 - 1), 0);
    assert_eq!(after(8), 0);
}

#[test]
fn a_frame_that_is_prepared_in_turns_makes_no_pipeline_as_it_is_drawn() {
    Rig::on_each_back_end(|Rig { gpu, .. }| {
        for settings in ["", "msaa = 4"] {
            let before = gpu.pipelines.count();
            let rendered = gpu.begin(roofed("directional", settings).frame()).unwrap();
            gpu.wait_for(rendered.prepare()).unwrap();
            let prepared = gpu.pipelines.count();
            gpu.finished(rendered, None).unwrap();
            assert!(prepared > before, "{settings}");
            assert_eq!(gpu.pipelines.count(), prepared, "{settings}");
        }
    });
}
