//! The numbers and reasons behind a verdict, on any kind of card.

use eframe::egui::{Align2, Stroke, Ui, pos2};

use crate::diagnostic::Span;
use crate::history::{Origin, Reason};
use crate::ui::flow::{self, Flow, Ink};
use crate::ui::icon::Icon;
use crate::ui::session::{Action, Session};
use crate::ui::theme::{self, GRID, palette};
use crate::ui::widgets;

/// Labelled numbers, under a rule.
pub fn table(ui: &mut Ui, rows: impl Iterator<Item = (String, String)>) {
    let (colors, rows) = (palette(ui), rows.collect::<Vec<_>>());
    let area = widgets::row(ui, GRID / 2.0 + rows.len() as f32 * theme::SMALL.line);
    ui.painter().hline(area.x_range(), area.top(), Stroke::new(1.0, colors.line));
    for (number, (label, value)) in rows.iter().enumerate() {
        let y = area.top() + GRID / 2.0 + (number as f32 + 0.5) * theme::SMALL.line;
        let named = widgets::line(
            ui,
            (Align2::LEFT_CENTER, pos2(area.left(), y)),
            label,
            theme::SMALL,
            colors.muted,
            area.width(),
        );
        let shown = widgets::line(
            ui,
            (Align2::RIGHT_CENTER, pos2(area.right(), y)),
            value,
            theme::CODE,
            colors.ink,
            area.right() - named.right() - GRID,
        );
        widgets::describe(ui, named.union(shown), &format!("{label} {value}"));
    }
}

/// Tests and writes, each with a link to the line that set it.
pub fn reasons(ui: &mut Ui, session: &mut Session, reasons: &[Reason]) {
    let colors = palette(ui);
    for reason in reasons {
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
        if !reason.working.is_empty() {
            let area = widgets::row(ui, reason.working.len() as f32 * theme::SMALL.line + GRID);
            ui.painter().rect_filled(area, theme::SMALL_RADIUS, colors.inset);
            for (number, line) in reason.working.iter().enumerate() {
                let at = pos2(
                    area.center().x,
                    area.top() + GRID / 2.0 + (number as f32 + 0.5) * theme::SMALL.line,
                );
                widgets::line(
                    ui,
                    (Align2::CENTER_CENTER, at),
                    line,
                    theme::CODE,
                    colors.ink,
                    area.width(),
                );
            }
            widgets::describe(ui, area, &reason.working.join("; "));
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
