//! The shader that a new sandbox opens on. There is one for each pipeline.

use super::edit::assign_shader;
use super::{SceneFile, StagePreset, pipelines, scenery};
use crate::base::diagnostic::Diagnostic;
use crate::base::files::{FilePath, Files};
use crate::shader::shaderlab::Pipeline;
use crate::work::document::Document;

pub(super) const FILE: &str = "starter.shader";

fn text(pipeline: Pipeline) -> &'static str {
    match pipeline {
        Pipeline::Urp => include_str!("stages/starter.shader"),
        Pipeline::BuiltIn => include_str!("stages/starter.built-in.shader"),
    }
}

/// What a new sandbox holds. The app makes it at every start, so it compiles and parses nothing.
pub fn starter() -> Document {
    let material = format!("\"{FILE}\"\nproperties = {{ _BaseMap = \"tiles\" }}");
    let stage = StagePreset::Overlap.text().replace("\"SHADER\"", &material);
    let scene = FilePath::new("stage.toml");
    let mut files = Files::default();
    files.insert(FilePath::new(FILE), text(Pipeline::Urp));
    files.insert(scene.clone(), stage);
    scenery::bring(&mut files, &scene, scenery::LIT);
    Document::new(files, scene)
}

/// The pipeline of the first shader, if that is still there as it was.
pub fn starter_pipeline(document: &Document) -> Option<Pipeline> {
    let bytes = document.files.bytes(&FilePath::new(FILE)).ok()?;
    [Pipeline::Urp, Pipeline::BuiltIn]
        .into_iter()
        .find(|pipeline| *bytes == *text(*pipeline).as_bytes())
}

/// Puts a pipeline's starter in the place of the other's, and lets the scene follow it.
pub(super) fn switch(document: &mut Document, pipeline: Pipeline) -> Result<(), Diagnostic> {
    if starter_pipeline(document).is_none_or(|present| present == pipeline) {
        return Ok(());
    }
    document.files.insert(FilePath::new(FILE), text(pipeline));
    let mut scene = SceneFile::open(document)?;
    for material in scene.materials_with(Some(FILE)) {
        assign_shader(&mut scene, material, FILE, &document.files)?;
    }
    scene.save(document);
    if SceneFile::open(document)?.pipeline != pipeline {
        pipelines::choose(document, None)?;
    }
    let mut scene = SceneFile::open(document)?;
    pipelines::follow_with_cameras(&mut scene, &document.files)?;
    scene.save(document);
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scene::rewrite::Part;

    #[test]
    fn the_starter_is_what_putting_its_shader_on_its_stage_gives() {
        let mut files = Files::default();
        let scene = FilePath::new("stage.toml");
        files.insert(FilePath::new(FILE), text(Pipeline::Urp));
        files.insert(scene.clone(), "[[object]]");
        let mut staged = Document::new(files, scene);
        let mut scene = SceneFile::open(&staged).unwrap();
        staged.files.remove(scene.path());
        assign_shader(&mut scene, Part::Object(0), FILE, &staged.files).unwrap();
        StagePreset::Overlap.take_over(&mut staged, &scene, Part::Object(0)).unwrap();
        let texts = |document: Document| {
            let paths = document.files.in_memory().map(|(path, _)| path);
            (Vec::from_iter(paths.map(|path| document.files.source(path).unwrap())), document.scene)
        };
        assert_eq!(texts(starter()), texts(staged));
    }
}
