//! Reads a lesson's Markdown, and holds it against what `lesson.toml` declares.

mod figure;
mod inline;

use std::iter::Peekable;
use std::ops::Range;
use std::sync::Arc;

use pulldown_cmark::{CodeBlockKind, Event, HeadingLevel, OffsetIter, Options, Parser, Tag};

use super::read::Outline;
use super::twin::{other_than, twin_for};
use super::{Answer, Block, FinishedFile, Inline, Line, PIPELINES, Prose, Step, StepProse};
use crate::base::diagnostic::{Diagnostic, Span, Spanned, unknown_name};
use crate::base::files::{Files, Source};
use crate::course::text::lesson::{Kind, LessonProblem, ProseProblem};
use crate::scene::rewrite::source;
use crate::shader::shaderlab;

/// A translation is given the `english`, whose questions and challenges it must match.
pub(super) fn parse(
    source: &Arc<Source>,
    files: &Files,
    outline: &Outline,
    english: Option<&Prose>,
) -> Result<Prose, Vec<Diagnostic>> {
    let options = Options::ENABLE_TABLES | Options::ENABLE_HEADING_ATTRIBUTES;
    let events = Parser::new_ext(&source.text, options).into_offset_iter().peekable();
    let mut reader = Reader { source, files, outline, events, errors: Vec::new() };
    match reader.prose(english) {
        Ok(prose) if reader.errors.is_empty() => Ok(prose),
        result => Err(reader.errors.into_iter().chain(result.err()).collect()),
    }
}

/// A wrong name goes into `errors` and reading goes on. A wrong shape ends it with `Err`.
struct Reader<'a> {
    source: &'a Arc<Source>,
    files: &'a Files,
    outline: &'a Outline,
    events: Peekable<OffsetIter<'a>>,
    errors: Vec<Diagnostic>,
}

type Read<T> = Result<T, Diagnostic>;

impl<'a> Reader<'a> {
    fn prose(&mut self, english: Option<&Prose>) -> Read<Prose> {
        let is_title = |tag: &Tag| matches!(tag, Tag::Heading { level: HeadingLevel::H1, .. });
        self.expect(is_title, ProseProblem::Opening)?;
        let title = self.plain_text()?;
        let is_topic = |tag: &Tag| matches!(tag, Tag::Heading { level: HeadingLevel::H3, .. });
        let topic = self.open(is_topic).map(|_| self.plain_text()).transpose()?;
        self.expect(|tag| *tag == Tag::Paragraph, ProseProblem::Opening)?;
        let summary = self.plain_text()?;

        let declared = &self.outline.steps;
        let mut steps = Vec::new();
        while self.events.peek().is_some() {
            let id = self.step_heading()?;
            let Some(index) = declared.iter().position(|step| step.id.value == id.value) else {
                return Err(unknown_name(
                    Kind::Step,
                    &id,
                    declared.iter().map(|step| &*step.id.value),
                ));
            };
            if index < steps.len() {
                let problem = LessonProblem::Twice { kind: Kind::Step, name: id.value };
                return Err(Diagnostic::error(problem, id.span));
            } else if index > steps.len() {
                let expected = declared[steps.len()].id.value.clone();
                return Err(Diagnostic::error(ProseProblem::StepOrder { expected }, id.span));
            }
            steps.push(self.step(&declared[index], english.map(|prose| &prose.steps[index]))?);
        }
        for step in &declared[steps.len()..] {
            self.missing(Kind::Step, &step.id.value, &step.id.span);
        }
        Ok(Prose { title, topic, summary, steps })
    }

    fn step_heading(&mut self) -> Read<Spanned<String>> {
        let is_step = |tag: &Tag| matches!(tag, Tag::Heading { level: HeadingLevel::H2, .. });
        match self.expect(is_step, ProseProblem::StepHeading)? {
            (Tag::Heading { id: Some(id), .. }, span) => {
                Ok(Spanned { value: id.into_string(), span })
            }
            (_, span) => Err(Diagnostic::error(ProseProblem::StepHeading, span)),
        }
    }

    fn step(&mut self, step: &Step, english: Option<&StepProse>) -> Read<StepProse> {
        let heading = self.plain_text()?;
        let mut blocks: Vec<Block> = Vec::new();
        let in_step = |tag: &Tag| !matches!(tag, Tag::Heading { level: HeadingLevel::H2, .. });
        while let Some((tag, span)) = self.open(in_step) {
            let block = self.block(tag, &span, step)?;
            if let Some((part, found)) = part_of(&block) {
                let length_in = |blocks: &[Block]| {
                    blocks
                        .iter()
                        .filter_map(part_of)
                        .find(|found| found.0 == part)
                        .map(|found| found.1)
                };
                let expected = english.and_then(|english| length_in(&english.blocks));
                if length_in(&blocks).is_some() {
                    let (kind, name) = part.name(step);
                    self.errors.push(Diagnostic::error(LessonProblem::Twice { kind, name }, span));
                } else if let Some(expected) = expected.filter(|expected| *expected != found) {
                    let problem = match part {
                        Part::Question(_) => ProseProblem::AnswerCount { found, expected },
                        Part::Challenge => ProseProblem::HintCount { found, expected },
                    };
                    self.errors.push(Diagnostic::error(problem, span));
                }
            }
            blocks.push(block);
        }
        if matches!(self.events.peek(), Some((event, _)) if !matches!(event, Event::Start(_))) {
            return Err(self.error_here(ProseProblem::NotInLessons));
        }

        let questions = step.questions.iter().enumerate();
        let parts = questions.map(|(index, question)| (Part::Question(index), &question.id.span));
        for (part, span) in
            parts.chain(step.challenge.iter().map(|challenge| (Part::Challenge, &challenge.span)))
        {
            if !blocks.iter().filter_map(part_of).any(|found| found.0 == part) {
                let (kind, name) = part.name(step);
                self.missing(kind, &name, span);
            }
        }
        Ok(StepProse { heading, blocks })
    }

    fn block(&mut self, tag: Tag<'a>, span: &Span, step: &Step) -> Read<Block> {
        let block = match tag {
            Tag::Paragraph => match self.marker("file:")? {
                Some(name) => Block::File(self.finished_file(name)?),
                None => Block::Paragraph(self.line()?),
            },
            Tag::HtmlBlock => Block::Paragraph(self.line()?),
            Tag::List(None) => Block::Bullets(self.items()?),
            Tag::CodeBlock(kind) => {
                let language = match kind {
                    CodeBlockKind::Fenced(language) => language.into_string(),
                    CodeBlockKind::Indented => String::new(),
                };
                let mut text = String::new();
                while let Some((Event::Text(part), _)) =
                    self.events.next_if(|(event, _)| matches!(event, Event::Text(_)))
                {
                    text.push_str(&part);
                }
                Block::Code { language, text: text.trim_end().into() }
            }
            Tag::Table(_) => {
                let row = |reader: &mut Self| reader.children(Self::line);
                let mut rows = self.children(row)?.into_iter();
                Block::Table { header: rows.next().unwrap_or_default(), rows: rows.collect() }
            }
            Tag::BlockQuote(_) => {
                self.expect(|tag| *tag == Tag::Paragraph, ProseProblem::Quote)?;
                if let Some(id) = self.marker("question:")? {
                    self.question(&id, step)?
                } else if let Some(marker) = self.marker("challenge:")? {
                    self.challenge(marker.span, step)?
                } else {
                    return Err(Diagnostic::error(ProseProblem::Quote, span.clone()));
                }
            }
            _ => return Err(Diagnostic::error(ProseProblem::NotInLessons, span.clone())),
        };
        self.close(match block {
            Block::Question { .. } => ProseProblem::QuestionShape,
            Block::Challenge { .. } => ProseProblem::ChallengeShape,
            _ => ProseProblem::NotInLessons,
        })?;
        Ok(block)
    }

    /// Words after the marker say what to do on the other pipeline.
    fn finished_file(&mut self, name: Spanned<String>) -> Read<FinishedFile> {
        let path = self.source.path.sibling(&name.value);
        let text = source(self.files, &path, &name.span).map_err(|error| self.errors.push(error));
        let twin =
            PIPELINES.into_iter().find_map(|on| Some((on, twin_for(self.files, &path, on)?)));
        let pipeline = match &twin {
            Some((on, _)) => Some(other_than(*on)),
            None => (text.ok().filter(|_| path.has_extension("shader")))
                .and_then(|text| shaderlab::parse(&text).readable())
                .map(|shader| shader.written_for()),
        };
        let mut instead = self.line()?;
        if let Some(Inline::Text(first)) = instead.first_mut() {
            first.text = first.text.trim_start().into();
        }
        let twin = twin.map(|(_, twin)| twin);
        Ok(FinishedFile { path, pipeline, twin, instead, span: name.span })
    }

    fn question(&mut self, id: &Spanned<String>, step: &Step) -> Read<Block> {
        const SHAPE: ProseProblem = ProseProblem::QuestionShape;
        let ids = || step.questions.iter().map(|question| &*question.id.value);
        let index = ids().position(|known| known == id.value);
        let index = index.ok_or_else(|| unknown_name(Kind::Question, id, ids()))?;
        let prompt = self.line()?;
        self.close(SHAPE)?;
        self.expect(|tag| matches!(tag, Tag::List(Some(_))), SHAPE)?;
        let answers = self.children(|reader| {
            let text = reader.item_text()?;
            let (_, span) = reader.expect(|tag| *tag == Tag::List(None), SHAPE)?;
            let explanations = <[Line; 1]>::try_from(reader.items()?);
            let [explanation] = explanations.map_err(|_| Diagnostic::error(SHAPE, span))?;
            reader.close(SHAPE)?;
            Ok(Answer { text, explanation })
        })?;
        self.close(SHAPE)?;

        let right = step.questions[index].right;
        if prompt.is_empty() || answers.len() < 2 {
            self.errors.push(Diagnostic::error(SHAPE, id.span.clone()));
        } else if right >= answers.len() {
            let problem = ProseProblem::NoSuchAnswer { right: right + 1, found: answers.len() };
            self.errors.push(Diagnostic::error(problem, id.span.clone()));
        }
        Ok(Block::Question { index, prompt, answers })
    }

    fn challenge(&mut self, span: Span, step: &Step) -> Read<Block> {
        const SHAPE: ProseProblem = ProseProblem::ChallengeShape;
        let Some(challenge) = &step.challenge else {
            return Err(Diagnostic::error(ProseProblem::NoChallenge, span));
        };
        let task = self.line()?;
        self.close(SHAPE)?;
        let mut list = |numbered: bool| {
            self.expect(
                |tag| matches!(tag, Tag::List(first) if first.is_some() == numbered),
                SHAPE,
            )?;
            let items = self.items()?;
            self.close(SHAPE).map(|()| items)
        };
        let goals = list(false)?;
        let hints = list(true)?;
        let found = goals.len();
        let expected = challenge.goals.len();
        if found != expected {
            self.errors.push(Diagnostic::error(ProseProblem::GoalCount { found, expected }, span));
        }
        Ok(Block::Challenge { task, goals, hints })
    }

    fn items(&mut self) -> Read<Vec<Line>> {
        self.children(Self::item_text)
    }

    /// With blank lines between items, Markdown wraps the text of each in a paragraph.
    fn item_text(&mut self) -> Read<Line> {
        let wrapped = self.open(|tag| *tag == Tag::Paragraph).is_some();
        let line = self.line()?;
        if wrapped {
            self.close(ProseProblem::NotInLessons)?;
        }
        Ok(line)
    }

    /// Reads the inside of each child of the open element.
    fn children<T>(&mut self, mut read: impl FnMut(&mut Self) -> Read<T>) -> Read<Vec<T>> {
        let mut children = Vec::new();
        while self.open(|_| true).is_some() {
            children.push(read(self)?);
            self.close(ProseProblem::NotInLessons)?;
        }
        Ok(children)
    }

    /// Takes an empty link such as `[](question:id)`, and gives what follows the colon.
    fn marker(&mut self, scheme: &str) -> Read<Option<Spanned<String>>> {
        let marks =
            |tag: &Tag| matches!(tag, Tag::Link { dest_url, .. } if dest_url.starts_with(scheme));
        let Some((Tag::Link { dest_url, .. }, span)) = self.open(marks) else { return Ok(None) };
        self.close(ProseProblem::Marker)?;
        Ok(Some(Spanned { value: dest_url[scheme.len()..].into(), span }))
    }

    fn open(&mut self, wanted: impl Fn(&Tag) -> bool) -> Option<(Tag<'a>, Span)> {
        match self.events.next_if(|(event, _)| matches!(event, Event::Start(tag) if wanted(tag)))? {
            (Event::Start(tag), range) => Some((tag, self.span(range))),
            _ => None,
        }
    }

    fn expect(
        &mut self,
        wanted: impl Fn(&Tag) -> bool,
        otherwise: ProseProblem,
    ) -> Read<(Tag<'a>, Span)> {
        self.open(wanted).ok_or_else(|| self.error_here(otherwise))
    }

    fn close(&mut self, otherwise: ProseProblem) -> Read<()> {
        let end = self.events.next_if(|(event, _)| matches!(event, Event::End(_)));
        end.map(drop).ok_or_else(|| self.error_here(otherwise))
    }

    fn error_here(&mut self, problem: ProseProblem) -> Diagnostic {
        let end = self.source.text.len();
        let range = self.events.peek().map_or(end..end, |(_, range)| range.clone());
        Diagnostic::error(problem, self.span(range))
    }

    fn missing(&mut self, kind: Kind, name: &str, declared_at: &Span) {
        let problem =
            ProseProblem::Missing { kind, name: name.into(), path: self.source.path.clone() };
        self.errors.push(Diagnostic::error(problem, declared_at.clone()));
    }

    fn span(&self, range: Range<usize>) -> Span {
        Span::new(self.source, range)
    }
}

/// A block that `lesson.toml` declares, and so every language must have.
#[derive(Clone, Copy, PartialEq)]
enum Part {
    Question(usize),
    Challenge,
}

impl Part {
    fn name(self, step: &Step) -> (Kind, String) {
        match self {
            Self::Question(index) => (Kind::Question, step.questions[index].id.value.clone()),
            Self::Challenge => (Kind::Challenge, step.id.value.clone()),
        }
    }
}

/// With the number of its answers or hints.
fn part_of(block: &Block) -> Option<(Part, usize)> {
    match block {
        Block::Question { index, answers, .. } => Some((Part::Question(*index), answers.len())),
        Block::Challenge { hints, .. } => Some((Part::Challenge, hints.len())),
        _ => None,
    }
}
