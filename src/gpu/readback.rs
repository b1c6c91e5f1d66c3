//! Getting texels back from the GPU without waiting for it.

use std::rc::Rc;

use glam::{UVec2, uvec2};

use super::cache::Cache;
use super::encoder::Encoder;
use super::surface::{Canvas, extent};
use super::tools::{Inputs, Settings, Tool};
use super::{Gpu, Result, Surface};
use crate::frame::Rect;
use crate::gpu::text::GpuError;

const CELLS_PER_ROW: u32 = 64;

/// Submits the commands and returns a surface's bytes, row after row with no padding.
pub fn read(
    mut encoder: Encoder,
    surface: &Surface,
) -> impl Future<Output = Result<Vec<u8>>> + use<> {
    let device = encoder.device.clone();
    let row = surface.size.x * surface.format().block_copy_size(None).unwrap_or(4);
    let padded = row.next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT);
    let bytes = u64::from(padded) * u64::from(surface.size.y);
    let buffer = device.empty_buffer("read-back", wgpu::BufferUsages::MAP_READ, bytes);
    let layout = wgpu::TexelCopyBufferLayout { bytes_per_row: Some(padded), ..Default::default() };
    encoder.copy_to_buffer(
        surface.texture.as_image_copy(),
        wgpu::TexelCopyBufferInfo { buffer: &buffer, layout },
        extent(surface.size),
    );
    encoder.submit();
    let answer = device.mapper.map(&buffer);

    async move {
        let mapped = device.mapper.mapped(answer).await;
        device.take_fault()?;
        mapped?;
        let bytes = buffer.get_mapped_range(..).map_err(|_| GpuError::ReadFailed)?;
        let rows: Vec<_> = bytes.chunks(padded as usize).map(|it| &it[..row as usize]).collect();
        Ok(rows.concat())
    }
}

/// Commands that each leave a few numbers about one texel, all read back together.
pub struct Batch {
    pub gpu: Gpu,
    pub encoder: Encoder,
    pub area: Rect,
    settings: wgpu::Buffer,
    results: Rc<Surface>,
    /// The few surfaces that a batch reads come round again and again.
    inputs: Cache<wgpu::Texture, wgpu::BindGroup>,
    used: u32,
}

/// Where in a batch's results a value will be.
#[derive(Clone, Copy)]
pub struct Cell(usize);

fn place_of(cell: u32) -> UVec2 {
    uvec2(cell % CELLS_PER_ROW, cell / CELLS_PER_ROW)
}

pub struct Results(Vec<[u32; 4]>);

impl Results {
    pub fn bits(&self, cell: Cell) -> [u32; 4] {
        self.0[cell.0]
    }

    pub fn floats(&self, cell: Cell) -> glam::Vec4 {
        self.bits(cell).map(f32::from_bits).into()
    }

    /// Of a surface with a byte for each channel.
    pub fn bytes(&self, cell: Cell) -> [u8; 4] {
        (self.floats(cell) * 255.0).round().as_u8vec4().into()
    }
}

impl Batch {
    pub fn new(gpu: &Gpu, texel: UVec2, most_cells: usize) -> Self {
        let rows = (most_cells as u32).div_ceil(CELLS_PER_ROW).next_power_of_two();
        Self {
            gpu: gpu.clone(),
            encoder: gpu.encoder("pixel history"),
            area: Rect::texel(texel),
            settings: gpu.tools.settings(Settings { texel, ..Settings::default() }),
            results: gpu.surfaces.lend(wgpu::TextureFormat::Rgba32Uint, uvec2(CELLS_PER_ROW, rows)),
            inputs: Cache::default(),
            used: 0,
        }
    }

    /// Notes what each surface holds at the texel at this point in the commands.
    pub fn gather<const N: usize>(
        &mut self,
        surfaces: [Option<&Rc<Surface>>; N],
    ) -> [Option<Cell>; N] {
        let canvas = Canvas::new(&self.results, None);
        let mut pass = canvas.begin(&mut self.encoder);
        surfaces.map(|surface| {
            let surface = &**surface?;
            let settings = Some(&self.settings);
            let (tool, inputs) = match surface.format() {
                wgpu::TextureFormat::Rgba32Uint => {
                    (Tool::GatherBits, Inputs { settings, source: None, bits: Some(surface) })
                }
                _ => (Tool::GatherSource, Inputs { settings, source: Some(surface), bits: None }),
            };
            let cell = Rect::texel(place_of(self.used));
            let bound =
                self.inputs.get(surface.texture.clone(), |_| self.gpu.tools.inputs(&inputs));
            self.gpu.tools.apply(&mut pass, &canvas, tool, &bound, cell);
            self.used += 1;
            Some(Cell(self.used as usize - 1))
        })
    }

    pub fn gather_one(&mut self, surface: &Rc<Surface>) -> Cell {
        // A copy is cheaper than a pass. GL would make it through a framebuffer all the same.
        if surface.format() == self.results.format() && !self.gpu.device.is_gl() {
            let from = surface.copied_at(self.area.origin);
            let to = self.results.copied_at(place_of(self.used));
            self.encoder.copy_texture(from, to, extent(UVec2::ONE));
            self.used += 1;
        } else {
            self.gather([Some(surface)]);
        }
        Cell(self.used as usize - 1)
    }

    /// The commands are submitted at once, whenever the results are awaited.
    pub fn finish(self) -> impl Future<Output = Result<Results>> {
        let bytes = read(self.encoder, &self.results);
        async { Ok(Results(bytes.await?.chunks(16).map(bytemuck::pod_read_unaligned).collect())) }
    }
}
