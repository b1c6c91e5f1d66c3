//! What takes the place of the inspector's tab: the wishes, their remedies, and the list of problems.

mod objects;
mod problems;
mod remedies;
mod wishes;

use eframe::egui::{self, Align2, Ui, Vec2};
use remedies::Remedies;
use wishes::Chooser;
pub use wishes::{card_button, entry};

use super::Inspected;
use super::advice::Advice;
use crate::base::text::Text;
use crate::course::lesson::Course;
use crate::ui::experiments::{ExperimentAction, Sheet};
use crate::ui::session::Session;
use crate::ui::text::experiments::{Hindrance, ProblemList, Searching, Wishes};
use crate::ui::viewer::PlaybackAction;
use crate::ui::widgets::icon::Icon;
use crate::ui::widgets::theme::{self, CONTROL_HEIGHT, GRID, palette};
use crate::ui::widgets::{self, Button, Look, flow};

#[derive(Default)]
pub struct Sheets {
    /// The opening that was last shown.
    opening: u64,
    chooser: Chooser,
    remedies: Remedies,
}

impl Sheets {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        session: &mut Session,
        (course, advice): (&Course, &mut Advice),
        inspected: Inspected,
        sheet: Sheet,
    ) {
        let experiments = inspected.experiments;
        let opening = experiments.openings();
        let is_new = std::mem::replace(&mut self.opening, opening) != opening;
        if is_new {
            self.remedies = Remedies::default();
        }
        ui.spacing_mut().item_spacing = Vec2::splat(GRID / 2.0);
        // In a page that scrolls, this lets the title come to the top before the results are there.
        if widgets::is_stacked(ui) {
            ui.set_min_height(ui.clip_rect().height().min(ui.content_rect().height()) - GRID);
        }
        let close = (Text::new(Wishes::Back), ExperimentAction::Close);
        match (sheet, experiments.inquiry()) {
            (Sheet::Remedies, Some(inquiry)) => {
                let back = (Text::new(Searching::Back), ExperimentAction::Open(Sheet::Wishes));
                title(ui, session, inquiry.words.clone(), back, is_new);
                self.remedies.show(ui, session, inspected, inquiry);
            }
            (Sheet::Wishes | Sheet::Remedies, _) => {
                title(ui, session, Text::new(Wishes::Title), close, is_new);
                self.chooser.show(ui, session, inspected);
            }
            (Sheet::Problems, _) => {
                title(ui, session, Text::new(ProblemList::Title), close, is_new);
                problems::show(ui, session, course, advice, inspected);
            }
        }
    }
}

/// A sheet that `is_new` comes into view, and takes the keyboard from the button that opened it.
fn title(
    ui: &mut Ui,
    session: &mut Session,
    title: Text,
    (back, action): (Text, ExperimentAction),
    is_new: bool,
) {
    let corner = ui.cursor().min;
    let button = Button::icon(session.say(back), Icon::Left).small();
    let button = button.show_at(ui, Align2::LEFT_TOP, corner);
    flow::indented(ui, CONTROL_HEIGHT + GRID / 2.0, 0.0, |ui| {
        ui.add_space((CONTROL_HEIGHT - theme::BODY.line) / 2.0);
        flow::heading(ui, 2, &session.say(title), theme::BODY.strong(), palette(ui).ink);
    });
    if is_new {
        ui.scroll_to_rect(button.rect, Some(egui::Align::Min));
        if ui.memory(|memory| memory.focused().is_some()) {
            button.request_focus();
        }
    }
    if button.clicked() {
        if button.has_focus() {
            ui.memory_mut(|memory| memory.request_focus(wishes::entry_id()));
        }
        session.act(action);
    }
}

fn note(ui: &mut Ui, words: &str) {
    flow::paragraph(ui, words, theme::SMALL, palette(ui).muted);
}

/// Says why nothing can be tried, and offers the way out if there is one.
fn hindered(ui: &mut Ui, session: &mut Session, inspected: Inspected, hindrance: Hindrance) {
    flow::paragraph(ui, &session.say(hindrance.clone()), theme::BODY, palette(ui).ink);
    let viewer = inspected.viewer;
    let departure = viewer.frame().and_then(|frame| viewer.playback().departure(frame));
    if matches!(hindrance, Hindrance::Previewing) {
        super::remedy::taken_card(ui, session, inspected.experiments);
    } else if let (Hindrance::NotWhole, Some((_, way_back))) = (hindrance, departure)
        && Button::new(session.say(way_back), Look::Plain).small().show(ui).clicked()
    {
        session.act(PlaybackAction::Restore);
    }
}
