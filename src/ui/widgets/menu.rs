//! A list that opens from a button, and the drop-down that shows a choice from one.

use eframe::egui::accesskit::HasPopup;
use eframe::egui::{self, Align2, Id, Popup, Rect, Response, Role, Ui, WidgetInfo, vec2};

use super::access::{self, Run};
use super::icon::Icon;
use super::theme::{self, CONTROL_HEIGHT, GRID, SMALL_RADIUS, palette};
use crate::base::text::{Lang, Wording};
use crate::ui::text::editor::Menu;

const TALLEST: f32 = 40.0 * GRID;
/// Of a longer list, so many decide the width, and only the rows near the view are laid out.
const FEW_ITEMS: usize = 200;

pub enum Item<T> {
    Heading(String),
    Option(String, T),
    /// One of several options that may hold at once, and whether it does.
    Tick(String, bool, T),
}

/// Gives the option that was picked. `current` is the label to tick.
pub fn show<T>(
    button: &Response,
    current: Option<&str>,
    items: impl FnOnce() -> Vec<Item<T>>,
) -> Option<T> {
    opened(button, HasPopup::Menu, |ui| {
        let items = items();
        let widths = items.iter().take(FEW_ITEMS).map(
            |(Item::Heading(label) | Item::Option(label, _) | Item::Tick(label, ..))| {
                super::galley(ui, label, theme::SMALL).size().x + 5.0 * GRID
            },
        );
        let window = ui.content_rect();
        ui.set_width(
            widths.fold(button.rect.width() - GRID, f32::max).min(window.width() - 4.0 * GRID),
        );
        ui.spacing_mut().item_spacing.y = 0.0;
        let height = TALLEST.min(window.height() / 2.0);
        let area = egui::ScrollArea::vertical().max_height(height).min_scrolled_height(height);
        area.show(ui, |ui| list(ui, button, current, items)).inner
    })
}

/// The card that a button opens. `contents` gives what was picked in it.
pub fn popup<T>(button: &Response, contents: impl FnOnce(&mut Ui) -> Option<T>) -> Option<T> {
    opened(button, HasPopup::Dialog, contents)
}

fn opened<T>(
    button: &Response,
    kind: HasPopup,
    contents: impl FnOnce(&mut Ui) -> Option<T>,
) -> Option<T> {
    let colors = palette(&button.ctx);
    let frame = egui::Frame::new()
        .fill(colors.card)
        .stroke(egui::Stroke::new(1.0, colors.muted.gamma_multiply(0.6)))
        .corner_radius(theme::RADIUS)
        .inner_margin(GRID / 2.0);
    let shown = Popup::menu(button).gap(GRID / 2.0).frame(frame).show(|ui| {
        begin_popup(ui, button, kind);
        contents(ui)
    });
    access::set_popup(button, kind, shown.is_some());
    shown?.inner
}

/// Names the popup that `ui` lies in, and closes it once Tab has left it.
pub fn begin_popup(ui: &Ui, button: &Response, kind: HasPopup) {
    access::name_popup(ui, button, kind);
    let focused =
        access::focused_control(ui).filter(|id| *id != button.id && access::is_keyboard_in_use(ui));
    let is_elsewhere =
        focused.and_then(|id| ui.read_response(id)).is_some_and(|it| it.layer_id != ui.layer_id());
    let is_back_on_button = button.gained_focus() && !button.clicked();
    if is_elsewhere || is_back_on_button {
        ui.close();
    }
}

fn list<T>(
    ui: &mut Ui,
    button: &Response,
    current: Option<&str>,
    items: Vec<Item<T>>,
) -> Option<T> {
    let colors = palette(ui);
    let mut picked = None;
    let has_current = items
        .iter()
        .any(|item| matches!(item, Item::Option(label, _) if Some(label.as_str()) == current));
    let is_long = items.len() > FEW_ITEMS;
    let mut section: Option<(Run, String)> = None;
    let end = |ui: &Ui, (run, heading): (Run, String)| run.group(ui, Role::Group, &heading);
    for (index, item) in items.into_iter().enumerate() {
        let row = super::row(ui, CONTROL_HEIGHT + GRID / 2.0);
        if is_long && matches!(&item, Item::Option(label, _) if Some(label.as_str()) == current) {
            super::reveal_once(ui, row, button.id.with("current"));
        } else if is_long && !super::is_near_view(ui, row) {
            continue;
        }
        let write = |label: &str, indent: f32, color| {
            let at = (Align2::LEFT_CENTER, row.left_center() + vec2(indent, 0.0));
            super::line(ui, at, label, theme::SMALL, color, row.width() - indent)
        };
        let (role, is_current, label, value) = match item {
            Item::Heading(label) => {
                write(&label, GRID, colors.muted);
                section.take().and_then(|section| end(ui, section));
                section = Some((Run::start(ui), label));
                continue;
            }
            Item::Option(label, value) if current.is_none() => {
                (Role::MenuItem, false, label, value)
            }
            Item::Option(label, value) => {
                (Role::MenuItemRadio, current == Some(label.as_str()), label, value)
            }
            Item::Tick(label, holds, value) => (Role::MenuItemCheckBox, holds, label, value),
        };
        let id = button.id.with(index);
        let response = super::clickable(ui, row, id, || {
            let selected = (role != Role::MenuItem).then_some(is_current);
            WidgetInfo { selected, ..WidgetInfo::labeled(role, true, &label) }
        });
        if response.hovered() || response.has_focus() {
            ui.painter().rect_filled(row, SMALL_RADIUS, colors.wash);
        }
        write(&label, 3.5 * GRID, colors.ink);
        if is_current {
            Icon::Check.paint(
                ui.painter(),
                row.left_center() + vec2(1.75 * GRID, 0.0),
                12.0,
                colors.accent,
            );
        }
        if response.clicked() {
            picked = Some(value);
            ui.close();
            if response.has_focus() {
                button.request_focus();
            }
        } else if picked.is_none()
            && button.has_focus()
            && (is_current || !has_current)
            && !ui.is_sizing_pass()
            && !ui.will_parent_close()
        {
            // It was opened from the keyboard, which now moves into the list.
            response.request_focus();
        }
    }
    section.and_then(|section| end(ui, section));
    picked
}

/// A control that shows its value, and opens a list of others.
pub struct Dropdown<'a> {
    pub id: Id,
    pub name: &'a str,
    pub value: &'a str,
}

impl Dropdown<'_> {
    pub fn show<T>(
        self,
        ui: &Ui,
        lang: Lang,
        rect: Rect,
        items: impl FnOnce() -> Vec<Item<T>>,
    ) -> Option<T> {
        let colors = palette(ui);
        let label = Menu::Holding { name: self.name.into(), value: self.value.into() }.word(lang);
        let response = super::clickable(ui, rect, self.id, || {
            WidgetInfo::labeled(Role::ComboBox, true, &label)
        });
        super::well(ui, rect, response.hovered());
        let at = (Align2::LEFT_CENTER, rect.left_center() + vec2(GRID, 0.0));
        super::line(ui, at, self.value, theme::SMALL, colors.ink, rect.width() - 3.5 * GRID);
        Icon::Down.paint(
            ui.painter(),
            rect.right_center() - vec2(1.5 * GRID, 0.0),
            12.0,
            colors.muted,
        );
        show(&response, Some(self.value), items)
    }
}
