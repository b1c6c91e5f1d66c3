//! The states that a lesson's controls can put its steps in, and so the files that it may come to draw.

use super::{Control, ControlKind, Lesson, Step, Value};
use crate::base::files::Files;

/// The step as it opens, and then after each option of each of the lesson's choices. If the lesson
/// has a switch of the pipeline, each of those is there on both pipelines.
pub fn states(lesson: &Lesson, step: &Step, fresh: &Files) -> Vec<Files> {
    let Ok(opening) = step.open(fresh) else { return Vec::new() };
    let (switches, others): (Vec<_>, Vec<_>) =
        lesson.controls.iter().partition(|control| control.switches_pipeline());
    let mut states = vec![opening];
    for controls in [others, switches] {
        for from in states.clone() {
            for files in controls.iter().flat_map(|control| each_option(control, step, &from)) {
                if !states.contains(&files) {
                    states.push(files);
                }
            }
        }
    }
    states
}

/// A control that is meant for another step may not fit this one, and then gives nothing.
fn each_option(control: &Control, step: &Step, from: &Files) -> Vec<Files> {
    let ControlKind::Choice(choice) = &control.kind else { return Vec::new() };
    let written = (0..choice.options.len()).filter_map(|option| {
        let mut files = from.clone();
        control.write(&mut files, &step.scene.value, Value::Option(option)).ok()?;
        Some(files)
    });
    written.collect()
}
