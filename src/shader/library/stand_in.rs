//! Passes that keep their render state, and run a program of ours in place of their own.

use std::rc::Rc;
use std::sync::Arc;

use super::{LoadedPass, LoadedShader};
use crate::base::diagnostic::{Code, Diagnostic, Span};
use crate::base::files::Source;
use crate::base::text::Text;
use crate::shader::shaderlab::{
    Dialect, LightMode, MAIN_TEXTURES, Pass, ProgramText, Property, PropertyDefault, PropertyType,
    STAND_IN_MARK,
};
use crate::shader::text::urp::{Offer, Replaced};

pub const STAND_IN_INCLUDE: &str = "WhypixelStandIn.cginc";
const ALPHA_TEST_QUEUE: i32 = 2450;
/// What HDRP calls the pass that draws an object's colour.
const FOREIGN_COLOR_MODES: [&str; 3] = ["Forward", "ForwardOnly", "SRPDefaultUnlit"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StandIn {
    /// The file asks for it, since whypixel cannot run its own programs. It is striped.
    Asked,
    /// The scene converts its Built-in materials, which URP would otherwise draw magenta.
    Converted,
}

pub(super) fn is_refusal(diagnostic: &Diagnostic) -> bool {
    diagnostic.is_error() && diagnostic.code == Code::Unsupported
}

fn offer_note() -> Offer {
    Offer::AddMark { mark: STAND_IN_MARK }
}

/// Tells each refusal that a stand-in would get round it, at the end of the shader's file.
pub(super) fn offer(diagnostics: &mut [Diagnostic], shader: &Arc<Source>) {
    let end = shader.text.trim_end().len();
    for refusal in
        diagnostics.iter_mut().filter(|diagnostic| is_refusal(diagnostic) && !shader.built_in)
    {
        if with_stand_in(refusal).is_none() {
            *refusal = refusal.clone().with_related(offer_note(), Span::new(shader, end..end));
        }
    }
}

/// If an error offers a stand-in: the shader's file, as it is when the offer is taken.
pub fn with_stand_in(error: &Diagnostic) -> Option<Arc<Source>> {
    let note = Text::new(offer_note());
    let Source { path, text, .. } =
        &*error.related.iter().find(|related| related.value == note)?.span.source;
    Some(Source::new(path.clone(), marked(text)))
}

/// A shader's text with the line that asks for a stand-in.
pub fn marked(text: &str) -> String {
    format!("{}\n\n{STAND_IN_MARK}\n", text.trim_end())
}

/// Whether a pass names the stand-in program itself, as one that an import has written does.
pub(super) fn is_included(pass: &Pass) -> bool {
    let program = pass.program.as_ref().and_then(|program| program.blocks.last());
    program.is_some_and(|block| block.text().contains(STAND_IN_INCLUDE))
}

/// Replaces the program of each of the user's passes, and withdraws the refusals.
pub(super) fn replace_all(
    shader: &mut LoadedShader,
    mark: Span,
    diagnostics: &mut Vec<Diagnostic>,
) {
    diagnostics.retain(|diagnostic| !is_refusal(diagnostic));
    diagnostics.push(Diagnostic::warning(Replaced::Asked, mark));
    let replace = |pass: &Rc<LoadedPass>| {
        if pass.written.program.is_none() || pass.written.span.source.built_in {
            return pass.clone();
        }
        let is_foreign = shader.universal.is_none()
            && FOREIGN_COLOR_MODES.iter().any(|mode| pass.written.tags.is("LightMode", mode));
        let mode = if is_foreign { LightMode::Always } else { pass.light_mode };
        replaced(shader, pass, StandIn::Asked, mode)
    };
    shader.passes = shader.passes.iter().map(replace).collect();
}

/// A pass for URP, if the shader lights its objects only as the Built-in Render Pipeline does.
pub(super) fn converted(shader: &LoadedShader) -> Option<Rc<LoadedPass>> {
    if shader.has(LightMode::UniversalForward) || shader.has(LightMode::UniversalForwardOnly) {
        return None;
    }
    let (pass, _) = shader.refused_in_urp()?;
    Some(replaced(shader, pass, StandIn::Converted, LightMode::UniversalForward))
}

fn replaced(
    shader: &LoadedShader,
    pass: &LoadedPass,
    kind: StandIn,
    mode: LightMode,
) -> Rc<LoadedPass> {
    let (dialect, include, pragmas): (_, _, &[&str]) = match kind {
        StandIn::Asked => (Dialect::Cg, STAND_IN_INCLUDE, &["multi_compile _ UNITY_UI_CLIP_RECT"]),
        StandIn::Converted => (
            Dialect::Hlsl,
            "WhypixelConverted.hlsl",
            &[
                "multi_compile _ _MAIN_LIGHT_SHADOWS _MAIN_LIGHT_SHADOWS_CASCADE",
                "multi_compile _ _ADDITIONAL_LIGHTS",
                "multi_compile _ _CLUSTER_LIGHT_LOOP",
                "multi_compile _ _ADDITIONAL_LIGHT_SHADOWS",
                "multi_compile _ _SHADOWS_SOFT",
                "shader_feature _RECEIVE_SHADOWS_OFF",
                "multi_compile_fog",
            ],
        ),
    };
    let pragmas = ["vertex vert", "fragment frag"].into_iter().chain(pragmas.iter().copied());
    let normals =
        LightMode::URP_NORMALS.contains(&mode).then(|| "#define STAND_IN_NORMALS\n".into());
    let lines =
        pragmas.map(|pragma| format!("#pragma {pragma}\n")).chain(defines(shader)).chain(normals);
    let text = format!("{}#include \"{include}\"\n", lines.collect::<String>());
    let mut written = pass.written.clone();
    let blocks = vec![Span::whole(&Source::generated(text))];
    written.program = Some(ProgramText { span: written.span.clone(), dialect, blocks });
    let mut new = LoadedPass::new(&pass.shader, pass.index, pass.item, &written, None);
    new.light_mode = mode;
    new.stand_in = Some(kind);
    Rc::new(new)
}

/// Names the shader's main colour, main texture and cutoff, as far as it has them.
fn defines(shader: &LoadedShader) -> Vec<String> {
    let all = || shader.properties.iter();
    let colors =
        || all().filter(|property| matches!(property.default.value, PropertyDefault::Color(_)));
    let is_main = |property: &&Property| {
        let name = property.name.value.as_str();
        matches!(name, "_Color" | "_BaseColor")
            || MAIN_TEXTURES.contains(&name)
            || property.attributes.iter().any(|it| matches!(&*it.name, "MainColor" | "MainTexture"))
    };
    let color = colors().find(is_main);
    let texture =
        all().filter(|property| matches!(property.kind, PropertyType::Flat)).find(is_main);
    let cuts = shader.render_type.as_deref() == Some("TransparentCutout")
        || shader.queue.as_ref().is_some_and(|queue| queue.value == ALPHA_TEST_QUEUE);
    let cutoff = all().find(|property| cuts && property.name.value == "_Cutoff");
    let named = [
        ("COLOR", color, ""),
        ("TEXTURE", texture, ""),
        ("TILING", texture, "_ST"),
        ("CUTOFF", cutoff, ""),
    ];
    let lines = named.map(|(role, property, suffix)| {
        Some(format!("#define STAND_IN_{role} {}{suffix}\n", property?.name.value))
    });
    lines.into_iter().flatten().collect()
}
