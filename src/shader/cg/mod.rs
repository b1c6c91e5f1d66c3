//! A compiler from Cg/HLSL, as Unity accepts it on Direct3D, to WGSL.
//!
//! [`compile`] shows the route. The module knows nothing of the GPU, the disk or egui: includes
//! arrive through a function, and what must be bound leaves as a [`Program`].

mod advice;
mod check;
mod constant;
mod counterparts;
mod directive;
mod emit;
mod facts;
mod handle;
mod highlight;
mod hoist;
mod interface;
mod intrinsics;
mod lacking;
mod lexer;
mod light_loop;
mod limits;
pub mod listing;
mod literal;
pub mod marks;
mod parse;
mod preprocess;
mod program;
mod prune;
mod reach;
mod replay;
mod report;
mod sampler;
mod survey;
mod syntax;
#[cfg(test)]
pub mod tests;
mod typed;
mod types;
mod watch;

use std::sync::Arc;

pub use counterparts::is_of_older_urp;
pub use directive::{Pragma, includes, pragmas, pragmas_through};
pub use facts::{Facts, OnlyReturn, Premultiplies};
pub use highlight::{TokenClass, highlight};
pub use lacking::lacks_include;
pub use light_loop::{Counted, LightLoop, light_loop};
pub use limits::LOOP_ITERATIONS;
use preprocess::{Expansion, Preprocessed};
pub use program::*;
use prune::Among;
use replay::Replay;
pub use replay::{EmitOptions, Notes};
use report::{Report, Reported};
pub use sampler::{Filter, Sampler, Wrap};
pub use survey::{Declared, Survey, survey};
pub use watch::{Watch, WatchKind};

use crate::base::diagnostic::{Diagnostic, Span};
use crate::base::files::Source;

/// Finds an include, given the including file and the name as written.
pub type Include<'a> = &'a dyn Fn(&Source, &str) -> Result<Arc<Source>, IncludeError>;

pub struct Input<'a> {
    /// Resolved through `include`, and read before the blocks.
    pub implicit_includes: &'a [&'a str],
    /// The `CGINCLUDE` texts, then the program's text. There must be at least one.
    pub blocks: &'a [Span],
    /// Keywords and platform macros: name, replacement.
    pub defines: &'a [(String, String)],
    pub include: Include<'a>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum IncludeError {
    /// `known` are the names among which to suggest a near miss.
    NotFound {
        known: Vec<String>,
    },
    /// It is not where Unity would look, and this file has the same name.
    Elsewhere {
        path: String,
    },
    Unreadable(String),
    /// A real Unity include that we do not ship.
    Unsupported,
}

#[derive(Clone)]
pub struct Compiled {
    /// Present exactly when no diagnostic is an error.
    pub program: Option<Program>,
    pub diagnostics: Vec<Diagnostic>,
}

impl Compiled {
    /// Every place in the source that it names.
    pub fn spans_mut(&mut self) -> impl Iterator<Item = &mut Span> {
        let named = self.program.iter_mut().flat_map(|program| {
            (program.uniforms.iter_mut().map(|uniform| &mut uniform.declared))
                .chain(program.textures.iter_mut().map(|texture| &mut texture.declared))
                .chain(program.watches.iter_mut().map(|watch| &mut watch.span))
                .chain(&mut program.discards)
                .chain(&mut program.sampling_lines)
                .chain(&mut program.replay.blocks)
        });
        named.chain(self.diagnostics.iter_mut().flat_map(|diagnostic| {
            let related = diagnostic.related.iter_mut().map(|note| &mut note.span);
            related.chain([&mut diagnostic.span])
        }))
    }
}

pub fn compile(input: &Input) -> Compiled {
    let (mut compiled, replay) =
        Replay::recording(input, |input| compile_form(input, EmitOptions::default()));
    if let Some(program) = &mut compiled.program {
        program.replay = replay;
    }
    compiled
}

fn compile_form(input: &Input, options: EmitOptions) -> Compiled {
    let mut report = Report::new(input);
    let emit = |analysed: &Analysed, report: &mut Report| emit::emit(analysed, options, report);
    let program = analyse(input, &mut report, emit).ok();
    Compiled { program, diagnostics: report.into_diagnostics() }
}

/// A program that is free of mistakes, as the emitter and the facts read it.
struct Analysed<'a> {
    module: typed::Module,
    interface: interface::Interface,
    reach: reach::Reach,
    expansions: &'a [Expansion],
    reads_line_numbers: bool,
}

/// Takes the input as far as the typed tree, and hands that to `finish`.
fn analyse<'r, T>(
    input: &Input,
    report: &mut Report<'r>,
    finish: impl Fn(&Analysed, &mut Report) -> Result<T, Reported>,
) -> Result<T, Reported> {
    let entry_names = directive::entry_names(input, report)?;
    let is_entry = |name: &str| entry_names.contains(name);
    let Preprocessed { tokens, expansions, reads_line_numbers } =
        preprocess::preprocess(input, report)?;
    let build = |tokens: &[preprocess::Token], report: &mut Report| {
        let parse::Tree { items, whole } = parse::parse(tokens, report);
        whole?;
        let module = check::check(&hoist::hoist_uniforms(items, is_entry), report)?;
        let interface = interface::link(&module, &entry_names, report)?;
        let reach = reach::trace(&module, &interface, report)?;
        let expansions = &expansions;
        finish(&Analysed { module, interface, reach, expansions, reads_line_numbers }, report)
    };
    let before = report.clone();
    let try_pruned = |among, report: &mut Report<'r>| {
        let mut trial = before.clone();
        let finished = build(&prune::prune(&tokens, among, is_entry, &before), &mut trial)?;
        *report = trial;
        Ok(finished)
    };
    // The advice on a misspelt name needs all the names.
    let built = try_pruned(Among::BuiltIn, report).or_else(|Reported| build(&tokens, report));
    // What we cannot run does no harm in a function that nothing calls.
    match built {
        Err(_) if report.has_only_refusals() => try_pruned(Among::All, report),
        built => built,
    }
}

/// Parses and validates WGSL, allowing only what every back end, WebGL2 included, can do.
pub fn validate(wgsl: &str) -> Result<(), String> {
    validated(wgsl).map(drop)
}

fn validated(wgsl: &str) -> Result<(naga::Module, naga::valid::ModuleInfo), String> {
    use naga::valid::{Capabilities, ValidationFlags, Validator};
    let module = naga::front::wgsl::parse_str(wgsl).map_err(|error| error.emit_to_string(wgsl))?;
    let mut validator = Validator::new(ValidationFlags::all(), Capabilities::empty());
    let info = validator.validate(&module).map_err(|error| error.emit_to_string(wgsl))?;
    Ok((module, info))
}
