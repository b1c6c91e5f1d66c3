//! A pixel's history: one card for each fragment, with its numbers on demand.

mod card;
mod evidence;
mod footprint;
mod left_out;
mod order;
mod reads;
mod tools;
mod whole_target;

use std::collections::{BTreeMap, HashSet};
use std::rc::Rc;

use card::{Card, SWATCH_MARGIN, TITLE};
use eframe::egui::{Align, Color32, Id, Rect, Role, Stroke, Ui, WidgetInfo};
pub use evidence::{reasons, table, with_origin};
use left_out::LeftOutOfTexel;
use tools::{Standing, Tools};

use super::headings;
use super::sheets::card_button;
use crate::course::lesson::Step;
use crate::frame::{Frame, Pixel};
use crate::history::{DepthNumbers, Entry, History, Outcome};
use crate::ui::session::Session;
use crate::ui::text::access::Spoken;
use crate::ui::text::app::Inspector;
use crate::ui::viewer::runs::{self, listed_name};
use crate::ui::viewer::{Report, Viewer};
use crate::ui::widgets::access::Run;
use crate::ui::widgets::theme::{self, GRID, palette};
use crate::ui::widgets::{self, Button, Look, access, flow};

#[derive(Default)]
pub struct Cards {
    /// The step's subjects start with their numbers shown.
    numbers: bool,
    /// Cards that the user has opened or closed. They stay so from one pixel to the next.
    toggled: HashSet<Id>,
    show_culled: bool,
    tools: Tools,
    left_out: LeftOutOfTexel,
    scrolling: Scrolling,
}

/// The telling card is brought into view until the history that a lesson asked for has arrived.
/// After that the list never jumps.
#[derive(Clone, Copy, Default, PartialEq)]
enum Scrolling {
    #[default]
    Due,
    /// To this entry of this pixel's history, which may yet be replaced.
    Begun(Pixel, usize),
    Over,
}

/// The entry that tells most about the pixel: a subject that was rejected or erased, or else what shows.
pub fn telling_entry(session: &Session, frame: &Frame, history: &History) -> Option<usize> {
    let object = |entry| history.event(frame, entry).object();
    let is_subject = |entry| {
        object(entry).is_some_and(|it| session.subjects().contains(&frame.scene.objects[it].name))
    };
    let rejected = history.fragments(frame).find(|(entry, _, fragment)| {
        let by_itself =
            fragment.blocked_by.is_some_and(|blocker| object(blocker) == object(*entry));
        is_subject(*entry)
            && !by_itself
            && !matches!(fragment.outcome, Outcome::Passed | Outcome::Culled)
    });
    let shown = history.visible_writer(frame);
    let erased = || {
        let colored = history.fragments(frame).rev().filter(|(.., it)| it.wrote.color);
        colored.map(|(entry, ..)| entry).filter(|entry| history.cleared_by(frame, *entry).is_some())
    };
    (rejected.map(|(entry, ..)| entry))
        .or_else(|| erased().find(|it| is_subject(*it)).filter(|_| !shown.is_some_and(is_subject)))
        .or(shown.filter(|entry| object(*entry).is_some()))
        .or_else(|| erased().find(|entry| object(*entry).is_some()))
        .or(shown)
        .or(history.writers.depth)
}

impl Cards {
    pub fn for_step(step: &Step) -> Self {
        Self { numbers: step.numbers, tools: Tools::new(step.why_order), ..Self::default() }
    }

    /// `depths` is by entry, where those have been measured.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        session: &mut Session,
        viewer: &Viewer,
        report: &Rc<Report>,
        depths: Option<&BTreeMap<usize, DepthNumbers>>,
    ) {
        let frame = &*report.frame;
        let history = &report.inspection.history;
        // A draw's culled faces are folded away, unless they are all it has at this pixel.
        let culled = |entry: &Entry| {
            entry.fragment.as_ref().is_some_and(|fragment| fragment.outcome == Outcome::Culled)
        };
        let folded = |entry: &Entry| {
            culled(entry)
                && history.entries.iter().any(|other| other.event == entry.event && !culled(other))
        };
        let telling = telling_entry(session, frame, history);
        let revealed = telling.map(|entry| history.cleared_by(frame, entry).unwrap_or(entry));
        ui.spacing_mut().item_spacing.y = GRID / 2.0;
        let events: Vec<_> = history.entries.iter().map(|entry| entry.event).collect();
        for turn in runs::by_camera(frame, &events) {
            headings::of_turn(
                ui,
                session,
                history.frame_of(frame, turn.places.start),
                turn.heading,
            );
            let items = Run::start(ui);
            for index in turn.places {
                let corner = ui.cursor().min;
                let item = Run::start(ui);
                match &history.entries[index].fragment {
                    None => whole_target::show(ui, session, frame, history, index),
                    Some(_) if folded(&history.entries[index]) && !self.show_culled => {}
                    Some(fragment) => {
                        let depth = depths.and_then(|depths| depths.get(&index));
                        let card = Card { frame, history, index, fragment, depth };
                        self.card(ui, session, viewer, card, telling == Some(index));
                    }
                }
                item.group(ui, Role::ListItem, "");
                if revealed == Some(index) {
                    self.reveal(ui, history, index, Rect::from_min_max(corner, ui.min_rect().max));
                }
            }
            items.group(ui, Role::List, &session.say(Spoken::History));
        }
        let count = history.entries.iter().filter(|entry| folded(entry)).count();
        let label =
            if self.show_culled { Inspector::HideCulled } else { Inspector::ShowCulled { count } };
        if count > 0 && Button::new(session.say(label), Look::Quiet).small().show(ui).clicked() {
            self.show_culled = !self.show_culled;
        }
        self.left_out.show(ui, session, report);
    }

    pub fn start_scrolling(&mut self) {
        self.scrolling = Scrolling::Due;
    }

    pub fn stop_scrolling(&mut self) {
        if self.scrolling != Scrolling::Due {
            self.scrolling = Scrolling::Over;
        }
    }

    /// A clear goes to the middle, between what it erased and what came after.
    fn reveal(&mut self, ui: &Ui, history: &History, entry: usize, rect: Rect) {
        let begun = Scrolling::Begun(history.pixel, entry);
        if [Scrolling::Over, begun].contains(&self.scrolling) || widgets::is_stacked(ui) {
            return;
        }
        self.scrolling = begun;
        let lowest = rect.top() + ui.clip_rect().height() - 4.0 * GRID;
        let align = history.entries[entry].fragment.is_none().then_some(Align::Center);
        ui.scroll_to_rect(rect.with_max_y(rect.bottom().min(lowest)), align);
    }

    fn card(
        &mut self,
        ui: &mut Ui,
        session: &mut Session,
        viewer: &Viewer,
        card: Card,
        telling: bool,
    ) {
        let Card { frame, history, index, fragment, .. } = card;
        let colors = palette(ui);
        let event = history.event(frame, index);
        let passed = fragment.outcome == Outcome::Passed;
        let name = session.say(event.name(&frame.scene));
        let headline = session.say(history.headline(frame, index));
        let nth = history.entries[..index]
            .iter()
            .filter(|other| other.event == history.entries[index].event)
            .count();
        let listed = session.say(listed_name(frame, event));
        let draw = event.draw().map(|draw| (draw.pass.index, draw.light, draw.feature_index()));
        let id = Id::unique((&listed, event.camera(), draw, nth));
        let open = (self.numbers && telling) != self.toggled.contains(&id);

        let has_faded = card.is_erased() || history.is_clear_texel(frame, index);
        let look = match () {
            () if telling && !passed => widgets::card(ui)
                .fill(colors.bad_wash)
                .stroke(Stroke::new(1.0, colors.bad.gamma_multiply(0.5))),
            () if has_faded => widgets::card(ui).fill(Color32::TRANSPARENT),
            () => widgets::card(ui),
        };
        let shown = widgets::wide(ui, look, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            let words = Run::start(ui);
            let title = widgets::row(ui, TITLE);
            card.title(ui, session, title, &name, open);
            let ink = if passed && !has_faded || telling { colors.ink } else { colors.muted };
            flow::indented(ui, SWATCH_MARGIN, 0.0, |ui| {
                if let Some(issuer) = card.issuer() {
                    ui.add_space(2.0);
                    flow::paragraph(ui, &session.say(issuer), theme::SMALL, colors.muted);
                }
                flow::paragraph(ui, &headline, theme::BODY, ink);
                card.import_notes(ui, session);
            });
            let head = ui.min_rect().expand(GRID);
            let verdict = session.say(if passed { Inspector::Passed } else { Inspector::Rejected });
            let button = Run::start(ui);
            let response = widgets::clickable(ui, head, id, || {
                WidgetInfo::labeled(Role::Button, true, format!("{listed}, {verdict}"))
            });
            button.put_before(ui, words);
            access::set_expanded(&response, open);
            card.note(session).iter().for_each(|note| access::set_description(&response, note));
            if open {
                ui.spacing_mut().item_spacing.y = GRID / 2.0;
                ui.add_space(GRID);
                card.numbers(ui, session);
            }
            let standing = Standing { id, is_open: open, is_telling: telling };
            self.tools.show(ui, session, viewer, card, standing);
            card_button(ui, session, (frame, history), index, open);
            response
        });
        widgets::flash(ui, shown.response.rect, id.with((history.pixel, "flash")), &headline);
        if shown.inner.clicked() && !self.toggled.remove(&id) {
            self.toggled.insert(id);
        }
        if shown.inner.hovered() || shown.inner.has_focus() {
            session.point_at(frame, event);
        }
    }
}
