//! Which function or constant uses which.
//!
//! In a finished module an address is a number like any other. Only the linker's relocations tell
//! what it points at. wasm-bindgen and wasm-opt keep every address, slot and function name, so
//! the relocations of the linked module still hold for the finished one.

use std::collections::HashMap;
use std::ops::Range;

use anyhow::{Context, Result};
use wasmparser::{ExternalKind, KnownCustom, Linking, RelocationType, SymbolInfo};

use crate::program::{Address, FunctionIndex, Program, all};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Node {
    /// A function of the finished module.
    Function(FunctionIndex),
    /// A function as it was linked. If the finished module lacks it, its code is in its callers.
    Linked(FunctionIndex),
    /// A data symbol, by its place in the linker's table.
    Data(u32),
}

#[derive(Default)]
pub struct Graph {
    pub uses: HashMap<Node, Vec<Node>>,
    /// What the page can call.
    pub roots: Vec<Node>,
    /// The memory of each data symbol that is never written to.
    pub constants: HashMap<u32, Range<Address>>,
}

/// A relocation's place in the linked file, and what it refers to.
type Reference = (usize, Node);

impl Graph {
    pub fn new(linked: &Program, finished: &Program) -> Result<Self> {
        let table = SymbolTable::read(linked)?;
        let twins = Twins::new(linked, finished);
        let references = references(linked, &table.symbols, &twins)?;
        let within = |bytes: Range<usize>| {
            let rest = &references[references.partition_point(|(at, _)| *at < bytes.start)..];
            Vec::from_iter(rest.iter().take_while(|(at, _)| *at < bytes.end).map(|(_, to)| *to))
        };
        let mut graph = Self::default();
        for function in finished.functions() {
            let callees = finished.calls(function)?.into_iter().map(|call| call.callee);
            graph.uses.insert(Node::Function(function), callees.map(Node::Function).collect());
        }
        for function in linked.functions() {
            let Some(body) = linked.body(function) else { continue };
            let bytes = body.range().start as usize..body.range().end as usize;
            graph.uses.insert(Node::Linked(function), within(bytes));
            if let Some(twin) = twins.by_name.get(&function) {
                graph.uses.entry(Node::Function(*twin)).or_default().push(Node::Linked(function));
            }
        }
        for (index, symbol) in (0..).zip(&table.symbols) {
            let SymbolInfo::Data { symbol: Some(data), .. } = symbol else { continue };
            // Memory that starts as zeros has no segment.
            let Some(segment) = linked.segments.get(data.index as usize) else { continue };
            let start = segment.start + data.offset as usize;
            graph.uses.insert(Node::Data(index), within(start..start + data.size as usize));
            if table.segment_names.get(data.index as usize) == Some(&".rodata") {
                let address = segment.address + data.offset;
                graph.constants.insert(index, address..address + data.size);
            }
        }
        graph.roots.extend(exported(finished).map(Node::Function));
        // wasm-bindgen wraps an export in a function of another name.
        let wrapped = exported(linked).filter(|function| !is_description(linked, *function));
        graph.roots.extend(wrapped.map(|function| twins.called(function)));
        Ok(graph)
    }
}

fn exported<'a>(program: &'a Program) -> impl Iterator<Item = FunctionIndex> + 'a {
    program.exports.iter().filter(|export| export.kind == ExternalKind::Func).map(|it| it.index)
}

/// Whether it is one of the functions that wasm-bindgen runs to learn a signature, and then removes.
fn is_description(linked: &Program, function: FunctionIndex) -> bool {
    linked.names.get(&function).is_some_and(|name| name.starts_with("__wbindgen_describe"))
}

/// What each linked function has become in the finished module.
struct Twins {
    by_name: HashMap<FunctionIndex, FunctionIndex>,
    /// It differs where wasm-opt has found two functions to be the same.
    by_slot: HashMap<FunctionIndex, FunctionIndex>,
}

impl Twins {
    fn new(linked: &Program, finished: &Program) -> Self {
        let named: HashMap<_, _> = finished.names.iter().map(|(at, name)| (*name, *at)).collect();
        let by_name = linked.names.iter().filter_map(|(at, name)| Some((*at, *named.get(name)?)));
        let by_slot = linked.slots.iter().zip(&finished.slots).filter_map(|(a, b)| a.zip(*b));
        Self { by_name: by_name.collect(), by_slot: by_slot.collect() }
    }

    fn called(&self, function: FunctionIndex) -> Node {
        self.by_name.get(&function).map_or(Node::Linked(function), |twin| Node::Function(*twin))
    }
}

#[derive(Default)]
struct SymbolTable<'a> {
    symbols: Vec<SymbolInfo<'a>>,
    segment_names: Vec<&'a str>,
}

impl<'a> SymbolTable<'a> {
    fn read(linked: &Program<'a>) -> Result<Self> {
        let linking = linked.customs.iter().find_map(|custom| match custom.as_known() {
            KnownCustom::Linking(linking) => Some(linking),
            _ => None,
        });
        let mut table = Self::default();
        for subsection in linking.context("the module was linked without `--emit-relocs`")? {
            match subsection? {
                Linking::SymbolTable(symbols) => table.symbols = all(symbols)?,
                Linking::SegmentInfo(segments) => {
                    table.segment_names = all(segments)?.iter().map(|it| it.name).collect()
                }
                _ => {}
            }
        }
        Ok(table)
    }
}

/// Every reference to a function or to data, in the order of the file.
fn references(linked: &Program, symbols: &[SymbolInfo], twins: &Twins) -> Result<Vec<Reference>> {
    let mut references = Vec::new();
    for custom in &linked.customs {
        let KnownCustom::Reloc(relocations) = custom.as_known() else { continue };
        let section = &linked.sections[relocations.section_index() as usize];
        for relocation in all(relocations.entries())? {
            // This kind's index is of a type, and every other's is of a symbol.
            if relocation.ty == RelocationType::TypeIndexLeb {
                continue;
            }
            let at = section.start + relocation.offset as usize;
            match symbols[relocation.index as usize] {
                SymbolInfo::Data { .. } => references.push((at, Node::Data(relocation.index))),
                SymbolInfo::Func { index, .. } => {
                    references.push((at, twins.called(index)));
                    let is_pointer = relocation.ty != RelocationType::FunctionIndexLeb;
                    let pointee = twins.by_slot.get(&index).filter(|_| is_pointer);
                    references.extend(pointee.map(|twin| (at, Node::Function(*twin))));
                }
                _ => {}
            }
        }
    }
    references.sort_by_key(|(at, _)| *at);
    Ok(references)
}
