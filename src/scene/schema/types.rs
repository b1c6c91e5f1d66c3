//! The types that a key's value can have: how each is checked, and how it is written.

use glam::{UVec2, Vec2, Vec3, Vec4};
use strum::VariantNames;
use toml_edit::{InlineTable, Value};

use super::{List, Section};
use crate::base::text::toml::Wanted;
use crate::base::toml_reader::{FARTHEST, Node, Result, listed};
use crate::scene::literal::{list, literal};
use crate::scene::text::SceneProblem;
use crate::scene::{
    AspectMode, CanvasFit, CanvasMode, CastShadows, Clear, ColorSpace, DepthFormat,
    DepthTextureSource, DrawMode, EffectKind, FillMethod, FogMode, LightKind, MaskInteraction,
    MaskKind, MissingUvs, ParticleSort, QueueRange, RenderEvent, RenderMode, RenderingPath,
    Shadows, SortMode, SortPoint, TextureDepth, UrpRenderer, UrpRendering,
};
use crate::shader::cg::{Filter, Wrap};
use crate::shader::shaderlab::{Compare, StencilOp};

pub trait ValueType: Sized + 'static {
    /// What narrows the type for one key.
    type Range: Copy;

    fn parse(range: Self::Range, node: Node) -> Result<Self>;

    /// `None` for a value that is given by leaving the key out.
    fn to_toml(self, range: Self::Range) -> Option<Value>;

    fn domain(_: Self::Range) -> Domain {
        Domain::Other
    }
}

/// What code that does not know a key's type can learn of its values.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Domain {
    Choice(&'static [&'static str]),
    Boolean,
    Whole(Whole),
    /// One text, or a list of them.
    Text(TextKind),
    Table(Section),
    Ambient,
    Other,
}

impl Domain {
    /// Every value of a choice or of a range of whole numbers, or one of each kind of ambient light.
    pub fn values(self) -> Vec<Value> {
        match self {
            Self::Choice(words) => words.iter().copied().map(Value::from).collect(),
            Self::Boolean => vec![true.into(), false.into()],
            Self::Whole(Whole::Between(least, most)) => (least..=most).map(Value::from).collect(),
            Self::Whole(Whole::OneOf(counts)) => counts.iter().copied().map(Value::from).collect(),
            Self::Ambient => {
                let values = [Ambient::Sky, Ambient::Color(Ambient::GREY)].into_iter();
                values.filter_map(|ambient| ambient.to_toml(())).collect()
            }
            Self::Text(_) | Self::Table(_) | Self::Other => Vec::new(),
        }
    }
}

impl<T: ValueType> ValueType for Option<T> {
    type Range = T::Range;

    fn parse(range: T::Range, node: Node) -> Result<Self> {
        T::parse(range, node).map(Some)
    }

    fn to_toml(self, range: T::Range) -> Option<Value> {
        self?.to_toml(range)
    }

    fn domain(range: T::Range) -> Domain {
        T::domain(range)
    }
}

impl ValueType for bool {
    type Range = ();

    fn parse((): (), node: Node) -> Result<Self> {
        node.boolean()
    }

    fn to_toml(self, (): ()) -> Option<Value> {
        Some(self.into())
    }

    fn domain((): ()) -> Domain {
        Domain::Boolean
    }
}

#[derive(Clone, Copy)]
pub enum Number {
    Any,
    Positive,
    NotNegative,
    Fraction,
    /// The opening of a lens or a cone, in degrees.
    Angle,
}

impl ValueType for f32 {
    type Range = Number;

    fn parse(range: Number, node: Node) -> Result<Self> {
        match range {
            Number::Any => node.number(),
            Number::Positive => node.positive(),
            Number::NotNegative => node.not_negative(),
            Number::Fraction => node.fraction(),
            Number::Angle => node.opening(),
        }
    }

    fn to_toml(self, _: Number) -> Option<Value> {
        Some(literal(self))
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Whole {
    /// Both ends are allowed.
    Between(i64, i64),
    OneOf(&'static [i64]),
}

impl Whole {
    fn parse(self, node: Node) -> Result<i64> {
        match self {
            Self::Between(least, most) => node.whole(least..=most),
            Self::OneOf(counts) => {
                node.integer().filter(|count| counts.contains(count)).ok_or_else(|| {
                    let counts: Vec<_> = counts.iter().map(i64::to_string).collect();
                    node.wrong(Wanted::OneOf { words: listed(counts.iter().map(String::as_str)) })
                })
            }
        }
    }
}

macro_rules! whole_numbers {
    ($($type:ty),*) => {$(
        impl ValueType for $type {
            type Range = Whole;

            fn parse(range: Whole, node: Node) -> Result<Self> {
                range.parse(node).map(|number| number as Self)
            }

            fn to_toml(self, _: Whole) -> Option<Value> {
                Some(i64::from(self).into())
            }

            fn domain(range: Whole) -> Domain {
                Domain::Whole(range)
            }
        }
    )*};
}
whole_numbers!(i32, u32);

/// Makes enums into choices among the names that `strum` gives their variants.
macro_rules! choices {
    ($($type:ty),* $(,)?) => {$(
        impl ValueType for $type {
            type Range = ();

            fn parse((): (), node: Node) -> Result<Self> {
                node.choice()
            }

            fn to_toml(self, (): ()) -> Option<Value> {
                Some(Self::VARIANTS[self as usize].into())
            }

            fn domain((): ()) -> Domain {
                Domain::Choice(Self::VARIANTS)
            }
        }
    )*};
}
choices!(
    AspectMode,
    CanvasFit,
    CanvasMode,
    EffectKind,
    FillMethod,
    MaskKind,
    CastShadows,
    Clear,
    ColorSpace,
    DepthFormat,
    DepthTextureSource,
    DrawMode,
    Filter,
    FogMode,
    LightKind,
    MaskInteraction,
    MissingUvs,
    ParticleSort,
    QueueRange,
    RenderEvent,
    RenderMode,
    RenderingPath,
    Shadows,
    SortMode,
    SortPoint,
    StencilOp,
    UrpRenderer,
    TextureDepth,
    UrpRendering,
    Wrap,
);

/// Its numbers are Unity's, which start at 1, so they are no places in the list of names.
impl ValueType for Compare {
    type Range = ();

    fn parse((): (), node: Node) -> Result<Self> {
        node.choice()
    }

    fn to_toml(self, (): ()) -> Option<Value> {
        Some(self.to_string().into())
    }

    fn domain((): ()) -> Domain {
        Domain::Choice(Self::VARIANTS)
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Vector {
    Any,
    /// Normals and `unity_WorldToObject` need the inverse, so no axis may collapse.
    Scale,
}

impl ValueType for Vec3 {
    type Range = Vector;

    fn parse(range: Vector, node: Node) -> Result<Self> {
        let vector = node.clone().vector()?;
        if range == Vector::Scale && vector.abs().min_element() < FARTHEST.recip() {
            return Err(node.error(SceneProblem::ZeroScale));
        }
        Ok(vector)
    }

    fn to_toml(self, _: Vector) -> Option<Value> {
        Some(list(&self.to_array()))
    }
}

impl ValueType for Vec2 {
    type Range = Number;

    fn parse(range: Number, node: Node) -> Result<Self> {
        let pair = node.items().and_then(|items| <[Node; 2]>::try_from(items).ok());
        let [x, y] = pair.ok_or_else(|| node.wrong(Wanted::Pair))?.map(|it| f32::parse(range, it));
        Ok(Self::new(x?, y?))
    }

    fn to_toml(self, _: Number) -> Option<Value> {
        Some(list(&self.to_array()))
    }
}

impl ValueType for [f32; 4] {
    type Range = Number;

    fn parse(range: Number, node: Node) -> Result<Self> {
        let four = node.items().and_then(|items| <[Node; 4]>::try_from(items).ok());
        let [a, b, c, d] =
            four.ok_or_else(|| node.wrong(Wanted::Four))?.map(|it| f32::parse(range, it));
        Ok([a?, b?, c?, d?])
    }

    fn to_toml(self, _: Number) -> Option<Value> {
        Some(list(&self))
    }
}

impl ValueType for UVec2 {
    type Range = Whole;

    fn parse(range: Whole, node: Node) -> Result<Self> {
        let pair = node.items().and_then(|items| <[Node; 2]>::try_from(items).ok());
        let [x, y] = pair.ok_or_else(|| node.wrong(Wanted::Pair))?.map(|it| u32::parse(range, it));
        Ok(Self::new(x?, y?))
    }

    fn to_toml(self, _: Whole) -> Option<Value> {
        Some(self.to_array().map(i64::from).into_iter().collect())
    }
}

/// The channels of a colour that matter. Either kind may be written with three or with four.
#[derive(Clone, Copy)]
pub enum Channels {
    Rgb = 3,
    Rgba = 4,
}

impl ValueType for Vec4 {
    type Range = Channels;

    fn parse(_: Channels, node: Node) -> Result<Self> {
        node.color()
    }

    fn to_toml(self, channels: Channels) -> Option<Value> {
        Some(list(&self.to_array()[..channels as usize]))
    }
}

/// Ambient light, as it is written.
#[derive(Clone, Copy)]
pub enum Ambient {
    Sky,
    Color(Vec4),
}

impl Ambient {
    pub const SKY: &str = "sky";
    /// What `Sky` gives when there is no sky to take light from.
    pub const GREY: Vec4 = Vec4::new(0.2, 0.2, 0.2, 1.0);
}

impl ValueType for Ambient {
    type Range = ();

    fn parse((): (), node: Node) -> Result<Self> {
        if node.value.as_str() == Some(Self::SKY) {
            return Ok(Self::Sky);
        }
        node.clone().color().map(Self::Color).map_err(|_| node.error(SceneProblem::NotAmbient))
    }

    fn to_toml(self, (): ()) -> Option<Value> {
        match self {
            Self::Sky => Some(Self::SKY.into()),
            Self::Color(color) => color.to_toml(Channels::Rgb),
        }
    }

    fn domain((): ()) -> Domain {
        Domain::Ambient
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TextKind {
    Any,
    /// What the entry itself is called.
    Name,
    /// The name of an entry in this list. Renaming that entry rewrites the value.
    Reference(List),
    /// The name of a layer. Any name makes one.
    Layer,
    /// The name of one of the scene's sorting layers.
    SortingLayer,
}

impl ValueType for String {
    type Range = TextKind;

    fn parse(_: TextKind, node: Node) -> Result<Self> {
        node.text().map(Self::from)
    }

    fn to_toml(self, _: TextKind) -> Option<Value> {
        Some(self.into())
    }

    fn domain(kind: TextKind) -> Domain {
        Domain::Text(kind)
    }
}

impl ValueType for Vec<String> {
    type Range = TextKind;

    fn parse(kind: TextKind, node: Node) -> Result<Self> {
        let text = |item: &Node| item.text().ok().map(String::from);
        let words: Option<Self> = node.items().and_then(|items| items.iter().map(text).collect());
        match kind {
            TextKind::Any | TextKind::Name | TextKind::Layer | TextKind::SortingLayer => {
                words.ok_or_else(|| node.wrong(Wanted::Texts))
            }
            TextKind::Reference(list) => words
                .filter(|names| !names.is_empty())
                .ok_or_else(|| node.error(SceneProblem::NotNames { list: list.into() })),
        }
    }

    fn to_toml(self, _: TextKind) -> Option<Value> {
        Some(self.into_iter().collect())
    }

    fn domain(kind: TextKind) -> Domain {
        Domain::Text(kind)
    }
}

/// A table of further keys, which the reader enters. Its range is the section that they follow.
pub struct InnerTable;

impl ValueType for InnerTable {
    type Range = Section;

    fn parse(_: Section, node: Node) -> Result<Self> {
        node.value.as_table().map(|_| Self).ok_or_else(|| node.wrong(Wanted::Table))
    }

    fn to_toml(self, _: Section) -> Option<Value> {
        Some(InlineTable::new().into())
    }

    fn domain(section: Section) -> Domain {
        Domain::Table(section)
    }
}
