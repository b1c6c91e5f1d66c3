//! Cameras, lights, the scene's settings and URP's.

use super::assets::Assets;
use super::context::Context;
use super::hierarchy::euler;
use super::output::Entry;
use super::yaml::Class;
use crate::scene::schema::{List, camera, light};

/// A camera's and a light's entry has its GameObject's name.
pub fn convert(cx: &mut Context, _assets: &mut Assets) {
    // SKELETON settings
    for it in cx.hierarchy.active() {
        let mut entry = Entry::from_file(&it.object.file);
        if it.component(&Class::Camera).is_some() {
            entry
                .set(camera::POSITION, it.to_world.translation.into())
                .set(camera::ROTATION, euler(it.world_rotation));
            cx.output.add(List::Camera, &it.name, entry);
        } else if it.component(&Class::Light).is_some() {
            entry.set(light::ROTATION, euler(it.world_rotation));
            cx.output.add(List::Light, &it.name, entry);
        }
    }
}
