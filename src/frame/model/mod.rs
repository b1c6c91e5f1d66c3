//! What a frame is. Nothing here knows how either pipeline makes one.

mod absence;
mod arrangement;
mod bitmap;
mod cameras;
mod canvas;
mod color;
mod draw;
mod event;
mod features;
mod harmonics;
mod light_table;
mod material;
mod mipmaps;
mod order;
mod picture;
mod pixel;
mod replay;
mod resource;
mod routes;
mod sampled;
mod shadow_map;
mod showing;
mod sprites;
mod uniforms;
mod unseen;
mod urp;
mod view;

use std::collections::BTreeMap;
use std::rc::Rc;

pub use absence::{Absence, DEPTH_NORMALS_RENDER_TYPES, LeftOut};
pub use arrangement::Arrangement;
pub use bitmap::Bitmap;
pub use cameras::{CameraData, CameraId, Cameras};
pub use canvas::{ALPHA_CLIP_KEYWORD, CLIP_RECT, CLIP_RECT_KEYWORD};
pub use color::{ColorFormat, decode_srgb, encode_srgb, shader_color};
pub use draw::{Binding, Draw, Subject};
pub use event::{Action, Attachments, Clear, DrawKey, Event, Events};
pub use features::{FeatureDraw, Filter};
use glam::UVec2;
pub use harmonics::Harmonics;
pub use light_table::LightTable;
pub use material::{
    DERIVED_STATE, Derived, Inspected, LAST_OPAQUE_QUEUE, MOST_SUGGESTIONS, Material, queue_of,
};
pub use mipmaps::halved;
pub use order::{Decision, Level, Metric, OrderKey, Place, Rank, Sortable, Sorter};
pub use picture::{Picture, PictureId};
pub use pixel::{Pixel, Rect};
pub use replay::Replay;
pub use resource::{CoarseDepth, Content, Format, Resource, SAMPLES, Target};
pub use routes::{MAIN_SHADOW_MAP, Route, Routed, SHADOWED_LIGHTS};
pub use shadow_map::{Bias, ShadowMap, Tile};
pub use uniforms::{Uniforms, texel_size};
pub use view::{View, ViewId};

use crate::base::files::{FilePath, Files};
use crate::base::text::Text;
use crate::scene::Scene;

/// The size of a picture when none is asked for.
pub const DEFAULT_SIZE: UVec2 = UVec2::new(640, 480);

/// It also has the fields of the [`CameraData`] that is in focus.
#[derive(Clone)]
pub struct Frame {
    pub scene: Rc<Scene>,
    /// The files that it was built from, so that a fix can be tried on a copy.
    pub files: Files,
    /// The one among them that was opened: a scene, or a shader on its stage.
    pub opened: FilePath,
    pub(super) cameras: Cameras,
    /// Every target that an event reads or writes.
    pub resources: BTreeMap<Target, Resource>,
    pub events: Events,
    /// Playback has stopped it, so its last events are missing.
    pub is_stopped: bool,
    /// By object.
    pub materials: Vec<Rc<Material>>,
    /// By image effect.
    pub effect_materials: Vec<Rc<Material>>,
    /// `None` if no camera shows a skybox.
    pub sky_material: Option<Rc<Material>>,
    /// The ambient light alone.
    pub ambient: Harmonics,
    pub grabs: Vec<Grab>,
}

/// What is known of a copy of the camera's colour, beside its resource.
#[derive(Clone, Debug)]
pub struct Grab {
    /// The name by which shaders read it.
    pub texture: String,
    /// The name of the object or the effect that it is made for.
    pub owner: Text,
}

impl Frame {
    pub fn draws(&self) -> impl Iterator<Item = (&Event, &Draw)> {
        self.events.iter().filter_map(|event| Some((event, event.draw()?)))
    }

    /// An object's draws into a target, in order.
    pub fn draws_into(&self, target: Target, object: usize) -> impl Iterator<Item = &Draw> {
        let is_it =
            move |event: &&Event| event.target() == target && event.object() == Some(object);
        self.events.iter().filter(is_it).filter_map(Event::draw)
    }

    /// The draws with which the camera gives an object its colour, less those that only add a light,
    /// and those that a feature makes with another material.
    pub fn visible_draws(&self, object: usize) -> impl Iterator<Item = &Draw> {
        let is_it = move |event: &&Event| {
            event.object() == Some(object)
                && [self.gbuffer(0), self.color()].contains(&event.target())
        };
        let draws = self.own_events().filter(is_it).filter_map(Event::draw);
        draws
            .filter(|draw| draw.has_color() && draw.added_light().is_none())
            .filter(|draw| draw.replacement().is_none())
    }

    /// The frame as it stands after its first `count` events.
    pub fn until(&self, count: usize) -> Self {
        let mut frame = self.clone();
        frame.is_stopped |= count < frame.events.len();
        frame.events.truncate(count);
        frame
    }
}
