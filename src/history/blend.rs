//! The blend equation, and how far from it a GPU's rounding may fall.

use glam::{BVec4, Vec4};

use crate::frame::ColorFormat;
use crate::shader::shaderlab::{BlendFactor, BlendOp, ColorAndAlpha, Factors, RenderState};

/// Three steps of an 8-bit channel: more than two blends can differ by in rounding alone.
pub const NOTICEABLE: f32 = 3.0 / 255.0;

/// The blend equation with one pixel's numbers. The source is the new fragment.
#[derive(Clone, Copy, Debug)]
pub struct Equation {
    pub source: Vec4,
    pub source_factor: Vec4,
    pub destination: Vec4,
    pub destination_factor: Vec4,
    pub op: ColorAndAlpha<BlendOp>,
}

impl Equation {
    pub fn new(
        factors: ColorAndAlpha<Factors>,
        op: ColorAndAlpha<BlendOp>,
        source: Vec4,
        destination: Vec4,
    ) -> Self {
        let weigh = |color, alpha| {
            factor(color, source, destination).with_w(factor(alpha, source, destination).w)
        };
        Self {
            source,
            source_factor: weigh(factors.color.source, factors.alpha.source),
            destination,
            destination_factor: weigh(factors.color.destination, factors.alpha.destination),
            op,
        }
    }

    fn terms(&self) -> (Vec4, Vec4) {
        (self.source * self.source_factor, self.destination * self.destination_factor)
    }

    /// A float's step is that of the largest term, which a subtraction can dwarf the result by.
    pub fn size(&self) -> Vec4 {
        let (source, destination) = self.terms();
        source.abs().max(destination.abs()).max(self.result().abs())
    }

    pub fn result(&self) -> Vec4 {
        let (source, destination) = self.terms();
        let apply = |op| match op {
            BlendOp::Add => source + destination,
            BlendOp::Sub => source - destination,
            BlendOp::RevSub => destination - source,
            BlendOp::Min => self.source.min(self.destination),
            BlendOp::Max => self.source.max(self.destination),
        };
        apply(self.op.color).with_w(apply(self.op.alpha).w)
    }
}

fn factor(factor: BlendFactor, source: Vec4, destination: Vec4) -> Vec4 {
    match factor {
        BlendFactor::Zero => Vec4::ZERO,
        BlendFactor::One => Vec4::ONE,
        BlendFactor::SrcColor => source,
        BlendFactor::DstColor => destination,
        BlendFactor::SrcAlpha => Vec4::splat(source.w),
        BlendFactor::DstAlpha => Vec4::splat(destination.w),
        BlendFactor::OneMinusSrcColor => 1.0 - source,
        BlendFactor::OneMinusDstColor => 1.0 - destination,
        BlendFactor::OneMinusSrcAlpha => Vec4::splat(1.0 - source.w),
        BlendFactor::OneMinusDstAlpha => Vec4::splat(1.0 - destination.w),
        BlendFactor::SrcAlphaSaturate => Vec4::splat(source.w.min(1.0 - destination.w)).with_w(1.0),
    }
}

/// `None` with blending off.
pub fn equation(
    state: &RenderState,
    format: ColorFormat,
    output: Vec4,
    stored: Vec4,
) -> Option<Equation> {
    Some(Equation::new(
        state.blend.value?,
        state.blend_op.value,
        format.clamp(output),
        format.decode(stored),
    ))
}

/// The stored colour that the rules give, and whether the GPU's is that one but for rounding.
pub struct Written {
    pub stored: Vec4,
    pub agrees: bool,
}

/// An unblended value may be stored as either of its two neighbours, and must be exact if it can
/// be stored exactly.
pub fn replace(format: ColorFormat, value: Vec4, measured: Vec4) -> Written {
    Written { stored: format.store(value), agrees: neighbours(format, value, measured).all() }
}

fn neighbours(format: ColorFormat, value: Vec4, measured: Vec4) -> BVec4 {
    let exact = format.encode(value);
    let step = format.step(exact);
    let is = |stored| within(stored, measured, Vec4::ZERO);
    is(format.store(value))
        | match format {
            // The step is a power of two, so these are exact. Some GPUs always round toward zero.
            ColorFormat::Half => {
                is((exact / step).floor() * step) | is((exact / step).ceil() * step)
            }
            // Just under one step, so that float error cannot let in the next value but one.
            _ => within(exact, measured, step * 0.999),
        }
}

/// Past the largest half float, GPUs store either that or infinity. NaN equals NaN.
pub fn within(a: Vec4, b: Vec4, tolerance: Vec4) -> BVec4 {
    let finite = |value: f32| value.clamp(-65504.0, 65504.0);
    BVec4::from(std::array::from_fn(|i| {
        (finite(a[i]) - finite(b[i])).abs() <= tolerance[i].max(0.0)
            || (a[i].is_nan() && b[i].is_nan())
    }))
}

/// What a GPU makes of each sRGB byte. The APIs allow it to be half a step out, and a factor such
/// as `OneMinusDstColor` magnifies that many times over near white.
pub type SrgbTable = [f32; 256];

fn cut_to_half(value: Vec4) -> Vec4 {
    let step = ColorFormat::Half.step(value);
    (value / step).trunc() * step
}

/// The equation as a GPU may work it, with its inputs at the target's own precision.
fn at_target_precision(
    state: &RenderState,
    format: ColorFormat,
    output: Vec4,
    before: Vec4,
    srgb: Option<&SrgbTable>,
) -> Vec<Equation> {
    let Some(factors) = state.blend.value else { return Vec::new() };
    let equation =
        |source, destination| Equation::new(factors, state.blend_op.value, source, destination);
    match (format, srgb) {
        // NVIDIA's cut the source toward zero, and round each factor to the nearest half float.
        (ColorFormat::Half, _) => {
            let cut = equation(cut_to_half(output), before);
            vec![Equation {
                source_factor: format.store(cut.source_factor),
                destination_factor: format.store(cut.destination_factor),
                ..cut
            }]
        }
        // Direct3D lets a conversion to bytes be 0.6 of a step out, so a near tie goes either way.
        (ColorFormat::Srgb8, Some(table)) => {
            let decode = |bytes: Vec4| {
                bytes.round().map(|byte| table[byte as usize]).with_w(bytes.w.round() / 255.0)
            };
            let nudges = [(-0.1, -0.1), (-0.1, 0.1), (0.1, -0.1), (0.1, 0.1)]
                .map(|(color, alpha)| Vec4::splat(color).with_w(alpha));
            // NVIDIA's blend these as half floats, and cut each alpha toward zero on the way.
            let cut = |color: Vec4| color.with_w(cut_to_half(color).w);
            let both = nudges.map(|nudge| {
                let source = decode(format.encode(output) * 255.0 + nudge);
                let destination = decode(before * 255.0);
                [equation(source, destination), equation(cut(source), cut(destination))]
            });
            both.concat()
        }
        _ => Vec::new(),
    }
}

/// Writes a fragment that passed every test. A blended channel may be one storage step off.
pub fn write(
    state: &RenderState,
    format: ColorFormat,
    output: Vec4,
    before: Vec4,
    measured: Vec4,
    srgb: Option<&SrgbTable>,
) -> Written {
    let (value, close) = match equation(state, format, output, before) {
        None => (output, neighbours(format, output, measured)),
        Some(exact) => {
            let step = format.step(exact.size());
            let near = |equation: Equation| {
                within(format.store(equation.result()), measured, step * 1.001)
            };
            // The APIs let a GPU round the source to the target's precision before it blends.
            let rounded = equation(state, format, format.decode(format.store(output)), before);
            let coarse = at_target_precision(state, format, output, before, srgb);
            let close = rounded
                .into_iter()
                .chain(coarse)
                .fold(near(exact), |close, other| close | near(other));
            (exact.result(), close)
        }
    };
    let mask = BVec4::from(state.color_mask.value.0);
    let stored = format.store(value);
    let kept = within(before, measured, Vec4::ZERO);
    Written {
        stored: Vec4::from_array(std::array::from_fn(|i| {
            if mask.test(i) { stored[i] } else { before[i] }
        })),
        agrees: ((mask & close) | (!mask & kept)).all(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_half_float_is_stored_as_a_neighbour_and_nothing_else() {
        // Half floats are 1/4096 apart just above 0.25, and half that just below.
        let above = 0.25 + 1.0 / 4096.0;
        let below = 0.25 - 1.0 / 8192.0;
        for (value, measured, agrees) in [
            (above - 1e-7, 0.25, true),
            (0.25 + 1e-7, above, true),
            (0.25_f32.next_down(), below, true),
            (0.25_f32.next_down(), below - 1.0 / 8192.0, false),
            (0.25, below, false),
            (0.25, above, false),
        ] {
            let written = replace(ColorFormat::Half, Vec4::splat(value), Vec4::splat(measured));
            assert_eq!(written.agrees, agrees, "{value} stored as {measured}");
        }
    }
}
