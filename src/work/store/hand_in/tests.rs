use serde_json::Value;

use super::reading::evidence;
use super::*;
use crate::course::packed::{self, Packed};
use crate::work::document::{Prediction, StepWork};

const COURSE: &[u8] = include_bytes!("../../../../tests/stored/course-1/course.zip");
const STORED: &str = include_str!("../../../../tests/stored/course-1/hand-in.json");

/// What the app stores after a student has done something to a step.
fn saved(step: &Step, fresh: &Files, act: impl FnOnce(&mut StepWork)) -> SavedStep {
    let mut work = StepWork::open(step, fresh).unwrap();
    act(&mut work);
    let mut saved = SavedStep::default();
    saved.update(step, &work);
    saved
}

fn solve(step: &Step, work: &mut StepWork) {
    let solution = &step.challenge.as_ref().unwrap().solution;
    work.document.files = solution.applied_to(&work.document.files, &step.scene.value).unwrap();
}

#[test]
fn a_hand_in_is_written_as_the_stored_one_is_wherever_the_course_lies() {
    let Packed { identity, files: packed, .. } = packed::open(COURSE).unwrap();
    let fresh = Files::backed_by(move |path| {
        let inside = path.as_str().trim_start_matches("/home/teacher/");
        packed.bytes(&FilePath::new(inside)).map(|bytes| bytes.to_vec())
    });
    let (course, _) = Course::load(&fresh, &[FilePath::new("/home/teacher/glass")]);
    let [hole, repair] = &course.lessons[0].steps[..] else { panic!() };
    let stored_work = |_: &str, id: &str| match id {
        "hole" => Some(saved(hole, &fresh, |work| {
            work.predictions[0] = Some(Prediction::Chose(1));
            work.document.files.insert(hole.scene.value.clone(), "# Not in a challenge");
        })),
        _ => Some(saved(repair, &fresh, |work| {
            solve(repair, work);
            work.solved = true;
            work.hints_shown = 1;
        })),
    };
    let hand_in = HandIn::new(" Student\nA ", &identity, &course, &fresh, stored_work);
    let stored = HandIn::open(STORED.as_bytes()).unwrap();
    let written = HandIn { saved: stored.saved, ..hand_in }.to_file();
    assert_eq!(written.parse::<Value>().unwrap(), STORED.parse::<Value>().unwrap());
}

#[test]
fn work_on_a_twin_is_read_on_the_twins_pipeline() {
    let mut fresh = packed::open(COURSE).unwrap().files;
    let [prose, shader] = ["glass/en.md", "glass/glass.shader"]
        .map(|name| fresh.source(&FilePath::new(name)).unwrap().text.clone());
    fresh.insert(FilePath::new("glass/en.md"), prose + "\n[](file:glass.shader)\n");
    fresh.insert(FilePath::new("glass/glass.urp.shader"), shader);
    let (course, _) = Course::load(&fresh, &[FilePath::new("glass")]);
    let lesson = &course.lessons[0];
    let step = &lesson.steps[1];
    let (id, twin) = variants(step).last().unwrap();
    let mut solved = None;
    let work = saved(&twin, &fresh, |work| {
        solve(&twin, work);
        solved = Some(work.document.files.clone());
    });
    let identity = Identity::of(&course, &fresh, &FilePath::new("")).unwrap();
    let only_twin = |_: &str, step: &str| (step == id).then(|| work.clone());
    let file = HandIn::new("A", &identity, &course, &fresh, only_twin).to_file();
    let found = evidence(&HandIn::open(file.as_bytes()).unwrap(), lesson, step, &fresh);
    let [attempt] = &found.attempts[..] else { panic!("{} attempts", found.attempts.len()) };
    assert_eq!(attempt.name, "glass/repair.urp");
    assert!(Some(&attempt.files) == solved.as_ref() && !found.is_outdated);
}

#[test]
fn a_files_name_is_one_that_every_system_takes() {
    let stored = HandIn::open(STORED.as_bytes()).unwrap();
    let name = |student: &str| HandIn { student: student.into(), ..stored.clone() }.file_name();
    assert_eq!(name("学生甲"), "学生甲 hand-in.json");
    assert_eq!(name("../A:B\\C?."), "A B C hand-in.json");
    assert_eq!(name(""), "hand-in.json");
    assert!(name(&"𠀀".repeat(LONGEST_NAME)).len() < 255);
}
