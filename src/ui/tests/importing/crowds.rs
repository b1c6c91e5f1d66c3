//! Lists of hundreds, of which only a screenful may be laid out.

use eframe::egui::{Event, Key};

use super::{Home, LAPTOP};
use crate::base::files::{FilePath, Files};
use crate::base::text::both::Both;
use crate::scene::import_record::{ImportRecord, Note, NoteKind};
use crate::ui::tests::Window;
use crate::work::document::Document;

/// Far below the number of entries, and above what a window of this size can show.
const MOST_WIDGETS: usize = 300;

/// A wall of quads, which all have one note. The last has one more.
fn wall(count: usize) -> Document {
    let mut scene = "imported = 'import.json'\n[camera]\nposition = [0, 0, -40]\n".to_owned();
    let mut record = ImportRecord { source: "Assets/Wall.unity".into(), ..Default::default() };
    let note = |kind, number, words: &str| Note {
        kind,
        object: format!("Brick {number}"),
        message: Both { en: words.into(), zh: words.into() },
    };
    for number in 0..count {
        let [x, y] = [number % 50, number / 50].map(|place| place as f32 - 20.0);
        scene += &format!(
            "[[object]]\nname = 'Brick {number}'\nmesh = 'quad'\nposition = [{x}, {y}, 0]\nmaterial = 'Clay'\n"
        );
        record.notes.push(note(NoteKind::LeftOut, number, "Its script does not run."));
    }
    record.notes.push(note(NoteKind::StandIn, count - 1, "A quad stands in."));
    let mut files = Files::default();
    files.insert(FilePath::new("import.json"), record.to_json());
    files.insert(
        FilePath::new("scene.toml"),
        scene + "[[material]]\nname = 'Clay'\nshader = 'Unlit/Color'\n",
    );
    Document::new(files, FilePath::new("scene.toml"))
}

#[test]
fn five_hundred_notes_of_a_kind_are_one_card_and_any_object_can_be_found() {
    let mut window = Window::new(LAPTOP, 0.125);
    window.app().open_in_sandbox(wall(500));
    let text = window.settle().click("501 notes").text();
    assert_eq!(text.matches("Its script does not run.").count(), 1);
    assert!(
        text.contains("and 492 more") && text.find("Stand-ins (1)") < text.find("Left out (500)")
    );
    assert!(window.click("and 492 more").says("and 452 more"));
    window.click("Find an object").send(Event::Text("brick 377".into()));
    assert!(window.says("Left out (1)") && !window.says("Stand-ins"));

    window.click("Frame");
    window.click_at(window.place_of_tab("Scene"));
    assert!(window.all().len() < MOST_WIDGETS && !window.says("Brick 444"), "{}", window.text());
    window.click("Find in the scene").send(Event::Text("444".into()));
    assert!(window.click("Brick 444").says("Duplicate"));
}

impl Window {
    /// The picture's label starts with the same word as the Scene tab's.
    pub(super) fn place_of_tab(&self, label: &str) -> eframe::egui::Pos2 {
        self.all().into_iter().find(|(_, known, _)| known == label).unwrap().2.center()
    }
}

#[test]
fn the_last_of_hundreds_of_choices_is_reached_by_key() {
    let home = Home::new();
    let scene = std::fs::read(home.file("Assets/Scenes/Garden.unity")).unwrap();
    for number in 0..400 {
        home.write(format!("Sample/Assets/Levels/Level {number:03}.unity"), &scene);
    }
    let mut window = home.start(LAPTOP, None);
    assert!(window.drop_files([home.project()]).says("Scenes (402)"));
    assert!(window.all().len() < MOST_WIDGETS);
    window.send(Event::Text("level".into()));
    (0..45).for_each(|_| window.0.key_press(Key::PageDown));
    window.settle().0.run_steps(60);
    assert!(window.says("Level 399.unity") && !window.says("Level 000"));
    window.press(Key::Enter);
    assert_eq!(window.record().source, "Assets/Levels/Level 399.unity");
}
