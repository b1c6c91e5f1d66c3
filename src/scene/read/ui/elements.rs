//! Reads `[[ui]]`, each entry by itself.

use super::super::materials::NamedMaterials;
use super::super::names::Names;
use super::super::{Imports, cameras, sorting};
use super::graphics::{self, Graphic};
use super::transforms::{self, Written};
use crate::base::diagnostic::{Diagnostic, Span, Spanned};
use crate::base::toml_reader::Table;
use crate::scene::schema::ui;
use crate::scene::text::ui::UiProblem;
use crate::scene::{MaskKind, Masking, Sorting};

/// A `[[ui]]` as it is written.
pub struct Entry {
    pub name: String,
    pub parent: Option<Spanned<String>>,
    pub transform: Written,
    pub graphic: Option<Graphic>,
    /// Without the masks above it.
    pub masking: Masking,
    /// That of a nested canvas with Override Sorting, and where that is switched on.
    pub sorting: Option<Spanned<Sorting>>,
    pub span: Span,
}

pub fn entry(
    table: &mut Table,
    names: &mut Names,
    materials: &NamedMaterials,
    imports: &mut Imports,
) -> Entry {
    let name = names.read(table);
    let has_graphic = ui::GRAPHIC.read(table);
    let sorting = sorting::keys(table, ui::SORTING_LAYER, ui::SORTING_ORDER);
    let overrides = ui::OVERRIDE_SORTING.spanned(table);
    if overrides.is_none()
        && (table.has(ui::SORTING_LAYER.name) || table.has(ui::SORTING_ORDER.name))
    {
        table.report(Diagnostic::warning(UiProblem::NotOverriding, table.span.clone()));
    }
    Entry {
        name,
        parent: cameras::reference(table, ui::PARENT),
        transform: transforms::read(table),
        graphic: graphics::read(table, materials, imports).filter(|_| has_graphic),
        masking: masking(table, has_graphic),
        sorting: overrides
            .filter(|it| it.value)
            .map(|it| Spanned { value: sorting, span: it.span }),
        span: table.span.clone(),
    }
}

fn masking(table: &mut Table, has_graphic: bool) -> Masking {
    let unwritten = Spanned { value: ui::MASK.default(), span: table.span.clone() };
    let Spanned { value: mut kind, span: set_at } = ui::MASK.spanned(table).unwrap_or(unwritten);
    if kind == MaskKind::Stencil && !has_graphic {
        table.report(Diagnostic::warning(UiProblem::MaskWithoutGraphic, set_at.clone()));
        kind = MaskKind::None;
    }
    Masking {
        kind,
        set_at,
        shows_graphic: ui::SHOW_MASK_GRAPHIC.read(table),
        is_maskable: ui::MASKABLE.read(table),
        padding: ui::PADDING.read(table),
        softness: ui::SOFTNESS.read(table),
        outer_mask: None,
        depth: 0,
        clip: None,
    }
}
