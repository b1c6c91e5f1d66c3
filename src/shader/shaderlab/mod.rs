//! ShaderLab: the text of a `.shader` file, outside its programs.
//!
//! The parser goes on after an error, and gives what it could read. Colouring works on any text.

pub mod combiner;
mod commands;
mod cursor;
pub mod drawers;
pub mod edit;
mod generated;
mod highlight;
mod keyword;
mod legacy;
mod lexer;
mod parse_state;
mod parser;
mod properties;
mod shader;
mod stand_in;
mod state;
mod sub_shader;
mod tags;
#[cfg(test)]
mod tests;
mod values;

use std::sync::Arc;

pub use commands::Argument;
pub use generated::generated_pass;
pub use highlight::{Region, highlight};
pub use legacy::{ColorMaterial, FixedColor, FixedFunction};
pub use properties::PropertyType;
pub use shader::*;
pub use stand_in::{STAND_IN_MARK, stand_in_mark};
pub use state::*;
pub use sub_shader::{Pipeline, Scriptable, SubShader, URP_TAG};

use crate::base::diagnostic::Diagnostic;
use crate::base::files::Source;

pub struct Parsed {
    /// Present exactly when no diagnostic is an error.
    pub shader: Option<Shader>,
    /// The errors, and then the warnings.
    pub diagnostics: Vec<Diagnostic>,
    /// What could be read of a shader that has errors.
    recovered: Option<Shader>,
}

impl Parsed {
    /// The shader even if it has errors, less the entries that have them. It answers questions,
    /// and is not for drawing or for editing.
    pub fn readable(self) -> Option<Shader> {
        self.shader.or(self.recovered)
    }
}

pub fn parse(source: &Arc<Source>) -> Parsed {
    let (tokens, faults) = lexer::lex(&source.text);
    let mut cursor = cursor::Cursor::new(source, tokens, &faults);
    let tree = parser::file(&mut cursor);
    let mut diagnostics: Vec<_> = faults.iter().map(|fault| fault.diagnostic(source)).collect();
    // A stray quote upsets the pairing of its whole line.
    let spoilt: Vec<_> = diagnostics.iter().map(|fault| fault.span.line()).collect();
    cursor.errors.retain(|error| spoilt.is_empty() || !spoilt.contains(&error.span.line()));
    diagnostics.append(&mut cursor.errors);
    let (shader, recovered) = if diagnostics.is_empty() { (tree, None) } else { (None, tree) };
    // A tag whose quote is lost has a value that nobody wrote.
    if faults.is_empty() {
        diagnostics.append(&mut cursor.warnings);
    }
    Parsed { shader, diagnostics, recovered }
}

/// The name after `Shader`, whatever is wrong further on.
pub fn declared_name(text: &str) -> Option<&str> {
    let (tokens, _) = lexer::lex(text);
    let name = tokens.into_iter().find(|token| token.kind == lexer::Kind::String)?;
    Some(text[name.range].trim_matches('"'))
}
