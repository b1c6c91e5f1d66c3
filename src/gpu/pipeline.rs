//! Render pipelines for a draw: the real one, and those that measure it.

use std::rc::Rc;
use std::sync::Arc;

use wgpu::util::DeviceExt;

use super::cache::{Cache, Same};
use super::device::Device;
use super::module::{self, Variant};
use super::multisample::Ask;
use super::surface::Canvas;
use super::uploads::view_dimension;
use super::{state, vertices};
use crate::frame::Draw;
use crate::shader::cg::{self, Attribute, Program, TextureShape};

/// The widest alignment that any device asks of a uniform buffer's offset.
pub const UNIFORM_ALIGNMENT: usize = 256;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Purpose {
    Real,
    /// Adds 1/255 of the blend constant for every fragment, whatever would become of it.
    Count,
    /// Adds 1/255 for every fragment that is not culled.
    Unculled,
    /// Adds 1/255 for every fragment that passes every test.
    Overdraw,
    /// Lets through only the fragment whose number is the stencil reference, and stores its depth.
    Probe(Question),
    /// Writes the bits of the watch whose number is bound at group 2.
    Watch,
    /// Writes what the question at group 2 asks of a fragment's samples. With MSAA, one word of it.
    Read,
    /// `Overdraw` for a draw with AlphaToMask, which one sample can only follow as a cutoff.
    OverdrawMasked,
    Sampled(Ask),
    /// Adds the blend constant's colour, scaled by a fragment's traits, and stores its alpha.
    Tally(Telling),
}

/// Which fragments a tally counts. Each is named after its entry point in `tally.wgsl`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case", prefix = "wp_tell_")]
pub enum Telling {
    /// All, with no shading, so that their only trait is their facing.
    Facing,
    All,
    /// Those that are not discarded.
    Kept,
    /// Those that are neither discarded nor clear, with no traits.
    Visible,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Question {
    /// Its triangle, facing and discard.
    Identity,
    Output(usize),
}

/// What a layout must know of a texture. A depth texture cannot be filtered.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct SlotKind {
    pub shape: TextureShape,
    pub is_depth: bool,
}

#[derive(PartialEq, Eq, Hash)]
pub struct Description {
    pub module: wgpu::ShaderModule,
    pub vertex_entry: &'static str,
    pub entry: &'static str,
    /// Whether fragments are shaded at all. A plain shadow caster's need not be.
    pub is_shaded: bool,
    pub attributes: Vec<Attribute>,
    pub groups: Vec<wgpu::BindGroupLayout>,
    pub primitive: wgpu::PrimitiveState,
    pub depth_stencil: Option<wgpu::DepthStencilState>,
    pub targets: Vec<Option<wgpu::ColorTargetState>>,
    pub multisample: wgpu::MultisampleState,
}

pub struct Pipelines {
    device: Rc<Device>,
    by_program: Cache<(Same<Program>, Variant), wgpu::ShaderModule>,
    /// An edit to render state gives a new program with the same WGSL.
    by_text: Cache<String, wgpu::ShaderModule>,
    pipelines: Cache<Description, wgpu::RenderPipeline>,
    texture_layouts: Cache<Vec<SlotKind>, wgpu::BindGroupLayout>,
    pub uniform_layout: wgpu::BindGroupLayout,
    /// The program's uniforms.
    program_layout: wgpu::BindGroupLayout,
    /// The program's uniforms, then those of a coarse depth.
    coarse_layout: wgpu::BindGroupLayout,
    /// For `Question::Identity`, then for each output.
    pub questions: [wgpu::BindGroup; 5],
}

fn layout_entry(binding: u32, ty: wgpu::BindingType) -> wgpu::BindGroupLayoutEntry {
    wgpu::BindGroupLayoutEntry {
        binding,
        visibility: wgpu::ShaderStages::VERTEX_FRAGMENT,
        ty,
        count: None,
    }
}

pub const UNIFORM: wgpu::BindingType = wgpu::BindingType::Buffer {
    ty: wgpu::BufferBindingType::Uniform,
    has_dynamic_offset: false,
    min_binding_size: None,
};

/// One draw's part of a buffer that many share.
const UNIFORM_AT_OFFSET: wgpu::BindingType = wgpu::BindingType::Buffer {
    ty: wgpu::BufferBindingType::Uniform,
    has_dynamic_offset: true,
    min_binding_size: None,
};

pub fn bind_group<'a>(
    device: &wgpu::Device,
    layout: &wgpu::BindGroupLayout,
    resources: impl IntoIterator<Item = wgpu::BindingResource<'a>>,
) -> wgpu::BindGroup {
    let entries: Vec<_> = (0..)
        .zip(resources)
        .map(|(binding, resource)| wgpu::BindGroupEntry { binding, resource })
        .collect();
    device.create_bind_group(&wgpu::BindGroupDescriptor { label: None, layout, entries: &entries })
}

pub fn bind_group_layout(
    device: &wgpu::Device,
    types: impl IntoIterator<Item = wgpu::BindingType>,
) -> wgpu::BindGroupLayout {
    let entries: Vec<_> = (0..).zip(types).map(|(binding, ty)| layout_entry(binding, ty)).collect();
    device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor {
        label: None,
        entries: &entries,
    })
}

impl SlotKind {
    /// The texture, then its sampler.
    pub fn binding_types(self) -> [wgpu::BindingType; 2] {
        let sample_type = wgpu::TextureSampleType::Float { filterable: !self.is_depth };
        let sampler = if self.is_depth {
            wgpu::SamplerBindingType::NonFiltering
        } else {
            wgpu::SamplerBindingType::Filtering
        };
        [
            wgpu::BindingType::Texture {
                sample_type,
                view_dimension: view_dimension(self.shape),
                multisampled: false,
            },
            wgpu::BindingType::Sampler(sampler),
        ]
    }
}

impl Pipelines {
    pub fn new(shared: &Rc<Device>) -> Self {
        let device = &shared.raw;
        let uniform_layout = bind_group_layout(device, [UNIFORM]);
        let questions = std::array::from_fn(|number| {
            let words = [number as u32; 4];
            let contents = bytemuck::cast_slice(&words);
            let buffer = device.create_buffer_init(&wgpu::util::BufferInitDescriptor {
                label: Some("question"),
                contents,
                usage: wgpu::BufferUsages::UNIFORM,
            });
            bind_group(device, &uniform_layout, [buffer.as_entire_binding()])
        });
        Self {
            device: shared.clone(),
            by_program: Cache::default(),
            by_text: Cache::default(),
            pipelines: Cache::default(),
            texture_layouts: Cache::default(),
            uniform_layout,
            program_layout: bind_group_layout(device, [UNIFORM_AT_OFFSET]),
            coarse_layout: bind_group_layout(device, [UNIFORM_AT_OFFSET, UNIFORM]),
            questions,
        }
    }

    pub fn next_frame(&self) {
        self.by_program.next_frame();
        self.by_text.next_frame();
        self.pipelines.next_frame();
    }

    pub fn uniforms_of(&self, draw: &Draw) -> &wgpu::BindGroupLayout {
        if draw.coarse.is_some() { &self.coarse_layout } else { &self.program_layout }
    }

    pub fn question(&self, question: Question) -> &wgpu::BindGroup {
        match question {
            Question::Identity => &self.questions[0],
            Question::Output(slot) => &self.questions[1 + slot],
        }
    }

    fn module(&self, program: &Arc<Program>, variant: Variant) -> wgpu::ShaderModule {
        self.by_program.get((Same(program.clone()), variant), |_| {
            self.by_text.get(module::wgsl(program, variant, self.device.is_gl()), |text| {
                self.device.raw.create_shader_module(wgpu::ShaderModuleDescriptor {
                    label: Some("pass"),
                    source: wgpu::ShaderSource::Wgsl(text.into()),
                })
            })
        })
    }

    pub fn texture_layout(&self, slots: Vec<SlotKind>) -> wgpu::BindGroupLayout {
        self.texture_layouts.get(slots, |slots| {
            bind_group_layout(&self.device.raw, slots.iter().flat_map(|slot| slot.binding_types()))
        })
    }

    pub fn describe(
        &self,
        draw: &Draw,
        textures: &wgpu::BindGroupLayout,
        purpose: Purpose,
        canvas: &Canvas,
        reversed_z: bool,
    ) -> Description {
        let variant = match (purpose, draw.coarse) {
            (Purpose::Watch, _) => Variant::Watching,
            (Purpose::Read, _) => Variant::Reading,
            (_, Some(_)) => Variant::Coarse,
            _ if draw.program.writes_depth && canvas.depth.is_none() => Variant::Depthless,
            (_, None) => Variant::Plain,
        };
        let mut description = Description {
            module: self.module(&draw.program, variant),
            vertex_entry: cg::VERTEX_ENTRY,
            entry: variant.fragment_entry(),
            is_shaded: purpose != Purpose::Real
                || !canvas.colors.is_empty()
                || variant != Variant::Plain
                || draw.program.writes_depth
                || !draw.program.discards.is_empty(),
            attributes: vertices::sources(&draw.mesh, &draw.program.attributes),
            groups: vec![self.uniforms_of(draw).clone(), textures.clone()],
            primitive: state::primitive(draw),
            depth_stencil: canvas
                .depth_format()
                .map(|format| state::depth_stencil(draw, format, reversed_z)),
            targets: canvas
                .colors
                .iter()
                .map(|surface| Some(state::color_target(&draw.state, surface.format())))
                .collect(),
            multisample: canvas.multisample(),
        };
        description.multisample.alpha_to_coverage_enabled =
            description.multisample.count > 1 && draw.state.alpha_to_mask.value;
        self.adapt(&mut description, purpose, canvas);
        description
    }

    #[cfg(test)]
    pub fn count(&self) -> usize {
        self.pipelines.count()
    }

    pub fn has(&self, description: &Description) -> bool {
        self.pipelines.contains(description)
    }

    /// Whether a pipeline with the same code has been made, whatever its state.
    pub fn has_code_of(&self, wanted: &Description) -> bool {
        self.pipelines.has_key(|known| known.module == wanted.module && known.entry == wanted.entry)
    }

    /// The draw and the purpose only label it.
    pub fn get(
        &self,
        description: Description,
        draw: &Draw,
        purpose: Purpose,
    ) -> wgpu::RenderPipeline {
        self.pipelines.get(description, |description| {
            let label = format!("{}, pass {}, {purpose:?}", draw.pass.shader, draw.pass.index);
            self.create_pipeline(description, &label)
        })
    }

    /// Turns the description of a real draw into one that serves a purpose.
    fn adapt(&self, description: &mut Description, purpose: Purpose, canvas: &Canvas) {
        let mut measure = |entry, blend| {
            description.entry = entry;
            description.targets =
                vec![Some(wgpu::ColorTargetState { blend, ..canvas.colors[0].format().into() })];
        };
        let adding = Some(state::adding(wgpu::BlendFactor::One));
        match purpose {
            Purpose::Real => {}
            Purpose::Overdraw => measure("wp_overdraw", adding),
            Purpose::Unculled => measure("wp_count", adding),
            Purpose::OverdrawMasked => measure("wp_overdraw_masked", adding),
            Purpose::Tally(telling) => {
                let mut blend = state::adding(wgpu::BlendFactor::Constant);
                blend.alpha.dst_factor = wgpu::BlendFactor::Zero;
                measure(telling.into(), Some(blend));
            }
            Purpose::Sampled(ask) => ask.adapt(description, &self.uniform_layout),
            Purpose::Count => {
                measure("wp_count", Some(state::adding(wgpu::BlendFactor::Constant)));
                description.primitive.cull_mode = None;
            }
            Purpose::Watch => {
                measure("wp_watch", None);
                description.groups.push(self.uniform_layout.clone());
            }
            Purpose::Read => {
                measure(
                    if canvas.multisample().count > 1 { "wp_read_bytes" } else { "wp_read" },
                    None,
                );
                description.groups.push(self.uniform_layout.clone());
                description.multisample.alpha_to_coverage_enabled = false;
            }
            Purpose::Probe(_) => {
                measure("wp_probe", None);
                description.vertex_entry = cg::NUMBERED_VERTEX_ENTRY;
                description.primitive.cull_mode = None;
                description.groups.push(self.uniform_layout.clone());
                if let Some(depth) = &mut description.depth_stencil {
                    (depth.depth_compare, depth.depth_write_enabled) =
                        (Some(wgpu::CompareFunction::Always), Some(true));
                    if depth.format.has_stencil_aspect() {
                        depth.stencil = state::both_faces(
                            wgpu::CompareFunction::Equal,
                            wgpu::StencilOperation::IncrementClamp,
                            255,
                        );
                    }
                }
            }
        }
    }

    fn create_pipeline(&self, description: &Description, label: &str) -> wgpu::RenderPipeline {
        let layouts = vertices::layouts(&description.attributes);
        let buffers = layouts.iter().map(|layout| wgpu::VertexBufferLayout {
            array_stride: layout.stride,
            step_mode: wgpu::VertexStepMode::Vertex,
            attributes: &layout.attributes,
        });
        let buffers: Vec<_> = buffers.map(Some).collect();
        let groups: Vec<_> = description.groups.iter().map(Some).collect();
        let layout = self.device.raw.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
            bind_group_layouts: &groups,
            ..Default::default()
        });
        self.device.raw.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label: Some(label),
            layout: Some(&layout),
            vertex: wgpu::VertexState {
                module: &description.module,
                entry_point: Some(description.vertex_entry),
                compilation_options: Default::default(),
                buffers: &buffers,
            },
            primitive: description.primitive,
            depth_stencil: description.depth_stencil.clone(),
            multisample: description.multisample,
            fragment: description.is_shaded.then(|| wgpu::FragmentState {
                module: &description.module,
                entry_point: Some(description.entry),
                compilation_options: Default::default(),
                targets: &description.targets,
            }),
            multiview_mask: None,
            cache: None,
        })
    }
}
