//! Work that outlasts a window, links between windows, and files that change on disk.

use std::fs;
use std::path::Path;
use std::time::{Duration, Instant};

use eframe::egui::{self, vec2};
use egui_kittest::kittest::Queryable;
use tempfile::TempDir;

use super::Window;
use crate::base::disk;
use crate::base::files::FilePath;
use crate::base::text::Lang;
use crate::course::place::StepPlace;
use crate::course::route::Route;
use crate::diagnosis::report::Explanation;
use crate::ui::documents::Origin;
use crate::ui::host::desktop;
use crate::ui::session::{Action, DocumentAction, SandboxAction, SavingAction, StepAction};
use crate::ui::viewer::ViewerAction;
use crate::work::document::{Document, Prediction};
use crate::work::opening::Opening;
use crate::work::sandbox::IncomingFile;
use crate::work::store::Store;

pub(super) const SMALL: [f32; 2] = [1093.0, 520.0];
pub(super) const STORED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/stored/1");

/// A user's data folder, beside a copy of the stored lesson.
struct Home(TempDir);

impl Home {
    fn new() -> Self {
        let home = Self(TempDir::new().unwrap());
        fs::create_dir(home.file("")).unwrap();
        for file in fs::read_dir(Path::new(STORED).join("lesson")).unwrap().flatten() {
            fs::copy(file.path(), home.file("").join(file.file_name())).unwrap();
        }
        home
    }

    fn file(&self, name: &str) -> std::path::PathBuf {
        self.0.path().join("lesson").join(name)
    }

    fn change(&self, name: &str, from: &str, to: &str) {
        let text = fs::read_to_string(self.file(name)).unwrap();
        assert!(text.contains(from));
        fs::write(self.file(name), text.replace(from, to)).unwrap();
    }

    fn start(&self, size: [f32; 2], opening: Option<Opening>) -> Window {
        let store = Store::in_folder(self.0.path().join("data"));
        let launch = desktop::launch(opening.as_ref(), store, Lang::En);
        let mut window = Window::launch(size, 1.0, launch, opening.as_ref());
        window.settle();
        window
    }

    fn on_lesson(&self) -> Window {
        self.start(SMALL, Some(Opening::Folder(self.0.path().join("lesson"))))
    }

    fn scene(&self) -> Opening {
        Opening::File(Document::new(disk::files(), disk::path(&self.file("scene.toml"))))
    }

    fn on_scene(&self) -> Window {
        self.start(SMALL, Some(self.scene()))
    }
}

impl Window {
    pub(super) fn act(&mut self, action: impl Into<Action>) -> &mut Self {
        self.app().act(action);
        self.settle()
    }

    fn beside_scene(&mut self, name: &str) -> FilePath {
        self.document().scene.sibling(name)
    }

    pub(super) fn glass(&mut self) -> String {
        let path = self.beside_scene("glass.shader");
        self.document().files.source(&path).unwrap().text.clone()
    }

    pub(super) fn edit_glass(&mut self, from: &str, to: &str) -> &mut Self {
        let path = self.beside_scene("glass.shader");
        let text = self.glass();
        assert!(text.contains(from));
        self.act(DocumentAction::Write(path, text.replace(from, to)))
    }

    fn history(&mut self) -> serde_json::Value {
        let report = self.app().picking().inspected().cloned().unwrap();
        serde_json::to_value(Explanation::new(&report.frame, &report.inspection, |_| (), Lang::En))
            .unwrap()
    }

    /// The system tells of a changed file when it likes.
    pub(super) fn until(&mut self, what: &str, has_happened: impl Fn(&mut Self) -> bool) {
        let start = Instant::now();
        while !has_happened(self.settle()) {
            assert!(start.elapsed() < Duration::from_secs(120), "no {what} in:\n{}", self.text());
            std::thread::sleep(Duration::from_millis(50));
        }
    }

    pub(super) fn shows(&mut self, words: &str) {
        self.until(words, |window| window.text().contains(words));
    }
}

#[test]
fn progress_edits_and_theme_outlast_the_window_and_a_reset_can_be_undone() {
    let home = Home::new();
    let [hole, repair] = [0, 1].map(|step| StepPlace { lesson: 0, step });
    let mut window = home.on_lesson();
    window.click("B. ").click("Next").click("Hint").edit_glass("ZWrite On", "ZWrite Off // mine");
    window.click("Check my fix").click("Dark theme");
    drop(window);

    let mut window = home.on_lesson();
    assert_eq!(window.app().documents().store().borrow().settings().theme.unwrap(), "dark");
    assert_eq!(
        window.app().documents().steps.get(hole).unwrap().predictions,
        [Some(Prediction::Chose(1))]
    );
    assert!(window.app().documents().steps.progress(repair).solved);
    assert!(!window.act(Action::ResetCourse).app().documents().steps.progress(repair).visited);
    assert_eq!(window.open_question(), Some(0));
    window.click("Undo").click("Next");
    assert!(window.text().contains("Who wrote that depth?") && window.glass().contains("// mine"));
    assert!(window.click("Reset this step").glass().contains("ZWrite On"));
    assert!(window.app().documents().steps.progress(repair).solved);
}

#[test]
fn a_link_gives_the_same_history_in_another_window_and_overwrites_nothing() {
    let sender = Home::new();
    let receiver = Home::new();
    let mut window = sender.on_scene();
    window
        .edit_glass("ZWrite On", "ZWrite On Offset 1, 1")
        .move_camera(|orbit| orbit.turn(glam::vec2(40.0, 9.0)));
    let scene = window.settle().find("Scene.");
    window.click_at(scene.center() + vec2(20.0, 10.0));
    let sent = (window.inspected(), window.history());
    window.click("Share");
    assert_eq!((window.inspected(), window.history()), sent);
    let link = window.0.get_by_label("Link").value().unwrap();

    receiver.on_scene().edit_glass("ZWrite On", "ZWrite Off // mine");
    let mut window = receiver.start([390.0, 844.0], None);
    assert!(window.app().route() == Route::Sandbox && window.glass().contains("// mine"));
    window.0.event(egui::Event::Paste(link));
    assert_eq!((window.settle().inspected(), window.history()), sent);
    assert!(window.address().starts_with("#/share/1/"));
    assert!(window.click("Back to my sandbox").glass().contains("// mine"));

    // The stored link looks through 40% of red at a green background, since the wall is hidden.
    let stored = fs::read_to_string(Path::new(STORED).join("link.txt")).unwrap();
    window.0.event(egui::Event::Paste(stored));
    let color = window.settle().history()["color"].clone();
    let bytes = [0, 1, 2].map(|channel| (color[channel].as_f64().unwrap() * 255.0).round());
    assert_eq!((window.inspected(), bytes), ([150, 120], [102.0, 153.0, 0.0]));
    window.edit_glass("ZWrite On", "ZWrite On // changed");
    drop(window);

    let mut window = receiver.start(SMALL, None);
    assert!(window.glass().contains("// changed"));
    let list = window.click("Your sandboxes").all();
    let rows: Vec<_> =
        list.iter().filter(|(_, label, _)| label.starts_with("Open glass")).collect();
    assert_eq!(rows.len(), 2);
    assert!(window.click_at(rows[1].2.center()).glass().contains("// mine"));
    window.click("Your sandboxes").click("Delete glass").click("Undo");
    assert_eq!(window.text().matches("Open glass").count(), 2);
}

#[test]
fn a_dropped_scene_is_saved_beside_the_users_own_and_a_link_holds_the_time() {
    let home = Home::new();
    let mut window = home.on_scene();
    window.edit_glass("ZWrite On", "ZWrite Off // mine");
    let scene = IncomingFile {
        path: FilePath::new("new.toml"),
        bytes: b"[[light]]".into(),
        is_placed: false,
    };
    let incoming = SandboxAction::Import(vec![scene]);
    let list = window.act(incoming).click("Your sandboxes").text();
    assert!(list.contains("Open glass.shader") && list.contains("Open new.toml"), "{list}");

    window.perform(ViewerAction::SetClock(Some(7.5)));
    window.perform(SavingAction::Share);
    let link = window.settle().0.get_by_label("Link").value().unwrap();
    window.0.event(egui::Event::Paste(link));
    assert!(window.settle().address().starts_with("#/share/"));
    assert_eq!(window.app().viewer().frame().unwrap().scene.settings.time, 7.5);
}

#[test]
fn a_scene_follows_its_files_on_disk_and_keeps_the_apps_own_edits() {
    let home = Home::new();
    let mut window = home.on_scene();
    home.change("flat.cginc", "return _Color", "return _Colour");
    window.shows("_Colour");
    assert_eq!(
        window.app().documents().sandbox.contents().origin,
        Origin::Opened,
        "a reload is no edit"
    );

    window.edit_glass("ZWrite On", "ZWrite Off");
    home.change("glass.shader", "Stored/Glass", "Renamed");
    window.until("new name", |window| window.glass().contains("Renamed"));
    assert!(window.glass().contains("ZWrite Off"));
    home.change("glass.shader", "ZWrite On", "ZWrite On // theirs");
    window.shows("has changed since you edited it");
    assert!(window.glass().contains("ZWrite Off"));
    assert!(window.click("Drop my edits").glass().contains("// theirs"));
}

#[test]
fn a_lesson_folder_reloads_in_place_and_shows_its_errors() {
    let home = Home::new();
    let mut window = home.on_lesson();
    window.click("Next").edit_glass("ZWrite On", "ZWrite Off");
    home.change("en.md", "control:zwrite", "control:zright");
    window.shows("en.md:24:");
    assert!(window.text().contains("Bring the wall back."));
    home.change("glass.shader", "Stored/Glass", "Renamed");
    home.change("en.md", "Switch `ZWrite` [](control:zright)", "Mended");
    window.shows("Mended");
    assert!(window.glass().contains("Renamed") && window.glass().contains("ZWrite Off"));
    assert!(!window.text().contains("en.md:") && !window.text().contains("has changed"));
}

#[test]
fn work_that_cannot_be_stored_outlasts_a_tiny_window_and_a_lost_device() {
    let home = Home::new();
    fs::write(home.0.path().join("data"), "a file where the folder should be").unwrap();
    let mut window = home.on_scene();
    let scene = window.edit_glass("ZWrite On", "ZWrite Off // mine").find("Scene.");
    window.click_at(scene.center()).shows("Your work cannot be saved in");
    window.0.set_size(egui::Vec2::ZERO);
    window.0.run_steps(3);
    window.0.set_size(SMALL.into());
    let before = window.settle().history();
    let next = window.0.state().next.clone();

    let device = window.app().viewer().renderer().device().clone();
    device.destroy();
    drop(device.poll(wgpu::PollType::wait_indefinitely()));
    drop(window);
    let opening = home.scene();
    let handover = next.take().expect("the loss was seen");
    let mut launch = desktop::launch(Some(&opening), Store::in_memory(), Lang::En);
    handover.apply(&mut launch);
    let mut window = Window::launch(SMALL, 1.0, launch, Some(&opening));
    assert!(window.settle().text().contains("has been started again"));
    assert_eq!(window.history()["color"], before["color"]);
    assert!(window.glass().contains("// mine"));
}

#[test]
fn a_search_and_the_way_back_forget_a_step_that_its_author_has_removed() {
    let home = Home::new();
    let mut window = home.on_lesson();
    window.click("Next");
    window.press(egui::Key::Slash).0.event(egui::Event::Text("repair".into()));
    assert!(window.settle().text().contains("Repair it"));
    for (name, start) in [("lesson.toml", "[[step]]\nid = \"repair\""), ("en.md", "## Repair it")] {
        let text = fs::read_to_string(home.file(name)).unwrap();
        fs::write(home.file(name), text.split_once(start).unwrap().0).unwrap();
    }
    window.until("reload", |window| window.app().documents().course().lessons[0].steps.len() == 1);
    assert!(!window.text().contains("Repair it"));
    window
        .press(egui::Key::Escape)
        .0
        .key_press_modifiers(egui::Modifiers::ALT, egui::Key::ArrowLeft);
    assert_eq!(window.settle().app().route().step(), None);
}

#[test]
fn an_answer_given_in_the_frame_that_leaves_its_step_stays_with_that_step() {
    let home = Home::new();
    let [hole, repair] = [0, 1].map(|step| StepPlace { lesson: 0, step });
    let mut window = home.on_lesson();
    window.app().act(Action::Go(Route::Step(repair)));
    let app = window.act(StepAction::Predict(0, Prediction::Chose(1))).app();
    assert_eq!(app.route(), Route::Step(repair));
    assert_eq!(app.documents().steps.get(hole).unwrap().predictions, [Some(Prediction::Chose(1))]);
}

#[test]
fn the_way_back_leads_to_the_users_own_sandbox_after_a_link_is_edited() {
    let home = Home::new();
    let mut window = home.on_scene();
    window.edit_glass("ZWrite On", "ZWrite Off // mine");
    let link = fs::read_to_string(Path::new(STORED).join("link.txt")).unwrap();
    window.0.event(egui::Event::Paste(link));
    window.settle().edit_glass("ZWrite On", "ZWrite On // changed");
    assert!(window.click("Back to my sandbox").glass().contains("// mine"));
}

#[test]
fn a_window_with_unsaved_files_says_so_and_asks_before_it_closes() {
    let home = Home::new();
    fs::write(home.0.path().join("data"), "a file where the folder should be").unwrap();
    let mut window = home.on_scene();
    window.edit_glass("ZWrite On", "ZWrite Off").shows("Your work cannot be saved in");
    assert!(window.click("Dismiss").click("Your sandboxes").text().contains(", not saved"));
    window.find("Not saved");
    let close = |window: &mut Window| {
        let viewport = window.0.input_mut().viewports.entry(egui::ViewportId::ROOT).or_default();
        viewport.events.push(egui::ViewportEvent::Close);
        window.0.step();
        let output = &window.0.output().viewport_output[&egui::ViewportId::ROOT];
        !output.commands.contains(&egui::ViewportCommand::CancelClose)
    };
    assert!(!close(&mut window));
    assert!(window.settle().text().contains("If you close now"));
    assert!(close(window.click("Close anyway")));

    fs::remove_file(home.0.path().join("data")).unwrap();
    let text = window.click("Not saved").text();
    assert!(!text.contains("ot saved") && text.contains("saved just now"), "{text}");
}

#[test]
fn every_dropped_share_file_is_kept_with_a_picture_of_the_one_on_show() {
    let mut window = Home::new().start(SMALL, None);
    let file = fs::read_to_string(Path::new(STORED).join("shared.whypixel")).unwrap();
    let other = file.replace("glass.shader", "other.shader");
    let files =
        vec![IncomingFile::named("a.whypixel", file), IncomingFile::named("b.whypixel", other)];
    let list = window.act(SandboxAction::Import(files)).text();
    assert!(list.contains("Open glass.shader") && list.contains("Open other.shader"), "{list}");

    let picture = |window: &mut Window| {
        let documents = window.app().documents();
        documents.store().borrow().sandbox(documents.sandbox.last_used()?)?.picture.clone()
    };
    window.until("picture", |window| picture(window).is_some());
    // The stored scene has a green background, and JPEG is lossy.
    let image = image::load_from_memory(&picture(&mut window).unwrap().0).unwrap().into_rgb8();
    let [red, green, blue] = image.get_pixel(1, 1).0;
    assert!(red < 64 && green > 192 && blue < 64, "{red} {green} {blue}");
}

#[test]
fn a_change_just_before_closing_gets_its_picture_at_the_next_start() {
    let corner = |window: &mut Window| {
        let documents = window.app().documents();
        let jpeg =
            documents.store().borrow().sandbox(documents.sandbox.last_used()?)?.picture.clone()?;
        let image = image::load_from_memory(&jpeg.0).unwrap().into_rgb8();
        Some(image.get_pixel(1, 1).0.map(|channel| channel > 127))
    };
    let clear_to = |window: &mut Window, color: &str| {
        let app = window.app();
        let scene = format!("[camera]\nclear = 'color'\nbackground = '{color}'\n");
        let document = app.document_mut();
        document.files.insert(document.scene.clone(), scene);
        app.save_now();
    };
    let home = Home::new();
    let mut window = home.start(SMALL, None);
    clear_to(window.open("#/sandbox"), "#00FF00");
    window.until("green picture", |window| corner(window) == Some([false, true, false]));
    clear_to(&mut window, "#FF0000");
    drop(window);
    let mut window = home.start(SMALL, None);
    window.until("red picture", |window| corner(window) == Some([true, false, false]));
}

#[test]
fn a_previewed_fix_is_what_is_shared() {
    let mut window = Window::new([1366.0, 768.0], 1.0);
    window.open("#/sandbox");
    let glass = "Shader \"Glass\" { SubShader { Pass { Blend SrcAlpha OneMinusSrcAlpha \
                 Color (1, 0, 0, 0.5) } } }";
    let scene = "[[object]]\nname = 'Glass'\nscale = [3, 3, 1]\nshader = 'glass.shader'\n\
                 [[object]]\nposition = [0, 0, 3]\nscale = [9, 9, 1]\nshader = 'Unlit/Color'";
    let files =
        vec![IncomingFile::named("a.toml", scene), IncomingFile::named("glass.shader", glass)];
    let middle = window.act(SandboxAction::Import(files)).find("Scene.").center();
    window.click_at(middle).click("Preview").click("Share");
    let link = window.0.get_by_label("Link").value().unwrap();
    let sent =
        crate::work::store::link::open(&crate::work::store::link::find(&link).unwrap()).unwrap();
    assert!(String::from_utf8_lossy(&sent.files["glass.shader"].0).contains("ZWrite Off"));
    assert_eq!(window.glass(), glass);
}
