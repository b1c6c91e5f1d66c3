//! Where the setting that an edit changes is in Unity 6's own interface.

mod material;
mod project;
mod table;
#[cfg(test)]
mod tests;

use std::cell::LazyCell;

use project::Project;
use table::Home;

use super::{Change, Edit, EntryChange};
use crate::base::diagnostic::Span;
use crate::base::files::Files;
use crate::base::text::Text;
use crate::diagnosis::text::in_unity::{Glossed, InUnity};
use crate::frame::Frame;
use crate::scene::rewrite::{KeyPath, List, Owner, Part, SceneKey, SceneText};
use crate::scene::schema::{AnyKey, Section, light, object};
use crate::scene::{LightKind, RendererKind, Scene, ShaderName, Shadows};
use crate::shader::shaderlab::{self, Pipeline, edit};

/// `after` has the edits made. For an imported scene each sentence names the project's file.
pub fn places(edits: &[Edit], frame: &Frame, after: &Files) -> Vec<Text> {
    // A copy's material is given what Unity's inspector had set already, so the user need not.
    let copies = edits.iter().any(|edit| matches!(edit, Edit::CopyShader { .. }));
    let project =
        frame.scene.imported.as_deref().map(|record| Project { frame, record, edits, after });
    let scene =
        LazyCell::new(|| SceneText::as_written(frame.files.source(&frame.opened).ok()?).ok());
    let mut places = Vec::new();
    for edit in edits {
        if matches!(edit, Edit::Scene(key, _) if copies && material::comes_with_copy(key)) {
            continue;
        }
        let changes = project.as_ref().and_then(|project| project.changes(edit, || scene.as_ref()));
        for place in changes.unwrap_or_else(|| vec![place_of(edit, edits, frame)]) {
            if !places.contains(&place) {
                places.push(place);
            }
        }
    }
    places
}

fn place_of(edit: &Edit, edits: &[Edit], frame: &Frame) -> Text {
    match edit {
        Edit::Shader { at, pass, change } => in_shader(at, *pass, change),
        Edit::Scene(key, _) => in_scene(frame, edits, key),
        Edit::Entry { list: List::RenderObjects, change, .. } => Text::new(match change {
            EntryChange::Add => InUnity::AddFeature,
            EntryChange::Move { .. } => InUnity::MoveFeature,
        }),
        Edit::Entry { .. } => Text::new(InUnity::Hierarchy),
        Edit::CopyShader { original, .. } => copy_of(original),
        Edit::OwnMaterial { object, .. } => {
            Text::new(InUnity::Duplicate { object: frame.scene.object_label(*object) })
        }
    }
}

fn copy_of(shader: &str) -> Text {
    let shader = shader.to_owned();
    Text::new(match shader.starts_with(shaderlab::URP_SHADERS) {
        true => InUnity::CopyFromPackage { shader },
        false => InUnity::CopyFromArchive { shader },
    })
}

/// The line that changes, or else that of the pass which gains one.
fn in_shader(at: &Span, pass: usize, change: &Change) -> Text {
    let file = at.source.path.name().to_owned();
    let written = |command| {
        let shader = shaderlab::parse(&at.source).shader?;
        let chosen = shader.sub_shader_at(at.range.start);
        edit::get(&shader.choosing(chosen), pass, command).span
    };
    Text::new(match change {
        Change::Set(command, _) | Change::SetInherited(command, _) => {
            let name = command.to_string().replace('.', " ");
            match written(*command) {
                Some(span) => InUnity::Command { file, line: span.line(), name },
                None => InUnity::NewCommand { file, name },
            }
        }
        Change::Tag { name, .. } => InUnity::Tag { file, name },
        Change::Declare { .. } => InUnity::Properties { file },
        Change::Replace(span, text) if text.trim_start().starts_with("Pass") => {
            InUnity::WrittenPass { file, line: span.line() }
        }
        Change::Replace(span, _) => InUnity::Line { file, line: span.line() },
        _ => InUnity::Pass { file, line: at.line() },
    })
}

fn in_scene(frame: &Frame, edits: &[Edit], key: &SceneKey) -> Text {
    let part = part_of(frame, &key.owner);
    let name = key.path.name.clone();
    let is_of_material = part.is_none_or(|part| match part {
        Part::Material(_) => true,
        Part::Object(_) | Part::Effect(_) | Part::Ui(_) => key.path.is_of_material(),
        _ => false,
    });
    match (part, key.path.tables()) {
        _ if is_of_material => material::place(frame, edits, part, &key.path),
        (Some(Part::Globals), []) => Text::new(InUnity::Global { name }),
        (Some(Part::Globals), [texture, ..]) | (Some(Part::Object(_)), [texture]) => {
            material::of_texture(texture, &name)
        }
        (part, _) => part
            .and_then(|part| of_key(frame, part, schema_key(part, &key.path)?))
            .unwrap_or_else(|| Text::new(InUnity::None { name })),
    }
}

/// `None` for a property or a global.
fn schema_key(part: Part, path: &KeyPath) -> Option<&'static dyn AnyKey> {
    let section = match (part, path.tables()) {
        (_, []) => part.section(),
        (Part::Settings, [_]) => Section::Fog,
        (Part::RenderObjects(_), [_]) => Section::Stencil,
        (_, [_]) if path.is_of_material() => return None,
        _ => Section::Texture,
    };
    section.keys().iter().copied().find(|key| key.name() == path.name)
}

/// `None` for a material that is known only by its name, as the sky's is.
fn part_of(frame: &Frame, owner: &Owner) -> Option<Part> {
    let scene = &frame.scene;
    let (list, name) = match owner {
        Owner::Part(part) => return Some(*part),
        Owner::MainCamera => return Some(Part::Camera(scene.main_camera)),
        Owner::Named(list, name) => (*list, &name.value),
    };
    let index = match list {
        List::Light => scene.lights.iter().position(|it| it.name == *name),
        List::Object => scene.game_objects.iter().position(|it| it.name == *name),
        List::Effect => scene.effects.iter().position(|it| it.name == *name),
        List::Camera => scene.cameras.iter().position(|it| it.name == *name),
        List::RenderObjects => scene.render_objects.iter().position(|it| it.name == *name),
        List::Material | List::RenderTexture | List::Canvas | List::Ui => None,
    };
    Some(Part::in_list(list, index?))
}

fn of_key(frame: &Frame, part: Part, key: &dyn AnyKey) -> Option<Text> {
    let scene = &frame.scene;
    let home = special(frame, part, key).or_else(|| table::home(key, scene.pipeline))?;
    Some(word(home, owner_of(frame, part), key))
}

/// What a table stands for in the editor, where that has a name.
fn owner_of(frame: &Frame, part: Part) -> Option<Text> {
    let scene = &frame.scene;
    match part {
        Part::Camera(camera) if scene.cameras.len() > 1 => Some(scene.camera_label(camera)),
        Part::RenderTexture(texture) => Some(scene.render_texture_label(texture)),
        Part::Light(light) => Some(scene.light_label(light)),
        Part::Canvas(canvas) => Some(scene.canvas_label(canvas)),
        Part::Ui(element) => Some(scene.element_label(element)),
        Part::RenderObjects(at) => {
            // One that the fix adds has Unity's name for a new feature.
            let name = scene.render_objects.get(at).map_or("Render Objects", |it| &it.name);
            Some(Text::new(InUnity::Feature { feature: scene.label(name) }))
        }
        Part::Object(object) => Some(scene.label(&scene.game_objects[object].name)),
        _ => None,
    }
}

/// A key's home with its owner's name before it, and its Chinese name after it.
fn word(home: Home, owner: Option<Text>, key: &dyn AnyKey) -> Text {
    let path = match (home, owner) {
        (Home::At(path), Some(owner)) if path.starts_with("Camera > ") => {
            Text::new(InUnity::On { owner, path: path.into() })
        }
        (Home::On(path), Some(owner)) => Text::new(InUnity::On { owner, path: path.into() }),
        (Home::On(path) | Home::At(path), _) => Text::new(path),
        (Home::Elsewhere(note), Some(owner)) => return Text::new(InUnity::Note { owner, note }),
        (Home::Elsewhere(note), None) => return Text::new(note),
    };
    Text::new(Glossed { path, gloss: key.rows().first().map(|row| row.label) })
}

/// The keys that a Sprite Renderer, a Particle System and a Sorting Group each have a field for.
fn of_renderer(scene: &Scene, part: Part, key: &str) -> Option<Home> {
    let Part::Object(_) = part else { return None };
    let renderer = scene.objects.iter().find(|it| it.entry == part).map(|it| &it.renderer);
    let is_order = key == object::SORTING_ORDER.name;
    let is_layer = key == object::SORTING_LAYER.name;
    match renderer {
        Some(RendererKind::Sprite(_)) if is_order => Some(table::SPRITE_ORDER),
        Some(RendererKind::Particles(_)) if is_order => Some(table::PARTICLE_ORDER),
        Some(RendererKind::Particles(_)) if is_layer => Some(table::PARTICLE_LAYER),
        Some(RendererKind::Particles(_)) if key == object::MASK_INTERACTION.name => {
            Some(table::PARTICLE_MASKING)
        }
        Some(RendererKind::Mesh) if is_layer => Some(table::MESH_LAYER),
        None | Some(RendererKind::SpriteMask(..)) if is_order => {
            table::home(&object::GROUP_ORDER, scene.pipeline)
        }
        None | Some(RendererKind::SpriteMask(..)) if is_layer => {
            table::home(&object::GROUP_LAYER, scene.pipeline)
        }
        _ => None,
    }
}

/// The project's setting that gives an imported light less shadow than the light itself asks for.
fn shadow_limit(scene: &Scene, index: usize) -> Option<Home> {
    let own = &scene.lights[index];
    let origin = scene.imported.as_ref()?.entries.get(&List::Light)?.get(&own.name)?;
    origin.file_of(light::SHADOWS.name).filter(|file| file.ends_with(".asset"))?;
    Some(match (scene.pipeline, own.shadows, own.kind) {
        (Pipeline::BuiltIn, ..) => table::QUALITY_SHADOWS,
        (_, Shadows::Hard, _) => table::SOFT_SHADOWS,
        (_, _, LightKind::Directional) => table::MAIN_LIGHT_SHADOWS,
        _ => table::ADDITIONAL_SHADOWS,
    })
}

/// Where a key's home depends on the kind of light or of renderer.
fn special(frame: &Frame, part: Part, key: &dyn AnyKey) -> Option<Home> {
    let scene = &frame.scene;
    if let Some(home) = of_renderer(scene, part, key.name()) {
        return Some(home);
    }
    match part {
        Part::Light(index) if key.name() == light::SHADOWS.name => shadow_limit(scene, index),
        Part::Light(index) if key.name() == light::SHADOW_RESOLUTION.name => {
            let is_sun = scene.lights[index].kind == LightKind::Directional;
            (is_sun && scene.pipeline == Pipeline::Urp).then_some(table::MAIN_LIGHT_RESOLUTION)
        }
        Part::Object(index) if key.name() == object::SORTING_ORDER.name => {
            let drawn = scene.objects.iter().position(|it| it.game_object == index)?;
            let is_unitys = |folder: &str| matches!(&scene.objects[drawn].shader.value, ShaderName::BuiltIn(name) if name.contains(folder));
            // A Sprite Renderer hands its texture to the shader through such a property.
            let properties = frame.materials[drawn].shader.properties.iter();
            let mut attributes = properties.flat_map(|property| &property.attributes);
            if is_unitys("UI/") {
                Some(table::CANVAS_ORDER)
            } else if is_unitys("Particles/") {
                Some(table::PARTICLE_ORDER)
            } else {
                let is_sprite =
                    is_unitys("Sprite") || attributes.any(|it| it.name == "PerRendererData");
                is_sprite.then_some(table::SPRITE_ORDER)
            }
        }
        _ => None,
    }
}
