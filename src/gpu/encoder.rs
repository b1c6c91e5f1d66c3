//! Records commands, and submits them before there are too many for one submission.

use super::Gpu;

/// wgpu makes two command buffers of each pass, and on Metal it loses the device once 4,096 are
/// waiting to be submitted. This leaves room for several encoders at once.
const MOST_PASSES: usize = 256;

pub struct Encoder {
    gpu: Gpu,
    label: &'static str,
    commands: wgpu::CommandEncoder,
    passes: usize,
}

impl Gpu {
    pub(super) fn encoder(&self, label: &'static str) -> Encoder {
        let descriptor = wgpu::CommandEncoderDescriptor { label: Some(label) };
        let commands = self.device.create_command_encoder(&descriptor);
        Encoder { gpu: self.clone(), label, commands, passes: 0 }
    }

    /// The number of render passes in each submission since this was last called.
    #[cfg(test)]
    pub fn take_submitted_passes(&self) -> Vec<usize> {
        self.submitted_passes.take()
    }
}

impl Encoder {
    pub fn begin_pass(&mut self, descriptor: &wgpu::RenderPassDescriptor) -> wgpu::RenderPass<'_> {
        if self.passes == MOST_PASSES {
            std::mem::replace(self, self.gpu.encoder(self.label)).submit();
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

    pub fn submit(self) {
        #[cfg(test)]
        self.gpu.submitted_passes.borrow_mut().push(self.passes);
        self.gpu.queue.submit([self.commands.finish()]);
    }
}
