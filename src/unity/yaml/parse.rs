//! YAML's events to a [`Node`].

use saphyr_parser::{Event, Parser};

use super::Node;
use crate::base::text::Text;
use crate::unity::text::files::YamlFault;

/// Unity itself stops serialising at ten levels of classes.
const DEEPEST: usize = 64;

pub struct Fault {
    /// From 1, within the text that was given.
    pub line: usize,
    pub cause: Text,
}

/// A list or a map that is being read.
struct Open {
    node: Node,
    key: Option<Box<str>>,
}

/// Each value takes one from `room`, and the text is cut off where none is left.
pub fn node(text: &str, room: &mut usize) -> Result<Node, Fault> {
    let text = with_quotes_indented(text);
    let mut open = Vec::<Open>::new();
    for event in Parser::new_from_str(&text) {
        let (event, span) = event.map_err(|error| Fault {
            line: error.marker().line(),
            cause: Text::new(error.info().to_owned()),
        })?;
        let Some(left) = room.checked_sub(1) else { break };
        *room = left;
        let refuse = |cause| Err(Fault { line: span.start.line(), cause: Text::new(cause) });
        let done = match event {
            Event::SequenceStart(..) | Event::MappingStart(..) if open.len() == DEEPEST => {
                return refuse(YamlFault::TooDeep { most: DEEPEST });
            }
            Event::SequenceStart(..) => {
                open.push(Open { node: Node::List(Vec::new()), key: None });
                continue;
            }
            Event::MappingStart(..) => {
                open.push(Open { node: Node::Map(Vec::new()), key: None });
                continue;
            }
            Event::SequenceEnd | Event::MappingEnd => {
                open.pop().map(|it| it.node).unwrap_or_default()
            }
            // The parser gives a value that is left out as a `~` with no length.
            Event::Scalar(..) if span.is_empty() => Node::Scalar("".into()),
            Event::Scalar(text, ..) => Node::Scalar(text.into()),
            Event::Alias(_) => return refuse(YamlFault::Alias),
            _ => continue,
        };
        match open.last_mut() {
            None => return Ok(done),
            Some(Open { node: Node::Map(entries), key }) => match (key.take(), done) {
                (Some(key), value) => entries.push((key, value)),
                (None, Node::Scalar(name)) => *key = Some(name),
                (None, _) => *key = Some("".into()),
            },
            Some(Open { node: Node::List(items), .. }) => items.push(done),
            Some(_) => {}
        }
    }
    Ok(Node::Absent)
}

/// Unity closes a text that ends in a line break with a quote in the first column, which YAML 1.2
/// does not allow. Blanks at the start of a line are no part of a quoted text.
fn with_quotes_indented(text: &str) -> String {
    let mut indented = String::with_capacity(text.len());
    let mut deepest = 0;
    for line in text.split_inclusive('\n') {
        if line.starts_with('\'') {
            // Each indentation is repeated once at most, so the text cannot grow without end.
            indented.extend(std::iter::repeat_n(' ', std::mem::take(&mut deepest) + 2));
        }
        deepest = deepest.max(line.len() - line.trim_start_matches([' ', '-']).len());
        indented += line;
    }
    indented
}
