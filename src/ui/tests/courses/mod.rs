//! Teachers' courses: opening them, their progress, and the links that lead out of them.

mod handing_in;

use std::fs;
use std::path::{Path, PathBuf};

use eframe::egui::{self, Key, Modifiers};
use tempfile::TempDir;

use super::Window;
use super::saving::STORED;
use crate::base::files::FilePath;
use crate::base::text::Lang;
use crate::base::text::both::Both;
use crate::course::identity::Identity;
use crate::course::packed;
use crate::course::place::StepPlace;
use crate::ui::host::desktop;
use crate::ui::session::Action;
use crate::work::opening::Opening;
use crate::work::sandbox::archive;
use crate::work::store::Store;

const TALL: [f32; 2] = [1093.0, 1000.0];
const REPAIR: StepPlace = StepPlace { lesson: 0, step: 1 };

/// A user's data folder, and the files that a teacher has sent them.
struct Home(TempDir);

impl Home {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) -> PathBuf {
        let file = self.0.path().join(name);
        fs::write(&file, bytes).unwrap();
        file
    }

    /// The stored lesson as a course, with `more` after its last step. The lesson has the id of a
    /// built-in one, and so has its first step.
    fn pack(&self, title: &str, more: &str) -> PathBuf {
        let files = fs::read_dir(Path::new(STORED).join("lesson")).unwrap().flatten();
        let entry = |file: fs::DirEntry| {
            let name = format!("zwrite/{}", file.file_name().display());
            (FilePath::new(&name), fs::read(file.path()).unwrap())
        };
        let mut contents: packed::Contents = files.map(entry).collect();
        contents.get_mut(&FilePath::new("zwrite/en.md")).unwrap().extend(more.bytes());
        let identity =
            Identity { id: title.into(), title: Both { en: title.into(), zh: title.into() } };
        self.write(&format!("{title}.ZIP"), packed::write(&identity, &contents).unwrap())
    }

    fn start(&self, opening: Option<Opening>) -> Window {
        let store = Store::in_folder(self.0.path().join("data"));
        let launch = desktop::launch(opening.as_ref(), store, Lang::En);
        let mut window = Window::launch(TALL, 0.25, launch, opening.as_ref());
        window.app().skip_covers();
        window.settle();
        window
    }

    /// As `whypixel COURSE.zip` does.
    fn start_on(&self, course: &Path) -> Window {
        self.start(Some(crate::cli::opening(course, Lang::En).ok().unwrap()))
    }

    fn stored_files(&self) -> usize {
        fs::read_dir(self.0.path().join("data/assets")).unwrap().count()
    }
}

impl Window {
    fn solve(&mut self) -> &mut Self {
        self.open("lesson/zwrite/repair").edit_glass("ZWrite On", "ZWrite Off // mine");
        assert!(self.click("Check my fix").is_solved());
        self
    }

    fn is_solved(&mut self) -> bool {
        self.app().documents().steps.progress(REPAIR).solved
    }

    fn course_title(&mut self) -> Option<String> {
        Some(self.app().documents().library().identity.clone()?.title.en)
    }
}

#[test]
fn each_course_keeps_its_own_progress_through_a_restart_a_reset_and_a_correction() {
    let home = Home::new();
    let mut window = home.start(None);
    assert!(!window.says("teacher's course"));
    window.open("lesson/zwrite/hole").drop_files([home.pack("Week 1", "")]);
    assert!(window.says("A teacher's course\nWeek 1") && !window.says("Continue"));
    assert_eq!(window.title(), "Week 1 · whypixel");
    assert!(window.solve().says("Teacher's course · A stored lesson"));

    assert!(!window.drop_files([home.pack("Week 2", "")]).is_solved());
    assert!(window.open("lesson/zwrite/repair").glass().contains("ZWrite On"));
    window.act(Action::ResetCourse).drop_files([home.pack("Week 1", "\nA correction.")]);
    assert!(window.is_solved() && window.says("another version of the course"));
    assert_eq!(home.stored_files(), 2, "the earlier version is removed");
    window.click("Continue");
    drop(window);

    let mut window = home.start(None);
    assert_eq!(window.address(), "#/lesson/zwrite/repair");
    assert!(window.says("A correction.") && window.glass().contains("// mine"));
    window.open("").click("Go to the built-in course");
    assert_eq!(window.course_title(), None);
    assert_eq!(window.click("Continue").address(), "#/lesson/zwrite/hole");
    window.act(Action::ResetCourse).open("").click("Open your teacher's course");
    assert!(window.course_title().unwrap() == "Week 1" && window.is_solved());
}

#[test]
fn a_stored_course_is_reopened_and_removed_from_the_list_and_its_work_stays() {
    let home = Home::new();
    let first = home.pack("Week 1", "");
    let mut window = home.start_on(&first);
    window.solve().drop_files([home.pack("Week 2", "")]);
    assert!(window.click("Teachers' courses").click("Open “Week 1”").is_solved());

    window.click("Teachers' courses").click("Remove “Week 1”").click("Keep it");
    assert_eq!(home.stored_files(), 2);
    window.click("Remove “Week 1”");
    let remove = window.all().into_iter().find(|(_, label, _)| label == "Remove").unwrap();
    window.click_at(remove.2.center());
    assert_eq!((window.course_title(), home.stored_files()), (None, 1));
    assert!(window.says("Open “Week 2”") && !window.says("Week 1"));
    assert!(window.drop_files([first]).is_solved());
}

#[test]
fn a_damaged_course_changes_nothing_and_other_zips_open_as_before() {
    let home = Home::new();
    let course = home.pack("Week 1", "");
    let mut window = home.start_on(&course);
    window.open("lesson/zwrite/repair").edit_glass("ZWrite On", "ZWrite On // mine");
    let whole = fs::read(course).unwrap();
    let half = home.write("half.zip", &whole[..whole.len() / 2]);
    assert!(crate::cli::opening(&half, Lang::En).is_err());
    assert!(window.drop_files([half]).says("half.zip does not open. It is damaged"));
    assert_eq!(window.address(), "#/lesson/zwrite/repair");
    assert!(window.glass().contains("// mine"));

    let export = home.write("export.zip", archive::pack(&window.document().pruned()).unwrap());
    assert_eq!(window.drop_files([export]).address(), "#/sandbox");
    assert!(window.glass().contains("// mine"));
}

#[test]
fn links_to_the_built_in_course_lead_there_and_back() {
    let home = Home::new();
    let more = "\nRead about [the stencil](lesson:stencil).";
    let mut window = home.start_on(&home.pack("Week 1", more));
    window.open("lesson/zwrite/repair").click("the stencil");
    assert!(window.course_title().is_none() && window.address().starts_with("#/lesson/stencil/"));
    assert_eq!(window.click("Back to your teacher's course").address(), "#/lesson/zwrite/repair");

    // The built-in `zwrite/hole` teaches this finding. The teacher's step of those ids does not.
    // At this size the inspector has a column, in which the whole finding is in view.
    window.resize([1400.0, 1600.0]).click("Open in the sandbox");
    if !window.says("Lesson: ") {
        window.click("What looks wrong here");
    }
    window.click("Lesson: ");
    assert_eq!((window.course_title(), &*window.address()), (None, "#/lesson/zwrite/hole"));
    window.0.key_press_modifiers(Modifiers::ALT, Key::ArrowLeft);
    assert_eq!(window.settle().course_title().unwrap(), "Week 1");

    window.open("search").0.event(egui::Event::Text("opens in every release".into()));
    window.settle().click("A hole in the wall");
    assert_eq!(window.course_title().unwrap(), "Week 1");

    let symptom = &crate::course::guide::symptom_groups()[0].symptoms[0];
    window.open("symptoms").click(&symptom.seen.en.replace('`', "")[..12]);
    assert!(window.course_title().is_none() && window.address().starts_with("#/lesson/"));
}
