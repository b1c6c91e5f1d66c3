//! Canvases. Each expected rectangle is worked out by hand from uGUI's rules.

mod damage;
mod graphics;
mod layouts;
mod placing;

use glam::UVec2;

use super::support::{TestProject, frame, game_object};
use crate::scene::{Scene, UiElement};
use crate::unity::Conversion;

type Component = (&'static str, String);

fn script(guid: &str, fields: &str) -> Component {
    ("MonoBehaviour", format!("m_Script: {{fileID: 11500000, guid: {guid}, type: 3}}; {fields}"))
}

/// As until Unity 2019.1.
fn in_dll(id: i32, fields: &str) -> Component {
    let dll = "f70555f144d8491a825f0804e09c671c";
    ("MonoBehaviour", format!("m_Script: {{fileID: {id}, guid: {dll}, type: 3}}; {fields}"))
}

fn canvas(fields: &str) -> Component {
    ("Canvas", fields.into())
}

fn image(fields: &str) -> Component {
    script("fe87c0e1cc204ed48ad3b37840f39efc", fields)
}

fn text(fields: &str) -> Component {
    script("5f7201a12d95ffc409449d95f23cf332", fields)
}

fn scaler(fields: &str) -> Component {
    script("0cd44c1031e13a943bb63640046fad76", fields)
}

fn mask(fields: &str) -> Component {
    script("31a19414c41e5ae4aae2af33fee712f6", fields)
}

/// A Rect Transform's anchors from the left, bottom, right and top, and its size delta.
fn anchored([left, bottom, right, top]: [f32; 4], [width, height]: [f32; 2]) -> String {
    format!(
        "m_AnchorMin: {{x: {left}, y: {bottom}}}; m_AnchorMax: {{x: {right}, y: {top}}}; \
         m_SizeDelta: {{x: {width}, y: {height}}}"
    )
}

fn stretched() -> String {
    anchored([0.0, 0.0, 1.0, 1.0], [0.0; 2])
}

fn centred(width: f32, height: f32) -> String {
    anchored([0.5; 4], [width, height])
}

/// What Unity saves for a Rect Transform that is driven.
fn zeros() -> String {
    anchored([0.0; 4], [0.0; 2])
}

/// The GameObjects of a file. The nth has the id 100 n, its transform the next, and so on.
#[derive(Clone, Default)]
struct Objects {
    names: Vec<String>,
    text: String,
}

impl Objects {
    /// With a root canvas called `Canvas`, which has these components.
    fn under(components: &[Component]) -> Self {
        let saved =
            format!("{}; m_LocalScale: {{x: 0, y: 0, z: 0}}; m_Pivot: {{x: 0, y: 0}}", zeros());
        Self::default().add("Canvas", "", &saved, components)
    }

    fn overlay() -> Self {
        Self::under(&[canvas("m_RenderMode: 0")])
    }

    /// Semicolons part the fields.
    fn add(mut self, name: &str, parent: &str, transform: &str, components: &[Component]) -> Self {
        let father = self.names.iter().position(|it| it == parent).map_or(0, |it| 100 * it + 101);
        self.names.push(name.into());
        let lines = |fields: &str| fields.replace("; ", "\n");
        let components: Vec<_> = components.iter().map(|(class, it)| (*class, lines(it))).collect();
        let components: Vec<_> = components.iter().map(|(class, it)| (*class, &**it)).collect();
        let transform = lines(&format!("m_Father: {{fileID: {father}}}; {transform}"));
        let id = 100 * self.names.len() as i64;
        self.text += &game_object(id, &format!("m_Name: {name}"), &transform, &components);
        self
    }

    fn import(&self) -> Conversion {
        TestProject::default().import_scene(&self.text)
    }
}

fn drawn_at(conversion: &Conversion, size: [u32; 2]) -> Scene {
    (*frame(conversion, UVec2::from(size)).scene).clone()
}

fn element<'a>(scene: &'a Scene, name: &str) -> &'a UiElement {
    let found = scene.ui.iter().find(|it| scene.game_objects[it.game_object].name == name);
    found.unwrap_or_else(|| panic!("there is no {name}"))
}

/// An element's left, bottom, right and top in the world, to a hundredth. An overlay's are pixels.
fn sides(scene: &Scene, name: &str) -> [f32; 4] {
    let element = element(scene, name);
    let to_world = scene.game_objects[scene.canvases[element.canvas].game_object].to_world;
    let [min, max] =
        [element.rect.min, element.rect.max].map(|it| to_world.transform_point3(it.extend(0.0)));
    [min.x, min.y, max.x, max.y].map(|it| (it * 100.0).round() / 100.0)
}
