//! What the compiler hands on: WGSL, and what must be bound to run it.
//!
//! The WGSL has the entry points [`VERTEX_ENTRY`] and [`FRAGMENT_ENTRY`]. It also declares the
//! following, so that the `gpu` module can append entry points that measure a fragment. No name
//! that comes from the user's code starts with `wp_`.
//!
//! ```wgsl
//! struct wp_Varyings {
//!     @builtin(position) @invariant position: vec4f,
//!     // the program's own interpolators
//! }
//! struct wp_Numbered {
//!     // the same fields, and:
//!     @location(0) @interpolate(flat) triangle: u32,  // vertex_index / 3
//! }
//! fn wp_unnumbered(numbered: wp_Numbered) -> wp_Varyings
//! struct wp_Shaded {
//!     color: array<vec4f, 4>,  // SV_Target0..3; zero where not written
//!     depth: f32,              // SV_Depth, if the program writes it
//!     discarded_at: u32,       // 0, or 1 + the index in `discards` of the first that fired
//!     loop_cut_short: bool,    // the fragment or a vertex ran out of loop iterations
//! }
//! fn wp_shade(varyings: wp_Varyings, front_facing: bool) -> wp_Shaded
//! ```
//!
//! `clip` and `discard` only set `discarded_at`, so that derivatives are the same whoever calls
//! `wp_shade`. The fragment entry point discards at its end.
//!
//! [`NUMBERED_VERTEX_ENTRY`] gives `wp_Numbered`, and is only for finding a fragment's triangle.
//! Ordinary draws do without that number, since ANGLE on Direct3D adds a geometry shader to any
//! program with a flat input.

use super::{EmitOptions, Facts, Replay, Sampler, Watch};
use crate::base::diagnostic::Span;

pub const VERTEX_ENTRY: &str = "wp_vertex";
pub const NUMBERED_VERTEX_ENTRY: &str = "wp_numbered_vertex";
pub const FRAGMENT_ENTRY: &str = "wp_fragment";

#[derive(Clone, Debug, Default)]
pub struct Program {
    /// The ordinary form. [`Self::wgsl_with`] gives the others.
    pub wgsl: String,
    pub(super) replay: Replay,
    /// Whether it has loops that [`EmitOptions::unrolled`] writes out.
    pub(super) unrolls: bool,
    /// The uniforms that the entry points reach, in one buffer at group 0, binding 0.
    pub uniforms: Vec<Uniform>,
    /// That buffer's size in bytes: a multiple of 16, and at least 16.
    pub uniform_bytes: u32,
    /// The words that end that buffer, which hold the program's large arrays of constants.
    pub tables: Vec<u32>,
    /// The textures that the entry points reach. Number `i` is at group 1, binding `2i`, and its
    /// sampler at `2i + 1`. On GL a texture has one sampler, so it is listed once for each.
    pub textures: Vec<TextureSlot>,
    /// The slots of `textures` whose depth ranges it reads. These are bound after all the textures,
    /// and in the same way.
    pub depth_ranges: Vec<usize>,
    /// The vertex inputs. Number `i` is a `vec4f` at location `i`.
    pub attributes: Vec<Attribute>,
    /// How many `SV_Target`s the fragment entry point returns, at locations from 0. It is at
    /// least 1: a function that returns no colour gives zero.
    pub color_outputs: u32,
    pub writes_depth: bool,
    /// Each `clip` and `discard` that the fragment function reaches, at the user's own line.
    pub discards: Vec<Span>,
    /// The user's lines that sample a texture for a fragment, or call an include's function that does.
    pub sampling_lines: Vec<Span>,
    /// The fragment function's inputs, and then its other values in source order.
    pub watches: Vec<Watch>,
    /// Whether it uses `__LINE__`, and so changes when it moves within its file.
    pub reads_line_numbers: bool,
}

impl Program {
    pub fn facts(&self) -> Facts<'_> {
        Facts::of(self)
    }

    /// The WGSL in another form. Where writing loops out would pass a limit, they stay loops.
    pub fn wgsl_with(&self, options: EmitOptions) -> &str {
        let options = EmitOptions { unrolled: options.unrolled && self.unrolls, ..options };
        if options == EmitOptions::default() {
            return &self.wgsl;
        }
        let emit = |input: &super::Input| Some(super::compile_form(input, options).program?.wgsl);
        self.replay.form(options, emit).unwrap_or_else(|| {
            assert!(options.unrolled, "the ordinary form's limits allow for the notes");
            self.wgsl_with(EmitOptions { unrolled: false, ..options })
        })
    }

    /// The size of the WGSL that it holds, in all forms.
    pub fn wgsl_bytes(&self) -> usize {
        self.wgsl.len() + self.replay.bytes()
    }

    /// The uniform buffer, with the tables in place and every uniform zero.
    pub fn blank_uniforms(&self) -> Vec<u8> {
        let tables = bytemuck::cast_slice(&self.tables);
        [&vec![0; self.uniform_bytes as usize - tables.len()], tables].concat()
    }
}

/// Every row of a matrix, and every element of an array, starts 16 bytes after the one before.
#[derive(Clone, Debug, PartialEq)]
pub struct Uniform {
    pub name: String,
    pub offset: u32,
    pub scalar: UniformScalar,
    /// More than 1 only for a matrix.
    pub rows: u32,
    pub columns: u32,
    /// 1 unless it is an array.
    pub elements: u32,
    pub declared: Span,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UniformScalar {
    Float,
    Int,
    Uint,
    /// Stored as a `u32`, 0 or 1.
    Bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct TextureSlot {
    pub name: String,
    pub shape: TextureShape,
    pub sampler: SamplerSource,
    pub declared: Span,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SamplerSource {
    /// The settings of the texture in this slot, which is most often the slot itself.
    OfSlot(usize),
    Inline(Sampler),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum TextureShape {
    Flat,
    Cube,
    Volume,
    Array,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Attribute {
    Position,
    Normal,
    Tangent,
    Color,
    /// `TEXCOORD0` to `TEXCOORD7`.
    Uv(u8),
    /// `SV_VertexID`, in `x`. Meshes are drawn unindexed, so the GPU's own counter will not do.
    VertexId,
}
