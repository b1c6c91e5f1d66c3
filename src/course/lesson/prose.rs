//! A lesson's words in one language, as a small tree for the interface to draw.

use std::sync::Arc;

use super::{Control, FinishedFile, Setup};
use crate::base::diagnostic::{Span, Spanned};
use crate::base::files::FilePath;

#[derive(Clone, Debug)]
pub struct Prose {
    pub title: String,
    /// What it teaches, by the name that someone would look for.
    pub topic: Option<String>,
    pub summary: String,
    /// One for each of the lesson's steps, in the same order.
    pub steps: Vec<StepProse>,
}

#[derive(Clone, Debug)]
pub struct StepProse {
    pub heading: String,
    pub blocks: Vec<Block>,
}

/// A run of text that wraps.
pub type Line = Vec<Inline>;

#[derive(Clone, Debug)]
pub enum Block {
    Paragraph(Line),
    Bullets(Vec<Line>),
    /// Every row has as many cells as the header.
    Table {
        header: Vec<Line>,
        rows: Vec<Vec<Line>>,
    },
    /// `language` is the word after the fence, and may be empty.
    Code {
        language: String,
        text: String,
    },
    File(FinishedFile),
    /// `index` is into the step's questions. What follows waits until it is answered or skipped.
    Question {
        index: usize,
        prompt: Line,
        answers: Vec<Answer>,
    },
    /// `goals` has a line for each goal of the step's challenge.
    Challenge {
        task: Line,
        goals: Vec<Line>,
        hints: Vec<Line>,
    },
}

#[derive(Clone, Debug)]
pub struct Answer {
    pub text: Line,
    pub explanation: Line,
}

#[derive(Clone, Debug)]
pub enum Inline {
    Text(Run),
    /// `labels` has one for each option of a choice, and one, perhaps empty, for a slider.
    Control {
        control: Arc<Control>,
        labels: Vec<String>,
        /// What it is called away from its sentence: when presenting, and by a screen reader.
        title: String,
    },
    Link {
        text: Vec<Run>,
        to: Link,
    },
    /// It takes a line of its own, wherever it is written.
    Figure(Figure),
}

/// An image from among the lesson's files.
#[derive(Clone, Debug)]
pub struct Figure {
    pub path: FilePath,
    /// What it shows, for someone who cannot see it. Never empty.
    pub alt: String,
    pub bytes: Arc<[u8]>,
    pub span: Span,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Run {
    pub text: String,
    pub style: Style,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Style {
    pub strong: bool,
    pub emphasis: bool,
    pub code: bool,
}

#[derive(Clone, Debug)]
pub enum Link {
    Show(Arc<Setup>),
    Object(Spanned<String>),
    Lesson {
        id: Spanned<String>,
        step: Option<String>,
    },
    /// An `https` address.
    Web(String),
}

/// A line's words, without its styles and controls. An image gives the words that describe it.
pub fn plain(line: &[Inline]) -> String {
    let mut words = String::new();
    for inline in line {
        match inline {
            Inline::Text(run) => words += &run.text,
            Inline::Link { text, .. } => words.extend(text.iter().map(|run| &*run.text)),
            Inline::Figure(figure) => words += &figure.alt,
            Inline::Control { .. } => {}
        }
    }
    words
}

impl StepProse {
    pub fn finished_files(&self) -> impl Iterator<Item = &FinishedFile> {
        self.blocks.iter().filter_map(|block| match block {
            Block::File(file) => Some(file),
            _ => None,
        })
    }

    pub(super) fn inlines(&self) -> impl Iterator<Item = &Inline> {
        self.blocks.iter().flat_map(Block::lines).flatten()
    }
}

impl Block {
    pub fn lines(&self) -> Vec<&Line> {
        match self {
            Self::Paragraph(line) => vec![line],
            Self::Bullets(lines) => lines.iter().collect(),
            Self::Table { header, rows } => header.iter().chain(rows.iter().flatten()).collect(),
            Self::Code { .. } => Vec::new(),
            Self::File(file) => vec![&file.instead],
            Self::Question { prompt, answers, .. } => {
                let answers = answers.iter().flat_map(|answer| [&answer.text, &answer.explanation]);
                [prompt].into_iter().chain(answers).collect()
            }
            Self::Challenge { task, goals, hints } => {
                [task].into_iter().chain(goals).chain(hints).collect()
            }
        }
    }
}
