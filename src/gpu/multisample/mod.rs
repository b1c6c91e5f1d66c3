//! Frames with MSAA. WebGL2 can neither read a single sample nor mask one, so all that is known of
//! a multisampled surface comes through a resolve, which gives the mean of each pixel's samples.

mod ask;
mod probe;
mod reading;

use std::rc::Rc;

pub use ask::Ask;

use super::draw::{Surfaces, set_scissor};
use super::encoder::Encoder;
use super::pipeline::Purpose;
use super::surface::Canvas;
use super::{Gpu, Rendered, Surface};
use crate::frame::{Buffer, Rect, SAMPLES};

impl Gpu {
    fn multisampled(&self, format: wgpu::TextureFormat, size: glam::UVec2) -> Rc<Surface> {
        self.surface_with(format, size, SAMPLES as u32)
    }
}

/// Outside `area` the result is undefined: GL resolves only within the scissor rectangle, which is
/// also why this has a pass of its own.
pub fn resolve(encoder: &mut Encoder, from: &Surface, to: &Surface, area: Rect) {
    let mut pass = encoder.begin_pass(&wgpu::RenderPassDescriptor {
        color_attachments: &[Some(wgpu::RenderPassColorAttachment {
            view: &from.view,
            depth_slice: None,
            resolve_target: Some(&to.view),
            ops: wgpu::Operations { load: wgpu::LoadOp::Load, store: wgpu::StoreOp::Store },
        })],
        ..Default::default()
    });
    set_scissor(&mut pass, area);
}

impl Rendered {
    /// The frame's surfaces, with new multisampled ones in place of the camera's.
    fn multisampled_surfaces(&self) -> Surfaces {
        let mut surfaces = self.surfaces.clone();
        for buffer in [Buffer::Color, Buffer::CameraDepth] {
            surfaces.entry(buffer).and_modify(|surface| {
                *surface = self.gpu.multisampled(surface.format(), surface.size);
            });
        }
        surfaces
    }

    /// How to count a draw's passing fragments with one sample a pixel.
    pub(super) fn counting(&self, event: usize) -> Purpose {
        let event = &self.frame.events[event];
        let is_masked = self.frame.is_multisampled(event.target)
            && event.draw().is_some_and(|draw| draw.state.alpha_to_mask.value);
        if is_masked { Purpose::OverdrawMasked } else { Purpose::Overdraw }
    }

    /// Depth and stencil cannot be resolved, so for their pictures they are drawn once more.
    pub(super) fn execute_multisampled(&self, encoder: &mut Encoder, events: &[usize]) {
        let drawn = self.multisampled_surfaces();
        self.execute(encoder, events, &drawn, None);
        if let Some(color) = self.surfaces.get(&Buffer::Color) {
            resolve(encoder, &drawn[&Buffer::Color], color, Rect::whole(color.size));
            let counts = self.gpu.surface(wgpu::TextureFormat::R8Unorm, color.size);
            self.count_into(
                encoder,
                &Canvas::new(&counts, self.surfaces.get(&Buffer::CameraDepth)),
            );
        }
    }
}
