//! Layout groups, fitters, and the anchors that controls drive.

use super::*;

fn row(fields: &str) -> Component {
    script("30649d3a9faa99c48a7b1166b86bf2a0", fields)
}

fn column(fields: &str) -> Component {
    in_dll(1297475563, fields)
}

fn asks(fields: &str) -> Component {
    script("306cc8c2b49d7114eaa3623786fc2126", fields)
}

fn fitter(fields: &str) -> Component {
    script("3245ec927659c4140ac4f8d17403cc18", fields)
}

const TIGHT: &str = "m_ChildForceExpandWidth: 0; m_ChildForceExpandHeight: 0";

#[test]
fn a_row_shares_out_its_surplus_at_any_width() {
    let group = row(&format!(
        "{TIGHT}; m_Spacing: 10; m_ChildAlignment: 3; m_Padding: {{m_Left: 5, m_Right: 15}}"
    ));
    let conversion = Objects::overlay()
        .add("Row", "Canvas", &stretched(), &[group])
        .add(
            "A",
            "Row",
            &zeros(),
            &[image(""), asks("m_PreferredWidth: 60; m_PreferredHeight: 20")],
        )
        .add("Free", "Row", &centred(2.0, 2.0), &[image(""), asks("m_IgnoreLayout: 1")])
        .add("B", "Row", &zeros(), &[image(""), asks("m_FlexibleWidth: 1; m_FlexibleHeight: 1")])
        .add("C", "Row", &zeros(), &[image(""), asks("m_FlexibleWidth: 3; m_MinHeight: 10")])
        .import();
    // Padding, spacing and A take 100.
    for (width, share) in [(500, 100.0), (1300, 300.0)] {
        let scene = drawn_at(&conversion, [width, 100]);
        assert_eq!(sides(&scene, "A"), [5.0, 40.0, 65.0, 60.0]);
        assert_eq!(sides(&scene, "B"), [75.0, 0.0, 75.0 + share, 100.0]);
        assert_eq!(sides(&scene, "C"), [85.0 + share, 45.0, width as f32 - 15.0, 55.0]);
        assert_eq!(sides(&scene, "Free")[0], width as f32 / 2.0 - 1.0);
    }
}

#[test]
fn children_shrink_together_toward_their_least_sizes() {
    let objects = Objects::overlay()
        .add("Row", "Canvas", &centred(100.0, 10.0), &[row("m_ReverseArrangement: 1")])
        .add("A", "Row", &zeros(), &[image(""), asks("m_MinWidth: 40; m_PreferredWidth: 60")])
        .add("B", "Row", &zeros(), &[image(""), asks("m_PreferredWidth: 100")]);
    // 100 is halfway from 40 to 160.
    let scene = drawn_at(&objects.import(), [100, 10]);
    assert_eq!(
        [sides(&scene, "B"), sides(&scene, "A")],
        [[0.0, 0.0, 50.0, 10.0], [50.0, 0.0, 100.0, 10.0]]
    );
}

#[test]
fn fitted_columns_nest_and_grow_from_their_pivot() {
    let loose = format!("{TIGHT}; m_ChildControlHeight: 0; m_ChildControlWidth: 0; m_Spacing: 2");
    let fitted = || [column(&loose), fitter("m_HorizontalFit: 2; m_VerticalFit: 2"), image("")];
    let objects = Objects::overlay()
        .add(
            "List",
            "Canvas",
            &format!("{}; m_Pivot: {{x: 0, y: 1}}", centred(0.0, 0.0)),
            &fitted(),
        )
        .add("Inner", "List", &zeros(), &fitted())
        .add("A", "Inner", &centred(30.0, 10.0), &[image("")])
        .add("B", "Inner", &centred(20.0, 5.0), &[image("")])
        .add("Last", "List", &centred(8.0, 8.0), &[image("")]);
    let scene = drawn_at(&objects.import(), [100, 100]);
    assert_eq!(sides(&scene, "List"), [50.0, 23.0, 80.0, 50.0]);
    assert_eq!(sides(&scene, "B"), [50.0, 33.0, 70.0, 38.0]);
    assert_eq!(sides(&scene, "Last"), [50.0, 23.0, 58.0, 31.0]);
}

#[test]
fn a_grid_fills_from_its_corner_along_its_axis() {
    for (fields, third) in [
        ("", [0.0, 50.0, 40.0, 70.0]),
        ("m_StartAxis: 1", [0.0, 20.0, 40.0, 40.0]),
        ("m_StartCorner: 3", [50.0, 80.0, 90.0, 100.0]),
        ("m_Constraint: 1; m_ConstraintCount: 3", [100.0, 80.0, 140.0, 100.0]),
        ("m_ChildAlignment: 8", [10.0, 0.0, 50.0, 20.0]),
    ] {
        let grid = format!("m_CellSize: {{x: 40, y: 20}}; m_Spacing: {{x: 10, y: 10}}; {fields}");
        let grid = script("8a8695521f0d02e499659fee002a26c2", &grid);
        let objects = Objects::overlay().add("Grid", "Canvas", &centred(100.0, 100.0), &[grid]);
        let objects = ["A", "B", "C"]
            .iter()
            .fold(objects, |all, name| all.add(name, "Grid", &zeros(), &[image("")]));
        assert_eq!(sides(&drawn_at(&objects.import(), [100, 100]), "C"), third, "{fields}");
    }
}

#[test]
fn an_aspect_ratio_fitter_envelopes_a_picture_of_any_shape() {
    let fitter = script("86710e43de46f6f4bac7c8e50813a599", "m_AspectMode: 4; m_AspectRatio: 2");
    let conversion =
        Objects::overlay().add("Back", "Canvas", &zeros(), &[image(""), fitter]).import();
    assert_eq!(sides(&drawn_at(&conversion, [100, 100]), "Back"), [-50.0, 0.0, 150.0, 100.0]);
    assert_eq!(sides(&drawn_at(&conversion, [400, 100]), "Back"), [0.0, -50.0, 400.0, 150.0]);
}

#[test]
fn a_slider_a_scrollbar_and_a_scroll_rect_drive_their_parts() {
    let slider =
        "m_FillRect: {fileID: 301}; m_Direction: 1; m_MinValue: 2; m_MaxValue: 6; m_Value: 3";
    let scroll = "m_Viewport: {fileID: 501}; m_VerticalScrollbar: {fileID: 602}; \
                  m_VerticalScrollbarVisibility: 2; m_VerticalScrollbarSpacing: -3";
    let bar = "m_HandleRect: {fileID: 701}; m_Direction: 2; m_Value: 1; m_Size: 0.4";
    let at_right =
        format!("{}; m_Pivot: {{x: 1, y: 1}}", anchored([1.0, 0.0, 1.0, 1.0], [20.0, 0.0]));
    let objects = Objects::overlay()
        .add("Slider", "Canvas", &stretched(), &[in_dll(-113659843, slider)])
        .add("Fill", "Slider", &zeros(), &[image("")])
        .add("View", "Canvas", &stretched(), &[in_dll(1367256648, scroll)])
        .add("Viewport", "View", &format!("{}; m_Pivot: {{x: 0, y: 1}}", zeros()), &[image("")])
        .add("Bar", "View", &at_right, &[in_dll(-2061169968, bar)])
        .add("Handle", "Bar", &zeros(), &[image("")]);
    let scene = drawn_at(&objects.import(), [100, 100]);
    assert_eq!(sides(&scene, "Fill"), [75.0, 0.0, 100.0, 100.0]);
    assert_eq!(sides(&scene, "Viewport"), [0.0, 0.0, 83.0, 100.0]);
    assert_eq!(sides(&scene, "Handle"), [80.0, 60.0, 100.0, 100.0]);
}
