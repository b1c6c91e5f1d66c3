//! A colour in hexadecimal, beside a swatch that opens a slider for each channel.

use eframe::egui::{Align2, Color32, Role, Ui, WidgetInfo, vec2};

use super::inputs::Slot;
use super::theme::{self, CONTROL_HEIGHT, GRID, palette};
use crate::base::text::{Lang, Wording};
use crate::base::toml_reader::hex_channels;
use crate::work::sandbox::field::Scale;
use crate::work::text::sandbox::Words;

const GAP: f32 = GRID / 2.0;

/// `channels` are red, green, blue and perhaps alpha. Gives them back if they were changed.
pub fn show(
    ui: &mut Ui,
    lang: Lang,
    slot: Slot,
    mut channels: Vec<f32>,
    hdr: bool,
) -> Option<Vec<f32>> {
    channels.truncate(4);
    let bytes: Vec<_> =
        channels.iter().map(|channel| (channel * 255.0).round() as u8).chain([255]).collect();
    let (swatch, field) = slot.rect.split_left_right_at_x(slot.rect.left() + 4.0 * GRID);
    let id = slot.id.with("channels");
    let name = Words::Channels { name: slot.name.into() }.word(lang);
    let mut open = ui.data(|data| data.get_temp(id)).unwrap_or(false);
    let button =
        super::clickable(ui, swatch, id, || WidgetInfo::labeled(Role::Button, true, &name))
            .on_hover_text(&name);
    open ^= button.clicked();
    super::access::set_expanded(&button, open);
    ui.data_mut(|data| data.insert_temp(id, open));
    let color = Color32::from_rgba_unmultiplied(bytes[0], bytes[1], bytes[2], bytes[3]);
    super::swatch(ui, swatch, color);

    let field = Slot { rect: field.with_min_x(field.left() + GAP), ..slot };
    let typed = hexadecimal(ui, lang, field, &bytes[..channels.len()]);
    open.then(|| sliders(ui, lang, Slot { id, ..slot }, channels, hdr)).flatten().or(typed)
}

fn hexadecimal(ui: &mut Ui, lang: Lang, field: Slot, bytes: &[u8]) -> Option<Vec<f32>> {
    let hex = bytes.iter().fold("#".to_owned(), |hex, byte| format!("{hex}{byte:02X}"));
    let typed = field.entry(ui, &hex)?;
    let channels = hex_channels(&format!("#{}", typed.trim().trim_start_matches('#')))
        .filter(|channels| matches!(channels.len(), 3 | 4));
    if channels.is_none() {
        field.refuse(ui, Words::NotAColor { typed }.word(lang));
    }
    // Three decimals are enough to come back to the same byte.
    Some(channels?.iter().map(|channel| (channel * 1e3).round() / 1e3).collect())
}

/// They lie in rows of their own, under `above`.
fn sliders(
    ui: &mut Ui,
    lang: Lang,
    above: Slot,
    mut channels: Vec<f32>,
    hdr: bool,
) -> Option<Vec<f32>> {
    let mut is_changed = false;
    for (index, (letter, channel)) in "RGBA".chars().zip(&mut channels).enumerate() {
        ui.add_space(GAP - ui.spacing().item_spacing.y);
        let row = super::row(ui, CONTROL_HEIGHT).with_max_x(above.rect.right());
        let at = (Align2::LEFT_CENTER, row.left_center() + vec2(GRID, 0.0));
        super::line(ui, at, &letter.to_string(), theme::CODE, palette(ui).muted, row.width());
        let scale = match hdr && index < 3 {
            true => Scale { power: 2.0, ..Scale::even(0.0, 16.0) },
            false => Scale::even(0.0, 1.0),
        };
        let name = Words::Part { name: above.name.into(), part: letter.into() }.word(lang);
        let rect = row.with_min_x(row.left() + 3.0 * GRID);
        let slot = Slot { rect, id: above.id.with(index), name: &name };
        if let Some(moved) = slot.slider_and_number(ui, lang, *channel, scale) {
            *channel = moved;
            is_changed = true;
        }
    }
    is_changed.then_some(channels)
}
