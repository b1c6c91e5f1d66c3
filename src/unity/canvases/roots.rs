//! The size for which each root is laid out, and where that leaves it in the world.

use glam::{Affine3A, Quat, Vec2, Vec3, vec2};

use super::components::Kind;
use super::element::Element;
use super::fields::number;
use super::layout;
use super::scaler::{canvas_size, length};
use super::tree::{Host, Root};
use crate::scene::{Anchored, CanvasFit, CanvasMode, Lens, Placed, UiRect};
use crate::unity::hierarchy::{GameObject, GameObjectId, Hierarchy, Local};
use crate::unity::yaml::{Class, UnityObject};

/// What an interface of constant pixel size may have been made for, besides the player's resolution.
const SCREENS: [Vec2; 3] = [vec2(960.0, 540.0), vec2(1280.0, 720.0), vec2(1920.0, 1080.0)];
/// How many graphics are compared, each with each, to choose among those.
const MOST_COMPARED: usize = 200;
/// How much larger than a prefab its stage is, and the least size of that.
const STAGE_MARGIN: f32 = 1.25;
const LEAST_STAGE: Vec2 = vec2(320.0, 180.0);

/// `player` is the project's resolution.
pub fn lay_out(root: &mut Root, player: Vec2) {
    if root.fills_screen() {
        if root.scaler.fit == CanvasFit::Pixels {
            root.scaler.size = least_screen(root, player);
        }
        root.around = Placed::canvas(root.scaler.size).rect;
    } else if matches!(root.host, Host::PrefabStage) && root.has_canvas_graphics() {
        stage(root, player);
    }
    layout::run(&mut root.elements, root.around.size());
}

/// Unity does not save the size of the Game view. This guesses the smallest on which the graphics
/// are as little cut off, and as little on top of one another, as on any.
fn least_screen(root: &Root, player: Vec2) -> Vec2 {
    let turned = |screen: Vec2| if player.y > player.x { vec2(screen.y, screen.x) } else { screen };
    let screens = SCREENS.map(turned).into_iter().chain([player]);
    let sizes = screens.map(|screen| canvas_size(screen / root.scaler.factor));
    sizes.min_by_key(|size| crowding(root.elements.clone(), *size)).unwrap_or(player)
}

/// How many graphics are cut off on a canvas of this size, and then how many pairs overlap.
fn crowding(mut elements: Vec<Element>, size: Vec2) -> (usize, usize) {
    layout::run(&mut elements, size);
    let canvas = Placed::canvas(size);
    let mut placed = Vec::<(Placed, bool)>::new();
    let mut rects = Vec::new();
    for element in &elements {
        let (parent, is_masked) = element.parent.map_or((canvas, false), |parent| placed[parent]);
        let own = element.transform().within(&parent);
        let masks = element.part(Kind::Mask).or(element.part(Kind::RectMask)).is_some();
        placed.push((own, is_masked || masks));
        rects.extend((element.graphic.is_some() && !is_masked).then(|| own.bounds()));
    }
    let screen = Placed::canvas(size + 1.0).rect;
    let cut_off = rects.iter().filter(|it| screen.shared_with(**it) != **it).count();
    rects.truncate(MOST_COMPARED);
    let overlaps = |(place, rect): (usize, &UiRect)| {
        rects[..place].iter().filter(|other| !other.shared_with(*rect).is_empty()).count()
    };
    (cut_off, rects.iter().enumerate().map(overlaps).sum())
}

/// Centres a prefab on a canvas that is a little larger. Along an axis on which it stretches, that is
/// as long as the player's screen.
fn stage(root: &mut Root, player: Vec2) {
    layout::run(&mut root.elements, player);
    let first = &mut root.elements[0];
    let extent = first.size * first.scale.truncate();
    let mut size = (extent.abs() * STAGE_MARGIN).max(LEAST_STAGE);
    for axis in 0..2 {
        let Anchored { anchors, position, .. } = &mut first.anchored;
        if anchors.size()[axis] == 0.0 {
            (anchors.min[axis], anchors.max[axis]) = (0.5, 0.5);
            position[axis] = extent[axis] * (first.pivot[axis] - 0.5);
        } else {
            size[axis] = player[axis];
        }
    }
    first.anchored.position.z = 0.0;
    (root.scaler.fit, root.scaler.size) = (CanvasFit::Expand, canvas_size(size));
    root.around = Placed::canvas(root.scaler.size).rect;
}

/// The transform of each of a root's Rect Transforms.
pub fn locals(root: &Root, hierarchy: &Hierarchy) -> Vec<(GameObjectId, Local)> {
    let local = |element: &Element| {
        let parent = element.parent.map_or(root.around, |parent| root.elements[parent].rect());
        let position = element.anchored.local_position(parent, element.pivot);
        (element.id, Local { position, rotation: element.rotation, scale: element.scale })
    };
    let mut locals: Vec<_> = root.elements.iter().filter(|it| it.has_rect).map(local).collect();
    if root.fills_screen() {
        let first = &hierarchy[root.elements[0].id];
        let parent = first.parent.map_or(Affine3A::IDENTITY, |it| hierarchy[it].to_world);
        let local = parent.inverse() * on_screen(root, hierarchy);
        if local.is_finite() && local.matrix3.determinant().is_normal() {
            let (scale, rotation, position) = local.to_scale_rotation_translation();
            locals.push((first.id, Local { position, rotation: rotation.normalize(), scale }));
        }
    }
    locals
}

/// The GameObject of a canvas's Render Camera.
pub fn camera_of<'a>(canvas: &UnityObject, hierarchy: &'a Hierarchy) -> Option<&'a GameObject> {
    hierarchy.owner(&canvas["m_Camera"]).filter(|it| it.component(&Class::Camera).is_some())
}

pub fn plane_distance(canvas: &UnityObject) -> f32 {
    length(number(&canvas["m_PlaneDistance"], 100.0))
}

/// An overlay's world is the screen, in pixels.
fn on_screen(root: &Root, hierarchy: &Hierarchy) -> Affine3A {
    let scaler = root.scaler;
    let before_camera = || {
        let Host::Canvas { canvas, mode: CanvasMode::Camera } = &root.host else { return None };
        let eye = camera_of(canvas, hierarchy)?;
        let camera = eye.component(&Class::Camera)?;
        let lens = match camera["orthographic"].flag() {
            Some(true) => Lens::Orthographic { size: number(&camera["orthographic size"], 5.0) },
            _ => Lens::Perspective { fov: number(&camera["field of view"], 60.0) },
        };
        let distance = plane_distance(canvas);
        let centre = Vec3::from(eye.to_world.translation) + eye.world_rotation * Vec3::Z * distance;
        Some((lens.height_at(distance) / scaler.size.y, eye.world_rotation, centre))
    };
    let overlay = (scaler.factor, Quat::IDENTITY, (scaler.size * scaler.factor / 2.0).extend(0.0));
    let (scale, rotation, centre) = before_camera().unwrap_or(overlay);
    Affine3A::from_scale_rotation_translation(Vec3::splat(scale), rotation, centre)
}
