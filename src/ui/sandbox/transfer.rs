//! Pasting, dropping, opening and exporting: the sandbox's ways in and out.

use std::io::Cursor;

use eframe::egui::{self, Event, Id, Ui};

use crate::base::text::Text;
use crate::course::route::Route;
use crate::ui::platform::download;
use crate::ui::platform::importer::{self, Given};
use crate::ui::platform::task::Task;
use crate::ui::session::{ImportAction, SandboxAction, Session};
use crate::ui::viewer::Viewer;
use crate::ui::widgets::theme::{self, GRID, RADIUS, palette};
use crate::work::document::Document;
use crate::work::sandbox::{self, IncomingFile};
use crate::work::text::sandbox::{TransferError, Words};
use crate::work::text::saving::SaveWords;

/// The files that a transfer brought in, if any, or why it failed.
type Outcome = Result<Vec<IncomingFile>, Text>;

/// The transfers that are under way. They go on when the page is left.
#[derive(Default)]
pub struct Transfers(Vec<Option<Task<Outcome>>>);

impl Transfers {
    fn start(&mut self, ctx: &egui::Context, work: impl Future<Output = Outcome> + 'static) {
        self.0.push(Some(Task::spawn(ctx, work)));
    }

    /// Asks for the files that have come in to be imported into `sandbox`. They may be dropped on
    /// any page, and a whole shader pasted on the first screen too. `in_source` is whether the
    /// editor has the keyboard. Gives the last failure.
    pub fn receive(
        &mut self,
        ui: &Ui,
        session: &mut Session,
        route: Route,
        sandbox: &Document,
        in_source: bool,
    ) -> Option<Text> {
        if let Some(given) = importer::take_dropped(ui) {
            session.act(ImportAction::Give(given));
        }
        let mut outcomes: Vec<_> =
            self.0.iter_mut().filter_map(|task| Task::finish(task, ui)).collect();
        self.0.retain(Option::is_some);
        outcomes.extend(take_paste(ui, route, in_source).map(|text| {
            IncomingFile::pasted(&text, sandbox).map(|file| vec![file]).map_err(Text::new)
        }));
        let mut failure = None;
        for outcome in outcomes {
            match outcome {
                Ok(incoming) if incoming.is_empty() => {}
                Ok(incoming) => session.act(SandboxAction::Import(incoming)),
                Err(error) => failure = Some(error),
            }
        }
        if route == Route::Sandbox
            && ui.input_mut(|input| input.consume_key(egui::Modifiers::COMMAND, egui::Key::O))
        {
            session.act(ImportAction::PickFiles);
        }
        if ui.input(|input| !input.raw.hovered_files.is_empty()) {
            drop_target(ui, session);
        }
        failure
    }

    /// Reads files that are for the sandbox.
    pub fn read(&mut self, ctx: &egui::Context, given: Given) {
        self.start(ctx, async move { given.read().await });
    }

    pub fn export_picture(&mut self, ctx: &egui::Context, viewer: &Viewer) {
        let rendered = viewer.rendered().cloned();
        let picture = viewer.picture();
        self.start(ctx, async move {
            let rendered = rendered.ok_or_else(|| Text::new(TransferError::NoPicture))?;
            let (size, pixels) = rendered.pixels(picture).await.map_err(Text::new)?;
            let bytes = png(size, &pixels).map_err(not_written)?;
            download::offer("whypixel.png", &bytes).map(|_| Vec::new()).map_err(Text::new)
        });
    }
}

fn not_written(error: impl std::fmt::Display) -> Text {
    Text::new(SaveWords::NotWritten { cause: error.to_string() })
}

fn png(size: glam::UVec2, pixels: &[u8]) -> image::ImageResult<Vec<u8>> {
    let mut file = Cursor::new(Vec::new());
    let rgba = image::ColorType::Rgba8;
    image::write_buffer_with_format(
        &mut file,
        pixels,
        size.x,
        size.y,
        rgba,
        image::ImageFormat::Png,
    )?;
    Ok(file.into_inner())
}

/// Takes a paste that is not meant for the text under the caret. A whole shader never is.
fn take_paste(ctx: &egui::Context, route: Route, in_source: bool) -> Option<String> {
    let typing = ctx.text_edit_focused();
    let is_ours = |text: &str| match route {
        Route::Sandbox => !typing || in_source && sandbox::is_shader(text),
        route => route == Route::Home && !typing && sandbox::is_shader(text),
    };
    ctx.input_mut(|input| {
        let at = input
            .events
            .iter()
            .position(|event| matches!(event, Event::Paste(text) if is_ours(text)))?;
        let Event::Paste(text) = input.events.remove(at) else { return None };
        Some(text)
    })
}

fn drop_target(ui: &Ui, session: &Session) {
    let colors = palette(ui);
    let rect = ui.content_rect().shrink(GRID);
    let painter =
        ui.ctx().layer_painter(egui::LayerId::new(egui::Order::Foreground, Id::unique("drop")));
    painter.rect(
        rect,
        RADIUS,
        colors.wash.gamma_multiply(0.92),
        egui::Stroke::new(2.0, colors.accent),
        egui::StrokeKind::Inside,
    );
    let words = painter.layout(
        session.say(Words::Drop),
        theme::HEADING.font(),
        colors.accent,
        rect.width() - 6.0 * GRID,
    );
    painter.galley(rect.center() - words.size() / 2.0, words, colors.accent);
}
