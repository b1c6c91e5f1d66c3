//! The source editor, which takes over the lesson's column and is the sandbox's first tab.

mod buffer;
mod excerpts;
mod find;
mod generated;
mod problems;
mod remarks;
mod text_area;
pub mod undo;

use std::collections::BTreeSet;

use eframe::egui::{self, Align2, Id, Rect, Ui};
pub use excerpts::{copy_button, excerpts};
use find::Find;
use generated::Generated;
use text_area::{Content, TextArea};

use super::session::Session;
use super::viewer::Viewer;
use super::widgets::code::Language;
use super::widgets::icon::Icon;
use super::widgets::menu::{Dropdown, Item};
use super::widgets::theme::{CONTROL_HEIGHT, GRID};
use super::widgets::{self, Button, Look};
use crate::base::files::{FilePath, Source as SourceFile};
use crate::scene::ShaderName;
use crate::ui::session::{DocumentAction, SandboxAction, WorkbenchAction};
use crate::ui::text::app::Source;
use crate::ui::text::editor::Editing;
use crate::ui::widgets::cut_top;
use crate::work::document::Document;
use crate::work::text::sandbox::Words as SandboxWords;

#[derive(Default)]
pub struct Editor {
    /// The file that was last turned to.
    file: Option<FilePath>,
    /// The editor is to go to the first error, if the next frame has one.
    seeks_error: bool,
    /// The label of what is being read in the file's place.
    reading: Option<String>,
    text_area: TextArea,
    find: Option<Find>,
    /// The scene's shaders, kept from when it last loaded.
    shaders: Vec<FilePath>,
}

enum Pick {
    File(FilePath),
    Generated(String),
    Remove,
}

impl Editor {
    /// `line` counts from 1.
    pub fn go_to(&mut self, file: Option<FilePath>, line: Option<usize>) {
        self.file = file.or(self.file.take());
        self.reading = None;
        self.text_area.point_out(line);
    }

    /// Has the keyboard follow to the text, if that is in use.
    pub fn take_keyboard(&mut self) {
        self.text_area.take_keyboard();
    }

    /// Turns to a file, and on to the first error if the next frame has one.
    pub fn go_to_first_error(&mut self, file: Option<FilePath>) {
        self.go_to(file, None);
        self.seeks_error = true;
    }

    /// The file that was last turned to.
    pub fn file(&self) -> Option<&FilePath> {
        self.file.as_ref()
    }

    /// Turns to a file, or with `None` to the scene's first shader.
    pub fn choose_file(&mut self, file: Option<FilePath>) {
        self.file = file;
    }

    pub fn has_focus(&self, ctx: &egui::Context) -> bool {
        self.text_area.has_focus(ctx)
    }

    /// The files to list: shaders first, those beside the scene ahead of shared ones, and then
    /// whatever else is in play.
    fn files(&mut self, document: &Document, viewer: &Viewer) -> Vec<FilePath> {
        if let Some(frame) = viewer.frame() {
            let named = frame.scene.shaders().filter_map(|shader| match &shader.value {
                ShaderName::File(path) => Some(path.clone()),
                ShaderName::BuiltIn(_) => None,
            });
            let mut seen = BTreeSet::new();
            self.shaders = named.filter(|path| seen.insert(path.clone())).collect();
            self.shaders.sort_by_key(|path| document.scene.sibling(path.name()) != *path);
        }
        let faulty = viewer
            .diagnostics()
            .iter()
            .map(|diagnostic| &diagnostic.span.source)
            .filter(|source| !source.built_in);
        let mut seen = BTreeSet::new();
        let mut files = Vec::new();
        for path in self
            .shaders
            .iter()
            .chain([&document.scene])
            .chain(document.files.in_memory().map(|(path, _)| path).filter(|path| path.is_text()))
            .chain(faulty.map(|source| &source.path))
            .chain(&self.file)
        {
            if seen.insert(path) && document.files.bytes(path).is_ok() {
                files.push(path.clone());
            }
        }
        files
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        mut area: Rect,
        session: &mut Session,
        document: &Document,
        viewer: &Viewer,
    ) {
        let mut errors = viewer
            .diagnostics()
            .iter()
            .filter(|problem| problem.is_error() && !problem.span.source.built_in);
        if let (true, Some(error)) = (std::mem::take(&mut self.seeks_error), errors.next()) {
            self.go_to(Some(error.span.source.path.clone()), Some(error.span.line()));
        }
        let files = self.files(document, viewer);
        let path = files.iter().find(|path| Some(*path) == self.file.as_ref()).or(files.first());
        let Some(source) = path.and_then(|path| document.files.source(path).ok()) else { return };
        let generated = generated::of(session, viewer, &source.path);
        let reading = generated.iter().find(|text| Some(&text.label) == self.reading.as_ref());

        let made = reading.map(|reading| reading.text(&document.files)).unwrap_or_default();
        let content = match reading {
            Some(reading) => generated_content(reading, &made),
            None => file_content(&source, viewer),
        };
        let head = cut_top(&mut area, CONTROL_HEIGHT);
        let tools = &mut widgets::toolbar(ui, head, "tools", egui::Align::Max);
        self.tools(tools, session, &content);
        let menu = head.with_max_x(tools.min_rect().left() - GRID / 2.0);
        let shown =
            if reading.is_some() { content.name.clone() } else { label(&source.path, &files) };
        let items = || items(session, document, &source.path, &files, &generated);
        let name = session.say(Editing::File);
        let dropdown = Dropdown { id: Id::unique("files"), name: &name, value: &shown };
        match dropdown.show(ui, session.lang, menu, items) {
            Some(Pick::Remove) => session.act(DocumentAction::Remove(source.path.clone())),
            Some(Pick::File(path)) => self.go_to(Some(path), None),
            Some(Pick::Generated(label)) => self.reading = Some(label),
            None => {}
        }

        let found = self.find.as_mut().map(|find| {
            find.show(ui, cut_top(&mut area, CONTROL_HEIGHT), session, &buffer::plain(content.text))
        });
        if let Some(None) = found {
            self.find = None;
            self.take_keyboard();
        }
        problems::show(ui, &mut area, session, viewer.diagnostics(), &source.path);
        if let Some(text) = self.text_area.show(ui, area, session, &content, found.flatten()) {
            session.act(DocumentAction::Write(source.path.clone(), text));
        }
    }

    /// The buttons over the text, from the right.
    fn tools(&mut self, ui: &mut Ui, session: &Session, content: &Content) {
        excerpts::copying(ui, session, content.text, |label, icon| {
            Button::icon(label, icon).small()
        });
        let shortcut =
            ui.input_mut(|input| input.consume_key(egui::Modifiers::COMMAND, egui::Key::F));
        if Button::icon(session.say(Editing::Find), Icon::Search).small().show(ui).clicked()
            || shortcut
        {
            self.find.get_or_insert_default().take_keyboard();
        }
        if content.problems.is_none()
            && Button::icon(session.say(Editing::BackToSource), Icon::Left)
                .small()
                .show(ui)
                .clicked()
        {
            self.reading = None;
        }
    }
}

/// A file's name, or its whole path if another file has that name.
fn label(path: &FilePath, all: &[FilePath]) -> String {
    let shared = all.iter().any(|other| other != path && other.name() == path.name());
    if shared { path.as_str() } else { path.name() }.to_owned()
}

fn file_content<'a>(source: &'a SourceFile, viewer: &'a Viewer) -> Content<'a> {
    let problems = viewer.diagnostics().iter();
    Content {
        name: source.path.name().into(),
        id: Id::unique(("source", &source.path)),
        text: &source.text,
        language: Language::of(&source.path),
        problems: Some(problems.filter(|problem| problems::is_in(problem, &source.path)).collect()),
    }
}

fn generated_content<'a>(generated: &Generated, text: &'a str) -> Content<'a> {
    Content {
        name: generated.label.clone(),
        id: Id::unique(&generated.label),
        text,
        language: generated.language(),
        problems: None,
    }
}

/// The menu of files. It offers to remove the one that is `shown`, if nothing uses that.
fn items(
    session: &Session,
    document: &Document,
    shown: &FilePath,
    files: &[FilePath],
    generated: &[Generated],
) -> Vec<Item<Pick>> {
    let files = files.iter().map(|path| Item::Option(label(path, files), Pick::File(path.clone())));
    let heading = generated.first().map(|_| Item::Heading(session.say(Editing::Generated)));
    let generated = generated
        .iter()
        .map(|text| Item::Option(text.label.clone(), Pick::Generated(text.label.clone())));
    let remove = Editing::Remove { file: shown.name().into() };
    let is_unused = !document.used_files().contains_key(shown);
    let remove = is_unused.then(|| Item::Option(session.say(remove), Pick::Remove));
    files.chain(heading).chain(generated).chain(remove).collect()
}

pub fn open_in_sandbox_button(ui: &mut Ui, session: &mut Session) {
    if Button::icon(session.say(SandboxWords::FromStep), Icon::Flask).show(ui).clicked() {
        session.act(SandboxAction::FromStep);
    }
}

/// The buttons under the editor, anywhere but in the sandbox's own column. The two that are about
/// the step show only if `in_step`.
pub fn buttons(ui: &mut Ui, rect: Rect, session: &mut Session, document: &Document, in_step: bool) {
    let ui = &mut widgets::toolbar(ui, rect, "lesson buttons", egui::Align::Min);
    undo::buttons(ui, session, document);
    if in_step
        && document.is_edited()
        && Button::icon(session.say(Source::Revert), Icon::Reset).show(ui).clicked()
    {
        session.act(DocumentAction::Revert);
    }
    if in_step {
        open_in_sandbox_button(ui, session);
    }
    let done = Button::new(session.say(Source::Done), Look::Primary);
    if done.show_at(ui, Align2::RIGHT_CENTER, rect.right_center()).clicked() {
        session.act(WorkbenchAction::CloseEditor);
    }
}
