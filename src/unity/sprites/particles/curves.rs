//! The values of a Particle System's modules: constants, curves and gradients, or a mix of two.

use glam::{FloatExt, Vec4};

use crate::unity::yaml::Node;

/// A `MinMaxCurve` at a time from 0 to 1. `chance` picks between its two values, if it has two.
pub fn number(node: &Node, default: f32, time: f32, chance: f32) -> f32 {
    let scalar = node["scalar"].number().or(node.number()).unwrap_or(default);
    let curve = |name: &str| {
        let keys = node[name]["m_Curve"].items().iter().take(MOST_KEYS);
        let keys = keys
            .filter_map(|key| Some((key["time"].number()?, Vec4::splat(key["value"].number()?))));
        scalar * between(keys, time).x
    };
    let value = match node["minMaxState"].integer() {
        Some(1) => curve("maxCurve"),
        Some(2) => curve("minCurve").lerp(curve("maxCurve"), chance),
        Some(3) => node["minScalar"].number().unwrap_or(scalar).lerp(scalar, chance),
        _ => scalar,
    };
    if value.is_finite() { value.clamp(-1e5, 1e5) } else { default }
}

/// A `MinMaxGradient`, likewise.
pub fn color(node: &Node, time: f32, chance: f32) -> Vec4 {
    let plain = |name: &str| node[name].color().unwrap_or(Vec4::ONE);
    match node["minMaxState"].integer() {
        Some(1) => gradient(&node["maxGradient"], time),
        Some(2) => plain("minColor").lerp(plain("maxColor"), chance),
        Some(3) => {
            gradient(&node["minGradient"], time).lerp(gradient(&node["maxGradient"], time), chance)
        }
        Some(4) => gradient(&node["maxGradient"], chance),
        _ => plain("maxColor"),
    }
}

/// A curve is read for each particle, so a long one is cut short.
const MOST_KEYS: usize = 64;

/// Its eight keys each hold a colour and an alpha, which have times of their own.
fn gradient(node: &Node, time: f32) -> Vec4 {
    let along = |count: &str, prefix: &str| {
        let keys = (0..node[count].integer().unwrap_or(2).min(8)).filter_map(|index| {
            let time = node[&*format!("{prefix}{index}")].number()? / f32::from(u16::MAX);
            Some((time, node[&*format!("key{index}")].color()?))
        });
        between(keys, time)
    };
    along("m_NumColorKeys", "ctime").with_w(along("m_NumAlphaKeys", "atime").w)
}

/// Straight lines join the keys. Without any it is 1.
fn between(keys: impl Iterator<Item = (f32, Vec4)>, time: f32) -> Vec4 {
    let mut last: Option<(f32, Vec4)> = None;
    for (end, value) in keys {
        if end > time {
            return last
                .map_or(value, |(start, from)| from.lerp(value, (time - start) / (end - start)));
        }
        last = Some((end, value));
    }
    last.map_or(Vec4::ONE, |(_, value)| value)
}
