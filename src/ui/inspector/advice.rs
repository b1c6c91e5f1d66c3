//! Findings: what looks wrong at the pixel, each with its fix once that has been tried.

use std::rc::Rc;

use eframe::egui::{self, Align2, Id, Rect, Stroke, Ui, Vec2, vec2};
use glam::Vec4;

use super::remedy::{self, Form};
use super::{Inspected, cards};
use crate::base::text::common::{Counted, Noun};
use crate::course::lesson::{Course, FindingsShown};
use crate::course::place::StepPlace;
use crate::course::route::Route;
use crate::diagnosis::findings::{self, Finding};
use crate::diagnosis::text::survey::Advice as Remarks;
use crate::frame::{Frame, Pixel};
use crate::history::{History, Stored, shown};
use crate::ui::experiments::{Case, Proofs, Verdict};
use crate::ui::platform::parts::Part;
use crate::ui::session::{Action, Session};
use crate::ui::text::app::Advice as Words;
use crate::ui::viewer::{Picking, Report};
use crate::ui::widgets::colors::stored_color;
use crate::ui::widgets::flow::{self, Flow, Ink};
use crate::ui::widgets::icon::Icon;
use crate::ui::widgets::theme::{self, GRID, palette};
use crate::ui::widgets::{self, Button, Look, access};

/// The pointer rests on a pixel once it has stayed there for this long.
const RESTING_SECONDS: f64 = 0.3;

#[derive(Default)]
pub struct Advice {
    shown: FindingsShown,
    /// The findings are to be scrolled into view.
    is_sought: bool,
    /// The findings of a report, worked out once.
    found: Option<(Rc<Report>, Rc<[Finding]>)>,
    proofs: Proofs,
    /// A fix on show in this frame has yet to be tried.
    awaits_proof: bool,
    /// The pixel whose findings are on show, and since when.
    resting: Option<(Pixel, f64)>,
}

impl Advice {
    pub fn new(shown: FindingsShown) -> Self {
        Self { shown, ..Self::default() }
    }

    pub fn update(&mut self, ctx: &egui::Context) {
        self.awaits_proof = false;
        self.proofs.update(ctx);
    }

    #[cfg(any(test, target_arch = "wasm32"))]
    pub fn awaits_proof(&self) -> bool {
        self.awaits_proof
    }

    pub fn is_hidden(&self) -> bool {
        self.shown == FindingsShown::Hidden
    }

    pub fn findings(&mut self, report: Option<&Rc<Report>>) -> Rc<[Finding]> {
        let Some(report) = report.filter(|_| !self.is_hidden()) else {
            return Rc::default();
        };
        self.found.take_if(|(known, _)| !Rc::ptr_eq(known, report));
        let diagnose = || findings::findings(&report.frame, &report.inspection).into();
        self.found.get_or_insert_with(|| (report.clone(), diagnose())).1.clone()
    }

    /// Unfolds the findings, and scrolls to them when they are next shown.
    pub fn reveal(&mut self) {
        self.shown = FindingsShown::Open;
        self.is_sought = true;
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        session: &mut Session,
        course: &Course,
        inspected: Inspected,
    ) {
        let report = inspected.diagnosable();
        let found = self.findings(report);
        let is_sought = std::mem::take(&mut self.is_sought);
        if found.is_empty() {
            return;
        }
        let (icon, other) = if self.shown == FindingsShown::Open {
            (Icon::Down, FindingsShown::Folded)
        } else {
            (Icon::Right, FindingsShown::Open)
        };
        let heading = Button::new(session.say(Words::Count { count: found.len() }), Look::Plain)
            .after(icon)
            .small()
            .show(ui);
        access::set_expanded(&heading, self.shown == FindingsShown::Open);
        if is_sought {
            access::send_keyboard(ui, heading.id);
            ui.scroll_to_rect(heading.rect.expand(3.0 * GRID), Some(egui::Align::Min));
        }
        if heading.clicked() {
            self.shown = other;
        }
        let Some(report) = report.filter(|_| other == FindingsShown::Folded) else { return };
        let is_settled = self.is_settled(ui, inspected.picking, report);
        for finding in found.iter() {
            let case =
                Case { finding, frame: &report.frame, pixel: report.inspection.history.pixel };
            widgets::wide(ui, remedy::panel(ui), |ui| {
                ui.spacing_mut().item_spacing = Vec2::splat(GRID / 2.0);
                let message = session.say(finding.message.clone());
                flow::paragraph(ui, &message, theme::BODY, palette(ui).ink);
                self.remedy_of(ui, session, course, inspected, case, is_settled);
            });
        }
    }

    /// Whether a report is of the pinned pixel, or of one that the pointer rests on.
    fn is_settled(&mut self, ui: &Ui, picking: &Picking, report: &Report) -> bool {
        let pixel = report.inspection.history.pixel;
        if picking.inspected().is_none_or(|shown| shown.inspection.history.pixel != pixel) {
            self.resting = None;
            return false;
        }
        let now = ui.input(|input| input.time);
        self.resting.take_if(|(known, _)| *known != pixel);
        let left = self.resting.get_or_insert((pixel, now)).1 + RESTING_SECONDS - now;
        if left > 0.0 && !picking.has_pin() {
            ui.request_repaint_after_secs(left as f32);
        }
        left <= 0.0 || picking.has_pin()
    }

    /// All that follows a finding's message. Its fix is tried only once the pixel `is_settled`.
    pub fn remedy_of(
        &mut self,
        ui: &mut Ui,
        session: &mut Session,
        course: &Course,
        inspected: Inspected,
        case: Case,
        is_settled: bool,
    ) {
        let Inspected { viewer, experiments, .. } = inspected;
        let colors = palette(ui);
        let finding = case.finding;
        let may_start = is_settled && experiments.are_current(&case.frame.files);
        let verdict = || self.proofs.verdict(ui, viewer, case, may_start);
        match Part::Rest.is_here(ui).then(verdict).flatten() {
            None => {
                self.awaits_proof = true;
                remedy::placeholder(ui, session);
            }
            Some(Verdict::Offered(offer)) => {
                let fix = session.say(Words::Fix { label: offer.proposal().label.clone() });
                flow::paragraph(ui, &fix, theme::SMALL.strong(), colors.ink);
                remedy::show(ui, session, experiments, &offer, Form::Compact);
            }
            Some(Verdict::NoFix(why)) => {
                flow::paragraph(ui, &session.say(Remarks::NoFix { why }), theme::SMALL, colors.ink);
            }
        }
        let id = Id::unique(("evidence", finding.code as usize));
        if widgets::fold(ui, id, session.say(Words::Evidence)) {
            cards::reasons(ui, session, &finding.evidence);
        }
        let taught_in = |course, go: fn(StepPlace) -> Action| {
            Part::Lessons.is_here(ui).then_some(())?;
            let place = StepPlace::teaching(course, finding.code, case.frame.scene.pipeline)?;
            Some((session.say(place.title(course, session.lang)), go(place)))
        };
        let lesson = taught_in(course, |place| Action::Go(Route::Step(place)))
            .or_else(|| taught_in(&session.ours.as_ref()?.course, Action::GoToOurs));
        if let Some((title, go)) = lesson {
            let mut flow = Flow::new(theme::SMALL);
            let link = flow.link();
            flow.text(
                ui,
                &session.say(Words::Lesson { title }),
                Ink::new(theme::SMALL, colors.accent),
                Some(link),
            );
            if flow.show(ui).links.iter().any(|link| link.clicked()) {
                session.act(go);
            }
        }
    }
}

/// Says that there are findings, at the right end of `room`. With too little room it gives only
/// their number.
pub fn badge(ui: &Ui, session: &Session, room: Rect, count: usize) -> egui::Response {
    let colors = palette(ui);
    let style = theme::SMALL.strong();
    let findings = Counted { count: count as u64, noun: Noun::Finding };
    let width = |text: &str| widgets::galley(ui, text, style).size().x + 1.25 * GRID;
    let text = Some(session.say(findings)).filter(|text| width(text) <= room.width());
    let text = text.unwrap_or_else(|| count.to_string());
    let rect = room.with_min_x(room.right() - width(&text));
    let label = session.say(Words::GoTo { findings });
    let response = widgets::clickable(ui, rect, ui.scope_id().with("findings"), || {
        egui::WidgetInfo::labeled(egui::Role::Button, true, &label)
    });
    let edge =
        Stroke::new(1.0, colors.accent.gamma_multiply(if response.hovered() { 1.0 } else { 0.4 }));
    ui.painter().rect(rect, theme::SMALL_RADIUS, colors.wash, edge, egui::StrokeKind::Inside);
    widgets::line(
        ui,
        (Align2::CENTER_CENTER, rect.center()),
        &text,
        style,
        colors.accent,
        rect.width(),
    );
    response.on_hover_text(&label)
}

/// What a blended pixel's fragments would give in true depth order, if that differs.
pub fn other_true_order(frame: &Frame, history: &History) -> Option<Vec4> {
    let actual = history.result.color?;
    let sorted = findings::true_order_color(frame, history)?;
    // Each blend may round by one step, and that is no difference worth showing.
    let rounding =
        history.fragments(frame).filter(|(_, draw, _)| draw.is_blended()).count() as f32 / 255.0;
    ((actual - sorted).truncate().abs().max_element() > rounding + 1e-4).then_some(sorted)
}

/// A blended pixel beside its colour in true order.
pub fn true_order(ui: &mut Ui, session: &Session, frame: &Frame, history: &History) -> Option<()> {
    let colors = palette(ui);
    let actual = history.result.color?;
    let sorted = other_true_order(frame, history)?;
    widgets::wide(ui, widgets::card(ui), |ui| {
        let row = widgets::row(ui, 3.0 * GRID + 2.0 * theme::SMALL.line + 2.0);
        let (left, right) = row.split_left_right_at_fraction(0.5);
        for (half, words, color) in [(left, Words::Actual, actual), (right, Words::Sorted, sorted)]
        {
            widgets::swatch(
                ui,
                Rect::from_min_size(half.min, vec2(half.width(), 3.0 * GRID)),
                stored_color(
                    frame,
                    history.target,
                    Stored { color: Some(color), ..Stored::default() },
                ),
            );
            let name = session.say(words);
            widgets::line(
                ui,
                (Align2::CENTER_BOTTOM, half.center_bottom() - vec2(0.0, theme::SMALL.line - 1.0)),
                &name,
                theme::SMALL.strong(),
                colors.ink,
                half.width(),
            );
            widgets::line(
                ui,
                (Align2::CENTER_BOTTOM, half.center_bottom()),
                &shown(frame, history.target, color),
                theme::SMALL,
                colors.muted,
                half.width(),
            );
            widgets::describe(ui, half, &format!("{name} {}", shown(frame, history.target, color)));
        }
    });
    Some(())
}
