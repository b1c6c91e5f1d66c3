//! Rows of a label and a control, and the control for each kind of scene key.

use eframe::egui::{Align2, Color32, Id, Rect, Sense, Ui, UiBuilder, vec2};
use toml_edit::{InlineTable, Value};

use crate::scene::literal::same;
use crate::ui::session::Session;
use crate::ui::widgets::icon::Icon;
use crate::ui::widgets::inputs::{NUMBER_WIDTH, Slot};
use crate::ui::widgets::menu::{Dropdown, Item};
use crate::ui::widgets::theme::{self, CONTROL_HEIGHT, GRID, palette};
use crate::ui::widgets::{self, Button, color_field};
use crate::work::sandbox::field::{Field, Input, Tick, list, number, numbers};
use crate::work::text::sandbox::Words;

const GAP: f32 = GRID / 2.0;
const LETTER_WIDTH: f32 = 2.0 * GRID;
const ANY: std::ops::RangeInclusive<f32> = f32::MIN..=f32::MAX;

pub fn heading(ui: &mut Ui, text: &str) {
    ui.add_space(GRID);
    let row = widgets::row(ui, theme::BODY.line);
    let written = widgets::heading_line(
        ui,
        (Align2::LEFT_CENTER, row.left_center()),
        (2, text),
        theme::BODY.strong(),
        palette(ui).ink,
        row.width(),
    );

    let rule = (written.right() + GRID).min(row.right())..=row.right();
    ui.painter().hline(rule, row.center().y, eframe::egui::Stroke::new(1.0, palette(ui).line));
}

/// Claims a row, writes the label and gives the rest. A long label takes two lines.
pub fn labelled(ui: &mut Ui, label: &str) -> Rect {
    let width = (ui.available_width() * 0.38).min(18.0 * GRID).round();
    labelled_in(ui, label, width)
}

pub fn labelled_in(ui: &mut Ui, label: &str, width: f32) -> Rect {
    let mut job = eframe::egui::text::LayoutJob::simple(
        label.into(),
        theme::SMALL.font(),
        palette(ui).ink,
        width - GAP,
    );
    job.wrap.max_rows = 2;
    let galley = ui.painter().layout_job(job);
    let row = widgets::row(ui, galley.size().y.max(CONTROL_HEIGHT).round());
    let (words, rest) = row.split_left_right_at_x(row.left() + width);
    if galley.elided {
        ui.interact(words, ui.auto_id_with(label), Sense::hover()).on_hover_text(label);
    }
    ui.painter().galley(
        words.left_center() - vec2(0.0, galley.size().y / 2.0),
        galley,
        Color32::PLACEHOLDER,
    );
    Rect::from_center_size(rest.center(), vec2(rest.width(), CONTROL_HEIGHT))
}

pub fn columns(rect: Rect, count: usize) -> impl Iterator<Item = Rect> {
    let pitch = (rect.width() + GAP) / count as f32;
    (0..count).map(move |index| {
        let left = rect.left() + pitch * index as f32;
        Rect::from_x_y_ranges(left.round()..=(left + pitch - GAP).round(), rect.y_range())
    })
}

pub struct Control<'a> {
    pub session: &'a Session,
    pub field: &'a Field,
    pub id: Id,
    pub written: Option<Value>,
    /// Whether the control has a button that removes the key.
    pub resets: bool,
}

impl Control<'_> {
    /// Gives what is to be written. The inner `None` removes the key.
    pub fn show(self, ui: &mut Ui) -> Option<Option<Value>> {
        let name = self.session.say(self.field.label.clone());
        let row = labelled(ui, &name);
        let rect = row.with_max_x(row.right() - if self.resets { CONTROL_HEIGHT } else { 0.0 });
        let changed = self.input(ui, Slot { rect, id: self.id, name: &name });
        let reset = Button::icon(self.session.say(Words::Reset { name }), Icon::Reset).small();
        let corner = row.right_center() + vec2(2.0, 0.0);
        let was_reset = self.resets
            && self.written.is_some()
            && reset
                .show_at(
                    &ui.new_child(UiBuilder::new().id_salt(self.id)),
                    Align2::RIGHT_CENTER,
                    corner,
                )
                .clicked();
        changed.or(was_reset.then_some(None))
    }

    fn input(&self, ui: &mut Ui, slot: Slot) -> Option<Option<Value>> {
        let value = self.written.as_ref().or(self.field.default.as_ref());
        let all = value.map(numbers).unwrap_or_default();
        let first = all.first().copied().unwrap_or_default();
        Some(Some(match &self.field.input {
            Input::Number { range, step } => {
                let new = slot.number(ui, self.session.lang, first, range, *step)?;
                number(if *step == 1.0 && *range.end() < f32::MAX { new.round() } else { new })
            }
            Input::Slider(scale) => {
                number(slot.slider_and_number(ui, self.session.lang, first, *scale)?)
            }
            Input::Switch => slot.switch(ui, first != 0.0)?.into(),
            Input::Toggle => i64::from(slot.switch(ui, first != 0.0)?).into(),
            Input::Choice(options) => return self.choice(ui, slot, options, value),
            Input::NameOrNew { names, new } => {
                self.name_or_new(ui, slot, names, new, value)?.into()
            }
            Input::Ticks { summary, options } => {
                let item =
                    |tick: &Tick| Item::Tick(tick.label.clone(), tick.holds, tick.writes.clone());
                let dropdown = Dropdown { id: slot.id, name: slot.name, value: summary };
                return dropdown
                    .show(ui, self.session.lang, slot.rect, || options.iter().map(item).collect());
            }
            Input::Table => {
                return slot
                    .switch(ui, value.is_some())
                    .map(|on| on.then(|| InlineTable::new().into()));
            }
            // The panel has a list of its own for them.
            Input::SortingLayers => return None,
            &Input::Lettered { letters, step } => {
                list(&self.lettered(ui, slot, all, letters, step)?)
            }
            Input::Color { hdr } => {
                list(&color_field::show(ui, self.session.lang, slot, self.padded(all, 3), *hdr)?)
            }
            &Input::Numbers { rows, columns, step } => {
                list(&self.numbers(ui, slot, all, [rows, columns], step)?)
            }
            Input::Name => {
                let name = slot.entry(ui, value.and_then(Value::as_str).unwrap_or_default())?;
                return Some(Some(name.trim()).filter(|name| !name.is_empty()).map(Value::from));
            }
            Input::Words => {
                let words =
                    value.and_then(Value::as_array).into_iter().flatten().filter_map(Value::as_str);
                let typed = slot.entry(ui, &words.collect::<Vec<_>>().join(" "))?;
                typed.split([' ', ',']).filter(|word| !word.is_empty()).collect()
            }
        }))
    }

    /// A value that is none of the options is shown as it is written.
    fn choice(
        &self,
        ui: &Ui,
        slot: Slot,
        options: &[(String, Option<Value>)],
        value: Option<&Value>,
    ) -> Option<Option<Value>> {
        let holds = |option: &Option<Value>| {
            option
                .as_ref()
                .zip(value)
                .map_or(option.is_none() && value.is_none(), |(a, b)| same(a, b))
        };
        let written = || {
            value.map_or(String::new(), |value| {
                value.clone().decorated("", "").to_string().replace('"', "")
            })
        };
        let shown = options
            .iter()
            .find(|(_, option)| holds(option))
            .map_or_else(written, |(label, _)| label.clone());
        let items =
            || options.iter().cloned().map(|(label, value)| Item::Option(label, value)).collect();
        Dropdown { id: slot.id, name: slot.name, value: &shown }.show(
            ui,
            self.session.lang,
            slot.rect,
            items,
        )
    }

    /// A list of names, whose last option turns it into a field for a new name.
    fn name_or_new(
        &self,
        ui: &mut Ui,
        slot: Slot,
        names: &[String],
        new: &str,
        value: Option<&Value>,
    ) -> Option<String> {
        let entry = Slot { id: slot.id.with("new"), name: new, ..slot };
        // A field can be given the keyboard only in a frame in which it is shown.
        let asked = entry.id.with("asked");
        if ui.data_mut(|data| data.remove_temp::<bool>(asked)).is_some() {
            ui.memory_mut(|memory| memory.request_focus(entry.id));
        }
        if entry.is_being_typed_in(ui) {
            return Some(entry.entry(ui, "")?.trim().to_owned()).filter(|name| !name.is_empty());
        }
        let items = || {
            let known = names.iter().map(|name| Item::Option(name.clone(), Some(name.clone())));
            known.chain([Item::Option(new.into(), None)]).collect()
        };
        let value = value.and_then(Value::as_str).unwrap_or_default();
        let dropdown = Dropdown { id: slot.id, name: slot.name, value };
        let picked = dropdown.show(ui, self.session.lang, slot.rect, items)?;
        if picked.is_none() {
            ui.data_mut(|data| data.insert_temp(asked, true));
            ui.request_repaint();
        }
        picked
    }

    fn lettered(
        &self,
        ui: &mut Ui,
        slot: Slot,
        mut all: Vec<f32>,
        letters: &[&str],
        step: f32,
    ) -> Option<Vec<f32>> {
        all.resize(letters.len(), 0.0);
        let fits = slot.rect.width() >= letters.len() as f32 * (NUMBER_WIDTH + LETTER_WIDTH);
        let row = if fits { slot.rect } else { below(ui, slot.rect, false) };
        let mut changed = false;
        for ((rect, letter), number) in columns(row, letters.len()).zip(letters).zip(&mut all) {
            let (room, rect) = rect.split_left_right_at_x(rect.left() + LETTER_WIDTH);
            let at = (Align2::CENTER_CENTER, room.center());
            widgets::line(ui, at, letter, theme::SMALL, palette(ui).muted, f32::INFINITY);
            let name =
                self.session.say(Words::Part { name: slot.name.into(), part: (*letter).into() });
            let field = Slot { rect, id: slot.id.with(letter), name: &name };
            if let Some(new) = field.number(ui, self.session.lang, *number, &ANY, step) {
                (*number, changed) = (new, true);
            }
        }
        changed.then_some(all)
    }

    /// The numbers, made as long as the default and ending as the scene would end it.
    fn padded(&self, mut all: Vec<f32>, least: usize) -> Vec<f32> {
        let length = self
            .field
            .default
            .as_ref()
            .map_or(0, |default| numbers(default).len())
            .max(least)
            .max(all.len());
        let filler = f32::from(all.len() == 3 && length == 4);
        all.resize(length, filler);
        all
    }

    fn numbers(
        &self,
        ui: &mut Ui,
        slot: Slot,
        all: Vec<f32>,
        [rows, count]: [usize; 2],
        step: f32,
    ) -> Option<Vec<f32>> {
        let mut all = self.padded(all, rows * count);
        let mut changed = false;
        let fits = slot.rect.width() >= count as f32 * NUMBER_WIDTH;
        for row in 0..rows {
            let rect = if fits && row == 0 { slot.rect } else { below(ui, slot.rect, fits) };
            for (column, rect) in columns(rect, count).enumerate() {
                let part = if rows == 1 {
                    "xyzw"[column..=column].to_owned()
                } else {
                    format!("{row} {column}")
                };
                let index = row * count + column;
                let name = self.session.say(Words::Part { name: slot.name.into(), part });
                if let Some(new) = (Slot { rect, id: slot.id.with(index), name: &name }).number(
                    ui,
                    self.session.lang,
                    all[index],
                    &ANY,
                    step,
                ) {
                    (all[index], changed) = (new, true);
                }
            }
        }
        changed.then_some(all)
    }
}

/// Another row for the control at `above`: as wide as that, or with the label's room too.
fn below(ui: &mut Ui, above: Rect, aligned: bool) -> Rect {
    ui.add_space(-GAP);
    let row = widgets::row(ui, CONTROL_HEIGHT).with_max_x(above.right());
    if aligned { row.with_min_x(above.left()) } else { row }
}
