//! The Frame tab: each event with its picture and its state, to stop at, hide or move.

use std::collections::HashMap;
use std::rc::Rc;

use eframe::egui::{self, Align2, CursorIcon, Id, Rect, Role, Sense, Stroke, Ui, WidgetInfo, pos2};
use glam::UVec2;

use super::{draw_state, headings, unseen};
use crate::base::text::Text;
use crate::frame::{DrawKey, Event, Frame, Picture, Target};
use crate::ui::session::Session;
use crate::ui::text::app::{Events as Words, Inspector};
use crate::ui::viewer::runs::{self, listed_name};
use crate::ui::viewer::{Overlay, Playback, PlaybackAction, Texture, Viewer};
use crate::ui::widgets::icon::Icon;
use crate::ui::widgets::theme::{self, GRID, SMALL_RADIUS, palette};
use crate::ui::widgets::{self, Button, WHOLE, access, flow};

const THUMBNAIL: UVec2 = UVec2::new(56, 36);
/// With its margin and its edge.
const SHUT_CARD_HEIGHT: f32 = THUMBNAIL.y as f32 + GRID + 2.0;
/// A list of more events lays out only those near the view.
const FEW_EVENTS: usize = 100;

/// The picture after each event, by event.
#[derive(Default)]
struct Thumbnails {
    current: HashMap<usize, Option<Rc<Texture>>>,
    /// The serial number of the frame that the current ones are of, and its picture.
    drawn_for: Option<(u64, Picture)>,
    /// The thumbnails of earlier frames, which stay on show until their successors have been drawn.
    earlier: HashMap<usize, Option<Rc<Texture>>>,
    /// Drawing one takes a small frame of its own, so a frame of the interface draws one at most.
    may_draw: bool,
}

impl Thumbnails {
    fn begin_frame(&mut self, ui: &Ui, viewer: &Viewer) {
        if self.drawn_for.replace((viewer.frame_serial(), viewer.picture())) != self.drawn_for {
            self.earlier.extend(self.current.drain());
        }
        self.may_draw = !viewer.is_moving(ui);
    }

    fn paint(&mut self, ui: &Ui, viewer: &Viewer, event: usize, rect: Rect) {
        if ui.is_rect_visible(rect) && !self.current.contains_key(&event) {
            if std::mem::take(&mut self.may_draw) {
                self.current.insert(event, viewer.small_picture(event + 1, THUMBNAIL));
            }
            ui.request_repaint();
        }
        ui.painter().rect_filled(rect, SMALL_RADIUS, palette(ui).inset);
        if let Some(Some(texture)) = self.current.get(&event).or(self.earlier.get(&event)) {
            widgets::image(ui.painter(), rect, SMALL_RADIUS, texture.smooth, WHOLE);
        }
    }
}

#[derive(Default)]
pub struct Events {
    thumbnails: Thumbnails,
    /// The list has scrolled to the draw that it opens at.
    revealed: bool,
}

impl Events {
    /// The list opens at `on_top`, the draw that coloured the inspected pixel.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        session: &mut Session,
        viewer: &Viewer,
        on_top: Option<DrawKey>,
    ) {
        let Some(frame) = viewer.frame() else { return };
        self.thumbnails.begin_frame(ui, viewer);
        flow::paragraph(ui, &session.say(Words::Hint), theme::SMALL, palette(ui).muted);
        ui.spacing_mut().item_spacing.y = GRID / 2.0;
        let target = viewer.picture().target();
        if target == Target::Color {
            unseen::render_textures(ui, session, frame);
        }
        let events = frame.replay(target).events;
        for camera in runs::by_camera(frame, &events) {
            if let Some(heading) = camera.heading {
                headings::show(ui, session, frame, heading);
            }
            if target.is_camera_color() {
                unseen::left_out(
                    ui,
                    session,
                    frame.of_event(&frame.events[events[camera.places.start]]),
                );
            }
            // A draw moves only among its own camera's.
            let mut turn = Turn::default();
            for run in camera.by_issuer(frame, &events) {
                headings::within(ui, session, frame, run.heading, |ui, session| {
                    for place in run.places {
                        let index = events[place];
                        let is_sought = !self.revealed && on_top == frame.events[index].key();
                        if events.len() > FEW_EVENTS && !is_sought && skip(ui, viewer, index) {
                            continue;
                        }
                        let name = listed_name(frame, &frame.events[index]);
                        let label = session.say(Words::Row { number: place + 1, name });
                        let row = Row { frame, playback: viewer.playback(), index, label };
                        let card = self.card(ui, session, viewer, &row);
                        self.reveal(ui, &row, on_top, card.response.rect);
                        turn.note(row.event(), card);
                    }
                });
            }
            if let Some((key, response)) = turn.dragged {
                drag(ui, session, frame, &turn.movable, key, &response);
            }
        }
    }

    fn reveal(&mut self, ui: &Ui, row: &Row, on_top: Option<DrawKey>, rect: Rect) {
        if on_top.is_some()
            && on_top == row.event().key()
            && !std::mem::replace(&mut self.revealed, true)
            && !widgets::is_stacked(ui)
        {
            ui.scroll_to_rect(rect, Some(egui::Align::Center));
        }
    }

    /// The inner response is that of its head.
    fn card(
        &mut self,
        ui: &mut Ui,
        session: &mut Session,
        viewer: &Viewer,
        row: &Row,
    ) -> egui::InnerResponse<egui::Response> {
        let colors = palette(ui);
        let edge = if row.is_open() {
            Stroke::new(1.5, colors.accent)
        } else {
            Stroke::new(1.0, colors.line)
        };
        widgets::wide(ui, widgets::card(ui).inner_margin(GRID / 2.0).stroke(edge), |ui| {
            let head = widgets::row(ui, THUMBNAIL.y as f32);
            let response = row.interact(ui, session, head);
            let picture = head.with_max_x(head.left() + THUMBNAIL.x as f32);
            self.thumbnails.paint(ui, viewer, row.index, picture);
            row.title(ui, session, head.with_min_x(picture.right() + GRID));
            if row.is_open() {
                let margin = egui::Frame::new().inner_margin(GRID / 2.0);
                widgets::wide(ui, margin, |ui| row.details(ui, session));
                widgets::reveal_once(ui, head, Id::unique(("chosen", row.index)));
            }
            response
        })
    }
}

/// Leaves the room of an event's card empty, if nobody could see or be using it. Tells whether it did.
fn skip(ui: &mut Ui, viewer: &Viewer, index: usize) -> bool {
    let rect = ui.cursor().with_max_y(ui.cursor().top() + SHUT_CARD_HEIGHT);
    let is_needed = widgets::is_near_view(ui, rect)
        || viewer.playback().is_stopped_after(index)
        || ui.ctx().is_being_dragged(Id::unique(("event", index)));
    if !is_needed {
        widgets::row(ui, SHUT_CARD_HEIGHT);
    }
    !is_needed
}

/// The draws of one camera that can be moved, each with its place on screen.
#[derive(Default)]
struct Turn {
    movable: Vec<(DrawKey, Rect)>,
    dragged: Option<(DrawKey, egui::Response)>,
}

impl Turn {
    fn note(&mut self, event: &Event, card: egui::InnerResponse<egui::Response>) {
        let Some(key) = event.key().filter(|key| key.is_movable()) else { return };
        self.movable.push((key, card.response.rect));
        if card.inner.dragged() || card.inner.drag_stopped() {
            self.dragged.get_or_insert((key, card.inner));
        }
    }
}

/// One event of the list.
struct Row<'a> {
    frame: &'a Frame,
    playback: &'a Playback,
    index: usize,
    label: String,
}

impl Row<'_> {
    fn event(&self) -> &Event {
        &self.frame.events[self.index]
    }

    /// The event that the frame is stopped after shows its details.
    fn is_open(&self) -> bool {
        self.playback.is_stopped_after(self.index)
    }

    fn interact(&self, ui: &Ui, session: &mut Session, head: Rect) -> egui::Response {
        // On a touch screen a drag scrolls the list, and the arrows of the open row move it.
        let can_be_dragged = self.event().key().is_some_and(DrawKey::is_movable)
            && !ui.input(|input| input.has_touch_screen());
        let sense = if can_be_dragged { Sense::click_and_drag() } else { Sense::click() };
        let response = ui
            .interact(head, Id::unique(("event", self.index)), sense)
            .on_hover_cursor(CursorIcon::PointingHand);
        response.widget_info(|| WidgetInfo::labeled(Role::Button, true, &self.label));
        access::set_expanded(&response, self.is_open());
        widgets::focus_ring(ui, &response);
        if response.clicked() {
            session.act(PlaybackAction::ToggleStop(self.index));
        }
        if response.hovered() || response.has_focus() {
            session.point_at(self.frame, self.event());
        }
        response
    }

    /// The event's name, the reason for its place, and the button that hides it.
    fn title(&self, ui: &Ui, session: &mut Session, rect: Rect) {
        let colors = palette(ui);
        let event = self.event();
        let is_hidden = event.key().is_some_and(|key| self.playback.arrangement().hides(key));
        let text = rect.with_max_x(rect.right() - theme::CONTROL_HEIGHT);
        let ink = if is_hidden { colors.muted } else { colors.ink };
        let at = (Align2::LEFT_TOP, text.min);
        let name = widgets::line(ui, at, &self.label, theme::SMALL.strong(), ink, text.width());
        let y = if is_hidden { name.center().y } else { name.bottom() };
        ui.painter().hline(
            name.x_range(),
            y,
            Stroke::new(2.0, session.event_color(self.frame, event)),
        );
        let why = session.say(event.why.clone());
        let at = (Align2::LEFT_BOTTOM, text.left_bottom());
        widgets::label(ui, at, &why, theme::SMALL, colors.muted, text.width());

        let Some(key) = event.key() else { return };
        let name = Text::new(self.label.clone());
        let (words, icon) = match is_hidden {
            true => (Words::Show { name }, Icon::EyeShut),
            false => (Words::Hide { name }, Icon::Eye),
        };
        let button = Button::icon(session.say(words), icon).small();
        if button.show_at(ui, Align2::RIGHT_CENTER, rect.right_center()).clicked() {
            session.act(PlaybackAction::ToggleHidden(key));
        }
    }

    fn details(&self, ui: &mut Ui, session: &mut Session) {
        let event = self.event();
        let order = session.say(Inspector::Order { why: event.why.clone() });
        flow::paragraph(ui, &order, theme::SMALL, palette(ui).ink);
        let (Some(key), Some(draw)) = (event.key(), event.draw()) else { return };
        ui.horizontal_wrapped(|ui| self.tools(ui, session, key));
        ui.spacing_mut().item_spacing.y = 2.0;
        draw_state::show(ui, session, self.frame.of_event(event), event, draw);
    }

    fn tools(&self, ui: &mut Ui, session: &mut Session, key: DrawKey) {
        ui.spacing_mut().item_spacing.x = GRID / 2.0;
        let is_solo = self.playback.arrangement().solo == Some(key);
        if Button::toggle(session.say(Words::Solo), is_solo).show(ui).clicked() {
            session.act(PlaybackAction::ToggleSolo(key));
        }
        let shows_fates = self.playback.overlay() == Some(Overlay::Fates(key));
        if Button::toggle(session.say(Words::Tests), shows_fates).show(ui).clicked() {
            session.act(PlaybackAction::ToggleOverlay(Overlay::Fates(key)));
        }
        let keys = self.frame.events.iter().filter_map(Event::key);
        let movable: Vec<_> =
            keys.filter(|it| it.is_movable() && it.camera() == key.camera()).collect();
        let Some(at) = movable.iter().position(|other| *other == key) else { return };
        for (words, icon, place) in
            [(Words::Earlier, Icon::Up, at.wrapping_sub(1)), (Words::Later, Icon::Down, at + 1)]
        {
            let Some(&place) = movable.get(place) else { continue };
            let button = Button::icon(session.say(words), icon).small();
            // Its id stays as the draw moves, so that the keyboard can move that again and again.
            let (_, rect) = ui.allocate_space(button.size(ui));
            if button
                .show_as(
                    ui,
                    Id::unique(("move draw", icon == Icon::Up)),
                    Align2::LEFT_TOP,
                    rect.min,
                )
                .clicked()
            {
                session.act(PlaybackAction::MoveDraw { moved: key.into(), place: place.into() });
            }
        }
    }
}

/// Marks where a dragged draw would land, and moves it there when it is let go.
fn drag(
    ui: &Ui,
    session: &mut Session,
    frame: &Frame,
    rows: &[(DrawKey, Rect)],
    moved: DrawKey,
    response: &egui::Response,
) -> Option<()> {
    let pointer = ui.input(|input| input.pointer.interact_pos())?;
    let (place, rect) = rows
        .iter()
        .min_by(|a, b| a.1.distance_to_pos(pointer).total_cmp(&b.1.distance_to_pos(pointer)))?;
    let y = if frame.event_of(*place) > frame.event_of(moved) {
        rect.bottom() + 2.0
    } else {
        rect.top() - 2.0
    };
    ui.set_cursor_icon(CursorIcon::Grabbing);
    if *place != moved {
        ui.painter().hline(rect.x_range(), y, Stroke::new(3.0, palette(ui).accent));
        ui.scroll_to_rect(Rect::from_pos(pos2(rect.left(), y)).expand(2.0 * GRID), None);
        if response.drag_stopped() {
            session.act(PlaybackAction::MoveDraw { moved: moved.into(), place: Box::new(*place) });
        }
    }
    Some(())
}
