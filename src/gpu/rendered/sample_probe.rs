//! Measures one multisampled pixel, in the three round trips of a plain one and one before them. A
//! fragment is a triangle that covers any of the samples.

use std::collections::BTreeSet;

use glam::Vec4;

use super::Rendered;
use crate::frame::{Pixel, SAMPLES, Target};
use crate::gpu::Result;
use crate::gpu::draw::{Bound, draw_triangles, set_scissor};
use crate::gpu::multisample::{Diluted, Numbers, Reader, Survivors, Value};
use crate::gpu::pipeline::Purpose;
use crate::gpu::readback::{Cell, Results};
use crate::gpu::surfaces::Surfaces;
use crate::history::{FragmentSample, Measured, PerSample, Record, Samples, Stored};

/// The most fragments of any one sample. Each fragment costs several resolves of the whole target.
const MOST_PER_PIXEL: u32 = 64;

struct Hit {
    event: usize,
    /// `None` if there are too many to list.
    triangles: Option<BTreeSet<u32>>,
}

struct PendingFragment {
    triangle: u32,
    survivors: Survivors,
    output: Diluted,
    facts: Diluted,
    depth: Diluted,
    exact_depth: Option<Diluted>,
}

enum Cause {
    Fragment(PendingFragment),
    Other(Measured),
}

/// The surfaces that a replay draws into, and the multisampled colour among them that it follows.
struct Scratch {
    surfaces: Surfaces,
    target: Target,
}

struct Pending {
    event: usize,
    cause: Cause,
    color: Cell,
    stencils: Option<Numbers>,
}

impl Rendered {
    fn reader(&self, target: Target, pixel: Pixel, most_cells: usize) -> Reader {
        let size = self.frame.size_of(target);
        Reader::new(&self.gpu, size, pixel.texel(size), most_cells)
    }

    /// `multisampled` is the target itself, or the one that it is resolved from.
    pub(super) async fn multisampled_samples(
        &self,
        target: Target,
        multisampled: Target,
        events: &[usize],
        pixel: Pixel,
    ) -> Result<Samples> {
        let hits = self.hits(target, events, pixel).await?;
        let listed = |hit: &Hit| 1 + hit.triangles.as_ref().map_or(0, BTreeSet::len);
        let mut reader = self.reader(target, pixel, 7 * hits.iter().map(listed).sum::<usize>() + 1);
        let pending = self.replay_hits(&mut reader, multisampled, &hits);
        let [picture] = reader.batch.gather([self.surfaces.get(target)]);
        let results = reader.finish().await?;

        let format = self.frame.color_format(multisampled);
        let stored = |cell: Option<Cell>| Stored {
            color: cell.zip(format).map(|(cell, format)| format.store(results.floats(cell))),
            ..Stored::default()
        };
        let record = |Pending { event, cause, color, stencils }| {
            let (measured, reached) = match cause {
                Cause::Fragment(fragment) => {
                    (Measured::Fragment(fragment.read(&results)), fragment.survivors.read(&results))
                }
                Cause::Other(measured) => (measured, Default::default()),
            };
            let per_sample = PerSample {
                reached,
                stencils: stencils.map(|cell| cell.read(&results).map(|value| value as u8)),
            };
            Record { event, measured, after: stored(Some(color)), per_sample: Some(per_sample) }
        };
        let records = pending.into_iter().map(record).collect();
        Ok(Samples { target, pixel, records, picture: stored(picture), srgb: None })
    }

    pub(super) async fn multisampled_output(
        &self,
        target: Target,
        bound: &Bound,
        triangle: u32,
        pixel: Pixel,
    ) -> Result<Vec4> {
        let mut reader = self.reader(target, pixel, 2);
        // Only coverage is wanted, but a program that writes its depth needs somewhere to put it.
        let depth = self.gpu.surfaces.lend_multisampled(
            wgpu::TextureFormat::Depth24PlusStencil8,
            self.frame.size_of(target),
        );
        let survivors = reader.survivors(
            bound,
            triangle..triangle + 1,
            wgpu::TextureFormat::Rgba8Unorm,
            Some(&depth),
        );
        let output = reader.value(bound, triangle..triangle + 1, Value::Output);
        let results = reader.finish().await?;
        Ok(output.read(&results, survivors.read(&results).covered))
    }

    /// The draws that may cover the pixel. Each count resolves the whole target, and most draws miss,
    /// so they are first counted in groups.
    async fn suspects(
        &self,
        target: Target,
        events: &[usize],
        pixel: Pixel,
    ) -> Result<BTreeSet<usize>> {
        let draws: Vec<_> =
            events.iter().filter_map(|event| Some((*event, self.bound_draw(*event)?))).collect();
        let mut reader = self.reader(target, pixel, draws.len());
        for (_, bound) in &draws {
            reader.prepare_counts(bound).await?;
        }
        let groups = draws.chunks(draws.len().isqrt().max(1));
        let count = |group: &[(usize, &Bound)]| {
            reader.counts(&group.iter().map(|(_, bound)| *bound).collect::<Vec<_>>())
        };
        let counts: Vec<_> = groups.clone().map(count).collect();
        let results = reader.finish().await?;
        let covering = groups.zip(counts).filter(|(_, count)| count.read(&results) != [0; SAMPLES]);
        Ok(covering.flat_map(|(group, _)| group).map(|(event, _)| *event).collect())
    }

    async fn hits(&self, target: Target, events: &[usize], pixel: Pixel) -> Result<Vec<Hit>> {
        let suspects = self.suspects(target, events, pixel).await?;
        let mut reader = self.reader(target, pixel, events.len());
        let count = |event: &usize| {
            Some(reader.counts(&[self.bound_draw(*event).filter(|_| suspects.contains(event))?]))
        };
        let counts: Vec<_> = events.iter().map(count).collect();
        let results = reader.finish().await?;

        let mut room = MOST_PER_PIXEL;
        let mut reader = self.reader(target, pixel, 2 * room as usize);
        let identify = |(event, counts): (&usize, Option<Numbers>)| {
            let (Some(bound), Some(counts)) = (&self.bound[*event], counts) else {
                return Some(Vec::new());
            };
            let most = counts.read(&results).into_iter().fold(0, u32::max);
            room = room.checked_sub(most)?;
            let is_large = bound.triangles().end >= 1024;
            let parts = |number| {
                let high = is_large.then(|| reader.triangles(bound, number, true));
                (reader.triangles(bound, number, false), high)
            };
            Some((0..most).map(parts).collect())
        };
        let cells: Vec<Option<Vec<_>>> = events.iter().zip(counts).map(identify).collect();
        let results = reader.finish().await?;

        let triangles = |(low, high): (Numbers, Option<Numbers>)| {
            let high = high.map(|high| high.read(&results)).unwrap_or_default();
            let numbers = low.read(&results).into_iter().zip(high);
            numbers.filter_map(|(low, high)| (low + high).checked_sub(1))
        };
        let hit = |(event, cells): (usize, Option<Vec<_>>)| Hit {
            event,
            triangles: cells.map(|cells| cells.into_iter().flat_map(triangles).collect()),
        };
        Ok(events.iter().copied().zip(cells).map(hit).collect())
    }

    fn replay_hits(&self, reader: &mut Reader, target: Target, hits: &[Hit]) -> Vec<Pending> {
        let scratch = Scratch { surfaces: self.surfaces.multisampled(&self.gpu), target };
        let mut pending = Vec::new();
        let misses = |hit: &Hit| {
            self.bound[hit.event].is_some()
                && hit.triangles.as_ref().is_some_and(BTreeSet::is_empty)
        };
        for run in hits.chunk_by(|a, b| misses(a) && misses(b)) {
            let last = &run[run.len() - 1];
            let measured = match (&self.bound[last.event], &last.triangles) {
                (None, _) => Measured::WholeTarget,
                (_, None) => Measured::Unlisted,
                _ if misses(last) => Measured::Missed,
                (Some(bound), Some(triangles)) => {
                    pending.extend(
                        self.replay_triangles(reader, last.event, bound, triangles, &scratch),
                    );
                    continue;
                }
            };
            let events: Vec<_> = run.iter().map(|hit| hit.event).collect();
            self.execute(
                &mut reader.batch.encoder,
                &events,
                &scratch.surfaces,
                Some(reader.batch.area),
            );
            pending.push(Pending::new(reader, last.event, Cause::Other(measured), &scratch));
        }
        pending
    }

    /// Replays a draw in pieces, each ending with one of the triangles.
    fn replay_triangles(
        &self,
        reader: &mut Reader,
        event: usize,
        bound: &Bound,
        triangles: &BTreeSet<u32>,
        scratch: &Scratch,
    ) -> Vec<Pending> {
        let canvas = scratch.surfaces.canvas(&self.frame.events[event].writes);
        let mut done = 0;
        let replay = |&triangle: &u32| {
            let alone = triangle..triangle + 1;
            let is_coarse = bound.draw.coarse.is_some();
            let fragment = PendingFragment {
                triangle,
                survivors: reader.survivors(
                    bound,
                    alone.clone(),
                    canvas.colors[0].format(),
                    canvas.depth.as_ref(),
                ),
                output: reader.value(bound, alone.clone(), Value::Output),
                facts: reader.value(bound, alone.clone(), Value::Facts),
                depth: reader.value(bound, alone.clone(), Value::Depth),
                exact_depth: is_coarse
                    .then(|| reader.value(bound, alone.clone(), Value::ExactDepth)),
            };
            let is_last = triangles.last() == Some(&triangle);
            let end = if is_last { bound.triangles().end } else { alone.end };
            let mut pass = canvas.begin(&mut reader.batch.encoder);
            bound.set_up(&self.gpu, &mut pass, &canvas, Purpose::Real);
            set_scissor(&mut pass, reader.batch.area);
            draw_triangles(&mut pass, done..end);
            drop(pass);
            done = end;
            Pending::new(reader, event, Cause::Fragment(fragment), scratch)
        };
        triangles.iter().map(replay).collect()
    }
}

impl Pending {
    fn new(reader: &mut Reader, event: usize, cause: Cause, scratch: &Scratch) -> Self {
        let Scratch { surfaces, target } = scratch;
        let depth = surfaces.frame.depth_of(*target).map(|depth| &surfaces[depth]);
        let with_stencil = depth.filter(|depth| depth.format().has_stencil_aspect());
        let stencils = with_stencil.map(|depth| reader.stencils(depth));
        Self { event, cause, color: reader.resolved_whole(&surfaces[*target]), stencils }
    }
}

impl PendingFragment {
    fn read(&self, results: &Results) -> FragmentSample {
        let covered = self.survivors.read(results).covered;
        let depth = |cell: Diluted| f32::from_le_bytes(cell.bytes(results, covered));
        let [front_facing, loop_cut_short, low, high] = self.facts.bytes(results, covered);
        FragmentSample {
            triangle: self.triangle,
            front_facing: front_facing != 0,
            discarded_at: usize::from(u16::from_le_bytes([low, high])).checked_sub(1),
            loop_cut_short: loop_cut_short != 0,
            output: self.output.read(results, covered),
            depth: depth(self.depth),
            exact_depth: depth(self.exact_depth.unwrap_or(self.depth)),
        }
    }
}
