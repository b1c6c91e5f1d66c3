//! Shader Graphs, in both formats.

use glam::Vec4;
use serde_json::{Value, json};

use super::materials::{SIZE, asset, mat, mutate, on, opens, with_glass};
use super::support::{frame, notes};
use crate::base::files::FilePath;
use crate::base::fuzz;
use crate::shader::shaderlab::{BlendFactor, Compare, Cull, LightMode, Pipeline};
use crate::unity::{Conversion, convert};

const PATH: &str = "Assets/Water.shadergraph";

/// Base Color is a texture times a colour, through a node that is not followed. Alpha is the
/// texture's alpha times a number.
fn graph(target: &str, sub_target: &str, mut settings: Value) -> String {
    let part = |kind: &str, id: &str, mut fields: Value| {
        fields["m_Type"] = format!("UnityEditor.ShaderGraph.{kind}").into();
        fields["m_ObjectId"] = id.into();
        fields
    };
    let link = |id: &str| json!({ "m_Id": id });
    let block = |id, name| {
        part(
            "BlockNode",
            id,
            json!({ "m_SerializedDescriptor": format!("SurfaceDescription.{name}"), "m_Slots": [link(&format!("{id} slot"))] }),
        )
    };
    let getter = |id: &str| {
        part("PropertyNode", id, json!({ "m_Property": link(&format!("{id} property")) }))
    };
    let nodes = [
        block("color", "BaseColor"),
        block("alpha", "Alpha"),
        block("threshold", "AlphaClipThreshold"),
        getter("map"),
        getter("tint"),
        getter("opacity"),
        part("SampleTexture2DNode", "sample", json!({})),
        part("ContrastNode", "contrast", json!({})),
        part("MultiplyNode", "tinted", json!({})),
        part("MultiplyNode", "faded", json!({})),
    ];
    let properties = [
        part(
            "Texture2DShaderProperty",
            "map property",
            json!({ "m_DefaultReferenceName": "_Albedo" }),
        ),
        part(
            "ColorShaderProperty",
            "tint property",
            json!({ "m_DefaultReferenceName": "Color_1", "m_OverrideReferenceName": "_Tint", "m_Value": { "r": 0, "g": 0, "b": 1, "a": 1 } }),
        ),
        part(
            "Vector1ShaderProperty",
            "opacity property",
            json!({ "m_DefaultReferenceName": "_Opacity", "m_Value": 0.5 }),
        ),
    ];
    let edges = [
        ("map", 0, "sample", 1),
        ("sample", 0, "tinted", 0),
        ("tint", 0, "tinted", 1),
        ("tinted", 2, "contrast", 0),
        ("opacity", 0, "contrast", 1),
        ("contrast", 2, "color", 0),
        ("sample", 7, "faded", 0),
        ("opacity", 0, "faded", 1),
        ("faded", 2, "alpha", 0),
    ];
    let port = |id, slot| json!({ "m_Node": link(id), "m_SlotId": slot });
    let edges = edges.map(|(from, out, to, slot)| json!({ "m_OutputSlot": port(from, out), "m_InputSlot": port(to, slot) }));
    let links = |parts: &[Value]| {
        parts.iter().map(|it| json!({ "m_Id": it["m_ObjectId"] })).collect::<Vec<_>>()
    };
    let root = json!({ "m_Nodes": links(&nodes), "m_Properties": links(&properties), "m_Edges": edges, "m_ActiveTargets": [link("target")] });
    settings["m_ActiveSubTarget"] = link("sub");
    let rest = [
        part("GraphData", "root", root),
        part(target, "target", settings),
        part(sub_target, "sub", json!({})),
        part("Vector1MaterialSlot", "threshold slot", json!({ "m_Id": 0, "m_Value": 0.25 })),
    ];
    rest.iter().chain(&nodes).chain(&properties).map(|part| format!("{part}\n\n")).collect()
}

fn lit(settings: Value) -> String {
    graph("UniversalTarget", "UniversalLitSubTarget", settings)
}

/// Additive and two-sided, with a colour typed into the master node.
fn old_graph() -> String {
    let packed = |kind: &str, fields: Value| json!({ "typeInfo": { "fullName": kind }, "JSONnodeData": fields.to_string() });
    let slots = [
        packed(
            "ColorRGBMaterialSlot",
            json!({ "m_Id": 0, "m_ShaderOutputName": "Color", "m_Value": { "x": 1, "y": 0, "z": 0 } }),
        ),
        packed(
            "Vector1MaterialSlot",
            json!({ "m_Id": 7, "m_ShaderOutputName": "Alpha", "m_Value": 0.75 }),
        ),
        packed(
            "Vector1MaterialSlot",
            json!({ "m_Id": 8, "m_ShaderOutputName": "AlphaClipThreshold", "m_Value": 0 }),
        ),
    ];
    let master = json!({ "m_GuidSerialized": "m", "m_SerializableSlots": slots, "m_SurfaceType": 1, "m_AlphaMode": 2, "m_TwoSided": true });
    json!({ "m_SerializableNodes": [packed("UnityEditor.ShaderGraph.UnlitMasterNode", master)] })
        .to_string()
}

fn import(pipeline: Pipeline, graph: &str, fields: &str, properties: &str) -> Conversion {
    with_glass(
        on(pipeline).asset(PATH, 2, graph, ""),
        &mat(&asset(-6465566751694194690, 2), fields, properties),
    )
}

fn written(conversion: &Conversion) -> String {
    conversion.files.source(&FilePath::new(&format!("{PATH}.shader"))).unwrap().text.clone()
}

#[test]
fn a_graphs_settings_become_state_and_its_products_become_the_colour() {
    let settings = json!({ "m_SurfaceType": 1, "m_ZTestMode": 5, "m_RenderFace": 1, "m_AlphaClip": true, "m_CastShadows": false });
    let conversion =
        import(Pipeline::Urp, &lit(settings), "", "m_Colors: [_Tint: {r: 1, g: 0, b: 0, a: 1}]");
    let frame = frame(&conversion, SIZE);
    let draw = frame.visible_draws(0).next().unwrap();
    let state = &draw.state;
    assert_eq!(
        (state.z_write.value, state.z_test.value, state.cull.value),
        (false, Compare::Greater, Cull::Front)
    );
    assert_eq!(state.blend.value.unwrap().color.destination, BlendFactor::OneMinusSrcAlpha);
    let material = &frame.materials[0];
    assert_eq!((material.queue, material.color("_Tint")), (3000, Vec4::new(1.0, 0.0, 0.0, 1.0)));
    assert!(
        draw.pass.stand_in.is_some()
            && material.caster().is_none()
            && !material.shader.has(LightMode::DepthOnly)
    );
    let text = written(&conversion);
    for line in [
        "color = tex2D(_Albedo, uv).rgb * _Tint.rgb;",
        "alpha = tex2D(_Albedo, uv).a * _Opacity;",
        "clip(alpha - 0.25);",
    ] {
        assert!(text.contains(line), "{text}");
    }
    assert_eq!(conversion.record.files[&format!("{PATH}.shader")], PATH);
    assert!(notes(&conversion, "Cube 0").contains("Shader Graph"));
}

#[test]
fn an_opaque_graph_has_urps_passes_and_each_kind_compiles() {
    let shader = frame(&import(Pipeline::Urp, &lit(json!({ "m_AlphaClip": true })), "", ""), SIZE)
        .materials[0]
        .shader
        .clone();
    assert_eq!(shader.queue.as_ref().unwrap().value, 2450);
    use LightMode::*;
    assert!(
        [UniversalForward, ShadowCaster, DepthOnly, DepthNormals]
            .into_iter()
            .all(|mode| shader.has(mode))
    );
    for (pipeline, target) in [(Pipeline::Urp, "Universal"), (Pipeline::BuiltIn, "BuiltIn")] {
        for (kind, queue) in [("Lit", 2000), ("Unlit", 2000), ("SpriteLit", 3000), ("Canvas", 3000)]
        {
            let text =
                graph(&format!("{target}Target"), &format!("{target}{kind}SubTarget"), json!({}));
            let frame = frame(&on(pipeline).asset(PATH, 2, text, "").import(PATH), SIZE);
            let own =
                frame.materials.iter().find(|it| it.shader.name == "Shader Graphs/Water").unwrap();
            assert_eq!((own.queue, own.color("_Tint").z), (queue, 1.0), "{target} {kind}");
        }
    }
}

#[test]
fn with_allow_material_override_the_material_has_the_state() {
    let fields = "m_CustomRenderQueue: 2999\nm_ValidKeywords: [_ALPHATEST_ON]\ndisabledShaderPasses: [SHADOWCASTER]";
    let floats = "m_Floats: [_SrcBlend: 5, _DstBlend: 1, _ZWrite: 0, _Cull: 0]";
    let of = |allows| {
        frame(
            &import(
                Pipeline::Urp,
                &lit(json!({ "m_AllowMaterialOverride": allows })),
                fields,
                floats,
            ),
            SIZE,
        )
    };
    for (frame, allows) in [(of(true), true), (of(false), false)] {
        let draw = frame.visible_draws(0).next().unwrap();
        let changed = [
            draw.is_blended(),
            !draw.state.z_write.value,
            draw.state.cull.value == Cull::Off,
            draw.program.facts().clips(),
        ];
        assert_eq!((changed, frame.materials[0].queue), ([allows; 4], 2999));
        assert!(frame.materials[0].caster().is_none());
    }
}

#[test]
fn a_graph_of_2019_is_read_from_its_master_node() {
    let conversion = import(Pipeline::Urp, &old_graph(), "", "");
    let frame = frame(&conversion, SIZE);
    let draw = frame.visible_draws(0).next().unwrap();
    assert_eq!(
        (draw.state.cull.value, draw.state.blend.value.unwrap().color.destination),
        (Cull::Off, BlendFactor::One)
    );
    let text = written(&conversion);
    assert!(
        text.contains("alpha = 0.75;")
            && text.contains("float4(1.0, 0.0, 0.0, 1.0)")
            && !text.contains("clip("),
        "{text}"
    );
}

#[test]
fn a_graph_for_the_other_pipeline_is_magenta_and_a_damaged_one_has_a_stand_in() {
    assert!(
        notes(&import(Pipeline::BuiltIn, &lit(json!({})), "", ""), "Cube 0")
            .contains("Active Targets")
    );
    let cut = &lit(json!({}))[..200];
    let conversion = import(Pipeline::Urp, cut, "", "");
    assert!(frame(&conversion, SIZE).visible_draws(0).next().unwrap().pass.stand_in.is_some());
    assert!(notes(&conversion, "Cube 0").contains("damaged at line 1"));
    assert!(convert(&on(Pipeline::Urp).file(PATH, cut).tree(), &FilePath::new(PATH)).is_err());
}

#[test]
fn a_cycle_and_an_awkward_name_still_give_a_shader() {
    let text = lit(json!({}));
    let cyclic = text.replace(r#""m_Node":{"m_Id":"tint"}"#, r#""m_Node":{"m_Id":"tinted"}"#);
    assert_ne!(cyclic, text);
    for graph in [cyclic, text.replace("_Tint", "float4")] {
        assert!(!frame(&import(Pipeline::Urp, &graph, "", ""), SIZE).materials[0].is_error());
    }
}

#[test]
fn mutated_graphs_open_or_are_refused() {
    let originals =
        [(PATH, lit(json!({ "m_SurfaceType": 1, "m_AlphaClip": true }))), (PATH, old_graph())];
    assert!(fuzz::run(&originals, 80, mutate, |path, text| opens(path, text)) > 0.2);
}
