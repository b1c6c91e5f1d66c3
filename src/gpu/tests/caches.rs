//! What the device keeps of frames that nobody holds any more.

use std::sync::Arc;

use super::scenes::{pass, stack};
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
