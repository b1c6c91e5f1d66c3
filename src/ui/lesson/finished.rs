//! The card of a shader to take away, with the choice of its pipeline.

use eframe::egui::{Id, Ui};

use super::Prose;
use crate::base::files::FilePath;
use crate::course::lesson::{FinishedFile, PIPELINES};
use crate::course::text::lesson::{Finished, PipelineName};
use crate::scene::ShaderName;
use crate::ui::editor;
use crate::ui::session::{Action, StepAction};
use crate::ui::text::access::Spoken;
use crate::ui::text::app::Source;
use crate::ui::widgets::icon::Icon;
use crate::ui::widgets::theme::{self, CONTROL_HEIGHT, GRID, palette};
use crate::ui::widgets::{self, Button, Look, Segmented, flow};

/// The column is too narrow to read a shader in, so the editor does that.
pub(super) fn card(ui: &mut Ui, prose: &mut Prose, file: &FinishedFile) {
    widgets::wide(ui, widgets::card(ui).inner_margin(1.5 * GRID), |ui| {
        ui.spacing_mut().item_spacing.y = GRID;
        if file.twin.is_none() && file.instead.is_empty() {
            let name = file.path.name().to_owned();
            let title = match file.pipeline {
                Some(own) => prose.session.say(Finished::For { name, pipeline: own.into() }),
                None => name,
            };
            return offer(ui, prose, &title, &file.path);
        }
        pipeline_choice(ui, prose, Id::unique(("pipeline", &file.path)));
        let chosen = prose.session.pipeline.chosen;
        match file.on(chosen) {
            Some(path) => {
                offer(ui, prose, path.name(), path);
                if is_drawn(prose, path) == Some(false) {
                    remark(ui, prose, Finished::NotDrawn);
                }
            }
            None => {
                prose.line(ui, &file.instead, theme::PROSE, palette(ui).ink);
                if let Some(own) =
                    file.pipeline.filter(|_| is_drawn(prose, &file.path) == Some(true))
                {
                    remark(ui, prose, Finished::StillDrawn { pipeline: own.into() });
                }
            }
        }
        if prose.session.pipeline.has_other_edits {
            remark(ui, prose, Finished::OtherEdits);
        }
    });
}

fn pipeline_choice(ui: &mut Ui, prose: &mut Prose, id: Id) {
    let labels = PIPELINES.map(|pipeline| prose.session.say(PipelineName::from(pipeline)));
    let chosen = PIPELINES.iter().position(|known| *known == prose.session.pipeline.chosen);
    let row = widgets::row(ui, CONTROL_HEIGHT);
    let clicked = Segmented::new(ui, &labels, f32::INFINITY).show(
        ui,
        row.min,
        id,
        &prose.session.say(Spoken::Pipeline),
        chosen,
    );
    if let Some(index) = clicked.filter(|index| Some(*index) != chosen) {
        prose.session.act(StepAction::ChoosePipeline(PIPELINES[index]));
    }
}

fn offer(ui: &mut Ui, prose: &mut Prose, title: &str, path: &FilePath) {
    let Ok(source) = prose.document.files.source(path) else { return };
    flow::heading(ui, 2, title, theme::BODY.strong(), palette(ui).ink);
    ui.horizontal(|ui| {
        editor::copy_button(ui, prose.session, &source.text);
        let read = Button::new(prose.session.say(Source::Read), Look::Plain).before(Icon::Code);
        if read.show(ui).clicked() {
            prose.session.act(Action::Edit(Some(path.clone()), None));
        }
    });
}

fn remark(ui: &mut Ui, prose: &Prose, words: Finished) {
    flow::paragraph(ui, &prose.session.say(words), theme::SMALL, palette(ui).muted);
}

/// Whether the picture uses a shader. `None` while there is no picture.
fn is_drawn(prose: &Prose, path: &FilePath) -> Option<bool> {
    let shader = ShaderName::File(path.clone());
    Some(prose.frame?.scene.shaders().any(|name| name.value == shader))
}
