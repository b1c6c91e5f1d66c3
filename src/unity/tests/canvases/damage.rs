//! Absurd numbers and deep nests.

use fastrand::Rng;

use super::*;
use crate::base::fuzz;

const NUMBERS: [&str; 14] = [
    "NaN",
    "Infinity",
    "-1e38",
    "3e38",
    "1e-38",
    "0",
    "-1",
    "1",
    "2",
    "3",
    "4",
    "0.5",
    "999999",
    "9223372036854775807",
];

fn busy(mode: u8) -> String {
    let line = "m_Padding: {m_Left: 1, m_Top: 2}; m_ChildAlignment: 4; m_Spacing: 3; m_ChildScaleWidth: 1; m_ChildControlHeight: 0";
    let grid = "m_CellSize: {x: 9, y: 9}; m_Spacing: {x: 1, y: 1}; m_Constraint: 1; m_ConstraintCount: 2; m_StartAxis: 1";
    let scaling = "m_UiScaleMode: 1; m_ScaleFactor: 1; m_ReferenceResolution: {x: 80, y: 60}; m_MatchWidthOrHeight: 0.5; m_FallbackScreenDPI: 96; m_ReferencePixelsPerUnit: 100";
    let sprite = "m_Sprite: {fileID: 10905, guid: 0000000000000000f000000000000000}; m_Type: 2; m_PixelsPerUnitMultiplier: 1; m_FillAmount: 0.5; m_FillMethod: 3";
    let words = "m_Text: a b c; m_FontData: {m_FontSize: 9, m_BestFit: 1, m_MinSize: 2, m_MaxSize: 9, m_Alignment: 4}";
    let transform = format!(
        "{}; m_Pivot: {{x: 0.5, y: 1}}; m_AnchoredPosition: {{x: 1, y: 2}}; m_LocalScale: {{x: 1, y: 2, z: 1}}; \
         m_LocalRotation: {{x: 0, y: 0, z: 0.5, w: 1}}",
        anchored([0.0, 0.0, 1.0, 0.5], [20.0, 30.0])
    );
    let root = canvas(&format!(
        "m_RenderMode: {mode}; m_Camera: {{fileID: 202}}; m_PlaneDistance: 5; m_SortingOrder: 1"
    ));
    let objects = Objects::default()
        .add("Canvas", "", &transform, &[root, scaler(scaling)])
        .add("Eye", "", "", &[("Camera", String::new())])
        .add(
            "Row",
            "Canvas",
            &transform,
            &[
                in_dll(-405508275, line),
                in_dll(-146154839, "m_Padding: {x: 1}; m_Softness: {x: 1}"),
            ],
        )
        .add(
            "Grid",
            "Row",
            &transform,
            &[
                in_dll(-2095666955, grid),
                in_dll(1741964061, "m_HorizontalFit: 2; m_VerticalFit: 1"),
            ],
        )
        .add(
            "Tile",
            "Grid",
            &transform,
            &[image(sprite), mask(""), in_dll(-1254083943, "m_AspectMode: 1; m_AspectRatio: 2")],
        )
        .add(
            "Words",
            "Row",
            &transform,
            &[text(words), in_dll(1679637790, "m_MinWidth: 4; m_FlexibleWidth: 1")],
        )
        .add(
            "Pro",
            "Tile",
            &transform,
            &[in_dll(1453722849, "m_text: a b; m_fontSize: 4; m_margin: {x: 1, y: 1, z: 1, w: 1}")],
        )
        .add(
            "Bar",
            "Row",
            &transform,
            &[in_dll(-113659843, "m_FillRect: {fileID: 501}; m_MaxValue: 2; m_Value: 1")],
        );
    objects.text
}

/// Replaces a few of the numbers that are no ids.
fn mutated(text: &str, rng: &mut Rng) -> String {
    let mut pieces: Vec<_> = text.split(": ").map(String::from).collect();
    for _ in 0..12 {
        let place = rng.usize(1..pieces.len());
        let end = pieces[place].find([',', '}', '\n']).unwrap_or(0);
        let is_id = pieces[place - 1].ends_with("fileID") || pieces[place - 1].ends_with("guid");
        if !is_id && pieces[place][..end].parse::<f32>().is_ok() {
            pieces[place].replace_range(..end, NUMBERS[rng.usize(..NUMBERS.len())]);
        }
    }
    pieces.join(": ")
}

/// Nothing is refused by the scene's reader, and every vertex is a number.
fn assert_sound(conversion: &Conversion) {
    let source = conversion
        .files
        .source(&crate::base::files::FilePath::new(crate::unity::SCENE_FILE))
        .unwrap();
    let loaded = crate::scene::load(&source, &conversion.files, &mut Default::default());
    let mut scene = loaded.scene.unwrap_or_else(|| panic!("{:?}", loaded.diagnostics));
    scene.lay_out_canvases(UVec2::new(64, 48));
    for object in &scene.objects {
        assert!(object.to_world.is_finite(), "{}", object.name);
        assert!(
            object.mesh.vertices.iter().all(|it| it.position.is_finite() && it.uv.is_finite()),
            "{}",
            object.name
        );
    }
}

#[test]
fn no_number_breaks_an_interface() {
    let originals = [0, 1, 2].map(|mode| (mode, busy(mode)));
    fuzz::run(&originals, 60, mutated, |_, text| {
        assert_sound(&TestProject::default().import_scene(text));
        true
    });
}

#[test]
fn a_deep_nest_of_groups_that_scale_without_end_opens() {
    let transform = format!("{}; m_LocalScale: {{x: 1000, y: 1000, z: 1}}", stretched());
    let components =
        [image(""), in_dll(-405508275, "m_ChildScaleWidth: 1; m_Padding: {m_Left: 1}")];
    let nest = |objects: Objects, depth: usize| {
        let parent = objects.names[depth].clone();
        objects.add(&format!("E{depth}"), &parent, &transform, &components)
    };
    let conversion = (0..500).fold(Objects::overlay(), nest).import();
    assert_eq!(conversion.objects, 500);
    assert_sound(&conversion);
}
