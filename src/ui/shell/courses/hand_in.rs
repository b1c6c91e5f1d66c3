//! Saving a hand-in, and looking at one.

use std::collections::BTreeMap;

use eframe::egui::{self, Align2, Id, Ui};

use super::checks::{Checks, Standing};
use super::sheet;
use super::work_list::WorkList;
use crate::course::route::Route;
use crate::gpu::Gpu;
use crate::ui::documents::Documents;
use crate::ui::platform::download;
use crate::ui::session::{CourseAction, Session};
use crate::ui::shell::banner::Banner;
use crate::ui::shell::saving;
use crate::ui::shell::screen::Screen;
use crate::ui::text::course::{self as words, Handing};
use crate::ui::widgets::theme::{self, BUTTON_HEIGHT, GRID, palette};
use crate::ui::widgets::{self, Button, Look, flow};
use crate::work::store::{HandIn, Key, Record, SavedStep};

const WIDEST_NAME: f32 = 40.0 * GRID;

/// Writes this window's work, and takes in that of the others. No step may be on show, since an
/// open one is not read again.
pub fn gather(screen: &mut Screen, documents: &mut Documents) {
    saving::save_now(screen, documents);
    saving::catch_up(screen, documents);
}

pub fn save(screen: &mut Screen, documents: &mut Documents, student: String) {
    let library = documents.library().clone();
    let Some(identity) = &library.identity else { return };
    let remembered = Some(student.clone());
    documents.store().borrow_mut().change_settings(|settings| settings.student = remembered);
    gather(screen, documents);
    let hand_in =
        HandIn::new(&student, identity, &library.course, &library.files, |lesson, step| {
            let key =
                Key::Step { course: library.id.clone(), lesson: lesson.into(), step: step.into() };
            documents.store().borrow().step(&key).cloned()
        });
    let file = hand_in.file_name();
    match download::offer(&file, hand_in.to_file().as_bytes()) {
        Ok(true) => {
            screen.go(documents, Route::Home);
            screen.notices.tell(Banner::news(Handing::Saved { file }));
        }
        Ok(false) => {}
        Err(why) => screen.notices.complain(why),
    }
}

/// Asks for the student's name, above what the hand-in will hold.
pub struct Form {
    name: String,
    wants_keyboard: bool,
    /// Saving was asked for with no name.
    lacks_name: bool,
    pub checks: Checks,
}

impl Form {
    pub fn new(documents: &Documents, gpu: &Gpu) -> Self {
        let name = documents.store().borrow().settings().student.unwrap_or_default();
        Self { name, wants_keyboard: true, lacks_name: false, checks: Checks::new(gpu.clone()) }
    }

    pub fn show(&mut self, ui: &mut Ui, session: &mut Session, documents: &Documents) {
        let colors = palette(ui);
        sheet::lead(ui, |ui| {
            flow::paragraph(ui, &session.say(Handing::HowTo), theme::PROSE, colors.ink);
            flow::paragraph(ui, &session.say(Handing::Name), theme::BODY.strong(), colors.ink);
            if self.name_and_button(ui, session) {
                let name = self.name.trim();
                self.lacks_name = name.is_empty();
                self.wants_keyboard = self.lacks_name;
                if !self.lacks_name {
                    session.act(CourseAction::SaveHandIn(name.into()));
                }
            }
            if self.lacks_name && self.name.trim().is_empty() {
                sheet::spoken(ui, &session.say(Handing::NoName), colors.bad);
            }
        });
        flow::paragraph(ui, &session.say(Handing::Holds), theme::BODY, colors.muted);
        self.checks.update(ui, documents);
        let saved = &|key: &Key| documents.store().borrow().step(key).cloned();
        let standing = &|key: &Key, saved: &SavedStep| self.checks.standing(key, saved);
        WorkList { session, documents, saved, standing, offers_sandbox: false }.show(ui);
    }

    /// Tells whether saving was asked for.
    fn name_and_button(&mut self, ui: &mut Ui, session: &Session) -> bool {
        let save = Button::new(session.say(Handing::Save), Look::Primary);
        let row = widgets::row(ui, BUTTON_HEIGHT);
        let width = (row.width() - save.size(ui).x - GRID).min(WIDEST_NAME);
        let rect = row.with_max_x(row.left() + width);
        let label = session.say(Handing::Name);
        let field = widgets::text_field(ui, rect, Id::unique("student"), &label, &mut self.name);
        if std::mem::take(&mut self.wants_keyboard) {
            field.request_focus();
            ui.request_repaint();
        }
        let is_entered =
            field.lost_focus() && ui.input(|input| input.key_pressed(egui::Key::Enter));
        let at = rect.right_center() + egui::vec2(GRID, 0.0);
        save.show_at(ui, Align2::LEFT_CENTER, at).clicked() || is_entered
    }
}

/// A hand-in that was dropped on the app. Looking at it changes nothing.
pub struct HandedIn {
    whose: words::HandedIn,
    /// Under the keys that the course on show has for them.
    steps: BTreeMap<Key, SavedStep>,
}

impl HandedIn {
    pub fn new(hand_in: &HandIn, documents: &Documents) -> Self {
        let student = hand_in.student.clone();
        let whose = words::HandedIn::Whose { student, title: hand_in.course.title.clone() };
        let library = documents.library();
        Self { whose, steps: hand_in.saved_steps(&library.id, &library.course, &library.files) }
    }

    pub fn show(&self, ui: &mut Ui, session: &mut Session, documents: &Documents) {
        let ink = palette(ui).ink;
        sheet::lead(ui, |ui| {
            flow::verbatim(ui, &session.say(self.whose.clone()), theme::PROSE.strong(), ink);
            flow::paragraph(ui, &session.say(words::HandedIn::Unchecked), theme::BODY, ink);
            if Button::new(session.say(words::HandedIn::Add), Look::Plain).show(ui).clicked() {
                let steps = self.steps.iter();
                let records = steps.map(|(key, step)| (key.clone(), Record::Step(step.clone())));
                session.act(CourseAction::AddHandedIn(records.collect()));
            }
        });
        let saved = &|key: &Key| self.steps.get(key).cloned();
        // Someone else's files are drawn only once they are asked for.
        let standing = &|_: &Key, saved: &SavedStep| {
            Standing::of(saved, saved.solved && !saved.files.is_empty())
        };
        WorkList { session, documents, saved, standing, offers_sandbox: true }.show(ui);
    }
}
