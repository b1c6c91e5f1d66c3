//! The range of depths under each place that a shadow's 7×7 filter can take. A fragment that is
//! nearer or farther than the whole range needs no filtering, and gets the very same value.
//!
//! The map is divided into cells of 3×3 texels. A filter that begins in one cell stays within three
//! cells each way, so a texel of ranges is that of nine cells. Larger cells would be less work, but
//! over them a sloping floor rises by more than its bias, and would count as a shadow's edge.
//! `shader/cg/emit/depth_ranges.rs` reads what is written here.

use std::rc::Rc;

use glam::UVec2;
use wgpu::TextureFormat;

use super::encoder::Encoder;
use super::tools::{Inputs, Tool};
use super::{Gpu, Surface};
use crate::frame::{Frame, Target};

pub const FORMAT: TextureFormat = TextureFormat::Rgba8Unorm;
const CELL: u32 = 3;
/// Making ranges takes two samples for each texel of the map. They save some 40 at about half of
/// the pixels, so they pay where the map has up to ten texels for each.
const MOST_TEXELS_PER_PIXEL: u64 = 10;

pub fn size_for(map: UVec2) -> UVec2 {
    (map + CELL - 1) / CELL
}

/// Whether a target is a shadow map whose ranges would save more than they cost.
pub fn pay_for(frame: &Frame, target: Target) -> bool {
    let Target::ShadowMap(camera, light) = target else { return false };
    let area = |size: UVec2| size.as_u64vec2().element_product();
    let view = frame.through(camera);
    let is_soft_and_small = view.shadow_map(light).is_some_and(|map| {
        map.filter_width > 1.0 && area(map.size) <= MOST_TEXELS_PER_PIXEL * area(view.size)
    });
    is_soft_and_small && frame.draws().any(|(_, draw)| draw.ranged().any(|it| it == Some(target)))
}

pub fn draw(gpu: &Gpu, encoder: &mut Encoder, map: &Surface, ranges: &Rc<Surface>) {
    let of_map = Inputs { source: Some(map), ..Inputs::default() };
    let cells = gpu.tools.make(encoder, Tool::MarginsOfCell, &of_map, FORMAT, ranges.size);
    let of_cells = Inputs { source: Some(&cells), ..Inputs::default() };
    gpu.tools.overlay(encoder, ranges, Tool::MarginsOfNine, &of_cells);
}
