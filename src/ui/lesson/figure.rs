//! An image in a lesson's prose.

use std::sync::Arc;

use eframe::egui::accesskit::Role;
use eframe::egui::{self, Color32, Id, Rect, Sense, TextureHandle, Ui, Vec2, WidgetInfo};
use image::DynamicImage;

use crate::base::text::{Lang, Text, Wording};
use crate::course::lesson::{Figure, figure_pixels};
use crate::ui::widgets::theme::{self, RADIUS, palette};
use crate::ui::widgets::{self, flow};

/// In points. A tall image would otherwise push the step's words out of sight.
const TALLEST: f32 = 480.0;

/// The images that were on show lately.
#[derive(Clone, Default)]
struct Kept(Vec<Decoded>);

#[derive(Clone)]
struct Decoded {
    bytes: Arc<[u8]>,
    picture: Result<Picture, Text>,
    /// The number of the last pass that showed it.
    shown_in: u64,
}

#[derive(Clone)]
struct Picture {
    /// In the image's own pixels.
    size: Vec2,
    /// How many times the texture was halved.
    halvings: u32,
    texture: TextureHandle,
}

/// An image that cannot be decoded leaves its words, and the cause.
pub fn show(ui: &mut Ui, figure: &Figure, lang: Lang) -> Rect {
    let Picture { size, texture, .. } = match picture(ui, figure) {
        Ok(picture) => picture,
        Err(cause) => {
            let words = format!("{} ({})", figure.alt, cause.word(lang));
            return flow::paragraph(ui, &words, theme::SMALL, palette(ui).muted);
        }
    };
    let (rect, response) = ui.allocate_exact_size(fitted(ui, size), Sense::hover());
    widgets::image(ui.painter(), rect, RADIUS, texture.id(), widgets::WHOLE);
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, &figure.alt));
    rect
}

/// A point for each pixel, or as much less as the column needs.
fn fitted(ui: &Ui, size: Vec2) -> Vec2 {
    size * (ui.available_width().max(1.0) / size.x).min(TALLEST / size.y).min(1.0)
}

/// egui's textures have no mipmaps, so one is halved until it is under twice its size on screen.
fn halvings(ui: &Ui, size: Vec2) -> u32 {
    let for_screen = (size.x / (fitted(ui, size).x * ui.pixels_per_point())).log2().floor();
    let largest = ui.input(|input| input.max_texture_side) as f32;
    for_screen.max((size.max_elem() / largest).log2().ceil()) as u32
}

fn picture(ui: &Ui, figure: &Figure) -> Result<Picture, Text> {
    let id = Id::unique("figures");
    let pass = ui.ctx().cumulative_pass_nr();
    let Kept(mut kept) = ui.ctx().data(|data| data.get_temp(id)).unwrap_or_default();
    let suits = |picture: &Picture| picture.halvings == halvings(ui, picture.size);
    let known = kept.iter_mut().find(|decoded| {
        Arc::ptr_eq(&decoded.bytes, &figure.bytes) && decoded.picture.iter().all(suits)
    });
    let picture = match known {
        Some(decoded) => {
            decoded.shown_in = pass;
            decoded.picture.clone()
        }
        None => {
            let image = figure_pixels(figure).map_err(|error| error.message);
            let picture = image.map(|image| uploaded(ui, image));
            kept.retain(|decoded| decoded.shown_in + 1 >= pass);
            let bytes = figure.bytes.clone();
            kept.push(Decoded { bytes, picture: picture.clone(), shown_in: pass });
            picture
        }
    };
    ui.ctx().data_mut(|data| data.insert_temp(id, Kept(kept)));
    picture
}

/// What is transparent becomes white, since a diagram's dark lines would be lost in the dark theme.
fn uploaded(ui: &Ui, image: DynamicImage) -> Picture {
    let size = Vec2::new(image.width() as f32, image.height() as f32);
    let halvings = halvings(ui, size);
    let mut image = image.into_rgba8();
    for pixel in image.pixels_mut().filter(|pixel| pixel[3] < u8::MAX) {
        let [red, green, blue, alpha] = pixel.0;
        let ink = Color32::from_rgba_unmultiplied(red, green, blue, alpha);
        pixel.0 = Color32::WHITE.blend(ink).to_array();
    }
    let [width, height] = [image.width(), image.height()].map(|side| (side >> halvings).max(1));
    if halvings > 0 {
        image = image::imageops::thumbnail(&image, width, height);
    }
    let image = egui::ColorImage::from_rgba_unmultiplied([width as usize, height as usize], &image);
    let texture = ui.ctx().load_texture("figure", image, egui::TextureOptions::LINEAR);
    Picture { size, halvings, texture }
}
