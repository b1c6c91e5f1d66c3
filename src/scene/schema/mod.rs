//! The one description of a scene file. The reader, the sandbox's form and edits to the text all
//! take a key's name, range and default from here, and a test holds `docs/scenes.md` to it.

mod form;
mod keys;
#[cfg(test)]
mod tests;
mod types;

pub use form::{Control, Row, Written};
pub use keys::*;
use toml_edit::Value;
pub use types::{Ambient, Domain, Number, TextKind, ValueType, Whole};

use crate::base::diagnostic::Spanned;
use crate::base::toml_reader::{Node, Result, Table};
use crate::scene::text::Named;
use crate::shader::shaderlab::Pipeline;

/// A kind of entry that a scene may have many of, such as `[[object]]`.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    PartialOrd,
    Ord,
    serde::Deserialize,
    serde::Serialize,
    strum::EnumString,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum List {
    Camera,
    RenderTexture,
    Light,
    Material,
    Object,
    Effect,
    RenderObjects,
    Canvas,
    Ui,
}

impl List {
    /// How many entries a scene may have.
    pub fn most(self) -> usize {
        match self {
            Self::Camera | Self::RenderTexture => 16,
            Self::RenderObjects => 32,
            Self::Light => 128,
            Self::Canvas => 1024,
            Self::Material | Self::Object | Self::Ui => 20_000,
            // Each effect keeps a copy of the screen.
            Self::Effect => 16,
        }
    }

    /// What a message calls one entry.
    pub fn noun(self) -> Named {
        match self {
            Self::Light => Named::Light,
            Self::Material => Named::Material,
            Self::Object => Named::Object,
            Self::Effect => Named::Effect,
            Self::Camera => Named::Camera,
            Self::RenderTexture => Named::RenderTexture,
            Self::RenderObjects => Named::RenderObjects,
            Self::Canvas => Named::Canvas,
            Self::Ui => Named::Ui,
        }
    }

    /// The lists in which a reference to this one looks. A UI element's parent may be a canvas.
    pub fn namespace(self) -> &'static [Self] {
        match self {
            Self::Canvas | Self::Ui => &[Self::Canvas, Self::Ui],
            _ => std::slice::from_ref(&<Self as strum::VariantArray>::VARIANTS[self as usize]),
        }
    }

    /// The key that holds an entry's name.
    pub fn name_key(self) -> Key<Option<String>> {
        match self {
            Self::Light => light::NAME,
            Self::Material => material::NAME,
            Self::Object => object::NAME,
            Self::Effect => effect::NAME,
            Self::Camera => camera::NAME,
            Self::RenderTexture => render_texture::NAME,
            Self::RenderObjects => render_objects::NAME,
            Self::Canvas => canvas::NAME,
            Self::Ui => ui::NAME,
        }
    }
}

/// A kind of table in a scene file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Section {
    /// The keys above the first heading.
    Root,
    Settings,
    Urp,
    /// A table within `[settings]`.
    Fog,
    /// A table within `[[render_objects]]`.
    Stencil,
    /// Its keys are the names of uniforms, and so are not described here.
    Globals,
    /// The value of a property or a global. It has no fixed place, so [`Self::all`] leaves it out.
    Texture,
    Entry(List),
}

impl Section {
    pub fn all() -> impl Iterator<Item = Self> {
        let lists = <List as strum::VariantArray>::VARIANTS.iter().copied().map(Self::Entry);
        [Self::Root, Self::Settings, Self::Urp, Self::Fog, Self::Stencil, Self::Globals]
            .into_iter()
            .chain(lists)
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Entry(list) => list.into(),
            table => table.into(),
        }
    }

    /// Whether the section is the value of another section's key, with no heading of its own.
    pub fn is_nested(self) -> bool {
        matches!(self, Self::Fog | Self::Stencil)
    }

    /// The section's keys, and those of the sections that are nested in it.
    pub fn keys_and_inner_keys(self) -> impl Iterator<Item = &'static dyn AnyKey> {
        let inner = self.keys().iter().flat_map(|key| match key.domain() {
            Domain::Table(inner) if inner.is_nested() => inner.keys(),
            _ => &[],
        });
        self.keys().iter().chain(inner).copied()
    }

    /// The keys that may be written in the section, in the order of the sandbox's form.
    pub fn keys(self) -> &'static [&'static dyn AnyKey] {
        match self {
            Self::Root => root::ALL,
            Self::Settings => settings::ALL,
            Self::Urp => urp::ALL,
            Self::Fog => fog::ALL,
            Self::Stencil => stencil::ALL,
            Self::Globals => &[],
            Self::Texture => texture::ALL,
            Self::Entry(List::Light) => light::ALL,
            Self::Entry(List::Material) => material::ALL,
            Self::Entry(List::Object) => object::ALL,
            Self::Entry(List::Effect) => effect::ALL,
            Self::Entry(List::Camera) => camera::ALL,
            Self::Entry(List::RenderTexture) => render_texture::ALL,
            Self::Entry(List::RenderObjects) => render_objects::ALL,
            Self::Entry(List::Canvas) => canvas::ALL,
            Self::Entry(List::Ui) => ui::ALL,
        }
    }
}

/// Whether a key of this name holds the name of an entry, which is no file whatever it ends in.
pub fn holds_entry_name(name: &str) -> bool {
    let mut keys = Section::all().flat_map(Section::keys).filter(|key| key.name() == name);
    keys.any(|key| matches!(key.domain(), Domain::Text(TextKind::Name | TextKind::Reference(_))))
}

/// A key whose value is a `T`. A key with no default has an `Option`.
pub struct Key<T: ValueType> {
    section: Section,
    pub name: &'static str,
    range: T::Range,
    default: fn(Pipeline) -> T,
    rows: &'static [Row],
}

impl<T: ValueType> Clone for Key<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T: ValueType> Copy for Key<T> {}

impl<T: ValueType> Key<T> {
    /// The default of a key that has the same one on both pipelines.
    pub fn default(self) -> T {
        self.default_on(Pipeline::BuiltIn)
    }

    pub fn default_on(self, pipeline: Pipeline) -> T {
        (self.default)(pipeline)
    }

    /// The same key with another range, for where a second key changes what this one may be.
    pub fn with_range(self, range: T::Range) -> Self {
        Self { range, ..self }
    }

    /// A value as a scene file writes it. `None` for one that is given by leaving the key out.
    pub fn written(self, value: T) -> Option<Value> {
        value.to_toml(self.range)
    }

    /// Checks a value against the key's type and range.
    pub fn parse(self, node: Node) -> Result<T> {
        T::parse(self.range, node)
    }

    /// The value with its place. `None` if it is absent, or wrong, which is then reported.
    pub fn spanned(self, table: &mut Table) -> Option<Spanned<T>> {
        table.spanned(self.name, |node| self.parse(node))
    }

    /// The value, or the default if it is absent or wrong.
    pub fn read(self, table: &mut Table) -> T {
        self.read_on(Pipeline::BuiltIn, table)
    }

    /// As [`Self::read`], for a key whose default depends on the pipeline.
    pub fn read_on(self, pipeline: Pipeline, table: &mut Table) -> T {
        self.spanned(table).map_or_else(|| self.default_on(pipeline), |written| written.value)
    }
}

/// A [`Key`] of any type, for code that goes through all the keys of a section.
pub trait AnyKey {
    /// The section that describes the key. Others may borrow it.
    fn section(&self) -> Section;
    fn name(&self) -> &'static str;
    fn domain(&self) -> Domain;
    /// The default as a scene file would write it.
    fn default_value(&self, pipeline: Pipeline) -> Option<Value>;
    fn rows(&self) -> &'static [Row];
    /// Checks a value against the key's type and range.
    fn check(&self, node: Node) -> Result<()>;

    /// Whether its value is an image: a file, one of the kit's, or a render texture.
    fn holds_image(&self) -> bool {
        self.rows().iter().any(|row| matches!(row.control, Control::Image))
    }
}

impl<T: ValueType> AnyKey for Key<T> {
    fn section(&self) -> Section {
        self.section
    }

    fn name(&self) -> &'static str {
        self.name
    }

    fn domain(&self) -> Domain {
        T::domain(self.range)
    }

    fn default_value(&self, pipeline: Pipeline) -> Option<Value> {
        self.default_on(pipeline).to_toml(self.range)
    }

    fn rows(&self) -> &'static [Row] {
        self.rows
    }

    fn check(&self, node: Node) -> Result<()> {
        self.parse(node).map(drop)
    }
}
