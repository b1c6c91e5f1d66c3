//! What a fragment read. `color-cube` is 256 × 16, and its texel (16 z + x, y) is (x, y, z) / 15.

use glam::vec3;

use super::scenes::{on_floor, pass, roofed, shader, stack};
use super::support::{CENTRE, Case, Rig, STEP, Shot, assert_near, to_linear};
use super::textures::sampling;
use crate::frame::{Absence, CameraId, Pixel, Target};
use crate::gpu::{Detail, Inspection};
use crate::history::{Footprint, Read, ReadSource};
use crate::shader::shaderlab::LightMode;

/// Far below a texel, and far above what interpolation loses.
const EXACT: f32 = 1e-4;

impl Shot {
    fn measured(&self, pixel: Pixel, detail: Detail) -> Inspection {
        self.gpu.wait_for(self.rendered.inspect(Target::Color, pixel, detail)).unwrap()
    }

    /// The reads of the last fragment that has any.
    fn reads(&self, pixel: Pixel) -> Vec<Read> {
        self.measured(pixel, Detail::Everything).reads.pop_last().unwrap().1.reads
    }
}

fn cube_texture(declared: &str, body: &str) -> Case {
    sampling("2D", declared, Some("color-cube"), body)
}

fn with_settings(case: Case, settings: &str) -> Case {
    case.scene_edited("'color-cube'", &format!("{{ image = 'color-cube', {settings} }}"))
}

#[test]
fn each_way_of_sampling_tells_where_it_read_and_what_it_got() {
    let declared = "Texture2D _T; SamplerState sampler_T; sampler2D _U;
        float4 at(float x) { return float4((x + 0.5) / 256, 3.5 / 16, 0, 0); }";
    let by_method = [
        "_T.Sample(sampler_T, at(0))",
        "_T.SampleLevel(sampler_T, at(1), 0)",
        "_T.SampleBias(sampler_T, at(2), -1)",
        "_T.SampleGrad(sampler_T, at(3), 0, 0)",
        "_T.Sample(sampler_T, at(2), int2(2, 0))",
        "_T.Load(int3(5, 3, 0))",
    ];
    let by_function = [
        "tex2D(_U, at(0))",
        "tex2Dlod(_U, at(1))",
        "tex2Dbias(_U, at(2))",
        "tex2Dgrad(_U, at(3), 0, 0)",
        "tex2Dproj(_U, float4(at(4).xy * 3, 0, 3))",
        "tex2D(_U, at(5), 0, 0)",
    ];
    let body = format!("return {};", [by_method, by_function].concat().join("\n+ "));
    let case = cube_texture(declared, &body)
        .scene_edited("[[object]]", "[globals]\n_U = 'color-cube'\n[[object]]");
    Rig::on_each_back_end(|rig| {
        let reads = rig.draw(&case).reads(CENTRE);
        assert_eq!(reads.iter().map(|read| &read.texture).collect::<Vec<_>>(), ["_T", "_U"]);
        for (read, calls) in reads.iter().zip([by_method, by_function]) {
            assert_eq!((read.source, read.count, read.taps.len()), (ReadSource::Image, 6, 6));
            for ((tap, call), x) in read.taps.iter().zip(calls).zip(0..) {
                let u = (x as f32 + 0.5) / 256.0;
                assert_near(tap.coordinate, [u, 3.5 / 16.0, 0.0], EXACT, call);
                assert_eq!((tap.texel, tap.level), (Some(Pixel { x, y: 12 }), 0.0), "{call}");
                assert_near(tap.value, [x as f32 / 15.0, 0.2, 0.0, 1.0], STEP, call);
                assert_eq!(tap.line.as_ref().unwrap().text(), call);
            }
        }
    });
}

#[test]
fn the_texel_follows_the_wrap_mode_and_the_value_is_decoded() {
    // Row 19 of 16 is row 3 again, or row 12 mirrored, or row 15 clamped. Column -2 likewise.
    let case = cube_texture("sampler2D _T;", "return tex2D(_T, float2(-1.5 / 256, 19.5 / 16));")
        .scene_edited("[[object]]", "[settings]\ncolor_space = 'linear'\n[[object]]");
    let mut rig = Rig::new();
    for (wrap, x, row) in [("repeat", 254, 3), ("mirror", 1, 12), ("clamp", 0, 15)] {
        let shot = rig.draw(&with_settings(case.clone(), &format!("wrap = '{wrap}'")));
        let tap = shot.reads(CENTRE)[0].centre().clone();
        assert_eq!(tap.texel, Some(Pixel { x, y: 15 - row }), "{wrap}");
        let stored = vec3((x % 16) as f32, row as f32, (x / 16) as f32) / 15.0;
        assert_near(tap.value.truncate(), to_linear(stored), STEP, wrap);
    }
}

#[test]
fn a_footprint_has_the_filters_texels_at_the_mip_level_that_was_read() {
    // The quad is 65 / (3 tan 30°) pixels wide, so at this tiling a pixel spans 4 texels: level 2.
    // There the image is 64 × 4, and the centre reads a quarter of the way from (1, 1) to (2, 1).
    let tiling = 65.0 / (3.0 * 30.0_f32.to_radians().tan()) * 4.0 / 256.0;
    let body = format!("return tex2D(_T, (i.uv - 0.5) * {tiling} + float2(1.75 / 64, 1.5 / 4));");
    Rig::on_each_back_end(|rig| {
        let shot = rig.draw(&cube_texture("sampler2D _T;", &body));
        let read = shot.reads(CENTRE).remove(0);
        assert_near([read.centre().level], [2.0], 1.0 / 64.0, "level");
        let frame = &shot.rendered.frame;
        let (_, draw) = frame.draws().last().unwrap();
        let footprint = Footprint::new(frame, draw, &read, read.centre()).unwrap();
        assert_eq!((footprint.level, footprint.size.to_array()), (2, [64, 4]));
        let [left, right] = [1, 2]
            .map(|x| *footprint.filtered.iter().find(|it| it.texel == Pixel { x, y: 2 }).unwrap());
        assert_near([left.weight, right.weight], [0.75, 0.25], 0.01, "weights");
        // Their reds are the means of columns 4 to 7, and of 8 to 11.
        let reds = [left, right].map(|texel| f32::from(texel.bytes[0]) / 255.0);
        assert_near(reds, [5.5 / 15.0, 9.5 / 15.0], STEP, "mipmap");
        assert_near([read.centre().value.x], [6.5 / 15.0], 2.0 * STEP, "filtered");
    });
}

#[test]
fn a_slice_and_a_face_are_found_in_their_image() {
    let mut rig = Rig::new();
    let mut texel = |kind, declared, call: &str| {
        let case = sampling(kind, declared, Some("color-cube"), &format!("return {call};"));
        rig.draw(&case).reads(CENTRE)[0].centre().texel.map(|texel| [texel.x, texel.y])
    };
    let volume = texel("3D", "sampler3D _T;", "tex3D(_T, float3(2.5, 3.5, 21.5) / 16)");
    assert_eq!(volume, Some([16 * 5 + 2, 12]));
    let array = "Texture2DArray _T; SamplerState sampler_T;";
    let layer = texel("2DArray", array, "_T.Sample(sampler_T, float3(2.5 / 16, 3.5 / 16, 99))");
    assert_eq!(layer, Some([16 * 15 + 2, 12]));
    // As a panorama, 45° right of +Z is five eighths across, and these lie just past that.
    let face = texel("Cube", "samplerCUBE _T;", "texCUBE(_T, float3(1.01, 0.01, 1))");
    assert_eq!(face, Some([160, 7]));
    assert_eq!(texel("2D", "Texture2D _T;", "_T.Load(int3(256, 0, 0))"), None);
}

#[test]
fn only_the_samples_that_ran_are_counted_and_a_long_filter_is_cut_short() {
    let declared = "sampler2D _T, _Never;
        float4 tap(sampler2D image, float x) { return tex2D(image, float2((x + 0.5) / 256, 0.5)); }";
    let body = "float4 sum = 0;
        for (int x = 0; x < 21; x++) sum += tap(_T, x);
        if (i.uv.x > 2) sum += tap(_Never, 0);
        clip(-1);
        return sum + tap(_T, 200);";
    Rig::on_each_back_end(|rig| {
        let reads = rig.draw(&cube_texture(declared, body)).reads(CENTRE);
        let [read] = &reads[..] else { panic!("{reads:?}") };
        assert!(read.count == 21 && read.is_cut_short());
        let columns: Vec<_> = read.taps.iter().map(|tap| tap.texel.unwrap().x).collect();
        assert_eq!((columns, read.centre().texel.unwrap().x), (vec![0, 10], 10));
    });
}

#[test]
fn with_msaa_a_fragment_that_misses_the_pixels_centre_has_its_reads() {
    // The quad is 18.76 pixels to each side. Moved by 0.05, its edge is at 32.5 + 19.70 = 52.20:
    // past the leftmost sample of pixel 52, and short of its centre, where UVs are extrapolated.
    let half = 32.5 / (3.0 * 30.0_f32.to_radians().tan());
    let u = 0.5 + (20.0 / half - 0.05) / 2.0;
    let case = cube_texture("sampler2D _T;", "return tex2Dlod(_T, float4(i.uv, 0, 0));")
        .scene_edited("[[object]]", "[settings]\nmsaa = 4\n[[object]]")
        .scene_edited("[0, 0, 3]", "[0.05, 0, 3]");
    Rig::on_each_back_end(|rig| {
        let shot = rig.draw(&case);
        let edge = Pixel { x: 52, y: 32 };
        assert_eq!(shot.at(edge).fragments()[0].coverage.unwrap().covered.count(), 1);
        // Vertices snap to a 256th of a pixel.
        assert_near(shot.reads(edge)[0].centre().coordinate, [u, 0.5, 0.0], 2.0 * EXACT, "edge");
        let inside = shot.reads(Pixel { x: 20, y: 20 })[0].centre().coordinate;
        let expected = [0.5 - (12.0 / half + 0.05) / 2.0, 0.5 + 6.0 / half, 0.0];
        assert_near(inside, expected, 2.0 * EXACT, "inside");
    });
}

/// A wall 6 away, a pane 4 away that is transparent, and before them a quad that reads the depth.
fn through_a_pane() -> Case {
    let plain = pass("", "", "return 1;");
    let depth =
        "return SAMPLE_DEPTH_TEXTURE(_CameraDepthTexture, i.pos.xy / 65 + float2(2, 3) / 65);";
    let reader = pass("", "sampler2D _CameraDepthTexture;", depth);
    let caster = shader("", &plain).replace("} }\n", "} Fallback \"VertexLit\" }\n");
    stack("", &[(6.0, ""), (4.0, &plain), (2.0, &reader)])
        .with("a.shader", caster)
        .scene_edited("2001", "3000")
}

#[test]
fn a_read_of_the_depth_texture_has_its_distance_and_who_was_left_out() {
    Rig::on_each_back_end(|rig| {
        let shot = rig.draw(&through_a_pane());
        let frame = &shot.rendered.frame;
        let read = shot.reads(CENTRE).remove(0);
        let texel = Pixel { x: 34, y: 29 };
        assert_eq!(read.target_texel(), Some((Target::DepthTexture(CameraId::ONLY), texel)));
        let stored =
            shot.inspect(Target::DepthTexture(CameraId::ONLY), texel, false).history().result.depth;
        assert_eq!(Some(read.centre().value.x), stored);
        assert_near([read.distance(frame, read.centre()).unwrap()], [6.0], 1e-3, "distance");
        let missing = read.missing(frame, read.centre());
        let reasons: Vec<_> =
            missing.iter().map(|it| (it.left_out.object, it.left_out.why)).collect();
        let no_caster = Absence::NoPass(LightMode::ShadowCaster);
        assert_eq!(reasons, [(2, no_caster), (1, Absence::TransparentQueue)]);
        assert_near([0, 1].map(|nth| missing[nth].on_ray.unwrap()), [2.0, 4.0], 1e-3, "on the ray");
    });
}

#[test]
fn a_copy_of_the_screen_lacks_what_is_drawn_later_but_its_reader_is_not_named() {
    let plain = pass("ZTest Always", "", "return 1;");
    let lens = pass("", "sampler2D _GrabTexture;", "return tex2D(_GrabTexture, 0.5);");
    let case = stack("", &[(6.0, &plain), (4.0, &format!("GrabPass {{}} {lens}")), (2.0, &plain)]);
    let shot = Rig::new().draw(&case);
    let read = shot.reads(CENTRE).remove(0);
    let missing = read.missing(&shot.rendered.frame, read.centre());
    let reasons: Vec<_> = missing.iter().map(|it| (it.left_out.object, it.left_out.why)).collect();
    assert_eq!(reasons, [(2, Absence::DrawnAfterCopy)]);
}

#[test]
fn the_json_lists_each_fragments_reads() {
    let json = Rig::new().draw(&through_a_pane()).with_lighting(CENTRE).json();
    let fragments = json["fragments"].as_array().unwrap();
    let of = |name: &str| &fragments.iter().find(|it| it["object"] == name).unwrap()["reads"];
    assert_eq!(*of("A"), serde_json::json!([]));
    let read = &of("C")[0];
    let expected = serde_json::json!({
        "texture": "_CameraDepthTexture", "source": "buffer", "buffer": "depth-texture",
        "texel": [34, 29], "count": 1, "file": "c.shader", "line": 7, "fault": null,
    });
    expected
        .as_object()
        .unwrap()
        .iter()
        .for_each(|(key, value)| assert_eq!(read[key], *value, "{key}"));
    let pane = &read["left_out"][1];
    assert!(
        pane["object"] == "B" && pane["reason"] == "transparent-queue" && pane["on_ray"] == true
    );
}

#[test]
fn a_shadow_filter_is_one_read_at_the_texel_that_the_light_report_names() {
    let case = roofed("spot", "").scene_edited("'hard'", "'soft'");
    Rig::on_each_back_end(|rig| {
        let shot = rig.draw(&case);
        // From the light this point is 8.25 √½ ahead, 0.25 √½ up and 1 to the left, which is at
        // (424.2, 527.5) of 1024 texels. One at x = 0 would be on the very edge between two rows,
        // where the side that a GPU takes depends on how it rounds the floor's vertices.
        let pixel = on_floor(0.25, 1.0);
        let lookup = shot.with_lighting(pixel).light("Light").shadow.lookup.unwrap();
        assert_eq!(lookup.texel, Pixel { x: 424, y: 1023 - 527 });
        let reads = shot.reads(pixel);
        // The falloff and the cookie are look-up tables.
        let [read] = &reads[..] else { panic!("{reads:?}") };
        assert_eq!(
            (read.count, read.target_texel()),
            (9, Some((Target::ShadowMap(CameraId::ONLY, 0), lookup.texel)))
        );
        assert!(read.centre().line.as_ref().unwrap().text().starts_with("UNITY_LIGHT_ATTENUATION"));
        // The roof is halfway down from the light to the floor.
        let distance = read.distance(&shot.rendered.frame, read.centre()).unwrap();
        assert_near([distance], [8.25 * 0.5_f32.sqrt() / 2.0], 0.1, "less the bias");
    });
}

#[test]
fn findings_measure_no_reads_of_sound_images_or_of_shadows() {
    let mut rig = Rig::new();
    let textured = cube_texture("sampler2D _T;", "return tex2D(_T, i.uv);");
    for case in [textured, roofed("directional", "")] {
        let shot = rig.draw(&case);
        assert!(shot.measured(CENTRE, Detail::Findings).reads.is_empty());
        assert!(!shot.measured(CENTRE, Detail::Everything).reads.is_empty());
    }
}

#[test]
fn a_texture_that_is_not_there_is_read_as_what_stands_in_for_it() {
    let declared = "sampler2D _T, _Nobodys, _CameraDepthTexture;";
    let body = "return tex2D(_T, 0) + tex2D(_Nobodys, 0) + tex2D(_CameraDepthTexture, 0);";
    let case = sampling("2D", declared, None, body)
        .on_path("urp")
        .scene_edited("[[object]]", "[urp]\ndepth_texture = 'off'\n[[object]]");
    let reads = Rig::new().draw(&case).reads(CENTRE);
    let sources: Vec<_> = reads.iter().map(|read| read.source).collect();
    let withheld = ReadSource::Withheld(Target::DepthTexture(CameraId::ONLY));
    assert_eq!(sources, [ReadSource::Default, ReadSource::Unset, withheld]);
    assert!(reads.iter().all(|read| read.centre().texel.is_none()));
    assert_eq!(reads[2].centre().value.x, 0.0);
}

#[test]
fn of_too_many_fragments_the_first_are_marked_as_unmeasured() {
    let layer = pass("ZWrite Off", "sampler2D _T;", "return tex2D(_T, i.uv);");
    let shot = Rig::new().draw(&stack("", &[(3.0, layer.as_str()); 18]));
    let reads = shot.measured(CENTRE, Detail::Everything).reads;
    let states: Vec<_> = reads.values().map(|it| (it.is_unmeasured, it.reads.len())).collect();
    assert_eq!(states, [vec![(true, 0); 2], vec![(false, 1); 16]].concat());
}
