//! A camera's Viewport Rect. A scene file has none, so such a camera draws into a render texture of
//! the rectangle's size, and an overlay canvas shows that in its place.

use glam::{Vec2, vec2};
use toml_edit::InlineTable;

use super::setup::{Camera, Setup};
use crate::base::files::FilePath;
use crate::scene::schema::{List, canvas, material, render_texture, ui};
use crate::shader::cg::Filter;
use crate::shader::shaderlab::BlendFactor;
use crate::unity::output::{Entry, Output};

const SHADER_FILE: &str = "viewport.shader";
const SHADER: &[u8] = include_bytes!("viewport.shader");
/// A rectangle whose sides are this near to the screen's is the screen.
const SLACK: f32 = 1e-4;

/// In shares of the screen, from its bottom left.
#[derive(Clone, Copy)]
pub struct Viewport {
    origin: Vec2,
    pub size: Vec2,
}

impl Viewport {
    /// The part of a camera's rectangle that lies on the screen. `None` if that is all of the screen.
    pub fn of(camera: &Camera) -> Option<Self> {
        let rect = &camera.component["m_NormalizedViewPortRect"];
        let number = |name: &str, default| rect[name].number().unwrap_or(default);
        let start = vec2(number("x", 0.0), number("y", 0.0));
        let end = start + vec2(number("width", 1.0), number("height", 1.0));
        let [origin, end] = [start, end].map(|corner| corner.clamp(Vec2::ZERO, Vec2::ONE));
        let size = end - origin;
        (size.min_element() < 1.0 - SLACK).then_some(Self { origin, size })
    }

    pub fn is_empty(self) -> bool {
        self.size.min_element() < SLACK
    }

    /// Adds the texture and what shows it, and gives the texture's name. `layer` is its place among
    /// the cameras, counted from the one that draws first.
    pub fn show(self, camera: &Camera, layer: usize, setup: &Setup, output: &mut Output) -> String {
        let name = format!("{} Viewport", camera.owner.name);
        let mut texture = Entry::default();
        texture
            .set(render_texture::SCREEN_SHARE, Some(self.size))
            .set(render_texture::FILTER, Filter::Point);
        let texture = output.add(List::RenderTexture, &name, texture);

        let mut sheet = Entry::default();
        sheet.set(canvas::SIZE, Vec2::ONE);
        sheet.set(canvas::SORTING_ORDER, i32::from(i16::MIN) + layer as i32);
        let sheet = output.add(List::Canvas, &format!("{name} Canvas"), sheet);

        let beneath = match camera.has_background() || setup.is_urp() {
            true => BlendFactor::Zero,
            false => BlendFactor::OneMinusSrcAlpha,
        };
        let mut picture = Entry::default();
        picture
            .set(ui::PARENT, Some(sheet))
            .set(ui::RECT, Some([self.origin.x, self.origin.y, self.size.x, self.size.y]))
            .set(ui::IMAGE, Some(texture.clone()))
            .put(&material::SHADER, SHADER_FILE)
            .put(&material::PROPERTIES, InlineTable::from_iter([("_DstBlend", beneath as i64)]));
        output.add(List::Ui, &name, picture);
        output.add_file(&FilePath::new(SHADER_FILE), SHADER.into(), None);
        texture
    }
}
