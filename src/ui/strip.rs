//! Beneath the scene: a thumbnail of each buffer, and the frame's events in order.

use eframe::egui::{self, Align2, Rect, Role, Stroke, StrokeKind, Ui, WidgetInfo, pos2, vec2};
use glam::Vec2;

use super::compare::Frozen;
use super::icon::Icon;
use super::lookup::Lookup;
use super::pane::Panes;
use super::picking::Picking;
use super::session::Session;
use super::stage::{Image, Stage};
use super::theme::{self, GRID, SMALL_RADIUS, palette};
use super::widgets::{self, Button, Look, WHOLE};
use crate::frame::{Frame, Picture};
use crate::text::Text;
use crate::text::cli::Label;
use crate::text::frame::PictureName;
use crate::text::ui::{Compare, Events, Scene};

const CAPTION: f32 = 20.0;
const TIMELINE: f32 = 24.0;
const CAMERA_PICTURES: [Picture; 4] =
    [Picture::COLOR, Picture::Depth, Picture::Stencil, Picture::Overdraw];

#[derive(Default)]
pub struct Strip {
    /// The buffers that the lesson speaks of. With the camera's own, they are always listed.
    pub featured: Vec<String>,
    pub all_buffers: bool,
    pub fragments_shaded: Lookup<u64, u64>,
}

fn thumbnail_height(window: Rect) -> f32 {
    ((window.height() / 14.0 / GRID).floor() * GRID).clamp(32.0, 72.0)
}

pub fn height(window: Rect) -> f32 {
    thumbnail_height(window) + 2.0 * CAPTION + TIMELINE + GRID
}

impl Strip {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        session: &mut Session,
        stage: &mut Stage,
        picking: &Picking,
        panes: &mut Panes,
    ) {
        let Some(frame) = stage.whole.clone() else { return };
        let (buffers, events) = rect.split_top_bottom_at_y(rect.bottom() - CAPTION - TIMELINE);
        let (buffers, tools) =
            buffers.split_left_right_at_x(buffers.right() - 2.0 * theme::BUTTON_HEIGHT);
        self.buffers(&mut widgets::region(ui, buffers, "buffers"), session, stage, &frame);
        comparing(&widgets::region(ui, tools, "tools"), session, stage, panes);
        let counted =
            stage.rendered.clone().filter(|_| !stage.is_moving(ui) && stage.shows_unitys_frame());
        let shaded = counted.and_then(|rendered| {
            self.fragments_shaded
                .latest(ui, stage.serial, || async move { rendered.fragments_shaded().await })
        });
        timeline(
            &widgets::region(ui, events, "timeline"),
            session,
            stage,
            picking,
            &frame,
            shaded.map(|(_, count)| *count),
        );
    }

    fn buffers(&mut self, ui: &mut Ui, session: &Session, stage: &mut Stage, frame: &Frame) {
        let (all, height) = (frame.pictures(), thumbnail_height(ui.content_rect()));
        let is_listed = |picture: &&Picture| {
            CAMERA_PICTURES.contains(picture)
                || **picture == stage.picture()
                || self.featured.iter().any(|name| frame.picture_named(name) == Ok(**picture))
        };
        let few: Vec<_> = all.iter().filter(is_listed).copied().collect();
        let toggle = match self.all_buffers {
            true => Button::icon(session.say(Scene::FewerBuffers), Icon::Left),
            false => Button::icon(session.say(Scene::MoreBuffers), Icon::Right),
        };
        let area = ui.max_rect();
        let list = area.with_max_x(area.right() - theme::BUTTON_HEIGHT);
        let scroll = egui::ScrollArea::horizontal().auto_shrink([true, false]).show(
            &mut widgets::region(ui, list, "list"),
            |ui| {
                ui.horizontal_top(|ui| {
                    ui.spacing_mut().item_spacing.x = GRID / 2.0;
                    let listed = if self.all_buffers { &all } else { &few };
                    // A few too many get narrower, rather than run out of sight.
                    let crowded = listed.len() as f32 * (1.6 * height + 2.0 * GRID) > list.width();
                    let least = vec2(if crowded { height } else { 1.6 * height }, height);
                    for picture in listed {
                        thumbnail(ui, session, stage, frame, *picture, least);
                    }
                });
            },
        );
        let at = pos2(
            (list.left() + scroll.content_size.x).min(list.right()),
            area.top() + height / 2.0 + 2.0,
        );
        if few.len() < all.len() && toggle.show_at(ui, Align2::LEFT_CENTER, at).clicked() {
            self.all_buffers = !self.all_buffers;
        }
    }
}

fn comparing(ui: &Ui, session: &Session, stage: &mut Stage, panes: &mut Panes) {
    let at = pos2(
        ui.max_rect().center().x,
        ui.max_rect().top() + thumbnail_height(ui.content_rect()) / 2.0 + 2.0,
    );
    let toggle = |on: bool, labels: [Compare; 2], icon, anchor| {
        let button = Button::icon(session.say(labels[usize::from(on)].clone()), icon);
        if on { button.look(Look::Primary) } else { button }.show_at(ui, anchor, at).clicked()
    };
    if toggle(
        panes.beside.is_some(),
        [Compare::SideBySide, Compare::OneBuffer],
        Icon::Split,
        Align2::RIGHT_CENTER,
    ) {
        let other = if stage.picture() == Picture::COLOR { Picture::Depth } else { Picture::COLOR };
        (panes.beside, stage.frozen) = (panes.beside.is_none().then(|| other.kind().into()), None);
    }
    if toggle(
        stage.frozen.is_some(),
        [Compare::Freeze, Compare::Thaw],
        Icon::Freeze,
        Align2::LEFT_CENTER,
    ) {
        let image = stage.overlay_image(stage.picture()).unwrap_or(Image::Full(stage.picture()));
        stage.frozen = stage.image(image).filter(|_| stage.frozen.is_none()).map(Frozen::new);
    }
}

fn thumbnail(
    ui: &mut Ui,
    session: &Session,
    stage: &mut Stage,
    frame: &Frame,
    picture: Picture,
    least: egui::Vec2,
) {
    // The picture itself carries the remark about MSAA, which is too long for a caption.
    let label = match frame.picture_label(picture) {
        PictureName::AtCentres { of } => session.say(of),
        name => session.say(name),
    };
    let (colors, chosen) = (palette(ui), picture == stage.picture());
    let size = vec2(
        least.x.max(widgets::galley(ui, &label, theme::SMALL.strong()).size().x).ceil(),
        least.y,
    );
    let (id, cell) = ui.allocate_space(size + vec2(4.0, CAPTION + 2.0));
    let response =
        widgets::clickable(ui, cell, id, || WidgetInfo::selected(Role::Tab, true, chosen, &label));
    if response.clicked() {
        (stage.view, stage.overlay) = (frame.picture_name(picture), None);
    }
    let rect = Rect::from_min_size(cell.min + vec2(2.0, 2.0), size);
    // The picture is cropped to fill the thumbnail. Its size does not follow a hurried frame's.
    let source = frame.size_of(picture.target().buffer()).as_vec2();
    let aspect = (source.x / source.y * 20.0).round().max(1.0) / 20.0;
    let whole = Vec2::new(aspect, 1.0) * size.y.max(size.x / aspect);
    let pixels = (whole * ui.pixels_per_point())
        .as_uvec2()
        .clamp(glam::UVec2::ONE, glam::UVec2::splat(1024));
    if let Some(texture) =
        ui.is_rect_visible(rect).then(|| stage.image(Image::Thumbnail(picture, pixels))).flatten()
    {
        widgets::image(
            ui.painter(),
            rect,
            SMALL_RADIUS,
            texture.smooth,
            Rect::from_center_size(WHOLE.center(), size / vec2(whole.x, whole.y)),
        );
    }
    let edge = if chosen {
        Stroke::new(2.0, colors.accent)
    } else {
        Stroke::new(1.0, if response.hovered() { colors.accent } else { colors.line })
    };
    ui.painter().rect_stroke(rect, SMALL_RADIUS, edge, StrokeKind::Outside);
    let (style, ink) =
        if chosen { (theme::SMALL.strong(), colors.accent) } else { (theme::SMALL, colors.muted) };
    widgets::line(
        ui,
        (Align2::CENTER_BOTTOM, cell.center_bottom()),
        &label,
        style,
        ink,
        cell.width(),
    );
}

/// Events that reach the inspected pixel are filled in, and are the first to get their names.
fn timeline(
    ui: &Ui,
    session: &mut Session,
    stage: &mut Stage,
    picking: &Picking,
    frame: &Frame,
    shaded: Option<u64>,
) {
    let (colors, area, events) =
        (palette(ui), ui.max_rect(), frame.events_of(stage.picture().target()));
    let (label, icon) = if stage.playing.is_some() {
        (Events::Pause, Icon::Pause)
    } else {
        (Events::Play, Icon::Play)
    };
    if Button::icon(session.say(label), icon)
        .small()
        .show_at(ui, Align2::LEFT_TOP, area.min)
        .clicked()
    {
        stage.toggle_playing();
    }
    let track = area.with_min_x(area.left() + TIMELINE + 2.0).with_max_y(area.top() + TIMELINE);
    let scrub = ui.interact(track, ui.scope_id().with("scrub"), egui::Sense::DRAG);
    let scrubbed = scrub
        .interact_pointer_pos()
        .filter(|_| scrub.dragged())
        .map(|pointer| pointer.x.clamp(track.left() + 0.5, track.right() - 0.5));
    let history = picking.inspected.as_ref().map(|report| &report.inspection.history);
    let reaches = |event: usize| {
        history.is_some_and(|history| history.entries.iter().any(|entry| entry.event == event))
    };
    let names: Vec<_> =
        events.iter().map(|event| session.say(frame.events[*event].name(&frame.scene))).collect();
    let wanted: Vec<_> = names
        .iter()
        .map(|name| widgets::galley(ui, name, theme::SMALL).size().x + 1.5 * GRID)
        .collect();
    let is_subject = |index: usize| session.subjects.contains(&names[index]);
    let widths =
        share(track.width(), &wanted, |index| (!is_subject(index), !reaches(events[index])));

    let (mut left, mut caption) = (track.left(), None);
    for (index, &number) in events.iter().enumerate() {
        let event = &frame.events[number];
        let cell = Rect::from_min_size(pos2(left, area.top()), vec2(widths[index], TIMELINE));
        left = cell.right();
        let label =
            || session.say(Scene::Event { number: index + 1, name: event.name(&frame.scene) });
        let response = widgets::clickable(ui, cell, ui.scope_id().with(number), || {
            WidgetInfo::labeled(Role::Button, true, label())
        });
        if response.clicked()
            || (scrubbed.is_some_and(|x| cell.x_range().contains(x))
                && stage.until != Some(number + 1))
        {
            stage.stop_after(number);
        }
        if response.hovered() || response.has_focus() {
            caption = Some(Text::new(Scene::Describe {
                name: event.name(&frame.scene),
                why: event.why.clone(),
            }));
            session.point_at(frame, event);
        }
        let (color, drawn) = (
            session.event_color(frame, event),
            stage.until.is_none_or(|until| number < until)
                && event.key().is_none_or(|key| !stage.arrangement.hides(key)),
        );
        let chip = cell.shrink2(vec2((cell.width() / 8.0).min(1.0), 0.0));
        let fill = if drawn && reaches(number) {
            colors.card.lerp_to_gamma(color, 0.3)
        } else {
            colors.inset
        };
        ui.painter().rect_filled(chip, 4.0, if drawn { fill } else { fill.gamma_multiply(0.4) });
        ui.painter().rect_filled(
            chip.with_min_y(chip.bottom() - 3.0),
            1.5,
            if drawn { color } else { colors.line },
        );
        if widths[index] >= wanted[index] - 0.5 {
            let ink = if drawn { colors.ink } else { colors.muted };
            widgets::line(
                ui,
                (Align2::CENTER_CENTER, chip.center() - vec2(0.0, 1.0)),
                &names[index],
                theme::SMALL,
                ink,
                chip.width(),
            );
        }
    }

    let (mut row, stopped) = (
        area.with_min_y(area.top() + TIMELINE + 2.0),
        stage.until.and_then(|until| frame.events.get(until - 1)),
    );
    let rearranged = !stage.arrangement.is_unitys();
    if !stage.shows_unitys_frame() {
        let label =
            if rearranged { session.say(Events::Restore) } else { session.say(Scene::WholeFrame) };
        let response = Button::new(label, Look::Primary).height(row.height()).show_at(
            ui,
            Align2::RIGHT_TOP,
            row.right_top(),
        );
        row.max.x = response.rect.left() - GRID;
        if response.clicked() {
            stage.restore_frame();
        }
    }
    let text = caption.unwrap_or_else(|| match stopped {
        Some(event) => Text::new(Scene::StoppedAfter { name: event.name(&frame.scene) }),
        None if rearranged => Text::new(Events::Rearranged),
        None => {
            let draws = frame.draws().count();
            let cost = shaded.map_or(Label::Draws { draws }, |count| Label::Statistics {
                draws,
                fragments: grouped(count),
            });
            Text::new(Scene::Timeline { cost: Text::new(cost) })
        }
    });
    let text = session.say(text);
    widgets::label(
        ui,
        (Align2::LEFT_CENTER, row.left_center()),
        &text,
        theme::SMALL,
        colors.muted,
        row.width(),
    );
}

/// Gives each item the width it wants, in order of `rank`, while the others can keep a stub.
/// What is left over is spread evenly.
fn share<K: Ord>(total: f32, wanted: &[f32], rank: impl Fn(usize) -> K) -> Vec<f32> {
    let count = wanted.len() as f32;
    let stub = (total / count).min(1.5 * GRID);
    let (mut widths, mut spare) = (vec![stub; wanted.len()], total - stub * count);
    let mut order: Vec<_> = (0..wanted.len()).collect();
    order.sort_by_key(|index| rank(*index));
    for index in order {
        if wanted[index] - stub <= spare {
            (spare, widths[index]) = (spare - (wanted[index] - stub), wanted[index]);
        }
    }
    widths.into_iter().map(|width| width + spare / count).collect()
}

/// `1234567` as `1,234,567`.
fn grouped(number: u64) -> String {
    if number < 1000 {
        number.to_string()
    } else {
        format!("{},{:03}", grouped(number / 1000), number % 1000)
    }
}
