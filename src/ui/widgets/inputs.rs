//! Controls for one value each. They keep no value of their own, and give back the new one.

use std::ops::RangeInclusive;

use eframe::egui::{
    self, Align2, CursorIcon, Id, Key, Rect, Response, Role, Sense, Stroke, StrokeKind, Ui, Vec2,
    WidgetInfo, pos2, vec2,
};

use super::access::Run;
use super::adjust::{self, Reading, arrows};
use super::theme::{self, CONTROL_HEIGHT, GRID, SMALL_RADIUS, palette};
use super::touch;
use crate::base::text::{Lang, Wording};
use crate::work::sandbox::field::{Scale, typed_number};
use crate::work::text::sandbox::Words;

pub const NUMBER_WIDTH: f32 = 6.5 * GRID;
const REFUSAL_SECONDS: f64 = 4.0;

/// Where a control is, and what it is called.
#[derive(Clone, Copy)]
pub struct Slot<'a> {
    pub rect: Rect,
    pub id: Id,
    pub name: &'a str,
}

/// What has been typed so far, and in which pass it was last on screen.
#[derive(Clone)]
struct Draft(String, u64);

/// Why what was typed was not taken, and when.
#[derive(Clone)]
struct Refusal(String, f64);

impl Slot<'_> {
    fn draft(self, ui: &Ui) -> Option<String> {
        let Draft(text, pass) = ui.data(|data| data.get_temp(self.id))?;
        (pass + 1 >= ui.ctx().cumulative_pass_nr()).then_some(text)
    }

    fn has_focus(self, ui: &Ui) -> bool {
        ui.memory(|memory| memory.has_focus(self.id))
    }

    pub fn is_being_typed_in(self, ui: &Ui) -> bool {
        self.has_focus(ui) || self.draft(ui).is_some()
    }

    /// Says for a moment, under the field, why what was typed there has changed nothing.
    pub fn refuse(self, ui: &Ui, why: String) {
        let now = ui.input(|input| input.time);
        ui.data_mut(|data| data.insert_temp(self.id, Refusal(why, now)));
        ui.request_repaint();
    }

    pub fn is_refusing(self, ui: &Ui) -> bool {
        ui.data(|data| data.get_temp::<Refusal>(self.id)).is_some()
    }

    fn show_refusal(self, ui: &Ui) {
        let Some(Refusal(why, since)) = ui.data(|data| data.get_temp(self.id)) else { return };
        let left = since + REFUSAL_SECONDS - ui.input(|input| input.time);
        if left <= 0.0 {
            return ui.data_mut(|data| data.remove::<Refusal>(self.id));
        }
        ui.request_repaint_after_secs(left as f32);
        let area = egui::Area::new(self.id.with("refusal")).order(egui::Order::Tooltip);
        area.accessibility_parent(ui.unique_id())
            .fixed_pos(self.rect.left_bottom())
            .interactable(false)
            .show(ui, |ui| {
                super::card(ui).fill(palette(ui).bad_wash).show(ui, |ui| {
                    let why = egui::RichText::new(why).font(theme::SMALL.font());
                    let words = Run::start(ui);
                    ui.add(egui::Label::new(why.color(palette(ui).bad)).extend());
                    words.announce(ui);
                });
            });
    }

    /// Text that takes effect when the field is left. Escape leaves it as it was.
    pub fn entry(self, ui: &mut Ui, text: &str) -> Option<String> {
        self.show_refusal(ui);
        let known = self.draft(ui);
        let mut draft = known.clone().unwrap_or(text.into());
        super::text_field(ui, self.rect, self.id, self.name, &mut draft);
        if !self.has_focus(ui) {
            ui.data_mut(|data| data.remove::<Draft>(self.id));
            return (draft != text && !ui.input(|input| input.key_pressed(Key::Escape)))
                .then_some(draft);
        }
        if known.is_none() && !ui.input(|input| input.pointer.any_down()) {
            super::select_all(ui, self.id, &draft);
        }
        let pass = ui.ctx().cumulative_pass_nr();
        ui.data_mut(|data| data.insert_temp(self.id, Draft(draft, pass)));
        ui.data_mut(|data| data.remove::<Refusal>(self.id));
        None
    }

    /// A number to drag sideways, by `step` for each point, or to click and type.
    pub fn number(
        self,
        ui: &mut Ui,
        lang: Lang,
        value: f32,
        range: &RangeInclusive<f32>,
        step: f32,
    ) -> Option<f32> {
        let stepped = adjust::requested_steps(ui, self.id).map(|steps| value + steps * step);
        let requested = adjust::requested_number(ui, self.id).or(stepped);
        let entered = self.dragged_or_typed(ui, lang, value, range, step);
        if requested.is_some() {
            ui.data_mut(|data| data.remove::<Draft>(self.id));
        }
        let wanted = requested.or(entered)?.clamp(*range.start(), *range.end());
        (wanted != value).then_some(wanted)
    }

    fn dragged_or_typed(
        self,
        ui: &mut Ui,
        lang: Lang,
        value: f32,
        range: &RangeInclusive<f32>,
        step: f32,
    ) -> Option<f32> {
        if self.is_being_typed_in(ui) {
            let typed = self.entry(ui, &value.to_string())?;
            let number = typed_number(&typed, step == 1.0);
            if number.is_none() {
                self.refuse(ui, Words::NotANumber { typed }.word(lang));
            }
            number
        } else {
            self.show_refusal(ui);
            let response = ui
                .interact(self.rect, self.id, Sense::click_and_drag())
                .on_hover_and_drag_cursor(CursorIcon::ResizeHorizontal);
            Reading {
                name: self.name,
                value,
                ends: [*range.start(), *range.end()],
                step,
                text: None,
            }
            .describe(&response, Role::SpinButton);
            super::focus_ring(ui, &response);
            super::well(ui, self.rect, response.hovered() || response.dragged());
            let shown = if value.abs() < 0.01 { value } else { (value * 1e3).round() / 1e3 };
            let at = (Align2::LEFT_CENTER, self.rect.left_center() + vec2(0.75 * GRID, 0.0));
            super::line(
                ui,
                at,
                &shown.to_string(),
                theme::CODE,
                palette(ui).ink,
                self.rect.width() - GRID,
            );
            if response.clicked() {
                response.request_focus();
            }
            let (start, moved) = drag(ui, &response, value)?;
            touch::is_meant_for(&response).then_some(())?;
            Some(start + moved.x.round() * step)
        }
    }

    pub fn switch(self, ui: &Ui, on: bool) -> Option<bool> {
        let colors = palette(ui);
        let track =
            Align2::LEFT_CENTER.anchor_size(self.rect.left_center(), vec2(4.0 * GRID, 18.0));
        let response = super::clickable(ui, track.expand2(vec2(0.0, 3.0)), self.id, || {
            WidgetInfo::selected(Role::CheckBox, true, on, self.name)
        });
        let (fill, knob, x) = match on {
            true => (colors.accent, colors.on_accent, track.right() - 9.0),
            false => (colors.line, colors.muted, track.left() + 9.0),
        };
        ui.painter().rect_filled(track, 9.0, fill);
        ui.painter().circle_filled(pos2(x, track.center().y), 6.0, knob);
        response.clicked().then_some(!on)
    }

    /// A slider, with its number beside it to be typed.
    pub fn slider_and_number(
        self,
        ui: &mut Ui,
        lang: Lang,
        value: f32,
        scale: Scale,
    ) -> Option<f32> {
        let (track, field) = self.rect.split_left_right_at_x(self.rect.right() - NUMBER_WIDTH);
        let slid = Slot { rect: track, ..self }.slider(ui, value, scale);
        let [from, to] = scale.ends;
        let name = Words::Exact { name: self.name.into() }.word(lang);
        let step =
            if scale.whole { 1.0 } else { 10f32.powf(((to - from).abs() / 50.0).log10().floor()) };
        let typed = Slot { rect: field, id: self.id.with("exact"), name: &name }.number(
            ui,
            lang,
            value,
            &(from.min(to)..=from.max(to)),
            step,
        );
        slid.or(typed.map(|typed| if scale.whole { typed.round() } else { typed }))
    }

    pub fn slider(self, ui: &Ui, value: f32, scale: Scale) -> Option<f32> {
        let colors = palette(ui);
        let y = self.rect.center().y;
        let track = self.rect.x_range().shrink(GRID);
        let response = ui
            .interact(self.rect, self.id, Sense::click_and_drag())
            .on_hover_cursor(CursorIcon::ResizeHorizontal);
        let ends = scale.ends;
        let step = if scale.whole { 1.0 } else { (ends[1] - ends[0]).abs() / 50.0 };
        let set = Reading { name: self.name, value, ends, step, text: None }.slider(ui, &response);
        let set = set.map(|number| if scale.whole { number.round() } else { number });
        super::focus_ring(ui, &response);
        let pointed = response
            .interact_pointer_pos()
            .filter(|_| touch::is_meant_for(&response))
            .map(|pointer| scale.number(egui::remap(pointer.x, track, 0.0..=1.0)));
        let stepped = arrows(ui, &response).map(|presses| scale.stepped(value, presses));
        let wanted = pointed.or(set).or(stepped);
        let x = egui::lerp(track, scale.position(wanted.unwrap_or(value)));
        ui.painter().hline(track, y, Stroke::new(3.0, colors.line));
        ui.painter().hline(track.min..=x, y, Stroke::new(3.0, colors.accent));
        ui.painter().circle_filled(
            pos2(x, y),
            if response.hovered() { 7.0 } else { 6.0 },
            colors.accent,
        );
        wanted.filter(|wanted| (wanted - value).abs() > 1e-6 * value.abs())
    }
}

/// A slider inside a sentence, with its value beside it.
pub struct Slider {
    pub label: String,
    /// What a screen reader says while it has no value.
    pub unset: String,
    pub min: f32,
    pub max: f32,
    pub step: f32,
}

impl Slider {
    const TRACK: f32 = 88.0;

    pub fn format(&self, value: f32) -> String {
        let is_whole = |decimals: &i32| {
            let scaled = self.step * 10f32.powi(*decimals);
            scaled >= 0.999 && (scaled - scaled.round()).abs() < 1e-3
        };
        format!("{:.*}", (0..6).find(is_whole).unwrap_or(6) as usize, value + 0.0)
    }

    pub fn size(&self, ui: &Ui) -> Vec2 {
        let widest = [self.min, self.max]
            .map(|end| super::galley(ui, &self.format(end), theme::CODE).size().x);
        vec2(Self::TRACK + widest[0].max(widest[1]) + 4.0 * GRID, CONTROL_HEIGHT)
    }

    /// Gives the new value, if it was moved.
    pub fn show(&self, ui: &Ui, rect: Rect, id: Id, value: Option<f32>) -> Option<f32> {
        let colors = palette(ui);
        let painter = ui.painter();
        let response = ui
            .interact(rect, id, Sense::click_and_drag())
            .on_hover_cursor(CursorIcon::ResizeHorizontal);
        let reading = Reading {
            name: &self.label,
            value: value.unwrap_or(self.min),
            ends: [self.min, self.max],
            step: self.step,
            text: Some(value.map_or_else(|| self.unset.clone(), |value| self.format(value))),
        };
        let set = reading.slider(ui, &response);
        let track =
            egui::Rangef::new(rect.left() + 1.5 * GRID, rect.left() + 1.5 * GRID + Self::TRACK);
        let pointed = response
            .interact_pointer_pos()
            .filter(|_| touch::is_meant_for(&response))
            .map(|pointer| egui::remap(pointer.x, track, self.min..=self.max));
        let stepped =
            arrows(ui, &response).map(|presses| value.unwrap_or(self.min) + presses * self.step);
        let snapped = pointed.or(set).or(stepped).map(|wanted| {
            (self.min + ((wanted - self.min) / self.step).round() * self.step)
                .clamp(self.min, self.max)
        });
        let shown = snapped.or(value);

        painter.rect(
            rect,
            SMALL_RADIUS + 1.0,
            colors.card,
            Stroke::new(1.0, colors.accent.gamma_multiply(0.5)),
            StrokeKind::Inside,
        );
        let y = rect.center().y;
        painter.hline(track, y, Stroke::new(3.0, colors.line));
        if let Some(shown) = shown {
            let x = egui::remap_clamp(shown, self.min..=self.max, track);
            painter.hline(track.min..=x, y, Stroke::new(3.0, colors.accent));
            painter.circle_filled(
                pos2(x, y),
                if response.hovered() { 8.0 } else { 7.0 },
                colors.accent,
            );
            super::line(
                ui,
                (Align2::RIGHT_CENTER, pos2(rect.right() - GRID, y)),
                &self.format(shown),
                theme::CODE,
                colors.accent,
                rect.width(),
            );
        }
        super::focus_ring(ui, &response);
        snapped
            .filter(|snapped| value.is_none_or(|value| (snapped - value).abs() > self.step / 100.0))
    }
}

/// During a drag: what `now` was when it began, and how far the pointer has come since.
pub fn drag<T: Clone + Send + Sync + 'static>(
    ui: &Ui,
    response: &Response,
    now: T,
) -> Option<(T, Vec2)> {
    let id = response.id.with("start of drag");
    if response.drag_started() {
        ui.data_mut(|data| data.insert_temp(id, now));
    }
    let origin = ui.input(|input| input.pointer.press_origin()).filter(|_| response.dragged())?;
    Some((ui.data(|data| data.get_temp(id))?, response.interact_pointer_pos()? - origin))
}
