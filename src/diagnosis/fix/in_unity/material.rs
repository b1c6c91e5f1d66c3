//! Where a material's values are in its Inspector, which Unity's own shaders lay out themselves.

use super::{table, word};
use crate::base::text::Text;
use crate::diagnosis::fix::Edit;
use crate::diagnosis::text::in_unity::{InUnity, MaterialOf};
use crate::frame::{DERIVED_STATE, Frame, Material};
use crate::scene::rewrite::{KeyPath, Part, SceneKey};
use crate::scene::schema::{List, Section, material};
use crate::shader::shaderlab::drawers::attribute;
use crate::shader::shaderlab::{Pipeline, Property, URP_SHADERS};

/// The properties that URP's inspector lists under Surface Options.
const SURFACE_OPTIONS: [&str; 8] = [
    "_WorkflowMode",
    "_Surface",
    "_Blend",
    "_BlendModePreserveSpecular",
    "_Cull",
    "_AlphaClip",
    "_Cutoff",
    "_ReceiveShadows",
];
const ADVANCED_OPTIONS: [&str; 3] =
    ["_QueueOffset", "_SpecularHighlights", "_EnvironmentReflections"];

pub fn comes_with_copy(key: &SceneKey) -> bool {
    let name = key.path.name.as_str();
    [material::SHADER.name, material::KEYWORDS.name].contains(&name)
        || DERIVED_STATE.contains(&name)
}

/// `part` is `None` for the sky's material.
pub fn place(frame: &Frame, edits: &[Edit], part: Option<Part>, path: &KeyPath) -> Text {
    let name = path.name.clone();
    let (whose, found) = identify(frame, edits, part);
    let owner = Text::new(whose);
    let is_urps = found.is_some_and(|it| has_urps_inspector(it, edits));
    match path.tables() {
        [] if is_urps && name == material::QUEUE.name => Text::new(InUnity::UrpQueue { owner }),
        [] => {
            let mut keys = Section::Entry(List::Material).keys().iter().copied();
            let key = keys.find(|key| key.name() == name);
            let home = key.and_then(|key| Some((table::home(key, frame.scene.pipeline)?, key)));
            home.map_or(Text::new(InUnity::None { name }), |(home, key)| {
                word(home, Some(owner), key)
            })
        }
        [_] => of_property(owner, found, is_urps, name),
        [_, texture, ..] => of_texture(texture, &name),
    }
}

/// A copy of one of URP's shaders loses the inspector that its original names.
pub fn has_urps_inspector(material: &Material, edits: &[Edit]) -> bool {
    let is_copied = edits.iter().any(|edit| matches!(edit, Edit::CopyShader { .. }));
    !is_copied && material.shader.name.starts_with(URP_SHADERS)
}

pub fn is_hidden(property: &Property) -> bool {
    attribute(property, "HideInInspector").is_some()
}

/// Materials go by an object that has them, since that is how one is found in the editor.
pub fn identify<'a>(
    frame: &'a Frame,
    edits: &[Edit],
    part: Option<Part>,
) -> (MaterialOf, Option<&'a Material>) {
    let scene = &frame.scene;
    if let Some(Part::Effect(effect)) = part {
        let name = scene.effects[effect].name.clone();
        return (MaterialOf::Effect { name }, Some(&frame.effect_materials[effect]));
    }
    let duplicated = edits.iter().find_map(|edit| match edit {
        Edit::OwnMaterial { object, .. } => Some(*object),
        _ => None,
    });
    let user = scene.objects.iter().position(|object| match part {
        Some(Part::Object(index)) => object.game_object == index,
        _ => part == Some(Part::material_of(object)),
    });
    match user.or(duplicated.filter(|_| part.is_some())) {
        Some(object) => (
            MaterialOf::Object { name: scene.object_label(object) },
            Some(&frame.materials[object]),
        ),
        None => (MaterialOf::Sky, frame.sky_material.as_deref()),
    }
}

fn of_property(owner: Text, found: Option<&Material>, is_urps: bool, name: String) -> Text {
    let declared = |name: &str| found?.shader.properties.iter().find(|it| it.name.value == name);
    if let Some(texture) = name.strip_suffix("_ST").and_then(declared) {
        return Text::new(InUnity::On {
            owner,
            path: format!("{} > Tiling, Offset", texture.label),
        });
    }
    // A property that the same fix declares is listed under its name.
    let Some(property) = declared(&name) else {
        return Text::new(InUnity::NewProperty { owner, name });
    };
    if is_hidden(property) {
        let mode = ["_Surface", "_Mode"].into_iter().find_map(declared);
        return Text::new(match mode.filter(|_| DERIVED_STATE.contains(&name.as_str())) {
            Some(mode) => InUnity::Derived { owner, name, mode: mode.label.clone() },
            None => InUnity::Hidden { owner, name },
        });
    }
    let group = match name.as_str() {
        _ if !is_urps => "",
        name if SURFACE_OPTIONS.contains(&name) => "Surface Options > ",
        name if ADVANCED_OPTIONS.contains(&name) => "Advanced Options > ",
        _ => "Surface Inputs > ",
    };
    let label = if property.label.is_empty() { &name } else { &property.label };
    Text::new(InUnity::On { owner, path: format!("{group}{label}") })
}

/// A setting of the texture that a property or a global holds.
pub fn of_texture(property: &str, setting: &str) -> Text {
    let owner = Text::new(MaterialOf::Texture { property: property.into() });
    let key = Section::Texture.keys().iter().find(|key| key.name() == setting);
    // The importer is the same on both pipelines.
    match key.and_then(|key| Some((table::home(*key, Pipeline::BuiltIn)?, *key))) {
        Some((home, key)) => word(home, Some(owner), key),
        None => Text::new(InUnity::None { name: setting.into() }),
    }
}
