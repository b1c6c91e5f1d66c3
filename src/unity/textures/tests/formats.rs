//! Each format gives the pixels that were written into it.

use exr::prelude::{Blocks, Compression, Encoding, LineOrder, Vec2};
use image::{ImageFormat, Rgb32FImage, RgbImage, RgbaImage};
use tiff::encoder::{Compression as TiffCompression, DeflateLevel};

use super::files::{Psd, compressed_tiff, encoded, exr, png, tiff};
use super::*;

const FOUR: [[u8; 4]; 4] = [[255, 0, 0, 255], [0, 255, 0, 255], [0, 0, 255, 255], [9, 8, 7, 255]];

fn four() -> RgbaImage {
    RgbaImage::from_raw(2, 2, FOUR.as_flattened().into()).unwrap()
}

#[test]
fn a_png_a_jpeg_and_a_tga_pass_through_unchanged() {
    for (name, format) in
        [("墙 #1.PNG", ImageFormat::Png), ("a.jpg", ImageFormat::Jpeg), ("a.Tga", ImageFormat::Tga)]
    {
        let bytes = encoded(RgbImage::new(3, 2), format);
        let asked = texture(name, &bytes, "");
        let path = format!("Assets/{name}");
        assert_eq!((asked.key("image"), asked.notes()), (path.clone(), String::new()));
        assert_eq!(*asked.output.files.bytes(&FilePath::new(&path)).unwrap(), *bytes);
    }
}

#[test]
fn other_formats_become_a_png_that_remembers_its_source() {
    let files = [
        ("a.bmp", encoded(four(), ImageFormat::Bmp)),
        ("a.gif", encoded(four(), ImageFormat::Gif)),
        ("a.tif", compressed_tiff(2, &FOUR, TiffCompression::Lzw)),
        ("a.tiff", compressed_tiff(2, &FOUR, TiffCompression::Deflate(DeflateLevel::Fast))),
        ("misnamed.png", compressed_tiff(2, &FOUR, TiffCompression::Packbits)),
    ];
    for (name, bytes) in files {
        let asked = texture(name, &bytes, "");
        assert_eq!(asked.texels(), FOUR, "{name}");
        assert_eq!(
            asked.output.record().files[&format!("Assets/{name}.png")],
            format!("Assets/{name}")
        );
    }
}

#[test]
fn a_converted_file_never_takes_the_name_of_another() {
    let project =
        project("a.bmp", &encoded(four(), ImageFormat::Bmp), "").file("Assets/a.bmp.png", "");
    assert_eq!(ask(project, &reference(1), Textures::texture).key("image"), "Assets/a.bmp.png.png");
}

/// Two pixels in a row.
fn tiff_row(
    photometric: u16,
    bits: &[u16],
    more: &[(u16, &[u16])],
    chunks: &[&[u8]],
) -> Vec<[u8; 4]> {
    let samples = [bits.len() as u16];
    let tags = [(256, &[2][..]), (257, &[1]), (258, bits), (262, &[photometric]), (277, &samples)];
    texture("a.tif", &tiff(&[&tags, more].concat(), chunks), "").texels()
}

#[test]
fn a_tiffs_samples_mean_what_its_tags_say() {
    let grey = |level| [level, level, level, 255];
    assert_eq!(
        tiff_row(1, &[8, 8], &[(338, &[2])], &[&[1, 2, 3, 4]]),
        [[1, 1, 1, 2], [3, 3, 3, 4]]
    );
    assert_eq!(tiff_row(0, &[1], &[], &[&[0b1000_0000]]), [grey(0), grey(255)]);
    assert_eq!(tiff_row(1, &[16], &[], &[&[0x40, 0x40, 0xFF, 0xFF]]), [grey(0x40), grey(255)]);
    // A half is 188 in sRGB.
    let floats = [0.5_f32.to_le_bytes(), (-1.0_f32).to_le_bytes()].concat();
    assert_eq!(tiff_row(1, &[32], &[(339, &[3])], &[&floats]), [grey(188), grey(0)]);
    let palette = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12].map(|level| level * 257);
    assert_eq!(
        tiff_row(3, &[2], &[(320, &palette)], &[&[0b1101_0000]]),
        [[4, 8, 12, 255], [2, 6, 10, 255]]
    );
    let inks = [255, 0, 0, 0, 0, 0, 0, 155];
    assert_eq!(tiff_row(5, &[8; 4], &[], &[&inks]), [[0, 255, 255, 255], grey(100)]);
    let planes: [&[u8]; 3] = [&[1, 2], &[3, 4], &[5, 6]];
    assert_eq!(tiff_row(2, &[8; 3], &[(284, &[2])], &planes), [[1, 3, 5, 255], [2, 4, 6, 255]]);
    let tiles: [&[u8]; 2] = [&[7, 0], &[9, 0]];
    assert_eq!(tiff_row(1, &[8], &[(322, &[1]), (323, &[2])], &tiles), [grey(7), grey(9)]);
}

#[test]
fn the_first_of_a_tiffs_unnamed_channels_is_alpha() {
    // With the predictor, the second pixel is stored as its difference from the first.
    let more = [(317, &[2][..]), (338, &[0, 0])];
    let texels = tiff_row(2, &[8; 5], &more, &[&[1, 2, 3, 4, 5, 10, 10, 10, 10, 10]]);
    assert_eq!(texels, [[1, 2, 3, 4], [11, 12, 13, 14]]);
}

#[test]
fn a_psds_merged_image_is_read_in_each_mode() {
    let texels = |psd: Psd| texture("a.psd", &psd.bytes(), "").texels();
    let raw = Psd { size: [1, 2], rows: &[&[1], &[2], &[3], &[4], &[5], &[6]], ..Psd::RGB };
    assert_eq!(texels(raw), [[1, 3, 5, 255], [2, 4, 6, 255]]);
    let rows: &[&[u8]] = &[&[255, 7], &[1, 8, 9], &[128, 0, 1, 0, 2], &[255, 50], &[255, 60]];
    assert_eq!(texels(Psd { is_packed: true, rows, ..Psd::RGB }), [[7, 8, 1, 50], [7, 9, 2, 50]]);
    let deep = Psd { bits: 16, mode: 1, rows: &[&[0x40, 0x40, 0xFF, 0x00]], ..Psd::RGB };
    assert_eq!(texels(deep), [[0x40, 0x40, 0x40, 255], [254, 254, 254, 255]]);
    let indexed = Psd { mode: 2, palette: &[1, 2, 3, 4, 5, 6], rows: &[&[1, 0]], ..Psd::RGB };
    assert_eq!(texels(indexed), [[2, 4, 6, 255], [1, 3, 5, 255]]);
}

#[test]
fn a_psds_white_matte_is_removed_only_from_transparency_and_only_if_asked() {
    // (255, 0, 100) at an alpha of 0.2 over white.
    let rows: &[&[u8]] = &[&[255], &[204], &[224], &[51]];
    let texel = |layer_count, importer| {
        texture("a.psd", &Psd { size: [1, 1], layer_count, rows, ..Psd::RGB }.bytes(), importer)
            .texels()[0]
    };
    assert_eq!([texel(-1, ""), texel(-1, "pSDRemoveMatte: 1")], [[255, 0, 100, 51]; 2]);
    assert_eq!([texel(1, ""), texel(-1, "pSDRemoveMatte: 0")], [[255, 204, 224, 51]; 2]);
}

#[test]
fn an_exr_is_read_whatever_the_order_of_its_blocks() {
    let tiles = Blocks::Tiles(Vec2(2, 2));
    for (compression, blocks, line_order) in [
        (Compression::Uncompressed, Blocks::ScanLines, LineOrder::Decreasing),
        (Compression::ZIP16, Blocks::ScanLines, LineOrder::Increasing),
        (Compression::PIZ, tiles, LineOrder::Decreasing),
    ] {
        let encoding = Encoding { compression, blocks, line_order };
        let bytes = exr([3, 5], encoding, |x, y| [0.5, 0.0, 1.0, (x + 3 * y) as f32 / 255.0]);
        let asked = texture("a.exr", &bytes, "mipmaps: {sRGBTexture: 0}");
        assert_eq!(asked.texels(), (0..15).map(|alpha| [188, 0, 255, alpha]).collect::<Vec<_>>());
        assert_eq!((&*asked.key("srgb"), &*asked.notes()), ("true", ""));
    }
}

#[test]
fn light_above_one_is_cut_with_a_note() {
    let hdr = encoded(Rgb32FImage::from_pixel(1, 1, [4.0, 0.5, 0.0].into()), ImageFormat::Hdr);
    let exr = exr([1, 1], Encoding::UNCOMPRESSED, |_, _| [4.0, 0.5, f32::NAN, 1.0]);
    for asked in [texture("a.hdr", &hdr, ""), texture("a.exr", &exr, "")] {
        assert_eq!(asked.texels(), [[255, 188, 0, 255]]);
        assert!(asked.notes().contains("values above 1"));
    }
}

#[test]
fn a_texture_in_yaml_has_its_bottom_row_first() {
    let fields = "m_Width: 1\nm_Height: 2\nm_TextureFormat: 5\nm_ColorSpace: 0\nm_MipCount: 1
        m_TextureSettings: {m_FilterMode: 0, m_WrapU: 1}\n_typelessdata: 01020304050607ff";
    let asset = format!("{HEADER}{}", object("Texture2D", 2_800_000, fields));
    let asked = texture("a.asset", asset.as_bytes(), "");
    assert_eq!(asked.texels(), [[6, 7, 255, 5], [2, 3, 4, 1]]);
    let keys = ["filter", "wrap", "srgb", "mipmaps"].map(|key| asked.key(key));
    assert_eq!(keys, ["point", "clamp", "false", "false"]);
}

#[test]
fn an_image_that_cannot_be_read_is_left_out_with_the_cause() {
    let sound = png(40, 40, |x, y| [x as u8, y as u8, (x * y) as u8, 255]);
    let huge = Psd { size: [30_000, 1], rows: &[&[0]], ..Psd::RGB }.bytes();
    let short = Psd { rows: &[&[0], &[0], &[0]], ..Psd::RGB }.bytes();
    for (name, bytes, cause) in [
        ("a.png", &sound[..sound.len() / 2], "it is damaged"),
        ("a.png", b"", "not a PNG"),
        ("a.png", b"version https://git-lfs.github.com/spec/v1", "git lfs pull"),
        ("a.psd", &huge, "longer than 16384"),
        ("a.psd", &short, "incomplete"),
    ] {
        let asked = texture(name, bytes, "");
        let notes = asked.notes();
        assert!(asked.answer.is_none() && notes.contains(cause) && notes.contains(name), "{notes}");
    }
    let absent = ask(TestProject::default(), &reference(1), Textures::texture);
    assert!(absent.answer.is_none() && absent.notes().contains("uses its default"));
    assert_eq!(absent.output.record().missing[0].guid, guid(1));
    assert_eq!(ask(TestProject::default(), "{fileID: 0}", Textures::texture).notes(), "");
}
