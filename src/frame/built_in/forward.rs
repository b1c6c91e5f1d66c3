//! Forward and vertex-lit drawing: each object's passes, and the skybox between the two halves.

use std::rc::Rc;

use super::routing::{Technique, technique};
use super::{lights, shadows};
use crate::base::text::Text;
use crate::frame::model::{Content, Draw, Event, LAST_OPAQUE_QUEUE, Route};
use crate::frame::shared::builder::Builder;
use crate::frame::shared::call::Call;
use crate::frame::shared::order::{Placed, halves};
use crate::frame::shared::schedule::RenderPass;
use crate::frame::shared::{camera, clears, depth_normals, effects, grab, light_values};
use crate::frame::text::frame::Why;
use crate::scene::Light;
use crate::shader::library::{Keyword, LoadedPass};
use crate::shader::shaderlab::LightMode;

/// A frame on the forward or the vertex-lit path.
pub fn passes<'a>(builder: &mut Builder, order: &'a [Placed]) -> Vec<RenderPass<'a>> {
    let color = objects(builder, order);
    let depth_texture = |builder: &mut Builder| {
        camera::declare_depth_texture(builder, Content::Depth);
        [vec![camera::clear_depth_texture(builder)], shadows::depth_texture(builder, order)]
            .concat()
    };
    vec![
        depth_normals::pass(&builder.frame, order),
        RenderPass::if_read(builder.frame.depth_texture(), depth_texture),
        RenderPass::Always(shadows::maps_and_masks(builder, order)),
        RenderPass::Always(Vec::from_iter(clears::of_camera(builder))),
        RenderPass::Always(color),
    ]
}

/// The opaque objects, the skybox, the transparent objects, and then the image effects.
pub fn objects(builder: &mut Builder, order: &[Placed]) -> Vec<Event> {
    let (opaque, transparent) = halves(order);
    let mut events = Vec::new();
    let mut last = LastLight::default();
    opaque.iter().for_each(|placed| object(builder, placed, &mut events, &mut last));
    events.extend(camera::skybox(builder));
    transparent.iter().for_each(|placed| object(builder, placed, &mut events, &mut last));
    events.extend(effects::all(builder));
    events
}

/// Adds an object's events to those of the objects before it.
fn object(builder: &mut Builder, placed: &Placed, events: &mut Vec<Event>, last: &mut LastLight) {
    let object = placed.object;
    let scene = builder.frame.scene.clone();
    let technique = technique(&builder.frame, object);
    if !builder.frame.is_seen(object) || technique == Technique::Deferred {
        return;
    }
    let first = events.len();
    let shader = builder.frame.materials[object].shader.clone();
    for (position, pass) in shader.passes.iter().enumerate() {
        events.extend(grab::before(builder, object, position));
        let calls = match (pass.light_mode, technique) {
            (LightMode::Always, _) => vec![untagged(builder, object, pass, last.among(events))],
            (LightMode::ForwardBase, Technique::Forward) => vec![base(builder, object, pass)],
            (LightMode::ForwardAdd, Technique::Forward) => {
                let add = |light| {
                    lit(builder, Call::object(&builder.frame, object, pass), object, Some(light))
                };
                routed(builder, object, Route::AddPass).map(add).collect()
            }
            (LightMode::Vertex, Technique::VertexPass) => vec![vertex_lit(builder, object, pass)],
            _ => Vec::new(),
        };
        for call in calls {
            let draw = builder.draw(call);
            let why = match draw.added_light() {
                Some(light) => Text::new(Why::AddPass { light: scene.light_label(light) }),
                None if events[first..].iter().all(|event| event.draw().is_none()) => {
                    placed.why.clone()
                }
                None => Text::new(Why::NextPass),
            };
            events.push(builder.drawing(builder.frame.color(), draw, why));
        }
    }
    events.extend(grab::before(builder, object, shader.passes.len()));
}

fn routed<'a>(
    builder: &'a Builder,
    object: usize,
    route: Route,
) -> impl Iterator<Item = usize> + 'a {
    builder.frame.routes[object]
        .iter()
        .filter(move |routed| routed.route == route)
        .map(|routed| routed.light)
}

fn lights_on<'a>(builder: &'a Builder, object: usize, route: Route) -> Vec<&'a Light> {
    routed(builder, object, route).map(|light| &builder.frame.scene.lights[light]).collect()
}

/// Gives a call its per-pixel light, and that light's shadow if the object receives it.
fn lit(builder: &Builder, mut call: Call, object: usize, light: Option<usize>) -> Call {
    let frame = &builder.frame;
    let receives = frame.scene.objects[object].receive_shadows
        && call.material.queue <= LAST_OPAQUE_QUEUE
        && !call.material.shader.no_shadows;
    if let Some(light) = light {
        lights::add_light(&mut call, frame, light);
        if receives {
            lights::add_shadow(&mut call, frame, light);
        }
    }
    call
}

fn base(builder: &Builder, object: usize, pass: &Rc<LoadedPass>) -> Call {
    let settings = &builder.frame.scene.settings;
    let mut call = lit(
        builder,
        Call::object(&builder.frame, object, pass),
        object,
        routed(builder, object, Route::Main).next(),
    );
    let per_vertex = lights_on(builder, object, Route::PerVertex);
    lights::add_vertex_lights(&mut call.values, &per_vertex, settings);
    call.keywords.extend((!per_vertex.is_empty()).then_some(Keyword::VertexlightOn));
    if !pass.written.tags.is("PassFlags", "OnlyDirectional") {
        let centre = builder.frame.scene.objects[object].world_bounds().centre();
        light_values::add_harmonics(
            &mut call.values,
            &lights_on(builder, object, Route::Harmonics),
            centre,
            &builder.frame,
        );
        call.keywords.push(Keyword::LightprobeSh);
    }
    call
}

/// Finds the last draw that was given a light, and looks at each event only once.
#[derive(Default)]
struct LastLight {
    seen: usize,
    event: Option<usize>,
}

impl LastLight {
    /// `events` may only have grown since the last call.
    fn among<'a>(&mut self, events: &'a [Event]) -> Option<&'a Draw> {
        let has_light =
            |draw: &Draw| draw.light.is_some() || draw.pass.light_mode == LightMode::ForwardBase;
        let found = (self.seen..events.len()).rfind(|at| events[*at].draw().is_some_and(has_light));
        *self = Self { seen: events.len(), event: found.or(self.event) };
        events[self.event?].draw()
    }
}

/// Unity sets no light for such a pass, so it finds that of the draw before. What the frame's first
/// draw finds is not documented. Our guess is the main light.
fn untagged(
    builder: &Builder,
    object: usize,
    pass: &Rc<LoadedPass>,
    before: Option<&Draw>,
) -> Call {
    let mut call = Call::object(&builder.frame, object, pass);
    let light = match before {
        Some(draw) => draw.light,
        None => routed(builder, object, Route::Main).next(),
    };
    if let Some(light) = light {
        lights::add_light(&mut call, &builder.frame, light);
    }
    call
}

fn vertex_lit(builder: &Builder, object: usize, pass: &Rc<LoadedPass>) -> Call {
    let frame = &builder.frame;
    let mut call = Call::object(&builder.frame, object, pass);
    let brightest = lights_on(builder, object, Route::VertexPass);
    lights::add_vertex_pass_lights(
        &mut call.values,
        &brightest,
        &frame.scene.settings,
        frame.camera(),
    );
    call
}
