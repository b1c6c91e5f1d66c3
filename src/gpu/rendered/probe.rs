//! Measures one pixel, in three round trips: how many fragments each draw has there; which
//! triangles they come from; and then, triangle by triangle, what each outputs and what the
//! buffers hold after it.
//!
//! Every draw uses the frame's own viewport. Moving it, to give each fragment a cell of its own,
//! changes depth in its last bit, and that bit decides a z-fight.

use std::collections::BTreeMap;
use std::ops::Range;
use std::rc::Rc;

use glam::{DVec4, UVec2, Vec4};
use wgpu::TextureFormat;

use crate::frame::{CameraId, Draw, Event, Pixel, Replay, Target, ViewId};
use crate::gpu::draw::{Bound, draw_triangles, set_scissor};
use crate::gpu::pipeline::{Purpose, Question};
use crate::gpu::readback::{Batch, Cell, Results};
use crate::gpu::surface::Canvas;
use crate::gpu::surfaces::Surfaces;
use crate::gpu::text::GpuError;
use crate::gpu::tools::Tool;
use crate::gpu::{Rendered, Result, srgb, state};
use crate::history::{self, FragmentSample, History, Measured, Probe, Record, Samples, Stored};

/// Fragments are numbered in the stencil buffer and counted in a byte, and both stop at 255.
const MOST_PER_DRAW: u32 = 254;
const MOST_PER_PIXEL: u32 = 512;
const MOST_OF_OTHER_DRAW: u32 = 16;

/// An event of the history, and the fragments of it that will be listed.
struct Hit {
    event: usize,
    fragments: Vec<FragmentSample>,
    truncated: bool,
}

/// Where a batch will have left the contents of the pixel, and what a fragment brought to it.
struct Cells {
    color: Option<(Cell, Target)>,
    depth: Option<Cell>,
    stencil: Option<Cell>,
    output: Option<Cell>,
    fragment_depth: Option<Cell>,
}

/// The surfaces that a replay draws into, which leave the frame's own as they are.
struct Scratch<'a> {
    surfaces: Surfaces,
    replay: &'a Replay,
    /// For each depth buffer, where its stencil was noted, unless something may have written it
    /// since. Reading stencil takes nine draws, and few draws change it.
    stencils: BTreeMap<Target, Cell>,
}

impl Scratch<'_> {
    /// Call it for each event that runs, or part of one.
    fn has_run(&mut self, event: &Event) {
        if !event.draw().is_some_and(state::keeps_stencil) {
            self.stencils.retain(|depth, _| Some(*depth) != event.writes.depth);
        }
    }
}

struct PendingRecord {
    event: usize,
    measured: Measured,
    cells: Cells,
}

impl Rendered {
    pub async fn samples(&self, target: Target, pixel: Pixel) -> Result<Samples> {
        let replay = self.frame.replay(target);
        if let Some(multisampled) = replay.multisampled {
            return self.multisampled_samples(target, multisampled, &replay.events, pixel).await;
        }
        let size = self.frame.size_of(target);
        let probe = PixelProbe { rendered: self, size, texel: pixel.texel(size) };
        let draws: Vec<_> = replay.events.iter().map(|event| probe.bound(*event)).collect();
        let counts = probe.count(&draws).await?;
        let hits = probe.identify(&replay.events, &counts).await?;
        let (records, picture) = probe.replay(target, &replay, &hits).await?;
        let linear = self.frame.scene.settings.color_space == crate::scene::ColorSpace::Linear;
        let srgb = if linear { Some(srgb::table(&self.gpu).await?) } else { None };
        Ok(Samples { target, pixel, records, picture, srgb })
    }
}

impl Probe for Rendered {
    type Error = GpuError;

    async fn history(&self, target: Target, pixel: Pixel) -> Result<History> {
        Ok(history::explain(&self.frame, &self.samples(target, pixel).await?))
    }

    async fn output(
        &self,
        camera: CameraId,
        draw: &Draw,
        triangle: u32,
        pixel: Pixel,
    ) -> Result<Vec4> {
        let target = self.frame.through(camera).color();
        let bound = self.bind_other(Rc::new(draw.clone()), ViewId::Camera(camera));
        if self.frame.has_samples(target) {
            return self.multisampled_output(target, &bound, triangle, pixel).await;
        }
        let size = self.frame.size_of(target);
        let probe = PixelProbe { rendered: self, size, texel: pixel.texel(size) };
        let mut batch = Batch::new(&self.gpu, probe.texel, 1);
        let scratch = probe.isolate(
            &mut batch,
            &bound,
            triangle..triangle + 1,
            0,
            Question::Output(0),
            NUMBERING,
        );
        let cell = batch.gather_one(&scratch.colors[0]);
        Ok(batch.finish().await?.floats(cell))
    }

    async fn fragments(
        &self,
        draw: &Draw,
        view: ViewId,
        pixel: Pixel,
    ) -> Result<Vec<FragmentSample>> {
        let size = match view {
            ViewId::Camera(camera) => self.frame.through(camera).size,
            ViewId::Light { camera, light, .. } => {
                self.frame.size_of(Target::ShadowMap(camera, light))
            }
        };
        let probe = PixelProbe { rendered: self, size, texel: pixel.texel(size) };
        let bound = self.bind_other(Rc::new(draw.clone()), view);
        let count = probe.count(&[Some(&bound)]).await?[0].min(MOST_OF_OTHER_DRAW);
        if count == 0 {
            return Ok(Vec::new());
        }
        let mut batch = Batch::new(&self.gpu, probe.texel, 2 * count as usize);
        let mut ask = |number, question| {
            let all = bound.triangles();
            let scratch = probe.isolate(&mut batch, &bound, all, number, question, NUMBERING);
            batch.gather_one(&scratch.colors[0])
        };
        let cells: Vec<_> = (0..count)
            .map(|number| [Question::Identity, Question::Output(0)].map(|it| ask(number, it)))
            .collect();
        let results = batch.finish().await?;
        let sample = |[identity, output]: [Cell; 2]| {
            let sample = identified(&results, identity)?;
            Some(FragmentSample {
                output: results.floats(output),
                depth: sample.exact_depth,
                ..sample
            })
        };
        Ok(cells.into_iter().filter_map(sample).collect())
    }
}

/// Any format with a stencil serves to number a draw's fragments.
const NUMBERING: TextureFormat = TextureFormat::Depth24PlusStencil8;

/// The answer to [`Question::Identity`], if a fragment gave one.
fn identified(results: &Results, cell: Cell) -> Option<FragmentSample> {
    let [triangle, front_facing, discarded_at, depth_and_flag] = results.bits(cell);
    (triangle != u32::MAX).then(|| FragmentSample {
        triangle,
        front_facing: front_facing != 0,
        discarded_at: (discarded_at as usize).checked_sub(1),
        loop_cut_short: depth_and_flag & 1 != 0,
        exact_depth: f32::from_bits(depth_and_flag >> 1),
        output: Vec4::ZERO,
        depth: 0.0,
    })
}

/// Leaves the number of each draw's fragments in a channel of its own.
fn count_four(
    Batch { gpu, encoder, area, .. }: &mut Batch,
    canvas: &Canvas,
    draws: &[Option<&Bound>],
) {
    let mut pass = canvas.begin(encoder);
    gpu.tools.apply(&mut pass, canvas, Tool::Zero, gpu.tools.no_inputs(), *area);
    for (bound, channel) in draws.iter().zip(DVec4::AXES) {
        let (Some(bound), [r, g, b, a]) = (bound, channel.to_array()) else { continue };
        bound.set_up(gpu, &mut pass, canvas, Purpose::Count);
        pass.set_blend_constant(wgpu::Color { r, g, b, a });
        draw_triangles(&mut pass, bound.triangles());
    }
}

struct PixelProbe<'a> {
    rendered: &'a Rendered,
    size: UVec2,
    texel: UVec2,
}

impl PixelProbe<'_> {
    /// An event's draw, unless it has none or draws to another tile.
    fn bound(&self, event: usize) -> Option<&Bound> {
        self.rendered.bound[event]
            .as_ref()
            .filter(|bound| bound.draw.viewport.is_none_or(|tile| tile.contains(self.texel)))
    }

    /// Starting a pass is most of the cost, so four draws share one, with a channel each, and three
    /// such counts are gathered in one.
    async fn count(&self, draws: &[Option<&Bound>]) -> Result<Vec<u32>> {
        let gpu = &self.rendered.gpu;
        let lend = || Canvas::new(&gpu.surfaces.lend(TextureFormat::Rgba8Unorm, self.size), None);
        for bound in draws.iter().flatten() {
            bound.prepare(gpu, &lend(), Purpose::Count).await?;
        }
        let mut batch = Batch::new(gpu, self.texel, draws.len());
        let mut cells = Vec::new();
        for twelve in draws.chunks(12) {
            let canvases: Vec<_> = twelve.chunks(4).map(|_| lend()).collect();
            for (four, canvas) in twelve.chunks(4).zip(&canvases) {
                count_four(&mut batch, canvas, four);
            }
            let counts = [0, 1, 2].map(|number| canvases.get(number).map(|it| &it.colors[0]));
            cells.extend(batch.gather(counts).into_iter().flatten());
        }
        let results = batch.finish().await?;
        let counts = cells.into_iter().flat_map(|cell| results.bytes(cell));
        Ok(counts.map(u32::from).take(draws.len()).collect())
    }

    fn answering_canvas(&self, depth: TextureFormat) -> Canvas {
        let lend = |format| self.rendered.gpu.surfaces.lend(format, self.size);
        Canvas::new(&lend(TextureFormat::Rgba32Uint), Some(&lend(depth)))
    }

    /// Draws some triangles so that only fragment `number` among them lands, whatever the pass's
    /// own tests would say. The canvas then holds its answer, and its depth as that format stores it.
    fn isolate(
        &self,
        batch: &mut Batch,
        bound: &Bound,
        triangles: Range<u32>,
        number: u32,
        question: Question,
        depth: TextureFormat,
    ) -> Canvas {
        let gpu = &self.rendered.gpu;
        let canvas = self.answering_canvas(depth);
        let mut pass = canvas.begin(&mut batch.encoder);
        gpu.tools.apply(&mut pass, &canvas, Tool::NoAnswer, gpu.tools.no_inputs(), batch.area);
        bound.set_up(gpu, &mut pass, &canvas, Purpose::Probe(question));
        pass.set_stencil_reference(number);
        draw_triangles(&mut pass, triangles);
        canvas
    }

    async fn identify(&self, events: &[usize], counts: &[u32]) -> Result<Vec<Hit>> {
        let present = events.iter().zip(counts).filter(|(_, count)| **count > 0);
        for bound in present.filter_map(|(event, _)| self.bound(*event)) {
            let purpose = Purpose::Probe(Question::Identity);
            bound.prepare(&self.rendered.gpu, &self.answering_canvas(NUMBERING), purpose).await?;
        }
        let mut room = MOST_PER_PIXEL;
        let mut batch = Batch::new(
            &self.rendered.gpu,
            self.texel,
            counts.iter().sum::<u32>().min(room) as usize,
        );
        let mut cells = Vec::new();
        for (event, count) in events.iter().zip(counts) {
            let listed = room.min(MOST_PER_DRAW).min(*count);
            room -= listed;
            let identify = |number| {
                let bound = self.bound(*event)?;
                let scratch = self.isolate(
                    &mut batch,
                    bound,
                    bound.triangles(),
                    number,
                    Question::Identity,
                    NUMBERING,
                );
                Some(batch.gather_one(&scratch.colors[0]))
            };
            cells.push((0..listed).filter_map(identify).collect::<Vec<_>>());
        }
        let results = batch.finish().await?;
        let hit = |((event, count), cells): ((&usize, &u32), &Vec<Cell>)| Hit {
            event: *event,
            fragments: cells.iter().filter_map(|cell| identified(&results, *cell)).collect(),
            truncated: *count as usize > cells.len(),
        };
        Ok(events.iter().zip(counts).zip(&cells).map(hit).collect())
    }

    async fn replay(
        &self,
        target: Target,
        replay: &Replay,
        hits: &[Hit],
    ) -> Result<(Vec<Record>, Stored)> {
        let Rendered { gpu, frame, .. } = self.rendered;
        let records = hits.iter().map(|hit| hit.fragments.len() + 1).sum::<usize>();
        let mut batch = Batch::new(gpu, self.texel, 5 * records + 3);
        let surfaces = Surfaces::new(gpu, frame, hits.iter().map(|hit| hit.event));
        let mut scratch = Scratch { surfaces, replay, stencils: BTreeMap::new() };
        let misses = |hit: &Hit| {
            frame.events[hit.event].draw().is_some() && hit.fragments.is_empty() && !hit.truncated
        };
        let together = |a: &Hit, b: &Hit| {
            misses(a) && misses(b) && frame.events[a.event].writes == frame.events[b.event].writes
        };

        let mut pending = Vec::new();
        for run in hits.chunk_by(together) {
            let last = &run[run.len() - 1];
            match self.bound(last.event).filter(|_| !misses(last)) {
                Some(bound) => {
                    self.replay_fragments(&mut batch, last, bound, &mut scratch, &mut pending)
                }
                None => {
                    // Draws that were not counted here run all the same, to prove that they miss.
                    let events: Vec<_> = run.iter().map(|hit| hit.event).collect();
                    self.rendered.execute(
                        &mut batch.encoder,
                        &events,
                        &scratch.surfaces,
                        Some(batch.area),
                    );
                    events.iter().for_each(|event| scratch.has_run(&frame.events[*event]));
                    let measured =
                        if misses(last) { Measured::Missed } else { Measured::WholeTarget };
                    pending.push(self.record(&mut batch, last.event, measured, &mut scratch, None));
                }
            }
        }
        let picture = self.gather(
            &mut batch,
            Some(target).filter(|target| !target.is_depth()),
            frame.depth_of(target),
            &self.rendered.surfaces,
            None,
            None,
        );
        drop(scratch);

        let results = batch.finish().await?;
        let finish = |mut record: PendingRecord| {
            if let Measured::Fragment(sample) = &mut record.measured {
                sample.output = record.cells.output.map_or(Vec4::ZERO, |cell| results.floats(cell));
                sample.depth =
                    record.cells.fragment_depth.map_or(0.0, |cell| results.floats(cell).x);
            }
            Record {
                event: record.event,
                measured: record.measured,
                after: self.read(&record.cells, &results),
                per_sample: None,
            }
        };
        Ok((pending.into_iter().map(finish).collect(), self.read(&picture, &results)))
    }

    /// Replays a draw in pieces, each ending with a triangle that covers the pixel.
    fn replay_fragments(
        &self,
        batch: &mut Batch,
        hit: &Hit,
        bound: &Bound,
        scratch: &mut Scratch,
        pending: &mut Vec<PendingRecord>,
    ) {
        let event = &self.rendered.frame.events[hit.event];
        let canvas = scratch.surfaces.canvas(&event.writes);
        let question = Question::Output(scratch.replay.color_of(event).map_or(0, |(slot, _)| slot));
        let mut done = 0;
        let mut replay_until = |batch: &mut Batch, end: u32| {
            let mut pass = canvas.begin(&mut batch.encoder);
            bound.set_up(&batch.gpu, &mut pass, &canvas, Purpose::Real);
            set_scissor(&mut pass, batch.area);
            draw_triangles(&mut pass, done..end.max(done));
            done = end.max(done);
        };
        for (number, sample) in (1..).zip(&hit.fragments) {
            let triangle = sample.triangle..sample.triangle + 1;
            let alone = self.isolate(
                batch,
                bound,
                triangle.clone(),
                0,
                question,
                canvas.depth_format().unwrap_or(NUMBERING),
            );
            replay_until(
                batch,
                if number == hit.fragments.len() && !hit.truncated {
                    bound.triangles().end
                } else {
                    triangle.end
                },
            );
            scratch.has_run(event);
            let measured = Measured::Fragment(*sample);
            pending.push(self.record(batch, hit.event, measured, scratch, Some(&alone)));
        }
        if hit.truncated {
            replay_until(batch, bound.triangles().end);
            scratch.has_run(event);
            pending.push(self.record(batch, hit.event, Measured::Unlisted, scratch, None));
        }
    }

    fn record(
        &self,
        batch: &mut Batch,
        index: usize,
        measured: Measured,
        scratch: &mut Scratch,
        alone: Option<&Canvas>,
    ) -> PendingRecord {
        let event = &self.rendered.frame.events[index];
        let color = scratch.replay.color_of(event).map(|(_, target)| target);
        let depth = event.writes.depth;
        let stencil = depth.and_then(|depth| scratch.stencils.get(&depth)).copied();
        let cells = self.gather(batch, color, depth, &scratch.surfaces, alone, stencil);
        scratch.stencils.extend(depth.zip(cells.stencil));
        PendingRecord { event: index, measured, cells }
    }

    /// Notes the buffers, and in the same pass the canvas that holds one fragment `alone`.
    fn gather(
        &self,
        batch: &mut Batch,
        color: Option<Target>,
        depth: Option<Target>,
        surfaces: &Surfaces,
        alone: Option<&Canvas>,
        noted_stencil: Option<Cell>,
    ) -> Cells {
        let surface = |target: Option<Target>| surfaces.get(target?);
        let with_stencil = surface(depth).filter(|depth| depth.format().has_stencil_aspect());
        let stencil = with_stencil
            .filter(|_| noted_stencil.is_none())
            .map(|depth| batch.gpu.tools.read_stencil(&mut batch.encoder, depth, batch.area));
        let [color_cell, depth, stencil, output, fragment_depth] = batch.gather([
            surface(color),
            surface(depth),
            stencil.as_ref(),
            alone.and_then(|canvas| canvas.colors.first()),
            alone.and_then(|canvas| canvas.depth.as_ref()),
        ]);
        let stencil = stencil.or(noted_stencil);
        Cells { color: color_cell.zip(color), depth, stencil, output, fragment_depth }
    }

    fn read(&self, cells: &Cells, results: &Results) -> Stored {
        // Sampling decodes a texel, and storing that again gives back what the texel holds.
        let color = cells.color.and_then(|(cell, target)| {
            Some(self.rendered.frame.color_format(target)?.store(results.floats(cell)))
        });
        Stored {
            color,
            depth: cells.depth.map(|cell| results.floats(cell).x),
            stencil: cells.stencil.map(|cell| results.bytes(cell)[0]),
        }
    }
}
