//! The frame's events in a row, to stop at or scrub through, and the caption under them.

use std::collections::BTreeSet;

use eframe::egui::{self, Align2, Color32, Rect, Role, Stroke, StrokeKind, Ui, WidgetInfo, vec2};

use super::track::{Cell, ICON, Item, THINNEST, cells, items};
use crate::base::text::Text;
use crate::base::text::common::{Counted, Noun};
use crate::frame::Frame;
use crate::ui::session::Session;
use crate::ui::text::access::Spoken;
use crate::ui::text::app::{Events, Scene};
use crate::ui::text::cameras::Grouping;
use crate::ui::viewer::runs::{Heading, listed_name};
use crate::ui::viewer::{Picking, PlaybackAction, Viewer};
use crate::ui::widgets::icon::Icon;
use crate::ui::widgets::theme::{self, GRID, palette};
use crate::ui::widgets::{self, Button, Look, access, touch};

pub const HEIGHT: f32 = 24.0;

/// Events that reach the inspected pixel are filled in, and are the first to get their names.
/// Gives the words for the event that is pointed at.
pub fn show(
    ui: &mut Ui,
    session: &mut Session,
    rect: Rect,
    viewer: &Viewer,
    picking: &Picking,
) -> Option<Text> {
    let frame = viewer.frame()?;
    let playback = viewer.playback();
    let ui = &widgets::region(ui, rect, "timeline");
    access::set_role(ui, Role::Group, &session.say(Spoken::Events));
    play_button(ui, session, playback.is_playing());
    let track = rect.with_min_x(rect.left() + HEIGHT + 2.0).with_max_y(rect.top() + HEIGHT);
    let scrubbed = scrubbed_to(ui, track);

    let history = picking.inspected().map(|report| &report.inspection.history);
    let entries = history.iter().flat_map(|history| &history.entries);
    let reaching: BTreeSet<_> = entries.map(|entry| entry.event).collect();
    let reaches = |event: usize| reaching.contains(&event);
    let items = items(frame, &frame.replay(viewer.picture().target()).events);
    let cells = cells(ui, session, (frame, &items), track, reaches);

    let mut caption = None;
    let mut crowds = Crowds::default();
    for (index, (item, cell)) in items.iter().zip(&cells).enumerate() {
        let pointed = match *item {
            Item::Heading { heading, count, last } => {
                let span = cell.rect.union(cells[index + count].rect);
                heading_cell(ui, session, frame, (heading, last), cell, span)
            }
            Item::Event { event, number } => {
                if scrubbed.is_some_and(|x| cell.rect.x_range().contains(x))
                    && (playback.is_playing() || !playback.is_stopped_after(event))
                {
                    session.act(PlaybackAction::StopAfter(event));
                }
                let is_drawn = playback.until().is_none_or(|until| event < until)
                    && (frame.events[event].key())
                        .is_none_or(|key| !playback.arrangement().hides(key));
                if cell.rect.width() < THINNEST && !reaches(event) {
                    crowds.add(cell.rect, is_drawn);
                    continue;
                }
                let chip = Chip {
                    name: cell.name.as_deref(),
                    color: session.event_color(frame, &frame.events[event]),
                    is_drawn,
                    reaches_pixel: reaches(event),
                };
                let is_stop = playback.is_stopped_after(event);
                let pointed =
                    event_cell(ui, session, frame, (event, number), cell.rect, (&chip, is_stop));
                chip.paint(ui, cell.rect);
                pointed
            }
        };
        caption = pointed.or(caption);
    }
    crowds.paint(ui);
    caption
}

/// The runs of events that are too thin for a chip each. They can still be scrubbed through.
#[derive(Default)]
struct Crowds(Vec<(Rect, bool)>);

impl Crowds {
    fn add(&mut self, cell: Rect, is_drawn: bool) {
        match self.0.last_mut() {
            Some((run, was_drawn)) if *was_drawn == is_drawn && run.right() == cell.left() => {
                *run |= cell
            }
            _ => self.0.push((cell, is_drawn)),
        }
    }

    fn paint(self, ui: &Ui) {
        for (run, is_drawn) in self.0 {
            Chip { name: None, color: theme::NEUTRAL, is_drawn, reaches_pixel: false }
                .paint(ui, run);
        }
    }
}

/// Gives its words while it is pointed at.
fn event_cell(
    ui: &Ui,
    session: &mut Session,
    frame: &Frame,
    (index, number): (usize, usize),
    rect: Rect,
    (chip, is_stop): (&Chip, bool),
) -> Option<Text> {
    let event = &frame.events[index];
    let name = || listed_name(frame, event);
    let response = widgets::clickable(ui, rect, ui.scope_id().with(index), || {
        WidgetInfo::selected(
            Role::Button,
            true,
            is_stop,
            session.say(Scene::Event { number, name: name() }),
        )
    });
    if !chip.is_drawn || chip.reaches_pixel {
        access::set_description(
            &response,
            &session.say(if chip.is_drawn { Spoken::ReachesPixel } else { Spoken::NotDrawn }),
        );
    }
    if response.clicked() {
        session.act(PlaybackAction::ToggleStop(index));
    }
    (response.hovered() || response.has_focus()).then(|| {
        session.point_at(frame, event);
        Text::new(Scene::Describe { name: name(), why: event.why.clone() })
    })
}

/// A feature's or a canvas's events are boxed, and `span` is that box. Gives the heading's words
/// while it is pointed at.
fn heading_cell(
    ui: &Ui,
    session: &mut Session,
    frame: &Frame,
    (heading, last): (Heading, usize),
    Cell { rect, name }: &Cell,
    span: Rect,
) -> Option<Text> {
    let colors = palette(ui);
    let label = || Grouping::StopAfter { heading: heading.title(frame) };
    let response = widgets::clickable(ui, *rect, ui.scope_id().with((heading, last)), || {
        WidgetInfo::labeled(Role::Button, true, session.say(label()))
    });
    if response.clicked() {
        session.act(PlaybackAction::ToggleStop(last));
    }
    let ink = if response.hovered() { colors.accent } else { colors.ink };
    if !matches!(heading, Heading::Camera(_)) {
        let edge = Stroke::new(1.0, colors.muted);
        ui.painter().rect_stroke(span.expand2(vec2(0.0, 2.0)), 5.0, edge, StrokeKind::Inside);
    }
    let written = name.as_ref().map(|name| widgets::galley(ui, name, theme::SMALL));
    let width = ICON + written.as_ref().map_or(0.0, |text| text.size().x + GRID / 2.0);
    let start = rect.center() - vec2(width / 2.0, 0.0);
    let size = ICON.min(rect.width());
    heading.icon().paint(ui.painter(), start + vec2(ICON / 2.0, 0.0), size, ink);
    if let Some(text) = written {
        ui.painter().galley(start + vec2(ICON + GRID / 2.0, -text.size().y / 2.0), text, ink);
    }
    (response.hovered() || response.has_focus()).then(|| Text::new(label()))
}

fn play_button(ui: &Ui, session: &mut Session, is_playing: bool) {
    let (label, icon) =
        if is_playing { (Events::Pause, Icon::Pause) } else { (Events::Play, Icon::Play) };
    let button = Button::icon(session.say(label), icon).small();
    if button.show_at(ui, Align2::LEFT_TOP, ui.max_rect().min).clicked() {
        session.act(PlaybackAction::TogglePlaying);
    }
}

/// How far along the track it is being dragged.
fn scrubbed_to(ui: &Ui, track: Rect) -> Option<f32> {
    let scrub = ui.interact(track, ui.scope_id().with("scrub"), egui::Sense::DRAG);
    // A press scrubs only once it has clearly moved, since it may yet be a click on one event.
    let is_scrubbed = touch::is_meant_for(&scrub)
        && scrub.dragged()
        && ui.input(|input| input.pointer.is_decidedly_dragging());
    let pointer = scrub.interact_pointer_pos().filter(|_| is_scrubbed)?;
    Some(pointer.x.clamp(track.left() + 0.5, track.right() - 0.5))
}

/// How one event looks.
struct Chip<'a> {
    /// `None` if there is no room for it.
    name: Option<&'a str>,
    color: Color32,
    is_drawn: bool,
    reaches_pixel: bool,
}

impl Chip<'_> {
    fn paint(&self, ui: &Ui, cell: Rect) {
        let colors = palette(ui);
        let rect = cell.shrink2(vec2((cell.width() / 8.0).min(1.0), 0.0));
        let fill = match (self.is_drawn, self.reaches_pixel) {
            (true, true) => colors.card.lerp_to_gamma(self.color, 0.3),
            (true, false) => colors.inset,
            (false, _) => colors.inset.gamma_multiply(0.4),
        };
        let (underline, ink) =
            if self.is_drawn { (self.color, colors.ink) } else { (colors.line, colors.muted) };
        ui.painter().rect_filled(rect, 4.0, fill);
        ui.painter().rect_filled(rect.with_min_y(rect.bottom() - 3.0), 1.5, underline);
        if let Some(name) = self.name {
            let at = (Align2::CENTER_CENTER, rect.center() - vec2(0.0, 1.0));
            widgets::line(ui, at, name, theme::SMALL, ink, rect.width());
        }
    }
}

/// How much work the frame is.
pub fn cost(frame: &Frame, shaded: Option<u64>) -> Text {
    let draws = Counted { count: frame.draws().count() as u64, noun: Noun::Draw };
    Text::new(match shaded {
        Some(count) => {
            Scene::TimelineShaded { draws, fragments: Counted { count, noun: Noun::Fragment } }
        }
        None => Scene::Timeline { draws },
    })
}

/// Under the timeline: the event that is pointed at, or how the frame departs from Unity's, or
/// else its cost.
pub fn caption(
    ui: &Ui,
    mut row: Rect,
    session: &mut Session,
    viewer: &Viewer,
    pointed: Option<Text>,
    cost: impl FnOnce() -> Text,
) {
    let colors = palette(ui);
    let departure = viewer.frame().and_then(|frame| viewer.playback().departure(frame));
    let (departure, way_back) = departure.unzip();
    if let Some(label) = way_back {
        let button = Button::new(session.say(label), Look::Primary).height(row.height());
        let response = button.show_at(ui, Align2::RIGHT_TOP, row.right_top());
        row.max.x = response.rect.left() - GRID;
        if response.clicked() {
            session.act(PlaybackAction::Restore);
        }
    }
    let text = pointed.or(departure).unwrap_or_else(cost);
    let text = session.say(text);
    widgets::label(
        ui,
        (Align2::LEFT_CENTER, row.left_center()),
        &text,
        theme::SMALL,
        colors.muted,
        row.width(),
    );
}
