//! The bar over the sandbox's scene, which chooses the stage and plays time.

use eframe::egui::{Align2, Id, Rect, Ui, vec2};
use glam::UVec2;

use super::Selection;
use super::import_bar::{self, Shape};
use crate::frame::Target;
use crate::scene::schema::settings;
use crate::ui::session::{SandboxAction, Session};
use crate::ui::text::access::Spoken;
use crate::ui::viewer::{PinAction, Standpoint, Viewer, ViewerAction};
use crate::ui::widgets::icon::Icon;
use crate::ui::widgets::inputs::Slot;
use crate::ui::widgets::theme::{self, CONTROL_HEIGHT, GRID, palette};
use crate::ui::widgets::{self, Button, Segmented, cut_top};
use crate::work::document::Document;
use crate::work::sandbox::field::{Scale, numbers};
use crate::work::sandbox::{Edit, Part, SceneFile, StagePreset, users_scene};
use crate::work::text::sandbox::Words;

const NARROWEST_CLOCK: f32 = 19.0 * GRID;
/// The slider of time grows by this many seconds at a time.
const SPAN: f32 = 10.0;

/// A stage's name, and what is on it.
fn words(preset: StagePreset) -> (Words, Words) {
    match preset {
        StagePreset::Overlap => (Words::Overlap, Words::OverlapNote),
        StagePreset::Knot => (Words::Knot, Words::KnotNote),
        StagePreset::Lights => (Words::Lights, Words::LightsNote),
        StagePreset::Stencil => (Words::Stencil, Words::StencilNote),
        StagePreset::Sprites => (Words::Sprites, Words::SpritesNote),
        StagePreset::MaskedList => (Words::MaskedList, Words::MaskedListNote),
        StagePreset::Decals => (Words::Decals, Words::DecalsNote),
        StagePreset::DecalBox => (Words::Decals, Words::DecalBoxNote),
    }
}

#[derive(Default)]
pub struct StageBar {
    /// The latest time that has been played to, which the slider must reach.
    latest_time: f32,
    /// Whether a shader reads the time, in the frame of this serial number.
    is_timed: Option<(u64, bool)>,
    /// The shape of an imported scene's picture.
    shape: Shape,
}

impl StageBar {
    pub fn aspect(&self) -> Option<UVec2> {
        self.shape.aspect()
    }

    fn is_timed(&mut self, viewer: &Viewer) -> bool {
        let reads_time = || {
            viewer.frame().into_iter().flat_map(|frame| frame.draws()).any(|(_, draw)| {
                ["_Time", "_SinTime", "_CosTime"].iter().any(|name| draw.reads(name))
            })
        };
        self.is_timed.take_if(|(serial, _)| *serial != viewer.frame_serial());
        self.is_timed.get_or_insert_with(|| (viewer.frame_serial(), reads_time())).1
    }

    /// Takes its room from the top of `area`. An imported scene has its own bar in the stages' place.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        session: &mut Session,
        area: &mut Rect,
        (document, viewer): (&Document, &Viewer),
        selection: &mut Selection,
    ) {
        let reading = selection.reading(document);
        let scene = reading.scene.as_ref().ok();
        let preset = scene.and_then(StagePreset::of);
        let rest = match &reading.import {
            Some(import) => {
                import_bar::show(ui, session, area, (import, viewer), selection, &mut self.shape)
            }
            None => stages(ui, session, area, document, preset),
        };
        let is_timed = self.is_timed(viewer);
        if let Some(scene) = scene.filter(|_| is_timed) {
            let row =
                if rest.width() < NARROWEST_CLOCK { cut_top(area, CONTROL_HEIGHT) } else { rest };
            return self.clock(ui, session, row, scene, viewer.clock());
        }
        if viewer.clock().is_some() {
            session.act(ViewerAction::SetClock(None));
        }
        let note = session.say(preset.map(|preset| words(preset).1));
        if widgets::galley(ui, &note, theme::SMALL).size().x <= rest.width() {
            let at = (Align2::LEFT_CENTER, rest.left_center());
            widgets::label(ui, at, &note, theme::SMALL, palette(ui).muted, f32::INFINITY);
        }
    }

    /// Playing changes no file. Pausing and scrubbing write the time into the scene.
    fn clock(
        &mut self,
        ui: &mut Ui,
        session: &mut Session,
        rect: Rect,
        scene: &SceneFile,
        clock: Option<f32>,
    ) {
        let written = scene
            .get(Part::Settings, settings::TIME)
            .and_then(|time| numbers(&time).pop())
            .unwrap_or_default();
        let playing = clock.is_some();
        let now = clock.map_or(written, |now| (now * 100.0).round() / 100.0);
        self.latest_time = self.latest_time.max(now);
        let (words, icon) =
            if playing { (Words::Pause, Icon::Pause) } else { (Words::Play, Icon::Play) };
        let toggled = Button::icon(session.say(words), icon)
            .small()
            .show_at(ui, Align2::LEFT_CENTER, rect.left_center())
            .clicked();
        let scale = Scale::even(0.0, (self.latest_time / SPAN).ceil().max(1.0) * SPAN);
        let track = Rect::from_min_max(rect.min + vec2(CONTROL_HEIGHT, 0.0), rect.max);
        let slot = Slot { rect: track, id: Id::unique("time"), name: &session.say(Words::Time) };
        let scrubbed = slot.slider_and_number(ui, session.lang, now, scale);
        if let Some(time) = scrubbed.or((toggled && playing).then_some(now)) {
            session.act(SandboxAction::Pause(time));
        } else if toggled {
            session.act(ViewerAction::SetClock(Some(written)));
        }
    }
}

/// The choice of stage, in a row cut from the top of `area`. Gives the rest of that row.
fn stages(
    ui: &Ui,
    session: &mut Session,
    area: &mut Rect,
    document: &Document,
    preset: Option<StagePreset>,
) -> Rect {
    let mut presets = Vec::from(StagePreset::OFFERED);
    presets.extend(preset.filter(|preset| !StagePreset::OFFERED.contains(preset)));
    let mut choices: Vec<_> =
        presets.iter().map(|preset| (words(*preset).0, Edit::Stage(*preset))).collect();
    let users = users_scene(document);
    let shows_users = users.as_ref() == Some(&document.scene);
    let chosen = if shows_users {
        Some(choices.len())
    } else {
        presets.iter().position(|offered| Some(*offered) == preset)
    };
    choices.extend(users.map(|path| (Words::Yours, Edit::Scene(path))));
    let labels: Vec<_> = choices.iter().map(|(label, _)| session.say(label.clone())).collect();
    let stages = Segmented::new(ui, &labels, area.width());
    let bar = cut_top(area, stages.size().y);
    let picked =
        stages.show(ui, bar.min, Id::unique("stages"), &session.say(Spoken::Stages), chosen);
    if let Some(picked) = picked.filter(|picked| chosen != Some(*picked)) {
        session.edit(choices.swap_remove(picked).1);
        session.act(ViewerAction::LookFrom(Standpoint::default()));
        session.act(PinAction::Unpin(Target::Color));
    }
    bar.with_min_x(bar.left() + stages.size().x + 1.5 * GRID)
}
