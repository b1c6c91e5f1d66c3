//! Fills a [`Scene`] from a scene file. Each key's name, range and default come from the schema;
//! what one key means for another is settled here.

mod camera_text;
mod cameras;
mod hierarchy;
mod lights;
mod materials;
mod names;
mod objects;
mod particles;
mod render_objects;
mod render_textures;
mod renderers;
mod sorting;
mod sprites;
mod ui;
mod values;
mod view;

use std::sync::Arc;

use toml::de::DeTable;

use super::rewrite::SceneText;
use super::schema::{Key, List, Section, root, settings};
use super::text::Unsupported;
use super::{Assets, LayerMask, RenderTexture, Scene, import_record, migration, pipeline};
use crate::base::diagnostic::{Diagnostic, Span, Spanned};
use crate::base::files::{Files, Source};
use crate::base::toml_reader::{Node, Result, Table, syntax_error};

/// An imported object takes about 250 bytes, and a material up to 2 KB.
const LONGEST_MEGABYTES: usize = 8;

/// Where the meshes and images that a scene names come from.
pub struct Imports<'a> {
    pub files: &'a Files,
    pub assets: &'a mut Assets,
    /// A texture's name is looked for among these first.
    pub render_textures: Vec<RenderTexture>,
    /// How many the sprites so far have.
    pub sprite_triangles: usize,
}

/// Hands a TOML file's root to `read`, unless it is no TOML.
pub fn parse<T>(
    source: &Arc<Source>,
    diagnostics: &mut Vec<Diagnostic>,
    read: impl FnOnce(&mut Table) -> Option<T>,
) -> Option<T> {
    let root = entries_of(source, diagnostics)?;
    read(&mut Table::new(&root, Span::new(source, 0..0), diagnostics))
}

fn entries_of<'a>(
    source: &'a Arc<Source>,
    diagnostics: &mut Vec<Diagnostic>,
) -> Option<DeTable<'a>> {
    if let Some(error) = crate::shader::pasting::longer_than(source, LONGEST_MEGABYTES) {
        diagnostics.push(error);
        return None;
    }
    let parsed = DeTable::parse(&source.text)
        .map_err(|error| diagnostics.push(syntax_error(source, error.message(), error.span())));
    diagnostics.extend(crate::shader::pasting::undecodable(source));
    Some(parsed.ok()?.into_inner())
}

/// The scene is only fit for use if no error has been reported.
pub fn scene(
    source: &Arc<Source>,
    imports: &mut Imports,
    diagnostics: &mut Vec<Diagnostic>,
) -> Option<Scene> {
    let written = entries_of(source, diagnostics)?;
    let start = Span::new(source, 0..0);
    let version =
        Table::new(&written, start.clone(), diagnostics).spanned(root::VERSION.name, version);
    imports.assets.start_scene();
    let migrated;
    let entries = match version {
        Some(Spanned { value: 1, span }) => {
            let text = SceneText::parse(source.clone(), imports.files);
            migrated = text.map_err(|error| diagnostics.push(error)).ok()?.to_string();
            let entries = DeTable::parse(&migrated).expect("toml_edit writes TOML").into_inner();
            migration::with_places_in(entries, Some(&written), &span.range)
        }
        // A newer file's other keys would only give misleading errors.
        None if written.contains_key(root::VERSION.name) => return None,
        _ => written,
    };
    Some(newest(&mut Table::new(&entries, start, diagnostics), imports))
}

/// Reads a scene of the newest version.
fn newest(root: &mut Table, imports: &mut Imports) -> Scene {
    root::VERSION.read(root);
    let imported = import_record::read(root, imports.files);
    imports.render_textures = render_textures::read(root);
    let (cameras, main_camera) = cameras::read(root, &imports.render_textures);
    let materials = materials::named(root, imports);
    let (game_objects, objects, sorting_groups) = objects::read(root, &materials, imports);
    let effects = materials::effects(root, imports, &cameras, main_camera);
    let mut scene = Scene {
        cameras,
        main_camera,
        game_objects,
        objects,
        sorting_groups,
        effects,
        imported,
        ..Scene::default()
    };
    scene.render_textures.clone_from(&imports.render_textures);
    scene.render_objects = render_objects::read(root, &materials);
    let interface = ui::read(root, &materials, imports, &scene);
    scene.urp = section(root, Section::Urp, view::urp);
    let mut sun = None;
    // The shaders, the skybox's among them, choose the pipeline, and that the other defaults.
    scene.settings = section(root, Section::Settings, |table| {
        scene.skybox = materials.skybox(table);
        sun = cameras::reference(table, settings::SUN);
        let shaders = scene.chosen_shaders().map(|name| &name.value).chain(interface.shaders());
        let path = cameras::choosing_pipeline(&scene).path;
        scene.pipeline = pipeline::chosen(path, scene.urp.renderer, shaders, imports.files);
        view::settings(table, &scene.cameras, scene.pipeline)
    });
    cameras::fit_to_pipeline(&mut scene, root);
    render_objects::warn_off_urp(&scene, root);
    scene.globals = section(root, Section::Globals, |table| values::read(table, imports));
    scene.lights = lights::read(root, scene.pipeline);
    scene.sun = sun.and_then(|name| lights::sun(&scene.lights, &name, root));
    interface.add_to(&mut scene, root);
    sorting::check_layers(&scene, root);
    sprites::finish(&mut scene, root);
    render_objects::warn_of_misspelt_layers(&scene, root);
    root.reject_unknown_keys();
    scene
}

fn layer_mask(table: &mut Table, key: Key<Option<Vec<String>>>) -> LayerMask {
    LayerMask(key.spanned(table).and_then(|it| Some(Spanned { value: it.value?, span: it.span })))
}

/// Reads a table that may be left out.
fn section<T>(root: &mut Table, section: Section, mut read: impl FnMut(&mut Table) -> T) -> T {
    root.table(section.name(), |table| read(table)).unwrap_or_else(|| from_defaults(read))
}

fn version(node: Node) -> Result<u32> {
    let known = root::VERSION.default().into();
    match node.integer() {
        Some(version) if version > known => {
            Err(node.error(Unsupported::Version { version, known }))
        }
        _ => root::VERSION.parse(node),
    }
}

/// Reads each entry of a list.
fn entries<T>(root: &mut Table, list: List, mut read: impl FnMut(&mut Table) -> T) -> Vec<T> {
    root.tables(list.into(), list.most(), |table| read(table))
}

/// What `read` makes of a table in which every key is left to its default.
fn from_defaults<T>(read: impl FnOnce(&mut Table) -> T) -> T {
    let span = Span::whole(&Source::generated(""));
    read(&mut Table::new(&Default::default(), span, &mut Vec::new()))
}
