//! The work that shadows are spared: maps that are there already, and filters whose texels all
//! agree. Neither may change a pixel.

use glam::UVec2;

use super::scenes::{on_floor, roofed};
use super::support::{Case, Rig, Shot};
use crate::frame::engine::Engine;
use crate::frame::{CameraId, Picture, Pixel, Target};
use crate::gpu::Detail;

const MAP: Target = Target::ShadowMap(CameraId::ONLY, 0);
const MOVE_CAMERA: (&str, &str) = ("[0, 10, 0]", "[1, 10, 0]");

/// Draws a case, and tells in how many passes.
fn draw_counting(rig: &mut Rig, case: &Case) -> (Shot, usize) {
    rig.gpu.take_submitted_passes();
    let shot = rig.draw(case);
    (shot, rig.gpu.take_submitted_passes().iter().sum())
}

fn pictures(shot: &Shot) -> [Vec<u8>; 2] {
    let bytes = |picture| shot.gpu.wait_for(shot.rendered.pixels(picture)).unwrap().1;
    [Picture::COLOR, Picture::Of(MAP)].map(bytes)
}

/// Draws `second` after `first`, and tells whether it took that one's map. It must look as it does
/// from a new engine, whose programs no map has been drawn with.
fn takes_map(rig: &mut Rig, first: &Case, second: &Case) -> bool {
    rig.engine = Engine::default();
    let earlier = rig.draw(first);
    let before = pictures(&earlier);
    let (shot, passes) = draw_counting(rig, second);
    rig.engine = Engine::default();
    let (afresh, all_passes) = draw_counting(rig, second);
    assert!(pictures(&shot) == pictures(&afresh), "{second}");
    assert!(pictures(&earlier) == before, "a frame that is held has changed: {second}");
    passes < all_passes
}

fn small(kind: &str, settings: &str) -> Case {
    roofed(kind, settings).scene_edited("'hard'", "'soft'\nshadow_resolution = 128")
}

/// The roof gets a caster of its own, whose vertex function begins with this statement.
fn with_caster(case: Case, statement: &str) -> Case {
    let pass = format!(
        "Pass {{ Tags {{ \"LightMode\" = \"ShadowCaster\" }} CGPROGRAM
        #pragma vertex cast
        #pragma fragment frag
        sampler2D _Cutout;
        float4 cast(float4 at : POSITION) : SV_POSITION {{ {statement} return UnityObjectToClipPos(at); }}
        float4 frag() : SV_Target {{ clip(tex2D(_Cutout, 0.5).r - 0.5); return 0; }}
        ENDCG }}"
    );
    case.edited("roof.shader", "SubShader {", &format!("SubShader {{ {pass}")).edited(
        "roof.shader",
        "Properties {",
        "Properties { _Cutout (\"\", 2D) = \"white\" {}",
    )
}

#[test]
fn a_map_is_drawn_again_only_if_its_light_or_its_casters_have_changed() {
    let rig = &mut Rig::new();
    let case = small("spot", "time = 0");
    let harmless = [MOVE_CAMERA, ("time = 0", "time = 1"), ("range", "intensity = 2\nrange")];
    for (from, to) in harmless {
        assert!(takes_map(rig, &case, &case.clone().scene_edited(from, to)), "{to}");
    }
    let changes = [
        ("[-2, 2, 0.5]", "[-2, 2, 1.5]"),
        ("[-4, 4, 0]", "[-4, 5, 0]"),
        ("spot_angle = 90", "spot_angle = 80"),
        ("range", "shadow_bias = 0.5\nrange"),
        ("= 128", "= 64"),
        // This changes only the casters' slope bias.
        ("'soft'", "'hard'"),
        ("'quad'", "'cube'"),
        ("name = 'Roof'", "name = 'Roof'\ncast_shadows = 'off'"),
        ("name = 'Roof'", "name = 'Roof'\ncast_shadows = 'two-sided'"),
        ("time = 0", "reversed_z = false"),
    ];
    for (from, to) in changes {
        assert!(!takes_map(rig, &case, &case.clone().scene_edited(from, to)), "{to}");
    }
}

#[test]
fn a_map_follows_whatever_its_casters_read() {
    let rig = &mut Rig::new();
    let cutout = ("name = 'Roof'", "name = 'Roof'\nproperties = { _Cutout = 'checker' }");
    let cases = [
        ("at.x += _Time.y;", ("time = 0", "time = 1"), MOVE_CAMERA),
        ("at.x += _WorldSpaceCameraPos.x;", MOVE_CAMERA, ("time = 0", "time = 1")),
        ("", cutout, MOVE_CAMERA),
    ];
    for (statement, read, unread) in cases {
        let case = with_caster(small("spot", "time = 0"), statement);
        let edited = |(from, to)| case.clone().scene_edited(from, to);
        assert!(!takes_map(rig, &case, &edited(read)), "{read:?}");
        assert!(takes_map(rig, &case, &edited(unread)), "{unread:?}");
    }
    let programs = ["at.x += 1;", "at.x += 2;"].map(|it| with_caster(small("spot", ""), it));
    assert!(!takes_map(rig, &programs[0], &programs[1]));
}

#[test]
fn a_cascade_follows_the_camera() {
    let rig = &mut Rig::new();
    let case = small("directional", "");
    assert!(takes_map(rig, &case, &case));
    assert!(!takes_map(rig, &case, &case.clone().scene_edited(MOVE_CAMERA.0, MOVE_CAMERA.1)));
}

#[test]
fn a_surface_that_was_lent_for_other_work_or_never_drawn_is_not_taken_for_a_map() {
    let rig = &mut Rig::new();
    let case = small("spot", "");
    let (shot, all_passes) = draw_counting(rig, &case);
    drop(shot);
    drop(rig.gpu.surfaces.lend(wgpu::TextureFormat::Depth24PlusStencil8, UVec2::splat(128)));
    drop(rig.gpu.begin(case.frame_with(&mut rig.engine)).unwrap());
    assert_eq!(draw_counting(rig, &case).1, all_passes);
}

#[test]
fn depth_ranges_settle_most_pixels_and_agree_with_the_whole_filter_at_all() {
    // Red is where the two differ, green where the range settles it, and blue the share that is lit.
    let compare = "
        #if defined(SHADOWS_SCREEN)
        float3 at = i._ShadowCoord.xyz;
        float2 place = at.xy * whypixel_ShadowMapSize.zw;
        float2 range = whypixel_DepthRange(_ShadowMapTexture, floor(place - 3));
        float whole = WhypixelShadowFilter(_ShadowMapTexture, place, floor(place - 3), at.z);
        float quick = WhypixelShadowShareLit(_ShadowMapTexture, at);
        bool is_settled = at.z < range.x || at.z > range.y;
        return float4(is_settled && quick != whole, is_settled, whole, 1);
        #endif
        fixed3 ambient";
    Rig::on_each_back_end(|rig| {
        for reversed in [true, false] {
            let settings = format!("screen_space_shadows = false\nreversed_z = {reversed}");
            // 512 is no multiple of a cell's 3 texels, and 510 is.
            for resolution in [512, 510] {
                let soft = format!("'soft'\nshadow_bias = 0.5\nshadow_resolution = {resolution}");
                let case = (roofed("directional", &settings).scene_edited("'hard'", &soft))
                    .scene_edited("name = 'Roof'", "name = 'Roof'\nscale = [2, 2, 2]")
                    .edited("floor.shader", "fixed3 ambient", compare)
                    .edited("roof.shader", "fixed3 ambient", compare)
                    .sized(195, 195);
                let picture = rig.draw(&case).picture(Picture::COLOR);
                let all = (0..195 * 195).map(|at| picture(Pixel { x: at % 195, y: at / 195 }));
                assert!(all.clone().all(|color| color.x == 0.0), "{case}");
                assert!(all.filter(|color| color.y == 1.0).count() > 195 * 195 * 3 / 4, "{case}");
                let at = |x, z| {
                    let Pixel { x, y } = on_floor(x, z);
                    picture(Pixel { x: 3 * x + 1, y: 3 * y + 1 }).to_array()
                };
                assert_eq!([at(0.0, 0.5), at(3.0, -3.0)], [[0.0, 1.0, 0.0], [0.0, 1.0, 1.0]]);
            }
        }
    });
}

#[test]
fn a_filter_that_a_range_settles_still_lists_all_its_samples() {
    let case = small("directional", "screen_space_shadows = false");
    let shot = Rig::new().draw(&case);
    let measured = shot.rendered.inspect(Target::Color, on_floor(3.0, -3.0), Detail::Everything);
    let reads = shot.gpu.wait_for(measured).unwrap().reads;
    let counts: Vec<_> = reads.values().flat_map(|it| &it.reads).map(|read| read.count).collect();
    assert_eq!(counts, [7 * 7]);
}

#[test]
fn a_program_with_every_texture_slot_in_use_still_gets_its_soft_shadow() {
    let names: Vec<_> = (0..15).map(|number| format!("_T{number}")).collect();
    let sum: String = names.iter().map(|name| format!(" + 0 * tex2D({name}, 0).r")).collect();
    let plain = small("directional", "screen_space_shadows = false");
    let crowded = (plain.clone())
        .edited(
            "floor.shader",
            "fixed4 _Color;",
            &format!("fixed4 _Color; sampler2D {};", names.join(", ")),
        )
        .edited("floor.shader", "facing * atten", &format!("facing * atten{sum}"));
    let rig = &mut Rig::new();
    assert!(pictures(&rig.draw(&crowded)) == pictures(&rig.draw(&plain)));
}
