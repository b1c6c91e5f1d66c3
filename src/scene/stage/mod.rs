//! The scene that a shader is shown in when it comes without one.
//!
//! Each purpose has a TOML file here. Words in capitals stand for what depends on the shader, and
//! the scenery's properties have their Built-in names.

mod flat;
mod purpose;
mod samples;
#[cfg(test)]
mod tests;

use std::cell::RefCell;
use std::sync::Arc;

use flat::NeededSetting;
pub use flat::needed_settings;
pub use purpose::{Purpose, is_image_effect};
pub use samples::sample_textures;
use samples::{clamped, samples};
use toml_edit::{InlineTable, Value};

use super::rewrite::SceneText;
use crate::base::files::{Files, Source};
use crate::shader::library::facts;
use crate::shader::shaderlab::{self, Pipeline, Property, Shader};

/// The sandbox has these two as they are, and fills in their path and their material itself.
pub const SPRITES_STAGE: &str = include_str!("sprites.toml");
pub const MASKED_LIST_STAGE: &str = include_str!("masked_list.toml");

/// A stage, with the shader and the files that it was made for.
struct Made {
    shader: Arc<Source>,
    files: Files,
    stage: Arc<Source>,
}

thread_local! {
    /// Choosing a stage compiles the shader, and the sandbox asks for its scene in every frame.
    static LAST: RefCell<Option<Made>> = const { RefCell::new(None) };
}

pub fn stage(shader: &Arc<Source>, files: &Files) -> Arc<Source> {
    let kept = LAST.take().filter(|last| last.shader == *shader && last.files == *files);
    let made = kept.unwrap_or_else(|| Made {
        shader: shader.clone(),
        files: files.clone(),
        stage: stage_on(None, shader, files),
    });
    let stage = made.stage.clone();
    LAST.set(Some(made));
    stage
}

/// The stage with scenery for a pipeline. `None` is the one that the shader is written for.
pub fn stage_on(pipeline: Option<Pipeline>, source: &Arc<Source>, files: &Files) -> Arc<Source> {
    let shader = shaderlab::parse(source).readable();
    let pipeline = pipeline.or(shader.as_ref().map(Shader::written_for)).unwrap_or_default();
    let purpose = shader.as_ref().map_or(Purpose::Surface, |it| Purpose::of(it, source, files));
    let properties = shader.as_ref().map_or(&[][..], |shader| &shader.properties);
    let main = main_texture(purpose, properties, source, files);
    let text = filled(template(purpose), main, properties, pipeline, source);
    let needed = shader.as_ref().map_or(Vec::new(), needed_settings);
    let text = with_settings(&text, needed).unwrap_or(text);
    Arc::new(Source { path: source.path.sibling("stage.toml"), text, built_in: true })
}

fn with_settings(text: &str, settings: Vec<NeededSetting>) -> Option<String> {
    let mut text = SceneText::as_written(Source::generated(text)).ok()?;
    for NeededSetting { part, key, value } in settings {
        text.write(part, key, Some(value)).ok()?;
    }
    Some(text.to_string())
}

/// The stage that a shader had while sprites were shown on quads, if it has another one now. Work
/// that was stored then keeps it.
pub fn earlier_stage(source: &Arc<Source>, files: &Files) -> Option<String> {
    let shader = shaderlab::parse(source).readable()?;
    let then = Purpose::judged(&shader, source, files, flat::purpose_on_quads);
    let (template, main) = match (then, Purpose::of(&shader, source, files)) {
        (Purpose::Sprite, _) => (include_str!("quads.toml"), clamped("leaves")),
        (_, Purpose::Sprite | Purpose::Ui) => {
            (template(then), main_texture(then, &shader.properties, source, files))
        }
        _ => return None,
    };
    Some(filled(template, main, &shader.properties, shader.written_for(), source))
}

fn filled(
    template: &str,
    main: Value,
    properties: &[Property],
    pipeline: Pipeline,
    source: &Source,
) -> String {
    let table = |main| InlineTable::from_iter(samples(properties, main)).to_string();
    with_scenery(template, pipeline)
        .replace("\"EVERY TEXTURE\"", &table(Some(main)))
        .replace("\"ALL BUT THE MAIN TEXTURE\"", &table(None))
        .replace("\"SHADER\"", &Value::from(source.path.name()).to_string())
}

fn template(purpose: Purpose) -> &'static str {
    match purpose {
        Purpose::Surface => include_str!("surface.toml"),
        Purpose::Effect => include_str!("effect.toml"),
        Purpose::Skybox => include_str!("skybox.toml"),
        Purpose::Sprite => SPRITES_STAGE,
        Purpose::Ui => MASKED_LIST_STAGE,
        Purpose::FlatDecal => include_str!("flat_decal.toml"),
        Purpose::BoxDecal => include_str!("box_decal.toml"),
        Purpose::SeeThrough => include_str!("see_through.toml"),
        Purpose::Toon => include_str!("toon.toml"),
    }
}

fn with_scenery(template: &str, pipeline: Pipeline) -> String {
    match pipeline {
        Pipeline::BuiltIn => (template.replace("MATTE", "Legacy Shaders/Diffuse"))
            .replace("GLOSSY", "Standard")
            .replace("PATH", "forward"),
        Pipeline::Urp => (template.replace("MATTE", "Universal Render Pipeline/Simple Lit"))
            .replace("GLOSSY", "Universal Render Pipeline/Lit")
            .replace("PATH", "urp")
            .replace("_MainTex", "_BaseMap")
            .replace("_Color", "_BaseColor"),
    }
}

fn main_texture(
    purpose: Purpose,
    properties: &[Property],
    source: &Arc<Source>,
    files: &Files,
) -> Value {
    purpose.main_texture().unwrap_or_else(|| {
        let is_cutoff = |property: &Property| property.name.value.to_lowercase().contains("cutoff");
        let is_cutout = properties.iter().any(is_cutoff) || facts::is_cutout(source, files);
        if is_cutout { "lattice" } else { "checker" }.into()
    })
}
