//! Turns a frame's buffers into pictures for the screen or a file.

use std::rc::Rc;

use glam::{UVec2, Vec4};
use wgpu::TextureFormat;

use crate::frame::{Content, Picture, Rect, Target};
use crate::gpu::encoder::Encoder;
use crate::gpu::pipeline::Purpose;
use crate::gpu::readback::read;
use crate::gpu::surface::{Canvas, texture_format};
use crate::gpu::tools::{Inputs, Settings, Tool};
use crate::gpu::{Rendered, Result, Surface};
use crate::scene::ColorSpace;

/// `BLOCKS` of `tools.wgsl`.
const RANGE_BLOCKS: u32 = 32;
const MOST_SAMPLES: u32 = 3;

impl Rendered {
    /// An opaque picture with its top row first. A buffer that no event has drawn yet is black.
    pub fn picture(&self, picture: Picture, size: UVec2) -> Rc<Surface> {
        self.picture_on_scale(picture, size, (self, picture))
    }

    /// Depths get the greys that they have in another frame's picture, so that the two compare.
    pub fn picture_on_scale(
        &self,
        picture: Picture,
        size: UVec2,
        (other, its_picture): (&Self, Picture),
    ) -> Rc<Surface> {
        let gpu = &self.gpu;
        let mut encoder = gpu.encoder("picture");
        let buffer = picture.source();
        let view = self.frame.of_target(buffer).camera();
        let content = self.frame.resources.get(&buffer).map(|resource| resource.content);
        let holds_color = matches!(content, Some(Content::Color | Content::CopiedColor));
        let samples = (self.frame.size_of(buffer).x / size.x).clamp(1, MOST_SAMPLES);
        let settings = gpu.tools.settings(Settings {
            texel: UVec2::ZERO,
            size,
            samples,
            linear: holds_color && self.frame.scene.settings.color_space == ColorSpace::Linear,
            far: self.frame.camera().far_depth(),
            extra: [view.near.to_bits(), view.far.to_bits(), view.is_orthographic().into(), 0],
        });
        let (tool, source) = self.source(&mut encoder, picture);
        let tool = if (tool, samples) == (Tool::ShowColor, 1) { Tool::ShowColorOnce } else { tool };
        let inputs = Inputs { settings: Some(&settings), source: source.as_deref(), bits: None };
        let is_ranged = matches!(tool, Tool::ShowDepth | Tool::ShowLinearDepth);
        // A stored depth means another distance between other planes.
        let planes = |of: &Self| {
            let view = of.frame.of_target(buffer).camera();
            [view.near, view.far]
        };
        let is_comparable = picture != Picture::LinearDepth || planes(self) == planes(other);
        let theirs = other.surfaces.get(its_picture.source()).filter(|_| is_comparable);
        let scale =
            theirs.map(|depth| (other, &**depth)).or(inputs.source.map(|depth| (self, depth)));
        let range = scale.filter(|_| is_ranged).map(|(of, depth)| of.range_of(&mut encoder, depth));
        let surface = gpu.tools.make(
            &mut encoder,
            tool,
            &Inputs { bits: range.as_deref(), ..inputs },
            TextureFormat::Rgba8Unorm,
            size,
        );
        encoder.submit();
        surface
    }

    /// The tool that draws a picture, and the values that it draws it from.
    pub(super) fn source(
        &self,
        encoder: &mut Encoder,
        picture: Picture,
    ) -> (Tool, Option<Rc<Surface>>) {
        match (picture, self.surfaces.get(picture.source())) {
            (_, None) => (Tool::ShowColor, None),
            (Picture::Alpha | Picture::TextureAlpha(_), Some(color)) => {
                (Tool::ShowAlpha, Some(color.clone()))
            }
            (Picture::Overdraw, Some(_)) => (Tool::ShowOverdraw, Some(self.overdraw(encoder))),
            (Picture::Stencil, Some(depth)) => {
                let stencil = depth
                    .format()
                    .has_stencil_aspect()
                    .then(|| self.gpu.tools.read_stencil(encoder, depth, Rect::whole(depth.size)));
                (Tool::ShowStencil, stencil)
            }
            (Picture::LinearDepth, Some(depth)) => (Tool::ShowLinearDepth, Some(depth.clone())),
            (_, Some(depth)) if depth.format().has_depth_aspect() => {
                (Tool::ShowDepth, Some(depth.clone()))
            }
            (_, Some(color)) => (Tool::ShowColor, Some(color.clone())),
        }
    }

    /// One texel with the least and the greatest depth that is not the clear value.
    pub(super) fn range_of(&self, encoder: &mut Encoder, depth: &Surface) -> Rc<Surface> {
        let gpu = &self.gpu;
        let format = TextureFormat::Rgba32Uint;
        let settings = gpu
            .tools
            .settings(Settings { far: self.frame.camera().far_depth(), ..Settings::default() });
        let inputs = Inputs { settings: Some(&settings), source: Some(depth), bits: None };
        let blocks = gpu.tools.make(
            encoder,
            Tool::RangeOfBlock,
            &inputs,
            format,
            UVec2::splat(RANGE_BLOCKS),
        );
        let inputs = Inputs { bits: Some(&blocks), ..Inputs::default() };
        gpu.tools.make(encoder, Tool::RangeOfAll, &inputs, format, UVec2::ONE)
    }

    /// An object's silhouette, whether or not anything hides it.
    pub fn outline(&self, object: usize) -> Rc<Surface> {
        let gpu = &self.gpu;
        let size = self.frame.size;
        let mut encoder = gpu.encoder("outline");
        let canvas = Canvas::new(&gpu.surfaces.lend(TextureFormat::R8Unorm, size), None);
        let mut pass = canvas.begin_clearing(&mut encoder, &[Vec4::ZERO], None);
        let is_part = |drawn| self.frame.scene.are_one_game_object(drawn, object);
        for event in self.frame.replay(Target::Color).events {
            if let Some(bound) = self.bound[event]
                .as_ref()
                .filter(|_| self.frame.events[event].object().is_some_and(is_part))
            {
                bound.issue(gpu, &mut pass, &canvas, Purpose::Count);
            }
        }
        drop(pass);
        let settings = gpu.tools.settings(Settings { size, ..Settings::default() });
        let inputs =
            Inputs { settings: Some(&settings), source: Some(&canvas.colors[0]), bits: None };
        let surface = gpu.tools.make(
            &mut encoder,
            Tool::ShowOutline,
            &inputs,
            TextureFormat::Rgba8Unorm,
            size,
        );
        encoder.submit();
        surface
    }

    /// A picture's RGBA bytes at its buffer's own size.
    pub async fn pixels(&self, picture: Picture) -> Result<(UVec2, Vec<u8>)> {
        let surface = self.picture(picture, self.frame.size_of(picture.target()));
        self.pixels_of(&surface).await
    }

    pub async fn pixels_of(&self, picture: &Surface) -> Result<(UVec2, Vec<u8>)> {
        Ok((picture.size, read(self.gpu.encoder("pixels"), picture).await?))
    }

    /// How many fragments passed every test on their way to the camera's picture, counting at
    /// most 255 a pixel. A GPU that tests early runs the fragment shader for just these.
    pub async fn fragments_shaded(&self) -> Result<u64> {
        let mut encoder = self.gpu.encoder("statistics");
        let counts = self.overdraw(&mut encoder);
        Ok(read(encoder, &counts).await?.into_iter().map(u64::from).sum())
    }

    /// Draws the camera's events again, counting instead of colouring.
    fn overdraw(&self, encoder: &mut Encoder) -> Rc<Surface> {
        let gpu = &self.gpu;
        let frame = &self.frame;
        let counts = gpu.surfaces.lend(TextureFormat::R8Unorm, frame.size);
        let canvas = Canvas::new(
            &counts,
            Some(
                &gpu.surfaces
                    .lend(texture_format(frame.resources[&Target::CameraDepth].format), frame.size),
            ),
        );
        self.count_into(encoder, Target::Color, &canvas);
        counts
    }
}
