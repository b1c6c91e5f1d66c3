//! The pages to look things up in: search, symptoms, the reference and the glossary.

use eframe::egui::{self, Id, Key, Rect, Role, Stroke, Ui, WidgetInfo, vec2};

use super::Context;
use super::search::SearchField;
use crate::base::text::Lang;
use crate::course::guide::{self, Entry, Hit, Scope, StepName, Symptom, Term};
use crate::course::lesson::Course;
use crate::course::place::StepPlace;
use crate::course::route::{GuidePage, Route};
use crate::course::text::guide::Guide;
use crate::ui::session::{Action, Session};
use crate::ui::shell::workbench::Workbench;
use crate::ui::text::access::Spoken;
use crate::ui::viewer::Renderer;
use crate::ui::widgets::access::Run;
use crate::ui::widgets::flow::{self, Flow, Ink, Standing};
use crate::ui::widgets::theme::{self, GRID, palette};
use crate::ui::widgets::{self, MARGIN, Segmented, cut_top, notes};

const WIDEST: f32 = 100.0 * GRID;

pub struct GuideTabs {
    pub(super) tab: GuidePage,
    /// Presenting and embedding show a scene at any address. Otherwise this stays idle.
    pub(super) workbench: Workbench,
    search: SearchField,
}

impl GuideTabs {
    pub fn new(tab: GuidePage, renderer: &Renderer) -> Self {
        Self { tab, workbench: Workbench::new(renderer), search: SearchField::new() }
    }

    pub fn show(&mut self, ui: &mut Ui, body: Rect, context: Context, query: &mut String) {
        let mut area = body.shrink2(vec2(((body.width() - WIDEST) / 2.0).floor().max(MARGIN), 0.0));
        area.min.y += GRID;
        let page = self.tab;
        let mut painter = GuidePainter {
            session: context.session,
            course: context.documents.course(),
            ours: &context.documents.shelf.ours().course,
        };
        let pages = [
            (Guide::Search, GuidePage::Search),
            (Guide::Symptoms, GuidePage::Symptoms),
            (Guide::Reference, page.section().map_or(GuidePage::Reference(0), |_| page)),
            (Guide::Glossary, GuidePage::Glossary),
        ];
        let pages = pages.map(|(label, page)| (painter.session.say(label), page));
        painter.tabs(ui, &mut area, Spoken::Pages, pages.into(), page);
        if page.section().is_some() {
            let sections = guide::sections().iter().enumerate().map(|(index, section)| {
                (painter.session.say(&section.title), GuidePage::Reference(index))
            });
            let sections = sections.collect();
            painter.tabs(ui, &mut area, Spoken::Sections, sections, page);
        }
        if page == GuidePage::Search {
            self.search.show(
                ui,
                painter.session,
                cut_top(&mut area, 5.0 * GRID),
                painter.course,
                query,
            );
        }
        widgets::scrolling(ui, area, (page, &*query), |ui| {
            let pages = ui.input(|input| {
                input.num_presses(Key::PageUp) as f32 - input.num_presses(Key::PageDown) as f32
            });
            if pages != 0.0 {
                ui.scroll_with_delta(vec2(0.0, pages * 0.8 * area.height()));
            }
            ui.add_space(GRID / 2.0);
            match page {
                GuidePage::Search => painter.hits(ui, query, self.search.hits()),
                GuidePage::Symptoms => painter.symptoms(ui),
                GuidePage::Reference(section) => guide::sections()[section]
                    .entries
                    .iter()
                    .for_each(|entry| painter.entry(ui, entry)),
                GuidePage::Glossary => {
                    guide::glossary().iter().for_each(|term| painter.term(ui, term))
                }
            }
        });
    }
}

struct GuidePainter<'a> {
    session: &'a mut Session,
    /// The course on show, which the search looks through.
    course: &'a Course,
    /// The built-in course. The guide names its steps, whatever ids a teacher's has.
    ours: &'a Course,
}

impl GuidePainter<'_> {
    fn tabs(
        &mut self,
        ui: &Ui,
        area: &mut Rect,
        name: Spoken,
        tabs: Vec<(String, GuidePage)>,
        open: GuidePage,
    ) {
        let (labels, pages): (Vec<_>, Vec<_>) = tabs.into_iter().unzip();
        let mut tabs = Segmented::new(ui, &labels, area.width()).tabs();
        if tabs.size().y == theme::CONTROL_HEIGHT {
            tabs = tabs.filling(area.width());
        }
        let corner = cut_top(area, tabs.size().y).min;
        let chosen = pages.iter().position(|page| *page == open);
        let id = Id::unique(std::mem::discriminant(&name));
        let clicked = tabs.show(ui, corner, id, &self.session.say(name), chosen);
        if let Some(tab) = clicked {
            self.session.act(Action::Go(Route::Guide(pages[tab])));
        }
    }

    fn remark(&self, ui: &mut Ui, words: Guide) {
        flow::paragraph(ui, &self.session.say(words), theme::BODY, palette(ui).muted);
    }

    fn hits(&mut self, ui: &mut Ui, query: &str, hits: &[Hit]) {
        let tally = Run::start(ui);
        self.remark(
            ui,
            match hits.len() {
                _ if query.trim().is_empty() => Guide::SearchScope,
                0 => Guide::NothingFound,
                count => Guide::Found { count },
            },
        );
        tally.announce(ui);
        for hit in hits {
            match hit {
                Hit::Symptom(symptom) => self.symptom(ui, symptom, 2),
                Hit::Term(term) => self.term(ui, term),
                Hit::Entry(entry) => self.entry(ui, entry),
                Hit::Step(place, sentence) => self.step(ui, *place, sentence),
            }
        }
    }

    fn symptoms(&mut self, ui: &mut Ui) {
        self.remark(ui, Guide::SymptomsIntro);
        for group in guide::symptom_groups() {
            ui.add_space(GRID);
            flow::heading(ui, 2, &self.session.say(&group.title), theme::HEADING, palette(ui).ink);
            group.symptoms.iter().for_each(|symptom| self.symptom(ui, symptom, 3));
        }
    }

    /// Each cause that a step shows leads there, wherever its part of the card is clicked.
    fn symptom(&mut self, ui: &mut Ui, symptom: &'static Symptom, level: usize) {
        let lang = self.session.lang;
        let seen = self.session.say(&symptom.seen);
        let id = ui.next_auto_id().with("cause");
        let is_lit = (0..symptom.causes.len()).any(|index| is_hovered(ui, id.with(index)));
        let mut ends = Vec::new();
        let mut rest = card(ui, is_lit, |ui| {
            heading(ui, lang, level, &seen, Some(symptom.pipeline()));
            for (index, cause) in symptom.causes.iter().enumerate() {
                notes::paragraph(ui, lang, symptom.lead_in(cause), &self.session.say(&cause.text));
                if let Some(place) = self.place(cause.see.as_ref()) {
                    self.destination(ui, self.ours, place, is_hovered(ui, id.with(index)));
                }
                ends.push(ui.cursor().top());
            }
        });
        ends.pop();
        ends.push(rest.bottom());
        for (index, (cause, end)) in symptom.causes.iter().zip(ends).enumerate() {
            let part;
            (part, rest) = rest.split_top_bottom_at_y(end);
            let label = match symptom.lead_in(cause) {
                Some(pipeline) => format!("{seen} · {}", self.session.say(pipeline)),
                None => seen.clone(),
            };
            if self.place(cause.see.as_ref()).is_some() && link(ui, part, id.with(index), &label) {
                self.session.act(Action::ShowSymptom(cause));
            }
        }
    }

    /// A card that leads to a step, wherever it is clicked.
    fn step(&mut self, ui: &mut Ui, place: StepPlace, sentence: &str) {
        let lang = self.session.lang;
        let title = &self.course.lessons[place.lesson].prose(lang).steps[place.step].heading;
        let id = ui.next_auto_id().with("step card");
        let is_lit = is_hovered(ui, id);
        let rect = card(ui, is_lit, |ui| {
            heading(ui, lang, 2, title, None);
            notes::paragraph(ui, lang, None, sentence);
            self.destination(ui, self.course, place, is_lit);
        });
        if link(ui, rect, id, title) {
            self.session.act(Action::Go(Route::Step(place)));
        }
    }

    /// Names the step that a click on a card leads to.
    fn destination(&self, ui: &mut Ui, course: &Course, place: StepPlace, is_lit: bool) {
        let accent = palette(ui).accent;
        let underline = is_lit.then(|| Stroke::new(1.0, accent));
        let mut flow = Flow::new(theme::SMALL);
        flow.text(
            ui,
            &self.step_title(course, place),
            Ink { underline, ..Ink::new(theme::SMALL, accent) },
            None,
        );
        flow.show(ui);
    }

    fn term(&mut self, ui: &mut Ui, term: &'static Term) {
        let lang = self.session.lang;
        let note = term.note(lang);
        card(ui, false, |ui| {
            heading(ui, lang, 2, &note.title, Some(note.pipeline));
            notes::explanation(ui, lang, &note);
            notes::remarks(ui, lang, &note);
            self.see(ui, term.see.as_ref());
        });
    }

    fn entry(&mut self, ui: &mut Ui, entry: &'static Entry) {
        let colors = palette(ui);
        let lang = self.session.lang;
        let note = entry.note();
        card(ui, false, |ui| {
            heading(ui, lang, 2, &note.title, Some(note.pipeline));
            if let Some(form) = &entry.form {
                flow::paragraph(ui, &format!("`{form}`"), theme::BODY, colors.ink);
            }
            notes::explanation(ui, lang, &note);
            let widths = entry
                .values
                .iter()
                .map(|value| widgets::galley(ui, &value.name, theme::CODE).size().x);
            let margin = widths.fold(0.0, f32::max) + 2.0 * GRID;
            for value in &entry.values {
                let row = ui.available_rect_before_wrap();
                ui.painter().hline(
                    row.x_range(),
                    row.top() - GRID / 4.0,
                    Stroke::new(1.0, colors.inset),
                );
                let name = (egui::Align2::LEFT_CENTER, row.min + vec2(0.0, theme::BODY.line / 2.0));
                let name =
                    widgets::line(ui, name, &value.name, theme::CODE, colors.keyword, margin);
                widgets::describe(ui, name, &value.name);
                let text =
                    &mut widgets::region(ui, row.with_min_x(row.left() + margin), &value.name);
                notes::paragraph(text, lang, value.pipeline, &self.session.say(&value.text));
                widgets::row(ui, text.min_rect().height());
            }
            notes::remarks(ui, lang, &note);
            self.see(ui, entry.see.as_ref());
        });
    }

    fn see(&mut self, ui: &mut Ui, step: Option<&StepName>) {
        let Some(place) = self.place(step) else { return };
        let mut flow = Flow::new(theme::SMALL);
        let link = flow.link();
        let ink = Ink::new(theme::SMALL, palette(ui).accent);
        flow.text(ui, &self.step_title(self.ours, place), ink, Some(link));
        if flow.show(ui).links.iter().any(egui::Response::clicked) {
            self.session.act(Action::GoToOurs(place));
        }
    }

    fn place(&self, step: Option<&StepName>) -> Option<StepPlace> {
        step?.place(self.ours)
    }

    fn step_title(&self, course: &Course, place: StepPlace) -> String {
        self.session.say(place.title(course, self.session.lang))
    }
}

fn heading(ui: &mut Ui, lang: Lang, level: usize, title: &str, pipeline: Option<Scope>) {
    notes::title(ui, lang, title, theme::PROSE, pipeline)
        .standing(Standing::Heading(level))
        .show(ui);
}

fn card(ui: &mut Ui, lit: bool, contents: impl FnOnce(&mut Ui)) -> Rect {
    let colors = palette(ui);
    let edge = Stroke::new(1.0, if lit { colors.accent } else { colors.line });
    let shown = widgets::wide(ui, widgets::card(ui).stroke(edge).inner_margin(1.5 * GRID), |ui| {
        ui.spacing_mut().item_spacing.y = GRID / 2.0;
        contents(ui);
    });
    shown.response.rect
}

fn is_hovered(ui: &Ui, id: Id) -> bool {
    ui.ctx().read_response(id).is_some_and(|response| response.hovered())
}

/// Makes a card, or a part of one, a link. Gives whether it was clicked.
fn link(ui: &Ui, rect: Rect, id: Id, label: &str) -> bool {
    widgets::clickable(ui, rect, id, || WidgetInfo::labeled(Role::Link, true, label)).clicked()
}
