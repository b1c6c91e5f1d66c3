//! Text that whypixel made from a shader, which can be read but not edited.

use std::rc::Rc;
use std::sync::Arc;

use crate::base::files::{FilePath, Files};
use crate::shader::cg::Program;
use crate::shader::library::{LoadedPass, LoadedShader};
use crate::ui::session::Session;
use crate::ui::text::editor::Editing;
use crate::ui::viewer::Viewer;
use crate::ui::widgets::code::Language;

pub struct Generated {
    pub label: String,
    from: Made,
}

enum Made {
    Passes(Rc<LoadedShader>),
    Wgsl(Arc<Program>),
}

impl Generated {
    pub fn text(&self, files: &Files) -> String {
        match &self.from {
            // It fails only while an include is broken, and the editor lists that error.
            Made::Passes(shader) => shader.expansion(files).unwrap_or_default(),
            Made::Wgsl(program) => program.wgsl.clone(),
        }
    }

    pub fn language(&self) -> Language {
        match self.from {
            Made::Passes(_) => Language::ShaderLab,
            Made::Wgsl(_) => Language::Cg,
        }
    }
}

/// The passes that a surface shader in the file stands for, and then the WGSL of each variant of
/// the file's passes that the frame draws with.
pub fn of(session: &Session, viewer: &Viewer, path: &FilePath) -> Vec<Generated> {
    let is_surface =
        |pass: &Rc<LoadedPass>| pass.surface.is_some() && pass.written.span.source.path == *path;
    let mut shaders = viewer
        .frame()
        .into_iter()
        .flat_map(|frame| &frame.materials)
        .map(|material| &material.shader);
    let passes = shaders.find(|shader| shader.passes.iter().any(is_surface)).map(|shader| {
        Generated { label: session.say(Editing::Passes), from: Made::Passes(shader.clone()) }
    });
    let draws = viewer.frame().into_iter().flat_map(|frame| frame.draws()).map(|(_, draw)| draw);
    let mut draws: Vec<_> =
        draws.filter(|draw| draw.pass.written.span.source.path == *path).collect();
    draws.sort_by_key(|draw| draw.pass.index);
    draws.dedup_by(|a, b| Rc::ptr_eq(&a.pass, &b.pass) && Arc::ptr_eq(&a.program, &b.program));
    let mut all = Vec::from_iter(passes);
    for draw in draws {
        let keywords = draw.keywords.distinctive();
        let variant =
            keywords.fold(draw.pass.light_mode.to_string(), |words, name| words + " " + name);
        let label = session.say(Editing::Wgsl { pass: draw.pass.index, variant });
        if all.iter().all(|known| known.label != label) {
            all.push(Generated { label, from: Made::Wgsl(draw.program.clone()) });
        }
    }
    all
}
