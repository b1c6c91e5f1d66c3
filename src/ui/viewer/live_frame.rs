//! The frame that the files describe. While they have errors, the last good files stand in.

use std::rc::Rc;

use glam::UVec2;

use super::renderer::Renderer;
use super::standpoint::Standpoint;
use crate::base::diagnostic::Diagnostic;
use crate::base::files::{FilePath, Files};
use crate::frame::engine::Built;
use crate::frame::{Arrangement, Frame};
use crate::gpu::Rendered;
use crate::scene::PixelScreen;

/// All that a frame depends on.
#[derive(Clone, PartialEq)]
pub struct FrameInputs {
    pub files: Files,
    pub scene: FilePath,
    pub size: UVec2,
    pub standpoint: Standpoint,
    /// The seconds that stand in for the scene's own time.
    pub clock: Option<f32>,
    pub arrangement: Arrangement,
}

impl FrameInputs {
    pub fn build(&self, renderer: &Renderer) -> Built {
        let built = renderer.build_adjusted(&self.files, &self.scene, self.size, |scene| {
            self.standpoint.apply(scene);
            // The viewport is smaller than a game's screen, and its resolution drops during a drag.
            scene.pixel_screen = PixelScreen::Fitted;
            scene.settings.time = self.clock.unwrap_or(scene.settings.time);
        });
        let frame = built.frame.map(|frame| Rc::new(frame.arranged(&self.arrangement)));
        Built { frame, ..built }
    }

    /// Builds the frame, and draws its first `until` events or all of them.
    pub fn render(&self, renderer: &Renderer, until: Option<usize>) -> Option<Rendered> {
        renderer.gpu().render(cut_short(&self.build(renderer).frame?, until)).ok()
    }
}

/// A frame's first `until` events, or all of them.
pub fn cut_short(frame: &Rc<Frame>, until: Option<usize>) -> Rc<Frame> {
    until.map_or_else(|| frame.clone(), |count| Rc::new(frame.until(count)))
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Health {
    /// In a scene from Unity, shaders may have errors all the same.
    #[default]
    Sound,
    /// The files have errors, and the picture is of the last ones that had none.
    Stale,
    /// The files have had errors ever since they were opened.
    Broken,
}

#[derive(Default)]
pub struct LiveFrame {
    inputs: Option<FrameInputs>,
    last_sound_files: Option<Files>,
    frame: Option<Rc<Frame>>,
    health: Health,
    diagnostics: Vec<Diagnostic>,
    serial: u64,
}

impl LiveFrame {
    /// Builds the frame if its inputs have changed, and tells whether they had.
    pub fn update(&mut self, renderer: &Renderer, inputs: FrameInputs) -> bool {
        if self.inputs.as_ref() == Some(&inputs) {
            return false;
        }
        let built = inputs.build(renderer);
        (self.health, self.frame) = match (built.usable(), self.last_sound_files.clone()) {
            (Some(frame), _) => (Health::Sound, Some(frame)),
            (None, Some(files)) => {
                (Health::Stale, FrameInputs { files, ..inputs.clone() }.build(renderer).frame)
            }
            (None, None) => (Health::Broken, built.frame),
        };
        if self.health == Health::Sound {
            self.last_sound_files = Some(inputs.files.clone());
        }
        self.diagnostics = built.diagnostics;
        self.serial = renderer.next_serial();
        self.inputs = Some(inputs);
        true
    }

    /// What the frame was last asked to be built from.
    pub fn inputs(&self) -> Option<&FrameInputs> {
        self.inputs.as_ref()
    }

    /// What the frame was built from. While the files have errors, these hold older files.
    pub fn inputs_on_show(&self) -> Option<FrameInputs> {
        let inputs = self.inputs.clone()?;
        Some(FrameInputs { files: self.last_sound_files.clone().unwrap_or(inputs.files), ..inputs })
    }

    pub fn frame(&self) -> Option<&Rc<Frame>> {
        self.frame.as_ref()
    }

    pub fn health(&self) -> Health {
        self.health
    }

    pub fn diagnostics(&self) -> &[Diagnostic] {
        &self.diagnostics
    }

    pub fn serial(&self) -> u64 {
        self.serial
    }
}
