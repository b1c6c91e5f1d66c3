//! The border between lessons and the GPU: a pixel or a picture to look at, and what was seen.

use glam::UVec2;

use super::{Point, Viewpoint};
use crate::base::files::{FilePath, Files};
use crate::base::text::Text;
use crate::frame::Bitmap;
use crate::frame::engine::{Built, Engine};
use crate::history::{Outcome, ShadowStatus};
use crate::scene::looking_along;

/// Both fail for a scene or shader that has an error.
pub trait Observe {
    /// False for one that only compiles. A check then leaves out whatever needs a picture.
    const DRAWS: bool = true;

    async fn pixel(&mut self, look: &Look) -> Result<Observation, Text>;
    async fn picture(&mut self, shot: &Shot) -> Result<Bitmap, Text>;
}

pub(super) struct NoGpu;

impl Observe for NoGpu {
    const DRAWS: bool = false;

    async fn pixel(&mut self, _: &Look) -> Result<Observation, Text> {
        unreachable!("nothing asks for a pixel unless its observer draws")
    }

    async fn picture(&mut self, _: &Shot) -> Result<Bitmap, Text> {
        unreachable!("nothing asks for a picture unless its observer draws")
    }
}

/// The picture sizes at which claims must hold. Their aspects differ on purpose.
pub const SIZES: [[u32; 2]; 2] = [[640, 480], [800, 450]];

/// A request for one pixel's history. A pixel outside the picture is an error.
#[derive(Clone)]
pub struct Look {
    pub files: Files,
    pub scene: FilePath,
    pub point: Point,
    /// In pixels, from the one that `point` falls in.
    pub offset: [i32; 2],
    pub size: [u32; 2],
    /// Whether `Observation::shadows` is wanted, which takes several times as long.
    pub shadows: bool,
    pub vantage: Vantage,
}

/// Which picture a claim is about. The default is the screen, as the scene draws it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Vantage {
    /// The camera to look through.
    pub through: Option<String>,
    /// The render texture in which the pixel is.
    pub texture: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Observation {
    /// As stored.
    pub color: [f32; 4],
    pub stencil: u8,
    pub matches_gpu: bool,
    /// Of the camera's colour target, in order. The skybox is the object `Skybox`.
    pub fragments: Vec<Seen>,
    /// `None` if the stored depth is still the clear's.
    pub depth_writer: Option<String>,
    pub shadows: Vec<SeenShadow>,
    /// The object of each draw into the colour target, whether or not it reaches this pixel.
    pub draws: Vec<String>,
    /// The last camera to clear the colour.
    pub cleared_by: Option<String>,
    /// What each camera leaves out of its whole picture.
    pub left_out: Vec<SeenLeftOut>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SeenLeftOut {
    pub camera: String,
    pub object: String,
    /// As in JSON.
    pub reason: &'static str,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Seen {
    pub object: String,
    pub pass: usize,
    pub light: Option<String>,
    pub outcome: Outcome,
    pub wrote_color: bool,
    pub blocked_by: Option<String>,
    /// `None` on an overlay canvas.
    pub camera: Option<String>,
    /// The later camera whose clear wipes it out.
    pub cleared_by: Option<String>,
    /// The render textures that its draw samples.
    pub reads: Vec<String>,
}

impl Seen {
    /// Whether it wrote colour that no camera has cleared since.
    pub fn left_color(&self) -> bool {
        self.wrote_color && self.cleared_by.is_none()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct SeenShadow {
    pub light: String,
    pub status: ShadowStatus,
    pub blocker: Option<String>,
}

/// A request for the camera's whole picture.
#[derive(Clone)]
pub struct Shot {
    pub files: Files,
    pub scene: FilePath,
    pub view: Viewpoint,
    pub size: UVec2,
    /// Shadow maps are made so many times smaller each way. At full size they have a hundred
    /// times the texels of a small picture.
    pub shadow_reduction: u32,
}

impl Shot {
    pub fn build(&self, engine: &mut Engine) -> Built {
        let Viewpoint { position, look_at } = self.view;
        engine.build_adjusted(&self.files, &self.scene, self.size, |scene| {
            let lens = scene.camera().lens;
            scene.move_main_camera(position, looking_along(look_at - position), lens);
            scene.camera_mut().look_at = Some(look_at);
            for light in &mut scene.lights {
                light.shadow_resolution = light.shadow_resolution.div_ceil(self.shadow_reduction);
            }
        })
    }
}
