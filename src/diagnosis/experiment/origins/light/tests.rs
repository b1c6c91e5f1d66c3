//! Wishes about light and shadow. The first remedy must give the colour that arithmetic says.

use glam::{Vec3, vec3};

use crate::base::text::{Lang, Wording};
use crate::diagnosis::experiment::tests::support::expect;
use crate::frame::Pixel;
use crate::gpu::tests::scenes::{
    ALBEDO, AMBIENT, LAMBERT, falloff, floor, on_floor, pass, roofed, shader, stack, unshadowed,
};
use crate::gpu::tests::support::{CENTRE, Case, Rig, STEP, assert_near};
use crate::gpu::tests::urp;
use crate::history;

/// A base pass as beginners write it: one light by its direction, ambient light, and no macros.
const PLAIN: &str = r#"Shader "Plain" {
    Properties { _Color ("Color", Color) = (0.9, 0.7, 0.5, 1) }
    SubShader {
        Pass {
            Tags { "LightMode" = "ForwardBase" }
            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #include "Lighting.cginc"
            fixed4 _Color;
            struct v2f {
                float4 vertex : SV_POSITION;
                float3 normal : TEXCOORD0;
                fixed3 light : COLOR0;
            };
            v2f vert(appdata_base input) {
                v2f o;
                o.vertex = UnityObjectToClipPos(input.vertex);
                o.normal = UnityObjectToWorldNormal(input.normal);
                o.light = 0;
                return o;
            }
            fixed4 frag(v2f i) : SV_Target {
                fixed3 ambient = UNITY_LIGHTMODEL_AMBIENT.rgb;
                fixed facing = saturate(dot(normalize(i.normal), _WorldSpaceLightPos0.xyz));
                fixed3 color = ambient + _LightColor0.rgb * facing;
                return fixed4(_Color.rgb * color, 1);
            }
            ENDCG
        }
    }
    Fallback "VertexLit"
}
"#;
const SUM: &str = "fixed3 color = ambient + _LightColor0.rgb * facing;";
/// Three above the middle of the floor.
const LAMP: &str = "[[light]]\nname = 'Lamp'\nkind = 'point'\nintensity = 2\n";

fn roof(kind: &str) -> Case {
    roofed(kind, "").keys("Light", "shadow_resolution = 256")
}

fn under_roof() -> Pixel {
    on_floor(0.0, 0.625)
}

impl Rig {
    /// The first remedy has these words in its label, and gives the pixel this colour.
    #[track_caller]
    fn grants(
        &mut self,
        case: &Case,
        pixel: Pixel,
        wish: &str,
        (label, color): (&str, Vec3),
    ) -> Case {
        let wished = expect(self, case, pixel, wish);
        let mended = wished.mended();
        assert!(wished.labels()[0].contains(label), "{:?}\n{case}", wished.labels());
        assert_near(self.draw(&mended).at(pixel).rgb(), color, 2.0 * STEP, &mended);
        mended
    }
}

#[test]
fn each_setting_that_takes_a_shadow_away_is_found() {
    let sun = || roof("directional");
    let mut rig = Rig::new();
    for (case, label) in [
        (sun().scene_edited("'hard'", "'none'"), "Shadow Type of Light: Hard"),
        (sun().keys("Light", "shadow_strength = 0"), "Strength of Light: 1"),
        (sun().keys("Roof", "cast_shadows = 'off'"), "Cast Shadows of Roof: On"),
        (sun().keys("Floor", "receive_shadows = false"), "Receive Shadows of Floor: On"),
        (sun().keys("Floor", "queue = 3000"), "Queue 2000 for Floor"),
        (sun().scene_edited("distance = 20", "distance = 9"), "Shadow Distance: 40"),
        (sun().with("floor.shader", PLAIN), "receives shadows"),
        (sun().edited("floor.shader", "TRANSFER_SHADOW(o);", ""), "receives shadows"),
    ] {
        rig.grants(&case, under_roof(), "shadowed", (label, ALBEDO * AMBIENT));
    }
}

#[test]
fn a_layer_that_a_lights_mask_lacks_is_added() {
    let masked = |object| {
        roof("directional")
            .keys("Light", "culling_mask = ['Default']")
            .keys(object, "layer = 'Hero'")
    };
    let label = "Add Hero to the Culling Mask of Light";
    let lit = ALBEDO * (AMBIENT + unshadowed("directional", 2.0, 2.0));
    let mut rig = Rig::new();
    rig.grants(&masked("Floor"), on_floor(2.0, 2.0), "lit", (label, lit));
    rig.grants(&masked("Roof"), under_roof(), "shadowed", (label, ALBEDO * AMBIENT));
}

#[test]
fn an_add_pass_is_written_with_direction_and_falloff_and_no_more_ambient_light() {
    let lit = ALBEDO * (AMBIENT + 2.0 * falloff(13_f32.sqrt(), 10.0) * 3.0 / 13_f32.sqrt());
    let plain = || floor(LAMP).with("floor.shader", PLAIN);
    let summed = |sum: &str| plain().edited("floor.shader", SUM, sum);
    let add_pass = LAMBERT.rfind("Pass {").zip(LAMBERT.rfind("    }\n    Fallback")).unwrap();
    let mut rig = Rig::new();
    for case in [
        plain(),
        summed("fixed3 color = ambient; color += facing * _LightColor0.rgb;"),
        summed("fixed3 color = _LightColor0.rgb * facing;\ncolor += ambient;"),
        summed(
            "fixed3 color = _LightColor0.rgb * facing; if (facing >= 0) color += ambient; else color *= 2;",
        ),
        floor(LAMP).edited("floor.shader", &LAMBERT[add_pass.0..add_pass.1], ""),
    ] {
        let mended = rig.grants(&case, on_floor(2.0, 0.0), "lit", ("ForwardAdd", lit));
        let short = mended.scene_edited("intensity = 2", "intensity = 2\nrange = 3.5");
        assert_near(
            rig.draw(&short).at(on_floor(3.0, 0.0)).rgb(),
            ALBEDO * AMBIENT,
            STEP,
            "out of range",
        );
    }
}

#[test]
fn no_add_pass_is_written_where_the_light_cannot_be_told_from_the_rest() {
    let case = floor(LAMP).with(
        "floor.shader",
        PLAIN.replace(SUM, "fixed3 color = sqrt(ambient + _LightColor0.rgb * facing);"),
    );
    let wished = expect(&mut Rig::new(), &case, on_floor(2.0, 0.0), "lit");
    assert_eq!(wished.labels(), [""; 0]);
    assert!(wished.conclusion().contains("needs a ForwardAdd pass"), "{}", wished.conclusion());
}

fn main_light_only() -> String {
    let body = "Light main = GetMainLight();
        half3 color = main.color * saturate(dot(normalize(i.normalWS), main.direction)) + SampleSH(i.normalWS);
        return half4(color * half3(0.9, 0.7, 0.5), 1);";
    shader("", &urp::pass(&urp::tagged("UniversalForward"), "", body))
}

#[test]
fn a_urp_pass_learns_shadows_and_additional_lights() {
    let mut rig = Rig::new();
    let case = urp::under_roof("directional", "").keys("Light", "shadow_resolution = 512");
    rig.grants(
        &case.with("floor.shader", main_light_only()),
        under_roof(),
        "shadowed",
        ("receives shadows", ALBEDO * AMBIENT),
    );
    // The inverse square of 3, in a window that closes at the range of 10.
    let lamp = 2.0 * (1.0 - 0.3_f32.powi(4)).powi(2) / 9.0;
    for rendering in ["forward+", "forward"] {
        let case = floor(&format!("[urp]\nrendering = '{rendering}'\n{LAMP}"))
            .with("floor.shader", main_light_only());
        rig.grants(
            &case,
            on_floor(0.0, 0.0),
            "lit",
            ("additional lights", ALBEDO * (AMBIENT + lamp)),
        );
    }
}

#[test]
fn a_light_is_given_the_range_or_the_mode_that_it_needs() {
    let mut rig = Rig::new();
    let centre = on_floor(0.0, 0.0);
    let lit = |range| ALBEDO * (AMBIENT + 2.0 * falloff(3.0, range));
    rig.grants(
        &floor(LAMP).keys("Lamp", "range = 2"),
        centre,
        "lit",
        ("Range of Lamp: 10", lit(10.0)),
    );
    let demoted = floor(LAMP).keys("Lamp", "render_mode = 'not-important'");
    rig.grants(&demoted, centre, "lit", ("Render Mode of Lamp: Auto", lit(10.0)));
}

#[test]
fn a_colour_brings_back_a_setting() {
    let lit = ALBEDO * (AMBIENT + unshadowed("directional", 0.0, 0.0));
    let half = (lit + ALBEDO * AMBIENT) / 2.0;
    let hex = |color: Vec3| history::hex(color.extend(1.0));
    let mut rig = Rig::new();
    let weak = roof("directional").keys("Light", "shadow_strength = 0.3");
    rig.grants(
        &weak,
        under_roof(),
        &hex(ALBEDO * AMBIENT),
        ("Strength of Light: 1", ALBEDO * AMBIENT),
    );
    rig.grants(&weak, under_roof(), &hex(half), ("Strength of Light: 0.5", half));
}

#[test]
fn what_no_edit_can_do_is_explained() {
    let unlit = shader("", &pass("", "", "return 0.5;"));
    let brighter = "[[light]]\nrotation = [90, 0, 0]\nintensity = 2";
    let second_sun = urp::under_roof("directional", brighter);
    let below = roof("directional").scene_edited("[45, 90, 0]", "[-45, 90, 0]");
    let mut rig = Rig::new();
    for (case, at, wish, words) in [
        (
            roof("directional"),
            vec3(2.0, 0.0, -2.0),
            "shadowed",
            "Nothing lies between this point and Light",
        ),
        (second_sun, vec3(0.0, 0.0, 0.625), "shadowed", "only one directional light"),
        (below, Vec3::ZERO, "lit", "Floor is turned away from Light"),
        (roof("directional").with("floor.shader", unlit), vec3(2.0, 0.0, -2.0), "lit", "is unlit"),
    ] {
        let wished = expect(&mut rig, &case, on_floor(at.x, at.z), wish);
        assert_eq!(wished.labels(), [""; 0], "{words}");
        assert!(wished.conclusion().contains(words), "{}", wished.conclusion());
    }
}

#[test]
fn a_grab_is_taken_after_what_it_should_show() {
    let show = "return float4(tex2D(_GrabTexture, i.pos.xy / _ScreenParams.xy).rgb / 2, 1);";
    let lens = format!("GrabPass {{ }} {}", pass("", "sampler2D _GrabTexture;", show));
    let green = pass("ZWrite Off Cull Off", "", "return float4(0, 0.8, 0, 1);");
    let sky = "[settings]\nskybox = 'Sky'\n[[material]]\nname = 'Sky'\nshader = 'sky.shader'";
    let case = stack(sky, &[(4.0, &lens)]).scene_edited("'color'", "'skybox'");
    let case = case.scene_edited("queue = 2000\n", "").with("sky.shader", shader("", &green));
    let wished = expect(&mut Rig::new(), &case, CENTRE, "#006600");
    let causes = wished.search.remedies.iter().map(|remedy| remedy.proposal.cause.word(Lang::En));
    let causes: Vec<_> = causes.collect();
    assert!(causes[0].contains("its GrabPass copies the screen before"), "{:?}", wished.labels());
}
