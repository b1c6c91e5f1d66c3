use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use super::examiner::{Examiner, Verdict};
use super::sheet::as_text;
use crate::base::files::{FilePath, Files};
use crate::base::text::Text;
use crate::cli::text::Grading;
use crate::course::lesson::{Course, built_in};
use crate::work::store::Attempt;

fn attempt(name: &str) -> Attempt {
    let (course, _) = Course::load(&built_in(), &[FilePath::new("zwrite")]);
    Attempt { name: name.into(), step: course.lessons[0].steps[0].clone(), files: Files::default() }
}

#[test]
fn a_panic_costs_one_attempt_and_the_same_work_is_judged_once() {
    let judged = Arc::new(AtomicUsize::new(0));
    let counter = judged.clone();
    let judge = move |attempt: &Attempt| {
        counter.fetch_add(1, Ordering::Relaxed);
        assert_ne!(attempt.name, "bad");
        Verdict::Solved
    };
    let mut examiner = Examiner::with(Duration::MAX, move || Ok(judge.clone())).unwrap();
    let verdicts = ["bad", "good", "good"].map(|name| examiner.judge(&attempt(name)));
    let crashed = Verdict::Ungraded(Text::new(Grading::Crashed));
    assert_eq!(verdicts, [crashed, Verdict::Solved, Verdict::Solved]);
    assert_eq!(judged.load(Ordering::Relaxed), 2);
}

#[test]
fn an_attempt_that_never_ends_is_given_up() {
    let endless = |_: &Attempt| -> Verdict {
        loop {
            std::thread::park();
        }
    };
    let mut examiner = Examiner::with(Duration::ZERO, move || Ok(endless)).unwrap();
    let given_up = Verdict::Ungraded(Text::new(Grading::TooSlow { seconds: 0 }));
    assert_eq!(examiner.judge(&attempt("slow")), given_up);
}

#[test]
fn a_cell_that_a_spreadsheet_would_work_out_is_marked_as_text() {
    let values = ["007", "1/2", "1e5", "2026年1月", "12:30", "True"];
    for text in
        ["=A1", "+A1", "-A1", "@SUM(A1)", " \t=A1", "＝A1", "＠A", "\"=A1"].iter().chain(&values)
    {
        assert_eq!(as_text(text), format!("'{text}"));
    }
    for text in ["", "Student A", "学生甲", "A-1 = B", "1.json", "E"] {
        assert_eq!(as_text(text), text);
    }
    assert_eq!(as_text("A;=B1; C"), "A;'=B1; C");
}
