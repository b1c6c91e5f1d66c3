//! Walks the tokens, and works out what to say when the next one does not fit.

mod recovery;

use std::str::FromStr;
use std::sync::Arc;

pub use recovery::Entries;
use strum::VariantNames;

use super::keyword::{Keyword, StencilField};
use super::lexer::{FENCES, Fault, Kind, Token, is_blank};
use super::values::value_words;
use crate::base::diagnostic::{Diagnostic, Problem, Span, Spanned};
use crate::base::files::Source;
use crate::base::text::common::Help;
use crate::base::text::limits::TooMuch;
use crate::shader::cg::marks::ascii_twin;
use crate::shader::text::shaderlab::{Hint, Syntax, Wanted};

/// Each block gets a copy of what it inherits, so both must be bounded.
const MOST_BLOCKS: usize = 256;
const MOST_ENTRIES: usize = 4096;

pub type Result<T> = std::result::Result<T, Box<Diagnostic>>;

pub fn fail<T>(problem: impl Problem + 'static, span: Span) -> Result<T> {
    Err(Diagnostic::error(problem, span).into())
}

pub struct Cursor<'a> {
    pub source: &'a Arc<Source>,
    pub errors: Vec<Diagnostic>,
    pub warnings: Vec<Diagnostic>,
    /// Where the lexer's faults make the tokens unreliable from, if they do.
    garbled_from: Option<usize>,
    has_skipped: bool,
    has_given_up: bool,
    /// How many SubShaders and passes have been read.
    blocks_read: usize,
    /// How many properties, tags, commands and blocks have been read.
    entries_read: usize,
    tokens: Vec<Token>,
    next: usize,
}

impl<'a> Cursor<'a> {
    pub fn new(source: &'a Arc<Source>, mut tokens: Vec<Token>, faults: &[Fault]) -> Self {
        tokens.retain(|token| token.kind != Kind::Comment);
        Self {
            source,
            errors: Vec::new(),
            garbled_from: recovery::garbled_from(&tokens, faults),
            has_skipped: false,
            has_given_up: false,
            warnings: Vec::new(),
            blocks_read: 0,
            entries_read: 0,
            tokens,
            next: 0,
        }
    }

    pub fn kind(&self) -> &Kind {
        &self.tokens[self.next].kind
    }

    pub fn text(&self) -> &'a str {
        &self.source.text[self.tokens[self.next].range.clone()]
    }

    /// The place of the next token; of its opening word, for a block of code.
    pub fn span(&self) -> Span {
        let range = self.tokens[self.next].range.clone();
        match self.kind() {
            Kind::Code { text, .. } => Span::new(self.source, range.start..text.start),
            _ => Span::new(self.source, range),
        }
    }

    fn previous(&self) -> Span {
        Span::new(self.source, self.tokens[self.next.saturating_sub(1)].range.clone())
    }

    /// From the start of `first` to the end of the last token taken.
    pub fn since(&self, first: &Span) -> Span {
        Span::new(self.source, first.range.start..self.previous().range.end)
    }

    pub fn take(&mut self) -> Span {
        let span = self.span();
        self.next = (self.next + 1).min(self.tokens.len() - 1);
        span
    }

    pub fn warn(&mut self, problem: impl Problem + 'static, span: Span) {
        self.warnings.push(Diagnostic::warning(problem, span));
    }

    /// The next token as one of `T`'s words, without taking it.
    pub fn peek<T: FromStr>(&self) -> Option<T> {
        self.text().parse().ok()
    }

    pub fn at(&self, mark: char) -> bool {
        *self.kind() == Kind::Mark(mark)
    }

    pub fn eat(&mut self, mark: char) -> bool {
        self.at(mark).then(|| self.take()).is_some()
    }

    pub fn eat_word(&mut self, word: &str) -> bool {
        self.text().eq_ignore_ascii_case(word).then(|| self.take()).is_some()
    }

    pub fn mark(&mut self, mark: char) -> Result<()> {
        if self.eat(mark) {
            Ok(())
        } else {
            Err(self.expected(Wanted::Exactly { text: mark.into() }))
        }
    }

    /// The span includes the quotes.
    pub fn string(&mut self) -> Result<Spanned<String>> {
        match self.kind() {
            Kind::String => {
                Ok(Spanned { value: self.text().trim_matches('"').into(), span: self.take() })
            }
            _ => Err(self.expected(Wanted::String)),
        }
    }

    pub fn name(&mut self) -> Result<Spanned<String>> {
        match self.kind() {
            Kind::Word => Ok(Spanned { value: self.text().into(), span: self.take() }),
            _ => Err(self.expected(Wanted::PropertyName)),
        }
    }

    /// `[_Name]`, if a bracket comes next.
    pub fn property_reference(&mut self) -> Result<Option<Spanned<String>>> {
        if !self.eat('[') {
            return Ok(None);
        }
        let name = self.name()?;
        self.mark(']')?;
        Ok(Some(name))
    }

    pub fn number(&mut self) -> Result<f32> {
        let number = self.peek().filter(|number: &f32| number.is_finite());
        let number = number.ok_or_else(|| self.expected(Wanted::Number))?;
        self.take();
        Ok(number)
    }

    /// `(x, y, z, w)`, where a missing `w` is 1.
    pub fn vector(&mut self) -> Result<[f32; 4]> {
        self.four(1.0, Self::number)
    }

    /// Three or four values in brackets. `fourth` counts if there are three.
    pub fn four<T: Clone>(
        &mut self,
        fourth: T,
        read: impl Fn(&mut Self) -> Result<T>,
    ) -> Result<[T; 4]> {
        let mut vector = std::array::from_fn(|_| fourth.clone());
        for (component, before) in vector.iter_mut().zip(['(', ',', ',']) {
            self.mark(before)?;
            *component = read(self)?;
        }
        if self.eat(',') {
            vector[3] = read(self)?;
        }
        self.mark(')')?;
        Ok(vector)
    }

    /// Counts a SubShader, or anything that stands for a pass, which begins with `word`.
    pub fn count_block(&mut self, word: &Span) -> Result<()> {
        self.blocks_read += 1;
        if self.blocks_read > MOST_BLOCKS {
            return fail(TooMuch::Blocks { most: MOST_BLOCKS }, word.clone());
        }
        Ok(())
    }

    /// Calls `item` until the braces close, and returns their span. An error ends the whole block;
    /// [`Self::entries`] goes on after one.
    pub fn block(&mut self, mut item: impl FnMut(&mut Self) -> Result<()>) -> Result<Span> {
        let open = self.span();
        self.mark('{')?;
        while !self.has_given_up && !self.eat('}') {
            if *self.kind() == Kind::End {
                return fail(Syntax::UnclosedBrace, self.unclosed_brace().unwrap_or(open));
            }
            self.entries_read += 1;
            if self.entries_read > MOST_ENTRIES {
                return fail(TooMuch::Entries { most: MOST_ENTRIES }, self.span());
            }
            item(self)?;
        }
        Ok(self.since(&open))
    }

    /// Passes over a block whose content has no effect.
    pub fn skip_block(&mut self) -> Result<Span> {
        self.block(|cursor| {
            let mut depth = 0;
            loop {
                depth += i32::from(cursor.at('{')) - i32::from(cursor.at('}'));
                cursor.take();
                if depth == 0 || *cursor.kind() == Kind::End {
                    return Ok(());
                }
            }
        })
    }

    /// Passes over a block, and gives the strings in it.
    pub fn strings_in_block(&mut self) -> Result<Vec<String>> {
        let start = self.next;
        self.skip_block()?;
        let strings =
            self.tokens[start..self.next].iter().filter(|token| token.kind == Kind::String);
        let text = &self.source.text;
        Ok(strings.map(|token| text[token.range.clone()].trim_matches('"').into()).collect())
    }

    /// If the file is short of a `}`, the `{` that lacks it. Counting alone would always blame the
    /// outermost, so this prefers the first that is closed further left than it was opened.
    fn unclosed_brace(&self) -> Option<Span> {
        let text = &self.source.text;
        let mut open = Vec::new();
        let mut suspect = None;
        let mut indent = 0;
        let mut previous_end = 0;
        for token in &self.tokens {
            let line = text[previous_end..token.range.start].rsplit_once('\n');
            if let Some((_, before)) = line {
                indent = before.chars().take_while(|c| is_blank(*c)).count();
            }
            previous_end = token.range.end;
            match token.kind {
                Kind::Mark('{') => open.push((token, indent)),
                Kind::Mark('}') => {
                    let (brace, opened_at) = open.pop()?;
                    if line.is_some() && indent < opened_at {
                        suspect.get_or_insert(brace);
                    }
                }
                _ => {}
            }
        }
        let (innermost, _) = open.pop()?;
        Some(Span::new(self.source, suspect.unwrap_or(innermost).range.clone()))
    }

    /// Mistakes that read the same wherever they are met.
    fn stray_mark(&self) -> Option<Diagnostic> {
        let problem = match *self.kind() {
            Kind::Mark(';' | '；') => Syntax::Semicolon,
            Kind::Mark(found) => Syntax::WidePunctuation { found, ascii: ascii_twin(found)? },
            _ => return None,
        };
        Some(Diagnostic::error(problem, self.span()))
    }

    /// The error for a command that does not go on with `wanted`.
    pub fn expected(&self, wanted: Wanted) -> Box<Diagnostic> {
        let found = self.span();
        let previous = self.previous();
        let gap = self.source.text.get(previous.range.end..found.range.start).unwrap_or_default();
        Box::new(self.stray_mark().unwrap_or_else(|| {
            if gap.contains('\n') || *self.kind() == Kind::End {
                Diagnostic::error(
                    Syntax::Missing { wanted, after: previous.text().into() },
                    previous,
                )
            } else {
                Diagnostic::error(Syntax::Expected { wanted, found: found.text().into() }, found)
            }
        }))
    }

    /// The error for a word that is none of `words`.
    pub fn expected_one_of(&self, words: &[&str]) -> Box<Diagnostic> {
        let error = self.expected(match words {
            [word] => Wanted::Exactly { text: (*word).into() },
            _ => Wanted::OneOf { words: format!("`{}`", words.join("`, `")) },
        });
        match self.kind() {
            Kind::Word => error.suggesting(self.text(), words.iter().copied()).into(),
            _ => error,
        }
    }

    /// The error for a token that cannot begin anything inside `block`.
    pub fn out_of_place(&self, block: Keyword) -> Box<Diagnostic> {
        let span = self.span();
        let found = span.text().to_owned();
        let block_name = block.into();
        let home = match self.kind() {
            Kind::Code { .. } => Some(Keyword::Pass),
            _ => self.peek().map(Keyword::home),
        };
        let home = home.or(self.peek::<StencilField>().map(|_| Keyword::Stencil));
        Box::new(match (self.stray_mark(), home) {
            (Some(error), _) => error,
            (_, Some(home)) => match self.unclosed_brace() {
                Some(brace) => Diagnostic::error(Syntax::UnclosedBrace, brace)
                    .with_related(Hint::StillOpenHere, span),
                None if self.peek() == Some(Keyword::Shader) => {
                    Diagnostic::error(Syntax::SecondShader, span)
                }
                None => Diagnostic::error(
                    Syntax::Misplaced { found, block: block_name, home: home.into() },
                    span,
                ),
            },
            _ => {
                let error = Diagnostic::error(Syntax::Unknown { found, block: block_name }, span);
                suggest_command(error, self.text(), block)
            }
        })
    }
}

fn suggest_command(error: Diagnostic, written: &str, block: Keyword) -> Diagnostic {
    let commands = match block {
        Keyword::Stencil => StencilField::VARIANTS,
        _ => Keyword::VARIANTS,
    };
    let run_together = commands.iter().find_map(|command| {
        let (head, tail) = written.split_at_checked(command.len())?;
        let number = tail.parse::<u32>().is_ok().then_some(tail);
        let value = value_words().find(|value| value.eq_ignore_ascii_case(tail)).or(number)?;
        head.eq_ignore_ascii_case(command).then(|| format!("{command} {value}"))
    });
    match run_together {
        Some(word) => error.with_help(Help::DidYouMean { word }),
        None => error
            .suggesting(written, commands.iter().copied().chain(FENCES.map(|fence| fence.open))),
    }
}
