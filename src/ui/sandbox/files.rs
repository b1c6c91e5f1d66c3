//! The Files tab: everything that the sandbox holds, whether the scene uses it, and its removal.

use eframe::egui::{Align2, Ui, vec2};

use super::form;
use super::reading::Reading;
use crate::base::files::FilePath;
use crate::ui::session::Session;
use crate::ui::text::access::Spoken;
use crate::ui::widgets::icon::Icon;
use crate::ui::widgets::theme::{self, CONTROL_HEIGHT, GRID, palette};
use crate::ui::widgets::{self, Button, Look};
use crate::work::document::{Document, versions};
use crate::work::sandbox::{Edit, FileKind};
use crate::work::text::sandbox::Words;
use crate::work::text::saving::Bytes;

pub fn show(ui: &mut Ui, session: &mut Session, document: &Document, reading: &Reading) {
    let groups: (Vec<_>, Vec<_>) = reading.all_files().iter().partition(|path| reading.uses(path));
    for (heading, paths, is_used) in
        [(Words::InUse, groups.0, true), (Words::NotInUse, groups.1, false)]
    {
        if !paths.is_empty() {
            form::heading(ui, &session.say(heading));
        }
        for path in paths {
            let rect = widgets::row(ui, CONTROL_HEIGHT);
            if widgets::is_near_view(ui, rect) {
                let ui = &widgets::region(ui, rect, path.as_str());
                row(ui, session, document, path, is_used);
            }
        }
    }
}

fn row(ui: &Ui, session: &mut Session, document: &Document, path: &FilePath, is_used: bool) {
    let colors = palette(ui);
    let rect = ui.max_rect();
    let version = versions::version_of(path);
    let name = match &version {
        Some((file, number)) => {
            session.say(Words::Earlier { name: file.name().into(), number: *number })
        }
        None => path.named_from(&document.scene),
    };
    // The scene cannot do without a shader or an include that it uses.
    if !is_used || matches!(FileKind::of(path), Some(FileKind::Image | FileKind::Mesh)) {
        let bin = Button::icon(session.say(Words::Remove { name: name.clone() }), Icon::Bin);
        let bin = bin.small().show_at(ui, Align2::RIGHT_CENTER, rect.right_center());
        // By the second click of a double one, the next file has moved under the pointer.
        if bin.clicked() && !bin.double_clicked() && !bin.triple_clicked() {
            session.edit(Edit::RemoveFile(path.clone()));
        }
    }
    let size = session.say(Bytes(document.files.bytes(path).map_or(0, |bytes| bytes.len())));
    let at = (Align2::RIGHT_CENTER, rect.right_center() - vec2(CONTROL_HEIGHT + GRID / 2.0, 0.0));
    let mut taken = widgets::label(ui, at, &size, theme::SMALL, colors.muted, rect.width());
    let offer = match (version, FileKind::of(path)) {
        (Some(_), _) => Some((Words::BringBack, Edit::BringBack(path.clone()))),
        (_, Some(FileKind::Scene)) if !is_used => Some((Words::Show, Edit::Scene(path.clone()))),
        _ => None,
    };
    if let Some((words, edit)) = offer {
        let label = session.say(words);
        let name = session.say(Spoken::Both { first: label.clone(), second: name.clone() });
        let button = Button::new(label, Look::Plain).named(name);
        let at = taken.left_center();
        let button = button.small().show_at(ui, Align2::RIGHT_CENTER, at - vec2(GRID, 0.0));
        if button.clicked() {
            session.edit(edit);
        }
        taken = button.rect;
    }
    let at = (Align2::LEFT_CENTER, rect.left_center());
    let room = taken.left() - rect.left();
    widgets::label(ui, at, &name, theme::SMALL, colors.ink, room - GRID);
}
