//! The strip under the text: where this file's problems are, and what is wrong elsewhere.

use eframe::egui::{self, Color32, Id, Rect, Ui};

use crate::base::diagnostic::{Diagnostic, Span};
use crate::base::files::FilePath;
use crate::history::Origin;
use crate::ui::session::{Action, Session};
use crate::ui::text::editor::Editing;
use crate::ui::text::import::Crowd;
use crate::ui::widgets;
use crate::ui::widgets::cut_bottom;
use crate::ui::widgets::flow::{self, Flow, Ink};
use crate::ui::widgets::theme::{self, GRID, RADIUS, palette};

/// Each is laid out in every frame, and the shaders of a whole project can have hundreds.
const MOST_ELSEWHERE: usize = 30;

pub fn is_in(problem: &Diagnostic, path: &FilePath) -> bool {
    problem.span.source.path == *path && !problem.span.source.built_in
}

/// Takes its room from the bottom of `area`.
pub fn show(
    ui: &mut Ui,
    area: &mut Rect,
    session: &mut Session,
    problems: &[Diagnostic],
    shown: &FilePath,
) {
    if problems.is_empty() {
        return;
    }
    let colors = palette(ui);
    let id = Id::unique("height of problems");
    let needed = ui.data(|data| data.get_temp(id)).unwrap_or(4.0 * GRID);
    let rect = cut_bottom(area, (area.height() * 0.3).min(needed));
    let fill =
        if problems.iter().any(Diagnostic::is_error) { colors.bad_wash } else { colors.inset };
    ui.painter().rect_filled(rect, RADIUS, fill);
    let scroll = egui::ScrollArea::vertical()
        .auto_shrink(false)
        .min_scrolled_height(0.0)
        .content_margin(GRID);
    let list = scroll.show(&mut widgets::region(ui, rect, "problems"), |ui| {
        ui.spacing_mut().item_spacing.y = GRID / 2.0;
        for (errors, title, color) in
            [(true, Editing::Errors, colors.bad), (false, Editing::Warnings, colors.muted)]
        {
            let (here, elsewhere): (Vec<_>, Vec<_>) = problems
                .iter()
                .filter(|problem| problem.is_error() == errors)
                .partition(|problem| is_in(problem, shown));
            lines(ui, session, title, &here, color);
            for problem in elsewhere.iter().take(MOST_ELSEWHERE) {
                sentence(ui, session, &problem.span, &problem.sentence(session.lang), color);
                for note in &problem.related {
                    sentence(ui, session, &note.span, &session.say(note.value.clone()), color);
                }
            }
            if let count @ 1.. = elsewhere.len().saturating_sub(MOST_ELSEWHERE) {
                flow::paragraph(ui, &session.say(Crowd::More { count }), theme::SMALL, color);
            }
        }
    });
    if (list.content_size.y - needed).abs() > 0.5 {
        ui.data_mut(|data| data.insert_temp(id, list.content_size.y));
        ui.ctx().request_repaint();
    }
}

fn go_to(session: &mut Session, span: &Span) {
    session.act(Action::Edit(Some(span.source.path.clone()), Some(span.line())));
}

fn link_ink(color: Color32) -> Ink {
    Ink { underline: Some(egui::Stroke::new(1.0, color)), ..Ink::new(theme::SMALL.strong(), color) }
}

fn lines(
    ui: &mut Ui,
    session: &mut Session,
    title: Editing,
    problems: &[&Diagnostic],
    color: Color32,
) {
    let mut spans: Vec<_> = problems.iter().map(|problem| &problem.span).collect();
    spans.sort_by_key(|span| span.range.start);
    spans.dedup_by_key(|span| span.line());
    if spans.is_empty() {
        return;
    }
    let mut flow = Flow::new(theme::SMALL).marked(ui, &session.say(title), color);
    for (index, span) in spans.iter().enumerate() {
        flow = flow.marked(ui, if index == 0 { " " } else { ", " }, color);
        let link = flow.link();
        flow.text(ui, &span.line().to_string(), link_ink(color), Some(link));
    }
    for (_, span) in flow.show(ui).links.iter().zip(spans).filter(|(link, _)| link.clicked()) {
        go_to(session, span);
    }
}

fn sentence(ui: &mut Ui, session: &mut Session, span: &Span, words: &str, color: Color32) {
    let mut flow = Flow::new(theme::SMALL);
    let link = (!span.source.built_in).then(|| flow.link());
    let ink = link.map_or(Ink::new(theme::SMALL.strong(), color), |_| link_ink(color));
    flow.text(ui, &session.say(Origin::Line(span.clone())), ink, link);
    if flow
        .marked(ui, &format!(" {words}"), palette(ui).ink)
        .show(ui)
        .links
        .iter()
        .any(|link| link.clicked())
    {
        go_to(session, span);
    }
}
