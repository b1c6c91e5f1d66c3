//! LOD Groups. Each keeps the level that Unity shows to the main camera.

use std::rc::Rc;

use ahash::HashSet;
use glam::Vec3;

use crate::unity::context::Context;
use crate::unity::hierarchy::GameObject;
use crate::unity::text::objects::RendererNote;
use crate::unity::view;
use crate::unity::yaml::{Class, Node, UnityObject};

/// Claims the renderers of the other levels, so that nothing draws them.
pub fn choose(cx: &mut Context) {
    let camera = view::main_camera(cx);
    for it in cx.hierarchy.active() {
        let Some(group) = it.component(&Class::LodGroup) else { continue };
        cx.claim(group);
        let levels = group["m_LODs"].items();
        if !group.is_enabled() || levels.is_empty() {
            continue;
        }
        let quality = &cx.settings.quality;
        let chosen = match camera {
            Some(camera) => {
                let height = relative_height(it, group, camera) * quality.lod_bias;
                let least = |level: &Node| level["screenRelativeHeight"].number().unwrap_or(0.0);
                let reached = levels.iter().position(|level| height >= least(level));
                reached.map(|level| level.max(quality.maximum_lod).min(levels.len() - 1))
            }
            None => Some(0),
        };
        // A renderer may be in several levels.
        let shown = chosen.into_iter().flat_map(|level| renderers(cx, &levels[level]));
        let shown: HashSet<_> = shown.map(|renderer| renderer.id).collect();
        let all: Vec<_> = levels.iter().flat_map(|level| renderers(cx, level)).collect();
        all.iter().filter(|it| !shown.contains(&it.id)).for_each(|hidden| cx.claim(hidden));
        match chosen {
            None => cx.output.left_out(&it.name, RendererNote::LodCulled),
            Some(_) if levels.len() == 1 => {}
            Some(level) => cx.output.stand_in(&it.name, RendererNote::Lod { level }),
        }
    }
}

fn renderers(cx: &Context, level: &Node) -> Vec<Rc<UnityObject>> {
    let ids = level["renderers"].items().iter().filter_map(|item| item["renderer"].local_id());
    ids.filter_map(|id| cx.hierarchy.file.get(id).cloned()).collect()
}

/// The share of the picture's height that the group's size takes.
fn relative_height(it: &GameObject, group: &UnityObject, camera: &GameObject) -> f32 {
    let lens = camera.component(&Class::Camera).map_or(&Node::Absent, |camera| &camera.fields);
    let scale = [0, 1, 2].map(|axis| it.to_world.matrix3.col(axis).length());
    let size = group["m_Size"].number().unwrap_or(1.0) * Vec3::from(scale).max_element();
    let centre =
        it.to_world.transform_point3(group["m_LocalReferencePoint"].vec3().unwrap_or_default());
    let half_height = match lens["orthographic"].flag() {
        Some(true) => lens["orthographic size"].number().unwrap_or(5.0).abs(),
        _ => {
            let half_angle = lens["field of view"].number().unwrap_or(60.0).to_radians() / 2.0;
            centre.distance(camera.to_world.translation.into()) * half_angle.tan()
        }
    };
    size / 2.0 / half_height.max(f32::MIN_POSITIVE)
}
