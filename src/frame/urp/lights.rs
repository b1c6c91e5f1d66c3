//! URP's main light and additional lights: which an object gets, and what its shader is told.

use glam::{Vec3, Vec4, vec4};

use super::shadow_values;
use crate::frame::model::{Frame, Route, Routed, ShadowMap, Uniforms};
use crate::frame::shared::call::Call;
use crate::frame::shared::light_values::{add_harmonics, position, with_linear_intensity};
use crate::frame::text::frame::RouteReason;
use crate::scene::{Light, LightKind, Shadows};
use crate::shader::library::Keyword;

/// The highest Per Object Limit that a URP asset offers.
const HIGHEST_OBJECT_LIMIT: u32 = 8;
/// `MAX_VISIBLE_LIGHTS`, as Unity has it on the web. On the desktop it is 256.
const MOST_VISIBLE_LIGHTS: u32 = 32;
/// The side of a cluster on screen, in pixels. It is the least that Unity uses.
const TILE_SIDE: f32 = 8.0;

/// The Sun Source, or else the directional light with the highest intensity, whatever its colour.
/// The first wins a tie.
fn main_light(frame: &Frame) -> Option<usize> {
    let lights = &frame.scene.lights;
    let directional = (0..lights.len()).filter(|at| lights[*at].kind == LightKind::Directional);
    let brightest =
        directional.min_by(|a, b| lights[*b].intensity.total_cmp(&lights[*a].intensity));
    frame.scene.sun.or(brightest)
}

fn object_limit(frame: &Frame) -> u32 {
    frame.scene.settings.pixel_lights.min(HIGHEST_OBJECT_LIMIT)
}

/// `ranked` are the lights that reach the object, brightest first.
pub fn routes(frame: &Frame, _object: usize, mut ranked: Vec<usize>) -> Vec<Routed> {
    if frame.scene.has_2d_renderer() {
        let unlit = |light| Routed { light, route: Route::None, why: RouteReason::Renderer2D };
        return ranked.into_iter().map(unlit).collect();
    }
    let main = main_light(frame);
    let limit = object_limit(frame);
    let is_clustered = |light: usize| {
        frame.is_forward_plus() && frame.scene.lights[light].kind != LightKind::Directional
    };
    ranked.sort_by_key(|light| (Some(*light) != main, is_clustered(*light)));
    let route = |(rank, light): (u32, usize)| {
        let (route, why) = match (rank, frame.is_forward_plus()) {
            (0, _) => (Route::MainLight, RouteReason::Main),
            (..=MOST_VISIBLE_LIGHTS, true) => (Route::AdditionalLight, RouteReason::ForwardPlus),
            (_, true) => (Route::None, RouteReason::ArraysFull { most: MOST_VISIBLE_LIGHTS }),
            (_, false) if rank <= limit => {
                (Route::AdditionalLight, RouteReason::WithinObjectLimit { rank, limit })
            }
            (_, false) => (Route::None, RouteReason::OverObjectLimit { limit }),
        };
        Routed { light, route, why }
    };
    let has_main = main.is_some_and(|main| ranked.contains(&main));
    (u32::from(!has_main)..).zip(ranked).map(route).collect()
}

/// (1 / range², unused, then a scale and an offset that take the cone's cosines to 0 and 1).
fn attenuation(light: &Light) -> Vec4 {
    let outer = light.spot_angle.to_radians() / 2.0;
    // Unity's default inner angle: 21.8° for a cone of 30°.
    let usual = (outer.tan() * 46.0 / 64.0).atan();
    let inner = light.inner_spot_angle.map_or(usual, |angle| angle.to_radians() / 2.0);
    let sharpness = 1.0 / (inner.cos() - outer.cos()).max(0.001);
    match light.kind {
        LightKind::Directional => Vec4::W,
        LightKind::Point => vec4(light.range.powi(-2), 0.0, 0.0, 1.0),
        LightKind::Spot => vec4(light.range.powi(-2), 0.0, sharpness, -outer.cos() * sharpness),
    }
}

fn backward(light: &Light) -> Vec4 {
    (light.rotation * Vec3::NEG_Z).extend(0.0)
}

/// Adds what every draw of the frame gets, shadow casters included.
pub fn add_frame_values(values: &mut Uniforms, frame: &Frame) {
    let settings = &frame.scene.settings;
    let main = main_light(frame).map(|light| &frame.scene.lights[light]);
    values.vector("_MainLightPosition", main.map_or(Vec4::Z, position));
    values.vector(
        "_MainLightColor",
        main.map_or(Vec4::ZERO, |light| with_linear_intensity(light, settings)),
    );
    values.number("_MainLightLayerMask", 1.0);
    values.vector("_MainLightOcclusionProbes", Vec4::ZERO);
    values.rows("_AdditionalLightsOcclusionProbes", []);
    let limit = if has_additional_lights(frame) { object_limit(frame) } else { 0 };
    values.number("_AdditionalLightsCount", limit as f32);
    values.matrix("unity_MatrixInvP", frame.camera().projection().inverse());
    add_harmonics(values, &[], Vec3::ZERO, frame);
}

fn has_additional_lights(frame: &Frame) -> bool {
    frame.scene.lights.len() > usize::from(main_light(frame).is_some())
}

/// URP sets its keywords for the whole frame, whichever lights an object gets.
fn keywords(frame: &Frame) -> impl Iterator<Item = Keyword> {
    let main = main_light(frame);
    let maps = &frame.shadow_maps;
    let is_soft = |map: &ShadowMap| frame.scene.lights[map.light].shadows == Shadows::Soft;
    let is_plus = frame.is_forward_plus();
    let has_lists = !is_plus && has_additional_lights(frame) && object_limit(frame) > 0;
    [
        main.and_then(|light| frame.shadow_map(light)).map(|map| match map.tiles.len() {
            1 => Keyword::MainLightShadows,
            _ => Keyword::MainLightShadowsCascade,
        }),
        has_lists.then_some(Keyword::AdditionalLights),
        is_plus.then_some(Keyword::ClusterLightLoop),
        is_plus.then_some(Keyword::ForwardPlus),
        maps.iter().any(|map| Some(map.light) != main).then_some(Keyword::AdditionalLightShadows),
        maps.iter().any(is_soft).then_some(Keyword::UrpShadowsSoft),
    ]
    .into_iter()
    .flatten()
}

/// Gives a call all the lights of its object, with their shadows.
pub fn add_lights(call: &mut Call, frame: &Frame, object: usize) {
    let settings = &frame.scene.settings;
    call.keywords.extend(keywords(frame));
    if !frame.scene.objects[object].receive_shadows {
        call.keywords.push(Keyword::ReceiveShadowsOff);
    }
    call.light = main_light(frame);
    let values = &mut call.values;
    if let Some(map) = call.light.and_then(|light| frame.shadow_map(light)) {
        shadow_values::add_main(values, frame, map);
    }

    let routes = frame.routes[object].iter();
    let additional: Vec<_> =
        routes.filter(|routed| routed.route == Route::AdditionalLight).collect();
    let lights: Vec<_> =
        additional.iter().map(|routed| &frame.scene.lights[routed.light]).collect();
    let each = || lights.iter().copied();
    values.rows("_AdditionalLightsPosition", each().map(position));
    values
        .rows("_AdditionalLightsColor", each().map(|light| with_linear_intensity(light, settings)));
    values.rows("_AdditionalLightsAttenuation", each().map(attenuation));
    values.rows("_AdditionalLightsSpotDir", each().map(backward));
    shadow_values::add_additional(values, frame, object, &additional);
    if frame.is_forward_plus() {
        add_clusters(values, frame, &lights);
    } else {
        let is_masked = call.light.is_some_and(|main| frame.light_skips(main, object));
        let main_share = f32::from(!is_masked);
        values.vector("unity_LightData", vec4(0.0, lights.len() as f32, main_share, 0.0));
        values.rows("unity_LightIndices", [vec4(0.0, 1.0, 2.0, 3.0), vec4(4.0, 5.0, 6.0, 7.0)]);
    }
}

/// Adds what `Clustering.hlsl` reads.
fn add_clusters(values: &mut Uniforms, frame: &Frame, lights: &[&Light]) {
    let directional = lights.iter().filter(|light| light.kind == LightKind::Directional).count();
    let camera = frame.camera();
    let tiles = frame.size.as_vec2() / TILE_SIDE;
    let half_height = camera.half_height();
    values.vector("_FPParams0", Vec4::W * directional as f32);
    values
        .vector("whypixel_ClusterLights", vec4(directional as f32, lights.len() as f32, 0.0, 0.0));
    values.vector(
        "whypixel_ClusterTiles",
        vec4(tiles.x, tiles.y, half_height * camera.aspect, half_height),
    );
    values.number("whypixel_ClusterTest", 1.0);
    // Forward+ asks for no per-object light data. Unity then leaves whatever the buffer held.
    values.vector("unity_LightData", Vec4::ZERO);
    values.rows("unity_LightIndices", []);
}
