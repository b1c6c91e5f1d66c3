//! Executes a frame with wgpu, shows its buffers, and measures single pixels. It needs no compute
//! shaders or storage buffers, so one implementation serves every back end, WebGL2 included.

mod cache;
mod coarse;
mod depth_ranges;
mod device;
mod draw;
mod encoder;
mod mapping;
mod module;
mod multisample;
mod pace;
mod pipeline;
mod readback;
mod recipe;
mod rendered;
mod srgb;
mod state;
mod surface;
mod surfaces;
#[cfg(test)]
pub mod tests;
pub mod text;
mod tools;
mod uploads;
mod vertices;

use std::cell::{Cell, OnceCell};
use std::rc::Rc;

use device::Device;
pub use device::descriptor as device_descriptor;
use encoder::Encoder;
pub use pace::give_way_if_due;
use pipeline::Pipelines;
pub use rendered::{Detail, Inspection, Rendered, Stories, Story, Texels};
use surface::Pool;
pub use surface::Surface;
use text::GpuError;
use tools::{Inputs, Tool, Tools};
use uploads::Uploads;
use vertices::Vertices;
use wgpu::TextureFormat;

use crate::frame::{Frame, Rect};
use crate::history::SrgbTable;
use crate::shader::cg::Wrap;

type Result<T> = std::result::Result<T, GpuError>;

/// So many frames that are drawn out of sight age the caches as much as one on show. At the full
/// rate one search would push out all that the user has lately looked at.
const FRAMES_ASIDE: u64 = 8;

/// A device with its caches. Cloning is cheap, and clones share them.
#[derive(Clone)]
pub struct Gpu {
    device: Rc<Device>,
    pipelines: Rc<Pipelines>,
    uploads: Rc<Uploads>,
    vertices: Rc<Vertices>,
    surfaces: Rc<Pool>,
    tools: Rc<Tools>,
    srgb_table: Rc<OnceCell<Rc<SrgbTable>>>,
    is_aside: bool,
    frames_aside: Rc<Cell<u64>>,
    light_tally: Rc<OnceCell<wgpu::RenderPipeline>>,
}

impl Gpu {
    pub fn new(adapter: &wgpu::Adapter, device: wgpu::Device, queue: wgpu::Queue) -> Self {
        let device = Rc::new(Device::new(adapter, device, queue));
        let uploads = Rc::new(Uploads::new(&device));
        let surfaces = Rc::new(Pool::new(&device.raw));
        Self {
            pipelines: Rc::new(Pipelines::new(&device)),
            tools: Rc::new(Tools::new(&device, &surfaces, &uploads.unfiltered([Wrap::Clamp; 3]))),
            srgb_table: Rc::default(),
            is_aside: false,
            frames_aside: Rc::default(),
            light_tally: Rc::default(),
            vertices: Rc::new(Vertices::new(&device)),
            device,
            uploads,
            surfaces,
        }
    }

    /// A device with no window. `WGPU_BACKEND` picks the back end.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn headless() -> Result<Self> {
        Self::headless_with(wgpu::InstanceDescriptor::new_without_display_handle_from_env())
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub fn headless_with(instance: wgpu::InstanceDescriptor) -> Result<Self> {
        let failed =
            |cause: &dyn std::fmt::Display| GpuError::NoAdapter { cause: cause.to_string() };
        let instance = wgpu::Instance::new(instance);
        let options = wgpu::RequestAdapterOptions {
            power_preference: wgpu::PowerPreference::HighPerformance,
            ..Default::default()
        };
        let adapter = pollster::block_on(instance.request_adapter(&options))
            .map_err(|error| failed(&error))?;
        let (device, queue) =
            pollster::block_on(adapter.request_device(&device_descriptor(&adapter)))
                .map_err(|error| failed(&error))?;
        Ok(Self::new(&adapter, device, queue))
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub fn adapter_name(&self) -> String {
        let info = self.device.raw.adapter_info();
        format!("{} ({})", info.name, info.backend)
    }

    /// The same device and caches, for drawing out of sight.
    pub fn aside(&self) -> Self {
        Self { is_aside: true, ..self.clone() }
    }

    /// The same device with no shader of a scene compiled for it, as a benchmark needs.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn without_pipelines(&self) -> Self {
        Self { pipelines: Rc::new(Pipelines::new(&self.device)), ..self.clone() }
    }

    pub fn render(&self, frame: Rc<Frame>) -> Result<Rendered> {
        self.render_part(frame, None)
    }

    /// With an area, the camera's picture is sure to be finished only there. Whatever a draw could
    /// sample is still drawn whole.
    pub fn render_part(&self, frame: Rc<Frame>, area: Option<Rect>) -> Result<Rendered> {
        self.finished(self.begin(frame)?, area)
    }

    /// The same, for work beside the interface: it gives way after each new pipeline.
    pub async fn render_in_turns(&self, frame: Rc<Frame>, area: Option<Rect>) -> Result<Rendered> {
        let rendered = self.begin(frame)?;
        rendered.prepare().await?;
        self.finished(rendered, area)
    }

    fn begin(&self, frame: Rc<Frame>) -> Result<Rendered> {
        self.device.admit(&frame)?;
        self.frames_aside.update(|count| count + u64::from(self.is_aside));
        if !self.is_aside || self.frames_aside.get().is_multiple_of(FRAMES_ASIDE) {
            self.pipelines.next_frame();
            self.uploads.next_frame();
            self.vertices.next_frame();
            self.surfaces.next_frame();
        }
        Ok(Rendered::undrawn(self, frame))
    }

    fn finished(&self, rendered: Rendered, area: Option<Rect>) -> Result<Rendered> {
        rendered.draw(area);
        self.device.take_fault()?;
        rendered.keep_maps();
        Ok(rendered)
    }

    /// Four times the absolute difference. `other` is stretched to the size of `picture`.
    pub fn difference(&self, picture: &Surface, other: &Surface) -> Rc<Surface> {
        let mut encoder = self.encoder("difference");
        let copy = Inputs { source: Some(other), ..Inputs::default() };
        let bits = self.tools.make(
            &mut encoder,
            Tool::CopySource,
            &copy,
            TextureFormat::Rgba32Uint,
            other.size,
        );
        let both = Inputs { settings: None, source: Some(picture), bits: Some(&bits) };
        let surface = self.tools.make(
            &mut encoder,
            Tool::ShowDifference,
            &both,
            TextureFormat::Rgba8Unorm,
            picture.size,
        );
        encoder.submit();
        surface
    }

    /// Runs a read-back to its end, for callers that may wait.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn wait_for<T>(&self, future: impl Future<Output = Result<T>>) -> Result<T> {
        let mut future = std::pin::pin!(future);
        loop {
            if let std::task::Poll::Ready(result) =
                future.as_mut().poll(&mut std::task::Context::from_waker(std::task::Waker::noop()))
            {
                return result;
            }
            self.finish()?;
        }
    }

    /// Waits until the GPU has done all that it was given.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn finish(&self) -> Result<()> {
        self.device.finish()
    }

    /// With no window there is no frame for RenderDoc to see, so this marks one. If the program
    /// is not running under a graphics debugger, or was not built as `docs/renderdoc.md` says, the
    /// marks do nothing.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn captured<T>(&self, work: impl FnOnce() -> Result<T>) -> Result<T> {
        // SAFETY: this is the only capture, and it ends after the GPU has finished.
        unsafe { self.device.raw.start_graphics_debugger_capture() };
        let result = work().and_then(|done| self.finish().map(|()| done));
        // SAFETY: as above.
        unsafe { self.device.raw.stop_graphics_debugger_capture() };
        result
    }

    /// Whether the device has ever refused anything. That is never the user's doing.
    #[cfg(target_arch = "wasm32")]
    pub fn has_refused(&self) -> bool {
        self.device.has_refused()
    }

    /// The number of render passes in each submission since this was last called.
    #[cfg(test)]
    pub fn take_submitted_passes(&self) -> Vec<usize> {
        self.device.submitted_passes.take()
    }

    fn encoder(&self, label: &'static str) -> Encoder {
        Encoder::new(&self.device, label)
    }
}
