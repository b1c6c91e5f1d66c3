//! Lists the components that nothing has read, if they could change the picture.

use crate::base::files::FilePath;
use crate::scene::import_record::AssetKind;
use crate::unity::context::Context;
use crate::unity::text::objects::ComponentNote;
use crate::unity::yaml::{Class, UnityObject};

/// A class with one of these in its name is for physics, sound or finding paths.
const UNSEEN_FAMILIES: [&str; 7] =
    ["Audio", "Collider", "Effector", "Joint", "NavMesh", "Occlusion", "Rigidbody"];

/// These draw nothing themselves. Where one feeds a renderer, the renderer has the note.
const UNSEEN: [&str; 19] = [
    "ArticulationBody",
    // How Unity 5 and 2017 head a camera's GUI Layer and Flare Layer.
    "Behaviour",
    "CanvasRenderer",
    "CharacterController",
    "ConstantForce",
    "ConstantForce2D",
    "FlareLayer",
    "GUILayer",
    "Grid",
    "MeshFilter",
    "NetworkView",
    "OffMeshLink",
    "ParticleSystem",
    "ParticleSystemForceField",
    "StreamingController",
    "Tilemap",
    "Tree",
    "VFXRenderer",
    "WindZone",
];

pub fn list(cx: &mut Context) {
    for it in cx.hierarchy.active() {
        for component in it.components.iter().filter(|it| it.is_enabled()) {
            if let Some(note) = (!cx.is_claimed(component)).then(|| note(cx, component)).flatten() {
                cx.output.left_out(&it.name, note);
            }
        }
    }
}

fn note(cx: &Context, component: &UnityObject) -> Option<ComponentNote> {
    if component.class == Class::MonoBehaviour {
        return Some(script(cx, component));
    }
    let class = component.class.to_string();
    let has = |field| component[field].reference().is_some();
    let name = spaced(&class);
    Some(match class.as_str() {
        class if UNSEEN.contains(&class) => return None,
        class if UNSEEN_FAMILIES.iter().any(|family| class.contains(family)) => return None,
        // Every model gets one of these, and most have nothing to play.
        "Animator" if !has("m_Controller") => return None,
        "Animation" if !has("m_Animation") && component["m_Animations"].items().is_empty() => {
            return None;
        }
        "Animator" | "Animation" | "PlayableDirector" | "Cloth" => ComponentNote::Moves { name },
        class if class.ends_with("Constraint") => ComponentNote::Moves { name },
        // Any that is written in a scene or a prefab has been claimed.
        "Camera" | "Light" => ComponentNote::InModel { name },
        "Terrain" => ComponentNote::Terrain,
        "ReflectionProbe" => ComponentNote::ReflectionProbe,
        "LightProbeGroup" | "LightProbeProxyVolume" => ComponentNote::LightProbes { name },
        _ => ComponentNote::Other { name },
    })
}

/// A script is known by its file. Failing that, Unity 6 saves the name of its class.
fn script(cx: &Context, component: &UnityObject) -> ComponentNote {
    let script = component.script().filter(|script| script.guid.is_some());
    let file = script.and_then(|it| cx.project.locate(&component.file, it, AssetKind::Script).ok());
    let class =
        component["m_EditorClassIdentifier"].text().and_then(|it| it.rsplit(['.', ':']).next());
    let name = file.as_ref().map(FilePath::name).or(class.filter(|class| !class.is_empty()));
    match (name, script.and_then(|script| script.guid)) {
        (Some(name), _) => ComponentNote::Script { name: name.into() },
        (None, Some(guid)) => ComponentNote::UnknownScript { guid: guid.to_string() },
        (None, None) => ComponentNote::MissingScript,
    }
}

/// A class as the Inspector shows it: `Line Renderer`, or `GUI Text`.
fn spaced(class: &str) -> String {
    let letters: Vec<_> = class.chars().collect();
    let starts_word = |at: usize| {
        let is_lower = |at: usize| letters.get(at).is_some_and(|it| it.is_lowercase());
        at > 0 && letters[at].is_uppercase() && (is_lower(at - 1) || is_lower(at + 1))
    };
    let spaced = |at| starts_word(at).then_some(' ').into_iter().chain([letters[at]]);
    (0..letters.len()).flat_map(spaced).collect()
}
