//! A search as it goes on, and the remedies that it has found.

use std::rc::Rc;

use eframe::egui::{Align2, Id, Pos2, Rect, Role, Sense, Ui, WidgetInfo, vec2};

use super::note;
use crate::base::text::common::{Counted, Noun};
use crate::frame::{Pixel, Target};
use crate::ui::experiments::{
    Ending, ExperimentAction, Inquiry, Offer, Progress, Staleness, Taken,
};
use crate::ui::inspector::Inspected;
use crate::ui::inspector::remedy::{self, Form};
use crate::ui::session::Session;
use crate::ui::text::app::Advice;
use crate::ui::text::experiments::{RemedyCard, Searching};
use crate::ui::widgets::theme::{self, CONTROL_HEIGHT, GRID, palette};
use crate::ui::widgets::{self, Button, Look, flow};

const BAR_HEIGHT: f32 = 3.0;

#[derive(Default)]
pub struct Remedies {
    /// In the order that they are shown in.
    offers: Vec<Rc<Offer>>,
    /// Where the pointer lay when the first card appeared.
    pointer_at_first: Option<Pos2>,
    /// The user has turned to the cards, which must then stay where they are.
    is_held: bool,
}

impl Remedies {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        session: &mut Session,
        inspected: Inspected,
        inquiry: &Inquiry,
    ) {
        let colors = palette(ui);
        let experiments = inspected.experiments;
        let progress = inquiry.progress();
        let stale = stale_note(inspected, inquiry);
        let can_repeat = stale.is_some() || matches!(inquiry.ending(), Some(Ending::Stopped));
        status(ui, session, inspected, inquiry, &progress, can_repeat);
        if let Some(words) = stale {
            note(ui, &session.say(words));
        }
        if self.offers.is_empty() {
            self.pointer_at_first = ui.pointer_latest_pos();
        }
        follow(&mut self.offers, &progress.offers, self.is_held);

        let top = ui.cursor().top();
        for offer in &self.offers {
            let is_best = progress.offers.len() > 1 && progress.offers[0].is_same_edit(offer);
            widgets::wide(ui, remedy::panel(ui), |ui| {
                heading(ui, session, offer, is_best);
                remedy::show(ui, session, experiments, offer, Form::Full);
            });
        }
        let cards = Rect::from_x_y_ranges(ui.max_rect().x_range(), top..=ui.cursor().top());
        let is_listed = |taken: &Taken| self.offers.iter().any(|it| it.is_same_edit(&taken.offer));
        self.is_held = experiments.taken().is_some_and(is_listed) || self.is_attended(ui, cards);

        let (sentences, ink) = match inquiry.ending() {
            Some(Ending::Done(conclusion)) => (&conclusion[..], colors.ink),
            Some(Ending::Failed(error)) => (std::slice::from_ref(error), colors.bad),
            Some(Ending::Stopped) | None => (&[][..], colors.ink),
        };
        for sentence in sentences {
            flow::paragraph(ui, &session.say(sentence.clone()), theme::BODY, ink);
        }
    }

    /// A pointer that only lies where it made the wish is not aiming at a card.
    fn is_attended(&self, ui: &Ui, cards: Rect) -> bool {
        let pointer = ui.pointer_latest_pos().zip(self.pointer_at_first);
        let has_moved = pointer.is_none_or(|(now, then)| now.distance(then) > GRID / 2.0)
            || ui.input(|input| input.pointer.any_down());
        // To read a widget's response during a click elsewhere would take the keyboard from it.
        let focused = (ui.memory(|memory| memory.focused()))
            .filter(|_| !ui.input(|input| input.pointer.any_click()))
            .and_then(|id| ui.read_response(id));
        has_moved && ui.rect_contains_pointer(cards)
            || focused.is_some_and(|focused| cards.contains(focused.rect.center()))
    }
}

/// Takes on the search's order. While `is_held`, new remedies only join at the end.
fn follow(shown: &mut Vec<Rc<Offer>>, ranked: &[Rc<Offer>], is_held: bool) {
    if !is_held {
        shown.clear();
    }
    for offer in ranked {
        if !shown.iter().any(|known| known.is_same_edit(offer)) {
            shown.push(offer.clone());
        }
    }
}

/// What has changed since the search, other than by one of its own remedies.
fn stale_note(inspected: Inspected, inquiry: &Inquiry) -> Option<Searching> {
    let Inspected { viewer, picking, experiments } = inspected;
    let Pixel { x, y } = inquiry.pixel;
    match experiments.staleness(&inquiry.outlook) {
        Some(Staleness::Files) => Some(Searching::Files),
        Some(Staleness::View) => Some(Searching::View),
        Some(Staleness::Moment) => Some(Searching::Moment),
        None => (picking.pinned(viewer.frame()?, Target::Color) != Some(inquiry.pixel))
            .then_some(Searching::Pin { x, y }),
    }
}

/// One row, whose height is the same before and after the search has ended.
fn status(
    ui: &mut Ui,
    session: &mut Session,
    inspected: Inspected,
    inquiry: &Inquiry,
    progress: &Progress,
    can_repeat: bool,
) {
    let Progress { tried, planned, .. } = *progress;
    let remedies = Counted { count: progress.offers.len() as u64, noun: Noun::Remedy };
    let words = session.say(match inquiry.ending() {
        None if planned == 0 => Searching::Starting,
        None => Searching::Trying { tried, planned },
        Some(Ending::Done(_)) if remedies.count > 0 => {
            Searching::Done { remedies, tried: Counted { count: tried as u64, noun: Noun::Edit } }
        }
        Some(Ending::Done(_)) if tried == 0 => Searching::NothingTried,
        Some(Ending::Done(_)) => Searching::NoRemedy,
        Some(Ending::Stopped | Ending::Failed(_)) => Searching::Stopped,
    });
    let again = inspected.viewer.frame().and_then(|frame| inquiry.wish_in(&frame.scene));
    let plain = |label| Button::new(label, Look::Plain).small();
    let offered = match inquiry.ending() {
        None => {
            let cancel = plain(session.say(Advice::Cancel)).named(session.say(Searching::Cancel));
            Some((cancel, ExperimentAction::StopSearch))
        }
        Some(_) => (again.filter(|_| can_repeat))
            .map(|wish| (plain(session.say(Searching::Again)), ExperimentAction::Wish(wish))),
    };
    let mut row = widgets::row(ui, CONTROL_HEIGHT);
    if let Some((button, action)) = offered {
        let response =
            button.show_as(ui, Id::unique("search"), Align2::RIGHT_CENTER, row.right_center());
        row.max.x = response.rect.left() - GRID;
        if response.clicked() {
            session.act(action);
        }
    }
    let at = (Align2::LEFT_TOP, row.min + vec2(0.0, 2.0));
    widgets::line(ui, at, &words, theme::SMALL, palette(ui).muted, row.width());
    if inquiry.ending().is_none() {
        bar(ui, row, &words, tried as f32 / planned.max(1) as f32);
    } else {
        widgets::describe(ui, row, &words);
    }
}

fn bar(ui: &Ui, row: Rect, words: &str, done: f32) {
    let colors = palette(ui);
    let track = row.with_min_y(row.bottom() - BAR_HEIGHT);
    let filled = track.with_max_x(track.left() + done.min(1.0) * track.width());
    ui.painter().rect_filled(track, BAR_HEIGHT / 2.0, colors.line);
    ui.painter().rect_filled(filled, BAR_HEIGHT / 2.0, colors.accent);
    let response = ui.interact(row, ui.scope_id().with("progress"), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::ProgressIndicator, true, words));
}

/// The edit in a few words. Each heading leaves room for the tag, which may move to another card.
fn heading(ui: &mut Ui, session: &Session, offer: &Offer, is_best: bool) {
    let colors = palette(ui);
    let tag = session.say(RemedyCard::Best);
    let room = widgets::galley(ui, &tag, theme::SMALL.strong()).size().x + GRID;
    let corner = ui.available_rect_before_wrap().right_top();
    ui.scope(|ui| {
        ui.set_max_width(ui.available_width() - room);
        let label = session.say(offer.proposal().label.clone());
        flow::heading(ui, 3, &label, theme::BODY.strong(), colors.ink);
    });
    if is_best {
        let at = (Align2::RIGHT_CENTER, corner + vec2(0.0, theme::BODY.line / 2.0));
        widgets::label(ui, at, &tag, theme::SMALL.strong(), colors.good, room);
    }
}
