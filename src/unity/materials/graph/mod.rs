//! Reads a Shader Graph's settings and colour into the blueprint of a stand-in. The state and the
//! passes are those that `UniversalTarget.cs` and its sub-targets generate.

mod follow;
mod json;

use std::collections::BTreeMap;

use self::follow::{Follower, Want, with_channel};
use self::json::{Graph, Part};
use super::blueprint::{Blueprint, State, Surface, Switch};
use super::paint::{Paint, Term, quotable};
use crate::base::files::FilePath;
use crate::base::text::Text;
use crate::shader::shaderlab::BlendFactor::{
    self, DstColor, One, OneMinusSrcAlpha, SrcAlpha, Zero,
};
use crate::shader::shaderlab::{Compare, Cull, Pipeline};
use crate::unity::settings::ProjectSettings;
use crate::unity::text::files::Unread;
use crate::unity::text::materials::ShaderFault;
use crate::unity::yaml::Node;

/// The largest public graphs have a few megabytes.
const MOST_MEGABYTES: usize = 16;
const URP_TARGET: &str = "UniversalTarget";
const BUILT_IN_TARGET: &str = "BuiltInTarget";

pub struct ReadGraph {
    pub blueprint: Blueprint,
    /// The graph's own texture for each property that has one.
    pub textures: BTreeMap<String, Node>,
    /// Whether it is only for the other pipeline, so that Unity draws it magenta.
    pub lacks_target: bool,
}

/// By `m_AlphaMode`.
#[derive(Clone, Copy, PartialEq)]
enum Blending {
    Alpha,
    Premultiply,
    Additive,
    Multiply,
}

/// Graph Settings.
struct Settings {
    surface: Surface,
    /// `None` is opaque.
    blending: Option<Blending>,
    writes_depth: bool,
    depth_test: Compare,
    cull: Cull,
    clips: bool,
    casts_shadows: bool,
    allows_override: bool,
    is_built_in: bool,
    /// Until URP 12, and on the Built-in pipeline, Premultiply has the shader do the multiplying.
    premultiplies_itself: bool,
}

pub fn read(path: &FilePath, text: &str, project: &ProjectSettings) -> Result<ReadGraph, Unread> {
    let refused = |fault| Unread::Other { cause: Text::new(fault) };
    if text.len() > MOST_MEGABYTES << 20 {
        return Err(refused(ShaderFault::LargeGraph {
            path: path.clone(),
            megabytes: MOST_MEGABYTES,
        }));
    }
    let damaged = |error: serde_json::Error| Unread::Damaged {
        path: path.clone(),
        line: error.line(),
        cause: Text::new(ShaderFault::NotJson),
    };
    let graph = Graph::parse(text)
        .map_err(damaged)?
        .ok_or_else(|| refused(ShaderFault::NoGraph { path: path.clone() }))?;
    let [wanted, other] = match project.pipeline {
        Some(Pipeline::BuiltIn) => [BUILT_IN_TARGET, URP_TARGET],
        _ => [URP_TARGET, BUILT_IN_TARGET],
    };
    let find = |kind| graph.targets.iter().find(|target| target.kind == kind);
    let none = Part::default();
    let target = find(wanted).or(find(other)).or(graph.targets.first()).unwrap_or(&none);
    let mut follower = Follower::new(&graph, project.is_linear);
    let mut settings = Settings::read(target);
    let paint = paint(&mut follower, &mut settings, target);
    let folder = if graph.folder.is_empty() { "Shader Graphs" } else { &graph.folder };
    let comment = format!(
        "The Graph Settings of {}, on the stand-in program. Only its colour comes from the nodes.",
        quotable(path.name())
    );
    Ok(ReadGraph {
        blueprint: settings.blueprint(format!("{folder}/{}", path.stem()), comment, paint),
        textures: follower.textures,
        lacks_target: project.pipeline.is_some()
            && target.kind == other
            && graph.targets.len() == 1,
    })
}

fn paint(follower: &mut Follower, settings: &mut Settings, target: &Part) -> Paint {
    let glows = !follower.is_connected("BaseColor") && follower.is_connected("Emission");
    let color = follower.block(if glows { "Emission" } else { "BaseColor" }, Want::Color);
    let mut threshold = follower.block("AlphaClipThreshold", Want::Exact);
    let is_computed = follower.is_connected("AlphaClipThreshold");
    let is_master = target.kind.ends_with("MasterNode");
    if is_master {
        settings.clips |= is_computed
            || threshold.iter().any(|it| matches!(it.term, Term::Number(number) if number > 0.0));
    }
    if threshold.is_empty() {
        threshold.push(Term::Number(0.5).into());
    }
    // A master node for sprites has one input for both.
    let alpha = match settings.surface {
        Surface::Sprite if is_master => with_channel(color.clone(), 3),
        _ => follower.block("Alpha", Want::Alpha),
    };
    let may_clip = settings.clips || settings.allows_override;
    let mut paint = Paint {
        color,
        alpha: if may_clip || settings.blending.is_some() { alpha } else { Vec::new() },
        threshold: if may_clip { threshold } else { Vec::new() },
    };
    if matches!(settings.surface, Surface::Sprite | Surface::Canvas)
        && target.fields["m_DisableTint"] != true
    {
        paint.tint(Term::VertexColor);
    }
    paint
}

impl Settings {
    fn read(target: &Part) -> Self {
        let fields = &target.fields;
        let choice = |key: &str| fields[key].as_u64().and_then(|number| u8::try_from(number).ok());
        let kind = &target.inner.first().unwrap_or(target).kind;
        let surface = match kind {
            _ if kind.contains("Sprite") => Surface::Sprite,
            _ if kind.contains("Canvas") => Surface::Canvas,
            _ if kind.contains("Lit") || kind.contains("PBR") => Surface::Lit,
            _ => Surface::Unlit,
        };
        let is_flat = matches!(surface, Surface::Sprite | Surface::Canvas);
        let is_transparent =
            is_flat || kind.contains("Decal") || choice("m_SurfaceType") == Some(1);
        let blending = match choice("m_AlphaMode") {
            Some(1) => Blending::Premultiply,
            Some(2) => Blending::Additive,
            Some(3) => Blending::Multiply,
            _ => Blending::Alpha,
        };
        let is_built_in = target.kind == BUILT_IN_TARGET;
        let cull = choice("m_RenderFace").and_then(Cull::from_repr).unwrap_or(Cull::Back);
        Self {
            surface,
            blending: is_transparent.then_some(blending),
            writes_depth: match choice("m_ZWriteControl") {
                Some(1) => true,
                Some(2) => false,
                _ => !is_transparent,
            },
            depth_test: choice("m_ZTestMode")
                .and_then(Compare::from_repr)
                .unwrap_or(Compare::LEqual),
            cull: if is_flat || fields["m_TwoSided"] == true { Cull::Off } else { cull },
            clips: fields["m_AlphaClip"] == true,
            casts_shadows: fields["m_CastShadows"] != false,
            allows_override: fields["m_AllowMaterialOverride"] == true && !is_flat,
            is_built_in,
            premultiplies_itself: is_built_in || !fields["m_TwoSided"].is_null(),
        }
    }

    /// Source and destination for the colour, and then for alpha. Preserve Specular Lighting only
    /// moves the multiplication by alpha into the shader, so a stand-in need not know of it.
    fn factors(&self) -> [BlendFactor; 4] {
        match self.blending {
            None => [One, Zero, One, Zero],
            Some(Blending::Alpha) => [SrcAlpha, OneMinusSrcAlpha, One, OneMinusSrcAlpha],
            Some(Blending::Premultiply) => [One, OneMinusSrcAlpha, One, OneMinusSrcAlpha],
            Some(Blending::Additive) => [SrcAlpha, One, One, One],
            Some(Blending::Multiply) => [DstColor, Zero, Zero, One],
        }
    }

    fn blueprint(&self, name: String, comment: String, paint: Paint) -> Blueprint {
        let [source, destination, alpha_source, alpha_destination] = self.factors();
        let state = State {
            blend: match self.blending {
                None => "Off".into(),
                Some(_) => format!("{source} {destination}, {alpha_source} {alpha_destination}"),
            },
            z_write: if self.writes_depth { "On" } else { "Off" }.into(),
            z_test: match self.surface {
                Surface::Canvas => "[unity_GUIZTestMode]".into(),
                _ => self.depth_test.to_string(),
            },
            cull: self.cull.to_string(),
        };
        let blueprint = Blueprint {
            name,
            comment,
            surface: self.surface,
            queue: match self.blending {
                Some(_) => 3000,
                None if self.clips => 2450,
                None => 2000,
            },
            state,
            state_properties: Vec::new(),
            paint,
            clips: self.clips.into(),
            premultiplies: (self.blending == Some(Blending::Premultiply)
                && self.premultiplies_itself)
                .into(),
            modulates: (self.blending == Some(Blending::Multiply)).into(),
            casts_shadows: self.casts_shadows || self.allows_override,
            has_depth_pass: self.writes_depth || self.allows_override,
        };
        if self.allows_override { self.overridable(blueprint) } else { blueprint }
    }

    /// With Allow Material Override, the state is the material's.
    fn overridable(&self, blueprint: Blueprint) -> Blueprint {
        let (prefix, cull) = if self.is_built_in { ("_BUILTIN", "CullMode") } else { ("", "Cull") };
        let mut lines = Vec::new();
        let mut property = |name: &str, label: &str, default: u8| {
            lines.push(format!("{prefix}_{name} (\"{label}\", Float) = {default}"));
            format!("[{prefix}_{name}]")
        };
        let [source, destination, ..] = self.factors();
        let label = "Surface Type, Blending Mode";
        let blend = [
            property("SrcBlend", label, source as u8),
            property("DstBlend", label, destination as u8),
        ];
        let state = State {
            blend: blend.join(" "),
            z_write: property("ZWrite", "Depth Write", self.writes_depth.into()),
            z_test: property("ZTest", "Depth Test", self.depth_test as u8),
            cull: property(cull, "Render Face", self.cull as u8),
        };
        let keyword =
            |urp, built_in| Switch::Keyword(if self.is_built_in { built_in } else { urp });
        Blueprint {
            state,
            state_properties: lines,
            clips: keyword("_ALPHATEST_ON", "_BUILTIN_ALPHATEST_ON"),
            premultiplies: keyword("_ALPHAPREMULTIPLY_ON", "_BUILTIN_ALPHAPREMULTIPLY_ON"),
            modulates: keyword("_ALPHAMODULATE_ON", "_BUILTIN_ALPHAMODULATE_ON"),
            ..blueprint
        }
    }
}
