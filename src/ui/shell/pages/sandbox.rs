//! The sandbox's page: its column of tabs, the scene under a bar of stages, and the inspector.

use eframe::egui::{Rect, Ui};

use crate::ui::sandbox::{Selection, StageBar, Tab, handles};
use crate::ui::shell::divider::Divider;
use crate::ui::shell::layout::{Stacked, Wide};
use crate::ui::shell::workbench::{Panels, ScenePlace};
use crate::ui::widgets;
use crate::ui::widgets::access::Run;
use crate::ui::widgets::theme::GRID;

pub struct SandboxPainter<'a> {
    pub panels: Panels<'a>,
    pub selection: &'a mut Selection,
    pub stage_bar: &'a mut StageBar,
}

impl SandboxPainter<'_> {
    /// An imported scene opens on its picture, and has the column only on request.
    pub fn show(mut self, ui: &mut Ui, body: Rect, divider: &mut Divider) {
        let is_imported = self.selection.reading(self.panels.document).import.is_some();
        let has_column = !is_imported || self.selection.is_open();
        if widgets::is_stacked(ui) {
            return self.stacked(ui, Stacked::new(body), has_column);
        }
        let has_grip = self.selection.tab() == Tab::Code;
        let scene = Run::start(ui);
        let areas = match has_column {
            true => Wide::for_editing(ui.content_rect(), body, |column, scene| {
                divider.show(ui, self.panels.session, has_grip, column, scene);
            }),
            false => Wide::for_looking(ui.content_rect(), body),
        };
        self.scene(ui, areas.scene, areas.scene_place, has_column);
        if has_column {
            let column = Run::start(ui);
            self.column(ui, areas.text);
            column.put_before(ui, scene);
        }
        self.panels.inspector(ui, areas.inspector);
        self.panels.strip(ui, areas.strip);
    }

    fn stacked(mut self, ui: &mut Ui, areas: Stacked, has_column: bool) {
        self.scene(ui, areas.scene, ScenePlace::Alone, has_column);
        self.panels.verdict(ui, areas.verdict);
        let id = (self.panels.route, self.panels.workbench.is_editor_open(), has_column);
        widgets::scrolling(ui, areas.rest, id, |ui| {
            if has_column {
                let rect = widgets::row(ui, areas.rest.height() - GRID);
                self.column(ui, rect);
            }
            super::stacked_tools(ui, &mut self.panels);
        });
    }

    fn column(&mut self, ui: &mut Ui, rect: Rect) {
        self.panels.sandbox_column(&mut widgets::region(ui, rect, "editor"), self.selection);
    }

    /// While the Scene tab is open, the camera's picture has handles. An imported scene has too
    /// many objects to find in a list, so there a click selects in any tab but the editor's.
    fn scene(&mut self, ui: &mut Ui, mut rect: Rect, place: ScenePlace, has_column: bool) {
        let Panels { session, document, workbench, .. } = &mut self.panels;
        let reading = self.selection.reading(document);
        self.stage_bar.show(ui, session, &mut rect, (document, workbench.viewer()), self.selection);
        self.panels.aspect = self.stage_bar.aspect().filter(|_| reading.import.is_some());
        let picture = self.panels.scene(ui, rect, place);

        let Panels { session, workbench, .. } = &mut self.panels;
        let viewer = workbench.viewer();
        let is_plain =
            reading.scene.is_ok() && !workbench.has_second_pane() && viewer.shows_screen();
        let Some(frame) = viewer.frame().filter(|_| is_plain) else { return };
        let tab = has_column.then(|| self.selection.tab());
        if tab == Some(Tab::Scene) || reading.import.is_some() && tab != Some(Tab::Code) {
            handles::select_clicked(session, &picture, workbench.picking(), self.selection);
        }
        if tab == Some(Tab::Scene) {
            let frame = frame.of_target(viewer.picture().target());
            handles::show(ui, session, picture.rect, frame, self.selection.selected());
        }
    }
}
