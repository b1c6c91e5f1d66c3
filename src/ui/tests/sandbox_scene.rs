//! The sandbox's Scene tab with cameras, features, sprites and UI.

use eframe::egui::accesskit::Role;
use eframe::egui::{Event, Key, vec2};

use super::Window;
use crate::scene::Scene;

const TALL: [f32; 2] = [1366.0, 1000.0];
const UI_SHADER: &str = r#"Shader "UI/Red" { SubShader { Tags { "Queue" = "Transparent" } Pass {
    ZWrite Off ZTest Always Cull Off
    CGPROGRAM
    #pragma vertex vert
    #pragma fragment frag
    float4 vert(float4 p : POSITION) : SV_POSITION { return UnityObjectToClipPos(p); }
    float4 frag() : SV_Target { return float4(1, 0, 0, 1); }
    ENDCG
} } }"#;

impl Window {
    fn in_scene_tab(pasted: &str) -> Self {
        let mut window = Self::new(TALL, 0.25);
        window.open("sandbox").send(Event::Paste(pasted.into())).click_named("Scene");
        window
    }

    /// Clicks the thing with just this label that is furthest left, and so not on the timeline.
    pub(super) fn click_named(&mut self, name: &str) -> &mut Self {
        self.0.run_steps(30);
        let named =
            self.all().into_iter().filter(|(role, label, _)| *role != Role::Label && label == name);
        let found = named.map(|(.., rect)| rect).min_by(|a, b| a.left().total_cmp(&b.left()));
        self.click_at(found.unwrap_or_else(|| panic!("no {name} among:\n{}", self.text())).center())
    }

    fn has_chip(&self, name: &str) -> bool {
        let picture = self.find("Scene.");
        self.all().iter().any(|(_, label, rect)| label == name && rect.right() < picture.left())
    }

    fn retype(&mut self, field: &str, text: &str) -> &mut Self {
        self.click(field).command(Key::A).send(Event::Text(text.into())).press(Key::Enter)
    }

    fn scene(&mut self) -> Scene {
        Scene::clone(&self.app().viewer().frame().unwrap().scene)
    }

    /// Clicks a point of the masked list's canvas, which is 420 by 320 and fits the picture.
    fn click_on_list(&mut self, x: f32, y: f32) -> &mut Self {
        let picture = self.find("Scene.");
        let scale = (picture.size() / vec2(420.0, 320.0)).min_elem();
        self.click_at(picture.center() + vec2(x - 210.0, 160.0 - y) * scale)
    }
}

#[test]
fn a_ui_shader_that_ignores_masks_is_seen_beyond_both_and_is_selected_there() {
    let mut window = Window::in_scene_tab(UI_SHADER);
    // Both lists end at 78, and their last icons reach down to 44.
    for (x, icon) in [(50.0, "Gem"), (258.0, "Chest")] {
        assert_eq!(window.click_on_list(x, 55.0).result(), "#FF0000");
        assert!(window.says(&format!("Resize {icon}\n")), "{}", window.text());
    }
    // The row is there too, but its Mask has cut it away.
    assert!(!window.click_on_list(184.0, 55.0).says("Resize"));
    assert!(window.click_on_list(184.0, 130.0).says("Resize Shield row"));
}

#[test]
fn only_the_way_to_the_selected_element_is_open_and_it_is_moved_sized_and_reordered() {
    let mut window = Window::in_scene_tab(UI_SHADER);
    assert!(window.has_chip("Potion row") && !window.has_chip("Key row"));
    window.click_named("Bag").click_named("Bag viewport").click_named("Heart row");
    assert!(window.has_chip("Heart count") && !window.has_chip("Potion row"));

    let before = window.file("stage.toml");
    let rect = |window: &mut Window, name: &str| {
        let scene = window.scene();
        scene.ui.iter().find(|it| scene.game_objects[it.game_object].name == name).unwrap().rect
    };
    let [row, icon] = ["Heart row", "Heart"].map(|name| rect(&mut window, name));
    let scale = (window.find("Scene.").size() / vec2(420.0, 320.0)).min_elem();
    let middle = window.find("Move Heart row across").center();
    window.drag_by(middle, vec2(20.0, 10.0) * scale);
    assert_eq!(rect(&mut window, "Heart").min - icon.min, glam::vec2(20.0, -10.0));
    let corner = window.find("Resize Heart row").center();
    window.drag_by(corner, vec2(-30.0, 0.0) * scale);
    assert_eq!(rect(&mut window, "Heart row").size(), row.size() - glam::vec2(30.0, 0.0));

    let file = window.click("Move Heart row earlier").file("stage.toml");
    assert!(file.find("\"Heart row\"") < file.find("\"Key row\""));
    assert!(!window.says("Move Heart row earlier"));
    assert_eq!(window.command(Key::Z).command(Key::Z).command(Key::Z).file("stage.toml"), before);
}

#[test]
fn an_anchored_element_is_moved_and_sized_in_the_space_of_its_turned_parent() {
    let mut window = Window::in_scene_tab(
        "[[canvas]]\nname = 'HUD'\nfit = 'pixels'\nsize = [420, 320]\n\
         [[ui]]\nname = 'Arm'\ngraphic = false\nanchors = [0, 0, 1, 1]\nrotation = [0, 0, 90]\n\
         [[ui]]\nname = 'Hand'\nparent = 'Arm'\nanchors = [0.5, 0.5, 0.5, 0.5]\nsize_delta = [100, 60]\n",
    );
    window.click_on_list(220.0, 170.0);
    let before = window.file("scene.toml");
    let scale = (window.find("Scene.").size() / vec2(420.0, 320.0)).min_elem();
    let middle = window.find("Move Hand across").center();
    window.drag_by(middle, vec2(0.0, -20.0) * scale);
    assert!(window.file("scene.toml").contains("anchored_position = [20, 0, 0]"));
    let corner = window.find("Resize Hand").center();
    let file = window.drag_by(corner, vec2(-30.0, 0.0) * scale).file("scene.toml");
    assert!(file.contains("size_delta = [100, 90]") && file.contains("[20, 15, 0]"), "{file}");
    assert_eq!(window.command(Key::Z).command(Key::Z).file("scene.toml"), before);
}

#[test]
fn an_addition_is_one_step_and_a_render_texture_is_offered_as_a_texture() {
    let mut window = Window::in_scene_tab("[[object]]\nname = 'Box'\nshader = 'Unlit/Texture'\n");
    let before = window.file("scene.toml");
    assert_eq!(window.click("Add").click_named("Second camera").scene().cameras.len(), 2);
    assert_eq!(window.command(Key::Z).file("scene.toml"), before);

    window.click("Add").click_named("Render texture").type_in("Size W", "64").retype("Name", "Map");
    assert_eq!(window.scene().render_textures[0].size.x, 64);
    window.click_named("Box").click_named("Material").click("Base").click_named("Map");
    assert!(window.file("scene.toml").contains("_MainTex = \"Map\""));
}

#[test]
fn layers_are_made_by_typing_and_ticked_in_masks() {
    let mut window = Window::in_scene_tab("[[object]]\nname = 'Box'\nshader = 'Unlit/Color'\n");
    window.click("Layer:").click("New layer").send(Event::Text("Hero".into())).press(Key::Enter);
    assert_eq!(window.scene().objects[0].layer, "Hero");
    let file = window
        .click_named("Camera")
        .click("Culling mask: everything")
        .click_named("Hero")
        .file("scene.toml");
    assert!(file.contains("culling_mask = [\"Default\", \"UI\"]"), "{file}");

    window
        .click("Add")
        .click_named("Sorting layer")
        .retype("Name of Layer", "Sky")
        .click("Move Sky earlier");
    assert_eq!(window.scene().settings.sorting_layers, ["Sky", "Default"]);
}

#[test]
fn a_feature_says_that_it_needs_urp_and_then_has_its_stencil_and_its_material() {
    let mut window = Window::in_scene_tab("[[object]]\nname = 'Box'\nshader = 'Unlit/Color'\n");
    window.click("Add").click_named("Render Objects").click("See it in URP");
    assert_eq!(window.app().viewer().diagnostics(), []);
    let switch = window
        .all()
        .into_iter()
        .find(|(role, label, _)| *role == Role::CheckBox && label.contains("tencil"));
    window.click_at(switch.unwrap().2.center());
    assert!(window.scene().render_objects[0].stencil.is_some());
    assert!(window.click_named("Material").says("Vertex colours"));
    assert!(!window.click_named("Scene").says("It draws nothing"));
    assert!(window.click("Queue: opaque").click_named("transparent").says("It draws nothing"));
}
