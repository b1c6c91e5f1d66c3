//! Wishes, their remedies and the count of problems, as a person meets them.

use eframe::egui::{Event, Key, Modifiers, vec2};
use egui_kittest::kittest::Queryable;

use super::Window;
use crate::base::files::{FilePath, Files};
use crate::ui::experiments::ExperimentAction;
use crate::ui::session::{Action, DocumentAction};
use crate::ui::viewer::{PlaybackAction, ViewerAction};
use crate::work::document::Document;

const LAPTOP: [f32; 2] = [1366.0, 650.0];
const ENTRY: &str = "Not what you expected?";
/// It writes depth in the Geometry queue, and so hides what is behind it.
const GLASS: &str = "Shader \"Glass\" { SubShader { Pass {\nBlend SrcAlpha OneMinusSrcAlpha\n\
                     Color (1, 0, 0, 0.5)\n} } }";
const BLUE: &str = "Shader \"Blue\" { SubShader { Pass {\nCull Back\nColor (0, 0, 1, 1)\n} } }";
const SCENE: &str = "[settings]\ncolor_space = 'gamma'\nhdr = false\n\
    [camera]\nposition = [0, 0, -10]\nlook_at = [0, 0, 0]\nclear = 'color'\nbackground = [0, 0, 0]\n\
    [[object]]\nname = 'Glass'\nmesh = 'quad'\nscale = [3, 3, 1]\nshader = 'glass.shader'\n\
    [[object]]\nname = 'Wall'\nmesh = 'quad'\nposition = [0, 0, 3]\nscale = [9, 9, 1]\n\
    shader = 'blue.shader'\n";

impl Window {
    fn with_glass(size: [f32; 2], more_objects: &str) -> Self {
        let mut files = Files::default();
        let scene = FilePath::new("scene.toml");
        files.insert(scene.clone(), format!("{SCENE}{more_objects}"));
        files.insert(FilePath::new("glass.shader"), GLASS);
        files.insert(FilePath::new("blue.shader"), BLUE);
        let mut window = Self::new(size, 0.25);
        window.app().open_in_sandbox(Document::new(files, scene));
        window.settle();
        window
    }

    fn pin_middle(&mut self) -> &mut Self {
        self.click_at(self.find("Scene.").center())
    }

    /// Searches and surveys do not keep the app from settling.
    pub(super) fn finish_work(&mut self) -> &mut Self {
        for _ in 0..super::MOST_FRAMES {
            let text = self.settle().text();
            if !text.contains("Cancel the search") && !text.contains("Looking") {
                return self;
            }
        }
        panic!("the work never ended:\n{}", self.text());
    }

    fn pinned_bytes(&mut self) -> [u8; 3] {
        let stored = self.app().picking().inspected().unwrap().inspection.history.result;
        (stored.color.unwrap().truncate() * 255.0).round().as_u8vec3().into()
    }

    fn shows_glass_over_wall(&mut self) -> bool {
        // Half of red over blue, which may round either way.
        matches!(self.pinned_bytes(), [127 | 128, 0, 127 | 128])
    }
}

#[test]
fn a_wish_is_granted_previewed_applied_and_undone() {
    let mut window = Window::with_glass([1366.0, 1000.0], "");
    let before = window.document().files.clone();
    window.pin_middle().click(ENTRY).click("Wall should show").finish_work();
    assert!(window.says("Added: ZWrite Off") && window.says("In Unity: "), "{}", window.text());
    assert!(window.announcement().is_some_and(|words| words.contains("Fix: ")));
    assert!(window.click("Preview").shows_glass_over_wall() && window.document().files == before);
    assert!(!window.click("Cancel").shows_glass_over_wall());
    assert!(window.click("Apply").shows_glass_over_wall() && window.document().files != before);
    assert!(!window.says("have changed since"), "its own remedy does not outdate a search");
    assert!(!window.click("Undo: ").shows_glass_over_wall() && window.document().files == before);

    // A remedy for older files must not undo a later edit.
    let edited = format!("{GLASS}\n// mine");
    window.perform(DocumentAction::Write(FilePath::new("glass.shader"), edited)).settle();
    assert!(window.says("The files have changed since this search."));
    assert!(!window.click("Apply").shows_glass_over_wall());
    assert!(window.click("Search again").finish_work().click("Apply").shows_glass_over_wall());
    let glass = window.document().files.source(&FilePath::new("glass.shader")).unwrap();
    assert!(glass.text.ends_with("// mine"));
    window.0.key_press_modifiers(Modifiers::COMMAND, Key::Z);
    assert!(!window.settle().shows_glass_over_wall());

    window.move_camera(|orbit| orbit.zoom(1.1)).settle();
    assert!(window.says("This was tried from an earlier view."));
    assert!(window.press(Key::ArrowLeft).says("Wall, rejected"), "a new pin shows its history");
}

#[test]
fn a_wish_that_holds_or_cannot_be_tried_says_so() {
    let mut window = Window::with_glass(LAPTOP, "");
    window.pin_middle().click(ENTRY).click("It should be another colour");
    assert!(window.click("Search: ").finish_work().says("already"), "{}", window.text());
    window.click("Expect something else").click("Expected colour").command(Key::A);
    assert!(window.send(Event::Text("12".into())).press(Key::Enter).says("What did you expect"));
    window.click("Expected colour").command(Key::A).send(Event::Text("mauve".into()));
    assert!(window.click("Search: ").says("What did you expect"), "{}", window.text());
    window.click("Expected colour").command(Key::A).send(Event::Text("800080".into()));
    assert!(window.click("Search: ").finish_work().says("Added: ZWrite Off"), "{}", window.text());
    window.click("Expect something else").click("Expected colour").command(Key::A);
    assert!(window.send(Event::Text("7F007F".into())).press(Key::Enter).says("be #7F007F"));
    window.finish_work();

    window.perform(PlaybackAction::StopAfter(1)).click("Expect something else");
    assert!(window.says("Only Unity's own, whole frame") && !window.says("should show"));
    window.perform(PlaybackAction::Restore).perform(ViewerAction::ToggleFrozen).settle();
    let broken = DocumentAction::Write(FilePath::new("glass.shader"), "Shader {".into());
    assert!(window.perform(broken).settle().says("The files have errors."));
}

#[test]
fn one_of_many_objects_is_found_by_its_name_and_the_search_can_be_cancelled() {
    let crate_at = |number: i32| {
        format!(
            "[[object]]\nname = 'Crate {number}'\nposition = [{number}, 0, -40]\nshader = 'blue.shader'\n"
        )
    };
    let mut window =
        Window::with_glass([1366.0, 1000.0], &(1..=30).map(crate_at).collect::<String>());
    window.pin_middle().click(ENTRY).click("Another object");
    // The glass and thirty crates, of which eight are listed.
    assert!(window.says("And 23 more.") && !window.says("Crate 27 should"), "{}", window.text());
    window.click("Type a name").send(Event::Text("te 27".into()));
    let row = window.find("Crate 27 should show").center();
    window.button(row, true);
    window.button(row, false);
    window.0.step();
    window.perform(ExperimentAction::StopSearch).settle();
    assert!(window.says("Search again") && !window.says("Cancel the search"), "{}", window.text());
}

#[test]
fn the_sandbox_counts_its_problems_unasked_and_in_view() {
    let mut window = Window::with_glass([390.0, 844.0], "");
    window.app().skip_surveys(false);
    for size in [[390.0, 844.0], [1093.0, 520.0], LAPTOP] {
        let count = window.resize(size).finish_work().find("1 problem");
        assert!(window.0.ctx.content_rect().contains_rect(count), "{size:?}");
    }
    assert_eq!(window.announcement().unwrap(), "Problems found in this picture: 1.");
    window.click("1 problem").finish_work().click("Problem 1");
    assert_eq!(window.pinned_bytes()[1..], [0, 0], "the pin is on the glass, with no wall in it");
    assert!(window.click("Apply").shows_glass_over_wall());
    assert!(window.finish_work().says("No problems found"));

    // One moment stands for a whole animation.
    window.perform(Action::PauseSway(false)).perform(ViewerAction::SetSway(Some(0.0)));
    assert!(window.click("Undo: ").finish_work().says("one moment was checked"));
    window.0.run_steps(40);
    assert!(window.says("1 problem") && !window.says("Looking"));
}

#[test]
fn a_rejected_fragments_card_makes_the_wish_for_a_pixel_that_was_only_pointed_at() {
    let mut window = Window::with_glass([1366.0, 1000.0], "");
    window.app().skip_surveys(false);
    let middle = window.find("Scene.").center() + vec2(8.0, 8.0);
    window.point_at(middle).click("Wall should show").finish_work();
    assert!(window.app().picking().has_pin() && window.says("Added: ZWrite Off"));
}

#[test]
fn the_keyboard_follows_a_wish_into_its_sheets_and_out_again() {
    let mut window = Window::with_glass([1366.0, 1000.0], "");
    window.pin_middle().0.get_by_label(ENTRY).focus();
    window.settle().press(Key::Enter).press(Key::Tab).press(Key::Enter).finish_work();
    assert!(window.press(Key::Tab).press(Key::Enter).shows_glass_over_wall(), "Apply");
    assert!(!window.press(Key::Enter).shows_glass_over_wall(), "Undo has its place");
    window.0.key_press_modifiers(Modifiers::SHIFT, Key::Tab);
    window.settle().press(Key::Enter).press(Key::Enter);
    assert!(window.0.get_by_label(ENTRY).is_focused(), "{}", window.text());
}

#[test]
fn a_remedy_that_adds_a_file_is_undone_whole() {
    let mut window = Window::with_glass([1366.0, 1000.0], "");
    let scene = window.document().scene.clone();
    let inside_out =
        SCENE.replace("shader = 'glass.shader'", "rotation = [0, 180, 0]\nshader = 'Unlit/Color'");
    window.perform(DocumentAction::Write(scene, inside_out)).settle();
    let before = window.document().files.clone();
    window.pin_middle().click(ENTRY).click("Glass should show").finish_work();
    assert!(window.says("a new file"), "{}", window.text());
    assert_eq!(window.click("Apply").pinned_bytes(), [255; 3]);
    assert!(window.click("Undo: ").document().files == before);
}

#[test]
fn only_a_step_that_shows_its_findings_takes_wishes() {
    let mut window = Window::new([1366.0, 1000.0], 0.25);
    let offers_help =
        |window: &Window| ["expected", "should show", "problem"].map(|it| window.says(it));
    assert_eq!(offers_help(window.settle()), [false; 3], "the first screen");
    assert!(!window.open("lesson/zwrite/hole").says(ENTRY), "a question is open");
    assert!(!window.open("lesson/zwrite/challenge").says(ENTRY));
    window.open("lesson/zwrite/hole").press(Key::PageDown).perform(DocumentAction::Revert);
    assert!(window.settle().says(ENTRY) && !window.says("should show"));
    assert!(window.click(ENTRY).click("Find problems").finish_work().says("Problem 1"));
}
