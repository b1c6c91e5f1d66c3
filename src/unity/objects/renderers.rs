//! Mesh Renderers and Skinned Mesh Renderers.

use crate::scene::schema::object;
use crate::scene::{CastShadows, MOST_SUB_MESHES};
use crate::shader::shaderlab::Pipeline;
use crate::unity::assets::Assets;
use crate::unity::context::{Context, Use};
use crate::unity::hierarchy::GameObject;
use crate::unity::meshes::MeshFile;
use crate::unity::text::objects::RendererNote;
use crate::unity::view;
use crate::unity::yaml::{Class, Node, UnityObject};

/// The bit of `m_StaticEditorFlags` for Contribute GI, which was Lightmap Static.
const CONTRIBUTES_TO_BAKING: i64 = 1;

pub fn convert(cx: &mut Context, assets: &mut Assets) {
    let is_baked = view::is_baked(cx);
    for it in cx.hierarchy.active() {
        let is_ours =
            |class: &Class| matches!(class, Class::MeshRenderer | Class::SkinnedMeshRenderer);
        let all = it.components.iter().filter(|it| is_ours(&it.class) && !cx.is_claimed(it));
        // Unity allows one on a GameObject. Any other stays unclaimed, and so is listed.
        let Some(renderer) = all.into_iter().find(|renderer| renderer.is_enabled()) else {
            continue;
        };
        cx.claim(renderer);
        if let Some(slots) = slots(cx, it, renderer)
            && let Some(mesh) = mesh(cx, assets, it, renderer)
        {
            let used = |reference| Use { reference, holder: renderer, object: &it.name };
            let materials = slots.iter().map(|slot| assets.material(cx, used(slot))).collect();
            write(cx, it, renderer, mesh, materials);
            note_differences(cx, it, renderer, is_baked);
        }
    }
}

/// The references to a renderer's materials. A new renderer has one, which is empty.
fn slots<'a>(cx: &mut Context, it: &GameObject, renderer: &'a UnityObject) -> Option<&'a [Node]> {
    let slots = match &renderer["m_Materials"] {
        absent @ Node::Absent => std::slice::from_ref(absent),
        list => list.items(),
    };
    if slots.is_empty() {
        cx.output.left_out(&it.name, RendererNote::NoMaterials);
        return None;
    } else if slots.len() > MOST_SUB_MESHES {
        cx.output.left_out(&it.name, RendererNote::ManyMaterials { most: MOST_SUB_MESHES });
    }
    Some(&slots[..slots.len().min(MOST_SUB_MESHES)])
}

fn mesh(
    cx: &mut Context,
    assets: &mut Assets,
    it: &GameObject,
    renderer: &UnityObject,
) -> Option<MeshFile> {
    let is_skinned = renderer.class == Class::SkinnedMeshRenderer;
    let filter = it.component(&Class::MeshFilter).map(|filter| &**filter);
    let holder = if is_skinned { Some(renderer) } else { filter };
    let Some(holder) = holder.filter(|holder| holder["m_Mesh"].reference().is_some()) else {
        // A Text Mesh draws through this renderer, and has its own note.
        if it.component(&Class::Other("TextMesh".into())).is_none() {
            cx.output.left_out(&it.name, RendererNote::NoMesh);
        }
        return None;
    };
    if is_skinned {
        return assets.meshes.skinned(cx, it, renderer);
    }
    if renderer["m_StaticBatchInfo"]["subMeshCount"].integer().is_some_and(|count| count > 0) {
        cx.output.left_out(&it.name, RendererNote::Batched);
        return None;
    }
    assets.meshes.mesh(cx, Use { reference: &holder["m_Mesh"], holder, object: &it.name })
}

fn write(
    cx: &mut Context,
    it: &GameObject,
    renderer: &UnityObject,
    mesh: MeshFile,
    mut materials: Vec<String>,
) {
    let casts = match renderer["m_CastShadows"].integer() {
        Some(0) => CastShadows::Off,
        Some(2) => CastShadows::TwoSided,
        Some(3) => CastShadows::ShadowsOnly,
        _ => CastShadows::On,
    };
    // URP hides the renderer's switch and goes by the material's.
    let receives = renderer["m_ReceiveShadows"].flag() != Some(false)
        || cx.settings.pipeline == Some(Pipeline::Urp);
    let order = renderer["m_SortingOrder"].integer().unwrap_or(0);
    let layer = cx.settings.sorting_layer_of(renderer);
    let holder = it.component(&Class::MeshFilter).filter(|_| renderer.class == Class::MeshRenderer);
    let entry = cx.object(it);
    // `material` would draw every sub-mesh, where Unity gives a lone material only the first.
    match materials.len() == 1 && mesh.sub_meshes <= 1 {
        true => entry.set(object::MATERIAL, materials.pop()),
        false => entry.set(object::MATERIALS, Some(materials)),
    };
    entry
        .set(object::MESH, mesh.name)
        .set(object::CAST_SHADOWS, casts)
        .set(object::RECEIVE_SHADOWS, receives)
        .set(object::SORTING_LAYER, layer)
        .set(object::SORTING_ORDER, order.clamp(i16::MIN.into(), i16::MAX.into()) as i32)
        .comes_from(&object::MESH, holder.map_or(renderer, |it| it).file_of("m_Mesh"))
        .comes_from(&object::MATERIAL, renderer.file_of("m_Materials"))
        .comes_from(&object::MATERIALS, renderer.file_of("m_Materials"))
        .comes_from(&object::CAST_SHADOWS, renderer.file_of("m_CastShadows"))
        .comes_from(&object::RECEIVE_SHADOWS, renderer.file_of("m_ReceiveShadows"))
        .comes_from(&object::SORTING_LAYER, renderer.file_of("m_SortingLayerID"))
        .comes_from(&object::SORTING_ORDER, renderer.file_of("m_SortingOrder"));
}

fn note_differences(cx: &mut Context, it: &GameObject, renderer: &UnityObject, is_baked: bool) {
    let flags = it.object["m_StaticEditorFlags"].integer().unwrap_or(0);
    if is_baked && flags & CONTRIBUTES_TO_BAKING != 0 {
        cx.output.left_out(&it.name, RendererNote::Baked);
    }
    if renderer["m_AdditionalVertexStreams"].reference().is_some() {
        cx.output.left_out(&it.name, RendererNote::VertexStreams);
    }
    // Flat along two axes, it covers no pixel in Unity either.
    if it.scale.to_array().iter().filter(|scale| **scale == 0.0).count() == 1 {
        cx.output.stand_in(&it.name, RendererNote::Flattened);
    }
}
