//! The `[[camera]]` entries.

use std::collections::BTreeMap;

use glam::{Vec2, Vec3, Vec4, vec4};

use super::setup::{Camera, Setup};
use super::source::{Source, bounded, place, set_from};
use super::viewport::Viewport;
use super::{environment, lens};
use crate::scene::schema::{List, camera};
use crate::scene::{Clear, RenderingPath, SortMode};
use crate::unity::assets::Assets;
use crate::unity::context::{Context, Use};
use crate::unity::output::Entry;
use crate::unity::settings::rendering_path;
use crate::unity::text::view::{CameraNote, TooMany};
use crate::unity::yaml::Node;

/// A new camera's Background.
const BLUE: Vec4 = vec4(49.0 / 255.0, 77.0 / 255.0, 121.0 / 255.0, 0.0);

pub fn convert(cx: &mut Context, assets: &mut Assets, setup: &Setup) {
    let most = List::Camera.most();
    for (place, (it, base)) in in_order(cx, setup).into_iter().enumerate() {
        if place >= most {
            cx.output.left_out(&it.owner.name, TooMany::Cameras { most });
            continue;
        }
        let mut entry = entry(cx, setup, it);
        if let Some(base) = base {
            let file = base.data.file_of("m_Cameras");
            set_from(&mut entry, camera::OVERLAY_OF, Some(base.owner.name.clone()), file);
            let clears = |field: &Node| field.flag() != Some(false);
            it.data.carry(&mut entry, camera::CLEAR_DEPTH, "m_ClearDepth", clears);
        } else if it.is_overlay() {
            entry.set(camera::ENABLED, false);
            cx.output.left_out(&it.owner.name, CameraNote::InNoStack);
        } else {
            output(cx, assets, setup, it, &mut entry);
        }
        if entry.get(&camera::ENABLED).is_none() {
            note_differences(cx, setup, it);
        }
        cx.output.add(List::Camera, &it.owner.name, entry);
    }
}

/// Each base camera followed by its stack, with each overlay's base. Those that are off come last.
fn in_order<'s, 'a>(
    cx: &mut Context,
    setup: &'s Setup<'a>,
) -> Vec<(&'s Camera<'a>, Option<&'s Camera<'a>>)> {
    let mut bases: Vec<_> = setup.cameras.iter().filter(|it| !it.is_overlay()).collect();
    bases.sort_by_key(|it| !it.is_enabled());
    let mut unstacked: BTreeMap<_, _> =
        setup.cameras.iter().filter(|it| it.is_overlay()).map(|it| (it.owner.id, it)).collect();
    let mut order = Vec::new();
    for base in bases {
        order.push((base, None));
        for listed in base.data["m_Cameras"].items().iter().filter_map(|it| cx.hierarchy.owner(it))
        {
            match unstacked.remove(&listed.id) {
                Some(overlay) => order.push((overlay, Some(base))),
                None if listed.is_active && base.is_enabled() => {
                    let camera = listed.name.clone();
                    cx.output.left_out(&base.owner.name, CameraNote::NotStacked { camera });
                }
                None => {}
            }
        }
    }
    order.extend(unstacked.into_values().map(|overlay| (overlay, None)));
    order
}

fn entry(cx: &mut Context, setup: &Setup, it: &Camera) -> Entry {
    let source = &it.component;
    let mut entry =
        Entry::from_file(source.0.as_ref().map_or(&it.owner.object.file, |it| &it.file));
    place(&mut entry, [camera::POSITION, camera::ROTATION], it.owner);
    let part = Viewport::of(it).filter(|part| !part.is_empty());
    let pixels = cx.settings.screen.as_vec2() * part.map_or(Vec2::ONE, |part| part.size);
    lens::fill(&mut entry, it, pixels.x / pixels.y, &mut cx.output);
    let has_sky = environment::has_sky(cx, setup, it);
    source.carry(&mut entry, camera::CLEAR, "m_ClearFlags", |flags| match flags.integer() {
        Some(2) => Clear::Color,
        Some(3) if !it.is_overlay() => Clear::Depth,
        Some(4) => Clear::Nothing,
        _ if has_sky => Clear::Skybox,
        _ => Clear::Color,
    });
    source.carry(&mut entry, camera::BACKGROUND, "m_BackGroundColor", |it| {
        it.color().unwrap_or(BLUE)
    });
    source.carry(&mut entry, camera::PRIORITY, "m_Depth", |_| it.depth());
    source
        .carry(&mut entry, camera::CULLING_MASK, "m_CullingMask", |it| cx.settings.layers.mask(it));
    source.carry(&mut entry, camera::ENABLED, "m_Enabled", |_| it.is_enabled());
    let file = match setup.is_urp() {
        true => cx.settings.graphics.file.as_ref(),
        false => source.file_of("m_RenderingPath"),
    };
    set_from(&mut entry, camera::PATH, Some(path(cx, setup, it)), file);
    sort_mode(cx, setup, &mut entry);
    entry
}

pub fn path(cx: &Context, setup: &Setup, it: &Camera) -> RenderingPath {
    match setup.is_urp() {
        true => RenderingPath::Urp,
        false => {
            rendering_path(&it.component["m_RenderingPath"]).unwrap_or(cx.settings.graphics.path)
        }
    }
}

/// A 2D Renderer has a mode of its own, which counts in place of the project's.
fn sort_mode(cx: &Context, setup: &Setup, entry: &mut Entry) {
    const MODE: &str = "m_TransparencySortMode";
    let graphics = &cx.settings.graphics;
    let has_own = setup.has_2d_renderer()
        && (setup.renderer[MODE].integer().is_some_and(|mode| mode != 0)
            || graphics.fields[MODE].integer().is_none_or(|mode| mode == 0));
    let (fields, file, default_axis) = match &setup.renderer {
        Source(Some(renderer)) if has_own => (&renderer.fields, Some(&renderer.file), Vec3::Y),
        _ => (&graphics.fields, graphics.file.as_ref(), Vec3::Z),
    };
    let mode = match fields[MODE].integer() {
        Some(1) => SortMode::Perspective,
        Some(2) => SortMode::Orthographic,
        Some(3) => SortMode::CustomAxis,
        _ => SortMode::Default,
    };
    let axis = match mode {
        SortMode::CustomAxis => {
            fields["m_TransparencySortAxis"].vec3().map_or(default_axis, bounded)
        }
        _ => camera::SORT_AXIS.default(),
    };
    set_from(entry, camera::SORT_MODE, mode, file);
    set_from(entry, camera::SORT_AXIS, axis, file);
}

/// Where a base camera's picture goes: a render texture, another display, or a part of the screen.
fn output(cx: &mut Context, assets: &mut Assets, setup: &Setup, it: &Camera, entry: &mut Entry) {
    let name = &it.owner.name;
    let part = Viewport::of(it);
    if let Some(holder) = it.component.0.as_deref().filter(|_| it.has_target()) {
        let used = Use { reference: &holder["m_TargetTexture"], holder, object: name };
        let texture = assets.textures.render_texture(cx, used);
        if texture.is_none() {
            entry.set(camera::ENABLED, false);
            cx.output.left_out(name, CameraNote::NoTarget);
        } else if part.is_some() {
            cx.output.left_out(name, CameraNote::RectInTexture);
        }
        it.component.carry(entry, camera::TARGET, "m_TargetTexture", |_| texture);
    } else if it.is_enabled() && setup.main().is_some_and(|main| main.display() != it.display()) {
        entry.set(camera::ENABLED, false);
        let display = it.display().saturating_add(1);
        cx.output.left_out(name, CameraNote::OtherDisplay { display });
    } else if let Some(part) = part.filter(|_| it.is_enabled()) {
        show_in(cx, setup, it, part, entry);
    }
}

fn show_in(cx: &mut Context, setup: &Setup, it: &Camera, part: Viewport, entry: &mut Entry) {
    let name = &it.owner.name;
    let others = || {
        let shown = setup.cameras.iter().filter(|other| other.is_on_screen());
        shown.filter(|other| other.display() == it.display())
    };
    let is_painted_over = others().any(|other| {
        other.depth() > it.depth()
            && Viewport::of(other).is_none()
            && (other.has_background() || setup.is_urp())
    });
    let textures = cx.output.lists.get(&List::RenderTexture).map_or(0, Vec::len);
    if part.is_empty() || textures >= List::RenderTexture.most() {
        entry.set(camera::ENABLED, false);
        cx.output.left_out(name, CameraNote::NoRoomForRect);
    } else if is_painted_over {
        cx.output.stand_in(name, CameraNote::CoveredRect);
    } else {
        let layer = others().filter(|other| other.depth() < it.depth()).count().min(u8::MAX.into());
        let texture = part.show(it, layer, setup, &mut cx.output);
        entry.set(camera::TARGET, Some(texture));
        cx.output.stand_in(name, CameraNote::Rect);
    }
}

/// Notes what a camera asks for that is lacking here, or that all cameras share here.
fn note_differences(cx: &mut Context, setup: &Setup, it: &Camera) {
    let name = &it.owner.name;
    if it.data["m_RenderPostProcessing"].flag() == Some(true) {
        cx.output.left_out(name, CameraNote::PostProcessing);
    }
    let Some(main) = setup.main() else { return };
    let switch = |own: &Source, mains: &Source, field| {
        (own[field].flag() == Some(false)) != (mains[field].flag() == Some(false))
    };
    let option = |field| {
        let [own, mains] = [it, main].map(|it| it.data[field].integer().unwrap_or(2));
        own != mains && !it.is_overlay()
    };
    let shared = [
        ("HDR", it.is_on_screen() && switch(&it.component, &main.component, "m_HDR")),
        ("MSAA", it.is_on_screen() && switch(&it.component, &main.component, "m_AllowMSAA")),
        ("Render Shadows", switch(&it.data, &main.data, "m_RenderShadows")),
        ("Depth Texture", option("m_RequiresDepthTextureOption")),
        ("Opaque Texture", option("m_RequiresOpaqueTextureOption")),
        ("Renderer", setup.renderer_of(Some(it)) != setup.renderer_of(Some(main))),
    ];
    for (setting, _) in shared.into_iter().filter(|(_, differs)| *differs) {
        cx.output.stand_in(name, CameraNote::Shared { setting, main: main.owner.name.clone() });
    }
}
