//! The course at a glance: the main path, and under it the other lessons by subject.

use eframe::egui::{self, Align2, Rect, Role, Ui, vec2};

use super::lesson_card::LessonCards;
use crate::course::lesson::{Listing, Track};
use crate::course::place::StepPlace;
use crate::course::route::Route;
use crate::course::text::guide::Map;
use crate::course::text::navigation::Home;
use crate::ui::documents::Documents;
use crate::ui::session::{Action, CourseAction, ImportAction, Session};
use crate::ui::text::course::Shelf;
use crate::ui::text::import::Import;
use crate::ui::widgets::access::Run;
use crate::ui::widgets::flow::{self, Flow, Ink};
use crate::ui::widgets::icon::Icon;
use crate::ui::widgets::theme::{self, GRID, palette};
use crate::ui::widgets::{self, Button, Look, MARGIN};

/// A group's column is never narrower than this, unless the window is.
const NARROWEST_GROUP: f32 = 38.0 * GRID;

/// A way back to the last step, once there is one.
pub fn continue_row(ui: &mut Ui, session: &mut Session, documents: &Documents) {
    let Some(place) = documents.steps.last_step() else { return };
    let button = Button::new(session.say(Map::Continue), Look::Primary).after(Icon::Right);
    if widgets::way_on(ui, button, &session.say(place.title(documents.course(), session.lang))) {
        session.act(Action::Go(Route::Step(place)));
    }
}

pub fn show(ui: &mut Ui, mut cards: LessonCards) {
    let has_main_path = main_path(ui, &mut cards);
    groups(ui, &mut cards, has_main_path);
    ui.horizontal_wrapped(|ui| {
        reset_button(ui, cards.session, cards.documents);
        let list = Button::new(cards.session.say(Shelf::Title), Look::Plain).before(Icon::Stack);
        if list.show(ui).clicked() {
            cards.session.act(CourseAction::List);
        }
    });
}

/// The tops of so many columns side by side, where the next row would start.
fn columns(ui: &Ui, count: usize) -> Vec<Rect> {
    let width = ((ui.available_width() - MARGIN * (count - 1) as f32) / count as f32).floor();
    let corner = |column| ui.cursor().min + vec2(column as f32 * (width + MARGIN), 0.0);
    (0..count).map(|column| Rect::from_min_size(corner(column), vec2(width, 0.0))).collect()
}

/// Tells whether the course has a main path.
fn main_path(ui: &mut Ui, cards: &mut LessonCards) -> bool {
    let numbered: Vec<_> =
        cards.documents.course().on_track(Track::Main).into_iter().zip(1..).collect();
    if numbered.is_empty() {
        return false;
    }
    ui.add_space(GRID);
    heading_and_way_in(ui, cards.session);
    let count = match ui.available_width() {
        ..520.0 => 1,
        ..760.0 => 2,
        ..1200.0 => 3,
        _ => 6,
    };
    let items = Run::start(ui);
    for row in numbered.chunks(count) {
        let top = ui.cursor().top();
        let backs = ui.painter().add(egui::Shape::Noop);
        let filled: Vec<_> = (row.iter().zip(columns(ui, count)))
            .map(|((lesson, number), place)| cards.tall(ui, place, *lesson, *number))
            .collect();
        let bottom = filled.iter().map(Rect::bottom).fold(top, f32::max);
        let shapes = (row.iter().zip(filled))
            .map(|((lesson, _), rect)| cards.back(ui, rect.with_max_y(bottom), *lesson));
        let shapes = egui::Shape::Vec(shapes.collect());
        ui.painter().set(backs, shapes);
        widgets::row(ui, bottom - top + GRID);
    }
    items.group(ui, Role::List, "");
    primer_link(ui, cards.session, cards.documents);
    true
}

/// The main path's heading, and beside it the way in for someone who has come with a project.
fn heading_and_way_in(ui: &mut Ui, session: &mut Session) {
    let title = session.say(Home::MainPath);
    let open = Button::new(session.say(Import::Open), Look::Quiet).before(Icon::Folder);
    let wanted = widgets::galley(ui, &title, theme::HEADING).size().x + open.size(ui).x;
    let above = (wanted + GRID > ui.available_width()).then(|| open.size(ui).y);
    let above = above.map(|height| widgets::row(ui, height));
    let heading = flow::heading(ui, 2, &title, theme::HEADING, palette(ui).ink);
    if open.show_at(ui, Align2::RIGHT_CENTER, above.unwrap_or(heading).right_center()).clicked() {
        session.act(ImportAction::Invite);
    }
}

fn primer_link(ui: &mut Ui, session: &mut Session, documents: &Documents) {
    let Some(&lesson) = documents.course().on_track(Track::Primer).first() else { return };
    let colors = palette(ui);
    let title = documents.course().lessons[lesson].prose(session.lang).title.clone();
    let mut flow = Flow::new(theme::BODY).marked(ui, &session.say(Home::NewToThis), colors.muted);
    let link = flow.link();
    let ink = Ink::new(theme::BODY, colors.accent);
    flow.text(ui, &session.say(Home::Primer { title }), ink, Some(link));
    if flow.show(ui).links.iter().any(egui::Response::clicked) {
        session.act(Action::Go(Route::Step(StepPlace { lesson, step: 0 })));
    }
}

/// A column for each group, as many to a row as fit.
fn groups(ui: &mut Ui, cards: &mut LessonCards, has_main_path: bool) {
    let listings = cards.documents.course().by_group();
    if listings.is_empty() {
        return;
    }
    if has_main_path {
        ui.add_space(2.0 * GRID);
        flow::heading(ui, 2, &cards.session.say(Home::Deeper), theme::HEADING, palette(ui).ink);
    }
    let fitting = (((ui.available_width() + MARGIN) / (NARROWEST_GROUP + MARGIN)) as usize).max(1);
    // Five groups where four fit are rows of three and two, which leaves none alone.
    let count = listings.len().div_ceil(listings.len().div_ceil(fitting)).max(fitting.min(3));
    for (number, row) in listings.chunks(count).enumerate() {
        let mut height = 0.0_f32;
        for (column, (listing, place)) in row.iter().zip(columns(ui, count)).enumerate() {
            let inner = &mut widgets::region(ui, place, &format!("group {number} {column}"));
            group(inner, cards, listing, 2 + usize::from(has_main_path));
            height = height.max(inner.min_rect().height());
        }
        widgets::row(ui, height + 2.0 * GRID);
    }
}

fn group(ui: &mut Ui, cards: &mut LessonCards, Listing { group, lessons }: &Listing, level: usize) {
    let colors = palette(ui);
    let session = &*cards.session;
    let title = group.map_or_else(|| session.say(Home::More), |group| session.say(&group.title));
    flow::heading(ui, level, &title, theme::PROSE.strong(), colors.ink);
    if let Some(summary) = group.and_then(|group| group.summary.as_ref()) {
        ui.add_space(-ui.spacing().item_spacing.y);
        flow::paragraph(ui, &session.say(summary), theme::SMALL, colors.muted);
    }
    let items = Run::start(ui);
    for &lesson in lessons {
        let back = ui.painter().add(egui::Shape::Noop);
        let place = columns(ui, 1)[0];
        let rect = cards.low(ui, place, lesson);
        ui.painter().set(back, cards.back(ui, rect, lesson));
        widgets::row(ui, rect.height());
    }
    items.group(ui, Role::List, "");
}

fn reset_button(ui: &mut Ui, session: &mut Session, documents: &Documents) {
    let started =
        StepPlace::all(documents.course()).any(|place| documents.steps.progress(place).visited);
    let button = Button::new(session.say(Map::Reset), Look::Plain).before(Icon::Reset);
    if started && button.show(ui).clicked() {
        session.act(Action::ResetCourse);
    }
}
