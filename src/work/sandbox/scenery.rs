//! The shaders that the sandbox's stages bring along for everything but the user's objects. Each
//! has a SubShader for either pipeline.

use super::SceneFile;
use super::scene_file::distinct;
use crate::base::diagnostic::Diagnostic;
use crate::base::files::{FilePath, Files};
use crate::scene::rewrite::KeyPath;
use crate::scene::schema::material;
use crate::shader::shaderlab::{self, SubShader};
use crate::work::document::versions;

/// The plain lit shader, by its path from the stage.
pub(super) const LIT: &str = "stage/scenery.shader";
const LIT_TEXT: &str = include_str!("stages/scenery.shader");
/// A texture and a colour that are blended in, for what the Add menu brings.
pub const UNLIT: &str = "stage/unlit.shader";

/// Each shader's path from the stage, and its text.
pub const FILES: [(&str, &str); 3] = [
    (LIT, LIT_TEXT),
    (UNLIT, include_str!("stages/unlit.shader")),
    ("stage/mask.shader", include_str!("stages/mask.shader")),
];

/// The course's scenery, which comes along with a step. Each is for one pipeline.
const OF_LESSONS: [&str; 2] = ["common/lit.shader", "common/lit.urp.shader"];
/// The properties of the course's scenery for URP, and what [`LIT`] calls them.
const RENAMED: [(&str, &str); 3] =
    [("_BaseColor", "_Color"), ("_BaseMap", "_MainTex"), ("_BaseMap_ST", "_MainTex_ST")];

fn is_named(path: &FilePath, name: &str) -> bool {
    path.as_str()
        .strip_suffix(name)
        .is_some_and(|folder| folder.is_empty() || folder.ends_with('/'))
}

/// Puts one of [`FILES`] beside a scene, unless it is there.
pub(super) fn bring(files: &mut Files, scene: &FilePath, name: &str) {
    let place = scene.sibling(name);
    if let Some((_, text)) = FILES.iter().find(|(it, _)| *it == name && !files.exists(&place)) {
        files.insert(place, text);
    }
}

pub fn is_scenery(path: &FilePath) -> bool {
    FILES.iter().map(|(name, _)| name).chain(&OF_LESSONS).any(|name| is_named(path, name))
}

fn is_for_both(path: &FilePath, files: &Files) -> bool {
    let shader = files.source(path).ok().and_then(|source| shaderlab::parse(&source).readable());
    let sub_shaders = shader.map(|shader| shader.sub_shaders).unwrap_or_default();
    let is_scriptable = |sub_shader: &SubShader| sub_shader.scriptable().is_some();
    sub_shaders.iter().any(is_scriptable) && !sub_shaders.iter().all(is_scriptable)
}

/// Makes lit scenery that is for only one pipeline follow the scene's: a lesson's, or that of a
/// stage from before URP was the default. The shader that it had stays among the files.
pub(super) fn follow_pipeline(scene: &mut SceneFile, files: &mut Files) -> Result<(), Diagnostic> {
    let is_lit = |path: &FilePath| OF_LESSONS.iter().chain([&LIT]).any(|name| is_named(path, name));
    let mut materials = distinct(scene.slots().map(|(_, material)| material));
    materials.retain(|part| {
        scene.shader_file(*part).is_some_and(|path| is_lit(&path) && !is_for_both(&path, files))
    });
    let place = scene.path().sibling(LIT);
    if !materials.is_empty() && !is_for_both(&place, files) {
        if let Ok(old) = files.bytes(&place) {
            versions::keep(files, &place, old);
        }
        files.insert(place, LIT_TEXT);
    }
    for part in materials {
        scene.text.write(part, material::SHADER, Some(LIT.into()))?;
        for (from, to) in RENAMED {
            if let Some(value) = scene.text.value(part, KeyPath::property(from)) {
                scene.text.write(part, KeyPath::property(from), None)?;
                scene.text.write(part, KeyPath::property(to), Some(value))?;
            }
        }
    }
    Ok(())
}
