//! The inside of a paragraph: styled text, controls and links.

use pulldown_cmark::{Event, Tag, TagEnd};

use super::{Read, Reader};
use crate::base::diagnostic::{Diagnostic, Span, Spanned};
use crate::course::lesson::{ControlKind, Inline, Line, Link, Run, Style};
use crate::course::text::lesson::ProseProblem;

const SCHEMES: [&str; 5] = ["control", "show", "object", "lesson", "https"];

impl Reader<'_> {
    /// Reads up to the next start or end of a block.
    pub(super) fn line(&mut self) -> Read<Line> {
        let mut line = LineBuilder::default();
        let mut address = None;
        while let Some((event, range)) = self.events.next_if(|(event, _)| is_inline(event)) {
            let span = self.span(range);
            match event {
                Event::Text(text) => {
                    self.errors.extend(stray_markup(&span));
                    line.text(&text, false);
                }
                Event::Code(text) => line.text(&text, true),
                Event::Html(text) | Event::InlineHtml(text) => {
                    line.text(&text.replace(['\r', '\n'], " "), false);
                }
                Event::SoftBreak => line.broken = true,
                Event::HardBreak => line.text("\n", false),
                Event::Start(Tag::Strong) => line.strong += 1,
                Event::End(TagEnd::Strong) => line.strong -= 1,
                Event::Start(Tag::Emphasis) => line.emphasis += 1,
                Event::End(TagEnd::Emphasis) => line.emphasis -= 1,
                Event::Start(Tag::Link { dest_url, title, .. }) if address.is_none() => {
                    let is_control = dest_url.starts_with("control:");
                    let first = span.text().chars().find(|c| !"[*_".contains(*c));
                    line.mend_break(first.filter(|_| !is_control).unwrap_or(WIDGET));
                    line.link = Some(Vec::new());
                    address = Some((dest_url, title, is_control));
                }
                Event::End(TagEnd::Link) => {
                    let text = line.link.take().unwrap_or_default();
                    let Some((address, title, is_control)) = address.take() else { continue };
                    if is_control {
                        line.last = Some(WIDGET);
                    }
                    match self.link(&address, &title, text, span) {
                        Ok(inline) => line.inlines.push(inline),
                        Err(error) => self.errors.push(error),
                    }
                }
                Event::Start(Tag::Image { dest_url, .. }) if address.is_none() => {
                    let words = self.alt_text();
                    line.mend_break(WIDGET);
                    // The words after it start a new line, with no space before them.
                    line.last = None;
                    match self.figure(&dest_url, words, span) {
                        Ok(figure) => line.inlines.push(Inline::Figure(figure)),
                        Err(error) => self.errors.push(error),
                    }
                }
                _ => return Err(Diagnostic::error(ProseProblem::NotInLessons, span)),
            }
        }
        Ok(line.inlines)
    }

    /// Reads the rest of a heading or of the summary, and closes it.
    pub(super) fn plain_text(&mut self) -> Read<String> {
        let not_plain = self.error_here(ProseProblem::NotPlain);
        let texts = self.line()?.into_iter().map(|inline| match inline {
            Inline::Text(run) => Some(run.text),
            _ => None,
        });
        let text = texts.collect::<Option<String>>().filter(|text| !text.is_empty());
        self.close(ProseProblem::NotPlain)?;
        text.ok_or(not_plain)
    }

    fn link(&self, address: &str, title: &str, text: Vec<Run>, span: Span) -> Read<Inline> {
        let (scheme, name) = address.split_once(':').unwrap_or((address, ""));
        let name = Spanned { value: name.to_owned(), span: span.clone() };
        let to = match scheme {
            "control" => return self.control(&name, title, &text),
            "show" => Link::Show(self.outline.setups.find(&name)?),
            "object" => Link::Object(name),
            "lesson" => {
                let (id, step) = match name.value.split_once('/') {
                    Some((id, step)) => (id.into(), Some(step.into())),
                    None => (name.value, None),
                };
                Link::Lesson { id: Spanned { value: id, span: name.span }, step }
            }
            "https" if name.value.starts_with("//") => Link::Web(address.into()),
            "file" | "question" | "challenge" => {
                return Err(Diagnostic::error(ProseProblem::Marker, span));
            }
            _ => {
                let problem = ProseProblem::UnknownLink { address: address.into() };
                return Err(Diagnostic::error(problem, span).suggesting(scheme, SCHEMES));
            }
        };
        if text.is_empty() {
            return Err(Diagnostic::error(ProseProblem::EmptyLink, span));
        }
        Ok(Inline::Link { text, to })
    }

    fn control(&self, name: &Spanned<String>, title: &str, text: &[Run]) -> Read<Inline> {
        let control = self.outline.controls.find(name)?;
        let mut labels = match &control.kind {
            ControlKind::Choice(choice) => choice.options.clone(),
            ControlKind::Slider(_) => vec![String::new()],
        };
        let text: String = text.iter().map(|run| &*run.text).collect();
        if !text.is_empty() {
            let expected = labels.len();
            let written = text.split('|').map(str::trim).filter(|label| !label.is_empty());
            labels = written.map(String::from).collect();
            if labels.len() != expected {
                let problem = ProseProblem::LabelCount { found: labels.len(), expected };
                return Err(Diagnostic::error(problem, name.span.clone()));
            }
        }
        let title = match (title.trim(), &control.kind) {
            ("", ControlKind::Slider(_)) if !labels[0].is_empty() => labels[0].clone(),
            ("", _) => control.default_title(),
            (written, _) => written.into(),
        };
        Ok(Inline::Control { control, labels, title })
    }
}

fn is_inline(event: &Event) -> bool {
    let inline =
        |tag| matches!(tag, TagEnd::Strong | TagEnd::Emphasis | TagEnd::Link | TagEnd::Image);
    match event {
        Event::Start(tag) => inline(tag.to_end()),
        Event::End(tag) => inline(*tag),
        Event::Rule => false,
        _ => true,
    }
}

/// Markdown turns markup that it cannot match into text, which an author would not notice.
/// `**` next to Chinese punctuation and a space in a link's address are the usual causes.
fn stray_markup(text: &Span) -> Option<Diagnostic> {
    let (before, rest) = text.source.text.split_at(text.range.start);
    let problem = match rest.get(..2).filter(|_| !before.ends_with('\\'))? {
        "**" => ProseProblem::StrayStars,
        "](" => ProseProblem::StrayLink,
        _ => return None,
    };
    Some(Diagnostic::error(problem, text.clone()))
}

/// Stands for a control when deciding on spaces.
const WIDGET: char = '\u{FFFC}';

#[derive(Default)]
struct LineBuilder {
    inlines: Line,
    /// The text of the link that is open.
    link: Option<Vec<Run>>,
    strong: usize,
    emphasis: usize,
    last: Option<char>,
    /// The source had a line break here, and what it becomes depends on the next character.
    broken: bool,
}

impl LineBuilder {
    fn text(&mut self, text: &str, code: bool) {
        let at_start = self.last.is_none() && !code;
        let text = if at_start { text.trim_start() } else { text };
        let Some(first) = text.chars().next() else { return };
        self.mend_break(first);
        self.last = text.chars().next_back();

        let style = Style { strong: self.strong > 0, emphasis: self.emphasis > 0, code };
        let previous = match (&mut self.link, self.inlines.last_mut()) {
            (Some(runs), _) => runs.last_mut(),
            (None, Some(Inline::Text(run))) => Some(run),
            (None, _) => None,
        };
        if let Some(run) = previous.filter(|run| run.style == style) {
            return run.text.push_str(text);
        }
        let run = Run { text: text.into(), style };
        match &mut self.link {
            Some(runs) => runs.push(run),
            None => self.inlines.push(Inline::Text(run)),
        }
    }

    fn mend_break(&mut self, next: char) {
        if std::mem::take(&mut self.broken) && self.last.is_some_and(|last| spaced(last, next)) {
            self.text(" ", false);
        }
    }
}

/// Chinese has no spaces between characters, nor around its own punctuation.
fn spaced(before: char, after: char) -> bool {
    let punctuation = |c| matches!(c, '\u{3000}'..='\u{303F}' | '\u{FF00}'..='\u{FF65}');
    let han = |c| matches!(c, '\u{2E80}'..='\u{9FFF}' | '\u{F900}'..='\u{FAFF}' | '\u{20000}'..='\u{3FFFF}');
    let beside_han = |a, b| han(a) && (han(b) || "“”‘’—…".contains(b));
    !(punctuation(before)
        || punctuation(after)
        || beside_han(before, after)
        || beside_han(after, before))
}
