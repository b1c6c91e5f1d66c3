//! Writes the modules of a plan.
//!
//! They share one memory, one table of functions and their globals. A call to another module goes
//! through the table. Until a part is loaded, each of its entries has a stub there, which loads
//! the part and calls the slot again. Loading a part writes its constants and fills its slots.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet, HashMap};

use anyhow::{Context, Result};
use wasm_encoder::reencode::{Reencode, RoundtripReencoder};
use wasm_encoder::{
    CodeSection, ConstExpr, ElementSection, Elements, ExportKind, ExportSection, Function,
    FunctionSection, ImportSection, InstructionSink, Module, RawSection, SectionId, TableSection,
};
use wasmparser::{ExternalKind, TableType};

use crate::memory::Image;
use crate::plan::{Contents, Plan};
use crate::program::{FunctionIndex, Program, Slot};

/// The export that loads a part. It is in `src/ui/platform/parts.rs`.
const LOADER: &str = "load_part";
/// What `web/parts.js` calls the first module, when it gives a part its imports.
const FIRST: &str = "first";

const OFTEN_CALLED: u32 = 1024;

pub struct Emitter<'a> {
    program: &'a Program<'a>,
    plan: &'a Plan,
    image: Image,
    /// The program's table, and after it each function that is called from another module.
    slots: Vec<Option<FunctionIndex>>,
    slot_of: HashMap<FunctionIndex, Slot>,
}

/// The index that each function of the program has in one module.
type Numbering = BTreeMap<FunctionIndex, u32>;

impl<'a> Emitter<'a> {
    pub fn new(program: &'a Program, plan: &'a Plan) -> Result<Self> {
        let mut shared = BTreeSet::from_iter(plan.entries.keys().copied());
        for part in &plan.parts {
            let own = BTreeSet::from_iter(defined(program, part));
            for function in &own {
                let callees = program.calls(*function)?.into_iter().map(|call| call.callee);
                shared.extend(callees.filter(|callee| !own.contains(callee)));
            }
        }
        program.slots.iter().flatten().for_each(|function| _ = shared.remove(function));
        let slots = [program.slots.clone(), shared.into_iter().map(Some).collect()].concat();
        let slot_of = slots.iter().zip(0..).filter_map(|(function, at)| function.zip(Some(at)));
        Ok(Self { program, plan, image: Image::of(program), slot_of: slot_of.collect(), slots })
    }

    pub fn first_load(&self) -> Result<Vec<u8>> {
        let Self { program, plan, .. } = *self;
        let own = defined(program, &plan.first);
        let numbering: Numbering = (0..program.imported).chain(own.clone()).zip(0..).collect();
        let (mut types, mut code) = self.functions(&own, &numbering)?;
        let mut in_table = numbering.clone();
        let loader = numbering[&program.exported_function(LOADER)?];
        for (entry, part) in &plan.entries {
            in_table.insert(*entry, program.imported + types.len());
            types.function(program.types[*entry as usize]);
            code.function(&self.stub(*entry, *part as i32, loader));
        }
        let mut tables = TableSection::new();
        for (index, table) in program.tables.iter().enumerate() {
            let size = self.slots.len() as u64;
            let grown = TableType { initial: size, maximum: Some(size), ..*table };
            tables.table(RoundtripReencoder.table_type(if index == 0 { grown } else { *table })?);
        }
        let mut module = Module::new();
        module.section(&self.copy(SectionId::Type)?).section(&self.copy(SectionId::Import)?);
        module.section(&types).section(&tables);
        module.section(&self.copy(SectionId::Memory)?).section(&self.copy(SectionId::Global)?);
        module.section(&self.exports(&numbering)).section(&self.elements(&in_table));
        module.section(&code).section(&self.image.first_load(plan));
        Ok(module.finish())
    }

    pub fn part(&self, part: &Contents) -> Result<Vec<u8>> {
        let own = defined(self.program, part);
        let numbering: Numbering = own.iter().copied().zip(0..).collect();
        let (types, code) = self.functions(&own, &numbering)?;
        let mut module = Module::new();
        module.section(&self.copy(SectionId::Type)?).section(&self.imports()?);
        module.section(&types).section(&self.elements(&numbering));
        module.section(&code).section(&self.image.part(part));
        Ok(module.finish())
    }

    fn copy(&self, id: SectionId) -> Result<RawSection<'a>> {
        let section = self.program.sections.iter().find(|section| section.id == id as u8);
        let section = section.with_context(|| format!("the module has no {id:?} section"))?;
        Ok(RawSection { id: section.id, data: section.content })
    }

    fn functions(
        &self,
        own: &[FunctionIndex],
        numbering: &Numbering,
    ) -> Result<(FunctionSection, CodeSection)> {
        let mut types = FunctionSection::new();
        let mut code = CodeSection::new();
        for function in own {
            let old = self.program.body(*function).context("a function has no body")?.as_bytes();
            let mut new = Vec::new();
            let mut copied = 0;
            for call in self.program.calls(*function)? {
                new.extend(&old[copied..call.bytes.start]);
                let mut sink = InstructionSink::new(&mut new);
                match numbering.get(&call.callee) {
                    Some(index) => _ = sink.call(*index),
                    None => self.call_slot(&mut sink, call.callee),
                }
                copied = call.bytes.end;
            }
            new.extend(&old[copied..]);
            types.function(self.program.types[*function as usize]);
            code.raw(&new);
        }
        Ok((types, code))
    }

    fn call_slot(&self, sink: &mut InstructionSink, callee: FunctionIndex) {
        sink.i32_const(self.slot_of[&callee] as i32);
        sink.call_indirect(0, self.program.types[callee as usize]);
    }

    fn stub(&self, entry: FunctionIndex, part: i32, loader: u32) -> Function {
        let mut stub = Function::new([]);
        let mut sink = stub.instructions();
        sink.i32_const(part).call(loader);
        for parameter in 0..self.program.arities[self.program.types[entry as usize] as usize] {
            sink.local_get(parameter);
        }
        self.call_slot(&mut sink, entry);
        sink.end();
        stub
    }

    /// Fills the slots of the functions that a module has, with one segment for each run.
    fn elements(&self, numbering: &Numbering) -> ElementSection {
        let indices = self.slots.iter().map(|function| numbering.get(function.as_ref()?).copied());
        let mut section = ElementSection::new();
        let mut start = 0;
        for run in Vec::from_iter(indices).split(Option::is_none) {
            let functions = Vec::from_iter(run.iter().flatten().copied());
            if !functions.is_empty() {
                let offset = ConstExpr::i32_const(start as i32);
                section.active(None, &offset, Elements::Functions(Cow::Owned(functions)));
            }
            start += run.len() + 1;
        }
        section
    }

    fn exports(&self, numbering: &Numbering) -> ExportSection {
        let Program { exports, tables, memories, globals, .. } = self.program;
        let mut section = ExportSection::new();
        for export in exports {
            let is_function = export.kind == ExternalKind::Func;
            let index = if is_function { numbering[&export.index] } else { export.index };
            section.export(export.name, export.kind.into(), index);
        }
        for (kind, count) in [
            (ExportKind::Table, tables.len()),
            (ExportKind::Memory, memories.len()),
            (ExportKind::Global, globals.len()),
        ] {
            for index in 0..count {
                section.export(&shared_name(kind, index), kind, index as u32);
            }
        }
        section
    }

    fn imports(&self) -> Result<ImportSection> {
        let mut section = ImportSection::new();
        for (index, table) in self.program.tables.iter().enumerate() {
            let of_any_size = TableType { initial: 0, maximum: None, ..*table };
            let table = RoundtripReencoder.table_type(of_any_size)?;
            section.import(FIRST, &shared_name(ExportKind::Table, index), table);
        }
        for (index, memory) in self.program.memories.iter().enumerate() {
            let memory = RoundtripReencoder.memory_type(*memory)?;
            section.import(FIRST, &shared_name(ExportKind::Memory, index), memory);
        }
        for (index, global) in self.program.globals.iter().enumerate() {
            let global = RoundtripReencoder.global_type(*global)?;
            section.import(FIRST, &shared_name(ExportKind::Global, index), global);
        }
        Ok(section)
    }
}

/// A module's own functions, in the order that compresses best: first those that wasm-opt found to be
/// called most, and then like beside like. Only the first module has imported functions.
fn defined(program: &Program, contents: &Contents) -> Vec<FunctionIndex> {
    let mut own = Vec::from_iter(contents.functions.range(program.imported..).copied());
    let seldom_called = own.partition_point(|function| *function < program.imported + OFTEN_CALLED);
    own[seldom_called..].sort_by_key(|function| program.body(*function).map(|it| it.as_bytes()));
    own
}

fn shared_name(kind: ExportKind, index: usize) -> String {
    format!("{kind:?}{index}")
}
