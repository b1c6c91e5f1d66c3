//! The problems of the whole picture, the largest first.

use eframe::egui::{Align2, Id, Rect, Role, Ui, WidgetInfo, vec2};

use super::{hindered, note};
use crate::base::text::Text;
use crate::course::lesson::Course;
use crate::diagnosis::text::survey::Overview;
use crate::ui::experiments::{Case, ExperimentAction, Listed, Shortfall, Staleness, Surveyed};
use crate::ui::inspector::advice::Advice;
use crate::ui::inspector::{Inspected, remedy};
use crate::ui::session::Session;
use crate::ui::text::experiments::{Hindrance, ProblemList};
use crate::ui::widgets::access::Run;
use crate::ui::widgets::icon::Icon;
use crate::ui::widgets::theme::{self, CONTROL_HEIGHT, GRID, palette};
use crate::ui::widgets::{self, access, flow};

pub fn show(
    ui: &mut Ui,
    session: &mut Session,
    course: &Course,
    advice: &mut Advice,
    inspected: Inspected,
) {
    let Inspected { viewer, experiments, .. } = inspected;
    let surveyed = experiments.surveyed();
    let has_chosen = surveyed
        .is_some_and(|known| known.problems.iter().any(|listed| experiments.is_chosen(listed)));
    match experiments.hindrance(viewer) {
        // The fix that is previewed has its own card in the list.
        Some(Hindrance::Previewing) if has_chosen => {}
        Some(hindrance) => return hindered(ui, session, inspected, hindrance),
        None => remedy::taken_card(ui, session, experiments),
    }
    let Some(surveyed) = surveyed else { return note(ui, &session.say(ProblemList::Looking)) };
    for (index, listed) in surveyed.problems.iter().enumerate() {
        let is_chosen = experiments.is_chosen(listed);
        let frame =
            if is_chosen { remedy::panel(ui).inner_margin(GRID + 1.0) } else { widgets::card(ui) };
        widgets::wide(ui, frame, |ui| {
            if head(ui, session, index + 1, listed, is_chosen) {
                session.act(ExperimentAction::Choose((!is_chosen).then(|| listed.fault.clone())));
            }
            let problem = &listed.problem;
            let case =
                Case { finding: &problem.finding, frame: &surveyed.frame, pixel: problem.pixel };
            if is_chosen {
                // The fix's name and its buttons.
                let start = Rect::from_min_size(ui.cursor().min, vec2(1.0, 2.0 * CONTROL_HEIGHT));
                widgets::reveal_once(ui, start, Id::unique(("problem's fix", index)));
                advice.remedy_of(ui, session, course, inspected, case, true);
            }
        });
    }
    remarks(ui, session, inspected, surveyed);
}

/// The problem's number, size and message. Tells whether it was clicked.
fn head(ui: &mut Ui, session: &Session, number: usize, listed: &Listed, is_chosen: bool) -> bool {
    let colors = palette(ui);
    let row = widgets::row(ui, theme::BODY.line);
    let tag = widgets::numbered_mark(ui, row.left_center() + vec2(10.0, 0.0), number);
    let share = ProblemList::Share { percent: remedy::percent(listed.share) };
    let at = (Align2::LEFT_CENTER, tag.right_center() + vec2(GRID, 0.0));
    let room = row.right() - at.1.x - 2.0 * GRID;
    widgets::line(ui, at, &session.say(share.clone()), theme::SMALL.strong(), colors.muted, room);
    let arrow = if is_chosen { Icon::Down } else { Icon::Right };
    arrow.paint(ui.painter(), row.right_center() - vec2(6.0, 0.0), 12.0, colors.muted);
    let words = Run::start(ui);
    let message = session.say(listed.problem.finding.message.clone());
    flow::paragraph(ui, &message, theme::BODY, colors.ink);
    let name = session.say(ProblemList::Row { number, share: Text::new(share) });
    let id = Id::unique(("problem", number));
    let info = || WidgetInfo::labeled(Role::Button, true, &name);
    let button = Run::start(ui);
    let response = widgets::clickable(ui, ui.min_rect().expand(GRID / 2.0), id, info);
    button.put_before(ui, words);
    access::set_expanded(&response, is_chosen);
    response.clicked()
}

/// What was and was not checked. It comes last, so that its changes move no problem.
fn remarks(ui: &mut Ui, session: &Session, inspected: Inspected, surveyed: &Surveyed) {
    let colors = palette(ui);
    if let Some(Shortfall::Failed(error)) = &surveyed.shortfall {
        flow::paragraph(ui, &session.say(error.clone()), theme::BODY, colors.bad);
        return;
    }
    if surveyed.problems.is_empty() {
        flow::paragraph(ui, &session.say(ProblemList::None), theme::BODY, colors.ink);
        note(ui, &session.say(ProblemList::NoneNote));
    }
    if let Some(Shortfall::Pixels(count)) = surveyed.shortfall {
        flow::paragraph(ui, &session.say(Overview::CutShort { count }), theme::SMALL, colors.ink);
    }
    match inspected.experiments.staleness(&surveyed.outlook) {
        Some(Staleness::Moment) if inspected.viewer.is_animated() => {
            note(ui, &session.say(ProblemList::Moment));
        }
        Some(_) => note(ui, &session.say(ProblemList::EarlierView)),
        None => {}
    }
}
