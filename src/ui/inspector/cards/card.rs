//! What is written on one entry of a history.

use eframe::egui::{Align2, Rect, Stroke, Ui, Vec2, vec2};

use super::{reasons, table};
use crate::base::text::Text;
use crate::frame::{CameraId, Frame};
use crate::history::text::Caption;
use crate::history::{DepthNumbers, Fragment, History, Outcome, Stored, as_stored};
use crate::scene::import_record::NoteKind;
use crate::scene::{DEFAULT_SORTING_LAYER, Sorting};
use crate::ui::session::Session;
use crate::ui::text::app::Inspector;
use crate::ui::text::cameras::Role;
use crate::ui::text::import::Report;
use crate::ui::viewer::runs::{Heading, mask_role};
use crate::ui::widgets;
use crate::ui::widgets::colors::{shader_color, stored_color};
use crate::ui::widgets::flow;
use crate::ui::widgets::icon::Icon;
use crate::ui::widgets::theme::{self, GRID, palette};

pub const TITLE: f32 = 20.0;
pub const SWATCH_MARGIN: f32 = 28.0;
/// More of an import's notes would push the next card out of view.
const MOST_NOTES: usize = 2;

#[derive(Clone, Copy)]
pub struct Card<'a> {
    pub frame: &'a Frame,
    pub history: &'a History,
    pub index: usize,
    pub fragment: &'a Fragment,
    pub depth: Option<&'a DepthNumbers>,
}

impl Card<'_> {
    /// The name of its pass, if the object has cards here from another pass too.
    fn pass_name(&self) -> Option<&str> {
        let own = self.history.event(self.frame, self.index).draw()?;
        let mut draws = self.history.fragments(self.frame).map(|(_, draw, _)| draw);
        let has_other = draws.any(|draw| {
            draw.subject == own.subject
                && draw.added_light().is_none()
                && draw.pass.index != own.pass.index
        });
        own.pass.written.name.as_deref().filter(|_| has_other)
    }

    /// What stands beside its name: whatever does most to give it its place.
    pub fn note(&self, session: &Session) -> Option<String> {
        let scene = &self.frame.scene;
        let event = self.history.event(self.frame, self.index);
        let index = event.object()?;
        // An object's add passes all have its queue, and differ in their light.
        if let Some(light) = event.draw()?.added_light() {
            return Some(format!("+ {}", session.say(scene.light_label(light))));
        }
        if let Some(feature) = event.draw()?.feature_index() {
            return Some(session.say(self.frame.feature_label(feature)));
        }
        let object = &scene.objects[index];
        let Sorting { layer, order, .. } = &object.sorting;
        let order = *order;
        Some(match self.pass_name() {
            Some(name) => name.into(),
            None if object.renderer.is_sprite_mask() => return None,
            None if let Some(ui) = object.ui() => session.say(scene.canvas_label(ui.canvas)),
            None if let Some(group) = scene.groups_around(index).last() => {
                session.say(Role::InGroup { group: scene.group_label(group) })
            }
            None if layer != DEFAULT_SORTING_LAYER => {
                session.say(Role::LayerAndOrder { layer: scene.label(layer), order })
            }
            None if object.renderer.is_sorted_by_hand() || order != 0 => {
                session.say(Role::Order { order })
            }
            None => session.say(Inspector::Queue { queue: self.frame.materials[index].queue }),
        })
    }

    /// What the draw is for, where a feature or a mask issues it.
    pub fn issuer(&self) -> Option<Text> {
        let event = self.history.event(self.frame, self.index);
        let feature =
            event.draw()?.feature_index().map(|it| Heading::Feature(it).title(self.frame));
        feature.or_else(|| mask_role(self.frame, event).map(Text::new))
    }

    /// How its object differs from the one in Unity, on the first of that object's cards.
    pub fn import_notes(&self, ui: &mut Ui, session: &Session) {
        let scene = &self.frame.scene;
        let name_at =
            |entry| Some(&scene.objects[self.history.event(self.frame, entry).object()?].name);
        let Some((record, name)) = scene.imported.as_ref().zip(name_at(self.index)) else { return };
        // A culled face's card may be folded away.
        let mut shown =
            self.history.fragments(self.frame).filter(|(.., it)| it.outcome != Outcome::Culled);
        if shown
            .find(|(entry, ..)| name_at(*entry) == Some(name))
            .is_some_and(|(first, ..)| first != self.index)
        {
            return;
        }
        let mut notes: Vec<_> = record.notes.iter().filter(|note| note.object == *name).collect();
        notes.sort_by_key(|note| note.kind != NoteKind::StandIn);
        let others = notes.split_off(notes.len().min(MOST_NOTES));
        let said = notes.iter().map(|note| Report::OnCard { note: session.say(&note.message) });
        let more = (!others.is_empty()).then_some(Report::MoreOnCard { count: others.len() });
        for words in said.chain(more) {
            ui.add_space(2.0);
            flow::paragraph(ui, &session.say(words), theme::SMALL, palette(ui).literal);
        }
    }

    /// Whether nothing of it is left in the picture, since a later camera has cleared that.
    pub fn is_erased(&self) -> bool {
        self.history.cleared_by(self.frame, self.index).is_some()
    }

    pub fn title(&self, ui: &Ui, session: &Session, row: Rect, name: &str, open: bool) {
        let colors = palette(ui);
        let event = self.history.event(self.frame, self.index);
        let output = self.fragment.sample.output;
        let entry = &self.history.entries[self.index];
        let shows_alpha = event.draw().is_some_and(|draw| draw.is_blended())
            || self.fragment.outcome == Outcome::Discarded;
        let color = match entry.color_buffer {
            Some(_) => {
                shader_color(self.frame, if shows_alpha { output } else { output.with_w(1.0) })
            }
            None => stored_color(
                self.frame,
                self.history.target,
                Stored { depth: Some(self.fragment.sample.depth), ..Stored::default() },
            ),
        };
        widgets::swatch(ui, Rect::from_min_size(row.min, Vec2::splat(TITLE)), color);

        let (icon, ink) = Icon::verdict(self.fragment.outcome == Outcome::Passed, colors);
        let named = widgets::line(
            ui,
            (Align2::LEFT_CENTER, row.left_center() + vec2(SWATCH_MARGIN, 0.0)),
            name,
            theme::BODY.strong(),
            if self.is_erased() { colors.muted } else { colors.ink },
            row.width() - 80.0,
        );
        ui.painter().hline(
            named.x_range(),
            named.bottom(),
            Stroke::new(2.0, session.event_color(self.frame, event)),
        );
        icon.paint(ui.painter(), named.right_center() + vec2(1.5 * GRID, 0.0), 14.0, ink);
        if open { Icon::Down } else { Icon::Right }.paint(
            ui.painter(),
            row.right_center() - vec2(6.0, 0.0),
            12.0,
            colors.muted,
        );
        if let Some(note) = self.note(session) {
            let room = row.right() - named.right() - 5.5 * GRID;
            if widgets::galley(ui, &note, theme::SMALL).size().x < room {
                widgets::line(
                    ui,
                    (Align2::RIGHT_CENTER, row.right_center() - vec2(2.25 * GRID, 0.0)),
                    &note,
                    theme::SMALL,
                    colors.muted,
                    room,
                );
            }
        }
    }

    pub fn numbers(&self, ui: &mut Ui, session: &mut Session) {
        let event = self.history.event(self.frame, self.index);
        let entry = &self.history.entries[self.index];
        reasons(ui, session, &self.history.reasons(self.frame, self.index));
        let [color, depth, stencil] =
            [Caption::Color, Caption::Depth, Caption::Stencil].map(|label| session.say(label));
        let change = |before: Option<String>, after: Option<String>| {
            before.zip(after).map(|(before, after)| {
                if before == after { after } else { format!("{before} → {after}") }
            })
        };
        let words = |color| as_stored(self.frame, self.history.target, color);
        let before = entry.before;
        let after = entry.after;
        let output =
            self.fragment.sample.output.to_array().map(|channel| format!("{channel:.2}")).join(" ");
        let rows = [
            (session.say(Inspector::Output), entry.color_buffer.map(|_| output)),
            (color, change(before.color.map(words), after.color.map(words))),
            (
                depth,
                change(
                    before.depth.map(|depth| format!("{depth:.6}")),
                    after.depth.map(|depth| format!("{depth:.6}")),
                ),
            ),
            (
                stencil,
                change(
                    before.stencil.map(|stencil| stencil.to_string()),
                    after.stencil.map(|stencil| stencil.to_string()),
                ),
            ),
        ];
        table(ui, rows.into_iter().filter_map(|(label, value)| Some((label, value?))));
        // An overlay has no place in the world for its depth to stand for.
        let depth = self.depth.filter(|_| event.camera() != CameraId::ScreenCanvas);
        reasons(ui, session, &depth.map(DepthNumbers::reasons).unwrap_or_default());
        let identity = event.draw().map(|draw| Inspector::Identity {
            pass: draw.pass.index,
            triangle: self.fragment.sample.triangle,
        });
        let text = format!(
            "{} {}",
            session.say(Inspector::Order { why: event.why.clone() }),
            session.say(identity)
        );
        flow::paragraph(ui, &text, theme::SMALL, palette(ui).muted);
    }
}
