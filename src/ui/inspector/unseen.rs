//! In the Frame tab: what a camera leaves out, and the textures that cameras draw beforehand.

use std::collections::HashSet;

use eframe::egui::{Id, Ui};

use super::cards::reasons;
use crate::frame::{Absence, CameraId, Frame, LeftOut, Picture, Target};
use crate::history::Reason;
use crate::ui::session::Session;
use crate::ui::text::cameras::Grouping;
use crate::ui::text::import::Crowd;
use crate::ui::viewer::ViewerAction;
use crate::ui::widgets::icon::Icon;
use crate::ui::widgets::theme::{self, palette};
use crate::ui::widgets::{self, Lead, flow};

/// A level has thousands of objects that are merely out of view, and those come last.
const MOST_LISTED: usize = 100;

/// What the camera in focus leaves out. The step's subjects are in view, and the rest folded away.
/// That a scene's only camera cannot see all round it is not worth a line.
pub fn left_out(ui: &mut Ui, session: &mut Session, frame: &Frame) {
    let scene = &frame.scene;
    let mut listed = HashSet::new();
    let mut all = frame.left_out_by_camera();
    all.retain(|it| {
        !scene.is_overlay(it.object) && listed.insert(scene.objects[it.object].game_object)
    });
    let is_plain =
        !frame.has_several_cameras() && all.iter().all(|it| it.why == Absence::OutOfView);
    if frame.id == CameraId::ScreenCanvas || is_plain {
        return;
    }
    all.sort_by_key(|it| it.why == Absence::OutOfView);
    let is_subject = |it: &LeftOut| session.subjects().contains(&scene.objects[it.object].name);
    let (subjects, others): (Vec<_>, Vec<_>) = all.into_iter().partition(is_subject);
    let worded = |list: Vec<LeftOut>| -> Vec<_> {
        list.into_iter().map(|it| Reason::new(it.clone()).at(it.line.as_ref())).collect()
    };
    reasons(ui, session, &worded(subjects));
    let label = session.say(Grouping::LeftOut { count: others.len() });
    if !others.is_empty() && widgets::fold(ui, Id::unique(("left out by", frame.id)), label) {
        let mut listed = others;
        let count = listed.split_off(listed.len().min(MOST_LISTED)).len();
        reasons(ui, session, &worded(listed));
        if count > 0 {
            flow::paragraph(
                ui,
                &session.say(Crowd::More { count }),
                theme::SMALL,
                palette(ui).muted,
            );
        }
    }
}

/// A way to the events of each render texture, which are no part of the screen's.
pub fn render_textures(ui: &mut Ui, session: &mut Session, frame: &Frame) {
    for camera in frame.cameras() {
        let target @ Target::RenderTexture(texture) = camera.color() else { continue };
        let texture = frame.scene.label(&frame.scene.render_textures[texture].name);
        let words = session.say(Grouping::DrawnFirst { camera: camera.camera_label(), texture });
        if widgets::choice(ui, &words, Lead::Nothing, Icon::Right).clicked() {
            session.act(ViewerAction::ShowBuffer(frame.picture_id(Picture::Of(target))));
        }
    }
}
