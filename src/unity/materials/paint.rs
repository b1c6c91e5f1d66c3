//! The colour of a stand-in: a product of properties, textures and constants, written as Cg.

use std::collections::BTreeMap;

use glam::Vec4;

#[derive(Clone, PartialEq)]
pub struct Property {
    pub name: String,
    pub label: String,
    pub kind: Kind,
}

/// Each with its default.
#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Number(f32),
    Vector(Vec4),
    Color { value: Vec4, is_hdr: bool },
    Texture { default: &'static str, has_tiling: bool },
}

#[derive(Clone, PartialEq)]
pub enum Term {
    Number(f32),
    Constant(Vec4),
    VertexColor,
    /// Any but a texture.
    Property(Property),
    /// With what its UV is multiplied by, and what is then added.
    Sample {
        texture: Property,
        tiling: Vec<Term>,
        offset: Vec<Term>,
    },
}

#[derive(Clone, PartialEq)]
pub struct Factor {
    pub term: Term,
    /// From 0 for red. `None` is all of them.
    pub channel: Option<usize>,
}

#[derive(Default)]
pub struct Paint {
    pub color: Vec<Factor>,
    pub alpha: Vec<Factor>,
    /// The alpha below which it clips, if its shader does.
    pub threshold: Vec<Factor>,
}

impl From<Term> for Factor {
    fn from(term: Term) -> Self {
        Self { term, channel: None }
    }
}

impl Property {
    /// Its line in `Properties`.
    pub fn line(&self) -> String {
        let Self { name, label, kind } = self;
        let label = quotable(label);
        let four = |it: &Vec4| format!("({}, {}, {}, {})", it.x, it.y, it.z, it.w);
        match kind {
            Kind::Number(value) => format!("{name} (\"{label}\", Float) = {value}"),
            Kind::Vector(value) => format!("{name} (\"{label}\", Vector) = {}", four(value)),
            Kind::Color { value, is_hdr } => {
                format!(
                    "{}{name} (\"{label}\", Color) = {}",
                    if *is_hdr { "[HDR] " } else { "" },
                    four(value)
                )
            }
            Kind::Texture { default, .. } => {
                format!("{name} (\"{label}\", 2D) = \"{default}\" {{}}")
            }
        }
    }

    pub fn declaration(&self) -> String {
        let name = &self.name;
        match self.kind {
            Kind::Number(_) => format!("float {name};"),
            Kind::Vector(_) | Kind::Color { .. } => format!("float4 {name};"),
            Kind::Texture { has_tiling: true, .. } => {
                format!("sampler2D {name};\nfloat4 {name}_ST;")
            }
            Kind::Texture { .. } => format!("sampler2D {name};"),
        }
    }
}

/// A name as it can stand between ShaderLab's quotes, or in a comment.
pub fn quotable(name: &str) -> String {
    name.chars()
        .filter(|letter| !letter.is_control() && !"\"\\".contains(*letter))
        .take(120)
        .collect()
}

impl Term {
    fn properties(&self) -> Vec<&Property> {
        match self {
            Self::Property(property) => vec![property],
            Self::Sample { texture, tiling, offset } => {
                tiling.iter().chain(offset).flat_map(Self::properties).chain([texture]).collect()
            }
            _ => Vec::new(),
        }
    }

    fn code(&self, swizzle: &str) -> String {
        match self {
            Self::Number(number) => format!("{number:?}"),
            Self::Property(Property { name, kind: Kind::Number(_), .. }) => name.clone(),
            Self::Property(property) => format!("{}.{swizzle}", property.name),
            Self::VertexColor => format!("vertexColor.{swizzle}"),
            Self::Constant(it) => {
                format!("float4({:?}, {:?}, {:?}, {:?}).{swizzle}", it.x, it.y, it.z, it.w)
            }
            Self::Sample { texture: Property { name, kind, .. }, tiling, offset } => {
                let mut uv = String::from("uv");
                uv.extend(tiling.iter().map(|term| format!(" * {}", term.code("xy"))));
                uv.extend(offset.iter().map(|term| format!(" + {}", term.code("xy"))));
                if matches!(kind, Kind::Texture { has_tiling: true, .. }) {
                    let whole = if uv == "uv" { uv } else { format!("({uv})") };
                    uv = format!("{whole} * {name}_ST.xy + {name}_ST.zw");
                }
                format!("tex2D({name}, {uv}).{swizzle}")
            }
        }
    }
}

/// `whole` is the swizzle of a factor that has all its channels.
pub fn product(factors: &[Factor], whole: &str) -> String {
    let code = |factor: &Factor| {
        factor.term.code(factor.channel.map_or(whole, |channel| &"rgba"[channel..=channel]))
    };
    let parts: Vec<_> =
        factors.iter().filter(|it| it.term != Term::Number(1.0)).map(code).collect();
    if parts.is_empty() { "1".into() } else { parts.join(" * ") }
}

impl Paint {
    /// Each once.
    pub fn properties(&self) -> Vec<&Property> {
        let factors = self.color.iter().chain(&self.alpha).chain(&self.threshold);
        let all = factors.flat_map(|factor| factor.term.properties());
        all.map(|property| (&property.name, property))
            .collect::<BTreeMap<_, _>>()
            .into_values()
            .collect()
    }

    /// Multiplies both its colour and its alpha.
    pub fn tint(&mut self, term: Term) {
        self.alpha.push(Factor { term: term.clone(), channel: Some(3) });
        self.color.push(term.into());
    }
}
