//! The top of a course map: which teacher's course this is, or from the built-in one, the way to it.

use eframe::egui::Ui;

use super::{host_in, sheet};
use crate::course::identity::Identity;
use crate::ui::documents::Documents;
use crate::ui::session::{CourseAction, Session};
use crate::ui::text::course::{Handing, Teaching};
use crate::ui::widgets::icon::Icon;
use crate::ui::widgets::theme::{self, GRID, palette};
use crate::ui::widgets::{self, Button, Look, flow};
use crate::work::store::{CourseId, Key, SaveState};

/// Someone who has never opened a teacher's course sees nothing of it.
pub fn map_head(ui: &mut Ui, session: &mut Session, documents: &Documents) {
    let library = documents.library();
    if !library.is_ours() {
        return sheet::lead(ui, |ui| head(ui, session, documents, library.identity.as_ref()));
    }
    let store = documents.store().borrow();
    let in_memory = documents.shelf.teachers().last();
    let in_memory = in_memory.and_then(|it| Some((&it.id, &it.identity.as_ref()?.title)));
    let stored = || store.courses().first().map(|(id, course)| (*id, &course.title));
    if let Some((id, title)) = in_memory.or_else(stored) {
        way_in(ui, session, id, title.get(session.lang));
    }
}

fn head(ui: &mut Ui, session: &mut Session, documents: &Documents, identity: Option<&Identity>) {
    let colors = palette(ui);
    let library = documents.library();
    let from = |address| Teaching::MarkFrom { host: host_in(address) };
    let mark = session.say(library.address().map_or(Teaching::Mark, from));
    flow::verbatim(ui, &mark, theme::SMALL.strong(), colors.accent);
    if let Some(identity) = identity {
        flow::heading(ui, 1, identity.title.get(session.lang), theme::TITLE, colors.ink);
    }
    let state = documents.store().borrow().state_of(&Key::Course(library.id.clone()));
    if state == SaveState::Unsaved {
        flow::paragraph(ui, &session.say(Teaching::Unsaved), theme::BODY, colors.bad);
    }
    ui.add_space(GRID / 2.0);
    ui.horizontal_wrapped(|ui| {
        let hand_in = Button::new(session.say(Handing::Button), Look::Plain).before(Icon::Check);
        if identity.is_some() && hand_in.show(ui).clicked() {
            session.act(CourseAction::PrepareHandIn);
        }
        if Button::new(session.say(Teaching::ToOurs), Look::Plain).show(ui).clicked() {
            session.act(CourseAction::Open(CourseId::built_in(), String::new()));
        }
    });
}

fn way_in(ui: &mut Ui, session: &mut Session, id: &CourseId, title: &str) {
    let open = Button::new(session.say(Teaching::Open), Look::Plain).after(Icon::Right);
    if widgets::way_on(ui, open, title) {
        session.act(CourseAction::Open(id.clone(), String::new()));
    }
}
