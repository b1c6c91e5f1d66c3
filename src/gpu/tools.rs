//! The full-screen helper draws of `tools.wgsl`.

use std::cell::OnceCell;
use std::rc::Rc;

use glam::UVec2;
use wgpu::TextureFormat;

use super::cache::Cache;
use super::device::Device;
use super::draw::{set_scissor, set_viewport};
use super::encoder::Encoder;
use super::pipeline::{SlotKind, UNIFORM, bind_group, bind_group_layout};
use super::surface::{Canvas, Pool};
use super::{Surface, state};
use crate::frame::Rect;
use crate::shader::cg::TextureShape;

/// Each is named after its entry point.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Tool {
    /// A clear would cost the whole surface; this costs only its area.
    Zero,
    /// Adds this bit's weight wherever the stencil has it set.
    #[strum(serialize = "one")]
    StencilBit(u8),
    /// Also zeroes the stencil.
    NoAnswer,
    /// Zeroes the colour and the stencil.
    #[strum(serialize = "zero")]
    Reset,
    /// In one multisampled pixel, keeps only channel `i` of sample `i`.
    Sift,
    /// In one multisampled pixel, writes `16 << i` to every channel of sample `i`.
    Weigh,
    CopyDepth,
    TinyDepth,
    GatherAround,
    GatherBits,
    GatherSource,
    CopySource,
    RangeOfBlock,
    RangeOfAll,
    MarginsOfCell,
    MarginsOfNine,
    /// `ShowColor` with one sample a pixel.
    ShowColorOnce,
    ShowColor,
    ShowAlpha,
    ShowDepth,
    ShowLinearDepth,
    ShowStencil,
    ShowOverdraw,
    ShowOutline,
    ShowDifference,
    Dim,
    ShowValue,
    ShowFate,
}

impl Tool {
    /// Its vertex entry point, and how many vertices that makes.
    fn geometry(self) -> (&'static str, u32) {
        if matches!(self, Self::Sift | Self::Weigh) { ("strips", 24) } else { ("cover", 3) }
    }
}

/// `Settings` of `tools.wgsl`.
#[derive(Clone, Copy, Default)]
pub struct Settings {
    pub texel: UVec2,
    pub size: UVec2,
    pub samples: u32,
    pub linear: bool,
    pub far: f32,
    /// Four words whose meaning each tool gives.
    pub extra: [u32; 4],
}

#[derive(Default)]
pub struct Inputs<'a> {
    pub settings: Option<&'a wgpu::Buffer>,
    pub source: Option<&'a Surface>,
    pub bits: Option<&'a Surface>,
}

/// A canvas's colour, depth and samples.
type Formats = (Option<TextureFormat>, Option<TextureFormat>, wgpu::MultisampleState);

pub struct Tools {
    device: Rc<Device>,
    surfaces: Rc<Pool>,
    nearest: wgpu::Sampler,
    module: wgpu::ShaderModule,
    layout: wgpu::BindGroupLayout,
    pipelines: Cache<(Tool, Formats), wgpu::RenderPipeline>,
    /// Stand-ins for the inputs that a tool does not read.
    unused: (wgpu::Buffer, Surface, Surface),
    no_inputs: OnceCell<wgpu::BindGroup>,
}

impl Tools {
    pub fn new(shared: &Rc<Device>, surfaces: &Rc<Pool>, nearest: &wgpu::Sampler) -> Self {
        let device = &shared.raw;
        let [source, sampler] =
            SlotKind { shape: TextureShape::Flat, is_depth: true }.binding_types();
        let bits = wgpu::BindingType::Texture {
            sample_type: wgpu::TextureSampleType::Uint,
            view_dimension: wgpu::TextureViewDimension::D2,
            multisampled: false,
        };
        let settings = wgpu::BufferDescriptor {
            label: None,
            size: 48,
            usage: wgpu::BufferUsages::UNIFORM,
            mapped_at_creation: false,
        };
        let surface = |format| Surface::new(device, format, UVec2::ONE);
        Self {
            device: shared.clone(),
            surfaces: surfaces.clone(),
            nearest: nearest.clone(),
            module: device.create_shader_module(wgpu::include_wgsl!("tools.wgsl")),
            layout: bind_group_layout(device, [UNIFORM, source, sampler, bits]),
            pipelines: Cache::default(),
            no_inputs: OnceCell::new(),
            unused: (
                device.create_buffer(&settings),
                surface(TextureFormat::Rgba8Unorm),
                surface(TextureFormat::Rgba32Uint),
            ),
        }
    }

    pub fn settings(&self, settings: Settings) -> wgpu::Buffer {
        let Settings { texel, size, samples, linear, far, extra } = settings;
        let words = [texel.x, texel.y, size.x, size.y, samples, linear.into(), far.to_bits(), 0];
        let words = [&words[..], &extra].concat();
        self.device.buffer(
            "tool settings",
            wgpu::BufferUsages::UNIFORM,
            bytemuck::cast_slice(&words),
        )
    }

    pub fn inputs(&self, inputs: &Inputs) -> wgpu::BindGroup {
        let (settings, source, bits) = &self.unused;
        let resources = [
            inputs.settings.unwrap_or(settings).as_entire_binding(),
            wgpu::BindingResource::TextureView(&inputs.source.unwrap_or(source).sampled),
            wgpu::BindingResource::Sampler(&self.nearest),
            wgpu::BindingResource::TextureView(&inputs.bits.unwrap_or(bits).sampled),
        ];
        bind_group(&self.device.raw, &self.layout, resources)
    }

    pub fn no_inputs(&self) -> &wgpu::BindGroup {
        self.no_inputs.get_or_init(|| self.inputs(&Inputs::default()))
    }

    /// Runs a tool over part of a canvas, and leaves the scissor rectangle there.
    pub fn apply(
        &self,
        pass: &mut wgpu::RenderPass,
        canvas: &Canvas,
        tool: Tool,
        inputs: &wgpu::BindGroup,
        area: Rect,
    ) {
        let color = canvas.colors.first().map(|surface| surface.format());
        let key = (tool, (color, canvas.depth_format(), canvas.multisample()));
        pass.set_pipeline(
            &self.pipelines.get(key, |(tool, formats)| self.pipeline(*tool, *formats)),
        );
        pass.set_bind_group(0, inputs, &[]);
        set_viewport(pass, area);
        set_scissor(pass, area);
        pass.draw(0..tool.geometry().1, 0..1);
    }

    /// Runs a tool over the whole of a new surface.
    pub fn make(
        &self,
        encoder: &mut Encoder,
        tool: Tool,
        inputs: &Inputs,
        format: TextureFormat,
        size: UVec2,
    ) -> Rc<Surface> {
        let surface = self.surfaces.lend(format, size);
        let canvas = Canvas::new(&surface, None);
        self.apply(
            &mut canvas.begin(encoder),
            &canvas,
            tool,
            &self.inputs(inputs),
            Rect::whole(size),
        );
        surface
    }

    /// Runs a tool over a picture, which stays as it is wherever the tool discards.
    pub fn overlay(
        &self,
        encoder: &mut Encoder,
        picture: &Rc<Surface>,
        tool: Tool,
        inputs: &Inputs,
    ) {
        let canvas = Canvas::new(picture, None);
        let inputs = self.inputs(inputs);
        self.apply(&mut canvas.begin(encoder), &canvas, tool, &inputs, Rect::whole(picture.size));
    }

    /// Copies part of a stencil buffer into a byte surface. WebGL2 can neither sample nor copy
    /// stencil, so each bit is found with a stencil test of its own.
    pub fn read_stencil(
        &self,
        encoder: &mut Encoder,
        depth: &Rc<Surface>,
        area: Rect,
    ) -> Rc<Surface> {
        let bytes = self.surfaces.lend(TextureFormat::R8Unorm, depth.size);
        let canvas = Canvas::new(&bytes, Some(depth));
        let inputs = self.no_inputs();
        let mut pass = canvas.begin(encoder);
        self.apply(&mut pass, &canvas, Tool::Zero, inputs, area);
        pass.set_stencil_reference(255);
        for bit in (0..8).map(|shift| 1 << shift) {
            let weight = f64::from(bit) / 255.0;
            pass.set_blend_constant(wgpu::Color { r: weight, g: weight, b: weight, a: weight });
            self.apply(&mut pass, &canvas, Tool::StencilBit(bit), inputs, area);
        }
        bytes
    }

    fn pipeline(&self, tool: Tool, (color, depth, multisample): Formats) -> wgpu::RenderPipeline {
        use wgpu::{CompareFunction, StencilOperation};
        let (stencil, blend) = match tool {
            Tool::StencilBit(bit) => (
                state::both_faces(CompareFunction::Equal, StencilOperation::Keep, bit.into()),
                Some(state::adding(wgpu::BlendFactor::Constant)),
            ),
            Tool::Sift => (Default::default(), Some(state::scaling(wgpu::BlendFactor::Src))),
            Tool::NoAnswer | Tool::Reset => {
                (state::both_faces(CompareFunction::Always, StencilOperation::Zero, 255), None)
            }
            _ => Default::default(),
        };
        let targets: Vec<_> = color
            .map(|format| Some(wgpu::ColorTargetState { blend, ..format.into() }))
            .into_iter()
            .collect();
        let module = &self.module;
        let groups = [Some(&self.layout)];
        self.device.raw.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label: Some(tool.into()),
            layout: Some(&self.device.raw.create_pipeline_layout(
                &wgpu::PipelineLayoutDescriptor {
                    bind_group_layouts: &groups,
                    ..Default::default()
                },
            )),
            vertex: wgpu::VertexState {
                module,
                entry_point: Some(tool.geometry().0),
                compilation_options: Default::default(),
                buffers: &[],
            },
            primitive: Default::default(),
            depth_stencil: depth.map(|format| wgpu::DepthStencilState {
                format,
                depth_write_enabled: Some(matches!(tool, Tool::CopyDepth | Tool::TinyDepth)),
                depth_compare: Some(CompareFunction::Always),
                stencil: if format.has_stencil_aspect() { stencil } else { Default::default() },
                bias: Default::default(),
            }),
            multisample,
            fragment: Some(wgpu::FragmentState {
                module,
                entry_point: Some(tool.into()),
                compilation_options: Default::default(),
                targets: &targets,
            }),
            multiview_mask: None,
            cache: None,
        })
    }
}
