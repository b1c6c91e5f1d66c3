//! Divides the camera's picture into pixels that had the same story, in one round trip.
//!
//! A story is a few tallies: sums to which each fragment and each light adds a number of its own.
//! Integers cannot be blended and WebGL2 may not blend floats, so the sums are of bytes. They say
//! only that two pixels differ, and never how. That takes a history.

mod cast;
mod fragments;
mod lights;
mod true_shadows;

use std::ops::Range;

use glam::UVec2;

use crate::gpu::readback::read;
use crate::gpu::{Rendered, Result};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Story {
    /// What happened, with objects that are drawn alike taken for one another.
    pub plot: [u32; 3],
    /// Which objects it happened to.
    pub cast: u32,
}

impl Story {
    /// Stands for the kind of draw that passed last.
    pub fn ending(self) -> u8 {
        self.plot[1].to_ne_bytes()[3]
    }
}

/// Runs of pixels, numbered along the rows from the top left. None is longer than its row.
pub type Stories = Vec<(Range<u32>, Story)>;

impl Rendered {
    /// With MSAA it is the story of each pixel's centre.
    pub async fn stories(&self) -> Result<Stories> {
        let cast = cast::of(self);
        let tallies = fragments::tally(self, &cast).await?;
        let lights = lights::tally(self, &cast, &tallies.seen_depth).await?;
        let surfaces = [&tallies.present, &tallies.passed, &lights, &tallies.objects];
        let reads = surfaces.map(|surface| read(self.gpu.encoder("stories"), surface));
        let mut planes: [Vec<u32>; 4] = Default::default();
        for (plane, bytes) in planes.iter_mut().zip(reads) {
            let bytes = bytes.await?;
            *plane = vec![0; bytes.len() / 4];
            bytemuck::cast_slice_mut(plane).copy_from_slice(&bytes);
        }
        Ok(runs(&planes, self.frame.size))
    }
}

/// The planes have their bottom row first.
fn runs(planes: &[Vec<u32>; 4], size: UVec2) -> Stories {
    let [present, passed, lights, objects] = planes.each_ref().map(Vec::as_slice);
    let width = size.x as usize;
    let mut runs = Vec::new();
    for y in 0..size.y {
        let row = (size.y - 1 - y) as usize * width;
        let mut at = row;
        while at < row + width {
            let first = at;
            while at < row + width
                && present[at] == present[first]
                && passed[at] == passed[first]
                && lights[at] == lights[first]
                && objects[at] == objects[first]
            {
                at += 1;
            }
            let [start, end] = [first, at].map(|at| y * size.x + (at - row) as u32);
            let plot = [present[first], passed[first], lights[first]];
            runs.push((start..end, Story { plot, cast: objects[first] }));
        }
    }
    runs
}
