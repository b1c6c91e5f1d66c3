//! Sprites, by each of the ways in which Unity has numbered them.

use glam::{Vec2, Vec4, vec2, vec4};

use super::files::png;
use super::*;

fn sheet() -> Vec<u8> {
    png(64, 32, |_, _| [255; 4])
}

#[test]
fn a_single_sprite_has_its_importers_measures() {
    let importer = "textureType: 8, spriteMode: 1, spritePixelsToUnits: 16, alignment: 7, \
        spritePivot: {x: 0.1, y: 0.2}, spriteBorder: {x: 2, y: 4, z: 6, w: 8}";
    let whole = sprite(&sheet(), importer, 21_300_000).answer.unwrap();
    assert_eq!((whole.rect, whole.size, whole.pixels_per_unit), (None, vec2(64.0, 32.0), 16.0));
    assert_eq!((whole.pivot, whole.border), (vec2(0.5, 0.0), vec4(2.0, 4.0, 6.0, 8.0)));
    let custom = importer.replace("alignment: 7", "alignment: 9, maxTextureSize: 32");
    let halved = sprite(&sheet(), &custom, 21_300_000).answer.unwrap();
    assert_eq!((halved.size, halved.pixels_per_unit), (vec2(32.0, 16.0), 8.0));
    assert_eq!((halved.pivot, halved.border), (vec2(0.1, 0.2), vec4(1.0, 2.0, 3.0, 4.0)));
}

#[test]
fn a_sheets_sprite_is_found_in_every_table() {
    let importer = |table: &str, in_sheet: &str, own: &str| {
        format!(
            "textureType: 8, spriteMode: 2, {table} spriteSheet: {{{in_sheet} sprites: [\
             {{name: a, rect: {{x: 0, y: 0, width: 8, height: 8}}}}, \
             {{name: b, {own} alignment: 1, rect: {{x: 8, y: 16, width: 24, height: 20}}}}]}}"
        )
    };
    for (importer, id) in [
        (importer("", "", ""), 21_300_002),
        (
            importer("fileIDToRecycleName: {21300000: gone, 21300002: a, 21300006: b},", "", ""),
            21_300_006,
        ),
        (
            importer(
                "internalIDToNameTable: [{first: {213: -77}, second: b}],",
                "",
                "internalID: 0,",
            ),
            -77,
        ),
        (importer("", "nameFileIdTable: {b: 55},", ""), 55),
        (importer("", "", "internalID: -9000000000000000001,"), -9_000_000_000_000_000_001),
    ] {
        let found = sprite(&sheet(), &importer, id).answer.expect(&importer);
        // Its top is cut off at the image's.
        assert_eq!((found.rect, found.pivot), (Some([8.0, 16.0, 24.0, 16.0]), Vec2::Y));
        let gone = sprite(&sheet(), &importer, 12);
        assert!(gone.answer.is_none() && gone.notes().contains("no longer has it"));
    }
    assert!(sprite(&sheet(), "textureType: 0, spriteMode: 0", 21_300_000).answer.is_none());
}

#[test]
fn unitys_own_sprites_have_look_alikes_and_an_absent_one_a_rectangle() {
    let of = |reference: &str| ask(TestProject::default(), reference, Textures::sprite);
    let button = of("{fileID: 10905, guid: 0000000000000000f000000000000000}");
    assert!(button.notes().contains("`UISprite`") && button.output.record().missing.is_empty());
    let button = button.answer.unwrap();
    assert_eq!(
        (button.size / button.pixels_per_unit, button.border),
        (Vec2::splat(0.16), Vec4::splat(10.0))
    );
    let circle = of("{fileID: -2413806693520163455, guid: a86470a33a6bf42c4b3595704624658b}");
    let image = import_image(&circle.output.files, &FilePath::new("Stand-ins/Circle.png")).unwrap();
    let alphas = [vec2(0.5, 0.99), vec2(0.9, 0.9)].map(|uv| image.texel(uv)[3]);
    assert_eq!(
        (alphas, circle.answer.map(|it| it.size / it.pixels_per_unit)),
        ([255, 0], Some(Vec2::ONE))
    );
    let absent = of(&reference(21_300_000));
    assert!(absent.notes().contains("white rectangle") && absent.answer.unwrap().is_unknown);
}
