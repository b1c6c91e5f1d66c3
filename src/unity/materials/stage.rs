//! Shows a material or a Shader Graph that is opened alone, on the stage that its shader would get.

use toml_edit::{DocumentMut, Table};

use super::absent::Role;
use super::{Key, Materials, find};
use crate::base::files::FilePath;
use crate::scene::schema::{List, Section, material, object, settings};
use crate::scene::{ColorSpace, stage_on};
use crate::shader::library::built_in_shader;
use crate::unity::context::Context;
use crate::unity::output::Entry;
use crate::unity::text::files::Unread;
use crate::unity::textures::Textures;
use crate::unity::yaml::{Class, FileId};

pub fn is_staged(path: &FilePath) -> bool {
    path.has_extension("mat") || path.has_extension("shadergraph")
}

/// The notes are listed under the file's name.
pub fn convert(cx: &mut Context, path: &FilePath) -> Result<(), Unread> {
    let mut materials = Materials::default();
    let object = if path.has_extension("mat") {
        let file = cx.project.file(path)?;
        let none =
            || file.damage.first().cloned().unwrap_or(Unread::NoObjects { path: path.clone() });
        file.first(&Class::Material).cloned().ok_or_else(none)?
    } else {
        materials.shaders.of_file(cx, path)?;
        find::made_up("", Some(path), FileId(0))
    };
    let key = Key::Material(path.clone(), object.id);
    let name = materials.of_object(
        cx,
        &mut Textures::default(),
        (key.clone(), &object),
        Role::Mesh,
        path.name(),
    );
    materials.finish(cx);

    let shader = &materials.converted[&key].shader;
    let source = match &shader.file {
        Some(file) => cx.output.files.source(file).ok(),
        None => built_in_shader(&shader.name).cloned(),
    };
    let source = source.ok_or_else(|| Unread::NotFound { path: FilePath::new(&shader.name) })?;
    let stage = stage_on(cx.settings.pipeline, &source, &cx.output.files);
    let stage: DocumentMut = stage.text.parse().expect("a test parses every stage");
    Stage { material: name, placeholder: source.path.name() }.copy(&stage, cx);
    // With no settings to tell, the stage's pipeline has its usual colour space.
    if cx.settings.are_present {
        let space = if cx.settings.is_linear { ColorSpace::Linear } else { ColorSpace::Gamma };
        cx.output.settings.set(settings::COLOR_SPACE, space);
        cx.output.settings.comes_from(
            &settings::COLOR_SPACE,
            &FilePath::new("ProjectSettings/ProjectSettings.asset"),
        );
    }
    Ok(())
}

struct Stage<'a> {
    /// The name of the material's entry.
    material: String,
    /// What the stage's `shader` keys call the material's shader.
    placeholder: &'a str,
}

impl Stage<'_> {
    fn is_subject(&self, table: &Table) -> bool {
        table.get(material::SHADER.name).and_then(|it| it.as_str()) == Some(self.placeholder)
    }

    fn copy(&self, stage: &DocumentMut, cx: &mut Context) {
        let tables = |section: Section| {
            let item = stage.get(section.name());
            let listed = item.and_then(|it| it.as_array_of_tables()).into_iter().flatten();
            listed.chain(item.and_then(|it| it.as_table()))
        };
        let name_of = |table: &Table| table.get(material::NAME.name)?.as_str().map(String::from);
        // The stage's own materials with the shader give way to the real one.
        let subjects = tables(Section::Entry(List::Material)).filter(|it| self.is_subject(it));
        let replaced: Vec<_> = subjects.filter_map(name_of).collect();
        for section in Section::all() {
            for table in tables(section) {
                let entry = self.entry(section, table, &replaced, cx);
                match section {
                    Section::Settings => cx.output.settings = entry,
                    Section::Urp => cx.output.urp = entry,
                    Section::Entry(List::Material) if self.is_subject(table) => {}
                    Section::Entry(list) => drop(cx.output.add(
                        list,
                        &name_of(table).unwrap_or("Main Camera".into()),
                        entry,
                    )),
                    _ => {}
                }
            }
        }
    }

    fn entry(
        &self,
        section: Section,
        table: &Table,
        replaced: &[String],
        cx: &mut Context,
    ) -> Entry {
        let mut entry = Entry::default();
        for key in section.keys().iter().filter(|key| key.name() != material::NAME.name) {
            let Some(value) = table.get(key.name()).and_then(|it| it.as_value()) else { continue };
            let names_material =
                [object::MATERIAL.name, settings::SKYBOX.name].contains(&key.name());
            match replaced.iter().any(|name| names_material && value.as_str() == Some(name)) {
                true => entry.put(*key, &self.material),
                false => entry.put(*key, value.clone()),
            };
        }
        if !self.is_subject(table) {
            return entry;
        }
        material::CONTENT.iter().for_each(|key| {
            entry.remove(key.name());
        });
        // An effect cannot name a material, so it has that one's values itself.
        match cx
            .output
            .entry(List::Material, &self.material)
            .filter(|_| section == Section::Entry(List::Effect))
        {
            Some(own) => {
                entry.origin = own.origin.clone();
                for key in section.keys() {
                    if let Some(value) = own.get(*key) {
                        entry.put(*key, value.clone());
                    }
                }
            }
            None => {
                entry.put(&object::MATERIAL, &self.material);
            }
        }
        entry
    }
}
