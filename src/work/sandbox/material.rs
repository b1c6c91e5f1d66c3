//! Controls for a shader's properties, as Unity's material inspector would make them, and for the
//! uniforms that a script would set.

use std::collections::BTreeMap;

use toml_edit::Value;

use super::KeyPath;
use super::field::{Field, Input, Scale, list, number};
use crate::base::text::{Lang, Wording};
use crate::frame::Frame;
use crate::scene::kit;
use crate::scene::schema::texture;
use crate::shader::cg::{Uniform, UniformScalar};
use crate::shader::shaderlab::drawers::{attribute, is_toggle, menu};
use crate::shader::shaderlab::{Property, PropertyDefault};
use crate::work::text::sandbox::Words;

/// Of a longer array, only this many elements get controls.
const MOST_ROWS: usize = 16;

#[derive(Clone, Debug)]
pub enum Row {
    Header(String),
    Space,
    Field(Box<Field>),
    /// The choice of a texture's image. The texture's settings lie at `key`, and follow it.
    Texture {
        image: Box<Field>,
        key: KeyPath,
    },
}

/// `images` are the user's own, as the scene names them.
pub fn rows(properties: &[Property], images: &[String], lang: Lang) -> Vec<Row> {
    let mut rows = Vec::new();
    for property in
        properties.iter().filter(|property| attribute(property, "HideInInspector").is_none())
    {
        rows.extend(property.attributes.iter().filter_map(
            |attribute| match attribute.name.as_str() {
                "Header" => Some(Row::Header(attribute.arguments.join(", "))),
                "Space" => Some(Row::Space),
                _ => None,
            },
        ));
        let name = &property.name.value;
        let label = if property.label.trim().is_empty() { name } else { &property.label }.clone();
        let key = KeyPath::property(name);
        let field = match property.default.value {
            PropertyDefault::Number { value, range } => {
                Field::new(label, key, number_input(property, range), number(value))
            }
            PropertyDefault::Color(color) => {
                let hdr = attribute(property, "HDR").is_some();
                Field::new(label, key, Input::Color { hdr }, list(&color))
            }
            PropertyDefault::Vector(vector) => {
                Field::new(label, key, Input::vector(4, 0.01), list(&vector))
            }
            PropertyDefault::Texture(_) => {
                rows.push(texture_row(label, key, images, lang));
                if attribute(property, "NoScaleOffset").is_some() {
                    continue;
                }
                let key = KeyPath::property(&format!("{name}_ST"));
                Field::new(Words::Tiling, key, Input::vector(4, 0.01), list(&[1.0, 1.0, 0.0, 0.0]))
            }
        };
        rows.push(Row::Field(field.into()));
    }
    rows
}

fn texture_row(label: String, key: KeyPath, images: &[String], lang: Lang) -> Row {
    let names = images.iter().map(String::as_str).chain(kit::TEXTURES.iter().copied());
    let options = names.map(|name| (name.to_owned(), Some(name.into())));
    let options = [(Words::NoTexture.word(lang), None)].into_iter().chain(options).collect();
    let image = key.clone().texture_setting(&texture::IMAGE);
    Row::Texture { image: Field::optional(label, image, Input::Choice(options)).into(), key }
}

fn number_input(property: &Property, range: Option<[f32; 2]>) -> Input {
    let arguments = |name| attribute(property, name).map(|attribute| &attribute.arguments[..]);
    if let Some(options) = menu(property) {
        return Input::Choice(
            options.into_iter().map(|(name, value)| (name, Some(number(value)))).collect(),
        );
    }
    if is_toggle(property) {
        return Input::Toggle;
    }
    let power = arguments("PowerSlider")
        .and_then(|arguments| arguments.first()?.parse().ok())
        .filter(|power: &f32| power.is_normal() && *power > 0.0);
    range.map_or(Input::ANY_NUMBER, |ends| {
        Input::Slider(Scale {
            ends,
            power: power.unwrap_or(1.0),
            whole: arguments("IntRange").is_some(),
        })
    })
}

/// What the user's programs declare and read, but neither a material nor the pipeline sets.
pub fn globals(frame: &Frame, images: &[String], lang: Lang) -> Vec<Row> {
    let mut found = BTreeMap::new();
    for (_, draw) in frame.draws() {
        let is_scripts =
            |name: &String| draw.unset.contains(name) || frame.scene.globals.contains_key(name);
        for uniform in draw
            .program
            .uniforms
            .iter()
            .filter(|variable| !variable.declared.source.built_in && is_scripts(&variable.name))
        {
            let name = &uniform.name;
            let (input, default) = uniform_input(uniform);
            let field = Field::optional(name.clone(), KeyPath::global(name), input);
            found.insert(name, Row::Field(Field { default, ..field }.into()));
        }
        for slot in draw
            .program
            .textures
            .iter()
            .filter(|variable| !variable.declared.source.built_in && is_scripts(&variable.name))
        {
            let key = KeyPath::global(&slot.name);
            found.insert(&slot.name, texture_row(slot.name.clone(), key, images, lang));
        }
    }
    found.into_values().collect()
}

/// A uniform's control, and the zero that the uniform holds until it is set.
fn uniform_input(uniform: &Uniform) -> (Input, Option<Value>) {
    let rows = (uniform.rows * uniform.elements) as usize;
    let columns = uniform.columns as usize;
    let step = if uniform.scalar == UniformScalar::Float { 0.01 } else { 1.0 };
    let zeros = |count| Some(list(&vec![0.0; count]));
    match (rows, columns) {
        (1, 1) if uniform.scalar == UniformScalar::Bool => (Input::Toggle, Some(0.into())),
        (1, 1) => (Input::Number { range: f32::MIN..=f32::MAX, step }, Some(0.into())),
        (1, 3..) if uniform.name.to_lowercase().contains("color") => {
            (Input::Color { hdr: true }, zeros(4))
        }
        (1, _) => (Input::vector(columns, step), zeros(columns)),
        // A list of up to four numbers would be read as one vector.
        _ => (
            Input::Numbers { rows: rows.min(MOST_ROWS), columns, step },
            zeros((rows.min(MOST_ROWS) * columns).max(5)),
        ),
    }
}
