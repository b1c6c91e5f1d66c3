//! The teachers' courses on this device, and how to open another.

use eframe::egui::{Align2, Id, Ui};

use super::{host_in, sheet};
use crate::base::text::Text;
use crate::base::text::both::Both;
use crate::ui::documents::Documents;
use crate::ui::session::{CourseAction, ImportAction, Session};
use crate::ui::text::course::Shelf;
use crate::ui::widgets::icon::Icon;
use crate::ui::widgets::theme::{self, BUTTON_HEIGHT, GRID, palette};
use crate::ui::widgets::{self, Button, Look, flow};
use crate::work::store::{CourseId, StoredCourse};
use crate::work::text::saving::Bytes;

#[derive(Default)]
pub struct List {
    /// The course whose removal is being asked about. Its file may be the student's only copy.
    doubted: Option<CourseId>,
}

impl List {
    pub fn show(&mut self, ui: &mut Ui, session: &mut Session, documents: &Documents) {
        sheet::lead(ui, |ui| {
            let ink = palette(ui).ink;
            flow::paragraph(ui, &session.say(Shelf::HowTo), theme::PROSE.strong(), ink);
            flow::paragraph(ui, &session.say(Shelf::Kept), theme::BODY, ink);
            let pick = Button::new(session.say(Shelf::Pick), Look::Primary).before(Icon::Folder);
            if pick.show(ui).clicked() {
                session.act(ImportAction::PickFiles);
            }
        });
        for folder in documents.shelf.teachers().iter().filter(|library| !library.is_packed()) {
            if let Some(identity) = &folder.identity {
                self.card(ui, session, &folder.id, &identity.title, None);
            }
        }
        for (id, stored) in documents.store().borrow().courses() {
            self.card(ui, session, id, &stored.title, Some(stored));
        }
    }

    fn card(
        &mut self,
        ui: &mut Ui,
        session: &mut Session,
        id: &CourseId,
        title: &Both,
        stored: Option<&StoredCourse>,
    ) {
        let colors = palette(ui);
        let about = stored.map_or(Text::new(Shelf::Folder), |stored| {
            let size = Bytes(stored.file.size);
            let from = |address: &String| Text::new(Shelf::From { size, host: host_in(address) });
            stored.address.as_ref().map_or(Text::new(size), from)
        });
        widgets::wide(ui, widgets::card(ui).inner_margin(1.5 * GRID), |ui| {
            ui.spacing_mut().item_spacing.y = GRID / 2.0;
            flow::heading(ui, 2, title.get(session.lang), theme::PROSE.strong(), colors.ink);
            flow::verbatim(ui, &session.say(about), theme::SMALL, colors.muted);
            match self.doubted.as_ref() == Some(id) {
                true => self.question(ui, session, id),
                false => self.buttons(ui, session, id, title, stored.is_some()),
            }
        });
    }

    /// Keep takes the bin's place and its keyboard, so a second press removes nothing.
    fn bin(id: &CourseId) -> Id {
        Id::unique(("remove course", id))
    }

    fn buttons(
        &mut self,
        ui: &mut Ui,
        session: &mut Session,
        id: &CourseId,
        title: &Both,
        is_stored: bool,
    ) {
        let row = widgets::row(ui, BUTTON_HEIGHT);
        let open = Button::new(session.say(Shelf::OpenShort), Look::Plain)
            .named(session.say(Shelf::Open { title: title.clone() }));
        let name = Id::unique(("open course", id));
        if open.show_as(ui, name, Align2::LEFT_CENTER, row.left_center()).clicked() {
            session.act(CourseAction::Open(id.clone(), String::new()));
        }
        let bin = Button::icon(session.say(Shelf::Remove { title: title.clone() }), Icon::Bin);
        if is_stored
            && bin.show_as(ui, Self::bin(id), Align2::RIGHT_CENTER, row.right_center()).clicked()
        {
            self.doubted = Some(id.clone());
        }
    }

    fn question(&mut self, ui: &mut Ui, session: &mut Session, id: &CourseId) {
        let row = widgets::row(ui, BUTTON_HEIGHT);
        let remove = Button::new(session.say(Shelf::RemoveShort), Look::Alert);
        if remove.show_at(ui, Align2::LEFT_CENTER, row.left_center()).clicked() {
            session.act(CourseAction::Remove(id.clone()));
        }
        let keep = Button::new(session.say(Shelf::Keep), Look::Plain);
        if keep.show_as(ui, Self::bin(id), Align2::RIGHT_CENTER, row.right_center()).clicked() {
            self.doubted = None;
        }
        sheet::spoken(ui, &session.say(Shelf::AskToRemove), palette(ui).ink);
    }
}
