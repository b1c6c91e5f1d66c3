//! The route from files to a frame, with the caches that make the next trip short.

use std::rc::Rc;
use std::sync::Arc;

use glam::UVec2;

use super::build::{build, fits};
use super::model::Frame;
use crate::base::diagnostic::{Diagnostic, Span};
use crate::base::files::{FilePath, Files, Source};
use crate::base::text::Text;
use crate::base::text::common::FileProblem;
use crate::scene::{self, Assets, Scene};
use crate::shader::library::Library;
use crate::shader::pasting;

/// A clone starts with all that is loaded and compiled, and from then on keeps its own caches.
#[derive(Clone, Default)]
pub struct Engine {
    library: Library,
    assets: Assets,
    last: Option<LastScene>,
}

/// The last scene that loaded. While only the camera or the clock moves, it is not read again.
#[derive(Clone)]
struct LastScene {
    files: Files,
    path: FilePath,
    loaded: scene::Loaded,
}

pub struct Built {
    /// `None` if the scene has an error. A shader with one is drawn magenta.
    pub frame: Option<Rc<Frame>>,
    pub diagnostics: Vec<Diagnostic>,
}

impl Built {
    pub fn first_error(&self) -> Option<&Diagnostic> {
        self.diagnostics.iter().find(|diagnostic| diagnostic.is_error())
    }

    /// The frame, if nothing in it has an error.
    pub fn sound(&self) -> Option<Rc<Frame>> {
        self.frame.clone().filter(|_| self.first_error().is_none())
    }

    /// The frame to work with. In a scene from Unity, as in Unity itself, a shader with an error
    /// costs only its own objects.
    pub fn usable(&self) -> Option<Rc<Frame>> {
        self.frame.clone().filter(|frame| frame.scene.imported.is_some()).or_else(|| self.sound())
    }

    /// The frame, or else the first error in words.
    pub fn into_result(self) -> Result<Rc<Frame>, Text> {
        self.usable().ok_or_else(|| Text::new(self.first_error().cloned()))
    }
}

/// The text of a scene file, or of the stage that a shader is shown on.
pub fn scene_source(files: &Files, path: &FilePath) -> Result<Arc<Source>, Diagnostic> {
    let failed = |problem| Diagnostic::error(problem, Span::whole(&Source::new(path.clone(), "")));
    let source = files.source(path).map_err(|error| failed(FileProblem::new(path, error)))?;
    if path.has_extension("toml") {
        Ok(source)
    } else if path.has_extension("shader") {
        Ok(scene::stage(&source, files))
    } else {
        Err(failed(FileProblem::UnknownKind { path: path.clone() }))
    }
}

impl Engine {
    pub fn build(&mut self, files: &Files, path: &FilePath, size: UVec2) -> Built {
        self.build_adjusted(files, path, size, |_| {})
    }

    /// `adjust` may change the scene, such as its camera, before the frame is made.
    pub fn build_adjusted(
        &mut self,
        files: &Files,
        path: &FilePath,
        size: UVec2,
        adjust: impl FnOnce(&mut Scene),
    ) -> Built {
        let scene::Loaded { scene, mut diagnostics } = self.load(files, path);
        let frame = scene.and_then(|mut scene| {
            adjust(&mut scene);
            scene.size_render_textures(size);
            scene.lay_out_canvases(size);
            let built = build(Rc::new(scene), size, &mut self.library, (files, path));
            let (frame, more) = built.map_err(|error| diagnostics.push(error)).ok()?;
            diagnostics.extend(more);
            Some(Rc::new(frame))
        });
        pasting::explain(&mut diagnostics);
        Built { frame, diagnostics }
    }

    /// Whether a scene that [`Self::load`] gave is within a frame's limits. If not, the error.
    pub fn fits(
        &mut self,
        mut scene: Scene,
        files: &Files,
        path: &FilePath,
        size: UVec2,
    ) -> Result<(), Diagnostic> {
        scene.lay_out_canvases(size);
        fits(Rc::new(scene), size, &mut self.library, (files, path))
    }

    /// The scene alone, with every one of its diagnostics.
    pub fn load(&mut self, files: &Files, path: &FilePath) -> scene::Loaded {
        if let Some(last) =
            self.last.as_ref().filter(|last| last.path == *path && last.files == *files)
        {
            return last.loaded.clone();
        }
        let loaded = match scene_source(files, path) {
            Ok(source) => scene::load(&source, files, &mut self.assets),
            Err(error) => scene::Loaded { scene: None, diagnostics: vec![error] },
        };
        // One that failed may lack only a file, which can turn up on the disk.
        self.last = loaded.scene.is_some().then(|| LastScene {
            files: files.clone(),
            path: path.clone(),
            loaded: loaded.clone(),
        });
        loaded
    }

    /// What [`Self::build`] reports, and also what is wrong in the passes and variants that its
    /// frame does not use.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn check(&mut self, files: &Files, path: &FilePath) -> Vec<Diagnostic> {
        use crate::base::diagnostic::Distinct;

        let Built { frame, diagnostics } = self.build(files, path, super::model::DEFAULT_SIZE);
        let mut others = Distinct::default();
        let mut all = Distinct::default();
        let mut checked = Vec::new();
        for scene in frame.iter().map(|frame| &frame.scene) {
            for name in scene.shaders() {
                if let scene::ShaderName::File(path) = &name.value
                    && !checked.contains(&path)
                    && let Some(shader) =
                        self.library.file_on(Some(scene.pipeline), path, files, &name.span).shader
                {
                    checked.push(path);
                    others.extend(self.library.check(&shader, files));
                }
            }
        }
        if let Some(frame) = &frame {
            super::shared::sky::allow_reading_sun(frame, &mut others.list);
        }
        pasting::explain(&mut others.list);
        all.extend(diagnostics.into_iter().chain(others.list));
        let mut diagnostics = all.list;
        diagnostics.sort_by_key(|diagnostic| {
            (diagnostic.span.source.path.clone(), diagnostic.span.range.start)
        });
        diagnostics
    }
}
