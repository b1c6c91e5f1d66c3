//! The bar that finds text, ignoring case.

use std::ops::Range;

use eframe::egui::{self, Align2, Id, Key, Rect, Ui, vec2};

use crate::ui::session::Session;
use crate::ui::text::editor::Editing;
use crate::ui::widgets::access::Run;
use crate::ui::widgets::icon::Icon;
use crate::ui::widgets::theme::{self, GRID, palette};
use crate::ui::widgets::{self, Button};

#[derive(Default)]
pub struct Find {
    query: String,
    current: usize,
    wants_keyboard: bool,
}

pub struct Found {
    pub matches: Vec<Range<usize>>,
    pub current: usize,
    /// The current match is to be scrolled into view.
    pub moved: bool,
}

impl Find {
    pub fn take_keyboard(&mut self) {
        self.wants_keyboard = true;
    }

    /// `None` once it is closed.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        session: &Session,
        text: &str,
    ) -> Option<Found> {
        let buttons = Run::start(ui);
        let tools = &mut widgets::toolbar(ui, rect, "find", egui::Align::Max);
        let [close, next, previous] = [
            (Editing::CloseFind, Icon::Cross),
            (Editing::NextMatch, Icon::Down),
            (Editing::PreviousMatch, Icon::Up),
        ]
        .map(|(label, icon)| Button::icon(session.say(label), icon).small().show(tools).clicked());
        let field = rect.with_max_x(tools.min_rect().left() - 8.0 * GRID);
        let entry = Run::start(ui);
        let response = widgets::text_field(
            ui,
            field,
            Id::unique("find"),
            &session.say(Editing::Find),
            &mut self.query,
        );
        entry.put_before(ui, buttons);
        let ended_by = |key| response.lost_focus() && ui.input(|input| input.key_pressed(key));
        let enter = ended_by(Key::Enter);
        let back = ui.input(|input| input.modifiers.shift);
        if close || ended_by(Key::Escape) {
            return None;
        }
        if self.wants_keyboard {
            widgets::select_all(ui, response.id, &self.query);
        }
        if std::mem::take(&mut self.wants_keyboard) || enter {
            response.request_focus();
        }

        let text = text.to_ascii_lowercase();
        let query = self.query.to_ascii_lowercase();
        let matches: Vec<_> = match query.len() {
            0 => Vec::new(),
            length => text.match_indices(&query).map(|(at, _)| at..at + length).collect(),
        };
        let count = matches.len().max(1);
        self.current = match () {
            () if response.changed() => 0,
            () if previous || enter && back => self.current + count - 1,
            () => self.current + usize::from(next || enter),
        } % count;
        if !query.is_empty() {
            let tally = session.say(match matches.len() {
                0 => Editing::NotFound,
                count => Editing::Found { number: self.current + 1, count },
            });
            let at = (Align2::CENTER_CENTER, field.right_center() + vec2(4.0 * GRID, 0.0));
            let words = Run::start(ui);
            widgets::label(ui, at, &tally, theme::SMALL, palette(ui).muted, 8.0 * GRID);
            words.announce(ui);
        }
        Some(Found {
            matches,
            current: self.current,
            moved: response.changed() || next || previous || enter,
        })
    }
}
