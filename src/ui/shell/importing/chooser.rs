//! The list of what a project can open. Only the rows in view are laid out.

use eframe::egui::{self, Align2, Id, Key, Modifiers, Rect, Role, Ui, WidgetInfo, vec2};

use super::jobs::{Listing, name_of};
use crate::base::files::FilePath;
use crate::scene::import_record::AssetKind;
use crate::ui::session::{ImportAction, Session};
use crate::ui::text::import::Choosing;
use crate::ui::widgets::theme::{self, BUTTON_HEIGHT, GRID, SMALL_RADIUS, palette};
use crate::ui::widgets::{self, Button, Look, access, cut_top, flow};
use crate::unity::Choice;

const ROW_HEIGHT: f32 = BUTTON_HEIGHT;
const PAGE_OF_ROWS: isize = 10;

pub struct Chooser {
    listing: Listing,
    project_name: String,
    /// Each choice's path from the project's folder.
    paths: Vec<FilePath>,
    query: String,
    /// The choices that match the query, under their headings.
    rows: Vec<Row>,
    /// The row that Enter opens.
    lit: usize,
    is_new: bool,
}

#[derive(Clone, Copy)]
enum Row {
    Heading(AssetKind, usize),
    Choice(usize),
}

/// Without the folders that all share, though `Assets` and what lies in it stay.
fn from_project(choices: &[Choice]) -> Vec<FilePath> {
    let paths: Vec<_> = choices.iter().map(|choice| FilePath::new(&choice.path)).collect();
    let Some(first) = paths.first() else { return paths };
    let shared = paths.iter().map(|path| path.folders_shared_with(first)).min().unwrap_or(0);
    let assets = first.folders()[..shared].iter().rposition(|folder| *folder == "Assets");
    let inner = |path: &FilePath| {
        let parts = path.as_str().splitn(assets.unwrap_or(shared) + 1, '/');
        FilePath::new(parts.last().unwrap_or_default())
    };
    paths.iter().map(inner).collect()
}

impl Chooser {
    pub fn new(listing: Listing) -> Self {
        let mut chooser = Self {
            project_name: name_of(&listing.given[0]),
            paths: from_project(&listing.choices),
            listing,
            query: String::new(),
            rows: Vec::new(),
            lit: 0,
            is_new: true,
        };
        chooser.search();
        let is_current = |row: &Row| matches!(row, Row::Choice(it) if chooser.is_current(*it));
        chooser.lit = chooser.rows.iter().position(is_current).unwrap_or(chooser.lit);
        chooser
    }

    /// The name of the folder, the archive or the file that was opened.
    pub fn project_name(&self) -> &str {
        &self.project_name
    }

    fn is_current(&self, choice: usize) -> bool {
        self.listing.current.as_ref() == Some(&self.listing.choices[choice].path)
    }

    fn search(&mut self) {
        let matches =
            |choice: &usize| widgets::has_words(self.paths[*choice].as_str(), &self.query);
        let found: Vec<_> = (0..self.paths.len()).filter(matches).collect();
        let kind = |choice: &usize| self.listing.choices[*choice].kind;
        self.rows.clear();
        for group in found.chunk_by(|a, b| kind(a) == kind(b)) {
            self.rows.push(Row::Heading(kind(&group[0]), group.len()));
            self.rows.extend(group.iter().copied().map(Row::Choice));
        }
        self.lit = 1;
    }

    /// Moves the light by some rows, and off a heading.
    fn step(&mut self, rows: isize) {
        let last = self.rows.len().saturating_sub(1).max(1);
        self.lit = self.lit.saturating_add_signed(rows).clamp(1, last);
        if let Some(Row::Heading(..)) = self.rows.get(self.lit) {
            self.lit = self.lit.saturating_add_signed(rows.signum());
        }
    }

    fn open(&self, session: &mut Session, row: usize) {
        if let Some(Row::Choice(choice)) = self.rows.get(row) {
            let path = self.listing.choices[*choice].path.clone();
            session.act(ImportAction::Choose(self.listing.given.clone(), path));
        }
    }

    pub fn show(&mut self, ui: &mut Ui, session: &mut Session, mut area: Rect) {
        let field = cut_top(&mut area, BUTTON_HEIGHT);
        let has_moved = self.field(ui, session, field);
        if let Some(name) = self.listing.may_complete.clone() {
            let add = Button::new(session.say(Choosing::Add { name }), Look::Plain);
            let corner = cut_top(&mut area, BUTTON_HEIGHT).min;
            if add.show_at(ui, Align2::LEFT_TOP, corner).clicked() {
                session.act(ImportAction::Add(self.listing.given[0].clone()));
            }
        }
        widgets::scrolling(ui, area, "choices", |ui| {
            if self.rows.is_empty() {
                flow::paragraph(
                    ui,
                    &session.say(Choosing::NoMatch),
                    theme::BODY,
                    palette(ui).muted,
                );
            }
            let list = widgets::row(ui, self.rows.len() as f32 * ROW_HEIGHT);
            for (index, rect) in widgets::rows_in_view(ui, list, ROW_HEIGHT) {
                self.row(ui, session, index, rect);
            }
            if has_moved {
                let top = list.top() + self.lit as f32 * ROW_HEIGHT;
                let around = top - ROW_HEIGHT..=top + 1.5 * ROW_HEIGHT;
                ui.scroll_to_rect(Rect::from_x_y_ranges(list.x_range(), around), None);
            }
        });
    }

    /// The field keeps the keyboard while the arrows move in the list. Tells whether the light moved.
    fn field(&mut self, ui: &mut Ui, session: &mut Session, rect: Rect) -> bool {
        let id = Id::unique("search of choices");
        let before = (!self.is_new).then_some(self.lit);
        let is_typing = ui.memory(|memory| memory.focused().is_none_or(|focused| focused == id));
        let presses = |key| match is_typing {
            true => {
                ui.input_mut(|input| input.count_and_consume_key(Modifiers::NONE, key)) as isize
            }
            false => 0,
        };
        let pages = presses(Key::PageDown) - presses(Key::PageUp);
        let rows = presses(Key::ArrowDown) - presses(Key::ArrowUp) + PAGE_OF_ROWS * pages;
        let is_entered = presses(Key::Enter) > 0;

        let name = session.say(Choosing::Search);
        let response = widgets::search_field(ui, rect, id, &name, &mut self.query);
        // On a touch screen the keyboard would cover the list.
        if std::mem::take(&mut self.is_new) && !ui.input(|input| input.has_touch_screen()) {
            response.request_focus();
        }
        if response.changed() {
            self.search();
        }
        if rows != 0 {
            self.step(rows);
        }
        if is_entered {
            self.open(session, self.lit);
        }
        response.changed() || before != Some(self.lit)
    }

    fn row(&self, ui: &Ui, session: &mut Session, index: usize, rect: Rect) {
        let colors = palette(ui);
        let choice = match self.rows[index] {
            Row::Heading(kind, count) => return heading(ui, session, kind, count, rect),
            Row::Choice(choice) => choice,
        };
        let name = self.paths[choice].name();
        let folder = self.paths[choice].folders().join("/");
        let label = || match folder.is_empty() {
            true => name.to_owned(),
            false => session.say(Choosing::Row { name: name.into(), folder: folder.clone() }),
        };
        let response = widgets::clickable(ui, rect, Id::unique(("choice", choice)), || {
            WidgetInfo::labeled(Role::Button, true, label())
        });
        access::set_current(&response, index == self.lit);
        if index == self.lit || response.hovered() {
            let fill = if index == self.lit { colors.wash } else { colors.inset };
            ui.painter().rect_filled(rect, SMALL_RADIUS, fill);
        }
        let mut room = rect.shrink2(vec2(GRID, 0.0));
        if self.is_current(choice) {
            let at = (Align2::RIGHT_CENTER, room.right_center());
            let words = session.say(Choosing::OnShow);
            let tag = widgets::line(ui, at, &words, theme::SMALL, colors.accent, room.width());
            room.max.x = tag.left() - GRID;
        }
        let write = |room: Rect, text: &str, style, color: egui::Color32| {
            let at = (Align2::LEFT_CENTER, room.left_center());
            widgets::line(ui, at, text, style, color, room.width())
        };
        room.min.x = write(room, name, theme::BODY, colors.ink).right() + 1.5 * GRID;
        if room.width() > 3.0 * GRID {
            write(room, &folder, theme::SMALL, colors.muted);
        }
        if response.clicked() {
            self.open(session, index);
        }
    }
}

fn heading(ui: &Ui, session: &Session, kind: AssetKind, count: usize, rect: Rect) {
    let words = session.say(match kind {
        AssetKind::Scene => Choosing::Scenes { count },
        AssetKind::Prefab => Choosing::Prefabs { count },
        AssetKind::Material => Choosing::Materials { count },
        _ => Choosing::Graphs { count },
    });
    let at = (Align2::LEFT_BOTTOM, rect.left_bottom() + vec2(GRID, -GRID / 2.0));
    widgets::label(ui, at, &words, theme::SMALL.strong(), palette(ui).muted, rect.width());
}
