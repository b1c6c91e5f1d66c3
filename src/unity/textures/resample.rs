//! Scales an image as its rows arrive. Each new texel is the mean of the area that it covers.

use glam::UVec2;

use crate::scene::Texture;

/// Lengths are counted so that both grids are whole: an old texel is `to` long, a new one `from`.
pub struct Resampler {
    from: UVec2,
    to: UVec2,
    /// Whether colours count by their alpha, so that clear texels leave no fringe.
    weighs_alpha: bool,
    /// For each old column and channel, the sum down the new row that is being made.
    sums: Vec<u32>,
    /// How much of that row's height is in the sums.
    filled: u32,
    /// Top row first.
    texels: Vec<[u8; 4]>,
}

impl Resampler {
    pub fn new(from: UVec2, to: UVec2, weighs_alpha: bool) -> Self {
        let sums = vec![0; 4 * from.x as usize];
        Self { from, to, weighs_alpha, sums, filled: 0, texels: Vec::new() }
    }

    pub fn push(&mut self, row: &[[u8; 4]]) {
        if self.from == self.to {
            return self.texels.extend_from_slice(row);
        }
        let mut left = self.to.y;
        while left > 0 {
            let share = left.min(self.from.y - self.filled);
            self.add(row, share);
            left -= share;
            self.filled += share;
            if self.filled == self.from.y {
                self.end_row();
            }
        }
    }

    fn add(&mut self, row: &[[u8; 4]], share: u32) {
        for (sum, texel) in self.sums.as_chunks_mut::<4>().0.iter_mut().zip(row) {
            let weight = if self.weighs_alpha { share * u32::from(texel[3]) } else { share };
            sum[0] += weight * u32::from(texel[0]);
            sum[1] += weight * u32::from(texel[1]);
            sum[2] += weight * u32::from(texel[2]);
            sum[3] += share * u32::from(texel[3]);
        }
    }

    fn end_row(&mut self) {
        let area = u64::from(self.from.element_product());
        let mut total = [0; 4];
        let mut filled = 0;
        for sum in self.sums.as_chunks::<4>().0 {
            let mut left = self.to.x;
            while left > 0 {
                let share = left.min(self.from.x - filled);
                for (total, sum) in total.iter_mut().zip(sum) {
                    *total += u64::from(share) * u64::from(*sum);
                }
                left -= share;
                filled += share;
                if filled == self.from.x {
                    let [red, green, blue, alpha] = std::mem::take(&mut total);
                    let weight = if self.weighs_alpha { alpha.max(1) } else { area };
                    let color = |total| mean(total, weight);
                    self.texels.push([color(red), color(green), color(blue), mean(alpha, area)]);
                    filled = 0;
                }
            }
        }
        self.sums.fill(0);
        self.filled = 0;
    }

    /// `None` unless it has had exactly the rows that it was promised.
    pub fn finish(mut self) -> Option<Texture> {
        if self.texels.len() != self.to.element_product() as usize {
            return None;
        }
        let width = self.to.x as usize;
        let (upper, lower) = self.texels.split_at_mut(self.to.y as usize / 2 * width);
        for (above, below) in upper.chunks_mut(width).zip(lower.rchunks_mut(width)) {
            above.swap_with_slice(below);
        }
        Some(Texture::new(self.to.x, self.to.y, self.texels))
    }
}

fn mean(total: u64, weight: u64) -> u8 {
    ((total + weight / 2) / weight) as u8
}
