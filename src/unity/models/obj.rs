//! Wavefront OBJ. Unity makes a child of each group, and pays no heed to `o`.

use std::rc::Rc;

use ahash::{HashMap, HashSet};
use glam::{Mat4, Vec3};

use super::contents::{Contents, MOST_NODES, ModelMesh, ModelNode, Renderer, Surface, unity_name};
use super::geometry::{Geometry, MIRROR_X};
use super::settings::{ImportSettings, Kind};
use crate::base::files::FilePath;
use crate::scene::Vertex;
use crate::scene::import::obj::{self, Obj, Run};
use crate::unity::project::Project;
use crate::unity::text::files::Unread;

pub fn read(
    project: &Project,
    path: &FilePath,
    settings: &ImportSettings,
) -> Result<Contents, Unread> {
    let obj = obj::parse(&project.bytes(path)?)
        .map_err(|fault| Unread::Other { cause: fault.message(path) })?;
    let library = library(project, path, &obj.libraries);
    let mut contents = Contents::default();
    let mut places = HashMap::default();
    let group_of =
        |run: &Run| unity_name(if run.group.is_empty() { "default" } else { &run.group });
    // One more than the limit is enough to have the model refused.
    for (group, runs) in gathered(&obj.runs, group_of).into_iter().take(MOST_NODES + 1) {
        let sub_meshes = gathered(runs, |run| unity_name(&run.material));
        let mut place_of = |material: &str| {
            let surface = surface(material, &group, &library, settings);
            *places.entry(surface.name.clone()).or_insert_with(|| {
                contents.surfaces.push(surface);
                contents.surfaces.len() - 1
            })
        };
        let surfaces = sub_meshes.iter().map(|(material, _)| Some(place_of(material))).collect();
        let renderer = Renderer { mesh: contents.meshes.len(), surfaces, bones: None };
        contents.nodes.push(ModelNode::new(&group, Some(renderer)));
        let geometry =
            Rc::new(geometry(&obj, sub_meshes.iter().map(|(_, runs)| &runs[..]), settings));
        contents
            .meshes
            .push(Rc::new(ModelMesh { name: group, read: Box::new(move || Ok(geometry.clone())) }));
    }
    Ok(contents)
}

/// Runs by a name, in the order in which the names first come.
fn gathered<'a>(
    runs: impl IntoIterator<Item = &'a Run>,
    name_of: impl Fn(&Run) -> String,
) -> Vec<(String, Vec<&'a Run>)> {
    let mut all = Vec::<(String, Vec<&Run>)>::new();
    let mut places = HashMap::default();
    for run in runs {
        let place = *places.entry(name_of(run)).or_insert_with_key(|name| {
            all.push((name.clone(), Vec::new()));
            all.len() - 1
        });
        all[place].1.push(run);
    }
    all
}

fn geometry<'a>(
    obj: &Obj,
    sub_meshes: impl Iterator<Item = &'a [&'a Run]>,
    settings: &ImportSettings,
) -> Geometry {
    let mut vertices = Vec::new();
    let mut places = HashMap::default();
    let mut keep = |index: u32| {
        *places.entry(index).or_insert_with(|| {
            let vertex = obj.vertices[index as usize];
            let normal = if settings.mesh.imports_normals { vertex.normal } else { Vec3::ZERO };
            vertices.push(Vertex { normal, ..vertex });
            vertices.len() as u32 - 1
        })
    };
    let triangles = |runs: &[&Run]| {
        let all = runs.iter().flat_map(|run| &obj.triangles[run.triangles.clone()]);
        all.map(|triangle| triangle.map(&mut keep)).collect()
    };
    let sub_meshes = sub_meshes.map(triangles).collect();
    Geometry {
        to_unity: MIRROR_X * Mat4::from_scale(Vec3::splat(settings.scale as f32)),
        smoothing_angle: settings.mesh.smoothing_angle,
        ..Geometry::new(vertices, sub_meshes)
    }
}

/// A material that no library has is named after its group, unless the settings know its name.
fn surface(
    name: &str,
    group: &str,
    library: &HashMap<String, Surface>,
    settings: &ImportSettings,
) -> Surface {
    let is_known =
        |name: &str| settings.remapped.contains_key(name) || settings.lists(Kind::Material, name);
    let of_group = format!("{group}Mat");
    match library.get(name) {
        Some(surface) => surface.clone(),
        None if is_known(name) && !is_known(&of_group) => Surface::plain(name),
        None => Surface::plain(&of_group),
    }
}

/// The materials of the `.mtl` files that a model names.
fn library(project: &Project, model: &FilePath, names: &[String]) -> HashMap<String, Surface> {
    let mut seen = HashSet::default();
    let paths =
        names.iter().map(|name| model.sibling(name)).filter(|path| seen.insert(path.clone()));
    let mut surfaces = Vec::<Surface>::new();
    for text in paths.filter(|path| path.has_extension("mtl")).flat_map(|path| project.text(&path))
    {
        for line in text.lines() {
            let words: Vec<_> = line.split_whitespace().collect();
            if let ["newmtl", name @ ..] = &words[..] {
                surfaces
                    .extend((surfaces.len() < MOST_NODES).then(|| Surface::plain(&name.join(" "))));
            } else if let Some(surface) = surfaces.last_mut() {
                describe(surface, &words);
            }
        }
    }
    surfaces.into_iter().map(|surface| (surface.name.clone(), surface)).collect()
}

fn describe(surface: &mut Surface, words: &[&str]) -> Option<()> {
    let number = |word: &str| word.parse().ok().filter(|it: &f32| it.is_finite());
    match words {
        ["Kd", r, g, b, ..] => surface.color = Vec3::new(number(r)?, number(g)?, number(b)?),
        ["d", opacity] => surface.opacity = number(opacity)?.clamp(0.0, 1.0),
        // Options come before the name, which can have no spaces then.
        ["map_Kd", option, .., name] if option.starts_with('-') => {
            surface.texture = Some((*name).into())
        }
        ["map_Kd", name @ ..] => surface.texture = Some(name.join(" ")),
        _ => {}
    }
    Some(())
}
