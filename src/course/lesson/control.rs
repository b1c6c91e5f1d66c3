//! Controls. One keeps no value of its own: it reads the text of the files, and rewrites it.

use std::ops::Range;
use std::sync::Arc;

use super::twin::{key_in_use, port, shader_as_drawn, shader_in_use};
use super::version::scene_text;
use crate::base::diagnostic::{Diagnostic, Span, Spanned};
use crate::base::files::{FilePath, Files};
use crate::course::text::lesson::ControlProblem;
use crate::scene::rewrite::{SceneKey, source};
use crate::scene::text::EditProblem;
use crate::shader::shaderlab::Pipeline;
use crate::shader::shaderlab::edit::{self, Command};

#[derive(Clone, Debug)]
pub struct Control {
    pub name: Spanned<String>,
    pub kind: ControlKind,
}

#[derive(Clone, Debug)]
pub enum ControlKind {
    Choice(Choice),
    Slider(Slider),
}

#[derive(Clone, Debug)]
pub struct Choice {
    /// Their names in `lesson.toml`. The prose has their labels.
    pub options: Vec<String>,
    pub(super) targets: Vec<Target>,
}

/// It writes only to the scene, so that dragging it never recompiles a shader.
#[derive(Clone, Debug)]
pub struct Slider {
    pub min: f32,
    pub max: f32,
    pub step: f32,
    pub(super) keys: Vec<SceneKey>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Value {
    /// An index into a choice's options.
    Option(usize),
    Number(f32),
}

/// Something that a choice writes, with one of `values` for each option.
#[derive(Clone, Debug)]
pub(super) enum Target {
    Command {
        file: Spanned<FilePath>,
        pass: usize,
        command: Command,
        values: Vec<String>,
    },
    Snippet {
        file: Spanned<FilePath>,
        values: Vec<String>,
    },
    /// `None` removes the key.
    Scene {
        key: SceneKey,
        values: Vec<Option<toml_edit::Value>>,
    },
    /// Moves the scene to a pipeline. The `carried` controls keep their values in the twins.
    Pipeline {
        span: Span,
        values: Vec<Pipeline>,
        carried: Vec<Arc<Control>>,
    },
    /// It is left alone while the scene is on the other pipeline.
    Only {
        pipeline: Pipeline,
        target: Box<Target>,
    },
}

impl Control {
    /// Its title where the prose gives it none.
    pub fn default_title(&self) -> String {
        match &self.kind {
            ControlKind::Choice(Choice { targets, .. })
                if let [Target::Command { command, .. }] = &targets[..] =>
            {
                command.to_string()
            }
            _ => self.name.value.replace(['-', '_'], " "),
        }
    }

    pub(super) fn switches_pipeline(&self) -> bool {
        let switches = |target: &Target| matches!(target, Target::Pipeline { .. });
        matches!(&self.kind, ControlKind::Choice(choice) if choice.targets.iter().any(switches))
    }

    /// If it switches the pipeline, gives it the other choices of its lesson to carry over.
    pub(super) fn carry_across_pipelines(&mut self, all: &[Arc<Self>]) {
        let ControlKind::Choice(choice) = &mut self.kind else { return };
        let is_carried = |control: &&Arc<Self>| {
            matches!(control.kind, ControlKind::Choice(_)) && !control.switches_pipeline()
        };
        for target in &mut choice.targets {
            if let Target::Pipeline { carried, .. } = target {
                *carried = all.iter().filter(is_carried).cloned().collect();
            }
        }
    }

    /// A control for each of its targets, named after it and numbered if there are several.
    pub(super) fn parts(&self) -> Vec<Self> {
        let kinds: Vec<_> = match &self.kind {
            ControlKind::Choice(choice) => (choice.targets.iter())
                .map(|target| Choice { targets: vec![target.clone()], ..choice.clone() })
                .map(ControlKind::Choice)
                .collect(),
            ControlKind::Slider(slider) => (slider.keys.iter())
                .map(|key| ControlKind::Slider(Slider { keys: vec![key.clone()], ..*slider }))
                .collect(),
        };
        if kinds.len() == 1 {
            return vec![self.clone()];
        }
        let part = |(number, kind)| {
            let value = format!("{} #{number}", self.name.value);
            Self { name: Spanned { value, span: self.name.span.clone() }, kind }
        };
        (1_usize..).zip(kinds).map(part).collect()
    }

    /// `None` if the text has been edited into something that the control cannot show.
    /// A slider's number may lie outside its range for the same reason.
    pub fn read(&self, files: &Files, scene: &FilePath) -> Result<Option<Value>, Diagnostic> {
        match &self.kind {
            ControlKind::Choice(choice) => {
                let each = choice.targets.iter().map(|target| target.matches(files, scene));
                let matches: Vec<_> =
                    each.filter_map(Result::transpose).collect::<Result<_, _>>()?;
                let holds = |option: &usize| matches.iter().all(|target| target[*option]);
                let found = (0..choice.options.len()).find(holds).filter(|_| !matches.is_empty());
                Ok(found.map(Value::Option))
            }
            ControlKind::Slider(slider) => {
                let text = scene_text(files, scene, &self.name.span)?;
                let each = slider.keys.iter().map(|key| text.number(&key_in_use(key, &text)));
                let numbers = each.collect::<Result<Vec<_>, _>>()?;
                let agree = numbers.iter().all(|number| *number == numbers[0]);
                Ok(numbers[0].filter(|_| agree).map(Value::Number))
            }
        }
    }

    /// Writes every target or, on an error, none.
    pub fn write(
        &self,
        files: &mut Files,
        scene: &FilePath,
        value: Value,
    ) -> Result<(), Diagnostic> {
        let mut edited = files.clone();
        match (&self.kind, value) {
            (ControlKind::Choice(choice), Value::Option(index)) if index < choice.options.len() => {
                for target in &choice.targets {
                    target.write(&mut edited, scene, index)?;
                }
            }
            (ControlKind::Slider(slider), Value::Number(number)) if number.is_finite() => {
                let mut text = scene_text(files, scene, &self.name.span)?;
                for key in &slider.keys {
                    text.set_number(&key_in_use(key, &text), number)?;
                }
                text.save(&mut edited);
            }
            _ => {
                let problem = ControlProblem::NoSuchValue { control: self.name.value.clone() };
                return Err(Diagnostic::error(problem, self.name.span.clone()));
            }
        }
        *files = edited;
        Ok(())
    }
}

impl Target {
    /// Where the lesson names it.
    pub(super) fn span(&self) -> &Span {
        match self {
            Self::Command { file, .. } | Self::Snippet { file, .. } => &file.span,
            Self::Scene { key, .. } => &key.span,
            Self::Pipeline { span, .. } => span,
            Self::Only { target, .. } => target.span(),
        }
    }

    fn pipeline_of(&self, files: &Files, scene: &FilePath) -> Result<Pipeline, Diagnostic> {
        Ok(scene_text(files, scene, self.span())?.pipeline(files))
    }

    /// For each option, whether the text has its value. `None` if it is for the other pipeline.
    pub(super) fn matches(
        &self,
        files: &Files,
        scene: &FilePath,
    ) -> Result<Option<Vec<bool>>, Diagnostic> {
        Ok(Some(match self {
            Self::Command { file, pass, command, values } => {
                let file = &shader_in_use(file, files, scene);
                let written =
                    edit::get(&shader_as_drawn(file, files, scene)?, *pass, *command).text;
                values.iter().map(|value| words(value).eq(words(&written))).collect()
            }
            Self::Snippet { file, values } => {
                let text = with_line_feeds(files, &shader_in_use(file, files, scene))?;
                let found = find_snippet(&text, values).map(|range| &text[range]);
                values.iter().map(|value| found == Some(value)).collect()
            }
            Self::Scene { key, values } => {
                let text = scene_text(files, scene, &key.span)?;
                let key = key_in_use(key, &text);
                let each = values.iter().map(|value| text.holds(&key, value.as_ref()));
                each.collect::<Result<_, _>>()?
            }
            Self::Pipeline { values, .. } => {
                let current = self.pipeline_of(files, scene)?;
                values.iter().map(|value| *value == current).collect()
            }
            Self::Only { pipeline, target } if *pipeline == self.pipeline_of(files, scene)? => {
                return target.matches(files, scene);
            }
            Self::Only { .. } => return Ok(None),
        }))
    }

    fn write(&self, files: &mut Files, scene: &FilePath, option: usize) -> Result<(), Diagnostic> {
        match self {
            Self::Command { file, pass, command, values } => {
                let file = &shader_in_use(file, files, scene);
                let path = file.value.clone();
                let value = &values[option];
                let Some(text) =
                    edit::set(&shader_as_drawn(file, files, scene)?, *pass, *command, value)
                else {
                    let problem = EditProblem::NoSuchPass { path, pass: *pass };
                    return Err(Diagnostic::error(problem, file.span.clone()));
                };
                files.insert(path, text);
            }
            Self::Snippet { file, values } => {
                let file = &shader_in_use(file, files, scene);
                let mut text = with_line_feeds(files, file)?;
                let Some(range) = find_snippet(&text, values) else {
                    let path = file.value.clone();
                    let snippets = values.join("` / `");
                    let problem = ControlProblem::SnippetNotFound { path, snippets };
                    return Err(Diagnostic::error(problem, file.span.clone()));
                };
                text.replace_range(range, &values[option]);
                files.insert(file.value.clone(), text);
            }
            Self::Scene { key, values } => {
                let mut text = scene_text(files, scene, &key.span)?;
                text.set(&key_in_use(key, &text), values[option].clone())?;
                text.save(files);
            }
            Self::Pipeline { span, values, carried } => {
                let read = |control: &Control, files: &Files| control.read(files, scene).ok()?;
                let before: Vec<_> = carried.iter().map(|control| read(control, files)).collect();
                port(files, scene, values[option], span)?;
                for (control, value) in carried.iter().zip(before) {
                    // A control whose text the twin lacks is left behind.
                    if let Some((old, new)) = value.zip(read(control, files))
                        && old != new
                    {
                        control.write(files, scene, old)?;
                    }
                }
            }
            Self::Only { pipeline, target } => {
                if *pipeline == self.pipeline_of(files, scene)? {
                    target.write(files, scene, option)?;
                }
            }
        }
        Ok(())
    }
}

/// Saved or shared edits may still end their lines as Windows does, and a snippet never does.
fn with_line_feeds(files: &Files, file: &Spanned<FilePath>) -> Result<String, Diagnostic> {
    Ok(source(files, &file.value, &file.span)?.text.replace("\r\n", "\n"))
}

/// ShaderLab ignores case and spacing.
fn words(text: &str) -> impl Iterator<Item = String> {
    let words = text.split(|c: char| c.is_whitespace() || c == ',');
    words.filter(|word| !word.is_empty()).map(str::to_lowercase)
}

/// Where the one snippet that is present lies. The longest wins, so that `// clip(a);` is not
/// also taken for `clip(a);`.
fn find_snippet(text: &str, snippets: &[String]) -> Option<Range<usize>> {
    let found =
        snippets.iter().filter_map(|snippet| text.find(snippet).map(|at| at..at + snippet.len()));
    let range = found.max_by_key(Range::len)?;
    let rest = [&text[..range.start], &text[range.end..]];
    let again = rest.iter().any(|rest| snippets.iter().any(|snippet| rest.contains(snippet)));
    (!again).then_some(range)
}
