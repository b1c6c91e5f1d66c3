//! The picture of the scene, what lies over and under it, and what the pointer and the keys ask of it.

mod anchor;
mod camera_picker;
mod compare;
mod glance;
mod input;
mod labels;
mod legend;
mod loupe;
mod notices;
mod pane;
mod placement;
pub mod problems;
pub mod project;
mod steering;
pub mod strip;
mod timeline;
mod track;

use eframe::egui::emath::GuiRounding;
use eframe::egui::{self, Id, Rect, Response, Role, Sense, Ui, WidgetInfo, pos2, vec2};
use glam::{UVec2, Vec2};
use labels::Labels;
use pane::{Pane, PaneMemory, PanePainter};
pub use placement::Placement;
pub use steering::point_on;

use super::experiments::Experiments;
use super::session::Session;
use super::text::app::Scene;
use super::text::cameras::Flat;
use super::viewer::{Orbit, Picking, Sway, Viewer};
use super::widgets;
use super::widgets::access::{self, Run};
use super::widgets::theme::{GRID, RADIUS, palette};
use crate::frame::{Picture, PictureId, Pixel};

#[derive(Clone, Copy, Default)]
pub struct Options {
    /// A prediction is open, so nothing may give the pinned pixel away.
    pub is_secret: bool,
    /// The page scrolls, so the wheel is not ours, and nor is a finger that moves up or down.
    pub scrolls_with_page: bool,
    /// The timeline's caption is in view, and says when the frame is stopped or rearranged.
    pub has_caption: bool,
    pub sway: Sway,
    /// The ratio of the picture's sides, unless the viewer has a fixed size.
    pub aspect: Option<UVec2>,
}

/// The room that the viewport has claimed in one frame of the interface.
pub struct Area {
    /// The response of the picture, with its rectangle.
    pub response: Response,
    /// The size to draw the scene at, in pixels.
    pub size: UVec2,
    /// The first pane's rectangle, and the second's if there is one.
    panes: Vec<Rect>,
    options: Options,
}

impl Area {
    /// Where this frame's drag, wheel or pinch takes the camera. It is read before the scene is
    /// drawn, so that the picture does not trail the pointer.
    pub fn moved_camera(&self, ui: &Ui, viewer: &Viewer) -> Orbit {
        input::moved_camera(ui, &self.response, viewer, self.options.scrolls_with_page)
    }
}

/// What is painted after the panes, and so is known to them only from the frame before.
#[derive(Clone, Copy, Default, PartialEq)]
struct Covered {
    notices: Option<Rect>,
    buttons: Option<Rect>,
}

/// Shows one buffer, or two side by side. The first is the viewer's, which the inspector follows.
#[derive(Default)]
pub struct Viewport {
    second_buffer: Option<PictureId>,
    is_second_on_left: bool,
    panes: [PaneMemory; 2],
    labels: Labels,
    covered: Covered,
    /// Something other than the scene had the keyboard, or a list was open, in the frame before.
    keys_were_taken: bool,
}

impl Viewport {
    pub fn has_second_pane(&self) -> bool {
        self.second_buffer.is_some()
    }

    /// `first` is the picture that is on show already.
    pub fn toggle_second_pane(&mut self, first: Picture) {
        let other = if first == Picture::COLOR { Picture::Depth } else { Picture::COLOR };
        self.second_buffer = (!self.has_second_pane()).then(|| other.kind().into());
    }

    /// Makes `first` the second buffer, and gives the one that was. Each stays on its side.
    pub fn swap_panes(&mut self, first: &PictureId) -> Option<PictureId> {
        let second = std::mem::replace(self.second_buffer.as_mut()?, first.clone());
        self.is_second_on_left ^= true;
        Some(second)
    }

    /// After the camera has jumped, the labels look for new places to stand.
    pub fn replace_labels(&mut self) {
        self.labels = Labels::default();
    }

    /// Claims room, which tells the size that the scene is to be drawn at.
    pub fn allocate(
        &self,
        ui: &Ui,
        session: &Session,
        room: Rect,
        viewer: &Viewer,
        options: Options,
    ) -> Area {
        let scale = ui.pixels_per_point();
        let fixed_size = viewer.fixed_size().filter(|_| !self.has_second_pane());
        let shape = fixed_size.or(options.aspect.filter(|_| !self.has_second_pane()));
        let rect = shape.map_or(room, |size| {
            ui.painter().rect_filled(room, RADIUS, palette(ui).inset);
            let size = vec2(size.x as f32, size.y as f32);
            Rect::from_center_size(room.center(), size * (room.size() / size).min_elem())
        });
        let rect = rect.round_to_pixels(scale);
        let response = ui.interact(rect, Id::unique("viewport"), Sense::click_and_drag());
        let name = || match viewer.is_head_on() {
            true => session.say(Flat::Picture),
            false => session.say(Scene::Picture),
        };
        response.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, name()));
        if response.gained_focus() && access::is_keyboard_in_use(ui) {
            response.scroll_to_me(None);
        }
        let panes = self.pane_rects(rect, scale);
        let size = (Vec2::new(panes[0].width(), panes[0].height()) * scale).round().as_uvec2();
        Area { response, size: fixed_size.unwrap_or(size), panes, options }
    }

    fn pane_rects(&self, view: Rect, scale: f32) -> Vec<Rect> {
        if !self.has_second_pane() {
            return vec![view];
        }
        let width = ((view.width() - GRID / 2.0) / 2.0 * scale).floor() / scale;
        let size = vec2(width, view.height().min((width * scale).round() / scale));
        let top = view.top() + ((view.height() - size.y) / 2.0 * scale).round() / scale;
        let mut rects = [view.left(), view.right() - width]
            .map(|left| Rect::from_min_size(pos2(left, top), size));
        rects.rotate_left(self.is_second_on_left.into());
        rects.into()
    }

    /// There are none until a frame has been drawn.
    fn panes(&self, area: &Area, viewer: &Viewer) -> Vec<Pane> {
        let (Some(whole), Some(rendered)) = (viewer.frame(), viewer.rendered()) else {
            return Vec::new();
        };
        let second =
            self.second_buffer.iter().map(|id| whole.picture(id).unwrap_or(Picture::Depth));
        let pictures = [viewer.picture()].into_iter().chain(second);
        let pane = |(index, (picture, &rect)): (usize, (Picture, &Rect))| Pane {
            is_first: index == 0,
            picture,
            rect,
            place: Placement::new(&rendered.frame, picture.target(), rect),
        };
        pictures.zip(&area.panes).enumerate().map(pane).collect()
    }

    /// The pixel under the pointer, if it is of the target that the inspector follows.
    pub fn hovered_pixel(&self, ui: &Ui, area: &Area, viewer: &Viewer) -> Option<Pixel> {
        let target = viewer.picture().target();
        let panes = self.panes(area, viewer);
        let mut panes = panes.iter().filter(|pane| pane.picture.target() == target);
        panes.find_map(|pane| input::hovered_pixel(ui, area, pane))
    }

    /// Where a wipe's edge lies, as a share of the picture's width.
    pub fn wipe_in_picture(&self, area: &Area, viewer: &Viewer) -> Option<f32> {
        let edge = viewer.comparison()?.edge;
        let Pane { rect, place, .. } = *self.panes(area, viewer).first()?;
        Some((rect.left() + edge * rect.width() - place.rect.left()) / place.rect.width())
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        session: &mut Session,
        area: &Area,
        (viewer, picking): (&Viewer, &Picking),
        experiments: &Experiments,
    ) {
        let rect = area.response.rect;
        let ui = &mut widgets::region(ui, rect, "over the scene");
        ui.shrink_clip_rect(rect);
        ui.painter().rect_filled(rect, RADIUS, palette(ui).inset);
        let has_labels = !self.has_second_pane() && viewer.comparison().is_none();
        let panes = self.panes(area, viewer);
        let overlays = Run::start(ui);
        for (pane, memory) in panes.into_iter().zip(&mut self.panes) {
            let ui =
                &mut widgets::region(ui, pane.rect, if pane.is_first { "first" } else { "second" });
            ui.shrink_clip_rect(pane.rect);
            input::pin_on_click(ui, session, area, &pane);
            let painter =
                PanePainter { pane, area, viewer, picking, experiments, covered: self.covered };
            painter.show(ui, session, memory, has_labels.then_some(&mut self.labels));
        }
        input::hold_keyboard(ui, &area.response);
        if !area.options.is_secret {
            input::keys(ui, session, &area.response, viewer, self.keys_were_taken);
        }
        self.keys_were_taken = egui::Popup::is_any_open(ui)
            || access::focused_control(ui).is_some_and(|id| id != area.response.id);
        let covered = Covered {
            buttons: notices::buttons(ui, session, rect, viewer, area.options.sway),
            notices: notices::show(ui, session, rect, viewer, area.options.has_caption),
        };
        if std::mem::replace(&mut self.covered, covered) != covered {
            ui.request_repaint();
        }
        let menus = Run::start(ui);
        steering::show(ui, session, area, viewer, picking);
        menus.put_before(ui, overlays);
        // A click gives the picture the keyboard too, and needs no ring to say so.
        if access::is_keyboard_on(ui, area.response.id) && access::is_keyboard_in_use(ui) {
            for (width, color) in [(4.0, palette(ui).page), (2.0, palette(ui).accent)] {
                ui.painter().rect_stroke(rect, RADIUS, (width, color), egui::StrokeKind::Inside);
            }
        }
    }
}
