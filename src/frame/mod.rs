//! A frame as data: the ordered events that Unity's Built-in pipeline or URP would issue for a
//! scene, each with the reason for its place. The renderer executes this list, the timeline shows
//! it, and a pixel's history refers to it.

mod arrangement;
mod budget;
mod builder;
mod coarse;
mod deferred;
mod depth_normals;
mod dither;
mod effects;
mod event;
mod forward;
mod grab;
mod light_values;
mod material;
mod order;
mod picture;
mod ray;
mod routing;
mod shadow_events;
mod shadow_map;
mod standard;
mod surroundings;
mod target;
#[cfg(test)]
mod tests;
mod urp;
mod values;
mod view;

use std::rc::Rc;

pub use arrangement::{Arrangement, DrawKey};
pub use coarse::CoarseDepth;
pub use event::{Action, Binding, Draw, Event, Subject, Table};
use glam::UVec2;
pub use grab::Grab;
pub use material::Material;
pub use order::LAST_OPAQUE_QUEUE;
pub use picture::Picture;
pub use routing::{Route, Routed, vertex_falloff};
pub use shadow_map::{ShadowMap, Tile};
pub use target::{Attachments, Buffer, ColorFormat, Format, Pixel, Rect, SAMPLES, Target};
pub use urp::SHADOWED_LIGHTS;
pub use values::{decode_srgb, encode_srgb};
pub use view::View;

use crate::diagnostic::Diagnostic;
use crate::files::Files;
use crate::library::Library;
use crate::scene::{RenderingPath, Scene};

#[derive(Clone)]
pub struct Frame {
    pub scene: Rc<Scene>,
    /// What it was built from, so that a fix can be tried on a copy.
    pub files: Files,
    pub size: UVec2,
    pub view: View,
    /// The camera's path, unless Unity would fall back from it.
    pub path: RenderingPath,
    pub events: Vec<Event>,
    /// By object.
    pub materials: Vec<Rc<Material>>,
    /// By image effect.
    pub effect_materials: Vec<Rc<Material>>,
    /// By object: every light, most important first, with the route it takes.
    pub routes: Vec<Vec<Routed>>,
    pub shadow_maps: Vec<ShadowMap>,
    pub grabs: Vec<Grab>,
}

/// What does not compile is drawn magenta, and reported. Only a frame past a limit is refused.
pub fn build(
    scene: Rc<Scene>,
    size: UVec2,
    library: &mut Library,
    files: &Files,
) -> Result<(Frame, Vec<Diagnostic>), Diagnostic> {
    let mut builder = builder::Builder::new(scene, size, library, files)?;
    budget::check(&builder.frame)?;
    let order = order::sorted(&builder.frame);
    builder.frame.events = match builder.frame.path {
        RenderingPath::Urp => urp::frame(&mut builder, &order),
        RenderingPath::Deferred => deferred::frame(&mut builder, &order),
        RenderingPath::Forward | RenderingPath::VertexLit => forward::frame(&mut builder, &order),
    };
    depth_normals::add_if_read(&mut builder, &order);
    coarse::apply(&mut builder.frame);
    Ok(builder.finish())
}

impl Frame {
    pub fn draws(&self) -> impl Iterator<Item = (&Event, &Draw)> {
        self.events.iter().filter_map(|event| Some((event, event.draw()?)))
    }

    /// The frame as it stands after its first `count` events.
    pub fn until(&self, count: usize) -> Self {
        let mut frame = self.clone();
        frame.events.truncate(count);
        frame
    }

    pub fn shadow_map(&self, light: usize) -> Option<&ShadowMap> {
        self.shadow_maps.iter().find(|map| map.light == light)
    }
}
