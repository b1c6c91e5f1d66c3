//! Records commands, and submits them before there are too many for one submission.

use std::rc::Rc;

use super::device::Device;

/// Few enough that the GPU works on a long history while the rest is recorded. There is a hard limit
/// too: wgpu makes two command buffers of each pass, and on Metal it loses the device once 4,096
/// are waiting to be submitted.
const MOST_PASSES: usize = 32;

pub struct Encoder {
    pub device: Rc<Device>,
    label: &'static str,
    commands: wgpu::CommandEncoder,
    passes: usize,
}

impl Encoder {
    pub fn new(device: &Rc<Device>, label: &'static str) -> Self {
        let descriptor = wgpu::CommandEncoderDescriptor { label: Some(label) };
        let commands = device.raw.create_command_encoder(&descriptor);
        Self { device: device.clone(), label, commands, passes: 0 }
    }

    pub fn begin_pass(&mut self, descriptor: &wgpu::RenderPassDescriptor) -> wgpu::RenderPass<'_> {
        if self.passes == MOST_PASSES {
            self.flush();
        }
        self.passes += 1;
        self.commands.begin_render_pass(descriptor)
    }

    pub fn copy_texture(
        &mut self,
        from: wgpu::TexelCopyTextureInfo,
        to: wgpu::TexelCopyTextureInfo,
        size: wgpu::Extent3d,
    ) {
        self.commands.copy_texture_to_texture(from, to, size);
    }

    pub fn copy_to_buffer(
        &mut self,
        from: wgpu::TexelCopyTextureInfo,
        to: wgpu::TexelCopyBufferInfo,
        size: wgpu::Extent3d,
    ) {
        self.commands.copy_texture_to_buffer(from, to, size);
    }

    /// Lets the GPU begin on what there is so far.
    pub fn flush(&mut self) {
        std::mem::replace(self, Self::new(&self.device, self.label)).submit();
    }

    pub fn submit(self) {
        #[cfg(test)]
        self.device.submitted_passes.borrow_mut().push(self.passes);
        self.device.queue.submit([self.commands.finish()]);
    }
}
