//! What a teacher's course is called, and what tells it from other courses.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use toml::de::DeTable;

use super::lesson::Course;
use super::text::packed::{CourseProblem, Title};
use crate::base::diagnostic::{Diagnostic, Span};
use crate::base::files::{FilePath, Files, ReadError, Source, fingerprint};
use crate::base::text::Lang;
use crate::base::text::both::Both;
use crate::base::text::common::FileProblem;
use crate::base::text::untrusted::one_line;
use crate::base::toml_reader::{Node, Result, Table, syntax_error};

pub const COURSE_FILE: &str = "course.toml";
/// Of `course.toml`, and so of a packed course.
const VERSION: i64 = 1;
/// In characters.
const LONGEST: usize = 120;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Identity {
    /// Any course may claim any id, so it is no ground for trust.
    pub id: String,
    pub title: Both,
}

/// What a `course.toml` says. An author may leave out any key, or the file.
#[derive(Clone, Default)]
pub struct Declared {
    pub id: Option<String>,
    title: Option<Both>,
}

impl Identity {
    /// `folder` holds the lessons, or is the only one.
    pub fn of(
        course: &Course,
        files: &Files,
        folder: &FilePath,
    ) -> std::result::Result<Self, Diagnostic> {
        Ok(Declared::read(course, files, folder)?.completed_by(course))
    }

    /// The text of a `course.toml` that declares it.
    pub fn to_file(&self) -> String {
        let [id, en, zh] =
            [&self.id, &self.title.en, &self.title.zh].map(|text| toml::Value::from(&**text));
        format!("version = {VERSION}\nid = {id}\ntitle = {{ en = {en}, zh = {zh} }}\n")
    }
}

impl Declared {
    pub fn read(
        course: &Course,
        files: &Files,
        folder: &FilePath,
    ) -> std::result::Result<Self, Diagnostic> {
        let mut path = folder.join(COURSE_FILE);
        if let ([only], false) = (&course.lessons[..], files.exists(&path)) {
            path = only.steps[0].file().sibling(COURSE_FILE);
        }
        match files.source(&path) {
            Ok(source) => Self::parse(&source),
            Err(ReadError::NotFound) => Ok(Self::default()),
            Err(error) => {
                let span = Span::whole(&Source::new(path.clone(), ""));
                Err(Diagnostic::error(FileProblem::new(&path, error), span))
            }
        }
    }

    /// A newer version is reported ahead of whatever else it brings.
    pub(super) fn parse(source: &Arc<Source>) -> std::result::Result<Self, Diagnostic> {
        let parsed = DeTable::parse(&source.text)
            .map_err(|error| syntax_error(source, error.message(), error.span()))?;
        let mut faults = Vec::new();
        let mut root = Table::new(parsed.get_ref(), Span::new(source, 0..0), &mut faults);
        root.get("version", |node| match node.integer() {
            Some(newer) if newer > VERSION => Err(node.error(CourseProblem::Newer)),
            _ => node.whole(1..=VERSION),
        });
        let declared = Self { id: root.get("id", line), title: title(&mut root) };
        root.reject_unknown_keys();
        faults.into_iter().next().map_or(Ok(declared), Err)
    }

    /// An id that is not declared comes from the first lesson's folder name and English title.
    /// Those outlast corrections, later lessons and a move, and two teachers seldom share both.
    pub fn completed_by(self, course: &Course) -> Identity {
        let first = course.lessons.first();
        let title_in = |lang| first.map_or("", |lesson| &lesson.prose(lang).title);
        let id = self.id.unwrap_or_else(|| {
            let title = title_in(Lang::En).to_lowercase();
            let letters: String = title.chars().filter(|letter| letter.is_alphanumeric()).collect();
            let folder = first.map_or("", |lesson| &lesson.id);
            fingerprint(format!("{folder}/{letters}").as_bytes())
        });
        let title = self.title.unwrap_or_else(|| {
            let first = Both { en: title_in(Lang::En).into(), zh: title_in(Lang::Zh).into() };
            match course.lessons.len() {
                0 | 1 => first,
                count => Both::of(&Title::AndMore { first, more: count - 1 }),
            }
        });
        let [en, zh] = [title.en, title.zh].map(|text| one_line(&text, LONGEST));
        Identity { id, title: Both { en, zh } }
    }
}

fn line(node: Node) -> Result<String> {
    match node.text()?.trim() {
        text if text.chars().count() > LONGEST => {
            Err(node.error(CourseProblem::TooLong { most: LONGEST }))
        }
        text => Ok(one_line(text, LONGEST)),
    }
}

/// One text for every language, or a table with one for each.
fn title(root: &mut Table) -> Option<Both> {
    let (en, zh) = match root.peek("title").is_some_and(|node| node.value.is_table()) {
        true => root.table("title", |table| (table.get("en", line), table.get("zh", line)))?,
        false => (root.get("title", line), None),
    };
    Some(Both { en: en.clone().or(zh.clone())?, zh: zh.or(en)? })
}
