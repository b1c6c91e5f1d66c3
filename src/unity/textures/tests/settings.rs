//! Import settings, as the Texture Importer's page of Unity's manual describes them.

use glam::{UVec2, Vec3, uvec2};

use super::files::png;
use super::*;
use crate::scene::schema::{List, Section};

fn dot(importer: &str) -> Asked<Value> {
    texture("a.png", &png(1, 1, |_, _| [30, 60, 120, 200]), importer)
}

fn size(width: u32, height: u32, importer: &str) -> UVec2 {
    texture("a.png", &png(width, height, |_, _| [0; 4]), importer).loaded().size()
}

#[test]
fn sampling_follows_the_meta_of_any_version() {
    let names = ["wrap", "wrap_v", "filter", "srgb", "mipmaps", "alpha_is_transparency"];
    for (importer, expected) in [
        ("", "repeat,,,true,,false"),
        ("textureSettings: {filterMode: -1, wrapU: -1, wrapV: -1}", "repeat,,,true,,false"),
        ("textureSettings: {filterMode: 0, wrapU: 1, wrapV: 2}", "clamp,mirror,point,true,,false"),
        ("textureSettings: {filterMode: 2, wrapMode: 1}", "clamp,,trilinear,true,,false"),
        ("mipmaps: {enableMipMap: 0, sRGBTexture: 0}", "repeat,,,false,false,false"),
        ("mipmaps: {linearTexture: 1}, alphaIsTransparency: 1", "repeat,,,false,,true"),
        ("textureType: 1, mipmaps: {sRGBTexture: 1}", "repeat,,,false,,false"),
        ("textureType: -1, bumpmap: {externalNormalMap: 1}", "repeat,,,false,,false"),
        ("textureType: 8, textureSettings: {wrapU: -1}", "clamp,,,true,false,true"),
    ] {
        let asked = dot(importer);
        assert_eq!(names.map(|name| asked.key(name)).join(","), expected, "{importer}");
        assert_eq!(asked.notes(), "");
    }
    let once = dot("textureSettings: {wrapU: 3, wrapV: 3}");
    assert!(once.key("wrap") == "mirror" && once.notes().contains("Mirror Once"));
}

#[test]
fn channels_are_made_as_the_settings_say() {
    for (importer, expected) in [
        ("alphaUsage: 0", [30, 60, 120, 255]),
        ("alphaUsage: 2", [30, 60, 120, 70]),
        ("grayScaleToAlpha: 1", [30, 60, 120, 70]),
        ("textureType: 1, bumpmap: {flipGreenChannel: 1}", [30, 195, 120, 255]),
        ("textureType: 10, singleChannelComponent: 1", [30, 0, 0, 255]),
        ("textureType: 10, alphaUsage: 2", [0, 0, 0, 70]),
        // From the low byte: blue, 1 - red, zero, green.
        (&format!("swizzle: {}", 0x01_08_04_02), [120, 225, 0, 60]),
        (
            "platformSettings: [{buildTarget: DefaultTexturePlatform, textureFormat: 3}]",
            [30, 60, 120, 255],
        ),
    ] {
        assert_eq!(dot(importer).texels(), [expected], "{importer}");
    }
}

#[test]
fn a_normal_map_from_grey_leans_away_from_the_brighter_side() {
    let ramp = png(4, 1, |x, _| [x as u8 * 20; 4]);
    let asked = texture("a.png", &ramp, "textureType: 1, bumpmap: {convertToNormalMap: 1}");
    let [red, green, blue, alpha] = asked.texels()[1];
    assert!(red < 120 && green == 128 && blue > 128 && alpha == 255);
    assert!(asked.notes().contains("Create from Grayscale"));
}

#[test]
fn max_size_is_the_desktops_if_that_is_overridden() {
    let platforms = |overridden| {
        format!(
            "maxTextureSize: 8, platformSettings: [{{buildTarget: DefaultTexturePlatform, maxTextureSize: 64}}, \
             {{buildTarget: Android, maxTextureSize: 16, overridden: 1}}, \
             {{buildTarget: Standalone, maxTextureSize: 32, overridden: {overridden}}}]"
        )
    };
    assert_eq!(size(100, 50, &platforms(0)), uvec2(64, 32));
    assert_eq!(size(100, 50, &platforms(1)), uvec2(32, 16));
    assert_eq!(size(100, 10, "maxTextureSize: 32"), uvec2(32, 3));
    assert_eq!(size(16384, 1, ""), uvec2(2048, 1));
}

#[test]
fn only_a_size_below_unitys_gets_a_note() {
    let wide = png(8192, 2, |_, _| [0; 4]);
    assert_eq!(texture("a.png", &wide, "maxTextureSize: 4096").notes(), "");
    assert!(texture("a.png", &wide, "maxTextureSize: 8192").notes().contains("4096 × 1"));
    let late = ask(project("a.png", &wide, ""), &reference(1), |textures, cx, used| {
        textures.budget.bytes = 300 << 20;
        textures.texture(cx, used)
    });
    assert!(late.loaded().width == 1024 && late.notes().contains("1024 × 1"));
    let too_late = ask(project("a.png", &wide, ""), &reference(1), |textures, cx, used| {
        textures.budget.pixels_read = 1_999_999_000;
        textures.texture(cx, used)
    });
    assert!(too_late.answer.is_none() && too_late.notes().contains("2000 megapixels"));
}

#[test]
fn a_new_texel_is_the_mean_of_its_area_and_clear_ones_leave_no_fringe() {
    let ramp = png(3, 3, |x, y| [x as u8 * 90, y as u8 * 90, 0, 255]);
    // Two thirds of one texel and a third of the next.
    let expected = [[30, 30, 0, 255], [150, 30, 0, 255], [30, 150, 0, 255], [150, 150, 0, 255]];
    assert_eq!(texture("a.png", &ramp, "maxTextureSize: 2").texels(), expected);
    let edge = png(2, 1, |x, _| if x == 0 { [200, 0, 0, 254] } else { [0; 4] });
    let texel = |on| {
        texture("a.png", &edge, &format!("maxTextureSize: 1, alphaIsTransparency: {on}")).texels()
    };
    assert_eq!([texel(0), texel(1)], [[[100, 0, 0, 127]], [[200, 0, 0, 127]]]);
}

#[test]
fn sides_are_rounded_to_powers_of_two_where_that_shows() {
    let point =
        |scale| size(20, 7, &format!("nPOTScale: {scale}, textureSettings: {{filterMode: 0}}"));
    assert_eq!([0, 1, 2, 3].map(point), [uvec2(20, 7), uvec2(16, 8), uvec2(32, 8), uvec2(16, 4)]);
    assert_eq!(size(20, 7, "nPOTScale: 1"), uvec2(20, 7));
    assert_eq!(
        size(20, 7, "nPOTScale: 1, textureType: 8, textureSettings: {filterMode: 0}"),
        uvec2(20, 7)
    );
}

#[test]
fn cubemaps_and_slices_are_laid_out_as_a_scene_reads_them() {
    let cells = |columns: u32, rows: u32| {
        png(columns * 2, rows * 2, |x, y| [x as u8 / 2, y as u8 / 2, 0, 255])
    };
    let directions = [Vec3::X, Vec3::NEG_X, Vec3::Y, Vec3::NEG_Y, Vec3::Z, Vec3::NEG_Z];
    let faces = |image: Vec<u8>, more: &str| {
        let cube = texture("a.png", &image, &format!("textureShape: 2, {more}")).loaded();
        directions.map(|direction| cube.cube_texel(direction)).map(|[x, y, ..]| (x, y))
    };
    assert_eq!(faces(cells(3, 4), ""), [(2, 1), (0, 1), (1, 0), (1, 2), (1, 1), (1, 3)]);
    assert_eq!(faces(cells(4, 3), ""), [(2, 1), (0, 1), (1, 0), (1, 2), (1, 1), (3, 1)]);
    assert_eq!(faces(cells(6, 1), "maxTextureSize: 1"), [0, 1, 2, 3, 4, 5].map(|x| (x, 0)));
    assert_eq!(size(8, 8, "textureShape: 2, generateCubemap: 2"), uvec2(16, 8));
    let array =
        texture("a.png", &cells(2, 2), "textureShape: 4, flipbookColumns: 2, flipbookRows: 2");
    let slices: Vec<_> = array.loaded().slices(2).iter().map(|it| it.texels[0]).collect();
    assert_eq!(slices, [[0, 0, 0, 255], [1, 0, 0, 255], [0, 1, 0, 255], [1, 1, 0, 255]]);
}

#[test]
fn a_render_texture_is_added_once_with_its_formats() {
    let keys = |fields: &str| {
        let asset = format!(
            "{HEADER}{}",
            object("RenderTexture", 84, &format!("m_Name: Mirror\n{fields}"))
        );
        let project = project("Mirror.renderTexture", asset.as_bytes(), "");
        let asked = ask(project, &reference(84), |textures, cx, used| {
            assert_eq!(textures.texture(cx, used).unwrap().as_str(), Some("Mirror"));
            textures.render_texture(cx, used)
        });
        let [(name, entry)] = &asked.output.lists[&List::RenderTexture][..] else { panic!() };
        assert_eq!(Some(name), asked.answer.as_ref());
        let values = Section::Entry(List::RenderTexture)
            .keys()
            .iter()
            .filter_map(|key| Some(entry.get(*key)?.to_string()));
        (values.collect::<Vec<_>>().join(" "), asked.notes())
    };
    assert_eq!(keys("m_DepthFormat: 2\nm_ColorFormat: 0"), Default::default());
    assert_eq!(keys("m_Width: 64\nm_DepthFormat: 1\nm_ColorFormat: 2").0, r#"[64, 256] "16" true"#);
    let newest = "m_DepthStencilFormat: 0\nm_ColorFormat: 8\nm_TextureSettings: {m_FilterMode: 0, m_WrapU: 0}";
    assert_eq!(keys(newest), (r#""none" "repeat" "point""#.into(), String::new()));
    let (values, notes) = keys("m_Width: 8192\nm_AntiAliasing: 4");
    assert!(
        values == "[4096, 128]" && notes.contains("scaled down") && notes.contains("anti-aliasing")
    );
}
