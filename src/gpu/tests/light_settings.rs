//! A light's culling mask and inner angle, the Sun Source, and the sources of ambient light.

use glam::{Vec3, vec3};

use super::known_pixels::{Known, verify};
use super::scenes::{ALBEDO, AMBIENT, floor, on_floor, pass, roofed, shader, unshadowed};
use super::support::{CENTRE, Case, Rig, STEP, assert_near, to_linear, to_srgb};
use super::urp;

const NOON: &str = "[[light]]\nname = 'Noon'\nrotation = [90, 0, 0]\nintensity = 0.5\n";
const FORWARD: &str = "[urp]\nrendering = 'forward'\n";

fn on_urp(rest: &str) -> Case {
    floor(rest).with("floor.shader", urp::lambert())
}

pub fn masks() -> Vec<Known> {
    let masked = format!("{NOON}culling_mask = ['Hero']\n");
    // A second sun, of which a half arrives.
    let low = "[[light]]\nrotation = [30, 0, 0]\nintensity = 0.25\n";
    let deferred = |case: Case| case.floor_of("Legacy Shaders/Diffuse", "").on_path("deferred");
    let hero = |case: Case| case.keys("Floor", "layer = 'Hero'");
    let both = format!("{masked}{low}");
    let mut cases: Vec<_> = [
        ("forward, outside", floor(&both), 0.125),
        ("forward, inside", hero(floor(&both)), 0.625),
        ("deferred, outside", deferred(floor(&format!("hdr = true\n{both}"))), 0.125),
        ("deferred, inside", hero(deferred(floor(&format!("hdr = true\n{both}")))), 0.625),
        ("URP's Forward, outside", on_urp(&format!("{FORWARD}{masked}")), 0.0),
        ("URP's Forward, inside", hero(on_urp(&format!("{FORWARD}{masked}"))), 0.5),
        ("Forward+, outside", on_urp(&masked), 0.5),
    ]
    .map(|(name, case, share)| {
        Known::new(format!("a light's mask, {name}"), case, CENTRE, ALBEDO * (AMBIENT + share))
    })
    .into();
    let roof = roofed("directional", "").keys("Light", "culling_mask = ['Default']");
    let lit = ALBEDO * (AMBIENT + unshadowed("directional", 0.0, 0.625));
    let roof = roof.keys("Roof", "layer = 'Hero'");
    cases.push(Known::new("a caster outside a light's mask", roof, on_floor(0.0, 0.625), lit));
    cases
}

#[test]
fn a_light_reaches_only_the_layers_of_its_mask() {
    verify(masks());
}

pub fn lights() -> Vec<Known> {
    let grey =
        format!("color_space = 'linear'\nlinear_intensity = true\n{NOON}color = [0.5, 0.5, 0.5]");
    let ambient = to_linear(Vec3::splat(AMBIENT));
    let linear = to_srgb(to_linear(ALBEDO) * (ambient + to_linear(Vec3::splat(0.5)) * 0.5));
    // Under Forward with no additional lights, only the main light is left.
    let sun = format!("sun = 'Noon'\npixel_lights = 0\n{FORWARD}{NOON}[[light]]\nintensity = 3");
    // The point is 39.8° off the axis, so within an inner angle of 80°, and 15.25 away, squared.
    let spot = "[[light]]\nkind = 'spot'\nrotation = [90, 0, 0]\nspot_angle = 90\n\
                inner_spot_angle = 80\nintensity = 10";
    let share = 10.0 * 3.0 / 15.25_f32.powf(1.5) * (1.0 - 0.1525_f32.powi(2)).powi(2);
    vec![
        Known::new("linear intensity", floor(&grey), CENTRE, linear),
        Known::new("the Sun Source", on_urp(&sun), CENTRE, ALBEDO * (AMBIENT + 0.5)),
        Known::new("an inner angle", on_urp(spot), on_floor(2.5, 0.0), ALBEDO * (AMBIENT + share)),
    ]
}

#[test]
fn intensity_sun_and_cone_follow_their_keys() {
    verify(lights());
}

/// A floor that shows what an expression gives.
fn showing(settings: &str, color: &str) -> Case {
    let body = format!("return float4({color}, 1);");
    let pass = pass("Tags { \"LightMode\" = \"ForwardBase\" }", "", &body);
    floor(&format!("color_space = 'linear'\n{settings}")).with("floor.shader", shader("", &pass))
}

pub fn surroundings() -> Vec<Known> {
    let gradient = "ambient = [1, 0, 0]\nambient_equator = [0, 0, 0]\nambient_ground = [0, 0, 1]";
    let reflection =
        "DecodeHDR(UNITY_SAMPLE_TEXCUBE(unity_SpecCube0, float3(0, 1, 0)), unity_SpecCube0_HDR)";
    let half = to_linear(Vec3::splat(0.5));
    // To second order a cosine is 17/16 ahead, 3/32 aside and 1/16 behind, here scaled by 16/17.
    [
        ("a gradient's top", gradient, "ShadeSH9(float4(0, 1, 0, 1))", vec3(1.0, 0.0, 1.0 / 17.0)),
        ("a gradient's side", gradient, "ShadeSH9(float4(1, 0, 0, 1))", vec3(1.5, 0.0, 1.5) / 17.0),
        ("a gradient's ground", gradient, "unity_AmbientGround.rgb", Vec3::Z),
        (
            "ambient intensity",
            "ambient = [1, 1, 1]\nambient_intensity = 0.5",
            "ShadeSH9(float4(0, 1, 0, 1))",
            half,
        ),
        (
            "reflection intensity",
            "ambient = [1, 1, 1]\nreflection_intensity = 0.5",
            reflection,
            half,
        ),
    ]
    .map(|(name, settings, color, linear)| {
        Known::new(name, showing(settings, color), CENTRE, to_srgb(linear))
    })
    .into()
}

#[test]
fn ambient_light_and_reflections_follow_their_keys() {
    verify(surroundings());
}

#[test]
fn an_unseen_sky_gives_the_light_of_one_that_is_shown() {
    let up = |settings| showing(settings, "ShadeSH9(float4(0, 1, 0, 1))");
    let mut rig = Rig::new();
    let shown = rig.centre(&up("").scene_edited("clear = 'color'", "")).rgb();
    assert_near(rig.centre(&up("unseen_sky_lights = true")).rgb(), shown, STEP, "unseen");
    assert_near(rig.centre(&up("")).rgb(), Vec3::splat(AMBIENT), STEP, "no sky");
}
