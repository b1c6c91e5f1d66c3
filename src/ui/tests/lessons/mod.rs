//! What a learner does.

mod challenges;
mod twins;

use eframe::egui::{self, Key, vec2};

use super::Window;
use crate::base::files::FilePath;
use crate::frame::Target;
use crate::history::shown;

const LAPTOP: [f32; 2] = [1366.0, 650.0];

#[test]
fn flipping_zwrite_changes_the_picture_and_the_history() {
    let mut window = Window::new(LAPTOP, 0.5);
    window.settle().click("Glass that erases the wall").click("Next").click("Next");
    assert!(!window.text().contains("Pixel "), "the inspector waits for the prediction");
    window.click("B. ");
    assert!(window.text().contains("Right.") && window.text().contains("painted over by Wall"));

    // Bricks are red. With ZWrite On, blue glass lies on blue sky.
    let pixel = window.inspected();
    let [red, _, blue, _] = window.shown_at(pixel);
    assert!(red > blue);
    window.click("On");
    let [red, _, blue, _] = window.shown_at(pixel);
    assert!(blue > red);
    let text = window.text();
    assert!(
        text.contains("Hidden by the depth of Glass.")
            && text.contains("ZWrite On")
            && text.contains("matches the GPU"),
        "{text}"
    );
}

#[test]
fn the_first_screen_fixes_its_fault_with_one_button() {
    let mut window = Window::new(LAPTOP, 0.5);
    assert!(window.settle().text().contains("Wall, rejected"));
    assert!(window.click("Fix it").text().contains("Wall, passed"));
}

#[test]
fn the_picked_pixel_is_the_one_on_screen_at_any_display_scale() {
    for scale in [1.0, 1.25, 2.0] {
        let mut window = Window::new([1093.0, 520.0], scale);
        let scene = window.open("sandbox").find("Scene.");
        assert_eq!(
            window.app().viewer().frame().unwrap().size.x,
            (scene.width() * scale).round() as u32
        );
        window.click_at(scene.min + vec2(200.5, 150.5) / scale);
        assert_eq!(window.inspected(), [200, 150]);
        let report = window.app().picking().inspected().unwrap();
        let stored = report.inspection.history.result.color.unwrap();
        let said = shown(&report.frame, Target::Color, stored);
        let [r, g, b, _] = window.shown_at([200, 150]);
        assert_eq!(format!("#{r:02X}{g:02X}{b:02X}"), said);
    }
}

#[test]
fn only_clicks_and_arrow_keys_move_a_pin() {
    let mut window = Window::new(LAPTOP, 1.0);
    let corner = window.open("sandbox").find("Scene.").min + vec2(0.5, 0.5);
    window.0.hover_at(corner + vec2(50.0, 60.0));
    assert_eq!(window.settle().inspected(), [50, 60], "with no pin, the pointer is followed");
    window.click_at(corner + vec2(100.0, 120.0));
    window.0.hover_at(corner + vec2(200.0, 200.0));
    assert_eq!(window.settle().inspected(), [100, 120]);
    assert_eq!(window.press(Key::ArrowRight).press(Key::ArrowUp).inspected(), [101, 119]);

    let camera = window.app().viewer().frame().unwrap().camera().position;
    window.button(corner + vec2(200.0, 200.0), true);
    for step in 1..5 {
        window.0.hover_at(corner + vec2(200.0 + 20.0 * step as f32, 200.0));
        window.0.step();
    }
    window.button(corner + vec2(280.0, 200.0), false);
    assert_eq!(window.settle().inspected(), [101, 119]);
    assert_ne!(window.app().viewer().frame().unwrap().camera().position, camera);
    assert_eq!(
        window.click("Reset view").app().viewer().frame().unwrap().camera().position,
        camera
    );
}

#[test]
fn an_edit_with_an_error_keeps_the_last_picture_and_marks_it_stale() {
    let mut window = Window::new(LAPTOP, 0.5);
    let glass = window.open("lesson/zwrite/last").inspected();
    let before = window.app().picking().inspected().unwrap().inspection.history.result;
    let editor = window.click("Edit the source").find("Source of glass.shader");
    window.click_at(editor.min + vec2(100.0, 40.0));
    window.0.key_press_modifiers(egui::Modifiers::COMMAND, Key::A);
    window.0.event(egui::Event::Text("hader".into()));
    let text = window.settle().text();
    // The quoted lines are named by their places too, such as `glass.shader:14`.
    let names_line_one = |text: &str| {
        text.split("glass.shader:1").skip(1).any(|rest| !rest.starts_with(char::is_numeric))
    };
    assert!(
        text.contains("Stale") && names_line_one(&text) && text.contains("Did you mean Shader?"),
        "{text}"
    );
    assert_eq!(window.inspected(), glass);
    assert_eq!(window.app().picking().inspected().unwrap().inspection.history.result, before);

    // The edit outlasts a visit to another step, until it is undone.
    window.open("lesson/zwrite/1").open("lesson/zwrite/last");
    assert_eq!(
        window.document().files.source(&FilePath::new("zwrite/glass.shader")).unwrap().text,
        "hader"
    );
    assert!(!names_line_one(&window.click("Reset this step").text()));
}

#[test]
fn a_challenge_is_graded_on_the_picture() {
    let mut window = Window::new([1920.0, 1080.0], 0.5);
    assert!(
        window.open("lesson/zwrite/challenge").click("Check my fix").text().contains("Not yet")
    );
    assert!(
        window.click("Transparent").click("Off").click("Check my fix").text().contains("Solved")
    );
}

#[test]
fn page_down_reveals_and_then_steps_in_present_mode() {
    let mut window = Window::new([1280.0, 720.0], 0.5);
    let text = window.open("lesson/zwrite/1").press(Key::P).text();
    assert!(
        text.contains("A hole in the wall")
            && text.contains("Predict")
            && !text.contains("Every pixel stores"),
        "{text}"
    );
    assert!(window.press(Key::PageDown).text().contains("Wall, rejected"));
    assert!(window.press(Key::PageDown).text().contains("A tempting fix"));
    assert!(window.press(Key::PageUp).text().contains("A hole in the wall"));
}

#[test]
fn an_idle_app_draws_no_frames_and_hovering_does_not_redraw_the_scene() {
    let mut window = Window::new(LAPTOP, 0.5);
    let scene = window.open("lesson/zwrite/last").find("Scene.");
    let rendered = window.app().viewer().rendered().cloned().unwrap();
    window.0.hover_at(scene.center());
    window.settle().0.run_steps(120);
    assert!(std::rc::Rc::ptr_eq(&rendered, window.app().viewer().rendered().unwrap()));
    assert_eq!(window.0.run(), 1);
}

#[test]
fn the_first_screens_claims_hold() {
    let library = crate::ui::documents::Library::built_in();
    let gpu = crate::gpu::Gpu::headless().unwrap();
    assert_eq!(
        crate::course::observe::check(&library.welcome.unwrap(), &library.files, usize::MAX, &gpu)
            .faults,
        []
    );
}

#[test]
fn slow_frames_lower_the_resolution_until_the_drag_ends() {
    let mut window = Window::new([1093.0, 520.0], 0.5);
    let at = window.open("lesson/zwrite/last").find("Scene.").center();
    let size = |window: &mut Window| window.app().viewer().frame().unwrap().size;
    let whole = size(&mut window);
    let began = window.0.ctx.time();
    window.button(at, true);
    // Each frame takes a fifth of a second by the app's clock, and none is really timed.
    for frame in 1..=8u8 {
        window.0.input_mut().time = Some(began + 0.2 * f64::from(frame));
        window.0.event(eframe::egui::Event::PointerMoved(
            at + eframe::egui::vec2(8.0 * f32::from(frame), 0.0),
        ));
        window.0.step();
    }
    assert_eq!(size(&mut window), whole / 4);
    window.button(at, false);
    assert_eq!(size(window.settle()), whole);
}
