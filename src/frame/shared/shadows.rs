//! The events that draw shadow maps.

use super::builder::Builder;
use super::call::Call;
use super::light_values;
use super::order::Placed;
pub use super::shadow_views::{cascades, cone, cube, with_border};
use crate::base::text::Text;
use crate::frame::model::{
    Content, Event, Format, Frame, Resource, ShadowMap, Tile, Uniforms, ViewId,
};
use crate::frame::text::copies::CopyWhy;
use crate::frame::text::frame::Why;
use crate::scene::{CastShadows, Light, LightKind, RenderingPath, Settings, Shadows};
use crate::shader::shaderlab::{Cull, LightMode, Setting};

/// The lights that need a map: each has shadows and lights something per pixel.
pub fn shadowed_lights(frame: &Frame) -> Vec<usize> {
    let is_received = |light| {
        frame.routes.iter().enumerate().any(|(object, routes)| {
            let mut of_light = routes.iter().filter(|routed| routed.light == light);
            of_light.any(|routed| frame.shadow_texture(object, routed).is_some())
        })
    };
    let lights_all = frame.path == RenderingPath::Deferred
        && (0..frame.scene.objects.len()).any(|object| frame.excluded(object).is_none());
    let is_wanted = |light: &usize| {
        frame.scene.lights[*light].shadows != Shadows::None
            && frame.scene.settings.shadow_distance > 0.0
            && (lights_all || is_received(*light))
    };
    (0..frame.scene.lights.len()).filter(is_wanted).collect()
}

/// Adds what the macros of a Built-in ShadowCaster pass read.
pub fn add_built_in_caster_values(
    values: &mut Uniforms,
    light: &Light,
    tile: &Tile,
    settings: &Settings,
) {
    values.vector("unity_LightShadowBias", tile.clip_space_bias());
    light_values::add_pixel_light(values, light, settings);
}

/// The object's ShadowCaster pass, and a few words on where it comes from.
pub fn caster(frame: &Frame, object: usize) -> Option<(Call, Text)> {
    let shader = &frame.materials[object].shader;
    let pass = frame.materials[object].caster()?;
    let origin = if pass.shader == shader.name {
        Text::new(Why::OwnCaster)
    } else if shader.has(LightMode::ShadowCaster) {
        Text::new(CopyWhy::UsedCaster { shader: pass.shader.clone() })
    } else {
        Text::new(Why::BorrowedCaster { shader: pass.shader.clone() })
    };
    Some((Call::object(frame, object, pass), origin))
}

/// Clears a map and draws its casters. `add_values` gives each what its pipeline's passes read.
pub fn draw_map(
    builder: &mut Builder,
    map: &ShadowMap,
    order: &[Placed],
    add_values: fn(&mut Call, &Frame, &Light, &Tile),
) -> Vec<Event> {
    let scene = builder.frame.scene.clone();
    let light = &scene.lights[map.light];
    let target = builder.frame.shadow_target(map.light);
    let format = Format::Depth(map.format);
    builder.declare(target, Resource::new(format, Content::Depth, map.size));
    let camera = builder.frame.id;
    let of_tile =
        |tile, event| Event { view: ViewId::Light { camera, light: map.light, tile }, ..event };

    let why = Why::ClearShadowMap { light: scene.label(&light.name) };
    let mut events = vec![of_tile(0, builder.clear(target, None, why))];
    for (index, tile) in map.tiles.iter().enumerate() {
        for placed in order {
            let object = &scene.objects[placed.object];
            let casts = builder.frame.casts_no_shadow(placed.object).is_none()
                && !scene.is_masked_from(map.light, placed.object)
                && tile.view.may_see(&object.world_bounds());
            let found = caster(&builder.frame, placed.object).filter(|_| casts);
            let Some((mut call, caster)) = found else { continue };
            call.values = tile.view.matrices();
            call.light = Some(map.light);
            add_values(&mut call, &builder.frame, light, tile);

            let mut draw = builder.draw(call);
            draw.viewport = Some(tile.rect);
            draw.state.offset.value.factor += map.caster_offset.factor;
            draw.state.offset.value.units += map.caster_offset.units;
            if object.cast_shadows == CastShadows::TwoSided {
                draw.state.cull = Setting::unset(Cull::Off);
            }
            let number = index + 1;
            let why = match (light.kind, map.tiles.len()) {
                (_, 1) => Why::Caster { caster },
                (LightKind::Point, _) => Why::CasterInFace { number, caster },
                (_, count) => Why::CasterInCascade { number, count, caster },
            };
            events.push(of_tile(index, builder.drawing(target, draw, why)));
        }
    }
    events
}
