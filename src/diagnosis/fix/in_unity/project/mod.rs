//! A fix to an imported scene, as changes to the project's own files: which file, which setting,
//! and from what to what.

mod shaders;
#[cfg(test)]
mod tests;
mod values;

use toml_edit::Value;

use super::table::{self, Home};
use super::{material, owner_of, place_of, schema_key};
use crate::base::files::{FilePath, Files};
use crate::base::text::Text;
use crate::diagnosis::fix::{Edit, plan};
use crate::diagnosis::text::in_project::InProject;
use crate::frame::{Frame, Material};
use crate::scene::import_record::{ImportRecord, Origin};
use crate::scene::literal::list;
use crate::scene::rewrite::{KeyPath, Part, SceneKey, SceneText};
use crate::scene::schema::{self, Domain, TextKind, texture};
use crate::shader::shaderlab::PropertyDefault;

pub struct Project<'a> {
    pub frame: &'a Frame,
    pub record: &'a ImportRecord,
    pub edits: &'a [Edit],
    /// The files with the fix made.
    pub after: &'a Files,
}

impl Project<'_> {
    /// What to say of an edit. `None` if it is to nothing that came from the project.
    pub fn changes<'s>(
        &self,
        edit: &Edit,
        scene: impl FnOnce() -> Option<&'s SceneText>,
    ) -> Option<Vec<Text>> {
        match edit {
            Edit::Shader { at, change, .. } => {
                let source = self.source_of(&at.source.path)?;
                if source.has_extension("shadergraph") {
                    return Some(vec![shaders::in_graph(source.name(), change)]);
                }
                let [before, after] =
                    [&self.frame.files, self.after].map(|files| files.source(&at.source.path).ok());
                shaders::changed(&*before?, &*after?)
            }
            Edit::Scene(key, value) => self.in_scene(scene()?, key, value.as_ref(), edit),
            Edit::Entry { list: schema::List::RenderObjects, .. } => {
                let file = file_name(self.record.urp.file_of(schema::urp::RENDERING.name)?);
                Some(vec![Text::new(InProject::In {
                    file,
                    place: place_of(edit, self.edits, self.frame),
                })])
            }
            Edit::Entry { .. } | Edit::CopyShader { .. } | Edit::OwnMaterial { .. } => None,
        }
    }

    /// The project's file that one beside the scene was made from.
    fn source_of(&self, path: &FilePath) -> Option<FilePath> {
        self.record
            .files
            .get(&path.named_from(&self.frame.opened))
            .map(|source| FilePath::new(source))
    }

    fn origin(&self, scene: &SceneText, part: Part) -> Option<&Origin> {
        match part {
            Part::Settings => Some(&self.record.settings),
            Part::Urp => Some(&self.record.urp),
            _ => self.record.entries.get(&part.listed()?.0)?.get(scene.name(part)?),
        }
    }

    fn in_scene(
        &self,
        scene: &SceneText,
        key: &SceneKey,
        new: Option<&Value>,
        edit: &Edit,
    ) -> Option<Vec<Text>> {
        let part = scene.locate(key).ok()?;
        let old = scene.get(key).ok()?;
        let path = &key.path;
        let is_of_material = matches!(part, Part::Material(_));
        let found = is_of_material
            .then(|| material::identify(self.frame, self.edits, Some(part)).1)
            .flatten();
        let file = match image_of(scene, part, path) {
            Some(image) => self.source_of(&self.frame.opened.sibling(&image))?.name().into(),
            None => {
                let origin = self.origin(scene, part)?;
                let outer = path.tables().first().filter(|_| !origin.keys.contains_key(&path.name));
                file_name(origin.file_of(outer.unwrap_or(&path.name))?)
            }
        };
        let place = place_of(edit, self.edits, self.frame);
        let (setting, [old, new], how) = match (found, path.tables()) {
            (Some(found), [_]) => of_property(found, path, [old.as_ref(), new], place),
            _ => self.of_key(part, path, found, [old.as_ref(), new], place)?,
        };
        let change =
            (old != new).then(|| Text::new(InProject::Setting { file, setting, old, new }));
        Some(change.into_iter().chain(how).collect())
    }

    /// A key's label, its two values, and how to set it if the label does not tell.
    fn of_key(
        &self,
        part: Part,
        path: &KeyPath,
        material: Option<&Material>,
        values: [Option<&Value>; 2],
        place: Text,
    ) -> Option<(Text, [String; 2], Option<Text>)> {
        let pipeline = self.frame.scene.pipeline;
        let key = schema_key(part, path)?;
        let is_queue = path.name == schema::material::QUEUE.name && path.tables().is_empty();
        let unwritten = match material.filter(|_| is_queue) {
            Some(material) => {
                let tagged =
                    material.shader.queue.as_ref().map_or(plan::GEOMETRY_QUEUE, |tag| tag.value);
                [material.queue, tagged].map(|queue| Some(Value::from(i64::from(queue))))
            }
            None => [(); 2].map(|()| component_of(key.default_value(pipeline), path)),
        };
        let absent = match key.domain() {
            Domain::Text(TextKind::Layer) => "Everything",
            _ => "None",
        };
        let mut shown = [0, 1].map(|side| {
            let value = values[side].or(unwritten[side].as_ref());
            value.map_or(absent.into(), |value| values::of_key(value, key.domain()))
        });
        if is_queue && values[1].is_none() {
            shown[1] += " (From Shader)";
        }
        let is_own_file = matches!(part, Part::Material(_) | Part::RenderTexture(_))
            || key.section() == schema::Section::Texture;
        let has_note =
            material.is_some_and(|it| is_queue && material::has_urps_inspector(it, self.edits));
        Some(match table::home(key, pipeline)? {
            Home::At(label) | Home::On(label) if is_own_file => {
                (Text::new(label), shown, has_note.then_some(place))
            }
            Home::At(_) | Home::On(_) => (place, shown, None),
            Home::Elsewhere(_) => {
                let label =
                    key.rows().first().map_or(Text::new(key.name()), |row| Text::new(row.label));
                let owner = owner_of(self.frame, part).filter(|_| !is_own_file);
                let setting =
                    owner.map_or(label.clone(), |owner| Text::new(InProject::Of { owner, label }));
                (setting, shown, Some(place))
            }
        })
    }
}

fn of_property(
    material: &Material,
    path: &KeyPath,
    values: [Option<&Value>; 2],
    place: Text,
) -> (Text, [String; 2], Option<Text>) {
    let property = material.shader.properties.iter().find(|it| it.name.value == path.name);
    let default = property.and_then(|property| match property.default.value {
        PropertyDefault::Number { value, .. } => Some(Value::from(f64::from(value))),
        PropertyDefault::Color(numbers) | PropertyDefault::Vector(numbers) => Some(list(&numbers)),
        PropertyDefault::Texture(_) => None,
    });
    let default = component_of(default, path);
    let shown = values.map(|value| {
        value
            .or(default.as_ref())
            .map_or("None".into(), |value| values::of_property(value, property))
    });
    let listed = property.filter(|it| !it.label.trim().is_empty() && !material::is_hidden(it));
    let mut label = listed.map_or(&path.name, |property| &property.label).clone();
    if let Some(component) = path.component {
        let is_color =
            property.is_some_and(|it| matches!(it.default.value, PropertyDefault::Color(_)));
        label += if is_color {
            [" > R", " > G", " > B", " > A"]
        } else {
            [" > X", " > Y", " > Z", " > W"]
        }[component];
    }
    (Text::new(label), shown, listed.is_none().then_some(place))
}

fn component_of(value: Option<Value>, path: &KeyPath) -> Option<Value> {
    match path.component {
        Some(component) => value?.as_array()?.get(component).cloned(),
        None => value,
    }
}

/// The image whose import setting a key is.
fn image_of(scene: &SceneText, part: Part, path: &KeyPath) -> Option<String> {
    let is_setting = schema_key(part, path)?.section() == schema::Section::Texture
        && path.name != texture::IMAGE.name;
    let mut image = path.clone();
    image.name = texture::IMAGE.name.into();
    Some(scene.value(part, image).filter(|_| is_setting)?.as_str()?.into())
}

fn file_name(path: &str) -> String {
    FilePath::new(path).name().into()
}
