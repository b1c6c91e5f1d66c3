//! Casters that are unlike their objects, and biases that spoil a shadow.

use super::*;
use crate::diagnosis::lab::bitmap;
use crate::gpu::tests::scenes::{
    ALBEDO, AMBIENT, LAMBERT, floor, on_floor, roofed, shader, unshadowed,
};
use crate::gpu::tests::urp::{lambert, under_roof};

const SHADE: Vec3 = vec3(ALBEDO.x * AMBIENT, ALBEDO.y * AMBIENT, ALBEDO.z * AMBIENT);
const TO_CLIP: &str = "o.pos = UnityObjectToClipPos(v.vertex);";
const AMBIENT_LINE: &str = "fixed3 ambient = UNITY_LIGHTMODEL_AMBIENT;";

fn sunlit() -> Vec3 {
    ALBEDO * (AMBIENT + unshadowed("directional", 0.0, 0.0))
}

/// The roof is twice as wide, so its shadow runs from -1 to 1 in x, and from -0.5 to 1.5 in z.
fn wide_roof(shader: String) -> Case {
    let case = roofed("directional", "").keys("Light", "shadow_resolution = 256");
    case.keys("Roof", "scale = [2, 2, 2]").with("roof.shader", shader)
}

#[test]
fn a_shadow_that_stays_behind_is_found_where_it_is_and_where_it_is_missed() {
    // The quad's y is the world's z, so the shadow belongs between -3.5 and -1.5.
    let surface = shader(
        "",
        "CGPROGRAM\n#pragma surface surf Lambert vertex:slide\nstruct Input { float3 worldPos; };
        void slide(inout appdata_full v) { v.vertex.y -= 1.5; }
        void surf(Input i, inout SurfaceOutput o) { o.Albedo = 1; }\nENDCG",
    );
    let surface = surface.replace("} }\n", "} Fallback \"VertexLit\" }");
    let written = LAMBERT.replace(TO_CLIP, &format!("v.vertex.y -= 1.5; {TO_CLIP}"));
    let mut rig = Rig::new();
    for case in [surface, written].map(wide_roof) {
        let shot = rig.draw(&case);
        let picture = shot.gpu.wait_for(bitmap(&shot.rendered)).unwrap();
        let is_dark = |at: &Pixel| f32::from(picture.color(*at)[0]) * STEP < SHADE.x + STEP;
        let row = (20..45).map(|x| Pixel { x, ..on_floor(0.0, 0.5) });
        let dark: Vec<_> = row.filter(is_dark).collect();
        for edge in [dark[0], dark[dark.len() - 1]] {
            assert_eq!(shot.with_lighting(edge).codes(), [Code::CasterDiffers], "at {edge:?}");
        }
        rig.mend(&case, on_floor(0.0, 0.5), Code::CasterDiffers, sunlit());
        let fixed = rig.fixed(&case, on_floor(0.0, -2.5), Code::CasterDiffers);
        assert_near(rig.draw(&fixed).at(on_floor(0.0, -2.5)).rgb(), SHADE, STEP, &fixed);
    }
}

#[test]
fn a_caster_gets_the_holes_of_its_object_and_no_others() {
    // The half with u below 0.5 is gone, and with it the shadow where x is below 0.
    let holed =
        LAMBERT.replace(AMBIENT_LINE, &format!("float u = i.uv.x; {AMBIENT_LINE} clip(u - 0.5);"));
    let mut rig = Rig::new();
    let fixed = rig.mend(&wide_roof(holed), on_floor(-0.5, 0.5), Code::CasterDiffers, sunlit());
    assert_near(rig.draw(&fixed).at(on_floor(0.5, 0.5)).rgb(), SHADE, STEP, "the other half");
    assert_eq!(fixed.files["roof.shader"].matches(AMBIENT_LINE).count(), 1, "{fixed}");

    let mut whole = fixed.clone();
    whole
        .files
        .insert("roof.shader".into(), fixed.files["roof.shader"].replacen("clip(u - 0.5);", "", 1));
    rig.mend(&whole, on_floor(-0.5, 0.5), Code::CasterDiffers, SHADE);
}

#[test]
fn a_written_urp_caster_follows_the_vertex_function() {
    let moved = lambert()
        .replace("VertexPositionInputs at", "positionOS.y -= 1.5; VertexPositionInputs at");
    let case =
        under_roof("directional", "").keys("Roof", "scale = [2, 2, 2]").with("roof.shader", moved);
    let mut rig = Rig::new();
    let fixed = rig.fixed(
        &case.keys("Light", "shadow_resolution = 512"),
        on_floor(0.0, 0.5),
        Code::CasterDiffers,
    );
    let shot = rig.draw(&fixed);
    assert_near(shot.at(on_floor(0.0, 0.5)).rgb(), sunlit(), STEP, "vacated");
    assert_near(shot.at(on_floor(0.0, -2.5)).rgb(), SHADE, STEP, "under the moved roof");
}

pub fn with_ghost(queue: &str, alpha: f32) -> Case {
    // From the camera it covers the roof's shadow. Its own falls around (3, 0.5).
    let keys = "position = [0, 3, 0.375]; rotation = [90, 0, 0]";
    let ghost = object("Ghost", "quad", "ghost", &format!("[0, 0, 0, {alpha}]"), keys);
    let shader =
        unlit(queue, BLENDED).replace("    }\n}\n", "    }\n    Fallback \"VertexLit\"\n}\n");
    roofed("directional", &ghost)
        .keys("Light", "shadow_resolution = 256")
        .with("ghost.shader", shader)
}

#[test]
fn what_can_be_seen_through_does_not_belong_in_the_shadow_mask() {
    let mut rig = Rig::new();
    let behind = on_floor(0.0, 0.625);
    let fixed = rig.mend(&with_ghost("Geometry+1", 0.0), behind, Code::ShadowMaskTaken, SHADE);
    assert_near(rig.draw(&fixed).at(on_floor(3.0, 0.375)).rgb(), sunlit(), STEP, "its own shadow");
    rig.mend(&with_ghost("Geometry+1", 0.5), behind, Code::ShadowMaskTaken, SHADE / 2.0);
}

#[test]
fn an_invisible_object_should_not_cast_but_glass_may() {
    let mut rig = Rig::new();
    let under = on_floor(3.0, 0.375);
    rig.mend(&with_ghost("Transparent", 0.0), under, Code::CasterDiffers, sunlit());
    assert_eq!(rig.draw(&with_ghost("Transparent", 0.5)).with_lighting(under).codes(), []);
}

#[test]
fn acne_is_found_without_bias_and_a_real_shadow_is_not_taken_for_it() {
    let mut rig = Rig::new();
    for kind in ["directional", "spot", "point"] {
        let case = roofed(kind, "")
            .keys("Light", "shadow_resolution = 128\nshadow_bias = 0\nshadow_normal_bias = 0");
        let shot = rig.draw(&case);
        let picture = shot.picture(crate::frame::Picture::COLOR);
        let lit = |x: f32| ALBEDO * (AMBIENT + unshadowed(kind, x, -1.5));
        let row = (0..16).map(|step| step as f32 / 8.0);
        let loss = |x: &f32| lit(*x).x - picture(on_floor(*x, -1.5)).x;
        let x = row.max_by(|a, b| loss(a).total_cmp(&loss(b))).unwrap();
        assert_eq!(shot.with_lighting(on_floor(0.0, 0.75)).codes(), [], "under the roof");
        rig.mend(&case, on_floor(x, -1.5), Code::ShadowAcne, lit(x));
    }
}

#[test]
fn a_shadow_comes_away_from_a_caster_that_is_within_the_bias() {
    // The light travels 2√2 from the roof to the floor.
    let biased =
        |bias: f32| roofed("directional", "").keys("Light", &format!("shadow_bias = {bias}"));
    let mut rig = Rig::new();
    let under = on_floor(0.0, 0.5);
    rig.mend(&biased(3.0), under, Code::ShadowDetached, SHADE);
    assert_eq!(rig.draw(&biased(2.0)).with_lighting(under).codes(), []);
}

#[test]
fn a_sheet_that_is_lit_from_behind_casts_once_it_is_two_sided() {
    // The sheet leans back toward the camera and away from the light, which meets its back.
    let case = roofed("directional", "")
        .keys("Light", "shadow_resolution = 512")
        .keys("Roof", "scale = [2, 2, 2]");
    let leaning = case
        .clone()
        .scene_edited("rotation = [90, 0, 0]\nshader", "rotation = [15, -90, 0]\nshader");
    let mut rig = Rig::new();
    rig.mend(&leaning, on_floor(0.0, 0.5), Code::CasterOneSided, SHADE);
    let ceiling =
        case.scene_edited("rotation = [90, 0, 0]\nshader", "rotation = [-90, 0, 0]\nshader");
    assert_eq!(rig.draw(&ceiling).with_lighting(on_floor(0.0, 0.5)).codes(), []);
}

#[test]
fn a_shadow_distance_is_a_fault_only_if_it_leaves_no_shadow() {
    // The roof is 8 from the camera, and the floor 10.
    let within = |distance: &str| roofed("directional", "").scene_edited("distance = 20", distance);
    let mut rig = Rig::new();
    rig.mend(&within("distance = 5"), on_floor(0.0, 0.5), Code::ShadowDistanceShort, SHADE);
    assert_eq!(rig.draw(&within("distance = 9")).with_lighting(on_floor(0.0, 0.5)).codes(), []);
}

#[test]
fn terminators_contacts_and_moving_casters_raise_nothing() {
    let ball = "[[light]]\nrotation = [30, 60, 0]\nshadows = 'soft'\nshadow_resolution = 256\nshadow_bias = 0.049\n\
                [[object]]\nmesh = 'sphere'\nposition = [0, 1, 0]\nscale = [2, 2, 2]\nshader = 'ball.shader'";
    let swollen = LAMBERT.replace(TO_CLIP, &format!("v.vertex.xyz *= 1.002; {TO_CLIP}"));
    let shot = Rig::new().draw(&floor(ball).with("ball.shader", swollen));
    for x in (20..62).step_by(2) {
        assert_eq!(shot.with_lighting(Pixel { x, y: 27 }).codes(), [], "column {x}");
    }
}
