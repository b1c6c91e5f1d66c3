//! The short explanation that appears beside a term or a name.

use eframe::egui::{self, Response, Stroke, Ui};

use crate::base::text::{Lang, Wording};
use crate::course::guide::{Note, Scope};
use crate::course::text::guide::Guide;
use crate::ui::text::access::Spoken;
use crate::ui::widgets::access;
use crate::ui::widgets::flow::{self, Flow, Ink};
use crate::ui::widgets::theme::{self, GRID, Type, palette};

const WIDTH: f32 = 36.0 * GRID;

/// Shows the note while a word is pointed at or has the keyboard. A tap gives it the keyboard.
pub fn beside(response: &Response, lang: Lang, note: &Note) {
    access::amend(&response.ctx, response.id, |node| {
        node.set_role_description(Spoken::Term.word(lang))
    });
    access::set_description(response, &note.text.word(lang));
    if response.clicked() {
        response.request_focus();
    }
    let is_in_view = response.interact_rect.is_positive();
    if !(response.hovered() || response.has_focus() && is_in_view) {
        return;
    }
    let colors = palette(&response.ctx);
    let frame = egui::Frame::new()
        .fill(colors.card)
        .stroke(Stroke::new(1.0, colors.accent))
        .corner_radius(theme::RADIUS)
        .inner_margin(1.5 * GRID);
    egui::Popup::from_response(response)
        .kind(egui::PopupKind::Tooltip)
        .interactable(false)
        .gap(GRID / 2.0)
        .frame(frame)
        .show(|ui| contents(ui, lang, note));
}

/// What a tooltip holds.
pub fn contents(ui: &mut Ui, lang: Lang, note: &Note) {
    ui.set_width(WIDTH.min(ui.content_rect().width() - 6.0 * GRID));
    ui.spacing_mut().item_spacing.y = GRID / 2.0;
    title(ui, lang, &note.title, theme::BODY, Some(note.pipeline)).show(ui);
    explanation(ui, lang, note);
    remarks(ui, lang, note);
}

/// A title, and after it in small letters the pipeline that it holds for.
pub fn title(ui: &Ui, lang: Lang, title: &str, style: Type, pipeline: Option<Scope>) -> Flow {
    let colors = palette(ui);
    let mut flow = Flow::new(style.strong()).marked(ui, title, colors.ink);
    if let Some(pipeline) = pipeline {
        let quiet = Ink::new(theme::SMALL, colors.muted);
        flow.text(ui, " ", quiet, None);
        flow.caption(ui, &format!("\u{A0}{}", pipeline.word(lang)), quiet);
    }
    flow
}

/// A note's text, and what each pipeline adds to it.
pub fn explanation(ui: &mut Ui, lang: Lang, note: &Note) {
    paragraph(ui, lang, None, &note.text.word(lang));
    for (pipeline, text) in note.by_pipeline(lang) {
        paragraph(ui, lang, Some(pipeline), &text);
    }
}

/// Opens with a pipeline's name, if it is about only that one.
pub fn paragraph(ui: &mut Ui, lang: Lang, pipeline: Option<Scope>, text: &str) {
    let colors = palette(ui);
    let mut flow = Flow::new(theme::BODY);
    if let Some(pipeline) = pipeline {
        let lead_in = Guide::LeadIn { pipeline: pipeline.word(lang) }.word(lang);
        flow.text(ui, &lead_in, Ink::new(theme::BODY.strong(), colors.muted), None);
    }
    flow.marked(ui, text, colors.ink).show(ui);
}

pub fn remarks(ui: &mut Ui, lang: Lang, note: &Note) {
    let colors = palette(ui);
    if let Some(value) = note.default {
        let text = Guide::Default { value: value.into() }.word(lang);
        flow::paragraph(ui, &text, theme::SMALL, colors.muted);
    }
    if note.not_simulated {
        let text = Guide::NotSimulated.word(lang);
        flow::paragraph(ui, &text, theme::SMALL.strong(), colors.literal);
    }
}
