//! Textures by themselves, with no material or renderer. Every file is written here.

mod files;
mod formats;
mod fuzz;
mod settings;
mod sprites;

use std::sync::Arc;

use toml_edit::Value;

use super::{Sprite, Textures};
use crate::base::files::FilePath;
use crate::scene::{Texture, import_image};
use crate::unity::context::{Context, Use};
use crate::unity::hierarchy::Hierarchy;
use crate::unity::output::Output;
use crate::unity::project::Project;
use crate::unity::settings::ProjectSettings;
use crate::unity::tests::support::{HEADER, TestProject, guid, object};
use crate::unity::yaml::{Class, UnityFile};

/// What asking for an asset gave, and what it wrote.
struct Asked<T> {
    answer: Option<T>,
    output: Output,
}

fn reference(id: i64) -> String {
    format!("{{fileID: {id}, guid: {}}}", guid(1))
}

/// A project with one asset. `importer` is the fields of its `TextureImporter`, in flow style.
fn project(name: &str, content: &[u8], importer: &str) -> TestProject {
    let importer = format!("TextureImporter: {{{importer}}}");
    TestProject::default().asset(&format!("Assets/{name}"), 1, content, &importer)
}

fn ask<T>(
    project: TestProject,
    reference: &str,
    method: impl FnOnce(&mut Textures, &mut Context, Use) -> Option<T>,
) -> Asked<T> {
    let path = FilePath::new("Assets/Main.unity");
    let holder = object("Material", 1, &format!("m_Texture: {reference}"));
    let tree = project.file(path.as_str(), format!("{HEADER}{holder}")).tree();
    let (project, path) = Project::around(&tree, &path).unwrap();
    let holder = project.file(&path).unwrap().first(&Class::Material).unwrap().clone();
    let mut output = Output::new(&path);
    let hierarchy = Hierarchy::new(UnityFile::new(path, Vec::new()), &mut output);
    let settings = ProjectSettings::read(&project, &hierarchy, &mut output);
    let mut cx = Context::new(&project, &hierarchy, &settings, output);
    let used = Use { reference: &holder["m_Texture"], holder: &holder, object: "User" };
    Asked { answer: method(&mut Textures::default(), &mut cx, used), output: cx.output }
}

fn texture(name: &str, content: &[u8], importer: &str) -> Asked<Value> {
    ask(project(name, content, importer), &reference(2_800_000), Textures::texture)
}

fn sprite(content: &[u8], importer: &str, id: i64) -> Asked<Sprite> {
    ask(project("a.png", content, importer), &reference(id), Textures::sprite)
}

impl<T> Asked<T> {
    fn notes(&self) -> String {
        let notes = self.output.record().notes.into_iter().filter(|note| note.object == "User");
        notes.map(|note| format!("{}\n", note.message.en)).collect()
    }
}

impl Asked<Value> {
    /// One key of the texture's table as it is written, or nothing.
    fn key(&self, name: &str) -> String {
        let table = self.answer.as_ref().and_then(Value::as_inline_table);
        let value = table.unwrap_or_else(|| panic!("{}", self.notes())).get(name);
        value
            .map(|it| it.as_str().map_or(it.to_string().trim().into(), String::from))
            .unwrap_or_default()
    }

    /// The image as a scene loads it.
    fn loaded(&self) -> Arc<Texture> {
        import_image(&self.output.files, &FilePath::new(&self.key("image"))).unwrap()
    }

    /// Its texels, top row first.
    fn texels(&self) -> Vec<[u8; 4]> {
        let image = self.loaded();
        image.texels.rchunks(image.width as usize).flatten().copied().collect()
    }
}
