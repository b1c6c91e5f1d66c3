//! What befalls text on its way through web pages, input methods and old editors. A parser sees
//! only that something is wrong, and these name the cause.

use std::sync::Arc;

use crate::cg::marks::ascii_twin;
use crate::diagnostic::{Diagnostic, Span, abridge};
use crate::files::Source;
use crate::text::common::Hazard;
use crate::text::limits::TooMuch;
use crate::text::shaderlab::Syntax;

const LONGEST_MEGABYTES: usize = 1;

/// An error if a shader or scene is far longer than any real one.
pub fn too_long(source: &Arc<Source>) -> Option<Diagnostic> {
    let problem = TooMuch::Text { megabytes: LONGEST_MEGABYTES };
    (source.text.len() > LONGEST_MEGABYTES << 20)
        .then(|| Diagnostic::error(problem, Span::new(source, 0..0)))
}

/// A warning about the first bytes that were not text, if there are any.
pub fn undecodable(source: &Arc<Source>) -> Option<Diagnostic> {
    let at =
        source.text.find(char::REPLACEMENT_CHARACTER).filter(|_| !source.text.contains('\0'))?;
    let span = Span::new(source, at..at + char::REPLACEMENT_CHARACTER.len_utf8());
    Some(Diagnostic::warning(Hazard::Undecodable, span))
}

/// Puts its cause in the place of each error that has one of these. A long list is abridged.
pub fn explain(diagnostics: &mut Vec<Diagnostic>) {
    abridge(diagnostics);
    let mut causes = Vec::new();
    diagnostics.retain_mut(|diagnostic| {
        let span = Some(&diagnostic.span).filter(|_| diagnostic.is_error());
        let cause = span
            .and_then(|span| [zero_byte, fence, line_number].iter().find_map(|cause| cause(span)));
        let is_toml = diagnostic.code == "toml-syntax";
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
    Some(Diagnostic::error(Hazard::ZeroBytes, Span::new(&error.source, at..at + 1)))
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
        Diagnostic::error(Hazard::Fence, Span::new(&error.source, start..start + line.len()))
    })
}

/// The first of three or more lines that count up, if the error is among them.
fn line_number(error: &Span) -> Option<Diagnostic> {
    let source = Some(&error.source).filter(|source| !source.path.has_extension("md"))?;
    let (mut run, mut start): (Vec<(usize, std::ops::Range<usize>)>, _) = (Vec::new(), 0);
    let mut end = 0;
    for line in source.text.split_inclusive('\n') {
        let (code, line_end) = (line.trim_start(), start + line.len());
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
        .then(|| Diagnostic::error(Hazard::LineNumbers, Span::new(source, first.clone())))
}

/// A full-width or typographic mark on the error's line of TOML, outside strings and comments.
fn wide_mark(error: &Span) -> Option<Diagnostic> {
    let ((start, line), mut quote) = (line_of(error), None);
    let (last_double, last_single) = (line.rfind('"'), line.rfind('\''));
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

#[cfg(test)]
mod tests {
    use crate::engine::Engine;
    use crate::files::{FilePath, Files};
    use crate::lesson::Course;

    const CLEAN: [(&str, &str); 5] = [
        ("scene.toml", include_str!("../tests/stored/1/lesson/scene.toml")),
        ("glass.shader", include_str!("../tests/stored/1/lesson/glass.shader")),
        ("flat.cginc", include_str!("../tests/stored/1/lesson/flat.cginc")),
        ("lesson.toml", include_str!("../tests/stored/1/lesson/lesson.toml")),
        ("en.md", include_str!("../tests/stored/1/lesson/en.md")),
    ];

    /// Each diagnostic of the lesson and its scene, as `code line`, with one file changed.
    fn found(changed: &str, change: impl Fn(&str) -> Vec<u8>) -> Vec<String> {
        let mut files = Files::default();
        for (name, text) in CLEAN {
            let bytes = if name == changed { change(text) } else { text.into() };
            files.insert(FilePath::new(name), bytes);
        }
        let image = include_bytes!("../tests/stored/1/lesson/blue.png");
        files.insert(FilePath::new("blue.png"), image);
        let (_, mut all) = Course::load(&files, &[FilePath::new("")]);
        all.extend(Engine::default().check(&files, &FilePath::new("scene.toml")));
        assert!(all.iter().all(|own| own.span.source.path.as_str() == changed), "{all:?}");
        all.iter().map(|own| format!("{} {}", own.code, own.span.line())).collect()
    }

    fn utf16(text: &str) -> Vec<u8> {
        text.encode_utf16().flat_map(u16::to_le_bytes).collect()
    }

    #[test]
    fn marks_line_ends_and_invisible_spaces_change_nothing() {
        let changes: [fn(&str) -> Vec<u8>; 6] = [
            |text| format!("\u{FEFF}\u{FEFF}{text}").into(),
            |text| text.replace('\n', "\r\n").into(),
            |text| text.replace('\n', "\r").into(),
            |text| text.replace(' ', "\u{A0}").into(),
            |text| text.replace('\n', "\n\u{FEFF}\u{200B}").into(),
            |text| utf16(&format!("\u{FEFF}{text}")),
        ];
        for (name, _) in CLEAN {
            for (number, change) in changes.iter().enumerate() {
                assert_eq!(found(name, change), [""; 0], "{name}, change {number}");
            }
        }
    }

    #[test]
    fn what_cannot_be_mended_is_named() {
        for (name, text) in CLEAN {
            let comment = if name.ends_with("toml") { "#" } else { "//" };
            // 深度 in GBK.
            let gbk = |text: &str| {
                [text.as_bytes(), b"\n", comment.as_bytes(), b" \xC9\xEE\xB6\xC8"].concat()
            };
            let last = format!("undecodable-text {}", text.lines().count() + 2);
            assert_eq!(found(name, gbk), [last], "{name}");
            assert_eq!(found(name, utf16), ["zero-bytes 1"], "{name}");
            if name != "en.md" {
                let fenced = |text: &str| format!("```text\n{text}```\n").into();
                assert_eq!(found(name, fenced), ["pasted-fence 1"], "{name}");
            }
            for gap in ["", " ", ". ", "\t", "\n"].into_iter().filter(|_| name != "en.md") {
                let numbered = |text: &str| {
                    let lines =
                        (1..).zip(text.lines()).map(|(at, line)| format!("{at}{gap}{line}\n"));
                    lines.collect::<String>().into()
                };
                assert_eq!(found(name, numbered), ["pasted-line-numbers 1"], "{name} {gap:?}");
            }
        }
        for (name, from, to, wanted) in [
            ("scene.toml", "\"color\"", "“color”", "wide-punctuation 6"),
            ("scene.toml", "\"color\"", "\"color”", "wide-punctuation 6"),
            ("scene.toml", "[0, 0, -5]", "[0，0, -5]", "wide-punctuation 4"),
            ("scene.toml", "fov = 60", "fov ＝ 60", "wide-punctuation 5"),
            ("scene.toml", "\"color\"", "\"，\" x # ，", "toml-syntax 6"),
            ("lesson.toml", "\"main\"", "‘main’", "wide-punctuation 3"),
            ("glass.shader", "(1, 1,", "（1, 1,", "wide-punctuation 3"),
            ("glass.shader", "Shader \"Stored/Glass\"", "Pass", "incomplete-shader 1"),
            ("flat.cginc", "_Color;\n", "_Color；\n", "full-width-character 2"),
        ] {
            assert_eq!(found(name, |text| text.replacen(from, to, 1).into()), [wanted], "{to}");
        }
    }
}
