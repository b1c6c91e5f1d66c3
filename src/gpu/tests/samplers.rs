//! A texture's settings, and sampler states. The rules are those of "Texture samplers" in Unity's
//! manual, and the values follow from `color-cube`, whose texel in row y has a green of y / 15.

use glam::{Vec3, vec3};

use super::known_pixels::Known;
use super::support::{CENTRE, Case, Rig, STEP, assert_near, to_linear};
use super::textures::sampling;
use crate::base::diagnostic::Severity;
use crate::base::files::FilePath;
use crate::frame::engine::Engine;

/// `_T` is `color-cube` with these settings.
fn with_settings(settings: &str, declared: &str, body: &str) -> Case {
    let table = format!("{{ image = 'color-cube', {settings} }}");
    sampling("2D", declared, Some("color-cube"), body).edited("scene.toml", "'color-cube'", &table)
}

/// At v = 19.75 / 16, the centres of rows 19 and 20 are a quarter and three quarters away. Repeat
/// makes those rows 3 and 4, mirror 12 and 11, and clamp 15.
pub fn settings_and_states() -> Vec<Known> {
    const UV: &str = "float2(0.5 / 256, 19.75 / 16)";
    let coupled = |settings| {
        let body = format!("return tex2D(_T, {UV}).g;");
        with_settings(settings, "sampler2D _T;", &body)
    };
    let three_states = with_settings(
        "wrap = 'mirror', filter = 'point'",
        &format!(
            "Texture2D _T; SamplerState sampler_T, sampler_PointClamp, my_linear_repeat_sampler;
             float green(SamplerState state) {{ return _T.Sample(state, {UV}).g; }}"
        ),
        "return float4(green(sampler_PointClamp), green(sampler_T), green(my_linear_repeat_sampler), 1);",
    );
    let by_axis = with_settings(
        "",
        "Texture2D _T; SamplerState Point_ClampU_RepeatV;",
        "return _T.Sample(Point_ClampU_RepeatV, float2(1.01, 19.75 / 16));",
    );
    let borrowed = with_settings(
        "wrap = 'mirror', filter = 'point'",
        "Texture2D _T, _Other; SamplerState sampler_T;",
        &format!("return _Other.Sample(sampler_T, {UV}).g + _T.Sample(sampler_T, 0).g;"),
    )
    .edited("scene.toml", "[[object]]", "[globals]\n_Other = 'color-cube'\n[[object]]");
    // Texel (0, 0) of mipmap 1 has the mean of rows 0 and 1, and that of mipmap 2 of rows 0 to 3.
    let between_mipmaps = |settings| {
        with_settings(
            settings,
            "sampler2D _T;",
            "return tex2Dlod(_T, float4(0, 0, 0, 1.25)).g * 5;",
        )
    };
    let cases = [
        ("repeat and bilinear", coupled(""), Vec3::splat(3.25)),
        ("point", coupled("filter = 'point'"), Vec3::splat(3.0)),
        ("clamp", coupled("wrap = 'clamp'"), Vec3::splat(15.0)),
        ("mirror", coupled("wrap = 'mirror'"), Vec3::splat(11.75)),
        ("another mode along v", coupled("wrap = 'clamp', wrap_v = 'mirror'"), Vec3::splat(11.75)),
        ("one texture with three samplers", three_states, vec3(15.0, 12.0, 3.25)),
        ("a wrap mode for each axis", by_axis, vec3(15.0, 3.0, 15.0)),
        ("another texture's sampler", borrowed, Vec3::splat(12.0)),
    ];
    let rows = cases.map(|(name, case, rows)| Known::new(name, case, CENTRE, rows / 15.0));
    // Those means are stored as the bytes 9 and 26.
    let mipmaps = [
        ("the nearest mipmap", between_mipmaps("wrap = 'clamp'"), 9.0),
        ("trilinear", between_mipmaps("wrap = 'clamp', filter = 'trilinear'"), 13.25),
        ("no mipmaps", between_mipmaps("wrap = 'clamp', mipmaps = false"), 0.0),
    ];
    let mipmaps = mipmaps
        .map(|(name, case, byte)| Known::new(name, case, CENTRE, Vec3::splat(byte * 5.0 * STEP)));
    rows.into_iter().chain(mipmaps).collect()
}

#[test]
fn settings_and_sampler_states_choose_the_texel_on_each_back_end() {
    Rig::on_each_back_end(|rig| super::known_pixels::verify_on(rig, settings_and_states()));
}

/// That mipmaps are made in linear space is said by `TextureImporter.generateMipsInLinearSpace`.
#[test]
fn only_an_srgb_image_in_a_linear_project_is_decoded_and_its_mipmaps_average_light() {
    let mut rig = Rig::new();
    let light = |row: u8| to_linear(Vec3::splat(f32::from(row) / 15.0)).x;
    let mean_light = (0..16).map(light).sum::<f32>() / 16.0;
    for (space, settings, expected) in [
        ("linear", "", [light(6), mean_light]),
        ("linear", "srgb = false", [0.4, 0.5]),
        ("gamma", "srgb = true", [0.4, 0.5]),
    ] {
        let body = "float2 uv = float2(0.5, 6.5 / 16);
            return float4(tex2Dlod(_T, float4(uv, 0, 0)).g, tex2Dlod(_T, float4(uv, 0, 4)).g, 0, 1);";
        let head = format!("[settings]\ncolor_space = '{space}'\nhdr = true\n[[object]]");
        let case = with_settings(settings, "sampler2D _T;", body).edited(
            "scene.toml",
            "[[object]]",
            &head,
        );
        // Each of four mipmaps may round by half a step.
        assert_near(
            rig.centre(&case).rgb().truncate(),
            expected,
            2.0 * STEP,
            format!("{space}, {settings}"),
        );
    }
}

#[test]
fn a_sampler_that_unity_would_not_recognise_is_reported_where_it_is_declared() {
    for (name, severity) in [
        ("sampler_Typo", Severity::Error),
        ("linear_sampler", Severity::Error),
        ("sampler_Unread", Severity::Warning),
        ("sampler_PointMirrorOnce", Severity::Warning),
    ] {
        let declared = format!("Texture2D _T, _Unread; SamplerState {name}, unused;");
        let case = with_settings("", &declared, &format!("return _T.Sample({name}, i.uv);"));
        let built = Engine::default().build(&case.files(), &FilePath::new("scene.toml"), case.size);
        let found: Vec<_> =
            built.diagnostics.iter().map(|it| (it.severity, it.span.text())).collect();
        assert_eq!(found, [(severity, name)]);
    }
}
