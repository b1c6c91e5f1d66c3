//! Lists the files of a Unity project that would go with a copy of its scene.

use eframe::egui::{self, Align2, Rect, Ui};

use crate::ui::session::Session;
use crate::ui::text::import::Leaving;
use crate::ui::widgets;
use crate::ui::widgets::theme::{self, GRID, palette};
use crate::work::document::Outgoing;
use crate::work::text::saving::Bytes;

const ROWS_IN_VIEW: f32 = 6.5;

pub fn show(ui: &mut Ui, session: &Session, Outgoing { copied, described }: &Outgoing) {
    let contents = copied.iter().map(|(path, size)| (path, Some(Bytes(*size))));
    let lists: [(_, Vec<_>); 2] = [
        (Leaving::Copied { count: copied.len() }, contents.collect()),
        (
            Leaving::Described { count: described.len() },
            described.iter().map(|it| (it, None)).collect(),
        ),
    ];
    let count = if widgets::is_stacked(ui) { 1 } else { lists.len() };
    ui.columns(count, |columns| {
        for (index, (heading, files)) in lists.into_iter().enumerate() {
            let ui = &mut columns[index % count];
            ui.spacing_mut().item_spacing.y = GRID / 4.0;
            let row = widgets::row(ui, theme::SMALL.line);
            let at = (Align2::LEFT_CENTER, row.left_center());
            let heading = session.say(heading);
            widgets::label(ui, at, &heading, theme::SMALL.strong(), palette(ui).ink, row.width());
            let area = egui::ScrollArea::vertical().id_salt(index).min_scrolled_height(0.0);
            area.max_height(ROWS_IN_VIEW * theme::SMALL.line).show(ui, |ui| {
                let list = widgets::row(ui, files.len() as f32 * theme::SMALL.line);
                for (index, rect) in widgets::rows_in_view(ui, list, theme::SMALL.line) {
                    let (path, size) = files[index];
                    file(ui, rect.with_max_x(rect.right() - 2.0 * GRID), path, &session.say(size));
                }
            });
        }
    });
}

fn file(ui: &Ui, rect: Rect, path: &str, size: &str) {
    let colors = palette(ui);
    let at = (Align2::RIGHT_CENTER, rect.right_center());
    let size = widgets::line(ui, at, size, theme::SMALL, colors.muted, rect.width());
    let at = (Align2::LEFT_CENTER, rect.left_center());
    widgets::label(ui, at, path, theme::SMALL, colors.ink, size.left() - rect.left() - GRID);
}
