//! What Masks and RectMask2Ds do to the graphics under them, by the rules of uGUI's `Mask`,
//! `MaskableGraphic` and `RectMask2D`.

use glam::Vec2;
use strum::{EnumString, VariantNames};

use super::{UiDraw, UiRect, UiRole};
use crate::base::diagnostic::Span;
use crate::scene::Scene;
use crate::shader::shaderlab::{Compare, StencilOp};

/// Each takes one bit of the stencil.
pub const MOST_NESTED_MASKS: u32 = 8;

/// What a material must declare, all of it, to be given any of a Mask's values. uGUI looks for
/// them in this order.
pub const STENCIL_PROPERTIES: [&str; 6] = [
    "_Stencil",
    "_StencilOp",
    "_StencilComp",
    "_StencilReadMask",
    "_StencilWriteMask",
    "_ColorMask",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum MaskKind {
    None,
    /// Unity's Mask.
    Stencil,
    /// Unity's RectMask2D.
    Rect,
}

/// An element's own mask, and those that it is under. None reaches past Override Sorting.
#[derive(Clone, Debug)]
pub struct Masking {
    /// A Mask without a graphic is switched off, and counts as none.
    pub kind: MaskKind,
    /// Where `mask` is written, or else the table.
    pub set_at: Span,
    pub shows_graphic: bool,
    pub is_maskable: bool,
    /// This and the next are a RectMask2D's. From the left, bottom, right and top.
    pub padding: [f32; 4],
    pub softness: Vec2,
    /// The nearest Mask above it.
    pub outer_mask: Option<usize>,
    /// How many Masks are above it.
    pub depth: u32,
    /// `None` also for an element that is not maskable.
    pub clip: Option<RectClip>,
}

/// What the RectMask2Ds above an element leave of the canvas.
#[derive(Clone, Copy, Debug)]
pub struct RectClip {
    /// The nearest of them.
    pub mask: usize,
    pub rect: UiRect,
    pub softness: Vec2,
}

impl RectClip {
    /// Whether a graphic lies wholly outside, and so is not drawn at all.
    pub fn culls(&self, graphic: UiRect) -> bool {
        let overlaps =
            self.rect.min.cmplt(graphic.max).all() && graphic.min.cmplt(self.rect.max).all();
        self.rect.is_empty() || !overlaps
    }
}

/// The values that uGUI gives a copy of a graphic's material.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MaskValues {
    /// The element whose Mask asks for them.
    pub mask: usize,
    pub reference: u8,
    pub compare: Compare,
    pub pass: StencilOp,
    pub read_mask: u8,
    pub write_mask: u8,
    pub has_color: bool,
}

impl MaskValues {
    /// One for each of [`STENCIL_PROPERTIES`].
    pub fn numbers(&self) -> [u8; 6] {
        let channels = if self.has_color { 0b1111 } else { 0 };
        [
            self.reference,
            self.pass as u8,
            self.compare as u8,
            self.read_mask,
            self.write_mask,
            channels,
        ]
    }

    /// A draw that writes the stencil discards its clear texels, which gives the mask its shape.
    pub fn clips_alpha(&self) -> bool {
        self.pass != StencilOp::Keep && self.write_mask != 0
    }

    pub fn accepts(&self, stored: u8) -> bool {
        self.compare.holds(self.reference & self.read_mask, stored & self.read_mask)
    }
}

impl Masking {
    /// The stencil bit of its own Mask, counted from 0. A Mask past the limit has none.
    pub fn bit(&self) -> Option<u32> {
        Some(self.depth)
            .filter(|depth| self.kind == MaskKind::Stencil && *depth < MOST_NESTED_MASKS)
    }

    /// The bits of the Masks above it. C# shifts by the low five bits of a count, so they start
    /// again under 32 Masks.
    fn outer_bits(&self) -> u8 {
        u8::try_from(1_u32.wrapping_shl(self.depth) - 1).unwrap_or(u8::MAX)
    }

    fn of_graphic(&self) -> Option<MaskValues> {
        let bits = self.outer_bits();
        // A Mask past the limit keeps its plain material, and so is not masked either.
        let is_masked = self.is_maskable && self.kind != MaskKind::Stencil && bits != 0;
        Some(MaskValues {
            mask: self.outer_mask.filter(|_| is_masked)?,
            reference: bits,
            compare: Compare::Equal,
            pass: StencilOp::Keep,
            read_mask: bits,
            write_mask: 0,
            has_color: true,
        })
    }

    /// The outermost Mask overwrites whatever the stencil holds.
    fn of_set(&self, mask: usize) -> MaskValues {
        let outer = self.outer_bits();
        let all = outer << 1 | 1;
        let (compare, read_mask, write_mask) = match self.depth {
            0 => (Compare::Always, u8::MAX, u8::MAX),
            _ => (Compare::Equal, outer, all),
        };
        let has_color = self.shows_graphic;
        let pass = StencilOp::Replace;
        MaskValues { mask, reference: all, compare, pass, read_mask, write_mask, has_color }
    }

    fn of_clear(&self, mask: usize) -> MaskValues {
        let colorless = MaskValues { has_color: false, ..self.of_set(mask) };
        match self.depth {
            0 => MaskValues { pass: StencilOp::Zero, ..colorless },
            _ => MaskValues { reference: self.outer_bits(), ..colorless },
        }
    }
}

impl Scene {
    /// What a Mask asks of an object's material, whether or not that can take it.
    pub fn mask_values(&self, object: usize) -> Option<MaskValues> {
        let UiDraw { element, role, .. } = *self.objects[object].ui()?;
        let masking = &self.ui[element].masking;
        match role {
            UiRole::Graphic => masking.of_graphic(),
            UiRole::SetMask => Some(masking.of_set(element)),
            UiRole::ClearMask => Some(masking.of_clear(element)),
        }
    }

    /// The Masks above an element, the nearest first.
    pub fn masks_above(&self, element: usize) -> impl Iterator<Item = usize> {
        let outer = |element: &usize| self.ui[*element].masking.outer_mask;
        std::iter::successors(outer(&element), outer)
    }
}
