//! Standard's modes and reflections, and the rarer built-in shaders.

use glam::{Vec3, vec3};

use super::known_pixels::{Known, verify};
use super::scenes::{ALBEDO, AMBIENT, floor, pass, stack};
use super::support::{CENTRE, Case, Rig, STEP, assert_near};
use crate::diagnosis::experiment::tests::support::expect;
use crate::frame::Pixel;

const BACK: Vec3 = vec3(0.0, 0.0, 0.4);

/// The floor, lit by ambient light alone, over a blue background.
fn over_blue(shader: &str, properties: &str) -> Case {
    floor("")
        .scene_edited("'floor.shader'", &format!("'{shader}'\nproperties = {{ {properties} }}"))
        .scene_edited("clear = 'color'", &format!("clear = 'color'\nbackground = {BACK}"))
}

/// A smooth surface that is seen head-on mirrors its specular colour's share of the surroundings.
pub fn standard() -> Vec<Known> {
    let with = |shader: &str, more: &str| {
        over_blue(shader, &format!("_Color = [0.9, 0.7, 0.5, 0.25], _Glossiness = 1, {more}"))
    };
    let (diffuse, mirrored) = (ALBEDO * 0.7791 * AMBIENT, 0.2209 * AMBIENT);
    // Straight up, the sky has gone all but e^-3.5 of the way from its horizon to its zenith.
    let zenith = vec3(0.29, 0.53, 0.86).lerp(vec3(0.86, 0.93, 0.97), (-3.5_f32).exp());
    let metal = with("Standard", "_Metallic = 1");
    let metal_under_sky = super::sky::under_gradient(metal.clone());
    let cases = [
        ("opaque", with("Standard", "_Mode = 0"), diffuse + mirrored),
        ("cutout", with("Standard", "_Mode = 1"), BACK),
        ("fade", with("Standard", "_Mode = 2"), BACK.lerp(diffuse + mirrored, 0.25)),
        (
            "transparent",
            with("Standard", "_Mode = 3"),
            diffuse / 4.0 + mirrored + BACK * 0.7791 * 0.75,
        ),
        ("a metal", metal.clone(), ALBEDO * AMBIENT),
        ("a metal under the sky", metal_under_sky, ALBEDO * zenith),
        (
            "specular setup",
            with("Standard (Specular setup)", "_SpecColor = [0.1, 0.2, 0.4]"),
            (ALBEDO * 0.6 + vec3(0.1, 0.2, 0.4)) * AMBIENT,
        ),
    ];
    cases
        .map(|(name, case, color)| Known::new(format!("Standard, {name}"), case, CENTRE, color))
        .into()
}

#[test]
fn standard_has_four_modes_and_mirrors_its_surroundings() {
    verify(standard());
    let queue = |mode| over_blue("Standard", &format!("_Mode = {mode}")).frame().materials[0].queue;
    assert_eq!([0, 1, 2, 3].map(queue), [2000, 2450, 3000, 3000]);
}

/// The floor with a `[[material]]` that has these keys.
fn with_material(keys: &str) -> Case {
    floor(&format!("[[material]]\nname = 'M'\n{keys}"))
        .scene_edited("shader = 'floor.shader'", "material = 'M'")
        .scene_edited("clear = 'color'", &format!("clear = 'color'\nbackground = {BACK}"))
}

const FADING_METAL: &str = "shader = 'Standard'\nproperties = { _Color = [0.9, 0.7, 0.5, 0.25], _Metallic = 1, _Glossiness = 1, _Mode = 2 }";

pub fn saved_materials() -> Vec<Known> {
    let metal = ALBEDO * AMBIENT;
    let particle = "shader = 'Particles/Standard Unlit'\nkeywords = ['_ALPHABLEND_ON']
        properties = { _Color = [0.9, 0.7, 0.5, 0.25], _SrcBlend = 5, _DstBlend = 10 }";
    let cases = [
        ("a mode with its inspector", FADING_METAL.into(), BACK.lerp(metal, 0.25)),
        ("a mode without it", format!("{FADING_METAL}\ninspector = false"), metal),
        ("a disabled pass", format!("{FADING_METAL}\ndisabled_passes = ['FORWARDBASE']"), BACK),
        ("a fading particle", particle.into(), BACK.lerp(ALBEDO, 0.25)),
    ];
    cases
        .map(|(name, keys, color): (_, String, _)| {
            Known::new(name, with_material(&keys), CENTRE, color)
        })
        .into()
}

#[test]
fn a_material_is_drawn_as_it_is_saved_and_the_search_mends_it() {
    verify(saved_materials());
    let rig = &mut Rig::new();
    let faded = BACK.lerp(ALBEDO * AMBIENT, 0.25);
    let [r, g, b] = (faded * 255.0).round().as_uvec3().to_array();
    for (key, wish, label) in [
        (
            "inspector = false",
            &*format!("#{r:02X}{g:02X}{b:02X}"),
            "choose Rendering Mode Fade again",
        ),
        ("disabled_passes = ['ForwardBase']", "Floor", "Enable the ForwardBase pass"),
    ] {
        let wished = expect(rig, &with_material(&format!("{FADING_METAL}\n{key}")), CENTRE, wish);
        let mended = wished.mended();
        assert!(wished.labels()[0].contains(label), "{:?}", wished.labels());
        assert_near(rig.draw(&mended).at(CENTRE).rgb(), faded, 2.0 * STEP, key);
    }
}

#[test]
fn a_fixed_function_colour_takes_a_channel_from_a_property() {
    let text =
        super::scenes::shader("_Green (\"\", Float) = 0.6", "Pass { Color (0.2, [_Green], 0) }");
    verify(vec![Known::new(
        "a channel",
        floor("").with("floor.shader", text),
        CENTRE,
        vec3(0.2, 0.6, 0.0),
    )]);
}

#[test]
fn each_rarer_family_gives_its_worked_colour() {
    let (color, tint) =
        ("_Color = [0.9, 0.7, 0.5, 0.25]", "_TintColor = [0.45, 0.35, 0.25, 0.125]");
    let cases = [
        // The default cube is mid grey.
        ("Reflective/Diffuse", color, ALBEDO * AMBIENT + 0.5),
        ("Reflective/VertexLit", color, ALBEDO * AMBIENT + 0.5),
        ("Self-Illumin/Bumped Diffuse", "_Color = [0.5, 0, 0]", vec3(0.6, 0.0, 0.0)),
        ("Particles/Additive", tint, BACK + ALBEDO / 4.0),
        ("Particles/Alpha Blended", tint, BACK.lerp(ALBEDO, 0.25)),
        // The white texture is not clear, so nothing of the background is kept back.
        (
            "Particles/~Additive-Multiply",
            "_TintColor = [0.2, 0.1, 0.1, 0.5]",
            BACK + vec3(0.4, 0.2, 0.2),
        ),
        // The doubled white is stored as 1, and the blend counts it twice.
        ("Particles/Multiply (Double)", "", BACK * 2.0),
        ("Particles/Standard Unlit", color, ALBEDO),
        (
            "Particles/Standard Surface",
            "_Color = [0.9, 0.7, 0.5, 1], _Metallic = 1, _Glossiness = 1",
            ALBEDO * AMBIENT,
        ),
        ("Mobile/Unlit (Supports Lightmap)", "", Vec3::ONE),
        ("Sprites/Diffuse", color, BACK.lerp(ALBEDO * AMBIENT, 0.25)),
        ("UI/Default", color, BACK.lerp(ALBEDO, 0.25)),
    ];
    let known =
        |(name, properties, color)| Known::new(name, over_blue(name, properties), CENTRE, color);
    verify(cases.map(known).into());
}

#[test]
fn the_dither_mask_fills_alphas_share_of_each_block() {
    let mut rig = Rig::new();
    // The middle of the fifth pattern, which fills 4/15 of sixteen texels.
    for (z, filled) in [(0.0, 0), (4.5 / 16.0, 4), (0.9375, 16)] {
        let body =
            format!("clip(tex3D(_DitherMaskLOD, float3(i.pos.xy / 4, {z})).a - 0.01); return 1;");
        let case = stack("", &[(2.0, &pass("", "sampler3D _DitherMaskLOD;", &body))]);
        let picture = rig.draw(&case).picture(crate::frame::Picture::COLOR);
        let block = (0..16).map(|at| picture(Pixel { x: 30 + at % 4, y: 30 + at / 4 }));
        assert_eq!(block.filter(|color| color.x > 0.5).count(), filled, "z = {z}");
    }
}
