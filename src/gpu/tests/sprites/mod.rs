//! Sprites, Sprite Masks, particles and the 2D Renderer, in pixels that are worked out by hand.

pub mod masks;
pub mod particles;
pub mod renderer_2d;
mod sorting;

use glam::{Vec3, vec3};

use super::known_pixels::{Known, verify, verify_on};
use super::support::{CENTRE, Case, Rig, to_srgb};
use crate::frame::{Pixel, Target};

pub const RED: &str = "color = [1, 0, 0]";
pub const GREEN: &str = "color = [0, 1, 0]";
pub const BLUE: &str = "color = [0, 0, 1]";

/// A flat view over black, in which a pixel is a tenth of a unit. `camera` continues that table.
pub fn flat(camera: &str, entries: &[String]) -> Case {
    let head = format!("[camera]; clear = 'color'; orthographic_size = 3.25; {camera}; ");
    Case::new((head + &entries.concat()).replace("; ", "\n"))
}

/// The pixel of that view whose centre is at a point of the world.
pub fn at(x: f32, y: f32) -> Pixel {
    Pixel { x: (32.0 + 10.0 * x).round() as u32, y: (32.0 - 10.0 * y).round() as u32 }
}

pub fn entry(name: &str, keys: &str) -> String {
    format!("[[object]]; name = '{name}'; {keys}; ")
}

/// A white disc that is two units across.
pub fn disc(name: &str, keys: &str) -> String {
    entry(name, &format!("sprite = 'disc'; pixels_per_unit = 64; {keys}"))
}

/// A transparent shader whose pass has this state and returns this, given its UV and vertex.
pub fn returning(state: &str, color: &str) -> String {
    format!(
        r#"Shader "Test" {{ SubShader {{ Tags {{ "Queue" = "Transparent" }} Pass {{
        ZWrite Off {state}
        CGPROGRAM
        #pragma vertex vert
        #pragma fragment frag
        #include "UnityCG.cginc"
        float4 _MainTex_TexelSize;
        struct v2f {{ float4 pos : SV_POSITION; float2 uv : TEXCOORD0; float3 vertex : TEXCOORD1; }};
        v2f vert(appdata_base v) {{ v2f o = {{ UnityObjectToClipPos(v.vertex), v.texcoord.xy, v.vertex.xyz }}; return o; }}
        float4 frag(v2f i) : SV_Target {{ return float4({color}, 1); }}
        ENDCG
    }} }} }}"#
    )
}

pub fn shapes() -> Vec<Known> {
    let showing_uv = |state: &str, keys: &str| {
        let sprite = entry("A", &format!("sprite = 'disc'; shader = 'uv.shader'; {keys}"));
        flat("", &[sprite])
            .with("uv.shader", returning(state, "i.uv, _MainTex_TexelSize.z / 256"))
            .with("half.obj", "v 0 0 0\nv -2 0 0\nv 0 2 0\nvt 0 0\nvt 1 0\nvt 0 1\nf 1/1 2/2 3/3")
    };
    let cornered = "pixels_per_unit = 64; pivot = [0, 0]";
    let flipped = |keys: &str| format!("{cornered}; {keys}");
    let filling = |mode: &str| {
        let height = if mode == "tiled" { 3 } else { 2 };
        format!(
            "{cornered}; draw_mode = '{mode}'; sprite_size = [3, {height}]; sprite_border = [32, 0, 32, 0]"
        )
    };
    let uv = |u, v| vec3(u, v, 0.5);
    [
        ("128 texels are 1.28 units", "", String::new(), at(0.6, 0.0), uv(0.5 + 0.6 / 1.28, 0.5)),
        ("and no more", "", String::new(), at(0.7, 0.0), Vec3::ZERO),
        ("a pivot in the corner", "", cornered.into(), at(0.5, 1.5), uv(0.25, 0.75)),
        ("flip x", "Cull Off", flipped("flip_x = true"), at(-0.5, 1.5), uv(0.25, 0.75)),
        ("flip y", "Cull Off", flipped("flip_y = true"), at(0.5, -1.5), uv(0.25, 0.75)),
        ("a flip shows the back", "", flipped("flip_x = true"), at(-0.5, 1.5), Vec3::ZERO),
        // The sprite is 3 units wide, of which each border takes a half.
        ("a sliced border", "", filling("sliced"), at(0.2, 0.5), uv(0.1, 0.25)),
        ("a sliced middle", "", filling("sliced"), at(2.0, 0.5), uv(0.25 + 0.5 * 0.75, 0.25)),
        ("the far border", "", filling("tiled"), at(2.8, 0.5), uv(0.9, 0.25)),
        ("the second tile", "", filling("tiled"), at(1.7, 0.5), uv(0.25 + 0.1, 0.25)),
        ("a tile that is cut off", "", filling("tiled"), at(0.2, 2.4), uv(0.1, 0.2)),
        ("a mesh of its own", "", "sprite_mesh = 'half.obj'".into(), at(0.5, 1.0), uv(0.25, 0.5)),
        ("and nothing beside it", "", "sprite_mesh = 'half.obj'".into(), at(1.5, 1.0), Vec3::ZERO),
        // Three quarters across texels 64 to 128, and half way up texels 0 to 32.
        (
            "a part of a sheet",
            "",
            "pixels_per_unit = 32; sprite_rect = [64, 0, 64, 32]".into(),
            at(0.5, 0.0),
            uv(0.875, 0.125),
        ),
    ]
    .map(|(name, state, keys, pixel, color)| {
        Known::new(name, showing_uv(state, &keys), pixel, color)
    })
    .into()
}

pub fn colors() -> Vec<Known> {
    let tint = "color = [1, 0.5, 0, 0.5]";
    let copy = r#"Shader "Copy" {
        Properties { [PerRendererData] _MainTex ("", 2D) = "black" {} _Color ("", Color) = (1, 1, 1, 1) }
        SubShader { Tags { "Queue" = "Transparent" } Blend One OneMinusSrcAlpha Pass { CGPROGRAM
        #pragma vertex SpriteVert
        #pragma fragment SpriteFrag
        #include "UnitySprites.cginc"
        ENDCG } } }"#;
    let own = flat("", &[disc("A", &format!("{tint}; shader = 'copy.shader'"))]);
    let gamma = vec3(0.5, 0.25, 0.0);
    // 0.5 decodes to 0.214.
    let linear = vec3(0.5, 0.107, 0.0);
    let with = |settings: &str| flat(settings, &[disc("A", tint)]);
    vec![
        Known::new("a tinted sprite", with(""), CENTRE, gamma),
        Known::new("its clear corner", with(""), at(0.9, 0.9), Vec3::ZERO),
        Known::new("a copy of Unity's shader", own.with("copy.shader", copy), CENTRE, gamma),
        Known::new(
            "in linear",
            with("[settings]; color_space = 'linear'"),
            CENTRE,
            to_srgb(linear),
        ),
        Known::new("on URP", with("path = 'urp'"), CENTRE, linear),
        Known::new("with the 2D Renderer", with("[urp]; renderer = '2d'"), CENTRE, linear),
    ]
}

#[test]
fn a_sprite_has_the_size_pivot_and_flips_of_its_keys() {
    verify(shapes());
}

#[test]
fn a_sprite_has_its_colour_on_every_pipeline() {
    verify(colors());
}

#[test]
fn masks_and_particles_are_the_same_on_each_back_end() {
    Rig::on_each_back_end(|rig| {
        verify_on(
            rig,
            [masks::marks(), particles::facing(), renderer_2d::passes()]
                .into_iter()
                .flatten()
                .collect(),
        );
    });
}

#[test]
fn each_pipeline_has_its_default_material() {
    for (settings, shader) in [
        ("", "Sprites/Default"),
        ("path = 'urp'", "Universal Render Pipeline/2D/Sprite-Unlit-Default"),
        ("[urp]; renderer = '2d'", "Universal Render Pipeline/2D/Sprite-Lit-Default"),
    ] {
        assert_eq!(flat(settings, &[disc("A", "")]).frame().materials[0].shader.name, shader);
    }
}

#[test]
fn a_sprite_casts_a_shadow_only_if_it_is_told_to() {
    for (keys, casts) in [("", false), ("cast_shadows = 'on'", true)] {
        let floor = entry("Floor", "shader = 'Diffuse'");
        let sprite = disc("A", &format!("shader = 'Diffuse'; {keys}"));
        let frame = flat("[[light]]; shadows = 'hard'", &[sprite, floor]).frame();
        let mut casters =
            frame.events.iter().filter(|it| matches!(it.target(), Target::ShadowMap(..)));
        assert_eq!(casters.any(|event| event.object() == Some(0)), casts);
    }
}
