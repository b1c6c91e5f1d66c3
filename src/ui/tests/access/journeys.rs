//! A whole lesson without a pointer.

use eframe::egui::{Event, Key};

use super::{Window, laptop};

/// The steps before the challenge, each with the letter of its right answer.
const STEPS: [(&str, Option<char>); 6] = [
    ("A hole in the wall", Some('B')),
    ("A tempting fix", Some('C')),
    ("Stop writing depth", Some('B')),
    ("Draw the glass last", None),
    ("When ZWrite On does no harm", Some('A')),
    ("Seeing through walls on purpose", Some('C')),
];

/// From the first screen to the challenge, and from its history to the line at fault.
fn reach_the_challenge(press: fn(&mut Window, &str)) -> Window {
    let mut window = laptop();
    press(window.settle(), "Link: Glass that erases the wall");
    for (heading, answer) in STEPS {
        window.assert_at(&format!("Heading: {heading} (level 1)"));
        if let Some(letter) = answer {
            press(&mut window, &format!("Button: {letter}. "));
            window.assert_at("Label: Right.").assert_announces("Right.");
        }
        window.assert_announces("Pixel ");
        press(&mut window, "Button: Next");
    }
    press(window.assert_at("Heading: Challenge: the empty shield"), "Button: Check my fix");
    window.assert_at("Button: Check my fix").assert_announces("Not yet").hear("Image: not met");
    press(&mut window, "Button: Hint");
    window.assert_announces("Read the robot's card");
    press(&mut window, "Button: Robot, rejected");
    press(&mut window, "Link: bubble.shader:");
    window
}

fn enter(window: &mut Window, start: &str) {
    window.tab_until(start).press(Key::Enter);
}

#[test]
fn keys_alone_take_a_lesson_to_its_solved_challenge() {
    let mut window = reach_the_challenge(enter);
    window.assert_at("MultilineTextInput: Source of bubble.shader");
    assert!(window.here().contains("press Esc and then Tab"));
    // The caret stands before the first word of the line that was blamed.
    window.send(Event::Text("ZWrite Off //".into())).press(Key::Escape);
    enter(window.assert_at("MultilineTextInput"), "Button: Done");
    window.assert_at("Heading: Challenge: the empty shield");
    window.tab_until("RadioButton: Geometry").press(Key::ArrowRight);
    enter(window.assert_at("RadioButton: Transparent (on: True)"), "Button: Check my fix");
    window.assert_announces("Solved.");
}

#[test]
fn actions_alone_take_a_lesson_to_its_solved_challenge() {
    let mut window = reach_the_challenge(|window, start| _ = window.activate(start));

    let source = |window: &Window| window.node("MultilineTextInput").value().unwrap();
    let before = source(window.assert_at("MultilineTextInput"));

    let broken = before.replace("ZWrite On", "ZWrite Of");
    let line = before.lines().position(|line| line.contains("ZWrite On")).unwrap() + 1;
    window.ask("MultilineTextInput", |node| node.set_text_value_accesskit(&broken));
    // Errors wait for a pause in the typing.
    window.0.run_steps(45);
    window.assert_announces(&format!("Error on line {line}: "));
    assert_eq!(source(window.activate("Button: Undo")), before);

    let mended = before.replace("ZWrite On", "ZWrite Off");
    window.ask("MultilineTextInput", |node| node.set_text_value_accesskit(&mended));
    window.activate("Button: Done").activate("RadioButton: Transparent");
    window.activate("Button: Check my fix").assert_announces("Solved.");
}
