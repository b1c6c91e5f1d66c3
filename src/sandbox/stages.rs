//! The scenes that a shader can be tried on.

use strum::VariantArray;

use super::{Key, Part, SceneFile};
use crate::diagnostic::Diagnostic;
use crate::document::Document;
use crate::files::{FilePath, Files};
use crate::rewrite::List;

/// In a stage's text, where the shader being tried goes.
const PLACEHOLDER: &str = "SHADER";
pub(super) const STARTER: (&str, &str) = ("starter.shader", include_str!("stages/starter.shader"));
const SCENERY: [(&str, &str); 2] = [
    ("stage/scenery.shader", include_str!("../../lessons/common/lit.shader")),
    ("stage/mask.shader", include_str!("stages/mask.shader")),
];
/// What describes the user's project, and not the stage.
const PROJECT_KEYS: [(Part, &str); 8] = [
    (Part::Camera, "path"),
    (Part::Settings, "color_space"),
    (Part::Settings, "hdr"),
    (Part::Settings, "depth"),
    (Part::Settings, "depth_bits"),
    (Part::Settings, "reversed_z"),
    (Part::Settings, "msaa"),
    (Part::Settings, "time"),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Staging {
    Overlap,
    Knot,
    Lights,
    Stencil,
}

pub(super) fn is_scenery(path: &FilePath) -> bool {
    SCENERY.iter().any(|(name, _)| path.as_str().ends_with(name))
}

/// What a new sandbox holds.
pub fn starter() -> Document {
    let (mut files, path) = (Files::default(), FilePath::new(STARTER.0));
    files.insert(path.clone(), STARTER.1);
    let mut document = Document::new(files, path);
    let mut stage = || {
        let mut scene = SceneFile::open(&document)?;
        scene.dress(Part::Object(0), STARTER.0, &document)?;
        Staging::Overlap.take_over(&mut document, &scene, 0)
    };
    stage().expect("a test builds the starter");
    Document::new(document.files, document.scene)
}

/// Whether the first shader is still there, as it was.
pub fn is_starter(document: &Document) -> bool {
    document
        .files
        .bytes(&FilePath::new(STARTER.0))
        .is_ok_and(|bytes| *bytes == *STARTER.1.as_bytes())
}

impl Staging {
    fn text(self) -> &'static str {
        match self {
            Self::Overlap => include_str!("stages/overlap.toml"),
            Self::Knot => include_str!("stages/knot.toml"),
            Self::Lights => include_str!("stages/lights.toml"),
            Self::Stencil => include_str!("stages/stencil.toml"),
        }
    }

    /// The stage that a scene began as, by the comment on its first line.
    pub fn of(scene: &SceneFile) -> Option<Self> {
        Self::VARIANTS
            .iter()
            .copied()
            .find(|own| own.text().lines().next() == scene.as_opened().lines().next())
    }

    /// Becomes the document's scene, with the shader, material, settings and effects that `old` has.
    pub(super) fn take_over(
        self,
        document: &mut Document,
        old: &SceneFile,
        chosen: usize,
    ) -> Result<(), Diagnostic> {
        let subject = old.subjects(chosen).first().copied();
        document.scene = old.path().sibling("stage.toml");
        document.files.insert(document.scene.clone(), self.text());
        for (name, text) in SCENERY.iter().filter(|(name, _)| self.text().contains(name)) {
            let path = document.scene.sibling(name);
            if document.files.bytes(&path).is_err() {
                document.files.insert(path, text);
            }
        }

        let mut scene = SceneFile::open(document)?;
        for object in scene.parts(List::Object) {
            if scene.word(object, "shader").as_deref() != Some(PLACEHOLDER) {
                continue;
            }
            let Some(subject) = subject else {
                scene.set(object, "shader", Some(SCENERY[0].0.into()))?;
                continue;
            };
            for key in ["shader", "keywords", "queue", "properties"] {
                scene.set(object, key, old.get(subject, key))?;
            }
        }
        for (part, key) in PROJECT_KEYS {
            scene.set(part, key, old.get(part, key))?;
        }
        for name in old.text.keys("globals") {
            let key = Key::from(name.as_str());
            scene.set(Part::Globals, key.clone(), old.get(Part::Globals, key))?;
        }
        scene.text.extend_from(List::Effect, &old.text)?;
        scene.save(document);
        Ok(())
    }
}
