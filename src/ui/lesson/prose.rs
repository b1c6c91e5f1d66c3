//! A step's words, with its controls and links inside them.

use std::sync::Arc;

use eframe::egui::{self, Color32, Id, Rect, Role, Stroke, Ui, Vec2};

use crate::course::guide::{self, Note};
use crate::course::lesson::{Block, Control, ControlKind, Course, Inline, Line, Link, Run, Value};
use crate::course::place::StepPlace;
use crate::course::route::Route;
use crate::frame::Frame;
use crate::ui::session::{Action, DocumentAction, Session, WorkbenchAction};
use crate::ui::text::access::Spoken;
use crate::ui::widgets::code::{self, Language};
use crate::ui::widgets::flow::{self, Flow, Ink};
use crate::ui::widgets::inputs::Slider;
use crate::ui::widgets::theme::{self, GRID, Type, palette};
use crate::ui::widgets::{self, Segmented, access, notes};
use crate::work::document::Document;

/// Lays out a lesson's words. Controls show the document's values, and names their objects' colours.
pub struct Prose<'a> {
    pub session: &'a mut Session,
    pub course: &'a Course,
    pub document: &'a Document,
    pub frame: Option<&'a Frame>,
    /// Not while the pin marks the pixel of an open question.
    pub may_move_pin: bool,
}

enum Target<'a> {
    Link(&'a Link),
    Note(Note),
}

/// What a control has round it.
#[derive(Clone, Copy)]
enum Setting {
    Sentence,
    /// Nothing says what it is for, so its title does.
    Alone,
}

enum Widget<'a> {
    /// With its title.
    Choice(Segmented<'a>, &'a str),
    Slider(Slider),
}

impl<'a> Widget<'a> {
    fn new(
        ui: &Ui,
        session: &Session,
        control: &Control,
        labels: &'a [String],
        title: &'a str,
    ) -> Self {
        match &control.kind {
            ControlKind::Choice(_) => {
                Self::Choice(Segmented::new(ui, labels, ui.available_width()), title)
            }
            ControlKind::Slider(slider) => Self::Slider(Slider {
                label: title.into(),
                unset: session.say(Spoken::NotSet),
                min: slider.min,
                max: slider.max,
                step: slider.step,
            }),
        }
    }

    fn size(&self, ui: &Ui) -> Vec2 {
        match self {
            Self::Choice(choice, _) => choice.size(),
            Self::Slider(slider) => slider.size(ui),
        }
    }

    fn in_words(&self, labels: &[String], value: Option<Value>) -> String {
        match (self, value) {
            (Self::Choice(..), Some(Value::Option(option))) => labels[option].clone(),
            (Self::Slider(slider), Some(Value::Number(number))) => slider.format(number),
            _ => "…".into(),
        }
    }

    /// Gives the new value, if it was changed.
    fn show(&self, ui: &Ui, rect: Rect, id: Id, value: Option<Value>) -> Option<Value> {
        match (self, value) {
            (Self::Choice(choice, title), Some(Value::Option(option))) => {
                choice.show(ui, rect.min, id, title, Some(option)).map(Value::Option)
            }
            (Self::Choice(choice, title), _) => {
                choice.show(ui, rect.min, id, title, None).map(Value::Option)
            }
            (Self::Slider(slider), Some(Value::Number(number))) => {
                slider.show(ui, rect, id, Some(number)).map(Value::Number)
            }
            (Self::Slider(slider), _) => slider.show(ui, rect, id, None).map(Value::Number),
        }
    }
}

fn ink(run: &Run, style: Type, color: Color32) -> Ink {
    let style = match run.style {
        marks if marks.code => style.code(),
        marks if marks.strong => style.strong(),
        _ => style,
    };
    Ink { italic: run.style.emphasis, ..Ink::new(style, color) }
}

impl Prose<'_> {
    pub fn line(&mut self, ui: &mut Ui, line: &[Inline], style: Type, color: Color32) -> Rect {
        let ink = Ink::new(style, color);
        let is_figure = |inline: &Inline| matches!(inline, Inline::Figure(_));
        if !line.iter().any(is_figure) {
            return self.wrapped(ui, line, ink, Setting::Sentence);
        }
        let parts = line.chunk_by(|a, b| !is_figure(a) && !is_figure(b)).map(|part| match part {
            [Inline::Figure(figure)] => super::figure::show(ui, figure, self.session.lang),
            words => self.wrapped(ui, words, ink, Setting::Sentence),
        });
        parts.fold(Rect::NOTHING, Rect::union)
    }

    fn wrapped(&mut self, ui: &mut Ui, line: &[Inline], plain: Ink, setting: Setting) -> Rect {
        let Ink { style, color, .. } = plain;
        let colors = palette(ui);
        let mut flow = Flow::new(style);
        let mut links = Vec::new();
        let mut controls = Vec::new();
        for inline in line {
            match inline {
                // Smaller text lies in tables and buttons, where a note would be in the way.
                Inline::Text(run) if style == theme::PROSE => {
                    let notes = self.with_notes(ui, &mut flow, run, ink(run, style, color));
                    links.extend(notes.into_iter().map(Target::Note));
                }
                Inline::Text(run) => flow.text(ui, &run.text, ink(run, style, color), None),
                // It lies between lines of words, where `line` has put it.
                Inline::Figure(_) => {}
                Inline::Link { text, to } => {
                    let link = flow.link();
                    let (color, underline) = match to {
                        Link::Object(name) => (
                            color,
                            Stroke::new(2.0, self.session.object_color(self.frame, &name.value)),
                        ),
                        _ => (colors.accent, Stroke::new(1.0, colors.accent)),
                    };
                    text.iter().for_each(|run| {
                        flow.text(
                            ui,
                            &run.text,
                            Ink { underline: Some(underline), ..ink(run, style, color) },
                            Some(link),
                        )
                    });
                    // Other links change the picture, and this one leaves the step.
                    if matches!(to, Link::Lesson { .. } | Link::Web(_)) {
                        flow.sign(ui, '→', Ink::new(theme::SMALL, color), Some(link));
                    }
                    links.push(Target::Link(to));
                }
                Inline::Control { control, labels, title } => {
                    let widget = Widget::new(ui, self.session, control, labels, title);
                    match (setting, &widget) {
                        (Setting::Alone, _) => flow.caption(ui, &format!("{title}:"), plain),
                        // A slider's label is a word of the sentence, unless the author gave it none.
                        (Setting::Sentence, Widget::Slider(_)) if !labels[0].is_empty() => {
                            flow.text(ui, &format!("{} ", labels[0]), plain, None);
                        }
                        (Setting::Sentence, _) => {}
                    }
                    let Document { files, scene, .. } = self.document;
                    let value = control.read(files, scene).ok().flatten();
                    flow.slot(widget.size(ui), widget.in_words(labels, value));
                    controls.push((control, widget, value));
                }
            }
        }
        let id = ui.next_auto_id();
        let mut controls = controls.iter().enumerate();
        let placed = flow.show_with(ui, &mut |ui, rect| {
            if let Some((index, (control, widget, value))) = controls.next()
                && let Some(wanted) = widget.show(ui, rect, id.with((index, "control")), *value)
            {
                self.session.act(DocumentAction::Set(Arc::clone(control), wanted));
            }
        });
        for (target, response) in links.into_iter().zip(placed.links) {
            match target {
                Target::Link(link) => self.link(ui, link, &response),
                Target::Note(note) => notes::beside(&response, self.session.lang, &note),
            }
        }
        placed.rect
    }

    /// Adds a run, and marks the terms and names in it that the page has not mentioned yet.
    fn with_notes(&mut self, ui: &Ui, flow: &mut Flow, run: &Run, ink: Ink) -> Vec<Note> {
        let text = &run.text;
        let lang = self.session.lang;
        let mentions: Vec<_> = if run.style.code {
            guide::look_up_code(text).map(|note| (0..text.len(), note)).into_iter().collect()
        } else {
            let terms = guide::mentions(text, lang).into_iter();
            terms.map(|(range, term)| (range, term.note(lang))).collect()
        };
        let mut notes = Vec::new();
        let mut done = 0;
        for (range, note) in mentions {
            if !self.session.is_first_mention(&note.title) {
                continue;
            }
            flow.text(ui, &text[done..range.start], ink, None);
            let link = flow.note();
            done = range.end;
            flow.text(ui, &text[range], Ink { dotted: true, ..ink }, Some(link));
            notes.push(note);
        }
        flow.text(ui, &text[done..], ink, None);
        notes
    }

    fn link(&mut self, ui: &Ui, link: &Link, response: &egui::Response) {
        if matches!(link, Link::Lesson { .. } | Link::Web(_)) {
            access::set_description(response, &self.session.say(Spoken::LeavesStep));
        }
        match link {
            Link::Object(name) => self.object_link(&name.value, response),
            _ if !response.clicked() => {}
            Link::Show(setup) => self.session.act(WorkbenchAction::Apply(setup.clone())),
            Link::Web(address) => ui.open_url(egui::OpenUrl::new_tab(address)),
            Link::Lesson { id, step } => {
                let find = |course| StepPlace::named(course, &id.value, step.as_deref());
                if let Some(place) = find(self.course) {
                    self.session.act(Action::Go(Route::Step(place)));
                } else if let Some(place) =
                    self.session.ours.as_ref().and_then(|ours| find(&ours.course))
                {
                    self.session.act(Action::GoToOurs(place));
                }
            }
        }
    }

    /// A pointer outlines the object, and can click on it in the picture. The keyboard cannot, so there the name pins it.
    fn object_link(&mut self, name: &str, response: &egui::Response) {
        if response.hovered() || response.has_focus() {
            self.session.pointing = Some(name.into());
        }
        if self.may_move_pin {
            access::set_description(response, &self.session.say(Spoken::PinsObject));
            if response.clicked() && access::is_keyboard_in_use(&response.ctx) {
                self.session.act(WorkbenchAction::PinObject(name.into()));
            }
        }
    }

    /// Any block but a question or a challenge.
    pub fn block(&mut self, ui: &mut Ui, block: &Block) {
        let colors = palette(ui);
        match block {
            Block::Paragraph(line) => _ = self.line(ui, line, theme::PROSE, colors.ink),
            Block::Bullets(lines) => {
                let items = access::Run::start(ui);
                for line in lines {
                    let mark = flow::indented(ui, 2.0 * GRID, theme::PROSE.line, |ui| {
                        access::set_role(ui, Role::ListItem, "");
                        _ = self.line(ui, line, theme::PROSE, colors.ink)
                    });
                    ui.painter().circle_filled(mark, 2.5, colors.accent);
                    ui.add_space(-GRID);
                }
                items.group(ui, Role::List, "");
                ui.add_space(GRID);
            }
            Block::Table { header, rows } => self.table(ui, header, rows),
            Block::Code { language, text } => {
                let language = if language.eq_ignore_ascii_case("shaderlab") {
                    Language::ShaderLab
                } else {
                    Language::Cg
                };
                let mut job = code::job(text, 0..text.trim_end().len(), language, &[], colors);
                widgets::wide(ui, widgets::card(ui), |ui| {
                    job.wrap.max_width = ui.available_width();
                    access::set_role(ui, Role::Code, "");
                    widgets::selection::label(ui, job);
                });
            }
            Block::File(file) => super::finished::card(ui, self, file),
            Block::Question { .. } | Block::Challenge { .. } => {}
        }
    }

    fn table(&mut self, ui: &mut Ui, header: &[Line], rows: &[Vec<Line>]) {
        let colors = palette(ui);
        widgets::wide(ui, widgets::card(ui), |ui| {
            ui.spacing_mut().item_spacing.y = GRID;
            access::set_role(ui, Role::Table, "");
            for (number, row) in
                [header].into_iter().chain(rows.iter().map(Vec::as_slice)).enumerate()
            {
                if number > 0 {
                    ui.painter().hline(
                        ui.max_rect().x_range(),
                        ui.cursor().top() - GRID / 2.0,
                        Stroke::new(1.0, colors.line),
                    );
                }
                let (role, style, color) = if number == 0 {
                    (Role::ColumnHeader, theme::SMALL.strong(), colors.muted)
                } else {
                    (Role::Cell, theme::SMALL, colors.ink)
                };
                let cells = access::Run::start(ui);
                ui.columns(row.len(), |columns| {
                    for (ui, cell) in columns.iter_mut().zip(row) {
                        access::set_role(ui, role, "");
                        self.line(ui, cell, style, color);
                    }
                });
                cells.group(ui, Role::Row, "");
            }
        });
    }

    /// Just the controls and set-up links of some blocks, each control under its title.
    pub fn controls_only(&mut self, ui: &mut Ui, blocks: &[Block]) {
        let space = Inline::Text(Run { text: " ".into(), style: Default::default() });
        let mut line = Vec::new();
        let mut seen = Vec::new();
        for inline in blocks.iter().flat_map(Block::lines).flatten() {
            match inline {
                Inline::Control { control, .. } if !seen.contains(&&control.name.value) => {
                    seen.push(&control.name.value);
                }
                Inline::Link { to: Link::Show(_), .. } => {}
                _ => continue,
            }
            line.extend([inline.clone(), space.clone()]);
        }
        self.wrapped(ui, &line, Ink::new(theme::BODY, palette(ui).ink), Setting::Alone);
    }
}
