//! The textures that a fragment sampled, each with a way to its texel. They are measured only while
//! they are on show, since that compiles the shader once more.

use std::collections::HashMap;
use std::rc::Rc;

use eframe::egui::{Align2, Id, Rect, Ui, Vec2, vec2};
use glam::Vec4;

use super::card::Card;
use super::{footprint, left_out, reasons, with_origin};
use crate::base::text::Wording;
use crate::frame::{Binding, Draw, DrawKey, Frame, Picture, Pixel, Target};
use crate::gpu::Rendered;
use crate::gpu::text::GpuError;
use crate::history::{
    Footprint, Fragment, Missing, Origin, Outcome, Probe, Read, ReadSource, Stored, Tap,
};
use crate::ui::session::Session;
use crate::ui::text::access::Spoken;
use crate::ui::text::app::Inspector;
use crate::ui::text::reads::ReadWords;
use crate::ui::viewer::{Lookup, PinAction, Viewer, ViewerAction};
use crate::ui::widgets::colors::{shader_color, stored_color};
use crate::ui::widgets::flow::{self, Flow};
use crate::ui::widgets::icon::Icon;
use crate::ui::widgets::theme::{self, GRID, palette};
use crate::ui::widgets::{self, Button, Look};

const SWATCH: f32 = 14.0;

/// Names a fragment from one frame to the next.
#[derive(Clone, Copy, PartialEq)]
struct FragmentKey {
    draw: DrawKey,
    triangle: u32,
    target: Target,
    pixel: Pixel,
}

/// The reads of one fragment.
struct Measured {
    frame: Rc<Frame>,
    event: usize,
    /// Each with the objects that are left out of it, by tap.
    reads: Vec<(Read, Vec<Vec<Missing>>)>,
}

#[derive(Default)]
pub struct TexturesRead {
    /// Also by the frame's serial number, and whether it is the frozen one.
    lookup: Lookup<(FragmentKey, u64, bool), Measured>,
    /// By texture, the tap that the user chose in place of the middle one.
    chosen_taps: HashMap<String, usize>,
    /// The texture whose texels are on show.
    magnified: Option<String>,
    footprint: Option<(Tap, Rc<Measured>, Option<Footprint>)>,
}

/// Whether a fragment ran with any texture that is worth listing.
pub fn has_any(card: Card) -> bool {
    let draw = card.history.event(card.frame, card.index).draw();
    let has_texture = |draw: &Draw| {
        (0..draw.textures.len()).any(|slot| ReadSource::of(card.frame, draw, slot).is_some())
    };
    card.fragment.outcome != Outcome::Culled && draw.is_some_and(has_texture)
}

async fn measure(
    rendered: Rc<Rendered>,
    event: usize,
    key: FragmentKey,
) -> Result<Measured, GpuError> {
    let frame = rendered.frame.clone();
    let history = rendered.history(key.target, key.pixel).await?;
    let is_wanted = |draw: &Draw, fragment: &Fragment| {
        frame.events[event].draw().is_some_and(|wanted| std::ptr::eq(wanted, draw))
            && fragment.sample.triangle == key.triangle
    };
    let reads = rendered.reads(&history, is_wanted).await?;
    let with_missing = |read: Read| {
        let missing = read
            .taps
            .iter()
            .map(|tap| read.missing(frame.of_event(&frame.events[event]), tap))
            .collect();
        (read, missing)
    };
    let reads = reads.into_values().flat_map(|it| it.reads).map(with_missing).collect();
    Ok(Measured { frame, event, reads })
}

impl TexturesRead {
    /// The latest reads of the card's draw, and whether they are of this very fragment.
    fn measured(&mut self, ui: &Ui, viewer: &Viewer, card: Card) -> Option<(Rc<Measured>, bool)> {
        let frozen = viewer.frozen_with(card.frame);
        let rendered = frozen.or(viewer.rendered())?.clone();
        let key = FragmentKey {
            draw: card.history.event(card.frame, card.index).key()?,
            triangle: card.fragment.sample.triangle,
            target: card.history.target,
            pixel: card.history.pixel,
        };
        let event = rendered.frame.event_of(key.draw)?;
        let asked = (key, viewer.serial(), frozen.is_some());
        let ((found, ..), measured) =
            self.lookup.latest(ui, asked, || measure(rendered, event, key))?;
        (found.draw == key.draw).then_some((measured, *found == key))
    }

    /// Goes to the texel of a target that the fragment read, once that has been measured. Tells
    /// whether it has gone. With no such texel, it only opens the target.
    pub fn follow(
        &mut self,
        ui: &mut Ui,
        session: &mut Session,
        viewer: &Viewer,
        card: Card,
        target: Target,
    ) -> bool {
        let measured = self.measured(ui, viewer, card).filter(|(_, is_exact)| *is_exact);
        if measured.is_none() && self.lookup.failure().is_none() {
            flow::paragraph(
                ui,
                &session.say(Inspector::Measuring),
                theme::SMALL,
                palette(ui).muted,
            );
            return false;
        }
        let mut reads = measured.iter().flat_map(|(it, _)| &it.reads).map(|(read, _)| read);
        let read = reads.find(|read| matches!(read.source, ReadSource::Target(it) if it == target));
        session.act(ViewerAction::ShowBuffer(card.frame.picture_id(Picture::Of(target))));
        if let Some(texel) = read.and_then(|read| read.taps[read.centre].texel) {
            session.act(PinAction::Texel(target, texel));
        }
        true
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        session: &mut Session,
        viewer: &Viewer,
        card: Card,
    ) -> Option<()> {
        let muted = palette(ui).muted;
        let Some((measured, _)) = self.measured(ui, viewer, card) else {
            let failure = self.lookup.failure().map(|error| error.word(session.lang));
            let note = failure.unwrap_or_else(|| session.say(Inspector::Measuring));
            flow::paragraph(ui, &note, theme::SMALL, muted);
            return None;
        };
        let top = ui.cursor().min;
        if measured.reads.is_empty() {
            flow::paragraph(ui, &session.say(ReadWords::NoneSampled), theme::SMALL, muted);
        }
        for index in 0..measured.reads.len() {
            let look = widgets::card(ui).fill(palette(ui).inset).stroke((0.0, muted));
            ui.push_id(index, |ui| {
                widgets::wide(ui, look, |ui| self.read(ui, session, &measured, index))
            });
        }
        let height = (ui.cursor().top() - top.y).min(0.75 * ui.clip_rect().height());
        widgets::reveal_once(ui, Rect::from_min_size(top, vec2(1.0, height)), Id::unique("reads"));
        Some(())
    }

    fn read(&mut self, ui: &mut Ui, session: &mut Session, measured: &Rc<Measured>, index: usize) {
        let Measured { frame, event, reads } = &**measured;
        let frame = frame.of_event(&frame.events[*event]);
        let (read, missing) = &reads[index];
        let Some(draw) = frame.events[*event].draw() else { return };
        let chosen = self.chosen_taps.get(&read.texture).copied();
        let number = chosen.filter(|number| *number < read.taps.len()).unwrap_or(read.centre);
        let tap = &read.taps[number];
        title(ui, session, frame, draw, read, tap);
        let sentence = session.say(read.place_and_value(frame, draw, tap)) + " ";
        let origin = session.say(tap.line.clone().map(Origin::Line));
        let sentence = Flow::new(theme::SMALL).marked(ui, &sentence, palette(ui).ink);
        with_origin(ui, session, sentence, &origin, tap.line.as_ref());
        reasons(ui, session, &read.notes(frame));
        if let Some(other) = choose_tap(ui, session, read, number) {
            self.chosen_taps.insert(read.texture.clone(), other);
        }
        left_out::list(ui, session, &missing[number], Id::unique(("left out", &read.texture)));
        match (read.source, tap.texel) {
            (ReadSource::Target(target), Some(texel)) => {
                go_to_texel(ui, session, frame, target, texel)
            }
            (ReadSource::Image, Some(_)) => self.magnify(ui, session, measured, draw, read, tap),
            _ => {}
        }
    }

    fn magnify(
        &mut self,
        ui: &mut Ui,
        session: &Session,
        measured: &Rc<Measured>,
        draw: &Draw,
        read: &Read,
        tap: &Tap,
    ) {
        let is_open = self.magnified.as_ref() == Some(&read.texture);
        if Button::toggle(session.say(ReadWords::ShowTexel), is_open).show(ui).clicked() {
            self.magnified = (!is_open).then(|| read.texture.clone());
            self.footprint = None;
            return;
        }
        if !is_open {
            return;
        }
        self.footprint.take_if(|(known, of, _)| known != tap || !Rc::ptr_eq(of, measured));
        let (.., footprint) = self.footprint.get_or_insert_with(|| {
            (tap.clone(), measured.clone(), Footprint::new(&measured.frame, draw, read, tap))
        });
        if let Some(footprint) = footprint {
            let shown = ui.scope(|ui| footprint::show(ui, session, footprint));
            widgets::reveal_once(ui, shown.response.rect, Id::unique("footprint"));
        }
    }
}

/// The texture's name, between a swatch of what the tap got and what kind of texture it is.
fn title(ui: &mut Ui, session: &Session, frame: &Frame, draw: &Draw, read: &Read, tap: &Tap) {
    let colors = palette(ui);
    let row = widgets::row(ui, theme::SMALL.line);
    let color = match read.source {
        ReadSource::Target(target) if target.is_depth() => {
            stored_color(frame, target, Stored { depth: Some(tap.value.x), ..Stored::default() })
        }
        ReadSource::Target(_) | ReadSource::Withheld(_) => {
            shader_color(frame, Vec4::with_w(tap.value, 1.0))
        }
        ReadSource::Image | ReadSource::Default | ReadSource::Unset => {
            shader_color(frame, tap.value)
        }
    };
    let middle = row.left_center() + vec2(SWATCH / 2.0, 0.0);
    widgets::swatch(ui, Rect::from_center_size(middle, Vec2::splat(SWATCH)), color);
    let beside = row.with_min_x(row.left() + 2.5 * GRID);
    let at = (Align2::LEFT_CENTER, beside.left_center());
    let name =
        widgets::label(ui, at, &read.texture, theme::SMALL.strong(), colors.ink, beside.width());
    let kind = match &draw.textures[read.slot] {
        Binding::Target(Target::Grab(_)) => session.say(ReadWords::ScreenCopy),
        Binding::Target(target) => session.say(frame.picture_label(Picture::Of(*target))),
        Binding::Image { texture, .. } => {
            session.say(ReadWords::Image { width: texture.width, height: texture.height })
        }
        Binding::Solid { .. } | Binding::Table(_) => return,
    };
    let room = row.right() - name.right() - GRID;
    if widgets::galley(ui, &kind, theme::SMALL).size().x < room {
        let at = (Align2::RIGHT_CENTER, row.right_center());
        widgets::label(ui, at, &kind, theme::SMALL, colors.muted, room);
    }
}

/// A button for each tap of a filter whose taps are all known. Gives the one that was clicked.
fn choose_tap(ui: &mut Ui, session: &Session, read: &Read, chosen: usize) -> Option<usize> {
    if read.taps.len() == 1 || read.is_cut_short() {
        return None;
    }
    let buttons = ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = GRID / 4.0;
        let is_clicked = |number: &usize| {
            Button::toggle((number + 1).to_string(), *number == chosen)
                .named(session.say(Spoken::Tap { number: number + 1 }))
                .show(ui)
                .clicked()
        };
        (0..read.taps.len()).filter(is_clicked).last()
    });
    buttons.inner
}

fn go_to_texel(ui: &mut Ui, session: &mut Session, frame: &Frame, target: Target, texel: Pixel) {
    let go = Button::new(session.say(Inspector::GoToTexel), Look::Plain).after(Icon::Right);
    if go.small().show(ui).clicked() {
        session.act(ViewerAction::ShowBuffer(frame.picture_id(Picture::Of(target))));
        session.act(PinAction::Texel(target, texel));
    }
}
