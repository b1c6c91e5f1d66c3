//! A button with a label, an icon, or both.

use std::sync::Arc;

use eframe::egui::{
    Align2, Color32, Galley, Id, Popup, Pos2, Rect, Response, Role, Stroke, StrokeKind, Ui, Vec2,
    WidgetInfo, pos2, vec2,
};

use super::{access, clickable, galley};
use crate::ui::widgets::icon::Icon;
use crate::ui::widgets::theme::{self, BUTTON_HEIGHT, CONTROL_HEIGHT, RADIUS, palette};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Look {
    Primary,
    Plain,
    /// No background until it is pointed at.
    Quiet,
    /// Something is wrong for as long as it shows.
    Alert,
    /// Lies on the scene.
    Overlay,
}

/// `Button::new(label, Look::Primary).after(Icon::Right).show(ui)`
pub struct Button {
    label: String,
    /// What a screen reader calls it, if the label does not tell it from others.
    name: Option<String>,
    look: Look,
    before: Option<Icon>,
    after: Option<Icon>,
    shows_label: bool,
    is_only_for_keyboard: bool,
    /// Whether it is on, if it is a toggle.
    is_on: Option<bool>,
    height: f32,
}

impl Button {
    pub fn new(label: String, look: Look) -> Self {
        Self {
            label,
            name: None,
            look,
            before: None,
            after: None,
            shows_label: true,
            is_only_for_keyboard: false,
            is_on: None,
            height: BUTTON_HEIGHT,
        }
    }

    /// The label becomes its tooltip.
    pub fn icon(label: String, icon: Icon) -> Self {
        Self { shows_label: false, ..Self::new(label, Look::Quiet).before(icon) }
    }

    /// A small button that stands out while it is on.
    pub fn toggle(label: String, on: bool) -> Self {
        Self {
            is_on: Some(on),
            ..Self::new(label, if on { Look::Primary } else { Look::Plain }).small()
        }
    }

    pub fn before(self, icon: Icon) -> Self {
        Self { before: Some(icon), ..self }
    }

    pub fn after(self, icon: Icon) -> Self {
        Self { after: Some(icon), ..self }
    }

    pub fn named(self, name: String) -> Self {
        Self { name: Some(name), ..self }
    }

    /// It shows only while the keyboard is on it or in its menu, and until then takes no room from the pointer.
    pub fn only_for_keyboard(self) -> Self {
        Self { is_only_for_keyboard: true, ..self }
    }

    pub fn height(self, height: f32) -> Self {
        Self { height, ..self }
    }

    pub fn look(self, look: Look) -> Self {
        Self { look, ..self }
    }

    pub fn small(self) -> Self {
        self.height(CONTROL_HEIGHT)
    }

    fn text(&self, ui: &Ui) -> Option<Arc<Galley>> {
        let style = match self.height {
            ..BUTTON_HEIGHT => theme::SMALL,
            BUTTON_HEIGHT => theme::BODY,
            _ => theme::PROSE,
        };
        self.shows_label.then(|| galley(ui, &self.label, style.strong()))
    }

    pub fn size(&self, ui: &Ui) -> Vec2 {
        let icons = [self.before, self.after].iter().flatten().count() as f32;
        vec2(
            self.text(ui)
                .map_or(self.height, |text| text.size().x + 18.0 * icons + self.height * 0.75),
            self.height,
        )
    }

    pub fn show(self, ui: &mut Ui) -> Response {
        let (id, rect) = ui.allocate_space(self.size(ui));
        self.show_in(ui, rect, id)
    }

    pub fn show_at(self, ui: &Ui, anchor: Align2, at: Pos2) -> Response {
        let rect = anchor.anchor_size(at, self.size(ui));
        let id = ui.scope_id().with((&self.label, anchor));
        self.show_in(ui, rect, id)
    }

    /// As [`Self::show_at`], for a button that is given the keyboard, or keeps it under a new label.
    pub fn show_as(self, ui: &Ui, id: Id, anchor: Align2, at: Pos2) -> Response {
        let rect = anchor.anchor_size(at, self.size(ui));
        self.show_in(ui, rect, id)
    }

    fn show_in(self, ui: &Ui, rect: Rect, id: Id) -> Response {
        let colors = palette(ui);
        let painter = ui.painter();
        let name = self.name.as_ref().unwrap_or(&self.label);
        let is_hidden = self.is_only_for_keyboard
            && !access::is_keyboard_on(ui, id)
            && !Popup::is_id_open(ui, id.with("popup"));
        // The pointer finds even an empty rectangle from nearby, so a hidden button lies off the window.
        let rect =
            if is_hidden { rect.translate(vec2(0.0, -rect.bottom() - self.height)) } else { rect };
        let response = clickable(ui, rect, id, || WidgetInfo {
            selected: self.is_on,
            ..WidgetInfo::labeled(Role::Button, ui.is_enabled(), name)
        });
        let hovered = response.hovered();
        let (fill, edge, ink) = match self.look {
            Look::Primary => (
                colors.accent.lerp_to_gamma(colors.ink, if hovered { 0.25 } else { 0.0 }),
                Color32::TRANSPARENT,
                colors.on_accent,
            ),
            Look::Plain => {
                (colors.card, if hovered { colors.accent } else { colors.line }, colors.ink)
            }
            Look::Quiet if hovered => (colors.inset, Color32::TRANSPARENT, colors.ink),
            Look::Quiet => (Color32::TRANSPARENT, Color32::TRANSPARENT, colors.muted),
            Look::Alert => (colors.bad_wash, colors.bad, colors.bad),
            Look::Overlay => (
                theme::OVERLAY,
                if hovered { theme::ON_OVERLAY } else { Color32::TRANSPARENT },
                theme::ON_OVERLAY,
            ),
        };
        painter.rect(
            rect,
            RADIUS.min(self.height / 4.0),
            fill,
            Stroke::new(1.0, edge),
            StrokeKind::Inside,
        );
        let Some(text) = self.text(ui) else {
            self.before.iter().for_each(|icon| icon.paint(painter, rect.center(), 16.0, ink));
            return response.on_hover_text(self.label);
        };
        let inner = rect.shrink2(vec2(self.height * 0.375, 0.0));
        self.before
            .iter()
            .for_each(|icon| icon.paint(painter, inner.left_center() + vec2(6.0, 0.0), 14.0, ink));
        self.after
            .iter()
            .for_each(|icon| icon.paint(painter, inner.right_center() - vec2(5.0, 0.0), 14.0, ink));
        let left = inner.left() + if self.before.is_some() { 18.0 } else { 0.0 };
        painter.galley(pos2(left, rect.center().y - text.size().y / 2.0), text, ink);
        response
    }
}

/// A tinted row with a button, and beside that where it leads. Gives whether it was clicked.
pub fn way_on(ui: &mut Ui, button: Button, destination: &str) -> bool {
    let colors = palette(ui);
    let row = super::row(ui, BUTTON_HEIGHT + 2.0 * theme::GRID);
    ui.painter().rect_filled(row, RADIUS, colors.wash);
    let button =
        button.show_at(ui, Align2::LEFT_CENTER, row.left_center() + vec2(theme::GRID, 0.0));
    let at = button.rect.right_center() + vec2(1.5 * theme::GRID, 0.0);
    let room = row.right() - theme::GRID - at.x;
    super::label(ui, (Align2::LEFT_CENTER, at), destination, theme::BODY, colors.ink, room);
    button.clicked()
}
