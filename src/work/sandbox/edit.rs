//! What the sandbox's controls do to the files.

use glam::Vec3;
use toml_edit::Value;

use super::adding::Adder;
use super::field::{list, numbers};
use super::{Addition, SceneFile, Slot, StagePreset, pipelines, placing, setting, starter};
use crate::base::diagnostic::{Diagnostic, Spanned};
use crate::base::files::{FilePath, Files};
use crate::scene::Purpose;
use crate::scene::rewrite::{self, KeyPath, List, Part};
use crate::scene::schema::object::Kind;
use crate::scene::schema::{material, object, texture, ui};
use crate::scene::text::EditProblem;
use crate::shader::library::facts;
use crate::shader::shaderlab::edit::{self, Command};
use crate::shader::shaderlab::{self, MAIN_TEXTURES, Pipeline};
use crate::work::document::{Document, versions};

/// How far to the side a copy is put, so that it can be seen.
const COPY_OFFSET: f32 = 0.5;

#[derive(Clone, Debug)]
pub enum Edit {
    /// `None` removes the key, so that its default holds.
    Set {
        parts: Vec<Part>,
        key: KeyPath,
        value: Option<Value>,
    },
    /// Moves an object, a canvas, a light or a camera to a point in the world.
    Move(Part, Vec3),
    /// Gives a material a shader, by the name that the scene file calls it.
    Shader(Part, String),
    /// Gives a shader to one slot alone. If others share its material, it gets a copy first.
    ShaderOfSlot(Slot, String),
    /// Puts the material of this name into a slot. `None` is Unity's default for a sprite or a graphic.
    Material(Slot, Option<String>),
    /// Gives a slot a copy of the material that it shares.
    Unshare(Slot),
    State {
        file: Spanned<FilePath>,
        pass: usize,
        command: Command,
        arguments: String,
    },
    Add(Addition),
    Duplicate(Part),
    Delete(Part),
    /// Moves an entry to the place of another in its list.
    Reorder(Part, Part),
    SortingLayer(String, SortingLayerEdit),
    Stage(StagePreset),
    /// Draws the scene with a pipeline. `None` leaves the choice to its shaders.
    Pipeline(Option<Pipeline>),
    /// Swaps the first shader, while that is as it came, for this pipeline's.
    Starter(Pipeline),
    /// Shows another of the sandbox's scene files, as it is.
    Scene(FilePath),
    RemoveFile(FilePath),
    /// Puts an earlier version of a file back in its place.
    BringBack(FilePath),
}

#[derive(Clone, Debug)]
pub enum SortingLayerEdit {
    Rename(String),
    MoveTo(usize),
    Delete,
}

impl Edit {
    pub fn set(part: Part, key: impl Into<KeyPath>, value: Value) -> Self {
        Self::Set { parts: vec![part], key: key.into(), value: Some(value) }
    }

    /// Makes all of the edit or none. `chosen` is what is being worked on. Gives the part that
    /// is to be selected next, if that changes.
    pub fn apply(self, document: &mut Document, chosen: Part) -> Result<Option<Part>, Diagnostic> {
        let mut edited = document.clone();
        let selected = self.make(&mut edited, chosen)?;
        document.files = edited.files;
        document.scene = edited.scene;
        Ok(selected)
    }

    fn make(self, document: &mut Document, chosen: Part) -> Result<Option<Part>, Diagnostic> {
        match self {
            // These three are a way out of a scene that does not parse.
            Self::Scene(path) => document.scene = path,
            Self::RemoveFile(path) => placing::remove(document, &path),
            Self::BringBack(version) => versions::bring_back(&mut document.files, &version),
            Self::State { file, pass, command, arguments } => {
                let pipeline = SceneFile::open(document)?.pipeline;
                set_state(&mut document.files, &file, pipeline, pass, command, &arguments)?;
            }
            Self::Pipeline(pipeline) => pipelines::choose(document, pipeline)?,
            Self::Starter(pipeline) => starter::switch(document, pipeline)?,
            Self::Stage(preset) => {
                preset.take_over(document, &SceneFile::open(document)?, chosen)?;
                let subjects = SceneFile::open(document)?.subjects(Part::Object(0));
                return Ok(Some(subjects.first().map_or(Part::Object(0), |(slot, _)| slot.user)));
            }
            edit => {
                let mut scene = SceneFile::open(document)?;
                let affected = edit.renamed_or_deleted(&scene);
                let selected = edit.rewrite(&mut scene, &mut document.files, chosen)?;
                follow_in_record(document, &scene, affected);
                scene.save(document);
                return Ok(selected);
            }
        }
        Ok(None)
    }

    /// The entries that it renames or deletes, each with its name and, unless it goes, its part.
    fn renamed_or_deleted(&self, scene: &SceneFile) -> Vec<(List, String, Option<Part>)> {
        let named = |part: Part, stays: bool| {
            Some((part.listed()?.0, scene.text.name(part)?.into(), stays.then_some(part)))
        };
        match self {
            Self::Set { parts, key, .. } => {
                let is_name = |part: &&Part| {
                    part.listed().is_some_and(|(list, _)| *key == list.name_key().into())
                };
                parts.iter().filter(is_name).filter_map(|part| named(*part, true)).collect()
            }
            Self::Delete(part) => {
                let parts = scene.text.descendants(*part).into_iter().chain([*part]);
                parts.filter_map(|part| named(part, false)).collect()
            }
            _ => Vec::new(),
        }
    }

    /// Makes an edit to the scene's text. It may bring one of the stages' shaders into `files`.
    fn rewrite(
        self,
        scene: &mut SceneFile,
        files: &mut Files,
        chosen: Part,
    ) -> Result<Option<Part>, Diagnostic> {
        Ok(match self {
            Self::Set { parts, key, value } => {
                for part in parts {
                    setting::set(scene, files, part, key.clone(), value.clone())?;
                    // An object that had no mesh may have no material either.
                    if let Part::Object(object) = part
                        && key == object::MESH.into()
                        && scene.text.kind_of(object) == Kind::Mesh
                        && scene.shader(part).is_none()
                    {
                        Adder { scene, files, chosen }.supply_material(part)?;
                    }
                }
                None
            }
            Self::Move(part, point) => scene.text.move_to(part, point).map(|()| None)?,
            Self::Shader(part, shader) => {
                assign_shader(scene, part, &shader, files)?;
                Some(part)
            }
            Self::ShaderOfSlot(slot, shader) => {
                let material = scene.text.unshare_material(slot.user, slot.index)?;
                assign_shader(scene, material, &shader, files)?;
                Some(slot.user)
            }
            Self::Material(slot, name) => {
                match name {
                    Some(name) => scene.text.set_material(slot.user, slot.index, &name)?,
                    None => scene.text.set_default_material(slot.user)?,
                }
                Some(slot.user)
            }
            Self::Unshare(slot) => {
                scene.text.unshare_material(slot.user, slot.index).map(|_| None)?
            }
            Self::Add(addition) => Some(Adder { scene, files, chosen }.add(addition)?),
            Self::Duplicate(part) => duplicate(scene, part)?,
            Self::Delete(part) => delete(scene, part)?,
            Self::Reorder(part, other) => match part.listed().zip(other.listed()) {
                Some(((list, from), (_, to))) => Some(scene.text.move_entry(list, from, to)?),
                None => None,
            },
            Self::SortingLayer(name, edit) => match edit {
                SortingLayerEdit::Rename(new) => scene.text.rename_sorting_layer(&name, &new),
                SortingLayerEdit::MoveTo(place) => scene.text.move_sorting_layer(&name, place),
                SortingLayerEdit::Delete => scene.text.delete_sorting_layer(&name),
            }
            .map(|()| None)?,
            Self::Scene(_)
            | Self::RemoveFile(_)
            | Self::BringBack(_)
            | Self::State { .. }
            | Self::Pipeline(_)
            | Self::Starter(_)
            | Self::Stage(_) => None,
        })
    }
}

/// The record of an import knows entries by their names.
fn follow_in_record(
    document: &mut Document,
    scene: &SceneFile,
    affected: Vec<(List, String, Option<Part>)>,
) {
    if affected.is_empty() {
        return;
    }
    document.change_import_record(|record| {
        for (list, old, part) in affected {
            record.rename(list, &old, part.and_then(|part| scene.text.name(part)));
        }
    });
}

/// Rewrites one command of a pass. A shader that would then not parse is an error.
fn set_state(
    files: &mut Files,
    file: &Spanned<FilePath>,
    pipeline: Pipeline,
    pass: usize,
    command: Command,
    arguments: &str,
) -> Result<(), Diagnostic> {
    let text =
        edit::set_alone(&rewrite::shader(files, file)?.on(pipeline), pass, command, arguments);
    let missing = EditProblem::NoSuchPass { path: file.value.clone(), pass };
    files.insert(file.value.clone(), text.ok_or(Diagnostic::error(missing, file.span.clone()))?);
    rewrite::shader(files, file).map(drop)
}

fn duplicate(scene: &mut SceneFile, part: Part) -> Result<Option<Part>, Diagnostic> {
    let Some((within, index)) = part.listed() else { return Ok(None) };
    let text = &mut scene.text;
    let copy = text.duplicate(within, index)?;
    let position = text.value(part, object::POSITION).map(|position| numbers(&position));
    match (within, position.as_deref()) {
        (List::Object | List::Light | List::Canvas, Some(&[x, y, z])) => {
            text.write(copy, object::POSITION, Some(list(&[x + COPY_OFFSET, y, z])))?;
        }
        (List::Ui, _) if text.value(part, ui::RECT).is_some() => {
            let [left, bottom, width, height] = text.rect_of(part);
            let shift = width.min(height) / 4.0;
            text.set_rect(copy, [left + shift, bottom - shift, width, height])?;
        }
        (List::Ui, _) if text.value(part, ui::ANCHORS).is_some() => {
            let [.., width, height] = text.rect_of(part);
            let shift = width.min(height) / 4.0;
            let [x, y, z] = text.vector(part, ui::ANCHORED_POSITION).to_array();
            text.write(copy, ui::ANCHORED_POSITION, Some(list(&[x + shift, y - shift, z])))?;
        }
        _ => {}
    }
    Ok(Some(copy))
}

/// Gives what to select in its place: a UI element's parent, so that the hierarchy stays open.
fn delete(scene: &mut SceneFile, part: Part) -> Result<Option<Part>, Diagnostic> {
    let Some((list, index)) = part.listed() else { return Ok(None) };
    let text = &mut scene.text;
    let parent = text.owners().get(&part).and_then(|parent| text.name(*parent)).map(String::from);
    text.delete(list, index)?;
    let parent =
        parent.filter(|_| list == List::Ui).and_then(|name| text.entry_called(list, &name));
    Ok(parent.or(Some(Part::Settings)))
}

/// What the shader in a file is for. One that cannot be read is taken for an ordinary one.
pub(super) fn purpose(files: &Files, shader: &FilePath) -> Purpose {
    let Ok(source) = files.source(shader) else { return Purpose::Surface };
    let parsed = shaderlab::parse(&source).shader;
    parsed.map_or(Purpose::Surface, |parsed| Purpose::of(&parsed, &source, files))
}

/// Gives a material a shader with that shader's defaults, and a texture to show them on.
pub(super) fn assign_shader(
    scene: &mut SceneFile,
    part: Part,
    shader: &str,
    files: &Files,
) -> Result<(), Diagnostic> {
    let material = scene.holder(part, &material::SHADER.into());
    let source = files.source(&scene.path().sibling(shader));
    let declares =
        |name: &&str| source.as_ref().is_ok_and(|source| facts::has_property(source, name));
    let users_texture = MAIN_TEXTURES.into_iter().map(KeyPath::property).find_map(|main| {
        let image = scene.word(material, main.clone().texture_setting(&texture::IMAGE))?;
        let is_users =
            image.contains('.') || scene.text.find(List::RenderTexture, &image).is_some();
        scene.get(material, main).filter(|_| is_users)
    });
    let cuts_out = source.as_ref().is_ok_and(|source| facts::is_cutout(source, files));
    let texture = users_texture
        .or_else(|| purpose(files, &scene.path().sibling(shader)).main_texture())
        .unwrap_or_else(|| if cuts_out { "lattice" } else { "tiles" }.into());
    let scene = &mut scene.text;
    scene.write(material, material::SHADER, Some(shader.into()))?;
    for key in material::CONTENT.into_iter().filter(|key| key.name() != material::SHADER.name) {
        scene.write(material, key, None)?;
    }
    for (name, sample) in source.iter().flat_map(crate::scene::sample_textures) {
        scene.write(material, KeyPath::property(&name), Some(sample))?;
    }
    let main = MAIN_TEXTURES.into_iter().find(declares);
    main.map_or(Ok(()), |name| scene.write(material, KeyPath::property(name), Some(texture)))
}
