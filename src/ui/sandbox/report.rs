//! The Import tab: the files that an imported scene lacks, its shaders that fail, and its notes.

use std::collections::{BTreeSet, HashMap};

use eframe::egui::{self, Id, Ui, Vec2};

use super::form;
use super::reading::{Group, Import};
use crate::base::diagnostic::Diagnostic;
use crate::base::files::FilePath;
use crate::history::Origin;
use crate::scene::import_record::{Missing, NoteKind};
use crate::shader::library::with_stand_in;
use crate::shader::text::urp::Offer;
use crate::ui::session::{Action, DocumentAction, ImportAction, Session};
use crate::ui::text::import::{Crowd, Report as Words};
use crate::ui::viewer::{Health, Viewer};
use crate::ui::widgets::flow::{self, Flow, Ink};
use crate::ui::widgets::theme::{self, CONTROL_HEIGHT, GRID, palette};
use crate::ui::widgets::{self, Button, Look};
use crate::work::document::Document;
use crate::work::text::saving::SaveWords;

/// How many of a list's entries show at first, and how many more each press adds.
const AT_FIRST: usize = 8;
const AT_A_PRESS: usize = 40;

#[derive(Default)]
pub struct Report {
    query: String,
    /// How often more of a list has been asked for.
    presses: HashMap<Id, usize>,
}

/// The first error of each file that has one, in a scene that is drawn all the same.
pub fn shader_errors(viewer: &Viewer) -> Vec<&Diagnostic> {
    let mut files = BTreeSet::new();
    let is_drawn = viewer.health() == Health::Sound;
    let errors = viewer.diagnostics().iter().filter(|found| is_drawn && found.is_error());
    errors.filter(|error| files.insert(&error.span.source.path)).collect()
}

fn muted(ui: &mut Ui, session: &Session, words: Words) {
    flow::paragraph(ui, &session.say(words), theme::SMALL, palette(ui).muted);
}

fn card(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    widgets::wide(ui, widgets::card(ui), |ui| {
        ui.spacing_mut().item_spacing.y = GRID / 4.0;
        contents(ui);
    });
}

impl Report {
    /// `errors` are those of the scene's shaders.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        session: &mut Session,
        (document, import): (&Document, &Import),
        errors: &[&Diagnostic],
    ) {
        ui.spacing_mut().item_spacing = Vec2::splat(GRID / 2.0);
        let record = &import.record;
        source(ui, session, document, &record.source);
        if !record.missing.is_empty() {
            form::heading(ui, &session.say(Words::MissingTitle { count: record.missing.len() }));
            how_to_add(ui, session);
            self.list(ui, session, "missing", &record.missing, |_, ui, session, it| {
                missing(ui, session, it);
            });
        }
        if !errors.is_empty() {
            form::heading(ui, &session.say(Words::BrokenTitle { count: errors.len() }));
            muted(ui, session, Words::Magenta);
            self.list(ui, session, "errors", errors, |_, ui, session, it| error(ui, session, it));
        }
        if record.notes.is_empty() {
            return muted(ui, session, Words::Nothing);
        }
        if record.notes.len() > AT_FIRST {
            ui.add_space(GRID);
            let row = widgets::row(ui, CONTROL_HEIGHT);
            let name = session.say(Words::Filter);
            widgets::search_field(ui, row, Id::unique("find a note"), &name, &mut self.query);
        } else {
            self.query.clear();
        }
        self.notes(ui, session, &import.groups);
    }

    fn notes(&mut self, ui: &mut Ui, session: &mut Session, groups: &[Group]) {
        let found: Vec<_> = (groups.iter())
            .map(|group| (group, self.matching(group, session)))
            .filter(|(_, objects)| !objects.is_empty())
            .collect();
        if found.is_empty() {
            muted(ui, session, Words::NoMatch);
        }
        for of_kind in found.chunk_by(|(a, _), (b, _)| a.kind == b.kind) {
            let count = of_kind.iter().map(|(_, objects)| objects.len()).sum();
            let (name, heading) = match of_kind[0].0.kind {
                NoteKind::StandIn => ("stand-ins", Words::StandIns { count }),
                NoteKind::LeftOut => ("left out", Words::LeftOut { count }),
            };
            form::heading(ui, &session.say(heading));
            self.list(ui, session, name, of_kind, |report, ui, session, (group, objects)| {
                card(ui, |ui| {
                    report.objects(ui, session, Id::unique(&group.message.en), objects);
                    flow::paragraph(
                        ui,
                        &session.say(&group.message),
                        theme::SMALL,
                        palette(ui).ink,
                    );
                });
            });
        }
    }

    /// All of a group's objects if its note has the query's words, or else those whose names do.
    fn matching<'a>(&self, group: &'a Group, session: &Session) -> Vec<&'a str> {
        let is_meant = widgets::has_words(group.message.get(session.lang), &self.query);
        let names = group.objects.iter().map(String::as_str);
        names.filter(|name| is_meant || widgets::has_words(name, &self.query)).collect()
    }

    fn shown(&self, id: Id, count: usize) -> usize {
        count.min(AT_FIRST + AT_A_PRESS * self.presses.get(&id).unwrap_or(&0))
    }

    fn list<T>(
        &mut self,
        ui: &mut Ui,
        session: &mut Session,
        name: &str,
        entries: &[T],
        show: impl Fn(&mut Self, &mut Ui, &mut Session, &T),
    ) {
        let id = Id::unique(name);
        let shown = self.shown(id, entries.len());
        for (index, entry) in entries[..shown].iter().enumerate() {
            ui.push_id((name, index), |ui| show(self, ui, session, entry));
        }
        let more = session.say(Words::ShowMore { count: entries.len() - shown });
        if shown < entries.len() && Button::new(more, Look::Quiet).small().show(ui).clicked() {
            *self.presses.entry(id).or_default() += 1;
        }
    }

    /// Pointing at a name outlines its object.
    fn objects(&mut self, ui: &mut Ui, session: &mut Session, id: Id, names: &[&str]) {
        let colors = palette(ui);
        let shown = &names[..self.shown(id, names.len())];
        let mut flow = Flow::new(theme::SMALL);
        for (index, name) in shown.iter().enumerate() {
            flow = flow.marked(ui, if index == 0 { "" } else { ", " }, colors.muted);
            let note = flow.note();
            flow.text(ui, name, Ink::new(theme::SMALL.strong(), colors.ink), Some(note));
        }
        if shown.len() < names.len() {
            flow = flow.marked(ui, " ", colors.muted);
            let link = flow.link();
            let more = session.say(Crowd::More { count: names.len() - shown.len() });
            flow.text(ui, &more, Ink::new(theme::SMALL, colors.accent), Some(link));
        }
        let links = flow.show(ui).links;
        let is_pointed = |link: &egui::Response| link.hovered() || link.has_focus();
        if let Some((_, name)) = links.iter().zip(shown).find(|(link, _)| is_pointed(link)) {
            session.pointing = Some((*name).into());
        }
        if links.get(shown.len()).is_some_and(egui::Response::clicked) {
            *self.presses.entry(id).or_default() += 1;
        }
    }
}

/// Where the scene came from, and whether it still is as the project has it.
fn source(ui: &mut Ui, session: &mut Session, document: &Document, path: &str) {
    let follows = session.has_project && cfg!(not(target_arch = "wasm32"));
    let words = session.say(Words::Source { path: path.into() });
    flow::paragraph(ui, &words, theme::SMALL, palette(ui).ink);
    muted(ui, session, if follows { Words::Follows } else { Words::DropAgain });
    if session.has_project && document.is_edited() {
        flow::paragraph(ui, &session.say(Words::Edited), theme::SMALL, palette(ui).literal);
        if Button::new(session.say(SaveWords::TakeNew), Look::Plain).small().show(ui).clicked() {
            session.act(DocumentAction::Revert);
        }
    }
}

fn how_to_add(ui: &mut Ui, session: &mut Session) {
    if !session.has_project {
        return muted(ui, session, Words::HowToAddLater);
    }
    muted(ui, session, Words::HowToAdd);
    ui.horizontal_wrapped(|ui| {
        for (words, action) in [
            (Words::AddFiles, ImportAction::PickFiles),
            (Words::AddFolder, ImportAction::PickFolder),
        ] {
            if Button::new(session.say(words), Look::Plain).small().show(ui).clicked() {
                session.act(action);
            }
        }
    });
}

fn missing(ui: &mut Ui, session: &Session, Missing { kind, guid, wanted_by, object }: &Missing) {
    let file = FilePath::new(wanted_by).name().into();
    let wanted = session.say(Words::Wanted { kind: *kind, object: object.clone(), file });
    card(ui, |ui| {
        flow::paragraph(ui, &wanted, theme::SMALL, palette(ui).ink);
        muted(ui, session, Words::Guid { guid: guid.clone() });
    });
}

fn error(ui: &mut Ui, session: &mut Session, error: &Diagnostic) {
    let colors = palette(ui);
    let span = &error.span;
    card(ui, |ui| {
        let mut flow = Flow::new(theme::SMALL);
        let link = (!span.source.built_in).then(|| flow.link());
        let ink = Ink::new(theme::SMALL.strong(), link.map_or(colors.ink, |_| colors.accent));
        flow.text(ui, &session.say(Origin::Line(span.clone())), ink, link);
        if flow.show(ui).links.iter().any(egui::Response::clicked) {
            session.act(Action::Edit(Some(span.source.path.clone()), Some(span.line())));
        }
        flow::paragraph(ui, &error.sentence(session.lang), theme::SMALL, colors.ink);
        if let Some(marked) = with_stand_in(error)
            && Button::new(session.say(Offer::Button), Look::Plain).small().show(ui).clicked()
        {
            session.act(DocumentAction::Write(marked.path.clone(), marked.text.clone()));
        }
    });
}
