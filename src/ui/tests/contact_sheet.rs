//! Not a check: it makes pictures for a person to judge. `docs/testing.md` says how to run it.

use std::env::{var, var_os};
use std::path::PathBuf;

use eframe::egui::{Key, Theme};

use super::Window;
use crate::course::lesson::{Lesson, Track};
use crate::course::place::StepPlace;
use crate::course::route::Route;
use crate::ui::session::Action;

impl Window {
    /// A window of the size, theme and language that the environment asks for.
    pub(super) fn for_shots() -> Self {
        let screen = var("WHYPIXEL_SCREEN").unwrap_or("1366x650@1".into());
        let numbers: Vec<f32> =
            screen.split(['x', '@']).map(|part| part.parse().unwrap()).collect();
        let [width, height, scale] = numbers[..] else {
            panic!("WHYPIXEL_SCREEN is like 1366x650@1")
        };
        let mut window = Self::new([width, height], scale);
        if var_os("WHYPIXEL_DARK").is_some() {
            window.0.ctx.set_theme(Theme::Dark);
        }
        if let Ok(lang) = var("WHYPIXEL_LANG") {
            window.perform(Action::SetLanguage(lang.parse().unwrap()));
        }
        window
    }

    pub(super) fn shoot(&mut self, name: &str) -> &mut Self {
        let folder = PathBuf::from(var("WHYPIXEL_SHOTS").expect("WHYPIXEL_SHOTS names a folder"));
        self.settle().0.run_steps(30);
        let picture = image::DynamicImage::from(self.0.render().unwrap()).into_rgb8();
        picture.save(folder.join(format!("{name}.jpg"))).unwrap();
        self
    }
}

#[test]
#[ignore = "writes a screenshot of every step"]
fn contact_sheet() {
    let mut window = Window::for_shots();
    window.shoot("home");
    if var_os("WHYPIXEL_PRESENT").is_some() {
        window.press(Key::P);
    }
    let wanted = |lesson: &Lesson| match var("WHYPIXEL_LESSONS") {
        Ok(ids) => ids.split(',').any(|id| id == lesson.id),
        Err(_) => lesson.track == Track::Main,
    };
    let library = window.app().documents().library().clone();
    let course = &library.course;
    for (lesson, about) in course.lessons.iter().enumerate().filter(|(_, lesson)| wanted(lesson)) {
        for step in 0..about.steps.len() {
            window.app().go(Route::Step(StepPlace { lesson, step }));
            while window.settle().open_question().is_some() {
                window.shoot(&format!("question-{}-{}", about.id, step + 1));
                window.press(Key::PageDown);
            }
            window.shoot(&format!("{}-{}", about.id, step + 1));
        }
    }
}
