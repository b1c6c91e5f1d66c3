//! Reads `[[light]]`.

use super::cameras::index_of;
use super::names::Names;
use super::{entries, layer_mask};
use crate::base::diagnostic::Spanned;
use crate::base::toml_reader::Table;
use crate::scene::schema::{List, light};
use crate::scene::{Light, LightKind, euler};
use crate::shader::shaderlab::Pipeline;

pub fn read(root: &mut Table, pipeline: Pipeline) -> Vec<Light> {
    let mut names = Names::new(List::Light);
    let mut lights = entries(root, List::Light, |table| Light {
        name: names.read(table),
        kind: light::KIND.read(table),
        position: light::POSITION.read(table),
        rotation: euler(light::ROTATION.read(table)),
        color: light::COLOR.read(table),
        intensity: light::INTENSITY.read(table),
        range: light::RANGE.read(table),
        spot_angle: light::SPOT_ANGLE.read(table),
        inner_spot_angle: light::INNER_SPOT_ANGLE.read(table),
        culling_mask: layer_mask(table, light::CULLING_MASK),
        shadows: light::SHADOWS.read(table),
        shadow_strength: light::SHADOW_STRENGTH.read(table),
        shadow_bias: light::SHADOW_BIAS.read_on(pipeline, table),
        shadow_normal_bias: light::SHADOW_NORMAL_BIAS.read_on(pipeline, table),
        shadow_resolution: light::SHADOW_RESOLUTION.read_on(pipeline, table),
        render_mode: light::RENDER_MODE.read(table),
    });
    for light in &mut lights {
        names.fill(&mut light.name, &light.kind.to_string());
    }
    lights
}

/// As in Unity, only a directional light can be the Sun Source.
pub fn sun(lights: &[Light], name: &Spanned<String>, root: &mut Table) -> Option<usize> {
    let known = lights.iter().map(|light| &*light.name).collect();
    index_of(List::Light, known, name, root)
        .filter(|sun| lights[*sun].kind == LightKind::Directional)
}
