//! `whypixel_DepthRange(map, first)` gives a least and a greatest depth between which lie all the
//! 7×7 texels of a shadow map that begin at texel `first`. Most of a picture is far from any shadow's
//! edge, and there this one sample settles what a filter would take 49 for.
//!
//! The ranges are a texture of their own, which `gpu/depth_ranges.rs` makes. It is no slot of the
//! program's, so it follows whatever is put in the map's place. "From 0 to 1" is always a true
//! answer, and merely makes the filter read every texel.

use super::Writer;
use super::code::Code;
use crate::shader::cg::program::Program;
use crate::shader::cg::types::Type;
use crate::shader::cg::{Notes, limits};

const ANY_DEPTH: &str = "return vec2f(0.0, 1.0);";

/// A texel of ranges stands for 3×3 of the map. It has two bytes for the least depth, and two for
/// how far the greatest is below 1, so that zeros stand for any depth.
const LOOK_UP: &str = "\
    let uv = (first + 0.5) / (3.0 * vec2f(textureDimensions($RANGES)));\n    \
    let bytes = textureSampleLevel($RANGES, $RANGES_sampler, uv, 0.0);\n    \
    let margins = (bytes.xz * 256.0 + bytes.yw) / 257.0;\n    \
    return vec2f(margins.x, 1.0 - margins.y);";

fn function_name(slot: usize) -> String {
    format!("wp_depth_range{slot}")
}

impl Writer<'_> {
    pub(super) fn depth_range(&mut self, arguments: Vec<Code>, ty: &Type) -> Code {
        let slot = self.slot_of(&arguments[0]);
        self.ranged_slots.insert(slot);
        self.invoke(&function_name(slot), &arguments[1..], ty)
    }

    /// Comes after the textures, and takes only the bindings that those leave free.
    pub(super) fn bind_depth_ranges(&mut self, program: &mut Program) {
        for slot in std::mem::take(&mut self.ranged_slots) {
            let index = program.textures.len() + program.depth_ranges.len();
            let has_room = index < limits::TEXTURES.most;
            program.depth_ranges.extend(has_room.then_some(slot));
            // The reading form is there to list the filter's samples, so it takes them all.
            let body = if has_room && self.options.notes != Notes::Reads {
                let variable = format!("wp_ranges{slot}");
                self.declare_texture(index, &variable, "texture_2d<f32>");
                LOOK_UP.replace("$RANGES", &variable)
            } else {
                ANY_DEPTH.into()
            };
            self.open(format!("fn {}(first: vec2f) -> vec2f", function_name(slot)));
            self.line(body);
            self.close();
        }
    }
}
