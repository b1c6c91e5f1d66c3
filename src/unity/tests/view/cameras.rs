use glam::vec4;

use super::*;
use crate::frame::Pixel;
use crate::gpu::tests::support::{Case, Rig, STEP, assert_near};
use crate::scene::{Clear, Lens};
use crate::unity::tests::support::notes;

#[test]
fn a_camera_with_no_fields_is_a_new_one() {
    let import = built_in().import_scene(&eye());
    let scene = scene(&import);
    let camera = scene.camera();
    assert_eq!(
        (camera.lens, camera.near, camera.far),
        (Lens::Perspective { fov: 60.0 }, 0.3, 1000.0)
    );
    assert_eq!(camera.clear, Clear::Color, "there is no skybox to clear to");
    assert!(camera.background.abs_diff_eq(vec4(49.0, 77.0, 121.0, 0.0) / 255.0, 1e-5));
    assert_eq!(import.record.notes, []);
}

#[test]
fn the_tagged_camera_is_the_main_one() {
    let tagged = [("Camera", "m_Depth: 2\nm_ClearFlags: 3\northographic: 1\nnear clip plane: -4")];
    let objects = camera(10, "Off", "m_Enabled: 0")
        + &camera(20, "Sky", "m_Depth: -1")
        + &game_object(30, "m_Name: Player\nm_TagString: MainCamera", "", &tagged)
        + &camera(40, "Second Screen", "m_TargetDisplay: 1");
    let import = built_in().import_scene(&objects);
    let scene = scene(&import);
    let drawn: Vec<_> =
        scene.camera_order().into_iter().map(|it| &scene.cameras[it].name).collect();
    assert_eq!(drawn, ["Sky", "Player"]);
    let main = scene.camera();
    assert_eq!((&*main.name, main.clear, main.near), ("Player", Clear::Depth, -4.0));
    assert_eq!(main.lens, Lens::Orthographic { size: 5.0 });
    assert!(notes(&import, "Second Screen").contains("Display 2"));
}

#[test]
fn gate_fit_chooses_the_side_of_the_sensor() {
    // At 16:9, a sensor 32 wide spans a picture 18 high. The lens is 9 from it.
    for (fit, height) in [(1, 24.0), (2, 18.0), (3, 18.0), (4, 24.0_f32)] {
        let fields = format!(
            "m_projectionMatrixMode: 2\nm_GateFitMode: {fit}\nm_SensorSize: {{x: 32, y: 24}}\nm_FocalLength: 9"
        );
        let scene = scene(&built_in().import_scene(&camera(10, "Eye", &fields)));
        let Lens::Perspective { fov } = scene.camera().lens else { panic!() };
        assert!(((fov / 2.0).to_radians().tan() - height / 18.0).abs() < 1e-5, "{fit}: {fov}");
    }
}

#[test]
fn overlays_follow_the_order_of_their_stack() {
    let overlay = |id, name, rest| urp_camera(id, name, "", &format!("m_CameraType: 1\n{rest}"));
    let objects = overlay(10, "Hud", "")
        + &overlay(20, "Weapon", "m_ClearDepth: 0")
        + &overlay(30, "Stray", "")
        + &urp_camera(
            40,
            "Eye",
            "",
            "m_Cameras: [{fileID: 22}, {fileID: 12}]\nm_RenderPostProcessing: 1",
        );
    let import = urp("", "", &[]).import_scene(&objects);
    let scene = scene(&import);
    let drawn = scene.camera_order().into_iter().map(|it| &scene.cameras[it]);
    let drawn: Vec<_> = drawn.map(|it| (&*it.name, it.clear_depth)).collect();
    assert_eq!(drawn, [("Eye", true), ("Weapon", false), ("Hud", true)]);
    assert!(notes(&import, "Stray").contains("in no Base camera's Stack"));
    assert!(notes(&import, "Eye").contains("Post Processing"));
}

#[test]
fn cameras_past_the_limit_are_listed() {
    let objects: String = (1..=17).map(|it| camera(10 * it, &format!("C{it}"), "")).collect();
    let import = built_in().import_scene(&objects);
    assert_eq!(scene(&import).cameras.len(), 16);
    assert!(notes(&import, "C17").contains("may have 16"));
}

#[test]
fn a_viewport_rect_shows_its_camera_in_a_part_of_the_screen() {
    let part = |id, name, [r, g]: [u8; 2], rect| {
        let color = format!("m_BackGroundColor: {{r: {r}, g: {g}, b: 0, a: 0}}");
        camera(id, name, &format!("m_Depth: {id}\n{color}\nm_NormalizedViewPortRect: {{{rect}}}"))
    };
    let objects = part(30, "Map", [1, 1], "x: 0.75, y: 0.5, width: 1, height: 1")
        + &part(10, "Left", [1, 0], "x: 0, y: 0, width: 0.5, height: 1")
        + &part(20, "Right", [0, 1], "x: 0.5, y: 0, width: 0.5, height: 1");
    let mut rig = Rig::new();
    for project in [built_in(), urp("", "", &[])] {
        let import = project.import_scene(&objects);
        assert_eq!(scene(&import).render_textures[0].size, uvec2(16, 18));
        let text = |path: &str| import.files.source(&FilePath::new(path)).unwrap().text.to_string();
        let case = ["import.json", "viewport.shader"]
            .into_iter()
            .fold(Case::new(text(SCENE_FILE)), |case, path| case.with(path, text(path)));
        let drawn = rig.draw(&case);
        let size = case.size;
        for (share, color) in
            [([2, 2], [1, 0]), ([5, 2], [0, 1]), ([7, 6], [0, 1]), ([7, 2], [1, 1])]
        {
            let pixel = Pixel { x: size.x * share[0] / 8, y: size.y * share[1] / 8 };
            let color = glam::vec3(color[0] as f32, color[1] as f32, 0.0);
            assert_near(drawn.at(pixel).rgb(), color, STEP, format!("{share:?}"));
        }
    }
}
