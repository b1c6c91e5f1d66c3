//! Textures and samplers, uploaded once and kept while frames use them.

use std::rc::Rc;
use std::sync::Arc;

use glam::{UVec3, uvec2, uvec3};
use half::f16;
use wgpu::util::DeviceExt;
use wgpu::{FilterMode, MipmapFilterMode, TextureFormat};

use super::cache::{Cache, Same};
use super::device::Device;
use super::surface::extent;
use crate::frame::{LightTable, halved};
use crate::scene::Texture;
use crate::shader::cg::{Filter, Sampler, TextureShape, Wrap};
use crate::shader::shaderlab::DefaultTexture;

/// WebGL2 promises no larger side for a 3D texture.
const LARGEST_VOLUME: u32 = 256;

pub struct Uploads {
    device: Rc<Device>,
    images: Cache<(Same<Texture>, bool, TextureShape), wgpu::TextureView>,
    solids: Cache<(DefaultTexture, bool, TextureShape), wgpu::TextureView>,
    tables: Cache<LightTable, wgpu::TextureView>,
    samplers: Cache<Sampler, wgpu::Sampler>,
}

impl Uploads {
    pub fn new(device: &Rc<Device>) -> Self {
        Self {
            device: device.clone(),
            images: Cache::default(),
            solids: Cache::default(),
            tables: Cache::default(),
            samplers: Cache::default(),
        }
    }

    pub fn next_frame(&self) {
        self.images.next_frame();
    }

    pub fn sampler(&self, sampler: Sampler) -> wgpu::Sampler {
        self.samplers.get(sampler, |Sampler { wrap, filter, lacks_mipmaps }| {
            let [address_mode_u, address_mode_v, address_mode_w] = wrap.map(|wrap| match wrap {
                Wrap::Repeat => wgpu::AddressMode::Repeat,
                Wrap::Clamp => wgpu::AddressMode::ClampToEdge,
                Wrap::Mirror | Wrap::MirrorOnce => wgpu::AddressMode::MirrorRepeat,
            });
            let (within_mipmap, mipmap_filter) = match filter {
                Filter::Point => (FilterMode::Nearest, MipmapFilterMode::Nearest),
                Filter::Bilinear => (FilterMode::Linear, MipmapFilterMode::Nearest),
                Filter::Trilinear => (FilterMode::Linear, MipmapFilterMode::Linear),
            };
            let defaults = wgpu::SamplerDescriptor::default();
            self.device.raw.create_sampler(&wgpu::SamplerDescriptor {
                address_mode_u,
                address_mode_v,
                address_mode_w,
                mag_filter: within_mipmap,
                min_filter: within_mipmap,
                mipmap_filter,
                lod_max_clamp: if *lacks_mipmaps { 0.0 } else { defaults.lod_max_clamp },
                ..defaults
            })
        })
    }

    /// The only kind that may read a depth texture.
    pub fn unfiltered(&self, wrap: [Wrap; 3]) -> wgpu::Sampler {
        self.sampler(Sampler { wrap, filter: Filter::Point, lacks_mipmaps: false })
    }

    pub fn image(
        &self,
        texture: &Arc<Texture>,
        srgb: bool,
        shape: TextureShape,
    ) -> wgpu::TextureView {
        self.images.get((Same(texture.clone()), srgb, shape), |_| {
            let layers = layers(texture, shape);
            let size = layers[0].size();
            let levels =
                if shape == TextureShape::Volume { 1 } else { size.max_element().ilog2() + 1 };
            let size_and_depth = size.extend(layers.len() as u32);
            let mut bytes = Vec::new();
            for mut level in layers {
                for _ in 1..levels {
                    bytes.extend(level.texels.as_flattened());
                    level = halved(&level, srgb);
                }
                bytes.extend(level.texels.as_flattened());
            }
            self.upload(byte_format(srgb), shape, size_and_depth, levels, &bytes)
        })
    }

    pub fn solid(
        &self,
        color: DefaultTexture,
        srgb: bool,
        shape: TextureShape,
    ) -> wgpu::TextureView {
        self.solids.get((color, srgb, shape), |_| {
            let texel: [u8; 4] = match color {
                DefaultTexture::White => [255; 4],
                DefaultTexture::Black => [0; 4],
                DefaultTexture::Gray => [128; 4],
                DefaultTexture::Bump => [128, 128, 255, 255],
                DefaultTexture::Red => [255, 0, 0, 0],
            };
            let depth = layers(&Texture::new(1, 1, vec![texel]), shape).len();
            self.upload(
                byte_format(srgb),
                shape,
                uvec3(1, 1, depth as u32),
                1,
                &texel.repeat(depth),
            )
        })
    }

    pub fn table(&self, table: LightTable) -> wgpu::TextureView {
        self.tables.get(table, |_| {
            let size = table.size();
            let centre = |index: u32| {
                (uvec2(index % size.x, index / size.x).as_vec2() + 0.5) / size.as_vec2()
            };
            let texels: Vec<_> = (0..size.x * size.y)
                .map(|index| [f16::from_f32(table.value(centre(index))).to_bits(); 4])
                .collect();
            self.upload(
                TextureFormat::Rgba16Float,
                TextureShape::Flat,
                size.extend(1),
                1,
                bytemuck::cast_slice(&texels),
            )
        })
    }

    fn upload(
        &self,
        format: TextureFormat,
        shape: TextureShape,
        size: UVec3,
        levels: u32,
        bytes: &[u8],
    ) -> wgpu::TextureView {
        let dimension = view_dimension(shape);
        let descriptor = wgpu::TextureDescriptor {
            label: Some("texture"),
            size: wgpu::Extent3d { depth_or_array_layers: size.z, ..extent(size.truncate()) },
            mip_level_count: levels,
            sample_count: 1,
            dimension: dimension.compatible_texture_dimension(),
            format,
            usage: wgpu::TextureUsages::TEXTURE_BINDING,
            view_formats: &[],
        };
        let texture = self.device.raw.create_texture_with_data(
            &self.device.queue,
            &descriptor,
            Default::default(),
            bytes,
        );
        texture.create_view(&wgpu::TextureViewDescriptor {
            dimension: Some(dimension),
            ..Default::default()
        })
    }
}

pub fn view_dimension(shape: TextureShape) -> wgpu::TextureViewDimension {
    match shape {
        TextureShape::Flat => wgpu::TextureViewDimension::D2,
        TextureShape::Cube => wgpu::TextureViewDimension::Cube,
        TextureShape::Volume => wgpu::TextureViewDimension::D3,
        TextureShape::Array => wgpu::TextureViewDimension::D2Array,
    }
}

fn byte_format(srgb: bool) -> TextureFormat {
    if srgb { TextureFormat::Rgba8UnormSrgb } else { TextureFormat::Rgba8Unorm }
}

/// An image as the layers of a texture of some shape.
fn layers(texture: &Texture, shape: TextureShape) -> Vec<Texture> {
    match shape {
        TextureShape::Flat => vec![texture.clone()],
        TextureShape::Cube => texture.faces(),
        TextureShape::Volume => texture.slices(LARGEST_VOLUME),
        TextureShape::Array => {
            // wgpu's GL back end takes one layer for a flat texture and a multiple of six for
            // cubes. An index past the end reads the last layer, so a copy of that changes nothing.
            let mut slices = texture.slices(u32::MAX);
            if slices.len() == 1 || slices.len().is_multiple_of(6) {
                slices.extend_from_within(slices.len() - 1..);
            }
            slices
        }
    }
}
