//! Each kind of control without a pointer, and where the keyboard goes.

use eframe::egui::Key;
use egui_kittest::kittest::NodeT;

use super::{Window, is_stop, laptop, spoken};

impl Window {
    fn number(&self, start: &str) -> f64 {
        self.node(start).accesskit_node().numeric_value().unwrap()
    }

    fn camera(&mut self) -> crate::frame::View {
        *self.app().viewer().frame().unwrap().camera()
    }
}

#[test]
fn tab_follows_the_reading_order_and_comes_round_by_the_top_bar() {
    let mut window = laptop();
    window.open("lesson/zwrite/hole");
    let mut stops: Vec<_> = window.nodes().iter().filter(|it| is_stop(it)).map(spoken).collect();
    let first = stops.iter().position(|stop| stop.starts_with("Link: wall")).unwrap();
    stops.rotate_left(first);
    for stop in stops.iter().chain(&stops[..1]) {
        window.0.key_press(Key::Tab);
        window.0.step();
        window.assert_at(stop);
    }
}

#[test]
fn a_slider_takes_steps_and_values_within_its_range() {
    const SLIDER: &str = "Slider: opacity";
    let mut window = laptop();
    window.open("lesson/zwrite/hole").press(Key::PageDown);
    assert_eq!(window.ask(SLIDER, |node| node.set_value_accesskit(0.5)).number(SLIDER), 0.5);
    let step = window.node(SLIDER).accesskit_node().numeric_value_step().unwrap();
    let raised = window.ask(SLIDER, |node| node.increment_accesskit()).number(SLIDER);
    assert!((raised - (0.5 + step)).abs() < 1e-6, "{raised}");
    assert_eq!(window.ask(SLIDER, |node| node.decrement_accesskit()).number(SLIDER), 0.5);
    assert_eq!(window.ask(SLIDER, |node| node.set_value_accesskit(f64::NAN)).number(SLIDER), 0.5);
    assert_eq!(window.ask(SLIDER, |node| node.set_value_accesskit(7.0)).number(SLIDER), 1.0);
    assert_eq!(window.ask(SLIDER, |node| node.focus()).press(Key::Home).number(SLIDER), 0.0);
    assert_eq!(window.press(Key::ArrowUp).assert_at(SLIDER).number(SLIDER), step);
}

#[test]
fn a_number_field_takes_steps_and_values_even_while_it_is_typed_in() {
    let mut window = laptop();
    window.open("sandbox").activate("Tab: Scene");
    let name = window.node("SpinButton").accesskit_node().label().unwrap();
    let [field, typed] = ["SpinButton", "TextInput"].map(|role| format!("{role}: {name}"));
    assert_eq!(window.ask(&field, |node| node.set_value_accesskit(2.0)).number(&field), 2.0);
    assert!(window.ask(&field, |node| node.increment_accesskit()).number(&field) > 2.0);
    window.ask(&field, |node| node.focus()).ask(&typed, |node| node.set_value_accesskit(3.0));
    assert_eq!(window.press(Key::Enter).assert_at(&field).number(&field), 3.0);
}

#[test]
fn objects_are_pinned_by_name_and_the_camera_moves_without_a_drag() {
    let mut window = laptop();
    let first = window.open("lesson/zwrite/last").inspected();
    assert!(!window.says("Robot, passed"));
    window.activate("Button: Pin an object").assert_at("MenuItem: Where the pin began");
    assert!(window.activate("MenuItem: Robot").says("Robot, passed"));
    let [x, y] = window.assert_at("Button: Pin an object").inspected();
    assert!(window.hear("Canvas").contains(&format!("The pin is at {x}, {y}")));
    assert_eq!(window.activate("Canvas").inspected(), first);

    let start = window.camera();
    let right = start.rotation * glam::Vec3::X;
    assert!((window.press(Key::D).camera().position - start.position).dot(right) > 0.0);
    assert!(window.press(Key::W).camera().position.y > start.position.y);
    window.activate("Button: Reset view").activate("Button: Move the camera");
    let nearer = window.activate("MenuItem: Zoom in").camera().position;
    assert!((nearer - start.position).dot(start.forward()) > 0.0);

    window.open("lesson/zwrite/hole").press(Key::PageDown);
    let first = window.inspected();
    assert_ne!(window.activate("Link: wall").inspected(), first);
    assert!(window.says("Wall, passed"));
}

#[test]
fn the_keyboard_outlasts_what_it_was_on() {
    let mut window = laptop();
    window.open("lesson/zwrite/last").activate("Button: Move the camera").press(Key::Escape);
    window.assert_at("Button: Move the camera (expanded: false)").press(Key::Enter);
    window.assert_at("MenuItem: Orbit to the left").tab_until("Canvas").settle();
    window.hear("Button: Move the camera (expanded: false)");

    window.activate("Button: Unpin").assert_at("Tab: History");
    // A notice appears above the page, and then goes with the keyboard on it.
    window.activate("RadioButton: Transparent").activate("Button: Reset this step");
    window.assert_announces("This step").activate("Button: Dismiss");
    assert_ne!(window.here(), "");
}
