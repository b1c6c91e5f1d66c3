//! FBX as text: `Name: value, value { children }`, with comments after `;`.

use super::record::{Record, TreeBuilder, Value};
use crate::unity::text::models::FbxFault;

enum Token<'a> {
    Name(&'a str),
    Word(&'a str),
    Quoted(&'a str),
    Open,
    Close,
}

pub fn parse(text: &str) -> Result<Record, FbxFault> {
    let mut tree = TreeBuilder::new();
    let mut rest = text;
    // Whether the latest record has had no brace yet, so that a name or a closing brace ends it.
    let mut takes_values = false;
    let damaged = |rest: &str| match text.contains("Objects:") {
        true => FbxFault::Line { line: text[..text.len() - rest.len()].lines().count() },
        false => FbxFault::NotFbx,
    };
    while let Some(token) = next_token(&mut rest) {
        if matches!(token, Token::Name(_) | Token::Close) && std::mem::take(&mut takes_values) {
            tree.close();
        }
        match token {
            Token::Name(name) => {
                tree.open(name)?;
                takes_values = true;
            }
            Token::Close if tree.depth() > 0 => tree.close(),
            Token::Open if takes_values => takes_values = false,
            Token::Quoted(text) if takes_values => {
                tree.add(Value::Text(text.replace("&quot;", "\"").into()))?
            }
            Token::Word(word) if takes_values => tree.add(value(word))?,
            _ => return Err(damaged(rest)),
        }
    }
    if takes_values {
        tree.close();
    }
    if tree.depth() > 0 { Err(damaged(rest)) } else { Ok(tree.finish()) }
}

fn value(word: &str) -> Value {
    match word.parse() {
        Ok(integer) => Value::Integer(integer),
        // Windows writes what is not finite as `-1.#IND`.
        Err(_) if word.contains('#') => Value::Number(f64::NAN),
        Err(_) => word.parse().map_or(Value::Other, Value::Number),
    }
}

fn next_token<'a>(rest: &mut &'a str) -> Option<Token<'a>> {
    let is_gap = |letter: char| letter.is_ascii_whitespace() || letter == ',';
    *rest = rest.trim_start_matches(is_gap);
    while rest.starts_with(';') {
        *rest = rest
            .trim_start_matches(|letter| !matches!(letter, '\n' | '\r'))
            .trim_start_matches(is_gap);
    }
    let (token, after) = match rest.as_bytes().first()? {
        b'{' => (Token::Open, &rest[1..]),
        b'}' => (Token::Close, &rest[1..]),
        b'"' => {
            let (text, after) = rest[1..].split_once('"').unwrap_or((&rest[1..], ""));
            (Token::Quoted(text), after)
        }
        _ => {
            let end = rest.find(|letter| is_gap(letter) || matches!(letter, ':' | '{' | '}' | ';'));
            let (word, after) = rest.split_at(end.unwrap_or(rest.len()));
            after
                .strip_prefix(':')
                .map_or((Token::Word(word), after), |after| (Token::Name(word), after))
        }
    };
    *rest = after;
    Some(token)
}
