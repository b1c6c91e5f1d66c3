//! ShaderLab's render state in wgpu's terms.

use crate::frame::Draw;
use crate::shader::shaderlab::{
    BlendFactor, BlendOp, Compare, Cull, Factors, RenderState, Stencil, StencilFace, StencilOp,
};

/// The projection is flipped in y, so Unity's clockwise front faces arrive counter-clockwise.
pub fn primitive(draw: &Draw) -> wgpu::PrimitiveState {
    wgpu::PrimitiveState {
        front_face: if draw.mirrored { wgpu::FrontFace::Cw } else { wgpu::FrontFace::Ccw },
        cull_mode: match draw.state.cull.value {
            Cull::Off => None,
            Cull::Front => Some(wgpu::Face::Front),
            Cull::Back => Some(wgpu::Face::Back),
        },
        unclipped_depth: !draw.state.z_clip.value,
        ..Default::default()
    }
}

pub fn depth_stencil(
    draw: &Draw,
    format: wgpu::TextureFormat,
    reversed_z: bool,
) -> wgpu::DepthStencilState {
    let state = &draw.state;
    // A coarse depth gets its Offset in the shader.
    let offset = if draw.coarse.is_some() { Default::default() } else { state.offset.value };
    let away = if reversed_z { -1.0 } else { 1.0 };
    wgpu::DepthStencilState {
        format,
        depth_write_enabled: Some(state.z_write.value),
        depth_compare: Some(compare(state.z_test.value.on_stored_depth(reversed_z))),
        stencil: if format.has_stencil_aspect() {
            stencil(&state.stencil)
        } else {
            Default::default()
        },
        bias: wgpu::DepthBiasState {
            constant: (offset.units * away).round() as i32,
            slope_scale: offset.factor * away,
            clamp: 0.0,
        },
    }
}

/// Whether a draw leaves the stencil buffer as it is, whatever becomes of its fragments.
pub fn keeps_stencil(draw: &Draw) -> bool {
    stencil(&draw.state.stencil).is_read_only(None)
}

/// With both masks 0 wgpu switches the stencil test off, and `Comp Never` would pass. A read mask
/// of 0 compares 0 with 0, so that answer is given to wgpu directly, under a full mask.
fn stencil(stencil: &Stencil) -> wgpu::StencilState {
    let blind = stencil.read_mask.value == 0;
    let face = |face: &StencilFace| wgpu::StencilFaceState {
        compare: compare(match face.compare.value {
            own if !blind => own,
            own if own.holds(0, 0) => Compare::Always,
            _ => Compare::Never,
        }),
        fail_op: operation(face.fail.value),
        depth_fail_op: operation(face.z_fail.value),
        pass_op: operation(face.pass.value),
    };
    wgpu::StencilState {
        front: face(&stencil.front),
        back: face(&stencil.back),
        read_mask: if blind { 255 } else { stencil.read_mask.value.into() },
        write_mask: stencil.write_mask.value.into(),
    }
}

fn compare(compare: Compare) -> wgpu::CompareFunction {
    use wgpu::CompareFunction as Wgpu;
    match compare {
        Compare::Never => Wgpu::Never,
        Compare::Less => Wgpu::Less,
        Compare::Equal => Wgpu::Equal,
        Compare::LEqual => Wgpu::LessEqual,
        Compare::Greater => Wgpu::Greater,
        Compare::NotEqual => Wgpu::NotEqual,
        Compare::GEqual => Wgpu::GreaterEqual,
        Compare::Always => Wgpu::Always,
    }
}

fn operation(op: StencilOp) -> wgpu::StencilOperation {
    use wgpu::StencilOperation as Wgpu;
    match op {
        StencilOp::Keep => Wgpu::Keep,
        StencilOp::Zero => Wgpu::Zero,
        StencilOp::Replace => Wgpu::Replace,
        StencilOp::IncrSat => Wgpu::IncrementClamp,
        StencilOp::DecrSat => Wgpu::DecrementClamp,
        StencilOp::Invert => Wgpu::Invert,
        StencilOp::IncrWrap => Wgpu::IncrementWrap,
        StencilOp::DecrWrap => Wgpu::DecrementWrap,
    }
}

pub fn color_target(state: &RenderState, format: wgpu::TextureFormat) -> wgpu::ColorTargetState {
    let op = state.blend_op.value;
    let channels = [
        wgpu::ColorWrites::RED,
        wgpu::ColorWrites::GREEN,
        wgpu::ColorWrites::BLUE,
        wgpu::ColorWrites::ALPHA,
    ];
    wgpu::ColorTargetState {
        format,
        blend: state.blend.value.map(|blend| wgpu::BlendState {
            color: component(blend.color, op.color),
            alpha: component(blend.alpha, op.alpha),
        }),
        write_mask: channels
            .into_iter()
            .zip(state.color_mask.value.0)
            .filter_map(|(channel, on)| on.then_some(channel))
            .collect(),
    }
}

fn component(factors: Factors, op: BlendOp) -> wgpu::BlendComponent {
    use wgpu::BlendOperation as Wgpu;
    // Min and Max ignore the factors, and wgpu insists that they be One.
    let ones = Factors { source: BlendFactor::One, destination: BlendFactor::One };
    let (operation, factors) = match op {
        BlendOp::Add => (Wgpu::Add, factors),
        BlendOp::Sub => (Wgpu::Subtract, factors),
        BlendOp::RevSub => (Wgpu::ReverseSubtract, factors),
        BlendOp::Min => (Wgpu::Min, ones),
        BlendOp::Max => (Wgpu::Max, ones),
    };
    wgpu::BlendComponent {
        src_factor: factor(factors.source),
        dst_factor: factor(factors.destination),
        operation,
    }
}

fn factor(factor: BlendFactor) -> wgpu::BlendFactor {
    use wgpu::BlendFactor as Wgpu;
    match factor {
        BlendFactor::Zero => Wgpu::Zero,
        BlendFactor::One => Wgpu::One,
        BlendFactor::SrcColor => Wgpu::Src,
        BlendFactor::DstColor => Wgpu::Dst,
        BlendFactor::SrcAlpha => Wgpu::SrcAlpha,
        BlendFactor::DstAlpha => Wgpu::DstAlpha,
        BlendFactor::OneMinusSrcColor => Wgpu::OneMinusSrc,
        BlendFactor::OneMinusDstColor => Wgpu::OneMinusDst,
        BlendFactor::OneMinusSrcAlpha => Wgpu::OneMinusSrcAlpha,
        BlendFactor::OneMinusDstAlpha => Wgpu::OneMinusDstAlpha,
        BlendFactor::SrcAlphaSaturate => Wgpu::SrcAlphaSaturated,
    }
}

/// The same stencil rule for both facings.
pub fn both_faces(
    compare: wgpu::CompareFunction,
    op: wgpu::StencilOperation,
    read_mask: u32,
) -> wgpu::StencilState {
    let face = wgpu::StencilFaceState { compare, fail_op: op, depth_fail_op: op, pass_op: op };
    wgpu::StencilState { front: face, back: face, read_mask, write_mask: 255 }
}

/// Adds the source, times `weight`, to what is there.
pub fn adding(weight: wgpu::BlendFactor) -> wgpu::BlendState {
    let sum = wgpu::BlendComponent {
        src_factor: weight,
        dst_factor: wgpu::BlendFactor::One,
        operation: wgpu::BlendOperation::Add,
    };
    wgpu::BlendState { color: sum, alpha: sum }
}

/// Multiplies what is there by `factor`, and adds nothing.
pub fn scaling(factor: wgpu::BlendFactor) -> wgpu::BlendState {
    let product = wgpu::BlendComponent {
        src_factor: wgpu::BlendFactor::Zero,
        dst_factor: factor,
        operation: wgpu::BlendOperation::Add,
    };
    wgpu::BlendState { color: product, alpha: product }
}
