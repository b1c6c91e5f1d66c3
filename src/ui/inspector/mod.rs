//! The pixel inspector: the result at the top, then one of its tabs.

mod advice;
mod cards;
mod draw_state;
mod events;
mod headings;
mod light_rays;
mod lights;
mod remedy;
mod sheets;
mod side_view;
mod unseen;
mod values;

use std::rc::Rc;

use advice::Advice;
use cards::Cards;
pub use cards::telling_entry;
use eframe::egui::{self, Align2, Id, Rect, Ui, Vec2, vec2};
use events::Events;
use sheets::Sheets;
use strum::VariantArray;

use super::experiments::{Assistance, ExperimentAction, Experiments};
use super::session::Session;
use super::viewer::{Picking, Report, Viewer};
use super::widgets::icon::Icon;
use super::widgets::theme::{self, GRID, palette};
use super::widgets::{self, Button, Look, Segmented, flow};
use crate::base::text::Text;
use crate::course::lesson::{Course, Step, Tab};
use crate::frame::{Frame, PictureId, Pixel, Target};
use crate::history::text::Caption;
use crate::history::{History, is_linear, stored_and_shown};
use crate::ui::text::access::Spoken;
use crate::ui::text::app::{Compare, Inspector as Words};
use crate::ui::text::cameras::Grouping;
use crate::ui::text::reads::ReadWords;
use crate::ui::viewer::{PinAction, ViewerAction};
use crate::ui::widgets::colors::stored_color;

const SWATCH: f32 = 5.0 * GRID;
/// The swatch, and the line of values under it.
const RESULT_HEIGHT: f32 = SWATCH + GRID / 2.0 + theme::SMALL.line;

/// What the inspector is about.
#[derive(Clone, Copy)]
pub struct Inspected<'a> {
    pub viewer: &'a Viewer,
    pub picking: &'a Picking,
    pub experiments: &'a Experiments,
}

impl<'a> Inspected<'a> {
    /// The report to look for findings in. It may lag behind an edit, but in an animated scene it
    /// would never catch up.
    fn diagnosable(self) -> Option<&'a Rc<Report>> {
        let Self { viewer, picking, experiments } = self;
        let mut reports = picking.inspected().into_iter().chain(picking.detailed());
        let is_diagnosable =
            reports.all(|report| !report.is_frozen) && experiments.hindrance(viewer).is_none();
        let report = picking.detailed().filter(|_| is_diagnosable)?;
        (!viewer.is_animated() || experiments.are_current(&report.frame.files)).then_some(report)
    }
}

#[derive(Default)]
pub struct Inspector {
    tab: Tab,
    cards: Cards,
    advice: Advice,
    events: Events,
    sheets: Sheets,
}

impl Inspector {
    /// The inspector as a lesson's step opens it.
    pub fn for_step(step: &Step) -> Self {
        let usual = if step.is_about_shadows() { Tab::Light } else { Tab::History };
        Self {
            tab: step.inspector.unwrap_or(usual),
            cards: Cards::for_step(step),
            advice: Advice::new(step.findings),
            ..Self::default()
        }
    }

    pub fn tab(&self) -> Tab {
        self.tab
    }

    /// A lesson has changed the scene or the pin, so what tells most may be out of view again.
    pub fn reveal_anew(&mut self) {
        self.cards.start_scrolling();
    }

    /// Call it once in each frame, whether or not the inspector is in view.
    pub fn update(&mut self, ctx: &egui::Context) {
        self.advice.update(ctx);
    }

    #[cfg(any(test, target_arch = "wasm32"))]
    pub fn awaits_proof(&self) -> bool {
        self.advice.awaits_proof()
    }

    #[cfg(test)]
    pub fn show_tab(&mut self, tab: Tab) {
        self.tab = tab;
    }

    /// The part that stays in view.
    pub fn head(&mut self, ui: &mut Ui, session: &mut Session, inspected: Inspected) {
        let Inspected { viewer, picking, experiments } = inspected;
        let colors = palette(ui);
        if let Some(failure) = picking.failure() {
            flow::paragraph(ui, &session.say(failure.clone()), theme::BODY, colors.bad);
        }
        let row =
            widgets::row(ui, if picking.inspected().is_some() { SWATCH } else { RESULT_HEIGHT });
        let pin_room = if picking.has_pin() { theme::CONTROL_HEIGHT } else { 0.0 };
        match picking.inspected() {
            Some(report) => {
                let room = result(ui, session, report, row);
                self.badge(ui, session, room, inspected);
            }
            None => {
                let (title, note) = match () {
                    () if picking.is_pin_lost() => (Words::PinOutside, Some(Words::PinOutsideNote)),
                    () if picking.is_measuring() => (Words::Measuring, None),
                    () => (Words::PointAtPixel, Some(Words::PointAtPixelNote)),
                };
                let ui =
                    &mut widgets::region(ui, row.with_max_x(row.right() - pin_room), "no pixel");
                ui.spacing_mut().item_spacing.y = 0.0;
                let style = if picking.is_pin_lost() { theme::BODY } else { theme::PROSE };
                flow::paragraph(ui, &session.say(title), style.strong(), colors.ink);
                flow::paragraph(ui, &session.say(note), theme::SMALL, colors.muted);
            }
        }
        let unpin = Button::icon(session.say(Words::Unpin), Icon::Pin).height(SWATCH / 2.0);
        if picking.has_pin() && unpin.show_at(ui, Align2::RIGHT_TOP, row.right_top()).clicked() {
            session.act(PinAction::Unpin(viewer.picture().target()));
        }
        let row = widgets::row(ui, theme::CONTROL_HEIGHT);
        let labels = [Words::History, Words::Ray, Words::Light, Words::Frame]
            .map(|label| session.say(label));
        let chosen = Segmented::new(ui, &labels, row.width()).filling(row.width()).tabs().show(
            ui,
            row.min,
            Id::unique("tabs"),
            &session.say(Spoken::Panels),
            experiments.sheet().is_none().then_some(self.tab as usize),
        );
        if let Some(tab) = chosen {
            self.tab = Tab::VARIANTS[tab];
            session.act(ExperimentAction::Close);
        }
        if let Some(report) = picking.inspected()
            && session.assistance == Assistance::Unasked
        {
            sheets::entry(ui, session, &report.inspection.history);
        }
        if picking.inspected().is_some_and(|report| report.is_frozen) {
            flow::paragraph(ui, &session.say(Compare::OfFrozen), theme::SMALL.strong(), colors.ink);
        }
    }

    /// Tells of findings, which lie below the cards, and leads to them. Gives the width that it took.
    fn badge(&mut self, ui: &Ui, session: &mut Session, room: Rect, inspected: Inspected) -> f32 {
        let count = self.advice.findings(inspected.diagnosable()).len();
        if count == 0 {
            return 0.0;
        }
        let response = advice::badge(ui, session, room, count);
        if response.clicked() {
            self.advice.reveal();
            session.act(ExperimentAction::Close);
            if self.tab == Tab::Frame {
                self.tab = Tab::History;
            }
        }
        response.rect.width()
    }

    /// The open tab, and under it the findings.
    pub fn body(
        &mut self,
        ui: &mut Ui,
        session: &mut Session,
        course: &Course,
        inspected: Inspected,
    ) {
        let Inspected { viewer, picking, experiments } = inspected;
        if let Some(sheet) = experiments.sheet() {
            return self.sheets.show(ui, session, (course, &mut self.advice), inspected, sheet);
        }
        let way_back = match viewer.frame().is_some_and(|frame| frame.has_several_cameras()) {
            true => session.say(Grouping::BackToScreen),
            false => session.say(Words::BackToCamera),
        };
        let back = Button::new(way_back, Look::Plain).before(Icon::Left);
        if viewer.picture().target() != Target::Color {
            let back = back.small().show(ui);
            widgets::reveal_once(ui, back.rect, Id::unique("way back"));
            if back.clicked() {
                session.act(ViewerAction::ShowBuffer(PictureId::default()));
            }
        }
        if let Some(frame) =
            viewer.frame().filter(|frame| picking.has_followed_to(frame, viewer.picture().target()))
        {
            let texture = Text::new(frame.picture_label(viewer.picture()));
            flow::paragraph(
                ui,
                &session.say(ReadWords::Followed { texture }),
                theme::SMALL,
                palette(ui).muted,
            );
        }
        if self.tab == Tab::Frame {
            let on_top = picking.inspected().and_then(|report| {
                let history = &report.inspection.history;
                let event = |entry| history.event(&report.frame, entry);
                // A canvas's events come last, far below those of whatever shows through it.
                let of_canvas = telling_entry(session, &report.frame, history).filter(|entry| {
                    event(*entry)
                        .object()
                        .is_some_and(|it| report.frame.scene.objects[it].ui().is_some())
                });
                event(of_canvas.or(history.visible_writer(&report.frame))?).key()
            });
            return self.events.show(ui, session, viewer, on_top);
        }
        let Some(report) = picking.inspected() else { return };
        let frame = &report.frame;
        let history = &report.inspection.history;
        warnings(ui, session, frame, history);
        match self.tab {
            Tab::Side => {
                side_view::show(ui, session, viewer, frame, history);
                if let Some(detailed) = picking.detailed() {
                    light_rays::show(ui, session, detailed);
                }
            }
            // Only a camera's pixels are lit, so for any other the Light tab shows the history.
            Tab::Light if history.target.is_camera_color() => lights::show(ui, session, picking),
            Tab::History | Tab::Light | Tab::Frame => {
                let detailed =
                    picking.detailed().filter(|other| other.is_about_the_same_as(report));
                let depths = detailed.map(|detailed| &detailed.inspection.depths);
                self.cards.show(ui, session, viewer, report, depths);
                if !picking.is_measuring() || viewer.is_animated() {
                    self.cards.stop_scrolling();
                }
                if !self.advice.is_hidden() {
                    advice::true_order(ui, session, frame, history);
                }
            }
        }
        if session.assistance == Assistance::OnRequest {
            sheets::entry(ui, session, history);
        }
        // Last, since findings arrive after the history and must not push it about.
        remedy::taken_card(ui, session, experiments);
        self.advice.show(ui, session, course, inspected);
    }

    /// Where the inspector is out of sight: its most telling card, in the two lines that `ui` has.
    pub fn verdict(&mut self, ui: &mut Ui, session: &mut Session, inspected: Inspected) {
        let rect = ui.max_rect();
        let colors = palette(ui);
        let Some(report) = inspected.picking.inspected() else {
            let note = session.say(inspected.picking.is_pin_lost().then_some(Words::PinOutside));
            flow::paragraph(ui, &note, theme::SMALL, colors.muted);
            return;
        };
        let room = rect.with_min_x(rect.center().x).with_max_y(rect.top() + theme::SMALL.line);
        let badge = self.badge(ui, session, room, inspected);
        let frame = &report.frame;
        let history = &report.inspection.history;
        let Some(entry) = telling_entry(session, frame, history) else { return };
        let swatch =
            Rect::from_min_size(rect.min + vec2(0.0, 2.0), Vec2::splat(rect.height() - 4.0));
        widgets::swatch(ui, swatch, stored_color(frame, history.target, history.result));
        let text = rect.with_min_x(rect.left() + rect.height() + GRID / 2.0);
        let name = session.say(history.name(frame, entry));
        let at = (Align2::LEFT_TOP, text.min);
        widgets::line(ui, at, &name, theme::SMALL.strong(), colors.ink, text.width() - badge);
        let headline = session.say(history.headline(frame, entry)).replace('`', "");
        let at = (Align2::LEFT_BOTTOM, text.left_bottom());
        widgets::line(ui, at, &headline, theme::SMALL, colors.ink, text.width());
    }
}

fn warnings(ui: &mut Ui, session: &Session, frame: &Frame, history: &History) {
    let colors = palette(ui);
    let (fill, ink) = if history.matches_gpu() {
        (colors.inset, colors.ink)
    } else {
        (colors.bad_wash, colors.bad)
    };
    for warning in history.warnings(frame) {
        widgets::wide(ui, widgets::card(ui).fill(fill), |ui| {
            flow::paragraph(ui, &session.say(warning), theme::SMALL, ink)
        });
    }
}

/// The pixel and what it ends up holding. Gives the room that is left beside the check.
fn result(ui: &mut Ui, session: &Session, report: &Report, row: Rect) -> Rect {
    let colors = palette(ui);
    let history = &report.inspection.history;
    let Pixel { x, y } = history.pixel;
    let stored = history.result;
    let swatch = Rect::from_min_size(row.min, Vec2::splat(SWATCH));
    widgets::swatch(ui, swatch, stored_color(&report.frame, history.target, stored));
    let beside = Rect::from_x_y_ranges(swatch.right() + GRID..=row.right(), swatch.y_range());
    let (upper, lower) = beside.split_top_bottom_at_fraction(0.5);

    let title = match history.target {
        target if !report.frame.lies_on_screen(target) => session.say(Words::Texel { x, y }),
        _ => session.say(Caption::Pixel { x, y }),
    };
    let at = (Align2::LEFT_CENTER, upper.left_center());
    let room = upper.width() - 3.0 * GRID;
    widgets::heading_line(ui, at, (2, &title), theme::PROSE.strong(), colors.ink, room);

    let (icon, ink) = Icon::verdict(history.matches_gpu(), colors);
    icon.paint(ui.painter(), lower.left_center() + vec2(5.0, 0.0), 12.0, ink);
    let check = session.say(history.check());
    let at = (Align2::LEFT_CENTER, lower.left_center() + vec2(14.0, 0.0));
    let check = widgets::label(ui, at, &check, theme::SMALL, ink, lower.width() - 14.0);

    let color = stored.color.map(|color| stored_and_shown(&report.frame, history.target, color));
    let depth = stored.depth.map(|depth| format!("{} {depth:.4}", session.say(Caption::Depth)));
    let stencil = (stored.stencil.filter(|stencil| *stencil != 0))
        .map(|stencil| format!("{} {stencil}", session.say(Caption::Stencil)));
    // A linear colour is given in two ways, which fill a line.
    let lines = match is_linear(&report.frame, history.target) {
        true => vec![vec![color], vec![depth, stencil]],
        false => vec![vec![color, depth, stencil]],
    };
    let join =
        |parts: Vec<Option<String>>| parts.into_iter().flatten().collect::<Vec<_>>().join(" · ");
    let values: Vec<_> = lines.into_iter().map(join).collect();
    let mut shown = Rect::NOTHING;
    for (line, gap) in values.iter().zip([GRID / 2.0, 0.0]) {
        ui.add_space(gap - ui.spacing().item_spacing.y);
        shown |= flow::paragraph(ui, line, theme::SMALL, colors.muted);
    }
    widgets::flash(
        ui,
        shown.expand2(vec2(3.0, 0.0)),
        Id::unique(("result", history.pixel)),
        values,
    );
    lower.with_min_x(check.right() + GRID / 2.0)
}
