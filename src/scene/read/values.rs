//! Reads the values that are given to shaders: a material's `properties`, and `[globals]`.

use std::sync::Arc;

use glam::Vec4;
use toml::de::DeValue;

use super::Imports;
use super::camera_text::CameraProblem;
use crate::base::diagnostic::{Diagnostic, Spanned};
use crate::base::text::toml::Wanted;
use crate::base::toml_reader::{Node, Result, Table, listed};
use crate::scene::schema::{Key, texture as keys};
use crate::scene::text::{Hint, SceneProblem, Unsupported};
use crate::scene::{
    Image, LongList, NamedValue, RenderTextureRef, ShortList, Texture, Value, Values, kit,
};
use crate::shader::cg::{Filter, Sampler, Wrap};

pub fn read(table: &mut Table, imports: &mut Imports) -> Values {
    let values = table.keys().into_iter().filter_map(|Spanned { value: name, span }| {
        let node = table.get(name, Ok)?;
        Some((name.into(), NamedValue { value: value_or_table(node, table, imports)?, span }))
    });
    values.collect()
}

/// A texture as Unity imports a sprite: clamped and with Alpha Is Transparency, unless its table
/// says otherwise.
pub fn sprite(
    table: &mut Table,
    key: &'static str,
    imports: &mut Imports,
) -> Option<Spanned<Value>> {
    let Spanned { value: node, span } = table.spanned(key, Ok)?;
    let settings = node.value.as_table();
    let is_written = |key: &str| settings.is_some_and(|settings| settings.contains_key(key));
    let mut value = value_or_table(node, table, imports)?;
    if let Value::Texture(image) = &mut value {
        if !is_written(keys::WRAP.name) {
            let along_v =
                if is_written(keys::WRAP_V.name) { image.sampler.wrap[1] } else { Wrap::Clamp };
            image.sampler.wrap = [Wrap::Clamp, along_v, Wrap::Clamp];
        }
        if !is_written(keys::ALPHA_IS_TRANSPARENCY.name) {
            image.texture = image.texture.dilated().clone();
        }
    }
    Some(Spanned { value, span })
}

fn value_or_table<'a>(
    node: Node<'a>,
    table: &mut Table<'a, '_>,
    imports: &mut Imports,
) -> Option<Value> {
    match node.value {
        DeValue::Table(_) => {
            table.enter(node, Wanted::Table, |table| with_settings(table, imports))?
        }
        _ => value(node, imports).map_err(|error| table.report(*error)).ok(),
    }
}

fn value(node: Node, imports: &mut Imports) -> Result<Value> {
    match node.value {
        DeValue::Boolean(on) => Ok(Value::Number(f32::from(*on))),
        DeValue::String(text) if text.starts_with('#') => {
            node.color().map(|color| Value::Vector(color.into()))
        }
        DeValue::String(_) => texture(&node, imports),
        DeValue::Array(_) => list(&node).ok_or_else(|| node.wrong(Wanted::List)),
        DeValue::Integer(_) | DeValue::Float(_) => node.number().map(Value::Number),
        DeValue::Table(_) | DeValue::Datetime(_) => Err(node.wrong(Wanted::PropertyValue)),
    }
}

/// Reads a texture that is written with its settings.
fn with_settings(table: &mut Table, imports: &mut Imports) -> Option<Value> {
    if !table.has(keys::IMAGE.name) {
        table.report(Diagnostic::error(SceneProblem::NoImage, table.span.clone()));
    }
    let value = table.get(keys::IMAGE.name, |node| texture(&node, imports));
    let mut sampler = sampler(table, keys::WRAP, keys::FILTER);
    if let Some(Spanned { value: Some(wrap), span }) = keys::WRAP_V.spanned(table) {
        sampler.wrap[1] = checked(Spanned { value: wrap, span }, table);
    }
    sampler.lacks_mipmaps = !keys::MIPMAPS.read(table);
    let srgb = keys::SRGB.read(table);
    let dilates = keys::ALPHA_IS_TRANSPARENCY.read(table);
    let Some(Value::Texture(Image { texture, .. })) = value else {
        let ignored = table.keys().into_iter().filter(|key| key.value != keys::IMAGE.name);
        for Spanned { value: key, span } in ignored.filter(|_| value.is_some()) {
            let problem = CameraProblem::ImportSetting { key: key.into() };
            table.report(Diagnostic::warning(problem, span));
        }
        return value;
    };
    let texture = if dilates { texture.dilated().clone() } else { texture };
    Some(Value::Texture(Image { texture, sampler, srgb }))
}

pub fn sampler(table: &mut Table, wrap: Key<Wrap>, filter: Key<Filter>) -> Sampler {
    let wrap = wrap.spanned(table).map_or(wrap.default(), |written| checked(written, table));
    Sampler::new(wrap, filter.read(table))
}

fn checked(wrap: Spanned<Wrap>, table: &mut Table) -> Wrap {
    if wrap.value == Wrap::MirrorOnce {
        table.report(Diagnostic::warning(Unsupported::MirrorOnce, wrap.span));
    }
    wrap.value
}

/// The render texture of this name, or else the image, with the importer's settings.
fn texture(node: &Node, imports: &mut Imports) -> Result<Value> {
    let name = node.text()?;
    if let Some(index) = imports.render_textures.iter().position(|it| it.name == name) {
        let size = imports.render_textures[index].size;
        return Ok(Value::RenderTexture(RenderTextureRef { index, size }));
    }
    let texture = image(node, imports)?;
    Ok(Value::Texture(Image { texture, sampler: Sampler::default(), srgb: None }))
}

fn image(node: &Node, imports: &mut Imports) -> Result<Arc<Texture>> {
    let name = node.text()?;
    let path = node.span.source.path.sibling(name);
    if path.name().contains('.') {
        let texture = imports.assets.texture(imports.files, &path);
        return texture.map_err(|fault| fault.at(&path, node.span.clone()).into());
    }
    kit::texture(name).ok_or_else(|| {
        let drawn = imports.render_textures.iter().map(|texture| &*texture.name);
        let known: Vec<_> = drawn.chain(kit::TEXTURES.iter().copied()).collect();
        unknown_asset(node, SceneProblem::UnknownTexture { name: name.into() }, &known)
    })
}

/// The error for a name that is none of the `known` built-in meshes or textures.
pub fn unknown_asset(node: &Node, problem: SceneProblem, known: &[&str]) -> Box<Diagnostic> {
    let error =
        node.error(problem).with_help(Hint::BuiltInNames { names: listed(known.iter().copied()) });
    error.suggesting(node.value.as_str().unwrap_or_default(), known.iter().copied()).into()
}

fn list(node: &Node) -> Option<Value> {
    let short = |vector, length| Some(Value::Vector(ShortList { vector, length }));
    let long = |numbers, is_nested| Some(Value::Numbers(LongList { numbers, is_nested }));
    match node.floats().as_deref() {
        Some([]) => None,
        Some(&[x, y]) => short(Vec4::new(x, y, 0.0, 0.0), 2),
        Some(&[x, y, z]) => short(Vec4::new(x, y, z, 1.0), 3),
        Some(&[x, y, z, w]) => short(Vec4::new(x, y, z, w), 4),
        Some(numbers) => long(numbers.into(), false),
        None => {
            let rows =
                node.items()?.into_iter().map(|row| row.floats().filter(|row| row.len() == 4));
            long(rows.collect::<Option<Vec<_>>>()?.concat(), true)
        }
    }
}
