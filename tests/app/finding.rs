//! Searching the course, and finding text in the editor.

use eframe::egui::{Event, Key, Modifiers};

use super::Window;
use crate::document::Route;
use crate::guide::{Hit, search};
use crate::text::Lang;
use crate::ui::Launch;

impl Window {
    fn find_with_keys(&mut self, words: &str) -> &mut Self {
        self.0.key_press_modifiers(Modifiers::COMMAND, Key::F);
        self.settle().0.event(Event::Text(words.into()));
        self.settle()
    }
}

#[test]
fn a_second_search_replaces_the_first() {
    let mut window = Window::new([1366.0, 650.0], 0.25);
    assert!(window.settle().find_with_keys("road flickers").says("A road or a decal"));
    assert!(window.find_with_keys("portal").says("portal") && !window.says("A road or a decal"));
    window.open("reference").press(Key::Slash).0.event(Event::Text("road flickers".into()));
    assert!(window.settle().says("A road or a decal"));
}

#[test]
fn an_editor_on_show_takes_the_key_and_its_second_search_replaces_the_first() {
    let mut window = Window::new([1366.0, 650.0], 0.25);
    window.open("lesson/zwrite/last").click("Edit the source");
    assert!(window.find_with_keys("no such words").says("\nnone\n"));
    assert!(window.find_with_keys("CGPROGRAM").says("\n1 of 1\n"), "{}", window.text());
}

#[test]
fn slips_and_everyday_words_find_what_the_courses_own_do() {
    let course = Launch::built_in(Lang::Zh).course;
    let hits = |query| search(query, &course, Lang::Zh);
    for (slip, spelling) in [("模版", "模板"), ("模版测试", "模板测试"), ("渲染对列", "渲染队列")]
    {
        assert!(!hits(slip).is_empty() && hits(slip) == hits(spelling), "{slip}");
    }
    for (query, step) in [
        ("描边看不见", "draw-order/outline"),
        ("为什么我的轮廓线不显示", "draw-order/outline"),
        ("outline not showing", "draw-order/outline"),
        ("玻璃后面看不到", "zwrite/hole"),
        ("贴花闪动", "depth-offset/fight"),
    ] {
        let first = hits(query).into_iter().next();
        let Some(Hit::Symptom(symptom)) = first else { panic!("{query}: {first:?}") };
        let address = Route::Step(symptom.see.place(&course).unwrap()).address(&course);
        assert_eq!(address, format!("#/lesson/{step}"), "{query}");
    }
}
