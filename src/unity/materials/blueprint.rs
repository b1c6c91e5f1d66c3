//! Writes a small shader that has real passes and render state, and runs the stand-in program.

use super::paint::{Paint, product, quotable};
use crate::frame::LAST_OPAQUE_QUEUE;
use crate::shader::library::STAND_IN_INCLUDE;
use crate::shader::shaderlab::{LightMode, Pipeline, URP_TAG};

const CANVAS_PROPERTIES: &str = r#"_StencilComp ("Stencil Comparison", Float) = 8
_Stencil ("Stencil ID", Float) = 0
_StencilOp ("Stencil Operation", Float) = 0
_StencilWriteMask ("Stencil Write Mask", Float) = 255
_StencilReadMask ("Stencil Read Mask", Float) = 255
_ColorMask ("Color Mask", Float) = 15"#;
const CANVAS_STATE: &str = "ColorMask [_ColorMask]
Stencil { Ref [_Stencil] Comp [_StencilComp] Pass [_StencilOp] ReadMask [_StencilReadMask] WriteMask [_StencilWriteMask] }";

#[derive(Clone, Copy, PartialEq)]
pub enum Surface {
    Lit,
    Unlit,
    Sprite,
    Canvas,
}

/// Whether a step of the program is taken.
#[derive(Clone, Copy, PartialEq)]
pub enum Switch {
    Off,
    On,
    Keyword(&'static str),
}

/// The arguments of each command.
pub struct State {
    pub blend: String,
    pub z_write: String,
    pub z_test: String,
    pub cull: String,
}

pub struct Blueprint {
    pub name: String,
    /// Its first line.
    pub comment: String,
    pub surface: Surface,
    pub queue: i32,
    pub state: State,
    /// The lines of the properties that the state reads.
    pub state_properties: Vec<String>,
    pub paint: Paint,
    pub clips: Switch,
    pub premultiplies: Switch,
    /// Whether clear parts turn white, for a blend that multiplies.
    pub modulates: Switch,
    pub casts_shadows: bool,
    pub has_depth_pass: bool,
}

impl From<bool> for Switch {
    fn from(is_on: bool) -> Self {
        if is_on { Self::On } else { Self::Off }
    }
}

/// The parts that are not empty, indented between braces.
fn block(head: &str, parts: &[String]) -> String {
    let parts: Vec<_> = parts.iter().filter(|part| !part.is_empty()).map(String::as_str).collect();
    let indented = |line: &str| if line.is_empty() { "\n".into() } else { format!("    {line}\n") };
    format!("{head}\n{{\n{}}}", parts.join("\n").lines().map(indented).collect::<String>())
}

impl Blueprint {
    /// With no pipeline it has a SubShader for each.
    pub fn text(&self, pipeline: Option<Pipeline>) -> String {
        let mut properties: Vec<_> = self.paint.properties().iter().map(|it| it.line()).collect();
        properties.extend(self.state_properties.iter().cloned());
        properties.extend((self.surface == Surface::Canvas).then(|| CANVAS_PROPERTIES.into()));
        let mut parts = vec![block("Properties", &properties), self.shared_code()];
        let pipelines = [Pipeline::Urp, Pipeline::BuiltIn].into_iter();
        parts.extend(
            pipelines
                .filter(|it| pipeline.is_none_or(|only| only == *it))
                .map(|it| self.sub_shader(it)),
        );
        let shader = block(&format!("Shader \"{}\"", quotable(&self.name)), &[parts.join("\n\n")]);
        format!("// {}\n{shader}\n", self.comment)
    }

    fn shared_code(&self) -> String {
        let Paint { color, alpha, threshold } = &self.paint;
        let mut lines = vec!["CGINCLUDE\n#pragma vertex vert\n#pragma fragment frag".to_owned()];
        let mut body = vec![
            format!("float3 color = {};", product(color, "rgb")),
            format!("float alpha = {};", product(alpha, "r")),
        ];
        let clips = if threshold.is_empty() { Switch::Off } else { self.clips };
        let is_canvas = self.surface == Surface::Canvas;
        let steps = [
            (clips, format!("clip(alpha - {});", product(threshold, "r"))),
            (
                if is_canvas { Switch::Keyword("UNITY_UI_ALPHACLIP") } else { Switch::Off },
                "clip(alpha - 0.001);".into(),
            ),
            (self.premultiplies, "color *= alpha;".into()),
            (self.modulates, "color = lerp(1, color, alpha);".into()),
        ];
        for (switch, statement) in steps {
            match switch {
                Switch::Off => {}
                Switch::On => body.push(statement),
                Switch::Keyword(keyword) => {
                    lines.push(format!("#pragma shader_feature_local {keyword}"));
                    body.push(format!("#if defined({keyword})\n{statement}\n#endif"));
                }
            }
        }
        body.push("return float4(color, alpha);".into());
        lines.extend(is_canvas.then(|| "#pragma multi_compile_local _ UNITY_UI_CLIP_RECT".into()));
        lines.push("#define STAND_IN_PAINT Paint\n".into());
        lines.extend(self.paint.properties().iter().map(|it| it.declaration()));
        lines.push(block("\nfloat4 Paint(float2 uv, float4 vertexColor)", &body));
        lines.join("\n") + "\nENDCG"
    }

    fn sub_shader(&self, pipeline: Pipeline) -> String {
        let (queue, render_type) = match self.queue {
            queue if queue > LAST_OPAQUE_QUEUE => ("Transparent", "Transparent"),
            2450.. => ("AlphaTest", "Opaque"),
            _ => ("Geometry", "Opaque"),
        };
        let is_urp = pipeline == Pipeline::Urp;
        let tags = [
            is_urp.then_some(("RenderPipeline", URP_TAG)),
            Some(("Queue", queue)),
            Some(("RenderType", render_type)),
            (self.surface == Surface::Sprite).then_some(("CanUseSpriteAtlas", "True")),
        ];
        let tags: String = tags
            .into_iter()
            .flatten()
            .map(|(key, value)| format!("\"{key}\" = \"{value}\" "))
            .collect();
        let State { blend, z_write, z_test, cull } = &self.state;
        let mut state = format!("Blend {blend}\nZWrite {z_write}\nZTest {z_test}\nCull {cull}");
        state.extend((self.surface == Surface::Canvas).then(|| format!("\n{CANVAS_STATE}")));
        let modes: &[_] = match (self.surface, is_urp) {
            (Surface::Lit | Surface::Sprite, true) => {
                &[Some("UniversalForward"), Some(LightMode::UNIVERSAL_2D)]
            }
            (Surface::Lit, false) => &[Some("ForwardBase")],
            _ => &[None],
        };
        let mut parts = vec![format!("Tags {{ {tags}}}")];
        parts.extend(modes.iter().map(|mode| pass(*mode, &state, "")));
        let depth =
            |mode, mask, code| pass(Some(mode), &format!("ColorMask {mask}\nCull {cull}"), code);
        if matches!(self.surface, Surface::Lit | Surface::Unlit) {
            let variants = if is_urp { "" } else { "#pragma multi_compile_shadowcaster\n" };
            parts.extend(self.casts_shadows.then(|| depth("ShadowCaster", "0", variants)));
            parts.extend((is_urp && self.has_depth_pass).then(|| depth("DepthOnly", "R", "")));
            let normals =
                if self.surface == Surface::Lit { "DepthNormals" } else { "DepthNormalsOnly" };
            parts.extend(is_urp.then(|| depth(normals, "RGBA", "#define STAND_IN_NORMALS\n")));
        }
        block("SubShader", &[parts.join("\n\n")])
    }
}

fn pass(mode: Option<&str>, state: &str, code: &str) -> String {
    let tags =
        mode.map(|mode| format!("Tags {{ \"LightMode\" = \"{mode}\" }}")).unwrap_or_default();
    block(
        "Pass",
        &[tags, state.into(), format!("CGPROGRAM\n{code}#include \"{STAND_IN_INCLUDE}\"\nENDCG")],
    )
}
