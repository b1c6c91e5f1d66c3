//! Beneath the scene: a thumbnail of each buffer, and the frame's events in order.

use eframe::egui::{self, Align2, Rect, Role, Stroke, StrokeKind, Ui, WidgetInfo, pos2, vec2};
use glam::Vec2;

use super::{Viewport, compare, timeline};
use crate::frame::text::frame::PictureName;
use crate::frame::{Frame, Picture, PictureId, Target};
use crate::ui::session::{Session, WorkbenchAction};
use crate::ui::text::access::Spoken;
use crate::ui::text::app::{Compare, Scene};
use crate::ui::viewer::{Image, Lookup, Picking, PlaybackAction, Viewer, ViewerAction};
use crate::ui::widgets::icon::Icon;
use crate::ui::widgets::menu::{Dropdown, Item};
use crate::ui::widgets::theme::{self, GRID, SMALL_RADIUS, palette};
use crate::ui::widgets::{self, Button, Look, WHOLE, access, touch};

const CAPTION: f32 = 20.0;
/// The height of the strip where it is cut down to one row.
pub const ONE_ROW: f32 = timeline::HEIGHT;
const CAMERA_PICTURES: [Picture; 4] =
    [Picture::COLOR, Picture::Depth, Picture::Stencil, Picture::Overdraw];

#[derive(Default)]
pub struct Strip {
    /// The buffers that the lesson speaks of. With the camera's own and render textures, they are always listed.
    featured: Vec<PictureId>,
    lists_all: bool,
    fragments_shaded: Lookup<u64, u64>,
}

fn thumbnail_height(window: Rect) -> f32 {
    ((window.height() / 14.0 / GRID).floor() * GRID).clamp(32.0, 72.0)
}

pub fn height(window: Rect) -> f32 {
    thumbnail_height(window) + 2.0 * CAPTION + timeline::HEIGHT + GRID
}

impl Strip {
    pub fn new(featured: Vec<PictureId>) -> Self {
        Self { featured, ..Self::default() }
    }

    /// With too little height for thumbnails, the strip takes one row.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        session: &mut Session,
        rect: Rect,
        viewer: &Viewer,
        picking: &Picking,
        viewport: &Viewport,
    ) {
        let Some(frame) = viewer.frame() else { return };
        if rect.height() < 2.0 * ONE_ROW {
            let (rest, tools) =
                rect.split_left_right_at_x(rect.right() - 2.0 * ONE_ROW - GRID / 2.0);
            let (list, events) = rest.split_left_right_at_x(rect.left() + 13.0 * GRID);
            buffer_list(ui, session, list, viewer, frame);
            let events = events.with_min_x(events.left() + GRID / 2.0);
            // There is no row for a caption, so the event that is pointed at is named over the scene.
            if let Some(words) = timeline::show(ui, session, events, viewer, picking) {
                let at = (Align2::CENTER_BOTTOM, rect.center_top() - vec2(0.0, 2.0 * GRID));
                compare::tag(ui, at, &session.say(words), rect.width() - 2.0 * GRID);
            }
            let middle = tools.right_center() - vec2(ONE_ROW, 0.0);
            return comparing(
                &widgets::region(ui, tools, "tools"),
                session,
                middle,
                viewer,
                viewport,
            );
        }
        let (top, events) = rect.split_top_bottom_at_y(rect.bottom() - CAPTION - timeline::HEIGHT);
        let (buffers, tools) = top.split_left_right_at_x(top.right() - 2.0 * theme::BUTTON_HEIGHT);
        self.buffers(&mut widgets::region(ui, buffers, "buffers"), session, viewer, frame);
        let middle =
            tools.center_top() + vec2(0.0, thumbnail_height(ui.content_rect()) / 2.0 + 2.0);
        comparing(&widgets::region(ui, tools, "tools"), session, middle, viewer, viewport);
        let shaded = self.fragments_shaded(ui, viewer);
        let pointed = timeline::show(ui, session, events, viewer, picking);
        let row = events.with_min_y(events.top() + timeline::HEIGHT + 2.0);
        timeline::caption(ui, row, session, viewer, pointed, || timeline::cost(frame, shaded));
    }

    /// Fragments are counted only in Unity's own frame, and only while it is at rest.
    fn fragments_shaded(&mut self, ui: &Ui, viewer: &Viewer) -> Option<u64> {
        let is_counted = !viewer.is_moving(ui) && viewer.playback().shows_unitys_frame();
        let rendered = viewer.rendered().filter(|_| is_counted)?.clone();
        let count = || async move { rendered.fragments_shaded().await };
        self.fragments_shaded.latest(ui, viewer.serial(), count).map(|(_, count)| *count)
    }

    fn buffers(&mut self, ui: &mut Ui, session: &mut Session, viewer: &Viewer, frame: &Frame) {
        let all = frame.pictures();
        let height = thumbnail_height(ui.content_rect());
        let is_listed = |picture: &&Picture| {
            CAMERA_PICTURES.contains(picture)
                || matches!(picture, Picture::Of(Target::RenderTexture(_)))
                || **picture == viewer.picture()
                || self.featured.iter().any(|name| frame.picture(name) == Some(**picture))
        };
        let few: Vec<_> = all.iter().filter(is_listed).copied().collect();
        let toggle = match self.lists_all {
            true => Button::icon(session.say(Scene::FewerBuffers), Icon::Left),
            false => Button::icon(session.say(Scene::MoreBuffers), Icon::Right),
        };
        let area = ui.max_rect();
        let list = area.with_max_x(area.right() - theme::BUTTON_HEIGHT);
        let scroll = egui::ScrollArea::horizontal().auto_shrink([true, false]).show(
            &mut widgets::region(ui, list, "list"),
            |ui| {
                ui.horizontal_top(|ui| {
                    access::set_role(ui, Role::TabList, &session.say(Spoken::Buffers));
                    ui.spacing_mut().item_spacing.x = GRID / 2.0;
                    let listed = if self.lists_all { &all } else { &few };
                    // A few too many get narrower, rather than run out of sight.
                    let crowded = listed.len() as f32 * (1.6 * height + 2.0 * GRID) > list.width();
                    let least = vec2(if crowded { height } else { 1.6 * height }, height);
                    for picture in listed {
                        thumbnail(ui, session, viewer, frame, *picture, least);
                    }
                });
            },
        );
        // The list scrolls only sideways, and would keep a finger from scrolling the page.
        ui.read_response(scroll.id.with("area"))
            .iter()
            .for_each(|list| _ = touch::is_meant_for(list));
        let at = pos2(
            (list.left() + scroll.content_size.x).min(list.right()),
            area.top() + height / 2.0 + 2.0,
        );
        if few.len() < all.len() && toggle.show_at(ui, Align2::LEFT_CENTER, at).clicked() {
            self.lists_all = !self.lists_all;
        }
    }
}

/// The buffers as a list that drops down, where there is no room for thumbnails.
fn buffer_list(ui: &Ui, session: &mut Session, rect: Rect, viewer: &Viewer, frame: &Frame) {
    let value = &buffer_label(session, frame, viewer.picture());
    let dropdown =
        Dropdown { id: egui::Id::unique("buffer"), name: &session.say(Scene::Buffer), value };
    let item = |picture| Item::Option(buffer_label(session, frame, picture), picture);
    let items = || frame.pictures().into_iter().map(item).collect();
    if let Some(picture) = dropdown.show(ui, session.lang, rect, items) {
        choose(session, frame, picture);
    }
}

/// Asks for a buffer, with no overlay in its place.
fn choose(session: &mut Session, frame: &Frame, picture: Picture) {
    session.act(ViewerAction::ShowBuffer(frame.picture_id(picture)));
    session.act(PlaybackAction::CloseOverlay);
}

/// The picture itself carries the remark about MSAA, which is too long for a caption.
fn buffer_label(session: &Session, frame: &Frame, picture: Picture) -> String {
    match frame.picture_label(picture) {
        PictureName::AtCentres { of } => session.say(of),
        name => session.say(name),
    }
}

/// The two buttons that compare pictures, one on each side of `at`.
fn comparing(ui: &Ui, session: &mut Session, at: egui::Pos2, viewer: &Viewer, viewport: &Viewport) {
    let height = ui.max_rect().height().min(theme::BUTTON_HEIGHT);
    let is_toggled = |label: String, is_on: bool, icon, anchor| {
        let button = Button::icon(label, icon).height(height);
        if is_on { button.look(Look::Primary) } else { button }.show_at(ui, anchor, at).clicked()
    };
    let is_split = viewport.has_second_pane();
    let label = session.say(if is_split { Compare::OneBuffer } else { Compare::SideBySide });
    if is_toggled(label, is_split, Icon::Split, Align2::RIGHT_CENTER) {
        session.act(WorkbenchAction::ToggleSecondPane);
    }
    let is_frozen = viewer.comparison().is_some();
    let label = session.say(if is_frozen { Compare::Thaw } else { Compare::Freeze });
    if is_toggled(label, is_frozen, Icon::Freeze, Align2::LEFT_CENTER) {
        session.act(ViewerAction::ToggleFrozen);
    }
}

fn thumbnail(
    ui: &mut Ui,
    session: &mut Session,
    viewer: &Viewer,
    frame: &Frame,
    picture: Picture,
    least: egui::Vec2,
) {
    let label = buffer_label(session, frame, picture);
    let colors = palette(ui);
    let chosen = picture == viewer.picture();
    let size = vec2(
        least.x.max(widgets::galley(ui, &label, theme::SMALL.strong()).size().x).ceil(),
        least.y,
    );
    let (id, cell) = ui.allocate_space(size + vec2(4.0, CAPTION + 2.0));
    let response =
        widgets::clickable(ui, cell, id, || WidgetInfo::labeled(Role::Tab, true, &label));
    access::set_tab(&response, chosen);
    if response.clicked() {
        choose(session, frame, picture);
    }
    let rect = Rect::from_min_size(cell.min + vec2(2.0, 2.0), size);
    // The picture is cropped to fill the thumbnail. Its size does not follow a reduced frame's.
    let source = frame.size_of(picture.target()).as_vec2();
    let aspect = (source.x / source.y * 20.0).round().max(1.0) / 20.0;
    let whole = Vec2::new(aspect, 1.0) * size.y.max(size.x / aspect);
    let pixels = (whole * ui.pixels_per_point())
        .as_uvec2()
        .clamp(glam::UVec2::ONE, glam::UVec2::splat(1024));
    if let Some(texture) =
        ui.is_rect_visible(rect).then(|| viewer.image(Image::Thumbnail(picture, pixels))).flatten()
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
