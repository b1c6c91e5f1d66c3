//! Someone's work on a course, lesson by lesson, as a hand-in holds it.

use eframe::egui::Ui;

use super::checks::Standing;
use crate::base::files::FilePath;
use crate::course::place::StepPlace;
use crate::ui::documents::Documents;
use crate::ui::session::{CourseAction, Session};
use crate::ui::text::course::{HandedIn, Handing};
use crate::ui::widgets::theme::{self, GRID, palette};
use crate::ui::widgets::{self, Button, Look, flow};
use crate::work::store::{Key, SavedStep};

pub struct WorkList<'a> {
    pub session: &'a mut Session,
    pub documents: &'a Documents,
    pub saved: &'a dyn Fn(&Key) -> Option<SavedStep>,
    pub standing: &'a dyn Fn(&Key, &SavedStep) -> Standing,
    /// Each edited step has a button that shows it in the sandbox.
    pub offers_sandbox: bool,
}

/// The records of a step: one for each pipeline that it was opened on.
type Records = Vec<(Key, SavedStep)>;

impl WorkList<'_> {
    pub fn show(mut self, ui: &mut Ui) {
        for lesson in 0..self.documents.course().lessons.len() {
            widgets::wide(ui, widgets::card(ui).inner_margin(1.5 * GRID), |ui| {
                ui.spacing_mut().item_spacing.y = GRID / 2.0;
                self.lesson(ui, lesson);
            });
        }
    }

    fn records(&self, place: StepPlace) -> Records {
        let keys = self.documents.steps.keys(place);
        keys.filter_map(|key| (self.saved)(&key).map(|saved| (key, saved))).collect()
    }

    fn lesson(&mut self, ui: &mut Ui, lesson: usize) {
        let colors = palette(ui);
        let about = &self.documents.course().lessons[lesson];
        let places = (0..about.steps.len()).map(|step| StepPlace { lesson, step });
        let steps: Vec<_> = places.map(|place| (place, self.records(place))).collect();
        let title = &about.prose(self.session.lang).title;
        flow::heading(ui, 2, title, theme::PROSE.strong(), colors.ink);
        flow::paragraph(ui, &self.counts(&steps), theme::SMALL, colors.muted);
        for (place, records) in &steps {
            self.step(ui, *place, records);
        }
    }

    fn counts(&self, steps: &[(StepPlace, Records)]) -> String {
        let mut questions = 0;
        let mut answered = 0;
        let mut hints = 0;
        for (place, records) in steps {
            let records = || records.iter().map(|(_, saved)| saved);
            for question in &self.documents.library().step(*place).questions {
                questions += 1;
                answered += usize::from(records().any(|saved| saved.answers(&question.id.value)));
            }
            hints = records().map(|saved| saved.hints).max().unwrap_or(0).saturating_add(hints);
        }
        let seen = steps.iter().filter(|(_, records)| !records.is_empty()).count();
        let counts = [
            Some(Handing::Seen { seen, steps: steps.len() }),
            (questions > 0).then_some(Handing::Answered { answered, questions }),
            (hints > 0).then_some(Handing::Hints { count: hints }),
        ];
        let counts = counts.into_iter().flatten().map(|count| self.session.say(count));
        counts.collect::<Vec<_>>().join(" · ")
    }

    /// Only a challenge has lines of its own, since only its files are handed in.
    fn step(&mut self, ui: &mut Ui, place: StepPlace, records: &Records) {
        let colors = palette(ui);
        let library = self.documents.library();
        if library.step(place).challenge.is_none() {
            return;
        }
        let title = &library.lesson(place).prose(self.session.lang).steps[place.step].heading;
        let heading = title.clone();
        let standing = records.iter().map(|(key, saved)| (self.standing)(key, saved)).max();
        let (words, color) = match standing.unwrap_or(Standing::Unsolved) {
            Standing::Unsolved => (Handing::Unsolved { heading }, colors.ink),
            Standing::SolvedOnce => (Handing::SolvedOnce { heading }, colors.bad),
            Standing::Checking => (Handing::Checking { heading }, colors.muted),
            Standing::Solved => (Handing::Solved { heading }, colors.good),
        };
        flow::paragraph(ui, &self.session.say(words), theme::BODY, color);
        for (key, saved) in records.iter().filter(|(_, saved)| !saved.files.is_empty()) {
            self.edits(ui, title, key, saved);
        }
    }

    fn edits(&mut self, ui: &mut Ui, heading: &str, key: &Key, saved: &SavedStep) {
        let names = saved.files.keys().map(|path| FilePath::new(path).name().to_owned());
        let names = Handing::Edited { names: names.collect::<Vec<_>>().join(", ") };
        flow::verbatim(ui, &self.session.say(names), theme::SMALL, palette(ui).muted);
        let show = Button::new(self.session.say(HandedIn::Show), Look::Plain)
            .named(self.session.say(HandedIn::ShowStep { heading: heading.into() }));
        if self.offers_sandbox && show.small().show(ui).clicked() {
            let document = self.documents.steps.document_with(key, saved);
            self.session.act(CourseAction::ShowHandedIn(document.into()));
        }
    }
}
