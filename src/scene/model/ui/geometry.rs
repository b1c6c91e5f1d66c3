//! The quads of an image, as uGUI's Image lays them out: simple, sliced, tiled or filled.

use glam::{Vec2, vec2};
use strum::{EnumString, VariantNames};

use super::UiRect;

/// An image, or a part of one, and how it is spread over a rectangle.
#[derive(Clone, Copy, Debug)]
pub struct Spread {
    pub uv: UiRect,
    /// The size of that part.
    pub texels: Vec2,
    pub kind: SpreadKind,
}

#[derive(Clone, Copy, Debug)]
pub enum SpreadKind {
    /// With `preserves_aspect` it is as large as fits with its own shape, and lies toward the pivot.
    Simple { preserves_aspect: bool, fill: Fill },
    /// The border, in texels from the left, bottom, right and top, keeps its size.
    Sliced { border: [f32; 4], units_per_texel: f32, middle: Middle, fills_center: bool },
}

/// What becomes of the part of an image that lies within its border.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Middle {
    Stretched,
    /// A quad for each tile.
    Tiled,
    /// One quad, whose sampler repeats the image.
    Wrapped,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, VariantNames, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum FillMethod {
    Horizontal,
    Vertical,
    #[strum(serialize = "radial-90")]
    Radial90,
    #[strum(serialize = "radial-180")]
    Radial180,
    #[strum(serialize = "radial-360")]
    Radial360,
}

/// How much of an image is shown.
#[derive(Clone, Copy, Debug)]
pub struct Fill {
    pub method: FillMethod,
    pub amount: f32,
    /// The place of the side or the corner in Unity's list for the method.
    pub origin: u32,
    pub is_clockwise: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Corner {
    pub at: Vec2,
    pub uv: Vec2,
}

/// Clockwise.
pub type Quad = [Corner; 4];

pub fn quad(rect: UiRect, uv: UiRect) -> Quad {
    let uvs = uv.corners();
    let corners = rect.corners();
    std::array::from_fn(|corner| Corner { at: corners[corner], uv: uvs[corner] })
}

/// A column or a row of quads: its ends in the element's space, and in shares of the image.
#[derive(Clone, Copy)]
struct Strip {
    at: [f32; 2],
    share: [f32; 2],
    is_border: bool,
}

impl Spread {
    /// As in Unity, tiles grow if there would be more than about `most_tiles`.
    pub fn quads(&self, rect: UiRect, pivot: Vec2, most_tiles: usize) -> Vec<Quad> {
        if rect.is_empty() {
            return Vec::new();
        }
        match self.kind {
            SpreadKind::Simple { preserves_aspect, fill } => {
                let rect = if preserves_aspect { self.fitted(rect, pivot) } else { rect };
                let corner = |share| Corner { at: rect.at(share), uv: self.uv.at(share) };
                fill.shown().into_iter().map(|shares| shares.map(corner)).collect()
            }
            SpreadKind::Sliced { border, units_per_texel, middle, fills_center } => {
                let slicing = |axis| Slicing::new(rect, self.texels, border, units_per_texel, axis);
                let mut slicings = [0, 1].map(slicing);
                if middle == Middle::Tiled {
                    limit_tiles(&mut slicings, most_tiles as f32);
                }
                let [columns, rows] = slicings.map(|it| it.strips(middle));
                let cells = columns.iter().flat_map(|x| rows.iter().map(move |y| (x, y)));
                let shown = cells.filter(|(x, y)| fills_center || x.is_border || y.is_border);
                shown.map(|(x, y)| self.cell(x, y)).collect()
            }
        }
    }

    fn fitted(&self, rect: UiRect, pivot: Vec2) -> UiRect {
        let slack = rect.size() - self.texels * (rect.size() / self.texels).min_element();
        UiRect { min: rect.min + slack * pivot, max: rect.max - slack * (1.0 - pivot) }
    }

    fn cell(&self, x: &Strip, y: &Strip) -> Quad {
        let [min, max] = [0, 1].map(|end| vec2(x.at[end], y.at[end]));
        let uv = [0, 1].map(|end| self.uv.at(vec2(x.share[end], y.share[end])));
        quad(UiRect { min, max }, UiRect { min: uv[0], max: uv[1] })
    }
}

/// The four cuts across one axis of a sliced image.
struct Slicing {
    at: [f32; 4],
    share: [f32; 4],
    /// How many times the middle of the image fits between the borders.
    tiles: f32,
}

impl Slicing {
    fn new(
        rect: UiRect,
        texels: Vec2,
        border: [f32; 4],
        units_per_texel: f32,
        axis: usize,
    ) -> Self {
        let [before, after] = [border[axis], border[axis + 2]];
        // Borders that have no room shrink until they meet.
        let scale = units_per_texel.min(rect.size()[axis] / (before + after));
        let low = rect.min[axis] + before * scale;
        let high = (rect.max[axis] - after * scale).max(low);
        let tiles = (high - low) / ((texels[axis] - before - after) * units_per_texel);
        Self {
            at: [rect.min[axis], low, high, rect.max[axis]],
            share: [0.0, before / texels[axis], 1.0 - after / texels[axis], 1.0],
            tiles: if tiles.is_normal() && tiles > 0.0 { tiles } else { 1.0 },
        }
    }

    fn strips(&self, middle: Middle) -> Vec<Strip> {
        let Self { at, share, tiles } = *self;
        let between = |cut: usize| Strip {
            at: [at[cut], at[cut + 1]],
            share: [share[cut], share[cut + 1]],
            is_border: cut != 1,
        };
        let tile = |number: usize| {
            let ends = [number as f32, (number as f32 + 1.0).min(tiles)];
            Strip {
                at: ends.map(|end| at[1] + (at[2] - at[1]) * end / tiles),
                share: ends.map(|end| share[1] + (share[2] - share[1]) * (end - ends[0])),
                is_border: false,
            }
        };
        let inner = match middle {
            Middle::Stretched => vec![between(1)],
            Middle::Tiled => (0..tiles.ceil() as usize).map(tile).collect(),
            Middle::Wrapped => vec![Strip { share: [0.0, tiles], ..between(1) }],
        };
        let strips = [between(0)].into_iter().chain(inner).chain([between(2)]);
        strips.filter(|strip| strip.at[0] < strip.at[1]).collect()
    }
}

fn limit_tiles([across, up]: &mut [Slicing; 2], most: f32) {
    let excess = across.tiles.ceil() * up.tiles.ceil() / most;
    if excess > 1.0 {
        across.tiles = (across.tiles / excess.sqrt()).floor().clamp(1.0, most);
        up.tiles = up.tiles.min((most / across.tiles).floor());
    }
}

impl Fill {
    /// uGUI draws nothing below this amount.
    const LEAST: f32 = 0.001;

    /// Quads, in shares of the image.
    fn shown(self) -> Vec<[Vec2; 4]> {
        let straight = |axis: usize| {
            let mut part = UiRect::UNIT;
            match self.origin {
                1 => part.min[axis] = 1.0 - self.amount,
                _ => part.max[axis] = self.amount,
            }
            vec![part.corners()]
        };
        let origin = self.origin as usize % 4;
        let turned = 90.0 * origin as f32;
        let sides = [vec2(0.5, 0.0), vec2(0.0, 0.5), vec2(0.5, 1.0), vec2(1.0, 0.5)];
        match self.method {
            _ if self.amount < Self::LEAST => Vec::new(),
            _ if self.amount >= 1.0 => vec![UiRect::UNIT.corners()],
            FillMethod::Horizontal => straight(0),
            FillMethod::Vertical => straight(1),
            FillMethod::Radial90 => self.fan(UiRect::UNIT.corners()[origin], 90.0 - turned, 90.0),
            FillMethod::Radial180 => self.fan(sides[origin], 180.0 - turned, 180.0),
            FillMethod::Radial360 => self.fan(Vec2::splat(0.5), turned - 90.0, 360.0),
        }
    }

    /// The whole image lies from `start` to `span` degrees clockwise of that, seen from `centre`.
    /// Each quarter turn is measured as if its part of the image were square.
    fn fan(self, centre: Vec2, start: f32, span: f32) -> Vec<[Vec2; 4]> {
        let reach = centre.max(1.0 - centre);
        let on_edge = |swept: f32| {
            let direction = Vec2::from_angle((start - swept).to_radians());
            centre + direction / direction.abs().max_element() * reach
        };
        let shown = span * self.amount;
        let [from, to] = if self.is_clockwise { [0.0, shown] } else { [span - shown, span] };
        let eighths = (0..8).map(|it| [it, it + 1].map(|end| (end as f32 * 45.0).clamp(from, to)));
        let wedges = eighths.filter(|[a, b]| a < b).map(|ends| ends.map(on_edge));
        wedges.map(|[a, b]| [centre, a, a.midpoint(b), b]).collect()
    }
}
