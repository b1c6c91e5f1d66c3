//! Ways of getting one pixel's samples through a resolve.

use std::ops::Range;
use std::rc::Rc;

use glam::{UVec2, Vec4};
use wgpu::TextureFormat;

use super::ask::{Ask, Checkpoint, Value};
use super::resolve;
use crate::frame::{Rect, SAMPLES};
use crate::gpu::draw::{Bound, draw_triangles};
use crate::gpu::pipeline::Purpose;
use crate::gpu::readback::{Batch, Cell, Results};
use crate::gpu::surface::Canvas;
use crate::gpu::tools::Tool;
use crate::gpu::{Gpu, Result, Surface};
use crate::history::{Reached, SampleSet};

pub struct Reader {
    pub batch: Batch,
    gpu: Gpu,
    size: UVec2,
}

/// A whole number for each sample.
#[derive(Clone, Copy)]
pub struct Numbers {
    cell: Cell,
    scale: f32,
}

impl Numbers {
    pub fn read(self, results: &Results) -> [u32; SAMPLES] {
        (results.floats(self.cell) * SAMPLES as f32 * self.scale).round().as_uvec4().into()
    }
}

/// The samples that get to each checkpoint.
#[derive(Clone, Copy)]
pub struct Survivors(Cell);

impl Survivors {
    pub fn read(self, results: &Results) -> Reached {
        // Each sample that was not zeroed adds a quarter of `16 << i` to the mean.
        let [covered, kept, depth_holds, passed] = (results.floats(self.0).to_array())
            .map(|left| SampleSet::ALL.without(SampleSet((left * 255.0 / 4.0).round() as u8)));
        Reached { covered, kept, depth_holds, passed }
    }
}

/// A value that was written to some of the samples, while the rest held 0.
#[derive(Clone, Copy)]
pub struct Diluted(Cell);

impl Diluted {
    pub fn read(self, results: &Results, covered: SampleSet) -> Vec4 {
        results.floats(self.0) * SAMPLES as f32 / covered.count().max(1) as f32
    }

    pub fn bytes(self, results: &Results, covered: SampleSet) -> [u8; 4] {
        self.read(results, covered).to_array().map(|byte| byte.round() as u8)
    }
}

impl Reader {
    pub fn new(gpu: &Gpu, size: UVec2, texel: UVec2, most_cells: usize) -> Self {
        Self { batch: Batch::new(gpu, texel, most_cells), gpu: gpu.clone(), size }
    }

    pub async fn finish(self) -> Result<Results> {
        self.batch.finish().await
    }

    /// As the picture is resolved. Chromium's WebGL2 rounds a part of a surface another way.
    pub fn resolved_whole(&mut self, surface: &Surface) -> Cell {
        self.resolved(surface, Rect::whole(self.size))
    }

    fn resolved(&mut self, surface: &Surface, area: Rect) -> Cell {
        let mean = self.gpu.surfaces.lend(surface.format(), self.size);
        resolve(&mut self.batch.encoder, surface, &mean, area);
        self.batch.gather_one(&mean)
    }

    /// Draws into a scratch pixel, between two tools, and resolves it.
    fn scratch(
        &mut self,
        format: TextureFormat,
        depth: Option<&Rc<Surface>>,
        (first, last): (Tool, Option<Tool>),
        draw: impl FnOnce(&Gpu, &mut wgpu::RenderPass, &Canvas),
    ) -> Cell {
        let gpu = &self.gpu;
        let area = self.batch.area;
        let canvas = Canvas::new(&gpu.surfaces.lend_multisampled(format, self.size), depth);
        let mut pass = canvas.begin(&mut self.batch.encoder);
        gpu.tools.apply(&mut pass, &canvas, first, gpu.tools.no_inputs(), area);
        draw(gpu, &mut pass, &canvas);
        last.into_iter().for_each(|tool| {
            gpu.tools.apply(&mut pass, &canvas, tool, gpu.tools.no_inputs(), area)
        });
        drop(pass);
        self.resolved(&canvas.colors[0], area)
    }

    /// Makes the pipeline that [`Self::counts`] will need.
    pub async fn prepare_counts(&self, bound: &Bound) -> Result<()> {
        let surface = self.gpu.surfaces.lend_multisampled(TextureFormat::Rgba16Float, self.size);
        bound.prepare(&self.gpu, &Canvas::new(&surface, None), Purpose::Sampled(Ask::Count)).await
    }

    /// How many of these draws' triangles cover each sample.
    pub fn counts(&mut self, draws: &[&Bound]) -> Numbers {
        let tools = (Tool::Zero, Some(Tool::Sift));
        let cell = self.scratch(TextureFormat::Rgba16Float, None, tools, |gpu, pass, canvas| {
            for bound in draws {
                bound.issue(gpu, pass, canvas, Purpose::Sampled(Ask::Count));
            }
        });
        Numbers { cell, scale: 1.0 }
    }

    /// For each sample, part of 1 + the triangle that is its fragment `number`; 0 if it has none.
    pub fn triangles(&mut self, bound: &Bound, number: u32, high: bool) -> Numbers {
        let numbering =
            self.gpu.surfaces.lend_multisampled(TextureFormat::Depth24PlusStencil8, self.size);
        let format = TextureFormat::Rgba16Float;
        let tools = (Tool::Reset, Some(Tool::Sift));
        let cell = self.scratch(format, Some(&numbering), tools, |gpu, pass, canvas| {
            bound.set_up(gpu, pass, canvas, Purpose::Sampled(Ask::Triangle { high }));
            pass.set_stencil_reference(number);
            draw_triangles(pass, bound.triangles());
        });
        Numbers { cell, scale: if high { 1024.0 } else { 1.0 } }
    }

    pub fn value(&mut self, bound: &Bound, triangle: Range<u32>, value: Value) -> Diluted {
        self.diluted(|gpu, pass, canvas| {
            bound.set_up(gpu, pass, canvas, Purpose::Sampled(Ask::Value(value)));
            draw_triangles(pass, triangle);
        })
    }

    /// What a draw writes to the samples that it covers.
    pub fn diluted(&mut self, draw: impl FnOnce(&Gpu, &mut wgpu::RenderPass, &Canvas)) -> Diluted {
        Diluted(self.scratch(TextureFormat::Rgba16Float, None, (Tool::Zero, None), draw))
    }

    /// Tests a triangle against a depth and stencil buffer, which it leaves as it is. AlphaToMask
    /// may round alpha to the target's format, so the test has an alpha like that of `target`.
    pub fn survivors(
        &mut self,
        bound: &Bound,
        triangle: Range<u32>,
        target: TextureFormat,
        depth: Option<&Rc<Surface>>,
    ) -> Survivors {
        let tools = (Tool::Weigh, None);
        Survivors(self.scratch(target.remove_srgb_suffix(), depth, tools, |gpu, pass, canvas| {
            for checkpoint in
                [Checkpoint::Covered, Checkpoint::Kept, Checkpoint::DepthHolds, Checkpoint::Passed]
            {
                bound.set_up(gpu, pass, canvas, Purpose::Sampled(Ask::Reach(checkpoint)));
                draw_triangles(pass, triangle.clone());
            }
        }))
    }

    /// Each bit is found with a stencil test of its own.
    pub fn stencils(&mut self, depth: &Rc<Surface>) -> Numbers {
        let inputs = self.batch.gpu.tools.no_inputs().clone();
        let area = self.batch.area;
        let format = TextureFormat::Rgba16Float;
        let tools = (Tool::Zero, Some(Tool::Sift));
        let cell = self.scratch(format, Some(depth), tools, |gpu, pass, canvas| {
            pass.set_stencil_reference(255);
            for bit in (0..8).map(|shift| 1 << shift) {
                let weight = f64::from(bit) / 256.0;
                pass.set_blend_constant(wgpu::Color { r: weight, g: weight, b: weight, a: weight });
                gpu.tools.apply(pass, canvas, Tool::StencilBit(bit), &inputs, area);
            }
        });
        Numbers { cell, scale: 256.0 }
    }
}
