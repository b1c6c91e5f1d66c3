//! A choice between a few options that are all in view.

use eframe::egui::{
    Align2, Id, Key, Modifiers, Pos2, Rect, Role, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, pos2,
    vec2,
};

use super::access::{self, Run};
use super::{adjust, clickable, galley, line};
use crate::ui::widgets::theme::{self, CONTROL_HEIGHT, GRID, SMALL_RADIUS, palette};

/// A row of options of which one, or none, is chosen. It wraps if it must.
pub struct Segmented<'a> {
    labels: &'a [String],
    /// Relative to the control's corner.
    cells: Vec<Rect>,
    is_tabs: bool,
}

impl<'a> Segmented<'a> {
    pub fn new(ui: &Ui, labels: &'a [String], most_width: f32) -> Self {
        let mut corner = Pos2::ZERO;
        let cell = |label: &String| {
            let size = vec2(
                galley(ui, label, theme::SMALL.strong()).size().x + 2.0 * GRID,
                CONTROL_HEIGHT,
            );
            if corner.x > 0.0 && corner.x + size.x > most_width {
                corner = pos2(0.0, corner.y + CONTROL_HEIGHT);
            }
            corner.x += size.x;
            Rect::from_min_size(corner - vec2(size.x, 0.0), size)
        };
        Self { labels, cells: labels.iter().map(cell).collect(), is_tabs: false }
    }

    /// The options turn to pages or panels, and set nothing.
    pub fn tabs(self) -> Self {
        Self { is_tabs: true, ..self }
    }

    /// Spreads a single row evenly over a width.
    pub fn filling(mut self, width: f32) -> Self {
        let extra = ((width - self.size().x) / self.cells.len() as f32).max(0.0);
        for (number, cell) in self.cells.iter_mut().enumerate() {
            cell.min.x += extra * number as f32;
            cell.max.x += extra * (number + 1) as f32;
        }
        self
    }

    pub fn size(&self) -> Vec2 {
        self.cells.iter().fold(Vec2::ZERO, |size, cell| size.max(cell.max.to_vec2()))
    }

    /// Gives the option that was clicked, or that an arrow key went to. `name` says what is chosen.
    pub fn show(
        &self,
        ui: &Ui,
        corner: Pos2,
        id: Id,
        name: &str,
        chosen: Option<usize>,
    ) -> Option<usize> {
        let colors = palette(ui);
        let mut clicked = None;
        let options = Run::start(ui);
        ui.painter().rect(
            Rect::from_min_size(corner, self.size()),
            SMALL_RADIUS + 1.0,
            colors.card,
            Stroke::new(1.0, colors.accent.gamma_multiply(0.5)),
            StrokeKind::Inside,
        );
        for (index, (label, cell)) in self.labels.iter().zip(&self.cells).enumerate() {
            let rect = cell.translate(corner.to_vec2());
            let is_chosen = chosen == Some(index);
            let response = clickable(ui, rect, id.with(index), || {
                WidgetInfo::selected(Role::RadioButton, true, is_chosen, label)
            });
            if self.is_tabs {
                access::set_tab(&response, is_chosen);
            }
            if is_chosen || response.hovered() {
                ui.painter().rect_filled(
                    rect.shrink(2.0),
                    SMALL_RADIUS - 1.0,
                    if is_chosen { colors.accent } else { colors.wash },
                );
            }
            let ink = if is_chosen { colors.on_accent } else { colors.accent };
            line(
                ui,
                (Align2::CENTER_CENTER, rect.center()),
                label,
                theme::SMALL.strong(),
                ink,
                rect.width(),
            );
            let steps = adjust::arrow_steps(ui, &response);
            let across = (steps.x - steps.y) as isize;
            if across != 0 {
                // They would also scroll the column.
                ui.input_mut(|input| {
                    [Key::ArrowUp, Key::ArrowDown]
                        .map(|key| input.consume_key(Modifiers::NONE, key))
                });
                let next =
                    (index as isize + across).rem_euclid(self.labels.len() as isize) as usize;
                access::send_keyboard(ui, id.with(next));
                clicked = Some(next);
            }
            clicked = clicked.or(response.clicked().then_some(index));
        }
        options.group(ui, if self.is_tabs { Role::TabList } else { Role::RadioGroup }, name);
        clicked
    }
}
