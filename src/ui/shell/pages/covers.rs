//! The pictures on the lessons' cards, which are drawn from the lessons themselves.

use std::collections::HashMap;
use std::rc::Rc;

use eframe::egui::{TextureId, Ui};
use glam::UVec2;

use crate::frame::Picture;
use crate::ui::documents::Library;
use crate::ui::platform::parts::Part;
use crate::ui::viewer::{Renderer, Texture};

/// A cover's size, in points.
pub const SIZE: UVec2 = UVec2::new(400, 250);

#[derive(Default)]
pub struct Covers {
    /// The covers by lesson. One is `None` if its scene could not be drawn.
    drawn: HashMap<usize, Option<Rc<Texture>>>,
    /// The last pass of the interface in which one was drawn.
    last_pass: Option<u64>,
}

impl Covers {
    #[cfg(test)]
    pub fn blank(lessons: usize) -> Self {
        Self { drawn: (0..lessons).map(|lesson| (lesson, None)).collect(), last_pass: None }
    }

    /// A cover that is missing is drawn if there is a `renderer` to spare, but only one in a frame.
    pub fn get(
        &mut self,
        ui: &Ui,
        library: &Library,
        lesson: usize,
        renderer: Option<&Renderer>,
    ) -> Option<TextureId> {
        if !self.drawn.contains_key(&lesson) {
            // Some lessons' scenes need code that the first load leaves out.
            if renderer.is_some() && !Part::Rest.is_here(ui) {
                return None;
            }
            ui.request_repaint();
            let renderer = renderer?;
            let pass = ui.ctx().cumulative_pass_nr();
            if self.last_pass.replace(pass) == Some(pass) {
                return None;
            }
            let scale = ui.pixels_per_point().ceil().min(2.0) as u32;
            self.drawn.insert(lesson, draw(library, lesson, renderer, scale));
        }
        self.drawn[&lesson].as_ref().map(|texture| texture.smooth)
    }
}

fn draw(library: &Library, lesson: usize, renderer: &Renderer, scale: u32) -> Option<Rc<Texture>> {
    let lesson = &library.course.lessons[lesson];
    let step = &lesson.steps[lesson.cover];
    // Drawn at twice the size and averaged down, which smooths its edges.
    let frame =
        renderer.build(&step.open(&library.files).ok()?, &step.scene.value, SIZE * 2).frame?;
    Some(renderer.texture(renderer.gpu().render(frame).ok()?.picture(Picture::COLOR, SIZE * scale)))
}
