//! The picture of the scene, and what the pointer and the keys do to it.

use eframe::egui::{
    self, Align2, Key, PointerButton, Rect, Response, Role, Sense, Ui, WidgetInfo, pos2, vec2,
};
use glam::{IVec2, UVec2, Vec2};

use super::icon::Icon;
use super::pane::Panes;
use super::picking::Picking;
use super::session::{Action, Session};
use super::stage::{Health, Stage};
use super::theme::{self, GRID, RADIUS, palette};
use super::widgets::{self, Button, Look};
use super::{flow, orbit};
use crate::document::Document;
use crate::frame::Target;
use crate::text::saving::Share;
use crate::text::ui::{Legend, Scene, Source};

const ZOOM_PER_SCROLLED_POINT: f32 = 0.002;

#[derive(Clone, Copy, Default)]
pub struct Options {
    /// A prediction is open, so nothing may give the pinned pixel away.
    pub secret: bool,
    /// The page scrolls, so the wheel is not ours.
    pub scrolls_with_page: bool,
}

pub struct Viewport<'a> {
    pub session: &'a mut Session,
    pub stage: &'a mut Stage,
    pub picking: &'a mut Picking,
    pub panes: &'a mut Panes,
    pub options: Options,
}

/// Where a picture of a fixed size lies in the room that it is given.
pub fn fitted(room: Rect, size: UVec2) -> Rect {
    let size = vec2(size.x as f32, size.y as f32);
    Rect::from_center_size(room.center(), size * (room.size() / size).min_elem())
}

impl Viewport<'_> {
    pub fn show(mut self, ui: &mut Ui, rect: Rect, document: &Document) {
        let scale = ui.pixels_per_point();
        let fixed_size = self.stage.fixed_size.filter(|_| self.panes.beside.is_none());
        let rect = fixed_size.map_or(rect, |size| {
            ui.painter().rect_filled(rect, RADIUS, palette(ui).inset);
            fitted(rect, size)
        });
        let rect = egui::emath::GuiRounding::round_to_pixels(rect, scale);
        let response = ui.interact(rect, egui::Id::unique("viewport"), Sense::click_and_drag());
        response.widget_info(|| {
            WidgetInfo::labeled(Role::Canvas, true, self.session.say(Scene::Picture))
        });
        let target = self.stage.picture().target();
        if !matches!(target, Target::ShadowMap(_)) {
            self.move_camera(ui, &response);
        }
        let areas = self.panes.areas(rect, scale);
        let size = (Vec2::new(areas[0].width(), areas[0].height()) * scale).round().as_uvec2();
        self.stage.update(ui.ctx(), document, fixed_size.unwrap_or(size));

        let ui = &mut widgets::region(ui, rect, "over the scene");
        ui.shrink_clip_rect(rect);
        ui.painter().rect_filled(rect, RADIUS, palette(ui).inset);
        self.picking.hover = None;
        self.show_panes(ui, &areas, &response);
        if !self.options.secret {
            self.keys(ui, &response, target);
        }
        self.buttons(ui, rect);
        self.health(ui, rect);
    }

    fn move_camera(&mut self, ui: &Ui, response: &Response) {
        let (orbit, height) = (&mut self.stage.orbit, response.rect.height());
        let rotation =
            self.stage.whole.as_ref().map(|frame| frame.view.rotation).unwrap_or_default();
        let glam = |vector: egui::Vec2| Vec2::new(vector.x, vector.y);
        ui.input(|input| {
            if let Some(touch) =
                input.multi_touch().filter(|touch| response.rect.contains(touch.start_pos))
            {
                orbit.pan(glam(touch.translation_delta) / height, rotation);
                return orbit.zoom(touch.zoom_delta);
            }
            if response.hovered() {
                let wheel = if self.options.scrolls_with_page {
                    0.0
                } else {
                    input.smooth_scroll_delta().y
                };
                orbit.zoom(input.zoom_delta() * (wheel * ZOOM_PER_SCROLLED_POINT).exp());
            }
            // A press counts as a drag only once it has clearly moved, so a click never turns the view.
            if response.dragged() && input.pointer.is_decidedly_dragging() {
                let drag = glam(input.pointer.delta());
                if input.pointer.button_down(PointerButton::Primary) && !input.modifiers.shift {
                    orbit.turn(drag);
                } else {
                    orbit.pan(drag / height, rotation);
                }
            }
        });
    }

    fn keys(&mut self, ui: &Ui, response: &Response, target: Target) {
        if response.has_focus() {
            let arrows = egui::EventFilter {
                horizontal_arrows: true,
                vertical_arrows: true,
                escape: true,
                ..Default::default()
            };
            ui.memory_mut(|memory| memory.set_focus_lock_filter(response.id, arrows));
        } else if ui.memory(|memory| memory.focused().is_some()) {
            return;
        }
        let (step, escape) = ui.input(|input| {
            let axis = |less, more| input.num_presses(more) as i32 - input.num_presses(less) as i32;
            let step = IVec2::new(
                axis(Key::ArrowLeft, Key::ArrowRight),
                axis(Key::ArrowUp, Key::ArrowDown),
            );
            (step * if input.modifiers.shift { 10 } else { 1 }, input.key_pressed(Key::Escape))
        });
        if let Some(frame) = self.stage.whole.as_ref().filter(|_| step != IVec2::ZERO) {
            self.picking.step(frame, target, step);
            ui.memory_mut(|memory| memory.move_focus(egui::FocusDirection::None));
            response.request_focus();
        }
        if escape {
            self.picking.unpin();
        }
    }

    /// Along the bottom, from the right.
    fn buttons(&mut self, ui: &Ui, rect: Rect) {
        let mut at = rect.shrink(GRID).right_bottom();
        let mut button = |label: String, icon| {
            let response = Button::new(label, Look::Overlay).before(icon).small().show_at(
                ui,
                Align2::RIGHT_BOTTOM,
                at,
            );
            at.x = response.rect.left() - GRID / 2.0;
            response.clicked()
        };
        let (session, stage) = (&self.session, &mut self.stage);
        let (label, icon) =
            if stage.paused { (Scene::Sway, Icon::Play) } else { (Scene::Pause, Icon::Pause) };
        if stage.sway.is_some() && button(session.say(label), icon) {
            stage.paused = !stage.paused;
        }
        if stage.orbit != orbit::Orbit::default()
            && button(session.say(Scene::ResetView), Icon::Reset)
        {
            stage.orbit = orbit::Orbit::default();
        }
        if stage.fixed_size.is_some() && button(session.say(Share::FillWindow), Icon::Present) {
            stage.fixed_size = None;
        }
        if stage.overlay.is_some() && button(session.say(Legend::Close), Icon::Cross) {
            stage.overlay = None;
        }
    }

    /// Says why the picture is not what the files ask for.
    fn health(&mut self, ui: &mut Ui, rect: Rect) {
        let (session, stage, colors) = (&mut self.session, &self.stage, palette(ui));
        let error = stage.diagnostics.iter().find(|diagnostic| diagnostic.is_error()).cloned();
        let stand_in = error.as_ref().and_then(crate::library::with_stand_in);
        let (title, detail) = match stage.health {
            _ if stage.failure.is_some() => (session.say(stage.failure.clone()), None),
            Health::Sound => return,
            Health::Stale => (session.say(Source::Stale), error),
            Health::Broken if stage.rendered.is_some() => (session.say(Source::Broken), error),
            Health::Broken => (session.say(error), None),
        };
        if stage.health == Health::Stale {
            ui.painter().rect_filled(rect, RADIUS, colors.page.gamma_multiply(0.35));
        }
        let area = Rect::from_min_max(
            rect.min + vec2(GRID, GRID),
            pos2(rect.right() - GRID, rect.bottom()),
        );
        let frame =
            widgets::card(ui).fill(colors.bad_wash).stroke(egui::Stroke::new(1.0, colors.bad));
        widgets::wide(&mut widgets::region(ui, area, "health"), frame, |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            flow::paragraph(ui, &title, theme::BODY.strong(), colors.bad);
            if let Some(error) = detail {
                let place = crate::history::Origin::Line(error.span.clone());
                flow::paragraph(
                    ui,
                    &format!("{}  {}", session.say(place), error.sentence(session.lang)),
                    theme::SMALL,
                    colors.ink,
                );
            }
            if let Some(marked) = stand_in {
                ui.add_space(GRID);
                let label = session.say(crate::text::urp::Offer::Button);
                if Button::new(label, Look::Plain).small().show(ui).clicked() {
                    session.act(Action::Write(marked.path.clone(), marked.text.clone()));
                }
            }
        });
    }
}
