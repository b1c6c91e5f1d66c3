//! Saving a hand-in, and dropping one on the app.

use std::fs;
use std::path::{Path, PathBuf};

use eframe::egui::{self, ImeEvent, Key};

use super::{Home, STORED, Window};
use crate::ui::platform::download::CHOSEN;
use crate::ui::session::DocumentAction;
use crate::work::opening::Opening;

impl Home {
    /// Presses Enter in the form, and gives the file that is saved for this student.
    fn save(&self, window: &mut Window, student: &str) -> PathBuf {
        CHOSEN.set(Some(self.0.path().into()));
        assert!(window.press(Key::Enter).says("Your hand-in is saved"), "{}", window.text());
        self.0.path().join(format!("{student} hand-in.json"))
    }
}

#[test]
fn a_hand_in_has_a_name_and_the_latest_edits_of_every_window() {
    let home = Home::new();
    let course = home.pack("Week 1", "");
    let mut window = home.start_on(&course);
    let mut other = home.start_on(&course);
    other.open("lesson/zwrite/hole").click("B. ");
    other.app().save_now();

    window.solve();
    let path = window.document().scene.sibling("glass.shader");
    let latest = window.glass() + "// a moment ago";
    window.perform(DocumentAction::Write(path, latest));
    window.click_at(window.find("Hand in").center());
    for line in ["Steps seen: 2 of 2 · Questions answered: 1 of 1", "Repair it: solved"] {
        assert!(window.says(line), "{}", window.text());
    }
    assert!(window.click("Save the hand-in").says("Write your name first"));
    window.0.event(egui::Event::Ime(ImeEvent::Commit("学生甲".into())));
    let text = fs::read_to_string(home.save(window.settle(), "学生甲")).unwrap();
    assert!(text.contains("// a moment ago") && text.contains("who-wins"));
    drop((window, other));

    // The name is remembered. A dialog that is closed saves nothing, and does not say otherwise.
    let mut window = home.start_on(&course);
    window.open("lesson/zwrite/repair").edit_glass("ZWrite Off", "ZWrite On").click("Hand in");
    assert!(window.says("Repair it: solved once, but not as its files are now"));
    CHOSEN.set(None);
    assert!(!window.click("Save the hand-in").says("is saved"));
    home.save(window.click("Your name"), "学生甲");
}

#[test]
fn a_dropped_hand_in_is_shown_and_overwrites_nothing() {
    let student = Home::new();
    let course = student.pack("Week 1", "");
    let mut window = student.start_on(&course);
    window.solve().click("Hand in").0.event(egui::Event::Text("<b>`A`</b>".into()));
    CHOSEN.set(Some(student.0.path().into()));
    window.settle().press(Key::Enter);
    let saved = fs::read_dir(student.0.path()).unwrap().flatten().map(|file| file.path());
    let hand_in = saved.into_iter().find(|path| path.extension() == Some("json".as_ref())).unwrap();

    let teacher = Home::new();
    let mut window = teacher.start(None);
    assert!(window.drop_files([hand_in.clone()]).says("Open that course first"));
    window.drop_files([course]).open("lesson/zwrite/repair");
    window.edit_glass("ZWrite On", "ZWrite On // the teacher's");
    window.open("").click("Go to the built-in course").drop_files([hand_in.clone()]);
    assert!(window.says("<b>`A`</b>, in “Week 1”") && window.says("Repair it: solved"));
    assert!(window.click("Show in the sandbox: Repair it").glass().contains("// mine"));
    assert!(window.open("lesson/zwrite/repair").glass().contains("// the teacher's"));
    assert!(!window.is_solved());

    window.drop_files([hand_in]).click("It is mine");
    assert!(window.is_solved() && window.says("kept as a sandbox"));
    assert!(window.open("lesson/zwrite/repair").glass().contains("// the teacher's"));
    let damaged = teacher.write("A hand-in (1).json", "{");
    assert!(window.drop_files([damaged]).says("It is empty or cut short"));
}

#[test]
fn a_teacher_hands_in_from_a_folder_and_comes_back_to_it() {
    let home = Home::new();
    let mut window = home.start(Some(Opening::Folder(Path::new(STORED).join("lesson"))));
    window.open("").click("Go to the built-in course").click("Open your teacher's course");
    window.click("Hand in").0.event(egui::Event::Text("Student A".into()));
    let hand_in = home.save(window.settle(), "Student A");
    assert!(window.drop_files([hand_in]).says("Student A, in “A stored lesson”"));
}
