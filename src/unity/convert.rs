//! The route from one of Unity's files to a scene.

use super::assets::Assets;
use super::canvases::Interface;
use super::context::Context;
use super::hierarchy::Hierarchy;
use super::materials::stage;
use super::mending::Mending;
use super::output::Output;
use super::project::matching::with_matches;
use super::project::{Project, Tree};
use super::settings::ProjectSettings;
use super::text::files::{Remark, Unread};
use super::yaml::UnityFile;
use super::{objects, prefabs, sprites, view};
use crate::base::files::{FilePath, Files};
use crate::scene::import_record::ImportRecord;
use crate::scene::schema::List;

pub struct Conversion {
    /// The scene, at [`super::SCENE_FILE`], and all that it names. They are all in memory.
    pub files: Files,
    pub record: ImportRecord,
    /// How many objects and UI elements the scene has.
    pub objects: usize,
    /// The files of the tree that it was made from.
    pub read: Vec<FilePath>,
    /// The files of Unity's objects that could not be read whole, by their paths in Unity.
    pub damage: Vec<(FilePath, Unread)>,
}

/// `file` is the path in the tree of a scene, a prefab, a material or a Shader Graph.
pub fn convert(tree: &Tree, file: &FilePath) -> Result<Conversion, Unread> {
    let conversion = convert_once(tree, file)?;
    // Each round gives one more of the user's files a GUID, so the rounds end.
    match with_matches(tree, file, &conversion.record.missing) {
        Some(matched) => convert(&matched, file),
        None => Ok(conversion),
    }
}

fn convert_once(tree: &Tree, file: &FilePath) -> Result<Conversion, Unread> {
    let (project, path) = Project::around(tree, file)?;
    let mut output = Output::new(&path);
    for (name, remark) in project.remarks() {
        match remark {
            Remark::LinkOutside => output.left_out(name, remark.clone()),
            Remark::Matched { .. } => output.stand_in(name, remark.clone()),
        }
    }
    let is_staged = stage::is_staged(&path);
    let mut hierarchy = match is_staged {
        true => Hierarchy::new(UnityFile::new(path.clone(), Vec::new()), &mut output),
        false => prefabs::expand(&project, &path, &mut output)?,
    };
    let settings = ProjectSettings::read(&project, &hierarchy, &mut output);
    let mut assets = Assets::default();
    let mut cx = Context::new(&project, &hierarchy, &settings, output);
    let interface = Interface::lay_out(&mut cx, &mut assets);
    let output = cx.output;
    interface.place(&mut hierarchy);
    let mut cx = Context::new(&project, &hierarchy, &settings, output);
    let mut mending = Mending::default();
    if is_staged {
        stage::convert(&mut cx, &path)?;
    } else {
        let has_camera = convert_scene(&mut cx, assets, &interface);
        if !has_camera || path.has_extension("prefab") {
            let scene = mending.readable(&mut cx.output)?;
            objects::framing::complete(&mut cx, &scene, has_camera);
        }
    }
    let mut output = cx.output;
    let files = mending.drawable(&mut output)?;
    let count = |list| output.lists.get(&list).map_or(0, Vec::len);
    Ok(Conversion {
        files,
        record: output.record(),
        objects: count(List::Object) + count(List::Ui),
        read: project.files_read(),
        damage: project.damage(),
    })
}

/// Tells whether a camera draws to the screen.
fn convert_scene(cx: &mut Context, mut assets: Assets, interface: &Interface) -> bool {
    Interface::claim(cx);
    objects::convert(cx, &mut assets);
    sprites::convert(cx, &mut assets);
    let has_camera = view::convert(cx, &mut assets);
    interface.write(cx, &mut assets);
    objects::finish(cx);
    assets.materials.finish(cx);
    has_camera
}
