//! Canvases and their masks. A canvas is 100 units each way and so is the picture, so a unit is a
//! pixel.

pub mod canvases;
mod mask_state;
pub mod masks;
pub mod placing;
mod words;

use glam::Vec3;

use super::known_pixels::Known;
use super::support::Case;
use crate::frame::Pixel;

pub const RED: Vec3 = Vec3::X;
pub const GREEN: Vec3 = Vec3::Y;
pub const BLUE: Vec3 = Vec3::Z;
pub const BLACK: Vec3 = Vec3::ZERO;

/// The pixel whose bottom left corner is at this point of the canvas.
pub fn at(x: u32, y: u32) -> Pixel {
    Pixel { x, y: 99 - y }
}

/// An entry of a list. Semicolons part its keys.
pub fn entry(list: &str, name: &str, keys: &str) -> String {
    format!("[[{list}]]\nname = '{name}'\n{}\n", keys.replace("; ", "\n"))
}

pub fn canvas(keys: &str) -> String {
    entry("canvas", "Canvas", keys)
}

pub fn element(name: &str, parent: &str, keys: &str) -> String {
    entry("ui", name, &format!("parent = '{parent}'; {keys}"))
}

/// Entries before a black background, seen from five units back. `camera` continues that table.
pub fn screen(camera: &str, entries: &[String]) -> Case {
    let camera = camera.replace("; ", "\n");
    Case::new(format!("[camera]\nclear = 'color'\n{camera}\n{}", entries.concat())).sized(100, 100)
}

/// A shader for a graphic that returns its vertex colour, with more properties and commands.
pub fn tinted(properties: &str, state: &str) -> String {
    format!(
        r#"Shader "Tinted" {{
    Properties {{
        _MainTex ("Image", 2D) = "white" {{}}
        {properties}
    }}
    SubShader {{
        Tags {{ "Queue" = "Transparent" }}
        Pass {{
            Blend SrcAlpha OneMinusSrcAlpha
            ZWrite Off
            {state}
            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #include "UnityCG.cginc"
            sampler2D _MainTex;
            struct v2f {{
                float4 pos : SV_POSITION;
                float4 color : COLOR;
                float2 uv : TEXCOORD0;
            }};
            v2f vert(appdata_full v) {{
                v2f o;
                o.pos = UnityObjectToClipPos(v.vertex);
                o.color = v.color;
                o.uv = v.texcoord;
                return o;
            }}
            float4 frag(v2f i) : SV_Target {{
                return tex2D(_MainTex, i.uv) * i.color;
            }}
            ENDCG
        }}
    }}
}}
"#
    )
}

pub const MASK_PROPERTIES: &str = r#"_Stencil ("", Float) = 0 _StencilOp ("", Float) = 0
    _StencilComp ("", Float) = 8 _StencilReadMask ("", Float) = 255
    _StencilWriteMask ("", Float) = 255 _ColorMask ("", Float) = 15"#;
pub const MASK_STATE: &str = "ColorMask [_ColorMask] Stencil { Ref [_Stencil] Comp [_StencilComp]
    Pass [_StencilOp] ReadMask [_StencilReadMask] WriteMask [_StencilWriteMask] }";

/// Several pixels of one scene.
fn pixels<const N: usize>(name: &str, case: Case, known: [(Pixel, Vec3); N]) -> Vec<Known> {
    let one = |(pixel, color)| Known::new(format!("{name}, {pixel:?}"), case.clone(), pixel, color);
    known.into_iter().map(one).collect()
}
