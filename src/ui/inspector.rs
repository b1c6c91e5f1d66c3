//! The pixel inspector: the result at the top, then one of its tabs.

use eframe::egui::{Align2, Id, Rect, Ui, Vec2, vec2};
use strum::VariantArray;

use super::advice::{self, Advice};
use super::cards::{self, Cards};
use super::events::Events;
use super::flow;
use super::icon::Icon;
use super::picking::{Picking, Report};
use super::session::Session;
use super::stage::{Health, Stage};
use super::theme::{self, GRID, palette};
use super::widgets::{self, Button, Look, Segmented};
use super::{lights, side_view};
use crate::frame::{Picture, Pixel, Target};
use crate::history::hex;
use crate::lesson::{Course, FindingsShown, Tab};
use crate::text::cli::Label;
use crate::text::ui::Inspector as Words;

const RESULT_HEIGHT: f32 = 7.0 * GRID;

#[derive(Default)]
pub struct Inspector {
    pub tab: Tab,
    pub cards: Cards,
    pub advice: Advice,
    pub events: Events,
}

impl Inspector {
    /// The part that stays in view.
    pub fn head(
        &mut self,
        ui: &mut Ui,
        session: &Session,
        stage: &mut Stage,
        picking: &mut Picking,
    ) {
        let colors = palette(ui);
        if let Some(failure) = &picking.failure {
            flow::paragraph(ui, &session.say(failure.clone()), theme::BODY, colors.bad);
        }
        match picking.inspected.clone() {
            Some(report) => {
                let pinned =
                    picking.pinned(&report.frame, report.inspection.history.target).is_some();
                if result(ui, session, &report, pinned) {
                    picking.unpin();
                }
            }
            None => {
                let waiting = stage
                    .whole
                    .as_ref()
                    .is_some_and(|frame| picking.pinned(frame, stage.picture().target()).is_some());
                let (title, note) = if waiting {
                    (Words::Measuring, None)
                } else {
                    (Words::PointAtPixel, Some(Words::PointAtPixelNote))
                };
                let row = widgets::row(ui, RESULT_HEIGHT);
                let ui = &mut widgets::region(ui, row, "no pixel");
                ui.spacing_mut().item_spacing.y = 0.0;
                flow::paragraph(ui, &session.say(title), theme::PROSE.strong(), colors.ink);
                flow::paragraph(ui, &session.say(note), theme::SMALL, colors.muted);
            }
        }
        let row = widgets::row(ui, theme::CONTROL_HEIGHT);
        let labels = [Words::History, Words::Ray, Words::Light, Words::Frame]
            .map(|label| session.say(label));
        let chosen = Segmented::new(ui, &labels, row.width()).filling(row.width()).show(
            ui,
            row.min,
            Id::unique("tabs"),
            Some(self.tab as usize),
        );
        self.tab = chosen.map_or(self.tab, |tab| Tab::VARIANTS[tab]);
    }

    pub fn body(
        &mut self,
        ui: &mut Ui,
        course: &Course,
        session: &mut Session,
        stage: &mut Stage,
        picking: &mut Picking,
    ) {
        if stage.picture().target() != Target::Color
            && Button::new(session.say(Words::BackToCamera), Look::Plain)
                .before(Icon::Left)
                .small()
                .show(ui)
                .clicked()
        {
            stage.view = Picture::COLOR.kind().into();
        }
        if self.tab == Tab::Frame {
            let shown = picking.inspected.as_ref().and_then(|report| {
                let history = &report.inspection.history;
                history.event(&report.frame, history.writers.color?).key()
            });
            return self.events.show(ui, session, stage, shown);
        }
        let Some(report) = picking.inspected.clone() else { return };
        let (colors, frame, history, detailed) =
            (palette(ui), &report.frame, &report.inspection.history, picking.detailed.clone());
        for warning in history.warnings(frame) {
            let (fill, ink) = if history.matches_gpu() {
                (colors.inset, colors.ink)
            } else {
                (colors.bad_wash, colors.bad)
            };
            widgets::wide(ui, widgets::card(ui).fill(fill), |ui| {
                flow::paragraph(ui, &session.say(warning), theme::SMALL, ink)
            });
        }
        // Only the camera's pixels are lit, so for any other the Light tab shows the history.
        let is_unlit = self.tab == Tab::Light && history.target != Target::Color;
        match if is_unlit { Tab::History } else { self.tab } {
            Tab::History | Tab::Frame => {
                let depths = detailed
                    .as_ref()
                    .filter(|detailed| detailed.is_about_the_same_as(&report))
                    .map(|detailed| &detailed.inspection.depths);
                self.cards.show(ui, session, stage, &report, depths);
                if self.advice.shown != FindingsShown::Hidden {
                    advice::true_order(ui, session, frame, history);
                }
            }
            Tab::Side => {
                side_view::show(ui, session, stage, frame, history);
                if let Some((frame, lighting)) = detailed.as_ref().and_then(|detailed| {
                    Some((&detailed.frame, detailed.inspection.lighting.as_ref()?))
                }) {
                    lighting.lights.iter().for_each(|light| {
                        _ = side_view::to_light(ui, session, frame, lighting.object, light)
                    });
                }
            }
            Tab::Light => lights::show(ui, session, stage, picking),
        }
        // Last, since findings arrive after the history and must not push it about.
        let diagnosable = stage.shows_unitys_frame() && stage.health == Health::Sound;
        self.advice.show(ui, session, course, detailed.as_ref().filter(|_| diagnosable));
    }
}

/// The pixel and what it ends up holding. True if it is to be unpinned.
fn result(ui: &mut Ui, session: &Session, report: &Report, pinned: bool) -> bool {
    let (colors, history, row) =
        (palette(ui), &report.inspection.history, widgets::row(ui, RESULT_HEIGHT));
    let (Pixel { x, y }, stored) = (history.pixel, history.result);
    let swatch = Rect::from_min_size(row.min, Vec2::splat(row.height()));
    widgets::swatch(ui, swatch, cards::stored_color(&report.frame, stored));
    let text = row.with_min_x(swatch.right() + 1.5 * GRID);

    let title = match history.target {
        Target::ShadowMap(_) => session.say(Words::Texel { x, y }),
        _ => session.say(Label::Pixel { x, y }),
    };
    let top = text.left_top() + vec2(0.0, GRID + 1.0);
    widgets::label(
        ui,
        (Align2::LEFT_CENTER, top),
        &title,
        theme::PROSE.strong(),
        colors.ink,
        text.width() - 3.0 * GRID,
    );
    let mut parts = [
        stored.color.map(hex),
        stored.depth.map(|depth| format!("{} {depth:.4}", session.say(Label::Depth))),
        stored
            .stencil
            .filter(|stencil| *stencil != 0)
            .map(|stencil| format!("{} {stencil}", session.say(Label::Stencil))),
    ];
    let joined =
        |parts: &[Option<String>]| parts.iter().flatten().cloned().collect::<Vec<_>>().join(" · ");
    if widgets::galley(ui, &joined(&parts), theme::SMALL).size().x > text.width() {
        parts[1] = None;
    }
    let values = widgets::label(
        ui,
        (Align2::LEFT_CENTER, top + vec2(0.0, 2.5 * GRID)),
        &joined(&parts),
        theme::SMALL,
        colors.muted,
        text.width(),
    );
    widgets::flash(ui, values.expand(3.0), Id::unique(("result", history.pixel)), joined(&parts));
    let (icon, ink) = Icon::verdict(history.matches_gpu(), colors);
    let (check, at) =
        (session.say(history.check(&report.frame)), text.left_bottom() - vec2(0.0, GRID));
    icon.paint(ui.painter(), at + vec2(5.0, 0.0), 12.0, ink);
    widgets::label(
        ui,
        (Align2::LEFT_CENTER, at + vec2(2.0 * GRID, 0.0)),
        &check,
        theme::SMALL,
        ink,
        text.width() - 2.0 * GRID,
    );
    pinned
        && Button::icon(session.say(Words::Unpin), Icon::Pin)
            .small()
            .show_at(ui, Align2::RIGHT_TOP, row.right_top())
            .clicked()
}
