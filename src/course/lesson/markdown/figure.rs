//! `![words](figure.png)`: an image from among the lesson's files.

use data_url::DataUrl;
use pulldown_cmark::{Event, Tag, TagEnd};

use super::{Read, Reader};
use crate::base::diagnostic::{Diagnostic, Span};
use crate::base::text::common::FileProblem;
use crate::course::lesson::Figure;
use crate::course::text::lesson::FigureProblem;

/// In bytes.
const LARGEST: usize = 16 << 20;

impl Reader<'_> {
    /// Reads the rest of an image as plain text, whatever markup it holds.
    pub(super) fn alt_text(&mut self) -> String {
        let mut words = String::new();
        let mut depth = 1;
        while depth > 0
            && let Some((event, _)) = self.events.next()
        {
            match event {
                Event::Start(Tag::Image { .. }) => depth += 1,
                Event::End(TagEnd::Image) => depth -= 1,
                Event::Text(text) | Event::Code(text) | Event::InlineHtml(text) => words += &text,
                Event::SoftBreak | Event::HardBreak => words.push(' '),
                _ => {}
            }
        }
        words.trim().into()
    }

    /// Nothing is decoded here, so a course opens without the cost of its images.
    pub(super) fn figure(&self, address: &str, alt: String, span: Span) -> Read<Figure> {
        let refuse = |problem| Err(Diagnostic::error(problem, span.clone()));
        let name = unescaped(address);
        if name.is_empty() || name.contains(':') || name.starts_with(['/', '\\']) {
            return refuse(FigureProblem::NotLocal);
        }
        if alt.is_empty() {
            return refuse(FigureProblem::NoWords);
        }
        let path = self.source.path.sibling(&name);
        match self.files.bytes(&path) {
            Err(error) => Err(Diagnostic::error(FileProblem::new(&path, error), span)),
            Ok(bytes) if bytes.len() > LARGEST => {
                refuse(FigureProblem::TooLarge { path, megabytes: LARGEST >> 20 })
            }
            Ok(bytes) => Ok(Figure { path, alt, bytes, span }),
        }
    }
}

/// Editors write a space in a name as `%20`, just as the body of a data URL is escaped.
fn unescaped(address: &str) -> String {
    let url = format!("data:,{}", address.replace('#', "%23"));
    let bytes = DataUrl::process(&url).ok().and_then(|url| url.decode_to_vec().ok());
    bytes.and_then(|(bytes, _)| String::from_utf8(bytes).ok()).unwrap_or_else(|| address.into())
}
