//! Reads and rewrites a scene file, keeping its comments and layout. The file needs only to be
//! TOML: it can be edited while a value in it is wrong.

mod cameras;
mod family;
mod hierarchy;
mod layers;
mod lists;
mod materials;
mod order;
mod places;
mod rects;
mod references;
mod textures;

use std::collections::HashSet;
use std::sync::Arc;

use toml_edit::{Array, DocumentMut, InlineTable, Item, Table, TableLike, Value};

use super::{KeyPath, Owner, Part, SceneKey, source};
use crate::base::diagnostic::{Diagnostic, Problem, Span, Spanned, unknown_name};
use crate::base::files::{FilePath, Files, Source};
use crate::base::toml_reader::{hex_channels, syntax_error};
use crate::scene::literal::{literal, number, rounded, same};
use crate::scene::schema::{AnyKey, Domain, Key, List, TextKind, camera, material, root};
use crate::scene::text::EditProblem;
use crate::scene::{ShaderName, migration, pipeline, read};
use crate::shader::shaderlab::Pipeline;

pub struct SceneText {
    source: Arc<Source>,
    document: DocumentMut,
}

impl SceneText {
    pub fn open(files: &Files, path: &FilePath, named_at: &Span) -> Result<Self, Diagnostic> {
        Self::parse(source(files, path, named_at)?, files)
    }

    /// A file of an older version is migrated, and so is saved as the newest.
    pub fn parse(source: Arc<Source>, files: &Files) -> Result<Self, Diagnostic> {
        let mut text = Self::as_written(source)?;
        if text.version() == Some(1) {
            migration::from_version_1(&mut text, files);
        }
        Ok(text)
    }

    /// Leaves a file of an older version as it is, so that what is written to it has that version's
    /// meaning.
    pub fn as_written(source: Arc<Source>) -> Result<Self, Diagnostic> {
        match source.text.parse::<DocumentMut>() {
            Ok(document) => Ok(Self { source, document }),
            Err(error) => Err(syntax_error(&source, error.message(), error.span())),
        }
    }

    /// The file as it was opened.
    pub fn source(&self) -> &Arc<Source> {
        &self.source
    }

    pub fn save(self, files: &mut Files) {
        files.insert(self.source.path.clone(), self.to_string());
    }

    /// The version that is written, if any is.
    pub(in crate::scene) fn version(&self) -> Option<i64> {
        let written = self.document.get(root::VERSION.name)?.as_value()?;
        Some(number(written).filter(|number| number.fract() == 0.0).map_or(0, |whole| whole as i64))
    }

    pub(in crate::scene) fn set_newest_version(&mut self) {
        let newest = i64::from(root::VERSION.default());
        put(self.document.as_table_mut(), root::VERSION.name, Some(newest.into()));
    }

    /// The pipeline that the scene is drawn with, as it is written now.
    pub fn pipeline(&self, files: &Files) -> Pipeline {
        let mut cameras = [self.main_camera()].into_iter().chain(self.parts(List::Camera));
        let path = cameras.find_map(|part| self.word(part, camera::PATH)?.parse().ok());
        let key = crate::scene::schema::urp::RENDERER;
        let renderer = self.word(Part::Urp, key).and_then(|word| word.parse().ok());
        pipeline::chosen(
            path,
            renderer.unwrap_or(key.default()),
            self.shaders().iter().map(|(_, shader)| shader),
            files,
        )
    }

    /// Each entry that has a shader itself, and each material in use, with that shader.
    pub(in crate::scene) fn shaders(&self) -> Vec<(Part, ShaderName)> {
        let names_material = Domain::Text(TextKind::Reference(List::Material));
        let mentions = self.mentions(|key| key.domain() == names_material);
        let used: HashSet<_> = mentions.into_iter().map(|(_, name)| name).collect();
        let is_used = |part: Part| self.name(part).is_some_and(|name| used.contains(name));
        let shaders = self.mentions(|key| key.name() == material::SHADER.name).into_iter();
        shaders
            .filter(|(place, _)| !matches!(place.part, Part::Material(_)) || is_used(place.part))
            .map(|(place, shader)| (place.part, ShaderName::new(&self.source.path, shader)))
            .collect()
    }

    pub fn number(&self, key: &SceneKey) -> Result<Option<f32>, Diagnostic> {
        Ok(self.get(key)?.as_ref().and_then(number))
    }

    /// Whether the key has this value or, for `None`, is not written.
    pub fn holds(&self, key: &SceneKey, value: Option<&Value>) -> Result<bool, Diagnostic> {
        Ok(match (self.get(key)?, value) {
            (Some(written), Some(value)) => same(&written, value),
            (written, value) => written.is_none() && value.is_none(),
        })
    }

    pub fn set_number(&mut self, key: &SceneKey, number: f32) -> Result<(), Diagnostic> {
        self.set(key, Some(rounded(number)))
    }

    /// `None` removes the key.
    pub fn set(&mut self, key: &SceneKey, mut value: Option<Value>) -> Result<(), Diagnostic> {
        let not_written = key.not_written(&self.source.path);
        let part = self.locate(key)?;
        if let Some(owner) = textures::owner(part, &key.path) {
            let table = self.texture_table(part, owner.clone());
            return self.write(part, owner, textures::with_key(table, &key.path.name, value));
        }
        if let (Some(component), Some(number)) = (key.path.component, &value) {
            let whole = self.value(part, key.path.clone());
            let Some(mut whole) = whole.and_then(|whole| components(&whole, component)) else {
                return Err(not_written);
            };
            whole.replace(component, number.clone());
            value = Some(whole.into());
        }
        let name = part.section().name();
        let section = match self.place_in_list(part) {
            Some(index) => self.document.get_mut(name).and_then(|list| list.get_mut(index)),
            None => Some(self.document.entry(name).or_insert_with(toml_edit::table)),
        };
        let mut table = section.and_then(Item::as_table_like_mut);
        for name in &key.path.tables {
            let empty = || toml_edit::value(InlineTable::new());
            table =
                table.and_then(|outer| outer.entry(name).or_insert_with(empty).as_table_like_mut());
        }
        put(table.ok_or(not_written)?, &key.path.name, value);
        Ok(())
    }

    pub fn get(&self, key: &SceneKey) -> Result<Option<Value>, Diagnostic> {
        let whole = self.value(self.locate(key)?, key.path.clone());
        let Some(component) = key.path.component else { return Ok(whole) };
        Ok(whole.and_then(|whole| components(&whole, component)?.get(component).cloned()))
    }

    /// The whole value of a key in this very table.
    pub fn value(&self, part: Part, path: impl Into<KeyPath>) -> Option<Value> {
        let path = path.into();
        if let Some(owner) = textures::owner(part, &path) {
            return self.texture_table(part, owner).remove(&path.name);
        }
        self.item(part, &path)?.clone().into_value().ok()
    }

    fn item(&self, part: Part, path: &KeyPath) -> Option<&Item> {
        let mut names = path.tables.iter().chain([&path.name]);
        names.try_fold(self.table(part)?, |item, name| item.get(name))
    }

    /// The text of a key that lies directly in the table.
    pub fn word(&self, part: Part, key: impl AnyKey) -> Option<&str> {
        self.table(part)?.get(key.name())?.as_str()
    }

    /// The value of a switch, or else its default.
    pub fn is_on(&self, part: Part, key: Key<bool>) -> bool {
        self.item(part, &key.into()).and_then(Item::as_bool).unwrap_or_else(|| key.default())
    }

    /// The text of a key, each text in its list, or the image of its table.
    pub fn words(&self, part: Part, key: &dyn AnyKey) -> Vec<&str> {
        let Some(item) = self.item(part, &key.into()) else { return Vec::new() };
        let listed = item.as_array().into_iter().flatten().filter_map(Value::as_str);
        textures::text_or_image(item).into_iter().chain(listed).collect()
    }

    /// Sets a key in this very table. `None` removes it.
    pub fn write(
        &mut self,
        part: Part,
        path: impl Into<KeyPath>,
        value: Option<Value>,
    ) -> Result<(), Diagnostic> {
        let key = SceneKey::new(part, path, self.start());
        // Or the tables on the way to it would be made, only to stay empty.
        if value.is_none() && self.get(&key)?.is_none() {
            return Ok(());
        }
        self.set(&key, value)
    }

    /// The error that reading would give if `key` had this value, whatever the other keys have.
    pub fn check(key: &dyn AnyKey, value: &Value) -> Result<(), Diagnostic> {
        let source = Source::generated(format!("{} = {value}", key.name()));
        let mut errors = Vec::new();
        read::parse(&source, &mut errors, |table| table.get(key.name(), |node| key.check(node)));
        errors.into_iter().next().map_or(Ok(()), Err)
    }

    /// Removes each heading, such as `[urp]`, that has neither keys under it nor a comment above it.
    pub fn remove_empty_tables(&mut self) {
        let is_bare = |table: &Table| table.is_empty() && !lists::has_comment_above(table);
        self.document.retain(|_, item| !item.as_table().is_some_and(is_bare));
    }

    /// The names of the keys that are written in a table.
    pub fn keys(&self, part: Part) -> Vec<String> {
        let table = self.table(part).and_then(Item::as_table_like);
        table.iter().flat_map(|table| table.iter()).map(|(key, _)| key.to_owned()).collect()
    }

    fn table(&self, part: Part) -> Option<&Item> {
        let item = self.document.get(part.section().name())?;
        self.place_in_list(part).map_or(Some(item), |index| item.get(index))
    }

    /// The table in which a key is written.
    pub fn locate(&self, key: &SceneKey) -> Result<Part, Diagnostic> {
        let (list, name) = match &key.owner {
            Owner::Part(part) => return Ok(*part),
            Owner::MainCamera => return Ok(self.main_camera()),
            Owner::Named(list, name) => (*list, name),
        };
        let index = self.index_of(list, name)?;
        let part = Part::in_list(list, index);
        if !matches!(list, List::Object | List::Ui) || !key.path.is_of_material() {
            return Ok(part);
        }
        match self.material_names(part)[..] {
            [] => Ok(part),
            [material] => {
                let material = Spanned { value: material.into(), span: name.span.clone() };
                self.index_of(List::Material, &material).map(Part::Material)
            }
            _ => {
                let problem = EditProblem::SeveralMaterials { object: name.value.clone() };
                Err(Diagnostic::error(problem, name.span.clone()))
            }
        }
    }

    fn index_of(&self, list: List, name: &Spanned<String>) -> Result<usize, Diagnostic> {
        let known = || self.parts(list).filter_map(|part| self.name(part));
        self.find(list, &name.value).ok_or_else(|| unknown_name(list.noun(), name, known()))
    }

    /// What takes the blame for an edit that no text asked for.
    fn start(&self) -> Span {
        Span::new(&self.source, 0..0)
    }

    fn error(&self, problem: impl Problem + 'static) -> Diagnostic {
        Diagnostic::error(problem, self.start())
    }
}

impl std::fmt::Display for SceneText {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.document.fmt(f)
    }
}

/// Replaces a value where it stands, so that the comments around it stay.
fn put(table: &mut dyn TableLike, name: &str, value: Option<Value>) {
    let Some(mut value) = value else { return drop(table.remove(name)) };
    match table.get_mut(name).and_then(Item::as_value_mut) {
        Some(old) => {
            *value.decor_mut() = old.decor().clone();
            *old = value;
        }
        None => {
            // In braces, the space before the closing one belongs to the last value.
            let last = table.iter_mut().last().and_then(|(_, item)| item.as_value_mut());
            let spaced = |last: &&mut Value| {
                last.decor().suffix().and_then(|suffix| suffix.as_str()) == Some(" ")
            };
            last.filter(spaced).into_iter().for_each(|last| last.decor_mut().set_suffix(""));
            value.decor_mut().clear();
            table.insert(name, Item::Value(value));
        }
    }
}

/// A vector or colour as a list that has the component `wanted`. Alpha is 1 unless written.
fn components(value: &Value, wanted: usize) -> Option<Array> {
    let mut list = match value {
        Value::Array(list) => list.clone(),
        _ => {
            let color = hex_channels(value.as_str()?)?;
            // Four decimals are enough to come back to the same byte.
            color.into_iter().map(|channel| literal((channel * 1e4).round() / 1e4)).collect()
        }
    };
    if list.len() == 3 && wanted == 3 {
        list.push(1);
    }
    (wanted < list.len()).then_some(list)
}
