//! Mesh renderers, and the notes for components that nothing has read.

use super::assets::Assets;
use super::context::{Context, Use};
use super::yaml::Class;
use crate::scene::schema::{List, object};

pub fn convert(cx: &mut Context, assets: &mut Assets) {
    // SKELETON prefabs
    for it in cx.hierarchy.active() {
        let (Some(filter), Some(renderer)) =
            (it.component(&Class::MeshFilter), it.component(&Class::MeshRenderer))
        else {
            continue;
        };
        let Some(mesh) = assets
            .meshes
            .mesh(cx, Use { reference: &filter["m_Mesh"], holder: filter, object: &it.name })
        else {
            continue;
        };
        let materials = renderer["m_Materials"].items().iter().map(|reference| {
            assets.material(cx, Use { reference, holder: renderer, object: &it.name })
        });
        let materials: toml_edit::Array = materials.collect();
        cx.object(it).set(object::MESH, mesh.name).put(&object::MATERIALS, materials);
    }
}

pub fn finish(cx: &mut Context) {
    // SKELETON prefabs: notes for unclaimed components.
    for (id, entry) in std::mem::take(&mut cx.objects) {
        cx.output.add(List::Object, &cx.hierarchy[id].name, entry);
    }
}
