//! The numbers and reasons behind a verdict, on any kind of card.

use eframe::egui::{Align2, Stroke, Ui, pos2};

use crate::base::diagnostic::Span;
use crate::history::{Origin, Reason};
use crate::ui::session::{Action, Session};
use crate::ui::text::access::Spoken;
use crate::ui::widgets;
use crate::ui::widgets::access;
use crate::ui::widgets::access::Run;
use crate::ui::widgets::flow::{self, Flow, Ink};
use crate::ui::widgets::icon::Icon;
use crate::ui::widgets::theme::{self, GRID, palette};

/// Labelled numbers, under a rule. A value with no room beside its label goes below it.
pub fn table(ui: &mut Ui, rows: impl Iterator<Item = (String, String)>) {
    let colors = palette(ui);
    let room = ui.available_rect_before_wrap();
    ui.painter().hline(room.x_range(), room.top(), Stroke::new(1.0, colors.line));
    let mut top = room.top() + GRID / 2.0;
    for (label, value) in rows {
        let middle = pos2(room.left(), top + theme::SMALL.line / 2.0);
        let at = (Align2::LEFT_CENTER, middle);
        let named = widgets::line(ui, at, &label, theme::SMALL, colors.muted, room.width());
        let figures =
            ui.painter().layout(value.clone(), theme::CODE.font(), colors.ink, room.width());
        if named.right() + GRID + figures.size().x > room.right() {
            top += theme::SMALL.line;
        }
        let shown = Align2::RIGHT_TOP.anchor_size(pos2(room.right(), top), figures.size());
        top += figures.rows.len() as f32 * theme::SMALL.line;
        ui.painter().galley(shown.min, figures, colors.ink);
        widgets::describe(ui, named.union(shown), &format!("{label} {value}"));
    }
    widgets::row(ui, top - room.top());
}

/// A worked calculation. Its lines start at one edge, so that their columns line up. If they are
/// too wide they lose the spaces round their signs, and only then wrap.
fn working(ui: &mut Ui, lines: &[String]) {
    let colors = palette(ui);
    let width = ui.available_width() - GRID;
    let mut text = lines.join("\n");
    for sign in ["+", "−", "="] {
        if widgets::galley(ui, &text, theme::CODE).size().x > width {
            text = text.replace(&format!(" {sign} "), sign);
        }
    }
    let galley = ui.painter().layout(text, theme::CODE.font(), colors.ink, width);
    let area = widgets::row(ui, galley.size().y + GRID);
    ui.painter().rect_filled(area, theme::SMALL_RADIUS, colors.inset);
    ui.painter().galley(area.center() - galley.size() / 2.0, galley, colors.ink);
    widgets::describe(ui, area, &lines.join("; "));
}

/// Tests and writes, each with a link to the line that set it.
pub fn reasons(ui: &mut Ui, session: &mut Session, reasons: &[Reason]) {
    let colors = palette(ui);
    for reason in reasons {
        let words = Run::start(ui);
        let mark = flow::indented(ui, 2.5 * GRID, theme::SMALL.line, |ui| {
            let text = session.say(reason.text.clone()) + " ";
            let flow = Flow::new(theme::SMALL).marked(ui, &text, colors.ink);
            let span = match &reason.origin {
                Some(Origin::Line(span)) => Some(span),
                _ => None,
            };
            let origin = session.say(reason.origin.clone());
            with_origin(ui, session, flow, &origin, span);
        });
        match reason.holds {
            Some(true) => Icon::Check.paint(ui.painter(), mark, 12.0, colors.good),
            Some(false) => Icon::Cross.paint(ui.painter(), mark, 12.0, colors.bad),
            None => _ = ui.painter().circle_filled(mark, 1.5, colors.muted),
        }
        if let Some(holds) = reason.holds {
            access::mark(
                ui,
                mark,
                &session.say(if holds { Spoken::Holds } else { Spoken::Fails }),
                words,
            );
        }
        if !reason.working.is_empty() {
            working(ui, &reason.working);
        }
    }
}

/// Shows `flow` and then `origin`, which is a link to `span` if that can be edited.
pub fn with_origin(
    ui: &mut Ui,
    session: &mut Session,
    mut flow: Flow,
    origin: &str,
    span: Option<&Span>,
) {
    let editable = span.filter(|span| !span.source.built_in);
    let link = editable.map(|_| flow.link());
    let color = if link.is_some() { palette(ui).accent } else { palette(ui).muted };
    flow.text(ui, origin, Ink::new(theme::SMALL, color), link);
    if let Some(span) = flow.show(ui).links.first().filter(|link| link.clicked()).and(editable) {
        session.act(Action::Edit(Some(span.source.path.clone()), Some(span.line())));
    }
}
