//! Images, texts, tints and masks.

use glam::{Vec4, vec2, vec4};

use super::*;
use crate::scene::{GraphicShape, Lettering, MaskKind};
use crate::unity::tests::support::{guid, notes};

fn color(scene: &Scene, name: &str) -> Vec4 {
    scene.objects.iter().find(|it| it.name == name).unwrap().mesh.vertices[0].color
}

fn lettering(scene: &Scene, name: &str) -> Lettering {
    match &element(scene, name).graphic.as_ref().unwrap().shape {
        GraphicShape::Text(lettering) => lettering.clone(),
        GraphicShape::Image(_) => panic!("{name} is an image"),
    }
}

#[test]
fn groups_and_controls_tint_their_graphics() {
    let group = |fields: &str| ("CanvasGroup", fields.to_owned());
    let tints = "m_Colors: {m_NormalColor: {r: 1, g: 0, b: 1, a: 1}, m_DisabledColor: {r: 0, g: 1, b: 1, a: 1}}";
    let button =
        |id: u32| in_dll(1392445389, &format!("m_TargetGraphic: {{fileID: {id}}}; {tints}"));
    let objects =
        Objects::under(&[canvas("m_RenderMode: 0"), group("m_Alpha: 0.5; m_Interactable: 0")])
            .add(
                "Off",
                "Canvas",
                &stretched(),
                &[image("m_Color: {r: 1, g: 1, b: 0, a: 0.4}"), button(202)],
            )
            .add(
                "On",
                "Canvas",
                &stretched(),
                &[image(""), button(302), group("m_Alpha: 0.6; m_IgnoreParentGroups: 1")],
            )
            .add(
                "Tick",
                "Canvas",
                &stretched(),
                &[image(""), in_dll(2109663825, "graphic: {fileID: 402}; m_IsOn: 0")],
            );
    let scene = drawn_at(&objects.import(), [8, 8]);
    assert_eq!(color(&scene, "Off"), vec4(0.0, 1.0, 0.0, 0.2));
    assert_eq!(color(&scene, "On"), vec4(1.0, 0.0, 1.0, 0.6));
    assert!(element(&scene, "Tick").is_transparent);
}

#[test]
fn masks_need_their_graphic_and_a_subclass_is_taken_for_its_base() {
    let rect_mask =
        || in_dll(-146154839, "m_Padding: {x: 1, y: 2, z: 3, w: 4}; m_Softness: {x: 5, y: -6}");
    let objects = Objects::overlay()
        .add(
            "Soft",
            "Canvas",
            &stretched(),
            &[image(""), script(&guid(7), "m_ShowMaskGraphic: 0"), rect_mask()],
        )
        .add("Row", "Soft", &stretched(), &[image("")])
        .add("Bare", "Canvas", &stretched(), &[image("m_Enabled: 0"), mask("")])
        .add("Free", "Bare", &stretched(), &[image("m_Maskable: 0")]);
    let conversion = objects.import();
    let scene = drawn_at(&conversion, [20, 20]);
    let [soft, row, free] = ["Soft", "Row", "Free"].map(|name| &element(&scene, name).masking);
    assert_eq!((soft.kind, soft.shows_graphic, row.depth), (MaskKind::Stencil, false, 1));
    let clip = row.clip.unwrap();
    assert_eq!(
        [clip.rect.min, clip.rect.max, clip.softness],
        [vec2(-9.0, -8.0), vec2(7.0, 6.0), vec2(5.0, 0.0)]
    );
    assert_eq!((free.depth, free.is_maskable), (0, false));
    assert!(notes(&conversion, "Soft").contains("Unity's Mask"));
}

#[test]
fn a_text_loses_its_tags_and_the_lines_that_do_not_fit() {
    let pro = "m_text: a<br><color=red>b</color> < c; m_fontSize: 9; m_fontStyle: 16; \
               m_textAlignment: 1028; m_margin: {x: 1, y: 2, z: 3, w: 4}";
    let objects = Objects::overlay()
        .add(
            "Cut",
            "Canvas",
            &centred(90.0, 25.0),
            &[text("m_Text: \"<b>1</b>\\n2\\n3\"; m_FontData: {m_FontSize: 10, m_Alignment: 1}")],
        )
        .add(
            "Low",
            "Canvas",
            &centred(90.0, 9.0),
            &[text("m_Text: gone; m_FontData: {m_FontSize: 10}")],
        )
        .add(
            "Fit",
            "Canvas",
            &centred(900.0, 24.0),
            &[text("m_Text: big; m_FontData: {m_BestFit: 1}")],
        )
        .add("Pro", "Canvas", &stretched(), &[script("f4688fdb7df04437aeb418b961361dc5", pro)]);
    let conversion = objects.import();
    let scene = drawn_at(&conversion, [100, 100]);
    let [cut, fit, pro] = ["Cut", "Fit", "Pro (Text)"].map(|name| lettering(&scene, name));
    assert_eq!((&*cut.text, cut.alignment), ("1\n2", vec2(0.5, 1.0)));
    // A line is 1.15 times the font's size.
    assert_eq!(fit.font_size, 20.0);
    assert_eq!((&*pro.text, pro.font_size, pro.alignment), ("A\nB < C", 9.0, vec2(1.0, 0.0)));
    assert_eq!(sides(&scene, "Pro (Text)"), [1.0, 4.0, 97.0, 98.0]);
    assert!(element(&scene, "Low").graphic.is_none());
    for (name, word) in [("Cut", "plain font"), ("Low", "Truncate"), ("Pro", "TextMeshPro")] {
        assert!(notes(&conversion, name).contains(word), "{name}");
    }
}

#[test]
fn a_text_mesh_pro_in_the_world_gets_a_canvas_in_place_of_its_renderer() {
    let components = [
        ("MeshRenderer", "m_SortingOrder: 3".into()),
        script("9541d86e2fd84c1d9990edf0852d74ab", "m_text: Exit; m_fontSize: 20"),
    ];
    let scene = drawn_at(
        &Objects::default().add("Sign", "", &centred(8.0, 2.0), &components).import(),
        [8, 8],
    );
    assert_eq!(sides(&scene, "Sign"), [-4.0, -1.0, 4.0, 1.0]);
    assert_eq!(
        (lettering(&scene, "Sign").font_size, scene.sorting_groups[0].sorting.order),
        (2.0, 3)
    );
    assert_eq!(scene.objects.len(), 1);
}

#[test]
fn an_outline_is_four_copies_that_fade_with_their_graphic() {
    let outline = in_dll(
        -900027084,
        "m_EffectColor: {r: 1, g: 0, b: 0, a: 0.5}; m_EffectDistance: {x: 2, y: 3}",
    );
    let components = [image("m_Color: {r: 1, g: 1, b: 1, a: 0.4}"), outline];
    let scene = drawn_at(
        &Objects::overlay().add("Box", "Canvas", &stretched(), &components).import(),
        [20, 20],
    );
    let mesh = &scene.objects[0].mesh;
    assert_eq!((mesh.triangles.len(), mesh.bounds.max.truncate()), (10, vec2(12.0, 13.0)));
    assert_eq!(color(&scene, "Box"), vec4(1.0, 0.0, 0.0, 0.2));
}

#[test]
fn a_sprite_of_a_sheet_is_sliced_by_its_pixels_per_unit_and_a_raw_image_repeats() {
    let importer = "TextureImporter:\n  textureType: 8\n  spriteMode: 2\n  spritePixelsToUnits: 50\n  \
        textureSettings: {wrapU: 0, wrapV: 0}\n  spriteSheet:\n    sprites:\n    - name: Right\n      \
        rect: {x: 16, y: 0, width: 16, height: 16}\n      border: {x: 4, y: 0, z: 2, w: 0}\n      internalID: 77\n";
    let mut png = std::io::Cursor::new(Vec::new());
    image::RgbaImage::new(32, 16).write_to(&mut png, image::ImageFormat::Png).unwrap();
    let sheet = guid(5);
    let sliced =
        format!("m_Sprite: {{fileID: 77, guid: {sheet}}}; m_Type: 1; m_PixelsPerUnitMultiplier: 4");
    let raw =
        format!("m_Texture: {{fileID: 2800000, guid: {sheet}}}; m_UVRect: {{x: 1, width: 3}}");
    let objects =
        Objects::under(&[canvas("m_RenderMode: 0"), scaler("m_ReferencePixelsPerUnit: 400")])
            .add("Frame", "Canvas", &stretched(), &[image(&sliced)])
            .add("Raw", "Canvas", &stretched(), &[in_dll(-98529514, &raw)]);
    let project = TestProject::default().asset("Assets/sheet.png", 5, png.into_inner(), importer);
    let scene = drawn_at(&project.import_scene(&objects.text), [100, 100]);
    let right_edges = |object: usize| {
        let corners = scene.objects[object].mesh.vertices.iter().skip(2).step_by(4);
        Vec::from_iter(corners.map(|it| (it.position.x, it.uv.x * 32.0)))
    };
    // A texel takes 400 / 50 / 4 units.
    assert_eq!(right_edges(0), [(-42.0, 20.0), (46.0, 30.0), (50.0, 32.0)]);
    assert_eq!(right_edges(1), [(50.0, 128.0)]);
}
