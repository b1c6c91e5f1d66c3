//! A draw with its buffers and textures bound, ready to be issued any number of times.

use std::num::NonZeroU64;
use std::ops::Range;
use std::rc::Rc;

use super::cache::Cache;
use super::pace::give_way_if_due;
use super::pipeline::{Description, Purpose, SlotKind, UNIFORM_ALIGNMENT, bind_group};
use super::surface::Canvas;
use super::surfaces::Surfaces;
use super::uploads::Uploads;
use super::{Gpu, Result, coarse};
use crate::frame::{Binding, Draw, Rect, View};
use crate::shader::cg::{TextureShape, Wrap};
use crate::shader::shaderlab::{DefaultTexture, RenderState};

#[derive(Clone)]
pub struct Bound {
    pub draw: Rc<Draw>,
    reversed_z: bool,
    vertices: Vec<wgpu::Buffer>,
    uniforms: wgpu::BindGroup,
    /// Where its own uniforms begin in their buffer.
    offset: u32,
    texture_layout: wgpu::BindGroupLayout,
    textures: wgpu::BindGroup,
}

/// A texture as it is bound.
type Slot = (SlotKind, wgpu::TextureView, wgpu::Sampler);

/// Binds several draws at once, each for its view, so that their uniforms share one buffer and
/// those that are alike share their bind groups.
pub fn bind(gpu: &Gpu, draws: &[(Rc<Draw>, &View)], surfaces: &Surfaces) -> Vec<Bound> {
    let device = &gpu.device;
    let missing_uvs = surfaces.frame.scene.settings.missing_uvs;
    let mut bytes = Vec::new();
    let mut offsets = Vec::new();
    for (draw, _) in draws {
        offsets.push(bytes.len() as u32);
        bytes.extend(&draw.uniforms);
        bytes.resize(bytes.len().next_multiple_of(UNIFORM_ALIGNMENT), 0);
    }
    let buffer = &device.buffer("uniforms", wgpu::BufferUsages::UNIFORM, &bytes);
    let by_size = Cache::default();
    let by_slots = Cache::default();
    let bind = |((draw, view), offset): (&(Rc<Draw>, &View), u32)| {
        let uniforms = || uniform_group(gpu, buffer, draw, view);
        let (texture_layout, textures) =
            by_slots.get(slots(gpu, draw, surfaces), |slots| texture_group(gpu, slots));
        Bound {
            draw: draw.clone(),
            reversed_z: view.reversed_z,
            vertices: gpu.vertices.buffers(&draw.mesh, &draw.program.attributes, missing_uvs),
            uniforms: match draw.coarse {
                Some(_) => uniforms(),
                None => by_size.get(draw.uniforms.len(), |_| uniforms()),
            },
            offset,
            textures,
            texture_layout,
        }
    };
    draws.iter().zip(offsets).map(bind).collect()
}

fn uniform_group(gpu: &Gpu, buffer: &wgpu::Buffer, draw: &Draw, view: &View) -> wgpu::BindGroup {
    let size = NonZeroU64::new(draw.uniforms.len() as u64);
    let uniforms = wgpu::BindingResource::Buffer(wgpu::BufferBinding { buffer, offset: 0, size });
    let rounding = coarse::uniforms(draw, view.reversed_z).map(|values| {
        gpu.device.buffer("coarse depth", wgpu::BufferUsages::UNIFORM, bytemuck::bytes_of(&values))
    });
    let rounding = rounding.as_ref().map(wgpu::Buffer::as_entire_binding);
    bind_group(
        &gpu.device.raw,
        gpu.pipelines.uniforms_of(draw),
        [uniforms].into_iter().chain(rounding),
    )
}

fn texture_group(gpu: &Gpu, slots: &[Slot]) -> (wgpu::BindGroupLayout, wgpu::BindGroup) {
    let layout = gpu.pipelines.texture_layout(slots.iter().map(|(kind, ..)| *kind).collect());
    let resources = slots.iter().flat_map(|(_, view, sampler)| {
        [wgpu::BindingResource::TextureView(view), wgpu::BindingResource::Sampler(sampler)]
    });
    let group = bind_group(&gpu.device.raw, &layout, resources);
    (layout, group)
}

/// A draw's textures, and then its depth ranges. Where there are none, zeros stand for any depth.
fn slots(gpu: &Gpu, draw: &Draw, surfaces: &Surfaces) -> Vec<Slot> {
    let uploads = &gpu.uploads;
    let textures = draw.program.textures.iter().enumerate().map(|(number, slot)| {
        let (kind, view) = texture(uploads, &draw.textures[number], slot.shape, surfaces);
        (kind, view, uploads.sampler(surfaces.frame.sampler(draw, number)))
    });
    let ranges = draw.ranged().map(|map| {
        let shape = TextureShape::Flat;
        let view = match map.and_then(|map| surfaces.ranges(map)) {
            Some(ranges) => ranges.sampled.clone(),
            None => uploads.solid(DefaultTexture::Black, false, shape),
        };
        (SlotKind { shape, is_depth: false }, view, uploads.unfiltered([Wrap::Clamp; 3]))
    });
    textures.chain(ranges).collect()
}

/// What a binding puts in a texture slot of some shape.
fn texture(
    uploads: &Uploads,
    binding: &Binding,
    shape: TextureShape,
    surfaces: &Surfaces,
) -> (SlotKind, wgpu::TextureView) {
    let kind = SlotKind { shape, is_depth: false };
    let is_flat = shape == TextureShape::Flat;
    match binding {
        Binding::Solid { color, srgb } => (kind, uploads.solid(*color, *srgb, shape)),
        Binding::Image { texture, srgb, .. } => (kind, uploads.image(texture, *srgb, shape)),
        Binding::Table(table) if is_flat => (kind, uploads.table(*table)),
        Binding::Target(target) if is_flat && let Some(surface) = surfaces.get(*target) => {
            let is_depth = surface.format().has_depth_aspect();
            (SlotKind { shape, is_depth }, surface.sampled.clone())
        }
        // Unity too shows grey for a texture of the wrong shape.
        _ => (kind, uploads.solid(DefaultTexture::Gray, false, shape)),
    }
}

impl Bound {
    /// The same draw under other render state.
    pub fn with_state(&self, change: impl FnOnce(&mut RenderState)) -> Self {
        let mut changed = self.clone();
        change(&mut Rc::make_mut(&mut changed.draw).state);
        changed
    }

    pub fn triangles(&self) -> Range<u32> {
        0..self.draw.mesh.triangles.len() as u32
    }

    fn describe(&self, gpu: &Gpu, canvas: &Canvas, purpose: Purpose) -> Description {
        gpu.pipelines.describe(&self.draw, &self.texture_layout, purpose, canvas, self.reversed_z)
    }

    /// Makes the pipeline that [`Self::set_up`] will need. Commands are recorded in one go, so work
    /// that may need many new pipelines does this for each draw first, and gives way in between.
    pub async fn prepare(&self, gpu: &Gpu, canvas: &Canvas, purpose: Purpose) -> Result<()> {
        let description = self.describe(gpu, canvas, purpose);
        if gpu.pipelines.has(&description) {
            return Ok(());
        }
        if !gpu.pipelines.has_code_of(&description) {
            gpu.device.mapper.catch_up().await?;
        }
        gpu.pipelines.get(description, &self.draw, purpose);
        give_way_if_due().await;
        Ok(())
    }

    /// Sets everything but the scissor rectangle.
    pub fn set_up(
        &self,
        gpu: &Gpu,
        pass: &mut wgpu::RenderPass,
        canvas: &Canvas,
        purpose: Purpose,
    ) {
        let description = self.describe(gpu, canvas, purpose);
        pass.set_pipeline(&gpu.pipelines.get(description, &self.draw, purpose));
        pass.set_bind_group(0, &self.uniforms, &[self.offset]);
        pass.set_bind_group(1, &self.textures, &[]);
        if let Purpose::Probe(question) = purpose {
            pass.set_bind_group(2, gpu.pipelines.question(question), &[]);
        }
        if let Purpose::Sampled(ask) = purpose
            && let Some(number) = ask.question()
        {
            pass.set_bind_group(2, &gpu.pipelines.questions[number], &[]);
        }
        if purpose == Purpose::Count {
            pass.set_blend_constant(wgpu::Color::WHITE);
        }
        for (slot, buffer) in (0..).zip(&self.vertices) {
            pass.set_vertex_buffer(slot, buffer.slice(..));
        }
        pass.set_stencil_reference(self.draw.state.stencil.reference.value.into());
        set_viewport(pass, self.draw.viewport.unwrap_or(Rect::whole(canvas.size())));
    }

    /// Draws the whole mesh.
    pub fn issue(&self, gpu: &Gpu, pass: &mut wgpu::RenderPass, canvas: &Canvas, purpose: Purpose) {
        self.set_up(gpu, pass, canvas, purpose);
        draw_triangles(pass, self.triangles());
    }
}

pub fn draw_triangles(pass: &mut wgpu::RenderPass, triangles: Range<u32>) {
    pass.draw(3 * triangles.start..3 * triangles.end, 0..1);
}

pub fn set_viewport(pass: &mut wgpu::RenderPass, rect: Rect) {
    let origin = rect.origin.as_vec2();
    let size = rect.size.as_vec2();
    pass.set_viewport(origin.x, origin.y, size.x, size.y, 0.0, 1.0);
}

pub fn set_scissor(pass: &mut wgpu::RenderPass, rect: Rect) {
    pass.set_scissor_rect(rect.origin.x, rect.origin.y, rect.size.x, rect.size.y);
}
