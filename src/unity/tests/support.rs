//! Writes small projects, and reads what an import makes of them.

use std::collections::BTreeMap;
use std::rc::Rc;

use glam::UVec2;

use crate::base::files::FilePath;
use crate::frame::Frame;
use crate::frame::engine::Engine;
use crate::unity::{Conversion, SCENE_FILE, Tree, convert};

pub const HEADER: &str = "%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n";

/// A GUID that is easy to write by hand.
pub fn guid(number: u32) -> String {
    format!("{number:032x}")
}

/// One object of a file. `fields` has one field a line, in flow style, with no indentation.
pub fn object(class: &str, id: i64, fields: &str) -> String {
    let lines: String = fields.lines().map(|line| format!("  {}\n", line.trim_start())).collect();
    format!("--- !u!1 &{id}\n{class}:\n{lines}")
}

/// A GameObject with its transform, which gets `id + 1`, and its components, from `id + 2` on.
/// The first field of a name counts, so `fields` and `transform` can replace the defaults.
pub fn game_object(id: i64, fields: &str, transform: &str, components: &[(&str, &str)]) -> String {
    let ids = id + 1..id + 2 + components.len() as i64;
    let listed: Vec<_> = ids.map(|id| format!("{{component: {{fileID: {id}}}}}")).collect();
    let own = format!("{fields}\nm_IsActive: 1\nm_Component: [{}]", listed.join(", "));
    let class = if transform.contains("m_AnchorMin") { "RectTransform" } else { "Transform" };
    let transform = format!("{transform}\nm_Father: {{fileID: 0}}");
    let parts = [(class, &*transform)].into_iter().chain(components.iter().copied());
    let parts = parts.zip(id + 1..).map(|((class, fields), part)| {
        object(class, part, &format!("m_GameObject: {{fileID: {id}}}\n{fields}"))
    });
    object("GameObject", id, &own) + &parts.collect::<String>()
}

#[derive(Clone, Default)]
pub struct TestProject(pub BTreeMap<FilePath, Vec<u8>>);

impl TestProject {
    pub fn file(mut self, path: &str, content: impl AsRef<[u8]>) -> Self {
        self.0.insert(FilePath::new(path), content.as_ref().into());
        self
    }

    /// A file with its `.meta`, which has the GUID `guid(number)` and then `importer`.
    pub fn asset(self, path: &str, number: u32, content: impl AsRef<[u8]>, importer: &str) -> Self {
        let meta = format!("fileFormatVersion: 2\nguid: {}\n{importer}", guid(number));
        self.file(path, content).file(&format!("{path}.meta"), meta)
    }

    /// Adds `Assets/Main.unity` with these objects, and imports it.
    pub fn import_scene(self, objects: &str) -> Conversion {
        self.file("Assets/Main.unity", format!("{HEADER}{objects}")).import("Assets/Main.unity")
    }

    pub fn import(&self, path: &str) -> Conversion {
        convert(&self.tree(), &FilePath::new(path)).unwrap()
    }

    pub fn tree(&self) -> Tree {
        Tree::in_memory(self.0.clone())
    }
}

/// The frame of an import, which must have no error.
pub fn frame(conversion: &Conversion, size: UVec2) -> Rc<Frame> {
    let built = Engine::default().build(&conversion.files, &FilePath::new(SCENE_FILE), size);
    built.into_result().unwrap()
}

/// The English notes about an object, joined.
pub fn notes(conversion: &Conversion, object: &str) -> String {
    let notes = conversion.record.notes.iter().filter(|note| note.object == object);
    notes.map(|note| format!("{}\n", note.message.en)).collect()
}
