//! What we need to know of a WebAssembly module.

use std::collections::HashMap;
use std::ops::Range;

use anyhow::{Context, Result, bail, ensure};
use wasmparser::{
    ConstExpr, CustomSectionReader, DataKind, ElementItems, ElementKind, Export, FunctionBody,
    GlobalType, KnownCustom, MemoryType, Name, Operator, Parser, Payload, TableType, TypeRef,
};

/// Imported functions are counted first.
pub type FunctionIndex = u32;
/// A place in the table of functions. A function pointer is one.
pub type Slot = u32;
pub type Address = u32;

pub struct Section<'a> {
    pub id: u8,
    /// Where its content starts in the file.
    pub start: usize,
    pub content: &'a [u8],
}

pub struct Segment<'a> {
    pub address: Address,
    /// Where its bytes start in the file.
    pub start: usize,
    pub bytes: &'a [u8],
}

pub struct Call {
    /// The instruction's bytes in the function's body.
    pub bytes: Range<usize>,
    pub callee: FunctionIndex,
}

#[derive(Default)]
pub struct Program<'a> {
    pub sections: Vec<Section<'a>>,
    /// The number of parameters of each type.
    pub arities: Vec<u32>,
    /// The type of each function.
    pub types: Vec<u32>,
    pub imported: u32,
    pub bodies: Vec<FunctionBody<'a>>,
    pub names: HashMap<FunctionIndex, &'a str>,
    pub tables: Vec<TableType>,
    pub memories: Vec<MemoryType>,
    pub globals: Vec<GlobalType>,
    pub exports: Vec<Export<'a>>,
    pub slots: Vec<Option<FunctionIndex>>,
    pub segments: Vec<Segment<'a>>,
    pub customs: Vec<CustomSectionReader<'a>>,
}

impl<'a> Program<'a> {
    pub fn read(file: &'a [u8]) -> Result<Self> {
        let mut program = Self::default();
        for payload in Parser::new(0).parse_all(file) {
            let payload = payload?;
            if let Some((id, range)) = payload.as_section() {
                let (start, end) = (range.start as usize, range.end as usize);
                program.sections.push(Section { id, start, content: &file[start..end] });
            }
            program.take(payload)?;
        }
        Ok(program)
    }

    fn take(&mut self, payload: Payload<'a>) -> Result<()> {
        match payload {
            Payload::TypeSection(types) => {
                for signature in types.into_iter_err_on_gc_types() {
                    self.arities.push(signature?.params().len() as u32);
                }
            }
            Payload::ImportSection(imports) => {
                for import in imports.into_imports() {
                    let TypeRef::Func(ty) = import?.ty else { bail!("an import is no function") };
                    self.types.push(ty);
                    self.imported += 1;
                }
            }
            Payload::FunctionSection(types) => self.types.extend(all(types)?),
            Payload::TableSection(tables) => {
                self.tables.extend(all(tables)?.iter().map(|table| table.ty))
            }
            Payload::MemorySection(memories) => self.memories = all(memories)?,
            Payload::GlobalSection(globals) => {
                self.globals.extend(all(globals)?.iter().map(|global| global.ty))
            }
            Payload::ExportSection(exports) => self.exports = all(exports)?,
            Payload::StartSection { .. } => bail!("the module has a start function"),
            Payload::ElementSection(elements) => {
                all(elements)?.into_iter().try_for_each(|element| self.fill_slots(element))?
            }
            Payload::CodeSectionEntry(body) => self.bodies.push(body),
            Payload::DataSection(segments) => {
                for data in all(segments)? {
                    let DataKind::Active { offset_expr, .. } = data.kind else {
                        bail!("a data segment is passive")
                    };
                    let start = data.range.end as usize - data.data.len();
                    let address = constant(&offset_expr)?;
                    self.segments.push(Segment { address, start, bytes: data.data });
                }
            }
            Payload::CustomSection(custom) => {
                self.take_names(&custom)?;
                self.customs.push(custom);
            }
            _ => {}
        }
        Ok(())
    }

    fn fill_slots(&mut self, element: wasmparser::Element<'a>) -> Result<()> {
        let (
            ElementKind::Active { table_index: None | Some(0), offset_expr },
            ElementItems::Functions(functions),
        ) = (element.kind, element.items)
        else {
            bail!("an element segment does not put functions into the first table")
        };
        let first = constant(&offset_expr)? as usize;
        ensure!(first >= self.slots.len(), "the element segments are out of order");
        self.slots.resize(first, None);
        self.slots.extend(all(functions)?.into_iter().map(Some));
        Ok(())
    }

    fn take_names(&mut self, custom: &CustomSectionReader<'a>) -> Result<()> {
        let KnownCustom::Name(subsections) = custom.as_known() else { return Ok(()) };
        for subsection in subsections {
            if let Name::Function(names) = subsection? {
                self.names.extend(all(names)?.iter().map(|naming| (naming.index, naming.name)));
            }
        }
        Ok(())
    }

    pub fn functions(&self) -> Range<FunctionIndex> {
        0..self.types.len() as u32
    }

    /// An imported function has none.
    pub fn body(&self, function: FunctionIndex) -> Option<&FunctionBody<'a>> {
        self.bodies.get(function.checked_sub(self.imported)? as usize)
    }

    pub fn calls(&self, function: FunctionIndex) -> Result<Vec<Call>> {
        let Some(body) = self.body(function) else { return Ok(Vec::new()) };
        let mut operators = body.get_operators_reader()?;
        let inside = |position: u64| (position - body.range().start) as usize;
        let mut calls = Vec::new();
        while !operators.eof() {
            let start = inside(operators.original_position());
            match operators.read()? {
                Operator::Call { function_index: callee } => {
                    calls.push(Call { bytes: start..inside(operators.original_position()), callee })
                }
                other @ (Operator::ReturnCall { .. } | Operator::RefFunc { .. }) => {
                    bail!("{other:?} cannot be moved to a part")
                }
                _ => {}
            }
        }
        Ok(calls)
    }

    pub fn exported_function(&self, name: &str) -> Result<FunctionIndex> {
        let export = self.exports.iter().find(|export| export.name == name);
        Ok(export.with_context(|| format!("the module does not export `{name}`"))?.index)
    }
}

pub fn all<T>(items: impl IntoIterator<Item = wasmparser::Result<T>>) -> Result<Vec<T>> {
    Ok(items.into_iter().collect::<Result<_, _>>()?)
}

fn constant(expression: &ConstExpr) -> Result<u32> {
    match expression.get_operators_reader().read()? {
        Operator::I32Const { value } => Ok(value as u32),
        other => bail!("{other:?} is no constant offset"),
    }
}
