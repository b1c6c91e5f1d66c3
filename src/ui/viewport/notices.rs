//! What the viewport says over the picture, and the buttons that put it back as it was.

use eframe::egui::{self, Align2, Rect, Ui, vec2};

use super::{camera_picker, compare};
use crate::ui::session::{Action, DocumentAction, Session};
use crate::ui::text::app::{Legend, Scene, Source};
use crate::ui::text::cameras::Flat;
use crate::ui::viewer::{Health, Orbit, PlaybackAction, Sway, Viewer, ViewerAction};
use crate::ui::widgets::access::Run;
use crate::ui::widgets::icon::Icon;
use crate::ui::widgets::theme::{self, GRID, RADIUS, palette};
use crate::ui::widgets::{self, Button, Look, flow};
use crate::work::text::saving::Share;

/// Shows the buttons along the bottom, from the right. Gives the area that they cover.
pub fn buttons(
    ui: &Ui,
    session: &mut Session,
    rect: Rect,
    viewer: &Viewer,
    sway: Sway,
) -> Option<Rect> {
    let mut at = rect.shrink(GRID).right_bottom();
    let mut covered = Rect::NOTHING;
    let mut is_clicked = |label: String, icon| {
        let button = Button::new(label, Look::Overlay).before(icon).small();
        let response = button.show_at(ui, Align2::RIGHT_BOTTOM, at);
        at.x = response.rect.left() - GRID / 2.0;
        covered |= response.rect;
        response.clicked()
    };
    let is_paused = sway == Sway::Paused;
    let (label, icon) =
        if is_paused { (Scene::Sway, Icon::Play) } else { (Scene::Pause, Icon::Pause) };
    if viewer.sway().is_some() && is_clicked(session.say(label), icon) {
        session.act(Action::PauseSway(!is_paused));
    }
    if viewer.orbit() != Orbit::default() && is_clicked(session.say(Scene::ResetView), Icon::Reset)
    {
        session.act(ViewerAction::MoveCamera(Orbit::default()));
    }
    if let Some(frame) = viewer.frame().filter(|_| viewer.is_head_on() && viewer.shows_screen())
        && is_clicked(session.say(Flat::FromTheSide), Icon::Eye)
    {
        session.act(ViewerAction::MoveCamera(viewer.orbit().turned_aside(frame)));
    }
    if viewer.fixed_size().is_some() && is_clicked(session.say(Share::FillWindow), Icon::Present) {
        session.act(ViewerAction::FixSize(None));
    }
    if viewer.playback().overlay().is_some() && is_clicked(session.say(Legend::Close), Icon::Cross)
    {
        session.act(PlaybackAction::CloseOverlay);
    }
    Some(covered).filter(Rect::is_positive)
}

/// Shows the notices along the top. Gives the area that they cover.
pub fn show(
    ui: &mut Ui,
    session: &mut Session,
    rect: Rect,
    viewer: &Viewer,
    has_caption: bool,
) -> Option<Rect> {
    let below = |above: Option<Rect>| {
        let room = rect.shrink(GRID);
        above.map_or(room, |above| room.with_min_y(above.bottom() + GRID / 2.0))
    };
    let health = health(ui, session, rect, viewer);
    let frame = viewer.frame().filter(|_| viewer.shows_screen());
    let picker = frame.and_then(|it| camera_picker::show(ui, session, below(health), &it.scene));
    let room = below(picker.or(health));
    let departure = if has_caption { None } else { departure(ui, session, room, viewer) };
    health.into_iter().chain(picker).chain(departure).reduce(Rect::union)
}

/// Says that the frame is stopped or rearranged. Gives the area covered.
fn departure(ui: &Ui, session: &mut Session, room: Rect, viewer: &Viewer) -> Option<Rect> {
    let (words, way_back) = viewer.playback().departure(viewer.frame()?)?;
    let button = Button::new(session.say(way_back), Look::Primary).small();
    let width = room.width() - button.size(ui).x - GRID / 2.0;
    let tag = compare::tag(ui, (Align2::LEFT_TOP, room.min), &session.say(words), width);
    let response = button.show_at(ui, Align2::LEFT_TOP, tag.right_top() + vec2(GRID / 2.0, 0.0));
    if response.clicked() {
        session.act(PlaybackAction::Restore);
    }
    Some(tag.union(response.rect))
}

/// Says why the picture is not what the files ask for. Gives the area covered.
fn health(ui: &mut Ui, session: &mut Session, rect: Rect, viewer: &Viewer) -> Option<Rect> {
    let colors = palette(ui);
    let error = viewer.diagnostics().iter().find(|diagnostic| diagnostic.is_error()).cloned();
    let stand_in = error.as_ref().and_then(crate::shader::library::with_stand_in);
    let (title, detail) = match viewer.health() {
        _ if viewer.failure().is_some() => (session.say(viewer.failure().cloned()), None),
        Health::Sound => return None,
        Health::Stale => (session.say(Source::Stale), error),
        Health::Broken if viewer.rendered().is_some() => (session.say(Source::Broken), error),
        Health::Broken => (session.say(error), None),
    };
    if viewer.health() == Health::Stale {
        ui.painter().rect_filled(rect, RADIUS, colors.page.gamma_multiply(0.35));
    }
    let area = rect.shrink(GRID);
    let frame = widgets::card(ui).fill(colors.bad_wash).stroke(egui::Stroke::new(1.0, colors.bad));
    let shown = widgets::wide(&mut widgets::region(ui, area, "health"), frame, |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        let words = Run::start(ui);
        flow::paragraph(ui, &title, theme::BODY.strong(), colors.bad);
        if let Some(error) = detail {
            let place = crate::history::Origin::Line(error.span.clone());
            flow::paragraph(
                ui,
                &format!("{}  {}", session.say(place), error.sentence(session.lang)),
                theme::SMALL,
                colors.ink,
            );
        }
        // Half-typed text has a new error at each key, so the editor speaks once the typing pauses.
        if !ui.text_edit_focused() {
            words.announce(ui);
        }
        if let Some(marked) = stand_in {
            ui.add_space(GRID);
            let label = session.say(crate::shader::text::urp::Offer::Button);
            if Button::new(label, Look::Plain).small().show(ui).clicked() {
                session.act(DocumentAction::Write(marked.path.clone(), marked.text.clone()));
            }
        }
    });
    Some(shown.response.rect)
}
