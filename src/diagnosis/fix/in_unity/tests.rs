//! The expected paths are those of Unity 6's manual.

use super::*;
use crate::base::text::{Lang, Wording};
use crate::diagnosis::fix::{Fix, material as materials, plan, state};
use crate::gpu::tests::support::Case;
use crate::scene::rewrite::KeyPath;
use crate::scene::schema::{self, camera, fog, settings, texture};
use crate::shader::shaderlab::edit::Command;

#[test]
fn every_key_of_the_schema_has_a_place_on_both_pipelines() {
    for key in Section::all().chain([Section::Texture]).flat_map(Section::keys) {
        for pipeline in [Pipeline::BuiltIn, Pipeline::Urp] {
            assert!(table::home(*key, pipeline).is_some(), "add `{}` to the table", key.name());
        }
    }
}

fn said(frame: &Frame, edits: plan::Edits, lang: Lang) -> Vec<String> {
    let places = Fix::of("", [edits]).unwrap().in_unity(frame, &frame.files);
    places.iter().map(|place| place.word(lang)).collect()
}

fn lit_scene(shader: &str) -> Case {
    Case::new(format!(
        "[[light]]\nname = 'Sun'\n[[light]]\nname = 'Lamp'\nkind = 'point'\n\
         [[object]]\nname = 'Glass'\nshader = '{shader}'\n\
         [[object]]\nname = 'Hero'\nshader = 'Sprites/Default'\n"
    ))
}

#[test]
fn a_setting_is_found_by_its_pipeline_and_its_owner() {
    let [built_in, urp] =
        ["Standard", "Universal Render Pipeline/Lit"].map(|shader| lit_scene(shader).frame());
    let check = |part, path: KeyPath, expected: [&str; 2]| {
        for (frame, expected) in [&built_in, &urp].into_iter().zip(expected) {
            let said = said(frame, plan::in_scene(frame, part, path.clone(), 1.0), Lang::En);
            assert!(said[0].contains(expected), "{said:?} lacks {expected}");
        }
    };
    let glass = Part::Object(0);
    check(
        Part::Camera(0),
        camera::NEAR.into(),
        ["Camera > Clipping", "Camera > Projection > Clipping"],
    );
    check(
        Part::Settings,
        settings::SHADOW_DISTANCE.into(),
        ["Quality > Shadows > Shadow Distance", "URP Asset > Shadows > Max Distance"],
    );
    check(Part::Settings, fog::COLOR.into(), ["Fog > Color"; 2]);
    check(Part::Settings, settings::REVERSED_Z.into(), ["no such setting"; 2]);
    check(
        Part::Light(0),
        light::SHADOW_BIAS.into(),
        ["Sun > Light > Realtime Shadows > Bias", "Sun: URP Asset > Shadows > Depth Bias"],
    );
    check(Part::Light(0), light::SHADOW_RESOLUTION.into(), ["Sun > Light", "Main Light > Shadow"]);
    check(Part::Light(1), light::SHADOW_RESOLUTION.into(), ["Lamp > Light"; 2]);
    check(glass, object::SORTING_ORDER.into(), ["Glass: add a Sorting Group"; 2]);
    check(Part::Object(1), object::SORTING_ORDER.into(), ["Hero > Sprite Renderer"; 2]);
    check(
        glass,
        schema::material::QUEUE.into(),
        ["Material of Glass > Render Queue", "Advanced Options > Sorting Priority"],
    );
    check(
        glass,
        KeyPath::property("_Cutoff"),
        ["Material of Glass > ", "Surface Options > Threshold"],
    );
    check(glass, KeyPath::property("_ZWrite"), ["from Rendering Mode", "from Surface Type"]);
    check(
        glass,
        KeyPath::property("_BumpMap").texture_setting(&texture::WRAP),
        ["Texture in _BumpMap > Import Settings > Wrap Mode"; 2],
    );
    check(Part::Globals, KeyPath::global("_Wind"), ["Shader.SetGlobal"; 2]);
}

#[test]
fn chinese_keeps_the_labels_and_names_the_setting() {
    let frame = lit_scene("Standard").frame();
    let edits = plan::in_scene(&frame, Part::Camera(0), camera::NEAR, 1.0);
    assert_eq!(said(&frame, edits, Lang::Zh), ["Camera > Clipping Planes > Near（近裁剪面）"]);
}

#[test]
fn a_command_is_found_by_its_line_and_a_built_in_shader_is_copied_first() {
    let shader = "Shader \"A\" { SubShader {\nPass {\nCull Off\nZWrite On\n} } }";
    let set = |frame: &Frame, command| {
        let (_, draw) = frame.draws().find(|(event, _)| event.object() == Some(0)).unwrap();
        said(frame, state::set(frame, draw, command, "Off"), Lang::En)
    };
    let own = lit_scene("a.shader").with("a.shader", shader).frame();
    assert_eq!(set(&own, Command::ZWrite), ["a.shader:4, `ZWrite`"]);
    assert_eq!(set(&own, Command::Blend), ["a.shader, a new `Blend`"]);
    let copied = set(&lit_scene("Unlit/Color").frame(), Command::Cull);
    assert!(copied[0].starts_with("`Unlit/Color` cannot be edited"), "{copied:?}");
    assert_eq!(copied[1..], ["unlit-color.shader, a new `Cull`"]);
}

#[test]
fn a_duplicated_material_goes_by_the_object_that_gets_it() {
    let objects = ["A", "B"].map(|name| format!("[[object]]\nname = '{name}'\nmaterial = 'M'\n"));
    let scene = format!("[[material]]\nname = 'M'\nshader = 'Unlit/Color'\n{}", objects.concat());
    let frame = Case::new(scene).frame();
    let edits = plan::on_object(&frame, 1, schema::material::QUEUE, 2001.0).unwrap();
    let said = said(&frame, materials::for_one_object(&frame, 1, edits), Lang::En);
    assert!(said[0].ends_with("onto B."), "{said:?}");
    assert_eq!(said[1], "Material of B > Render Queue");
}
