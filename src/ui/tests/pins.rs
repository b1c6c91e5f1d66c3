//! What the pin stands for, as the picture changes round it.

use eframe::egui::{Event, Key, vec2};

use super::Window;

const LAPTOP: [f32; 2] = [1366.0, 650.0];
const LOST: &str = "The pin is out of the picture";

impl Window {
    /// The texel that the Light tab names for the inspected pixel.
    fn texel_looked_up(&mut self) -> [u32; 2] {
        let report = self.app().picking().detailed().cloned().unwrap();
        let lights = &report.inspection.lighting.as_ref().unwrap().lights;
        let texel = lights[0].shadow.lookup.unwrap().texel;
        [texel.x, texel.y]
    }
}

fn in_the_towers_shadow() -> Window {
    let mut window = Window::new([1366.0, 1000.0], 0.5);
    window.open("lesson/shadow-map/compare").press(Key::PageDown);
    window
}

#[test]
fn a_pin_that_is_cropped_away_has_no_history_until_it_is_back() {
    let mut window = Window::new([1920.0, 650.0], 0.5);
    let scene = window.open("lesson/zwrite/last").find("Scene.");
    let pixel = window.click_at(scene.left_center() + vec2(11.0, 0.0)).inspected();
    let has_no_history = |window: &Window| {
        window.says(LOST) && !window.says("matches the GPU") && !window.says("Pixel ")
    };
    assert!(has_no_history(window.resize([1100.0, 650.0])), "{}", window.text());
    assert_eq!(window.announcement().as_deref(), Some(LOST));
    assert_eq!(window.resize([1920.0, 650.0]).inspected(), pixel);

    assert!(has_no_history(window.click("Show two buffers")), "{}", window.text());
    let pane = scene.left_center() + vec2(100.0, 0.0);
    assert!(window.point_at(pane).says("matches the GPU"), "another pixel can still be read");
    window.0.event(Event::PointerGone);
    assert!(has_no_history(window.settle()));
    assert!(window.click("Unpin").says("Point at a pixel"));
}

#[test]
fn a_lessons_pin_is_lost_when_the_camera_looks_away() {
    let mut window = Window::new(LAPTOP, 0.5);
    window.open("lesson/zwrite/last");
    window.move_camera(|orbit| orbit.pan(glam::Vec2::X * 3.0, glam::Quat::IDENTITY));
    assert!(window.settle().says(LOST) && !window.says("Glass, passed"));
    assert!(window.click("Reset view").says("Glass, passed"));
}

#[test]
fn a_pixel_that_was_only_pointed_at_is_forgotten_once_the_picture_is_too_small_for_it() {
    let mut window = Window::new([1920.0, 650.0], 0.5);
    let scene = window.open("lesson/zwrite/last").press(Key::Escape).find("Scene.");
    window.point_at(scene.right_center() - vec2(5.0, 0.0)).0.event(Event::PointerGone);
    assert!(window.settle().says("matches the GPU"));
    assert!(window.resize([1100.0, 650.0]).says("Point at a pixel"));
}

#[test]
fn every_way_into_a_shadow_map_opens_the_texel_that_the_pin_looks_up() {
    let mut window = in_the_towers_shadow();
    let revealed = window.inspected();
    assert_eq!(window.click("Back to the camera").texel_looked_up(), revealed);
    assert_eq!(window.click("Go to that texel").inspected(), revealed);

    let scene = window.click("Back to the camera").find("Scene.");
    let other = window.click_at(scene.center() + vec2(60.0, 60.0)).texel_looked_up();
    assert_ne!(other, revealed);
    assert_eq!(window.click("Sun map").inspected(), other);
}

#[test]
fn the_camera_keeps_its_pin_and_its_picture_through_a_visit_to_a_shadow_map() {
    let mut window = in_the_towers_shadow();
    let pixel = window.click("Back to the camera").inspected();
    let color = window.pinned_color();
    for way_back in ["Back to the camera", "Colour"] {
        let texel = window.click("Sun map").inspected();
        assert_eq!(window.click("Event 2").inspected(), texel);
        assert!(window.says("Stopped after") && !window.press(Key::Escape).says("Unpin"));
        assert!(window.click(way_back).says("Unpin") && !window.says("Stopped after"));
        assert_eq!((window.inspected(), window.pinned_color()), (pixel, color));
    }
}

#[test]
fn an_escape_that_leaves_the_editor_or_closes_a_list_or_a_note_keeps_the_pin() {
    let mut window = Window::new(LAPTOP, 0.5);
    window.open("lesson/zwrite/last");
    assert!(window.click("Term: opaque").press(Key::Escape).says("Unpin"));
    window.click("Edit the source");
    assert!(window.click("File: ").press(Key::Escape).says("Unpin"));
    assert!(window.click("Find").press(Key::Escape).says("Unpin"));
    assert!(!window.press(Key::Escape).says("Unpin"));
}

#[test]
fn the_first_screen_reads_the_pixel_that_is_pointed_at_until_one_is_clicked() {
    let mut window = Window::new(LAPTOP, 0.5);
    let opening = window.settle().inspected();
    let corner = window.find("Scene.").min;
    assert_eq!(window.point_at(corner + vec2(41.0, 61.0)).inspected(), [20, 30]);
    window.0.event(Event::PointerGone);
    assert_eq!(window.settle().inspected(), opening);
    window.click_at(corner + vec2(41.0, 61.0));
    assert_eq!(window.point_at(corner + vec2(201.0, 201.0)).inspected(), [20, 30]);
}

#[test]
fn a_pixel_with_no_fragments_is_announced() {
    let mut window = Window::new(LAPTOP, 0.5);
    let corner = window.open("lesson/zwrite/last").find("Scene.").min;
    let words = window.click_at(corner + vec2(5.0, 5.0)).announcement().unwrap();
    assert!(words.starts_with("Pixel 2, 2 is #") && words.contains("No fragment"), "{words}");
}
