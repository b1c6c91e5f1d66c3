//! `[urp]`, from URP's asset, the main camera's renderer and that camera's own overrides.

use super::features::Needs;
use super::setup::Setup;
use super::source::set_from;
use crate::base::files::FilePath;
use crate::scene::schema::urp;
use crate::scene::{DepthTextureSource, UrpRenderer, UrpRendering};
use crate::unity::context::Context;
use crate::unity::text::view::UrpNote;
use crate::unity::yaml::Node;

/// The values of the renderer's Depth Texture Mode after the first, which is After Opaques.
const AFTER_TRANSPARENTS: i64 = 1;
const FORCE_PREPASS: i64 = 2;
/// The version of URP's asset from which a depth buffer with MSAA can be copied.
const COPIES_MSAA_DEPTH: i64 = 9;

/// With no asset, the defaults of a scene file are those of Unity 6's template.
pub fn convert(cx: &mut Context, setup: &Setup) {
    if setup.asset.0.is_none() {
        return cx.output.stand_in(cx.hierarchy.file.path.as_str(), UrpNote::NoAsset);
    }
    let renderer = &setup.renderer;
    let entry = &mut cx.output.urp;
    let kind = if setup.has_2d_renderer() { UrpRenderer::TwoD } else { UrpRenderer::Universal };
    setup.asset.carry(entry, urp::RENDERER, "m_RendererDataList", |_| kind);
    // Deferred has no limit of lights for each object, so Forward+ is the nearest to it.
    let mode = renderer["m_RenderingMode"].integer().unwrap_or(0);
    let is_deferred = matches!(mode, 1 | 3);
    let rendering = if mode == 0 { UrpRendering::Forward } else { UrpRendering::ForwardPlus };
    renderer.carry(entry, urp::RENDERING, "m_RenderingMode", |_| rendering);

    let needs = Needs::of(setup);
    let (is_asked, file) =
        asks_for(setup, "m_RequiresOpaqueTextureOption", "m_RequireOpaqueTexture");
    set_from(entry, urp::OPAQUE_TEXTURE, is_asked || needs.color, file);
    let (source, file) = depth_texture(setup, &needs, is_deferred);
    set_from(entry, urp::DEPTH_TEXTURE, source, file);
    let has_prepass =
        matches!(source, DepthTextureSource::Prepass | DepthTextureSource::NormalsPrepass);
    // The modes are Disabled, Auto and Forced.
    renderer.carry(entry, urp::DEPTH_PRIMING, "m_DepthPrimingMode", |mode| {
        !is_deferred && (mode.integer() == Some(2) || mode.integer() == Some(1) && has_prepass)
    });
    masks(cx, setup);

    if is_deferred {
        cx.output.stand_in(renderer.name(), UrpNote::Deferred);
    } else if source == DepthTextureSource::Copy && copy_mode(setup) == Some(AFTER_TRANSPARENTS) {
        cx.output.stand_in(renderer.name(), UrpNote::LateDepth);
    }
    note_lacking(cx, setup, rendering);
}

/// Whether a texture is switched on, and the file that decides it. A camera's options are Off, On
/// and Use Pipeline Settings.
fn asks_for<'a>(setup: &'a Setup, option: &str, field: &str) -> (bool, Option<&'a FilePath>) {
    let data = setup.main().map(|main| &main.data);
    match data.map(|data| (data[option].integer(), data)) {
        Some((Some(own @ (0 | 1)), data)) => (own == 1, data.file_of(option)),
        _ => (setup.asset[field].flag() == Some(true), setup.asset.file_of(field)),
    }
}

/// A renderer from before version 2 copies after the opaque objects, whatever it has stored.
fn copy_mode(setup: &Setup) -> Option<i64> {
    let is_old = setup.renderer["m_AssetVersion"].integer().is_some_and(|version| version < 2);
    setup.renderer["m_CopyDepthMode"].integer().filter(|_| !is_old)
}

fn depth_texture<'a>(
    setup: &'a Setup,
    needs: &Needs,
    is_deferred: bool,
) -> (DepthTextureSource, Option<&'a FilePath>) {
    let (is_asked, file) = asks_for(setup, "m_RequiresDepthTextureOption", "m_RequireDepthTexture");
    let cannot_copy = setup.asset["m_MSAA"].integer().is_some_and(|samples| samples > 1)
        && setup.asset["k_AssetVersion"].integer().is_some_and(|it| it < COPIES_MSAA_DEPTH);
    let source = if is_deferred {
        DepthTextureSource::Copy
    } else if needs.normals {
        DepthTextureSource::NormalsPrepass
    } else if needs.early_depth {
        DepthTextureSource::Prepass
    } else if !is_asked && !needs.depth {
        return (DepthTextureSource::Off, file);
    } else if cannot_copy || copy_mode(setup) == Some(FORCE_PREPASS) {
        DepthTextureSource::Prepass
    } else {
        DepthTextureSource::Copy
    };
    (source, setup.renderer.file_of("m_CopyDepthMode").or(file))
}

/// The pre-pass has a mask of its own from the renderer's version 3.
fn masks(cx: &mut Context, setup: &Setup) {
    const PREPASS: &str = "m_PrepassLayerMask";
    let (renderer, layers) = (&setup.renderer, &cx.settings.layers);
    let entry = &mut cx.output.urp;
    // The features that stand in for the override draw all that the renderer's own passes would.
    let is_replaced =
        renderer["m_DefaultStencilState"]["overrideStencilState"].flag() == Some(true);
    let own = |mask: &Node| if is_replaced { Some(Vec::new()) } else { layers.mask(mask) };
    renderer.carry(entry, urp::OPAQUE_LAYER_MASK, "m_OpaqueLayerMask", own);
    renderer.carry(entry, urp::TRANSPARENT_LAYER_MASK, "m_TransparentLayerMask", own);
    let has_own = !renderer[PREPASS].is_absent()
        && renderer["m_AssetVersion"].integer().is_none_or(|version| version > 2);
    let prepass = layers.mask(&renderer[if has_own { PREPASS } else { "m_OpaqueLayerMask" }]);
    let is_implied = !has_own && !is_replaced
        || prepass.is_none() && own(&renderer["m_OpaqueLayerMask"]).is_none();
    renderer.carry(entry, urp::PREPASS_LAYER_MASK, PREPASS, |_| {
        (!is_implied).then(|| prepass.unwrap_or_else(|| layers.named(u32::MAX)))
    });
}

fn note_lacking(cx: &mut Context, setup: &Setup, rendering: UrpRendering) {
    let (asset, renderer) = (&setup.asset, &setup.renderer);
    let is_forward = rendering == UrpRendering::Forward && !setup.has_2d_renderer();
    let is_scaled = asset["m_RenderScale"].number().is_some_and(|it| (it - 1.0).abs() >= 0.05);
    let is = |field: &Node, value| field.integer() == Some(value);
    let lacking = [
        (asset, "Render Scale", is_scaled),
        (asset, "Main Light: Disabled", is_forward && is(&asset["m_MainLightRenderingMode"], 0)),
        (
            asset,
            "Additional Lights: Per Vertex",
            is_forward && is(&asset["m_AdditionalLightsRenderingMode"], 2),
        ),
        (
            renderer,
            "Transparent Receive Shadows: Off",
            is(&renderer["m_ShadowTransparentReceive"], 0),
        ),
        (renderer, "Depth/Stencil Buffer: Off", is(&renderer["m_UseDepthStencilBuffer"], 0)),
        (
            renderer,
            "Camera Sorting Layer Texture",
            is(&renderer["m_UseCameraSortingLayersTexture"], 1),
        ),
        (renderer, "Layer Mask", cx.settings.layers.mask(&renderer["m_LayerMask"]).is_some()),
    ];
    for (source, setting, _) in lacking.into_iter().filter(|(.., is_set)| *is_set) {
        cx.output.left_out(source.name(), UrpNote::Lacking { setting });
    }
}
