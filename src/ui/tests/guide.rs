//! Finding one's way: notes, search, the index of symptoms, the keyboard and the two languages.

use eframe::egui::accesskit::Role;
use eframe::egui::{self, Key};
use egui_kittest::kittest::{NodeT, Queryable};

use super::Window;

/// Drawn at half scale, since these tests read no pixels.
fn laptop() -> Window {
    Window::new([1366.0, 650.0], 0.5)
}

impl Window {
    fn without_animation(self) -> Self {
        self.0
            .ctx
            .all_styles_mut(|style| style.scroll_animation = egui::style::ScrollAnimation::none());
        self
    }

    fn focused(&self) -> Option<(Role, String, egui::Rect)> {
        let node = self.0.query_by(|node| node.is_focused() && node.bounding_box().is_some())?;
        let about = node.accesskit_node();
        let kind = if about.has_role_description() { "Term: " } else { "" };
        Some((about.role(), format!("{kind}{}", about.label().unwrap_or_default()), node.rect()))
    }

    /// Gives the labels of the stops on the way.
    fn tab_to(&mut self, start: &str) -> Vec<String> {
        let mut stops = Vec::new();
        while !stops.last().is_some_and(|label: &String| label.starts_with(start)) {
            assert!(stops.len() < 200, "Tab never reaches {start}: {stops:#?}");
            self.0.key_press(Key::Tab);
            self.0.run_steps(2);
            stops.extend(self.focused().map(|(_, label, _)| label));
        }
        stops
    }

    /// Follows a link that may be out of view.
    fn follow(&mut self, start: &str) -> &mut Self {
        self.tab_to(start);
        self.press(Key::Enter)
    }
}

#[test]
fn a_term_is_explained_at_its_first_mention_on_hover_tap_and_focus() {
    const MEANING: &str = "Comparing a fragment's depth with the stored one.";
    let mut window = laptop();
    let text = window.open("lesson/zwrite/always").text();
    assert!(text.matches("Term: depth test").count() == 1 && !text.contains(MEANING), "{text}");
    window.0.hover_at(window.find("Term: depth test").center());
    assert!(window.settle().text().contains(MEANING));
    window.0.event(egui::Event::PointerGone);
    assert!(!window.settle().text().contains(MEANING));
    assert!(window.click("Term: depth test").text().contains(MEANING));
    window.tab_to("Term: ZTest");
    let text = window.settle().text();
    assert!(text.contains("Default: LEqual") && !text.contains(MEANING), "{text}");
    assert!(!window.press(Key::Escape).text().contains("Default: LEqual"));
}

#[test]
fn the_keyboard_alone_leads_from_a_search_to_a_step() {
    let mut window = laptop();
    window.open("reference/stencil").press(Key::Slash);
    window.0.event(egui::Event::Text("road flickers".into()));
    window.settle().tab_to("A road or a decal flickers");
    assert_eq!(window.press(Key::Enter).address(), "#/lesson/depth-offset/fight");
    assert!(window.press(Key::Slash).text().contains("A road or a decal"), "the query is kept");
}

#[test]
fn the_top_bar_leads_to_the_symptoms_and_the_reference() {
    let mut window = laptop();
    window
        .open("lesson/zwrite/last")
        .click("My picture is wrong")
        .follow("Things disappear behind");
    assert_eq!(window.address(), "#/lesson/zwrite/hole");
    let text = window.click("Reference").click("Tags").text();
    assert_eq!(window.address(), "#/reference/tags");
    assert!(text.contains("ForwardAdd") && text.contains("Not simulated here"), "{text}");
}

#[test]
fn a_note_and_an_entry_name_their_pipeline_and_a_symptom_leads_on_by_its_cause() {
    let mut window = laptop();
    let text = window.open("lesson/zwrite/always").click("Term: depth test").text();
    assert!(text.contains("depth test \u{A0}URP and Built-in"), "{text}");
    let text = window.open("reference/structure").text();
    assert!(text.contains("GrabPass \u{A0}Built-in"), "{text}");
    assert!(text.contains("URP: Use _CameraOpaqueTexture instead."), "{text}");
    window.press(Key::Slash).0.event(egui::Event::Text("my object casts no shadow".into()));
    assert!(window.settle().says("URP: Its shader has no ShadowCaster pass. Write one."));
    window.click("My object casts no shadow · Built-in");
    assert_eq!(window.address(), "#/lesson/cast-receive/cast");
}

#[test]
fn switching_language_keeps_the_answer_the_edit_and_the_pin() {
    let mut window = laptop();
    window.open("lesson/zwrite/no-write").click("B. ").click("On");
    let scene = window.find("Scene.").center();
    let pixel = window.click_at(scene).inspected();
    let files = window.document().files.clone();
    let text = window.click("中文").text();
    assert!(text.contains("答对了。") && text.contains("与 GPU 一致"), "{text}");
    assert_eq!((window.inspected(), &*window.address()), (pixel, "#/lesson/zwrite/no-write"));
    assert!(window.document().is_edited() && window.document().files == files);
}

#[test]
fn the_pinned_pixel_is_announced_only_after_the_prediction() {
    let mut window = laptop();
    assert_eq!(window.open("lesson/zwrite/hole").announcement(), None);
    let [x, y] = window.press(Key::PageDown).inspected();
    let words = window.announcement().unwrap();
    assert!(words.starts_with(&format!("Pixel {x}, {y} is #")), "{words}");
    assert!(words.ends_with("Wall: Hidden by the depth of Glass."), "{words}");
    assert_eq!(window.title(), "Glass that erases the wall › A hole in the wall · whypixel");
}

#[test]
fn the_map_shows_progress_continues_and_resets() {
    let mut window = laptop();
    window.app().skip_covers();
    assert!(!window.settle().text().contains("Continue"));
    window.open("lesson/zwrite/hole").open("lesson/zwrite/last");
    assert!(window.open("").text().contains("2 of 8 steps"));
    assert_eq!(window.click("Continue").address(), "#/lesson/zwrite/last");
    window.open("").tab_to("Reset the course");
    let text = window.press(Key::Enter).text();
    assert!(!text.contains(" of 8 steps") && !text.contains("Continue"), "{text}");
}

#[test]
fn tab_reaches_everything_that_can_be_used_and_brings_it_into_view() {
    let mut window = Window::new([1093.0, 520.0], 0.5).without_animation();
    let screen = window.0.ctx.content_rect();
    for address in ["lesson/zwrite/hole", "lesson/zwrite/challenge", "reference/stencil"] {
        let usable = |(role, ..): &(Role, String, egui::Rect)| {
            matches!(role, Role::Button | Role::Link | Role::RadioButton | Role::Slider | Role::Tab)
        };
        let mut left: Vec<_> = window.open(address).all().into_iter().filter(usable).collect();
        for _ in 0..left.len() + 4 {
            window.0.key_press(Key::Tab);
            window.0.run_steps(3);
            let Some((role, label, rect)) = window.focused() else { continue };
            assert!(!label.is_empty(), "{address}: a {role:?} has no name");
            assert!(screen.intersects(rect), "{address}: {label} is out of view");
            left.retain(|(_, other, _)| *other != label);
        }
        assert_eq!(left, [], "{address}");
    }
}

#[test]
fn tab_runs_through_the_top_bar_from_left_to_right() {
    let mut window = laptop();
    window.open("reference/stencil").tab_to("whypixel: all lessons");
    let stops = ["My picture is wrong", "Reference", "Search (/)", "Sandbox", "中文", "Dark theme"];
    assert_eq!(window.tab_to("Dark theme"), stops);
    let lefts =
        ["Search (/)", "Sandbox", "中文", "Dark theme"].map(|label| window.find(label).left());
    assert!(lefts.is_sorted() && window.find("Dark theme").right() == 1366.0 - 16.0, "{lefts:?}");
}

#[test]
fn the_arrows_scroll_the_prose_that_has_the_keyboard() {
    let mut window = Window::new([1093.0, 400.0], 0.5).without_animation();
    window.open("lesson/zwrite/last").tab_to("Term: ");
    let (_, label, before) = window.settle().focused().unwrap();
    let (_, same, after) = window.press(Key::ArrowDown).focused().unwrap();
    assert!(same == label && after.top() < before.top(), "{before} {after}");
}

#[test]
fn a_second_search_replaces_the_first() {
    let mut window = laptop();
    let search = |window: &mut Window, query: &str| {
        window.0.event(egui::Event::Text(query.into()));
        window.settle().0.get_by_role(Role::TextInput).value().unwrap()
    };
    assert_eq!(search(window.open("glossary").press(Key::Slash), "road"), "road");
    assert_eq!(search(&mut window, " flickers"), "road flickers", "typing goes on");
    assert_eq!(search(window.open("glossary").press(Key::Slash), "stencil"), "stencil");
    assert_eq!(search(window.click("Search (/)"), "cull"), "cull");
    let field = window.press(Key::Enter).0.get_by_role(Role::TextInput).rect();
    assert_eq!(search(window.click_at(field.center()), "queue"), "queue");
}

#[test]
fn a_symptom_shows_its_fault_and_keeps_the_edits_that_mended_it() {
    const STEP: &str = "lesson/zwrite/hole";
    let mut window = laptop();
    let path = crate::base::files::FilePath::new("zwrite/glass.shader");
    let files = &mut window.open(STEP).press(Key::PageDown).app().document_mut().files;
    files
        .insert(path.clone(), files.source(&path).unwrap().text.replace("ZWrite On", "ZWrite Off"));
    let mended = files.clone();
    assert!(window.settle().text().contains("Wall, passed"));

    let text = window.open("symptoms").follow("Things disappear behind").text();
    assert!(text.contains("Wall, rejected") && text.contains("set aside"), "{text}");
    let place = window.app().route().step().unwrap();
    window.app().save_now();
    let saved = window.app().documents().steps.stored_work(place).unwrap().document.files;
    assert_eq!(saved.bytes(&path), mended.bytes(&path), "a reload would find the edits");
    assert!(!window.click("Back to my edits").text().contains("set aside"));
    assert!(window.document().files == mended);

    window.open("symptoms").follow("Things disappear behind").open("glossary").open(STEP);
    assert!(window.document().files == mended, "leaving the step brings them back too");
}

#[test]
fn a_symptom_is_brought_about_in_a_step_that_opens_without_it() {
    let mut window = laptop();
    for _ in 0..2 {
        let text = window.open("symptoms").follow("With ZWrite Off, farther").text();
        assert!(text.contains("painted over by Wall") && !text.contains("set aside"), "{text}");
    }
}

#[test]
fn an_open_question_is_asked_in_the_words_and_the_scene_takes_the_spare_room() {
    let mut window = Window::new([1100.0, 620.0], 0.5);
    let scene = window.open("lesson/zwrite/hole").find("Scene.");
    assert_eq!(window.text().matches("Predict\n").count(), 1);
    assert!(window.find("Skip and show me").right() < scene.left());
    assert!(scene.right() > 1100.0 - 20.0 && scene.height() > 0.75 * 620.0, "{scene}");
}

#[test]
fn a_card_of_the_course_leads_with_its_topic() {
    let mut window = laptop();
    window.app().skip_covers();
    assert!(window.settle().text().contains("\nOffset\nThe flickering road\n"));
}
