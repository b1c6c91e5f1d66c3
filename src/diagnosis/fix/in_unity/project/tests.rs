//! The scene and its record are written by hand, as an import would write them.

use serde_json::json;

use super::*;
use crate::base::text::{Lang, Wording};
use crate::diagnosis::fix::{Fix, state};
use crate::gpu::tests::support::Case;
use crate::scene::schema::{camera, object, settings};
use crate::shader::shaderlab::edit::Command;

const SHADER: &str = "Shader \"Glass\" { Properties {
[Enum(UnityEngine.Rendering.CullMode)] _Cull (\"Faces\", Float) = 2
_Color (\"Tint\", Color) = (1, 1, 1, 0.5)
_MainTex (\"Pattern\", 2D) = \"white\" {}
} SubShader {
Tags { \"Queue\" = \"Transparent\" }
Pass {
ZWrite On
Cull [_Cull]
}
} }";

fn imported() -> Case {
    let record = json!({
        "settings": { "file": "Assets/Main.unity", "keys": { "shadow_distance": "ProjectSettings/QualitySettings.asset" } },
        "entries": {
            "material": { "Glass": { "file": "Assets/Materials/Glass.mat" } },
            "light": { "Sun": { "file": "Assets/Main.unity", "keys": { "shadows": "ProjectSettings/QualitySettings.asset" } } },
            "camera": { "Eye": { "file": "Assets/Main.unity" } },
            "object": { "Pane": { "file": "Assets/Window.prefab", "keys": { "layer": "Assets/Main.unity" } } },
        },
        "files": { "glass.shader": "Assets/glass.shader", "water.shader": "Assets/Water.shadergraph" },
    });
    let scene = "imported = 'import.json'\n[[camera]]\nname = 'Eye'\n[[light]]\nname = 'Sun'\n\
        [[material]]\nname = 'Glass'\nshader = 'glass.shader'\nqueue = 2000\n\
        [[object]]\nname = 'Pane'\nmaterial = 'Glass'\n\
        [[object]]\nname = 'Pond'\nshader = 'water.shader'\n\
        [[object]]\nname = 'Added'\nshader = 'Unlit/Color'\n";
    let case = Case::new(scene).with("import.json", record.to_string());
    case.with("glass.shader", SHADER).with("water.shader", SHADER)
}

fn said(frame: &Frame, edits: plan::Edits) -> Vec<String> {
    let fix = Fix::of("", [edits]).unwrap();
    let after = fix.apply(&frame.files, &frame.opened).unwrap();
    fix.in_unity(frame, &after).iter().map(|place| place.word(Lang::En)).collect()
}

#[test]
fn a_setting_is_told_with_its_file_and_both_values() {
    let frame = imported().frame();
    let set = |part, path: KeyPath, value: Value| {
        said(&frame, plan::set_in(&frame, part, path, Some(value)))
    };
    let glass = Part::Material(0);
    let pane = Part::Object(0);
    assert_eq!(
        set(glass, schema::material::QUEUE.into(), 3001.into()),
        ["Glass.mat: Render Queue 2000 → 3001"]
    );
    assert_eq!(
        said(&frame, plan::set_queue(&frame, 0, 3000)),
        ["Glass.mat: Render Queue 2000 → 3000 (From Shader)"]
    );
    assert_eq!(set(glass, KeyPath::property("_Cull"), 0.into()), ["Glass.mat: Faces Back → Off"]);
    assert_eq!(
        set(glass, KeyPath::property("_Color"), list(&[1.0; 4])),
        ["Glass.mat: Tint (1, 1, 1, 0.5) → (1, 1, 1, 1)"]
    );
    assert_eq!(
        set(pane, object::CAST_SHADOWS.into(), "two-sided".into()),
        ["Window.prefab: Pane > Mesh Renderer > Lighting > Cast Shadows On → Two Sided"]
    );
    assert_eq!(
        set(pane, object::LAYER.into(), "Water".into()),
        ["Main.unity: Pane > Inspector > Layer Default → Water"]
    );
    assert_eq!(
        set(Part::Camera(0), camera::NEAR.into(), 1.into()),
        ["Main.unity: Camera > Clipping Planes > Near 0.3 → 1"]
    );
    let distance = set(Part::Settings, settings::SHADOW_DISTANCE.into(), 80.into());
    assert!(
        distance[0].starts_with("QualitySettings.asset: ")
            && distance[0].ends_with("Shadow Distance 40 → 80")
    );
    assert_eq!(
        set(Part::Light(0), schema::light::SHADOWS.into(), "hard".into()),
        ["QualitySettings.asset: Edit > Project Settings > Quality > Shadows None → Hard"]
    );
    let order = set(pane, object::SORTING_ORDER.into(), 1.into());
    assert!(
        order[0].starts_with("Window.prefab: Pane > ") && order[1].contains("add a Sorting Group"),
        "{order:?}"
    );
    // An object that was added after the import is in no file of the project.
    assert_eq!(
        set(Part::Object(2), object::LAYER.into(), "Water".into()),
        ["Added > Inspector > Layer"]
    );
}

#[test]
fn a_shader_gives_its_changed_lines_and_a_graph_its_setting() {
    let frame = imported().frame();
    let set = |object, command, value| {
        let (_, draw) = frame.draws().find(|(event, _)| event.object() == Some(object)).unwrap();
        said(&frame, state::set(&frame, draw, command, value))
    };
    assert_eq!(set(0, Command::ZWrite, "Off"), ["glass.shader:8: `ZWrite On` → `ZWrite Off`"]);
    let added = set(0, Command::ZTest, "Always");
    assert!(
        added.len() == 1
            && added[0].starts_with("glass.shader: after line ")
            && added[0].ends_with("add `ZTest Always`")
    );
    assert_eq!(
        set(1, Command::ZWrite, "Off"),
        ["Water.shadergraph: Graph Settings > Depth Write → Force Disabled"]
    );
    assert!(set(1, Command::ColorMask, "0")[0].contains("has no setting for this change"));
}

#[test]
fn lines_are_counted_as_in_the_file_before_the_fix() {
    let [before, after] = ["a\nb\nc\nd\ne", "a\nx\ny\nb\nC\ne"]
        .map(|text| crate::base::files::Source::new(FilePath::new("s"), text));
    let said: Vec<_> =
        shaders::changed(&before, &after).unwrap().iter().map(|it| it.word(Lang::En)).collect();
    assert_eq!(
        said,
        [
            "s: after line 1, add `x`",
            "s: after line 1, add `y`",
            "s:3: `c` → `C`",
            "s:4: remove `d`"
        ]
    );
}
