//! What takes the page's place while a project, a scene or a course is being chosen.

use eframe::egui::{self, Align2, Key, Modifiers, Rect, Ui, vec2};

use super::chooser::Chooser;
use crate::base::text::Text;
use crate::ui::documents::Documents;
use crate::ui::session::{ImportAction, Session};
use crate::ui::shell::courses::Sheet;
use crate::ui::text::import::{Choosing, Import};
use crate::ui::widgets::icon::Icon;
use crate::ui::widgets::theme::{self, BUTTON_HEIGHT, GRID, palette};
use crate::ui::widgets::{self, Button, Look, MARGIN, cut_top, flow};

const WIDEST: f32 = 90.0 * GRID;

pub enum Picker {
    /// Says how to bring a project in.
    Invitation,
    Chooser(Box<Chooser>),
    Course(Box<Sheet>),
}

impl Picker {
    pub fn show(&mut self, ui: &mut Ui, session: &mut Session, body: Rect, documents: &Documents) {
        let side = ((body.width() - WIDEST) / 2.0).max(MARGIN).floor();
        let mut area = body.shrink2(vec2(side, GRID));
        let ui = &mut widgets::region(ui, area, "picker");
        let head = cut_top(&mut area, BUTTON_HEIGHT + GRID);
        let close = Button::new(session.say(Import::Close), Look::Quiet).before(Icon::Cross);
        let room = head.width() - close.size(ui).x - GRID;
        let title = match &*self {
            Self::Invitation => Text::new(Import::Open),
            Self::Chooser(_) => Text::new(Choosing::Title),
            Self::Course(sheet) => sheet.title(),
        };
        let at = (Align2::LEFT_CENTER, head.left_center());
        let colors = palette(ui);
        let title = widgets::heading_line(
            ui,
            at,
            (1, &session.say(title)),
            theme::HEADING,
            colors.ink,
            room,
        );
        match self {
            Self::Invitation => {
                widgets::scrolling(ui, area, "invitation", |ui| invitation(ui, session));
            }
            Self::Chooser(chooser) => {
                let at = (Align2::LEFT_CENTER, title.right_center() + vec2(1.5 * GRID, 2.0));
                let room = room - title.width() - 1.5 * GRID;
                widgets::label(ui, at, chooser.project_name(), theme::BODY, colors.muted, room);
                chooser.show(ui, session, area);
            }
            Self::Course(sheet) => sheet.show(ui, session, area, documents),
        }
        let is_escaped = ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Escape));
        if close.show_at(ui, Align2::RIGHT_CENTER, head.right_center()).clicked() || is_escaped {
            session.act(ImportAction::Close);
        }
    }
}

fn invitation(ui: &mut Ui, session: &mut Session) {
    let colors = palette(ui);
    let frame = widgets::card(ui).fill(colors.wash).stroke(egui::Stroke::NONE);
    widgets::wide(ui, frame.inner_margin(3.0 * GRID), |ui| {
        flow::paragraph(ui, &session.say(Import::HowTo), theme::PROSE.strong(), colors.ink);
        flow::paragraph(ui, &session.say(Import::WhichFolder), theme::BODY, colors.ink);
        ui.add_space(GRID);
        ui.horizontal_wrapped(|ui| {
            let folder = Button::new(session.say(Import::PickFolder), Look::Primary);
            if folder.before(Icon::Folder).show(ui).clicked() {
                session.act(ImportAction::PickFolder);
            }
            if Button::new(session.say(Import::PickFiles), Look::Plain).show(ui).clicked() {
                session.act(ImportAction::PickFiles);
            }
        });
    });
    flow::paragraph(ui, &session.say(Import::Private), theme::BODY, colors.muted);
}
