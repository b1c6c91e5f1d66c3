//! A fix: edits to the real text of shaders and of the scene.

mod apply;
pub mod buffers;
pub mod cameras;
pub mod casters;
mod copy;
pub mod features;
mod in_unity;
pub mod layers;
pub mod material;
pub mod passes;
pub mod plan;
pub mod settings;
pub mod sorting;
pub mod sprite_masks;
pub mod state;
pub mod surface;
pub mod ui;

use std::sync::Arc;

use toml_edit::Value;

use crate::base::diagnostic::{Diagnostic, Span};
use crate::base::files::{FilePath, Files, Source};
use crate::base::text::{Text, Wording};
use crate::diagnosis::text::experiment::Joined;
use crate::frame::Frame;
use crate::scene::rewrite::{List, Part, SceneKey};
use crate::shader::shaderlab::edit::Command;

#[derive(Clone, Debug)]
pub struct Fix {
    /// Short enough for a button.
    pub label: Text,
    edits: Vec<Edit>,
}

#[derive(Clone, Debug)]
pub enum Edit {
    /// `at` is the word `Pass` of pass number `pass`.
    Shader {
        at: Span,
        pass: usize,
        change: Change,
    },
    Scene(Box<SceneKey>, Option<Value>),
    /// A new file, for other edits to change in place of the built-in shader named `original`.
    CopyShader {
        original: String,
        copy: Arc<Source>,
    },
    /// Gives an object a copy of the `[[material]]` that it shares, after the scene's others.
    OwnMaterial {
        object: usize,
        entry: Part,
        slot: usize,
        span: Span,
    },
    /// Other edits name entries by their place, so an entry is added before them and moved after them.
    Entry {
        list: List,
        change: EntryChange,
        span: Span,
    },
}

#[derive(Clone, Copy, Debug)]
pub enum EntryChange {
    /// An empty one, at the end of the list.
    Add,
    Move {
        from: usize,
        to: usize,
    },
}

#[derive(Clone, Debug)]
pub enum Change {
    /// For this pass alone, unless it is a field of an inherited `Stencil` block.
    Set(Command, String),
    /// Where the command is written, and so for every pass that inherits it.
    SetInherited(Command, String),
    /// One of the SubShader's tags.
    Tag {
        name: &'static str,
        value: String,
    },
    RemoveStencil,
    RemovePass,
    /// Changes places with the pass after it.
    SwapWithNext,
    /// Puts a pass that writes only depth before this one.
    DepthPrePass,
    /// Makes two of this pass: one for back faces, then one for front faces.
    BackThenFront,
    Declare {
        name: String,
        line: String,
    },
    /// Replacements go by position, so they are made first. They must not overlap, nor add a pass
    /// before one that another change of the same fix names.
    Replace(Span, String),
}

impl Fix {
    /// `None` unless every part can be written.
    pub fn of(
        label: impl Wording + 'static,
        parts: impl IntoIterator<Item = Option<Vec<Edit>>>,
    ) -> Option<Self> {
        let mut parts = parts.into_iter().collect::<Option<Vec<_>>>()?;
        // A copied shader's material is given its present values, which other parts may change.
        parts.sort_by_key(|part| !part.iter().any(|edit| matches!(edit, Edit::CopyShader { .. })));
        let edits = parts.concat();
        (!edits.is_empty()).then(|| Self { label: Text::new(label), edits })
    }

    /// Both fixes, made one after the other.
    pub fn and(self, other: Self) -> Self {
        let label = Text::new(Joined::Labels { first: self.label, second: other.label });
        Self { label, edits: [self.edits, other.edits].concat() }
    }

    /// For use as a part of a larger fix.
    pub fn into_edits(self) -> Vec<Edit> {
        self.edits
    }

    /// Makes its edits of a shared material to a copy that only this object has.
    pub fn for_one_object(self, frame: &Frame, object: usize) -> Option<Self> {
        Some(Self { edits: material::for_one_object(frame, object, self.edits)?, ..self })
    }

    /// The files with the fix made. Comments and layout stay as they are.
    pub fn apply(&self, files: &Files, scene: &FilePath) -> Result<Files, Diagnostic> {
        apply::all(&self.edits, files, scene)
    }

    /// Where each setting that it changes is in Unity's own interface. `after` has the fix made.
    pub fn in_unity(&self, frame: &Frame, after: &Files) -> Vec<Text> {
        in_unity::places(&self.edits, frame, after)
    }

    /// The files that it rewrites or adds.
    pub fn paths(&self, scene: &FilePath) -> Vec<FilePath> {
        let path = |edit: &Edit| match edit {
            Edit::Shader { at, .. } => at.source.path.clone(),
            Edit::CopyShader { copy, .. } => copy.path.clone(),
            Edit::Scene(..) | Edit::OwnMaterial { .. } | Edit::Entry { .. } => scene.clone(),
        };
        let mut paths: Vec<_> = self.edits.iter().map(path).collect();
        paths.sort();
        paths.dedup();
        paths
    }
}
