//! Reads `[camera]` or `[[camera]]`.

use glam::{Quat, Vec3};

use super::camera_text::CameraProblem;
use super::names::Names;
use super::view::interval;
use super::{entries, from_defaults, layer_mask, sorting};
use crate::base::diagnostic::{Diagnostic, Span, Spanned, unknown_name};
use crate::base::toml_reader::Table;
use crate::scene::schema::{Key, List, Number, camera};
use crate::scene::text::SceneProblem;
use crate::scene::{
    Camera, CameraLines, Clear, Lens, RenderTexture, RenderingPath, Scene, euler, looking_along,
};
use crate::shader::shaderlab::Pipeline;

/// A camera, and the base camera that it names.
type Written = (Camera, Option<Spanned<String>>);

impl Default for Camera {
    fn default() -> Self {
        let (camera, _) = from_defaults(|table| camera(table, &mut Names::new(List::Camera), &[]));
        Self { name: camera::MAIN_NAME.into(), ..camera }
    }
}

/// The cameras, of which there is at least one, and which of them is the main one.
pub fn read(root: &mut Table, textures: &[RenderTexture]) -> (Vec<Camera>, usize) {
    let mut names = Names::new(List::Camera);
    let mut read = |table: &mut Table| camera(table, &mut names, textures);
    let key = List::Camera.into();
    let node = root.peek(key);
    let written = match node.as_ref().and_then(|node| Some((node, node.items()?))) {
        Some((node, items)) => {
            if items.is_empty() {
                root.report(*node.error(CameraProblem::NoCameras));
            }
            entries(root, List::Camera, read)
        }
        None => Vec::from_iter(root.table(key, |table| read(table))),
    };
    if written.is_empty() {
        return (vec![Camera::default()], 0);
    }
    let is_base = |(camera, base): &Written| camera.enabled && base.is_none();
    let on_screen = written.iter().position(|it| is_base(it) && it.0.target.is_none());
    let main = on_screen.or_else(|| written.iter().position(is_base)).unwrap_or(0);

    let (mut cameras, bases): (Vec<_>, Vec<_>) = written.into_iter().unzip();
    if cameras[main].name.is_empty()
        && cameras.iter().all(|camera| camera.name != camera::MAIN_NAME)
    {
        cameras[main].name = camera::MAIN_NAME.into();
    }
    cameras.iter_mut().for_each(|camera| names.fill(&mut camera.name, key));
    for (index, name) in bases.iter().enumerate() {
        let Some(name) = name else { continue };
        let problem = match find(&cameras, name, root) {
            Some(base) if base == index => CameraProblem::OverlayOfItself,
            Some(base) if bases[base].is_some() => {
                CameraProblem::OverlayOfOverlay { name: name.value.clone() }
            }
            base => {
                cameras[index].overlay_of = base;
                continue;
            }
        };
        root.report(Diagnostic::error(problem, name.span.clone()));
    }
    (cameras, main)
}

/// The index of the camera with this name. That there is none is reported.
pub fn find(cameras: &[Camera], name: &Spanned<String>, table: &mut Table) -> Option<usize> {
    index_of(List::Camera, cameras.iter().map(|camera| &*camera.name).collect(), name, table)
}

pub fn index_of(
    list: List,
    known: Vec<&str>,
    name: &Spanned<String>,
    table: &mut Table,
) -> Option<usize> {
    let found = known.iter().position(|known| *known == name.value);
    if found.is_none() {
        table.report(unknown_name(list.noun(), name, known));
    }
    found
}

/// The value of a key that names another entry.
pub fn reference(table: &mut Table, key: Key<Option<String>>) -> Option<Spanned<String>> {
    let Spanned { value, span } = key.spanned(table)?;
    Some(Spanned { value: value?, span })
}

/// The camera whose `path` chooses the pipeline: the main one, or else the first that has a path.
pub fn choosing_pipeline(scene: &Scene) -> &Camera {
    let mut cameras = [scene.camera()].into_iter().chain(&scene.cameras);
    cameras.find(|camera| camera.path.is_some()).unwrap_or(scene.camera())
}

/// Once the pipeline is known, drops what it does not have, and gives overlays their targets.
pub fn fit_to_pipeline(scene: &mut Scene, root: &mut Table) {
    let is_urp = scene.pipeline == Pipeline::Urp;
    let chooser = choosing_pipeline(scene).name.clone();
    let targets: Vec<_> = scene.cameras.iter().map(|camera| camera.target).collect();
    let mut warn = |problem: CameraProblem, line: &Option<Span>| {
        if let Some(line) = line {
            root.report(Diagnostic::warning(problem, line.clone()));
        }
    };
    for camera in &mut scene.cameras {
        if camera.path.take_if(|path| (*path == RenderingPath::Urp) != is_urp).is_some() {
            warn(CameraProblem::OtherPipeline { camera: chooser.clone() }, &camera.lines.path);
        }
        match camera.overlay_of {
            Some(base) if is_urp => {
                warn(CameraProblem::OverlayTarget, &camera.lines.target);
                camera.target = targets[base];
            }
            Some(_) => {
                warn(CameraProblem::NoStacks, &camera.lines.overlay_of);
                camera.overlay_of = None;
            }
            None if is_urp && camera.clear == Clear::Depth => {
                warn(CameraProblem::NoDepthOnly, &camera.lines.clear);
            }
            None => {}
        }
    }
}

fn camera(table: &mut Table, names: &mut Names, textures: &[RenderTexture]) -> Written {
    let name = names.read(table);
    let position = camera::POSITION.read(table);
    let (rotation, look_at) = aim(table, position);
    let perspective = Lens::Perspective { fov: camera::FOV.read(table) };
    let size = camera::ORTHOGRAPHIC_SIZE.read(table);
    let mut planes = [camera::NEAR, camera::FAR];
    // Only perspective divides by distance.
    if table.has(camera::ORTHOGRAPHIC_SIZE.name) {
        planes = planes.map(|plane| plane.with_range(Number::Any));
    }
    let [near, far] = interval(table, planes);
    let target = reference(table, camera::TARGET).and_then(|name| {
        let known = textures.iter().map(|texture| &*texture.name).collect();
        index_of(List::RenderTexture, known, &name, table)
    });
    let camera = Camera {
        name,
        position,
        rotation,
        look_at,
        lens: size.map_or(perspective, |size| Lens::Orthographic { size }),
        near,
        far,
        clear: camera::CLEAR.read(table),
        background: camera::BACKGROUND.read(table),
        priority: camera::PRIORITY.read(table),
        culling_mask: layer_mask(table, camera::CULLING_MASK),
        transparency_sort: sorting::transparency(table),
        path: camera::PATH.read(table),
        enabled: camera::ENABLED.read(table),
        target,
        overlay_of: None,
        clear_depth: camera::CLEAR_DEPTH.read(table),
        follows: camera::FOLLOWS.read(table),
        lines: lines(table),
    };
    (camera, reference(table, camera::OVERLAY_OF))
}

fn lines(table: &Table) -> CameraLines {
    let line = |key| table.peek(key).map(|node| node.span);
    CameraLines {
        entry: table.span.clone(),
        clear: line(camera::CLEAR.name),
        clear_depth: line(camera::CLEAR_DEPTH.name),
        priority: line(camera::PRIORITY.name),
        target: line(camera::TARGET.name),
        overlay_of: line(camera::OVERLAY_OF.name),
        near: line(camera::NEAR.name),
        far: line(camera::FAR.name),
        path: line(camera::PATH.name),
    }
}

/// The camera's rotation, and the point that it looks at if one is given.
fn aim(table: &mut Table, position: Vec3) -> (Quat, Option<Vec3>) {
    let angles = camera::ROTATION.spanned(table).map(|angles| angles.value);
    let target =
        table.get(camera::LOOK_AT.name, |node| match camera::LOOK_AT.parse(node.clone())? {
            _ if angles.is_some() => Err(node.error(SceneProblem::TwoAims)),
            Some(target) if (target - position).try_normalize().is_none() => {
                Err(node.error(SceneProblem::LooksAtItself))
            }
            target => Ok(target),
        });
    match target.flatten() {
        Some(target) => (looking_along(target - position), Some(target)),
        None => (euler(angles.unwrap_or_else(|| camera::ROTATION.default())), None),
    }
}
