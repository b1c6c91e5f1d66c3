//! Reads a Canvas Scaler.

use glam::{Vec2, vec2};

use super::components::Kind;
use super::element::Element;
use super::fields::{choice, number, pair};
use crate::scene::{CanvasFit, LEAST_UI_LENGTH, MOST_UI_LENGTH};
use crate::unity::yaml::UnityObject;

/// Centimetres, millimetres, inches, points and picas.
const UNITS_PER_INCH: [f32; 5] = [2.54, 25.4, 1.0, 72.0, 6.0];
const LEAST_FACTOR: f32 = 0.01;

#[derive(Clone, Copy)]
pub struct Scaler {
    pub fit: CanvasFit,
    /// The canvas's size in its own units, on the screen that it is laid out for.
    pub size: Vec2,
    pub matching: f32,
    pub factor: f32,
    /// How many of the canvas's units a sprite's unit takes.
    pub pixels_per_unit: f32,
    /// The screen's dots per inch, if the scale depends on them.
    pub dpi: Option<f32>,
}

impl Scaler {
    /// Its `size` is not yet known unless it has a reference resolution.
    pub fn read(root: &Element, is_in_world: bool) -> Self {
        let plain = Self {
            fit: CanvasFit::Pixels,
            size: Vec2::ONE,
            matching: 0.0,
            factor: 1.0,
            pixels_per_unit: 100.0,
            dpi: None,
        };
        let Some(scaler) = root.part(Kind::Scaler) else { return plain };
        let pixels_per_unit = number(&scaler["m_ReferencePixelsPerUnit"], plain.pixels_per_unit);
        let plain = Self { pixels_per_unit, ..plain };
        match choice(&scaler["m_UiScaleMode"], 0) {
            _ if is_in_world => plain,
            1 => plain.with_screen_size(scaler),
            2 => plain.of_physical_size(scaler),
            _ => Self { factor: number(&scaler["m_ScaleFactor"], 1.0).max(LEAST_FACTOR), ..plain },
        }
    }

    fn with_screen_size(self, scaler: &UnityObject) -> Self {
        Self {
            fit: match choice(&scaler["m_ScreenMatchMode"], 0) {
                1 => CanvasFit::Expand,
                2 => CanvasFit::Shrink,
                _ => CanvasFit::Match,
            },
            size: canvas_size(pair(&scaler["m_ReferenceResolution"], vec2(800.0, 600.0))),
            matching: number(&scaler["m_MatchWidthOrHeight"], 0.0).clamp(0.0, 1.0),
            ..self
        }
    }

    fn of_physical_size(self, scaler: &UnityObject) -> Self {
        let per_inch = UNITS_PER_INCH.get(choice(&scaler["m_PhysicalUnit"], 3)).unwrap_or(&1.0);
        let [dpi, of_sprites] = ["m_FallbackScreenDPI", "m_DefaultSpriteDPI"]
            .map(|it| number(&scaler[it], 96.0).max(1.0));
        Self {
            factor: dpi / per_inch,
            pixels_per_unit: self.pixels_per_unit * per_inch / of_sprites,
            dpi: Some(dpi),
            ..self
        }
    }
}

/// The nearest size that a `[[canvas]]` may have.
pub fn canvas_size(size: Vec2) -> Vec2 {
    size.map(length)
}

/// The nearest length that is above 0 and within a scene's bounds.
pub fn length(number: f32) -> f32 {
    if number > LEAST_UI_LENGTH { number.min(MOST_UI_LENGTH) } else { LEAST_UI_LENGTH }
}
