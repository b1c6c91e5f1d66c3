//! A device and its queue, what it can do, and the errors that it reports.

use std::sync::{Arc, Mutex, PoisonError};

use super::Result;
use super::mapping::Mapper;
use super::text::GpuError;
use crate::frame::{ColorFormat, Format, Frame};
use crate::scene::DepthFormat;

/// WebGL2's limits everywhere, so that what runs on the desktop runs in any browser.
pub fn descriptor(adapter: &wgpu::Adapter) -> wgpu::DeviceDescriptor<'static> {
    let wanted = wgpu::Features::DEPTH32FLOAT_STENCIL8 | wgpu::Features::DEPTH_CLIP_CONTROL;
    wgpu::DeviceDescriptor {
        label: Some("whypixel"),
        required_features: adapter.features() & wanted,
        required_limits: wgpu::Limits::downlevel_webgl2_defaults()
            .using_resolution(adapter.limits()),
        ..Default::default()
    }
}

/// The errors that the device has reported.
#[derive(Default)]
struct Faults {
    /// The first since the last that was taken.
    untold: Option<String>,
    count: usize,
}

pub struct Device {
    pub raw: wgpu::Device,
    pub queue: wgpu::Queue,
    pub mapper: Mapper,
    backend: wgpu::Backend,
    draws_half_floats: bool,
    multisamples_half_floats: bool,
    faults: Arc<Mutex<Faults>>,
    /// The number of render passes in each submission.
    #[cfg(test)]
    pub submitted_passes: std::cell::RefCell<Vec<usize>>,
}

impl Device {
    pub fn new(adapter: &wgpu::Adapter, raw: wgpu::Device, queue: wgpu::Queue) -> Self {
        let faults = Arc::new(Mutex::new(Faults::default()));
        let reported = faults.clone();
        raw.on_uncaptured_error(Arc::new(move |error: wgpu::Error| {
            log::error!("{error}");
            let mut faults = reported.lock().unwrap_or_else(PoisonError::into_inner);
            faults.untold.get_or_insert_with(|| error.to_string());
            faults.count += 1;
        }));
        let half = adapter.get_texture_format_features(wgpu::TextureFormat::Rgba16Float);
        let backend = adapter.get_info().backend;
        Self {
            mapper: Mapper::new(&raw, &queue, backend == wgpu::Backend::Gl),
            raw,
            queue,
            backend,
            draws_half_floats: half.allowed_usages.contains(wgpu::TextureUsages::RENDER_ATTACHMENT),
            multisamples_half_floats: half.flags.contains(
                wgpu::TextureFormatFeatureFlags::MULTISAMPLE_X4
                    | wgpu::TextureFormatFeatureFlags::MULTISAMPLE_RESOLVE,
            ),
            faults,
            #[cfg(test)]
            submitted_passes: Default::default(),
        }
    }

    pub fn has(&self, feature: wgpu::Features) -> bool {
        self.raw.features().contains(feature)
    }

    /// Refuses a frame that this device would draw wrongly, or not at all.
    pub fn admit(&self, frame: &Frame) -> Result<()> {
        let resources = || frame.resources.values();
        let uses = |format| resources().any(|resource| resource.format == format);
        let side = resources().map(|resource| resource.size.max_element()).max().unwrap_or(0);
        let limit = self.raw.limits().max_texture_dimension_2d;
        if side > limit {
            Err(GpuError::TooLarge { side, limit })
        } else if uses(Format::Depth(DepthFormat::Float32))
            && !self.has(wgpu::Features::DEPTH32FLOAT_STENCIL8)
        {
            Err(GpuError::NoFloatDepth)
        } else if uses(Format::Color(ColorFormat::Half)) && !self.draws_half_floats {
            Err(GpuError::NoFloatColor)
        } else if resources().any(|resource| resource.is_multisampled)
            && !self.multisamples_half_floats
        {
            Err(GpuError::NoMsaa)
        } else if frame.draws().any(|(_, draw)| !draw.state.z_clip.value)
            && !self.has(wgpu::Features::DEPTH_CLIP_CONTROL)
        {
            Err(GpuError::NoDepthClamp)
        } else {
            Ok(())
        }
    }

    pub fn buffer(&self, label: &str, usage: wgpu::BufferUsages, contents: &[u8]) -> wgpu::Buffer {
        let buffer = self.empty_buffer(label, usage, contents.len() as u64);
        self.queue.write_buffer(&buffer, 0, contents);
        buffer
    }

    pub fn empty_buffer(&self, label: &str, usage: wgpu::BufferUsages, size: u64) -> wgpu::Buffer {
        self.raw.create_buffer(&wgpu::BufferDescriptor {
            label: Some(label),
            size,
            usage: usage | wgpu::BufferUsages::COPY_DST,
            mapped_at_creation: false,
        })
    }

    /// Waits until the GPU has done all that it was given.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn finish(&self) -> Result<()> {
        let waited = self.raw.poll(wgpu::PollType::wait_indefinitely());
        waited.map(drop).map_err(|_| GpuError::ReadFailed)
    }

    /// Whether the device has ever refused anything. That is never the user's doing.
    #[cfg(target_arch = "wasm32")]
    pub fn has_refused(&self) -> bool {
        self.faults.lock().unwrap_or_else(PoisonError::into_inner).count > 0
    }

    /// In a browser an error arrives some time after the call that caused it.
    pub fn take_fault(&self) -> Result<()> {
        match self.faults.lock().unwrap_or_else(PoisonError::into_inner).untold.take() {
            Some(cause) => Err(GpuError::Refused { cause }),
            None => Ok(()),
        }
    }

    /// GL and WebGL2, which need more from us than the other back ends to behave as Direct3D does.
    pub fn is_gl(&self) -> bool {
        self.backend == wgpu::Backend::Gl
    }
}
