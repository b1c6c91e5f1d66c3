//! How an image's colour goes with its alpha. A file does not say, so it is judged from the texels.

use glam::{IVec2, UVec2, Vec3};

use super::Texture;

/// Fewer votes than this prove nothing.
const FEWEST_VOTES: u32 = 8;
/// The least difference in a byte that counts, well above rounding and JPEG's noise.
const DISTINCT: f32 = 16.0;
/// At most about so many texels are looked at closely, however large the image.
const MOST_VOTERS: usize = 1 << 16;

/// How colour is stored where an image is see-through.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum AlphaKind {
    /// Nothing tells: it is opaque, or black or of one alpha wherever it is not.
    #[default]
    Unknown,
    /// Colour stays as it is while alpha falls.
    Straight,
    /// Colour falls along with alpha.
    Premultiplied,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct AlphaUse {
    pub kind: AlphaKind,
    /// The mean colour of the clear texels at the edge, if it is unlike that of their visible
    /// neighbours. A filter mixes it in.
    pub matte: Option<[u8; 3]>,
}

#[derive(Default)]
struct Votes {
    cast: u32,
    straight: u32,
    premultiplied: u32,
}

/// The pairs of a clear texel and a visible one beside it.
#[derive(Default)]
struct Edge {
    pairs: u32,
    /// Those in which the clear texel is not black.
    coloured: u32,
    unlike: u32,
    unlike_sum: Vec3,
}

fn color(texel: [u8; 4]) -> Vec3 {
    Vec3::new(texel[0].into(), texel[1].into(), texel[2].into())
}

pub(super) fn judge(image: &Texture) -> AlphaUse {
    if image.texels.iter().all(|texel| texel[3] == u8::MAX) {
        return AlphaUse::default();
    }
    let votes = votes(image);
    let edge = edge(image);
    let most = |votes_for: u32, cast: u32| cast >= FEWEST_VOTES && 5 * votes_for >= 4 * cast;
    let kind = if most(votes.premultiplied, votes.cast) && is_within_alpha(image) {
        AlphaKind::Premultiplied
    } else if most(votes.straight, votes.cast) || most(edge.coloured, edge.pairs) {
        AlphaKind::Straight
    } else {
        AlphaKind::Unknown
    };
    let has_matte = edge.unlike > 0 && 4 * edge.unlike >= edge.pairs;
    let matte = (has_matte && kind != AlphaKind::Premultiplied)
        .then(|| (edge.unlike_sum / edge.unlike as f32).round().as_u8vec3().into());
    AlphaUse { kind, matte }
}

/// Multiplying by alpha leaves no channel above it. One texel in a hundred may stray.
fn is_within_alpha(image: &Texture) -> bool {
    let see_through = || image.texels.iter().filter(|texel| texel[3] < u8::MAX);
    let exceeds = |texel: &&[u8; 4]| color(**texel).max_element() > f32::from(texel[3]) + 2.0;
    100 * see_through().filter(exceeds).count() <= see_through().count()
}

/// Each partly see-through texel is compared with a more opaque one nearby. Its colour is either
/// that one's, or that one's scaled by the ratio of their alphas. Dark texels cannot tell the two
/// apart, and do not vote.
fn votes(image: &Texture) -> Votes {
    let partial = || image.places().filter(|(_, texel)| (1..u8::MAX).contains(&texel[3]));
    let mut votes = Votes::default();
    for (at, texel) in partial().step_by(partial().count() / MOST_VOTERS + 1) {
        let Some(denser) = denser_nearby(image, at, texel[3]) else { continue };
        let if_straight = color(denser).max_element();
        let if_premultiplied = if_straight * f32::from(texel[3]) / f32::from(denser[3]);
        let gap = if_straight - if_premultiplied;
        if gap >= DISTINCT && if_premultiplied >= DISTINCT {
            let found = color(texel).max_element();
            votes.cast += 1;
            votes.straight += u32::from((found - if_straight).abs() < gap / 2.0);
            votes.premultiplied +=
                u32::from((found - if_premultiplied).abs() < gap.min(if_premultiplied) / 2.0);
        }
    }
    votes
}

/// The nearest texel along an axis that is clearly more opaque.
fn denser_nearby(image: &Texture, at: UVec2, alpha: u8) -> Option<[u8; 4]> {
    (0..8).find_map(|power| {
        let around = SIDES.iter().filter_map(|side| image.get(at.as_ivec2() + (*side << power)));
        let densest = around.max_by_key(|texel| texel[3])?;
        (f32::from(densest[3]) >= f32::from(alpha) + 2.0 * DISTINCT).then_some(densest)
    })
}

const SIDES: [IVec2; 4] = [IVec2::X, IVec2::NEG_X, IVec2::Y, IVec2::NEG_Y];

fn edge(image: &Texture) -> Edge {
    let mut edge = Edge::default();
    for (at, clear) in image.places().filter(|(_, texel)| texel[3] == 0) {
        let beside = SIDES.iter().filter_map(|side| image.get(at.as_ivec2() + *side));
        for visible in beside.filter(|texel| texel[3] > 0) {
            edge.pairs += 1;
            edge.coloured += u32::from(color(clear).max_element() >= DISTINCT);
            if (color(clear) - color(visible)).abs().max_element() >= 2.0 * DISTINCT {
                edge.unlike += 1;
                edge.unlike_sum += color(clear);
            }
        }
    }
    edge
}

/// Spreads the visible texels' colour through all the clear ones, a ring at a time. Each takes the
/// mean of its neighbours that have a colour already. Unity does not publish its own method.
pub(super) fn dilate(image: &Texture) -> Vec<[u8; 4]> {
    let size = image.size().as_ivec2();
    let around = |index: usize| {
        let at = IVec2::new(index as i32 % size.x, index as i32 / size.x);
        let square = (0..9).map(move |cell| at + IVec2::new(cell % 3, cell / 3) - 1);
        square
            .filter(move |near| near.min_element() >= 0 && near.cmplt(size).all())
            .map(move |near| (near.y * size.x + near.x) as usize)
    };
    let mut texels = image.texels.clone();
    let mut has_color: Vec<_> = texels.iter().map(|texel| texel[3] > 0).collect();
    if !has_color.contains(&false) {
        return texels;
    }
    let mut is_reached = has_color.clone();
    let mut ring: Vec<_> = (0..texels.len()).filter(|index| has_color[*index]).collect();
    while !ring.is_empty() {
        let outward = ring.into_iter().flat_map(around);
        ring = outward.filter(|index| !std::mem::replace(&mut is_reached[*index], true)).collect();
        for index in &ring {
            let known = around(*index).filter(|near| has_color[*near]);
            let sum: glam::Vec4 = known.map(|near| color(texels[near]).extend(1.0)).sum();
            texels[*index] = (sum.truncate() / sum.w).round().extend(0.0).as_u8vec4().into();
        }
        ring.iter().for_each(|index| has_color[*index] = true);
    }
    texels
}
