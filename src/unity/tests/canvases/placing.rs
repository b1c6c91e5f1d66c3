//! Modes, scalers and Rect Transforms.

use glam::vec3;

use super::*;
use crate::scene::CanvasPlace;
use crate::unity::tests::support::{HEADER, notes};

fn corner_button(objects: Objects) -> Conversion {
    let corner = format!(
        "{}; m_Pivot: {{x: 1, y: 1}}; m_AnchoredPosition: {{x: -10, y: -5}}",
        anchored([1.0; 4], [40.0, 20.0])
    );
    objects.add("Button", "Canvas", &corner, &[image("")]).import()
}

#[test]
fn each_mode_of_the_scaler_scales_from_the_anchors_at_any_size() {
    let reference = "m_UiScaleMode: 1; m_ReferenceResolution: {x: 400, y: 100}";
    // On 800 by 800 the width alone gives a scale of 2, and the height 8.
    for (fields, scale) in [
        ("m_UiScaleMode: 0".to_owned(), 1.0),
        ("m_ScaleFactor: 3".into(), 3.0),
        (reference.into(), 2.0),
        (format!("{reference}; m_MatchWidthOrHeight: 0.5"), 4.0),
        (format!("{reference}; m_ScreenMatchMode: 1"), 2.0),
        (format!("{reference}; m_ScreenMatchMode: 2"), 8.0),
        ("m_UiScaleMode: 2; m_FallbackScreenDPI: 144".into(), 2.0),
    ] {
        let conversion =
            corner_button(Objects::under(&[canvas("m_RenderMode: 0"), scaler(&fields)]));
        let expected = [50.0, 25.0, 10.0, 5.0].map(|inset| 800.0 - inset * scale);
        assert_eq!(sides(&drawn_at(&conversion, [800, 800]), "Button"), expected, "{fields}");
    }
    let plain = corner_button(Objects::overlay());
    assert_eq!(sides(&drawn_at(&plain, [64, 48]), "Button"), [14.0, 23.0, 54.0, 43.0]);
    assert_eq!(notes(&plain, "Canvas") + &notes(&plain, "Button"), "");
}

#[test]
fn a_child_turns_and_scales_with_its_parent_and_a_plain_transform_is_a_point() {
    let turned = "m_LocalRotation: {x: 0, y: 0, z: 0.70710678, w: 0.70710678}; m_LocalScale: {x: 2, y: 2, z: 0}";
    let objects = Objects::overlay()
        .add("Arm", "Canvas", &format!("{}; {turned}", centred(40.0, 10.0)), &[])
        .add("Hand", "Arm", &anchored([1.0, 0.0, 1.0, 1.0], [4.0, 0.0]), &[image("")])
        .add("Point", "Canvas", "m_LocalPosition: {x: 30, y: 0, z: 0}", &[])
        .add("Dot", "Point", &anchored([0.0, 0.0, 1.0, 1.0], [2.0, 2.0]), &[image("")]);
    let scene = drawn_at(&objects.import(), [200, 200]);
    assert_eq!(sides(&scene, "Hand"), [90.0, 136.0, 110.0, 144.0]);
    assert_eq!(sides(&scene, "Dot"), [129.0, 99.0, 131.0, 101.0]);
}

#[test]
fn a_canvas_in_the_world_lies_about_its_pivot() {
    let transform = format!(
        "{}; m_Pivot: {{x: 0, y: 0}}; m_AnchoredPosition: {{x: 1, y: 2}}; m_LocalScale: {{x: 0.01, y: 0.01, z: 0}}",
        anchored([0.0; 4], [200.0, 100.0])
    );
    let objects = Objects::default()
        .add("Cart", "", "m_LocalPosition: {x: 10, y: 0, z: 0}", &[])
        .add("Sign", "Cart", &transform, &[canvas("m_RenderMode: 2"), image("")]);
    assert_eq!(
        sides(&drawn_at(&objects.import(), [64, 64]), "Sign (Image)"),
        [11.0, 2.0, 13.0, 3.0]
    );
}

#[test]
fn a_cameras_canvas_fills_its_view_and_takes_a_mesh_along() {
    let cube = "m_Mesh: {fileID: 10202, guid: 0000000000000000e000000000000000, type: 0}";
    let material =
        "m_Materials: [{fileID: 10303, guid: 0000000000000000f000000000000000, type: 0}]";
    let objects = Objects::under(&[
        canvas("m_RenderMode: 1; m_Camera: {fileID: 202}; m_PlaneDistance: 7"),
        scaler("m_UiScaleMode: 1; m_ReferenceResolution: {x: 200, y: 100}"),
    ])
    .add(
        "Eye",
        "",
        "m_LocalPosition: {x: 0, y: 0, z: -3}",
        &[("Camera", "orthographic: 1; orthographic size: 5".into())],
    )
    .add("Panel", "Canvas", &stretched(), &[image("")])
    .add(
        "Cube",
        "Panel",
        &anchored([1.0; 4], [0.0; 2]),
        &[("MeshFilter", cube.into()), ("MeshRenderer", material.into())],
    );
    let conversion = objects.import();
    let scene = drawn_at(&conversion, [200, 100]);
    assert_eq!(scene.canvases[0].place, CanvasPlace::Camera { camera: 0, plane_distance: 7.0 });
    assert_eq!(sides(&scene, "Panel"), [-10.0, -5.0, 10.0, 5.0]);
    let cube = scene.game_objects.iter().find(|it| it.name == "Cube").unwrap().to_world;
    assert!(cube.transform_point3(vec3(10.0, 0.0, 0.0)).abs_diff_eq(vec3(11.0, 5.0, 4.0), 1e-4));
    assert!(notes(&conversion, "Cube").contains("200 by 100"));
}

#[test]
fn a_canvas_with_no_camera_is_an_overlay_and_a_disabled_one_hides_its_branch() {
    let objects =
        Objects::under(&[canvas("m_RenderMode: 1; m_Camera: {fileID: 0}; m_SortingOrder: 4")])
            .add(
                "Popup",
                "Canvas",
                &stretched(),
                &[canvas("m_OverrideSorting: 1; m_SortingOrder: -2"), image("")],
            )
            .add("Plain", "Canvas", &stretched(), &[canvas("m_SortingOrder: 9"), image("")])
            .add("Off", "Canvas", &stretched(), &[canvas("m_Enabled: 0")])
            .add("Hidden", "Off", &stretched(), &[image("")])
            .add("Stray", "", &stretched(), &[image("")]);
    let conversion = objects.import();
    let scene = drawn_at(&conversion, [64, 64]);
    assert_eq!(scene.canvases[0].place, CanvasPlace::Overlay);
    let order = |it: &crate::scene::Object| scene.sorting_groups[it.group.unwrap()].sorting.order;
    let drawn: Vec<_> = scene.objects.iter().map(|it| (&*it.name, order(it))).collect();
    assert_eq!(drawn, [("Plain", 4), ("Popup", -2)]);
    assert!(notes(&conversion, "Stray").contains("under no Canvas"));
}

#[test]
fn a_prefab_with_no_canvas_is_shown_in_the_middle_of_one() {
    let far_off = format!(
        "{}; m_Pivot: {{x: 0, y: 1}}; m_AnchoredPosition: {{x: 5000, y: 0}}",
        anchored([0.0; 4], [400.0, 400.0])
    );
    let objects = Objects::default().add("Card", "", &far_off, &[image("")]);
    let project =
        TestProject::default().file("Assets/Card.prefab", format!("{HEADER}{}", objects.text));
    let scene = drawn_at(&project.import("Assets/Card.prefab"), [200, 100]);
    assert_eq!(sides(&scene, "Card"), [60.0, 10.0, 140.0, 90.0]);
}
