//! What takes the page's place while a course is opened or chosen, or a hand-in is looked at.

use std::rc::Rc;

use eframe::egui::{Color32, Rect, Stroke, Ui};

use super::hand_in::{Form, HandedIn};
use super::list::List;
use crate::base::text::Text;
use crate::ui::documents::{Documents, Library};
use crate::ui::platform::task::Task;
use crate::ui::session::Session;
use crate::ui::text::course::{self as words, Handing, Shelf, Teaching};
use crate::ui::widgets::access::Run;
use crate::ui::widgets::theme::{self, palette};
use crate::ui::widgets::{self, flow};
use crate::work::store::{CourseId, HandIn};

/// Closing it drops it, and that ends whatever it waits for.
pub enum Sheet {
    Reading(Reading),
    #[cfg(target_arch = "wasm32")]
    Fetching(super::fetching::Fetching),
    List(List),
    HandIn(Form),
    HandedIn(HandedIn),
}

/// What is to be shown once a course is there.
#[derive(Clone)]
pub enum Destination {
    /// The page at this address.
    Page(String),
    HandIn(Rc<HandIn>),
}

/// A course on its way from storage.
pub struct Reading {
    pub id: CourseId,
    pub task: Option<Task<Result<Library, Text>>>,
    pub destination: Destination,
    pub remark: Option<Text>,
}

impl Sheet {
    pub fn title(&self) -> Text {
        match self {
            Self::Reading(_) => Text::new(Teaching::Mark),
            #[cfg(target_arch = "wasm32")]
            Self::Fetching(_) => Text::new(Teaching::Mark),
            Self::List(_) => Text::new(Shelf::Title),
            Self::HandIn(_) => Text::new(Handing::Button),
            Self::HandedIn(_) => Text::new(words::HandedIn::Title),
        }
    }

    pub fn show(&mut self, ui: &mut Ui, session: &mut Session, area: Rect, documents: &Documents) {
        let id = ("sheet", std::mem::discriminant(self));
        widgets::scrolling(ui, area, id, |ui| match self {
            Self::Reading(Reading { id, .. }) => {
                if let Some(stored) = documents.store().borrow().course(id) {
                    flow::verbatim(
                        ui,
                        stored.title.get(session.lang),
                        theme::PROSE,
                        palette(ui).ink,
                    );
                }
                flow::paragraph(
                    ui,
                    &session.say(Teaching::Opening),
                    theme::BODY,
                    palette(ui).muted,
                );
            }
            #[cfg(target_arch = "wasm32")]
            Self::Fetching(fetching) => fetching.show(ui, session),
            Self::List(list) => list.show(ui, session, documents),
            Self::HandIn(form) => form.show(ui, session, documents),
            Self::HandedIn(handed_in) => handed_in.show(ui, session, documents),
        });
    }
}

/// A sentence that a screen reader says as it appears.
pub fn spoken(ui: &mut Ui, text: &str, color: Color32) {
    let sentence = Run::start(ui);
    flow::paragraph(ui, text, theme::BODY, color);
    sentence.announce(ui);
}

/// The tinted card with which a sheet, or a teacher's map, begins.
pub fn lead(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    let frame = widgets::card(ui).fill(palette(ui).wash).stroke(Stroke::NONE);
    widgets::wide(ui, frame.inner_margin(2.0 * theme::GRID), contents);
}
