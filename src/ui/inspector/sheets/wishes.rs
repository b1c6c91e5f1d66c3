//! Where the user says what a pixel should be.

use eframe::egui::{Align2, Color32, Id, Key, Ui};
use glam::Vec4;

use super::objects::{by_nearness, unseen, visible};
use super::{hindered, note};
use crate::base::toml_reader::hex_channels;
use crate::diagnosis::experiment::Wish;
use crate::frame::{Frame, Target};
use crate::history::{History, Outcome, shown};
use crate::ui::experiments::{Assistance, ExperimentAction, Sheet, words_of};
use crate::ui::inspector::Inspected;
use crate::ui::inspector::advice::other_true_order;
use crate::ui::session::Session;
use crate::ui::text::experiments::{ProblemList, RemedyCard, Wishes};
use crate::ui::widgets::icon::Icon;
use crate::ui::widgets::inputs::Slot;
use crate::ui::widgets::theme::{CONTROL_HEIGHT, GRID};
use crate::ui::widgets::{self, Button, Lead, Look, access, choice, color_field, flow};

/// How many objects with a fragment here get a row of each kind. The rest are among the others.
const MOST_AT_HAND: usize = 3;
const MOST_OTHERS: usize = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Unfolded {
    Objects,
    Color,
}

#[derive(Default)]
pub struct Chooser {
    unfolded: Option<Unfolded>,
    filter: String,
    /// Red, green, blue and perhaps alpha, from 0 to 1. Until it is edited it is the pixel's own.
    color: Option<Vec<f32>>,
}

pub fn entry_id() -> Id {
    Id::unique("wishes")
}

/// The control that leads to the wishes.
pub fn entry(ui: &mut Ui, session: &mut Session, history: &History) {
    let look = match session.assistance {
        _ if history.target != Target::Color => return,
        Assistance::Withheld => return,
        Assistance::OnRequest => Look::Quiet,
        Assistance::Unasked => Look::Plain,
    };
    let button = Button::new(session.say(Wishes::Entry), look).after(Icon::Right).small();
    let corner = widgets::row(ui, CONTROL_HEIGHT).min;
    if button.show_as(ui, entry_id(), Align2::LEFT_TOP, corner).clicked() {
        session.act(ExperimentAction::Open(Sheet::Wishes));
    }
}

/// On the card of a fragment whose object adds no colour here. In a lesson the card must be open.
pub fn card_button(
    ui: &mut Ui,
    session: &mut Session,
    (frame, history): (&Frame, &History),
    entry: usize,
    is_open: bool,
) -> Option<()> {
    let object = frame.scene.objects[history.event(frame, entry).object()?].game_object;
    let is_offered = match session.assistance {
        Assistance::Withheld => false,
        Assistance::OnRequest => is_open,
        Assistance::Unasked => true,
    };
    let is_rejected = history.entries[entry].fragment.as_ref()?.outcome != Outcome::Passed;
    let is_missing = || !visible(frame, history).contains(&object);
    (is_offered && is_rejected && history.target == Target::Color && is_missing()).then_some(())?;
    let wish = Wish::Shows(object);
    let name = session.say(words_of(wish, &frame.scene));
    ui.add_space(GRID / 2.0);
    let button = Button::new(session.say(Wishes::ThisShows), Look::Plain).small().named(name);
    button.show(ui).clicked().then(|| session.act(ExperimentAction::Wish(wish)))
}

/// A colour as the inspector writes it, if that is in hexadecimal.
fn channels(frame: &Frame, color: Vec4) -> Option<Vec<f32>> {
    hex_channels(&shown(frame, Target::Color, color))
}

fn color_wish(channels: &[f32]) -> Wish {
    let byte = |channel: &f32| (channel * 255.0).round() as u8;
    Wish::Color { rgb: [0, 1, 2].map(|at| byte(&channels[at])), alpha: channels.get(3).map(byte) }
}

impl Chooser {
    pub fn show(&mut self, ui: &mut Ui, session: &mut Session, inspected: Inspected) {
        let Inspected { viewer, picking, experiments } = inspected;
        match (experiments.pixel_to_search(viewer, picking), picking.inspected()) {
            (Err(hindrance), _) => hindered(ui, session, inspected, hindrance),
            (Ok(_), Some(report)) => {
                self.wishes(ui, session, &report.frame, &report.inspection.history);
                note(ui, &session.say(Wishes::Note));
                ui.add_space(GRID);
            }
            (Ok(_), None) => {}
        }
        let last =
            experiments.inquiry().map(|inquiry| Wishes::Last { wish: inquiry.words.clone() });
        let last = last.map(|words| (session.say(words), Sheet::Remedies));
        let survey = (session.assistance == Assistance::OnRequest)
            .then(|| (session.say(ProblemList::Find), Sheet::Problems));
        for (label, sheet) in last.into_iter().chain(survey) {
            if choice(ui, &label, Lead::Nothing, Icon::Right).clicked() {
                session.act(ExperimentAction::Open(sheet));
            }
        }
    }

    fn wishes(&mut self, ui: &mut Ui, session: &mut Session, frame: &Frame, history: &History) {
        let visible = visible(frame, history);
        let mut unseen = unseen(frame, history, &visible);
        unseen.truncate(MOST_AT_HAND);
        let shows = unseen.iter().map(|object| Wish::Shows(*object));
        let hidden = visible.iter().take(MOST_AT_HAND).map(|object| Wish::Hidden(*object));
        shows.chain(hidden).for_each(|wish| wish_row(ui, session, frame, wish));

        let mut others = by_nearness(frame, history);
        others.retain(|object| !unseen.contains(object));
        if !others.is_empty()
            && self.unfolds(ui, &session.say(Wishes::OtherObject), Unfolded::Objects)
        {
            flow::indented(ui, 1.5 * GRID, 0.0, |ui| self.objects(ui, session, frame, others));
        }
        if !visible.is_empty() && !frame.scene.lights.is_empty() {
            wish_row(ui, session, frame, Wish::Lit);
            wish_row(ui, session, frame, Wish::Shadowed);
        }
        true_order_row(ui, session, frame, history);
        if self.unfolds(ui, &session.say(Wishes::OtherColor), Unfolded::Color) {
            let own = history.result.color.and_then(|color| channels(frame, color));
            flow::indented(ui, 1.5 * GRID, 0.0, |ui| self.color(ui, session, frame, own));
        }
    }

    /// A row that opens to show more. Tells whether it is open.
    fn unfolds(&mut self, ui: &mut Ui, label: &str, part: Unfolded) -> bool {
        let is_open = self.unfolded == Some(part);
        let button = choice(ui, label, Lead::Nothing, if is_open { Icon::Up } else { Icon::Down });
        access::set_expanded(&button, is_open);
        if button.clicked() {
            self.unfolded = (!is_open).then_some(part);
        }
        is_open
    }

    fn objects(&mut self, ui: &mut Ui, session: &mut Session, frame: &Frame, mut all: Vec<usize>) {
        if all.len() > MOST_OTHERS {
            let name = session.say(Wishes::Filter);
            note(ui, &name);
            let row = widgets::row(ui, CONTROL_HEIGHT);
            widgets::text_field(ui, row, Id::unique("object filter"), &name, &mut self.filter);
            let typed = self.filter.trim().to_lowercase();
            all.retain(|object| {
                let name = &frame.scene.game_objects[*object].name;
                let names = [name.clone(), session.say(frame.scene.label(name))];
                names.iter().any(|name| name.to_lowercase().contains(&typed))
            });
        }
        for object in all.iter().take(MOST_OTHERS) {
            wish_row(ui, session, frame, Wish::Shows(*object));
        }
        if all.is_empty() {
            note(ui, &session.say(Wishes::NoMatch));
        } else if all.len() > MOST_OTHERS {
            note(ui, &session.say(Wishes::More { count: all.len() - MOST_OTHERS }));
        }
        widgets::reveal_once(ui, ui.min_rect(), Id::unique("other objects"));
    }

    fn color(&mut self, ui: &mut Ui, session: &mut Session, frame: &Frame, own: Option<Vec<f32>>) {
        let color = self.color.clone().or(own).unwrap_or(vec![1.0; 3]);
        let search = Button::new(session.say(Wishes::Search), Look::Primary).small();
        let row = widgets::row(ui, CONTROL_HEIGHT);
        let rect = row.with_max_x(row.right() - search.size(ui).x - GRID / 2.0);
        let name = session.say(Wishes::ExpectedColor);
        let slot = Slot { rect, id: Id::unique("expected colour"), name: &name };
        let is_entered =
            slot.is_being_typed_in(ui) && ui.input(|input| input.key_pressed(Key::Enter));
        let edited = color_field::show(ui, session.lang, slot, color.clone(), false);
        let wish = color_wish(edited.as_ref().unwrap_or(&color));
        let subject = session.say(words_of(wish, &frame.scene));
        let name = session.say(RemedyCard::About { action: session.say(Wishes::Search), subject });
        let search = search.named(name).show_at(ui, Align2::RIGHT_CENTER, row.right_center());
        if search.clicked() && !slot.is_refusing(ui) || is_entered && edited.is_some() {
            session.act(ExperimentAction::Wish(wish));
        }
        self.color = edited.or(self.color.take());
        widgets::reveal_once(ui, ui.min_rect(), Id::unique("other colour"));
    }
}

fn wish_row(ui: &mut Ui, session: &mut Session, frame: &Frame, wish: Wish) {
    let object = match wish {
        Wish::Shows(object) | Wish::Hidden(object) => Some(&frame.scene.game_objects[object].name),
        _ => None,
    };
    let dot = |name: &String| Lead::Dot(session.object_color(Some(frame), name));
    let label = session.say(words_of(wish, &frame.scene));
    let response = choice(ui, &label, object.map_or(Lead::Nothing, dot), Icon::Right);
    if response.hovered() || response.has_focus() {
        session.pointing = object.cloned();
    }
    if response.clicked() {
        session.act(ExperimentAction::Wish(wish));
    }
}

fn true_order_row(
    ui: &mut Ui,
    session: &mut Session,
    frame: &Frame,
    history: &History,
) -> Option<()> {
    let sorted = other_true_order(frame, history)?;
    let wish @ Wish::Color { rgb: [r, g, b], .. } = color_wish(&channels(frame, sorted)?) else {
        return None;
    };
    let label = session.say(Wishes::TrueOrder { color: shown(frame, Target::Color, sorted) });
    let swatch = Lead::Swatch(Color32::from_rgb(r, g, b));
    let response = choice(ui, &label, swatch, Icon::Right);
    response.clicked().then(|| session.act(ExperimentAction::Wish(wish)))
}
