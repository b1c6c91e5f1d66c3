//! Changing a number without a drag: by keys, or at a screen reader's request.

use eframe::egui::accesskit::{Action, ActionData};
use eframe::egui::{self, Id, Key, Response, Role, Ui, Vec2, WidgetInfo, vec2};

use super::access;
use crate::work::sandbox::field::typed_number;

/// What a screen reader is told of a control for a number.
pub struct Reading<'a> {
    pub name: &'a str,
    pub value: f32,
    pub ends: [f32; 2],
    pub step: f32,
    /// The value as it is shown, if that is not the bare number.
    pub text: Option<String>,
}

impl Reading<'_> {
    fn range(&self) -> [f32; 2] {
        let [from, to] = self.ends;
        [from.min(to), from.max(to)]
    }

    pub fn describe(&self, response: &Response, role: Role) {
        // By way of its shortest decimal, 0.1 stays 0.1 and does not become 0.10000000149.
        let widened = |number: f32| number.to_string().parse().unwrap_or(0.0);
        let [least, most] = self.range();
        response.widget_info(|| WidgetInfo::labeled(role, true, self.name));
        access::amend(&response.ctx, response.id, |node| {
            node.set_numeric_value(widened(self.value));
            node.set_value(self.text.clone().unwrap_or_else(|| self.value.to_string()));
            node.set_numeric_value_step(widened(self.step));
            if least > f32::MIN {
                node.set_min_numeric_value(widened(least));
            }
            if most < f32::MAX {
                node.set_max_numeric_value(widened(most));
            }
            for action in [Action::SetValue, Action::Increment, Action::Decrement] {
                node.add_action(action);
            }
        });
    }

    /// Describes a slider. Gives the value that Home, End or a screen reader asks for.
    pub fn slider(&self, ui: &Ui, response: &Response) -> Option<f32> {
        self.describe(response, Role::Slider);
        let [least, most] = self.range();
        let is_pressed = |key| response.has_focus() && ui.input(|input| input.key_pressed(key));
        let mut ends = [Key::Home, Key::End].into_iter().zip(self.ends);
        let end = ends.find(|(key, end)| end.abs() < f32::MAX && is_pressed(*key));
        let wanted = requested_number(ui, response.id).or(end.map(|(_, end)| end));
        wanted.map(|wanted| wanted.max(least).min(most))
    }
}

/// The number that a screen reader sets a control to, if it is one.
pub fn requested_number(ui: &Ui, id: Id) -> Option<f32> {
    let is_field = ui.text_edit_focused() && ui.memory(|memory| memory.has_focus(id));
    let number = ui.input(|input| {
        match input.accesskit_action_requests(id, Action::SetValue).last()?.data.as_ref()? {
            ActionData::NumericValue(number) => Some(*number as f32),
            // A field that is being typed in takes text for itself.
            ActionData::Value(text) if !is_field => typed_number(text, false),
            _ => None,
        }
    });
    number.filter(|number| number.is_finite())
}

/// How many more times a screen reader has asked to raise a control than to lower it.
pub fn requested_steps(ui: &Ui, id: Id) -> Option<f32> {
    let [up, down] = [Action::Increment, Action::Decrement]
        .map(|action| ui.input(|input| input.num_accesskit_action_requests(id, action)) as f32);
    (up != down).then_some(up - down)
}

/// The presses of the arrow keys while a control has the keyboard, with y upward. A screen
/// reader's steps count as presses to the right.
pub fn arrow_steps(ui: &Ui, response: &Response) -> Vec2 {
    let requested = Vec2::X * requested_steps(ui, response.id).unwrap_or(0.0);
    if !response.has_focus() {
        return requested;
    }
    let filter =
        egui::EventFilter { horizontal_arrows: true, vertical_arrows: true, ..Default::default() };
    let [left, right, down, up] = [Key::ArrowLeft, Key::ArrowRight, Key::ArrowDown, Key::ArrowUp]
        .map(|key| ui.input(|input| input.num_presses(key)) as f32);
    ui.memory_mut(|memory| {
        memory.set_focus_lock_filter(response.id, filter);
        // The filter holds only from a control's second frame with the keyboard.
        if left + right + down + up > 0.0 {
            memory.move_focus(egui::FocusDirection::None);
        }
    });
    requested + vec2(right - left, up - down)
}

/// How many steps up a control with one value is asked to take, if that is not zero.
pub fn arrows(ui: &Ui, response: &Response) -> Option<f32> {
    let steps = arrow_steps(ui, response);
    Some(steps.x + steps.y).filter(|steps| *steps != 0.0)
}
