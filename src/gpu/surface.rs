//! Textures to draw into, lent out from a pool.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use glam::UVec2;
use wgpu::{TextureFormat, TextureUsages};

use super::encoder::Encoder;
use super::recipe::Recipe;
use crate::frame::{ColorFormat, Format, SAMPLES};
use crate::scene::DepthFormat;

/// Surfaces are large, and each new window size brings new ones.
const FRAMES_KEPT: u32 = 6;

pub struct Surface {
    pub(super) texture: wgpu::Texture,
    pub view: wgpu::TextureView,
    /// For sampling: of a depth-stencil texture, the depth alone.
    pub(super) sampled: wgpu::TextureView,
    pub size: UVec2,
    idle_frames: Cell<u32>,
    /// Set while it holds a finished shadow map, or the depth ranges of one.
    pub(super) made_from: RefCell<Option<Rc<Recipe>>>,
}

pub struct Pool {
    device: wgpu::Device,
    surfaces: RefCell<Vec<Rc<Surface>>>,
}

impl Pool {
    pub fn new(device: &wgpu::Device) -> Self {
        Self { device: device.clone(), surfaces: RefCell::default() }
    }

    pub fn next_frame(&self) {
        self.surfaces.borrow_mut().retain(|surface| {
            surface.idle_frames.set(surface.idle_frames.get() + 1);
            Rc::strong_count(surface) > 1 || surface.idle_frames.get() < FRAMES_KEPT
        });
    }

    /// A surface that nobody else holds, with whatever was last drawn still in it.
    pub fn lend(&self, format: TextureFormat, size: UVec2) -> Rc<Surface> {
        self.lend_with(format, size, 1)
    }

    /// A surface that already holds a recipe's map or its ranges, as the format says. Others may hold
    /// it too, so it must not be drawn into.
    pub fn find(&self, recipe: &Recipe, format: TextureFormat) -> Option<Rc<Surface>> {
        let pool = self.surfaces.borrow();
        let surface = pool.iter().find(|surface| {
            surface.format() == format && surface.made_from.borrow().as_deref() == Some(recipe)
        })?;
        surface.idle_frames.set(0);
        Some(surface.clone())
    }

    pub fn lend_multisampled(&self, format: TextureFormat, size: UVec2) -> Rc<Surface> {
        self.lend_with(format, size, SAMPLES as u32)
    }

    fn lend_with(&self, format: TextureFormat, size: UVec2, samples: u32) -> Rc<Surface> {
        let mut pool = self.surfaces.borrow_mut();
        let free = |surface: &&Rc<Surface>| {
            Rc::strong_count(surface) == 1
                && surface.size == size
                && surface.texture.format() == format
                && surface.texture.sample_count() == samples
        };
        if let Some(surface) = pool.iter().find(free) {
            surface.idle_frames.set(0);
            surface.made_from.take();
            return surface.clone();
        }
        let surface = Rc::new(Surface::with_samples(&self.device, format, size, samples));
        pool.push(surface.clone());
        surface
    }
}

impl Surface {
    pub(super) fn new(device: &wgpu::Device, format: TextureFormat, size: UVec2) -> Self {
        Self::with_samples(device, format, size, 1)
    }

    fn with_samples(
        device: &wgpu::Device,
        format: TextureFormat,
        size: UVec2,
        samples: u32,
    ) -> Self {
        let is_depth = format.has_depth_aspect();
        let read = match samples {
            // WebGL2 can only draw to a multisampled surface, and resolve it.
            2.. => TextureUsages::empty(),
            _ if is_depth => TextureUsages::TEXTURE_BINDING,
            _ => TextureUsages::TEXTURE_BINDING | TextureUsages::COPY_SRC | TextureUsages::COPY_DST,
        };
        let texture = device.create_texture(&wgpu::TextureDescriptor {
            label: Some("surface"),
            size: extent(size),
            mip_level_count: 1,
            sample_count: samples,
            dimension: wgpu::TextureDimension::D2,
            format,
            usage: TextureUsages::RENDER_ATTACHMENT | read,
            view_formats: &[],
        });
        let aspect =
            if is_depth { wgpu::TextureAspect::DepthOnly } else { wgpu::TextureAspect::All };
        Self {
            view: texture.create_view(&Default::default()),
            sampled: texture
                .create_view(&wgpu::TextureViewDescriptor { aspect, ..Default::default() }),
            texture,
            size,
            idle_frames: Cell::new(0),
            made_from: RefCell::default(),
        }
    }

    /// One end of a copy, from this texel on.
    pub(super) fn copied_at(&self, texel: UVec2) -> wgpu::TexelCopyTextureInfo<'_> {
        let origin = wgpu::Origin3d { x: texel.x, y: texel.y, z: 0 };
        wgpu::TexelCopyTextureInfo { origin, ..self.texture.as_image_copy() }
    }

    pub(super) fn format(&self) -> TextureFormat {
        self.texture.format()
    }
}

pub fn extent(size: UVec2) -> wgpu::Extent3d {
    wgpu::Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 }
}

pub fn texture_format(format: Format) -> TextureFormat {
    match format {
        Format::Color(ColorFormat::Unorm8) => TextureFormat::Rgba8Unorm,
        Format::Color(ColorFormat::Srgb8) => TextureFormat::Rgba8UnormSrgb,
        Format::Color(ColorFormat::Rgb10A2) => TextureFormat::Rgb10a2Unorm,
        Format::Color(ColorFormat::Half) => TextureFormat::Rgba16Float,
        Format::Depth(DepthFormat::Fixed16) => TextureFormat::Depth16Unorm,
        Format::Depth(DepthFormat::Fixed24) => TextureFormat::Depth24PlusStencil8,
        Format::Depth(DepthFormat::Float32) => TextureFormat::Depth32FloatStencil8,
    }
}

/// The surfaces of one render pass.
#[derive(Clone)]
pub struct Canvas {
    pub colors: Vec<Rc<Surface>>,
    pub depth: Option<Rc<Surface>>,
}

impl Canvas {
    pub fn new(color: &Rc<Surface>, depth: Option<&Rc<Surface>>) -> Self {
        Self { colors: vec![color.clone()], depth: depth.cloned() }
    }

    pub fn depth_format(&self) -> Option<TextureFormat> {
        self.depth.as_ref().map(|depth| depth.format())
    }

    pub fn size(&self) -> UVec2 {
        self.colors.first().or(self.depth.as_ref()).map_or(UVec2::ONE, |surface| surface.size)
    }

    pub fn multisample(&self) -> wgpu::MultisampleState {
        let surface = self.colors.first().or(self.depth.as_ref());
        let count = surface.map_or(1, |surface| surface.texture.sample_count());
        wgpu::MultisampleState { count, ..Default::default() }
    }

    /// Begins a pass that keeps what the surfaces hold.
    pub fn begin<'a>(&self, encoder: &'a mut Encoder) -> wgpu::RenderPass<'a> {
        self.begin_clearing(encoder, &[], None)
    }

    /// Begins a pass that clears the first few colours and, if a depth is given, depth and stencil.
    pub fn begin_clearing<'a>(
        &self,
        encoder: &'a mut Encoder,
        colors: &[glam::Vec4],
        depth: Option<f32>,
    ) -> wgpu::RenderPass<'a> {
        self.begin_clearing_aspects(encoder, colors, depth, depth.is_some())
    }

    pub fn begin_clearing_aspects<'a>(
        &self,
        encoder: &'a mut Encoder,
        colors: &[glam::Vec4],
        depth: Option<f32>,
        stencil: bool,
    ) -> wgpu::RenderPass<'a> {
        fn operations<T>(clear: Option<T>) -> wgpu::Operations<T> {
            wgpu::Operations {
                load: clear.map_or(wgpu::LoadOp::Load, wgpu::LoadOp::Clear),
                store: wgpu::StoreOp::Store,
            }
        }
        let color_attachments: Vec<_> =
            (self.colors.iter().enumerate())
                .map(|(slot, surface)| {
                    let clear = colors
                        .get(slot)
                        .map(|color| color.as_dvec4())
                        .map(|c| wgpu::Color { r: c.x, g: c.y, b: c.z, a: c.w });
                    Some(wgpu::RenderPassColorAttachment {
                        view: &surface.view,
                        depth_slice: None,
                        resolve_target: None,
                        ops: operations(clear),
                    })
                })
                .collect();
        encoder.begin_pass(&wgpu::RenderPassDescriptor {
            color_attachments: &color_attachments,
            depth_stencil_attachment: self.depth.as_ref().map(|surface| {
                wgpu::RenderPassDepthStencilAttachment {
                    view: &surface.view,
                    depth_ops: Some(operations(depth)),
                    stencil_ops: surface
                        .format()
                        .has_stencil_aspect()
                        .then(|| operations(stencil.then_some(0))),
                }
            }),
            ..Default::default()
        })
    }
}
