//! The difference between two pictures.

use std::rc::Rc;

use wgpu::TextureFormat;

use super::tools::{Inputs, Tool};
use super::{Gpu, Surface};

impl Gpu {
    /// Four times the absolute difference. `other` is stretched to the size of `picture`.
    pub fn difference(&self, picture: &Surface, other: &Surface) -> Rc<Surface> {
        let mut encoder = self.encoder("difference");
        let copy = Inputs { source: Some(other), ..Inputs::default() };
        let bits =
            self.make(&mut encoder, Tool::CopySource, &copy, TextureFormat::Rgba32Uint, other.size);
        let both = Inputs { settings: None, source: Some(picture), bits: Some(&bits) };
        let surface = self.make(
            &mut encoder,
            Tool::ShowDifference,
            &both,
            TextureFormat::Rgba8Unorm,
            picture.size,
        );
        encoder.submit();
        surface
    }
}
