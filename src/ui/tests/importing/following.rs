//! A project that changes while its scene is open.

use std::fs;

use super::{AQUARIUM, GLASS, Home, LAPTOP};
use crate::base::files::FilePath;
use crate::ui::documents::Origin;
use crate::ui::session::DocumentAction;
use crate::ui::tests::Window;

const RIM: &str = "Assets/Shaders/Rim.hlsl";

impl Window {
    pub(super) fn add_comment(&mut self, path: &str, comment: &str) -> &mut Self {
        let text = format!("{}\n{comment}\n", self.file(path));
        self.act(DocumentAction::Write(FilePath::new(path), text))
    }

    fn awaits_queue(&mut self, queue: i64) {
        self.until("new queue", |window| window.queue_of("Tank") == queue);
    }
}

#[test]
fn a_save_in_unity_reloads_and_keeps_the_view_the_pin_and_the_users_edits() {
    let home = Home::new();
    let mut window = home.on_aquarium(LAPTOP);
    window.move_camera(|orbit| orbit.zoom(1.2)).settle().pin_object("Tank");
    let view = window.app().view();
    home.change(GLASS, "Queue: 2000", "Queue: 2100");
    window.awaits_queue(2100);
    assert_eq!((window.app().view(), window.origin()), (view.clone(), Origin::Opened));

    window.add_comment(RIM, "// mine");
    home.change(GLASS, "Queue: 2100", "Queue: 2200");
    window.awaits_queue(2200);
    assert!(window.file(RIM).contains("// mine") && window.app().view() == view);

    window.add_comment("scene.toml", "# mine");
    home.change(GLASS, "Queue: 2200", "Queue: 3000");
    window.awaits_queue(3000);
    assert!(!window.file("scene.toml").contains("# mine"));
    assert!(window.click("Open my edited copy").file("scene.toml").contains("# mine"));
    assert!(window.file(RIM).contains("// mine") && window.queue_of("Tank") == 2200);
}

#[test]
fn a_half_written_file_keeps_the_last_good_picture() {
    let home = Home::new();
    let mut window = home.on_aquarium(LAPTOP);
    for path in [AQUARIUM, GLASS] {
        let before = window.document().files.clone();
        let text = fs::read_to_string(home.file(path)).unwrap();
        let inside_braces = text[..text.len() / 2].rfind('{').unwrap() + 3;
        fs::write(home.file(path), &text[..inside_braces]).unwrap();
        window.until("complaint", |window| window.says("last good picture"));
        assert!(window.document().files == before);
        fs::write(home.file(path), text).unwrap();
        window.until("recovery", |window| !window.says("last good picture"));
    }
}

#[test]
fn a_file_that_turns_up_in_a_new_folder_is_taken() {
    let home = Home::new();
    let glass = [GLASS, "Assets/Materials/Glass.mat.meta"].map(|path| home.take_out(path, "New"));
    let mut window = home.on_aquarium(LAPTOP);
    assert_eq!(window.record().missing.len(), 1);
    fs::rename(glass[0].parent().unwrap(), home.file("Assets/New")).unwrap();
    window.until("material", |window| window.record().missing.is_empty());
}

#[test]
fn dropping_the_project_again_reads_the_same_scene_again() {
    let home = Home::new();
    let mut window = home.on_aquarium(LAPTOP);
    assert!(window.drop_files([home.project()]).says("Nothing in it has changed"));

    // The next window has the edited copy from storage, and no way to the project.
    window.add_comment("scene.toml", "# mine");
    drop(window);
    home.change(GLASS, "Queue: 2000", "Queue: 3000");
    let mut window = home.start(LAPTOP, None);
    assert_eq!(window.queue_of("Tank"), 2000);
    let orbit = window.move_camera(|orbit| orbit.zoom(1.2)).settle().app().viewer().orbit();
    assert_eq!(window.drop_files([home.project()]).queue_of("Tank"), 3000);
    assert_eq!(window.app().viewer().orbit(), orbit);
    assert!(window.click("Back to my sandbox").file("scene.toml").contains("# mine"));
}
