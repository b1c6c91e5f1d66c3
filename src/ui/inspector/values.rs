//! A fragment's inputs and variables, each under the line that gives it its value.

use eframe::egui::{Align2, Id, Rect, Role, Ui, Vec2, WidgetInfo, vec2};
use glam::Vec4;

use crate::base::diagnostic::Span;
use crate::base::text::Wording;
use crate::frame::{DrawKey, Frame, Pixel};
use crate::history::text::Caption;
use crate::history::{History, ShaderValue};
use crate::ui::session::Session;
use crate::ui::text::app::Inspector;
use crate::ui::viewer::{Lookup, Overlay, PlaybackAction, Viewer};
use crate::ui::widgets;
use crate::ui::widgets::code::{self, Language};
use crate::ui::widgets::colors::shader_color;
use crate::ui::widgets::flow;
use crate::ui::widgets::theme::{self, GRID, palette};

/// The frame's serial number, the fragment, and whether it is of the frozen frame.
type Key = (u64, DrawKey, u32, Pixel, bool);

#[derive(Default)]
pub struct Values(Lookup<Key, Vec<ShaderValue>>);

impl Values {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        session: &mut Session,
        viewer: &Viewer,
        frame: &Frame,
        history: &History,
        entry: usize,
    ) -> Option<()> {
        let colors = palette(ui);
        let pixel = history.pixel;
        let frozen = viewer.frozen_with(frame);
        let is_frozen = frozen.is_some();
        let rendered = frozen.or(viewer.rendered())?.clone();
        let key = history.event(frame, entry).key()?;
        let triangle = history.entries[entry].fragment.as_ref()?.sample.triangle;
        let event = rendered.frame.event_of(key)?;
        let found =
            self.0.latest(ui, (viewer.serial(), key, triangle, pixel, is_frozen), || async move {
                rendered.shader_values(event, triangle, pixel).await
            });
        let Some((_, values)) = found.filter(|((_, draw, ..), _)| *draw == key) else {
            let note = match self.0.failure() {
                Some(error) => error.word(session.lang),
                None => session.say(Inspector::Measuring),
            };
            flow::paragraph(ui, &note, theme::SMALL, colors.muted);
            return None;
        };
        let note = if values.is_empty() { Inspector::NoValues } else { Inspector::ValuesHint };
        let top = flow::paragraph(ui, &session.say(note), theme::SMALL, colors.muted);
        let first_rows = top.with_max_y(top.top() + ui.clip_rect().height() / 2.0);
        widgets::reveal_once(ui, first_rows, Id::unique("values"));
        ui.spacing_mut().item_spacing.y = 0.0;
        let mut last_place = None;
        for (index, value) in values.iter().enumerate() {
            let span = &value.watch.span;
            let place = (!value.watch.is_input).then(|| span.line());
            if last_place.replace(place) != Some(place) {
                ui.add_space(GRID / 2.0);
                if place.is_some() {
                    source_line(ui, span);
                } else {
                    let heading = session.say(Inspector::Inputs);
                    flow::paragraph(ui, &heading, theme::SMALL.strong(), colors.muted);
                }
            }
            let overlay = Overlay::Value(key, index);
            if value_row(
                ui,
                session,
                frame,
                value,
                index,
                viewer.playback().overlay() == Some(overlay),
            ) {
                session.act(PlaybackAction::ToggleOverlay(overlay));
            }
        }
        Some(())
    }
}

/// The line of source that a span starts on.
fn source_line(ui: &mut Ui, span: &Span) {
    let colors = palette(ui);
    let line = &span.source.text[code::line_range(&span.source.text, span.line())];
    let mut job = code::job(line, 0..line.len(), Language::Cg, &[], colors);
    job.wrap.max_width = ui.available_width() - GRID;
    job.wrap.max_rows = 4;
    let galley = ui.painter().layout_job(job);
    let row = widgets::row(ui, galley.size().y);
    ui.painter().rect_filled(row, 4.0, colors.inset);
    ui.painter().galley(row.min + vec2(GRID / 2.0, 0.0), galley, colors.ink);
    widgets::describe(ui, row, line);
}

/// Shows a value's name, swatch and numbers. Tells whether it was clicked.
fn value_row(
    ui: &mut Ui,
    session: &Session,
    frame: &Frame,
    value: &ShaderValue,
    index: usize,
    chosen: bool,
) -> bool {
    let colors = palette(ui);
    let name = &value.watch.name;
    let text = if value.value.is_some() { value.text() } else { session.say(Caption::NotReached) };
    let widths = [name, &text].map(|part| widgets::galley(ui, part, theme::SMALL).size().x);
    let lines = if widths[0] + widths[1] + 4.0 * GRID > ui.available_width() { 2.0 } else { 1.0 };
    let row = widgets::row(ui, lines * theme::SMALL.line + 4.0);
    let response = widgets::clickable(ui, row, Id::unique(("value", index)), || {
        WidgetInfo::selected(Role::Button, true, chosen, format!("{name} = {text}"))
    });
    if chosen || response.hovered() {
        ui.painter().rect_filled(row, 4.0, colors.wash);
    }
    let inner = row.shrink(2.0);
    if let Some(numbers) = &value.value {
        let channel = |at: usize| {
            if numbers.len() == 1 { numbers[0] } else { numbers.get(at).copied().unwrap_or(0.0) }
        };
        let color = shader_color(frame, Vec4::new(channel(0), channel(1), channel(2), 1.0));
        widgets::swatch(
            ui,
            Rect::from_min_size(inner.min + vec2(0.0, 2.0), Vec2::splat(13.0)),
            color,
        );
    }
    let style = if chosen { theme::SMALL.strong() } else { theme::SMALL };
    widgets::line(
        ui,
        (Align2::LEFT_TOP, inner.min + vec2(18.0, 1.0)),
        name,
        style,
        colors.accent,
        inner.width() - 18.0,
    );
    widgets::line(
        ui,
        (Align2::RIGHT_BOTTOM, inner.right_bottom() - vec2(0.0, 1.0)),
        &text,
        theme::SMALL,
        colors.ink,
        inner.width(),
    );
    response.clicked()
}
