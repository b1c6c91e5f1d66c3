//! Damaged images and settings give a note or a sound texture, and never a panic.

use exr::prelude::{Compression, Encoding};
use fastrand::Rng;
use image::{ImageFormat, Rgb32FImage, RgbImage};
use tiff::encoder::Compression as TiffCompression;

use super::files::{Psd, compressed_tiff, encoded, exr, png, tiff};
use super::*;
use crate::base::fuzz;

/// The fuzzer takes text, so each byte is the character of its number.
fn as_text(bytes: &[u8]) -> String {
    bytes.iter().copied().map(char::from).collect()
}

fn damage(text: &str, rng: &mut Rng) -> String {
    let mut letters: Vec<_> = text.chars().collect();
    let at = rng.usize(..letters.len());
    match rng.u8(..16) {
        0 => letters.truncate(at + 1),
        1 => letters.insert(at, rng.u8(..).into()),
        2..8 => letters[at] = rng.choice([0, 1, 2, 3, 8, 16, 32, 127, 128, 255_u8]).unwrap().into(),
        _ => letters[at] = rng.u8(..).into(),
    }
    letters.into_iter().collect()
}

fn images() -> Vec<(&'static str, Vec<u8>)> {
    let colors = || RgbImage::from_fn(5, 3, |x, y| [x as u8 * 50, y as u8 * 90, 7].into());
    let light = |compression| {
        let encoding = Encoding { compression, ..Encoding::UNCOMPRESSED };
        exr([9, 9], encoding, |x, _| [0.5, (x / 4) as f32, 0.0, 1.0])
    };
    let rows: &[&[u8]] = &[&[255, 7], &[1, 8, 9], &[0, 1, 0, 2], &[255, 50]];
    let palette =
        [(256, &[3][..]), (257, &[2]), (258, &[2]), (262, &[3]), (320, &[999; 12]), (278, &[1])];
    let tiles = [
        (256, &[3][..]),
        (257, &[1]),
        (258, &[16]),
        (262, &[1]),
        (322, &[2]),
        (323, &[2]),
        (284, &[2]),
        (277, &[1]),
        (339, &[3]),
        (317, &[1]),
    ];
    vec![
        ("a.png", encoded(colors(), ImageFormat::Png)),
        ("a.jpg", encoded(colors(), ImageFormat::Jpeg)),
        ("a.tga", encoded(colors(), ImageFormat::Tga)),
        ("a.bmp", encoded(colors(), ImageFormat::Bmp)),
        ("a.gif", encoded(colors(), ImageFormat::Gif)),
        ("a.hdr", encoded(Rgb32FImage::new(9, 2), ImageFormat::Hdr)),
        ("a.psd", Psd { is_packed: true, layer_count: -1, rows, ..Psd::RGB }.bytes()),
        ("lzw.tif", compressed_tiff(3, &[[1, 2, 3, 4]; 6], TiffCompression::Lzw)),
        ("palette.tif", tiff(&palette, &[&[27], &[228]])),
        ("tiles.tif", tiff(&tiles, &[&[60; 8], &[50; 8]])),
        ("rle.exr", light(Compression::RLE)),
        ("zip.exr", light(Compression::ZIP16)),
        ("piz.exr", light(Compression::PIZ)),
        ("b44.exr", light(Compression::B44)),
    ]
}

#[test]
fn damaged_images_are_read_or_refused() {
    let originals: Vec<_> =
        images().into_iter().map(|(name, bytes)| (name, as_text(&bytes))).collect();
    let share = fuzz::run(&originals, 600, damage, |name, text| {
        let bytes: Vec<_> = text.chars().map(|letter| letter as u8).collect();
        let asked = ask(project(name, &bytes, ""), &reference(1), |textures, cx, used| {
            // A header that claims megapixels is refused for their count, which keeps the run short.
            textures.budget.pixels_read = 1_999_980_000;
            textures.texture(cx, used)
        });
        match asked.answer {
            Some(_) => assert!(asked.loaded().width > 0),
            None => assert!(asked.notes().contains(name)),
        }
        asked.answer.is_some()
    });
    assert!((0.1..0.9).contains(&share), "{share}");
}

#[test]
fn any_import_settings_give_a_sound_image_and_a_sprite_within_it() {
    const IMPORTER: &str = "textureType: 8 , textureShape: 1 , spriteMode: 2 , maxTextureSize: 8 , \
        nPOTScale: 1 , alphaUsage: 1 , swizzle: 50462976 , generateCubemap: 6 , flipbookRows: 2 , \
        flipbookColumns: 2 , spritePixelsToUnits: 100 , textureSettings: {filterMode: 0 , wrapU: 1 }, \
        bumpmap: {convertToNormalMap: 1 , heightScale: 0.25 }, spriteSheet: {sprites: [{alignment: 9 , \
        rect: {x: 1 , y: 2 , width: 3 , height: 4 }, pivot: {x: 0 , y: 0 }, border: {x: 1 , y: 1 , z: 1 , w: 1 }}]}";
    const VALUES: [&str; 14] = [
        "0",
        "1",
        "2",
        "3",
        "4",
        "8",
        "10",
        "-1",
        "0.001",
        "300",
        "3e38",
        "-3e38",
        "9223372036854775807",
        "x",
    ];
    let change = |text: &str, rng: &mut Rng| {
        let mut words: Vec<_> = text.split(' ').collect();
        let is_value =
            |at: &usize| words[at - 1].ends_with(':') && !words[*at].starts_with(['{', '[']);
        let at = rng.choice((1..words.len()).filter(is_value).collect::<Vec<_>>()).unwrap();
        words[at] = rng.choice(VALUES).unwrap();
        words.join(" ")
    };
    let image = png(9, 12, |x, y| [x as u8, y as u8, 0, 9]);
    fuzz::run(&[("meta", IMPORTER.into())], 300, change, |_, importer| {
        let size = texture("a.png", &image, importer).loaded().size().as_vec2();
        if let Some(sprite) = sprite(&image, importer, 21_300_000).answer {
            let [left, bottom, width, height] = sprite.rect.unwrap_or([0.0, 0.0, size.x, size.y]);
            assert!(left.min(bottom) >= 0.0 && width.min(height) > 0.0);
            assert!(left + width <= size.x && bottom + height <= size.y);
            assert!(sprite.pixels_per_unit > 0.0 && sprite.border.is_finite());
        }
        true
    });
}
