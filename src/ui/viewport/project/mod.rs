//! The line under the picture that says what is in force: the pipeline, its path, the colour
//! space, and whatever else differs from a new Unity project.

mod menu;

use eframe::egui::{self, Align2, Id, Popup, Rect, Response, Role, Ui, WidgetInfo, vec2};

use crate::frame::Frame;
use crate::scene::schema::settings;
use crate::scene::{ColorSpace, DepthTextureSource, RenderingPath, Scene, UrpRendering};
use crate::shader::shaderlab::Pipeline;
use crate::ui::session::Session;
use crate::ui::text::project::{InForce, Meaning, ProjectMenu};
use crate::ui::widgets::icon::Icon;
use crate::ui::widgets::theme::{self, CONTROL_HEIGHT, GRID, SMALL_RADIUS, palette};
use crate::ui::widgets::{self, access, flow};

/// What the line takes from the picture. The rest of its height is the gap under the scene.
const ROOM: f32 = CONTROL_HEIGHT - GRID / 2.0;
const NOTE_WIDTH: f32 = 52.0 * GRID;

/// Cuts the line's row off the bottom of the scene's room.
pub fn cut_row(scene: &mut Rect) -> Rect {
    scene.max.y = (scene.bottom() - ROOM).max(scene.top());
    Rect::from_min_size(scene.left_bottom(), vec2(scene.width(), CONTROL_HEIGHT))
}

/// With `has_menu`, a press opens the menu that changes the settings.
pub fn show(ui: &Ui, session: &mut Session, row: Rect, frame: &Frame, has_menu: bool) {
    let colors = palette(ui);
    let parts = in_force(frame);
    let names: Vec<_> = parts.iter().map(|(name, _)| session.say(name.clone())).collect();
    let line = names.join(" · ");
    let margins = if has_menu { 3.0 * GRID } else { GRID };
    let width =
        (widgets::galley(ui, &line, theme::SMALL).size().x.ceil() + margins).min(row.width());
    let rect = row.with_max_x(row.left() + width);
    let name = session.say(ProjectMenu::Name { line: line.clone() });
    let response = widgets::clickable(ui, rect, Id::unique("in force"), || {
        WidgetInfo::labeled(Role::Button, true, &name)
    });
    let meanings: Vec<_> = parts.iter().map(|(_, meaning)| session.say(meaning.clone())).collect();
    access::set_description(&response, &meanings.join(" "));
    if has_menu && response.hovered() {
        ui.painter().rect_filled(rect.shrink2(vec2(0.0, 2.0)), SMALL_RADIUS, colors.inset);
    }
    let ink = if response.hovered() { colors.ink } else { colors.muted };
    let start = (Align2::LEFT_CENTER, rect.left_center() + vec2(GRID / 2.0, 0.0));
    widgets::line(ui, start, &line, theme::SMALL, ink, width - margins + 1.0);
    if has_menu {
        Icon::Down.paint(ui.painter(), rect.right_center() - vec2(1.25 * GRID, 0.0), 12.0, ink);
        if menu::show(ui, &response, session, &frame.scene) {
            return;
        }
    } else if response.clicked() {
        // A finger cannot rest on the line, so a tap gives it the keyboard.
        response.request_focus();
    }
    if response.has_focus() || egui::Tooltip::should_show_tooltip(&response, true) {
        note(&response, session, &parts);
    }
}

/// Says what each part of the line means.
fn note(line: &Response, session: &Session, parts: &[(InForce, Meaning)]) {
    let colors = palette(&line.ctx);
    let popup = Popup::from_response(line)
        .kind(egui::PopupKind::Tooltip)
        .interactable(false)
        .gap(GRID / 2.0);
    popup.frame(card(&line.ctx)).show(|ui| {
        ui.set_width(NOTE_WIDTH.min(ui.content_rect().width() - 6.0 * GRID));
        ui.spacing_mut().item_spacing.y = GRID / 2.0;
        for (name, meaning) in parts {
            let indent = 12.0 * GRID;
            let top = ui.cursor().min;
            let title = Rect::from_min_size(top, vec2(indent - GRID, 0.0));
            let title = &mut widgets::region(ui, title, &session.say(name.clone()));
            flow::paragraph(title, &session.say(name.clone()), theme::SMALL.strong(), colors.ink);
            flow::indented(ui, indent, theme::SMALL.line, |ui| {
                ui.set_min_height(title.min_rect().height());
                flow::paragraph(ui, &session.say(meaning.clone()), theme::SMALL, colors.ink);
            });
        }
    });
}

fn card(ctx: &egui::Context) -> egui::Frame {
    let colors = palette(ctx);
    egui::Frame::new()
        .fill(colors.card)
        .stroke(egui::Stroke::new(1.0, colors.muted.gamma_multiply(0.6)))
        .corner_radius(theme::RADIUS)
        .inner_margin(1.5 * GRID)
}

/// The parts of the line, in order. A narrow line loses the last.
fn in_force(frame: &Frame) -> Vec<(InForce, Meaning)> {
    let Scene { pipeline, settings, urp, .. } = &*frame.scene;
    let is_urp = *pipeline == Pipeline::Urp;
    let mut parts = vec![
        match pipeline {
            Pipeline::Urp => (InForce::Urp, Meaning::Urp),
            Pipeline::BuiltIn => (InForce::BuiltIn, Meaning::BuiltIn),
        },
        match (frame.path, urp.rendering) {
            _ if frame.scene.has_2d_renderer() => (InForce::Renderer2d, Meaning::Renderer2d),
            (RenderingPath::Urp, UrpRendering::ForwardPlus) => {
                (InForce::ForwardPlus, Meaning::ForwardPlus)
            }
            (RenderingPath::Urp, UrpRendering::Forward) => (InForce::Forward, Meaning::UrpForward),
            (RenderingPath::Forward, _) => (InForce::Forward, Meaning::Forward),
            (RenderingPath::Deferred, _) => (InForce::Deferred, Meaning::Deferred),
            (RenderingPath::VertexLit, _) => (InForce::VertexLit, Meaning::VertexLit),
        },
        match settings.color_space {
            ColorSpace::Linear => (InForce::Linear, Meaning::Linear),
            ColorSpace::Gamma => (InForce::Gamma, Meaning::Gamma),
        },
    ];
    parts.extend(
        (is_urp && urp.convert_materials).then_some((InForce::Converted, Meaning::Converted)),
    );
    parts.extend((!settings.reversed_z).then_some((InForce::ZeroIsNear, Meaning::ZeroIsNear)));
    parts.extend(
        settings.depth_bits.map(|bits| (InForce::CoarseDepth { bits }, Meaning::CoarseDepth)),
    );
    if is_urp && !frame.scene.has_2d_renderer() {
        parts.extend(
            frame.priming().is_some().then_some((InForce::DepthPriming, Meaning::DepthPriming)),
        );
        parts.extend(match urp.depth_texture {
            DepthTextureSource::NormalsPrepass => None,
            DepthTextureSource::Prepass => Some((InForce::DepthPrepass, Meaning::DepthPrepass)),
            DepthTextureSource::Copy => Some((InForce::DepthCopy, Meaning::DepthCopy)),
            DepthTextureSource::Off => Some((InForce::NoDepthTexture, Meaning::NoDepthTexture)),
        });
        parts.extend(
            (!urp.opaque_texture).then_some((InForce::NoOpaqueTexture, Meaning::NoOpaqueTexture)),
        );
    }
    // The deferred path has no MSAA, whatever the scene asks for.
    if settings.msaa && frame.path != RenderingPath::Deferred {
        parts.push((InForce::Msaa, if is_urp { Meaning::UrpMsaa } else { Meaning::Msaa }));
    }
    if settings.hdr != settings::HDR.default_on(*pipeline) {
        parts.push(if settings.hdr {
            (InForce::Hdr, Meaning::Hdr)
        } else {
            (InForce::NoHdr, Meaning::NoHdr)
        });
    }
    parts
}
