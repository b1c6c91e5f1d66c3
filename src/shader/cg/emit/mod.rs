//! From the typed tree to WGSL, for only what the entry points reach.
//!
//! A matrix keeps its rows as WGSL's columns, so `m[i]` and constructors carry over unchanged, and
//! a product swaps its operands.

mod arithmetic;
mod call;
mod code;
mod construct;
mod depth_ranges;
mod entry;
mod expression;
mod loops;
mod names;
mod reads;
mod resources;
mod statement;
mod table;
mod target;
mod textures;
mod unroll;
mod watch;

use std::collections::{BTreeMap, BTreeSet};

use ahash::HashMap;
use code::Code;
use names::{Names, Namespace};
use unroll::Copies;

use super::program::Program;
use super::report::{Place, Report, Reported};
use super::typed::{Direction, Function, Module, Storage};
use super::types::Type;
use super::{Analysed, EmitOptions, Notes, limits};
use crate::shader::cg::handle::{DiscardId, FunctionId, GlobalId, LocalId, indexes};

/// Writing a loop out nests its body deeper, and naga's GLSL writer recurses on a web page's small
/// stack.
const DEEPEST_INDENT: usize = 30;

pub(super) fn emit(
    analysed: &Analysed,
    options: EmitOptions,
    report: &mut Report,
) -> Result<Program, Reported> {
    let Analysed { module, interface, reach, .. } = analysed;
    let functions = &reach.vertex.functions | &reach.fragment.functions;
    let globals = &reach.vertex.globals | &reach.fragment.globals;
    let loop_copies = unroll::plan(module, interface.fragment);
    let targets = interface.targets.iter().map(|(index, _)| *index as u32 + 1);
    let sampling_lines = reads::lines(module, &reach.fragment, report);
    let mut program = Program {
        sampling_lines: sampling_lines.iter().map(|place| report.span(*place)).collect(),
        discards: reach.fragment.discards.values().map(|place| report.span(*place)).collect(),
        writes_depth: interface.depth.is_some(),
        color_outputs: targets.max().unwrap_or(1),
        reads_line_numbers: analysed.reads_line_numbers,
        unrolls: !loop_copies.is_empty(),
        ..Program::default()
    };
    let watched = watch::functions(module, interface.fragment, report);
    let mut writer = Writer {
        module,
        options,
        names: Names::new(module, &functions, &globals),
        discards: reach.fragment.discards.keys().copied().zip(1..).collect(),
        sampling_lines: sampling_lines.into_iter().zip(1..).collect(),
        helpers: BTreeMap::new(),
        copies: Vec::new(),
        pairs: Vec::new(),
        ranged_slots: BTreeSet::new(),
        loop_copies,
        buffer_fields: Vec::new(),
        tables: table::Tables::default(),
        global_tables: HashMap::default(),
        lines: Vec::new(),
        indent: 0,
        bytes: 0,
        too_large_at: None,
        frame: Frame::default(),
        noted: Vec::new(),
        first_watched: watched[0],
    };
    writer.resources(&globals, &mut program, report)?;
    writer.functions(&functions, &watched);
    writer.entry_points(interface, reach, &mut program);
    writer.bind_textures(&mut program, report)?;
    writer.bind_depth_ranges(&mut program);
    writer.buffer_type(&mut program);
    if writer.is_too_large() || (options.unrolled && writer.is_too_deep()) {
        let place = writer.too_large_at.unwrap_or(module.functions[interface.fragment].name.place);
        return Err(report.error(limits::WGSL_BYTES.exceeded(), place));
    }
    program.watches = writer.watches(report);
    program.wgsl = writer.finish();
    Ok(program)
}

struct Writer<'a> {
    module: &'a Module,
    options: EmitOptions,
    names: Names,
    /// For each `clip` and `discard`, the value that it gives `discarded_at`.
    discards: HashMap<DiscardId, u32>,
    /// For each of the program's `sampling_lines`, its number from 1.
    sampling_lines: HashMap<Place, u32>,
    /// Small functions of our own, by name.
    helpers: BTreeMap<String, String>,
    /// Each function that takes textures or sampler states, with those of one of its calls.
    copies: Vec<(FunctionId, Vec<String>)>,
    /// The program's texture slots.
    pairs: Vec<textures::Pair>,
    /// The slots whose depth ranges are asked for.
    ranged_slots: BTreeSet<usize>,
    loop_copies: Copies,
    /// The uniforms, as they are declared in the buffer's struct.
    buffer_fields: Vec<String>,
    tables: table::Tables,
    /// The first word of each global that is kept as a table.
    global_tables: HashMap<GlobalId, usize>,
    lines: Vec<String>,
    indent: usize,
    bytes: usize,
    too_large_at: Option<Place>,
    frame: Frame,
    noted: Vec<watch::Noted>,
    /// The function whose parameters count as the fragment's inputs.
    first_watched: FunctionId,
}

/// The function that is being written.
#[derive(Default)]
struct Frame {
    /// How to refer to each local.
    locals: Vec<String>,
    /// The first word of each local that is kept as a table.
    tables: HashMap<LocalId, usize>,
    /// The loops and switches around the statement that is being written, innermost last.
    enclosing: Vec<loops::Enclosing>,
    temporaries: usize,
    /// Counts stores and calls, to tell whether an earlier operand might have changed.
    effects: usize,
    /// What the targets of the assignments in progress hold, innermost last.
    current: Vec<Code>,
    /// The function, if its values are watched.
    watched: Option<FunctionId>,
    /// Whether it has the reading form's parameter for the user's line.
    has_line: bool,
}

indexes!(LocalId => Vec<String> => String);

impl Writer<'_> {
    fn indented(&mut self, text: &str) -> String {
        self.bytes += text.len();
        if text.is_empty() {
            String::new()
        } else {
            format!("{}{text}", "    ".repeat(self.indent))
        }
    }

    fn line(&mut self, text: impl AsRef<str>) {
        let line = self.indented(text.as_ref());
        self.lines.push(line);
    }

    fn open(&mut self, head: impl AsRef<str>) {
        self.line(format!("{} {{", head.as_ref()));
        self.indent += 1;
    }

    fn close(&mut self) {
        self.indent -= 1;
        self.line("}");
        if self.indent == 0 {
            self.line("");
        }
    }

    fn is_too_large(&self) -> bool {
        // Every accepted program must have a reading form, in which a call grows by less than this.
        let growth = if self.options.notes == Notes::Reads { 4 } else { 1 };
        self.bytes > growth * limits::WGSL_BYTES.most
    }

    fn is_too_deep(&self) -> bool {
        let too_deep = "    ".repeat(DEEPEST_INDENT);
        self.lines.iter().any(|line| line.starts_with(&too_deep))
    }

    /// A texture travels with its own sampler, and a `SamplerState` does not travel at all.
    fn parameter(&mut self, name: &str, ty: &Type, direction: Direction) -> Option<String> {
        let spelt = self.names.ty(ty);
        Some(match ty {
            Type::SamplerState => return None,
            Type::Sampler(_) | Type::Texture(_) => {
                format!("{name}: {spelt}, {name}_sampler: sampler")
            }
            _ if direction == Direction::In => format!("{name}: {spelt}"),
            _ => format!("{name}: ptr<function, {spelt}>"),
        })
    }

    fn signature(&mut self, name: &str, parameters: &[String], returns: &Type) -> String {
        let head = format!("fn {name}({})", parameters.join(", "));
        if *returns == Type::Void { head } else { format!("{head} -> {}", self.names.ty(returns)) }
    }

    fn functions(&mut self, functions: &BTreeSet<FunctionId>, watched: &[FunctionId]) {
        for id in functions {
            let parameters = &self.module.functions[*id].parameters;
            if !parameters.iter().any(|parameter| parameter.ty.is_resource()) {
                self.function(*id, Vec::new(), watched.contains(id));
            }
        }
        // Writing one copy may call for more.
        let mut written = 0;
        while written < self.copies.len() && !self.is_too_large() {
            let (id, textures) = self.copies[written].clone();
            self.function(id, textures, false);
            written += 1;
        }
    }

    fn function(&mut self, id: FunctionId, textures: Vec<String>, is_watched: bool) {
        let function_name = self.copy_name(id, textures.clone());
        let mut textures = textures.into_iter();
        let Function { parameters, returns, body, .. } = &self.module.functions[id];
        let body = body.as_ref().expect("a function that is reached has a body");
        let mut namespace = Namespace::inside(&self.names.module);
        let mut locals: Vec<_> =
            body.locals.iter().map(|local| namespace.claim(&local.name.text)).collect();
        let mut declared = Vec::new();
        let mut copies = Vec::new();
        for ((parameter, local), name) in parameters.iter().zip(&body.locals).zip(&mut locals) {
            if parameter.ty.is_resource() {
                *name = textures.next().expect("a copy has a texture for each such parameter");
                continue;
            }
            // WGSL's parameters cannot be assigned.
            let mut outer = name.clone();
            if parameter.direction != Direction::In {
                *name = format!("(*{name})");
            } else if local.assigned {
                outer = format!("wp_in_{name}");
                copies.push(format!("var {name} = {outer};"));
            }
            declared.extend(self.parameter(&outer, &parameter.ty, parameter.direction));
        }
        let has_line = self.options.notes == Notes::Reads;
        declared.extend(has_line.then(|| reads::LINE_PARAMETER.into()));
        self.frame =
            Frame { locals, watched: is_watched.then_some(id), has_line, ..Frame::default() };
        let signature = self.signature(&function_name, &declared, returns);
        self.open(signature);
        copies.into_iter().for_each(|copy| self.line(copy));
        self.watch_inputs(parameters);
        // To WGSL, control also runs on after a `discard`, or a loop that is cut short.
        if self.statements(&body.statements, &body.locals) && *returns != Type::Void {
            let zero = self.zero(returns);
            self.line(format!("return {};", zero.text));
        }
        self.close();
    }

    /// Gives the stage's statics their initial values, and copies the uniforms that it assigns.
    fn initialise(&mut self, globals: &BTreeSet<GlobalId>) {
        for id in globals {
            let global = &self.module.globals[*id];
            let value = match &global.storage {
                _ if self.global_tables.contains_key(id) => continue,
                Storage::Static { value: Some(value), .. } => self.expr(value),
                Storage::Static { value: None, .. } => self.zero(&global.ty),
                Storage::Uniform { assigned: true } => self.uniform(*id),
                Storage::Uniform { assigned: false } => continue,
            };
            self.line(format!("{} = {};", self.names.globals[id], value.text));
        }
    }

    fn finish(mut self) -> String {
        let mut wgsl = String::from("diagnostic(off, derivative_uniformity);\n\n");
        wgsl += &self.names.struct_definitions(self.module);
        self.lines.iter().chain(self.helpers.values()).for_each(|line| wgsl.extend([line, "\n"]));
        wgsl += match self.options.notes {
            Notes::Nothing => "",
            Notes::Watches => watch::NOTE,
            Notes::Reads => reads::NOTE,
        };
        wgsl
    }
}
