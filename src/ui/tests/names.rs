//! Objects, lights and controls go by their Chinese names wherever the Chinese interface shows them.

use std::collections::HashMap;
use std::fs;

use eframe::egui::Key;
use eframe::egui::accesskit::Role;
use glam::UVec2;

use super::{Window, built_in};
use crate::base::text::{Lang, Wording};
use crate::course::lesson::{Block, Inline, Tab};
use crate::frame::engine::Engine;
use crate::ui::documents::Library;

#[test]
fn every_object_and_light_of_the_course_has_a_chinese_name_of_its_own() {
    let Library { course, files: fresh, welcome, .. } = Library::built_in();
    for step in course.iter().chain(&welcome).flat_map(|lesson| &lesson.steps) {
        let files = step.open(&fresh).unwrap();
        let source = files.source(&step.scene.value).unwrap();
        let scene = crate::scene::load(&source, &files, &mut Default::default()).scene.unwrap();
        // A mask is drawn as two objects.
        let mut drawn = Vec::from_iter(0..scene.objects.len());
        drawn.sort_by_key(|index| scene.objects[*index].game_object);
        drawn.dedup_by(|a, b| scene.are_one_game_object(*a, *b));
        let objects = drawn.into_iter().map(|index| scene.object_label(index));
        let mut names: Vec<_> = objects.map(|label| label.word(Lang::Zh)).collect();
        names.sort();
        assert!(names.is_sorted_by(|a, b| a < b), "{}: {names:?}", source.path);
        names.extend((0..scene.lights.len()).map(|index| scene.light_label(index).word(Lang::Zh)));
        assert!(names.iter().all(|name| !name.is_ascii()), "{}: {names:?}", source.path);
    }
}

#[test]
fn no_tab_of_the_inspector_shows_an_english_name() {
    let mut window = Window::launch([1366.0, 768.0], 1.0, built_in(Lang::Zh), None);
    for address in ["#/lesson/zwrite/challenge", "#/lesson/cast-receive/repair", "#/sandbox"] {
        window.open(address);
        let scene = window.app().viewer().frame().unwrap().scene.clone();
        let objects = scene.objects.iter().map(|object| &object.name);
        let names: Vec<_> = objects.chain(scene.lights.iter().map(|light| &light.name)).collect();
        for tab in [Tab::History, Tab::Side, Tab::Light, Tab::Frame] {
            window.app().page_mut().workbench_mut().inspector_mut().show_tab(tab);
            let text = window.settle().text();
            let mut words = text.split(|letter: char| !letter.is_ascii_alphanumeric());
            assert_eq!(words.find(|word| names.iter().any(|name| name == word)), None, "{text}");
        }
    }
}

#[test]
fn a_lesson_with_no_names_file_takes_them_from_its_links() {
    let folder = tempfile::tempdir().unwrap();
    let stored = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/stored/1/lesson");
    for file in fs::read_dir(stored).unwrap().flatten() {
        fs::copy(file.path(), folder.path().join(file.file_name())).unwrap();
    }
    let english = fs::read_to_string(folder.path().join("en.md")).unwrap();
    let links = "[它](object:Glass)[玻璃](object:Glass)[玻璃](object:Glass)";
    fs::write(folder.path().join("zh.md"), english.replace("[glass](object:Glass)", links))
        .unwrap();
    let (course, fresh, diagnostics) = crate::course::disk::course(folder.path());
    assert_eq!(diagnostics, []);
    let step = &course.lessons[0].steps[0];
    let built = Engine::default().build(&step.open(&fresh).unwrap(), &step.scene.value, UVec2::ONE);
    let label = built.frame.unwrap().scene.label("Glass");
    assert_eq!([Lang::En, Lang::Zh].map(|lang| label.word(lang)), ["Glass", "玻璃"]);
}

#[test]
fn controls_have_titles_in_the_readers_language_that_tell_them_apart() {
    let course = Library::built_in().course;
    for (lesson, lang) in
        course.lessons.iter().flat_map(|lesson| [(lesson, Lang::En), (lesson, Lang::Zh)])
    {
        for step in &lesson.prose(lang).steps {
            let mut controls = HashMap::new();
            for inline in step.blocks.iter().flat_map(Block::lines).flatten() {
                let Inline::Control { control, title, .. } = inline else { continue };
                let name = &control.name.value;
                let place = (&lesson.id, &step.heading, title);
                assert_eq!(*controls.entry(title).or_insert(name), name, "{place:?}");
                // Unity's own words stay as they are, and only these have no capital or `_`.
                let is_prose =
                    title.chars().all(|letter| letter.is_ascii_lowercase() || letter == ' ')
                        && !["clip", "factor", "units"].contains(&title.as_str());
                assert!(lang == Lang::En || !is_prose, "{place:?}");
            }
        }
    }
}

#[test]
fn sliders_and_a_presenters_controls_go_by_their_titles() {
    let mut window = Window::launch([1366.0, 768.0], 1.0, built_in(Lang::Zh), None);
    let controls = window.open("#/lesson/z-fighting/repair").all().into_iter();
    let sliders: Vec<_> =
        controls.filter(|(role, ..)| *role == Role::Slider).map(|(_, label, _)| label).collect();
    assert!(
        ["海平面", "远平面", "近平面"].iter().all(|title| sliders.contains(&title.to_string()))
    );
    window.open("#/lesson/depth-test/challenge").press(Key::P);
    assert!(window.says("塔的 ZTest") && window.says("木桶的 ZTest"), "{}", window.text());
}
