//! The deferred path: fill the G-buffer, draw each light over it, then draw the rest forward.

use std::collections::BTreeSet;
use std::sync::{Arc, LazyLock};

use glam::{Mat4, Vec2, Vec3, Vec4, vec3};

use super::routing::{Technique, technique};
use super::{forward, lights, shadows};
use crate::base::text::Text;
use crate::frame::model::{
    Action, Binding, Clear, ColorFormat, Content, Event, Format, Resource, Subject, Target,
};
use crate::frame::shared::builder::Builder;
use crate::frame::shared::call::Call;
use crate::frame::shared::order::Placed;
use crate::frame::shared::schedule::RenderPass;
use crate::frame::shared::{camera, clears, depth_normals, light_values};
use crate::frame::text::cameras::CameraWhy;
use crate::frame::text::frame::Why;
use crate::scene::{Light, LightKind, Mesh, Primitive, Scene, Vertex};
use crate::shader::library::{Internal, Keyword};
use crate::shader::shaderlab::{
    BlendFactor, Compare, Cull, LightMode, Setting, Stencil, StencilOp,
};

/// Unity marks each G-buffer pixel "not background" (128) and "not lightmapped" (64).
const SURFACE_STENCIL: u8 = 128 | 64;

/// Its lowest bits mark the layers that lights' culling masks leave out, so a scene has four of those.
const MASKED_LAYERS: usize = 4;

/// A pyramid from the origin to the square of side 2 at z = 1, around a spot light's cone.
static PYRAMID: LazyLock<Arc<Mesh>> = LazyLock::new(|| {
    let corners =
        [Vec3::ZERO, vec3(-1.0, -1.0, 1.0), vec3(-1.0, 1.0, 1.0), Vec3::ONE, vec3(1.0, -1.0, 1.0)];
    let triangles = vec![[0, 1, 2], [0, 2, 3], [0, 3, 4], [0, 4, 1], [1, 3, 2], [1, 4, 3]];
    Arc::new(Mesh::new(
        corners.map(|corner| Vertex::new(corner, Vec3::Z, Vec2::ZERO)).into(),
        triangles,
    ))
});

pub fn passes<'a>(builder: &mut Builder, order: &'a [Placed]) -> Vec<RenderPass<'a>> {
    let (deferred, others): (Vec<_>, Vec<_>) = order
        .iter()
        .cloned()
        .partition(|placed| technique(&builder.frame, placed.object) == Technique::Deferred);
    let filling = gbuffer(builder, &deferred);
    let mut depth_texture = depth_of_gbuffer(builder, &filling);
    depth_texture.extend(shadows::depth_texture(builder, &others));
    let shadows = shadows::maps_and_masks(builder, order);
    let lights = 0..builder.frame.scene.lights.len();
    let lighting = lights.map(|light| light_event(builder, light)).collect();
    let always = [
        filling,
        depth_texture,
        shadows,
        lighting,
        resolve(builder),
        forward::objects(builder, &others),
    ];
    [depth_normals::pass(&builder.frame, order)]
        .into_iter()
        .chain(always.map(RenderPass::Always))
        .collect()
}

/// The layers in use that some light leaves out, each of which gets a bit of the stencil.
fn masked_layers(scene: &Scene) -> Vec<&str> {
    let in_use: BTreeSet<_> = scene.objects.iter().map(|object| object.layer.as_str()).collect();
    let is_masked = |layer: &&str| scene.lights.iter().any(|it| !it.culling_mask.contains(layer));
    in_use.into_iter().filter(is_masked).take(MASKED_LAYERS).collect()
}

fn bits(layers: &[&str], is_chosen: impl Fn(&str) -> bool) -> u8 {
    layers.iter().enumerate().map(|(bit, layer)| u8::from(is_chosen(layer)) << bit).sum()
}

/// Declares the G-buffer's four targets, and gives their names.
fn declare_gbuffer(builder: &mut Builder) -> Vec<Target> {
    let settings = &builder.frame.scene.settings;
    let bytes = camera::byte_format(settings);
    let light = if settings.hdr { ColorFormat::Half } else { ColorFormat::Rgb10A2 };
    let layout = [
        (bytes, Content::Color),
        (bytes, Content::Color),
        (ColorFormat::Rgb10A2, Content::Data),
        (light, Content::Data),
    ];
    let declare = |(number, (format, content))| {
        let frame = &builder.frame;
        let target = frame.gbuffer(number);
        let resource = Resource {
            depth: Some(frame.depth_buffer()),
            ends_in: (target == frame.light_buffer()).then_some(frame.color()),
            ..Resource::new(Format::Color(format), content, frame.size)
        };
        builder.declare(target, resource);
        target
    };
    layout.into_iter().enumerate().map(declare).collect()
}

fn gbuffer(builder: &mut Builder, objects: &[Placed]) -> Vec<Event> {
    let scene = builder.frame.scene.clone();
    let targets = declare_gbuffer(builder);
    let no_light = if scene.settings.hdr { Vec4::ZERO } else { Vec4::ONE };
    let depth = !builder.frame.keeps_depth();
    let empty = Clear { depth, ..Clear::all([Vec4::ZERO, Vec4::ZERO, Vec4::ZERO, no_light]) };
    let why = if depth { Text::new(Why::ClearGBuffer) } else { Text::new(CameraWhy::KeptDepth) };
    let mut clear = builder.event(targets[0], Action::Clear(empty), why);
    clear.writes.colors.clone_from(&targets);

    let mut stencil = Stencil { reference: Setting::unset(SURFACE_STENCIL), ..Stencil::default() };
    stencil.front.pass.value = StencilOp::Replace;
    stencil.back.pass.value = StencilOp::Replace;

    let masked = masked_layers(&scene);
    let mut events = vec![clear];
    for placed in objects {
        if !builder.frame.is_seen(placed.object) {
            continue;
        }
        let shader = builder.frame.materials[placed.object].shader.clone();
        for pass in shader.passes_for(LightMode::Deferred) {
            let mut call = Call::object(&builder.frame, placed.object, pass);
            light_values::add_harmonics(&mut call.values, &[], Vec3::ZERO, &builder.frame);
            call.keywords.push(Keyword::LightprobeSh);
            let mut draw = builder.draw(call);
            draw.state.stencil = stencil.clone();
            let own = &scene.objects[placed.object].layer;
            draw.state.stencil.reference.value |= bits(&masked, |layer| layer == own);
            let outputs = targets.len().min(draw.program.color_outputs as usize);
            let why = Why::GBuffer { rest: placed.why.clone() };
            let mut event = builder.drawing(targets[0], draw, why);
            event.writes.colors = targets[..outputs].to_vec();
            event.writes.idle = targets[outputs..].to_vec();
            events.push(event);
        }
    }
    events
}

/// Starts the depth texture as a copy of the camera's depth. Lights and shadows find each surface
/// from it, and a coarse depth would put that far from where it is, so then the G-buffer's objects
/// are drawn again in full precision.
fn depth_of_gbuffer(builder: &mut Builder, filling: &[Event]) -> Vec<Event> {
    camera::declare_depth_texture(builder, Content::CopiedDepth);
    let texture = builder.frame.depth_texture();
    if camera::can_copy_depth(builder) {
        return vec![builder.copy(builder.frame.depth_buffer(), texture, Why::CopyDepth)];
    }
    let again = filling.iter().filter_map(Event::draw).map(|draw| {
        let mut draw = draw.clone();
        draw.state.stencil = Stencil::default();
        builder.drawing(texture, draw, Why::FineDepth)
    });
    std::iter::once(camera::clear_depth_texture(builder)).chain(again).collect()
}

/// Carries the sum of the lights over to the camera's colour.
fn resolve(builder: &mut Builder) -> Vec<Event> {
    let color = builder.frame.color();
    let clear = clears::background(&builder.frame).map(|background| {
        let mut clear = builder.clear(color, Some(background), Why::ClearColorOnly);
        clear.writes.depth = None;
        clear
    });
    let mut call = builder.screen_call(Subject::Resolve, Internal::DeferredResolve);
    call.values.texture("_CameraGBufferTexture3", Binding::Target(builder.frame.light_buffer()));
    let mut draw = builder.draw(call);
    // An earlier camera's depth is no surface of this G-buffer.
    if builder.frame.keeps_depth() {
        let stencil = &mut draw.state.stencil;
        stencil.reference.value = SURFACE_STENCIL;
        stencil.read_mask.value = SURFACE_STENCIL;
        (stencil.front.compare.value, stencil.back.compare.value) =
            (Compare::Equal, Compare::Equal);
    }
    clear.into_iter().chain([builder.drawing(color, draw, Why::Resolve)]).collect()
}

fn light_event(builder: &mut Builder, index: usize) -> Event {
    let scene = builder.frame.scene.clone();
    let light = &scene.lights[index];
    let mut call = builder.screen_call(Subject::Light(index), Internal::DeferredLight);
    lights::add_light(&mut call, &builder.frame, index);
    lights::add_shadow(&mut call, &builder.frame, index);
    for number in 0..3 {
        call.values.texture(
            format!("_CameraGBufferTexture{number}"),
            Binding::Target(builder.frame.gbuffer(number)),
        );
    }
    let [source, destination] = if scene.settings.hdr {
        [BlendFactor::One; 2]
    } else {
        [BlendFactor::DstColor, BlendFactor::Zero]
    };
    call.values.number("_SrcBlend", f32::from(source as u8));
    call.values.number("_DstBlend", f32::from(destination as u8));

    // Rounding can move a surface behind the volume that it is in.
    let is_coarse = !camera::can_copy_depth(builder);
    let as_volume = !is_coarse && use_volume(builder, &mut call, light);
    call.values.number("_LightAsQuad", f32::from(!as_volume));
    let mut draw = builder.draw(call);
    if !as_volume {
        draw.state.cull = Setting::unset(Cull::Off);
    }
    let skipped = bits(&masked_layers(&scene), |layer| !light.culling_mask.contains(layer));
    if skipped != 0 {
        let stencil = &mut draw.state.stencil;
        stencil.read_mask.value = skipped;
        let equal = Setting { value: Compare::Equal, set_at: light.culling_mask.span().cloned() };
        (stencil.front.compare, stencil.back.compare) = (equal.clone(), equal);
    }
    let why = match as_volume {
        true => Why::LightVolume,
        false if is_coarse => Why::LightQuadCoarse,
        false => Why::LightQuad,
    };
    builder.drawing(builder.frame.light_buffer(), draw, why)
}

/// Swaps the full-screen triangle for the light's volume, unless a clipping plane would cut that.
fn use_volume(builder: &Builder, call: &mut Call, light: &Light) -> bool {
    let (mesh, scale) = match light.kind {
        LightKind::Directional => return false,
        // A tenth larger than the light, since the sphere's flat faces lie inside its radius.
        LightKind::Point => (Primitive::Sphere.mesh(), Vec3::splat(2.2)),
        LightKind::Spot => {
            (PYRAMID.clone(), Vec2::splat((light.spot_angle.to_radians() / 2.0).tan()).extend(1.0))
        }
    };
    let to_world =
        Mat4::from_scale_rotation_translation(scale * light.range, light.rotation, light.position);
    let view = builder.frame.camera();
    let between_planes = mesh.vertices.iter().all(|vertex| {
        let depth =
            (to_world.transform_point3(vertex.position) - view.position).dot(view.forward());
        view.near < depth && depth < view.far
    });
    if between_planes {
        (call.mesh, call.to_world) = (mesh, to_world);
    }
    between_planes
}
