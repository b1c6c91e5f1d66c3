//! Writes the Cg program that a pass with no program stands for.

use std::collections::BTreeSet;

use crate::shader::shaderlab::combiner::{
    Combiner, Formula, Input, Operand, Operator, TextureStage,
};
use crate::shader::shaderlab::{Argument, ColorMaterial, Compare, FixedColor, FixedFunction};

/// The lines of each part of the program.
#[derive(Default)]
struct Writer {
    uniforms: BTreeSet<String>,
    vertex: Vec<String>,
    fragment: Vec<String>,
}

pub fn program(commands: &FixedFunction) -> String {
    let mut writer = Writer::default();
    match commands.is_lit() {
        true => writer.lit(commands),
        false => writer.unlit(commands),
    }
    commands.stages.iter().for_each(|stage| writer.stage(stage));
    if commands.is_lit() && commands.separate_specular == Some(true) {
        writer.fragment.push("color.rgb += i.specular;".into());
    }
    if let Some(test) = &commands.alpha_test {
        writer.alpha_test(&test.value);
    }
    let fog = commands.fog.clone().unwrap_or_default();
    if !fog.is_off {
        let color = fog.color.map_or("unity_FogColor".into(), |color| writer.color(&color));
        writer.vertex.push("UNITY_TRANSFER_FOG(o, o.pos);".into());
        writer.fragment.push(format!("UNITY_APPLY_FOG_COLOR(i.fogCoord, color, {color});"));
    }

    let uniforms = writer.uniforms.into_iter().map(|line| line + "\n").collect::<String>();
    let [vertex, fragment] = [writer.vertex, writer.fragment]
        .map(|lines| lines.iter().map(|line| format!("    {line}\n")).collect::<String>());
    format!(
        "// The program that this pass's fixed-function commands stand for.

#pragma vertex vert
#pragma fragment frag
#pragma multi_compile_fog
#include \"FixedFunction.cginc\"

{uniforms}
struct v2f
{{
    float4 pos : SV_POSITION;
    float4 primary : COLOR0;
    float3 specular : COLOR1;
    float2 uv : TEXCOORD0;
    UNITY_FOG_COORDS(1)
}};

v2f vert(appdata_full v)
{{
    v2f o = (v2f)0;
    o.pos = UnityObjectToClipPos(v.vertex);
    o.uv = v.texcoord.xy;
{vertex}    return o;
}}

float4 frag(v2f i) : SV_Target
{{
    float4 color = i.primary;
{fragment}    return color;
}}
"
    )
}

impl Writer {
    fn uniform(&mut self, ty: &str, name: &str) -> String {
        // Unity's own are declared already.
        if !name.starts_with("unity_") {
            self.uniforms.insert(format!("{ty} {name};"));
        }
        name.into()
    }

    fn color(&mut self, color: &FixedColor) -> String {
        match color {
            Argument::Literal(channels) => {
                format!(
                    "WrittenColor({})",
                    channels.each_ref().map(|it| self.number(it)).join(", ")
                )
            }
            Argument::Property(name) => self.uniform("float4", &name.value),
        }
    }

    fn color_or(&mut self, color: Option<&FixedColor>, grey: f32) -> String {
        color.map_or(format!("(float4){grey}"), |color| self.color(color))
    }

    fn number(&mut self, number: &Argument<f32>) -> String {
        match number {
            Argument::Literal(number) => format!("{number:?}"),
            Argument::Property(name) => self.uniform("float4", &name.value) + ".x",
        }
    }

    fn unlit(&mut self, commands: &FixedFunction) {
        let from_mesh = commands.color_material.is_some()
            || (commands.color.is_none() && commands.binds_color == Some(true));
        // A colour that is the same everywhere is not interpolated, which could change its last bit.
        if from_mesh {
            self.vertex.push("o.primary = v.color;".into());
        } else {
            let color = self.color_or(commands.color.as_ref(), 1.0);
            self.fragment.push(format!("color = i.primary = {color};"));
        }
    }

    fn lit(&mut self, commands: &FixedFunction) {
        let material = commands.material.clone().unwrap_or_default();
        for (name, color, replaced_by) in [
            ("diffuse", &material.diffuse, Some(ColorMaterial::AmbientAndDiffuse)),
            ("ambient", &material.ambient, Some(ColorMaterial::AmbientAndDiffuse)),
            ("emission", &material.emission, Some(ColorMaterial::Emission)),
            ("specular", &material.specular, None),
        ] {
            let value = match replaced_by.is_some() && replaced_by == commands.color_material {
                true => "v.color".into(),
                false => self.color_or(color.as_ref(), 0.0),
            };
            self.vertex.push(format!("float4 {name} = {value};"));
        }
        let shininess = self.number(&material.shininess.unwrap_or(Argument::Literal(0.0)));
        let highlight = if commands.separate_specular == Some(true) { "" } else { " + o.specular" };
        self.vertex.extend([
            format!("VertexLight light = LightVertex(v.vertex, v.normal, {shininess});"),
            "o.specular = saturate(specular.rgb * light.specular);".into(),
            "float3 lit = emission + ambient * glstate_lightmodel_ambient + diffuse * light.diffuse;"
                .into(),
            format!("o.primary = saturate(float4(lit{highlight}, diffuse.a));"),
        ]);
    }

    fn stage(&mut self, stage: &TextureStage) {
        let texture = self.uniform("sampler2D", &stage.texture);
        self.uniform("float4", &format!("{texture}_ST"));
        let mut result = combined(&stage.color);
        if let Some(alpha) = &stage.alpha {
            result = format!("float4(({result}).rgb, ({}).a)", combined(alpha));
        }
        let constant = self.color_or(stage.constant.as_ref(), 0.0);
        self.fragment.extend([
            format!("{{  // SetTexture [{texture}]"),
            format!("    float4 texel = tex2D({texture}, TRANSFORM_TEX(i.uv, {texture}));"),
        ]);
        if stage.alpha.iter().chain([&stage.color]).any(|part| part.reads(Input::Constant)) {
            self.fragment.push(format!("    float4 constant = {constant};"));
        }
        self.fragment.extend([format!("    color = {result};"), "}".into()]);
    }

    fn alpha_test(&mut self, (compare, reference): &(Compare, Argument<f32>)) {
        let fails = match compare {
            Compare::Always => return,
            Compare::Never => return self.fragment.push("clip(-1);  // AlphaTest".into()),
            Compare::Less => ">=",
            Compare::LEqual => ">",
            Compare::Equal => "!=",
            Compare::NotEqual => "==",
            Compare::GEqual => "<",
            Compare::Greater => "<=",
        };
        let reference = self.number(reference);
        self.fragment.push(format!("if (color.a {fails} {reference}) discard;  // AlphaTest"));
    }
}

fn combined(Combiner { formula, scale }: &Combiner) -> String {
    let value = match formula {
        Formula::Lerp { a, by, b } => {
            format!("lerp({}, {}, {}.a)", operand(b), operand(a), operand(by))
        }
        Formula::Dot3(a, b) => {
            format!("(float4)(4 * dot({}.rgb - 0.5, {}.rgb - 0.5))", operand(a), operand(b))
        }
        Formula::Chain(first, rest) => {
            rest.iter().fold(operand(first), |left, (operator, right)| {
                let right = operand(right);
                match operator {
                    Operator::Multiply => format!("({left} * {right})"),
                    Operator::Add => format!("({left} + {right})"),
                    Operator::Subtract => format!("({left} - {right})"),
                    Operator::AddSigned => format!("({left} + {right} - 0.5)"),
                }
            })
        }
    };
    if *scale == 1 { value } else { format!("{value} * {scale}") }
}

fn operand(operand: &Operand) -> String {
    let name = match operand.input {
        Input::Previous => "color",
        Input::Primary => "i.primary",
        Input::Texture => "texel",
        Input::Constant => "constant",
    };
    let value = if operand.alpha_only { format!("{name}.aaaa") } else { name.into() };
    if operand.inverted { format!("(1 - {value})") } else { value }
}
