//! Damage that text takes from web pages, input methods and old editors. A parser sees only that
//! something is wrong, and this module names the cause.

use std::sync::Arc;

use crate::base::diagnostic::{Code, Diagnostic, Span, abridge};
use crate::base::files::Source;
use crate::base::text::common::Damage;
use crate::base::text::limits::TooMuch;
use crate::shader::cg::marks::ascii_twin;
use crate::shader::text::shaderlab::Syntax;

const LONGEST_SHADER_MEGABYTES: usize = 1;

/// An error if a shader is far longer than any real one.
pub fn too_long(source: &Arc<Source>) -> Option<Diagnostic> {
    longer_than(source, LONGEST_SHADER_MEGABYTES)
}

pub fn longer_than(source: &Arc<Source>, megabytes: usize) -> Option<Diagnostic> {
    let problem = TooMuch::Text { megabytes };
    (source.text.len() > megabytes << 20)
        .then(|| Diagnostic::error(problem, Span::new(source, 0..0)))
}

/// A warning about the first bytes that were not text, if there are any.
pub fn undecodable(source: &Arc<Source>) -> Option<Diagnostic> {
    let at =
        source.text.find(char::REPLACEMENT_CHARACTER).filter(|_| !source.text.contains('\0'))?;
    let span = Span::new(source, at..at + char::REPLACEMENT_CHARACTER.len_utf8());
    Some(Diagnostic::warning(Damage::Undecodable, span))
}

/// Replaces the errors that come from such damage with one that names it. A long list is abridged.
pub fn explain(diagnostics: &mut Vec<Diagnostic>) {
    abridge(diagnostics);
    let mut causes = Vec::new();
    diagnostics.retain_mut(|diagnostic| {
        let span = Some(&diagnostic.span).filter(|_| diagnostic.is_error());
        let cause = span
            .and_then(|span| [zero_byte, fence, line_number].iter().find_map(|cause| cause(span)));
        let is_toml = diagnostic.code == Code::TomlSyntax;
        let Some(cause) = cause.or_else(|| wide_mark(span.filter(|_| is_toml)?)) else {
            return true;
        };
        let kind = (cause.code, cause.span.source.path.clone());
        let is_new = !causes.contains(&kind);
        causes.push(kind);
        *diagnostic = cause;
        is_new
    });
}

fn zero_byte(error: &Span) -> Option<Diagnostic> {
    let at = error.source.text.find('\0')?;
    Some(Diagnostic::error(Damage::ZeroBytes, Span::new(&error.source, at..at + 1)))
}

/// Where the error's line starts, and its text.
fn line_of(error: &Span) -> (usize, &str) {
    let text = &error.source.text;
    let start = text[..error.range.start].rfind('\n').map_or(0, |at| at + 1);
    (start, text[start..].lines().next().unwrap_or_default())
}

fn fence(error: &Span) -> Option<Diagnostic> {
    let (start, line) = line_of(error);
    (line.trim_start().starts_with("```") && !error.source.path.has_extension("md")).then(|| {
        Diagnostic::error(Damage::Fence, Span::new(&error.source, start..start + line.len()))
    })
}

/// The first of three or more lines that count up, if the error is among them.
fn line_number(error: &Span) -> Option<Diagnostic> {
    let source = Some(&error.source).filter(|source| !source.path.has_extension("md"))?;
    let mut run: Vec<(usize, std::ops::Range<usize>)> = Vec::new();
    let mut start = 0;
    let mut end = 0;
    for line in source.text.split_inclusive('\n') {
        let code = line.trim_start();
        let line_end = start + line.len();
        let rest = code.trim_start_matches(|c: char| c.is_ascii_digit());
        // `1, 2` and `1.5` are the rows of an array.
        let is_value = matches!(rest.as_bytes(), [b',', ..] | [b'.', b'0'..=b'9', ..]);
        if let Some(number) = code[..code.len() - rest.len()].parse().ok().filter(|_| !is_value) {
            if run.last().is_some_and(|(last, _)| last.checked_add(1) != Some(number)) {
                if start > error.range.start {
                    break;
                }
                run.clear();
            }
            run.push((number, line_end - code.len()..line_end - rest.len()));
            end = line_end;
        }
        start = line_end;
    }
    let (_, first) = run.first().filter(|_| run.len() >= 3)?;
    (first.start..=end)
        .contains(&error.range.start)
        .then(|| Diagnostic::error(Damage::LineNumbers, Span::new(source, first.clone())))
}

/// A full-width or typographic mark on the error's line of TOML, outside strings and comments.
fn wide_mark(error: &Span) -> Option<Diagnostic> {
    let (start, line) = line_of(error);
    let mut quote = None;
    let last_double = line.rfind('"');
    let last_single = line.rfind('\'');
    for (at, found) in line.char_indices() {
        let ascii = if found == '\u{3000}' { Some(' ') } else { ascii_twin(found) };
        // A curly quote inside a string is at fault if nothing else closes that string.
        let closes = |quote| {
            let last = if quote == '"' { last_double } else { last_single };
            ascii == Some('"') && last < Some(at)
        };
        match (quote, ascii) {
            (_, Some(ascii)) if quote.is_none_or(closes) => {
                let span = Span::new(&error.source, start + at..start + at + found.len_utf8());
                return Some(Diagnostic::error(Syntax::WidePunctuation { found, ascii }, span));
            }
            (None, _) if found == '#' => break,
            (None, _) if matches!(found, '"' | '\'') => quote = Some(found),
            _ => quote = quote.filter(|quote| *quote != found),
        }
    }
    None
}
