//! The inspector's Light tab: what each light adds to the pixel, its route and its shadow.

use eframe::egui::{Align2, Id, Rect, Ui, Vec2, vec2};

use super::cards;
use crate::base::text::{Text, Wording};
use crate::frame::{Frame, Picture};
use crate::history::text::Caption;
use crate::history::{LightReport, Reason, ShadowStatus};
use crate::scene::Shadows;
use crate::ui::session::Session;
use crate::ui::text::app::Inspector as Words;
use crate::ui::viewer::{Picking, PinAction, ViewerAction};
use crate::ui::widgets::access::Run;
use crate::ui::widgets::colors::shader_color;
use crate::ui::widgets::icon::Icon;
use crate::ui::widgets::theme::{self, GRID, palette};
use crate::ui::widgets::{self, Button, Look, flow};

pub fn show(ui: &mut Ui, session: &mut Session, picking: &Picking) {
    let colors = palette(ui);
    let report = picking.detailed();
    let lit = report.and_then(|report| Some((&report.frame, report.inspection.lighting.as_ref()?)));
    let Some((frame, lighting)) =
        lit.filter(|(_, lighting)| !lighting.lights.is_empty() || lighting.gbuffer.is_some())
    else {
        // Until the camera's pixel is measured, the report may still be of a shadow map's texel.
        let note = match report.filter(|report| report.inspection.history.target.is_camera_color())
        {
            None => Words::Measuring,
            Some(report) if report.frame.scene.lights.is_empty() => Words::NoLights,
            Some(_) => Words::NoSurface,
        };
        let failure = picking.failure().map(|failure| failure.word(session.lang));
        let note = failure.unwrap_or_else(|| session.say(note));
        flow::paragraph(ui, &note, theme::BODY, colors.muted);
        return;
    };
    let frame = frame.through(lighting.camera);
    let object = frame.scene.object_label(lighting.object);
    flow::paragraph(
        ui,
        &session.say(Caption::LightsOn { object }),
        theme::SMALL.strong(),
        colors.muted,
    );
    let mut lights: Vec<_> = lighting.lights.iter().collect();
    lights.sort_by_key(|light| is_out_of_reach(light) && !has_fault(light));
    for light in lights {
        widgets::wide(ui, widgets::card(ui), |ui| light_card(ui, session, frame, light));
    }
    if let Some(gbuffer) = &lighting.gbuffer {
        widgets::wide(ui, widgets::card(ui), |ui| {
            flow::paragraph(ui, &session.say(Caption::GBuffer), theme::BODY.strong(), colors.ink);
            cards::table(
                ui,
                gbuffer.rows().into_iter().map(|(label, value)| (session.say(label), value)),
            );
        });
    }
    for guess in lighting.guesses(frame) {
        flow::paragraph(ui, &session.say(guess), theme::SMALL, colors.muted);
    }
}

fn is_out_of_reach(report: &LightReport) -> bool {
    report.contribution.is_some_and(|added| added.max_element() < 0.002)
        && report.shadow.status != ShadowStatus::Shadowed
        && report.shadow.lookup.is_none()
}

/// Whether something keeps a light from the pixel, other than its distance.
fn has_fault(report: &LightReport) -> bool {
    report.reasons.iter().any(|reason| reason.holds == Some(false))
}

fn light_card(ui: &mut Ui, session: &mut Session, frame: &Frame, report: &LightReport) {
    ui.spacing_mut().item_spacing.y = GRID / 2.0;
    title(ui, session, frame, report);
    let shadow = &report.shadow;
    let has_shadows = frame.scene.lights[report.light].shadows != Shadows::None;
    // The shadow of a light that does not get this far would only bury the lights that do.
    if has_shadows && !is_out_of_reach(report) {
        shadow_verdict(ui, session, frame, report);
    }
    let route = session.say(Words::Route { route: Text::new(report.route_label()) });
    flow::paragraph(ui, &route, theme::BODY, palette(ui).ink);
    cards::reasons(ui, session, &report.reasons);
    if !has_shadows {
        // Having no shadows is a setting, and gets no cross as a fault would.
        let plain = shadow.reasons.iter().map(|reason| Reason { holds: None, ..reason.clone() });
        cards::reasons(ui, session, &plain.collect::<Vec<_>>());
    }
}

/// The light's name, between a swatch of what it adds and the same in words.
fn title(ui: &mut Ui, session: &Session, frame: &Frame, report: &LightReport) {
    let colors = palette(ui);
    let row = widgets::row(ui, 20.0);
    let added = report.contribution.unwrap_or(frame.scene.lights[report.light].color.truncate());
    let swatch = Rect::from_min_size(row.min, Vec2::splat(20.0));
    widgets::swatch(ui, swatch, shader_color(frame, added.extend(1.0)));
    let amount = session.say(report.contribution_label());
    let at = (Align2::RIGHT_CENTER, row.right_center());
    let words = Run::start(ui);
    let amount = widgets::label(ui, at, &amount, theme::SMALL, colors.muted, row.width() * 0.6);
    let name = session.say(frame.scene.light_label(report.light));
    let at = (Align2::LEFT_CENTER, row.left_center() + vec2(28.0, 0.0));
    let room = amount.left() - row.left() - 32.0;
    let title = Run::start(ui);
    widgets::heading_line(ui, at, (3, &name), theme::BODY.strong(), colors.ink, room);
    title.put_before(ui, words);
}

/// Whether the pixel is in the light's shadow and why, with a way to the texel that decides it.
fn shadow_verdict(ui: &mut Ui, session: &mut Session, frame: &Frame, report: &LightReport) {
    let colors = palette(ui);
    let shadow = &report.shadow;
    let verdict = match shadow.blocker() {
        Some(blocker) => {
            session.say(Words::InShadowOf { blocker: frame.scene.object_label(blocker) })
        }
        None => session.say(report.shadow_label()),
    };
    let ink = if shadow.status == ShadowStatus::NotReceived { colors.bad } else { colors.ink };
    let rect = flow::paragraph(ui, &verdict, theme::BODY.strong(), ink);
    widgets::flash(ui, rect.expand(2.0), Id::unique(("shadow", report.light)), &verdict);
    // What decides the matter comes first, and the conditions that merely hold come last.
    let (held, decisive): (Vec<_>, Vec<_>) =
        shadow.reasons.iter().cloned().partition(|reason| reason.holds == Some(true));
    cards::reasons(ui, session, &decisive);
    let go = Button::new(session.say(Words::GoToTexel), Look::Plain).after(Icon::Right).small();
    if let Some(lookup) = shadow.lookup
        && go.show(ui).clicked()
    {
        let map = frame.shadow_target(report.light);
        session.act(ViewerAction::ShowBuffer(frame.picture_id(Picture::Of(map))));
        session.act(PinAction::Texel(map, lookup.texel));
    }
    cards::reasons(ui, session, &held);
}
