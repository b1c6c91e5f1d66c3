//! Follows a graph back from a block, to the textures and colours that it is made of.
//!
//! Products of properties, samples and constants are kept exactly. Of any other node only the input
//! that is most like a surface's colour is kept.

use std::collections::BTreeMap;

use glam::Vec4;
use serde_json::Value;

use super::json::{Graph, Part, Port, text};
use crate::frame::decode_srgb;
use crate::unity::materials::paint::{Factor, Kind, Property, Term};
use crate::unity::yaml::Node;

/// A graph may have cycles, and paths that double at every node.
const MOST_STEPS: usize = 4096;
const DEEPEST: usize = 48;
const MOST_FACTORS: usize = 6;
const LONGEST_NAME: usize = 128;
const ALPHA: usize = 3;
/// By `m_DefaultType`.
const DEFAULT_TEXTURES: [&str; 6] = ["white", "black", "gray", "bump", "gray", "red"];
const MAIN_WORDS: [&str; 5] = ["main", "base", "albedo", "diffuse", "color"];

/// What a value is wanted for.
#[derive(Clone, Copy, PartialEq)]
pub enum Want {
    Color,
    Alpha,
    /// Only what is known exactly.
    Exact,
}

pub struct Follower<'a> {
    graph: &'a Graph,
    is_linear: bool,
    steps_left: usize,
    /// The graph's own texture for each property that has one.
    pub textures: BTreeMap<String, Node>,
}

fn number(value: &Value) -> Option<f32> {
    value.as_f64().map(|number| number as f32).filter(|number| number.is_finite())
}

fn vector(value: &Value, keys: [&str; 4]) -> Option<Vec4> {
    number(&value[keys[0]])?;
    Some(keys.map(|key| number(&value[key]).unwrap_or(1.0)).into())
}

impl<'a> Follower<'a> {
    pub fn new(graph: &'a Graph, is_linear: bool) -> Self {
        Self { graph, is_linear, steps_left: 0, textures: BTreeMap::new() }
    }

    /// The factors of a block, such as `Alpha`. None if the graph lacks it.
    pub fn block(&mut self, name: &str, want: Want) -> Vec<Factor> {
        self.steps_left = MOST_STEPS;
        let port = self.graph.outputs.get(name);
        port.map(|(node, slot)| self.input(node, *slot, want, 0)).unwrap_or_default()
    }

    pub fn is_connected(&self, block: &str) -> bool {
        self.graph.outputs.get(block).is_some_and(|port| self.graph.edges.contains_key(port))
    }

    fn source(&self, node: &str, slot: i64) -> Option<&'a Port> {
        self.graph.edges.get(&(node.into(), slot))
    }

    fn input(&mut self, node: &str, slot: i64, want: Want, depth: usize) -> Vec<Factor> {
        if depth > DEEPEST || self.steps_left == 0 {
            return Vec::new();
        }
        self.steps_left -= 1;
        let mut factors = match self.source(node, slot) {
            Some(port) => self.output(port, want, depth + 1),
            None => {
                let slot = self.graph.nodes.get(node).and_then(|node| node.slot(slot));
                slot.and_then(|slot| self.typed_in(slot)).map(Factor::from).into_iter().collect()
            }
        };
        factors.truncate(MOST_FACTORS);
        factors
    }

    /// The value of a slot that nothing feeds.
    fn typed_in(&self, slot: &Part) -> Option<Term> {
        let value = &slot.fields["m_Value"];
        let xyzw = vector(value, ["x", "y", "z", "w"]);
        match slot.kind.starts_with("Color") {
            true => xyzw.map(|color| self.color(color, slot.fields["m_ColorMode"] == 1)),
            // Multiply's slots hold a matrix, and which part counts depends on the other input.
            false => number(value)
                .or(number(&value["e00"]))
                .map(Term::Number)
                .or(xyzw.map(Term::Constant)),
        }
    }

    fn color(&self, color: Vec4, is_hdr: bool) -> Term {
        let decoded = color.truncate().map(decode_srgb).extend(color.w);
        Term::Constant(if self.is_linear && !is_hdr && decoded.is_finite() {
            decoded
        } else {
            color
        })
    }

    fn output(&mut self, (id, slot): &Port, want: Want, depth: usize) -> Vec<Factor> {
        let Some(node) = self.graph.nodes.get(id) else { return Vec::new() };
        let term = match node.kind.as_str() {
            "MultiplyNode" => return [0, 1].map(|slot| self.input(id, slot, want, depth)).concat(),
            "RedirectNodeData" | "PreviewNode" | "SaturateNode" => {
                return self.input(id, 0, want, depth);
            }
            "Vector1Node" => return self.input(id, 1, want, depth),
            "SplitNode" => {
                let whole = if want == Want::Exact { want } else { Want::Color };
                let channel = (slot.clamp(&1, &4) - 1) as usize;
                return with_channel(self.input(id, 0, whole, depth), channel);
            }
            "SampleTexture2DNode" | "SampleTexture2DLODNode" => {
                // Its first output is RGBA, and its last four are the channels.
                let first = if node.kind == "SampleTexture2DNode" { 4 } else { 6 };
                let channel = (first..first + 4).position(|it| it == *slot);
                return self
                    .sample(id, node, depth)
                    .map(|term| Factor { term, channel })
                    .into_iter()
                    .collect();
            }
            "VertexColorNode" => Some(Term::VertexColor),
            "ColorNode" => {
                let color = &node.fields["m_Color"];
                vector(&color["color"], ["r", "g", "b", "a"])
                    .map(|it| self.color(it, color["mode"] == 1))
            }
            "PropertyNode" => self.property(node).map(|property| match property.kind {
                Kind::Texture { .. } => {
                    Term::Sample { texture: property, tiling: Vec::new(), offset: Vec::new() }
                }
                _ => Term::Property(property),
            }),
            _ => return self.likeliest(id, node, want, depth),
        };
        term.map(Factor::from).into_iter().collect()
    }

    fn likeliest(&mut self, id: &str, node: &Part, want: Want, depth: usize) -> Vec<Factor> {
        let slots = match node.kind.as_str() {
            _ if want == Want::Exact => return Vec::new(),
            "LerpNode" => 0..=1,
            "BranchNode" => 1..=2,
            _ => i64::MIN..=i64::MAX,
        };
        let ports = (id.to_owned(), *slots.start())..=(id.to_owned(), *slots.end());
        let mut best = (0, Vec::new());
        for ((_, slot), _) in self.graph.edges.range(ports).take(self.steps_left) {
            let mut factors = self.input(id, *slot, want, depth);
            factors.retain(|factor| likeness(factor, want) > 0);
            let rank = factors.iter().map(|factor| likeness(factor, want)).max().unwrap_or(0);
            if rank > best.0 {
                best = (rank, factors);
            }
        }
        best.1
    }

    /// `None` for a normal map.
    fn sample(&mut self, id: &str, node: &Part, depth: usize) -> Option<Term> {
        if node.fields["m_TextureType"] == 1 {
            return None;
        }
        let source = self.source(id, 1).and_then(|(id, _)| self.graph.nodes.get(id));
        let texture = match source {
            Some(asset) if asset.kind == "Texture2DAssetNode" => self.unexposed(&asset.fields)?,
            Some(_) => match self.input(id, 1, Want::Exact, depth).pop()?.term {
                Term::Sample { texture, .. } => texture,
                _ => return None,
            },
            None => self.unexposed(&node.slot(1)?.fields)?,
        };
        let is_tiling = |id: &&String| {
            self.graph.nodes.get(*id).is_some_and(|it| it.kind == "TilingAndOffsetNode")
        };
        let placing = self.source(id, 2).map(|(id, _)| id).filter(is_tiling);
        let [tiling, offset] = [1, 2].map(|slot| {
            let factors =
                placing.map(|id| self.input(id, slot, Want::Exact, depth)).unwrap_or_default();
            match &factors[..] {
                [
                    Factor {
                        term: term @ (Term::Number(_) | Term::Constant(_) | Term::Property(_)),
                        channel: None,
                    },
                ] => vec![term.clone()],
                _ => Vec::new(),
            }
        });
        Some(Term::Sample { texture, tiling, offset })
    }

    /// A property for a texture that is assigned in the graph itself.
    fn unexposed(&mut self, fields: &Value) -> Option<Property> {
        let reference =
            texture_reference(&fields["m_Texture"]).or_else(|| texture_reference(fields))?;
        let known = self
            .textures
            .iter()
            .find(|(name, it)| name.starts_with("_GraphTexture") && **it == reference);
        let name = known
            .map_or(format!("_GraphTexture{}", self.textures.len() + 1), |(name, _)| name.clone());
        self.textures.insert(name.clone(), reference);
        let kind = Kind::Texture { default: "white", has_tiling: false };
        Some(Property { name, label: "Texture in the graph".into(), kind })
    }

    /// `None` for one that a script sets, since it is in no material.
    fn property(&mut self, node: &Part) -> Option<Property> {
        let id = node.fields["m_Property"]["m_Id"]
            .as_str()
            .or(node.fields["m_PropertyGuidSerialized"].as_str())?;
        let Part { kind, fields, .. } = self.graph.properties.get(id)?;
        let names =
            ["m_OverrideReferenceName", "m_DefaultReferenceName"].map(|key| text(&fields[key]));
        let name = names.into_iter().find(|name| !name.is_empty())?;
        let is_word = name.len() <= LONGEST_NAME
            && name.chars().all(|it| it.is_ascii_alphanumeric() || it == '_');
        if !is_word || fields["m_GeneratePropertyBlock"] == false && name != "_MainTex" {
            return None;
        }
        let value = &fields["m_Value"];
        let kind = match kind.strip_suffix("ShaderProperty")? {
            "Vector1" => Kind::Number(number(value).unwrap_or_default()),
            "Vector2" | "Vector3" | "Vector4" => {
                Kind::Vector(vector(value, ["x", "y", "z", "w"]).unwrap_or_default())
            }
            "Color" => Kind::Color {
                value: vector(value, ["r", "g", "b", "a"]).unwrap_or(Vec4::W),
                is_hdr: fields["m_ColorMode"] == 1,
            },
            "Texture2D" | "Texture" => {
                self.textures
                    .extend(texture_reference(value).map(|reference| (name.into(), reference)));
                let default =
                    DEFAULT_TEXTURES.get(fields["m_DefaultType"].as_u64().unwrap_or(0) as usize)?;
                Kind::Texture { default, has_tiling: fields["useTilingAndOffset"] == true }
            }
            _ => return None,
        };
        Some(Property {
            name: name.into(),
            label: text(&fields["m_Name"]).chars().take(LONGEST_NAME).collect(),
            kind,
        })
    }
}

pub fn with_channel(factors: Vec<Factor>, channel: usize) -> Vec<Factor> {
    factors
        .into_iter()
        .map(|factor| Factor { channel: factor.channel.or(Some(channel)), ..factor })
        .collect()
}

/// How much a factor is like a surface's own colour or alpha. 0 is not at all.
fn likeness(factor: &Factor, want: Want) -> u8 {
    let is_main = |it: &Property| {
        let words = format!("{} {}", it.name, it.label).to_lowercase();
        MAIN_WORDS.iter().any(|word| words.contains(word))
    };
    match &factor.term {
        _ if factor.channel != (want == Want::Alpha).then_some(ALPHA) => 0,
        Term::Sample {
            texture: Property { kind: Kind::Texture { default: "bump", .. }, .. },
            ..
        } => 0,
        Term::Sample { texture, .. } if is_main(texture) => 4,
        Term::Property(Property { kind: Kind::Color { .. }, .. }) => 3,
        Term::Sample { .. } => 2,
        Term::Constant(_) if want == Want::Color => 1,
        _ => 0,
    }
}

/// A reference as Unity's YAML has it. A graph keeps one as JSON within a string.
fn texture_reference(holder: &Value) -> Option<Node> {
    let written =
        Some(text(&holder["m_SerializedTexture"])).filter(|it| it.len() <= 2 * LONGEST_NAME)?;
    let texture = &serde_json::from_str::<Value>(written).ok()?["texture"];
    let fields = [
        ("fileID", texture["fileID"].as_i64()?.to_string()),
        ("guid", texture["guid"].as_str()?.into()),
    ];
    Some(Node::Map(fields.map(|(key, value)| (key.into(), Node::Scalar(value.into()))).into()))
}
