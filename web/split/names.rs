//! Tells by a function's name whether it belongs to a part.

use std::collections::BTreeMap;

use crate::parts::PARTS;
use crate::plan::PartIndex;
use crate::program::{FunctionIndex, Program};

/// An optimiser keeps one of two functions that are the same, under either's name, and copies a
/// tiny one into its callers. So the name of a function shorter than this says little about who uses it.
const FEWEST_BYTES: usize = 64;

/// These functions only give the address of a table of files. Each is called through a pointer.
const TABLES: [&str; 2] =
    ["whypixel::course::lesson::embedded::tables", "whypixel::shader::library::built_in::tables"];

pub struct Name {
    whole: String,
    /// Where the function is defined.
    path: String,
}

/// The name of each function whose name can be trusted.
pub fn of_functions(program: &Program) -> BTreeMap<FunctionIndex, Name> {
    let names = program.names.iter().filter_map(|(function, symbol)| {
        let name = Name::new(format!("{:#}", rustc_demangle::demangle(symbol)));
        let is_table = TABLES.iter().any(|pattern| name.matches(pattern));
        let is_long = program.body(*function)?.as_bytes().len() >= FEWEST_BYTES;
        (is_table || is_long).then_some((*function, name))
    });
    names.collect()
}

impl Name {
    fn new(whole: String) -> Self {
        Self { path: path(&whole), whole }
    }

    /// The name of a lesson's own part, if this function gives that lesson's files.
    pub fn lesson(&self) -> Option<&str> {
        self.path.strip_prefix(TABLES[0])?.strip_prefix("::")?.strip_suffix("::files")
    }

    /// The first part that takes the function.
    pub fn part(&self) -> Option<PartIndex> {
        let any = |patterns: &[&str]| patterns.iter().any(|pattern| self.matches(pattern));
        PARTS.iter().position(|part| any(part.takes) && !any(part.leaves))
    }

    /// [`crate::parts::Part`] describes the patterns.
    fn matches(&self, pattern: &str) -> bool {
        if let Some(text) = pattern.strip_prefix('~') {
            return self.whole.contains(text);
        }
        self.path
            .strip_prefix(pattern)
            .is_some_and(|rest| rest.is_empty() || rest.starts_with("::"))
    }
}

/// A name without its generic arguments. `<a::T<u8> as b::Trait>::f` is `a::T::Trait::f`.
fn path(name: &str) -> String {
    let mut depth = if name.starts_with('<') { -1 } else { 0 };
    let mut kept = String::new();
    let mut is_in_type = name.starts_with('<');
    for letter in name.replace("->", "").chars() {
        match letter {
            '<' => depth += 1,
            '>' if depth == 0 && is_in_type => is_in_type = false,
            '>' => depth -= 1,
            _ if depth == 0 => kept.push(letter),
            _ => {}
        }
    }
    let kept = kept.replace("::::", "::");
    let Some((ty, rest)) = kept.split_once(" as ") else { return kept };
    // The trait's path is in lower case up to its own name.
    let from_trait = rest.split("::").skip_while(|name| !name.starts_with(char::is_uppercase));
    Vec::from_iter([ty].into_iter().chain(from_trait)).join("::")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_path_names_where_a_function_is_defined_and_not_its_arguments() {
        assert_eq!(path("a::b::f::<c::D<u8>>::{closure#0}"), "a::b::f::{closure#0}");
        assert_eq!(path("<a::T<fn() -> c::D> as b::Trait<u8>>::f"), "a::T::Trait::f");
        assert_eq!(path("<a::T<c::D>>::f"), "a::T::f");
    }

    #[test]
    fn a_pattern_matches_the_start_of_a_path_or_else_any_text() {
        let name = Name::new("a::bc::f::<d::E>".into());
        assert!(name.matches("a::bc") && name.matches("a::bc::f") && name.matches("~d::"));
        assert!(!name.matches("a::b") && !name.matches("bc") && !name.matches("d"));
    }
}
